// dnd5e's live data, derived from source documents as the system derives it, and its roll messages.

/* global game */

import { Roll } from "./dice.js";
import { setup } from "./link.js";
import { copy, getProperty, merge } from "./store.js";

const SKILLS = {
  str: ["ath"],
  dex: ["acr", "slt", "ste"],
  int: ["arc", "his", "inv", "nat", "rel"],
  wis: ["ani", "ins", "med", "prc", "sur"],
  cha: ["dec", "itm", "prf", "per"],
};
const STATUSES =
  `dead coverHalf coverThreeQuarters coverTotal bleeding blinded charmed concentrating deafened dodging
  exhaustion frightened grappled hiding incapacitated invisible marked paralyzed petrified poisoned prone restrained
  sleeping stable stunned surprised unconscious`.split(/\s+/);
const INCAPACITATING = ["dead", "paralyzed", "petrified", "stunned", "unconscious"];

export function statusEffects() {
  const list = STATUSES.map((id) => ({
    id,
    name: id,
    statuses: INCAPACITATING.includes(id) ? ["incapacitated"] : [],
  }));
  return setup.systemVersion >= 6
    ? Object.fromEntries(list.map((status) => [status.id, status]))
    : list;
}

export function prepareActor({ type, system: source, items = [], effects = [] }) {
  const system = copy(source);
  const { abilities, attributes, traits } = system;
  if (!abilities) return system;
  for (const effect of items
    .flatMap((item) => item.effects ?? [])
    .filter((each) => each.transfer && !each.disabled)) {
    for (const { key, mode, value } of effect.changes) {
      merge(
        { system },
        { [key]: mode === 2 ? Number(getProperty({ system }, key) ?? 0) + Number(value) : value },
      );
    }
  }
  const classes = items.filter((item) => item.type === "class");
  const level =
    type === "npc"
      ? Math.max(system.details.cr, 1)
      : classes.reduce((n, c) => n + c.system.levels, 0);
  const prof = (attributes.prof = Math.floor((level + 7) / 4));
  system.skills ??= {};
  for (const [name, ability] of Object.entries(abilities)) {
    ability.mod = Math.floor((ability.value - 10) / 2);
    ability.save = { value: ability.mod + (ability.proficient ?? 0) * prof };
    for (const key of SKILLS[name] ?? [])
      (system.skills[key] ??= {}).total = ability.mod + (system.skills[key].value ?? 0) * prof;
  }
  const { hp, ac, movement } = attributes;
  const firstHitDie = () => classes[0].system.hd?.denomination ?? classes[0].system.hitDice;
  hp.max ??= Number(firstHitDie().slice(1)) + abilities.con.mod;
  hp.effectiveMax = hp.max + (hp.tempmax ?? 0);
  const statuses = effects.flatMap((effect) => effect.statuses);
  ac.cover = statuses.includes("coverThreeQuarters") ? 5 : statuses.includes("coverHalf") ? 2 : 0;
  ac.value = armourClass(ac, abilities, items) + ac.cover;
  const race = items.find((item) => item.type === "race")?.system;
  const speeds = Object.fromEntries(
    ["walk", "fly", "swim", "climb", "burrow"].map((kind) => [
      kind,
      Number(movement[kind] ?? race?.movement[kind] ?? 0),
    ]),
  );
  attributes.movement = {
    units: movement.units ?? "ft",
    ...(setup.systemVersion >= 6 ? { speeds } : speeds),
  };
  for (const trait of ["dr", "di", "dv", "ci"].map((key) => (traits[key] ??= {}))) {
    Object.assign(trait, { value: new Set(trait.value), bypasses: new Set(trait.bypasses) });
  }
  return system;
}

function armourClass({ calc, flat, bonus }, { dex, con }, items) {
  if (calc === "flat") return flat;
  const worn = items
    .filter((item) => item.type === "equipment" && item.system.equipped)
    .map((item) => item.system);
  const shield = worn.find((each) => each.type.value === "shield")?.armor.value ?? 0;
  const armour = worn.find((each) => ["light", "medium", "heavy"].includes(each.type.value));
  const dexterity =
    armour?.type.value === "heavy" ? 0 : Math.min(dex.mod, armour?.armor.dex ?? Infinity);
  const base =
    { natural: flat, unarmoredBarb: 10 + dex.mod + con.mod }[calc] ??
    (armour?.armor.value ?? 10) + dexterity;
  return base + shield + Number(bonus ?? 0);
}

export function prepareItem(item) {
  const system = copy(item._source.system);
  const attacks = () =>
    Object.values(item._source.system.activities).filter(({ type }) => type === "attack");
  system.properties = new Set(system.properties);
  if (system.activities)
    system.activities = {
      getByType: () => attacks().map((source) => prepareAttack(item, copy(source))),
    };
  return system;
}

function prepareAttack({ type, parent, _source: { system: item } }, activity) {
  const { abilities, attributes } = parent.system;
  const { attack, damage } = activity;
  const weapon = type === "weapon";
  attack.type.value ||= weapon && item.type.value.endsWith("R") ? "ranged" : "melee";
  const either = item.properties?.includes("fin") || item.type?.value === "natural";
  const usual = either ? ["str", "dex"] : [attack.type.value === "ranged" ? "dex" : "str"];
  const mod =
    attack.ability === "none"
      ? 0
      : Math.max(...(attack.ability ? [attack.ability] : usual).map((key) => abilities[key].mod));
  const data = { mod, abilities };
  const bonus = attack.bonus?.startsWith("@")
    ? getProperty(data, attack.bonus.slice(1))
    : Number(attack.bonus ?? 0);
  const modifier = attack.flat
    ? bonus
    : mod + bonus + (type === "consumable" ? 0 : attributes.prof);
  const rollOf = ({ number, denomination, bonus, custom, types }, index) => {
    const formula = custom?.enabled
      ? custom.formula
      : [denomination && `${number}d${denomination}`, bonus].filter(Boolean).join(" + ");
    const parts = weapon && !index && formula.includes("d") ? [formula, "@mod"] : [formula];
    return { parts, data, options: { type: types[0] } };
  };
  const rolls = [...(weapon ? [item.damage.base] : []), ...(damage.parts ?? [])].map(rollOf);
  return {
    ...activity,
    id: activity._id,
    labels: { modifier: String(modifier) },
    getDamageConfig: () => ({ rolls }),
  };
}

/** The message of an attack or damage roll from a sheet. `rolls` are `[formula, faces, options]`. */
export function sheetMessage(token, kind, itemName, rolls) {
  const item = token.actor.items.find(({ name }) => name === itemName);
  const named = item && { item: { uuid: `${token.actor.uuid}.Item.${item.id}` } };
  const targets = [...game.user.targets].map(({ document }) => document);
  const made = { rolls: rolls.map((each) => Roll.of(...each)) };
  if (setup.systemVersion >= 6) {
    const listed = targets.map(({ actor, uuid, name }) => ({
      actor: actor.uuid,
      token: uuid,
      name,
    }));
    return { ...made, type: kind, system: { ...named, targets: listed } };
  }
  const listed = targets.map(({ actor, name }) => ({ uuid: actor.uuid, name }));
  return {
    ...made,
    flags: { dnd5e: { messageType: "roll", roll: { type: kind }, ...named, targets: listed } },
  };
}
