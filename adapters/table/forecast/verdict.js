/** A forecast in plain words. */

import { sideName } from "../play/looks.js";
import { language, t } from "../ui/text.js";

/** @import * as Wire from "../../client/protocol" */

/** With a wider margin than this, the next few fights could turn the verdict over. */
const WIDEST_MARGIN = 0.25;
const SURE = 0.9;
const LIKELY = 0.7;

/**
 * What has happened is never 0%, and what has once failed to is never 100%.
 * @param {number} share
 */
export function percent(share) {
  // A half goes to the even side, so that 75.5 and 24.5 still make 100.
  const exact = Number((share * 100).toFixed(6));
  const whole = exact % 2 === 0.5 ? Math.floor(exact) : Math.round(exact);
  if (whole === 0 && share > 0) return "<1%";
  return whole === 100 && share < 1 - 1e-9 ? ">99%" : `${whole}%`;
}

/**
 * The side that the heroes are on, unless there are none or they fight each other.
 * @param {Wire.Forecast} report
 * @param {Map<string, Wire.TokenView>} fighters
 */
export function partyOf({ wins }, fighters) {
  const heroes = [...fighters.values()].filter(({ hero, side }) => hero && side in wins);
  const sides = new Set(heroes.map(({ side }) => side));
  return sides.size === 1 ? heroes[0].side : null;
}

/**
 * Will this kill the party?
 * @param {Wire.Forecast} report
 * @param {string | null} party
 */
export function verdict({ wins, margins, draws, turns }, party) {
  if (turns === 0) return t("overAlready");
  const [best] = Object.keys(wins).sort((a, b) => wins[b] - wins[a]);
  const [won, margin] = [wins[party ?? best], margins[party ?? best]];
  if (margin > WIDEST_MARGIN) return t("tooFewFights");
  if (draws >= 0.5) return t("mostlyDrawn", { drawn: percent(draws) });
  if (party === null) return t("sideWins", { side: sideName(best), won: percent(won) });
  const lost = Object.keys(wins).reduce((sum, side) => sum + (side === party ? 0 : wins[side]), 0);
  const figures = { won: percent(won), lost: percent(lost) };
  if (won >= LIKELY) return t(won - margin >= SURE ? "partySafe" : "partyFavoured", figures);
  if (lost >= LIKELY) return t(lost - margin >= SURE ? "partyDoomed" : "partyOutmatched", figures);
  return t("partyAtRisk", figures);
}

/**
 * Where the fight that was played may not be the one that the GM has in mind.
 * @param {Wire.Forecast} report
 */
export function cautions({ left_out, wins, open_question, has_map }) {
  return [
    ...(open_question ? [open_question[language]] : []),
    ...(has_map ? [] : [t("foughtWithNoMap")]),
    ...(left_out.length ? [t("notInTheFight", { names: left_out.join(", ") })] : []),
    ...(Object.keys(wins).length > 2 ? [t("allSidesFight")] : []),
  ];
}

/**
 * What a change does to the chance of the party or, with none, of the first side.
 * @param {Wire.Forecast} before
 * @param {Wire.Forecast} after
 * @param {string | null} party
 */
export function difference(before, after, party) {
  const side = party ?? Object.keys(before.wins)[0];
  if (!(side in after.wins)) return null;
  const [was, now] = [before.wins[side], after.wins[side]];
  const margins = [before.margins[side], after.margins[side]];
  if (Math.max(...margins) > WIDEST_MARGIN) return t("tooFewFights");
  const isClear = Math.abs(now - was) > Math.hypot(...margins);
  const figures = { side: sideName(side), was: percent(was), now: percent(now) };
  return t(isClear ? "clearDifference" : "unclearDifference", figures);
}
