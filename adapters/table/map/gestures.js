/** What the mouse, a finger and the keyboard do on the map. */

import { clickArea, hoverArea, steeringArea } from "../play/area.js";
import { act, currentAction, intent, perform, select, touch } from "../play/intent.js";
import { fetchNow } from "../play/previews.js";
import { currentScene, tokensHere } from "../screen.js";
import { bridge, canPlay, controls, isGm } from "../session.js";
import { run } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { t } from "../ui/text.js";
import { valuesOf } from "../ui/values.js";
import { camera, inSight, pan, pointOf, zoom } from "./camera.js";
import { brush, place, stroke } from "./editing.js";
import { WIDTHS, areaPoint, distance, gridOf, holds, snap } from "./geometry.js";
import { cancelPick, givePoint, isPicking } from "./picking.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} Gesture
 * @property {"move" | "pan" | "box" | "stroke"} kind
 * @property {Point} from
 * @property {Point} to
 * @property {string} token The one that moves.
 * @property {Point[]} via Its waypoints.
 * @property {boolean} begun False until the pointer has gone farther than a click does.
 * @property {number} [pointer] None if the keyboard makes it.
 */

const CLICK_PX = 5;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Gesture | null} */
export let gesture = null;
/** Where the keyboard points on the ground. @type {Point | null} */
export let cursor = null;
/** The click that ends a drag is not a click. */
let dragged = false;
/** Those on the map, in pixels. @type {Map<number, Point>} */
const fingers = new Map();
/** A click's own place is cut to whole pixels, and may snap elsewhere. @type {PointerEvent | null} */
let lastPointed = null;

// A drag is kept as a shift, which from another place would lead where nobody has pointed.
bridge.on("result", ({ updates }) => {
  const movers = gesture?.kind === "move" ? moversOf(gesture) : [];
  if (!updates.some(({ token, field }) => field === "at" && movers.includes(token))) return;
  [gesture, dragged] = [null, gesture?.pointer !== undefined];
  notify(t("movedInHand"), { bad: true });
});

export function cancelGesture() {
  const busy = gesture !== null || brush.tool !== "play" || isPicking();
  cancelPick();
  if (!gesture) brush.tool = "play";
  gesture = cursor = null;
  return busy;
}

/** @param {Event} event */
function tokenAt({ target }) {
  return (target instanceof Element && target.closest(".token")?.getAttribute("data-token")) || "";
}

/**
 * @param {Gesture["kind"]} kind
 * @param {Point} from
 * @param {string} [token]
 * @returns {Gesture}
 */
function begin(kind, from, token = "") {
  return { kind, from, to: from, token, via: [], begun: kind === "stroke" };
}

/**
 * The waypoints of a token that goes along with a move.
 * @param {Gesture} move
 * @param {string} id
 */
export function pathOf({ from, via, to }, id) {
  const [scene, token] = [currentScene(), bridge.tokens.get(id)];
  if (!scene || !token) return [];
  const shifted = [...via, to].map((p) => [0, 1].map((n) => token.at[n] + p[n] - from[n]));
  return shifted.map((point) => snap(scene, point, WIDTHS[token.size]));
}

/**
 * Dragging one of several selected tokens takes them all.
 * @param {Gesture} move
 */
export function moversOf({ token }) {
  return intent.selected.includes(token) ? intent.selected : [token];
}

/**
 * A drag is as secret as any action.
 * @param {string} id
 * @param {Point[]} path
 */
export function moveRequest(id, path) {
  const action = intent.selected.includes(id) ? currentAction() : undefined;
  const chosen = action?.name === "move" && valuesOf(action.params, intent.params);
  const { modifier, force, visibility } = intent.extras.fields();
  const request = { do: "move", by: [id], with: { ...chosen, path }, force, visibility };
  return chosen ? { ...request, modifier } : request;
}

/**
 * The typed faces that a move may roll, as for a blow at the mover. The rest wait for the attack.
 * @param {Record<string, unknown>} request
 */
async function facesFor(request) {
  const { dice } = intent.extras.fields();
  if (!Object.keys(dice).length) return dice;
  const { result } = await fetchNow("action", { ...request, dice, preview: true });
  if (!result) return dice; // so that the move itself says what is wrong with them
  const labels = result.rolls?.map(({ label }) => label) ?? [];
  const still = Object.entries(intent.extras.fields().dice); // a click may have taken them
  return Object.fromEntries(still.filter(([label]) => labels.includes(label)));
}

