/** One Roll20 game and its table: takes the page's events in order, and reports what goes wrong. */

/** @import * as Wire from "../client/protocol" */
/** @import { Address } from "../client/address.js" */
/** @import { Tab } from "./tab.js" */
/** @import { Choices, Hello, PageEvent, Sender } from "./types" */
import { Bridge, BridgeError, randomId } from "../client/bridge.js";
import { Underway } from "../client/underway.js";
import { Unreadable } from "../client/values.js";
import { Writer } from "../client/writer.js";
import { Attacks } from "./attacks.js";
import { Cast } from "./cast.js";
import { readCommand, runCommand } from "./commands/index.js";
import { Damage } from "./damage.js";
import { Drafts } from "./drafts.js";
import { judgeDrag } from "./drags.js";
import { followUp } from "./follow-up.js";
import { Library } from "./library.js";
import { hearRoll } from "./listener.js";
import { Saves } from "./saves.js";
import { SheetSlots } from "./sheet-slots.js";
import { Spells } from "./spells.js";
import { load, save } from "./store.js";
import { Tabletop } from "./tabletop.js";
import { messages } from "./template.js";
import { Tracker } from "./tracker.js";
import { Voice } from "./voice.js";
import { Problem, explain, translate } from "./words.js";

/** Of the results that came while the game was closed, so many of the last are posted. */
const MISSED_RESULTS = 20;
const FAULTS_KEPT = 5;
const RETRY_MS = 3000;
const TROUBLE = ["offline", "wrong-key", "protocol", "player-key"];

export class Session {
  /** The latest failures, for the popup. @type {string[]} */ faults = [];
  /** @type {Set<string>} */ #reported = new Set();
  /** @type {Promise<unknown>} */ #intake;
  #rules = "";
  #ready = false;
  /** Why the chat is not heard, for the banner. */ #deafness = "";

