"""A scene, as a rule sees it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from rulebridge._map.geometry import along
from rulebridge._map.scene_map import SceneMap
from rulebridge._map.scenes import NEW_SCENE
from rulebridge._state.draft import Draft
from rulebridge._views.events import Ground
from rulebridge._views.host import Host


class Scene:
    """A live view of one scene. Points are `(x, y)` in feet; an elevation is ignored."""

    __slots__ = ("_host", "_map", "_record", "id")

    def __init__(self, host: Host, scene_id: str) -> None:
        self._host = host
        self.id = scene_id
        self._record = host.draft.find_scene(scene_id) or NEW_SCENE
        self._map = map_of(host.draft, scene_id)

    @property
    def map(self) -> bool:
        """False in play without a map: a rule should then check nothing that needs a position."""
        return self._record["map"]

    @property
    def has_walls(self) -> bool:
        """If not, a rule need trace no lines."""
        return self._record["map"] and bool(self._record["walls"])

    @property
    def grid(self) -> Literal["square", "hex", "hex-columns", "none"]:
        """The kind of grid."""
        return self._record["grid"]["type"]

    @property
    def cell(self) -> float:
        """Feet from one cell to the next; 5 with no grid."""
        return self._map.grid.size

    @property
    def sight(self) -> float | None:
        """How far one can see, in feet; None for no limit. A rule may set it."""
        sight: float | None = self._host.draft.get("scene", self.id)["sight"]
        return sight

    @sight.setter
    def sight(self, feet: float | None) -> None:
        self._host.draft.set("scene", self.id, "sight", feet)

    def ground(self, at: Sequence[float] | None = None) -> Ground:
        """What lies at a point, or on the scene at large, as the plugins that are on amend it."""
        scene = self._record
        ground = Ground(scene["terrain"], scene["variant"], scene["light"], scene["cramped"])
        for zone in self._map.zones_at(at[0], at[1]) if at and scene["map"] else ():
            if "terrain" in zone:
                ground.terrain, ground.variant = zone["terrain"], zone.get("variant")
            ground.zone = zone.get("name", ground.zone)
            # A lamp only brightens.
            if not zone.get("lamp") or zone.get("light") == "bright" or ground.light == "dark":
                ground.light = zone.get("light", ground.light)
            ground.elevation = zone.get("elevation", ground.elevation)
        return self._host.emit(ground)

    def neighbours(self, zone: str | None) -> list[str]:
        """The names of the zones that touch the one named, or that the scene says lead to it."""
        return self._map.neighbours(zone) if zone else []

    def grounds_between(self, a: Sequence[float], b: Sequence[float]) -> list[Ground]:
        """The ground of each stretch of the straight line from `a` to `b`, in order."""
        borders = self._map.borders(a, b)
        return [self.ground(along(a, b, (near + far) / 2)) for near, far in pairwise(borders)]

    def wall_between(
        self, a: Sequence[float], b: Sequence[float], stops: Literal["sight", "move"] = "sight"
    ) -> bool:
        """Whether a wall lies between two points or, for a move, at the second."""
        return self.map and self._map.blocked(a, b, stops)


def map_of(draft: Draft, scene_id: str) -> SceneMap:
    """Indexing a map is slow, so it is kept for as long as the scene's record stands."""
    scene, cache = draft.find_scene(scene_id) or NEW_SCENE, draft.before.cache
    cached: SceneMap | None = cache.get(("map", scene_id))
    if cached is None or cached.scene is not scene:
        cached = cache["map", scene_id] = SceneMap(scene)
    return cached
