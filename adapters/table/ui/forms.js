/** Draws any field that the server describes, so a plugin needs no JavaScript. */

import { droppedUnit, isNumbers } from "../../client/values.js";
import { bridge } from "../session.js";
import { classes, h } from "./dom.js";
import { pickText } from "./files.js";
import { labelOf, t } from "./text.js";
import { unsavedTag } from "./unsaved.js";
import { Nest, asText, differs, toggled } from "./values.js";
import { button, icon, iconButton, problem, select } from "./widgets.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Child } from "./dom.js" */
/** @import { Draft } from "./values.js" */

/**
 * @typedef {object} Form
 * @property {string} id Starts the ids of its elements.
 * @property {Draft} draft
 * @property {Draft} [stored] What a field shows until it is touched.
 * @property {(field: Wire.FormField) => unknown} [commit] Called when a field has been changed.
 * @property {(field: Wire.FormField) => unknown} [check] Called as a document is shown or typed.
 * @property {boolean} [live] Each field is saved by itself, and is marked until it has been.
 * @property {Record<string, string>} [errors]
 * @property {Record<string, string[]>} [warnings] Of likely slips, by field.
 * @property {boolean} [terse] Help goes in a tooltip.
 * @property {boolean} [openOnly] Leaves out the choices that the rules refuse.
 *
 * @typedef {{value: any, id: string, set: (value: any) => unknown, form: Form}} Slot
 */

/**
 * @param {Wire.FormField[]} fields
 * @param {Form} form
 */
export function fieldsView(fields, form) {
  return h(
    "div.fields",
    { key: form.id },
    fields.map((field) => fieldView(field, form)),
  );
}

/**
 * @param {Wire.FormField} field
 * @param {Form} form
 * @returns {Child}
 */
export function fieldView(field, form) {
  const { name } = field;
  const source = [form.draft, form.stored ?? {}].find((each) => Object.hasOwn(each, name));
  const id = `${form.id}-${encodeURIComponent(name)}`;
  const set = (/** @type {any} */ value) => {
    form.draft[name] = value;
    return form.commit?.(field);
  };
  const nest = nestOf(field, form);
  const many = nest || field.type === "choices" || field.type === "tokens";
  const unsaved = form.live && differs(field, form.draft, form.stored);
  const caption = [field.label, field.ruling != null && h("span.tag.ruling", {}, t("ruling"))];
  const notes = [field.help, field.ruling && `${t("whyRuling")} ${field.ruling}`].filter(Boolean);
  return h(
    many ? "fieldset.field" : "div.field",
    {
      key: name,
      "data-field": name,
      class: classes({ [`is-${isNumbers(field) ? "text" : field.type}`]: true, unsaved }),
      title: form.terse && notes.join("\n"),
    },
    many ? h("legend", {}, caption) : h("label", { for: id }, caption),
    nest ? nestView(nest, id, form) : control(field, { value: source?.[name], id, set, form }),
    h(
      "div.notes",
      {},
      unsaved && unsavedTag(),
      problem(form.errors?.[name]),
      [
        ...signWarning(field, form),
        ...unitWarning(field, form),
        ...(form.warnings?.[name] ?? []),
      ].map((text) => h("p.refusal", { role: "alert", mounted: reveal }, text)),
      h(
        "div.help",
        { id: `${id}-help`, hidden: form.terse },
        notes.map((note) => h("p", {}, note)),
      ),
    ),
  );
}

/**
 * In some boxes a sign means a change, so one may well be typed in the others.
 * @param {Wire.FormField} field
 * @param {Form} form
 */
function signWarning(field, { draft, stored }) {
  const isSigned = /^\s*[-+−–]/.test(String(draft[field.name]));
  if (!["int", "number"].includes(field.type) || !isSigned || !differs(field, draft, stored))
    return [];
  const old = stored?.[field.name] ?? field.default;
  if (old === Number(draft[field.name])) return [];
  if (old === 0 || (old == null && (field.required || field.name === "item"))) return [];
  return [typeof old === "number" ? t("replacesNumber", { old }) : t("replacesUsual")];
}

/**
 * @param {Wire.FormField} field
 * @param {Form} form
 */
function unitWarning(field, { draft }) {
  const dropped = droppedUnit(field, String(draft[field.name]));
  return dropped ? [t("unitDropped", dropped)] : [];
}

/**
 * A warning under the field that is being typed in may lie beyond the foot of a dialog.
 * @param {HTMLElement} node
 */
function reveal(node) {
  if (node.closest(".field")?.matches(":focus-within")) node.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Wire.FormField} field
 * @param {Slot} slot
 */
