/** The changes that a GM may wonder about. They are made to a copy of the table. */

import { LIBRARY_PLUGIN } from "../../client/powers.js";
import { bridge } from "../session.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { toggled } from "../ui/values.js";
import { button, icon } from "../ui/widgets.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Forecast } from "./runs.js" */

/**
 * @typedef {{kind: "more" | "without", token: string}
 *   | {kind: "switch", plugin: string, on: boolean}
 *   | {kind: "option", plugin: string, option: string, value: boolean | string}} Change
 */

/** The change that is chosen in the list, as its key. */
let chosen = "";

/** @param {Change} change */
const keyOf = (change) => JSON.stringify(change);

/**
 * @param {Forecast} forecast
 * @returns {[string, Change[]][]} Under their headings.
 */
function offers({ fighters, rules }) {
  const foesFirst = [...fighters].sort(([, a], [, b]) => Number(a.hero) - Number(b.hero));
  const addOns = rules.plugins.filter(({ kind, fits }) => kind === "add-on" && fits);
  const ticking = rules.plugins.filter(({ id, enabled }) => enabled || id === LIBRARY_PLUGIN);
  return [
    [t("oneMore"), foesFirst.map(([token]) => ({ kind: "more", token }))],
    [t("oneFewer"), foesFirst.map(([token]) => ({ kind: "without", token }))],
    [t("addOns"), addOns.map(({ id, enabled }) => ({ kind: "switch", plugin: id, on: !enabled }))],
    ...ticking.map(optionsOf),
  ];
}

/**
 * @param {Wire.PluginView} plugin
 * @returns {[string, Change[]]}
 */
function optionsOf({ id, name, fields, options, enabled }) {
  /** @type {(Change & {value: boolean | string})[]} */
  const changes = fields.flatMap((field) =>
    otherValues(field, options[field.name] ?? field.default).map((value) => ({
      kind: "option",
      plugin: id,
      option: field.name,
      value,
    })),
  );
  return [name, changes.filter(({ value }) => enabled || value === true)];
}

/**
 * @param {Wire.FormField} field
 * @param {unknown} now
 * @returns {(boolean | string)[]}
 */
function otherValues({ type, choices }, now) {
  if (type === "bool") return [!now];
  return type === "choice" ? choices.map(({ value }) => value).filter((each) => each !== now) : [];
}

/**
 * @param {Change} a
 * @param {Change} b
 */
const isOfOneOption = (a, b) =>
  a.kind === "option" && b.kind === "option" && a.plugin === b.plugin && a.option === b.option;

/**
 * @param {Forecast} forecast
 * @param {Change} change
 * @param {number} [count]
 */
function labelOf({ fighters, rules }, change, count = 1) {
  if ("token" in change) {
    const name = fighters.get(change.token)?.name ?? change.token;
    if (change.kind === "without") return t("without", { name });
    return t(count > 1 ? "moreLike" : "oneMoreLike", { name, count });
  }
  const plugin = rules.plugins.find(({ id }) => id === change.plugin);
  const name = plugin?.name ?? change.plugin;
  if (change.kind === "switch") return t(change.on ? "switchedOn" : "switchedOff", { name });
  const field = plugin?.fields.find((each) => each.name === change.option);
  const label = field?.label ?? change.option;
  const choice = field?.choices.find(({ value }) => value === change.value);
  if (choice) return `${label}: ${choice.label}`;
  const ticked = t(change.value ? "ticked" : "unticked", { name: label });
  return plugin?.enabled ? ticked : `${ticked} (${t("switchedOn", { name })})`;
}

/**
 * @param {Forecast} forecast
 * @param {Change[]} changes
 */
function suppose(forecast, changes) {
  const { enabled } = forecast.rules;
  /** @type {Record<string, number>} */ const more = Object.create(null);
  /** @type {Record<string, Record<string, boolean | string>>} */ const options = {};
  const without = [];
  let plugins = enabled;
  for (const change of changes) {
    if (change.kind === "more") more[change.token] = (more[change.token] ?? 0) + 1;
    if (change.kind === "without") without.push(change.token);
    if (change.kind === "switch") plugins = toggled(plugins, change.plugin);
    if (change.kind === "option") (options[change.plugin] ??= {})[change.option] = change.value;
  }
  // A tick does nothing while its add-on is off.
  const needed = Object.keys(options).filter((id) => !enabled.includes(id));
  const configure = { plugins: [...new Set([...plugins, ...needed])], options };
  const ofRules = changes.some((change) => "plugin" in change);
  forecast.suppose(changes, { more, without, configure: ofRules ? configure : null });
}

/** @param {Forecast} forecast */
export function whatIfView(forecast) {
  const made = forecast.changes.map(keyOf);
  const isOpen = (/** @type {Change} */ change) =>
    change.kind === "more" || !made.includes(keyOf(change));
  const groups = offers(forecast)
    .map(([label, changes]) => ({ label, changes: changes.filter(isOpen) }))
    .filter(({ changes }) => changes.length);
  const change = groups.flatMap(({ changes }) => changes).find((each) => keyOf(each) === chosen);
  const compare = () =>
    change &&
    suppose(forecast, [...forecast.changes.filter((each) => !isOfOneOption(each, change)), change]);
  return h(
    "div.what-if",
    {},
    h("label", { for: "what-if" }, t("whatIf")),
    h(
      "select",
      {
        id: "what-if",
        value: change ? chosen : "",
        onchange: (event) => (chosen = event.target.value),
      },
      h("option", { value: "" }, t("chooseChange")),
      groups.map(({ label, changes }) =>
        h(
          "optgroup",
          { label },
          changes.map((each) => h("option", { value: keyOf(each) }, labelOf(forecast, each))),
        ),
      ),
    ),
    button(t("compare"), compare, { disabled: !change || bridge.status !== "online" }),
    h("span.help", {}, t("whatIfHelp")),
  );
}

/**
 * Each change that is made, as a button that takes it back.
 * @param {Forecast} forecast
 */
export function changesView(forecast) {
  const { changes } = forecast;
  const different = new Map(changes.map((change) => [keyOf(change), change]));
  return [...different].map(([key, change]) => {
    const others = changes.filter((each) => keyOf(each) !== key);
    const label = labelOf(forecast, change, changes.length - others.length);
    const takeBack = () => {
      suppose(forecast, others);
      document.getElementById("what-if")?.focus();
    };
    const props = { key, "aria-label": `${t("remove")}: ${label}`, onclick: takeBack };
    return h("button.chip", props, label, icon("close"));
  });
}
