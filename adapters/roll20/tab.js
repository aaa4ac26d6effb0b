/** One Roll20 tab, as the worker sees it. */

/** @import { Calls, Hello, PageEvent } from "./types" */
import { Problem, hasWords } from "./words.js";

export class Tab {
  /** Null until the game has loaded. @type {Hello | null} */ hello = null;
  closed = false;

  /** What came while a new worker was finding out whose it is. @type {PageEvent[]} */ #held = [];
  /** @type {(event: PageEvent) => void} */ #listener = (event) => void this.#held.push(event);

  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  // Not from 0: the page may yet answer a call of a worker that has been stopped.
  #calls = Date.now();

  /** @param {chrome.runtime.Port} port @param {() => void} changed It said hello, or closed. */
  constructor(port, changed) {
    this.port = port;
    port.onMessage.addListener((message) => {
      if (message.event === "hello") {
        this.hello = message.hello;
        changed();
      } else if (message.event) this.#listener(message);
      else this.#answered(message);
    });
    port.onDisconnect.addListener(() => {
      this.closed = true;
      for (const id of this.#waiting.keys()) this.#answered({ id, error: "closed" });
      changed();
    });
  }

  /** @param {(event: PageEvent) => void} [listener] With none, events are dropped. */
  listen(listener = () => {}) {
    this.#listener = listener;
    for (const event of this.#held.splice(0)) listener(event);
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} call
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(call, ...args) {
    if (this.closed) return Promise.reject(new Problem("page-closed"));
    return new Promise((resolve, reject) => {
      const id = ++this.#calls;
      this.#waiting.set(id, { resolve, reject });
      this.port.postMessage({ id, call, args });
    });
  }

  /** For what cannot be said in chat. @param {string} text Empty takes it away. */
  banner(text) {
    if (!this.closed) this.port.postMessage({ banner: text });
  }

  /** @param {{id: number, value?: unknown, error?: string}} reply */
  #answered({ id, value, error }) {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error === undefined) waiting?.resolve(value);
    else if (hasWords(`page-${error}`)) waiting?.reject(new Problem(`page-${error}`));
    else waiting?.reject(new Problem("page-fault", { cause: error }));
  }
}
