/** Laying a picture under the grid. The grid stays, and the picture is moved and scaled to it. */

import { fit } from "../map/camera.js";
import { bounds, corner, distance, gridOf, snap } from "../map/geometry.js";
import { isPicking, pickCaption, pickOnMap } from "../map/picking.js";
import { currentScene, sceneId, showScene } from "../screen.js";
import { bridge, isGm } from "../session.js";
import { run } from "../ui/dom.js";
import { Mistake, notify } from "../ui/notices.js";
import { recall, remember } from "../ui/storage.js";
import { decimal, t } from "../ui/text.js";
import { findSquares } from "./squares.js";
import { download } from "./store.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Point } from "../map/geometry.js" */

/** With no squares to go by, the two clicks are so many cells apart. */
const CELLS_APART = 5;
const MOST_ACROSS = 1000;
/** The picture is searched for lines at no more than this width and height. */
const SEARCHED_PX = 2400;

/** The first of the two clicks, while the second is awaited. @type {Point | null} */
export let firstClick = null;
let caption = "";

export function isFitting() {
  return isPicking() && pickCaption() === caption;
}

/**
 * A new picture goes under the tokens that are there, with its corner on a corner of the grid.
 * @param {string} id The scene's, which may be yet to be made.
 * @param {Wire.GridShape} grid
 * @param {number[]} cells Across and down.
 */
export function firstRect(id, grid, cells) {
  const scene = { grid };
  const [width, height] = cells.map((n) => n * gridOf(scene).size);
  const places = [...bridge.tokens.values()]
    .filter((token) => token.scene === id)
    .map(({ at }) => at);
  const [left, top, right, bottom] = places.length ? bounds(places) : [0, 0, width, height];
  const [x, y] = corner(scene, [(left + right - width) / 2, (top + bottom - height) / 2]);
  return [x, y, x + width, y + height];
}

/** A reload would otherwise leave the picture at a width that nobody chose. */
bridge.on("welcome", () => {
  const left = recall("fitting", "sessionStorage");
  if (!left || !isGm() || isPicking() || left.table !== bridge.address.table) return;
  if (bridge.scenes.get(left.scene)?.picture?.id !== left.picture) return;
  showScene(left.scene);
  void run(fitByClicks);
});

export async function fitByClicks() {
  const [id, type] = [sceneId(), currentScene()?.grid.type ?? "square"];
  const way = type === "square" ? "Square" : type === "none" ? "Span" : "Hex";
  const begun = { table: bridge.address.table, scene: id, picture: currentScene()?.picture?.id };
  remember("fitting", begun, "sessionStorage");
  firstClick = null;
  const from = (firstClick = await pickOnMap((caption = t(`first${way}`))));
  const length = CELLS_APART * 5; // with no grid, a cell counts as 5 ft
  const to = from && (await pickOnMap((caption = t(`second${way}`, { length }))));
  if (!isFitting()) remember("fitting", null, "sessionStorage"); // unless it has begun afresh
  const scene = currentScene();
  if (!from || !to || id !== sceneId() || !scene?.picture) return;
  const { size } = gridOf(scene);
  if (type !== "square") {
    return rescale(id, (CELLS_APART * size) / distance(from, to), from, snap);
  }
  const [across, down] = [0, 1].map((axis) => Math.abs(to[axis] - from[axis]));
  // Two corners along one side tell as much as two opposite ones.
  const alongASide = Math.min(across, down) < Math.max(across, down) / 4;
  if (!alongASide && Math.min(across, down) < Math.max(across, down) * 0.7) {
    throw new Mistake(t("notASquare"));
  }
  const clicked = alongASide ? Math.max(across, down) : (across + down) / 2;
  const { side, at } = await squaresOf(scene.picture, clicked, from);
  return rescale(id, size / side, at, corner);
}

/**
 * @param {Wire.Picture} picture
 * @param {number} side As it was clicked, in feet.
 * @param {Point} at
 */
async function squaresOf({ id, rect }, side, at) {
  if (side * MOST_ACROSS < rect[2] - rect[0]) throw new Mistake(t("notASquare"));
  if (side > rect[2] - rect[0]) throw new Mistake(t("notASquare"));
  const image = await createImageBitmap(await download(id));
  const shrunk = Math.min(SEARCHED_PX / Math.max(image.width, image.height), 1);
  const [width, height] = [image.width, image.height].map((n) => Math.ceil(n * shrunk));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  const scale = width / (rect[2] - rect[0]);
  const clicked = { side: side * scale, corner: [0, 1].map((n) => (at[n] - rect[n]) * scale) };
  const found = findSquares(pen.getImageData(0, 0, width, height), clicked);
  return { side: found.side / scale, at: found.corner.map((n, axis) => rect[axis] + n / scale) };
}

/** @param {number | undefined} across The number of cells in the picture's width. */
export function fitByCount(across) {
  const scene = currentScene();
  if (!scene?.picture) return;
  if (!across || across < 1 || across > MOST_ACROSS) {
    throw new Mistake(t("badAcross", { limit: MOST_ACROSS }));
  }
  const { rect } = scene.picture;
  return rescale(sceneId(), across / cellsOf(scene)[0], rect.slice(0, 2), corner);
}

/**
 * Scales the picture about its middle, and slides it until a point of it lies on the grid.
 * @param {string} id The scene's.
 * @param {number} factor
 * @param {Point} point
 * @param {(scene: Wire.SceneView, point: Point) => Point} nearest
 */
async function rescale(id, factor, point, nearest) {
  const scene = bridge.scenes.get(id);
  if (!scene?.picture) return;
  if (!(factor * cellsOf(scene)[0] <= MOST_ACROSS + 0.5)) throw new Mistake(t("notASquare"));
  const old = scene.picture.rect;
  const scaled = (/** @type {number[]} */ values) =>
    values.map((n, index) => {
      const middle = (old[index % 2] + old[(index % 2) + 2]) / 2;
      return middle + (n - middle) * factor;
    });
  const [from, to] = [scaled(point), nearest(scene, scaled(point))];
  const moved = scaled(old).map((n, index) => n + to[index % 2] - from[index % 2]);
  const picture = { ...scene.picture, rect: moved.map((n) => Math.round(n * 1000) / 1000) };
  await bridge.edit({ scene: { id, picture } });
  fit();
  notify(sizeText({ ...scene, picture }));
}

/**
 * The picture's width and height, in cells.
 * @param {Wire.SceneView} scene
 */
export function cellsOf(scene) {
  const rect = scene.picture?.rect ?? [0, 0, 0, 0];
  return [0, 1].map((axis) => (rect[axis + 2] - rect[axis]) / gridOf(scene).size);
}

/** @param {Wire.SceneView} scene */
export function sizeText(scene) {
  const [across, down] = cellsOf(scene).map(decimal);
  return t("pictureSize", { across, down });
}
