/** Reading what people type, in chat or in a token's notes, as the value of a form's field. */

/** @import * as Wire from "../client/protocol" */
import { Problem } from "./words.js";

const YES = /^(yes|true|on|да|вкл)$/i;
const NO = /^(no|false|off|нет|выкл)$/i;
const QUOTES = /** @type {Record<string, string>} */ ({ '"': '"', "“": "”", "«": "»", "„": "“" });

/** One spelling for `Max HP`, `max_hp` and `max-hp:`. It is also safe inside a button's command.
 * @param {unknown} text */
export function fold(text) {
  const plain = String(text).normalize("NFKC").toLowerCase().replaceAll("ё", "е");
  return plain.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
}

/**
 * The item that the user meant, by its name or else by its label.
 * @template {{name: string, label?: string} | {value: string, label?: string}} Item
 * @param {string | undefined} typed
 * @param {Item[]} items
 */
export function named(typed, items) {
  const nameOf = (/** @type {Item} */ item) => ("value" in item ? item.value : item.name);
  const wanted = fold(typed ?? "");
  return (
    items.find((item) => nameOf(item) === typed) ??
    items.find((item) => wanted && fold(nameOf(item)) === wanted) ??
    items.find((item) => wanted && fold(item.label ?? "") === wanted)
  );
}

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

/** A whole number, or undefined for an empty bar and for anything that is not a number.
 * @param {unknown} value */
export function wholeNumber(value) {
  const text = String(value ?? "")
    .replace(/[−–]/, "-")
    .trim();
  return /^[+-]?\d+([.,]\d+)?$/.test(text) ? Math.floor(Number(text.replace(",", "."))) : undefined;
}

/** @param {string} text */
export function yesOrNo(text) {
  return YES.test(text) ? true : NO.test(text) ? false : undefined;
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

/** @param {string} text */
function scalar(text) {
  if (/^[+-]?\d+(\.\d+)?$/.test(text)) return Number(text);
  return text === "true" || text === "false" ? text === "true" : text;
}

/**
 * Reads `{bonus: 4, damage: [1d6+2 slashing]}`: JSON, with or without its quotes.
 * @param {string} text
 * @returns {any}
 */
export function readNested(text) {
  const parts = (text.match(/\s*"[^"]*"|[[\]{},:]|[^[\]{},:]+/g) ?? [])
    .map((p) => p.trim())
    .filter(Boolean);
  const bad = new Problem("bad-nesting", { typed: text });
  /** @returns {any} */
  function value() {
    const first = parts.shift() ?? ",";
    if (/^[\]},:]$/.test(first)) throw bad;
    if (first !== "[" && first !== "{")
      return /^".*"$/.test(first) ? first.slice(1, -1) : scalar(first);
    const closer = first === "[" ? "]" : "}";
    const items = [];
    while (parts[0] !== closer) {
      const item = value();
      if (closer === "}" && parts.shift() !== ":") throw bad;
      items.push(closer === "}" ? [item, value()] : item);
      if (parts[0] !== closer && parts.shift() !== ",") throw bad;
    }
    parts.shift();
    return closer === "}" ? Object.fromEntries(items) : items;
  }
  if (parts[1] === ":") parts.splice(0, parts.length, "{", ...parts, "}");
  const read = value();
  if (parts.length) throw bad;
  return read;
}

/**
 * What does not fit is passed on as it is, for the server to name the fault.
 * @param {Pick<Wire.FormField, "type"> & {choices?: Wire.Labelled[]}} field
 * @param {string} typed
 * @param {(name: string) => string} tokenId
 * @returns {unknown}
 */
export function readValue({ type, choices = [] }, typed, tokenId) {
  const text = typed.trim();
  const items = text
    .replace(/^\[(.*)\]$/, "$1")
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  const choice = (/** @type {string} */ item) => named(item, choices)?.value ?? item;
  const numbers = (/** @type {string} */ part) => (part.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  switch (type) {
    case "bool":
      return text ? (yesOrNo(text) ?? text) : true;
    case "int":
    case "number":
      return scalar(text);
    case "choice":
      return choice(text);
    case "choices":
      return items.map(choice);
    case "texts":
      return items;
    case "token":
      return tokenId(text);
    case "tokens":
      return items.map(tokenId);
    case "point":
      return numbers(text);
    case "path":
      return text.split(/;|\]\s*,/).map(numbers);
    case "json":
      return readNested(text);
    default:
      return text;
  }
}
