/** The GM's forecast: the table as it stood, and the runs of fights that are played from it. */

import { BridgeError, randomId } from "../../client/bridge.js";
import { party } from "../campaign/between-fights.js";
import { currentScene, sceneId, tokensHere } from "../screen.js";
import { bridge } from "../session.js";
import { redraw, run } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { explain } from "../ui/notices.js";
import { language, t } from "../ui/text.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Change } from "./what-if.js" */

/** How many fights are played at first, and at each asking for more. */
const FIGHTS = [200, 1000, 5000, 10_000];
const SEEDS = 1_000_000;

/** Fights from one set-up. */
export class Run {
  /** Of the most fights so far. @type {Wire.Forecast | null} */ report = null;
  /** Of the request that is under way. @type {string | null} */ id = null;
  /** How many fights that request has played. */ played = 0;
  wanted = 0;
  fault = "";

  /** @param {Record<string, unknown>} setUp The fields that make its fights what they are. */
  constructor(setUp) {
    this.setUp = setUp;
  }

  get isWhole() {
    return !this.id && this.report?.fights === this.wanted;
  }

  /** @param {number} fights */
  async play(fights) {
    this.stop();
    const id = (this.id = randomId());
    [this.wanted, this.played, this.fault] = [fights, 0, ""];
    const stopListening = bridge.on("forecasting", ({ of, report }) => {
      if (of === id && this.id === id) this.#take(report);
    });
    try {
      const reply = await bridge.request("forecast", { ...this.setUp, id, fights });
      if (this.id === id && reply.type === "forecast") this.#take(reply.report);
    } catch (error) {
      const isCutOff = error instanceof BridgeError && error.code === "offline";
      if (this.id === id) this.fault = isCutOff ? t("forecastCutOff") : explain(error);
    } finally {
      stopListening();
      if (this.id === id) this.id = null;
    }
  }

  stop() {
    const of = this.id;
    this.id = null;
    if (of && bridge.status === "online") run(() => bridge.request("stop-forecast", { of }));
  }

  /** @param {number} fight Its number. */
  async save(fight) {
    const reply = await bridge.request("forecast", { ...this.setUp, save: fight });
    const name = `${bridge.address.table}-${this.setUp.seed}-${fight}.yaml`;
    if (reply.type === "export") saveFile(name, reply.text);
  }

  /**
   * A longer run begins with the same fights, so the charts stand until it has caught up.
   * @param {Wire.Forecast} report
   */
  #take(report) {
    this.played = report.fights;
    if (report.fights >= (this.report?.fights ?? 0)) this.report = report;
    redraw();
  }
}

export class Forecast {
  seed = Math.floor(Math.random() * SEEDS);
  rules = /** @type {Wire.RulesMessage} */ (bridge.rules);
  fights = FIGHTS[0];
  /** @type {Change[]} */ changes = [];
  /** With those changes. @type {Run | null} */ whatIf = null;
  /** The last result that left the table as it was. */ sameUntil = bridge.seq;
  epoch = bridge.welcome?.epoch;
  language = language;

  /** @param {number[] | null} at Where the heroes come in, on a scene that awaits them. */
  constructor(at) {
    this.at = at;
    this.round = at ? 0 : bridge.encounter.round;
    this.fighters = new Map(
      this.round
        ? [...bridge.tokens].filter(([id]) => id in bridge.encounter.initiative)
        : [...(at ? party() : []), ...tokensHere()],
    );
    this.scene = this.round || !currentScene() ? null : sceneId();
    this.asItStands = new Run({ seed: this.seed, seq: bridge.seq, scene: this.scene, at });
  }

  get runs() {
    return this.whatIf ? [this.asItStands, this.whatIf] : [this.asItStands];
  }

  get isPlaying() {
    return this.runs.some(({ id }) => id);
  }

  get isStale() {
    return this.sameUntil !== bridge.seq || this.epoch !== bridge.welcome?.epoch;
  }

  /** The next size of run, if there is one. */
  get moreFights() {
    return FIGHTS.find((fights) => fights > this.fights);
  }

  /** Plays each run that is short of so many fights, and does not wait for them. */
  play(fights = this.fights) {
    this.fights = fights;
    for (const each of this.runs) {
      if (each.wanted !== fights || !(each.id || each.isWhole)) run(() => each.play(fights));
    }
  }

  stop() {
    for (const each of this.runs) each.stop();
  }

  /**
   * @param {Change[]} changes
   * @param {Record<string, unknown>} whatIf The same, as the server takes them.
   */
  suppose(changes, whatIf) {
    this.whatIf?.stop();
    this.changes = changes;
    this.whatIf = changes.length ? new Run({ ...this.asItStands.setUp, what_if: whatIf }) : null;
    if (this.whatIf) this.play();
  }
}

/** @type {Forecast | null} */
export let forecast = null;

/**
 * Forecasts the table as it stands, unless that is done already.
 * @param {number[] | null} at Where the heroes come in, on a scene that awaits them.
 */
export function forecastNow(at) {
  const isElsewhere = forecast?.scene && forecast.scene !== sceneId();
  if (!forecast || forecast.isStale || isElsewhere || String(forecast.at) !== String(at)) {
    forecast?.stop();
    forecast = new Forecast(at);
  }
  forecast.play();
}

bridge.on("result", (result) => {
  const isIdleSync = result.do === "sync" && !result.updates.length && !result.scenes;
  const changesNothing = isIdleSync || result.outcome === "refused";
  if (changesNothing && forecast?.sameUntil === bridge.seq - 1) forecast.sameUntil = bridge.seq;
});

// A change of language is a new connection, which cuts off what was being played.
bridge.on("rules", (rules) => {
  if (!forecast || forecast.language === language) return;
  const { runs, fights } = forecast;
  forecast.language = language;
  if (!forecast.isStale) forecast.rules = rules;
  for (const each of runs) if (each.fault) run(() => each.play(fights));
});
