"""The encounter, as a rule sees it."""

from collections.abc import Mapping
from types import MappingProxyType

from rulebridge._state.records import EncounterRecord
from rulebridge._views.host import Host
from rulebridge._views.token import Token


class Encounter:
    """A live view of the fight that is on."""

    __slots__ = ("_host",)

    def __init__(self, host: Host) -> None:
        self._host = host

    @property
    def _record(self) -> EncounterRecord:
        return self._host.draft.encounter()

    def _tokens(self, ids: list[str]) -> list[Token]:
        return list(map(self._host.token, ids))

    @property
    def round(self) -> int:
        """From 1; it is 0 while initiative is rolled and during `EncounterStarted`."""
        return self._record["round"]

    @property
    def phase(self) -> str | None:
        """None in a ruleset without phases."""
        return self._record["phase"]

    @property
    def tokens(self) -> list[Token]:
        """All who take part, in the order that the table lists them."""
        members = self._record["initiative"]
        return self._tokens([each for each in self._host.draft.tokens() if each in members])

    @property
    def initiative(self) -> Mapping[str, float]:
        """Totals by token id, as rolled or given; while they are being rolled, those so far."""
        return MappingProxyType(self._record["initiative"])

    @property
    def surprised(self) -> list[Token]:
        """Those named as surprised at the start. The ruleset says what comes of it."""
        return self._tokens(self._record["surprised"])

    @property
    def order(self) -> list[list[Token]]:
        """The turns of a round; tokens in one list act together."""
        return [self._tokens(turn) for turn in self._record["order"]]

    @property
    def turn(self) -> list[Token]:
        """Whose turn it is; nobody's in a phase where all act at once."""
        return self._tokens(self._record["turn"])

    def reorder(self) -> None:
        """Ask the ruleset for the order again, after something that bears on it has changed."""
        host, ruleset = self._host, self._host.ruleset
        if ruleset.order:
            order = host.call(ruleset.id, ruleset.order)
        else:
            order = [[t] for t in sorted(self.tokens, key=lambda t: -self.initiative[t.id])]
        host.draft.set_encounter("order", [[token.id for token in turn] for turn in order if turn])

    def hand_to(self, token: Token) -> bool:
        """Have a token go next, once this turn ends. False if it has no turn left in this phase."""
        waiting = token.fighting and token.id not in self._record["passed"]
        if waiting:
            self._host.draft.set_encounter("handed_to", token.id)
        return waiting
