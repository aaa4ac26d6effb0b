/** The round and its phases, and the actions that are for the whole table. */

import { isAutopilots } from "../../client/autopilot.js";
import { awaitsHeroes, betweenFights } from "../campaign/between-fights.js";
import { forecastButtons } from "../forecast/view.js";
import { sceneId, tokensHere } from "../screen.js";
import { bridge, canPlay, controls, isGm, nameOf } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { h, redraw, run } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { explain, notify } from "../ui/notices.js";
import { t } from "../ui/text.js";
import { spec, valuesOf } from "../ui/values.js";
import { button, iconButton } from "../ui/widgets.js";
import { Extras } from "./extras.js";
import { act, actDiscreetly, intent, turnPassed } from "./intent.js";
import { preview } from "./previews.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Draft } from "../ui/values.js" */

/** @type {Wire.ActionView[]} */
let menu = [];
/** Null until a token's menu is asked for it. @type {Wire.ActionView | null | undefined} */
let rest = null;

bridge.on("rules", async () => {
  rest = null;
  try {
    menu = isGm() && canPlay() ? (await bridge.request("actions")).actions : [];
  } catch (error) {
    if (bridge.status === "online") notify(explain(error), { bad: true });
  }
  redraw();
});

export function encounterView() {
  const { round } = bridge.encounter;
  const wait = menu.find(({ name, plugin }) => name === "wait" && plugin === "bridge");
  const others = menu.filter(
    (action) =>
      !["start", "next", "end"].includes(action.name) && action !== wait && !isAutopilots(action),
  );
  // The ruleset's own move a fight on, so they go beside Next, which a phone keeps under the map.
  const steps = others.filter(({ plugin }) => round > 0 && plugin === bridge.rules?.ruleset);
  return h(
    "section.encounter",
    { "aria-label": t("encounter") },
    h(
      "div.heading",
      {},
      h("h2", {}, round ? t("round", { round }) : t("noFight")),
      round > 0 && isGm() && button(t("endFight"), () => act({ do: "end" }), { class: "quiet" }),
    ),
    h(
      "div.pace",
      {},
      round ? turnView() : !awaitsHeroes() && startView(),
      steps.length > 0 && h("div.row.steps-of-fight", {}, steps.map(actionButton)),
    ),
    h(
      "div.table-actions",
      {},
      others.filter((action) => !steps.includes(action)).map(actionButton),
      !round && wait && timeView(wait),
      isGm() && canPlay() && [betweenFights(), forecastButtons()],
    ),
  );
}

/** @param {Wire.ActionView} action */
function actionButton(action) {
  const ask = () => actionDialog(action);
  const ready = !action.params.some((field) => field.required);
  return splitButton(action, ready ? () => play(action.name) : ask, ask);
}

/**
 * Outside a fight, time passes only by these.
 * @param {Wire.ActionView} wait
 */
function timeView(wait) {
  if (rest === null && bridge.tokens.size && bridge.status === "online") run(fetchRest);
  const action = rest;
  const kinds = action?.params.find(({ name }) => name === "kind")?.choices;
  return h(
    "div.row.times",
    {},
    kinds?.map(({ value, label }) =>
      button(label, () => act({ do: "rest", with: { kind: value } }), {
        key: value,
        title: t("restHelp"),
      }),
    ),
    action &&
      action.params.length > 1 &&
      button(`${action.label}…`, () => actionDialog(action), { title: action.help }),
    button(`${wait.label}…`, () => actionDialog(wait), { key: "wait", title: wait.help }),
  );
}

async function fetchRest() {
  rest = undefined;
  const { actions } = await bridge.request("actions", { token: [...bridge.tokens.keys()][0] });
  rest = actions.find(({ name, plugin }) => name === "rest" && plugin === "bridge");
}

function startView() {
  const start = menu.find((action) => action.name === "start");
  const go = () => act(starting());
  return start && splitButton(start, go, () => startDialog(start));
}

