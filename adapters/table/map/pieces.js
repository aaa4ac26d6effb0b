/** Draws what moves: tokens, the line of an attack, and the gesture in hand. */

import { pictureUrl } from "../pictures/store.js";
import { aiming, currentAction, currentTargets, intent, isQuarry } from "../play/intent.js";
import { badge, describe, hitBar, initials, marksOf, tokenClasses } from "../play/looks.js";
import { preview } from "../play/previews.js";
import { tokensHere } from "../screen.js";
import { bridge, canPlay } from "../session.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { feet, t } from "../ui/text.js";
import { areasView, caughtView } from "./areas.js";
import { radiusOf, toScreen } from "./camera.js";
import { doorsView } from "./doors.js";
import { brush, wallBetween } from "./editing.js";
import { WIDTHS, cover, distance, outline } from "./geometry.js";
import { cursor, gesture, moveRequest, moversOf, pathOf } from "./gestures.js";
import { trace, wallsView } from "./ground.js";
import { labelsView } from "./labels.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Point } from "./geometry.js" */

/** @param {Wire.SceneView} scene */
export function piecesView(scene) {
  // The fallen lie under the standing, and the large under the small.
  const tokens = tokensHere().sort(
    ([, a], [, b]) => Math.sign(a.hp) - Math.sign(b.hp) || WIDTHS[b.size] - WIDTHS[a.size],
  );
  const pointed = currentAction()?.params.filter((field) => field.type === "point") ?? [];
  const marks = [cursor, ...pointed.map((field) => intent.params[field.name])].filter(
    Array.isArray,
  );
  return [
    h("g.areas", { "aria-hidden": true }, areasView()),
    h(
      "g.glows",
      {},
      tokens.map(([id, token]) => glow(id, token)),
    ),
    h("g.names", { "aria-hidden": true }, labelsView(tokens, scene.zones)),
    h("g.doors", {}, doorsView(scene)),
    h("g.lamps", {}, brush.tool === "erase" && lampsView(scene)),
    h("g.sights", {}, !gesture?.begun && sightLines()),
    h("g.tokens", {}, ...tokens.map(([id, token]) => tokenView(id, token))),
    h(
      "g.gesture",
      {},
      gestureView(scene),
      caughtView(),
      marks.map(toScreen).map(([cx, cy]) => h("circle.sketch", { cx, cy, r: 8 })),
    ),
  ];
}

/**
 * @param {string} id
 * @param {Wire.TokenView} token
 */
function tokenView(id, token) {
  const r = radiusOf(token);
  const letters = initials(token.name);
  const href = pictureUrl(token.portrait, "portrait");
  const face = r * 0.86; // a ring of its side's colour is left
  return h(
    "g.token",
    {
      key: id,
      class: tokenClasses(id, token),
      transform: `translate(${toScreen(token.at)})`,
      "data-token": id,
      role: "button",
      tabindex: 0,
      "aria-label": `${letters}: ${describe(token)}`,
      "aria-pressed": intent.selected.includes(id),
      ...aiming(id, (each) => !gesture && isQuarry(each)),
    },
    h("title", {}, describe(token)),
    h("circle.halo", { r: r + 3.5 }),
    h("circle.body", { r }),
    href
      ? h("image.face", { href, x: -face, y: -face, width: 2 * face, height: 2 * face })
      : h("text.letters", { "font-size": r * (letters.length > 2 ? 0.7 : 0.85) }, letters),
    hitBar(token, { x: -r, y: r - 3, width: 2 * r, height: r < 12 ? 3.5 : 5 }),
    badges(marksOf({ ...token, effects: token.effects.filter((each) => !each.spent_uses) }), r),
  );
}

/**
 * Lets a halo show on dark ground. It lies under all the tokens, so that it hides none of them.
 * @param {string} id
 * @param {Wire.TokenView} token
 */
function glow(id, token) {
  const [cx, cy] = toScreen(token.at);
  return h("circle", { key: id, class: tokenClasses(id, token), cx, cy, r: radiusOf(token) + 6 });
}

