/** Draws what moves: tokens, the line of an attack, and the gesture in hand. */

import { aiming, currentAction, currentTargets, intent, isQuarry } from "../play/intent.js";
import { conditionsOf, describe, hitBar, initials, tokenClasses } from "../play/looks.js";
import { preview } from "../play/previews.js";
import { tokensHere } from "../screen.js";
import { bridge, canPlay } from "../session.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { feet, t } from "../ui/text.js";
import { camera, toScreen } from "./camera.js";
import { brush, wallBetween } from "./editing.js";
import { WIDTHS, cover, distance, outline } from "./geometry.js";
import { cursor, gesture, moveRequest, moversOf, pathOf } from "./gestures.js";
import { height, trace, wallsView } from "./ground.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Point } from "./geometry.js" */

/** @param {Wire.TokenView} token */
function radiusOf({ size }) {
  const shrunk = size === "tiny" ? 0.65 : size === "small" ? 0.85 : 1;
  return Math.max((WIDTHS[size] / 2) * camera.scale * shrunk - 2, 8.5);
}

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
    h("g.names", { "aria-hidden": true }, namesView(tokens)),
    h("g.sights", {}, !gesture?.begun && sightLines()),
    h("g.tokens", {}, ...tokens.map(([id, token]) => tokenView(id, token))),
    h(
      "g.gesture",
      {},
      gestureView(scene),
      marks.map(toScreen).map(([cx, cy]) => h("circle.sketch", { cx, cy, r: 8 })),
    ),
  ];
}

/**
 * @param {string} id
 * @param {Wire.TokenView} token
 */
function tokenView(id, token) {
  const [r, marks] = [radiusOf(token), conditionsOf(token).length];
  const letters = initials(token.name);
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
    h("text.letters", { "font-size": r * (letters.length > 2 ? 0.7 : 0.85) }, letters),
    hitBar(token, { x: -r, y: r - 3, width: 2 * r, height: r < 12 ? 3.5 : 5 }),
    marks > 0 && h("circle.marked", { cx: r * 0.75, cy: -r * 0.75, r: Math.min(r / 3, 5) }),
  );
}

/**
 * A name goes under its token or over it, and is left out where both would hide something.
 * @param {[string, Wire.TokenView][]} tokens
 */
function namesView(tokens) {
  const taken = tokens.map(([, token]) => {
    const [[x, y], r] = [toScreen(token.at), radiusOf(token)];
    return { x, y, across: r, down: r };
  });
  return tokens.map(([, { name, at }], n) => {
    const { x, y, down: r } = taken[n];
    const text = [name.length > 20 ? `${name.slice(0, 19)}…` : name, at[2] ? height(at[2]) : ""];
    const across = text.join(" ").length * 3.1;
    const place = [y + r + 12, y - r - 12].find((middle) =>
      taken.every(
        (box) =>
          Math.abs(box.x - x) >= box.across + across || Math.abs(box.y - middle) >= box.down + 6,
      ),
    );
    if (place === undefined) return null;
    taken.push({ x, y: place, across, down: 6 });
    return h("text.token-name", { x, y: place }, text.join(" ").trim());
  });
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
    const trouble = error ?? result?.reason ?? lines.find((line) => line.kind === "warning")?.text;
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
