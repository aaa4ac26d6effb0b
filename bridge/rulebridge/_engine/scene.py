"""A scene, as a rule sees it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

from rulebridge._engine.events import Ground
from rulebridge._engine.grid import along
from rulebridge._engine.layout import Layout
from rulebridge._engine.models import Json
from rulebridge._engine.state import NEW_SCENE

if TYPE_CHECKING:
    from rulebridge._engine.game import Game


class Scene:
    """A live view of one scene. Points are `(x, y)` in feet; an elevation is ignored."""

    __slots__ = ("_game", "_layout", "_record", "id")

    def __init__(self, game: "Game", scene_id: str) -> None:
        self._game = game
        self.id = scene_id
        self._record: Json = game._draft.find("scene", scene_id) or NEW_SCENE
        cache = game._draft.state.cache
        cached = cache.get(("layout", scene_id))
        if cached is None or cached[0] is not self._record:
            cached = cache["layout", scene_id] = (self._record, Layout(self._record))
        self._layout: Layout = cached[1]

    @property
    def map(self) -> bool:
        """False in play without a map: a rule should then check nothing that needs a position."""
        return bool(self._record["map"])

    @property
    def grid(self) -> Literal["square", "hex", "hex-columns", "none"]:
        """The kind of grid."""
        grid: Literal["square", "hex", "hex-columns", "none"] = self._record["grid"]["type"]
        return grid

    @property
    def cell(self) -> float:
        """Feet from one cell to the next; 5 with no grid."""
        return self._layout.grid.size

    @property
    def sight(self) -> float | None:
        """How far one can see, in feet; None for no limit. A rule may set it."""
        sight: float | None = self._game._draft.get("scene", self.id)["sight"]
        return sight

    @sight.setter
    def sight(self, feet: float | None) -> None:
        self._game._draft.set("scene", self.id, "sight", feet)

    def ground(self, at: Sequence[float] | None = None) -> Ground:
        """What lies at a point, or on the scene at large, as the plugins that are on amend it."""
        scene = self._record
        ground = Ground(scene["terrain"], scene["variant"], scene["light"], scene["cramped"])
        for zone in self._layout.zones_at(at[0], at[1]) if at and scene["map"] else ():
            if "terrain" in zone:
                ground.terrain, ground.variant = zone["terrain"], zone.get("variant")
            ground.light = zone.get("light", ground.light)
            ground.elevation = zone.get("elevation", ground.elevation)
        return self._game.emit(ground)

    def grounds_between(self, a: Sequence[float], b: Sequence[float]) -> list[Ground]:
        """The ground of each stretch of the straight line from `a` to `b`, in order."""
        borders = self._layout.borders(a, b)
        return [self.ground(along(a, b, (near + far) / 2)) for near, far in pairwise(borders)]

    def wall_between(
        self, a: Sequence[float], b: Sequence[float], stops: Literal["sight", "move"] = "sight"
    ) -> bool:
        """Whether a wall lies between two points or, for a move, at the second."""
        return self.map and self._layout.blocked(a, b, stops)
