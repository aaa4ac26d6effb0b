/** The page's language, and its texts in that language. */

import { WORDS } from "../words.js";
import { recall, remember } from "./storage.js";

/** @typedef {keyof typeof WORDS} Word */

const DECIMALS = {
  en: new Intl.NumberFormat("en", { maximumFractionDigits: 1 }),
  ru: new Intl.NumberFormat("ru", { maximumFractionDigits: 1 }),
};

/** @type {"en" | "ru"} */
export let language = /^ru/.test(recall("language") ?? navigator.language) ? "ru" : "en";

/** @param {"en" | "ru"} chosen */
export function setLanguage(chosen) {
  language = chosen;
  remember("language", chosen);
}

/**
 * @param {Word} word
 * @param {Record<string, string | number>} [values] What `{name}` in the text stands for.
 */
export function t(word, values = {}) {
  const text = WORDS[word][language === "ru" ? 1 : 0];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} value */
export function decimal(value) {
  return DECIMALS[language].format(value);
}

/** @param {number} length */
export function feet(length) {
  return t("feet", { length: decimal(length) });
}

/**
 * @param {{value: string, label: string}[] | undefined} known
 * @param {string} value
 */
export function labelOf(known, value) {
  return known?.find((each) => each.value === value)?.label ?? value;
}

/** @param {{label: string, value: number | string}} figure */
export function figureText({ label, value }) {
  return `${label} ${typeof value === "number" ? decimal(value) : value}`;
}
