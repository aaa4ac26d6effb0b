/**
 * The page's end of the line to the worker. The scripts of this folder run among Roll20's own,
 * where modules cannot; they read and write its models, and decide nothing.
 */

// eslint-disable-next-line no-unused-vars -- the scripts after this one use it
const rulebridgeLink = (() => {
  const POLL_MS = 200;
  const PATIENCE_MS = 15_000;
  /** Roll20's globals. @type {any} */
  const roll20 = window;
  /** @type {Record<string, (...args: any[]) => unknown>} */
  const calls = {};

  /** @param {import("../types").PageEvent | {id: number, value?: unknown, error?: string}} message */
  function send(message) {
    dispatchEvent(new CustomEvent("rulebridge-from-page", { detail: JSON.stringify(message) }));
  }

  /** @param {unknown} error */
  const causeOf = (error) => (error instanceof Error ? error.message : String(error));

  addEventListener("rulebridge-to-page", async (event) => {
    const { id, call, args } = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
    try {
      send({ id, value: await calls[call](...args) });
    } catch (error) {
      send({ id, error: causeOf(error) });
    }
  });

  function isLoaded() {
    try {
      const { Campaign, campaign_id, d20_player_id } = roll20;
      return Boolean(Campaign?.characters && Campaign.activePage() && campaign_id && d20_player_id);
    } catch {
      return false; // `activePage` needs the pages, which come later
    }
  }

  const loading = setInterval(() => {
    if (!isLoaded()) return;
    clearInterval(loading);
    const hello = {
      game: String(roll20.campaign_id),
      title: document.title.replace(/\s*\|\s*Roll20.*/, ""),
      player: String(roll20.d20_player_id),
      gm: Boolean(roll20.is_gm),
    };
    send({ event: "hello", hello });
  }, POLL_MS);

  return {
    roll20,
    calls,
    send,
    isLoaded,
    /** Reports the edits that are being held back, so that a command comes after them. */
    flush: () => {},
    /** What the chat has been seen to do. */
    heard: { chat: false, commands: false, listening: false },
    textchat: () => (roll20.d20 ?? roll20.currentPlayer?.d20)?.textchat,
    chatBox: () => ({
      /** @type {HTMLTextAreaElement | null} */
      box: document.querySelector("#textchat-input textarea"),
      /** @type {HTMLElement | null} */
      button: document.querySelector("#chatSendBtn"),
    }),

    /** @returns {import("../types").Player[]} */
    players: () =>
      (roll20.Campaign.players?.models ?? []).map((/** @type {any} */ player) => ({
        id: player.id,
        name: String(player.get("displayname") ?? ""),
      })),

    /**
     * A listener whose failure goes to the GM, and never into Roll20's own code.
     * @param {(...args: any[]) => void} listener
     */
    guarded:
      (listener) =>
      (/** @type {any[]} */ ...args) => {
        try {
          listener(...args);
        } catch (error) {
          send({ event: "fault", cause: causeOf(error) });
        }
      },

    /**
     * @param {() => unknown} holds
     * @param {string} failure The worker has the words for it.
     */
    async until(holds, failure) {
      for (let waited = 0; !holds(); waited += POLL_MS) {
        if (waited > PATIENCE_MS) throw new Error(failure);
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    },

    /**
     * @param {unknown} promise
     * @param {string} failure
     */
    inTime: (promise, failure) =>
      new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(failure)), PATIENCE_MS);
        Promise.resolve(promise).then(resolve, reject);
      }),
  };
})();
