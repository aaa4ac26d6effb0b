import pytest

from rulebridge.api import Invalid
from rulebridge.testing import Table

pytestmark = pytest.mark.rule("terrain.speed")

RIDER = {"stats": {"mount": "horse"}}


def table(scene, token=None, **options):
    tokens = {"a": {"hero": True, **(token or {})}, "b": {"at": [0, 40]}}
    return Table(["lm", "terrain"], tokens, scene=scene, options={"terrain": options})


def cost(scene, token=None, to=(10, 0), **options):
    return table(scene, token, **options).do("move", "a", with_={"to": to})["cost"]


@pytest.mark.parametrize(
    ("terrain", "costs"),
    {
        "plains": {None: 10},
        "difficult": {None: 20},
        "desert": {None: 10, "flat": 10, "dunes": 30, "quicksand": 30},
        "badlands": {None: 15},
        "hills": {None: 15, "gentle": 15, "steep": 30},
        "mountains": {None: 30},
        "caves": {None: 10, "narrow": 10, "hall": 10},
        "marsh": {None: 15, "knee": 15, "waist": 20, "shoulder": 30, "firm": 10, "mire": 30},
        "swamp": {None: 15, "knee": 15, "waist": 20, "shoulder": 30, "firm": 10, "mire": 30},
        "dense-forest": {None: 30},
        "light-forest": {None: 10},
        "fields": dict.fromkeys([None, "spring", "winter", "summer", "autumn", "mud"], 10),
        "streets": {None: 10, "open": 10, "alley": 10},
        "ship": {None: 10, "deck": 10, "below": 10, "rigging": 10},
        "tavern": {None: 10},
    }.items(),
)
def test_ten_feet_on_foot(terrain, costs):
    assert {v: cost({"terrain": terrain, "variant": v}) for v in costs} == costs


def test_a_landscape_replaces_difficult_ground():
    zone = {"terrain": "badlands", "rect": [2.5, -5, 7.5, 5]}
    assert cost({"terrain": "difficult", "zones": [zone]}) == 7.5 + 10


def test_a_square_costs_by_its_centre_and_open_ground_by_length():
    zones = [{"terrain": "dense-forest", "rect": [6, -5, 9, 5]}]
    assert cost({"zones": zones}) == 10
    assert cost({"zones": zones, "grid": "none"}) == 7 + 3 * 3


def test_mud_slows_riders():
    assert cost({"terrain": "fields", "variant": "mud"}, RIDER) == 15
    assert cost({"terrain": "fields"}, RIDER) == 10


def test_a_flyer_is_not_slowed_but_a_climber_is():
    assert cost({"terrain": "mountains"}, {"conditions": ["flying"]}) == 10
    assert cost({"terrain": "mountains"}, {"at": [0, 0, 30]}) == 30


@pytest.mark.parametrize(
    ("terrain", "calling", "feet"),
    [
        ("tavern", None, 20),
        ("tavern", "sailor", 20),
        ("ship", "warrior", 20),
        ("ship", "sailor", 10),
        ("ship", "Pirate", 10),
        ("streets", None, 10),
    ],
)
def test_clutter(terrain, calling, feet):
    assert cost({"terrain": terrain}, {"stats": {"class": calling}}, clutter=True) == feet


@pytest.mark.parametrize(
    ("scene", "option"),
    [
        ({"terrain": "mountains"}, "mountain_speed"),
        ({"terrain": "desert", "variant": "quicksand"}, "quicksand_speed"),
        ({"terrain": "swamp", "variant": "mire"}, "mire_speed"),
        ({"terrain": "marsh", "variant": "firm"}, "firm_speed"),
        ({"terrain": "tavern"}, "clutter_speed"),
    ],
)
def test_a_ruled_speed_is_an_option_and_is_marked(scene, option):
    game = table(scene, clutter=True, **{option: "1/4"})
    assert game.do("move", "a", with_={"to": [10, 0]})["cost"] == 40
    assert "[ruling]" in game.card()


@pytest.mark.parametrize("typed", ["2/3", " 2 / 3 ", "⅔", 0.67, "0,667", 2 / 3])
def test_a_speed_as_people_type_it(typed):
    assert cost({"terrain": "mountains"}, mountain_speed=typed) == 15


@pytest.mark.parametrize("typed", ["1/0", 0, -1, 2, "slow", ""])
def test_a_speed_that_is_none_is_an_error(typed):
    with pytest.raises(Invalid, match="such as 2/3"):
        table({}, mountain_speed=typed)


@pytest.mark.parametrize("terrain", ["marsh", "swamp"])
@pytest.mark.parametrize("mount", ["horse", "chariot"])
def test_no_mount_enters_a_marsh(terrain, mount):
    zones = [{"terrain": terrain, "rect": [12.5, -5, 30, 5]}]
    game = table({"zones": zones}, {"stats": {"mount": mount}})
    assert game.do("move", "a", with_={"to": [10, 0]})["outcome"] == "done"
    assert game.do("move", "a", with_={"to": [15, 0]})["rule"] == "terrain.speed"


@pytest.mark.parametrize(
    ("terrain", "mount", "allowed", "rule"),
    [
        ("badlands", "horse", False, "terrain.speed"),
        ("badlands", "chariot", False, "terrain.speed"),
        ("marsh", "horse", True, "terrain.speed"),
        ("badlands", "horse", True, None),
        ("badlands", None, False, None),
        ("hills", "horse", False, None),
    ],
)
def test_mounted_charge(terrain, mount, allowed, rule):
    stats = {"stats": {"mount": mount, "might": 13}}
    game = table({"terrain": terrain}, stats, badlands_charge=allowed)
    result = game.do("attack", "a", "b", with_={"tactics": ["charge"]}, dice={"attack": 5})
    assert result.get("rule") == rule
