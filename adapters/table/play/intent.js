/** What the user is about to do: who is selected, with which action, at whom. */

import { randomId } from "../../client/bridge.js";
import { asAction, deedOf, powerField } from "../../client/powers.js";
import { currentScene, sceneId, showScene, tokensHere } from "../screen.js";
import { bridge, canPlay, controls, isGm } from "../session.js";
import { redraw } from "../ui/dom.js";
import { dismiss, explain, notify } from "../ui/notices.js";
import { Surprise } from "../ui/surprise.js";
import { language, t } from "../ui/text.js";
import { toggled, valuesOf } from "../ui/values.js";
import { Extras, lastingSecrecy } from "./extras.js";
import { fetchNow, lookUp } from "./previews.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { MenuItem } from "../../client/powers.js" */
/** @import { Draft } from "../ui/values.js" */

/**
 * An action, or a power in the shape of one. One that is `placed` finds its targets on the map.
 * @typedef {MenuItem & {placed?: boolean}} InHand
 */

/** The bridge's own actions that have a dialog of their own. */
const ADJUSTING = new Set(["adjust", "join", "leave", "set-initiative"]);

export const intent = {
  /** @type {string[]} */ selected: [],
  /** The first selected token's. @type {Wire.ActionView[]} */ menu: [],
  /** @type {Wire.PowerView[]} */ powers: [],
  /** What it has left this turn. @type {Wire.Figure[]} */ left: [],
  /** Picked by hand. It may be aimed at a friend too. @type {string | null} */ picked: null,
  /** The token last pointed at. @type {string | null} */ aim: null,
  /** For an action that takes several. @type {string[]} */ targets: [],
  /** Where a power's area is pointed. @type {number[] | null} */ point: null,
  /** Whether the area has been put down there, and no longer follows the pointer. */ pinned: false,
  /** @type {Draft} */ params: {},
  extras: new Extras(lastingSecrecy()),
};

/** Someone else has passed the turn, and the selection may have followed it. */
export const turnPassed = new Surprise();
/** By id, the tokens that someone else has moved, perhaps under the pointer. @type {Map<string, Surprise>} */
const arrivals = new Map();
let menuOf = "";
/** Whether a fight was on at the last look. One that is found on loading has not just begun. */
let fighting = true;
let turn = "";
/** Settles when the menu is that of the selection. */
let menuReady = Promise.resolve();

/** @param {string[]} ids */
export function select(ids) {
  const selected = ids.filter(controls);
  if (selected.join("\n") === intent.selected.join("\n")) return;
  if (selected[0] !== intent.selected[0]) {
    putDown();
    intent.extras.clear();
  }
  if (selected.length > 1 && currentAction()?.power) putDown();
  Object.assign(intent, { selected, aim: null, targets: [] });
  fetchMenu();
}

/** @param {string} name */
export function pick(name) {
  if (name !== currentAction()?.name) putDown();
  intent.picked = name;
  // The foe who was last pointed at is seldom the one to heal, or to escape from.
  if (currentAction()?.power || currentAction()?.targets === "optional") intent.aim = null;
}

function putDown() {
  const { picked, aim } = intent;
  Object.assign(intent, { picked: null, params: {}, targets: [], point: null, pinned: false });
  // The friend who was to be healed is not the one to attack next.
  if (picked && aim && !isQuarry(aim)) intent.aim = null;
}

/** Puts down the picked action or, with none, the selection. */
export function stepBack() {
  if (intent.picked) putDown();
  else select([]);
}

/**
 * What `pick` takes for it.
 * @param {Wire.PowerView} power
 */
export function powerKey(power) {
  return asAction(power, language).name;
}

/**
 * @param {string | null} name
 * @returns {InHand | undefined}
 */
export function actionNamed(name) {
  const power = intent.powers.find((each) => powerKey(each) === name);
  if (!power) return intent.menu.find((each) => each.name === name);
  const action = asAction(power, language, intent.params.slot);
  if (!currentScene()?.map || intent.params.byHand || !(power.area || power.aimed)) return action;
  if (!power.targets) return { ...action, targets: "none", placed: true };
  // It takes a token to a point, and so needs both.
  const point = powerField("at", "point", t("whereTo"), { required: true });
  return { ...action, params: [...action.params, point] };
}

/** While the rules forbid the attack, an order to attack later takes its place. */
export function standIn() {
  if (!actionNamed("attack")?.refusal) return undefined;
  return intent.menu.find((each) => each.tags.includes("order") && !each.refusal);
}

/** @returns {InHand | undefined} */
export function currentAction() {
  return actionNamed(intent.picked) ?? standIn() ?? intent.menu.at(0);
}

export function takesSeveral() {
  return ["many", "any"].includes(currentAction()?.targets ?? "");
}

/** Whether a plain click adds a target, where it would otherwise act at once. */
export function gathering() {
  return (
    intent.targets.length > 0 || (intent.picked !== null && currentAction()?.targets === "many")
  );
}

