"""A preview: an action's odds, and what can be said of it before any die is rolled."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Generator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from rulebridge._attempts.attempt import Attempt
from rulebridge._base.errors import Invalid
from rulebridge._base.labels import fold, meant
from rulebridge._base.text import message
from rulebridge._cards.sealing import seal
from rulebridge._dice import odds
from rulebridge._dice.questions import Question
from rulebridge._dice.tape import Tape
from rulebridge._play.resolution import Resolution
from rulebridge._play.result import Affected
from rulebridge._state.entries import JournalEntry, OddsFigures
from rulebridge._state.requests import Request
from rulebridge._views.lines import CheckLine, Line, Note

_IN_FULL = 12
"""So many tokens of one area each get the time that a lone target would. More share it."""
_FEWEST = 50


class _Ending(NamedTuple):
    outcome: str
    affected: tuple[Affected, ...]

    @property
    def outcomes(self) -> dict[str | None, str]:
        return {None: self.outcome, **{each.token: each.outcome for each in self.affected}}

    def of(self, token_id: str | None) -> Affected | None:
        """With no id, the first target; or, if it names none, the first that the action finds."""
        return next((each for each in self.affected if token_id in (None, each.token)), None)


class _DecliningTape(Tape):
    """Turns down every offer of a reaction, and notes whose they were."""

    def __init__(self, request: Request) -> None:
        super().__init__(random.Random(0), request.dice, request.answers)
        self.offered: list[str] = []

    def ask(self, question: Question, *, in_advance: bool, unasked: bool = False) -> str:
        if question.token is None or "no" not in question.options:
            return super().ask(question, in_advance=in_advance, unasked=unasked)
        self.wanted.add(question.name)
        self.offered.append(question.token)
        return "no"


def preview(
    new_run: Callable[[Tape], Resolution], request: Request, budget: odds.Budget
) -> Generator[None, None, JournalEntry]:
    if fold(request.do) in ("undo", "redo"):
        raise Invalid(message("no-preview"), ("preview",))
    turn = meant(request.do, ["play-turn", "play-foes"])
    if turn and _is_built_in(new_run, request, turn):
        raise Invalid(message("no-preview-of-a-turn"), ("preview",))
    if fold(request.do) == "move" and _is_built_in(new_run, request, "move"):
        return _of_a_move(new_run, request)
    studied: dict[str | None, set[str]] = defaultdict(set)
    againsts: set[int] = set()

    def walk(focus: str | None, tape: Tape) -> _Ending:
        run = new_run(tape)
        run.focus = focus
        attempt = Attempt(run, request).play()
        studied[focus].update(attempt.run.studied)
        if check := attempt.run.first_check:
            againsts.add(check.against.total)
        ending = _Ending(attempt.outcome_name, attempt.affected())
        attempt.run.release()
        return ending

    sample = Attempt(new_run(Tape(random.Random(0), request.dice, request.answers)), request).play()
    # Faces that name no token are dealt out in turn, so a run for one alone would get the first.
    is_dealt_out = any(faces and "." not in label for label, faces in request.dice.items())
    apart: list[str | None] = [] if is_dealt_out else [*(sample.run.apart or ())]
    if len(apart) > _IN_FULL:
        budget = odds.Budget(*(max(each * _IN_FULL // len(apart), _FEWEST) for each in budget))
    found = {}
    for focus in apart or [None]:
        explored = odds.explore(partial(walk, focus), request.dice, request.answers, budget)
        found[focus] = yield from explored
    entry = _certain(sample, contested=len(againsts) > 1)
    _add_odds(entry, next(iter(found.values())))
    for token_id, own in found.items():
        if token_id:
            entry["each_odds"][token_id] = _figures(own, token_id)
            entry["exact"] &= own.exact
    entry["studied"] = sorted(set().union(*studied.values()))
    entry["studied_for"] = {k: sorted(each) for k, each in studied.items() if k}
    return entry


def _is_built_in(new_run: Callable[[Tape], Resolution], request: Request, name: str) -> bool:
    """A plugin's own action may have taken its place."""
    spec = new_run(_DecliningTape(request)).rules.actions.get(name)
    return spec is not None and spec.plugin == "bridge"


def _of_a_move(new_run: Callable[[Tape], Resolution], request: Request) -> JournalEntry:
    """A drag needs only its cost and whom it provokes, which one run gives."""
    tape = _DecliningTape(request)
    sample = Attempt(new_run(tape), request).play()
    run = sample.run
    for token in map(run.token, dict.fromkeys(tape.offered) if not sample.refused else ()):
        if token not in sample.actors:
            run.lines.append(Note("warning", message("may-react", who=token), token.id))
    entry = _certain(sample, contested=False, with_check=False)
    if run.planned_cost is not None and not sample.refused:
        entry["cost"] = run.planned_cost
    _add_odds(entry, odds.Odds({_Ending(sample.outcome_name, ()): Fraction(1)}))
    entry["studied"] = sorted(run.studied)
    return entry


def _figures(found: odds.Odds[_Ending], token_id: str | None) -> OddsFigures:
    def outcome(ending: _Ending) -> str | None:
        each = ending.of(token_id) if token_id else ending
        return each.outcome if each else None

    def lost(ending: _Ending) -> int:
        return each.lost if (each := ending.of(token_id)) else 0

    def dropped(ending: _Ending) -> bool:
        return each.dropped if (each := ending.of(token_id)) else False

    drawn: OddsFigures = {
        "odds": {name: str(chance) for name, chance in found.chances(outcome).items()},
        "mean_damage": str(found.mean(lost)),
        "drop": str(found.mean(dropped)),
    }
    if not found.exact:
        sure = found.outcome_is_exact(token_id)
        drawn["margin"] = {
            "odds": 0 if sure else _rounded_up(found.margin_of_chance()),
            "mean_damage": _rounded_up(found.margin_of_mean(lost)),
            "drop": _rounded_up(found.margin_of_mean(dropped)),
        }
    return drawn


def _add_odds(entry: JournalEntry, found: odds.Odds[_Ending]) -> None:
    tokens = dict.fromkeys(each.token for ending in found.endings for each in ending.affected)
    entry["preview"] = _figures(found, None)
    entry["each_odds"] = {token_id: _figures(found, token_id) for token_id in tokens}
    entry["exact"] = found.exact


def _rounded_up(margin: float) -> float:
    return math.ceil(margin * 1000) / 1000


def _certain(sample: Attempt, *, contested: bool, with_check: bool = True) -> JournalEntry:
    """What one run says that does not hang on how its dice fell. It changes nothing."""
    run, result = sample.run, sample.result()
    sample.take_back()
    unchanged = replace(result, after=run.draft.frozen())
    if not run.tape.count or sample.refused:
        return seal(unchanged, sample.facts(result), undoable=False)
    lines: list[Line] = [n for n in result.lines if isinstance(n, Note) and n.kind == "warning"]
    check = None
    if result.check and with_check:
        check = _unrolled(result.check, contested=contested)
        lines.append(check)
    result = replace(
        unchanged,
        outcome="done",
        lines=tuple(lines),
        check=check,
        total=None,
        cost=None,
        affected=(),
    )
    return seal(result, sample.facts(result), undoable=False)


def _unrolled(check: CheckLine, *, contested: bool) -> CheckLine:
    bonus = tuple(
        replace(each, value=each.value - each.roll.total, roll=None) if each.roll else each
        for each in check.bonus
    )
    return replace(
        check,
        dice=check.rolls[0].dice if check.rolls else check.dice,  # with advantage, two
        rolls=(),
        bonus=bonus,
        against=None if contested else check.against,
        outcome=None,
    )
