/** Icons, buttons and other small parts that every view uses. */

import { h } from "./dom.js";
import { language } from "./text.js";

/** @import { Child, Handler, Props } from "./dom.js" */

const RING = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16";
const ICONS = {
  table: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  log: "M5 4h14v16H5zM9 9h6M9 13h6M9 17h3",
  rules: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4.5h4v5h-4zM7 14.5h4v5H7z",
  connect: "M9 3v5m6-5v5M6 8h12v4a6 6 0 0 1-12 0zM12 18v3",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  save: "M12 4v11m-4-4l4 4 4-4M5 20h14",
  open: "M3 6h6l2 2h10v11H3z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 12l5 5 9-10",
  close: "M6 6l12 12M18 6L6 18",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  aim: `${RING}M12 2v6m0 8v6M2 12h6m8 0h6`,
  play: "M6 3l13 9-6 1.5-3 6.5z",
  zone: "M4 5h16v14H4zM4 12l7-7M5 19L19 5M13 19l7-7",
  wall: "M3 6h18v12H3zM3 12h18M9 6v6m6 0v6",
  erase: "M9 20l-5-5L14 5l6 6-9 9zM9 10l6 6M9 20h11",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.5",
  widen: "M4 4v16M20 12H8m4-4l-4 4 4 4",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  heart: "M12 20l-7-7.5a4.5 4.5 0 0 1 7-5.5 4.5 4.5 0 0 1 7 5.5z",
  chart: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  theme: `${RING}M12 4v16M12 8h6.5M12 12h8M12 16h6.5`,
  leave: "M10 4H5v16h5M10 12h10m-4-4l4 4-4 4",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );
}

/**
 * @param {Child} label
 * @param {Handler} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props = {}) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {Handler} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const named = { "aria-label": label, title: label };
  return h("button.icon-button", { type: "button", onclick, ...named, ...props }, icon(name));
}

/**
 * @param {{value: string, label: string, disabled?: boolean}[]} options
 * @param {string} value
 * @param {(value: any) => unknown} choose
 * @param {Props} [props]
 */
export function select(options, value, choose, props = {}) {
  return h(
    "select",
    { value, onchange: (event) => choose(event.target.value), ...props },
    options.map(({ value, label, disabled }) => h("option", { value, disabled }, label)),
  );
}

/** @param {string | null | undefined} text */
export function problem(text) {
  return text ? h("p.problem", { role: "alert" }, text) : null;
}

/**
 * Ids are English words, so another language has a mark that shows the id under the pointer.
 * @param {string} id
 * @param {string} [about]
 */
export function idView(id, about) {
  if (language === "en") return h("code.rule", { title: about }, id);
  return h("code.rule", { title: about ? `${about}: ${id}` : id }, "§");
}
