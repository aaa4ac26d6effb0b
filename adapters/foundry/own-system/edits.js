/** The changes that a sheet makes to its actor. Each is read back. */

import { readNumber, unitsIn } from "../../client/values.js";
import { ask } from "../relay.js";
import { withFlags } from "../settings.js";
import { typedOn, valueAt } from "../sheets/sheet.js";
import { t } from "../text.js";
import { writeFlags, written } from "../writing.js";
import { holderOf, keptForm, keptOn } from "./kept.js";

/**
 * @param {any} actor
 * @param {Record<string, unknown>} data By path.
 */
export function setFields(actor, data) {
  return written(
    () => actor.update(data),
    () => Object.entries(data).every(([path, value]) => valueAt(actor._source, path) === value),
    () => t("by-hand.unsaved", { name: actor.name }),
  );
}

/**
 * @param {Actor.Implementation} actor
 * @param {string} typed
 */
export function setName(actor, typed) {
  if (!typed.trim()) throw new Error(t("sheet.no-name"));
  return setFields(actor, { name: typed.trim() });
}

/**
 * It goes where the token's Stats window would put it, so the two always agree.
 * @param {Actor.Implementation} actor
 * @param {string} name
 * @param {unknown} value
 */
export function setStat(actor, name, value) {
  const holder = holderOf(actor);
  const old = typedOn(holder);
  const typed = JSON.stringify({ ...old, stats: { ...old.stats, [name]: value } });
  return writeFlags(holder, withFlags({ typed }));
}

/**
 * As in Foundry's own bars, a sign makes it a change. It has no unit, so `-50%` is a mistake.
 * @param {string} label
 * @param {string} typed
 * @param {number} now
 * @param {number} [most] Where a change stops.
 */
function amount(label, typed, now, most = Infinity) {
  const number = readNumber(typed);
  if (number === undefined || !Number.isInteger(number) || unitsIn(typed).length)
    throw new Error(t("sheet.not-whole", { label }));
  return /^\s*[+−–-]/.test(typed) ? Math.max(Math.min(now + number, most), 0) : number;
}

/**
 * @param {any} actor
 * @param {string} typed
 */
export function setHp(actor, typed) {
  const { value, max } = actor.system._source.health;
  const most = Math.max(max, value); // an effect may have raised it
  const hp = amount(t("sheet.hp"), typed, value, most);
  if (hp > most) throw new Error(t("sheet.over-maximum", { max }));
  return setFields(actor, { "system.health.value": hp });
}

/**
 * One who is unhurt stays so.
 * @param {any} actor
 * @param {string} typed
 */
export function setMaxHp(actor, typed) {
  const old = actor.system._source.health;
  const max = amount(t("paths.max_hp"), typed, old.max);
  const value = old.value >= old.max ? max : Math.min(old.value, max);
  return setFields(actor, { "system.health.max": max, "system.health.value": value });
}

/**
 * @param {Actor.Implementation} actor
 * @param {import("../../client/protocol").Labelled} counter
 * @param {string} typed
 */
export async function setCounter(actor, { value: name, label }, typed) {
  const now = keptOn(actor, "counted", keptForm()?.ruleset ?? null)?.counters[name] ?? 0;
  const wanted = amount(label, typed, now);
  const value = await ask("count", { actor: actor.uuid, name, value: wanted });
  if (value !== wanted) throw new Error(t("sheet.held", { label, value }));
}
