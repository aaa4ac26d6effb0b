"""What trying an action out tells a client: which dice it rolls, and which attack is allowed."""

import random
from collections.abc import Callable, Iterator
from itertools import product
from operator import itemgetter

from rulebridge._attempts.attempt import Attempt
from rulebridge._base import pacing
from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json, form_of, parse
from rulebridge._base.text import Words, humanise
from rulebridge._cards.audience import Audience
from rulebridge._dice.tape import Tape
from rulebridge._play.performing import offered_choices
from rulebridge._play.resolution import Resolution
from rulebridge._rules.harm import marks_for, tracks_of
from rulebridge._state.requests import Request
from rulebridge._state.rights import Rights
from rulebridge._table.table import Table
from rulebridge._views.checks import Check, Damage
from rulebridge._views.lines import Note, RollLine

_Face = Callable[[int], int]
_FACES: tuple[_Face, ...] = (
    lambda sides: sides * 3 // 4,
    lambda _: 2,
    lambda sides: sides - 1,
    lambda sides: sides,
)
"""Fair, low, and last the highest, as a critical hit rolls more dice than usual."""
_LOADED_DICE = 40
_STURDY_AND_FRAIL = (10_000, 1)
"""Hit points that stand for those which the reader may not know."""


class _LoadedTape(Tape):
    def __init__(self, face: _Face, request: Request) -> None:
        super().__init__(random.Random(0), {}, request.answers)
        self._loaded = face
        self.sides: list[tuple[str, int, str | None]] = []

    def draw(self, label: str, sides: int, token: str | None) -> int:
        self.sides.append((label, sides, token))
        if len(self.sides) > _LOADED_DICE:  # or a die that explodes would never stop
            return super().draw(label, sides, token)
        return max(min(self._loaded(sides), sides), 1)


def expected_rolls(
    new_run: Callable[[Tape], Resolution], request: Request, audience: Audience
) -> list[Json]:
    """A player is told only of their own tokens' dice, and the same whatever a foe has left."""
    rolls: dict[str, Json] = {}
    tokens = {} if audience.gm else audience.table.state.tokens
    veiled = [token_id for token_id in tokens if not audience.knows_hits(token_id)]
    for hp, face in product(_STURDY_AND_FRAIL if veiled else [0], _FACES):
        tape = _LoadedTape(face, request)
        run = new_run(tape)
        for token_id in filter(run.draft.find_token, pacing.unhurried(veiled)):
            _suppose(run, token_id, hp)
        try:
            Attempt(run, request).play()
        except Invalid:
            if not veiled:
                raise
            continue  # such as too many dice, which only the supposed hit points led to
        if not (tape.sides or veiled):
            break
        found: dict[str, list[int]] = {}
        for label, sides, token in tape.sides[:_LOADED_DICE]:
            if run.rights.acts_for(run.draft.find_token(token or "")):
                found.setdefault(label, []).append(sides)
        for label, dice in found.items():
            text = run.rules.find_text(f"dice-{label}") or run.rules.find_text(f"rule-{label}")
            text = text or next(_titles(run, label), None)
            said = audience.say(text or humanise(label))
            rolls.setdefault(label, {"label": label, "text": said, "sides": dice})
    return list(rolls.values())


def _suppose(run: Resolution, token_id: str, hp: int) -> None:
    """That a token which has any hit points, or free boxes, has so many."""
    if not run.token(token_id).hp:
        return
    record = run.draft.token(token_id)
    marks = marks_for(tracks_of(run.draft.before, run.rules, token_id, record), hp)
    supposed = {"hp": hp, "max_hp": _STURDY_AND_FRAIL[0], "counters": record["counters"] | marks}
    run.draft.put("token", token_id, {**record, **supposed})


def _titles(run: Resolution, label: str) -> Iterator[Words]:
    """What the card calls dice that a power rolls under its own name."""
    for line in run.lines:
        if isinstance(line, RollLine) and line.label == label and line.title:
            yield line.title
        elif isinstance(line, Check | Damage):
            for each in line.bonus if isinstance(line, Check) else line.amount:
                if each.label and each.rule.endswith(f".{label}"):
                    yield each.label


def suggested_attack(table: Table, by: str, target: str, rights: Rights) -> Json | None:
    """The plainest attack that draws no warning, else the plainest that is allowed at all."""
    allowed = None
    for given, warnings in _attacks(table, by, target, rights, forced=False):
        if not warnings:
            return {"do": "attack", "with": given}
        allowed = allowed or {"do": "attack", "with": given}
    return allowed


def closest_attack(table: Table, by: str, target: str, rights: Rights) -> Json | None:
    """Where none is allowed: the one for which the GM would have to overrule the least."""
    tried = _attacks(table, by, target, rights, forced=True)
    closest = min(tried, key=itemgetter(1), default=None)
    return closest and {"do": "attack", "with": closest[0]}


def _attacks(
    table: Table, by: str, target: str, rights: Rights, *, forced: bool
) -> Iterator[tuple[Json, int]]:
    """The parameters of each that is not refused, plainest first, and its number of warnings."""
    plain = parse(Request, {"do": "attack", "by": by, "target": target})
    new_run = table.runs_to_try(plain, rights)

    def attempt(given: Json) -> Attempt:
        run = new_run(Tape(random.Random(0), {}, {}))
        made = Attempt(run, plain.model_copy(update={"with_": given}))
        run.forced = forced  # a player may not ask for that, but the GM may allow her attack
        return made

    first = attempt({})
    for given in first.run.guarded(lambda: [{}, *_alternatives(first)]):
        try:
            tried = attempt(given).play()
        except Invalid:  # a choice that needs another parameter
            continue
        if not tried.refused:
            yield given, sum(isinstance(n, Note) and n.kind == "warning" for n in tried.run.lines)


def _alternatives(attempt: Attempt) -> Iterator[Json]:
    """Each value of each parameter whose odds are compared, such as the weapon."""
    run = attempt.run
    for name, info in run.rules.params["attack"].items():
        if form_of(info).compare:
            yield from (
                {name: each.value}
                for each in offered_choices(run, run.actor, attempt.spec, name) or ()
            )