/** @param {string} id */
export function canTarget(id) {
  const targets = currentAction()?.targets ?? "none";
  return targets !== "none" && (intent.picked !== null || !intent.selected.includes(id));
}

/**
 * Whether a click on the token acts on it, and does not select it.
 * @param {string} id
 */
export function isQuarry(id) {
  const sideOf = (/** @type {string} */ each) => bridge.tokens.get(each)?.side;
  const foe = intent.selected.every((each) => sideOf(each) !== sideOf(id));
  return canTarget(id) && (foe || intent.picked !== null);
}

/**
 * A click on a token.
 * @param {string} id
 * @param {MouseEvent | KeyboardEvent} event
 */
export async function touch(id, event) {
  await menuReady;
  const adds = addsToSelection(event);
  if (isQuarry(id) && (!adds || takesSeveral())) {
    arrivals.get(id)?.requireSeen();
    return strike(id, event);
  }
  if (controls(id)) select(adds ? toggled(intent.selected, id) : [id]);
}

/** @param {MouseEvent | KeyboardEvent} event */
export function addsToSelection(event) {
  return event.shiftKey || event.ctrlKey || event.metaKey;
}

/**
 * A finger cannot hover, so its tap only aims. A double click acts once.
 * @param {string} id
 * @param {MouseEvent | KeyboardEvent} event
 */
export function strike(id, event) {
  const byFinger = "pointerType" in event && event.pointerType === "touch";
  intent.aim = id;
  const gathers = byFinger || addsToSelection(event) || gathering();
  if (takesSeveral() && gathers) intent.targets = toggled(intent.targets, id);
  else if (!byFinger && event.detail < 2) return perform();
}

/**
 * Handlers that aim at a token under the mouse or the keyboard's focus.
 * @param {string} id
 * @param {(id: string) => boolean} allowed
 */
export function aiming(id, allowed) {
  const aim = () => allowed(id) && (intent.aim = id);
  return {
    onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType !== "touch" && aim(),
    onfocus: (/** @type {any} */ event) => event.target.matches(":focus-visible") && aim(),
  };
}

export function currentTargets() {
  const aimed = intent.aim && canTarget(intent.aim) ? [intent.aim] : [];
  return intent.targets.length ? intent.targets : aimed;
}

/**
 * What to ask the server, where it is for the rules to choose how one token attacks one foe.
 * @param {string[]} target
 * @param {Draft} [chosen]
 */
function openChoice(target, chosen = intent.params) {
  const action = currentAction();
  const compared = action?.name === "attack" ? action.params.filter((field) => field.compare) : [];
  const isOpen = compared.length > 0 && !compared.some(({ name }) => chosen[name]?.length);
  const duel = intent.selected.length === 1 && target.length === 1;
  return isOpen && duel ? { token: intent.selected[0], target: target[0] } : null;
}

/**
 * The parameters of an attack that can be made, such as the bow for a foe who is far off.
 * @param {string[]} target
 * @param {Draft} [chosen] What the user has chosen.
 * @returns {Draft}
 */
export function suggestion(target, chosen) {
  const asked = openChoice(target, chosen);
  return suggestedIn(asked && lookUp("actions", asked).result);
}

/**
 * One that will be refused matters too, since Allow anyway sends it again as it was.
 * @param {Wire.ActionsMessage | null | undefined} menu
 * @returns {Draft}
 */
function suggestedIn(menu) {
  return (menu?.suggested ?? menu?.closest)?.with ?? {};
}

/**
 * The action as it stands; null while it lacks a target. Throws at a field that is mistyped.
 * @param {string[]} [target]
 * @returns {{do: string, by: string[], target: string[], with: Draft} | null}
 */
export function currentRequest(target = currentTargets()) {
  const action = currentAction();
  if (!action || (!target.length && ["one", "many"].includes(action.targets))) return null;
  if (action.placed && action.power?.aimed && !intent.point) return null;
  return { ...deed(action, target), by: intent.selected, target, ...intent.extras.fields() };
}

/**
 * The `do` and `with` of an action, as its fields stand.
 * @param {InHand} action
 * @param {string[]} target
 */
export function deed(action, target) {
  const chosen = { ...valuesOf(action.params, intent.params), ...suggestion(target) };
  const pointed = action.placed && action.power?.aimed && !target.length && intent.point;
  return deedOf(action, pointed ? { ...chosen, at: pointed } : chosen);
}

/** @param {string[]} [target] */
export async function perform(target = currentTargets()) {
  turnPassed.requireSeen();
  const [asked, seen, request] = [openChoice(target), bridge.seq, currentRequest(target)];
  if (!request) return;
  // Before anything is awaited, or a second click would find them too.
  const [giveBack, pickUp] = [intent.extras.take(request), emptyHand()];
  const menu = asked && (await fetchNow("actions", asked)).result;
  const params = { ...request.with, ...suggestedIn(menu) };
  await act({ ...request, with: params, seen }, (result) => {
    giveBack(result);
    if (!result || result.outcome === "refused") pickUp();
  });
}

