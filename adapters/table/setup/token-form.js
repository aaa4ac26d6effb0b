/** Adding, editing and removing tokens. The stats come from the ruleset's own model. */

import { allCreatures } from "../library/creatures.js";
import { addCreatures, copies } from "../library/placing.js";
import { actDiscreetly, select } from "../play/intent.js";
import { lookUp } from "../play/previews.js";
import { bridge } from "../session.js";
import { closeDialog, inDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { Mistake, explain } from "../ui/notices.js";
import { figureText, t } from "../ui/text.js";
import { readAmount, spec, valuesOf } from "../ui/values.js";
import { button, iconButton } from "../ui/widgets.js";
import { searchView } from "./library.js";
import { tokenPowersView } from "./power-lists.js";
import { worded } from "./scene-form.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Creature } from "../library/creatures.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Draft } from "../ui/values.js" */

/** @typedef {() => [values: Draft, stats: Draft]} Reader Gives only what was changed. */

/**
 * @param {boolean} isNew
 * @param {Creature | null} creature What an empty box stands for is then its own.
 */
function tokenFields(isNew, creature) {
  const sizes = worded("tiny", "small", "medium", "large", "huge", "gargantuan");
  const fields = [
    spec("name", "text", t("name"), { default: creature?.label }),
    isNew
      ? spec("count", "int", t("howMany"), { default: 1 })
      : spec("hp", "text", t("hits"), { help: t("editHitsHelp") }),
    isNew
      ? spec("max_hp", "int", t("hits"), { default: creature?.fields.max_hp ?? 10 })
      : spec("max_hp", "text", t("maxHits"), { help: t("changeHelp") }),
    spec("size", "choice", t("size"), {
      choices: sizes,
      default: creature?.fields.size ?? "medium",
    }),
    spec("side", "text", t("side"), { help: t("sideHelp") }),
    spec("owners", "texts", t("owners"), { help: t("ownersHelp") }),
    spec("elevation", "number", t("height"), { default: 0 }),
    spec("hero", "bool", t("hero"), { default: creature?.fields.hero ?? null }),
    spec("hidden", "bool", t("hiddenFromPlayers")),
  ];
  const hasHits = bridge.rules?.hit_points || !bridge.rules?.ruleset;
  return fields.filter(({ name }) => hasHits || (name !== "hp" && name !== "max_hp"));
}

/**
 * @param {{title: string, accept: string, edited?: boolean, aside?: (typed: Reader) => Child}} frame
 * @param {Draft} stored
 * @param {boolean} isNew
 * @param {(values: Draft, stats: Draft) => unknown} save Gets only what was changed.
 */
function tokenDialog(frame, stored, isNew, save) {
  /** @type {Draft[]} */
  const [draft, stats, search] = [{}, {}, {}];
  /** The library's creature that the new tokens start from. @type {Creature | null} */
  let creature = null;
  /** @type {Draft} */
  let usual = {};
  /** The latest, which stay while the next are on their way. @type {Partial<Wire.FiguresMessage>} */
  let slips = {};
  // Worked out afresh each time, since the rules may come or change while the form is open.
  const fields = () => tokenFields(isNew, creature);
  const statFields = () => (creature ? [] : (bridge.rules?.stats ?? []));
  /** @type {Reader} */
  const typed = () => {
    const values = valuesOf(fields(), draft);
    if ("owners" in values) values.owners ??= [];
    // The server would know it only as a part of the position.
    if (typeof values.elevation === "string") {
      throw new Mistake(t("notANumber", { field: t("height"), text: values.elevation }));
    }
    const most = !isNew && readAmount(t("maxHits"), values.max_hp);
    if (most) values.max_hp = most.amount + (most.isChange ? stored.max_hp : 0);
    for (const [name, value] of Object.entries(creature?.fields ?? {})) {
      values[name] ??= name === "name" ? creature?.label : value;
    }
    return [values, valuesOf(statFields(), stats)];
  };
  const statsView = () => {
    // For a box that is filled in, the rules would only give back what was typed.
    const kept = Object.keys(stats).flatMap((name) => (stats[name] ? [[name, usual[name]]] : []));
    usual = { ...(usualStats(stored, typed) ?? usual), ...Object.fromEntries(kept) };
    const plain = statFields()
      .filter(({ name }) => name !== "powers")
      .map((field) => withUsual(field, usual));
    const form = { draft: stats, stored: stored.stats };
    return [
      plain.length < statFields().length && [
        h("h3", {}, t("powers")),
        tokenPowersView({ ...form, search, user: stored.id }),
      ],
      plain.length > 0 && h("h3", {}, t("stats")),
      fieldsView(plain, { ...form, id: "stat", terse: true, warnings: slips.stat_warnings }),
    ];
  };
  openDialog({
    ...frame,
    aside: () => frame.aside?.(typed),
    footer: (complaint) => figuresView(stored, typed, complaint),
    fields: () => [...fields(), ...statFields()],
    wide: true,
    body: () => {
      const { result, error } = figuresOf(stored, typed);
      slips = error ? {} : (result ?? slips);
      return [
        fieldsView(fields(), { id: "token", draft, stored, warnings: slips.warnings }),
        !stored.name && creatureView(creature, search, (chosen) => (creature = chosen)),
        statsView(),
      ];
    },
    submit: () => {
      const [values, changed] = typed();
      if (!("name" in values ? values.name : stored.name)) throw new Mistake(t("needsName"));
      return save(values, changed);
    },
  });
}

