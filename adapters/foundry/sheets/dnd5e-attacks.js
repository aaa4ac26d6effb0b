/** The attack activities of a dnd5e actor, as the stat `attacks`. */

import { feetPerUnit } from "../../client/units.js";
import { tidy } from "../geometry.js";

/** @type {Record<string, string>} */
const PROPERTIES = {
  ada: "adamantine",
  amm: "ammunition",
  fin: "finesse",
  hvy: "heavy",
  lgt: "light",
  lod: "loading",
  mgc: "magical",
  rch: "reach",
  sil: "silvered",
  thr: "thrown",
  two: "two-handed",
  ver: "versatile",
};
const DAMAGE_TYPES = new Set(
  "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder".split(
    " ",
  ),
);
/** @type {Record<string, number>} */
const EXTRA_ATTACKS = { "extra-attack": 2, "two-extra-attacks": 3, "three-extra-attacks": 4 };
const COUNTS = [
  "two|twice|дв[аеу]",
  "three|три",
  "four|четыре",
  "five|пять",
  "six|шесть",
  "seven|семь",
];

/** @param {any} item @returns {any[]} */
function activitiesOf(item) {
  return item.system.activities?.getByType("attack") ?? [];
}

/**
 * An item's first attack goes by the item's name, and any other adds its own.
 * @param {any} item
 * @param {string} [activityId]
 */
export function attackName(item, activityId) {
  const activities = activitiesOf(item);
  const index = activities.findIndex(({ id }) => id === activityId);
  return index > 0 ? `${item.name} (${activities[index].name || index + 1})` : String(item.name);
}

/** Weapons in hand come first, since the first attack is the one made unasked. @param {any} actor */
export function attacksOf(actor) {
  const rank = (/** @type {any} */ item) =>
    item.type !== "weapon" ? 2 : item.system.equipped ? 0 : 1;
  /** @type {Map<string, object>} */
  const attacks = new Map();
  for (const item of [...actor.items].sort((a, b) => rank(a) - rank(b))) {
    for (const activity of activitiesOf(item)) {
      const name = attackName(item, activity.id);
      if (!attacks.has(name)) attacks.set(name, attackOf(item, activity));
    }
  }
  return Object.fromEntries(attacks);
}

/**
 * @param {any} item
 * @param {any} activity
 */
function attackOf(item, activity) {
  const properties = [...(item.system.properties ?? [])].flatMap((key) => PROPERTIES[key] ?? []);
  if (activity.attack.type.classification === "spell") properties.push("spell");
  return {
    bonus: Math.trunc(Number(String(activity.labels.modifier).replace("−", "-"))) || 0,
    damage: activity.getDamageConfig().rolls.flatMap(damageText),
    ...distances(item, activity, properties),
    properties,
  };
}

/**
 * @param {any} item
 * @param {any} activity
 * @param {string[]} properties
 */
function distances(item, activity, properties) {
  const asWeapon = item.type === "weapon" && !activity.range?.override;
  const { value, long, reach, units } = (asWeapon ? item.system.range : activity.range) ?? {};
  const feet = (/** @type {unknown} */ length) => tidy(Number(length) * feetPerUnit(units));
  const range = [feet(value), feet(long)].filter(Boolean);
  if (activity.attack.type.value === "ranged") return range.length ? { range } : {};
  if (!asWeapon) return { reach: feet(value) || 5 };
  const melee = { reach: feet(reach) || (properties.includes("reach") ? 10 : 5) };
  return properties.includes("thrown") && range.length ? { ...melee, range } : melee;
}

/**
 * "1d8+3 slashing". A formula beyond sums of dice and numbers gives nothing: it is for the sheet
 * to roll.
 * @param {{parts: unknown[], data: object, options?: {type?: string}}} roll
 * @returns {string[]}
 */
function damageText({ parts, data, options }) {
  const formula = parts
    .join("+")
    .replace(/@([\w.]+(?:-[a-z][\w.]*)*)/gi, (_, path) =>
      String(foundry.utils.getProperty(data, path) ?? 0),
    )
    .replace(/\[[^\]]*\]|\s/g, "")
    .replace(/\((\d+)\)/g, "$1");
  let [dice, flat] = ["", 0];
  for (const term of formula.match(/[+-]*[^+-]+/g) ?? []) {
    const found = /^([+-]*)(?:(\d*)d(\d+)(?:(?:r|min)[<>=\d]*)*|(\d+))$/i.exec(term);
    if (!found) return [];
    const minus = found[1].split("-").length % 2 === 0;
    if (found[4]) flat += minus ? -found[4] : +found[4];
    else dice += `${minus ? "-" : "+"}${found[2] || 1}d${found[3]}`;
  }
  const sum = `${dice}${flat > 0 ? "+" : ""}${flat || ""}`.replace(/^\+/, "") || "0";
  return [DAMAGE_TYPES.has(options?.type ?? "") ? `${sum} ${options?.type}` : sum];
}

/** dnd5e keeps no such number, so it is read from Extra Attack, or Multiattack's text. @param {any} actor */
export function attackCount(actor) {
  const counts = [...actor.items].map((item) => {
    const identifier = item.system.identifier ?? "";
    if (!/^(multiattack|мультиатака)/i.test(identifier || item.name))
      return EXTRA_ATTACKS[identifier] ?? 1;
    const text = String(item.system.description?.value).replace(/<[^>]*>|\[\[.*?\]\]/g, " ");
    const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
    const numbers = words.map((word) =>
      COUNTS.findIndex((count) => new RegExp(`^(${count})$`).test(word)),
    );
    return (numbers.find((index) => index >= 0) ?? -1) + 2;
  });
  return Math.max(1, ...counts);
}
