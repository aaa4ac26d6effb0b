"""Distances and straight paths on squares, hexes and open ground. Lengths are feet."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rulebridge._base import limits
from rulebridge._base.errors import Invalid
from rulebridge._base.text import message
from rulebridge._map.geometry import XY, Spot, along, elevation
from rulebridge._map.scenes import GridRecord

Cell: TypeAlias = tuple[int, int]
Place: TypeAlias = tuple[float, ...]

WIDTHS = {"tiny": 5, "small": 5, "medium": 5, "large": 10, "huge": 15, "gargantuan": 20}
"""A creature is as tall as it is wide."""
CUBE = 5
"""A token's height is counted in cubes of this many feet."""
_ROW = math.sqrt(3) / 2
_NUDGE = 1e-6
_PAIRS_KEPT = 4096


class Stride(NamedTuple):
    """One step of a straight path."""

    end: XY
    length: float
    diagonals: float
    """How many have been walked by its end, where every second one costs more."""


def _nearest(value: float) -> int:
    return math.floor(value + 0.5)


def _count(steps: int) -> int:
    if steps > limits.PATH_STEPS:
        raise Invalid(message("path-too-long", limit=limits.PATH_STEPS))
    return steps


class Grid:
    """No grid: a token is a cylinder, and a path is cut into lengths of five feet at most."""

    cells = False

    def __init__(self, grid: GridRecord) -> None:
        self.size: float = grid["size"] if self.cells else 5
        self.x, self.y = grid["origin"][:2]

    def filled(self, at: Spot, width: float) -> list[XY]:
        """The centres of the cells that a token fills."""
        return [(at[0], at[1])]

    def _more(self, width: float) -> int:
        """How many cells a token fills each way, beyond its first."""
        return max(_nearest(width / self.size), 1) - 1

    def _rise(self, a: Spot, a_width: float, b: Spot, b_width: float) -> float:
        """Feet from the top cube of the lower token to the bottom cube of the higher."""
        gap = elevation(b) - elevation(a)
        return gap and max(abs(gap) - self._more(a_width if gap > 0 else b_width) * self.size, 0)

    def distance(self, a: Spot, a_width: float, b: Spot, b_width: float) -> float:
        flat = math.hypot(a[0] - b[0], a[1] - b[1]) - (a_width + b_width) / 2 + 5
        return math.hypot(max(flat, 0), self._rise(a, a_width, b, b_width))

    def in_reach(self, feet: float, a: Spot, a_width: float, b: Spot, b_width: float) -> bool:
        """Nobody drops a token just so, and so reach is measured to the nearest five feet."""
        return round(self.distance(a, a_width, b, b_width), 3) < max(feet, 5) + 2.5

    def walk(self, a: Spot, b: Spot, width: float, climb: float, diagonals: float) -> list[Stride]:
        """The steps from `a` to `b`, going `climb` feet up or down, after so many `diagonals`."""
        flat = math.hypot(b[0] - a[0], b[1] - a[1])
        steps, length = _count(math.ceil(flat / 5 - _NUDGE)), math.hypot(flat, climb)
        return [Stride(along(a, b, (n + 1) / steps), length / steps, 0) for n in range(steps)]


class _Cells(Grid):
    """What squares and hexes share: a rule for diagonals, which holds for height as well."""

    cells = True

    def __init__(self, grid: GridRecord) -> None:
        super().__init__(grid)
        self.diagonals = grid["diagonals"]

    def _across(self, a: Spot, a_width: float, b: Spot, b_width: float) -> Cell:
        """How many cells apart two tokens are, each way."""
        raise NotImplementedError

    def distance(self, a: Spot, a_width: float, b: Spot, b_width: float) -> float:
        x, y = self._across(a, a_width, b, b_width)
        return self._measure(x, y, self._rise(a, a_width, b, b_width))[0]

    def in_reach(self, feet: float, a: Spot, a_width: float, b: Spot, b_width: float) -> bool:
        """A neighbouring cell always is, whatever a diagonal step costs."""
        (x, y), rise = self._across(a, a_width, b, b_width), self._rise(a, a_width, b, b_width)
        if x <= 1 and y <= 1 and rise <= self.size + _NUDGE:
            return True
        return round(self._measure(x, y, rise)[0], 3) <= feet

    def _measure(self, x: int, y: int, rise: float, before: float = 0) -> tuple[float, float]:
        """The feet across so many cells and up so many feet, and the count of diagonals after."""
        straight = max(max(x, y) * self.size, rise)
        if self.diagonals == "equal":
            return straight, 0
        # Less than a whole cube of height makes no diagonal.
        both, either, _ = sorted((x, y, int(rise / self.size + _NUDGE)))
        slants = either + both / 2
        match self.diagonals:
            case "alternating":
                extra = (before + slants) // 2 - before // 2
                return straight + extra * self.size, before + slants
            case "approximate":
                extra = slants / 2
            case "exact":
                extra = (math.sqrt(2) - 1) * (either - both) + (math.sqrt(3) - 1) * both
            case "double":
                extra = either + both
        return straight + extra * self.size, 0

    def _strides(
        self, cells: Iterable[tuple[XY, int, int]], rise_each: float, diagonals: float
    ) -> list[Stride]:
        """`cells` are the centres entered, each with how many cells it is from the start."""
        strides, walked = [], 0.0
        for number, (centre, x, y) in enumerate(cells, 1):
            feet, count = self._measure(x, y, rise_each * number, diagonals)
            strides.append(Stride(centre, feet - walked, count))
            walked = feet
        return strides


