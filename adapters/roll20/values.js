/** The words of a chat command, as fields and their values. */

/** @import * as Wire from "../client/protocol" */
import { droppedUnit, fold, named, readValue, yesOrNo } from "../client/values.js";
import { Problem } from "./words.js";

/** In words. */
const LONGEST_NAME = 8;
const QUOTES = /** @type {Record<string, string>} */ ({ '"': '"', "“": "”", "«": "»", "„": "“" });

/** For a message that says what there is. @param {({name: string} | {value: string})[]} items */
export function namesOf(items) {
  return (
    [...new Set(items.map((item) => ("value" in item ? item.value : item.name)))].join(", ") || "—"
  );
}

/** As `named`, but says what there is if nothing fits.
 * @template {{name: string, label?: string} | {value: string, label?: string}} Item
 * @param {string | undefined} typed @param {Item[]} items */
export function required(typed, items) {
  const found = named(typed, items);
  if (found) return found;
  const known = namesOf(items);
  throw new Problem(typed ? "not-one-of" : "name-one-of", { typed, known });
}

/**
 * The item that the words start with. The longest name is the one, so it needs no quotes.
 * @template {{name: string, label?: string}} Item
 * @param {string[]} words @param {Item[]} items
 * @returns {{item: Item, rest: string[]} | undefined}
 */
export function leadingItem(words, items) {
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
    const item = named(words.slice(0, count).join(" "), items);
    if (item) return { item, rest: words.slice(count) };
  }
}

/** Splits at spaces and `=`, but not inside quotes or brackets. @param {string} text */
export function splitWords(text) {
  const words = [""];
  let [closer, depth] = ["", 0];
  for (const letter of text) {
    const last = words.length - 1;
    if (closer) {
      if (letter === closer) closer = "";
      else words[last] += letter;
    } else if (!words[last] && letter in QUOTES) closer = QUOTES[letter];
    else if (!depth && /[\s=]/.test(letter)) words.push("");
    else {
      depth = Math.max(0, depth + Number("[{".includes(letter)) - Number("]}".includes(letter)));
      words[last] += letter;
    }
  }
  return words.filter(Boolean);
}

/**
 * Reads `hp 12 weapon short sword shield` as fields and their texts.
 * @template {Pick<Wire.FormField, "name" | "label" | "type">} Field
 * @param {string[]} words
 * @param {Field[]} fields
 * @returns {{loose: string[], given: [Field, string][]}} `loose` belong to no field.
 */
export function splitFields(words, fields) {
  /** @type {string[]} */ const loose = [];
  /** @type {[Field, string[]][]} */ const given = [];
  for (let at = 0; at < words.length; at++) {
    const [field, value] = given.at(-1) ?? [];
    const isFlag = field?.type === "bool";
    const two =
      fold(words[at]) &&
      fold(words[at + 1] ?? "") &&
      named(`${words[at]} ${words[at + 1]}`, fields);
    const next = (isFlag || value?.length !== 0) && (two || named(words[at], fields));
    if (next) {
      given.push([next, []]);
      if (two) at++;
    } else if (value && !(isFlag && yesOrNo(words[at]) === undefined)) value.push(words[at]);
    else loose.push(words[at]);
  }
  return { loose, given: given.map(([field, value]) => [field, value.join(" ")]) };
}

/**
 * As `readValue`, but a switch that is named alone is on, and a list that is named alone is empty.
 * @param {import("../client/values.js").Field} field
 * @param {string} text
 * @param {(name: string) => string} tokenId
 * @returns {unknown}
 */
export function readGiven(field, text, tokenId) {
  const blank = ["choices", "texts", "tokens"].includes(field.type) ? [] : "";
  return readValue(field, text, tokenId) ?? (field.type === "bool" || blank);
}

/**
 * A warning for each number that counts without the unit that it was typed with.
 * @param {[import("./stats.js").Field, string][]} given
 */
export function droppedUnits(given) {
  return given.flatMap(([field, text]) => {
    const dropped = droppedUnit(field, text);
    return dropped ? [new Problem("unit-dropped", { name: field.name, ...dropped })] : [];
  });
}
