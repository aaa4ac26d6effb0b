/** One connection to a table: it signs in, reconnects, resumes, and mirrors the table's state. */

/** @import * as Wire from "./protocol" */
/** @import { Address } from "./address.js" */

export const PROTOCOL = 1;
const BACKOFF_MS = [250, 500, 1000, 2000, 4000, 8000];
// A service worker is stopped after 30 s unless a real message passes.
const PING_MS = 20_000;
/** Sent again after a dropped connection: the server gives each id one result. */
const RESENT = new Set(["action", "configure", "press", "load"]);
const FINAL = new Set(["wrong-key", "protocol"]);

/** The server's `error`, or code `offline` when there is no connection. */
export class BridgeError extends Error {
  /** @param {{code: string, message: string} & Partial<Wire.ErrorMessage>} error */
  constructor({ code, message, field, reason, path, about, line }) {
    super(message);
    this.code = code;
    this.field = field ?? null;
    /** The cause alone, to show beside the field that `path` or `line` names. */
    this.reason = reason ?? message;
    this.path = path ?? [];
    /** The field in the reader's words. */
    this.about = about ?? null;
    this.line = line ?? null;
  }
}

/**
 * @typedef {"connecting" | "online" | "offline" | "wrong-key" | "protocol" | "closed"} Status
 * It keeps trying while `offline`, and has given up at `wrong-key` or `protocol`.
 *
 * @typedef {{[Reply in Wire.ServerMessage as Reply["type"]]: Reply}} ByType
 * @typedef {OtherReplies & Omit<ByType, keyof OtherReplies>} Replies
 * Most replies have the type of their request.
 *
 * @typedef {object} OtherReplies
 * @property {Wire.Result} action
 * @property {Wire.Result} configure
 * @property {Wire.Result} sync
 * @property {Wire.Result} press
 * @property {Wire.Result} load
 * @property {Wire.Decoded} decode
 * @property {Wire.Aimed} aim
 * @property {Wire.ForecastMessage | Wire.ExportMessage} forecast An export, with `save`.
 * @property {Wire.Pong} stop-forecast
 * @property {Wire.KeysMessage} revoke
 * @property {Wire.KeyMessage} new-key
 * @property {Wire.KeyMessage} open-table
 * @property {Wire.TablesMessage} rename-table
 * @property {Wire.TablesMessage} delete-table
 * @property {Wire.WaitingMessage} withdraw
 * @property {Wire.Installed} install
 * @property {Wire.Pong} ping
 *
 * @typedef {object} Events
 * @property {Status} status
 * @property {Wire.Welcome} welcome The state has been replaced.
 * @property {Wire.Result} result A new result, once; the state already has it.
 * @property {Wire.Result} replayed One that was missed while offline, for its cards only.
 * @property {Wire.RulesMessage} rules After each welcome, and whenever they change.
 * @property {Wire.QuestionMessage | null} question The open question, or null when it closes.
 * @property {Wire.WaitingAction[]} queue The actions that wait, whenever they change.
 * @property {Wire.Forecasting} forecasting The fights so far of a forecast that is under way.
 * @property {boolean} lease Whether this connection is now the writer.
 * @property {BridgeError} error One that answers no request.
 *
 * @typedef {Pick<Wire.Result, "round" | "phase" | "order" | "turn" | "initiative">} Encounter
 * @typedef {object} Waiting
 * @property {Record<string, unknown>} message
 * @property {Promise<any>} promise
 * @property {(reply: any) => void} resolve
 * @property {(error: BridgeError) => void} reject
 */

