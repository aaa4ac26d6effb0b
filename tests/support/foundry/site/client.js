// One tab of Foundry: it sets up the globals, then loads the module as its manifest says.

/* global game */

import { Roll } from "./dice.js";
import { prepareActor } from "./dnd5e-actor.js";
import { Activity, prepareItem } from "./dnd5e-item.js";
import { ACTOR_METHODS, addApplyTray, rollDeathSave, sheetMessage } from "./dnd5e-play.js";
import { CONFIG_DND5E, statusEffects } from "./dnd5e-statuses.js";
import { useActivity } from "./dnd5e-use.js";
import * as documents from "./documents.js";
import * as screen from "./interface.js";
import { emit, Hooks, setup, tab, world } from "./link.js";
import { MODULES, prepareCustomSystem } from "./modules.js";
import { copy, getProperty, randomID } from "./store.js";
import { ActorSheetV2, loadSystem } from "./system.js";

const { collection, change } = documents;
const FOLDER = "/modules/rulebridge/";
const CORE_STATUSES =
  "dead unconscious sleep stun prone restrain paralysis blind deaf poison fear invisible".split(
    " ",
  );
const isDnd5e = setup.system === "dnd5e";
const fetchJson = async (path) => (await fetch(FOLDER + path)).json();

const manifest = await fetchJson("module.json");
const words = await fetchJson(manifest.languages.find(({ lang }) => lang === setup.language).path);
const channels = new Map();
const registered = new Map();
const menus = new Map();

/** Only `client` scope stays in the browser; every user is sent all the rest. */
const settings = {
  register: (id, key, config) => registered.set(`${id}.${key}`, config),
  registerMenu: (id, key, config) => menus.set(id, config),
  get(id, key) {
    const name = `${id}.${key}`;
    if (!registered.has(name)) throw new Error(`"${name}" is not a registered game setting`);
    const { scope, default: usual } = registered.get(name);
    const stored =
      scope === "client"
        ? localStorage.getItem(`${tab.browser}/${name}`)
        : world.settings.find((s) => s.key === name)?.value;
    return stored == null ? copy(usual) : JSON.parse(stored);
  },
  async set(id, key, given) {
    const [name, value] = [`${id}.${key}`, JSON.stringify(given)];
    const old = world.settings.find((setting) => setting.key === name);
    if (registered.get(name).scope === "client") {
      localStorage.setItem(`${tab.browser}/${name}`, value);
      registered.get(name).onChange?.(given);
    } else
      await change(old ? "update" : "create", "Setting", null, [
        { _id: old?._id, key: name, value },
      ]);
    return given;
  },
};

function localize(key) {
  const text = getProperty(words, key);
  if (key.startsWith("RULEBRIDGE.") && typeof text !== "string")
    reportError(new Error(`No text for ${key}`));
  return typeof text === "string" ? text : key;
}

window.game = {
  release: { generation: setup.generation },
  system: { id: setup.system },
  world: { id: "world" },
  modules: new Map([
    [manifest.id, { ...manifest, active: true }],
    ...setup.modules.map((id) => [id, { active: true }]),
  ]),
  userId: tab.user,
  settings,
  i18n: {
    lang: setup.language,
    localize,
    has: (key) => typeof getProperty(words, key) === "string",
    format: (key, data) => localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
  },
  socket: {
    emit: (channel, data) => manifest.socket && emit(channel, data),
    on: (channel, listener) => channels.set(channel, listener),
  },
  get user() {
    return this.users.get(tab.user);
  },
  get users() {
    const users = collection("User");
    const gms = users
      .filter((user) => user.isGM && user.active)
      .sort((a, b) => b.role - a.role || a.id.localeCompare(b.id));
    return Object.assign(users, { activeGM: gms[0] ?? null });
  },
  get scenes() {
    const scenes = collection("Scene");
    return Object.assign(scenes, { active: scenes.find(({ active }) => active) });
  },
  get actors() {
    return collection("Actor");
  },
  get combats() {
    return collection("Combat");
  },
  get messages() {
    return collection("ChatMessage");
  },
};
tab.handlers.socket = ({ channel, data, sender }) => channels.get(channel)?.(data, sender);

