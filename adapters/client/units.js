/** A tabletop's units of length, in the feet that the bridge counts. */

// Rulebooks print 1.5 m for a 5 ft square, so that is the rate: the true one would put the next
// square of a metric map at 4.92 ft, and the sixth short of a 30 ft range.
const METRE = 5 / 1.5;
/** @type {[RegExp, number][]} */
const UNITS = [
  [/^(m|met(er|re)s?|м|метр\p{L}*)$/u, METRE],
  [/^(km|kilomet(er|re)s?|км|километр\p{L}*)$/u, 1000 * METRE],
  [/^(cm|см)$/u, METRE / 100],
  [/^(yds?|yards?|ярд\p{L}*)$/u, 3],
  [/^(mi|miles?|мил\p{L}*)$/u, 5280],
  [/^(in|inch(es)?|sq|squares?|hex(es)?|un|units?|кл|клет\p{L}*)$/u, 5],
];

/**
 * Feet in one unit. Squares, hexes and tabletop inches are 5 ft; anything unknown is feet.
 * @param {string | null | undefined} units As the GM typed them.
 */
export function feetPerUnit(units) {
  const name = (units ?? "").trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([pattern]) => pattern.test(name))?.[1] ?? 1;
}
