/** A Foundry window whose content is built from elements, with no template. */

import { el, explain } from "../text.js";

export class Panel extends foundry.applications.api.ApplicationV2 {
  /** @override */
  static DEFAULT_OPTIONS = {
    classes: ["rulebridge"],
    window: { icon: "fa-solid fa-bridge", resizable: true },
    position: { width: 480, height: /** @type {const} */ ("auto") },
  };

  /** What to stop when the window closes. @type {(() => void)[]} */
  subscriptions = [];

  /** @returns {Promise<import("../text.js").Child[]>} */
  async draw() {
    return [];
  }

  /** @override */
  async _renderHTML() {
    const problem = (/** @type {unknown} */ error) => [
      el("p", { className: "rulebridge-problem" }, explain(error)),
    ];
    return el("div", { className: "rulebridge-panel" }, await this.draw().catch(problem));
  }

  /**
   * @override
   * @param {any} drawn
   * @param {HTMLElement} content
   */
  _replaceHTML(drawn, content) {
    const scrolled = content.firstElementChild?.scrollTop ?? 0;
    const focused =
      content.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    content.replaceChildren(drawn);
    drawn.scrollTop = scrolled;
    if (focused) drawn.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus();
  }

  /** @override */
  _onClose() {
    for (const stop of this.subscriptions.splice(0)) stop();
  }
}
