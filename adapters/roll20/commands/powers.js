/** `!rb use`: who uses which power, and at whom or where. */

/** @import * as Wire from "../../client/protocol" */
/** @import { Draft } from "../drafts.js" */
/** @import { Session } from "../session.js" */
/** @import { Slot } from "../slots.js" */
/** @import { Command, Sender } from "../types" */
import { asAction, mostTargets, powerField, priceText, usualSlot } from "../../client/powers.js";
import { fold, named } from "../../client/values.js";
import { onePoint, pointsNamed } from "../points.js";
import { chosenAs } from "../slots.js";
import { leadingItem, required } from "../values.js";
import { Problem } from "../words.js";
import { BEFORE_A_TARGET, readParties } from "./parties.js";
import { askMenu, checkFields, readFields, send } from "./requests.js";

const BEFORE_A_POINT = /^(at|в|на)$/i;
/** It takes any level, so that the rules can say why one will not do. */
const SLOT = powerField("slot", "int", "ячейка");

/** Those that the token can use as an action.
 * @param {Session} session @param {Sender} sender @param {string} token */
async function usableBy(session, sender, token) {
  return (await askMenu(session, sender, token)).powers.filter(({ usable }) => usable);
}

/** @param {Session} session @param {Wire.PowerView} power @returns {Wire.ActionView} */
function actionFor({ language }, power) {
  const action = asAction(power, language);
  const others = action.params.filter(({ name }) => name !== SLOT.name);
  return { ...action, params: power.slots.length ? [SLOT, ...others] : others };
}

/** Its name, with what it costs and what is left.
 * @param {Session} session @param {Wire.PowerView} power @param {number} [level] Of the slot. */
export function withPrice({ language }, power, level) {
  const chosen = level && power.slots.length ? { slot: level, left: 0 } : undefined;
  const slots = chosen ? [power.slots.find(({ slot }) => slot === level) ?? chosen] : power.slots;
  return [power.label, priceText({ ...power, slots }, language)].filter(Boolean).join(" · ");
}

/**
 * What its user is asked, having named neither a point nor a target.
 * @param {Session} session @param {Wire.PowerView} power @param {number} [level] Of the slot.
 * @returns {Slot[]}
 */
export function aimingSlots({ tabletop, language }, power, level) {
  const { targets } = asAction(power, language, level);
  const most = power.area ? undefined : mostTargets(power, level);
  /** @type {Slot[]} */
  const whom =
    targets === "none" ? [] : [{ role: "target", optional: targets === "any", more: true, most }];
  if (!tabletop.hasMap) return whom;
  if (power.area) return power.aimed ? [{ role: "point", optional: true }] : [];
  return power.aimed ? [...whom, { role: "point" }] : whom;
}

/**
 * Takes `at NAME` out of the words. The longest name is the one, so `Marker 2` is not `Marker`.
 * @param {Session} session @param {Sender} sender @param {string[]} words
 * @returns {Promise<{point?: Slot, rest: string[]}>}
 */
async function readPoint(session, sender, words) {
  const start = words.findIndex((word) => BEFORE_A_POINT.test(word));
  if (start < 0) return { rest: words };
  for (let end = words.length; end > start + 1; end--) {
    const found = await pointsNamed(session, sender, words.slice(start + 1, end).join(" "));
    if (!found.length) continue;
    const among = found.map(({ id }) => id);
    return {
      point: { role: "point", among, chosen: among.length === 1 ? among[0] : undefined },
      rest: [...words.slice(0, start), "vs", ...words.slice(end)].filter(
        (word, n, all) => word !== "vs" || all.indexOf(word) === n,
      ),
    };
  }
  throw new Problem("no-token", { typed: words.slice(start + 1).join(" ") });
}

