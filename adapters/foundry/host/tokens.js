/** A token as the bridge sees it, and the bridge's updates as changes to it. */

/** @import * as Wire from "../../client/protocol" */
/** @import { Field, TokenPatch } from "../../client/writer.js" */
import { sameValue } from "../../client/patches.js";
import { placeOf, positionOf, sceneOf } from "../geometry.js";
import { ID } from "../settings.js";
import {
  counterPaths,
  hitPoints,
  hpPath,
  roleOf,
  statsOf,
  typedOn,
  valueAt,
} from "../sheets/sheet.js";
import { hasCondition, setCondition, shownConditions } from "../statuses.js";
import { t } from "../text.js";

const NAME_LENGTH = 200;

/** @param {TokenDocument.Implementation} token */
function actorOf(token) {
  // For an unlinked token this is its own copy, which has the base actor's id.
  return /** @type {Actor.Implementation} */ (token.actor);
}

/**
 * @param {TokenDocument.Implementation} token One that has an actor.
 * @param {Wire.RulesMessage} rules
 * @returns {TokenPatch}
 */
export function patchOf(token, rules) {
  const actor = actorOf(token);
  const players = game.users.filter(
    (user) => !user.isGM && actor.testUserPermission(user, "OWNER"),
  );
  // The bridge gives all tokens of an actor the same stats, so one with its own stands apart.
  const shared = token.actorLink && !Object.keys(typedOn(token).stats ?? {}).length;
  return {
    name: (token.name.trim() || actor.name.trim() || "?").slice(0, NAME_LENGTH),
    scene: sceneOf(token).id,
    actor: shared ? actor.uuid : token.uuid,
    hidden: token.hidden,
    owners: players.map((user) => user.id).sort(),
    ...roleOf(token),
    ...hitPoints(token),
    at: placeOf(token),
    conditions: read(token, "conditions", rules),
    counters: read(token, "counters", rules),
    stats: statsOf(token, rules.stats),
  };
}

/**
 * Whether a patch has anything that the bridge does not know. Our own writes come back as hooks,
 * some with no mark of ours, and this is where they stop.
 * @param {TokenPatch} patch
 * @param {Wire.TokenView} known
 * @param {string[]} shown The conditions that have markers.
 */
export function isNews(patch, known, shown) {
  const view = { ...known, conditions: known.conditions.filter((name) => shown.includes(name)) };
  return Object.entries(patch).some(([name, value]) => {
    const other = view[/** @type {keyof typeof view} */ (name)];
    if (name === "stats" || name === "owners") return canonical(value) !== canonical(other);
    return !sameValue(/** @type {Field} */ (name), value, other);
  });
}

/** JSON in which the order of the top keys does not count. @param {any} value */
function canonical(value) {
  return JSON.stringify(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
}

/**
 * @param {TokenDocument.Implementation} token
 * @param {Field} field
 * @param {Wire.RulesMessage} rules
 * @returns {any}
 */
export function read(token, field, rules) {
  const actor = actorOf(token);
  switch (field) {
    case "hp":
      return hitPoints(token).hp;
    case "at":
      return placeOf(token);
    case "conditions":
      return shownConditions(rules).filter((name) => hasCondition(actor, name));
    case "counters":
      return Object.fromEntries(
        counterPaths(actor, rules).map(([name, path]) => [name, Number(valueAt(actor, path)) || 0]),
      );
  }
}

/**
 * @param {TokenDocument.Implementation} token
 * @param {Field} field
 * @param {any} after
 * @param {Wire.RulesMessage} rules
 * @param {Wire.TokenView | undefined} known
 */
export async function write(token, field, after, rules, known) {
  const actor = actorOf(token);
  const counters = new Map(counterPaths(actor, rules));
  if (field === "at") return place(token, after);
  if (field === "hp") return update(actor, { [hpPath(token)]: after });
  if (field === "counters") {
    return update(
      actor,
      Object.fromEntries([...counters].map(([name, path]) => [path, after[name] ?? 0])),
    );
  }
  const found = read(token, field, rules);
  for (const name of shownConditions(rules)) {
    const [active, path] = [after.includes(name), counters.get(name)];
    if (active === found.includes(name)) continue;
    // A condition with levels follows its counter: toggling it would add a level.
    if (path) await update(actor, { [path]: active ? known?.counters[name] || 1 : 0 });
    else await setCondition(actor, name, active);
  }
}

/**
 * @param {Actor.Implementation} actor
 * @param {Record<string, unknown>} data
 */
async function update(actor, data) {
  // The rules have made any concentration check already.
  const options = { [ID]: true, dnd5e: { concentrationCheck: false } };
  await actor.update(data, /** @type {any} */ (options));
}

/**
 * Puts a token where the rules say, past any wall, at no cost in Foundry's own count of movement.
 * @param {TokenDocument.Implementation} token
 * @param {number[]} at
 */
export async function place(token, at) {
  const options = { [ID]: true, constrainOptions: { ignoreWalls: true, ignoreCost: true } };
  await token.move(
    [{ ...positionOf(token, at), action: "displace" }],
    /** @type {any} */ (options),
  );
  if (!sameValue("at", placeOf(token), at)) throw new Error(t("move.failed", { name: token.name }));
}