function turnView() {
  const { turn } = bridge.encounter;
  const ownTurn = !isGm() && turn.length > 0 && turn.every(controls);
  const whose =
    turn.length > 3 ? t("severalAct") : t("turnOf", { name: turn.map(nameOf).join(", ") });
  return [
    phases(),
    turn.length > 0 && h("p.turn", {}, whose),
    ownTurn && button(t("endTurn"), () => next(), { class: "primary" }),
    isGm() &&
      h(
        "div.split",
        {},
        button(t("next"), () => next(), { class: "primary" }),
        button(t("nextRound"), () => next("round")),
      ),
    isGm() && h("div.row.autopilot", {}, menu.filter(isAutopilots).map(autopilotButton)),
  ];
}

/** @param {Wire.ActionView} action */
function autopilotButton({ name, label, help }) {
  return button(label, () => play(name), { key: name, title: help });
}

/**
 * What is played for the whole table is kept from the players like any one token's action.
 * @param {string} name
 */
function play(name) {
  turnPassed.requireSeen();
  return actDiscreetly({ do: name });
}

/** @param {string} [to] */
function next(to) {
  turnPassed.requireSeen();
  return act({ do: "next", with: { to } });
}

function phases() {
  const all = bridge.rules?.phases ?? [];
  if (!all.length) return null;
  return h(
    "div.phases",
    { role: "group", "aria-label": t("phases") },
    all.map(({ value, label }) => {
      const now = value === bridge.encounter.phase;
      const props = { key: value, "aria-current": now && "step" };
      if (now || !isGm()) return h("span.phase", props, label);
      const title = t("goToPhase", { phase: label });
      return h("button.phase", { ...props, title, onclick: () => next(value) }, label);
    }),
  );
}

/**
 * @param {Wire.ActionView} action
 * @param {() => unknown} go
 * @param {() => unknown} ask
 */
function splitButton({ name, label, help }, go, ask) {
  return h(
    "div.split",
    { key: name },
    button(label, go, { title: help, class: name === "start" ? "primary" : null }),
    iconButton("more", t("withOptions", { label }), ask),
  );
}

/** @param {Draft} [params] */
function starting(params = {}) {
  return { do: "start", with: { scene: sceneId(), ...params } };
}

/** @param {Wire.ActionView} action */
function startDialog(action) {
  const here = tokensHere();
  const fields = action.params.filter((field) => !["initiative", "scene"].includes(field.name));
  /** @type {Draft[]} */
  const [draft, typed] = [{ tokens: here.map(([id]) => id) }, {}];
  const totals = () =>
    draft.tokens.map((/** @type {string} */ id) => spec(id, "number", nameOf(id)));
  openDialog({
    title: action.label,
    wide: true,
    fields: totals,
    body: () => [
      fieldsView(fields, { id: "start", draft }),
      h("h3", {}, t("initiative")),
      h("p.help", {}, t("initiativeHelp")),
      fieldsView(totals(), { id: "initiative", draft: typed }),
    ],
    accept: action.label,
    submit: () => {
      const given = Object.entries(valuesOf(totals(), typed)).filter(([, total]) => total != null);
      return act(starting({ ...valuesOf(fields, draft), initiative: Object.fromEntries(given) }));
    },
  });
}

/** @param {Wire.ActionView} action */
function actionDialog({ name, label, help, params }) {
  const { visibility } = intent.extras.own;
  const [draft, extras, seen] = [{}, new Extras({ visibility }), bridge.seq];
  openDialog({
    title: label,
    fields: params,
    body: () => [
      help && h("p", {}, help),
      fieldsView(params, { id: "table-action", draft }),
      extras.view("table-extra", name, preview({ do: name })),
    ],
    accept: t("go"),
    submit: () => act({ do: name, with: valuesOf(params, draft), ...extras.fields(), seen }),
  });
}