/** The power that the words start with. @param {Session} session @param {Command} command */
async function readPower(session, { sender, selected, words }) {
  const { cast } = session;
  const own = cast.controlledBy(sender);
  if (!own.length) throw new Problem("no-own-token");
  // The first name may be its user's or a target's, and which it is depends on the power.
  const tokensAt = (/** @type {number} */ n) => cast.leading(sender, words.slice(n), 1).names[0];
  const isKeyword = (/** @type {string} */ word) =>
    BEFORE_A_POINT.test(word) || BEFORE_A_TARGET.test(word) || named(word, [SLOT]);
  const end = words.findIndex((word, n) => n > 0 && (isKeyword(word) || tokensAt(n)));
  const mine = words
    .flatMap((_, n) => (n > 0 && tokensAt(n)) || [])
    .filter(({ id }) => own.some((token) => token.id === id));
  /** @type {Set<string>} */ const labels = new Set();
  for (const { id } of [...mine, ...cast.likeliest(own, selected)]) {
    const powers = await usableBy(session, sender, id);
    const found = leadingItem(words, powers);
    if (found) return found;
    for (const { label } of powers) labels.add(label);
  }
  const typed = words.slice(0, end < 0 ? undefined : end).join(" ");
  const known = [...labels].join(", ") || "—";
  throw new Problem(typed ? "not-one-of" : "name-one-of", { typed, known });
}

/** `!rb use POWER WHO vs TARGET…`, or `at POINT`. @param {Session} session @param {Command} command */
export async function usePower(session, command) {
  const { cast, drafts, tabletop } = session;
  const { key, sender } = command;
  const { item: power, rest: after } = await readPower(session, command);
  const { point, rest: words } =
    power.aimed && tabletop.hasMap ? await readPoint(session, sender, after) : { rest: after };
  const action = actionFor(session, power);
  // A higher slot may take more targets.
  const namesSlot = words.findIndex((word) => [SLOT.name, SLOT.label].includes(fold(word)));
  const level = namesSlot < 0 ? usualSlot(power)?.slot : Number(words[namesSlot + 1]);
  const { targets } = asAction(power, session.language, level);
  const parties = readParties(cast, { ...command, words }, { ...action, plugin: "", targets });
  // A misspelt word is told now, not after a question about where to aim.
  checkFields(session, sender, action, parties.rest);
  const given = parties.slots.filter(({ among }) => among);
  const namesTargets = given.some(({ role }) => role === "target");
  const asked = aimingSlots(session, power, level).filter(({ role }) =>
    role === "point" ? !point && !(power.area && namesTargets) : !namesTargets,
  );
  await drafts.proceed({
    ...{ key, sender, title: withPrice(session, power, level) },
    slots: [...given, ...asked, ...(point ? [point] : [])],
    command: { name: power.name, words: parties.rest, power: true },
  });
}

/** @param {Session} session @param {Draft} draft @param {string} id */
export async function sendPower(session, draft, id) {
  const { sheetSlots, spells, underway } = session;
  const { sender, command, spell } = draft;
  const [by, target] = [chosenAs(draft, "by"), chosenAs(draft, "target")];
  const [point] = chosenAs(draft, "point");
  const power = required(command?.name, await usableBy(session, sender, by[0]));
  const fields = readFields(session, sender, actionFor(session, power), command?.words ?? []);
  const at = point ? (await onePoint(session, sender, point)).at : undefined;
  const asked = fields.with.slot ?? chosenAs(draft, "level").map(Number)[0];
  const lowest = power.slots[0]?.slot;
  const isPaid = lowest && (await sheetSlots.isPaid(by[0], lowest));
  const slot = asked ?? (isPaid ? lowest : usualSlot(power)?.slot);
  const given = {
    ...fields.with,
    name: power.name,
    at,
    slot: asked ?? (isPaid ? slot : undefined),
  };
  const visibility = fields.visibility ?? spell?.rolls[0].visibility;
  const action = { ...fields, do: "use", by, target, with: given, visibility };
  if (underway.repeats(action)) throw new Problem("waits-already", { name: power.label });
  const spends = slot && !fields.preview;
  if (spends) await sheetSlots.handBack(by[0], slot, sender.id, lowest);
  const dice = spell ? await spells.diceFor(draft, spell, action) : fields.dice;
  const result = send(session, sender, power.label, { ...action, id, dice });
  if (spends) sheetSlots.awaits(by[0], slot, result);
}
