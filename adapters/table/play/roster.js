/** The tokens of the scene as a list, in the order of play. */

import { openLibrary } from "../library/panel.js";
import { strangerButton } from "../library/reading.js";
import { tokensHere } from "../screen.js";
import { bridge, canPlay, controls, isGm } from "../session.js";
import { addToken } from "../setup/token-form.js";
import { h } from "../ui/dom.js";
import { Surprise } from "../ui/surprise.js";
import { decimal, labelOf, t } from "../ui/text.js";
import { toggled } from "../ui/values.js";
import { button, icon, iconButton } from "../ui/widgets.js";
import { addsToSelection, aiming, canTarget, intent, isQuarry, select, strike } from "./intent.js";
import {
  badge,
  discView,
  harmView,
  hitsText,
  isDown,
  marksOf,
  sideName,
  tokenClasses,
} from "./looks.js";

/** @import * as Wire from "../../client/protocol" */

const surprise = new Surprise();
/** The ids in the list as it was last drawn. @type {string[]} */
let listed = [];

bridge.on("result", (result) => {
  const now = rows().standing.map(([id]) => id);
  if (!bridge.isOwn(result)) surprise.ifRowsMoved(listed, now);
});

function rows() {
  const order = bridge.encounter.order.flat();
  const place = (/** @type {string} */ id) => order.indexOf(id) + 1 || order.length + 1;
  const tokens = tokensHere().sort(
    ([a, one], [b, other]) => place(a) - place(b) || Number(other.hero) - Number(one.hero),
  );
  const fallen = tokens.filter(([id, token]) => isOutOfPlay(id, token));
  return { standing: tokens.filter((each) => !fallen.includes(each)), fallen };
}

export function rosterView() {
  const { standing, fallen } = rows();
  listed = standing.map(([id]) => id);
  const list = (/** @type {typeof standing} */ some) =>
    h("ul", {}, ...some.map(([id, token]) => row(id, token)));
  return h(
    "section.roster",
    { "aria-label": t("tokens") },
    h(
      "div.heading",
      {},
      h("h2", {}, t(bridge.encounter.order.length ? "turnOrder" : "tokens")),
      isGm() && canPlay() && button(t("library"), openLibrary, { class: "quiet" }),
      isGm() &&
        button([icon("plus"), t("add")], addToken, { class: "quiet", "aria-label": t("addToken") }),
    ),
    list(standing),
    sides(standing.filter(([id, token]) => controls(id) && !isDown(token))),
    fallen.length > 0 &&
      h(
        "details.fallen",
        {},
        h("summary", {}, t("fallen", { count: fallen.length })),
        list(fallen),
      ),
  );
}

/**
 * A fallen hero stays in the list, since the party has yet to save them.
 * @param {string} id
 * @param {Wire.TokenView} token
 */
function isOutOfPlay(id, token) {
  return isDown(token) && !token.hero && !bridge.encounter.turn.includes(id);
}

/**
 * Scrolls the list alone: on a phone, where it is part of the page, the map must stay in sight.
 * @param {Element} mark In the row whose turn has come.
 */
function bringIntoSight(mark) {
  const list = mark.closest(".roster");
  if (list && list.scrollHeight > list.clientHeight) {
    mark.parentElement?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {[string, Wire.TokenView][]} tokens */
function sides(tokens) {
  // Not in the order of the turns, or the buttons would swap places as initiative is rolled.
  const names = [...new Set(tokens.map(([, token]) => token.side))].sort();
  const ids = (/** @type {string} */ side) =>
    tokens.flatMap(([id, token]) => (token.side === side ? [id] : []));
  if (tokens.length < 2) return null;
  return h(
    "div.chips.sides",
    { role: "group", "aria-label": t("selectAll") },
    h("span.muted", {}, t("selectAll")),
    names.map((side) => h("button.chip", { onclick: () => select(ids(side)) }, sideName(side))),
  );
}

/**
 * @param {string} id
 * @param {Wire.TokenView} token
 */
function row(id, token) {
  const { initiative } = bridge.encounter;
  const counters = Object.entries(token.counters)
    .filter(
      ([name, value]) => (value || token.maximums[name]) && !bridge.rules?.tracks.includes(name),
    )
    .map(([name, value]) => {
      const most = token.maximums[name] ? `/${token.maximums[name]}` : "";
      return `${labelOf(bridge.rules?.counters, name)} ${value}${most}`;
    });
  const marks = marksOf(token).map((mark) => [
    mark.icon && badge(mark),
    mark.label,
    mark.note && h("small", {}, ` · ${mark.note}`),
  ]);
  const tags = [...(token.hidden ? [t("hidden")] : []), ...marks, ...counters];
  const choose = (/** @type {MouseEvent} */ event) =>
    select(addsToSelection(event) ? toggled(intent.selected, id) : [id]);
  const aimAt = (/** @type {MouseEvent} */ event) => {
    surprise.requireSeen();
    return strike(id, event);
  };
  const pressed = { "aria-pressed": intent.selected.includes(id), onclick: choose };
  return h(
    "li.member",
    { key: id, class: tokenClasses(id, token), "data-token": id },
    h(
      controls(id) ? "button.who-is" : "div.who-is",
      controls(id) ? pressed : {},
      Object.hasOwn(initiative, id) &&
        h("span.initiative", { title: t("initiative") }, decimal(initiative[id])),
      discView(token),
      h(
        "span.facts",
        {},
        h("span.name", {}, token.name),
        h("span.hits", {}, hitsText(token)),
        harmView(token),
        tags.length > 0 && h("span.tags", {}, ...tags.map((tag) => h("span.tag", {}, tag))),
      ),
    ),
    bridge.encounter.turn[0] === id && h("span.now", { hidden: true, mounted: bringIntoSight }),
    strangerButton(id),
    canTarget(id) &&
      iconButton("aim", t("target", { name: token.name }), aimAt, {
        class: isQuarry(id) ? "aim" : "aim friendly",
        ...aiming(id, canTarget),
      }),
  );
}
