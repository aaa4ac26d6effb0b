/** Fighters without tokens, and anybody's stats. */

/** @import { Session } from "../session.js" */
/** @import { Field } from "../stats.js" */
/** @import { Command } from "../types" */
import { fold, wholeNumber } from "../../client/values.js";
import { withLine } from "../notes.js";
import { OWN_ATTRIBUTE, TOKEN_FIELDS, attributeNamed, slips } from "../stats.js";
import { FIGHTER } from "../tabletop.js";
import { droppedUnits, namesOf, readGiven, required, splitFields } from "../values.js";
import { Problem } from "../words.js";
import { rulesOf } from "./rules.js";

const MOST_AT_ONCE = 50;
const COUNT = /^[xх×]\d+$/i;
/** Typed for a value, it takes the stat away. */
const NOTHING = "-";
/** @type {Field} */
const PLAYER = { name: "player", label: "игрок", type: "text" };

/** @param {Session} session @param {boolean} tokenless */
function fieldsOf(session, tokenless) {
  const own = TOKEN_FIELDS.filter(({ name }) => !tokenless || name !== "elevation");
  return [...session.tabletop.vocabulary.stats, ...own, ...(tokenless ? [PLAYER] : [])];
}

/** @param {string[]} words @param {Field[]} fields */
function readPairs(words, fields) {
  const { loose, given } = splitFields(words, fields);
  if (loose.length) throw new Problem("not-one-of", { typed: loose[0], known: namesOf(fields) });
  const empty = given.find(([field, text]) => !text && field.type !== "bool");
  if (empty) throw new Problem("no-value", { name: empty[0].name });
  return given;
}

/** @param {Session} session @param {[Field, string][]} given */
async function patchOf(session, given) {
  /** @type {Record<string, any>} */
  const patch = { stats: {} };
  for (const [field, text] of given) {
    if (field === PLAYER) {
      const players = await session.tab.call("players");
      patch.owners = text === NOTHING ? [] : [required(text, players).id];
      patch.hero ??= patch.owners.length > 0;
    } else if (field.name === "creature") {
      patch.from = text === NOTHING ? null : text;
    } else {
      const value =
        text === NOTHING
          ? null
          : readGiven(field, text, (name) => session.cast.one(session.gm, name).id);
      (TOKEN_FIELDS.includes(field) ? patch : patch.stats)[field.name] = value;
    }
  }
  return patch;
}

/** Reads `Guard dog x3 hp 12`: the name runs up to the count, or else up to the first stat.
 * @param {Session} session @param {string[]} typed */
function readNewcomers(session, typed) {
  if (!typed.length) throw new Problem("help-add");
  const counted = typed.findIndex((word, n) => n > 0 && COUNT.test(word));
  const count = counted < 0 ? 1 : Number(typed[counted].slice(1));
  if (count < 1 || count > MOST_AT_ONCE) throw new Problem("bad-count", { most: MOST_AT_ONCE });
  const words = typed.filter((_, n) => n !== counted);
  const fields = fieldsOf(session, true);
  const isNumber = (/** @type {string | undefined} */ word) => wholeNumber(word) !== undefined;
  // In `Guard dog x2`, `guard` may be a stat too; but a stat is soon followed by a number.
  const allName = counted > 0 && !words.slice(0, counted).some(isNumber);
  const length = allName ? counted : 1 + splitFields(words.slice(1), fields).loose.length;
  const [slip] = slips(
    words.filter((_, n) => n > 0 && n < length && isNumber(words[n + 1])),
    fields,
  );
  if (slip) throw slip;
  return {
    name: words.slice(0, length).join(" "),
    count,
    given: readPairs(words.slice(length), fields),
  };
}

/** `!rb add Bandit x3 hp 12 armour 40` @param {Session} session @param {Command} command */
export async function add(session, { key, sender, words }) {
  const { bridge, cast, tabletop, writer, voice, t } = session;
  const { name, count, given } = readNewcomers(session, words);
  const patch = await patchOf(session, given);
  session.warn(sender, droppedUnits(given));
  const taken = cast.all().map((token) => fold(token.name));
  const names = count === 1 && !taken.includes(fold(name)) ? [name] : [];
  for (let n = 1; names.length < count; n++)
    if (!taken.includes(fold(`${name} ${n}`))) names.push(`${name} ${n}`);
  const ids = names.map((_, n) => `${FIGHTER}${key}-${n}`);
  const tokens = Object.fromEntries(
    ids.map((id, n) => [id, { ...patch, name: names[n], scene: tabletop.page }]),
  );
  const hadMap = tabletop.hasMap;
  for (const id of ids) tabletop.names.set(id, name);
  await bridge.request("sync", { id: `chat${key}`, tokens });
  await writer.changed();
  const buttons = ids.map((id, n) => ({ label: names[n], command: `menu ${id}` }));
  const note = hadMap && !tabletop.hasMap ? [{ key: "·", text: t("map-now-off") }] : [];
  voice.say(sender.id, "Rulebridge", [{ key: t("added"), buttons }, ...note]);
  if (bridge.encounter.round)
    session.act(sender, { id: `chat${key}-join`, do: "join", target: ids });
}

/** `!rb remove NAME…`, or `all`. @param {Session} session @param {Command} command */
export async function remove(session, { sender, words }) {
  const { cast, bridge, t } = session;
  const fighters = cast.all().filter(({ id }) => id.startsWith(FIGHTER));
  const { names, rest } = cast.leading(sender, words);
  const everyone = /^(all|все|всех)$/i.test(rest.join(" "));
  if (!words.length) throw new Problem("help-remove");
  if (rest.length && !everyone) throw new Problem("no-token", { typed: rest.join(" ") });
  const tokens = everyone ? fighters : names.flat();
  const onMap = tokens.find(({ id }) => !id.startsWith(FIGHTER));
  if (onMap) throw new Problem("has-token", onMap);
  await bridge.request("sync", { tokens: Object.fromEntries(tokens.map(({ id }) => [id, null])) });
  await session.writer.changed();
  await session.tracker.write();
  session.voice.say(sender.id, "Rulebridge", [
    { key: t("removed"), text: tokens.map(({ name }) => name).join(", ") || "—" },
  ]);
}

