"""The encounter, as a rule sees it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from rulebridge._engine.models import Json
from rulebridge._engine.state import ONLY, Draft

if TYPE_CHECKING:
    from rulebridge._engine.game import Game
    from rulebridge._engine.token import Token


class Encounter:
    """A live view of the fight that is on."""

    __slots__ = ("_game",)

    def __init__(self, game: "Game") -> None:
        self._game = game

    @property
    def _record(self) -> Json:
        return self._game._draft.get("encounter", ONLY)

    def _set(self, name: str, value: Any, key: str | None = None) -> None:
        self._game._draft.set("encounter", ONLY, name, value, key)

    def _tokens(self, ids: list[str]) -> "list[Token]":
        return [self._game._token(token_id) for token_id in ids]

    @property
    def round(self) -> int:
        """From 1; it is 0 while initiative is rolled and during `EncounterStarted`."""
        return int(self._record["round"])

    @property
    def phase(self) -> str | None:
        """None in a ruleset without phases."""
        phase: str | None = self._record["phase"]
        return phase

    def _tick(self) -> None:
        """Count a turn, or a phase that has none: the clock by which effects end."""
        self._set("turn_number", self._record["turn_number"] + 1)

    @property
    def tokens(self) -> "list[Token]":
        """All who take part, in the order that the table lists them."""
        members = self._record["initiative"]
        return self._tokens([each for each in self._game._draft.all("token") if each in members])

    @property
    def initiative(self) -> Mapping[str, float]:
        """Totals by token id, as rolled or given; while they are being rolled, those so far."""
        return MappingProxyType(self._record["initiative"])

    @property
    def surprised(self) -> "list[Token]":
        """Those named as surprised at the start. The ruleset says what comes of it."""
        return self._tokens(self._record["surprised"])

    @property
    def order(self) -> "list[list[Token]]":
        """The turns of a round; tokens in one list act together."""
        return [self._tokens(turn) for turn in self._record["order"]]

    @property
    def turn(self) -> "list[Token]":
        """Whose turn it is; nobody's in a phase where all act at once."""
        return self._tokens(self._record["turn"])

    def reorder(self) -> None:
        """Ask the ruleset for the order again, after something that bears on it has changed."""
        game, ruleset = self._game, self._game._ruleset
        if ruleset._order:
            order = game._call(ruleset.id, ruleset._order)
        else:
            order = [[t] for t in sorted(self.tokens, key=lambda t: -self.initiative[t.id])]
        self._set("order", [[token.id for token in turn] for turn in order if turn])


def prune(draft: Draft) -> None:
    """Take out of the encounter's lists whoever has left it, or the table."""
    record = draft.find("encounter", ONLY)
    if record is None:
        return
    members = {k: v for k, v in record["initiative"].items() if draft.find("token", k)}
    lists = {name: [k for k in record[name] if k in members] for name in _LISTS}
    order = [kept for turn in record["order"] if (kept := [k for k in turn if k in members])]
    draft.put("encounter", ONLY, {**record, **lists, "initiative": members, "order": order})


_LISTS = ("turn", "passed", "surprised")
