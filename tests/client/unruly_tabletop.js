// A tabletop whose connection drops, whose tab reloads and whose GM edits hits, all at random.
import { parseAddress } from "/client/address.js";
import { Bridge } from "/client/bridge.js";
import { Writer } from "/client/writer.js";

export async function play(link, drops) {
  let seed = 7;
  const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pause = () => new Promise((resolve) => setTimeout(resolve, chance() < 0.5 ? 0 : 3));
  const until = async (done) => {
    for (const start = Date.now(); !done(); await pause()) {
      if (Date.now() - start > 30_000) throw new Error(`Still waiting for ${done}`);
    }
  };
  const sockets = [];
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
    }
  };

  const world = { hp: 1_000_000, edits: 0, shown: [], faults: [], progress: null };
  const tabletop = {
    snapshot: () => [{ tokens: { ann: { stats: { skill: 20 } }, orc: { hp: world.hp } } }],
    read: (token, field) => (token === "orc" && field === "hp" ? world.hp : undefined),
    write: (token, field, after) => ((world.hp = after), pause()),
    shows: () => false,
    show: (result) => (result.do === "attack" && world.shown.push(result.id), pause()),
    load: () => world.progress,
    save: (progress) => void (world.progress = progress),
    report: (error) => world.faults.push(String(error)),
  };
  let bridge, writer;
  const open = async () => {
    bridge = new Bridge(parseAddress(link), { writer: true });
    writer = new Writer(bridge, tabletop);
    bridge.connect();
    await until(() => bridge.writer);
  };
  await open();
  await writer.idle();

  const blow = (id) => ({ id, do: "attack", by: "ann", target: "orc" });
  const ids = [];
  for (let drop = 0; drop < drops; drop++) {
    for (let step = Math.floor(chance() * 6); step > 0; step--) {
      if (chance() < 0.25) {
        world.hp += 1000;
        world.edits += 1000;
        writer.changed(["orc"]);
      } else {
        ids.push(`blow-${ids.length}`);
        bridge.request("action", blow(ids.at(-1))).catch(() => {});
      }
      await pause();
    }
    if (chance() < 0.2) {
      bridge.close();
      await writer.idle();
      await open();
    } else {
      if (chance() < 0.8) sockets.at(-1).onclose();
      bridge.connect();
      await until(() => bridge.writer);
    }
    if (chance() < 0.5) await writer.idle();
  }
  const results = await Promise.all(ids.map((id) => bridge.request("action", blow(id))));
  await writer.changed();
  await writer.idle();
  const damage = results.reduce((sum, result) => sum + result.cards[0].damage, 0);
  return { ...world, ids, damage, serverHp: bridge.tokens.get("orc").hp };
}
