/** The odds of the action in hand, and of each tactic open to it. */

import {
  GOOD,
  fractionValue,
  modifierValue,
  oddsFigures,
  percents,
  word,
} from "../../client/cards.js";
import { bridge, isGm, nameOf } from "../session.js";
import { h } from "../ui/dom.js";
import { language, t } from "../ui/text.js";
import { button, problem } from "../ui/widgets.js";
import { actionNamed, currentAction, intent, standIn, suggestion } from "./intent.js";
import { powerOddsView, withMargin } from "./power-odds.js";
import { preview, refined } from "./previews.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Preview } from "./previews.js" */

/** @typedef {{do: string, target: string[], with: Record<string, unknown>}} Request */

/**
 * An order rolls nothing, so the GM sees the odds of the attack that it stands for.
 * @param {Request} request
 * @param {typeof preview} [look]
 * @returns {Preview & {later?: boolean, instead?: string}} `instead` says why there will be no blow.
 */
function forecast(request, look = preview) {
  const found = look(request);
  const isOrder = isGm() && request.do === standIn()?.name && request.target.length > 0;
  if (!isOrder || found.result?.odds?.done !== "1") return found;
  const names = actionNamed("attack")?.params.map((field) => field.name) ?? [];
  const params = Object.entries(request.with).filter(([name]) => names.includes(name));
  // The order keeps no modifier or real dice for its blow.
  const attack = { ...request, do: "attack", force: true, modifier: null, dice: {} };
  const blow = look({ ...attack, with: Object.fromEntries(params) });
  if (blow.error || blow.result?.reason) return found;
  // The blow is forced past the phase and the order. A tactic such as a parry forbids it outright.
  const plain = preview({ ...attack, with: {} }).result;
  if (!plain) return {};
  const excused = [...warningsOf(plain), ...found.result.cards.flatMap((card) => card.lines)];
  const bar = warningsOf(blow.result).find(
    ({ rule }) => !excused.some((line) => line.rule === rule),
  );
  return bar ? { instead: bar.text } : { ...blow, later: true };
}

/** @param {Wire.Result | undefined} result */
function warningsOf(result) {
  return result?.cards.flatMap((card) => card.lines).filter(({ kind }) => kind === "warning") ?? [];
}

/**
 * The odds themselves, or why there are none.
 * @param {Request} request
 * @param {boolean} isOnNobody Then only a refusal is worth telling.
 */
export function verdictView(request, isOnNobody) {
  const { result, error, instead } = forecast(request, refined);
  if (error) return problem(error);
  if (instead) return h("p.muted", {}, instead);
  if (!result) return h("p.muted", {}, t("workingOut"));
  if (result.outcome === "refused") return h("p.refusal", {}, result.reason);
  if (isOnNobody) return null;
  if (!result.odds) return h("p.muted", {}, t(result.each ? "otherOddsHidden" : "oddsHidden"));
  if (!currentAction()?.power) return chancesOfAnAction(result);
  const table = powerOddsView(result);
  // A longer table would cover a phone's map, so it goes with the reasons.
  return table ? !isForSeveral(result) && table : withoutOdds(result);
}

/** @param {Wire.Result} result */
function withoutOdds({ rolls }) {
  return h("p.muted", {}, t(rolls?.length ? "noOddsToShow" : "noChance"));
}

/** @param {Wire.Result} result */
function isForSeveral({ each, odds }) {
  return Object.keys(each ?? {}).length > (odds ? 1 : 0);
}

/**
 * What the odds rest on, and how other tactics compare.
 * @param {Wire.ActionView} action
 * @param {Request} request
 */
export function reasonsView(action, request) {
  const { result, later } = forecast(request, refined);
  if (!result) return null;
  const compared = request.target.length ? action.params.filter((field) => field.compare) : [];
  const lines = result.reason ? [] : result.cards.flatMap((card) => card.lines);
  const warnings = result.reason ? [] : warningsOf(later ? preview(request).result : result);
  return [
    currentAction()?.power ? isForSeveral(result) && powerOddsView(result) : eachView(result),
    factors(lines.find((line) => line.kind === "advice")),
    later && h("p.help", {}, t("ifNow")),
    warnings.map((line) => h("p.refusal", {}, line.text)),
    result.odds &&
      !(action.refusal && result.reason) &&
      compared.map((field) => comparison(field, request)),
  ];
}

/**
 * One that is always done, such as a call for a save, may still go either way for its targets.
 * @param {Wire.Result} result
 */
function chancesOfAnAction(result) {
  const rolling = Object.entries(result.each ?? {}).filter(([, one]) => one.odds && !one.odds.done);
  if (!result.odds?.done || !rolling.length) return chances(result);
  if (rolling.length > 1) return null; // each has a row among the reasons
  const [[id, own]] = rolling;
  return [
    chances({ ...result, ...own, outcome: result.outcome }),
    h("p.sampled", {}, t("forOne", { name: nameOf(id) })),
  ];
}

/** @param {Wire.Result} result */
function chances(result) {
  const isSure = result.odds?.done === "1";
  const figures = oddsFigures(result, language).filter(({ name }) => !isSure || name !== "done");
  if (!figures.length) return withoutOdds(result);
  let left = 0;
  const parts = figures.map(({ name, fraction }) => {
    if (!result.odds?.[name]) return null;
    const [x, width] = [left, 100 * fractionValue(fraction)];
    left += width;
    return h("rect", { class: `is-${name}`, x: `${x}%`, width: `${width}%`, height: "100%" });
  });
  return [
    h(
      "dl.figures",
      {},
      figures.map((figure) =>
        h(
          "div",
          {
            key: figure.name,
            class: `is-${figure.name}`,
            title: !figure.margin && figure.fraction,
          },
          h("dt", {}, figureName(figure.name)),
          h("dd", {}, withMargin(figure)),
        ),
      ),
    ),
    h("svg.chances", { "aria-hidden": true }, parts),
    intent.selected.length > 1 &&
      h("p.sampled", {}, t("forTheFirst", { name: nameOf(result.by ?? intent.selected[0]) })),
    figures.some(({ margin }) => margin) && h("p.sampled", {}, t("sampled")),
  ];
}

