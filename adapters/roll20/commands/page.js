/** How this game's page is read: attributes, markers, colours, the scene, and who else is a GM. */

/** @import { Session } from "../session.js" */
/** @import { Field } from "../stats.js" */
/** @import { Command } from "../types" */
import { fold } from "../../client/values.js";
import { allMarkers, withConditions } from "../markers.js";
import { TOKEN_FIELDS } from "../stats.js";
import { LIGHTS, coloursOf, readColour, readGround, unknownGround } from "../terrain.js";
import { droppedUnits, readGiven, required, splitFields } from "../values.js";
import { Problem } from "../words.js";
import { query } from "./queries.js";
import { rulesOf } from "./rules.js";

const NOTHING = "-";

/** @param {Record<string, string>} record @param {string} key @param {string} value */
function withEntry(record, key, value) {
  const entries = Object.entries({ ...record, [key]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== NOTHING));
}

/** `!rb attribute STAT NAME` @param {Session} session @param {Command} command */
export async function attribute(session, { sender, words: [stat, ...name] }) {
  const { choices, t } = session;
  const fields = [...TOKEN_FIELDS, ...rulesOf(session).stats];
  const shown = stat ? [required(stat, fields)] : fields;
  if (name.length)
    await session.choose({
      attributes: withEntry(choices.attributes, shown[0].name, name.join(" ")),
    });
  const asked = query({ label: t("attribute"), type: "text", choices: [] });
  const rows = shown.map(({ name }) => ({
    key: name,
    text: choices.attributes[name] ?? "",
    buttons: [{ label: t("change"), command: `attribute ${fold(name)} ${asked}` }],
  }));
  session.voice.say(sender.id, t("attributes"), rows);
}

/** `!rb marker CONDITION MARKER` @param {Session} session @param {Command} command */
export async function marker(session, { sender, words: [typed, ...name] }) {
  const { choices, tabletop, tab, t } = session;
  const { conditions } = rulesOf(session);
  const shown = typed ? [required(typed, conditions)] : conditions;
  if (name.length) {
    const markers = allMarkers(tabletop.markers).map(({ tag, name }) => ({
      value: tag,
      label: name,
    }));
    const tag = name[0] === NOTHING ? "" : required(name.join(" "), markers).value;
    const others = Object.entries(choices.markers).filter(([, each]) => !tag || each !== tag);
    const [old, tokens] = [tabletop.tags, session.cast.all()];
    const { graphics } = await tab.call("look", null);
    choices.markers = { ...Object.fromEntries(others), [shown[0].value]: tag };
    // Tokens get the new marker first, or the next sync would lift the condition.
    const redrawn = graphics.flatMap(({ id, statusmarkers: before }) => {
      const conditions = tokens.find((token) => token.id === id)?.conditions ?? [];
      const statusmarkers = withConditions(before, tabletop.tags, conditions, old);
      return conditions.length ? [tab.call("saveToken", id, { statusmarkers })] : [];
    });
    await Promise.all(redrawn);
    await session.choose({});
  }
  const { tags } = tabletop;
  session.voice.say(
    sender.id,
    t("markers"),
    shown.map(({ value, label }) => ({ key: label, text: tags.get(value) ?? "—" })),
  );
}

/** `!rb colour 00ff00 marsh waist` @param {Session} session @param {Command} command */
export async function colour(session, { sender, words: [typed, ...words] }) {
  const { choices, tab, t } = session;
  const { terrains } = rulesOf(session);
  const [given, meaning] = [readColour(typed), words.join(" ")];
  if (typed && !given) throw new Problem("bad-colour", { typed });
  if (given && meaning) {
    if (meaning !== NOTHING && !readGround(meaning, session.tabletop.vocabulary.terrains))
      throw unknownGround(meaning, terrains);
    await session.choose({ colours: withEntry(choices.colours, given, meaning) });
  }
  const drawn = (await tab.call("look", null)).paths.flatMap((path) => coloursOf(path).slice(0, 1));
  const asked = query({
    label: t("terrain"),
    type: "choice",
    choices: [...terrains, { value: "wall", label: t("wall") }],
  });
  const rows = (given ? [given] : [...new Set([...Object.keys(choices.colours), ...drawn])]).map(
    (each) => ({
      key: each,
      text: choices.colours[each] ?? "",
      buttons: [{ label: t("change"), command: `colour ${each.slice(1)} ${asked}` }],
    }),
  );
  session.voice.say(
    sender.id,
    t("colours"),
    rows.length ? rows : [{ key: "·", text: t("no-drawings") }],
  );
}

/** `!rb scene terrain caves light dark` @param {Session} session @param {Command} command */
export async function scene(session, { sender, words }) {
  const { bridge, tabletop, t } = session;
  const { terrains } = tabletop.vocabulary;
  /** @type {Field[]} */
  const fields = [
    { name: "terrain", label: "местность", type: "choice", choices: terrains },
    {
      name: "variant",
      label: "вариант",
      type: "choice",
      choices: terrains.flatMap(({ variants }) => variants),
    },
    { name: "light", label: "свет", type: "choice", choices: [...LIGHTS] },
    { name: "cramped", label: "тесно", type: "bool" },
    { name: "sight", label: "видимость", type: "number", unit: "ft" },
  ];
  const { loose, given } = splitFields(words, fields);
  const ground = loose.length ? readGround(loose.join(" "), terrains) : {};
  if (!ground) throw unknownGround(loose.join(" "), terrains);
  const values = given.map(([field, text]) => [
    field.name,
    text === NOTHING ? null : readGiven(field, text, String),
  ]);
  session.warn(sender, droppedUnits(given));
  if (words.length)
    await bridge.request("sync", {
      scene: { id: tabletop.page, ...ground, ...Object.fromEntries(values) },
    });
  /** @type {Record<string, any>} */
  const now = bridge.scenes.get(tabletop.page) ?? {};
  const rows = fields.map(({ name, type }) => ({
    key: name,
    text: type === "bool" ? t(now[name] ? "on" : "off") : String(now[name] ?? "—"),
  }));
  session.voice.say(sender.id, t("scene"), [
    ...rows,
    { key: t("zones"), text: String(now.zones?.length ?? 0) },
  ]);
}

/** `!rb gm PLAYER`, and again to take it back: the page tells only whether its own user is a GM.
 * @param {Session} session @param {Command} command */
export async function gm(session, { sender, words }) {
  const { choices, t } = session;
  const players = (await session.tab.call("players")).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  const others = players.filter(({ value }) => value !== session.gm.id);
  if (words.length) {
    const typed = words.join(" ");
    if (others.filter(({ label }) => fold(label) === fold(typed)).length > 1)
      throw new Problem("many-players", { typed });
    const { value } = required(typed, others);
    await session.choose({
      gms: choices.gms.includes(value)
        ? choices.gms.filter((id) => id !== value)
        : [...choices.gms, value],
    });
  }
  const rows = others.map(({ value, label }) => ({
    key: label,
    text: session.isGm(value) ? t("gm") : "",
    buttons: [{ label: t("change"), command: `gm ${value}` }],
  }));
  session.voice.say(sender.id, t("gm"), rows);
}
