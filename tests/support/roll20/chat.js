/** Roll20's chat: what it makes of typed text, and the two feeds that messages arrive on. */

import { Events, later, pushKey } from "./models.js";

const decode = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const visible = (text) => decode(text).replaceAll("\u200b", "");

/** A roll's `V` object, with the faces given. */
function roll(expression, faces) {
  const part =
    /^\s*(?:(\d*)d(\d+)(?:k([hl])(\d)|cs>\d+)?|\[([^\]]*)\]|([-+]?[\d()+\- ]*\d\)*|[-+])(?![\dd]))/;
  const rolls = [];
  let [rest, sum] = [expression.trim(), ""];
  for (
    let found;
    (found = part.exec(rest) ?? /^\s*()()()()()([-+])/.exec(rest));
    rest = rest.slice(found[0].length)
  ) {
    const [, number, sides, end, count, label, flat] = found;
    if (flat) rolls.push({ type: "M", expr: flat.replaceAll(" ", "") });
    if (label) rolls.push({ type: "L", text: label });
    sum += flat ?? "";
    if (!sides) continue;
    const dice = Number(number || 1);
    const results = Array.from({ length: dice }, () => ({ v: faces.shift() ?? 1 }));
    const ranked = results.toSorted((a, b) => (end === "h" ? b.v - a.v : a.v - b.v));
    for (const die of end ? ranked.slice(count) : []) die.d = true;
    const mods = end ? { keep: { end, count: Number(count) } } : {};
    rolls.push({ type: "R", dice, sides: Number(sides), mods, ...(dice ? { results } : {}) });
    sum += results.reduce((total, { v, d }) => total + (d ? 0 : v), 0);
  }
  if (rest.trim()) rolls.push({ type: "C", text: rest });
  const total = (sum.replace(/[() ]/g, "").match(/-?\d+/g) ?? []).reduce(
    (a, b) => a + Number(b),
    0,
  );
  return { type: "V", rolls, resultType: "sum", total };
}

/** A message as a reader sees it. */
export function rendered({ type, content, rolltemplate, who, target }) {
  const cells = [...content.matchAll(/\{\{(.*?)=(.*?)\}\}/g)].map(([, key, value]) => [key, value]);
  // The template shows one row for each key.
  const { name = "", ...rows } = rolltemplate === "default" ? Object.fromEntries(cells) : {};
  const link = /\[([^\]]*)\]\(([^)]*)\)/g;
  const buttons = [...content.matchAll(link)].map(([, label, href]) => [
    visible(label),
    decode(href),
  ]);
  const lines = Object.entries(rows).map(([key, value]) => [
    visible(key),
    visible(value.replace(link, "⟦$1⟧")),
  ]);
  const text =
    rolltemplate === "default"
      ? [visible(name), ...lines.map((l) => l.join(": "))].join("\n")
      : content;
  return { type, who, target, title: visible(name), lines, buttons, text };
}

export class Chat {
  /** All that Roll20 would have run in what the chat box sent. */
  run = [];
  feed = new Events();

