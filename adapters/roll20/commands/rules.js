/** The GM's switches: plugins, their options, and the settings of the table and of this game. */

/** @import * as Wire from "../../client/protocol" */
/** @import { Session } from "../session.js" */
/** @import { Button, Command, Row } from "../types" */
import { fold } from "../../client/values.js";
import { CHOICES } from "../store.js";
import { droppedUnits, readGiven, required } from "../values.js";
import { Problem } from "../words.js";
import { query } from "./queries.js";

/** @typedef {Pick<Wire.FormField, "name" | "label" | "type"> & {choices: Wire.Labelled[]}} Field */

/** @param {Session} session */
export function rulesOf({ bridge }) {
  if (!bridge.rules) throw new Problem("not-connected");
  return bridge.rules;
}

/** @param {Session} session @param {Record<string, unknown>} fields */
async function configure({ bridge }, fields) {
  await bridge.request("configure", fields);
  await bridge.request("rules");
}

/** A table has one ruleset, so a new one takes the old one's place.
 * @param {Session} session @param {string} id @param {boolean} on */
export function switchPlugin(session, id, on) {
  const { plugins, enabled } = rulesOf(session);
  const isRuleset = (/** @type {string} */ each) =>
    plugins.find((p) => p.id === each)?.kind === "ruleset";
  const kept = enabled.filter((each) => each !== id && !(on && isRuleset(id) && isRuleset(each)));
  return configure(session, { plugins: on ? [...kept, id] : kept });
}

/** @param {Session} session */
const namedPlugins = (session) =>
  rulesOf(session).plugins.map((plugin) => ({ ...plugin, name: plugin.id, label: plugin.name }));

/** @param {Session} session @param {Command} command @param {boolean} on */
export async function toggle(session, { sender, words }, on) {
  const { id, label } = required(words.join(" "), namedPlugins(session));
  await switchPlugin(session, id, on);
  session.voice.tell(sender.id, `${label}: ${session.t(on ? "on" : "off")}`);
}

/** @param {Session} session @param {Command} command */
export function plugins(session, { sender }) {
  const { t } = session;
  const { plugins, broken } = rulesOf(session);
  const rows = plugins.map(({ id, name, enabled, fields }) => {
    const flip = enabled ? "off" : "on";
    const buttons = [{ label: t(`switch-${flip}`), command: `${flip} ${fold(id)}` }];
    if (enabled && fields.length)
      buttons.push({ label: t("options"), command: `option ${fold(id)}` });
    return { key: `${enabled ? "☑" : "☐"} ${name}`, buttons };
  });
  session.voice.say(sender.id, t("plugins"), [
    ...rows,
    ...broken.map(({ name, reason }) => ({ key: `⚠ ${name}`, text: reason })),
  ]);
}

/** A field's value, and buttons to change it. @param {Session} session @param {string} start @param {Field} field @param {unknown} value @returns {Row} */
function rowFor({ t }, start, field, value) {
  const command = `${start} ${fold(field.name)}`;
  const isFlag = field.type === "bool";
  /** @type {Button} */
  const button = isFlag
    ? {
        label: t(value ? "switch-off" : "switch-on"),
        command: `${command} ${value ? "off" : "on"}`,
      }
    : { label: t("change"), command: `${command} ${query(field)}` };
  const shown =
    field.choices.find((choice) => choice.value === value)?.label ?? String(JSON.stringify(value));
  return { key: field.label, text: isFlag ? t(value ? "on" : "off") : shown, buttons: [button] };
}

/** @param {Session} session @param {Command["sender"]} sender @param {Field} field @param {string[]} words */
function valueOf(session, sender, field, words) {
  const text = words.join(" ");
  session.warn(sender, droppedUnits([[field, text]]));
  return text === "default"
    ? null
    : readGiven(field, text, (name) => session.cast.one(session.gm, name).id);
}

/** `!rb option PLUGIN NAME VALUE` @param {Session} session @param {Command} command */
export async function option(session, command) {
  const {
    sender,
    words: [typed, name, ...value],
  } = command;
  if (!typed) return plugins(session, command);
  const { id, label, fields } = required(typed, namedPlugins(session));
  const shown = name ? [required(name, fields)] : fields;
  if (value.length)
    await configure(session, {
      options: { [id]: { [shown[0].name]: valueOf(session, sender, shown[0], value) } },
    });
  const { options } = required(id, namedPlugins(session));
  session.voice.say(
    sender.id,
    label,
    shown.map((field) => rowFor(session, `option ${fold(id)}`, field, options[field.name])),
  );
}

/** This game's own choices, then the table's settings. @param {Session} session @returns {Field[]} */
function settingFields(session) {
  const { t } = session;
  const own = Object.entries(CHOICES).map(([name, values]) => ({
    name,
    label: t(`choice-${name}`),
    type: /** @type {const} */ ("choice"),
    choices: values.map((value) => ({
      value,
      label: name === "bar" ? value : t(`${name}-${value}`),
    })),
  }));
  return [...own, ...rulesOf(session).setting_fields];
}

/** `!rb setting NAME VALUE` @param {Session} session @param {Command} command */
export async function setting(session, { sender, words: [name, ...value] }) {
  const field = name ? required(name, settingFields(session)) : undefined;
  if (field && value.length) {
    if (field.name in CHOICES)
      await session.choose({ [field.name]: required(value.join(" "), field.choices).value });
    else
      await configure(session, {
        settings: { [field.name]: valueOf(session, sender, field, value) },
      });
  }
  /** @type {Record<string, unknown>} */
  const values = { ...rulesOf(session).settings, ...session.choices };
  const rows = settingFields(session)
    .filter((each) => !field || each.name === field.name)
    .map((each) => rowFor(session, "setting", each, values[each.name]));
  session.voice.say(sender.id, session.t("settings"), rows);
}
