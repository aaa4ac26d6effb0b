"""When an effect or a memory ends."""

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rulebridge._base.vocabulary import Moment
from rulebridge._state.records import EncounterRecord
from rulebridge._state.tokens import Deadline
from rulebridge._views.host import Host

if TYPE_CHECKING:
    from rulebridge._views.token import Token


@dataclass(frozen=True)
class Until:
    """When something ends. Outside an encounter it waits for one.

    An encounter's end ends all but `rounds` and `minutes`.
    """

    _moment: Moment
    _token: str | None = None
    _later: int = 0
    _lasting: bool = False
    _minutes: float = 0

    @staticmethod
    def turn_starts(token: "Token") -> "Until":
        """The start of this token's next turn."""
        return Until("turn-start", token.id)

    @staticmethod
    def turn_ends(token: "Token | None" = None) -> "Until":
        """The end of the current turn, or of the next that `token` starts."""
        return Until("turn-end", token.id, 1) if token else Until("turn-end")

    @staticmethod
    def round_ends(later: int = 0) -> "Until":
        """The end of this round, or of the one that is `later` rounds on."""
        return Until("round-end", None, later)

    @staticmethod
    def rounds(number: int, token: "Token | None" = None) -> "Until":
        """After this many rounds, counting this one. Those left over wait for the next fight.

        With a `token` they are whole ones: it ends as that token's turn starts, so many rounds on.
        """
        if token:
            return Until("turn-start", token.id, number + 1, True)
        return Until("round-end", None, number, True)

    @staticmethod
    def minutes(number: float, token: "Token | None" = None) -> "Until":
        """As `rounds`, for as many as this time holds. `Game.pass_time` uses them up too."""
        return replace(Until.rounds(0, token), _minutes=number)

    @staticmethod
    def encounter_ends() -> "Until":
        """The end of the encounter."""
        return Until("encounter-end")


def rounds_in(host: Host, minutes: float) -> int:
    return math.ceil(minutes * 60 / host.ruleset.round_seconds)


def deadline_of(until: Until, host: Host) -> Deadline:
    encounter = host.draft.current_encounter
    start = clock(encounter, "round-end" if until._lasting else until._moment) + until._later
    start += rounds_in(host, until._minutes) if until._minutes else 0
    deadline: Deadline = {
        "moment": until._moment,
        "token": until._token,
        "from": start,
        "timed": bool(encounter),
    }
    if until._lasting:
        under_way = bool(encounter and encounter["round"])
        deadline |= {"from": start - 1 if under_way else start, "lasting": True}
    return deadline


def clock(encounter: EncounterRecord | None, moment: Moment) -> int:
    """The present round or turn, whichever counts such moments; 0 outside an encounter."""
    if encounter is None:
        return 0
    return encounter["round"] if moment == "round-end" else encounter["turn_number"]
