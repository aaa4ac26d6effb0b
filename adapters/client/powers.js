/** A token's powers as a menu shows them. Pages call them abilities. */

/** @import * as Wire from "./protocol" */
/** @import { Language } from "./cards.js" */
/** @typedef {Wire.ActionView & {power?: Wire.PowerView}} MenuItem An action, or a power. */

import { fractionValue, oddsFigures, percents, word } from "./cards.js";

const WORDS = {
  en: {
    level: "level {slot} ×{left}",
    slot: "Slot",
    amount: "How much to spend",
    isHit: "is hit",
    failsSave: "fails the save",
  },
  ru: {
    level: "ур. {slot} ×{left}",
    slot: "Ячейка",
    amount: "Сколько потратить",
    isHit: "попадание",
    failsSave: "провал спасброска",
  },
};

/**
 * The one that the server takes if none is named.
 * @param {Wire.PowerView} power
 * @returns {Wire.SlotView | undefined}
 */
export function usualSlot({ slots }) {
  return slots.find(({ left }) => left > 0) ?? slots[0];
}

/**
 * The answer for a reaction that is cast from a sheet. The rules offer a higher slot only where it
 * does more.
 * @param {Wire.QuestionMessage} question
 * @param {Wire.PowerView} power
 * @param {number | undefined} slot The sheet's.
 * @returns {{value: string, lower?: number}} `lower` is the slot that is spent in its place.
 */
export function answerWithSlot({ options }, power, slot) {
  const higher = options.find(({ value }) => value === `slot-${slot}`);
  const usual = usualSlot(power)?.slot;
  if (higher || !slot || !usual || slot <= usual) return { value: higher?.value ?? "yes" };
  return { value: "yes", lower: usual };
}

/**
 * "level 3 ×2"
 * @param {Wire.SlotView} view
 * @param {Language} language
 */
export function slotText({ slot, left }, language) {
  return WORDS[language].level.replace("{slot}", String(slot)).replace("{left}", String(left));
}

/**
 * What it costs and what is left: "Action · 2/3".
 * @param {Wire.PowerView} power
 * @param {Language} language
 */
export function priceText(power, language) {
  const { cost, left, most } = power;
  const slot = usualSlot(power);
  const uses = left != null && [left, most ?? []].flat().join("/");
  return [cost?.label, uses, slot && slotText(slot, language)].filter(Boolean).join(" · ");
}

/**
 * The most tokens that a power with no area takes.
 * @param {Wire.PowerView} power
 * @param {unknown} [slot] With none, the usual one.
 */
export function mostTargets(power, slot) {
  return power.targets_by_slot[String(slot)] ?? power.targets;
}

/**
 * How many tokens it takes where they are named, and not found by its area.
 * @param {Wire.PowerView} power
 * @param {unknown} slot
 * @returns {Wire.ActionView["targets"]}
 */
function targetsOf(power, slot) {
  if (power.area) return power.aimed ? "many" : "any";
  const most = mostTargets(power, slot);
  return most > 1 ? "many" : most ? "one" : "none";
}

/**
 * A power in the shape of an action, under a name that no action has.
 * @param {Wire.PowerView} power
 * @param {Language} language
 * @param {unknown} [slot] The one that has been chosen.
 * @returns {MenuItem}
 */
export function asAction(power, language, slot) {
  const { name, label, help, cost, refusal } = power;
  const choices = power.slots
    .filter(({ left }) => left > 0)
    .map((view) => ({ value: String(view.slot), label: slotText(view, language) }));
  const words = WORDS[language];
  const params = [
    ...(choices.length > 1
      ? [powerField("slot", "choice", words.slot, { choices, default: choices[0].value })]
      : []),
    ...(power.takes_amount ? [powerField("amount", "int", words.amount, { required: true })] : []),
  ];
  const targets = targetsOf(power, slot);
  return {
    name: `use ${name}`,
    plugin: "bridge",
    tags: [],
    label,
    help,
    cost,
    refusal,
    targets,
    params,
    power,
  };
}

/**
 * One of the fields that `use` takes.
 * @param {string} name
 * @param {Wire.FormField["type"]} type
 * @param {string} label
 * @param {Partial<Wire.FormField>} [more]
 * @returns {Wire.FormField}
 */
export function powerField(name, type, label, more) {
  const plain = { help: "", default: null, required: false, choices: [], ruling: null };
  return {
    name,
    type,
    label,
    ...plain,
    minimum: null,
    maximum: null,
    open: true,
    compare: false,
    ...more,
  };
}

/**
 * The `do` and `with` that carry out an item of a menu.
 * @param {MenuItem} item
 * @param {Record<string, any>} params
 * @returns {{do: string, with: Record<string, any>}}
 */
export function deedOf({ name, power }, params) {
  if (!power) return { do: name, with: params };
  const slot = params.slot == null ? undefined : Number(params.slot);
  return { do: "use", with: { ...params, name: power.name, slot } };
}

/**
 * What a power may do to one token, as far as there is anything to tell: `isHit` or, where the roll
 * is the token's own, `failsSave`; then `mean` and `drop`.
 * @param {Wire.ForOneToken} one
 * @param {Language} language
 * @returns {{name: string, text: string, margin: string}[]}
 */
export function figuresFor(one, language) {
  const { odds, margin } = one;
  const sum = (/** @type {string[]} */ ...names) =>
    names.reduce((total, name) => total + fractionValue(odds?.[name] ?? "0"), 0);
  const all = oddsFigures(one, language);
  const harm = all.filter(({ name }) => name === "mean" || name === "drop");
  const saves = sum("success", "partial", "failure") > 0;
  if (!saves && !sum("critical", "hit", "miss", "fumble")) return harm;
  const chance = saves ? sum("failure", "fumble") : sum("critical", "hit");
  const [text] = percents([chance], language, margin?.odds);
  return [{ name: saves ? "failsSave" : "isHit", text, margin: all[0].margin }, ...harm];
}

/**
 * A power's preview as a line for each token that has figures.
 * @param {Wire.Result} preview
 * @param {Language} language
 * @returns {{id: string, text: string}[]}
 */
export function oddsOfEach({ each }, language) {
  const label = (/** @type {string} */ name) =>
    name === "isHit" || name === "failsSave" ? WORDS[language][name] : word(language, name);
  return Object.entries(each ?? {}).flatMap(([id, one]) => {
    const parts = figuresFor(one, language).map(({ name, text, margin }) =>
      `${label(name)} ${text} ${margin}`.trim(),
    );
    return parts.length ? { id, text: parts.join(" · ") } : [];
  });
}

/** The plugin whose option `library` is the GM's own. */
export const LIBRARY_PLUGIN = "house-rules";

/**
 * A plugin's options, less the GM's library, which has a form of its own in the console.
 * @param {Wire.PluginView} plugin
 */
export function plainOptions({ id, fields }) {
  return fields.filter(({ name }) => id !== LIBRARY_PLUGIN || name !== "library");
}
