"""A preview: an action's odds, and what can be said of it before any die is rolled."""

import random
from collections.abc import Callable, Generator

from rulebridge._engine import odds
from rulebridge._engine.acting import Attempt
from rulebridge._engine.checks import Check
from rulebridge._engine.errors import Invalid
from rulebridge._engine.game import Game
from rulebridge._engine.lines import Note
from rulebridge._engine.models import Json, fold
from rulebridge._engine.modifiers import Tally
from rulebridge._engine.record import seal
from rulebridge._engine.shapes import Request
from rulebridge._engine.tape import Tape
from rulebridge._engine.text import message


def preview(
    new_game: Callable[[Tape], Game], request: Request, budget: odds.Budget
) -> Generator[None, None, Json]:
    if fold(request.do) in ("undo", "redo"):
        raise Invalid(message("no-preview"), ("preview",))
    studied: set[str] = set()
    againsts: set[int] = set()

    def walk(tape: Tape) -> odds.Leaf:
        run = Attempt(new_game(tape), request).run()
        studied.update(run.game._studied)
        if check := run.game._first_check:
            againsts.add(check.against.total)
        run.game._release()
        if not run.targets:
            return odds.Leaf(run.outcome, 0, False)
        target = run.targets[0]
        before, after = run.game._draft.state.tokens[target.id]["hp"], target.hp
        return odds.Leaf(run.outcome, max(before - after, 0), before > 0 and after == 0)

    found = yield from odds.explore(walk, request.dice, request.answers, budget)
    sample = Attempt(new_game(Tape(random.Random(0), request.dice, request.answers)), request).run()
    facts = _certain(sample, contested=len(againsts) > 1)
    sample.game._draft.edits = {}
    return seal(sample.game, facts | found.to_json() | {"studied": sorted(studied)}, undoable=False)


def _certain(run: Attempt, *, contested: bool) -> Json:
    """What one run says that does not hang on how its dice fell."""
    game, is_move = run.game, run.spec.name == "move"
    if not game._tape.count or run.refusal:
        return run.facts()
    check = None if is_move else game._first_check
    game._lines = [n for n in game._lines if isinstance(n, Note) and n.kind == "warning"]
    game._draft.edits, game._reported, game._first_check, run.outcome = {}, {}, check, "done"
    if check:
        game._lines.append(_unrolled(check, contested=contested))
    facts = run.facts()
    facts.pop("total", None)
    if is_move:  # the whole path, whatever may happen on the way
        facts["cost"] = game.route(run.actors[0], run.waypoints()).cost
    return facts


def _unrolled(check: Check, *, contested: bool) -> Check:
    check.dice = check._rolls[0].dice if check._rolls else check.dice  # with advantage, two
    check._rolls, check.outcome = [], None
    if contested:
        check.against = Tally()
    for modifier in check.bonus:
        modifier.value -= modifier._roll.total if modifier._roll else 0
        modifier._roll = None
    return check
