// One tab's line to the stand-in server, and Foundry's hooks.

import { randomID } from "./store.js";

const { server } = window.parent;
const address = new URLSearchParams(location.hash.slice(1));
const listeners = new Map();
const requests = new Map();
const sockets = new Set();

export const Hooks = {
  on(name, listener) {
    const id = randomID();
    listeners.set(id, { name, listener });
    return id;
  },
  once(name, listener) {
    const id = Hooks.on(name, (...args) => (Hooks.off(name, id), listener(...args)));
  },
  off: (_, id) => listeners.delete(id),
  /** Listeners are not awaited, and one that throws does not stop the others. */
  callAll(name, ...args) {
    let allowed = true;
    for (const each of [...listeners.values()].filter((each) => each.name === name)) {
      try {
        allowed = each.listener(...args) !== false && allowed;
      } catch (error) {
        reportError(error);
      }
    }
    return allowed;
  },
};

export const tab = {
  name: window.name,
  user: address.get("user"),
  browser: address.get("browser"),
  /** Everything that this browser has been sent. */
  received: [],
  /** Everything that it has sent to a bridge. */
  sent: [],
  handlers: {},
  /** What arrives while the page is still fetching its parts waits for `begin`. */
  early: [],
  begin() {
    const { early } = tab;
    tab.early = null;
    for (const text of early) tab.receive(text);
  },
  receive(text) {
    if (tab.early) return void tab.early.push(text);
    tab.received.push(text);
    const packet = JSON.parse(text);
    const request = requests.get(packet.request);
    if (packet.type === "refused") return request.reject(new Error(packet.error));
    const outcome = tab.handlers[packet.type](packet);
    request?.resolve(outcome);
  },
  flush: () => Promise.all([...sockets].map((socket) => socket.flush())),
};

const greeting = server.join(tab);
tab.received.push(greeting);
export const { world, setup, online } = JSON.parse(greeting);

export function modify(change) {
  const request = randomID();
  server.modify(tab, JSON.stringify({ ...change, request }));
  return new Promise((resolve, reject) => requests.set(request, { resolve, reject }));
}

export const emit = (channel, data) => server.emit(tab, channel, data);

// The rest only lets a test know when all is quiet.

window.WebSocket = class extends WebSocket {
  /** The ids of those not yet answered. They take their time, and a pong may overtake them. */
  previews = new Set();

  constructor(url) {
    super(url);
    sockets.add(this);
    this.addEventListener("close", () => (sockets.delete(this), this.flushed?.()));
    this.addEventListener("message", (event) => {
      if (this.previews.size) this.previews.delete(JSON.parse(event.data).id);
      if (!event.data.includes('"stand-in-flush"')) return void server.activity++;
      event.stopImmediatePropagation();
      this.flushed();
    });
  }

  send(text) {
    server.activity++;
    const message = JSON.parse(text);
    tab.sent.push(message);
    if (message.preview) this.previews.add(message.id);
    // A sheet has no say in the rules' dice, so a test gives them here.
    const loaded = tab.dice && message.do === "use" && message.with.name && !message.preview;
    super.send(loaded ? JSON.stringify({ ...message, dice: tab.dice }) : text);
    if (loaded) tab.dice = null;
  }

  /** The bridge answers in order, so a pong means that all before it is answered. */
  flush() {
    if (this.readyState !== WebSocket.OPEN) return void (this.readyState || server.activity++);
    if (this.previews.size) server.activity++;
    return new Promise((resolve) => {
      this.flushed = resolve;
      super.send('{"type": "ping", "id": "stand-in-flush"}');
    });
  }
};

const later = window.setTimeout;
window.setTimeout = (work, delay = 0) => {
  if (delay > 200) return later(work, delay);
  // A test waits out the short timers, so they run ten times as fast.
  server.later(() => {}, delay / 10 + 1);
  return later(work, delay / 10);
};
