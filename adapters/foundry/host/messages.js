/** What a chat message says of a roll: plain ones, and those of dnd5e 5.x and 6.x. */

import { tokenOf } from "../geometry.js";
import { flagsOf } from "../settings.js";
import { attackName } from "../sheets/dnd5e-attacks.js";

/** As in `/roll 1d20 # save`, with a target still chosen. */
const NO_ATTACK =
  /\b(save|saving|check|initiative|damage|heal)\b|спасброс|проверк|инициатив|урон|лечен/i;

/**
 * @typedef {object} Rolled
 * @property {"plain" | "attack" | "damage" | "other"} kind All but `plain` come from a sheet.
 * @property {TokenDocument.Implementation | null} token
 * @property {string[]} targets
 * @property {string} item The id of the item that it was rolled from, if any.
 * @property {Record<string, unknown>} params For the `attack`: the weapon, and how it is used.
 * @property {"public" | "private" | "blind"} visibility
 */

/**
 * @param {any} message
 * @returns {Rolled}
 */
export function readMessage(message) {
  const typed = game.system.id === "dnd5e" && message.type !== "base";
  const details = (typed ? message.system : message.flags?.dnd5e) ?? {};
  const initiative = message.flags?.core?.initiativeRoll && "initiative";
  const said = NO_ATTACK.test(message.flavor ?? "") && "check";
  const type =
    initiative || (typed ? message.type : (details.roll?.type ?? (details.messageType && "card")));
  const token = speakerOf(message.speaker);
  const idOf = (/** @type {any} */ named) =>
    named?.id ??
    String(named?.uuid ?? "")
      .split(".")
      .pop();
  const item = token?.actor?.items.get(idOf(details.item));
  const mode = String(message.rolls[0]?.options?.attackMode ?? "");
  const stamped = flagsOf(message).targets;
  return {
    kind: type === "attack" || type === "damage" ? type : type || said ? "other" : "plain",
    token,
    targets: (Array.isArray(stamped)
      ? stamped
      : listedTargets(details.targets ?? [], token)
    ).filter(tokenOf),
    item: idOf(details.item),
    params: {
      ...(item && { weapon: attackName(item, idOf(details.activity)) }),
      ...(mode.endsWith("offhand") && { offhand: true }),
      ...(/^(thrown|ranged)/.test(mode) && { ranged: true }),
    },
    visibility: message.blind ? "blind" : message.whisper.length ? "private" : "public",
  };
}

/** The speaking token, or else the actor's only one on the scene. @param {any} speaker */
function speakerOf(speaker) {
  const scene = game.scenes.get(speaker?.scene) ?? game.scenes.active;
  return scene?.tokens.get(speaker?.token) ?? onlyToken(scene, speaker?.actor);
}

/**
 * @param {Scene.Implementation | null | undefined} scene
 * @param {string | undefined} actorId
 */
function onlyToken(scene, actorId) {
  const tokens =
    scene?.tokens.filter((token) => Boolean(actorId) && token.actorId === actorId) ?? [];
  return tokens.length === 1 ? tokens[0] : null;
}

/**
 * dnd5e's own list, for a roll that another module made for the player. 5.x names actors.
 * @param {{token?: string, uuid?: string}[]} targets
 * @param {TokenDocument.Implementation | null} roller
 */
function listedTargets(targets, roller) {
  return targets.flatMap(({ token, uuid = "" }) => {
    const found = tokenOf(token ?? uuid) ?? onlyToken(roller?.parent, uuid.split(".")[1]);
    return found ? [found.uuid] : [];
  });
}