/** @param {string} name */
function figureName(name) {
  if (name === "mean") return t("meanDamage");
  if (name === "drop") return t("toDrop");
  return bridge.rules?.outcomes.find(({ value }) => value === name)?.label ?? word(language, name);
}

/**
 * A row for each token, where the action may touch more than one.
 * @param {Wire.Result} result
 */
function eachView({ each }) {
  const rows = Object.entries(each ?? {}).filter(([, one]) => one.odds);
  if (rows.length < 2) return null;
  return h(
    "table.tactics.each",
    {},
    heads(t("whom")),
    h(
      "tbody",
      {},
      rows.map(([id, one]) =>
        h("tr", { key: id }, h("th", { scope: "row" }, nameOf(id)), cells(one)),
      ),
    ),
  );
}

/** @param {string} first */
function heads(first) {
  const all = [first, t("succeeds"), t("meanDamage"), t("toDrop")];
  return h("thead", {}, h("tr", {}, ...all.map((head) => h("th", { scope: "col" }, head))));
}

/** @param {Wire.CardLine | undefined} line */
function factors(line) {
  if (!line) return null;
  return h(
    "p.factors",
    {},
    line.modifiers?.map((modifier) =>
      h(
        modifier.suppressed == null ? "span.tag" : "s.tag",
        { title: modifier.suppressed ?? modifier.rule },
        `${modifier.label} ${modifierValue(modifier, language)}`,
      ),
    ),
    line.against != null && h("span.tag", {}, `${word(language, "against")} ${line.against}`),
  );
}

/**
 * @param {Wire.FormField} field
 * @returns {{label: string, value: unknown}[]}
 */
function tacticsOf(field) {
  if (field.type === "bool") return [false, true].map((value) => ({ label: t(`${value}`), value }));
  const several = field.type === "choices";
  const open = field.choices.filter((choice) => !choice.refusal);
  const plain = several || field.default == null ? [{ label: t("asUsual"), value: null }] : [];
  return [
    ...plain,
    ...open.map(({ label, value }) => ({ label, value: several ? [value] : value })),
  ];
}

/**
 * What a click on the target would send once this tactic was chosen.
 * @param {Request} request
 * @param {string} name
 * @param {unknown} value Null leaves the choice to the rules.
 */
function withTactic(request, name, value) {
  const params = { ...request.with, [name]: value };
  if (value !== null) return { ...request, with: params };
  // Spelt as the main request is, so that the same odds are not worked out twice.
  delete params[name];
  const usual = suggestion(request.target, { ...intent.params, [name]: null });
  return { ...request, with: { ...params, ...usual } };
}

/**
 * @param {Wire.FormField} field
 * @param {Request} request
 */
function comparison(field, request) {
  const tactics = tacticsOf(field);
  if (tactics.length < 2) return null;
  const rows = tactics.map((tactic) => {
    const tried = withTactic(request, field.name, tactic.value);
    const isInHand = JSON.stringify(tried) === JSON.stringify(request);
    const found = forecast(tried, isInHand ? refined : preview);
    const error = found.error ?? found.instead;
    return { ...tactic, ...found, error, mean: fractionValue(found.result?.mean_damage ?? "0") };
  });
  const barred = (/** @type {Preview} */ row) => Number(Boolean(row.error ?? row.result?.reason));
  rows.sort((a, b) => barred(a) - barred(b));
  const complete = rows.every((row) => row.result ?? row.error);
  const best = complete ? Math.max(...rows.map((row) => row.mean)) : 0;
  const chosen = String(request.with[field.name] ?? field.default ?? "");
  return h(
    "table.tactics",
    { key: field.name, "aria-busy": String(!complete) },
    heads(field.label),
    h(
      "tbody",
      {},
      rows.map(({ label, value, mean, result, error }) =>
        h(
          "tr",
          { key: String(value), class: best > 0 && mean === best ? "best" : null },
          h(
            "th",
            { scope: "row" },
            button(label, () => (intent.params[field.name] = value), {
              class: "quiet",
              "aria-pressed": String(value ?? "") === chosen,
            }),
          ),
          result?.odds && result.outcome !== "refused"
            ? cells(result)
            : h(
                "td.barred",
                { colspan: 3, title: error ?? result?.reason },
                error ?? result?.reason ?? t(result ? "oddsHidden" : "workingOut"),
              ),
        ),
      ),
    ),
  );
}

/** @param {Wire.Result | Wire.ForOneToken} found */
function cells(found) {
  const good = GOOD.reduce((sum, name) => sum + fractionValue(found.odds?.[name] ?? "0"), 0);
  const figures = oddsFigures(found, language);
  const [succeeds] = percents([good], language, found.margin?.odds);
  const named = (/** @type {string} */ name, /** @type {string} */ text) =>
    figures.find((figure) => figure.name === name) ?? { text, margin: "" };
  const all = [
    { text: succeeds, margin: figures[0]?.margin },
    named("mean", "0"),
    named("drop", "0%"),
  ];
  return all.map((figure) => h("td", {}, withMargin(figure)));
}
