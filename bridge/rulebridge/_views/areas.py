"""Laying an area on the map, and finding who is in it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rulebridge._map.areas import AIMED, Area, Shape, covers, outline
from rulebridge._map.grid import CUBE, WIDTHS, cubes_filled
from rulebridge._state.tokens import AreaRecord, TokenRecord

if TYPE_CHECKING:
    from rulebridge._views.token import Token


def area_from(
    token: "Token", shape: Shape, size: float, at: Sequence[float] | None, width: float
) -> Area:
    scene = token.scene
    if shape == "aura":
        return _about(Area(shape, size, scene.id, token.at), token._record)
    at = at or token.at
    if shape not in AIMED:
        height = at[2] if len(at) > 2 else scene.ground(at).elevation
        return Area(shape, size, scene.id, (at[0], at[1], height))
    x, y, z = token.at
    if len(at) > 2:  # a tall token's runs from its cube that is nearest to that height
        z = min(max(at[2], z), z + WIDTHS[token.size] - CUBE)
    way = (at[0] - x, at[1] - y, at[2] - z if len(at) > 2 else 0)
    length = math.hypot(*way)
    if not length:
        raise ValueError(f"a {shape} runs towards a point other than its token's own")
    east, south, up = (part / length for part in way)
    # It starts level with the token's foremost cell, so that none of its own is ahead.
    lead = max((cell[0] - x) * east + (cell[1] - y) * south for cell in token.cells())
    origin = (x + east * lead, y + south * lead, z + up * lead)
    return Area(shape, size, scene.id, origin, (east, south, up), width)


def _about(aura: Area, token: TokenRecord) -> Area:
    x, y, *height = token["at"]
    body = WIDTHS[token["size"]]
    middle = sum(height) + (body - CUBE) / 2
    return replace(aura, scene=token["scene"], origin=(x, y, middle), width=body)


def catches(area: Area, token: "Token", at: Sequence[float] | None) -> bool:
    scene, at = token.scene, tuple(at or token.at)
    if scene.id != area.scene or not scene.map:
        return False
    for cube in cubes_filled(scene._map.grid, at, token.size):
        if covers(area, cube) and not scene.wall_between(area.origin, cube[:2]):
            return True
    return False


def area_record(area: Area) -> AreaRecord:
    return AreaRecord(
        shape=area.shape,
        size=area.size,
        scene=area.scene,
        origin=list(area.origin),
        heading=list(area.heading),
        width=area.width,
    )


def _area_in(stored: AreaRecord) -> Area:
    (x, y, z), (east, south, up) = stored["origin"], stored["heading"]
    shape, size = stored["shape"], stored["size"]
    return Area(shape, size, stored["scene"], (x, y, z), (east, south, up), stored["width"])


def area_of(stored: AreaRecord, holder: TokenRecord) -> Area:
    """An aura is wherever its holder now is."""
    area = _area_in(stored)
    return _about(area, holder) if area.shape == "aura" else area


def area_view(stored: AreaRecord) -> dict[str, object]:
    area, follows = _area_in(stored), stored["shape"] == "aura"
    corners = outline(replace(area, origin=(0, 0, 0)) if follows else area)
    return {"outline": corners, "follows": follows, "scene": area.scene}
