import pytest

from rulebridge.testing import Table

ARCHER = {"hero": True, "stats": {"weapon": "bow"}}
FRIEND = {"hero": True, "stats": {"armour": ["helmet"]}}


def table(scene=None, options=None, **tokens):
    tokens = {"a": {"hero": True}, "b": {"at": [5, 0]}} | tokens
    return Table(["lm", "terrain"], tokens, scene=scene, options={"terrain": options or {}})


def strike(game, face=10, **dice):
    return game.do("attack", "a", "b", dice={"attack": face, "damage": 2, **dice})


def bonus(game):
    return strike(game)["total"] - 10


def hits(game):
    return {name: token["hp"] for name, token in game.tokens.items()}


@pytest.mark.rule("terrain.line-of-fire")
@pytest.mark.parametrize(
    ("terrain", "variant", "penalty"),
    [
        *[(name, None, 0) for name in ("plains", "desert", "badlands", "hills", "mountains")],
        *[(name, None, 0) for name in ("marsh", "fields", "streets", "difficult")],
        ("caves", "hall", 0),
        *[(name, None, -2) for name in ("caves", "swamp", "light-forest")],
        *[(name, None, -4) for name in ("dense-forest", "ship", "tavern")],
    ],
)
def test_line_of_fire_hinders_missiles_alone(terrain, variant, penalty):
    scene = {"terrain": terrain, "variant": variant, "light": "bright"}
    assert bonus(table(scene, a=ARCHER, b={"at": [30, 0]})) == penalty
    assert bonus(table(scene)) == 0


@pytest.mark.rule("terrain.line-of-fire")
@pytest.mark.parametrize(("edge", "penalty"), [(-1, -4), (1, -2)])
def test_the_worst_ground_crossed_counts_once(edge, penalty):
    zones = [{"terrain": "dense-forest", "rect": [10, edge, 15, 20]}]
    game = table({"terrain": "light-forest", "zones": zones}, a=ARCHER, b={"at": [30, 0]})
    assert bonus(game) == penalty


@pytest.mark.rule("terrain.line-of-fire")
def test_line_of_fire_figures_are_options():
    options = {"hard_line_of_fire": -1, "very_hard_line_of_fire": -7}
    tokens = {"a": ARCHER, "b": {"at": [30, 0]}}
    assert bonus(table({"terrain": "swamp"}, options, **tokens)) == -1
    assert bonus(table({"terrain": "ship", "map": False}, options, **tokens)) == -7


@pytest.mark.rule("terrain.high-ground")
@pytest.mark.parametrize(
    ("height", "foe", "wanted"),
    [
        (2, {}, 2),
        (1.9, {}, 0),
        (2.3, {"at": [5, 0, 0.3]}, 2),
        (-2, {}, 0),
        (2, {"size": "small"}, 0),
        (2, {"size": "large"}, 0),
        (2, {"stats": {"mount": "horse"}}, 0),
    ],
)
def test_high_ground(height, foe, wanted):
    assert bonus(table(a={"hero": True, "at": [0, 0, height]}, b={"at": [5, 0]} | foe)) == wanted


@pytest.mark.rule("terrain.high-ground")
def test_high_ground_does_nothing_for_a_missile():
    assert bonus(table(a=ARCHER | {"at": [0, 0, 10]}, b={"at": [30, 0]})) == 0


@pytest.mark.rule("terrain.high-ground")
def test_high_ground_is_not_on_top_of_a_riders_bonus():
    rider = {"hero": True, "at": [0, 0, 2], "stats": {"mount": "horse"}}
    game = table(a=rider)
    assert bonus(game) == 2
    assert "not counted" in game.card()
    assert bonus(table(options={"high_ground_stacks": True}, a=rider)) == 4


@pytest.mark.rule("terrain.darkness")
@pytest.mark.parametrize(
    ("scene", "melee", "missile"),
    [
        ({"light": "dark"}, -2, -4),
        ({"light": "dim"}, 0, 0),
        ({"terrain": "caves", "variant": "hall"}, -2, -4),
        ({"terrain": "caves"}, -2, -6),
        ({"terrain": "caves", "light": "dim"}, 0, -2),
        ({"light": "dark", "zones": [{"light": "bright", "rect": [3, -5, 40, 5]}]}, 0, 0),
        ({"light": "dark", "zones": [{"light": "bright", "circle": [0, 0, 2]}]}, -2, -4),
    ],
)
def test_darkness(scene, melee, missile):
    assert bonus(table(scene)) == melee
    assert bonus(table(scene, a=ARCHER, b={"at": [30, 0]})) == missile


@pytest.mark.rule("terrain.darkness")
@pytest.mark.parametrize(
    ("friend", "stray", "struck"),
    [
        ({"at": [-5, 0]}, 4, "c"),
        ({"at": [-5, 0]}, 5, "b"),
        ({"at": [10, 0]}, 4, "c"),
        ({"at": [15, 0]}, 1, "b"),
        ({"at": [-10, 0]}, 1, "b"),
        ({"at": [0, 5], "side": "others"}, 1, "b"),
        ({"at": [0, 5], "conditions": ["dead"]}, 1, "b"),
    ],
)
def test_a_blow_strays_onto_an_ally_beside_either(friend, stray, struck):
    game = table({"light": "dark"}, c=FRIEND | friend)
    strike(game, 16, stray=stray)
    assert hits(game) == {"a": 10, "b": 10, "c": 10} | {struck: 8}


@pytest.mark.rule("terrain.darkness")
def test_a_stray_is_the_same_roll_against_the_allys_defence():
    game = table({"light": "dark"}, c=FRIEND | {"at": [0, 5]})
    result = strike(game, 15, stray=1)
    assert (result["outcome"], result["total"], result["against"]) == ("miss", 13, 14)


@pytest.mark.rule("terrain.darkness", "terrain.cover")
def test_a_stray_shot_meets_the_cover_of_the_ally_nearest_the_target():
    near = FRIEND | {"at": [30, 5], "conditions": ["cover"]}
    game = table({"light": "dark"}, a=ARCHER, b={"at": [30, 0]}, c=FRIEND | {"at": [0, 5]}, d=near)
    assert strike(game, 20, stray=1)["against"] == 16
    assert hits(game) == {"a": 10, "b": 10, "c": 10, "d": 8}


@pytest.mark.rule("terrain.darkness")
def test_how_far_a_blow_strays_is_an_option():
    game = table({"light": "dark"}, {"stray_distance": 10}, c=FRIEND | {"at": [15, 0]})
    strike(game, 16, stray=1)
    assert hits(game)["c"] == 8


@pytest.mark.rule("terrain.branch")
@pytest.mark.parametrize(
    ("terrain", "attacker", "foe_at", "rule"),
    [
        ("dense-forest", {"conditions": ["flying"]}, 0, "terrain.branch"),
        ("light-forest", {"conditions": ["flying"]}, 0, None),
        ("dense-forest", {"at": [0, 0, 5]}, 0, "terrain.branch"),
        ("dense-forest", {"at": [0, 0, 4]}, 0, None),
        ("dense-forest", {"at": [0, 0, 20]}, 20, None),
    ],
)
def test_a_flyer_must_land_in_dense_forest(terrain, attacker, foe_at, rule):
    game = table({"terrain": terrain}, a={"hero": True} | attacker, b={"at": [5, 0, foe_at]})
    assert strike(game).get("rule") == rule
