/** Text for Roll20's chat: cards in the default roll template, which any account may send. */

/** @import { Button, Row } from "./types" */

const LONGEST_MESSAGE = 1900;
const LONGEST_TEXT = 1200;
const LONGEST_KEY = 80;

/** Roll20 runs `[[`, `@{`, `%{`, `?{`, `#macro` and more; as entities they are only shown.
 * @param {string} text */
export function escapeText(text) {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[&#@%?$[\]{}()|=*<>"'`~\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * How to whisper to a player; null if Roll20 might run the name, or take it for another's.
 * @param {string} name
 * @param {string[]} names Every player's.
 */
export function whisperTo(name, names) {
  const alike = names.filter((other) => other.toLowerCase() === name.toLowerCase());
  return /^[^"[\]{}#\p{Cc}]+$/u.test(name) && alike.length === 1 ? `/w "${name}" ` : null;
}

/** @param {string} text */
const short = (text) =>
  escapeText(text.length > LONGEST_KEY ? `${text.slice(0, LONGEST_KEY)}…` : text);

/** @param {Button} button */
const link = ({ label, command }) => `[${short(label)}](!rb ${escapeText(command)})`;

/** Joins parts into as few runs as fit. @param {string[]} parts @param {number} most */
function runs(parts, most) {
  const all = [""];
  for (const part of parts) {
    if (all.at(-1) && `${all.at(-1)} ${part}`.length > most) all.push(part);
    else all.push(`${all.pop()} ${part}`.trim());
  }
  return all;
}

/**
 * A card, as several messages if it is long. Each starts with the template, never with a name.
 * @param {string} title
 * @param {Row[]} rows
 */
export function messages(title, rows) {
  const head = `&{template:default} {{name=${escapeText(title.slice(0, 2 * LONGEST_KEY))}}}`;
  const used = new Set(["name"]);
  const cells = rows.flatMap(({ key, text = "", buttons = [] }) => {
    const words = (text.match(/\S{1,200}/gu) ?? []).map(escapeText);
    return runs([...words, ...buttons.map(link)], LONGEST_TEXT).map((value) => {
      // The template keeps one row for each key, and moves numeric keys to the top.
      let unique = short(key).trim().replace(/^\d*$/, "$&\u200b");
      while (used.has(unique)) unique += "\u200b";
      used.add(unique);
      return `{{${unique}=${value || "\u200b"}}}`;
    });
  });
  return runs(cells, LONGEST_MESSAGE - head.length).map((run) => `${head} ${run}`.trim());
}