/**
 * @param {Creature | null} creature
 * @param {Draft} search
 * @param {(creature: Creature | null) => unknown} choose
 */
function creatureView(creature, search, choose) {
  const all = bridge.rules?.ruleset ? allCreatures() : [];
  const box = { id: "creature-search", label: t("creatureFromLibrary"), draft: search };
  if (!creature) return Boolean(all?.length) && searchView(box, all, choose);
  const { label } = creature;
  const remove = iconButton("close", `${t("remove")}: ${label}`, () => choose(null));
  return [
    h("ul.power-list", {}, h("li", {}, h("span", {}, label), remove)),
    h("p.help", {}, t("creatureHelp")),
  ];
}

/**
 * The request that asks about the token as it is typed.
 * @param {Draft} stored
 * @param {Reader} typed
 */
function trialOf(stored, typed) {
  const [values, changed] = typed();
  const { hero, size, max_hp, from, stats } = { ...stored, ...values };
  const patch = { from, hero, size, max_hp: max_hp ?? undefined, stats: { ...stats, ...changed } };
  return { token: stored.id, patch };
}

/**
 * What the rules take each stat to be, given the others. Nothing until that is known.
 * @param {Draft} stored
 * @param {Reader} typed
 */
function usualStats(stored, typed) {
  try {
    return bridge.rules?.fault ? {} : lookUp("stat-block", trialOf(stored, typed)).result?.stats;
  } catch {
    return undefined; // the foot of the form names the field that is mistyped
  }
}

/**
 * An empty box shows in grey what it stands for, which a class or a race may change.
 * @param {Wire.FormField} field
 * @param {Draft} usual
 */
function withUsual(field, usual) {
  const isBox = ["int", "number", "text", "texts"].includes(field.type);
  return isBox && usual[field.name] !== undefined
    ? { ...field, default: usual[field.name] }
    : field;
}

/**
 * @param {Draft} stored
 * @param {Reader} typed
 * @returns {{result?: Wire.FiguresMessage, error?: string}}
 */
function figuresOf(stored, typed) {
  try {
    const { token, patch } = trialOf(stored, typed);
    const { side, owners } = typed()[0];
    return bridge.rules?.fault
      ? {}
      : lookUp("figures", { token, patch: { ...patch, side, owners } });
  } catch (error) {
    return { error: explain(error) };
  }
}

/**
 * What the rules make of the stats, as they are typed.
 * @param {Draft} stored
 * @param {Reader} typed
 * @param {string} [complaint] What the dialog says already.
 */
