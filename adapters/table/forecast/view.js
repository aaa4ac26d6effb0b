/** The forecast's screen, and the way to it from the table. It plays on while the GM is away. */

import { askWhereHeroesEnter, awaitsHeroes } from "../campaign/between-fights.js";
import { show } from "../screen.js";
import { bridge } from "../session.js";
import { h, run as runTask } from "../ui/dom.js";
import { decimal, t } from "../ui/text.js";
import { button, icon, problem } from "../ui/widgets.js";
import { roundsChart, tokensChart, winsChart } from "./charts.js";
import { forecast, forecastNow } from "./runs.js";
import { cautions, difference, partyOf, verdict } from "./verdict.js";
import { changesView, whatIfView } from "./what-if.js";

/** @import { Forecast, Run } from "./runs.js" */

/** Whether the GM has just come back from the forecast, so that its button takes the focus. */
let cameBack = false;

export function forecastButtons() {
  const start = () =>
    runTask(async () => {
      const at = awaitsHeroes() ? await askWhereHeroesEnter() : null;
      if (awaitsHeroes() && !at) return;
      forecastNow(at);
      show("forecast");
    });
  const mounted = (/** @type {HTMLElement} */ node) => {
    if (cameBack) node.focus({ preventScroll: true });
    cameBack = false;
  };
  // While the table is as it was, the first button leads to the same place.
  const other = forecast?.isPlaying
    ? progressLabel(forecast)
    : forecast?.isStale && t("lastForecast");
  return h(
    "div.split",
    { key: "forecast" },
    button([icon("chart"), t("forecast")], start, { title: t("forecastHelp"), mounted }),
    other && button(other, () => show("forecast"), { class: "quiet" }),
  );
}

/** @param {Forecast} forecast */
function progressLabel({ runs }) {
  const { played, wanted } = runs.find(({ id }) => id) ?? runs[0];
  return t("soManyOf", { played: decimal(played), wanted: decimal(wanted) });
}

export function forecastView() {
  if (!forecast) return null;
  const shown = forecast;
  const back = () => {
    cameBack = true;
    show("table");
  };
  return h(
    "div.forecast",
    { key: "forecast", class: shown.whatIf ? "compared" : null },
    h(
      "div.row",
      {},
      h("h2.grow", { tabindex: -1, mounted: (node) => node.focus() }, t("forecast")),
      controlButton(shown),
      button(t("backToTable"), back, { key: "back" }),
    ),
    shown.isStale &&
      h(
        "div.row.refusal",
        {},
        h("p.grow", { role: "status" }, t("tableHasChanged")),
        button(t("forecastAgain"), () => forecastNow(awaitsHeroes() ? shown.at : null)),
      ),
    whatIfView(shown),
    differenceView(shown),
    h(
      "div.runs",
      {},
      shown.runs.map((run) => runView(shown, run)),
    ),
    h("p.muted", {}, t("playersAreCleverer")),
  );
}

/** @param {Forecast} shown */
function controlButton(shown) {
  const { isPlaying, runs, moreFights } = shown;
  if (isPlaying) return button(t("stopForecast"), () => shown.stop());
  const props = { disabled: bridge.status !== "online" };
  if (!runs.every(({ isWhole }) => isWhole))
    return button(t("playAgain"), () => shown.play(), props);
  if (!moreFights) return null;
  return button(
    t("playFights", { count: decimal(moreFights) }),
    () => shown.play(moreFights),
    props,
  );
}

/** @param {Forecast} shown */
function differenceView({ asItStands: { report }, whatIf, fighters }) {
  const text =
    report && whatIf?.report && difference(report, whatIf.report, partyOf(report, fighters));
  return text && h("p.difference", {}, text);
}

/**
 * @param {Forecast} shown
 * @param {Run} run
 */
function runView(shown, run) {
  const { report } = run;
  const title = t(run === shown.whatIf ? "withChanges" : "asItStands");
  const party = report && partyOf(report, shown.fighters);
  const answer = report && verdict(report, party);
  const reports = shown.runs.flatMap((each) => each.report ?? []);
  return h(
    "section.panel.run",
    { "aria-label": title },
    h(
      "div.row.which",
      { hidden: !shown.whatIf },
      h("h3", {}, title),
      run === shown.whatIf && changesView(shown),
    ),
    h(
      "div",
      {},
      answer && h("p.answer", {}, answer),
      report && cautions(report).map((text) => h("p.refusal", {}, text)),
      problem(run.fault),
    ),
    progressView(shown, run),
    // Figures that change four times a second are not read out, and the last one is.
    h("p.spoken", { role: "status" }, run.isWhole && answer),
    report && [
      winsChart(report, party, (fight) => run.save(fight)),
      roundsChart(report, reports, shown.round),
      tokensChart(report, party, shown.rules.hit_points),
    ],
  );
}

/**
 * @param {Forecast} shown
 * @param {Run} run
 */
function progressView({ seed }, { id, played, wanted, report, fault, isWhole }) {
  const count = decimal(report?.fights ?? 0);
  const isIdle = !id && !report && fault;
  const text = id
    ? t("fightsSoFar", { played: decimal(played), wanted: decimal(wanted) })
    : t(isWhole ? "fightsPlayed" : "fightsStopped", { count, seed });
  return h(
    "div.progress",
    {},
    !isIdle && h("p.muted", {}, text),
    id && h("progress.grow", { max: wanted, value: played, "aria-label": t("forecast") }),
  );
}
