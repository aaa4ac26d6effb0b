/** What only the acting user's own browser knows: their targets and their roll mode. */

import { flagsOf, withFlags } from "./settings.js";

export function targetIds() {
  return [...game.user.targets].map((token) => token.document.uuid);
}

/**
 * Notes the targets on a roll as it is made: by the time the GM sees it they may have changed.
 * @param {ChatMessage.Implementation} message
 */
export function stampTargets(message) {
  const targets = targetIds();
  if (message.rolls.length && targets.length && !flagsOf(message).reader)
    message.updateSource(withFlags({ targets }));
}

/** @returns {"public" | "private" | "blind"} */
export function visibilityNow() {
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  const mode = String(game.settings.get("core", /** @type {"rollMode"} */ (key)));
  if (mode.startsWith("blind")) return "blind";
  return /^(gm|self)/.test(mode) ? "private" : "public";
}
