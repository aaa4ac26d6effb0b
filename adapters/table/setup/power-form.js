/** The form in which a GM makes a power, sees its odds, and keeps it. */

import { fold } from "../../client/values.js";
import { keepPower, mayKeep } from "../library/own.js";
import { isDown } from "../play/looks.js";
import { powerOddsView } from "../play/power-odds.js";
import { fetchNow, lookUp, preview } from "../play/previews.js";
import { tokensHere } from "../screen.js";
import { bridge } from "../session.js";
import { closeDialog, inDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { Mistake, explain, notify } from "../ui/notices.js";
import { t } from "../ui/text.js";
import { button, problem, select } from "../ui/widgets.js";
import {
  allPowers,
  library,
  libraryPower,
  ownPowers,
  saveOwnPower,
  searchView,
} from "./library.js";
import { definitionOf, formValues, hasMore, inOwnLanguage, powerFields } from "./power-fields.js";

/** @import { Draft } from "../ui/values.js" */

/**
 * @typedef {object} Purpose
 * @property {string | Draft} [entry] What it starts from: a name in the library, or a definition.
 * @property {string} [own] Its name among the table's abilities, if that is what is being changed.
 * @property {string} [user] The token that it is for.
 * @property {(entry: string | Draft) => unknown} [give] Puts it on that token.
 */

/** What sets a power off, which the odds of its deed leave out. */
const OCCASION = ["on", "of", "roll", "when", "unless", "ask"];

/**
 * With what it takes from the library filled in, so that the form can take any part away.
 * @param {string | Draft} entry
 * @returns {Draft}
 */
function wholeOf(entry) {
  const { from, ...own } = typeof entry === "string" ? { from: entry } : entry;
  const base = from && libraryPower(from);
  if (!base) return from ? { from, ...own } : own;
  return { name: base.label, id: base.name, ...base.definition, ...own };
}

/** @param {Purpose} purpose */
export function editPower({ entry = {}, own, user, give }) {
  /** @type {{source: string | Draft, draft: Draft}} */
  const form = { source: entry, draft: {} };
  const [search, trial] = [{}, firstTrial(user)];
  const original = () => ({ ...(own && { name: own }), ...wholeOf(form.source) });
  const groups = () => {
    const [stored, words] = [formValues(original()), library().result];
    return words ? powerFields({ ...stored, ...form.draft }, stored, words) : [];
  };
  const typed = () => {
    const words = library().result;
    if (!words) throw new Mistake(library().error ?? t("openingLibrary"));
    return definitionOf(original(), form.draft, words);
  };
  const named = () => {
    const power = typed();
    if (!power.name) throw new Mistake(t("needsName"));
    return power;
  };
  const keep = async () => {
    const power = named();
    const name = own ?? power.id ?? fold(power.name.en ?? inOwnLanguage(power.name));
    const label = fold(inOwnLanguage(power.name));
    const namesake = Object.entries(ownPowers()).some(
      ([other, each]) => other !== name && fold(inOwnLanguage(each.name)) === label,
    );
    const taken = namesake || (!own && (libraryPower(name) || Object.hasOwn(ownPowers(), name)));
    if (taken) throw new Mistake(t("nameTaken", { name: inOwnLanguage(power.name) ?? name }));
    await saveOwnPower(name, power);
    await give?.(name);
  };
  const keepForAll = async () => {
    const power = named();
    // Under a new name it is a new ability, and must not pass for the one that it was copied from.
    const label = inOwnLanguage(power.name) ?? "";
    const isRenamed = label !== inOwnLanguage(original().name);
    const kept = { ...power, id: isRenamed ? undefined : power.id };
    if (!(await keepPower(label, kept))) return;
    await give?.(kept);
    closeDialog();
    // The library has no card, and the press may have come before the form's own warning.
    const found = (await fetchNow("slips", { power })).result?.power ?? [];
    if (found.length) notify([t("keptInLibrary", { name: label }), ...found].join(" "));
  };
  const startFrom = (/** @type {{entry: string | Draft}} */ { entry: source }) =>
    Object.assign(form, { source, draft: {} });
  /** The latest, which stay while the next are on their way. @type {string[]} */
  let slips = [];
  const groupsView = () => {
    slips = slipsIn(typed) ?? slips;
    const shown = {
      draft: form.draft,
      stored: formValues(original()),
      warnings: { weapon: slips },
    };
    return groups().map(([title, fields], n) => [
      title && h("h3", {}, t(title)),
      fieldsView(fields, { ...shown, id: `power${n}` }),
    ]);
  };
  const isNew = typeof entry === "object" && !Object.keys(entry).length;
  openDialog({
    title: t(isNew ? "newPower" : "power"),
    wide: true,
    over: true,
    fields: () => groups().flatMap(([, fields]) => fields),
    body: () => [
      isNew &&
        searchView(
          { id: "power-source", label: t("startFromCopy"), draft: search },
          allPowers(),
          startFrom,
        ),
      !library().result && (problem(library().error) ?? h("p.muted", {}, t("openingLibrary"))),
      hasMore(original()) && h("p.help", {}, t("keepsMore")),
      groupsView(),
    ],
    footer: (complaint) => library().result && trialView(trial, typed, complaint),
    aside: () => [
      mayKeep() && button(t("keepInLibrary"), () => inDialog(keepForAll)),
      give && button(t("saveForTable"), () => inDialog(() => keep().then(closeDialog))),
    ],
    accept: t(give ? "giveToToken" : "saveForTable"),
    submit: async () => {
      if (!give) return keep();
      const power = named();
      if (trial.by) await tryOut(trial, power);
      await give(power);
    },
  });
}

/**
 * The likely slips in what it asks of a blow. Nothing until they are known.
 * @param {() => Draft} typed
 */
function slipsIn(typed) {
  try {
    const { when, tags } = typed();
    return when ? lookUp("slips", { power: { when, tags } }).result?.power : [];
  } catch {
    return undefined; // the foot of the form names the field that is mistyped
  }
}

/**
 * Who would use it on whom.
 * @param {string} [user]
 */
function firstTrial(user) {
  const standing = tokensHere().filter(([, token]) => !isDown(token));
  const by = user ?? standing[0]?.[0] ?? "";
  const foe = standing.find(([, token]) => token.side !== bridge.tokens.get(by)?.side);
  return { by, target: foe?.[0] ?? by };
}

/**
 * Forced, so that range, turn and cost do not stand in the way.
 * @param {{by: string, target: string}} trial
 * @param {Draft} power
 */
function trialRequest({ by, target }, power) {
  return { do: "use", by, target, with: { power }, force: true };
}

/**
 * Throws what the server finds wrong with the definition, while its form is still open.
 * @param {{by: string, target: string}} trial
 * @param {Draft} power
 */
async function tryOut(trial, power) {
  await bridge
    .request("action", { ...trialRequest(trial, power), preview: true })
    .catch((error) => {
      if (error.path?.[1] === "power") throw error;
    });
}

/**
 * @param {{by: string, target: string}} trial
 * @param {() => Draft} typed
 * @param {string} [complaint] What the dialog says already.
 */
function trialView(trial, typed, complaint) {
  if (!bridge.tokens.has(trial.by)) return h("p.help", {}, t("trialNeedsTokens"));
  const tokens = [...bridge.tokens].map(([value, { name }]) => ({ value, label: name }));
  const chooser = (/** @type {"by" | "target"} */ role) =>
    h(
      "label",
      // Trying it on another token is no change to the power.
      { onchange: (event) => event.stopPropagation() },
      t(`trial-${role}`),
      select(tokens, trial[role], (id) => (trial[role] = id)),
    );
  return h(
    "div.trial",
    { role: "group", "aria-label": t("odds") },
    h("div.row", {}, chooser("by"), chooser("target")),
    h("div.outcome-of", { role: "status" }, !complaint && trialOdds(trial, typed)),
  );
}

/**
 * @param {{by: string, target: string}} trial
 * @param {() => Draft} typed
 */
function trialOdds(trial, typed) {
  let power;
  try {
    power = typed();
  } catch (error) {
    return h("p.refusal", {}, explain(error));
  }
  const { on } = formValues(power);
  if (on !== "use" && on !== "hits") return h("p.muted", {}, t("noTrial"));
  const left = ["name", "text", ...(on === "hits" ? OCCASION : [])];
  const deed = Object.fromEntries(Object.entries(power).filter(([key]) => !left.includes(key)));
  const { result, error } = preview(trialRequest(trial, { ...deed, name: t("power") }));
  if (error ?? result?.reason) return h("p.refusal", {}, error ?? result?.reason);
  if (!result) return h("p.muted", {}, t("workingOut"));
  return [
    powerOddsView(result) ?? h("p.muted", {}, t("noChance")),
    on === "hits" && h("p.help", {}, t("afterAHit")),
  ];
}
