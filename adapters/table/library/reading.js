/** Whose stat block the dock shows. */

import { intent } from "../play/intent.js";
import { bridge, controls, nameOf } from "../session.js";
import { h } from "../ui/dom.js";
import { recall, remember } from "../ui/storage.js";
import { t } from "../ui/text.js";
import { button, iconButton } from "../ui/widgets.js";
import { keepToken, mayKeep } from "./own.js";
import { tokenBlockView } from "./stat-block.js";

/** It stays on from one selected token to the next. */
let isOn = Boolean(recall("statBlock", "sessionStorage"));
/** A token that the reader may know and cannot select. */
let stranger = "";

export function readsSelected() {
  return isOn && intent.selected.length === 1;
}

export function statBlockSwitch() {
  const props = { class: "quiet", "aria-pressed": isOn };
  const flip = () => remember("statBlock", (isOn = !isOn), "sessionStorage");
  return intent.selected.length === 1 && button(t("statBlock"), flip, props);
}

export function selectedBlockView() {
  const [id] = intent.selected;
  return [
    tokenBlockView(id),
    mayKeep() &&
      h(
        "div.row",
        {},
        button(t("keepInLibrary"), () => keepToken(id)),
      ),
  ];
}

/**
 * The server sends no stats to those who may not know them.
 * @param {string} id
 */
function isOpenStranger(id) {
  return !controls(id) && Object.keys(bridge.tokens.get(id)?.stats ?? {}).length > 0;
}

/**
 * For a player's list of tokens.
 * @param {string} id
 */
export function strangerButton(id) {
  const label = `${t("statBlock")}: ${nameOf(id)}`;
  return isOpenStranger(id) && iconButton("log", label, () => (stranger = id));
}

export function strangerView() {
  if (!isOpenStranger(stranger)) return null;
  const close = iconButton("close", t("close"), () => (stranger = ""));
  const mounted = (/** @type {Element} */ node) => node.scrollIntoView({ block: "nearest" });
  return [
    h("div.heading", { key: stranger, mounted }, h("h2", {}, nameOf(stranger)), close),
    tokenBlockView(stranger),
  ];
}
