/**
 * What a person types, or a sheet holds, as the value that the server takes. It forgives what the
 * server forgives. Text that fits nothing is passed on as it is, and the server's error names it.
 */

/** @import * as Wire from "./protocol" */
/**
 * @typedef {Pick<Wire.FormField, "type"> & Partial<Pick<Wire.FormField, "shape" | "fields">>
 *   & {choices?: Wire.Labelled[]}} Field
 */

const YES = /^(yes|y|true|t|on|1|да|истина|вкл)$/i;
const NO = /^(no|n|false|f|off|0|нет|ложь|выкл)$/i;
const UNIT = /(?<=\d)\s*(?:ft\.?|feet|foot|'|фут\p{L}*|фт\.?|%)/giu;
const LABELS_WITH = { "%": /%|percent|процент/i, ft: /(?<!\d)[\s(](ft|feet|фт|фут\p{L}*)[.)]*$/iu };
/** Thousands to an English reader, and a fraction to a Russian one. */
const AMBIGUOUS = /^[+-]?\d{1,3}(,\d{3})+(\.\d+)?$/;
/** As in `1,5`, but not `1d6+2,1d4`. */
const COMMA_IN_A_NUMBER = /\d,\d+(?![\ddкд])/i;
const FAULTS = {
  comma: {
    en: "The comma in “{typed}” could be read two ways. Write {ways}.",
    ru: "Запятую в «{typed}» можно понять двояко. Пишите {ways}.",
  },
  listComma: {
    en: "The comma in “{typed}” could be part of a number. For two items, put a space after it.",
    ru: "Запятая в «{typed}» может быть частью числа. Если это два пункта, поставьте после неё пробел.",
  },
  nesting: {
    en: "The brackets or commas of “{typed}” do not match.",
    ru: "В «{typed}» не сходятся скобки или запятые.",
  },
};

/** Text that must not be guessed at. Show the reader `explain(language)`. */
export class Unreadable extends Error {
  /** @param {keyof typeof FAULTS} fault @param {string} typed */
  constructor(fault, typed) {
    super();
    this.fault = fault;
    this.typed = typed;
    this.message = this.explain("en");
  }

  /** @param {string} language */
  explain(language) {
    const [text, or] =
      language === "ru" ? [FAULTS[this.fault].ru, " или "] : [FAULTS[this.fault].en, " or "];
    return text.replace(/\{typed\}|\{ways\}/g, (slot) =>
      slot === "{typed}" ? this.typed : withoutCommas(this.typed).join(or),
    );
  }
}

/** As a fraction, if it can be one, and as thousands. @param {string} typed */
function withoutCommas(typed) {
  const ways = [".", ""].map((mark) => typed.replace(/(?<=\d),(?=\d)/g, mark));
  return ways.filter((way) => !/\.\d+\./.test(way));
}

/** One spelling for `Max HP`, `max_hp` and `max-hp:`. It is also safe inside a chat command.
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
    items.find((item) => item.label !== undefined && item.label === typed) ??
    items.find((item) => wanted && fold(nameOf(item)) === wanted) ??
    items.find((item) => wanted && fold(item.label ?? "") === wanted)
  );
}

/** @param {string} text */
export function yesOrNo(text) {
  return YES.test(text.trim()) ? true : NO.test(text.trim()) ? false : undefined;
}

/** @param {string} text */
function withPlainSigns(text) {
  return text.replace(/[−–]/g, "-").replace(/([+-])\s+/g, "$1");
}

/**
 * Reads `+3`, `−2`, `30 ft`, `50%`, `1,5` and `1 000`.
 * @param {string} text
 * @returns {number | undefined} Undefined for what is no number.
 * @throws {Unreadable} For `1,000`.
 */
export function readNumber(text) {
  const plain = withPlainSigns(text.trim())
    .replace(UNIT, (unit, at, whole) => (at + unit.length === whole.length ? "" : unit))
    .replace(/^[+-]?\d{1,3}(\s\d{3})+(?!\d)/, (grouped) => grouped.replace(/\s/g, ""));
  if (AMBIGUOUS.test(plain)) throw new Unreadable("comma", text.trim());
  return /^[+-]?(\d+([.,]\d+)?|\.\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : undefined;
}

/**
 * The units that reading the text as numbers would drop.
 * @param {string} text
 * @returns {("%" | "ft")[]}
 */
export function unitsIn(text) {
  return (text.match(UNIT) ?? []).map((unit) => (unit.endsWith("%") ? "%" : "ft"));
}

/**
 * A number is read without its unit, so `10%` or `10 ft` for a flat bonus is +10, which calls for
 * a warning. Only its label tells what unit a field of the server's has.
 * @param {Field & {label: string, unit?: "ft"}} field
 * @param {string} text
 * @returns {{typed: string, number: string} | undefined} Undefined if no unit is lost.
 */
export function droppedUnit(field, text) {
  if (!["int", "number"].includes(field.type) && !isNumbers(field)) return undefined;
  const typed = text.trim();
  const isForeign = (/** @type {"%" | "ft"} */ unit) =>
    unit !== field.unit && !LABELS_WITH[unit].test(field.label);
  return unitsIn(typed).some(isForeign) ? { typed, number: typed.replace(UNIT, "") } : undefined;
}

/**
 * A number on a sheet or a token's bar, rounded down. It never throws.
 * @param {unknown} value
 * @param {(problem: Unreadable) => unknown} [report] Is given an ambiguous number.
 * @returns {number | undefined} Undefined for a blank, and for whatever cannot be read.
 */
export function wholeNumber(value, report) {
  try {
    const number = typeof value === "number" ? value : readNumber(String(value ?? ""));
    return Number.isFinite(number) ? Math.floor(Number(number)) : undefined;
  } catch (error) {
    report?.(/** @type {Unreadable} */ (error));
    return undefined;
  }
}

/** Whether a sheet or a bar holds something, and it is no plain number. @param {unknown} value */
export function isUnclear(value) {
  return String(value ?? "").trim() !== "" && wholeNumber(value) === undefined;
}

/** Reads `10, 20`, `(10 20)`, `[10,20]` and `150/600 ft`. @param {string} text */
function readNumbers(text) {
  const plain = withPlainSigns(text)
    .replace(UNIT, "")
    .replace(/[[\]()]/g, " ")
    .replace(/^[\s,]+|[\s,]+$/g, "");
  // A comma with a digit on each side separates numbers only if nothing else does.
  if (/\d,\d/.test(plain) && /[\s/;]|,0\d/.test(plain)) throw new Unreadable("comma", text.trim());
  return plain
    .split(/[\s,/;]+/)
    .filter(Boolean)
    .map((part) => readNumber(part) ?? part);
}

/** Split at semicolons if it has any, so that an item may hold commas. @param {string} text */
function readList(text) {
  const items = text.replace(/^\[(.*)\]$/s, "$1").split(text.includes(";") ? ";" : ",");
  return items.map((item) => item.trim()).filter(Boolean);
}

/** A list as a text box shows it, which `readValue` reads back. @param {string[]} items */
export function listText(items) {
  if (!items.some((item) => item.includes(","))) return items.join(", ");
  return items.length === 1 ? `${items[0]};` : items.join("; ");
}

/** Inside brackets nothing says what type is wanted, so `30 ft` stays text. @param {string} text */
function scalar(text) {
  if (/^"[^]*"$/.test(text)) return text.slice(1, -1);
  if (/^[+−–-]?\d+(\.\d+)?$/.test(text)) return readNumber(text);
  return text === "true" || text === "false" ? text === "true" : text;
}

/**
 * Reads `{bonus: 4, damage: [1d6+2 slashing]}`: JSON, with or without its quotes and outer braces.
 * @param {string} text
 * @returns {unknown}
 */
function readNested(text) {
  try {
    return JSON.parse(text);
  } catch {
    if (!/^[[{]|^[^,:]+:/.test(text)) return readNumber(text) ?? text;
  }
  if (/\d,0\d/.test(text.replace(/"[^"]*"/g, ""))) throw new Unreadable("comma", text);
  const parts = (text.match(/\s*"[^"]*"|[[\]{},:]|[^[\]{},:]+/g) ?? [])
    .map((part) => part.trim())
    .filter(Boolean);
  const bad = new Unreadable("nesting", text);
  /** @returns {any} */
  function value() {
    const first = parts.shift() ?? ",";
    if (/^[\]},:]$/.test(first)) throw bad;
    if (first !== "[" && first !== "{") return scalar(first);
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

/** Whether it is a list of numbers, such as a range. @param {Field} field */
export function isNumbers({ shape, fields }) {
  return shape === "list" && ["int", "number"].includes(fields?.[0].type ?? "");
}

/**
 * @param {Field} field
 * @param {string} typed
 * @param {(name: string) => string} [tokenId] Finds a token by what was typed for it.
 * @returns {any} Undefined for a blank.
 * @throws {Unreadable}
 */
export function readValue(field, typed, tokenId = String) {
  const text = typed.trim();
  if (!text) return undefined;
  const choice = (/** @type {string} */ item) => named(item, field.choices ?? [])?.value ?? item;
  switch (field.type) {
    case "bool":
      return yesOrNo(text) ?? text;
    case "int":
    case "number":
      return readNumber(text) ?? text;
    case "choice":
      return choice(text);
    case "choices":
      return readList(text).map(choice);
    case "texts":
      if (!text.includes(";") && COMMA_IN_A_NUMBER.test(text)) {
        throw new Unreadable("listComma", text);
      }
      return readList(text).map(choice);
    case "token":
      return tokenId(choice(text));
    case "tokens":
      return readList(text).map((item) => tokenId(choice(item)));
    case "point":
      return readNumbers(text);
    case "path":
      return text
        .split(/;|[\])]\s*,?/)
        .map(readNumbers)
        .filter((point) => point.length);
    case "json":
      return isNumbers(field) ? readNumbers(text) : readNested(text);
    case "document":
      return typed;
    default:
      return text;
  }
}
