/** A roll made at a target stands as the attack, and a sheet's damage roll answers its hit. */

/** @import * as Wire from "../../client/protocol" */
/** @import { Host } from "./host.js" */
import { tell } from "../relay.js";
import { flagsOf } from "../settings.js";
import { plainRoll, typedTotals } from "./formula.js";
import { readMessage } from "./messages.js";

/**
 * @typedef {object} Source A roll whose result has yet to be shown.
 * @property {string} token
 * @property {string | null} item Null for a roll that is not from a sheet.
 * @property {string} user
 * @property {string[]} messages The ids of the attack's message, and then of the damage's.
 * @property {number[]} faces Those that everyone has already seen rolled.
 * @property {string | null} totals
 * @property {"public" | "private" | "blind"} damageVisibility
 * @property {boolean} resolved
 */

export class Rolls {
  /** By action id, oldest first. @type {Map<string, Source>} */
  #sources = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    host.bridge.on("question", () => this.#answer());
    host.bridge.on("result", (result) => {
      const source = this.sourceOf(result);
      if (source) source.resolved = true;
    });
  }

  /** @param {Wire.Result} result */
  sourceOf(result) {
    return this.#sources.get(String(result.id));
  }

  /**
   * @param {ChatMessage.Stored} message
   * @param {string} userId From Foundry's server: a message's author and speaker can be forged.
   */
  async made(message, userId) {
    const user = game.users.get(userId);
    if (!user || !message.rolls.length || flagsOf(message).seq || this.host.bridge.rules?.fault)
      return;
    const rolled = readMessage(message);
    if (!rolled.token || !this.host.bridge.rules?.attack_dice) return;
    if (rolled.kind === "damage") return this.#damage(message, rolled.token, rolled, user);
    const plain = rolled.kind !== "other" && plainRoll(message.rolls[0], rolled.kind === "attack");
    if (!plain || !rolled.targets.length) return;

    const [id, token, fromSheet] = [
      `roll-${message.id}`,
      rolled.token.uuid,
      rolled.kind === "attack",
    ];
    const item = fromSheet ? rolled.item : null;
    const fresh = {
      totals: null,
      damageVisibility: /** @type {const} */ ("public"),
      resolved: false,
    };
    this.#sources.set(id, {
      token,
      item,
      user: userId,
      messages: [message.id],
      faces: plain.faces,
      ...fresh,
    });
    // Other rules would not know a sheet's weapons.
    const known = this.host.bridge.rules.stats.some(({ name }) => name === "attacks");
    const params = {
      ...plain,
      ...(fromSheet && { sheet_damage: true, ...(known && rolled.params) }),
    };
    try {
      const { targets: target, visibility } = rolled;
      await this.host.act(user, { id, do: "roll", by: token, target, with: params, visibility });
      await this.host.writer.idle();
    } catch (error) {
      tell(userId, error);
    }
    this.#sources.delete(id);
  }

  /**
   * Damage may be rolled before the bridge asks for it, so it is kept with its attack.
   * @param {ChatMessage.Stored} message
   * @param {TokenDocument.Implementation} token
   * @param {import("./messages.js").Rolled} rolled
   * @param {User.Stored} user
   */
  #damage(message, token, { item, visibility }, user) {
    if (!token.actor?.testUserPermission(user, "OWNER")) return;
    const totals = typedTotals(message.rolls);
    const attacks = this.#attacksOf(token.uuid);
    const attack = attacks.find((each) => each.item === item && each.totals === null);
    if (attack) {
      Object.assign(attack, { totals, damageVisibility: visibility }).messages.push(message.id);
      this.#answer();
    } else if (!attacks.length && this.#asked()?.token === token.uuid) {
      this.#send(totals); // another tab sent the attack, and has gone
    }
  }

  /** @param {string | null} token */
  #attacksOf(token) {
    return [...this.#sources.values()].filter(
      (each) => each.token === token && each.item !== null && !each.resolved,
    );
  }

  #asked() {
    const { question, writer } = this.host.bridge;
    return writer && question?.name === "damage-roll" ? question : null;
  }

  #answer() {
    const totals = this.#attacksOf(this.#asked()?.token ?? null)[0]?.totals;
    if (totals) this.#send(totals);
  }

  /** @param {string} value */
  #send(value) {
    const question = this.#asked();
    if (question) this.host.bridge.answer(question.id, { value });
  }
}