/** Who is here. A player sees only the numbers of heroes. @param {Session} session @param {Command} command */
export function list(session, { sender }) {
  const { cast, bridge, t } = session;
  const { conditions: known, settings } = rulesOf(session);
  const own = cast.controlledBy(sender).map(({ id }) => id);
  const rows = cast.seenBy(sender).map(({ id, name, hero, hp, max_hp, conditions }) => {
    const labels = conditions.map(
      (each) => known.find(({ value }) => value === each)?.label ?? each,
    );
    const hits = hero || own.includes(id) || settings.open_stats ? [`${hp}/${max_hp}`] : [];
    const buttons = own.includes(id) ? [{ label: t("menu"), command: `menu ${id}` }] : [];
    return {
      key: bridge.encounter.turn.includes(id) ? `▶ ${name}` : name,
      text: [...hits, ...labels].join(", "),
      buttons,
    };
  });
  if (!rows.length) throw new Problem(sender.gm ? "no-tokens" : "nobody-to-choose");
  session.voice.say(sender.id, t("fighters"), rows);
}

/** The token that the words start with, else the one that is selected. @param {Session} session @param {Command} command */
function subject({ cast }, { sender, words, selected }) {
  const { names, rest } = cast.leading(sender, words, 1);
  const tokens = names[0] ?? cast.all().filter(({ id }) => selected.includes(id));
  if (!tokens.length)
    throw new Problem(words.length ? "no-token" : "which-token", { typed: words[0] });
  const picked = tokens.filter(({ id }) => selected.includes(id));
  return { tokens: picked.length ? picked : tokens, rest };
}

/** What has been read for a token, and from where. @param {Session} session @param {Command} command */
export async function stats(session, command) {
  const { t } = session;
  const [{ id }] = subject(session, command).tokens;
  const token = session.cast.one(command.sender, id);
  const piece = await session.tabletop.piece(id);
  const { attacks = {}, ...plain } = token.stats;
  const each = Object.entries(attacks).map(([name, attack]) => [`attacks.${name}`, attack]);
  const rows = [...Object.entries(plain), ...each].map(([name, value]) => {
    const source = piece?.sources[name.split(".")[0]];
    const text =
      typeof value === "string"
        ? value
        : JSON.stringify(value).replaceAll('"', "").replace(/[,:]/g, "$& ");
    return { key: name, text: source ? `${text} (${t(`from-${source}`)})` : text };
  });
  session.voice.say(command.sender.id, token.name, [
    { key: "hp", text: `${token.hp}/${token.max_hp}` },
    { key: "side", text: token.side },
    ...(piece?.from ? [{ key: "creature", text: piece.from }] : []),
    ...rows,
    ...(piece?.unread.length ? [{ key: t("unread"), text: piece.unread.join(", ") }] : []),
  ]);
}

/**
 * `!rb set` writes on the character, for all its tokens, and `!rb override` in one token's notes.
 * @param {Session} session
 * @param {Command} command
 * @param {boolean} override
 */
export async function set(session, command, override) {
  const { tab, tabletop, bridge, library } = session;
  const { tokens, rest } = subject(session, command);
  if (override && tokens.length > 1 && !command.selected.length)
    throw new Problem("many-tokens", { typed: tokens[0].name });
  for (const { id, name } of tokens) {
    const piece = await tabletop.piece(id);
    const fields = fieldsOf(session, !piece);
    const given = readPairs(rest, fields);
    if (!given.length) throw new Problem(override ? "help-override" : "help-set");
    const patch = await patchOf(session, given);
    // What is kept as text on a sheet or in notes is warned of when it is read back.
    const atOnce = given.filter(
      ([field]) => !piece || (field.name === "hp" && piece.hp !== undefined),
    );
    session.warn(command.sender, droppedUnits(atOnce));
    if (!piece) {
      if (patch.from === null) throw new Problem("keeps-creature");
      await bridge.request("sync", { tokens: { [id]: { ...patch, name } } });
      continue;
    }
    // The server judges the values before the sheet is touched.
    if (patch.from) await library.load();
    const from = library.creature(patch.from ?? undefined) ? undefined : (patch.from ?? undefined);
    const judged = { stats: patch.stats, size: patch.size, from };
    await bridge.request("sync", { tokens: { [id]: judged } });
    let { gmnotes } = piece.graphic;
    for (const [field, typed] of given) {
      const text = typed === NOTHING ? "" : typed || "yes";
      const attribute = OWN_ATTRIBUTE + field.name;
      if (field.name === "hp" && piece.hp !== undefined && Number.isInteger(patch.hp))
        await tabletop.write(id, "hp", patch.hp);
      else if (override || !piece.character)
        gmnotes = withLine(
          gmnotes,
          fields.filter((f) => f.name === field.name),
          text,
        );
      else
        await tab.call(
          "saveAttribute",
          piece.character.id,
          attribute,
          text,
          attributeNamed(piece.character, attribute)?.id ?? null,
        );
    }
    if (gmnotes !== piece.graphic.gmnotes) await tab.call("saveToken", id, { gmnotes });
  }
  await session.writer.changed();
  await stats(session, { ...command, words: [tokens[0].id] });
}
