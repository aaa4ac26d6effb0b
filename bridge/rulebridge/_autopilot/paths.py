"""The cheapest way on foot to a place from which something can be done."""

import heapq
import math
from collections.abc import Callable, Hashable, Sequence
from itertools import count
from typing import NamedTuple

from rulebridge._autopilot.hazards import hazards_for
from rulebridge._base import pacing
from rulebridge._base.vocabulary import Tag
from rulebridge._map.geometry import XY, Box, box_round
from rulebridge._map.grid import WIDTHS
from rulebridge._play.resolution import Resolution
from rulebridge._views.movement import Route, Step
from rulebridge._views.scene import map_of
from rulebridge._views.token import Token

_MOST_CELLS = 20_000
"""With no way found among so many, there is taken to be none."""
_SQUARE = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
_HEX = [(math.cos(n * math.pi / 3), math.sin(n * math.pi / 3)) for n in range(6)]
_WAYS: dict[str, Sequence[XY]] = {
    "square": _SQUARE,
    "none": _SQUARE,
    "hex": _HEX,
    "hex-columns": [(y, x) for x, y in _HEX],
}
_SLACK = 0.01
_WAY_ROUND = 30
"""How much farther it goes for a free place. Failing that, it comes up behind its friends."""
_HAZARD = 6
"""It would sooner walk so many feet than one through an area that harms it."""


class Goal(NamedTuple):
    name: Hashable
    """Equal for goals that hold in the same places."""
    near: XY
    holds: Callable[[XY], bool]
    least_left: Callable[[XY], float]
    """How far it is at least, in feet."""
    bounds: Box | None = None
    """It is looked for only here."""


class _Other(NamedTuple):
    x: float
    y: float
    apart: float
    """Centres that are closer than this overlap."""
    is_a_foe: bool


class Paths:
    """For one token, where it stands now. It may pass its friends, and end on nobody."""

    def __init__(self, run: Resolution, token: Token, others: Sequence[Token]) -> None:
        self._run, self._token, self._scene = run, token, token.scene
        self._map = map_of(run.draft, token.scene.id)
        self._rates: dict[tuple[int, ...], float] = {}
        self._hazards = hazards_for(run, token)
        self._is_square = self._scene.grid == "square"
        width, side = WIDTHS[token.size], token.side
        slack = _SLACK if self._map.grid.cells else self._scene.cell / 2
        self._others = [
            _Other(*other.at[:2], (width + WIDTHS[other.size]) / 2 - slack, other.side != side)
            for other in others
        ]
        self._foes = [other for other in self._others if other.is_a_foe]

    def way_to(self, goal: Goal) -> list[XY]:
        """The cells to step through; none if there is no way."""
        start: XY = self._token.at[:2]
        # In a stand-off the same search would fail again on every turn.
        search = (start, goal.name, tuple(self._others))
        if search in self._map.dead_ends:
            return []
        path = self._search(start, goal)
        if not path and len(self._map.dead_ends) < _MOST_CELLS:
            self._map.dead_ends.add(search)
        return path

    def _search(self, start: XY, goal: Goal) -> list[XY]:
        left, top, right, bottom = goal.bounds or self._bounds(start, goal.near)
        came_from: dict[XY, XY] = {}
        costs, order = {start: 0.0}, count()
        frontier = [(0.0, 0.0, next(order), 0.0, start)]
        taken, to_beat = start, math.inf
        while frontier and frontier[0][0] < to_beat and len(costs) < _MOST_CELLS:
            *_, cost, here = heapq.heappop(frontier)
            if cost > costs[here]:
                continue
            if here != start and goal.holds(here):
                if self.is_free(here):
                    return _traced(came_from, here)
                if taken == start:
                    taken, to_beat = here, cost + _WAY_ROUND
            if not next(order) % 100:
                pacing.progress()
            for there, length in self._steps_from(here):
                if not (left <= there[0] <= right and top <= there[1] <= bottom):
                    continue
                if there in costs and costs[there] <= cost + length:
                    continue
                total = cost + length * self._rate(here, there)
                if total < costs.get(there, math.inf) and not self._overlaps(there, self._foes):
                    costs[there], came_from[there], more = total, here, goal.least_left(there)
                    heapq.heappush(frontier, (total + more, more, next(order), total, there))
        return [] if taken == start else _traced(came_from, taken)

    def _bounds(self, start: XY, end: XY) -> Box:
        """No way is better for going far outside all the walls and tokens."""
        places = [start, end, *(other[:2] for other in self._others), *self._map.corners]
        left, top, right, bottom = box_round(places)
        margin = WIDTHS["gargantuan"] + 2 * self._scene.cell
        return left - margin, top - margin, right + margin, bottom + margin

    def _steps_from(self, here: XY) -> list[tuple[XY, float]]:
        """Walls do not move, so this is kept with the map."""
        steps = self._map.steps.get(here)
        if steps is None:
            grid, steps = self._map.grid, []
            for across, down in _WAYS[self._scene.grid]:
                there = round(here[0] + across * grid.size, 3), round(here[1] + down * grid.size, 3)
                if not self._map.blocked(here, there, "move"):
                    # A hair more for a diagonal keeps it from zigzagging where they cost the same.
                    steps.append(
                        (there, grid.distance(here, 5, there, 5) + abs(across * down) / 1e3)
                    )
            if len(self._map.steps) < _MOST_CELLS:
                self._map.steps[here] = steps
        return steps

    def _rate(self, here: XY, there: XY) -> float:
        """What a foot costs there, by the rules' own word for each kind of ground."""
        zones = tuple(map(id, self._map.zones_at(*there)))
        if zones not in self._rates:
            token, ground = self._token, self._scene.ground(there)
            height = ground.elevation + token.at[2] - token.ground.elevation
            step = Step((*here, height), (*there, height), self._scene.cell, ground)
            tags: set[str] = {Tag.FLYING} if token.has(Tag.FLYING) else set()
            self._rates[zones] = self._run.emit(Route(token, [step], tags)).cost / step.length
        for area in self._hazards:
            if self._token.is_in(area, (*there, self._token.at[2])):
                return self._rates[zones] * _HAZARD
        return self._rates[zones]

    def _overlaps(self, at: XY, others: Sequence[_Other]) -> bool:
        x, y = at
        return any(
            self._is_square or math.hypot(x - other.x, y - other.y) < other.apart
            for other in others
            if abs(x - other.x) < other.apart and abs(y - other.y) < other.apart
        )

    def is_free(self, at: XY) -> bool:
        return not self._overlaps(at, self._others)


def _traced(came_from: dict[XY, XY], end: XY) -> list[XY]:
    path = [end]
    while came_from[path[-1]] in came_from:
        path.append(came_from[path[-1]])
    return path[::-1]