class Squares(_Cells):
    def _corner(self, at: Spot, width: float) -> tuple[int, int, int]:
        """A token's first column and row, and how many more of each it fills."""
        more = self._more(width)
        return (
            _nearest((at[0] - self.x) / self.size - more / 2),
            _nearest((at[1] - self.y) / self.size - more / 2),
            more,
        )

    def _centre(self, column: float, row: float) -> XY:
        return self.x + column * self.size, self.y + row * self.size

    def filled(self, at: Spot, width: float) -> list[XY]:
        column, row, more = self._corner(at, width)
        span = range(more + 1)
        return [self._centre(column + across, row + down) for down in span for across in span]

    def _across(self, a: Spot, a_width: float, b: Spot, b_width: float) -> Cell:
        (ax, ay, a_more), (bx, by, b_more) = self._corner(a, a_width), self._corner(b, b_width)
        dx = max(bx - ax - a_more, ax - bx - b_more, 0)
        dy = max(by - ay - a_more, ay - by - b_more, 0)
        return dx, dy

    def walk(self, a: Spot, b: Spot, width: float, climb: float, diagonals: float) -> list[Stride]:
        (x, y, more), (end_x, end_y, _) = self._corner(a, width), self._corner(b, width)
        steps, cells = _count(max(abs(end_x - x), abs(end_y - y))), []
        for step in range(1, steps + 1):
            column, row = map(_nearest, along((x, y), (end_x, end_y), step / steps))
            centre = self._centre(column + more / 2, row + more / 2)
            cells.append((centre, abs(column - x), abs(row - y)))
        return self._strides(cells, abs(climb) / (steps or 1), diagonals)


class Hexes(_Cells):
    """`hex` lies in rows, so that `[5, 0]` neighbours `[0, 0]`; `hex-columns` is that, turned."""

    def __init__(self, grid: GridRecord) -> None:
        super().__init__(grid)
        self.turned = grid["type"] == "hex-columns"

    def _cell(self, at: Spot) -> Cell:
        x, y = (at[0] - self.x) / self.size, (at[1] - self.y) / self.size
        x, y = (y, x) if self.turned else (x, y)
        r = y / _ROW + _NUDGE
        q = x - r / 2 + 2 * _NUDGE
        near_q, near_r, near_s = round(q), round(r), round(-q - r)
        off_q, off_r, off_s = abs(near_q - q), abs(near_r - r), abs(near_s + q + r)
        if off_q > off_r and off_q > off_s:
            return -near_r - near_s, near_r
        return (near_q, -near_q - near_s) if off_r > off_s else (near_q, near_r)

    def _centre(self, cell: Cell) -> XY:
        x, y = (cell[0] + cell[1] / 2) * self.size, cell[1] * _ROW * self.size
        return (self.x + y, self.y + x) if self.turned else (self.x + x, self.y + y)

    def _cells(self, at: Spot, width: float) -> list[Cell]:
        q, r = own = self._cell(at)
        if width <= self.size:
            return [own]
        rings = math.ceil(width / self.size / 2) + 1
        span = range(-rings, rings + 1)
        around = ((q + dq, r + dr) for dq in span for dr in span)
        inside = [c for c in around if math.dist(self._centre(c), at[:2]) < width / 2 - _NUDGE]
        return inside or [own]

    @staticmethod
    def _apart(a: Cell, b: Cell) -> int:
        dq, dr = a[0] - b[0], a[1] - b[1]
        return max(abs(dq), abs(dr), abs(dq + dr))

    def filled(self, at: Spot, width: float) -> list[XY]:
        return [self._centre(cell) for cell in self._cells(at, width)]

    def _across(self, a: Spot, a_width: float, b: Spot, b_width: float) -> Cell:
        theirs = self._cells(b, b_width)
        apart = min(
            self._apart(mine, other) for mine in self._cells(a, a_width) for other in theirs
        )
        return apart, 0

    def walk(self, a: Spot, b: Spot, width: float, climb: float, diagonals: float) -> list[Stride]:
        first, last = self._cell(a), self._cell(b)
        steps, ends = _count(self._apart(first, last)), (self._centre(first), self._centre(last))
        cells = [
            (self._centre(self._cell(along(*ends, step / steps))), step, 0)
            for step in range(1, steps + 1)
        ]
        return self._strides(cells, abs(climb) / (steps or 1), diagonals)


def grid_of(grid: GridRecord) -> Grid:
    return {"square": Squares, "none": Grid}.get(grid["type"], Hexes)(grid)


@lru_cache(maxsize=_PAIRS_KEPT)
def feet_apart(grid: Grid, a: Place, a_size: str, b: Place, b_size: str) -> float:
    return round(grid.distance(a, WIDTHS[a_size], b, WIDTHS[b_size]), 3)


@lru_cache(maxsize=_PAIRS_KEPT)
def is_in_reach(grid: Grid, feet: float, a: Place, a_size: str, b: Place, b_size: str) -> bool:
    return grid.in_reach(feet, a, WIDTHS[a_size], b, WIDTHS[b_size])


@lru_cache(maxsize=_PAIRS_KEPT)
def cubes_filled(grid: Grid, at: Place, size: str) -> tuple[Spot, ...]:
    """The middle of the floor of each cube of a token's space."""
    rises = range(0, WIDTHS[size], CUBE)
    cells = grid.filled(at, WIDTHS[size])
    return tuple((x, y, elevation(at) + rise) for x, y in cells for rise in rises)
