"""Getting through a foe's space by force or by agility."""

from collections.abc import Sequence
from typing import Annotated, Literal

from rulebridge.api import (
    Action,
    Check,
    Entered,
    Form,
    Game,
    Outcome,
    Point,
    Refused,
    Route,
    Token,
    Until,
)
from rulebridge_5e import (
    Budget,
    Edge,
    Passing,
    Reacting,
    Timing,
    ability_check,
    can_act,
    can_react,
    opportunity_attack,
    require_way,
    shares_space,
)
from rulebridge_5e_variants._grapple import passive
from rulebridge_5e_variants._plugin import Options, plugin, switch, text

_RULE = "5e-variants.overrun"
_NEAR_MISS = 4
_TRIED, _PASSED = "5e-variants.overrun-tried", "5e-variants.passed"
# Tags of the route. The foe that they are about is the target of the running action.
_CLEAN, _ROUGH = "5e-variants.clean-pass", "5e-variants.rough-pass"
_UNPUNISHED = "5e-variants.unpunished"


class OverrunParams(Timing, Edge):
    to: Annotated[Point | None, Form(open=True)] = None


def _is_paid_for(game: Game, token: Token) -> bool:
    return bool(token.recall(_TRIED)) and game.options(Options).overrun_one_action


def _can_try(game: Game, token: Token) -> None:
    budget = Budget(game, token)
    if _is_paid_for(game, token):
        budget.require("free")
    elif game.action.given:
        budget.require("action")
    else:  # a menu, which cannot know how it will be paid for
        try:
            budget.require("action")
        except Refused:
            budget.require("bonus-action")


@plugin.action("overrun", params=OverrunParams, targets="one", check=_can_try, **switch("overrun"))
def overrun(game: Game, action: Action) -> Outcome | None:
    return _force_through(game, action, "athletics")


@plugin.action("tumble", params=OverrunParams, targets="one", check=_can_try, **switch("overrun"))
def tumble(game: Game, action: Action) -> Outcome | None:
    return _force_through(game, action, "acrobatics")


def _force_through(
    game: Game, action: Action, skill: Literal["athletics", "acrobatics"]
) -> Outcome | None:
    by, foe, to = action.by, action.target, action.params(OverrunParams).to
    if foe is by:
        game.refuse(_RULE, text("not-oneself", who=by))
    if to is None and by.scene.map:  # as far beyond the foe as it now stands before it
        to = (2 * foe.at[0] - by.at[0], 2 * foe.at[1] - by.at[1])
    if to and by.scene.map:
        _require_passage(game, game.route(by, [to], tags=[_CLEAN]), foe)
    if not _is_paid_for(game, by):
        Budget(game, by).spend("action")
    check = _roll(game, by, foe, skill)
    if check.outcome == "failure":
        game.report(cost=0)
        game.say(text("held-back", who=by, foe=foe), rule=_RULE, about=by)
    elif check.outcome == "success":
        if game.options(Options).overrun_spares_turn:
            by.remember(_PASSED, [*by.recall(_PASSED, ()), foe.id], Until.turn_ends())
        if to:
            game.report(cost=game.move(by, [to], tags=[_CLEAN]).cost)
    else:
        _scrape_through(game, by, foe, to)
    return check.outcome


def _require_passage(game: Game, route: Route, foe: Token) -> None:
    """All that could refuse the move does so before the roll, so that no roll is taken back."""
    by = route.token
    if not any(shares_space(by, foe, step.end) for step in route.steps):
        game.refuse(_RULE, text("not-through", foe=foe))
    if any(by.scene.wall_between(step.start, step.end, "move") for step in route.steps):
        game.refuse("5e.move", text("wall-ahead"), soft=True)
    require_way(game, route)
    game.spend_movement(by, route.cost)
    game.spend_movement(by, -route.cost)