  /** @param {Tab} tab @param {Hello} hello @param {Address} address @param {Choices} choices */
  constructor(tab, hello, address, choices) {
    this.tab = tab;
    this.game = hello.game;
    this.choices = choices;
    /** @type {Sender} */
    this.gm = { id: hello.player, name: "", gm: true };
    const bridge = (this.bridge = new Bridge(address, { client: "Roll20", writer: true }));
    const tabletop = (this.tabletop = new Tabletop(this));
    this.library = new Library(bridge);
    this.cast = new Cast(this);
    this.voice = new Voice(this);
    this.tracker = new Tracker(this);
    this.drafts = new Drafts(this);
    this.attacks = new Attacks(this);
    this.damage = new Damage(this);
    this.spells = new Spells(this);
    this.sheetSlots = new SheetSlots(this);
    this.saves = new Saves(this);
    this.underway = new Underway(bridge, (user, why, name) =>
      this.voice.tell(user, this.t(`waits-${why}`, { name })),
    );
    this.writer = new Writer(bridge, {
      snapshot: (ids) => tabletop.snapshot(ids),
      read: (id, field) => tabletop.read(id, field),
      write: (id, field, after) => tabletop.write(id, field, after),
      shows: (condition) => tabletop.tags.has(condition),
      show: (result) => this.voice.result(result),
      applied: (result) => (result ? this.tracker.write() : this.#tookOver()),
      load: async () => {
        const stored = await load("progress", this.game);
        return stored && { ...stored, shown: Math.max(stored.shown, bridge.seq - MISSED_RESULTS) };
      },
      save: (progress) => save("progress", this.game, progress),
      report: (error) => this.#writerFailed(error),
    });
    // What the page says while the worker is starting waits for the first try to connect.
    this.#intake = new Promise((resolve) =>
      bridge.on("status", (now) => now === "connecting" || resolve(now)),
    );
    tab.listen((event) => this.#receive(event));
    this.#follow();
    bridge.connect();
  }

  #follow() {
    const { bridge } = this;
    bridge.on("status", () => {
      this.#ready = false;
      this.tab.banner(
        TROUBLE.includes(this.status) ? this.t(`status-${this.status}`) : this.#deafness,
      );
    });
    bridge.on("error", (error) => {
      if (bridge.status === "online" && !this.saves.triesAgain(error)) this.report(error);
    });
    bridge.on("rules", ({ stats, conditions, counters, terrains }) => {
      const before = this.#rules;
      this.#rules = JSON.stringify([stats, conditions, counters, terrains]);
      if ((before && before !== this.#rules) || this.library.isStale) this.writer.changed();
    });
    bridge.on("result", (result) => bridge.writer && followUp(this, result));
    bridge.on("question", (question) => question && this.#ask(question));
    // Another GM's browser is posting these cards, so they are not ours to post when it leaves.
    const keepUp = async () => {
      const stored = await load("progress", this.game);
      if (stored) await save("progress", this.game, { ...stored, shown: bridge.seq });
    };
    bridge.on("welcome", ({ writer, role }) => !writer && role === "gm" && keepUp());
    bridge.on("result", () => this.status === "standby" && keepUp());
  }

  /** A sheet's fault comes again with every sync, and a page's with every try to read it.
   * @param {unknown} error */
  #writerFailed(error) {
    if (error instanceof BridgeError || !this.#ready) this.reportOnce(error);
    else this.report(error);
    if (this.#ready) return;
    this.writer.idle().then(() => {
      setTimeout(() => this.status === "syncing" && this.reconnect(), RETRY_MS);
    });
  }

  async #tookOver() {
    const mark = randomId();
    const { t, bridge } = this;
    const buttons = [{ label: t("help"), command: `commands ${mark}` }];
    const text = t("greeting", { table: bridge.address.table });
    const [greeting] = messages("Rulebridge", [{ key: "·", text, buttons }]);
    this.#ready = true;
    this.tab
      .call("listen", `/w gm ${greeting}`, mark)
      .catch((error) => this.alarm(explain(error, this.language)));
    if (bridge.rules?.fault)
      this.reportOnce(new Problem("no-rules", { cause: bridge.rules.fault }));
    await this.tracker.write();
  }

  /** Closing gives the lease up, so that the writer starts afresh when it comes back. */
  reconnect() {
    this.bridge.close();
    this.bridge.connect();
  }

  close() {
    this.tab.listen();
    this.bridge.close();
  }

  get status() {
    const { status, welcome, writer } = this.bridge;
    if (status !== "online") return status;
    if (welcome?.role !== "gm") return "player-key";
    return writer ? (this.#ready ? "online" : "syncing") : "standby";
  }

  /** Whether rolls or commands are not getting here. */
  get isDeaf() {
    return this.#deafness !== "";
  }

  get language() {
    return this.bridge.rules?.settings.language ?? this.bridge.welcome?.language ?? "en";
  }

  /** @param {string} key @param {Record<string, unknown>} [values] */
  t = (key, values) => translate(this.language, key, values);

  /** @param {string} player */
  isGm(player) {
    return player === this.gm.id || this.choices.gms.includes(player);
  }

  /** @param {Partial<Choices>} changes */
  async choose(changes) {
    await save("choices", this.game, Object.assign(this.choices, changes));
    await this.writer.changed();
  }

  /** @param {PageEvent} event */
  #receive(event) {
    if (event.event === "fault") this.reportOnce(new Problem("page-fault", event));
    else if (event.event === "hearing") this.#hearing(event.trouble);
    else if (event.event === "changed") this.writer.changed(event.ids ?? undefined);
    else if (event.event === "moved") {
      this.tabletop.moving.push(event.drag.token);
      this.enqueue(
        this.gm,
        () => void judgeDrag(this, event.drag).catch((error) => this.report(error)),
      );
    } else if (event.event === "turns") {
      this.enqueue(
        this.gm,
        () => this.bridge.writer && this.tracker.changed(event.before, event.after),
      );
    } else if (event.event === "chat") {
      const { key, message, players } = event;
      // `who` is only a name that anyone may take; a Mod script is no player at all.
      const id = String(message.playerid);
      const player = players.find((each) => each.id === id) ?? (id === this.gm.id ? this.gm : null);
      if (!player) return;
      const sender = { ...player, gm: this.isGm(id) };
      const command = readCommand(key, sender, message);
      this.enqueue(sender, () => {
        if (this.status === "standby") return;
        if (!command) return hearRoll(this, key, sender, message);
        if (!this.bridge.writer) throw new Problem("not-connected");
        return runCommand(this, command);
      });
    }
  }

  /** @param {string | null} trouble Why the chat is not heard; null once it is. */
  #hearing(trouble) {
    this.#deafness = trouble ? this.t(`page-${trouble}`) : "";
    if (trouble) this.alarm(this.#deafness);
    else this.tab.banner("");
  }

  /** An action of the table's rules, as a token has it. @param {string} name @param {string} token */
  async offers(name, token) {
    const { actions } = await this.bridge.request("actions", { token });
    return actions.find((action) => action.name === name);
  }

  /**
   * A task must not wait for a result: that may hang on an answer, which is queued behind it.
   * @param {Sender} sender
   * @param {() => unknown} task
   */
  enqueue(sender, task) {
    this.#intake = this.#intake
      .then(() => this.writer.idle())
      .then(task)
      .catch((error) => this.#complain(sender, error));
  }

  /**
   * Sends an action with the sender's rights; null if it was not taken, and they have been told.
   * @param {Sender} sender
   * @param {Record<string, unknown>} action
   * @returns {Promise<Wire.Result | null>}
   */
  act(sender, action) {
    return this.watch(sender, this.writer.act(sender.gm ? action : { ...action, as: sender.id }));
  }

  /** @template T @param {Sender} sender @param {Promise<T>} request */
  watch(sender, request) {
    return request.catch((error) => (this.#complain(sender, error), null));
  }

  /** After the cards that came before it. @param {Wire.QuestionMessage} question */
  #ask(question) {
    this.enqueue(this.gm, () => {
      if (!this.bridge.writer || this.bridge.question !== question) return;
      if (!this.attacks.answers(question)) this.voice.question(question);
    });
  }

  /** Of a command that is carried out all the same. @param {Sender} sender @param {Problem[]} problems */
  warn(sender, problems) {
    for (const problem of problems) this.#complain(sender, problem);
  }

  /** @param {Sender} sender @param {unknown} error */
  #complain(sender, error) {
    const foreseen = [Problem, Unreadable, BridgeError].some((kind) => error instanceof kind);
    if (!foreseen) this.report(error);
    if (foreseen || !sender.gm) {
      this.voice.tell(sender.id, foreseen ? this.#describe(error) : this.t("gm-told"));
    }
  }

  /** @param {unknown} error @param {string} [about] A token's name. */
  #describe(error, about) {
    const text = explain(error, this.language).replace(
      /^tokens\.([\w-]+)\.(stats\.)?/,
      (whole, id) => {
        about = this.tabletop.names.get(id);
        return about ? "" : whole;
      },
    );
    return about ? `${about}: ${text}` : text.replace(/^with\./, "");
  }

  /** Shows the GM a failure. @param {unknown} error @param {string} [about] */
  report(error, about) {
    if (this.tab.closed) return;
    const text = this.#describe(error, about);
    this.faults = [...this.faults, text].slice(-FAULTS_KEPT);
    this.voice.say(this.gm.id, "Rulebridge", [{ key: "⚠", text }]);
  }

  /** @param {unknown} error @param {string} [about] */
  reportOnce(error, about) {
    const text = this.#describe(error, about);
    if (!this.#reported.has(text)) this.report(error, about);
    this.#reported.add(text);
  }

  /** For a failure of the chat itself. @param {string} text */
  alarm(text) {
    this.faults = [...this.faults, text].slice(-FAULTS_KEPT);
    this.tab.banner(text);
  }
}
