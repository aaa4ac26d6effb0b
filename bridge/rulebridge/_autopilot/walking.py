"""Taking a token towards another, as far as its turn allows."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from rulebridge._autopilot.doing import do, is_allowed
from rulebridge._autopilot.hazards import hazards_for
from rulebridge._autopilot.paths import Goal, Paths
from rulebridge._autopilot.skills import ADJACENT, Band
from rulebridge._map.geometry import XY, Spot
from rulebridge._play import moving
from rulebridge._play.resolution import Resolution
from rulebridge._views.planning import Deed
from rulebridge._views.token import Token

_STRIDES = range(0, 241, 5)
_MOVE = Deed("move")


def feet_between(token: Token, other: Token, at: tuple[float, ...] | None = None) -> float:
    """Neighbours are adjacent, whatever the size of a cell or the cost of a diagonal."""
    feet = token.distance(other, at)
    is_near = ADJACENT < feet <= 2 * token.scene.cell
    return ADJACENT if is_near and token.reaches(other, ADJACENT, at) else feet


def is_within(band: Band, feet: float) -> bool:
    return feet <= band.most and (feet > band.least - 1 or not band.least)


def stride_of(run: Resolution, token: Token) -> float:
    """The feet that it may still move."""

    def is_too_far(feet: float) -> bool:
        return not is_allowed(run, token, "move", lambda: moving.spend_movement(run, token, feet))

    return _STRIDES[bisect_left(_STRIDES, True, 1, key=is_too_far) - 1]


def _altitude(token: Token) -> float:
    return token.at[2] - token.ground.elevation


def way_towards(
    run: Resolution, token: Token, target: Token, band: Band, others: Sequence[Token], stride: float
) -> Sequence[Spot]:
    """The part of the way that this stride covers. It is empty if there is no way, or no room."""
    scene, height, paths = token.scene, token.at[2], Paths(run, token, others)
    above = _altitude(token) - _altitude(target)
    dives = above > band.most and _altitude(token) > ADJACENT
    if abs(above) > band.most and not dives:
        return []  # the target flies too high, and no search need show that

    def feet_from(at: XY) -> float:
        is_level = dives or band.most <= ADJACENT
        return feet_between(token, target, (*at, target.at[2] if is_level else height))

    def is_goal(at: XY) -> bool:
        return is_within(band, feet_from(at)) and not scene.wall_between(at, target.at)

    name = (band, token.size, height, dives, target.at, target.size)
    goal = Goal(name, target.at[:2], is_goal, lambda at: max(feet_from(at) - band.most, 0))
    if not dives:
        return _afforded(run, token, paths, paths.way_to(goal), stride)
    path = [] if is_goal(token.at[:2]) else _sloped(token, target, paths.way_to(goal))
    straight_down = (*token.at[:2], height - min(above - ADJACENT, stride))
    return _afforded(run, token, paths, path, stride) or [straight_down]


def _sloped(token: Token, target: Token, path: list[XY]) -> list[Spot]:
    """It loses height evenly, by fives of feet, so that one step pays for both ways."""
    height, end, sloped = token.at[2], target.at[2] + ADJACENT, list[Spot]()
    for number, at in enumerate(path, 1):
        drop = 5 * math.ceil(max(height - end, 0) * number / len(path) / 5)
        lowest = max(min(end, height), token.scene.ground(at).elevation + ADJACENT)
        sloped.append((*at, max(height - drop, lowest)))
    return sloped


def way_out(
    run: Resolution, token: Token, beside: Sequence[Token], others: Sequence[Token], stride: float
) -> Sequence[Spot]:
    """Towards the nearest place that no area harms, and that is still `beside` these foes."""
    hazards, paths, (x, y, height) = hazards_for(run, token), Paths(run, token, others), token.at

    def is_goal(at: XY) -> bool:
        spot = (*at, height)
        is_clear = not any(token.is_in(area, spot) for area in hazards)
        return is_clear and all(feet_between(token, foe, spot) <= ADJACENT for foe in beside)

    name = (frozenset(hazards), token.size, height, stride)
    bounds = x - stride, y - stride, x + stride, y + stride
    path = paths.way_to(Goal(name, (x, y), is_goal, lambda _: 0, bounds))
    return _afforded(run, token, paths, path, stride)


def _afforded(
    run: Resolution, token: Token, paths: Paths, path: Sequence[Spot], stride: float
) -> Sequence[Spot]:
    steps = moving.plan(run, token, path[: int(stride / token.scene.cell) + 1], set()).steps
    spent = accumulate(step.cost for step in steps)
    afforded = {
        step.end[:2] for step, cost in zip(steps, spent, strict=True) if cost <= stride + 0.01
    }
    cells = ((at[0], at[1]) for at in path)
    ends = [n for n, at in enumerate(cells, 1) if at in afforded and paths.is_free(at)]
    return path[: max(ends, default=0)]


def walk(run: Resolution, token: Token, path: Sequence[Spot]) -> bool:
    """False if it has not stirred."""
    was = token.at
    return do(run, token, _MOVE, path=[list(at) for at in path]) and token.at != was