/**
 * Round the token's upper edge. Where there are too many, the last is a plus.
 * @param {import("../play/looks.js").Mark[]} marks
 * @param {number} r
 */
function badges(marks, r) {
  const most = r < 12 ? 2 : 3;
  const shown =
    marks.length > most
      ? [...marks.slice(0, most - 1), { icon: /** @type {const} */ ("more") }]
      : marks;
  const size = Math.min(Math.max(r * 0.8, 12), 20);
  return shown.map((mark, n) => {
    const turn = Math.PI / 4 + (n * size) / r;
    const [x, y] = [r * Math.cos(turn) - size / 2, -r * Math.sin(turn) - size / 2];
    return badge(mark, { x, y, width: size, height: size });
  });
}

/**
 * Where to click to erase each.
 * @param {Wire.SceneView} scene
 */
function lampsView({ zones }) {
  const places = zones.flatMap(({ lamp, circle }) => (lamp && circle ? [toScreen(circle)] : []));
  return places.map(([cx, cy]) => h("circle", { cx, cy, r: 7 }));
}

function sightLines() {
  const places = (/** @type {string[]} */ ids) => ids.flatMap((id) => bridge.tokens.get(id) ?? []);
  return places(intent.selected).map((from) =>
    places(currentTargets()).map((to) => h("path.sight", { d: trace([from.at, to.at]) })),
  );
}

/** @param {Wire.SceneView} scene */
function gestureView(scene) {
  const now = gesture;
  if (!now?.begun || now.kind === "pan") return null;
  const { kind, from, to } = now;
  if (kind === "move") {
    return moversOf(now).map((id) => {
      const [token, path] = [bridge.tokens.get(id), pathOf(now, id)];
      if (!token) return null;
      const [cx, cy] = toScreen(path[path.length - 1]);
      const { cost, trouble } = id === now.token ? foresee(id, path) : {};
      return h(
        "g.route",
        { class: trouble ? "troubled" : null },
        h("path.way", { d: trace([token.at, ...path]) }),
        h("circle.sketch", { cx, cy, r: radiusOf(token) }),
        cost != null && h("text.cost", { x: cx, y: cy - radiusOf(token) - 8 }, feet(cost)),
      );
    });
  }
  if (kind === "stroke" && brush.tool === "wall") return wallsView([wallBetween(scene, from, to)]);
  if (kind === "stroke" && brush.tool === "erase") return null;
  const rect = kind === "box" ? [...from, ...to] : cover(scene, from, to);
  return h("path.sketch", { d: `${trace(outline({ rect }))}z` });
}

/**
 * @param {string} id
 * @param {Point[]} path
 * @returns {{cost?: number | null, trouble?: string | null, notes?: string[]}}
 */
function foresee(id, path) {
  const at = bridge.tokens.get(id)?.at ?? [];
  if (!canPlay() || !path.some((point) => distance(point, at) > 0.1)) return {};
  try {
    const { result, error } = preview(moveRequest(id, path));
    const lines = result?.cards.flatMap((card) => card.lines) ?? [];
    const warnings = lines.filter((line) => line.kind === "warning").map((line) => line.text);
    const trouble = error ?? result?.reason ?? warnings.join(" · ");
    const notes = lines.filter((line) => line.kind === "note").map((line) => line.text);
    return { cost: result?.cost, trouble, notes };
  } catch (error) {
    return { trouble: explain(error) };
  }
}

/** What to say of the move in hand, if there is one. */
export function moveCaption() {
  if (gesture?.kind !== "move" || !gesture.begun) return "";
  const { cost, trouble, notes = [] } = foresee(gesture.token, pathOf(gesture, gesture.token));
  const keys = t(gesture.pointer === undefined ? "hintKeys" : "hintWaypoint");
  return trouble ?? [cost != null && feet(cost), ...notes, keys].filter(Boolean).join(" · ");
}
