"""Ending the effects and memories whose time has come, and bringing counters back."""

from collections.abc import Callable, Collection, Mapping
from itertools import product
from typing import Any, TypeAlias

from rulebridge._base.vocabulary import Moment
from rulebridge._play.resolution import Resolution
from rulebridge._state.changes import Kind
from rulebridge._state.records import ONLY
from rulebridge._state.tokens import Deadline, TokenRecord
from rulebridge._views.deadlines import clock, rounds_in
from rulebridge._views.effects import remove_effect

_IsDue: TypeAlias = Callable[[Deadline, str | None], bool]
"""It is given a deadline and the token that holds it, or None for the table."""


def expire_at(run: Resolution, moment: Moment, turn: Collection[str] = ()) -> None:
    """End all that lasts until this moment of the round, or of these tokens' turn."""
    encounter = run.draft.encounter()
    fighting, now = encounter["initiative"], clock(encounter, moment)

    def is_due(until: Deadline, holder: str | None) -> bool:
        if holder is not None and holder not in fighting and not until["timed"]:
            return False  # it waits for an encounter that its token is in
        if moment == "encounter-end":
            return not until.get("lasting")
        if until.get("lasting"):  # by the end of its last round, if the turn never comes
            is_time = moment == "round-end" or (
                moment == until["moment"] and until["token"] in turn
            )
            return is_time and encounter["round"] >= until["from"]
        if moment == "round-end" and until["token"] is not None:
            return until["token"] not in fighting and holder in fighting  # that turn never comes
        if until["moment"] != moment or now < until["from"]:
            return False
        return until["token"] is None or until["token"] in turn

    if moment.startswith("turn"):
        _expire(run, is_due, run.draft.candidates(_deadlines, product([moment], [None, *turn])))
        _reset_counters(run, moment, turn)
    else:
        _expire(run, is_due)
        _reset_counters(run, moment, fighting)
    if moment == "encounter-end":
        _carry_over(run, encounter["round"], fighting)


def _reset_counters(run: Resolution, moment: Moment, tokens: Collection[str]) -> None:
    for name, counter in run.rules.resetting_counters.items():
        for token_id in tokens if counter.resets == moment else ():
            if name in run.draft.token(token_id)["counters"]:
                run.token(token_id).set_counter(name, None)


def _carry_over(run: Resolution, rounds_played: int, fighting: Collection[str]) -> None:
    """What outlives a fight waits for the next, with the rounds that it has left."""

    def carried(until: Deadline, holder: str) -> Deadline:
        if until["timed"] or holder == ONLY or holder in fighting:
            return until | {"from": max(until["from"] - rounds_played, 1), "timed": False}
        return until

    _move_lasting_deadlines(run, carried)


def pass_time(run: Resolution, minutes: float) -> None:
    rounds = rounds_in(run, minutes)
    if not rounds:
        return
    encounter = run.draft.current_encounter
    last_round = rounds + max(clock(encounter, "round-end") - 1, 0)

    def is_due(until: Deadline, holder: str | None) -> bool:
        if until.get("lasting"):
            return until["from"] - (until["moment"] == "turn-start") <= last_round
        return until["moment"] != "encounter-end" and encounter is None

    _expire(run, is_due)
    _move_lasting_deadlines(run, lambda until, _: until | {"from": until["from"] - rounds})


def _move_lasting_deadlines(run: Resolution, moved: Callable[[Deadline, str], Deadline]) -> None:
    def move(kind: Kind, holder: str, field: str, timed: Mapping[str, Any]) -> None:
        for key, each in timed.items():
            until = each.get("until")
            if until and until.get("lasting") and (new := moved(until, holder)) != until:
                run.draft.set(kind, holder, field, each | {"until": new}, key)

    for token_id, token in run.draft.tokens().items():
        move("token", token_id, "effects", token["effects"])
        move("token", token_id, "memory", token["memory"])
    move("config", ONLY, "memory", run.draft.config()["memory"])


def expire_on_leaving(run: Resolution, token_id: str) -> None:
    """End all that is timed on a token that leaves the encounter, or by its turns."""
    _expire(
        run, lambda until, holder: token_id in (holder, until["token"]) and not until.get("lasting")
    )


def _deadlines(token: TokenRecord) -> list[tuple[str, str | None]]:
    timed: list[Any] = [*token["effects"].values(), *token["memory"].values()]
    return [(until["moment"], until["token"]) for each in timed if (until := each.get("until"))]


def _expire(run: Resolution, is_due: _IsDue, holders: dict[str, TokenRecord] | None = None) -> None:
    for token_id, token in (run.draft.tokens() if holders is None else holders).items():
        if effects := token["effects"]:
            for key, effect in sorted(effects.items()):
                if (until := effect.get("until")) and is_due(until, token_id):
                    remove_effect(run.token(token_id), key)
        if memories := token["memory"]:
            for key, memory in memories.items():
                if (until := memory.get("until")) and is_due(until, token_id):
                    run.draft.set("token", token_id, "memory", None, key)
    for key, memory in run.draft.config()["memory"].items():
        if (until := memory.get("until")) and is_due(until, None):
            run.draft.set("config", ONLY, "memory", None, key)
