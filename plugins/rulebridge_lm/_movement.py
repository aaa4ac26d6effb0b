"""How far a token moves in a round, running, and closing with a foe."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated

from rulebridge.api import (
    Acting,
    EncounterStarted,
    Form,
    Game,
    Model,
    Moving,
    Step,
    Tag,
    Token,
    Until,
)
from rulebridge_lm._fighter import Fighter, Obstacle, refuse
from rulebridge_lm._mounts import one_too_many, steeds_of
from rulebridge_lm._round import fighters, has_acted, spare_actions, spend_action, wrong_phase
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._tables import LOADS

_MOVED = "lm.moved"


class RunParams(Model):
    run: Annotated[bool, Form(open=True)] = False


lm.extend("move", RunParams)


@lm.on(Acting)
def break_into_a_run(game: Game, acting: Acting) -> None:
    action = acting.action
    if action.name != "move":
        return
    token = action.by
    if not action.params(RunParams).run:
        if not token.fighting:  # no round will end to stop it
            token.lift("running")
    elif not token.has("running"):
        if has_acted(token) and not spare_actions(token):
            game.refuse("lm.move", text("too-late-to-run", who=token), soft=True)
        spend_action(game, token, "lm.move")
        token.apply("running", until=Until.round_ends(), tags=[Tag.FAST], condition=False)


@lm.on(EncounterStarted)
def stop_running(game: Game, event: EncounterStarted) -> None:
    for token in fighters(game):
        token.lift("running")


def rooted(fighter: Fighter) -> Iterator[Obstacle]:
    """What keeps it from moving at all."""
    for rule, reason, _ in fighter.unable():
        yield Obstacle(rule, reason, soft=True)
    for name, rule in (("held", "lm.wrestle"), ("entangled", "lm.net")):
        if name in fighter.conditions:
            reason = text("cannot-move", who=fighter.token, condition=text(f"condition-{name}"))
            yield Obstacle(rule, reason, soft=True)
    yield from one_too_many(fighter)


@lm.on(Moving)
def set_out(game: Game, moving: Moving) -> None:
    route = moving.route
    if Tag.FORCED not in route.tags:
        refuse(game, rooted(Fighter(game, route.token, striking=Tag.CHARGE in route.tags)))
        if Tag.CHARGE not in route.tags:
            refuse(game, wrong_phase(game, route.token, "movement"))


def speed(fighter: Fighter) -> float:
    """The feet that it may spend this round."""
    feet: float = fighter.game.lookup(LOADS, fighter.load).speed
    if (own := _own_speed(fighter)) is not None:
        feet = round(feet * own / LOADS.rows["light"].speed, 2)
    return feet * 2 if "running" in fighter.conditions else feet


def _own_speed(fighter: Fighter) -> int | None:
    """With a light load; None for the usual speed of people on foot."""
    game, token, stats = fighter.game, fighter.token, fighter.stats
    if stats.fly_speed and token.has(Tag.FLYING):
        return stats.fly_speed
    if not fighter.mount:
        return stats.speed
    speeds = [Fighter(game, steed).stats.speed for steed in steeds_of(game, token)]
    return min(filter(None, speeds), default=fighter.options.mounted_speed)


def moved(token: Token) -> float:
    feet: float = token.recall(_MOVED, 0)
    return feet


def set_moved(token: Token, feet: float) -> None:
    if token.fighting:
        token.remember(_MOVED, round(feet, 2), Until.round_ends())


@lm.movement
def spend(game: Game, token: Token, feet: float) -> None:
    fighter = Fighter(game, token, striking=True)
    if feet > 0:
        refuse(game, rooted(fighter))
    if not token.fighting:
        return
    left = round(max(speed(fighter) - moved(token), 0), 2)
    if feet > left:
        reason = text("too-far", who=token, feet=float(feet), left=token.secret(f"{left:g}"))
        game.refuse("lm.move", reason, soft=True)
    set_moved(token, moved(token) + feet)


def _spread(token: Token) -> float:
    columns = [x for x, _ in token.cells()]
    return max(columns) - min(columns)


def _near_side(token: Token, target: Token) -> list[float]:
    """Where to head for: a big target's centre lies between squares, and would bend the way."""
    slack = abs(_spread(target) - _spread(token)) / 2 if token.scene.grid == "square" else 0
    return [min(max(token.at[n], target.at[n] - slack), target.at[n] + slack) for n in (0, 1)]


def _straight_to(fighter: Fighter, target: Token) -> list[Step]:
    """As far as the first place in reach."""
    token, reach = fighter.token, fighter.options.reach
    if target.scene is not token.scene or token.reaches(target, reach):
        return []
    steps = fighter.game.route(token, [_near_side(token, target)]).steps
    arrivals = (n for n, step in enumerate(steps, 1) if token.reaches(target, reach, step.end))
    return steps[: next(arrivals, len(steps))]


def steps_to(fighter: Fighter, target: Token) -> list[Step]:
    """The way to a place in reach where nobody stands, so that a pack surrounds its prey."""
    token, reach = fighter.token, fighter.options.reach
    steps = _straight_to(fighter, target)
    if not steps:
        return steps
    cell = token.scene.cell
    others = [target, *target.nearby(reach + 4 * cell)]
    if _is_free(token, steps[-1].end, others):
        return steps
    x, y, z = steps[-1].end
    around = [(x + cell * i, y + cell * j, z) for i in range(-4, 5) for j in range(-4, 5)]
    for spot in sorted(around, key=lambda at: math.dist(at, token.at)):
        if token.reaches(target, reach, spot) and _is_free(token, spot, others):
            return fighter.game.route(token, [spot[:2]]).steps
    return to_a_free_place(fighter, steps)  # no room: it waits behind the others


def to_a_free_place(fighter: Fighter, steps: list[Step]) -> list[Step]:
    """The steps up to the last that ends where nobody stands."""
    token = fighter.token
    others = token.nearby(sum(step.length for step in steps) + token.scene.cell)
    while steps and not _is_free(token, steps[-1].end, others):
        steps = steps[:-1]
    return steps


def _is_free(token: Token, at: tuple[float, ...], others: Sequence[Token]) -> bool:
    apart = token.scene.cell * 0.99
    return all(t is token or t.has("dead") or token.distance(t, at) >= apart for t in others)


def walk(game: Game, token: Token, steps: Sequence[Step], *tags: str) -> None:
    game.move(token, [step.end[:2] for step in steps], tags=tags)
