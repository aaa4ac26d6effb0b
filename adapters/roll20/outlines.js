/** The outlines of Roll20's tokens and drawings, in pixels. */

/** @import { Raw } from "./types" */
/** @typedef {number[]} Point */

const ELLIPSE_CORNERS = 32;
const CURVE_STEPS = 8;
const MOST_CORNERS = 500;

/** @param {Point[]} points About the shape's own centre. @param {unknown[]} centre @param {unknown} degrees */
function placed(points, [left, top], degrees) {
  const angle = ((Number(degrees) || 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const stride = Math.ceil(points.length / MOST_CORNERS);
  return points
    .filter((_, n) => n % stride === 0)
    .map(([x, y]) => [Number(left) + x * cos - y * sin, Number(top) + x * sin + y * cos]);
}

/** @param {number} x Half the width. @param {number} y */
const rectangle = (x, y) => [
  [-x, -y],
  [x, -y],
  [x, y],
  [-x, y],
  [-x, -y],
];

/** @param {number} x Half the width. @param {number} y */
function ellipse(x, y) {
  return Array.from({ length: ELLIPSE_CORNERS + 1 }, (_, n) => {
    const angle = (2 * Math.PI * n) / ELLIPSE_CORNERS;
    return [x * Math.cos(angle), y * Math.sin(angle)];
  });
}

/** A point on a Bézier curve. @param {Point[]} controls @param {number} part @returns {Point} */
function along(controls, part) {
  if (controls.length === 1) return controls[0];
  const between = controls
    .slice(1)
    .map((to, n) => to.map((v, axis) => v * part + controls[n][axis] * (1 - part)));
  return along(between, part);
}

/** @param {any} value @returns {any[]} */
const listed = (value) => (typeof value === "string" ? JSON.parse(value) : value);

/** @param {Raw} graphic */
export function tokenOutline({ left, top, width, height, rotation }) {
  return placed(rectangle(width / 2, height / 2), [left, top], rotation);
}

/** Either format: the older has `path`, and the newer `points`. @param {Raw} drawing */
export function drawingOutline(drawing) {
  const outline = drawing.points ? newOutline(drawing) : oldOutline(drawing);
  if (!outline.flat().every(Number.isFinite)) throw new RangeError("coordinates");
  return outline;
}

/** @param {Raw} drawing */
function newOutline({ shape, points, x, y, rotation }) {
  /** @type {Point[]} */
  const corners = listed(points);
  const [low, high] = [Math.min, Math.max].map((end) =>
    [0, 1].map((axis) => end(...corners.map((p) => p[axis]))),
  );
  const [across, down] = [0, 1].map((axis) => (high[axis] - low[axis]) / 2);
  const centred = corners.map(([px, py]) => [px - low[0] - across, py - low[1] - down]);
  const draw = shape === "rec" ? rectangle : shape === "eli" ? ellipse : () => centred;
  return placed(draw(across, down), [x, y], rotation);
}

/** @param {Raw} drawing */
function oldOutline({ path, _path, left, top, width, height, scaleX, scaleY, rotation }) {
  /** @type {Point[]} */
  const corners = [];
  for (const [, ...numbers] of listed(path ?? _path)) {
    const controls = /** @type {number[]} */ (numbers).flatMap((x, n) =>
      n % 2 ? [] : [[x, numbers[n + 1]]],
    );
    const start = corners.at(-1);
    if (!start || controls.length < 2) corners.push(...controls);
    else
      for (let n = 1; n <= CURVE_STEPS; n++)
        corners.push(along([start, ...controls], n / CURVE_STEPS));
  }
  const centred = corners.map(([x, y]) => [
    (x - width / 2) * (scaleX ?? 1),
    (y - height / 2) * (scaleY ?? 1),
  ]);
  return placed(centred, [left, top], rotation);
}

/** @param {Point[]} polygon @param {Point} point */
export function contains(polygon, [x, y]) {
  const crossings = polygon.filter(([ax, ay], n) => {
    const [bx, by] = polygon[(n + 1) % polygon.length];
    return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}
