/** A token's stats: its character's sheet, then the character's `rb_` attributes, then its notes. */

/** @import * as Wire from "../client/protocol" */
/** @import { Library } from "./library.js" */
/** @import { Casting } from "./sheets/casting.js" */
/** @import { Character, Raw } from "./types" */
import { fold, named } from "../client/values.js";
import { noteLines } from "./notes.js";
import { readSheet, valuesOf } from "./sheets/index.js";
import { droppedUnits, readGiven } from "./values.js";
import { Problem } from "./words.js";

/** @typedef {Pick<Wire.FormField, "name" | "label" | "type"> & {choices?: Wire.Labelled[], unit?: "ft"}} Field */

export const OWN_ATTRIBUTE = "rb_";
/** Every D&D sheet that has been filled in gives these. */
const EXPECTED = ["ac", "speed", "str", "dex", "con", "int", "wis", "cha"];
const SIZES = Object.entries({
  tiny: "крошечный",
  small: "маленький",
  medium: "средний",
  large: "большой",
  huge: "огромный",
  gargantuan: "громадный",
}).map(([value, label]) => ({ value, label }));

/** What is set like a stat under any rules. The labels are the Russian names. @type {Field[]} */
export const TOKEN_FIELDS = [
  { name: "hp", label: "хиты", type: "int" },
  { name: "max_hp", label: "макс. хиты", type: "int" },
  { name: "hero", label: "герой", type: "bool" },
  { name: "side", label: "сторона", type: "text" },
  { name: "size", label: "размер", type: "choice", choices: SIZES },
  { name: "creature", label: "существо", type: "text" },
  { name: "elevation", label: "высота", type: "number", unit: "ft" },
];

/** @param {Character | undefined} character @param {string} name */
export function attributeNamed(character, name) {
  return character?.attributes?.find((each) => each.name.toLowerCase() === name.toLowerCase());
}

/** With only the attributes that `!rb set` has given it.
 * @param {Character | undefined} character @returns {Character | undefined} */
export function withoutSheet(character) {
  const own = character?.attributes?.filter(({ name }) =>
    name.toLowerCase().startsWith(OWN_ATTRIBUTE),
  );
  return character && { ...character, sheet: undefined, meta: undefined, attributes: own ?? null };
}

/** Whether one letter is wrong, missing, extra or swapped. @param {string} a @param {string} b */
function isSlip(a, b) {
  if (b.length < 5) return false;
  while (a && a[0] === b[0]) [a, b] = [a.slice(1), b.slice(1)];
  while (a && a.at(-1) === b.at(-1)) [a, b] = [a.slice(0, -1), b.slice(0, -1)];
  return (a.length < 2 && b.length < 2) || (a.length === 2 && b === a[1] + a[0]);
}

/** A problem for each word that is nearly a field's name. @param {string[]} words @param {Field[]} fields */
export function slips(words, fields) {
  return words.flatMap((typed) => {
    const meant = fields.find((f) => [f.name, f.label].some((n) => isSlip(fold(typed), fold(n))));
    return meant ? [new Problem("stat-slip", { typed, meant: meant.name })] : [];
  });
}

/**
 * @param {Raw} graphic
 * @param {Character | undefined} character
 * @param {Field[]} stats Those that the rules have.
 * @param {Record<string, string>} mapping The GM's attribute name for each stat.
 * @param {(name: string) => string} tokenId
 */
export function readStats(graphic, character, stats, mapping, tokenId) {
  const fields = [...stats, ...TOKEN_FIELDS];
  const attributes = valuesOf(character);
  const reading = character?.attributes ? readSheet(character) : null;
  const sheet = reading?.stats ?? {};
  /** @type {Record<string, any>} */ const values = {};
  /** @type {Record<string, string>} */ const sources = {};
  /** @type {unknown[]} */ const problems = [];
  /** @type {string[]} */ const unread = [];

  /** `attacks.bite` sets one entry of a stat. @param {string} key @param {string} text @param {string} source */
  function set(key, text, source) {
    const [name, entry] = named(key, fields) ? [key] : key.split(/\.(.+)/);
    const field = named(name, fields);
    if (!field || (entry && field.type !== "json")) return false;
    try {
      const value = readGiven(field, text, tokenId);
      values[field.name] = entry ? { ...values[field.name], [entry.trim()]: value } : value;
      sources[field.name] = source;
      if (source !== "sheet") problems.push(...droppedUnits([[field, text]]));
    } catch (error) {
      problems.push(error);
    }
    return true;
  }

  for (const field of fields) {
    const { name } = field;
    // A sheet that is known has attributes such as `class` and `size` that mean something else.
    const namesake = stats.includes(field) && !reading ? name : "";
    const text =
      name === "hp" ? undefined : attributes.get(mapping[name]?.toLowerCase() ?? namesake);
    if (text) set(name, text, "sheet");
    else if (sheet[name] !== undefined) [values[name], sources[name]] = [sheet[name], "sheet"];
  }
  for (const [name, text] of attributes) {
    if (name.startsWith(OWN_ATTRIBUTE)) set(name.slice(OWN_ATTRIBUTE.length), text, "character");
  }
  for (const [key, text] of noteLines(graphic.gmnotes)) {
    if (set(key, text, "token")) continue;
    unread.push(key); // notes hold prose too, so only a likely slip is a problem
    problems.push(...slips([key], fields));
  }
  if (reading) {
    // What the GM has set in the sheet's place, or these rules have no use for, is no problem.
    const counts = (/** @type {string} */ stat) =>
      stats.some(({ name }) => name === stat) && !["character", "token"].includes(sources[stat]);
    problems.push(
      ...reading.problems.flatMap(([stat, problem]) => (counts(stat) ? [problem] : [])),
    );
    const missing = EXPECTED.filter((stat) => counts(stat) && values[stat] === undefined);
    if (missing.length) problems.push(new Problem("sheet-lacks", { stats: missing.join(", ") }));
  }
  return { values, sources, problems, unread };
}

/**
 * Adds a sheet's spells, as far as the library has them, to the powers that the GM has given.
 * @param {Pick<ReturnType<typeof readStats>, "values" | "sources">} read It is changed.
 * @param {Casting} casting
 * @param {Library} library
 */
export function addSpells({ values, sources }, { spells, slots, stats }, library) {
  /** @type {any[]} */
  const given =
    typeof values.powers === "string"
      ? values.powers
          .split(/[,;]/)
          .map((name) => name.trim())
          .filter(Boolean)
      : [values.powers ?? []].flat();
  const nameOf = (/** @type {any} */ power) => power?.id ?? power?.from ?? power?.name ?? power;
  const had = new Set(given.map((power) => library.power(String(nameOf(power)))?.name));
  const added = [];
  // A spell that is also innate is had once, and paid for with slots.
  for (const { name, ...innate } of spells.toSorted(
    (a, b) => Number(!b.innate) - Number(!a.innate),
  )) {
    const from = library.power(name)?.name;
    if (from && !had.has(from)) added.push(innate.innate ? { from, ...innate } : from);
    had.add(from);
  }
  if (added.length)
    [values.powers, sources.powers] = [[...given, ...added], sources.powers ?? "sheet"];
  const most = Object.fromEntries(slots.map(({ level, most }) => [level, most]));
  for (const [name, value] of Object.entries(slots.length ? { ...stats, slots: most } : stats)) {
    if (values[name] === undefined) [values[name], sources[name]] = [value, "sheet"];
  }
}
