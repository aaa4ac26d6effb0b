/** Actions that still lack who acts, or at whom. Buttons ask, and a press completes them. */

/** @import { Token } from "./cast.js" */
/** @import { Session } from "./session.js" */
/** @import { AttackRoll } from "./rolls.js" */
/** @import { Button, Command, Sender } from "./types" */
import { sendCommand } from "./commands/actions.js";
import { Problem } from "./words.js";

/**
 * @typedef {object} Slot
 * @property {"by" | "target"} role
 * @property {string} [chosen]
 * @property {boolean} [optional] Whether nobody may be chosen.
 * @property {string[]} [among] With none, any token that the sender sees.
 *
 * @typedef {object} Draft
 * @property {string} key That of the chat message.
 * @property {Sender} sender
 * @property {string} title
 * @property {Slot[]} slots
 * @property {{name: string, words: string[]}} [command]
 * @property {AttackRoll} [roll]
 */

const NOBODY = "-";
const KEPT = 40;
const BUTTONS_ON_A_MAP = 12;

/** @param {Slot["role"]} role @param {Token[]} tokens @returns {Slot} */
export function slotFor(role, tokens) {
  const among = tokens.map(({ id }) => id);
  return { role, among, chosen: among.length === 1 ? among[0] : undefined };
}

/** @param {Draft} draft @param {Slot["role"]} wanted */
export function chosenAs({ slots }, wanted) {
  return slots.flatMap(({ role, chosen }) =>
    role === wanted && chosen && chosen !== NOBODY ? [chosen] : [],
  );
}

export class Drafts {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.storageKey = `drafts:${session.game}`;
  }

  /** In the browser's memory, so that buttons outlive the worker and a reload.
   * @returns {Promise<Draft[]>} */
  async all() {
    const stored = await chrome.storage.session.get(this.storageKey);
    return /** @type {Draft[]} */ (stored[this.storageKey] ?? []);
  }

  /** @param {Draft} draft @param {boolean} [kept] */
  async keep(draft, kept = true) {
    const others = (await this.all()).filter(({ key }) => key !== draft.key);
    await chrome.storage.session.set({
      [this.storageKey]: [...others, ...(kept ? [draft] : [])].slice(-KEPT),
    });
  }

  /** @param {Draft} draft @param {string} [id] The action's: the key of the latest message. */
  async proceed(draft, id = draft.key) {
    const open = draft.slots.findIndex(({ chosen }) => !chosen);
    await this.keep(draft, open >= 0);
    if (open >= 0) this.#ask(draft, open);
    else if (draft.roll) await this.session.attacks.send(draft, draft.roll, `chat${id}`);
    else await sendCommand(this.session, draft, `chat${id}`);
  }

  /** `!rb pick DRAFT SLOT TOKEN` @param {Command} command */
  async pick({ key, sender, words: [draftKey, number, ...name] }) {
    const draft = (await this.all()).find((each) => each.key === draftKey);
    const slot = draft?.slots[Number(number)];
    if (!draft || !slot) throw new Problem("used-up");
    if (!sender.gm && sender.id !== draft.sender.id) throw new Problem("not-yours");
    const typed = name.join(" ");
    const id =
      slot.optional && typed === NOBODY ? typed : this.session.cast.one(draft.sender, typed).id;
    if (slot.among && !slot.among.includes(id)) throw new Problem("not-offered");
    slot.chosen = id;
    await this.proceed(draft, key);
  }

  /** @param {Draft} draft @param {number} number */
  #ask(draft, number) {
    const { cast, tabletop, voice, t } = this.session;
    const { role, among, optional } = draft.slots[number];
    const seen = cast.seenBy(draft.sender);
    const actor = seen.find(({ id }) => id === chosenAs(draft, "by")[0]);
    const from = tabletop.hasMap ? actor?.at : undefined;
    const feet = (/** @type {Token} */ { at }) =>
      from ? Math.hypot(at[0] - from[0], at[1] - from[1]) : 0;
    const rank = (/** @type {Token} */ token) =>
      Number(!token.hp) * 2 + Number(token.side === actor?.side);
    const tokens = seen
      .filter(({ id }) => among?.includes(id) ?? id !== actor?.id)
      .sort((a, b) => rank(a) - rank(b) || feet(a) - feet(b))
      .slice(0, tabletop.hasMap ? BUTTONS_ON_A_MAP : undefined);
    if (!tokens.length && !optional) throw new Problem("nobody-to-choose");
    const start = `pick ${draft.key} ${number}`;
    /** @type {Button[]} */
    const buttons = tokens.map((token) => {
      const twins = tokens.filter(({ name }) => name === token.name);
      const hint = from ? t("feet", { feet: Math.round(feet(token)) }) : twins.indexOf(token) + 1;
      return {
        label: twins.length > 1 ? `${token.name} (${hint})` : token.name,
        command: `${start} ${token.id}`,
      };
    });
    if (tabletop.hasMap)
      buttons.push({ label: t("point"), command: `${start} @{target|token_id}` });
    if (optional) buttons.push({ label: t("nobody"), command: `${start} ${NOBODY}` });
    const title = [actor?.name, draft.title].filter(Boolean).join(": ");
    voice.say(draft.sender.id, title, [{ key: t(`ask-${role}`), buttons }]);
  }
}
