"""Where a scene's zones and walls lie, indexed so that a big map costs no more than a small one."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rulebridge._engine.grid import Spot, grid_of
from rulebridge._engine.models import Json

Box: TypeAlias = tuple[float, float, float, float]
_BUCKET = 40
_MOST_BUCKETS = 400
_EDGE = 1e-9


class _Index:
    """Items by the buckets that their bounding boxes touch."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._count = len(boxes)
        self._buckets: dict[tuple[int, int], list[int]] = {}
        self._sprawling: list[int] = []
        for item, box in enumerate(boxes):
            buckets = _buckets(box)
            if buckets is None:
                self._sprawling.append(item)
            for bucket in buckets or ():
                self._buckets.setdefault(bucket, []).append(item)

    def near(self, box: Box) -> Sequence[int]:
        """In the order listed."""
        buckets = _buckets(box) if self._count else None
        if buckets is None:
            return range(self._count)
        found = set(self._sprawling)
        for bucket in buckets:
            found.update(self._buckets.get(bucket, ()))
        return sorted(found)


def _buckets(box: Box) -> list[tuple[int, int]] | None:
    x1, y1, x2, y2 = box
    columns = range(int(x1 // _BUCKET), int(x2 // _BUCKET) + 1)
    rows = range(int(y1 // _BUCKET), int(y2 // _BUCKET) + 1)
    if len(columns) * len(rows) > _MOST_BUCKETS:
        return None
    return [(column, row) for column in columns for row in rows]


def _box(points: Sequence[Spot]) -> Box:
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    return min(xs), min(ys), max(xs), max(ys)


def _outline(zone: Json) -> Sequence[Spot]:
    """A polygon's corners, or those of the box round any other shape."""
    if "polygon" in zone:
        return list(zone["polygon"])
    if "circle" in zone:
        x, y, radius = zone["circle"]
        x1, y1, x2, y2 = x - radius, y - radius, x + radius, y + radius
    else:
        x1, y1, x2, y2 = zone["rect"]
    return [(x1, y1), (x2, y1), (x2, y2), (x1, y2)]


def _edges(corners: Sequence[Spot]) -> Iterator[tuple[Spot, Spot]]:
    return zip(corners, [*corners[1:], corners[0]], strict=True)


def _in_polygon(corners: Sequence[Spot], x: float, y: float) -> bool:
    crossings = sum(
        (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
        for a, b in _edges(corners)
    )
    return crossings % 2 == 1


def _crossing(a: Spot, b: Spot, c: Spot, d: Spot) -> float | None:
    """How far along a-b, from 0 to 1, it meets c-d."""
    dx, dy, ex, ey = b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]
    turn = dx * ey - dy * ex
    if abs(turn) < _EDGE:
        return None
    part = ((c[0] - a[0]) * ey - (c[1] - a[1]) * ex) / turn
    other = ((c[0] - a[0]) * dy - (c[1] - a[1]) * dx) / turn
    return part if 0 <= part <= 1 and -_EDGE <= other <= 1 + _EDGE else None


def _circle_crossings(a: Spot, b: Spot, circle: Sequence[float]) -> list[float]:
    dx, dy, fx, fy = b[0] - a[0], b[1] - a[1], a[0] - circle[0], a[1] - circle[1]
    length, half = dx * dx + dy * dy, fx * dx + fy * dy
    root = half * half - length * (fx * fx + fy * fy - circle[2] ** 2)
    if not length or root <= 0:
        return []
    return [(-half + sign * math.sqrt(root)) / length for sign in (-1, 1)]


class Layout:
    def __init__(self, scene: Json) -> None:
        self.grid = grid_of(scene["grid"])
        self._zones: list[Json] = scene["zones"]
        self._walls: list[Json] = scene["walls"]
        self._boxes = [_box(_outline(zone)) for zone in self._zones]
        self._zone_index = _Index(self._boxes)
        self._wall_index = _Index([_box([w["line"][:2], w["line"][2:]]) for w in self._walls])

    def zones_at(self, x: float, y: float) -> list[Json]:
        """The last lies on top."""
        if not self._zones:
            return []
        return [self._zones[n] for n in self._zone_index.near((x, y, x, y)) if self._holds(n, x, y)]

    def _holds(self, number: int, x: float, y: float) -> bool:
        zone, (x1, y1, x2, y2) = self._zones[number], self._boxes[number]
        if not (x1 <= x <= x2 and y1 <= y <= y2):
            return False
        if "circle" in zone and math.dist(zone["circle"][:2], (x, y)) > abs(zone["circle"][2]):
            return False
        if "polygon" in zone and not _in_polygon(zone["polygon"], x, y):
            return False
        return not any(_in_polygon(hole, x, y) for hole in zone.get("holes", ()))

    def borders(self, a: Spot, b: Spot) -> list[float]:
        """0, 1, and how far along a-b it crosses the edge of any zone, in order."""
        parts: list[float | None] = []
        for number in self._zone_index.near(_box([a, b])):
            zone = self._zones[number]
            outlines = list(zone.get("holes", ()))
            if "circle" in zone:
                parts += _circle_crossings(a, b, zone["circle"])
            else:
                outlines.append(_outline(zone))
            parts += [_crossing(a, b, *edge) for outline in outlines for edge in _edges(outline)]
        inner = {round(part, 9) for part in parts if part is not None and 1e-9 < part < 1 - 1e-9}
        return [0, *sorted(inner), 1]

    def blocked(self, a: Spot, b: Spot, what: str) -> bool:
        """Whether a wall that stops `what` lies between two points. Nobody may step onto one."""
        if not self._walls:
            return False
        for number in self._wall_index.near(_box([a, b])):
            wall = self._walls[number]
            part = _crossing(a, b, wall["line"][:2], wall["line"][2:]) if wall[what] else None
            if part is not None and part > _EDGE and (part < 1 - _EDGE or what == "move"):
                return True
        return False
