/** What surrounds every screen: the bar at the top, questions, notices and dialogs. */

import { forecastView } from "./forecast/view.js";
import { gateView } from "./gate.js";
import { logView } from "./log/view.js";
import { stageView } from "./map/stage.js";
import { dockView } from "./play/dock.js";
import { encounterView } from "./play/encounter.js";
import { waitingView } from "./play/waiting.js";
import { rosterView } from "./play/roster.js";
import { screen, show } from "./screen.js";
import { bridge, isGm, signOut } from "./session.js";
import { connectView } from "./setup/connect.js";
import { firstStepsView, needsFirstSteps } from "./setup/first-steps.js";
import { hasUnsavedOptions, rulesView } from "./setup/rules.js";
import { dialogView, openDialog } from "./ui/dialog.js";
import { h } from "./ui/dom.js";
import { noticeView } from "./ui/notices.js";
import { recall, remember } from "./ui/storage.js";
import { language, setLanguage, t } from "./ui/text.js";
import { unsavedTag } from "./ui/unsaved.js";
import { button, icon, iconButton } from "./ui/widgets.js";

/** @import { Screen } from "./screen.js" */

const root = document.documentElement;
root.dataset.theme = recall("theme") ?? "";

export function shellView() {
  const seated = bridge.rules && ["online", "offline", "connecting"].includes(bridge.status);
  nameThePage();
  return [
    h("header.bar", {}, brand(), seated && tabs(), preferences(Boolean(seated))),
    seated && bridge.status === "offline" && h("p.banner", { role: "alert" }, t("reconnecting")),
    seated ? h("main", { key: screen, class: `on-${screen}` }, screenView()) : gateView(),
    noticeView(),
    seated && dialogView(),
  ];
}

/** Setting the language, even to what it is, has the browser work out every style again. */
function nameThePage() {
  const parts = [bridge.question && t("questionWaits"), bridge.welcome?.table, "Rulebridge"];
  const title = parts.filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  if (root.lang !== language) root.lang = language;
}

function screenView() {
  if (screen === "rules") return [rulesView(), waitingView()];
  if (screen === "connect") return [connectView(), waitingView()];
  if (screen === "forecast") return [forecastView(), waitingView()];
  if (needsFirstSteps()) return [firstStepsView(), waitingView()];
  return h(
    "div.play",
    {},
    h("div.side", {}, encounterView(), rosterView()),
    h("div.middle", {}, stageView(), dockView()),
    logView(),
  );
}

function brand() {
  const { welcome } = bridge;
  return h(
    "div.brand",
    {},
    h("img", { src: "table/icon.svg", alt: "", width: 28, height: 28 }),
    h("h1", {}, welcome?.table ?? "Rulebridge"),
    welcome && h("span.tag.who", { "data-status": bridge.status }, isGm() ? t("gm") : welcome.user),
  );
}

function tabs() {
  /** @type {Exclude<Screen, "forecast">[]} */
  const names = isGm() ? ["table", "log", "rules", "connect"] : ["table", "log"];
  return h(
    "nav.tabs",
    { "aria-label": t("screens") },
    names.map((name) =>
      h(
        "button.tab",
        { "data-screen": name, "aria-current": screen === name, onclick: () => show(name) },
        icon(name),
        t(name),
        name === "rules" && hasUnsavedOptions() && unsavedTag(),
      ),
    ),
  );
}

/** @param {boolean} seated */
function preferences(seated) {
  const other = language === "en" ? "ru" : "en";
  const leave = () =>
    openDialog({
      title: t("signOut"),
      body: () => h("p", {}, t("signOutHelp")),
      accept: t("signOut"),
      submit: signOut,
    });
  return h(
    "div.preferences",
    {},
    button(t("otherLanguage"), () => speak(other), { class: "quiet", lang: other }),
    iconButton("theme", t("theme"), switchTheme),
    seated && iconButton("leave", t("signOut"), leave),
  );
}

/**
 * The server words the cards and menus, in the language that a connection says hello in.
 * @param {"en" | "ru"} chosen
 */
function speak(chosen) {
  setLanguage(chosen);
  bridge.hello.language = chosen;
  if (bridge.status === "online") bridge.connect();
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = wanted === system ? "" : wanted;
  remember("theme", root.dataset.theme);
}
