/** Someone else may change what a control does just as a finger is on its way to it. */

import { Mistake } from "./notices.js";
import { t } from "./text.js";

/** Nobody reads a change and decides on it in less. */
const READING_MS = 800;

/** The latest such change to one group of controls. */
export class Surprise {
  #at = -Infinity;

  happens() {
    this.#at = performance.now();
  }

  /**
   * It happens if a row that was in a list is no longer in its place.
   * @param {string[]} before
   * @param {string[]} now
   */
  ifRowsMoved(before, now) {
    if (before.some((key, row) => key !== now[row])) this.happens();
  }

  /** Call it before acting on a press. It throws if the press was meant for what came before. */
  requireSeen() {
    if (performance.now() - this.#at < READING_MS) throw new Mistake(t("justChanged"));
  }
}
