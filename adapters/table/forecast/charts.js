/** The charts of one run. Every figure is also text, so the bars are hidden from a screen reader. */

import { sideClass, sideName } from "../play/looks.js";
import { h } from "../ui/dom.js";
import { decimal, language, t } from "../ui/text.js";
import { iconButton } from "../ui/widgets.js";
import { percent } from "./verdict.js";

/** @import * as Wire from "../../client/protocol" */

const MOST_COLUMNS = 9;
/** So small a share of long fights gets one column, however far they run. */
const TAIL = 0.05;

/** @param {number} share */
const along = (share) => `${(Math.min(Math.max(share, 0), 1) * 100).toFixed(2)}%`;

/**
 * @param {number} share
 * @param {number} [margin]
 */
function bar(share, margin) {
  const whisker = (/** @type {number} */ from, /** @type {number} */ to) =>
    h("line", { x1: along(from), x2: along(to), y1: "50%", y2: "50%" });
  return h(
    "svg.share",
    { "aria-hidden": true },
    h("rect", { width: along(share), height: "100%" }),
    margin ? whisker(share - margin, share + margin) : null,
  );
}

/**
 * @param {Wire.Forecast} report
 * @param {string | null} party
 */
function partyFirst({ wins }, party) {
  return Object.keys(wins).sort((a, b) => Number(b === party) - Number(a === party));
}

/**
 * @param {Wire.Forecast} report
 * @param {string | null} party
 * @param {(fight: number) => unknown} save
 */
export function winsChart(report, party, save) {
  const { wins, margins, examples, draws, example_draw: drawn } = report;
  const saving = (/** @type {number | null | undefined} */ fight, /** @type {string} */ label) =>
    h("td", {}, fight ? iconButton("save", label, () => save(fight)) : null);
  const rows = partyFirst(report, party).map((side) =>
    h(
      "tr",
      { key: `side ${side}`, class: sideClass(side), "data-side": side },
      h("th", { scope: "row" }, sideName(side)),
      h("td.drawn", {}, bar(wins[side], margins[side])),
      h(
        "td.figure",
        {},
        h("b", {}, percent(wins[side])),
        h("span.muted", {}, ` ±${Math.ceil(Math.round(margins[side] * 1000) / 10)}`),
      ),
      saving(examples[side], t("saveWonFight", { side: sideName(side) })),
    ),
  );
  const drawRow = h(
    "tr.down",
    {},
    h("th", { scope: "row" }, t("draws")),
    h("td.drawn", {}, bar(draws)),
    h("td.figure", {}, h("b", {}, percent(draws))),
    saving(drawn, t("saveDrawnFight")),
  );
  return h(
    "div.chart.wins",
    {},
    h("table", {}, h("caption", {}, t("whoWins")), h("tbody", {}, rows, drawRow)),
    h("p.help", {}, t("winsHelp"), draws > 0 && ` ${t("drawHelp")}`),
  );
}

/**
 * @param {Wire.Forecast} report
 * @param {number} from
 * @param {number} to
 */
function shareLasting({ lengths }, from, to) {
  return Object.entries(lengths)
    .filter(([rounds]) => Number(rounds) >= from && Number(rounds) <= to)
    .reduce((sum, [, share]) => sum + share, 0);
}

/**
 * The first and last round of each column.
 * @param {Wire.Forecast[]} all
 */
function spansOf(all) {
  const met = all.flatMap(({ lengths }) => Object.keys(lengths).map(Number)).sort((a, b) => a - b);
  const [least, most] = [met[0], met[met.length - 1]];
  const usual =
    met.find((rounds) => all.every((each) => shareLasting(each, rounds + 1, most) <= TAIL)) ?? most;
  const width = Math.ceil((usual - least + 1) / MOST_COLUMNS);
  const count = Math.min(Math.floor((most - least) / width) + 1, MOST_COLUMNS + 1);
  return Array.from({ length: count }, (_, column) => {
    const from = least + column * width;
    return [from, column === count - 1 ? most : from + width - 1];
  });
}

/**
 * @param {Wire.Forecast} report
 * @param {Wire.Forecast[]} all Those that stand side by side share their axes.
 * @param {number} round The one that they start in, or 0.
 */
export function roundsChart(report, all, round) {
  const spans = spansOf(all);
  const sharesOf = (/** @type {Wire.Forecast} */ each) =>
    spans.map(([from, to]) => shareLasting(each, from, to));
  const tallest = Math.max(...all.flatMap(sharesOf));
  const columns = sharesOf(report).map((share, column) => {
    const [from, to] = spans[column];
    const size = { y: along(1 - share / tallest), height: along(share / tallest), width: "100%" };
    return h(
      "li",
      {},
      h("span.length", {}, from === to ? from : `${from}–${to}`, h("span.spoken", {}, ": ")),
      h("svg", { "aria-hidden": true }, h("rect", size)),
      h("span", { class: share ? "muted" : "spoken" }, percent(share)),
    );
  });
  const title = t(round > 1 ? "roundsLeft" : "roundsTaken", {
    mean: decimal(report.rounds),
    round,
  });
  return h("figure.chart.rounds", {}, h("figcaption", {}, title), h("ul", {}, columns));
}

/**
 * @param {Wire.Forecast} report
 * @param {string | null} party
 * @param {boolean} hitPoints Whether the game has them.
 */
export function tokensChart(report, party, hitPoints) {
  const rowsOf = (/** @type {string} */ side) =>
    Object.entries(report.tokens)
      .filter(([, token]) => token.side === side)
      .map(([id, { name, dropped, lost, spent, idle }]) => [
        h(
          "tr",
          { key: `token ${id}`, "data-token": id },
          h("th", { scope: "row" }, name),
          h("td.drops", {}, h("div", {}, bar(dropped), h("b", {}, percent(dropped)))),
          h("td.figure", {}, decimal(lost)),
        ),
        spent.length > 0 && h("tr.spent", {}, h("td.help", { colspan: 3 }, spentText(spent))),
        idle > 0.5 && h("tr.spent", {}, h("td.help", { colspan: 3 }, h("b", {}, t("idles")))),
      ]);
  const heads = [t("whoDrops"), t("dropsIn"), t(hitPoints ? "hitPointsLost" : "boxesMarked")];
  return h(
    "div.chart.fates",
    {},
    h(
      "table",
      { "aria-label": t("whoDrops") },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      partyFirst(report, party).map((side) =>
        h("tbody", { key: side, class: sideClass(side) }, rowsOf(side)),
      ),
    ),
    h("p.help", {}, t("fatesHelp")),
  );
}

/** @param {Wire.Supply[]} spent */
function spentText(spent) {
  const each = spent.map(({ labels, mean }) => {
    const count =
      mean < 0.1 ? mean.toLocaleString(language, { maximumSignificantDigits: 1 }) : decimal(mean);
    return `${labels[language]}\u00a0×${count}`;
  });
  return t("spends", { what: each.join(" · ") });
}
