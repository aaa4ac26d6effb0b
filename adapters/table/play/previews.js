/** Previews for the views: ask for one while drawing, and it is there at a later redraw. */

import { bridge } from "../session.js";
import { redraw } from "../ui/dom.js";
import { explain } from "../ui/notices.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Replies } from "../../client/bridge.js" */
/** @typedef {{result?: Wire.Result, error?: string}} Preview Empty until it comes. */

// A pointer on its way across the map asks for nothing.
const SETTLE_MS = 60;
const REST_MS = 500;
/** @type {Map<string, {result?: any, error?: string}>} */
let known = new Map();
/** @typedef {{wanted: Set<string>, fetching: boolean}} Line What the latest redraw lacked, in order. */
/** @type {Line} */
const forOdds = { wanted: new Set(), fetching: false };
/** The boxes for real dice must not wait for odds, which may take seconds. @type {Line} */
const forRolls = { wanted: new Set(), fetching: false };
let drawing = false;
/** The sampled preview that the latest redraw showed. */
let restingOn = "";
/** @type {ReturnType<typeof setTimeout> | null} */
let refining = null;

/**
 * @param {Record<string, unknown>} request
 * @returns {Preview}
 */
export function preview(request) {
  return lookUp("action", { ...request, preview: true });
}

/**
 * As `preview`, but sampled odds give way to closer ones once the pointer has rested. Those take
 * a while, so they hold up no other preview.
 * @param {Record<string, unknown>} request
 * @returns {Preview}
 */
export function refined(request) {
  const rough = preview(request);
  if (rough.result?.exact !== false) return rough;
  const fields = { ...request, preview: true, refine: true };
  const text = JSON.stringify(["action", fields]);
  const closer = known.get(text);
  if (closer) return closer.result ? closer : rough;
  restingOn = text;
  refining ??= setTimeout(async () => {
    if (restingOn === text && bridge.status === "online") await fetchNow("action", fields);
    refining = null;
    redraw();
  }, REST_MS);
  return rough;
}

/**
 * The reply to a message that changes nothing. It holds until the table changes.
 * @template {keyof Replies} Type
 * @param {Type} type
 * @param {Record<string, unknown>} fields
 * @returns {{result?: Replies[Type], error?: string}}
 */
export function lookUp(type, fields) {
  if (!drawing) {
    [drawing, restingOn] = [true, ""];
    for (const { wanted } of [forOdds, forRolls]) wanted.clear();
    queueMicrotask(() => (drawing = false));
  }
  const text = JSON.stringify([type, fields]);
  const found = known.get(text);
  if (found) return found;
  const line = fields.rough ? forRolls : forOdds;
  line.wanted.add(text);
  if (!line.fetching) setTimeout(fetchWanted, SETTLE_MS, line);
  line.fetching = true;
  return {};
}

/**
 * As `lookUp`, for a click that cannot wait for a redraw.
 * @template {keyof Replies} Type
 * @param {Type} type
 * @param {Record<string, unknown>} fields
 * @returns {Promise<{result?: Replies[Type], error?: string}>}
 */
export async function fetchNow(type, fields) {
  const [text, current] = [JSON.stringify([type, fields]), known];
  const found =
    current.get(text) ??
    (await bridge.request(type, fields).then(
      (result) => ({ result }),
      (error) => ({ error: explain(error) }),
    ));
  current.set(text, found);
  return found;
}

/**
 * One at a time, so that a dozen tactics do not keep the table waiting.
 * @param {Line} line
 */
async function fetchWanted(line) {
  const { wanted } = line;
  while (wanted.size && bridge.status === "online") {
    const [text] = wanted;
    const [type, fields] = JSON.parse(text);
    await fetchNow(type, fields);
    wanted.delete(text);
    redraw();
    await Promise.resolve(); // for that redraw to say what is still wanted
  }
  line.fetching = false;
}

for (const name of /** @type {const} */ (["welcome", "result"])) {
  bridge.on(name, () => (known = new Map()));
}
