import pytest

from rulebridge.testing import Table

pytestmark = pytest.mark.rule("terrain.drown")

DROWN = {"tactics": ["drown"]}
HIT = {"attack": 15}


def table(variant="waist", conditions=(), **options):
    tokens = {
        "a": {"hero": True},
        "b": {"at": [5, 0], "conditions": list(conditions)},
        "c": {"at": [5, 5]},
    }
    scene = {"terrain": "marsh", "variant": variant}
    return Table(["lm", "terrain"], tokens, scene=scene, options={"terrain": options})


def drowning(game):
    return "drowning" in game.tokens["b"]["conditions"]


def rounds(game, *faces):
    """The victim's hits after each round."""
    hits = []
    for face in faces:
        game.do("next", with_={"to": "round"}, dice={"vigor": face})
        hits.append(game.tokens["b"]["hp"])
    return hits


@pytest.mark.parametrize(
    ("variant", "drowns"), [("firm", False), ("knee", False), ("waist", True), ("shoulder", True)]
)
def test_the_unconscious_drown_in_water_waist_deep_or_more(variant, drowns):
    game = table(variant, ["unconscious"])
    game.do("start")
    assert drowning(game) == drowns


def test_a_knockout_starts_it_and_waking_ends_it():
    game = table()
    game.sync({"a": {"stats": {"weapon": "fists"}}, "b": {"hp": 2}})
    game.do("attack", "a", "b", dice=HIT | {"damage": 3})
    assert drowning(game)
    game.do("adjust", "b", with_={"lift": ["unconscious"]})
    assert not drowning(game)


def test_the_third_failure_leaves_it_at_no_hits():
    game = table("firm", ["drowning"])
    game.do("start")
    assert rounds(game, 14, 15, 14, 20, 14) == [10, 10, 10, 10, 0]
    assert "dead" in game.tokens["b"]["conditions"]


def test_the_check_and_the_count_are_options():
    game = table("firm", ["drowning"], drown_modifier=5, drown_failures=1)
    game.do("start")
    assert rounds(game, 10, 9) == [10, 0]


def test_a_rescue_keeps_the_unconscious_afloat_and_clears_the_count():
    game = table(conditions=["unconscious"])
    game.do("start")
    rounds(game, 1, 1)
    assert game.tokens["b"]["counters"]["drown_failures"] == 2
    game.do("rescue", "c", "b", dice={"evasion": 15})
    assert rounds(game, 1, 1, 1) == [10, 10, 10]
    assert not drowning(game)
    assert "drown_failures" not in game.tokens["b"]["counters"]


def test_being_moved_out_of_the_water_ends_it():
    game = table(conditions=["unconscious"])
    game.do("start")
    game.sync(scene={"terrain": "plains"})
    assert rounds(game, 1, 1, 1) == [10, 10, 10]


@pytest.mark.parametrize(("face", "drowns"), [(12, True), (11, False)])
def test_a_hold_with_the_tactic(face, drowns):
    game = table()
    game.do("wrestle", "a", "b", with_=DROWN, dice={"attack": face})
    assert drowning(game) == drowns


def test_a_hold_alone_drowns_nobody_even_after_a_try_that_failed():
    game = table()
    game.do("wrestle", "a", "b", with_=DROWN, dice={"attack": 2})
    game.do("wrestle", "a", "b", dice=HIT)
    assert game.tokens["b"]["conditions"] == ["held"]


@pytest.mark.parametrize(
    ("action", "target", "params"),
    [("declare", "b", DROWN), ("declare", None, DROWN), ("attack", "b", DROWN), ("drown", "b", {})],
)
def test_a_hold_that_is_on_turns_to_drowning_until_it_is_escaped(action, target, params):
    game = table()
    game.do("wrestle", "a", "b", dice=HIT)
    assert game.do(action, "a", target, with_=params)["outcome"] == "done"
    assert drowning(game)
    game.do("escape", "b", dice={"escape": 20})
    assert not drowning(game)
    game.do("wrestle", "a", "b", dice=HIT)
    assert drowning(game) == (action == "declare")


def test_another_declaration_lets_the_victim_up():
    game = table()
    game.do("declare", "a", "b", with_=DROWN)
    game.do("wrestle", "a", "b", dice=HIT)
    assert drowning(game)
    game.do("declare", "a", with_={"cancel": True})
    assert game.tokens["b"]["conditions"] == ["held"]


def test_the_count_starts_afresh_after_an_edit_on_the_tabletop():
    game = table("firm", ["drowning"])
    game.do("start")
    rounds(game, 1, 1)
    game.sync({"b": {"conditions": []}})
    rounds(game, 1)
    game.sync({"b": {"conditions": ["drowning"]}})
    assert rounds(game, 1, 1, 1) == [10, 10, 0]


def test_a_declared_drowning_plays_out_round_after_round():
    game = table()
    game.do("start", with_={"tokens": ["a", "b"], "initiative": {"a": 20, "b": 1}})
    game.do("declare", "a", "b", with_=DROWN)
    assert not drowning(game)
    game.do("next", with_={"to": "melee"})
    game.do("play-phase", dice=HIT)
    assert drowning(game)
    assert rounds(game, 1, 1, 1, 1)[-1] == 0


def test_a_hold_from_the_tabletop_will_do():
    game = table(conditions=["held"])
    game.do("drown", "a", "b")
    assert drowning(game)


def test_a_rescue_ends_a_holding_under():
    game = table()
    game.do("wrestle", "a", "b", with_=DROWN, dice=HIT)
    game.do("rescue", "c", "b", dice={"evasion": 15})
    assert game.tokens["b"]["conditions"] == ["held"]


def test_the_tactic_needs_deep_water_and_the_action_a_hold():
    game = table("knee")
    assert game.do("wrestle", "a", "b", with_=DROWN)["rule"] == "terrain.drown"
    assert "waist-deep" in game.actions("a")["drown"]["refusal"]["reason"]
    assert "hold on nobody" in table().actions("a")["drown"]["refusal"]["reason"]
    assert "hold on b" in table().do("drown", "a", "b")["reason"]
