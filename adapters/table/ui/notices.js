/** The one passing notice, and the words for whatever has gone wrong. */

import { BridgeError } from "../../client/bridge.js";
import { Unreadable } from "../../client/values.js";
import { h, redraw } from "./dom.js";
import { language, t } from "./text.js";
import { iconButton } from "./widgets.js";

/** @import * as Wire from "../../client/protocol" */

const NOTICE_MS = 9000;
const TOGETHER_MS = 200;
const LONGEST = 400;
/** @type {{text: string, bad?: boolean, isOld?: boolean, at: number} | null} */
let notice = null;

/** Bad input that the page itself has caught. */
export class Mistake extends Error {}

/**
 * What to tell the user. A fault of the page's own also goes to the browser's log.
 * @param {unknown} error
 * @param {{name: string, label: string}[]} [fields] Those of the form that was sent.
 */
export function explain(error, fields = []) {
  if (error instanceof BridgeError) {
    return error.code === "offline" ? t("offline") : problemText(error, fields);
  }
  if (error instanceof Mistake) return error.message;
  if (error instanceof Unreadable) return error.explain(language);
  reportError(error);
  return t("pageFault");
}

/**
 * A fault and its place: by the label that a form has for it, or else in the server's words.
 * @param {Wire.Problem} problem
 * @param {{name: string, label: string}[]} [fields]
 */
export function problemText(problem, fields = []) {
  const { reason, about, line } = problem;
  const where = line ? t("atLine", { line }) : (fieldAtFault(problem, fields)?.label ?? about);
  return where ? `${where}: ${reason}` : reason;
}

/**
 * @param {Wire.Problem} problem
 * @param {{name: string, label: string}[]} fields
 */
export function fieldAtFault({ path }, fields) {
  // The step after these is an id, which may be spelt like a field.
  const steps = path?.slice(path[0] === "tokens" || path[0] === "options" ? 2 : 0) ?? [];
  return steps.flatMap((step) => fields.filter(({ name }) => name === step)).at(0);
}

/**
 * @param {string} text
 * @param {{bad?: boolean}} [options]
 */
export function notify(text, options = {}) {
  const at = performance.now();
  // Faults that one event causes, as when a load calls off several actions, are told together.
  const first = options.bad && notice?.bad && at - notice.at < TOGETHER_MS ? notice.text : "";
  const all = first.includes(text) || first.length > LONGEST ? first : `${first} ${text}`.trim();
  const shown = (notice = { text: all, at, ...options });
  setTimeout(() => {
    if (notice === shown) notice = shown.bad ? { ...shown, isOld: true } : null;
    redraw();
  }, NOTICE_MS);
  redraw();
}

export function dismiss() {
  notice = null;
}

/** A fault stays up until it has had time to be read, and the user has gone on to something else. */
export function dismissIfOld() {
  if (notice?.isOld) dismiss();
}

export function noticeView() {
  return h(
    "div.notices",
    { role: "status" },
    notice &&
      h(
        "div.notice",
        { class: notice.bad ? "bad" : null },
        h("span", {}, notice.text),
        iconButton("close", t("close"), dismiss),
      ),
  );
}
