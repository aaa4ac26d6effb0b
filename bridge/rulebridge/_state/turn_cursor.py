"""Keeps the place in an encounter's order, so that a round of thousands is walked once."""

from collections.abc import Iterator

from rulebridge._state.records import EncounterRecord


class TurnCursor:
    def __init__(self) -> None:
        self._order: list[list[str]] = []
        self._listed: list[str] = []
        self._passed: set[str] = set()
        self._place = 0

    def passed(self, encounter: EncounterRecord) -> set[str]:
        """Those who have had their turn in this phase."""
        listed = encounter["passed"]
        if listed is not self._listed:
            self._listed, self._passed, self._place = listed, set(listed), 0
        return self._passed

    def pass_on(self, encounter: EncounterRecord, ids: list[str]) -> list[str]:
        """The encounter's `passed` with these added, which the caller is to store."""
        self.passed(encounter).update(ids)
        self._listed = self._listed + ids
        return self._listed

    def to_come(self, encounter: EncounterRecord) -> Iterator[list[str]]:
        """The order, from the first turn in which someone has yet to act."""
        order, passed = encounter["order"], self.passed(encounter)
        if order is not self._order:
            self._order, self._place = order, 0
        while self._place < len(order) and passed.issuperset(order[self._place]):
            self._place += 1
        return map(order.__getitem__, range(self._place, len(order)))
