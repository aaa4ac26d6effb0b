/** A live dnd5e actor (5.x or 6.x) in the stat names of the bridge. Foundry's types lack this data. */

import { feetPerUnit } from "../../client/units.js";
import { tidy } from "../geometry.js";
import { attacksOf, attackCount } from "./dnd5e-attacks.js";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const PHYSICAL = ["bludgeoning", "piercing", "slashing"];
const METALS = { sil: "silvered", ada: "adamantine" };
const SKILLS = {
  acr: "acrobatics",
  ani: "animal-handling",
  arc: "arcana",
  ath: "athletics",
  dec: "deception",
  his: "history",
  ins: "insight",
  itm: "intimidation",
  inv: "investigation",
  med: "medicine",
  nat: "nature",
  prc: "perception",
  prf: "performance",
  per: "persuasion",
  rel: "religion",
  slt: "sleight-of-hand",
  ste: "stealth",
  sur: "survival",
};
/** @type {Record<string, import("../../client/protocol").TokenView["size"]>} */
const SIZES = {
  tiny: "tiny",
  sm: "small",
  med: "medium",
  lg: "large",
  huge: "huge",
  grg: "gargantuan",
};

/** @type {import("./sheet.js").System} */
export const dnd5e = {
  hp: "system.attributes.hp.value",
  maxHp: "system.attributes.hp.effectiveMax",
  counters: {
    temp_hp: "system.attributes.hp.temp",
    death_successes: "system.attributes.death.success",
    death_failures: "system.attributes.death.failure",
    exhaustion: "system.attributes.exhaustion",
  },
  size: (actor) => SIZES[actor.system.traits?.size],
  stats: statsOf,
};

/** @param {any} actor */
function statsOf(actor) {
  const { abilities, attributes, skills = {}, traits = {} } = actor.system;
  if (!abilities) return {}; // a group or an encounter
  const { ac, movement, senses } = attributes;
  const own = ABILITIES.filter((name) => abilities[name]);
  const ranges = senses?.ranges ?? senses ?? {};
  const seen = (/** @type {unknown} */ range) => tidy(Number(range) * feetPerUnit(senses?.units));
  return {
    ...Object.fromEntries(own.map((name) => [name, abilities[name].value])),
    // Cover goes as a condition, so that it does not add to what the rules find on the map.
    ac: Number.isFinite(ac?.value) ? ac.value - (ac.cover ?? 0) : undefined,
    speed: movement && speedOf(movement),
    saves: Object.fromEntries(own.map((name) => [name, abilities[name].save.value])),
    skills: Object.fromEntries(
      Object.entries(SKILLS).flatMap(([key, name]) =>
        skills[key] ? [[name, skills[key].total]] : [],
      ),
    ),
    resistances: defences(traits.dr),
    immunities: defences(traits.di),
    vulnerabilities: defences(traits.dv),
    condition_immunities: [...(traits.ci?.value ?? [])],
    darkvision: seen(ranges.darkvision),
    blindsight: Math.max(seen(ranges.blindsight), seen(ranges.truesight)),
    attack_count: attackCount(actor),
    attacks: attacksOf(actor),
  };
}

/** Walking speed or, for what cannot walk, its best. @param {any} movement */
function speedOf(movement) {
  const speeds = movement.speeds ?? movement;
  const others = ["fly", "swim", "burrow", "climb"].map((kind) => Number(speeds[kind]) || 0);
  return tidy((Number(speeds.walk) || Math.max(...others)) * feetPerUnit(movement.units));
}

/**
 * Damage types, with the phrase of a stat block for those that some weapons get through.
 * @param {{value?: Iterable<string>, bypasses?: Iterable<string>, custom?: string}} [trait]
 */
function defences({ value = [], bypasses = [], custom = "" } = {}) {
  const [types, through] = [[...value], [...bypasses]];
  const qualified = through.length ? types.filter((type) => PHYSICAL.includes(type)) : [];
  const metals = Object.entries(METALS).flatMap(([key, name]) =>
    through.includes(key) ? [name] : [],
  );
  const unless = metals.length ? ` that aren't ${metals.join(" or ")}` : "";
  return [
    ...types.filter((type) => !qualified.includes(type)),
    ...(qualified.length ? [`${qualified.join(", ")} from nonmagical attacks${unless}`] : []),
    ...(custom?.trim() ? [custom] : []),
  ];
}
