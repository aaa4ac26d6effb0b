"""A power that rolls a check again, under advantage or disadvantage."""

from fractions import Fraction
from itertools import product

import pytest

from rulebridge.testing import Table


def halfling(own, foes):
    stats = {"powers": ["lucky"], "attacks": {"knife": {"bonus": 0, "damage": "1"}}}
    ann = {"hero": True, "stats": stats, "conditions": own}
    return Table(
        ["5e"], {"ann": ann, "orc": {"at": [5, 0], "conditions": foes, "stats": {"ac": 11}}}
    )


@pytest.mark.parametrize(
    ("own", "foes", "faces", "total"),
    [
        ([], [], [1, 18], 18),
        (["prone"], [], [1, 2, 18], 2),
        (["prone"], [], [19, 1, 18], 18),
        (["prone"], [], [1, 1, 18], 1),
        ([], ["prone"], [1, 1, 18], 18),
    ],
)
def test_only_the_die_that_counted_is_rolled_again(own, foes, faces, total):
    table = halfling(own, foes)
    blow = table.do("attack", "ann", "orc", dice={"attack": faces})
    assert blow["total"] == total
    assert [line for line in blow["cards"][0]["lines"] if line["kind"] == "warning"] == []


def test_the_odds_count_that():
    def natural(first, second, again):
        low, high = sorted((first, second))
        return min(again, high) if low == 1 else low

    rolls = [natural(*faces) for faces in product(range(1, 21), repeat=3)]
    hits = Fraction(sum(11 <= face < 20 for face in rolls), len(rolls))
    odds = halfling(["prone"], []).do("attack", "ann", "orc", preview=True)["odds"]
    assert Fraction(odds["hit"]) == hits


@pytest.mark.parametrize(("edge", "best"), [("advantage", max), ("disadvantage", min)])
def test_the_other_die_is_counted_without_listing_every_pair(edge, best):
    def natural(first, second, again):
        other = first + second - best(first, second)
        return best(again, other) if best(first, second) == 7 else best(first, second)

    seven = {"name": "Seven", "roll": "attack", "when": {"natural": 7}, "reroll": True}
    stats = {"powers": [seven], "attacks": {"knife": {"bonus": 0, "damage": "1"}}}
    table = Table(["5e"], {"ann": {"stats": stats}, "orc": {"at": [5, 0], "stats": {"ac": 5}}})
    rolls = [natural(*faces) for faces in product(range(1, 21), repeat=3)]
    odds = table.do("attack", "ann", "orc", with_={edge: True}, preview=True)["odds"]
    assert Fraction(odds["miss"]) == Fraction(sum(face < 5 for face in rolls), len(rolls))
    assert Fraction(odds["critical"]) == Fraction(rolls.count(20), len(rolls))
