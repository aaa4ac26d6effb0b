/** Previews for the views: ask for one while drawing, and it is there at a later redraw. */

import { bridge } from "../session.js";
import { redraw } from "../ui/dom.js";
import { explain } from "../ui/notices.js";

/** @import * as Wire from "../../client/protocol" */
/** @typedef {{result?: Wire.Result, error?: string}} Preview Empty until it comes. */

// A pointer on its way across the map asks for nothing.
const SETTLE_MS = 60;
/** @type {Map<string, Preview>} */
let known = new Map();
/** What the latest redraw wanted and lacked, in order. @type {Set<string>} */
let wanted = new Set();
let drawing = false;
let fetching = false;

/**
 * @param {Record<string, unknown>} request
 * @returns {Preview}
 */
export function preview(request) {
  if (!drawing) {
    [drawing, wanted] = [true, new Set()];
    queueMicrotask(() => (drawing = false));
  }
  const text = JSON.stringify(request);
  const found = known.get(text);
  if (found) return found;
  wanted.add(text);
  if (!fetching) setTimeout(fetchWanted, SETTLE_MS);
  fetching = true;
  return {};
}

/** One at a time, so that a dozen tactics do not keep the table waiting. */
async function fetchWanted() {
  while (wanted.size && bridge.status === "online") {
    const [[text], current] = [wanted, known];
    const request = bridge.request("action", { ...JSON.parse(text), preview: true });
    const found = await request.then(
      (result) => ({ result }),
      (error) => ({ error: explain(error) }),
    );
    current.set(text, found);
    wanted.delete(text);
    redraw();
    await Promise.resolve(); // for that redraw to say what is still wanted
  }
  fetching = false;
}

for (const name of /** @type {const} */ (["welcome", "result"])) {
  bridge.on(name, () => (known = new Map()));
}