const kinds =
  "ActiveEffect Actor AmbientLight ChatMessage Combat Combatant Item MeasuredTemplate Region Scene Setting Token User Wall".split(
    " ",
  );
const CONFIG = Object.fromEntries(
  kinds.map((name) => [name, { documentClass: documents[name] ?? documents.Document }]),
);
CONFIG.statusEffects = isDnd5e
  ? statusEffects(setup.systemVersion)
  : CORE_STATUSES.map((id) => ({ id, name: id }));
CONFIG.Actor.prepare =
  setup.system === "custom-system-builder" ? prepareCustomSystem : ({ system }) => system;
if (isDnd5e) {
  const types = ["attack", "damage", "heal", "save"].map((type) => [
    type,
    { documentClass: Activity },
  ]);
  CONFIG.DND5E = { ...CONFIG_DND5E, activityTypes: Object.fromEntries(types) };
  CONFIG.Actor.prepare = (source) => prepareActor(source, setup);
  CONFIG.Item.prepare = (item) => prepareItem(item._source, item.parent, setup, item);
  CONFIG.ChatMessage.enrich = addApplyTray;
  Object.assign(documents.Actor.prototype, ACTOR_METHODS);
  settings.register("dnd5e", "rulesVersion", { scope: "world", default: setup.rulesVersion });
}

const escapeHTML = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
Object.assign(window, {
  CONFIG,
  Hooks,
  Roll,
  ui: screen.ui,
  ChatMessage: documents.ChatMessage,
  Combat: documents.Combat,
  fromUuidSync: documents.fromUuidSync,
  CONST: {
    REGION_VISIBILITY: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    WALL_DIRECTIONS: { BOTH: 0, LEFT: 1, RIGHT: 2 },
    WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
    WALL_SENSE_TYPES: { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 },
  },
  foundry: {
    utils: { escapeHTML, getProperty, randomID },
    applications: {
      instances: screen.instances,
      sheets: { ActorSheetV2 },
      api: { ApplicationV2: screen.ApplicationV2, DialogV2: screen.DialogV2 },
    },
  },
  canvas: {
    viewed: null,
    tokens: { controlled: [] },
    get scene() {
      return game.scenes.get(this.viewed) ?? game.scenes.active;
    },
  },
});
document.getElementById("board").onpointermove = ({ clientX: x, clientY: y }) =>
  (window.canvas.mousePosition = { x, y });

settings.register("core", "gridDiagonals", { scope: "world", default: 0 });
const [modeKey, mode] =
  setup.generation >= 14 ? ["messageMode", "public"] : ["rollMode", "publicroll"];
settings.register("core", modeKey, { scope: "client", default: mode });
for (const action of ["create", "update", "delete"]) {
  Hooks.on(`${action}Setting`, ({ key, value }) =>
    registered.get(key)?.onChange?.(JSON.parse(value)),
  );
  for (const name of ["Combat", "Combatant"]) Hooks.on(`${action}${name}`, screen.renderTracker);
}
for (const action of ["create", "update"])
  Hooks.on(`${action}ChatMessage`, (message) =>
    queueMicrotask(() => screen.renderMessage(message)),
  );

tab.begin();
if (setup.system === "rulebridge-system") await loadSystem(words);
for (const path of manifest.styles)
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href: FOLDER + path }),
  );
for (const path of manifest.esmodules) await import(FOLDER + path);
for (const id of setup.modules) MODULES[id]();
for (const hook of ["init", "i18nInit", "setup"]) Hooks.callAll(hook);
screen.renderControls();
game.messages.forEach((message) => screen.renderMessage(message));
for (const hook of ["canvasReady", "ready"]) Hooks.callAll(hook);

window.standIn = { tab, change, menus, sheetMessage, rollDeathSave, useActivity, ...screen };
