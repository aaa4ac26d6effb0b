/** The bridge's conditions as Foundry's status effects. One that Foundry lacks gets a marker here. */

import { ID, vocabulary } from "./settings.js";
import { t } from "./text.js";

/** Marking a token so before a fight is how the GM says who is surprised, whatever the ruleset. */
export const SURPRISED = "surprised";

/** What a system with no list of its own calls them, and dnd5e's cover. @type {Record<string, string>} */
const OTHER_NAMES = {
  blinded: "blind",
  deafened: "deaf",
  frightened: "fear",
  paralyzed: "paralysis",
  poisoned: "poison",
  restrained: "restrain",
  stunned: "stun",
  "half-cover": "coverHalf",
  "three-quarters-cover": "coverThreeQuarters",
};
const COVER = ["half-cover", "three-quarters-cover"];

/** Foundry's own icons, by what a name sounds like. @type {[RegExp, string][]} */
const ICONS = [
  [/daz|surpris/, "daze"],
  [/blur|hid|invis/, "invisible"],
  [/held|hold|grappl|tangl|stuck/, "net"],
  [/shield|cover|dodg/, "shield"],
  [/parry|brace|disarm/, "sword"],
  [/maim|trauma|bleed|wound|stand/, "blood"],
  [/drown/, "waterfall"],
  [/spent|exhaust|incapac/, "downgrade"],
  [/mark/, "target"],
];

/** @param {string} id */
function exists(id) {
  return Object.values(CONFIG.statusEffects).some((status) => status.id === id);
}

/** @param {string} condition */
export function statusOf(condition) {
  return [condition, OTHER_NAMES[condition]].find((id) => id && exists(id)) ?? `${ID}-${condition}`;
}

/** @param {{value: string, label: string}[]} [conditions] By default, those last stored. */
export function addMarkers(conditions = vocabulary().conditions) {
  if (!conditions.length) return;
  for (const { value, label } of [...conditions, { value: SURPRISED, label: t("surprised") }]) {
    const id = statusOf(value);
    if (exists(id)) continue;
    const img = `icons/svg/${ICONS.find(([sound]) => sound.test(value))?.[1] ?? "aura"}.svg`;
    const status = { id, name: label, img };
    if (Array.isArray(CONFIG.statusEffects)) CONFIG.statusEffects.push(status);
    else Object.assign(CONFIG.statusEffects, { [id]: status });
  }
}

/**
 * The conditions that are read from tokens and written to them.
 * @param {import("../client/protocol").RulesMessage} rules
 */
export function shownConditions(rules) {
  const names = [...rules.conditions.map(({ value }) => value), ...COVER];
  return [...new Set(names)].filter((name) => exists(statusOf(name)));
}

/**
 * @param {Actor.Implementation} actor
 * @param {string} condition
 */
export function hasCondition(actor, condition) {
  return actor.statuses.has(statusOf(condition));
}

/**
 * @param {Actor.Implementation} actor
 * @param {string} condition
 * @param {boolean} active
 */
export async function setCondition(actor, condition, active) {
  if (hasCondition(actor, condition) === active) return;
  const id = statusOf(condition);
  // Foundry adds nothing beside a disabled copy.
  const disabled = active && actor.effects.find((e) => e.disabled && isOnly(e.statuses, id));
  try {
    if (disabled) await disabled.update({ disabled: false });
    else await actor.toggleStatusEffect(id, { active, overlay: id === "dead" });
  } catch (error) {
    // The system may have made the same change at the same moment.
    if (hasCondition(actor, condition) !== active) throw error;
  }
}

/**
 * @param {Set<string>} statuses
 * @param {string} id
 */
function isOnly(statuses, id) {
  return statuses.size === 1 && statuses.has(id);
}
