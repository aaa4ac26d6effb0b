"""Where to lay an area so that it catches foes, and no friend."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from rulebridge._autopilot.skills import ADJACENT, Skill
from rulebridge._map.areas import AIMED, Area
from rulebridge._map.geometry import XY
from rulebridge._powers.matching import fits
from rulebridge._powers.targeting import is_aimed
from rulebridge._powers.use import Use
from rulebridge._views.token import Token

_NEAREST = 8
"""It aims by so many foes, and counts all that it catches."""
_WELL_INSIDE = 2 / 3
"""Of an area's size. A foe so far off has room for others beside it and behind it."""
_FEET_A_FOE = {"circle": 5, "aura": 5, "square": 10, "cube": 10, "cone": 10, "line": 30}
"""With no map, an area is taken to catch one foe for so much of its size, and no friend."""


class Aim(NamedTuple):
    worth: float
    at: XY | None
    caught: list[Token]


def best_aim(
    use: Use, skill: Skill, worths: Mapping[Token, float], friends: list[Token]
) -> Aim | None:
    user, area = use.user, use.power.area
    assert area is not None
    foes, at_risk = _affected(use, worths, friends)
    if not user.scene.map:
        room = math.ceil(skill.size / _FEET_A_FOE[area.shape])
        caught = sorted(foes, key=lambda foe: -worths[foe])[:room]
        return Aim(sum(worths[foe] for foe in caught), None, caught) if caught else None
    aims = []
    for at in dict.fromkeys(_points(use, skill, foes[:_NEAREST])):
        laid = user.area(area.shape, skill.size, at, width=area.width)
        if caught := _caught(laid, foes, at_risk):
            aims.append(Aim(sum(worths[foe] for foe in caught), at, caught))
    return max(aims, key=_worth, default=None)


def aims_from_closer(
    use: Use, skill: Skill, worths: Mapping[Token, float], friends: list[Token]
) -> Iterator[tuple[Token, float, float]]:
    """For an area that starts at its user: a foe to walk towards, how close, and its worth then."""
    user, area = use.user, use.power.area
    if area is None or not user.scene.map or not _starts_at_its_user(use):
        return
    foes, at_risk = _affected(use, worths, friends)
    close, (x, y, _) = max(skill.size * _WELL_INSIDE, ADJACENT), user.at
    for foe in foes[:_NEAREST]:
        way, at = user.distance(foe) - close, foe.at[:2]
        if way <= 0 or at == (x, y):
            continue
        laid = user.area(
            area.shape, skill.size, at if is_aimed(use.power) else None, width=area.width
        )
        part, (east, south, up) = way / user.distance(foe), laid.origin
        moved = replace(laid, origin=(east + (at[0] - x) * part, south + (at[1] - y) * part, up))
        if len(caught := _caught(moved, foes, at_risk)) > 1:
            yield foe, close, sum(worths[each] for each in caught)


def _starts_at_its_user(use: Use) -> bool:
    area = use.power.area
    return bool(area and area.shape in AIMED) or not is_aimed(use.power)


def _affected(
    use: Use, foes: Iterable[Token], friends: list[Token]
) -> tuple[list[Token], list[Token]]:
    """The foes that it could affect, nearest first, and the friends."""
    user, affects = use.user, use.power.affects
    spared = user if _starts_at_its_user(use) else None
    return (
        sorted((each for each in foes if fits(use, affects, each)), key=user.distance),
        [each for each in friends if each is not spared and fits(use, affects, each)],
    )


def _caught(laid: Area, foes: list[Token], at_risk: list[Token]) -> list[Token]:
    """Nobody, if it would catch a friend."""
    if any(friend.is_in(laid) for friend in at_risk):
        return []
    return [foe for foe in foes if foe.is_in(laid)]


def _worth(aim: Aim) -> float:
    return aim.worth


def _points(use: Use, skill: Skill, foes: list[Token]) -> Iterator[XY | None]:
    user, area = use.user, use.power.area
    if not is_aimed(use.power):
        yield None
        return
    (x, y, _), places = user.at, [foe.at[:2] for foe in foes if foe.at[:2] != user.at[:2]]
    between = [
        ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        for a, b in combinations(places, 2)
        if math.dist(a, b) <= 2 * skill.size
    ]
    if area and area.shape in AIMED:
        yield from (at for at in (*places, *between) if math.dist(at, (x, y)) > 1)
        return
    # A foe in a melee can be caught at the rim of an area that lies behind it.
    behind = []
    for at in places:
        part = (skill.size - 1) / math.dist(at, (x, y))
        behind.append((round(at[0] + (at[0] - x) * part, 1), round(at[1] + (at[1] - y) * part, 1)))
    for at in (*places, *between, *behind):
        if user.distance_to(at) <= skill.bands[0].most and not user.scene.wall_between(user.at, at):
            yield at