  constructor(game, options) {
    this.game = game;
    this.options = options;
    this.textchat = { chatstartingup: true, incoming: (_, message) => this.#draw(message) };
    if (options.feed === "firebase")
      this.textchat.shoutref = { parent: { child: () => this.feed } };
    if (options.feed === "none") delete this.textchat.incoming;
    this.replaceBox();
  }

  /** The history comes whenever it likes: `chatstartingup` is no guard against it. */
  replay() {
    this.textchat.chatstartingup = false;
    for (const [key, message] of this.game.chat) this.#deliver("child_added", key, message);
  }

  /** Only the newest box is wired to anything. */
  replaceBox() {
    const [box, speaker, button] = ["textarea", "select", "button"].map((tag) =>
      document.createElement(tag),
    );
    const [me] = this.game.players;
    speaker.append(new Option(`${me.displayname} (GM)`, `player|${me.id}`));
    for (const { id, name } of this.game.characters)
      speaker.append(new Option(name, `character|${id}`));
    Object.assign(speaker, { id: "speakingas" });
    Object.assign(button, { id: "chatSendBtn", textContent: "Send" });
    button.onclick = () => {
      if (!box.isConnected) return;
      const text = box.value;
      box.value = "";
      this.run.push(
        ...(text.match(/\[\[|[@%?]\{|(^|\s)#\w+|(?<!^|^\/w (gm|"[^"]*") )&\{|\n/g) ?? []),
      );
      if (text.length > 2048) this.run.push("over 2 KB");
      for (const line of text.split("\n"))
        this.type(me.id, line, { who: speaker.selectedOptions[0].text });
    };
    document.querySelector("#textchat-input").replaceChildren(box, speaker, button);
  }

  /** `replies` answer its `@{…}` and `?{…}`, in order. */
  type(playerid, typed, { faces = [], replies = [], selected, who } = {}) {
    const { players } = this.game;
    const message = { playerid, type: "general" };
    message.who = who ?? players.find(({ id }) => id === playerid)?.displayname;
    let text = typed.replace(/[@?]\{[^}]*\}/g, (asked) =>
      asked.startsWith("@{selected") ? selected?.[0] : replies.shift(),
    );
    const [whisper, quoted, bare] = /^\/w (?:"([^"]*)"|(\S+)) /.exec(text) ?? [];
    const [command, kind] = /^\/(r|roll|gr|gmroll) /.exec(text) ?? [];
    if (whisper) {
      const to = players
        .filter(({ displayname }) => displayname === (quoted ?? bare))
        .map(({ id }) => id);
      Object.assign(message, { type: "whisper", target: bare === "gm" ? "gm" : to.join() });
      text = text.slice(whisper.length);
    } else if (command) {
      message.type = kind.startsWith("g") ? "gmrollresult" : "rollresult";
      message.origRoll = text.slice(command.length);
      return this.post({ ...message, content: JSON.stringify(roll(message.origRoll, faces)) });
    } else if (text.startsWith("!")) {
      message.type = "api";
      if (selected) message.selected = selected.map((_id) => ({ _id, _type: "graphic" }));
    }
    message.content = text
      .replace(/&\{template:(\w+)\}/, (_, name) => ((message.rolltemplate = name), ""))
      .replace(/\[\[(.*?)\]\](?!\])/g, (_, expression) => {
        const rolls = (message.inlinerolls ??= []);
        return `$[[${rolls.push({ expression, results: roll(expression, faces) }) - 1}]]`;
      });
    return this.post(message);
  }

  /** Through Roll20's server and back. A sheet's roll comes twice, and first without its dice. */
  async post(message) {
    const key = pushKey();
    this.game.chat.push([key, message]);
    await later(5);
    if (message.inlinerolls)
      this.feed.trigger("child_added", {
        key,
        val: () => ({ ...message, inlinerolls: undefined }),
      });
    this.#deliver(message.inlinerolls ? "child_changed" : "child_added", key, message);
    if (message.inlinerolls || message.type === "advancedroll")
      this.#deliver("child_changed", key, message);
  }

  #deliver(event, key, message) {
    this.feed.trigger(event, { key, val: () => structuredClone(message) });
    // Whether `!` commands get this far is not known, so here they do not.
    if (message.type !== "api") this.textchat.incoming?.(false, { ...message, id: key });
  }

  #draw(message) {
    const { title, lines, text } = rendered(message);
    const [shown, table] = ["div", "table"].map((tag) => document.createElement(tag));
    shown.className = `message ${message.type}`;
    shown.dataset.messageid = message.id;
    table.createCaption().textContent = title;
    for (const [key, value] of lines) {
      const row = table.insertRow();
      row.insertCell().textContent = key;
      const parts = value
        .split(/[⟦⟧]/)
        .map((part, n) =>
          n % 2 ? Object.assign(document.createElement("a"), { text: part }) : part,
        );
      row.insertCell().append(...parts);
    }
    shown.append(title ? table : text);
    document.querySelector("#textchat .content").append(shown);
  }
}
