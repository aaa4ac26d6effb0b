import pytest

from rulebridge.api import Invalid
from rulebridge.testing import Table

pytestmark = pytest.mark.rule("terrain.sight")


def table(scene, **options):
    tokens = {
        "a": {"hero": True, "stats": {"weapon": "bow"}},
        "near": {"at": [30, 0]},
        "far": {"at": [0, 35]},
    }
    return Table(["lm", "terrain"], tokens, scene=scene, options={"terrain": options})


def shoot(game, target):
    return game.do("attack", "a", target, dice={"attack": 5}).get("rule")


@pytest.mark.parametrize(
    ("terrain", "variant", "number", "sides", "least", "most"),
    [
        ("badlands", None, 1, 8, 50, 400),
        ("mountains", None, 1, 8, 50, 400),
        ("marsh", None, 2, 12, 20, 240),
        ("swamp", "waist", 1, 6, 10, 60),
        ("dense-forest", None, 1, 6, 10, 60),
        ("light-forest", None, 2, 6, 20, 120),
        ("fields", "summer", 5, 6, 50, 300),
        ("fields", "autumn", 5, 6, 25, 150),
        ("streets", "alley", 1, 6, 10, 60),
    ],
)
def test_sight_dice(terrain, variant, number, sides, least, most):
    game = table({"terrain": terrain, "variant": variant})
    assert game.do("survey", dice={"sight": [1] * number})["total"] == least
    assert game.do("survey", dice={"sight": [sides] * number})["total"] == most
    with pytest.raises(Invalid, match=f"d{sides}"):
        game.do("survey", dice={"sight": sides + 1})


@pytest.mark.parametrize(
    "terrain", ["plains", "difficult", "desert", "hills", "caves", "fields", "ship", "tavern"]
)
def test_open_sight_is_not_rolled(terrain):
    game = table({"terrain": terrain})
    assert game.do("survey").get("total") is None
    assert shoot(game, "far") is None


def test_sight_is_unlimited_until_surveyed_and_after_an_undo():
    game = table({"terrain": "streets"})
    game.do("survey", dice={"sight": 3})
    assert shoot(game, "far") == "terrain.sight"
    game.do("undo")
    assert shoot(game, "far") is None


def test_the_gm_sets_sight_and_a_survey_of_open_ground_keeps_it():
    game = table({"sight": 30})
    assert game.do("survey")["total"] == 30
    assert (shoot(game, "near"), shoot(game, "far")) == (None, "terrain.sight")


def test_a_survey_of_open_ground_drops_the_sight_rolled_for_another():
    game = table({"terrain": "streets"})
    game.do("survey", dice={"sight": 1})
    game.sync(scene={"terrain": "plains"})
    game.do("survey")
    assert shoot(game, "far") is None


def test_sight_goes_unchecked_by_option_with_no_map_and_in_melee():
    assert shoot(table({"sight": 30}, sight_limits_shots=False), "far") is None
    assert shoot(table({"sight": 30, "map": False}), "far") is None
    game = table({"sight": 0})
    game.sync({"a": {"at": [25, 0], "stats": {"weapon": "sword"}}})
    assert shoot(game, "near") is None


@pytest.mark.parametrize(("contact", "feet"), [("near", 35), ("far", 125)])
def test_first_contact_in_the_badlands(contact, feet):
    game = table({"terrain": "badlands"})
    dice = {"sight": 2, "contact": [3, 4, 6, 6, 6]}
    assert game.do("survey", with_={"contact": contact}, dice=dice)["total"] == 100
    assert f"meet {feet} ft apart" in game.card()
    with pytest.raises(Invalid, match="no roll for first contact"):
        table({}).do("survey", with_={"contact": contact})


def test_the_card_has_speed_sight_cover_obstacles_and_dangers():
    game = table({"terrain": "streets", "variant": "alley"})
    game.do("survey", dice={"sight": 4})
    card = game.card()
    wanted = ["(alley)", "Speed: full", "Sight: 40 ft", "1d6 ft", "cramped", "carts", "town watch"]
    assert [text for text in wanted if text not in card] == []


def test_another_scene_is_surveyed_by_name():
    game = table({})
    game.sync({"scout": {}}, {"id": "hill", "terrain": "mountains"})
    assert game.do("survey", with_={"scene": "hill"}, dice={"sight": 2})["total"] == 100
    with pytest.raises(Invalid, match="hall"):
        game.do("survey", with_={"scene": "hall"})


def test_an_empty_table_can_be_surveyed():
    assert Table(["lm", "terrain"]).do("survey")["outcome"] == "done"