/**
 * @param {Gesture} move
 * @param {boolean} freely
 */
async function finishMove(move, freely) {
  const paths = moversOf(move)
    .map((id) => ({ id, path: pathOf(move, id), at: bridge.tokens.get(id)?.at ?? [] }))
    .filter(({ path, at }) => path.some((point) => distance(point, at) > 0.1));
  if (!paths.length) return;
  if (isGm() && (freely || !canPlay())) {
    return place(new Map(paths.map(({ id, path }) => [id, path[path.length - 1]])));
  }
  // Whoever is ahead goes first, and so leaves room for the one behind.
  const way = [0, 1].map((n) => move.to[n] - move.from[n]);
  const lead = (/** @type {Point} */ [x, y]) => x * way[0] + y * way[1];
  const { force } = intent.extras.own;
  const sent = [];
  // All are sent now, so that they wait in sight if the first one raises a question.
  for (const { id, path } of paths.sort((a, b) => lead(b.at) - lead(a.at))) {
    const move = { ...moveRequest(id, path), force };
    const request = { ...move, dice: await facesFor(move) };
    sent.push(run(() => act(request, intent.extras.take(request))));
  }
  if (intent.picked === "move") intent.picked = null;
  await Promise.all(sent);
}

/** @param {{altKey: boolean}} event */
function finish({ altKey }) {
  const done = gesture;
  gesture = null;
  if (!done?.begun) return;
  if (done.kind === "move") return finishMove(done, altKey);
  if (done.kind === "stroke") return stroke(done.from, done.to);
  if (done.kind !== "box") return;
  const box = { rect: [...done.from, ...done.to] };
  select(tokensHere().flatMap(([id, { at }]) => (holds(box, at) ? [id] : [])));
}

/**
 * A click on bare ground gives an action the point that it needs, or else drops the selection.
 * @param {Point} point
 */
function touchGround(point) {
  const [scene, action, [id]] = [currentScene(), currentAction(), intent.selected];
  const field = intent.picked && action?.params.find((each) => each.type === "point");
  if (!scene || !field) return isGm() && select([]);
  if (action?.name !== "move") return (intent.params[field.name] = snap(scene, point));
  return finishMove({ ...begin("move", bridge.tokens.get(id)?.at ?? point, id), to: point }, false);
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  lastPointed = event;
  if (event.pointerType === "touch") fingers.set(event.pointerId, [event.clientX, event.clientY]);
  if (fingers.size > 1) [gesture, dragged] = [null, true];
  if (!event.isPrimary || event.button > 1) return;
  const [from, token] = [pointOf(event), tokenAt(event)];
  if (event.button === 1 || isPicking()) gesture = begin("pan", from);
  else if (brush.tool !== "play") gesture = begin("stroke", from);
  else if (controls(token)) gesture = begin("move", from, token);
  else gesture = begin(event.shiftKey ? "box" : "pan", from);
  [gesture.pointer, dragged, cursor] = [event.pointerId, gesture.begun, null];
}

/** @param {PointerEvent} event */
function pinch(event) {
  const [before, after] = [fingers.get(event.pointerId), [event.clientX, event.clientY]];
  const other = [...fingers.values()].find((finger) => finger !== before);
  if (!before || !other) return;
  fingers.set(event.pointerId, after);
  const factor = (distance(after, other) || 1) / (distance(before, other) || 1);
  zoom(factor, pointOf({ clientX: other[0], clientY: other[1] }));
}

/**
 * Most moves leave the area where it is, and need no redraw.
 * @param {PointerEvent} event
 */
function carryArea(event) {
  if (!aimsArea() || event.pointerType === "touch" || gesture?.begun) return;
  const overMap = event.target instanceof Element && event.target.closest("svg.map");
  const spot = overMap ? spotOf(event) : null;
  if (String(spot) !== String(intent.point)) run(() => hoverArea(spot));
}

