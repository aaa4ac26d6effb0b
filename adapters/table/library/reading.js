/** Whose stat block the dock shows. */

import { intent } from "../play/intent.js";
import { bridge, controls, nameOf } from "../session.js";
import { h } from "../ui/dom.js";
import { recall, remember } from "../ui/storage.js";
import { t } from "../ui/text.js";
import { button, iconButton } from "../ui/widgets.js";
import { keepToken, mayKeep } from "./own.js";
import { tokenBlockView } from "./stat-block.js";

/** The token whose block is in the place of its actions. */
let openFor = recall("statBlockOf", "sessionStorage") ?? "";
/** A token that the reader may know and cannot select. */
let stranger = "";

/** @param {string} id Empty for none. */
function openBlock(id) {
  remember("statBlockOf", (openFor = id), "sessionStorage");
}

/** Another token is selected in order to act, so that closes the block. */
export function readsSelected() {
  if (openFor && intent.selected.some((id) => id !== openFor)) openBlock("");
  return intent.selected[0] === openFor;
}

export function statBlockSwitch() {
  const isOn = readsSelected();
  const props = { class: "quiet", "aria-pressed": isOn };
  const flip = () => openBlock(isOn ? "" : intent.selected[0]);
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
