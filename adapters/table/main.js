/** The console: the default tabletop, and the GM's page beside any other. */

import { watchDrops } from "./importing/dropping.js";
import { cancelGesture } from "./map/gestures.js";
import { stepBack } from "./play/intent.js";
import { reverse } from "./log/history.js";
import { bridge, isGm } from "./session.js";
import { shellView } from "./shell.js";
import { mount, redraw, run } from "./ui/dom.js";
import { dismiss, dismissIfOld, explain, notify } from "./ui/notices.js";
import { t } from "./ui/text.js";

/** @param {unknown} error */
function complain(error) {
  notify(explain(error), { bad: true });
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const typing = "dialog, textarea, input[type=text]";
  if (event.target instanceof Element && event.target.closest(typing)) return;
  if (event.key === "Escape") return cancelGesture() || stepBack();
  if (!(event.ctrlKey || event.metaKey) || !isGm()) return;
  // On a Russian layout the same keys give other letters.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  if (letter !== "z" && letter !== "y") return;
  event.preventDefault();
  if (!event.repeat) return reverse(letter === "y" || event.shiftKey ? "redo" : "undo");
}

for (const name of /** @type {const} */ ([
  "status",
  "welcome",
  "result",
  "rules",
  "question",
  "queue",
])) {
  bridge.on(name, redraw);
}
bridge.on("welcome", dismiss);
bridge.on("result", (result) => bridge.isOwn(result) && dismissIfOld());
bridge.on("error", (error) => error.code !== "wrong-key" && complain(error));
addEventListener("keydown", (event) => run(() => shortcut(event)));
watchDrops();
mount(/** @type {Element} */ (document.getElementById("app")), shellView, complain, () =>
  notify(t("stillAtWork")),
);
if (bridge.address.key) bridge.connect();