// On the window, since a drag may leave the map.
addEventListener("pointermove", (event) => {
  lastPointed = event;
  carryArea(event);
  if (fingers.size > 1) return run(() => pinch(event));
  if (fingers.has(event.pointerId)) fingers.set(event.pointerId, [event.clientX, event.clientY]);
  const now = gesture;
  if (now?.pointer !== event.pointerId) return;
  run(() => {
    now.to = pointOf(event);
    dragged = now.begun ||= distance(now.from, now.to) * camera.scale > CLICK_PX;
    if (now.begun && now.kind === "pan") pan(now.from, now.to);
  });
});
addEventListener("pointerup", (event) => {
  fingers.delete(event.pointerId);
  if (gesture?.pointer !== event.pointerId) return;
  // Dropping a token off the map is how one thinks better of it.
  if (gesture.kind === "move" && !inSight(pointOf(event))) gesture = null;
  run(() => finish(event));
});
addEventListener("pointercancel", (event) => {
  fingers.delete(event.pointerId);
  run(() => (gesture = null));
});

/**
 * One cell further in an arrow's direction.
 * @param {Wire.SceneView} scene
 * @param {Point} from
 * @param {Point} arrow
 */
function stepFrom(scene, from, arrow) {
  const { type, size } = gridOf(scene);
  const turned = type === "hex" ? 1 : type === "hex-columns" ? 0 : -1;
  return [0, 1].map((n) => from[n] + arrow[n] * size * (n === turned ? Math.sqrt(0.75) : 1));
}

function aimsArea() {
  return steeringArea() && brush.tool === "play" && !isPicking();
}

/**
 * Where the pointer puts an area. A token that is off the ground draws it up to itself.
 * @param {MouseEvent} event
 */
function spotOf(event) {
  const scene = /** @type {Wire.SceneView} */ (currentScene());
  const [spot, at] = [areaPoint(scene, pointOf(event)), bridge.tokens.get(tokenAt(event))?.at];
  return at && (at[2] ?? 0) !== (spot[2] ?? 0) ? at : spot;
}

/**
 * @param {Wire.SceneView} scene
 * @param {KeyboardEvent} event
 */
function steerArea(scene, { key, repeat }) {
  const from = intent.point ?? bridge.tokens.get(intent.selected[0])?.at;
  if (ARROWS[key] && from) intent.point = areaPoint(scene, stepFrom(scene, from, ARROWS[key]));
  else if (!repeat) return perform();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const [scene, token, arrow] = [currentScene(), tokenAt(event), ARROWS[event.key]];
  if (!scene || !(arrow || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (aimsArea()) return steerArea(scene, event);
  if (arrow) {
    const at = !isPicking() && controls(token) && bridge.tokens.get(token)?.at;
    if (at) gesture ??= { ...begin("move", at, token), begun: true };
    else if (token) return;
    const from = gesture?.to ?? cursor ?? snap(scene, [camera.x, camera.y]);
    const to = stepFrom(scene, from, arrow);
    if (gesture) gesture.to = to;
    if (!token) cursor = to;
  } else if (event.repeat) return;
  else if (isPicking()) return givePoint(cursor ?? snap(scene, [camera.x, camera.y]));
  else if (gesture?.kind === "move" && event.key === " ") gesture.via.push(gesture.to);
  else if (gesture) return finish(event);
  else if (token) return touch(token, event);
  else if (cursor && brush.tool === "play") return touchGround(cursor);
  else if (cursor && brush.tool === "erase") return stroke(cursor, cursor);
  else if (cursor) gesture = begin("stroke", cursor);
}

export const mapHandlers = {
  onpointerdown: pointerDown,
  onkeydown: keyDown,
  onfocusin: (/** @type {any} */ event) => {
    const at = bridge.tokens.get(tokenAt(event))?.at;
    if (at && aimsArea() && event.target.matches(":focus-visible")) intent.point = at;
  },
  onfocusout: () => {
    if (gesture?.pointer === undefined) gesture = cursor = null;
  },
  onclick: (/** @type {MouseEvent} */ event) => {
    if (dragged) return (dragged = false);
    if (isPicking()) return givePoint(pointOf(event));
    if (aimsArea()) return clickArea(spotOf(lastPointed ?? event), event);
    const token = tokenAt(event);
    return token ? touch(token, event) : touchGround(pointOf(event));
  },
  onwheel: (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / (event.deltaMode ? 20 : 600)), pointOf(event));
  },
};
