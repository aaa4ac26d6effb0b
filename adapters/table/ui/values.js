/** Between what is typed into a field and the value that the server takes. */

import { Unreadable, isNumbers, listText, readNumber, readValue } from "../../client/values.js";
import { unitsIn } from "../../client/values.js";
import { Mistake } from "./notices.js";
import { language, t } from "./text.js";

/** @import * as Wire from "../../client/protocol" */
/** @typedef {Record<string, any>} Draft What a form holds so far, by field; text is as typed. */

/**
 * A field of the page's own, in the shape in which the server describes a plugin's.
 * @param {string} name
 * @param {Wire.FormField["type"]} type
 * @param {string} label
 * @param {Partial<Wire.FormField>} [more]
 * @returns {Wire.FormField}
 */
export function spec(name, type, label, more = {}) {
  const plain = { help: "", default: null, required: false, choices: [], ruling: null };
  const rest = { minimum: null, maximum: null, open: false, compare: false };
  return { name, type, label, ...plain, ...rest, ...more };
}

/**
 * A value as a text box shows it.
 * @param {Wire.FormField} field
 * @param {any} value
 * @returns {string}
 */
export function asText(field, value) {
  if (value == null || typeof value === "string") return value ?? "";
  if (typeof value !== "object") return String(value);
  if (!Object.keys(value).length) return "";
  if (isInEachLanguage(value)) return value[language] ?? Object.values(value)[0];
  if (field.type === "path")
    return value.map((/** @type {number[]} */ p) => p.join(", ")).join("; ");
  const flat = Array.isArray(value) && value.every((item) => typeof item !== "object");
  return flat && (field.type !== "json" || isNumbers(field))
    ? listText(value.map(String))
    : JSON.stringify(value);
}

/** @param {object} value */
function isInEachLanguage(value) {
  const entries = Object.entries(value);
  return entries.every(([key, text]) => ["en", "ru"].includes(key) && typeof text === "string");
}

/**
 * @param {Wire.FormField} field
 * @param {any} typed
 * @returns {any} Null for an empty box.
 */
export function valueOf(field, typed) {
  if (typed instanceof Nest) return typed.value();
  if (typeof typed !== "string") return typed ?? null;
  try {
    return readValue(field, typed) ?? null;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Mistake(`${field.label}: ${error.explain(language)}`);
  }
}

/**
 * Reads `7` as a new number, and `-3` or `+2` as a change. An amount has no unit, so `-50%` is a mistake.
 * @param {string} label The field's.
 * @param {string | null | undefined} typed
 */
export function readAmount(label, typed, { fractions = false } = {}) {
  const text = typed?.trim();
  if (!text) return null;
  const amount = unitsIn(text).length ? NaN : Number(readNumber(text));
  const isAllowed = fractions ? !Number.isNaN(amount) : Number.isInteger(amount);
  if (!isAllowed) throw new Mistake(t("badAmount", { field: label, text }));
  return { amount, isChange: !/^\d/.test(text) };
}

/**
 * @param {Draft} draft
 * @param {string} name
 * @returns {boolean}
 */
export function isTouched(draft, name) {
  return Object.hasOwn(draft, name) && (!(draft[name] instanceof Nest) || draft[name].touched);
}

/**
 * Whether a field holds something typed that is not what is stored.
 * @param {Wire.FormField} field
 * @param {Draft} draft
 * @param {Draft} [stored]
 */
export function differs(field, draft, stored = {}) {
  const typed = draft[field.name];
  if (typed instanceof Nest) return typed.touched;
  return typeof typed === "string" && typed !== asText(field, stored[field.name]);
}

/**
 * The fields that the user has touched.
 * @param {Wire.FormField[]} fields
 * @param {Draft} draft
 */
export function valuesOf(fields, draft) {
  const touched = fields.filter((field) => isTouched(draft, field.name));
  return Object.fromEntries(
    touched.map((field) => [field.name, valueOf(field, draft[field.name])]),
  );
}

/**
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/** The draft of a group, a list or a mapping. What the user leaves alone goes back as it came. */
export class Nest {
  /** A group is one row. @type {{key: number, stored: Draft, draft: Draft}[]} */
  rows = [];
  #made = 0;
  #resized = false;

  /**
   * @param {Wire.FormField} field
   * @param {any} value
   */
  constructor(field, value) {
    const { shape, fields = [], choices } = field;
    const name = spec("name", choices.length ? "choice" : "text", t("title"), { choices });
    const items = (fields ?? []).map((item) => ({ ...item, label: t("value") }));
    this.field = field;
    this.source = JSON.stringify([field, value]);
    /** Those of each row. @type {Wire.FormField[]} */
    this.fields =
      shape === "group" ? (fields ?? []) : [...(shape === "named" ? [name] : []), ...items];
    if (shape === "group") this.add(value ?? {});
    else for (const [name, item] of Object.entries(value ?? {})) this.add({ name, item });
    this.#resized = false;
  }

  /**
   * A value written in some short form of the plugin's own stays a box of text.
   * @param {Wire.FormField} field
   * @param {unknown} value
   */
  static suits(field, value) {
    const fits = typeof value === "object" && Array.isArray(value) === (field.shape === "list");
    return Boolean(field.shape) && !isNumbers(field) && (value == null || fits);
  }

  /** @param {Draft} [stored] */
  add(stored = {}) {
    this.rows.push({ key: this.#made++, stored, draft: {} });
    this.#resized = true;
  }

  /** @param {number} key */
  remove(key) {
    this.rows = this.rows.filter((row) => row.key !== key);
    this.#resized = true;
  }

  get touched() {
    const edited = (/** @type {Draft} */ draft) =>
      this.fields.some((f) => isTouched(draft, f.name));
    return this.#resized || this.rows.some(({ draft }) => edited(draft));
  }

  /** @returns {any} */
  value() {
    const { shape, label, fields } = this.field;
    const rows = this.rows.map(({ stored, draft }) => ({
      ...stored,
      ...valuesOf(this.fields, draft),
    }));
    if (shape === "group")
      return Object.fromEntries(Object.entries(rows[0]).filter(([, v]) => v != null));
    const filled = rows.filter(({ name, item }) => item != null || (shape === "named" && name));
    if (shape === "list") return filled.map(({ item }) => item);
    const names = new Set(filled.map(({ name }) => name).filter(Boolean));
    if (names.size < filled.length) throw new Mistake(t("badNames", { field: label }));
    const blank = fields?.[0].shape === "group" ? {} : null;
    return Object.fromEntries(filled.map(({ name, item }) => [name, item ?? blank]));
  }
}
