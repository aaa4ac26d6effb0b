/** Inputs for the fields that the server describes, so that no plugin needs code here. */

/** @import * as Wire from "../../client/protocol" */
import { randomId } from "../../client/bridge.js";
import { droppedUnit, listText, readValue } from "../../client/values.js";
import { toFeet } from "../geometry.js";
import { button, el, icon, t, warn } from "../text.js";
import { nestedInput } from "./nested.js";

/**
 * @typedef {Pick<Wire.FormField, "name" | "label" | "type"> & Partial<Wire.FormField>} Field
 * @typedef {object} Binding
 * @property {any} value
 * @property {(value: any) => unknown} onChange Gets undefined for a blank.
 * @property {any} [usual] What a blank stands for. With `layered`, a switch too may be left blank.
 * @property {boolean} [layered]
 */

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export function fieldRow(field, binding) {
  const input = inputFor(field, binding);
  const labelled = input.querySelector(":scope > input") ?? input;
  labelled.id = `rulebridge-${randomId()}`;
  const ruling =
    field.ruling != null && [t("field.ruling"), field.ruling].filter(Boolean).join(" ");
  const hint = [field.help, ruling].filter(Boolean).join(" ");
  return row(el("label", { htmlFor: labelled.id }, field.label), input, hint);
}

/**
 * In the markup of Foundry's own forms.
 * @param {HTMLElement} label
 * @param {HTMLElement} input
 * @param {string} [hint]
 */
export function row(label, input, hint) {
  return el(
    "div",
    { className: "form-group" },
    label,
    el("div", { className: "form-fields" }, input),
    hint && el("p", { className: "hint" }, hint),
  );
}

/**
 * @param {string} legend
 * @param {(import("../text.js").Child | import("../text.js").Child[])[]} children
 */
export function group(legend, ...children) {
  return el("fieldset", {}, el("legend", {}, legend), ...children);
}

/**
 * @param {Field} field
 * @param {unknown} value
 * @returns {string}
 */
export function valueText(field, value) {
  if (value == null) return "";
  if (typeof value === "boolean") return t(value ? "field.yes" : "field.no");
  if (Array.isArray(value) && ["choices", "texts", "tokens"].includes(field.type)) {
    return listText(value.map((each) => valueText(field, each)));
  }
  if (typeof value === "object") return JSON.stringify(value);
  return choicesOf(field).find((choice) => choice.value === value)?.label ?? String(value);
}

/**
 * @param {Field} field
 * @returns {Wire.FieldChoice[]}
 */
function choicesOf(field) {
  if (field.type === "bool")
    return [true, false].map((each) => ({ value: String(each), label: valueText(field, each) }));
  if (field.type !== "token" && field.type !== "tokens") return field.choices ?? [];
  const seen = canvas.scene?.tokens.filter(
    (token) => game.user.isGM || (!token.hidden && token.object?.visible !== false),
  );
  return (seen ?? []).map(({ uuid, name }) => ({ value: uuid, label: name }));
}

/**
 * @param {Field} field
 * @param {Binding} binding
 * @returns {HTMLElement}
 */
export function inputFor(field, binding) {
  if (field.shape) return nestedInput(field, binding, { fieldRow, inputFor });
  const { value, onChange, usual = field.default, layered } = binding;
  const { name, type } = field;
  const choices = choicesOf(field);
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    try {
      onChange(readValue({ type, choices }, target.value));
      const dropped = droppedUnit(field, target.value);
      if (dropped) warn(t("field.unit-dropped", { label: field.label, ...dropped }));
    } catch (error) {
      warn(error);
      onChange(target.value); // so that the server refuses it, and no older value is used
    }
  };
  if (type === "bool" && !layered) {
    const box = el("input", { type: "checkbox", name, checked: Boolean(value ?? usual) });
    box.onchange = () => onChange(box.checked);
    return box;
  }
  if (type === "bool" || type === "choice" || type === "token") {
    const blank =
      (layered || usual == null) &&
      el("option", { value: "" }, usual == null ? "—" : `(${valueText(field, usual)})`);
    const options = choices.map((choice) =>
      el("option", { value: choice.value }, choiceText(choice)),
    );
    return el(
      "select",
      { name, value: String(value ?? (blank ? "" : usual)), onchange },
      blank,
      options,
    );
  }
  if (type === "choices" || type === "tokens")
    return checklist(field, choices, value ?? usual ?? [], onChange);
  const text = {
    name,
    value: valueText(field, value),
    placeholder: valueText(field, usual),
    onchange,
  };
  if (type === "json" || type === "document")
    return el("textarea", { rows: 3, spellcheck: false, ...text });
  // A number is typed as text too: a browser's own number box reads `1,000` as it pleases.
  const input = el("input", { type: "text", ...text });
  if (type !== "point" && type !== "path") return input;
  const pick = async () => {
    const [point, before] = [await pointOnMap(), readValue({ type, choices }, input.value)];
    if (!point) return;
    const picked = type === "point" ? point : [...(Array.isArray(before) ? before : []), point];
    input.value = JSON.stringify(picked);
    onChange(picked);
  };
  return el(
    "div",
    { className: "rulebridge-inline" },
    input,
    button([icon("location-crosshairs"), t("field.pick")], pick),
  );
}

/** @param {Wire.FieldChoice} choice */
function choiceText({ label, refusal }) {
  return refusal ? `${label} — ${refusal.reason}` : label;
}

/**
 * @param {Field} field
 * @param {Wire.FieldChoice[]} choices
 * @param {string[]} chosen
 * @param {Binding["onChange"]} onChange
 */
function checklist({ name, label }, choices, chosen, onChange) {
  const boxes = choices.map(({ value }) =>
    el("input", {
      type: "checkbox",
      name: `${name}.${value}`,
      value,
      checked: chosen.includes(value),
    }),
  );
  const onchange = () => onChange(boxes.filter((box) => box.checked).map((box) => box.value));
  const items = choices.map(({ label, refusal }, index) =>
    el(
      "label",
      { className: refusal ? "rulebridge-refused-choice" : null, title: refusal?.reason },
      boxes[index],
      label,
    ),
  );
  return el(
    "div",
    { className: "rulebridge-checklist", role: "group", "aria-label": label, onchange },
    items,
  );
}

/**
 * The centre of the cell that is clicked next, in feet; null for a click off the map.
 * @returns {Promise<number[] | null>}
 */
function pointOnMap() {
  return new Promise((resolve) => {
    const picked = (/** @type {PointerEvent} */ event) => {
      const { scene, mousePosition } = canvas;
      if (!scene || /** @type {HTMLElement} */ (event.target).id !== "board") return resolve(null);
      event.stopPropagation();
      const { x, y } = scene.grid.type ? scene.grid.getCenterPoint(mousePosition) : mousePosition;
      resolve(toFeet(scene, [x, y]));
    };
    document.addEventListener("pointerdown", picked, { capture: true, once: true });
  });
}
