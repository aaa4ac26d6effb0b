"""A Roll20 game that is paired with a table: what its people do, and what they then see."""

import time

from support.roll20.browser import EDITOR
from support.roll20.game import GM, centre, game, page
from support.wire import IDS, PATIENCE


class Table:
    """`peer` is a second GM connection, for what the bridge itself holds."""

    def __init__(self, extension, server, plugins, tokens=(), characters=(), *, pages=None,
                 url=EDITOR, settings=None, paired=True, **options):  # fmt: skip
        self.extension, self.server = extension, server
        self.peer = server.join(f"roll20-{next(IDS)}")
        if plugins:
            reply = self.peer.ask("configure", plugins=plugins, settings=settings or {})
            assert reply["type"] == "result", reply
        self.link = server.link(self.peer.table, server.key(self.peer.table))
        pages = pages or [page(graphics=tokens)]
        self.game = game(f"game-{next(IDS)}", pages, characters, **options)
        if paired:
            extension.remember(self.game["id"], self.link)
        self.tab = extension.open(self.game, url)
        self._read, self._failures, self._greetings = {}, 0, 0
        self.loaded()
        if paired:
            self.greeted()

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        try:
            if kind is None and not self.tab.is_closed():
                assert self.js("standIn.chat.run") == [], "Roll20 would have run these"
                assert self.failures()[self._failures :] == [], "the GM was told of these"
                assert self.extension.errors == []
        finally:
            self.extension.leave(self.tab)
            self.extension.errors.clear()
            self.peer.close()

    def js(self, script, argument=None):
        return self.tab.evaluate(script, argument)

    def until(self, look, wanted=...):
        """Wait until `look()` gives `wanted`, or with none anything true."""
        deadline = time.monotonic() + PATIENCE
        while True:
            seen = look()
            if (wanted is ... and seen) or seen == wanted:
                return seen
            if time.monotonic() > deadline:
                chat = "\n\n".join(card["text"] for card in self.inbox()[-5:])
                raise AssertionError(f"wanted {wanted}, saw {seen}. The GM's chat:\n{chat}")
            self.tab.wait_for_timeout(25)

    def loaded(self):
        self.until(lambda: self.js("Boolean(window.standIn)"))

    def greeted(self):
        """Wait until the extension has synced and is listening."""
        heard = "standIn.game.chat.filter(([, m]) => m.content.startsWith('!rulebridge')).length"
        self._greetings += 1
        self.until(lambda: self.js(heard), self._greetings)

    def reload(self):
        self.tab.reload()
        self.loaded()
        self.greeted()

    # Chat

    def type(self, text, by=GM, **how):
        """`faces` for its dice, `replies` to its queries, `selected` tokens, speaking as `who`."""
        self.js("([by, text, how]) => standIn.chat.type(by, text, how)", [by, text, how])

    def roll(self, character, button, name, faces, by=GM, **settings):
        """Press `attack`, `damage`, `critical` or `check` on a character's sheet."""
        given = [by, character, button, name, {"faces": faces, **settings}]
        self.js("(given) => standIn.roll(...given)", given)

    def inbox(self, reader=GM):
        return self.js("(reader) => standIn.inbox(reader)", reader)

    def sees(self, text, reader=GM):
        """Wait for a card with this text, after the last one that this reader waited for."""

        def look():
            cards = list(enumerate(self.inbox(reader)))[self._read.get(reader, 0) :]
            return next(((n, card) for n, card in cards if text in card["text"]), None)

        number, card = self.until(look)
        self._read[reader] = number + 1
        return card

    def ask(self, text, wanted, by=GM, **how):
        self._read[by] = len(self.inbox(by))
        self.type(text, by, **how)
        return self.sees(wanted, by)

    def press(self, card, label, by=GM, **how):
        self.type(dict(card["buttons"])[label], by, **how)

    def settle(self):
        """Wait until all that has been done so far has been answered and applied."""
        for _ in range(2):  # the first is behind every request, the second behind their results
            word = f"settle-{next(IDS)}"
            self.type(f"!rb {word}")
            self.until(lambda word=word: any(word in card["text"] for card in self.inbox()))

    def failures(self):
        warnings = [
            c["lines"][0] for c in self.inbox() if c["title"] == "Rulebridge" and c["lines"]
        ]
        return [text for key, text in warnings if key == "⚠"]

    def fails(self, text):
        """Wait for the next failure that the GM is told of. Any other fails the test at its end."""
        [failure, *_] = self.until(lambda: self.failures()[self._failures :])
        self._failures += 1
        assert text in failure

    # The page

    def token(self, id_, field):
        return self.js("([id, field]) => standIn.token(id).get(field)", [id_, field])

    def shows(self, id_, **fields):
        self.until(lambda: {name: self.token(id_, name) for name in fields}, fields)

    def stands(self, id_, *square):
        left, top = centre(square)
        self.shows(id_, left=left, top=top)

    def edit(self, id_, **fields):
        self.js("([id, fields]) => standIn.token(id).save(fields)", [id_, fields])

    def drag(self, id_, *squares):
        self.js("([id, path]) => standIn.drag(id, path)", [id_, [centre(s) for s in squares]])

    def attribute(self, character, name):
        script = """([id, name]) => Campaign.characters.get(id).attribs.models
            .find((each) => each.get("name") === name)?.get("current")"""
        return self.js(script, [character, name])

    def hitpoints(self, character):
        """What the 2024 sheet holds: hit points, and temporary ones."""
        held = self.attribute(character, "store")["hitpoints"]
        return [held["currentHP"], held["tempHP"]]

    def turns(self):
        return [row.get("custom") or row["id"] for row in self.js("standIn.turns()")]

    def advance(self):
        self.js("{ const [first, ...rest] = standIn.turns(); standIn.setTurns([...rest, first]) }")

    def go_back(self):
        self.js("{ const rows = standIn.turns(); standIn.setTurns([rows.pop(), ...rows]) }")

    # The bridge

    def state(self):
        peer = self.server.join(self.peer.table, key=self.peer.key)
        peer.close()
        return peer.welcome

    def holds(self, id_, **fields):
        def look():
            token = self.state()["tokens"].get(id_, {})
            return {name: token.get(name) for name in fields}

        self.until(look, fields)

    def results(self, do):
        self.peer.drain()
        return [frame for frame in self.peer.frames if frame.get("do") == do]
