"""Cones, lines and cubes that run from a token of any size."""

import math
from itertools import product

import pytest

from rulebridge.api import AddOn
from rulebridge.testing import Table

SIZES = ["medium", "large", "huge", "gargantuan"]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("grid", ["square", "hex", "hex-columns", "none"])
def test_none_catches_its_user_whichever_way_it_points(grid, size):
    plugin, caught = AddOn("sweep", interface=2), []

    @plugin.action("sweep")
    def sweep(game, action):
        ways = product(["cone", "line", "cube"], range(0, 360, 15), [(), (-20,), (5,), (60,)])
        for shape, degrees, height in ways:
            at = (30 * math.cos(math.radians(degrees)), 30 * math.sin(math.radians(degrees)))
            caught.append(action.by.is_in(action.by.area(shape, 30, (*at, *height))))

    place = [2.5, 2.5] if size in ("large", "gargantuan") else [0, 0]
    Table(["5e", plugin], {"a": {"size": size, "at": place}}, scene={"grid": grid}).do("sweep", "a")
    assert set(caught) == {False}


@pytest.mark.parametrize("area", ["cone 15", "line 15", "cube 15"])
@pytest.mark.parametrize("beside", [[10, 10], [10, 5], [10, 0], [-5, -5], [0, -5]])
def test_a_large_tokens_catches_the_neighbour_at_whom_it_points(area, beside):
    breath = {"name": "breath", "area": area, "damage": 3}
    beast = {"size": "large", "at": [2.5, 2.5], "hp": 9, "stats": {"powers": [breath]}}
    table = Table(["5e"], {"beast": beast, "ann": {"hero": True, "at": beside, "hp": 9}})
    table.do("use", "beast", with_={"name": "breath", "at": beside})
    assert (table.tokens["beast"]["hp"], table.tokens["ann"]["hp"]) == (9, 6)
