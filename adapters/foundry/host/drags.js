/** A drag has already happened: it goes to the rules as a move from where it began. */

/** @import * as Wire from "../../client/protocol" */
/** @import { Host } from "./host.js" */
import { placeOf, tokenOf } from "../geometry.js";
import { tell } from "../relay.js";
import { ID } from "../settings.js";
import { place } from "./tokens.js";

/** @typedef {{id: string, user: User.Implementation, origin: number[], path: number[][], timer?: number}} Drag */

const BY_HAND = new Set(["dragging", "keyboard"]);
const TELEPORTS = new Set(["blink", "displace"]);
/** How long to wait for the next part of a drag, which comes when the last has been animated. */
const NEXT_PART_MS = 10_000;

export class Drags {
  /** By token, a drag with parts still to come. @type {Map<string, Drag>} */
  #open = new Map();
  /** By token, the ids of drags whose results are not yet applied. @type {Map<string, Set<string>>} */
  #unsettled = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** Whether its position will reach the bridge as a move, and so must not be synced. @param {string} token */
  isMoving(token) {
    return Boolean(this.#unsettled.get(token)?.size);
  }

  /** Whether it has been dragged again since the move now being applied. @param {string} token */
  isAhead(token) {
    return Number(this.#unsettled.get(token)?.size) > 1;
  }

  /**
   * @param {TokenDocument.Implementation} token
   * @param {TokenDocument.MovementOperation} move
   * @param {Record<string, unknown>} operation
   * @param {User.Implementation} user
   */
  moved(token, move, operation, user) {
    const { uuid } = token;
    const { bridge, writer } = this.host;
    this.host.scenesTouched(); // it may carry a torch
    if (operation[ID]) return;
    const walked =
      BY_HAND.has(move.method) &&
      !move.passed.waypoints.some(({ action }) => TELEPORTS.has(action));
    if (!walked || !move.chain.length) this.finish(uuid);
    if (!walked || !bridge.tokens.has(uuid) || bridge.rules?.fault)
      return void writer.changed([uuid]);

    const drag = this.#open.get(uuid) ?? {
      id: `move-${move.id}-${token.id}`,
      user,
      origin: placeOf(token, move.origin),
      path: [],
    };
    this.#open.set(uuid, drag);
    this.#unsettled.set(uuid, (this.#unsettled.get(uuid) ?? new Set()).add(drag.id));
    let height = move.origin.elevation;
    for (const waypoint of move.passed.waypoints) {
      const [x, y, z = 0] = placeOf(token, waypoint);
      // With no elevation of its own, a waypoint follows the lie of the land.
      drag.path.push(waypoint.elevation === height ? [x, y] : [x, y, z]);
      height = waypoint.elevation;
    }
    clearTimeout(drag.timer);
    if (move.pending.waypoints.length)
      drag.timer = window.setTimeout(() => this.finish(uuid), NEXT_PART_MS);
    else this.finish(uuid);
  }

  /** @param {string} token */
  finish(token) {
    const drag = this.#open.get(token);
    if (!drag) return;
    clearTimeout(drag.timer);
    this.#open.delete(token);
    void this.#send(token, drag);
  }

  /** @param {Wire.Result} result */
  applied(result) {
    this.#unsettled.get(result.by ?? "")?.delete(String(result.id));
  }

  /**
   * @param {string} uuid
   * @param {Drag} drag
   */
  async #send(uuid, { id, user, origin, path }) {
    const { bridge, writer } = this.host;
    try {
      const { outcome } = await this.host.act(user, {
        id,
        do: "move",
        by: uuid,
        origin,
        with: { path },
      });
      await writer.idle();
      const [token, known] = [tokenOf(uuid), bridge.tokens.get(uuid)];
      const putBack = outcome === "refused" && !game.settings.get(ID, "keepRefusedMoves");
      const others = [...(this.#unsettled.get(uuid) ?? [])].some((each) => each !== id);
      if (putBack && token && known && !others) await place(token, known.at);
    } catch (error) {
      if (bridge.writer) tell(user.id ?? "", error);
    }
    this.#unsettled.get(uuid)?.delete(id);
    await writer.changed([uuid]);
  }
}
