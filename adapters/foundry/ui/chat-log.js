/** Cards in the chat log: each reader sees one version, and a GM gets the buttons. */

import { tokenOf } from "../geometry.js";
import { ask } from "../relay.js";
import { flagsOf } from "../settings.js";
import { button, el, t, warn } from "../text.js";
import { openStats } from "./stats-window.js";

/**
 * Foundry calls this several times for one message.
 * @param {ChatMessage.Implementation} message
 * @param {HTMLElement} html
 */
export function decorateMessage(message, html) {
  const { reader, replacedFor, buttons, seq, epoch, reverses } = flagsOf(message);
  // Anyone can put our flags on a message, and a GM's click must not be theirs to aim.
  if (!reader || !message.author?.isGM) return;
  const me = game.user.isGM ? "gm" : game.userId;
  html.classList.toggle(
    "rulebridge-replaced",
    reader === "everyone" ? replacedFor.includes(me) : reader !== me,
  );
  if (seq) html.dataset.rulebridgeResult = `${epoch}-${seq}`;
  if (reverses) strikeOut(`${epoch}-${reverses}`);
  const undone = seq && isUndone(message);
  html.classList.toggle("rulebridge-undone", Boolean(undone));
  if (!game.user.isGM) return;

  for (const each of html.querySelectorAll("button")) {
    const id = each.dataset.rulebridgeStats;
    if (id) each.onclick = () => openStats(tokenOf(id)).catch(warn);
  }
  html.querySelector(".rulebridge-presses")?.remove();
  if (!buttons?.length) return;
  const presses = buttons.map((/** @type {{id: string, label: string}} */ { id, label }) =>
    button(label, () => undoAsking("press", { epoch, seq, button: id })),
  );
  html
    .querySelector(".rulebridge-card")
    ?.append(el("div", { className: "rulebridge-buttons rulebridge-presses" }, presses));
}

/** @param {string} result */
function strikeOut(result) {
  for (const each of document.querySelectorAll(
    `[data-rulebridge-result="${CSS.escape(result)}"]`,
  )) {
    each.classList.add("rulebridge-undone");
  }
}

/** @param {ChatMessage.Implementation} message */
function isUndone(message) {
  const { seq, epoch } = flagsOf(message);
  return game.messages.some((other) => {
    const flags = flagsOf(other);
    return flags.reverses === seq && flags.epoch === epoch && Boolean(other.author?.isGM);
  });
}

/**
 * Sends a request that may be an undo, and asks first if later actions must go with it.
 * @param {"press" | "back"} kind
 * @param {Record<string, unknown>} data
 */
export async function undoAsking(kind, data) {
  /** @type {string[] | undefined} */
  const later = (await ask(kind, data))?.later;
  if (!later) return;
  const content = el(
    "div",
    {},
    el("p", {}, t("undo.later")),
    el(
      "ul",
      {},
      later.map((text) => el("li", {}, text)),
    ),
  );
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: t("undo.title") },
    content: content.outerHTML,
  });
  if (agreed) await ask(kind, { ...data, through: true });
}
