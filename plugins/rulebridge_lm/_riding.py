"""A rider's horses, and whoever shares its chariot, go wherever it goes.

A GM may also drag them all together. Each drag then comes as a move of its own, in any order, and
the team must still make the trip only once.
"""

import math
from collections.abc import Sequence

from rulebridge.api import Game, Moved, Moving, Step, Tag, Token
from rulebridge_lm._mounts import crew_of, steeds_of
from rulebridge_lm._movement import moved, set_moved
from rulebridge_lm._ruleset import lm
from rulebridge_lm._stats import Stats

_TEAM = "lm.team"
"""While a rider moves: the ids of those who were with it as it set out."""
_CARRIED = "lm.carried"
"""The `trip` on which a token was last taken along, and the feet that it had `moved` before."""
_AHEAD = "lm.ahead"
"""How far a horse has gone without its rider, along x and y."""


def _trip(steps: Sequence[Step]) -> list[float]:
    return [*steps[0].start[:2], *steps[-1].end[:2]]


def _same(remembered: Sequence[float] | None, now: Sequence[float]) -> bool:
    return remembered is not None and math.dist(remembered, now) < 1


def _team(game: Game, token: Token) -> list[Token]:
    mount = token.stats(Stats).mount
    team = steeds_of(game, token) if mount else []
    if mount == "chariot":
        team += [rider for rider in crew_of(game, token) if rider not in (token, *team)]
    return [other for other in team if other.scene is token.scene]


@lm.on(Moving)
def gather(game: Game, moving: Moving) -> None:
    route, token = moving.route, moving.route.token
    if Tag.FORCED in route.tags or not route.steps:
        return
    carried, trip = token.recall(_CARRIED, {}), _trip(route.steps)
    if _same(carried.get("trip"), trip):
        set_moved(token, carried["moved"])
    elif team := _team(game, token):
        token.remember(_TEAM, [other.id for other in team])
    elif any(token in steeds_of(game, rider) for rider in game.tokens_with("steeds")):
        token.remember(_AHEAD, [trip[2] - trip[0], trip[3] - trip[1]])
    if carried:
        token.remember(_CARRIED, None)


@lm.on(Moved)
def take_along(game: Game, event: Moved) -> None:
    rider = event.route.token
    team = rider.recall(_TEAM, [])
    if team:
        rider.remember(_TEAM, None)
    for other in map(game.token, team if event.steps else ()):
        _follow(game, other, rider, event.steps)


def _follow(game: Game, token: Token, rider: Token, steps: Sequence[Step]) -> None:
    x, y, end_x, end_y = _trip(steps)
    ahead = token.recall(_AHEAD)
    token.remember(_AHEAD, None)
    if _same(ahead, [end_x - x, end_y - y]):
        return
    dx, dy = token.at[0] - x, token.at[1] - y
    token.remember(
        _CARRIED, {"trip": [x + dx, y + dy, end_x + dx, end_y + dy], "moved": moved(token)}
    )
    game.move(token, [(step.end[0] + dx, step.end[1] + dy) for step in steps], tags=[Tag.FORCED])
    set_moved(token, moved(rider))
