/**
 * Views are plain functions that describe the page; `redraw` brings the document into line.
 * Text only ever becomes a text node, so nothing that a user typed can be markup.
 */

import { guardClicks, whileBusy } from "./once.js";
import { holdStillWhilePressed, isPressed } from "./stillness.js";

/**
 * Attributes, and `onEVENT` handlers. `key` tells siblings apart; `mounted` gets the new element.
 * @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Props
 * @typedef {(event: any) => unknown} Handler
 * @typedef {object} View
 * @property {string} tag
 * @property {string} name Its tag, with its key or else its first class.
 * @property {Props} props
 * @property {View[]} children
 * @property {string} [text]
 * @property {any} [node]
 */
/**
 * @typedef {View | string | number | false | null | undefined | Children} Child
 * @typedef {{length: number, [index: number]: Child}} Children
 */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "mounted", "value", "checked"]);
/** @type {WeakMap<EventTarget, Props>} */
const handlers = new WeakMap();
/** @type {{draw: () => void, onError: (error: unknown) => void} | null} */
let page = null;
let due = false;

/**
 * @param {string} selector A tag and its classes: `button.primary`.
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  if (props.class) classes.push(String(props.class));
  return {
    tag,
    name: `${tag} ${props.key ?? classes[0]?.split(" ", 1)[0]}`,
    props: { ...props, class: classes.join(" ") || null },
    children: flatten(children),
  };
}

/**
 * The names whose value is truthy, for a `class`.
 * @param {Record<string, unknown>} flags
 */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/**
 * @param {Element} root
 * @param {() => Child} view
 * @param {(error: unknown) => void} onError Gets whatever a handler throws or rejects with.
 * @param {() => void} onBusy Is told when a button that is still at work is pressed again.
 */
export function mount(root, view, onError, onBusy) {
  /** @type {View[]} */
  let shown = [];
  const draw = () => {
    const next = flatten([view()]);
    patchChildren(root, shown, next);
    shown = next;
  };
  page = { draw, onError };
  holdStillWhilePressed(redraw);
  guardClicks(onBusy);
  redraw();
}

/** Every handler is followed by one, so only timers and messages need to call it. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    if (!isPressed()) page?.draw();
  });
}

/**
 * Runs some work as a handler is run: redraws before and after, and reports its failure.
 * @param {() => unknown} work
 */
export async function run(work) {
  try {
    const result = work();
    redraw();
    await result;
  } catch (error) {
    page?.onError(error);
  }
  redraw();
}

/**
 * An absent child keeps its place as empty text, so that its siblings keep their elements.
 * @param {Child[]} children
 * @param {View[]} [views] Those so far.
 */
function flatten(children, views = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, views);
    else if (child && typeof child === "object") views.push(/** @type {View} */ (child));
    else views.push(textView(child || child === 0 ? String(child) : ""));
  }
  return views;
}

/**
 * @param {string} text
 * @returns {View}
 */
function textView(text) {
  return { tag: "", name: "", props: {}, children: [], text };
}

/** @param {Event} event */
function dispatch(event) {
  const handler = handlers.get(/** @type {Element} */ (event.currentTarget))?.[`on${event.type}`];
  if (typeof handler === "function") run(() => whileBusy(event, () => handler(event)));
}

/**
 * @param {Element} parent
 * @param {View[]} before
 * @param {View[]} after
 */
function patchChildren(parent, before, after) {
  const isAsBefore =
    before.length === after.length && after.every((view, n) => view.name === before[n].name);
  const matches = isAsBefore ? before : matchOrRemove(before, after);
  let next = parent.firstChild;
  after.forEach((view, n) => {
    patch(parent, matches[n], view);
    if (view.node === next) next = view.node.nextSibling;
    else parent.insertBefore(view.node, next);
  });
}

/**
 * For each new view, the old one whose element it takes: the first that is left of that name.
 * @param {View[]} before
 * @param {View[]} after
 */
function matchOrRemove(before, after) {
  /** @type {Map<string, View[]>} */
  const left = new Map(before.map(({ name }) => [name, []]));
  for (const view of before.toReversed()) left.get(view.name)?.push(view);
  const matches = after.map(({ name }) => left.get(name)?.pop());
  for (const gone of [...left.values()].flat()) gone.node.remove();
  return matches;
}

/**
 * @param {Element} parent
 * @param {View | undefined} old
 * @param {View} view
 */
function patch(parent, old, view) {
  if (old === view) return;
  const { tag, props } = view;
  const node = (view.node = old?.node ?? create(parent, tag));
  if (!tag) {
    if (old?.text !== view.text) node.data = view.text;
    return;
  }
  handlers.set(node, props);
  for (const name in old?.props) {
    if (!(name in props)) setAttribute(node, name, null);
  }
  for (const name in props) {
    // One listener serves every handler that the element will have for that event.
    const isHeard = name.startsWith("on") && old?.props[name];
    if (!isHeard && props[name] !== old?.props[name]) setAttribute(node, name, props[name]);
  }
  patchChildren(node, old?.children ?? [], view.children);
  if (tag === "option") node.value = props.value;
  else if ("value" in props && node.value !== String(props.value)) node.value = props.value;
  if ("checked" in props) node.checked = props.checked;
  const { mounted } = props;
  if (!old && typeof mounted === "function") queueMicrotask(() => run(() => mounted(node)));
}

/**
 * @param {Element} parent
 * @param {string} tag
 */
function create(parent, tag) {
  if (!tag) return document.createTextNode("");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {Props[string]} value
 */
function setAttribute(node, name, value) {
  if (NOT_ATTRIBUTES.has(name)) return;
  const spelt = name.startsWith("aria-");
  if (name.startsWith("on")) node.addEventListener(name.slice(2), dispatch);
  else if (value == null || (value === false && !spelt)) node.removeAttribute(name);
  else node.setAttribute(name, value === true && !spelt ? "" : String(value));
}
