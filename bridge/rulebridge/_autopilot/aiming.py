"""Where to lay an area so that it catches foes, and no friend."""

import math
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from rulebridge._autopilot.skills import Skill
from rulebridge._map.areas import AIMED
from rulebridge._map.geometry import XY
from rulebridge._powers.matching import fits
from rulebridge._powers.targeting import is_aimed
from rulebridge._powers.use import Use
from rulebridge._views.token import Token

_NEAREST = 8
"""It aims by so many foes, and counts all that it catches."""
_FEET_A_FOE = {"circle": 5, "aura": 5, "square": 10, "cube": 10, "cone": 10, "line": 30}
"""With no map, an area is taken to catch one foe for so much of its size, and no friend."""


class Aim(NamedTuple):
    worth: float
    at: XY | None
    caught: list[Token]


def best_aim(
    use: Use, skill: Skill, worths: Mapping[Token, float], friends: list[Token]
) -> Aim | None:
    user, power, area = use.user, use.power, use.power.area
    assert area is not None
    spares_user = area.shape in AIMED or not is_aimed(power)
    at_risk = [
        t for t in friends if fits(use, power.affects, t) and not (spares_user and t is user)
    ]
    foes = sorted((t for t in worths if fits(use, power.affects, t)), key=user.distance)
    if not user.scene.map:
        room = math.ceil(skill.size / _FEET_A_FOE[area.shape])
        caught = sorted(foes, key=lambda foe: -worths[foe])[:room]
        return Aim(sum(worths[foe] for foe in caught), None, caught) if caught else None
    aims = []
    for at in dict.fromkeys(_points(use, skill, foes[:_NEAREST])):
        laid = user.area(area.shape, skill.size, at, width=area.width)
        if not any(friend.is_in(laid) for friend in at_risk):
            caught = [foe for foe in foes if foe.is_in(laid)]
            aims.append(Aim(sum(worths[foe] for foe in caught), at, caught))
    return max((aim for aim in aims if aim.caught), key=_worth, default=None)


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
