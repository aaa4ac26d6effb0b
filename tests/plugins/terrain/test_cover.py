import pytest

from rulebridge.api import Invalid
from rulebridge.testing import Table

pytestmark = pytest.mark.rule("terrain.cover")

# The die for cover and for hiding: 0 is at hand, and None is nowhere.
PLACES = {
    ("plains", None): (None, None),
    ("difficult", None): (None, None),
    ("desert", "flat"): (None, None),
    ("desert", "dunes"): (0, 0),
    ("desert", "quicksand"): (None, None),
    ("badlands", None): (12, 12),
    ("hills", None): (20, 20),
    ("mountains", None): (20, 20),
    ("caves", "hall"): (6, 6),
    ("marsh", None): (None, 12),
    ("swamp", None): (12, 0),
    ("dense-forest", None): (6, 0),
    ("light-forest", None): (12, 6),
    **{("fields", season): (None, None) for season in ("spring", "winter", "mud")},
    **{("fields", season): (None, 0) for season in ("summer", "autumn")},
    ("streets", None): (6, 6),
    ("ship", None): (3, 3),
    ("tavern", None): (0, 0),
}


def table(scene, **options):
    tokens = {
        "a": {"hero": True},
        "archer": {"at": [30, 0], "stats": {"weapon": "bow"}},
        "brute": {"at": [0, 5]},
    }
    return Table(["lm", "terrain"], tokens, scene=scene, options={"terrain": options})


def against(game, by):
    return game.do("attack", by, "a", dice={"attack": 2})["against"]


@pytest.mark.parametrize(
    ("ground", "action", "condition", "sides"),
    [
        (ground, *way, sides)
        for ground, dice in PLACES.items()
        for way, sides in zip([("take-cover", "cover"), ("hide", "hiding")], dice, strict=True)
    ],
)
def test_how_far_off_it_is(ground, action, condition, sides):
    game = table({"terrain": ground[0], "variant": ground[1]})
    result = game.do(action, "a", dice={"cover": sides or 1})
    if sides is None:
        assert result["rule"] == game.actions("a")[action]["refusal"]["rule"] == "terrain.cover"
        return
    assert (result["total"], game.tokens["a"]["conditions"]) == (sides, [condition])
    if sides:
        with pytest.raises(Invalid, match=f"d{sides}"):
            game.do(action, "a", dice={"cover": sides + 1})


@pytest.mark.parametrize(("options", "wanted"), [({}, 14), ({"cover_bonus": 5}, 17)])
def test_cover_counts_against_missiles_alone(options, wanted):
    game = table({"terrain": "hills"}, **options)
    game.do("take-cover", "a")
    assert (against(game, "archer"), against(game, "brute")) == (wanted, 12)


@pytest.mark.parametrize(("feet", "outcome"), [(5, "done"), (6, "refused")])
def test_finding_cover_spends_movement(feet, outcome):
    game = table({"terrain": "streets"})
    game.do("start")
    game.do("next", with_={"to": "movement"})
    game.do("move", "a", with_={"to": [-55, 0]})
    assert game.do("take-cover", "a", dice={"cover": feet})["outcome"] == outcome


@pytest.mark.parametrize("has_map", [True, False])
def test_moving_ends_both(has_map):
    game = table({"terrain": "tavern", "map": has_map})
    game.do("take-cover", "a")
    game.do("hide", "a")
    game.do("move", "a", with_={"to": [-5, 0]})
    assert game.tokens["a"]["conditions"] == []


def test_attacking_ends_hiding_and_keeps_cover():
    game = table({"terrain": "tavern"})
    game.do("take-cover", "a")
    game.do("hide", "a")
    game.do("attack", "a", "brute", dice={"attack": 2})
    assert game.tokens["a"]["conditions"] == ["cover"]


def test_a_hidden_token_may_sneak_once():
    game = table({"terrain": "tavern"})
    game.do("hide", "a")
    sneak = {"with_": {"tactics": ["sneak"]}, "dice": {"attack": 2}}
    assert game.do("attack", "a", "brute", **sneak)["total"] == 6
    assert game.do("attack", "a", "brute", **sneak)["rule"] == "lm.sneak"


@pytest.mark.parametrize(
    ("condition", "rule"), [("dead", "terrain.cover"), ("stuck", "terrain.mire")]
)
def test_one_who_cannot_move_finds_none(condition, rule):
    game = table({"terrain": "swamp"})
    game.sync({"a": {"conditions": [condition]}})
    assert game.do("take-cover", "a")["rule"] == rule
