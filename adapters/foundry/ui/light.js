/** The status light, above the list of players. */

import { causeOf } from "../diagnosis.js";
import { ownHost } from "../host/host.js";
import { news, onNews } from "../relay.js";
import { button, el, t, warn } from "../text.js";
import { openQuestion } from "./question.js";
import { openSettings } from "./settings-window.js";

/**
 * How things stand, for this user.
 * @returns {Promise<{state: "online" | "waiting" | "offline" | "idle", label: string, detail: string}>}
 */
export async function standing() {
  const bridge = ownHost()?.bridge;
  const cause = bridge && (await causeOf(bridge));
  const latest = news();
  /** @type {(state: "online" | "waiting" | "offline" | "idle", key: string, detail?: string) => any} */
  const told = (state, key, detail = t(`cause.${key}`)) => ({
    state,
    label: t(`light.${key}`),
    detail,
  });
  if (latest?.question) return told("waiting", "question");
  if (latest) return latest.playable ? told("online", "online") : told("waiting", "no-rules");
  if (!game.user.isGM) return told("idle", "offline", t("cause.no-gm"));
  if (!bridge) return told("idle", "unset");
  if (cause === "connecting" || cause === "closed") return told("waiting", "connecting");
  if (cause === "online")
    return bridge.welcome?.role === "gm"
      ? told("waiting", "standby")
      : told("offline", "offline", t("cause.player-key"));
  return told("offline", "offline", t(`cause.${cause}`, { address: bridge.address.page }));
}

export function showLight() {
  const label = el("span");
  const click = () => (news()?.question ? openQuestion() : game.user.isGM && openSettings());
  const light = button([el("span", { className: "rulebridge-dot" }), label], click, {
    id: "rulebridge-light",
  });
  const attach = () => void (document.getElementById("players") ?? document.body).prepend(light);
  let [turns, warned] = [0, ""];
  const refresh = async () => {
    const turn = ++turns;
    const { state, label: text, detail } = await standing();
    if (turn !== turns) return;
    label.textContent = `Rulebridge: ${text}`;
    light.dataset.state = state;
    light.title = detail;
    if (state === "offline" && detail !== warned) warn(detail);
    warned = state === "offline" ? detail : "";
  };
  attach();
  Hooks.on("renderPlayers", attach);
  onNews(refresh);
  void refresh();
}