def _roll(game: Game, by: Token, foe: Token, skill: Literal["athletics", "acrobatics"]) -> Check:
    check = ability_check(game, by, skill, rule=_RULE, target=foe)
    resist = ability_check(game, foe, skill, rule=_RULE, label="resist")
    contest = game.options(Options).overrun_contest
    if contest:
        game.check(resist)
        check.against.add(_RULE, resist.total, resist.title)
    else:
        passive(check, resist, _RULE)
        for modifier in check.against:
            modifier.basis = "ruling"
    if by.recall(_TRIED):
        check.disadvantage(_RULE, text("not-the-first"))
    if by.fighting:
        by.remember(_TRIED, True, Until.turn_ends())

    def judge(check: Check) -> Outcome:
        if check.margin >= (1 if contest else 0):  # a contest is not won by a tie
            return "success"
        return "partial" if check.margin >= -_NEAR_MISS else "failure"

    check.judge = judge
    game.check(check)
    return check


def _scrape_through(game: Game, by: Token, foe: Token, to: Sequence[float] | None) -> None:
    if to is None or not by.scene.map:
        if to:
            game.move(by, [to])
        _punish(game, foe, by)
        return
    path = _affordable(game, by, to)
    if path:
        game.report(cost=game.move(by, path, tags=[_ROUGH, _UNPUNISHED]).cost)
    else:
        game.report(cost=0)
        game.say(text("too-slow", who=by, foe=foe), rule=_RULE, about=by)


def _affordable(game: Game, by: Token, to: Sequence[float]) -> Sequence[Sequence[float]]:
    """The path, cut back to a free square past the foe if the difficult one makes it too long."""
    route, left = game.route(by, [to], tags=[_ROUGH]), Budget(game, by).movement_left
    if route.cost <= left or game.route(by, [to], tags=[_CLEAN]).cost > left:  # overruled already
        return [to]
    others = by.nearby(route.cost)
    foe = game.action.target
    while any(shares_space(by, foe, step.end) for step in route.steps):
        end = route.steps[-1].end
        if route.cost <= left and not any(shares_space(by, other, end) for other in others):
            return [step.end for step in route.steps]
        route.steps.pop()
    return []


@plugin.on(Passing)
def open_the_way(game: Game, passing: Passing) -> None:
    tags = passing.route.tags
    if tags & {_CLEAN, _ROUGH} and passing.creature is game.action.target:
        passing.blocked, passing.difficult = False, _ROUGH in tags


@plugin.on(Reacting)
def let_pass(game: Game, reacting: Reacting) -> None:
    foe, mover, route = reacting.token, reacting.against, reacting.route
    if not reacting.opportunity or mover is None:
        return
    passing_now = route and route.tags & {_CLEAN, _ROUGH} and foe is game.action.target
    if passing_now or foe.id in mover.recall(_PASSED, ()):
        reacting.barred = _RULE, text("already-passed", who=mover, foe=foe)


@plugin.on(Entered)
def come_out(game: Game, entered: Entered) -> None:
    """The foe answers as the mover steps out on its far side."""
    route, by = entered.route, entered.route.token
    if _UNPUNISHED not in route.tags:
        return
    foe = game.action.target
    if shares_space(by, foe, entered.step.start) and not shares_space(by, foe):
        route.tags.remove(_UNPUNISHED)
        was_free = not by.has("grappled")
        _punish(game, foe, by)
        entered.stop |= not can_act(by) or (was_free and by.has("grappled"))


def _punish(game: Game, foe: Token, mover: Token) -> None:
    answer = "attack"  # all that a second reaction, from a mark, is good for
    if can_react(game, foe, mover):
        question = text("question-punish", who=foe, target=mover)
        answer = game.ask(foe, "punish", ("attack", "grapple"), text=question)
    if answer == "grapple":
        game.say(text("grabs-at", who=foe, target=mover), rule=_RULE, about=foe, heading=True)
        try:
            game.perform("grapple", foe, [mover], {"reaction": True})
        except Refused as refusal:  # the mover may be too large to hold
            game.say(refusal.reason, rule=refusal.rule, about=foe)
    elif not opportunity_attack(game, foe, mover):
        game.say(text("cannot-punish", who=foe), rule=_RULE, about=foe)
