/** Between what is typed into a field and the value that the server takes. */

import { Mistake } from "./notices.js";
import { t } from "./text.js";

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
  const plain = { help: "", default: null, required: false, choices: [], ruling: null, fields: [] };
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
  if (field.type === "path")
    return value.map((/** @type {number[]} */ p) => p.join(", ")).join("; ");
  return ["texts", "point"].includes(field.type) ? value.join(", ") : JSON.stringify(value);
}

/**
 * Text that is no number goes as it is, and the server says what is wrong with it.
 * @param {string} text
 */
export function asNumber(text) {
  const plain = text.trim().replace(/^[−–]/, "-");
  return /^[+-]?\d+([.,]\d{1,2}|\.\d+)?$/.test(plain) ? Number(plain.replace(",", ".")) : text;
}

/** @param {string} text */
function asPoint(text) {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(asNumber);
}

/**
 * @param {Wire.FormField} field
 * @param {any} typed
 * @returns {any} Null for an empty box.
 */
export function valueOf(field, typed) {
  if (typeof typed !== "string") return typed ?? null;
  const text = typed.trim();
  if (!text) return null;
  switch (field.type) {
    case "int":
    case "number":
      return asNumber(text);
    case "texts":
      return text.split(/\s*[,;]\s*/).filter(Boolean);
    case "point":
      return asPoint(text);
    case "path":
      return text.split(";").map(asPoint);
    case "json":
      return asJson(field, text);
    case "document":
      return typed;
    default:
      return text;
  }
}

/**
 * @param {Wire.FormField} field
 * @param {string} text
 */
function asJson(field, text) {
  if (!/^[[{]/.test(text)) return asNumber(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Mistake(t("badJson", { field: field.label, cause: String(Object(error).message) }));
  }
}

/**
 * The fields that the user has touched.
 * @param {Wire.FormField[]} fields
 * @param {Draft} draft
 */
export function valuesOf(fields, draft) {
  const touched = fields.filter((field) => Object.hasOwn(draft, field.name));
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
