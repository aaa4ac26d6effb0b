/** The GM's hand on a token in play: hits, conditions, effects, counters, its place in the fight. */

import { bridge, nameOf } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { fieldsView } from "../ui/forms.js";
import { Mistake } from "../ui/notices.js";
import { t } from "../ui/text.js";
import { readAmount, spec, valuesOf } from "../ui/values.js";
import { actDiscreetly } from "./intent.js";
import { lookUp } from "./previews.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Draft } from "../ui/values.js" */

/** @param {string[]} ids */
export function adjust(ids) {
  const tokens = ids.flatMap((id) => bridge.tokens.get(id) ?? []);
  const { initiative } = bridge.encounter;
  const had = [...new Set(tokens.flatMap((token) => token.effects.map(({ name }) => name)))];
  const [fields, counters] = [mainFields(tokens), counterFields(tokens)];
  const fighting = ids.every((id) => Object.hasOwn(initiative, id));
  const stored = { effects: had, fighting, initiative: ids[1] ? null : initiative[ids[0]] };
  /** @type {Draft[]} */
  const [draft, counts] = [{}, {}];
  /** The latest, which stay while the next are on their way. @type {string[]} */
  let slips = [];
  let seen = bridge.seq;
  openDialog({
    title: `${t("adjust")}: ${ids.map(nameOf).join(", ")}`,
    wide: true,
    fields: [...fields, ...counters],
    body: () => {
      // Drawn afresh, so that it shows the numbers as they are now.
      const now = ids.flatMap((id) => bridge.tokens.get(id) ?? []);
      const conditions = draft.own && valuesOf(fields, { own: draft.own }).own;
      const asked = conditions?.length ? lookUp("slips", { conditions }) : { result: null };
      if ("result" in asked) slips = asked.result?.conditions ?? [];
      return [
        fieldsView(mainFields(now), { id: "adjust", draft, stored, warnings: { own: slips } }),
        fieldsView(counterFields(now), { id: "count", draft: counts }),
      ];
    },
    accept: t("apply"),
    submit: async () => {
      const values = valuesOf(fields, draft);
      /** @type {Draft} */
      const changes = { ...effectChanges(had, values), ...numberChanges(values, counters, counts) };
      requireWithinMaximum(ids, changes.hp);
      requireCountsWithinMaximums(ids, counters, changes.counters);
      // A tie may be broken with a fraction.
      const initiative = readAmount(t("initiative"), values.initiative, { fractions: true });
      if (Object.keys(changes).length) {
        // Play goes on behind the form, and a plain number must not wipe out a newer one.
        const sentAt = bridge.seq;
        await actDiscreetly({ do: "adjust", target: ids, with: changes, seen }).catch((error) => {
          if (error.code === "stale") seen = sentAt; // once told, the GM may insist
          throw error;
        });
      }
      // So that a second try does not deal the damage again.
      delete draft.hp;
      for (const { name } of counters) delete counts[name];
      await enrol(ids, values.fighting, initiative);
    },
  });
}

/** @param {Wire.TokenView[]} tokens */
function mainFields(tokens) {
  const labels = new Map(bridge.rules?.conditions.map(({ value, label }) => [value, label]));
  for (const { name, label } of tokens.flatMap((token) => token.effects)) labels.set(name, label);
  const choices = [...labels].map(([value, label]) => ({ value, label }));
  const help = t("hitsHelp", { now: tokens.map((token) => token.hp).join(", ") });
  const inFight = [
    spec("initiative", "text", t("initiative"), { help: t("changeHelp") }),
    spec("fighting", "bool", t("inTheFight")),
  ];
  return [
    ...(bridge.rules?.hit_points ? [spec("hp", "text", t("hits"), { help })] : []),
    ...(bridge.encounter.round ? inFight : []),
    spec("effects", "choices", t("conditions"), { choices }),
    spec("own", "texts", t("ownCondition"), { help: t("ownConditionHelp") }),
  ];
}

/** @param {Wire.TokenView[]} tokens */
function counterFields(tokens) {
  return (bridge.rules?.counters ?? []).map(({ value, label }) => {
    const now = tokens
      .map(({ counters, maximums }) =>
        [counters[value] ?? 0, maximums[value] ?? []].flat().join("/"),
      )
      .join(", ");
    return spec(value, "text", label, { help: t("counterHelp", { now }) });
  });
}

/**
 * @param {string[]} had
 * @param {Draft} values
 */
function effectChanges(had, { effects, own }) {
  const wanted = /** @type {string[]} */ ([...(effects ?? had), ...(own ?? [])]);
  const add = wanted.filter((name) => !had.includes(name));
  const lift = had.filter((name) => !wanted.includes(name));
  return { ...(add.length && { add }), ...(lift.length && { lift }) };
}

/**
 * A difference is sent as a difference, so that it is right whatever has happened meanwhile.
 * @param {Draft} values
 * @param {Wire.FormField[]} counters
 * @param {Draft} counts
 */
function numberChanges({ hp }, counters, counts) {
  /** @type {Draft} */
  const changes = {};
  const hits = readAmount(t("hits"), hp);
  if (hits) changes[hits.isChange ? "hp_change" : "hp"] = hits.amount;
  for (const { name, label } of counters) {
    const count = readAmount(label, counts[name]);
    const key = count?.isChange ? "counter_changes" : "counters";
    if (count) changes[key] = { ...changes[key], [name]: count.amount };
  }
  return changes;
}

/**
 * @param {string[]} ids
 * @param {number} [hits]
 */
function requireWithinMaximum(ids, hits = 0) {
  for (const { name, max_hp, effects } of ids.flatMap((id) => bridge.tokens.get(id) ?? [])) {
    const most = effects.reduce((sum, effect) => sum + (effect.max_hp_shift ?? 0), max_hp);
    if (hits > most) throw new Mistake(t("aboveMaximum", { name, hits, most }));
  }
}

/**
 * @param {string[]} ids
 * @param {Wire.FormField[]} counters
 * @param {Record<string, number>} [counts]
 */
function requireCountsWithinMaximums(ids, counters, counts = {}) {
  for (const { name, maximums } of ids.flatMap((id) => bridge.tokens.get(id) ?? [])) {
    for (const { name: key, label: field } of counters) {
      const [count, most] = [counts[key], maximums[key]];
      if (count > most) throw new Mistake(t("countOutOfRange", { name, field, count, most }));
    }
  }
}

/**
 * @param {string[]} ids
 * @param {boolean | undefined} fighting
 * @param {ReturnType<typeof readAmount>} typed
 */
async function enrol(ids, fighting, typed) {
  const initiative = typed?.amount;
  const inside = ids.filter((id) => Object.hasOwn(bridge.encounter.initiative, id));
  const outside = ids.filter((id) => !inside.includes(id));
  if (fighting === false) return inside.length && actDiscreetly({ do: "leave", target: inside });
  if (typed?.isChange) {
    for (const id of inside) {
      const total = bridge.encounter.initiative[id] + typed.amount;
      await actDiscreetly({ do: "set-initiative", target: [id], with: { initiative: total } });
    }
  } else if (typed && inside.length) {
    await actDiscreetly({ do: "set-initiative", target: inside, with: { initiative } });
  }
  if ((fighting || initiative != null) && outside.length) {
    await actDiscreetly({ do: "join", target: outside, with: { initiative } });
  }
}