function control(field, slot) {
  const { id, set, form } = slot;
  const value = slot.value ?? field.default;
  const props = { id, "aria-describedby": `${id}-help` };
  const typing = {
    ...props,
    value: asText(field, slot.value),
    placeholder: asText(field, field.default),
    spellcheck: "false",
    oninput: (/** @type {any} */ event) => (form.draft[field.name] = event.target.value),
  };
  const onchange = () => form.commit?.(field);
  switch (field.type) {
    case "bool":
      return h("input", {
        ...props,
        type: "checkbox",
        checked: Boolean(value),
        onchange: (event) => set(event.target.checked),
      });
    case "choice":
    case "token": {
      const none = field.default == null ? [{ value: "", label: "—" }] : [];
      return select([...none, ...choicesOf(field, [value])], value ?? "", set, props);
    }
    case "choices":
    case "tokens":
      return chips(field, [value ?? []].flat(), slot);
    case "document":
      return [
        h("textarea", {
          ...typing,
          rows: typing.value ? 12 : 4,
          wrap: "off",
          mounted: () => form.check?.(field),
          oninput: (event) => (typing.oninput(event), form.check?.(field)),
        }),
        h(
          "div.row",
          {},
          form.live && button(t("apply"), onchange, { class: "primary" }),
          form.live &&
            differs(field, form.draft, form.stored) &&
            button(t("discard"), () => discard(field, form)),
          button(t("openFile"), async () => {
            const text = await pickText();
            if (text !== null) await set(text);
          }),
        ),
        field.file && h("p.help", {}, t("orSaveAs", { file: field.file })),
      ];
    default:
      if (field.type === "json" && !isNumbers(field))
        return h("textarea", { ...typing, rows: 2, onchange });
      return h("input", { ...typing, type: "text", autocomplete: "off", onchange });
  }
}

/**
 * @param {Wire.FormField} field
 * @param {Form} form
 */
function discard(field, form) {
  delete form.draft[field.name];
  form.check?.(field);
}

/**
 * What is chosen stays in the list even if it is no longer offered, so it is never lost unseen.
 * @param {Wire.FormField} field
 * @param {any[]} chosen
 * @returns {Wire.FieldChoice[]}
 */
function choicesOf(field, chosen) {
  const offered = field.type.startsWith("token")
    ? [...bridge.tokens].map(([value, token]) => ({ value, label: token.name }))
    : field.choices;
  const others = chosen.filter((value) => value && !offered.some((each) => each.value === value));
  return [...offered, ...others.map((value) => ({ value, label: String(value) }))];
}

/**
 * @param {Wire.FormField} field
 * @param {string[]} chosen
 * @param {Slot} slot
 */
function chips(field, chosen, { set, form }) {
  const offered = choicesOf(field, chosen).filter(
    ({ value, refusal }) => !refusal || !form.openOnly || chosen.includes(value),
  );
  return h(
    "div.chips",
    {},
    offered.map(({ value, label, refusal }) =>
      h(
        "label.chip",
        { key: value, class: refusal ? "refused" : null, title: refusal?.reason },
        h("input", {
          type: "checkbox",
          checked: chosen.includes(value),
          onchange: () => set(toggled(chosen, value)),
        }),
        label,
      ),
    ),
  );
}

/**
 * @param {Wire.FormField} field
 * @param {Form} form
 * @returns {Nest | null}
 */
function nestOf(field, { draft, stored }) {
  if (!field.shape) return null;
  const [held, value] = [draft[field.name], stored?.[field.name] ?? field.default];
  if (held instanceof Nest) {
    if (held.touched || held.source === JSON.stringify([field, value])) return held;
    delete draft[field.name];
  } else if (held !== undefined) return null;
  return Nest.suits(field, value) ? (draft[field.name] = new Nest(field, value)) : null;
}

/**
 * @param {Nest} nest
 * @param {string} id
 * @param {Form} form
 * @returns {Child}
 */
function nestView(nest, id, { commit, live, terse }) {
  const { field, fields } = nest;
  const rows = nest.rows.map(({ key, draft, stored }, n) => {
    const members = fieldsView(fields, { id: `${id}-${key}`, draft, stored, terse });
    if (field.shape === "group") return members;
    const name = field.shape === "named" && labelOf(field.choices, draft.name ?? stored.name);
    const label = `${t("remove")}: ${name || `${field.label} ${n + 1}`}`;
    return h(
      "div.nested",
      { key },
      members,
      iconButton("close", label, () => nest.remove(key)),
    );
  });
  const adding = { class: "quiet", "aria-label": `${t("add")}: ${field.label}` };
  return [
    rows,
    h(
      "div.row",
      {},
      field.shape !== "group" && button([icon("plus"), t("add")], () => nest.add(), adding),
      live && button(t("apply"), () => commit?.(field)),
    ),
  ];
}
