/** The rules screen: each plugin with its switch and options, and the table's settings. */

import { LIBRARY_PLUGIN, plainOptions } from "../../client/powers.js";
import { bridge } from "../session.js";
import { h, run } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { explain, problemText } from "../ui/notices.js";
import { recall, remember } from "../ui/storage.js";
import { language, t } from "../ui/text.js";
import { unsavedTag, watchUnsaved } from "../ui/unsaved.js";
import { differs, toggled, valueOf } from "../ui/values.js";
import { button, idView, problem } from "../ui/widgets.js";
import { ownLibraryView } from "./power-lists.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Draft } from "../ui/values.js" */

const DRAFTS = `drafts.${bridge.address.table}`;
/** @type {Map<string, Record<"draft" | "errors" | "warnings", Draft>>} */
const forms = new Map();
/** A document is checked once the typing has paused for this long. */
const PAUSE_MS = 700;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let checking;
/** Why the last switch was refused. */
let refusal = { id: "", reason: "" };

watchUnsaved(hasUnsavedOptions);
// Text that was typed and not applied is still there after a reload.
addEventListener("pagehide", () => {
  const texts = [...forms].map(([id, { draft }]) => [
    id,
    Object.fromEntries(Object.entries(draft).filter(([, typed]) => typeof typed === "string")),
  ]);
  if (forms.size) remember(DRAFTS, Object.fromEntries(texts), "sessionStorage");
});

export function hasUnsavedOptions() {
  return bridge.rules?.plugins.some(isUnsaved) ?? false;
}

/** @param {Wire.PluginView} plugin */
function isUnsaved({ id, fields, options }) {
  return fields.some((field) => differs(field, formOf(`option-${id}`).draft, options));
}

/** @param {string} id */
function formOf(id) {
  const kept = () => ({ ...recall(DRAFTS, "sessionStorage")?.[id] });
  /** @type {Record<"draft" | "errors" | "warnings", Draft>} */
  const form = forms.get(id) ?? { draft: kept(), errors: {}, warnings: {} };
  forms.set(id, form);
  return form;
}

export function rulesView() {
  const { rules } = bridge;
  if (!rules) return null;
  const ofKind = (/** @type {string} */ kind) =>
    rules.plugins.filter((plugin) => plugin.kind === kind).map(pluginView);
  const settings = savingForm("settings", rules.settings, (settings) => ({ settings }));
  return h(
    "div.page",
    { key: `rules-${language}` }, // so that its editors are checked again in a new language
    rules.fault && h("p.refusal", {}, rules.fault),
    h("h2", {}, t("ruleset")),
    h("p.muted", {}, t("rulesetHelp")),
    ofKind("ruleset"),
    h("h2", {}, t("addOns")),
    h("p.muted", {}, t("addOnsHelp")),
    ofKind("add-on"),
    rules.missing.map((id) =>
      h(
        "section.panel",
        {},
        h("h3", {}, id),
        h("p.refusal", {}, t("pluginMissing")),
        button(t("switchOff"), () => switchPlugin(id)),
        refusal.id === id && problem(refusal.reason),
      ),
    ),
    rules.broken.map(({ name, reason, place }) =>
      h(
        "section.panel",
        {},
        h("h3", {}, name),
        h("p.refusal", {}, t("pluginBroken", { reason })),
        h("code.rule", {}, place),
      ),
    ),
    h("h2", {}, t("settings")),
    h("section.panel.options", {}, fieldsView(rules.setting_fields, settings)),
  );
}

/** @param {Wire.PluginView} plugin */
function pluginView(plugin) {
  const { id, name, description, version, enabled, options } = plugin;
  const form = savingForm(`option-${id}`, options, (values) => ({ options: { [id]: values } }));
  // An editor is what its plugin is for, so it is never folded away.
  const editors = plugin.fields.filter((field) => field.type === "document");
  const fields = plainOptions(plugin).filter((field) => !editors.includes(field));
  const idle = !enabled && editors.some((field) => options[field.name] || form.draft[field.name]);
  const rulings = fields.filter((field) => field.ruling != null).length;
  return h(
    "section.panel.plugin",
    { key: id, class: enabled ? "on" : null, "data-plugin": id },
    h(
      "div.heading",
      {},
      h("h3", {}, name, idView(id), h("code.rule", {}, version)),
      isUnsaved(plugin) && unsavedTag(),
      h("button.switch", {
        role: "switch",
        "aria-checked": enabled,
        "aria-label": name,
        onclick: () => switchPlugin(id),
      }),
    ),
    description && h("p", {}, description),
    refusal.id === id && problem(refusal.reason),
    idle && h("p.refusal", {}, t("pluginIsOff")),
    fieldsView(editors, form),
    id === LIBRARY_PLUGIN && ownLibraryView(),
    fields.length > 0 &&
      h(
        "details.options",
        {},
        h(
          "summary",
          {},
          t("options", { count: fields.length }),
          rulings > 0 && h("span.tag.ruling", {}, t("rulings", { count: rulings })),
        ),
        fieldsView(fields, form),
      ),
  );
}

/**
 * A table has one ruleset, so switching one on switches the other off.
 * @param {string} id
 */
export function pluginsWith(id) {
  const { enabled = [], plugins = [] } = bridge.rules ?? {};
  const isRuleset = (/** @type {string} */ each) =>
    plugins.some((plugin) => plugin.id === each && plugin.kind === "ruleset");
  return toggled(enabled, id).filter((each) => each === id || !(isRuleset(id) && isRuleset(each)));
}

/** @param {string} id */
async function switchPlugin(id) {
  refusal = { id: "", reason: "" };
  try {
    await bridge.request("configure", { plugins: pluginsWith(id), seen: bridge.seq });
  } catch (error) {
    refusal = { id, reason: explain(error) };
  }
}

/**
 * Sends a change of one field, and gives what the server has to say of it.
 * @param {Wire.FormField} field
 * @param {() => Record<string, unknown>} change
 * @returns {Promise<{error?: string, warnings?: string[]}>}
 */
async function judge(field, change) {
  try {
    const { warnings } = await bridge.request("configure", change());
    return { warnings: warnings?.map((each) => problemText(each, [field])) };
  } catch (error) {
    return { error: explain(error, [field]) };
  }
}

/**
 * A form that saves each field as it is changed. What is refused stays, with the reason under it.
 * @param {string} id
 * @param {Draft} stored
 * @param {(values: Draft) => Record<string, unknown>} patch
 */
function savingForm(id, stored, patch) {
  const form = formOf(id);
  const commit = async (/** @type {Wire.FormField} */ field) => {
    const { name } = field;
    const typed = form.draft[name];
    if (typed === undefined) return;
    clearTimeout(checking);
    const { error, warnings } = await judge(field, () => patch({ [name]: valueOf(field, typed) }));
    if (!error) await bridge.request("rules");
    [form.errors[name], form.warnings[name]] = [error, warnings];
    if (error ? field.type === "bool" : form.draft[name] === typed) delete form.draft[name];
  };
  const check = (/** @type {Wire.FormField} */ field) => {
    const { name } = field;
    const typed = form.draft[name];
    const trial = () => ({ ...patch({ [name]: typed ?? stored[name] }), preview: true });
    const look = async () => {
      const { error, warnings } = await judge(field, trial);
      if (form.draft[name] === typed) [form.errors[name], form.warnings[name]] = [error, warnings];
    };
    clearTimeout(checking);
    checking = setTimeout(() => run(look), PAUSE_MS);
  };
  return { id, stored, commit, check, live: true, ...form };
}
