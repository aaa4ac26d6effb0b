/** `!rb ACTION WHO TARGET PARAMETER VALUE…`, read by the server's own menus; answers; and undo. */

/** @import * as Wire from "../../client/protocol" */
/** @import { Draft } from "../drafts.js" */
/** @import { Session } from "../session.js" */
/** @import { Command, Sender } from "../types" */
import { TURNING } from "../../client/autopilot.js";
import { takesWords } from "../../client/questions.js";
import { fold, named } from "../../client/values.js";
import { chosenAs } from "../slots.js";
import { leadingItem, required } from "../values.js";
import { Problem } from "../words.js";
import { readParties } from "./parties.js";
import { usePower } from "./powers.js";
import { OWN_WORDS } from "./queries.js";
import { checkFields, mayGiveDice, menuOf, readFields, send } from "./requests.js";

/** @param {Session} session @param {Command} command */
export async function act(session, command) {
  const { cast, drafts } = session;
  const { key, sender } = command;
  const [name] = command.words;
  const whole = leadingItem(command.words, await menuOf(session, session.gm));
  if (whole) return actForTheTable(session, { ...command, words: whole.rest }, whole.item);
  const [anyone] = cast.all();
  const found = anyone && leadingItem(command.words, await menuOf(session, session.gm, anyone.id));
  const [action, words] = [found?.item, found?.rest ?? command.words.slice(1)];
  if (anyone && !action && fold(name ?? "") === "use")
    return usePower(session, { ...command, words });
  if (anyone && !action) throw new Problem("no-command", { typed: name ?? "" });
  if (!action || !cast.controlledBy(sender).length)
    throw new Problem(sender.gm ? "no-tokens" : "no-own-token");

  const { slots, rest } = readParties(cast, { ...command, words }, action);
  if (slots.some(({ chosen }) => !chosen)) {
    // A misspelt name is told now, not after a question about whom was meant.
    const menu = await menuOf(session, session.gm, slots[0].among?.[0]);
    checkFields(session, sender, required(action.name, menu), rest);
  }
  await drafts.proceed({
    key,
    sender,
    title: action.label,
    slots,
    command: { name: action.name, words: rest },
  });
}

/** @param {Session} session @param {Draft} draft @param {string} id */
export async function sendCommand(session, draft, id) {
  const [by, target] = [chosenAs(draft, "by"), chosenAs(draft, "target")];
  const { name, words = [] } = draft.command ?? {};
  const action = required(name, await menuOf(session, session.gm, by[0] ?? target[0]));
  const fields = readFields(session, draft.sender, action, words);
  send(session, draft.sender, action.label, { id, do: action.name, by, target, ...fields });
}

/** @param {Session} session @param {Command} command @param {Wire.ActionView} action */
async function actForTheTable(session, { key, sender, words }, action) {
  const starts = action.name === "start";
  const { names, rest } = session.cast.leading(
    sender,
    words,
    starts || action.targets !== "none" ? Infinity : 0,
  );
  const twins = names.find((tokens) => tokens.length > 1);
  if (twins && !starts) throw new Problem("many-tokens", { typed: twins[0].name });
  const target = starts ? [] : names.flat().map(({ id }) => id);
  const fields = readFields(session, sender, action, rest);
  const given = fields.with;
  if (starts) {
    const rolled = await session.tracker.rolled();
    const listed = session.cast.all().filter(({ id }) => rolled.has(id));
    // A tracker that holds both sides is the GM's own list of who fights.
    const opposed = new Set(listed.map(({ side }) => side)).size > 1 ? listed : session.cast.all();
    const tokens = /** @type {string[]} */ (
      given.tokens ??= (names.length ? names.flat() : opposed).map(({ id }) => id)
    );
    const totals = [...rolled].filter(([id, total]) => total !== undefined && tokens.includes(id));
    given.initiative = {
      ...Object.fromEntries(totals),
      .../** @type {object} */ (given.initiative),
    };
  }
  // `next to Andros`: a phase's name is no token's, and passes as it is.
  if (action.name === "next" && given.to)
    given.to = session.cast.find(sender, String(given.to))[0]?.id ?? given.to;
  // Only what ends a turn names it: a macro may start a fight and act in it at once.
  const seen = TURNING.includes(action.name) ? session.bridge.seq : undefined;
  send(session, sender, action.label, {
    id: `chat${key}`,
    do: action.name,
    target,
    seen,
    ...fields,
  });
}

/** @param {Session} session @param {Sender} sender @param {string} [id] */
function openQuestion({ bridge: { question } }, sender, id) {
  if (!question || (id && id !== question.id)) throw new Problem("no-question");
  if (!sender.gm && !question.users.includes(sender.id)) throw new Problem("not-yours");
  return question;
}

/** `!rb answer VALUE` @param {Session} session @param {Command} command @param {boolean} [cancel] */
export function answer(session, { sender, text }, cancel) {
  const question = openQuestion(session, sender);
  if (cancel) return session.bridge.answer(question.id, { cancel });
  return give(session, sender, question, textAfter(text, 1));
}

/** Quotes and signs in an answer are the player's own. @param {string} text @param {number} words */
const textAfter = (text, words) => text.trim().split(/\s+/).slice(words).join(" ");

/** @param {Session} session @param {Sender} sender @param {Wire.QuestionMessage} question @param {string} typed */
export async function give(session, sender, question, typed) {
  const { id, options, free } = question;
  const mayType = takesWords(question) || (free && mayGiveDice(session, sender));
  if (mayType && !typed) throw new Problem("no-answer");
  const value = mayType && !named(typed, options) ? typed : required(typed, options).value;
  const lowest = value === "yes" && session.library.power(question.name)?.definition.slot;
  const level = Number(/^slot-(\d)$/.exec(value)?.[1] ?? lowest);
  if (level && question.token) await session.sheetSlots.handBack(question.token, level, sender.id);
  session.bridge.answer(id, { value, as: sender.gm ? undefined : sender.id });
}

/** A question's button: `!rb reply QUESTION NUMBER`. @param {Session} session @param {Command} command */
export function reply(session, { sender, text, words: [id, number] }) {
  const question = openQuestion(session, sender, id ?? "?");
  if (sender.gm && number === "cancel") return session.bridge.answer(id, { cancel: true });
  const typed = number === OWN_WORDS ? textAfter(text, 3) : question.options[Number(number)]?.value;
  return give(session, sender, question, typed ?? "");
}

/** A card's button: `!rb press SEQ BUTTON`. @param {Session} session @param {Command} command */
export function press(session, { key, sender, words: [seq, button] }) {
  session.watch(
    sender,
    session.bridge.request("press", { id: `chat${key}`, seq: Number(seq), button }),
  );
}

/** @param {Session} session @param {Command} command @param {"undo" | "redo"} name */
export function reverse(session, { key, sender }, name) {
  session.act(sender, { id: `chat${key}`, do: name });
}