function figuresView(stored, typed, complaint) {
  if (!bridge.rules?.has_figures) return null;
  const found = figuresOf(stored, typed);
  if (complaint && found.error?.endsWith(complaint)) return null;
  return h(
    "p.tags.derived",
    { role: "status" },
    found.error ?? found.result?.figures.map((figure) => h("span.tag", {}, figureText(figure))),
  );
}

/**
 * A side that only follows from being a hero or not is left blank, and goes on following.
 * @param {Wire.TokenView} token
 */
function formValues(token) {
  const side = token.side === (token.hero ? "heroes" : "foes") ? null : token.side;
  return { ...token, side, elevation: token.at[2] };
}

export function addToken() {
  newTokens({});
}

/**
 * @param {Draft} model
 * @param {boolean} [edited] Whether it has changes that were typed and not saved.
 */
function newTokens(model, edited) {
  tokenDialog(
    { title: t("addToken"), accept: t("add"), edited },
    model,
    true,
    async (values, stats) => {
      const { count, ...fields } = /** @type {Draft} */ ({ ...model, ...values });
      const token = { ...fields, stats: { ...fields.stats, ...stats } };
      select(await addCreatures(copies(token, count)));
    },
  );
}

/** @param {string} id */
export function editToken(id) {
  const token = bridge.tokens.get(id);
  if (!token) return;
  const stored = { ...formValues(token), id };
  let seen = bridge.seq;
  const { name } = stored;
  const duplicate = (/** @type {ReturnType<Reader>} */ [values, changed]) => {
    const { name, max_hp, size, side, owners, hero, hidden, portrait, stats } = stored;
    const model = { name, max_hp, size, side, owners, hero, hidden, ...values, hp: undefined };
    const edited = Object.keys({ ...values, ...changed }).length > 0;
    newTokens({ ...model, portrait, stats: { ...stats, ...changed } }, edited);
  };
  const aside = (/** @type {Reader} */ typed) => [
    button(t("remove"), () => (closeDialog(), removeTokens([id])), { class: "danger" }),
    button(t("duplicate"), () => inDialog(() => duplicate(typed()))),
  ];
  const save = async (/** @type {Draft} */ values, /** @type {Draft} */ changed) => {
    const { elevation, hp, ...patch } = values;
    const hits = readAmount(t("hits"), hp);
    const now = bridge.tokens.get(id);
    if (!now) throw new Mistake(t("tokenGone", { name }));
    // A 0 over newer hit points goes with the edit, so that its clash stops the whole form.
    const wound = hits?.isChange || now.hp === stored.hp ? woundIn(hits) : null;
    if (hits && !wound) patch.hp = hits.amount;
    if (elevation !== undefined) patch.at = [now.at[0], now.at[1], elevation ?? 0];
    if (Object.keys({ ...patch, ...changed }).length) {
      // Play goes on behind the form, and what is typed there must not wipe out a newer value.
      // A new height goes with the place as it is now, so a move meanwhile is no clash.
      const since = patch.at && !("hp" in patch) ? bridge.seq : seen;
      await bridge.edit({ tokens: { [id]: { ...patch, stats: changed } }, seen: since });
      seen = bridge.seq;
    }
    if (wound) await actDiscreetly({ do: "adjust", target: id, with: wound, seen });
  };
  tokenDialog({ title: name, accept: t("save"), aside }, stored, false, (values, changed) => {
    const sentAt = bridge.seq;
    return save(values, changed).catch((error) => {
      const now = bridge.tokens.get(id);
      if (error.code === "stale" && now) {
        seen = sentAt; // once told, the GM may insist
        Object.assign(stored, formValues(now));
      }
      throw error;
    });
  });
}

/**
 * A change, or a drop to 0, is an action and no edit: the rules may roll for it, and it can be held.
 * @param {ReturnType<typeof readAmount>} hits
 */
function woundIn(hits) {
  if (hits?.isChange) return { hp_change: hits.amount };
  return hits?.amount === 0 ? { hp: 0 } : null;
}

/** @param {string[]} ids */
export function removeTokens(ids) {
  return bridge.edit({ tokens: Object.fromEntries(ids.map((id) => [id, null])) });
}
