/** What every action's command shares: the server's menus, its typed fields, and sending it. */

/** @import * as Wire from "../../client/protocol" */
/** @import { Session } from "../session.js" */
/** @import { Field } from "../stats.js" */
/** @import { Sender } from "../types" */
import { oddsText } from "../../client/cards.js";
import { oddsOfEach } from "../../client/powers.js";
import { named } from "../../client/values.js";
import { droppedUnits, namesOf, readGiven, splitFields } from "../values.js";
import { Problem } from "../words.js";

/** What any action takes besides its own parameters. The labels are the Russian names.
 * @type {Field[]} */
const EXTRAS = [
  { name: "odds", label: "шансы", type: "bool" },
  { name: "private", label: "лично", type: "bool" },
  { name: "blind", label: "вслепую", type: "bool" },
  { name: "force", label: "всё равно", type: "bool" },
  { name: "modifier", label: "модификатор", type: "int" },
  { name: "dice", label: "кости", type: "json" },
];

/** The server leaves out of a player's menu what it would not let them do.
 * @param {Session} session @param {Sender} sender @param {string} [token] */
export function askMenu({ bridge }, sender, token) {
  return bridge.request("actions", { token, as: sender.gm ? undefined : sender.id });
}

/** @param {Session} session @param {Sender} sender @param {string} [token] */
export const menuOf = async (session, sender, token) =>
  (await askMenu(session, sender, token)).actions;

/** @param {string} typed @param {Wire.FormField[]} params */
const choiceNamed = (typed, params) => params.find(({ choices }) => named(typed, choices));

/** For an action that is about to be sent.
 * @param {Session} session @param {Sender} sender @param {Wire.ActionView} action @param {string[]} words */
export function readFields(session, sender, action, words) {
  const fields = checkFields(session, sender, action, words);
  session.warn(sender, droppedUnits(splitFields(words, [...action.params, ...EXTRAS]).given));
  return fields;
}

/** @param {Session} session @param {Sender} sender @param {Wire.ActionView} action @param {string[]} words */
export function checkFields(session, sender, { params }, words) {
  const tokenId = (/** @type {string} */ name) => session.cast.one(sender, name).id;
  const { loose, given } = splitFields(words, [...params, ...EXTRAS]);
  /** @type {Record<string, any>} */ const own = {};
  /** @type {Record<string, any>} */ const extras = {};
  // A choice may stand alone: `!rb attack Goblin longbow`.
  for (const typed of choiceNamed(loose.join(" "), params) ? [loose.join(" ")] : loose) {
    const field = choiceNamed(typed, params);
    if (!field)
      throw new Problem("no-word", {
        typed,
        known: namesOf(params),
      });
    const value = named(typed, field.choices)?.value;
    own[field.name] = field.type === "choices" ? [...(own[field.name] ?? []), value] : value;
  }
  for (const [field, text] of given) {
    if (!text && field.type !== "bool") throw new Problem("no-value", { name: field.name });
    (EXTRAS.includes(field) ? extras : own)[field.name] = readGiven(field, text, tokenId);
  }
  if (own.initiative && typeof own.initiative === "object") {
    own.initiative = Object.fromEntries(
      Object.entries(own.initiative).map(([name, total]) => [tokenId(name), total]),
    );
  }
  // The server trusts the dice that this connection relays, and these were only typed.
  if (extras.dice && !mayGiveDice(session, sender)) throw new Problem("gm-only", { what: "dice" });
  const { odds: preview, force, modifier, dice } = extras;
  const visibility = extras.blind ? "blind" : extras.private ? "private" : undefined;
  return { with: own, preview, force, modifier, dice, visibility };
}

/** @param {Session} session @param {Sender} sender */
export const mayGiveDice = ({ bridge }, sender) => sender.gm || bridge.rules?.settings.player_dice;

/**
 * @param {Session} session @param {Sender} sender
 * @param {string} name What the sender calls it. @param {Record<string, unknown>} action
 */
export function send(session, sender, name, action) {
  const { t, voice, language, underway } = session;
  const sent = { user: sender.id, name, action };
  return underway.follow(sent, session.act(sender, action)).then((result) => {
    if (result && !result.cards.length) voice.tell(sender.id, t("nothing-happened"));
    else if (result && action.preview) {
      const odds = oddsText(result, language, session.bridge.rules?.outcomes);
      const each = oddsOfEach(result, language).map(({ id, text }) => ({
        key: session.bridge.tokens.get(id)?.name ?? id,
        text,
      }));
      const whole = [{ key: t("odds"), text: odds || t("odds-secret") }];
      voice.card(sender.id, result.cards[0], action.do === "use" && each.length ? each : whole);
    }
  });
}
