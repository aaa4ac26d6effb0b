/** How a token looks, wherever it is drawn. */

import { pictureUrl } from "../pictures/store.js";
import { bridge } from "../session.js";
import { classes, h } from "../ui/dom.js";
import { MARKS, SHAPES, markFor } from "../ui/marks.js";
import { labelOf, t } from "../ui/text.js";
import { areaInHand } from "./area.js";
import { effectNote } from "./effects.js";
import { currentTargets, intent, isQuarry } from "./intent.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Props } from "../ui/dom.js" */
/** @typedef {{value: string, label: string, icon: keyof typeof MARKS, note: string}} Mark */

const OTHER_COLOURS = 4;
const MOST_BOXES = 12;

/**
 * A small number that a name always gives.
 * @param {string} name
 * @param {number} count
 */
export function shadeOf(name, count) {
  return [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % count;
}

/** @param {string} side */
export function sideName(side) {
  return side === "heroes" || side === "foes" ? t(side) : side;
}

/** @param {string} side */
export function sideClass(side) {
  return `side-${side === "heroes" || side === "foes" ? side : shadeOf(side, OTHER_COLOURS)}`;
}

/** @param {Wire.TokenView} token */
export function isDown(token) {
  return token.hp === 0;
}

/**
 * @param {string} id
 * @param {Wire.TokenView} token
 */
export function tokenClasses(id, token) {
  const { side, hidden } = token;
  return classes({
    [sideClass(side)]: true,
    selected: intent.selected.includes(id),
    quarry: isQuarry(id),
    aimed: (areaInHand()?.caught ?? currentTargets()).includes(id),
    "has-turn": bridge.encounter.turn.includes(id),
    down: isDown(token),
    unseen: hidden,
  });
}

/**
 * "Raider chief" is RC, "Goblin 12" is G12, and "Andros" is An.
 * @param {string} name
 */
export function initials(name) {
  const [first = "?", ...rest] = name.match(/[\p{L}\p{N}]+/gu) ?? [];
  const [[a, b = ""], last] = [[...first], rest.at(-1)];
  if (!last) return a.toUpperCase() + b;
  return (a + (/^\d+$/.test(last) ? last.slice(-2) : [...last][0])).toUpperCase();
}

/**
 * Its portrait or, with none, its initials.
 * @param {Wire.TokenView} token
 */
export function discView({ name, portrait }) {
  const src = pictureUrl(portrait, "portrait");
  const face = src ? h("img", { src, alt: "", draggable: "false" }) : initials(name);
  return h("span.disc", { "aria-hidden": true }, face);
}

/**
 * Its conditions, and then its other effects. A `note` has the source and the time left.
 * @param {Wire.TokenView} token
 * @returns {Mark[]}
 */
export function marksOf(token) {
  const { conditions, effects } = token;
  const own = effects.map(({ name, label }) => ({ value: name, label }));
  const known = [...(bridge.rules?.conditions ?? []), ...own];
  const names = new Set([...conditions, ...own.map(({ value }) => value)]);
  return [...names].map((value) => {
    const notes = effects.flatMap((each) => (each.name === value && effectNote(each, token)) || []);
    /** @type {Wire.Labelled} */
    const { label, icon } = known.find((each) => each.value === value) ?? unlabelled(value);
    const drawn = icon ?? markFor(`${value} ${label}`) ?? SHAPES[shadeOf(value, SHAPES.length)];
    return { value, label, icon: drawn, note: [...new Set(notes)].join("; ") };
  });
}

/** @param {string} value The name of a condition that no rule has, such as `on-fire`. */
function unlabelled(value) {
  return { value, label: value.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase()) };
}

/** @param {Wire.TokenView} token */
export function conditionsOf(token) {
  return marksOf(token).map(({ label, note }) => (note ? `${label} (${note})` : label));
}

/**
 * @param {Pick<Mark, "icon">} mark
 * @param {Props} [place] Its place and size, on the map.
 */
export function badge({ icon }, place = {}) {
  return h(
    "svg.badge",
    { ...place, viewBox: "-4 -4 32 32", "aria-hidden": true, "data-icon": icon },
    h("circle", { cx: 12, cy: 12, r: 15 }),
    h("path", { d: MARKS[icon] }),
  );
}

/**
 * Those of its tracks that the reader may know, each with the boxes that are marked.
 * @param {Wire.TokenView} token
 */
export function tracksOf({ counters, maximums }) {
  return (bridge.rules?.tracks ?? []).flatMap((name) => {
    const label = labelOf(bridge.rules?.counters, name);
    return maximums[name]
      ? { name, label, marked: counters[name] ?? 0, boxes: maximums[name] }
      : [];
  });
}

/**
 * Hit points as a bar, and a row of boxes for each track.
 * @param {Wire.TokenView} token
 */
export function harmView(token) {
  const tracks = tracksOf(token);
  return [
    (bridge.rules?.hit_points || !tracks.length) && hitBar(token),
    tracks.map(({ name, label, marked, boxes }) =>
      h(
        "span.harm-track",
        { key: name, "data-track": name },
        `${label} ${marked}/${boxes}`,
        h(
          "span.boxes",
          {},
          boxes <= MOST_BOXES &&
            Array.from({ length: boxes }, (_, n) =>
              h("i", { class: n < marked ? "marked" : null }),
            ),
        ),
      ),
    ),
  ];
}

/** @param {Wire.TokenView} token */
export function describe(token) {
  const hits = hitsText(token) && `${t("hits")} ${hitsText(token)}`;
  const tracks = tracksOf(token).map(({ label, marked, boxes }) => `${label} ${marked}/${boxes}`);
  return [token.name, hits, ...tracks, ...conditionsOf(token)].filter(Boolean).join(", ");
}

/**
 * With what its effects add to the sheet's maximum, or take off it.
 * @param {Wire.TokenView} token
 */
function mostHits({ max_hp, effects }) {
  const shifts = bridge.rules?.hit_points ? effects.map((each) => each.max_hp_shift ?? 0) : [];
  return Math.max(
    shifts.reduce((sum, shift) => sum + shift, max_hp),
    0,
  );
}

/**
 * Empty in a game that has none, and where the reader may not know the numbers.
 * @param {Wire.TokenView} token
 */
export function hitsText(token) {
  return token.hp_shown || !bridge.rules?.hit_points ? "" : `${token.hp}/${mostHits(token)}`;
}

/**
 * @param {Wire.TokenView} token
 * @param {Props} [place] Its place and size, on the map.
 */
export function hitBar(token, place = {}) {
  const { hp, hp_shown } = token;
  const max_hp = mostHits(token);
  if (hp_shown === "none") return null;
  const part = Math.min(hp / (max_hp || 1), 1);
  const health = part > 0.5 ? "well" : part > 0.25 ? "hurt" : "dire";
  return h(
    "svg.hit-bar",
    { ...place, "aria-hidden": true, "data-hp": hp, "data-max": max_hp },
    h("rect.track", { width: "100%", height: "100%", rx: 2 }),
    h("rect.left", { class: health, width: `${100 * part}%`, height: "100%", rx: 2 }),
  );
}
