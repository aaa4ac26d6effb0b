/** What a closed card shows: every roll that decided something, and the chief things that came of it. */

import { parties, partiesTo, verdict } from "../../client/cards.js";
import { h } from "../ui/dom.js";
import { language, t } from "../ui/text.js";

/** @import * as Wire from "../../client/protocol" */

const MOST_LINES = 4;
const MOST_HEADINGS = 3;
/** The most telling first. */
const WORTH = ["warning", "change", "note"];

/**
 * The check whose outcome is the card's own, and so is in its heading.
 * @param {Wire.Card} card
 */
export function headline(card) {
  const first = card.lines.find((line) => line.kind === "check");
  const isOfOne = card.by.length < 2 && card.targets.length < 2;
  return isOfOne && first?.outcome_label === card.outcome_label ? first : undefined;
}

/** @param {Wire.Card} card */
export function glanceView(card) {
  const all = WORTH.flatMap((kind) => card.lines.filter((line) => line.kind === kind));
  // A power's name is said when it is used, and again when it leaves an effect of that name.
  const changes = new Set(all.filter(({ kind }) => kind === "change").map(({ text }) => text));
  const told = all.filter(({ kind, text }) => kind !== "note" || !changes.has(text));
  const best = told.slice(0, told.length > MOST_LINES + 1 ? MOST_LINES : undefined);
  const [inHeading, deeds] = [headline(card), deedsOfOne(card)];
  return h(
    "span.glance",
    {},
    card.lines.flatMap((line) => {
      if (deeds.includes(line)) return h("strong", {}, line.text);
      if (best.includes(line)) return h("span", { class: line.kind }, line.text);
      if (line.kind === "roll" && line.secret)
        return h("span.muted", {}, `${line.text}: ${line.total}`);
      if (line.kind === "damage" && line.total === 0) return noDamage(line);
      return line.kind === "check" && line.outcome && line !== inHeading ? check(line, card) : [];
    }),
    told.length > best.length &&
      h("span.muted", {}, t("moreLines", { count: told.length - best.length })),
  );
}

/**
 * No hit points change, so no other line tells what came of it.
 * @param {Wire.CardLine} line
 */
function noDamage({ whom, modifiers }) {
  const stoppers = modifiers?.filter(({ value, suppressed }) => value < 0 && suppressed == null);
  return h(
    "span.change",
    {},
    t("noDamage", { name: whom ?? "" }),
    stoppers?.map(({ label }) => h("span.muted", {}, ` · ${label}`)),
  );
}

/**
 * The headings of one token's turn, which say what it chose to do.
 * @param {Wire.Card} card
 */
function deedsOfOne({ lines }) {
  const deeds = lines.filter(({ kind, token }) => kind === "heading" && token);
  const different = deeds.filter(({ text }, n) => text !== deeds[n - 1]?.text);
  return deeds.every(({ token }) => token === deeds[0].token)
    ? different.slice(0, MOST_HEADINGS)
    : [];
}

/**
 * "Orc → Ann: Miss · Attack 7 vs 12"
 * @param {Wire.CardLine} line
 * @param {Wire.Card} card
 */
function check(line, card) {
  const who = partiesTo(line);
  return h(
    "span.decided",
    { class: `is-${line.outcome}` },
    who && who !== parties(card) && `${who}: `,
    h("strong", {}, line.outcome_label),
    h("span.muted", {}, ` · ${line.text} ${verdict({ ...line, outcome_label: null }, language)}`),
  );
}
