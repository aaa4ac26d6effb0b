/** Someone else may change what a button does just as a finger is on its way to it. */

import { redraw } from "./dom.js";
import { notify } from "./notices.js";
import { t } from "./text.js";
import { button } from "./widgets.js";

/** @import { Handler, Props } from "./dom.js" */

/** Nobody reads a change and decides on it in less. */
const TAKING_IN_MS = 600;

/** Buttons that do nothing for a moment after such a change, and say so. */
export class TakingIn {
  /** @type {ReturnType<typeof setTimeout> | null} */
  #timer = null;

  begin() {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = null;
      redraw();
    }, TAKING_IN_MS);
  }

  /**
   * @param {string} label
   * @param {Handler} onclick
   * @param {Props} [props]
   */
  button(label, onclick, props = {}) {
    const tooSoon = () => notify(t("justChanged"));
    const isWaiting = this.#timer !== null;
    const press = (/** @type {Event} */ event) =>
      this.#timer === null ? onclick(event) : tooSoon();
    return button(label, press, { ...props, "aria-disabled": isWaiting && "true" });
  }
}
