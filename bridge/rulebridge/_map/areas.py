"""The shapes that a blast, a breath or an aura takes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul, sub
from typing import Literal, TypeAlias

from rulebridge._map.geometry import XY, ring

Shape: TypeAlias = Literal["circle", "square", "cone", "line", "cube", "aura"]
"""A `circle` and a `square` lie round a point. A `cone`, a `line` and a `cube` run from a token
towards a point. An `aura` surrounds a token, and is measured from the edge of its space."""
CENTRED: tuple[Shape, ...] = ("circle", "square")
AIMED: tuple[Shape, ...] = ("cone", "line", "cube")
_SLACK = 1e-6


@dataclass(frozen=True)
class Area:
    """A part of a scene. `Token.area` makes one, and `Game.tokens_in` says whom it catches."""

    shape: Shape
    size: float
    """In feet: the radius of a circle or an aura, the side of a square or a cube, else a length."""
    scene: str
    origin: tuple[float, float, float]
    """Its centre, or the point from which it runs. A wall shelters what cannot be seen from it."""
    heading: tuple[float, float, float] = (1, 0, 0)
    """The way in which it runs, one foot long."""
    width: float = 5
    """Of a line; or of the token that an aura surrounds."""


def covers(area: Area, point: Sequence[float]) -> bool:
    x, y, z = map(sub, point, area.origin)
    size = area.size + _SLACK
    if area.shape == "circle":
        return math.hypot(x, y, z) <= size
    if area.shape == "square":
        return _within(x, area.size) and _within(y, area.size) and abs(z) <= size
    if area.shape == "aura":
        return math.hypot(*(max(abs(gap) - area.width / 2, 0) for gap in (x, y, z))) <= size
    forward = sum(map(mul, (x, y, z), area.heading))
    if not _SLACK < forward <= size:
        return False
    off_axis = math.sqrt(max(x * x + y * y + z * z - forward * forward, 0))
    if area.shape == "cone":
        return off_axis <= forward / 2 + _SLACK
    across = area.width if area.shape == "line" else area.size
    east, south = _flat_heading(area)
    sideways = y * east - x * south
    upwards = math.sqrt(max(off_axis * off_axis - sideways * sideways, 0))
    return _within(sideways, across) and upwards <= across / 2 + _SLACK


def _within(offset: float, span: float) -> bool:
    """Only one edge counts, or a span of four cells would catch five."""
    return -span / 2 - _SLACK <= offset < span / 2 - _SLACK


def _flat_heading(area: Area) -> XY:
    length = math.hypot(*area.heading[:2])
    return (area.heading[0] / length, area.heading[1] / length) if length else (1, 0)


def outline(area: Area) -> list[list[float]]:
    """Its corners as seen from above, for a map to draw."""
    x, y = area.origin[:2]
    return [[round(x + dx, 2), round(y + dy, 2)] for dx, dy in _corners(area)]


def _corners(area: Area) -> list[XY]:
    size, half = area.size, area.size / 2
    if area.shape == "circle":
        return ring((0, 0, size))
    if area.shape == "square":
        return [(-half, -half), (half, -half), (half, half), (-half, half)]
    if area.shape == "aura":
        body = area.width / 2
        return [
            (x + math.copysign(body, x), y + math.copysign(body, y)) for x, y in ring((0, 0, size))
        ]
    near, far = {"cone": (0, half), "cube": (half, half)}.get(area.shape, (area.width / 2,) * 2)
    east, south = _flat_heading(area)
    length = size * math.hypot(*area.heading[:2])
    corners = [(0, -near), (length, -far), (length, far), (0, near)]
    return [
        (ahead * east - aside * south, ahead * south + aside * east) for ahead, aside in corners
    ]
