/** The open dialog, and any that it lies over. Only its own Cancel button throws away what was typed. */

import { BridgeError } from "../../client/bridge.js";
import { h } from "./dom.js";
import { explain, fieldAtFault, notify } from "./notices.js";
import { t } from "./text.js";
import { unsavedTag, watchUnsaved } from "./unsaved.js";
import { button, problem } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/** @typedef {{name: string, label: string}} Named */

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => Child} body
 * @property {string} accept The label of its main button.
 * @property {() => unknown} submit It stays open, with all that was typed, if this fails.
 * @property {() => boolean} [isReady] Until it is, the main button cannot be pressed.
 * @property {(complaint?: string) => Child} [footer] Stays in sight while the body scrolls.
 * @property {() => Child} [aside] Other buttons.
 * @property {Named[] | (() => Named[])} [fields] For naming the one at fault.
 * @property {boolean} [wide]
 * @property {boolean} [over] The open dialog stays under it, and is not replaced.
 * @property {boolean} [quick] It holds only a choice or two, which Esc may throw away.
 * @property {boolean} [edited] Whether it holds work that is saved nowhere else.
 */

/** @typedef {Dialog & {key: number, error?: string, warned?: boolean}} Open */

/** The topmost last. @type {Open[]} */
let dialogs = [];
let opened = 0;

watchUnsaved(() => dialogs.some(({ edited }) => edited));

/** @param {Dialog} wanted */
export function openDialog(wanted) {
  dialogs = [...(wanted.over ? dialogs : []), { ...wanted, key: ++opened }];
}

/** For a change that is made by a button, and not in a field. */
export function markEdited() {
  for (const open of dialogs) open.edited = true;
}

function topmost() {
  return [...document.querySelectorAll("dialog")].at(-1);
}

/** Through the element, so that the browser gives the focus back. */
export function closeDialog() {
  topmost()?.close();
  dialogs.pop();
}

/**
 * Does some work of the open dialog's, and shows in it what goes wrong.
 * @param {(open: Dialog) => unknown} work
 */
export async function inDialog(work) {
  const open = dialogs.at(-1);
  if (!open) return;
  Object.assign(open, { error: "", warned: false });
  try {
    await work(open);
  } catch (error) {
    const fields = typeof open.fields === "function" ? open.fields() : (open.fields ?? []);
    open.error = explain(error, fields);
    if (!dialogs.includes(open)) notify(open.error, { bad: true });
    else if (error instanceof BridgeError) focusOn(fieldAtFault(error, fields)?.name);
  }
}

/** @param {string | undefined} name */
function focusOn(name) {
  const field = name && topmost()?.querySelector(`[data-field="${CSS.escape(name)}"]`);
  const box = field && field.querySelector("input, select, textarea");
  if (box instanceof HTMLElement) box.focus();
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  return inDialog(async (open) => {
    await open.submit();
    if (dialogs.at(-1) === open) closeDialog();
  });
}

export function dialogView() {
  return dialogs.map(openView);
}

/** @param {Open} open */
function openView(open) {
  const titleId = `dialog-title-${open.key}`;
  const edit = (/** @type {Event} */ { type, target }) => {
    open.edited = !open.quick;
    // A box's `change` comes as a button is pressed, and the button must not move from under it.
    if (type === "beforeinput" || target instanceof HTMLSelectElement) open.error = "";
  };
  const hold = (/** @type {Event} */ event) => {
    if (!open.edited) return;
    event.preventDefault();
    open.warned = true;
  };
  return h(
    "dialog",
    {
      key: open.key,
      class: open.wide ? "wide" : null,
      "aria-labelledby": titleId,
      mounted: (node) => {
        node.showModal();
        node.querySelector(".dialog-body :is(input, select, textarea)")?.focus();
      },
      // A browser lets a page stop only the first of two `cancel`s, so Esc is stopped as a key.
      onkeydown: (event) => event.key === "Escape" && hold(event),
      oncancel: hold,
      onclose: () => (dialogs = dialogs.filter((each) => each !== open)),
    },
    h(
      "form",
      // Not `input`: a redraw between that and `change` would put a tick or a choice back.
      { onsubmit: submit, onbeforeinput: edit, onchange: edit, novalidate: true },
      h("div.heading", {}, h("h2", { id: titleId }, open.title), open.edited && unsavedTag()),
      h("div.dialog-body", {}, open.body()),
      open.footer?.(open.error),
      problem(open.error),
      open.warned && h("p.refusal", { role: "alert" }, t("saveOrCancel", { accept: open.accept })),
      h(
        "div.dialog-buttons",
        {},
        h("span.row", {}, open.aside?.()),
        button(t("cancel"), closeDialog),
        h("button.button.primary", { disabled: open.isReady?.() === false }, open.accept),
      ),
    ),
  );
}
