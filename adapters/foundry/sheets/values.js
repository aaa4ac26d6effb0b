/** A value as a sheet holds it or a person types it, in the type that a field asks for. */

/** @import * as Wire from "../../client/protocol" */

const YES = /^(true|yes|on|1|да)$/i;
const NO = /^(false|no|off|0|нет)$/i;

/**
 * What cannot be read is passed on as it is, and the server's error names it.
 * @param {Pick<Wire.FormField, "type" | "choices">} field
 * @param {any} value
 * @returns {unknown} Undefined for a blank.
 */
export function coerce(field, value) {
  if (value instanceof Set) return coerce(field, [...value]);
  if (field.type !== "json" && value && typeof value === "object" && "value" in value) {
    return coerce(field, value.value);
  }
  if (value == null || (typeof value === "string" && !value.trim())) return undefined;
  if (typeof value !== "string") return field.type === "bool" ? Boolean(value) : value;
  const text = value.trim();
  const chosen = (/** @type {string} */ typed) =>
    field.choices.find(({ label }) => label.toLowerCase() === typed.toLowerCase())?.value ?? typed;
  switch (field.type) {
    case "int":
    case "number":
      return numberIn(text);
    case "bool":
      return YES.test(text) || (NO.test(text) ? false : text);
    case "choice":
      return field.choices.some(({ value }) => value === text) ? text : chosen(text);
    case "choices":
    case "texts":
    case "tokens":
      return text
        .split(text.includes(";") ? ";" : ",")
        .map((part) => chosen(part.trim()))
        .filter(Boolean);
    case "point":
    case "path":
    case "json":
      return parsed(text);
    default:
      return text;
  }
}

/** @param {string} text */
function numberIn(text) {
  const number = Number(text.replace("−", "-").replace(",", ".").replace(/\s/g, ""));
  return Number.isFinite(number) ? number : text;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
