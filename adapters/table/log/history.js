/** The results that have a card, and going back and forth through them. */

import { bridge } from "../session.js";
import { redraw, run } from "../ui/dom.js";
import { Surprise } from "../ui/surprise.js";

/** @import * as Wire from "../../client/protocol" */
/** @typedef {Wire.Result & {seq: number}} Entry */

const PAGE = 50;
const KEPT = 300;

export const history = {
  /** The latest first. @type {Entry[]} */ entries: [],
  /** Whether there may be older ones. */ more: false,
  /** The results that are undone now. @type {Set<number>} */ undone: new Set(),
};
/** For an undo or redo, the action that it is about. @type {Map<number, number>} */
let origins = new Map();
let reversing = false;
const newLatest = new Surprise();
let reversible = "";

bridge.on("result", (result) => {
  const now = `${bridge.undo} ${bridge.redo}`;
  if (now !== reversible && !bridge.isOwn(result)) newLatest.happens();
  reversible = now;
});

/** @param {Wire.Result[]} results */
function add(results) {
  const carded = /** @type {Entry[]} */ (results.filter((result) => result.cards.length));
  const all = new Map([...history.entries, ...carded].map((entry) => [entry.seq, entry]));
  const inOrder = [...all.values()].sort((a, b) => a.seq - b.seq);
  [origins, history.undone] = [new Map(), new Set()];
  for (const { seq, reverses, do: name } of inOrder) {
    if (!reverses) continue;
    origins.set(seq, originOf(reverses));
    history.undone[name === "undo" ? "add" : "delete"](originOf(reverses));
  }
  history.entries = inOrder.reverse();
  redraw();
}

/** @param {number} seq */
function originOf(seq) {
  return origins.get(seq) ?? seq;
}

/** The action that undo would reverse. */
export function latestStanding() {
  return originOf(bridge.undo);
}

export async function loadOlder() {
  const before = history.entries.at(-1)?.seq;
  const older = await loadBefore(before ?? bridge.seq + 1);
  add(older);
}

/**
 * A player's page of results may hold no card that they may see, so read on until one does.
 * @param {number} before
 * @returns {Promise<Wire.Result[]>}
 */
async function loadBefore(before) {
  const { results, more } = await bridge.request("history", { before, limit: PAGE });
  history.more = more;
  const blank = history.more && !results.some((result) => result.cards.length);
  return blank ? loadBefore(results[0].seq ?? 0) : results;
}

/**
 * A second press before the first has had its result would name the same action.
 * @param {"undo" | "redo"} direction
 */
export async function reverse(direction) {
  if (!bridge[direction] || reversing) return;
  newLatest.requireSeen();
  reversing = true;
  await bridge.reverse(direction).finally(() => (reversing = false));
}

/**
 * Undoes one action after another, down to and with this one.
 * @param {number} seq
 */
export async function undoDownTo(seq) {
  newLatest.requireSeen();
  while (bridge.undo && latestStanding() >= seq) {
    const result = await bridge.reverse("undo");
    if (result.outcome === "refused") return;
  }
}

// Afresh each time, since the language or the whole history may be another.
bridge.on("welcome", ({ seq }) =>
  run(async () => {
    const results = await loadBefore(seq + 1);
    history.entries = history.entries.filter((entry) => entry.seq > seq && entry.seq <= bridge.seq);
    add(results);
  }),
);
bridge.on("result", (result) => {
  if (history.entries.length > KEPT) {
    Object.assign(history, { entries: history.entries.slice(0, KEPT), more: true });
  }
  add([result]);
});
