/** Sends to the chat, and passes on each new message once. */

(() => {
  const { roll20, calls, send, guarded, until, heard, textchat, chatBox } = rulebridgeLink;
  const REMEMBERED = 5000;
  /** Shown to nobody. Its echo tells the self-check that `!` commands get here. */
  const PROBE = "!rulebridge-check";

  /** @type {Set<string>} */ const seen = new Set();
  /** What came before the greeting did. @type {[string, any][]} */ let early = [];
  /** @type {Promise<void> | null} */ let listening = null;
  let hooked = false;
  let mark = "";
  /**
   * The key of our own greeting. Roll20 replays its history at no fixed time, but keys sort by the
   * server's clock: so whatever sorts before this one is history, whenever it comes.
   */
  let since = "";

  /** @param {string} text */
  async function say(text) {
    // Roll20 replaces the box now and then, and an old one sends nothing.
    await until(() => chatBox().box && chatBox().button, "no-chat-box");
    const { box, button } = chatBox();
    if (!box || !button) throw new Error("no-chat-box");
    /** @type {HTMLSelectElement | null} */
    const speaker = document.querySelector("#speakingas");
    const { value: draft, selectionStart, selectionEnd } = box;
    const [speaking, focused] = [speaker?.selectedIndex ?? 0, document.activeElement];
    try {
      // The first is the GM in person; a character's name might give a secret away.
      if (speaker) speaker.selectedIndex = 0;
      box.value = text;
      button.click();
      if (box.value === text) throw new Error("not-sent");
    } finally {
      box.value = draft;
      box.setSelectionRange(selectionStart, selectionEnd);
      if (speaker) speaker.selectedIndex = speaking;
      if (focused instanceof HTMLElement) focused.focus();
    }
  }

  /** @param {string} key @param {any} message */
  function receive(key, message) {
    const content = message?.content;
    // A sheet's roll may come first without its dice, and again with them.
    if (typeof content !== "string" || (content.includes("$[[") && !message.inlinerolls)) return;
    if (content === `${PROBE} ${mark}`) heard.commands = true;
    if (!since && content.includes(mark) && message.playerid === roll20.d20_player_id) {
      [since, heard.chat] = [key, true];
      for (const each of early.splice(0)) receive(...each);
    } else if (!since) early = [...early.slice(-200), [key, message]];
    else if (key > since && !seen.has(key)) {
      seen.add(key);
      if (seen.size > REMEMBERED) seen.delete((since = [...seen][0]));
      rulebridgeLink.flush();
      send({ event: "chat", key, message, players: rulebridgeLink.players() });
    }
  }

  function hook() {
    const chat = textchat();
    const feed = chat?.shoutref?.parent?.child("chat");
    if (feed) {
      const listener = guarded((snapshot) => receive(snapshot.key, snapshot.val()));
      feed.on("child_added", listener);
      feed.on("child_changed", listener);
    } else if (typeof chat?.incoming === "function") {
      const { incoming } = chat;
      const listener = guarded((_, message) => message?.id && receive(message.id, message));
      chat.incoming = function (/** @type {any[]} */ ...args) {
        if (!(args[2] === true && args[3] === true)) listener(...args);
        return incoming.apply(this, args);
      };
    } else return false;
    return true;
  }

  /** @param {string} greeting */
  async function listen(greeting) {
    heard.listening = true;
    await until(() => (hooked ||= hook()), "no-chat-feed");
    await say(greeting);
    await say(`${PROBE} ${mark}`);
    await until(() => since, "no-chat-feed");
  }

  calls.say = say;
  /** @param {string} greeting @param {string} newMark Found in the greeting and in no history. */
  calls.listen = (greeting, newMark) => {
    if (since) return;
    if (!listening) mark = newMark;
    return (listening ??= listen(greeting).finally(() => (listening = null)));
  };
})();
