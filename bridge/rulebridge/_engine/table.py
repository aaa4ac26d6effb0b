"""One table: its state and its rules. A request gives a record; only `commit` changes a thing."""

import random
from collections.abc import Generator, Iterable
from typing import Protocol

from rulebridge._engine import odds, undo, watchdog
from rulebridge._engine.acting import Attempt
from rulebridge._engine.cards import draw_card
from rulebridge._engine.configure import patched_config, switch
from rulebridge._engine.errors import Forbidden, Invalid, Refused
from rulebridge._engine.game import Game
from rulebridge._engine.models import Json, fold, parse
from rulebridge._engine.preview import preview
from rulebridge._engine.rebase import rebase
from rulebridge._engine.record import seal
from rulebridge._engine.registry import Registry
from rulebridge._engine.rights import GM, Rights
from rulebridge._engine.rules import Rules
from rulebridge._engine.shapes import Configure, Request, Settings, Sync
from rulebridge._engine.state import ONLY, State
from rulebridge._engine.sync import apply_sync, listed
from rulebridge._engine.tape import Reel, Tape
from rulebridge._engine.text import message, render

_CHANCE = random.Random()


class History(Protocol):
    def append(self, record: Json) -> None: ...

    def get(self, seq: int) -> Json: ...

    def since(self, seq: int) -> Iterable[Json]: ...


class Notebook:
    """A history that lives in memory."""

    def __init__(self) -> None:
        self._records: dict[int, Json] = {}

    def append(self, record: Json) -> None:
        self._records[record["seq"]] = record

    def get(self, seq: int) -> Json:
        return self._records[seq]

    def since(self, seq: int) -> Iterable[Json]:
        return [record for record in self._records.values() if record["seq"] > seq]


class Table:
    def __init__(
        self,
        registry: Registry,
        history: History | None = None,
        state: State | None = None,
        chance: random.Random = _CHANCE,
    ) -> None:
        self.history, self.state, self.chance = history or Notebook(), state or State(), chance
        self.use(registry)

    def use(self, registry: Registry) -> None:
        self.registry, self._config = registry, self.state.config
        self.rules = self._rules_for(self._config)
        self.settings = parse(Settings, self._config["settings"])

    def _rules_for(self, config: Json) -> Rules:
        return self.registry.rules(config["plugins"], config["options"])

    def game(self, tape: Tape | None = None, rights: Rights = GM) -> Game:
        return Game(
            self.state, self.rules, self.settings, tape or Tape(self.chance, {}, {}), rights
        )

    def commit(self, record: Json) -> Json:
        """Store a record, then apply it: if the history cannot take it, nothing has changed."""
        self.history.append(record)
        self.state.advance(record)
        if self.state.config is not self._config:
            self.use(self.registry)
        return record

    def act(self, request: Request, rights: Rights = GM, reel: Reel | None = None) -> Json:
        """With a `reel`, a question raises `Suspended`; without, it takes its default."""
        if fold(request.do) in ("undo", "redo"):
            return self._reverse(fold(request.do), request, rights)
        tape = Tape(self.chance, request.dice, request.answers, reel)
        return Attempt(self.game(tape, rights), request).run().record()

    def cancel(self, request: Request, rights: Rights) -> Json:
        """The result of an action that the GM called off while it waited."""
        refusal = Refused("bridge.cancelled", message("cancelled"))
        return Attempt(self.game(None, rights), request).refuse(refusal).record()

    def _reverse(self, do: str, request: Request, rights: Rights) -> Json:
        if not rights.gm:
            raise Forbidden(message("gm-only", what=do), ("do",))
        game, wanted = self.game(), parse(undo.UndoParams, request.with_, "with").seq
        try:
            facts = undo.reverse(game, do, wanted, self.history.get)
        except Refused as refusal:
            game.say(refusal.reason, rule=refusal.rule)
            facts = _bare(do) | {"outcome": "refused", "rule": refusal.rule}
            facts |= {"reason": render(refusal.reason)}
            facts["card"] = draw_card(game, message(f"action-{do}"), "refused")
        game._rules = self._rules_for(game._draft.get("config", ONLY))
        return seal(game, facts, undoable=False, old_rules=self.rules)

    def preview(
        self, request: Request, rights: Rights = GM, budget: odds.Budget = odds.LIVE
    ) -> Generator[None, None, Json]:
        """Yields now and then; the table may change meanwhile, as this works on a copy."""
        state, rules, settings = self.state.copy(), self.rules, self.settings
        return preview(lambda tape: Game(state, rules, settings, tape, rights), request, budget)

    def sync(self, sync: Sync, applied: int | None = None) -> Json:
        """`applied` is the last result whose updates the sending tabletop has applied."""
        game, facts = self.game(), _bare("sync")
        if applied is not None:
            sync, pending = rebase(sync, self.history.since(applied))
            facts |= {"from_tabletop": True, "pending": pending}
        watchdog.guarded(game, lambda: apply_sync(game._draft, self.rules, sync))
        facts["request"] = {"sync": _as_given(sync)}
        return seal(game, facts, undoable=False)

    def replace(self, state: State, title: str) -> Json:
        """Make the table just like another, in one result that can be undone."""
        game = self.game()
        for kind, records in state.records.items():
            for record_id in {**self.state.records[kind], **records}:
                game._draft.put(kind, record_id, records.get(record_id))
        game._rules = self._rules_for(state.config)
        card = draw_card(game, message("title-load", title=title), "done")
        undoable = not self.rules.fault
        return seal(game, _bare("load") | {"card": card}, undoable=undoable, old_rules=self.rules)

    def configure(self, patch: Configure, *, driven: bool = False) -> Json:
        """`driven` notes that a tabletop has taken charge, after which turn rules only warn."""
        game, before = self.game(), self.state.config

        def work() -> Json:
            config = patched_config(self.registry, before, patch)
            config["driven"] |= driven
            game._rules = rules = self._rules_for(config)
            if rules.fault and (patch.plugins is not None or not self.rules.fault):
                raise rules.fault
            return config

        try:
            config = watchdog.guarded(game, work)
            watchdog.guarded(game, lambda: switch(game, self.rules, config))
        except Refused as refusal:
            raise Invalid(refusal.reason) from None
        facts = _bare("configure") | {"request": {"configure": _as_given(patch)}}
        if game._lines:
            facts["card"] = draw_card(game, message("action-configure"), "done")
        # Undoing the first choice of rules would only leave the table unable to play.
        changed = any(config[name] != before[name] for name in ("plugins", "options"))
        return seal(game, facts, undoable=changed and not self.rules.fault, old_rules=self.rules)


def _as_given(patch: Sync | Configure) -> Json:
    fields = type(patch).model_fields.keys() & {"scene", "tokens", "plugins", "options", "settings"}
    given: Json = listed(patch.model_dump(include=fields, exclude_unset=True))
    return given


def _bare(do: str) -> Json:
    return {"do": do, "by": [], "targets": [], "outcome": "done"}