/** `crypto.randomUUID` is missing on a plain-http page. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}

export class Bridge {
  /** @type {Status} */ status = "closed";
  /** @type {Wire.Welcome | null} */ welcome = null;
  /** @type {Wire.RulesMessage | null} */ rules = null;
  /** @type {Wire.QuestionMessage | null} */ question = null;
  /** @type {Wire.WaitingAction[]} */ queue = [];
  /** @type {Map<string, Wire.TokenView>} */ tokens = new Map();
  /** @type {Map<string, Wire.SceneView>} */ scenes = new Map();
  /** @type {Encounter} */
  encounter = { round: 0, phase: null, order: [], turn: [], initiative: {} };
  /** The `seq` that undo, or redo, would reverse; 0 for none. */
  undo = 0;
  redo = 0;
  /** The last result that the state holds. */
  seq = 0;
  writer = false;

  /** @type {WebSocket | null} */ #socket = null;
  /** @type {Map<unknown, Waiting>} */ #waiting = new Map();
  /** @type {Map<string, Set<(value: any) => void>>} */ #listeners = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #timer;
  /** The last result that listeners have had. @type {number | null} */ #seen = null;
  #failures = 0;

  /**
   * @param {Address} address
   * @param {{client?: string, language?: "en" | "ru", writer?: boolean}} [hello]
   */
  constructor(address, hello = {}) {
    this.address = address;
    this.hello = hello;
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(value: Events[Name]) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(name, listener) {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** Connects now, and again whenever the connection drops. */
  connect() {
    if (this.status === "online") this.#stop("offline");
    this.#hangUp();
    if (this.status !== "offline") this.#setStatus("connecting");
    try {
      this.#socket = new WebSocket(this.address.socket);
    } catch {
      return this.#dropped(); // an https page may not open ws:// to another machine
    }
    const { table, key } = this.address;
    const hello = { type: "hello", protocol: PROTOCOL, table, key, ...this.hello };
    this.#socket.onopen = () => this.#send({ ...hello, since: this.#seen });
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#dropped();
    this.#watch(false);
  }

  close() {
    this.#stop("closed");
  }

  /**
   * Sends a message and gives its reply, or rejects with a `BridgeError`: at once when offline.
   * A refusal is a reply. Give an `id` made from the tabletop's own event id where there is one.
   * @template {keyof Replies} Type
   * @param {Type} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<Replies[Type]>}
   */
  request(type, fields = {}) {
    const message = { ...fields, type, id: fields.id ?? randomId() };
    const same = this.#waiting.get(message.id);
    if (same) return same.promise;
    if (this.status !== "online") return Promise.reject(offline());
    const waiting = /** @type {Waiting} */ (/** @type {unknown} */ ({ message }));
    waiting.promise = new Promise((resolve, reject) => Object.assign(waiting, { resolve, reject }));
    this.#waiting.set(message.id, waiting);
    this.#send(message);
    return waiting.promise;
  }

  /**
   * Whether a result that is being told to listeners answers a request of this connection.
   * @param {Wire.Result} result
   */
  isOwn({ id }) {
    return this.#waiting.has(id);
  }

  /**
   * Sends an action that means what the user sees now: it is `stale` if the table moves on first.
   * Give an earlier `seen` for one that was decided on earlier, as in a dialog.
   * @param {Record<string, unknown>} fields
   */
  act(fields) {
    return this.request("action", { seen: this.seq, ...fields });
  }

  /**
   * Sends a sync that a person typed, which undo can reverse.
   * @param {Record<string, unknown>} patch
   */
  edit(patch) {
    return this.request("sync", { seen: this.seq, undoable: true, ...patch });
  }

  /**
   * Reverses that very result, or is refused.
   * @param {"undo" | "redo"} direction
   * @param {number} [seq]
   */
  reverse(direction, seq = this[direction]) {
    return this.request("action", { do: direction, with: { seq } });
  }

  /**
   * Answers a question. A bad answer comes back as an `error` event.
   * @param {string} id
   * @param {{value?: string, cancel?: boolean, as?: string}} answer
   */
  answer(id, answer) {
    if (this.status === "online") this.#send({ type: "answer", id, ...answer });
    else this.#emit("error", offline());
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** @param {Wire.ServerMessage} message */
  #receive(message) {
    if (message.type === "welcome") this.#welcomed(message);
    else if (message.type === "result") this.#result(message);
    else if (message.type === "question") this.#setQuestion(message);
    else if (message.type === "settled") this.#settle(message.id);
    else if (message.type === "waiting") this.#setQueue(message.actions);
    else if (message.type === "lease") this.#setWriter(message.writer);
    else if (message.type === "rules") this.#emit("rules", (this.rules = message));
    else if (message.type === "forecasting") this.#emit("forecasting", message);
    if (message.type === "pong" || message.type === "welcome") this.#watch(true);

    const waiting = "id" in message ? this.#waiting.get(message.id) : undefined;
    this.#waiting.delete(waiting?.message.id);
    if (message.type !== "error") return waiting?.resolve(message);
    if (waiting) return waiting.reject(new BridgeError(message));
    if (FINAL.has(message.code)) this.#stop(/** @type {Status} */ (message.code));
    this.#emit("error", new BridgeError(message));
  }

  /** @param {Wire.Welcome} welcome */
  #welcomed(welcome) {
    const sameHistory = welcome.epoch === this.welcome?.epoch;
    this.#seen = sameHistory ? Math.min(this.#seen ?? 0, welcome.seq) : welcome.seq;
    this.welcome = welcome;
    this.#failures = 0;
    this.tokens = new Map(Object.entries(welcome.tokens));
    this.scenes = new Map(Object.entries(welcome.scenes));
    this.#advance(welcome);
    const unanswered = [...this.#waiting.values()];
    this.#setStatus("online");
    this.#fetchRules();
    this.#send({ type: "waiting", id: randomId() });
    this.#emit("welcome", welcome);
    this.#setWriter(welcome.writer);
    for (const { message } of unanswered) this.#send(message);
  }

  /** @param {Wire.Result} result */
  #result(result) {
    if (result.seq == null || result.seq <= (this.#seen ?? 0)) return;
    this.#seen = result.seq;
    if (result.seq <= this.seq) return this.#emit("replayed", result);
    for (const { token, field, after } of result.updates) {
      const old = this.tokens.get(token);
      if (field !== "token") {
        if (old) this.tokens.set(token, { ...old, [field]: after });
      } else if (after) this.tokens.set(token, after);
      else this.tokens.delete(token);
    }
    if (result.tokens) this.tokens = new Map(Object.entries(result.tokens));
    if (result.listed) this.tokens = inOrder(this.tokens, result.listed);
    for (const [id, scene] of Object.entries(result.scenes ?? {})) {
      if (scene) this.scenes.set(id, scene);
      else this.scenes.delete(id);
    }
    this.#advance(result);
    this.#settle(result.settled);
    if (result.rules_changed) this.#fetchRules();
    this.#emit("result", result);
  }

  /** @param {Wire.Welcome | Wire.Result} message */
  #advance({ seq, round, phase, order, turn, initiative, undo, redo }) {
    this.encounter = { round, phase, order, turn, initiative };
    [this.seq, this.undo, this.redo] = [seq ?? 0, undo ?? 0, redo ?? 0];
  }

  #fetchRules() {
    this.#send({ type: "rules", id: randomId() });
  }

  /** @param {string | null | undefined} id */
  #settle(id) {
    if (id === this.question?.id) this.#setQuestion(null);
  }

  /** @param {Wire.QuestionMessage | null} question */
  #setQuestion(question) {
    if (question !== this.question) this.#emit("question", (this.question = question));
  }

  /** @param {Wire.WaitingAction[]} queue */
  #setQueue(queue) {
    if (queue.length || this.queue.length) this.#emit("queue", (this.queue = queue));
  }

  /** @param {boolean} writer */
  #setWriter(writer) {
    if (writer !== this.writer) this.#emit("lease", (this.writer = writer));
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status !== this.status) this.#emit("status", (this.status = status));
  }

  /**
   * A connection that a sleeping laptop left behind never closes by itself.
   * @param {boolean} alive Whether the server has answered since the last look.
   */
  #watch(alive) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!alive) return this.#dropped();
      this.#send({ type: "ping" });
      this.#watch(false);
    }, PING_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  #dropped() {
    this.#stop("offline");
    const delay = BACKOFF_MS[Math.min(this.#failures++, BACKOFF_MS.length - 1)];
    this.#timer = setTimeout(() => this.connect(), delay * (0.75 + Math.random() / 2));
  }

  /** @param {Status} status */
  #stop(status) {
    this.#hangUp();
    for (const [id, { message, reject }] of this.#waiting) {
      if (status === "offline" && RESENT.has(String(message.type)) && !message.preview) continue;
      this.#waiting.delete(id);
      reject(offline());
    }
    this.#setQuestion(null);
    this.#setQueue([]);
    this.#setWriter(false);
    this.#setStatus(status);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} value
   */
  #emit(name, value) {
    for (const listener of this.#listeners.get(name) ?? []) {
      try {
        listener(value);
      } catch (error) {
        console.error(error); // one listener's fault must not cost the others their event
      }
    }
  }
}

function offline() {
  return new BridgeError({ code: "offline", message: "Rulebridge is not connected." });
}

/**
 * @template T
 * @param {Map<string, T>} items
 * @param {string[]} ids Those that come first.
 */
function inOrder(items, ids) {
  const places = new Map(ids.map((id, n) => [id, n]));
  const placeOf = (/** @type {string} */ id) => places.get(id) ?? ids.length;
  return new Map([...items].sort(([a], [b]) => placeOf(a) - placeOf(b)));
}
