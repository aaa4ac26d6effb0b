/** Which part of the scene is in sight, and how large. */

import { currentScene, sceneId, tokensHere } from "../screen.js";
import { bridge } from "../session.js";
import { redraw } from "../ui/dom.js";
import { WIDTHS, bounds, outline } from "./geometry.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Point } from "./geometry.js" */

/** In pixels to the foot. */
const SCALES = { least: 0.02, fitted: 11, most: 30 };
const MARGIN_PX = 22;

/** `x` and `y` are the middle of the view, in feet. */
export const camera = { x: 0, y: 0, scale: 8, width: 0, height: 0 };
/** @type {Element | null} */
let frame = null;
/** What it was last fitted to. */
let fitted = "";
let steered = false;

const watcher = new ResizeObserver(([{ contentRect }]) => {
  if (!contentRect.width) return;
  Object.assign(camera, { width: contentRect.width, height: contentRect.height });
  if (!steered) fit();
  redraw();
});

/** @param {Element} element */
export function lookThrough(element) {
  watcher.disconnect();
  watcher.observe((frame = element));
}

/**
 * A map that was cut from a larger one has walls far beyond its picture.
 * @param {Wire.SceneView} scene
 */
function cornersOf({ picture, zones, walls }) {
  if (picture) return outline(picture);
  return [
    ...zones.flatMap(outline),
    ...walls.flatMap(({ line }) => [line.slice(0, 2), line.slice(2)]),
  ];
}

/** Shows the whole scene, with no token under the zoom buttons. */
export function fit() {
  fitBeside(0);
  if (isAnyCovered()) fitBeside(camera.width - buttonsCorner()[0]);
}

/** The top left corner of the zoom buttons, in the view's pixels. */
function buttonsCorner() {
  const buttons = frame?.querySelector(".zoom")?.getBoundingClientRect();
  if (!frame || !buttons?.width) return [Infinity, Infinity];
  const { left, top } = frame.getBoundingClientRect();
  return [buttons.left - left, buttons.top - top];
}

function isAnyCovered() {
  const [left, top] = buttonsCorner();
  return tokensHere().some(([, token]) => {
    const [[x, y], reach] = [toScreen(token.at), radiusOf(token) / 2];
    return x + reach > left && y + reach > top;
  });
}

/** @param {number} spared Pixels to leave empty at the right. */
function fitBeside(spared) {
  const scene = currentScene();
  const points = [
    ...tokensHere().flatMap(([, { at, size }]) =>
      [-0.6, 0.6].map((part) => at.map((n) => n + part * WIDTHS[size])),
    ),
    ...(scene ? cornersOf(scene) : []),
  ];
  const [left, top, right, bottom] = points.length ? bounds(points) : [0, 0, 50, 30];
  const [across, down] = [camera.width - spared - 2 * MARGIN_PX, camera.height - 2 * MARGIN_PX];
  const most = scene?.picture ? SCALES.most : SCALES.fitted;
  const scale = Math.min(across / (right - left || 1), down / (bottom - top || 1), most);
  [camera.scale, fitted, steered] = [Math.max(scale, SCALES.least), subject(), false];
  Object.assign(camera, { x: (left + right + spared / camera.scale) / 2, y: (top + bottom) / 2 });
}

/** It holds still during play, unless the scene or its picture is another, or a token has gone out of sight. */
export function keepInSight() {
  const lost = !steered && tokensHere().some(([, { at }]) => !inSight(at, MARGIN_PX / 2));
  if (lost || fitted !== subject()) fit();
}

function subject() {
  return `${sceneId()} ${currentScene()?.picture?.rect}`;
}

/**
 * @param {Point} point
 * @param {number} [margin] In pixels.
 */
export function inSight(point, margin = 0) {
  const [x, y] = toScreen(point);
  return Math.min(x, y, camera.width - x, camera.height - y) >= margin;
}

/** @param {Point} point */
export function toScreen([x, y]) {
  const { scale, width, height } = camera;
  return [(x - camera.x) * scale + width / 2, (y - camera.y) * scale + height / 2];
}

/**
 * In pixels.
 * @param {Wire.TokenView} token
 */
export function radiusOf({ size }) {
  const shrunk = size === "tiny" ? 0.65 : size === "small" ? 0.85 : 1;
  return Math.max((WIDTHS[size] / 2) * camera.scale * shrunk - 2, 8.5);
}

/** @param {{clientX: number, clientY: number}} event */
export function pointOf({ clientX, clientY }) {
  const { left = 0, top = 0 } = frame?.getBoundingClientRect() ?? {};
  const { scale, width, height } = camera;
  return [
    camera.x + (clientX - left - width / 2) / scale,
    camera.y + (clientY - top - height / 2) / scale,
  ];
}

/**
 * Slides the scene so that one point of it lies where another does now.
 * @param {Point} grabbed
 * @param {Point} under
 */
export function pan(grabbed, under) {
  camera.x += grabbed[0] - under[0];
  camera.y += grabbed[1] - under[1];
  steered = true;
}

/**
 * @param {number} factor
 * @param {Point} [fixed] The point that stays where it is.
 */
export function zoom(factor, [x, y] = [camera.x, camera.y]) {
  const scale = Math.min(Math.max(camera.scale * factor, SCALES.least), SCALES.most);
  const ratio = camera.scale / scale;
  Object.assign(camera, { scale, x: x + (camera.x - x) * ratio, y: y + (camera.y - y) * ratio });
  steered = true;
}

bridge.on("result", (result) => {
  const moved = result.updates.some(({ field }) => field === "at" || field === "token");
  if (result.do === "load" || (moved && !steered && isAnyCovered())) fit();
});
