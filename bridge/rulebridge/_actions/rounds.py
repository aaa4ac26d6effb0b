"""Walking through an encounter's rounds, phases and turns, in the order that the ruleset gives."""

from collections.abc import Iterable, Sequence

from rulebridge._base import pacing
from rulebridge._base.errors import Refused
from rulebridge._base.text import message
from rulebridge._base.vocabulary import Tag
from rulebridge._play.expiry import expire_at
from rulebridge._play.resolution import Resolution
from rulebridge._play.turn_count import count_turn_of
from rulebridge._state.turn_cursor import TurnCursor
from rulebridge._views import events
from rulebridge._views.encounter import Encounter
from rulebridge._views.token import Token

RULE = "bridge.encounter"


def running_encounter(run: Resolution) -> Encounter:
    if (encounter := run.encounter) is None:
        raise Refused(RULE, message("no-encounter"))
    return encounter


def turns_of_phase(run: Resolution, encounter: Encounter) -> Sequence[Sequence[Token]]:
    if run.ruleset.turns and encounter.phase:
        return run.call(run.ruleset.id, run.ruleset.turns, encounter.phase)
    return encounter.order


def _turns_to_come(run: Resolution, encounter: Encounter) -> Iterable[Sequence[Token]]:
    if run.ruleset.turns and encounter.phase:
        return turns_of_phase(run, encounter)
    return (list(map(run.token, turn)) for turn in _cursor(run).to_come(run.draft.encounter()))


def _cursor(run: Resolution) -> TurnCursor:
    run.turn_cursor = run.turn_cursor or TurnCursor()
    return run.turn_cursor


def advance(run: Resolution, encounter: Encounter) -> None:
    """End the turn, and start whatever comes next."""
    for token in encounter.turn:
        pacing.progress()
        run.emit(events.TurnEnded(token))
    expire_at(run, "turn-end", run.draft.encounter()["turn"])
    run.draft.set_encounter("turn", [])
    if _start_turn(run, encounter):
        return
    phases = run.ruleset.phases
    if encounter.phase in phases[:-1]:
        _start_phase(run, encounter, phases[phases.index(encounter.phase) + 1])
        return
    run.emit(events.RoundEnded())
    expire_at(run, "round-end")
    start_round(run, encounter)


def start_round(run: Resolution, encounter: Encounter) -> None:
    run.draft.set_encounter("round", encounter.round + 1)
    run.emit(events.RoundStarted())
    _start_phase(run, encounter, next(iter(run.ruleset.phases), None))


def _start_phase(run: Resolution, encounter: Encounter, phase: str | None) -> None:
    run.draft.set_encounter("phase", phase)
    run.draft.set_encounter("passed", [])
    encounter.reorder()
    if phase:
        run.emit(events.PhaseStarted(phase))
    if not _start_turn(run, encounter):
        _count_turn(run)


def _count_turn(run: Resolution) -> None:
    run.draft.set_encounter("turn_number", run.draft.encounter()["turn_number"] + 1)


def _start_turn(run: Resolution, encounter: Encounter) -> bool:
    """Give the turn to the first who have not had one in this phase. False if all have."""
    turns = _turns_to_come(run, encounter)
    if chosen := run.draft.encounter().get("handed_to"):
        run.draft.set_encounter("handed_to", None)
        turns = sorted(turns, key=lambda turn: all(token.id != chosen for token in turn))
    for turn in turns:
        pacing.progress()
        record = run.draft.encounter()
        gone = _cursor(run).passed(record)
        waiting = [token for token in turn if token.id not in gone]
        if not waiting:
            continue
        ids = [token.id for token in waiting]
        run.draft.set_encounter("passed", _cursor(run).pass_on(record, ids))
        _count_turn(run)
        expire_at(run, "turn-start", ids)
        able = [token for token in waiting if not _is_skipped(run, token)]
        if able != waiting:
            expire_at(run, "turn-end", set(ids) - {token.id for token in able})
        if able:
            run.draft.set_encounter("turn", [token.id for token in able])
            for token in able:
                pacing.progress()
                count_turn_of(run, token)
                run.emit(events.TurnStarted(token))
            return True
    return False


def _is_skipped(run: Resolution, token: Token) -> bool:
    if run.ruleset.skips:
        return run.call(run.ruleset.id, run.ruleset.skips, token)
    return token.has(Tag.DOWN)