/**
 * Puts down the action that is being sent. A weapon stays in hand for the next blow; a one-off
 * circumstance does not.
 * @returns {() => void} Picks it up again, unless something else has been chosen since.
 */
function emptyHand() {
  const { selected, picked, params, aim, targets, point, pinned } = intent;
  const kept = currentAction()?.params.filter((field) => field.compare && !picked) ?? [];
  putDown();
  intent.params = Object.fromEntries(
    Object.entries(params).filter(([name]) => kept.some((field) => field.name === name)),
  );
  const chosen = () => JSON.stringify([turn, intent.picked, intent.params, intent.targets]);
  const left = chosen();
  return () => {
    if (intent.selected !== selected || chosen() !== left) return;
    const still = targets.filter((id) => bridge.tokens.has(id));
    Object.assign(intent, { picked, params, targets: still, point, pinned });
    if (aim && bridge.tokens.has(aim)) intent.aim ??= aim;
  };
}

/**
 * Sends an action, and settles once it is done or has a place in the queue. So its button can be
 * pressed again, and its dialog does not hang over the question that it waits for.
 * @param {Record<string, unknown>} request
 * @param {(result?: Wire.Result) => void} [ended] Gets its result, or nothing if it fails.
 * @returns {Promise<void>}
 */
export function act(request, ended) {
  const id = randomId();
  dismiss();
  redraw();
  return new Promise((resolve, reject) => {
    let queued = false;
    const stop = bridge.on("queue", (queue) => {
      queued ||= queue.some((each) => each.id === id);
      if (queued) resolve();
    });
    const succeed = (/** @type {Wire.Result} */ result) => {
      // After a wait, a player may be looking elsewhere, and a phone shows only the latest card.
      if (queued && result.reason && !isGm()) notify(result.reason, { bad: true });
      resolve(ended?.(result));
    };
    const fail = (/** @type {unknown} */ error) => {
      ended?.();
      if (queued) notify(explain(error), { bad: true });
      else reject(error);
    };
    bridge
      .act({ ...request, id })
      .then(succeed, fail)
      .finally(() => {
        stop();
        redraw();
      });
  });
}

/**
 * Sends an action from outside the panel, for those whom Seen by names.
 * @param {Record<string, unknown>} request
 */
export function actDiscreetly(request) {
  return act({ ...request, visibility: intent.extras.own.visibility });
}

/** A weapon that has no blow left this turn is put down, so that a click finds another. */
function putDownSpent() {
  if (intent.extras.own.force) return;
  for (const { name, compare, choices } of currentAction()?.params ?? []) {
    const held = compare && choices.find(({ value }) => value === intent.params[name]);
    if (held && held.refusal) delete intent.params[name];
  }
}

function fetchMenu() {
  const [token = ""] = canPlay() ? intent.selected : [];
  if (token !== menuOf) Object.assign(intent, { menu: [], powers: [], left: [] });
  menuOf = token;
  if (!token) return;
  menuReady = bridge.request("actions", { token }).then(
    ({ actions, powers, left }) => {
      if (token !== menuOf) return;
      const menu = actions.filter((each) => !ADJUSTING.has(each.name));
      Object.assign(intent, { menu, powers, left });
      if (intent.picked && !actionNamed(intent.picked)) putDown();
      putDownSpent();
      redraw();
    },
    (error) => {
      // If the token has just left the table, the result that says so is on its way.
      const isPassing = error.code === "offline" || error.path?.[0] === "token";
      if (!isPassing && token === menuOf) notify(explain(error), { bad: true });
    },
  );
}

/**
 * The selection follows the turn, and loses whoever has left the table.
 * @param {Wire.Result} [result]
 */
function follow(result) {
  const { round, phase, turn: ids } = bridge.encounter;
  const [now, own] = [JSON.stringify([round, phase, ids]), ids.filter(controls)];
  const mine = isGm() ? [] : tokensHere().flatMap(([id]) => (controls(id) ? [id] : []));
  if (now !== turn) intent.extras.clear();
  if (now !== turn && result && !bridge.isOwn(result)) turnPassed.happens();
  const there = bridge.tokens.get(own[0])?.scene;
  // A GM who has gone to another scene in mid-fight is preparing it, and must not be pulled back.
  const away = isGm() && fighting && there !== sceneId();
  if (now !== turn && there && !away) {
    showScene(there);
    select(own);
  } else select(mine.length === 1 ? mine : intent.selected);
  [turn, fighting] = [now, round > 0];
  intent.targets = intent.targets.filter((id) => bridge.tokens.has(id));
  if (intent.aim && !bridge.tokens.has(intent.aim)) intent.aim = null;
  fetchMenu();
}

bridge.on("rules", () => follow());
bridge.on("result", follow);
bridge.on("result", (result) => {
  for (const { token, field } of bridge.isOwn(result) ? [] : result.updates) {
    if (field !== "at" && field !== "token") continue;
    arrivals.set(token, new Surprise());
    arrivals.get(token)?.happens();
  }
});
