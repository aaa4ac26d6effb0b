/** The area of the power in hand: where it lies, and whom it catches. */

import { bridge } from "../session.js";
import { redraw } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { addsToSelection, currentAction, currentRequest, intent, perform } from "./intent.js";

/** @import { Point } from "../map/geometry.js" */

/**
 * @typedef {object} Lie
 * @property {Point[]} outline
 * @property {string[]} caught
 * @property {string} [trouble] Why it cannot be put there.
 */

/** An area on its way across a crowd asks for no odds. */
const SETTLE_MS = 120;
/** The latest reply, and the power that it is about. @type {{power: string, lie: Lie} | null} */
let latest = null;
/** Where the area first caught those whom it catches now. */
let anchor = { key: "", at: /** @type {Point | null} */ (null), settled: false };
let asked = "";
let asking = false;

/** Whether the power in hand finds its own targets on the map. */
export function placingArea() {
  return Boolean(currentAction()?.placed);
}

/** Whether it also has to be pointed somewhere. */
export function steeringArea() {
  return placingArea() && Boolean(currentAction()?.power?.aimed);
}

/**
 * It is there at a later redraw. Until then, the area stays where it last was.
 * @returns {Lie | null}
 */
export function areaInHand() {
  if (!placingArea() || (steeringArea() && !intent.point)) return (latest = null);
  const fields = {
    token: intent.selected[0],
    name: currentAction()?.power?.name,
    slot: Number(intent.params.slot) || undefined,
  };
  const power = JSON.stringify(fields);
  const question = JSON.stringify([power, intent.point, bridge.seq]);
  if (!asking && (question !== asked || !latest)) {
    asked = question;
    ask(power, { ...fields, at: steeringArea() ? intent.point : null });
  }
  return latest?.power === power ? latest.lie : null;
}

/**
 * @param {string} power
 * @param {{at: Point | null}} fields
 */
async function ask(power, fields) {
  const { seq } = bridge;
  asking = true;
  /** @type {Lie} */
  const lie = await bridge.request("aim", fields).then(
    ({ outline, caught, refusal }) => ({ outline, caught, trouble: refusal?.reason }),
    (error) => ({ outline: [], caught: [], trouble: explain(error) }),
  );
  [latest, asking] = [{ power, lie }, false];
  const key = JSON.stringify([power, seq, lie.caught.toSorted(), lie.trouble]);
  if (key !== anchor.key) {
    anchor = { key, at: fields.at, settled: false };
    const made = anchor;
    setTimeout(() => ((made.settled = true), redraw()), SETTLE_MS);
  }
  redraw();
}

/** The request whose odds are shown. It is the same for as long as the same tokens are caught. */
export function settledRequest() {
  const request = currentRequest();
  if (!request || !areaInHand() || !anchor.settled) return null;
  return { ...request, with: { ...request.with, at: anchor.at ?? undefined } };
}

/**
 * The pointer has moved over the map or, with null, has left it.
 * @param {Point | null} point
 */
export function hoverArea(point) {
  if (steeringArea() && !intent.pinned) intent.point = point;
}

/**
 * A click uses the power. A finger cannot hover, so its tap only puts the area down, as a click
 * with Shift does.
 * @param {Point} point
 * @param {MouseEvent} event
 */
export function clickArea(point, event) {
  const byFinger = "pointerType" in event && event.pointerType === "touch";
  intent.point = point;
  intent.pinned ||= byFinger || addsToSelection(event);
  if (!intent.pinned && event.detail < 2) return perform();
}
