import pytest

pytestmark = pytest.mark.rule("5e.grapple")
WINS = {"check": 20, "resist": 1}


def held(table, who="b"):
    return "grappled" in table.tokens[who]["conditions"]


@pytest.mark.parametrize(("action", "condition"), [("grapple", "grappled"), ("shove", "prone")])
@pytest.mark.parametrize(("face", "won"), [(12, False), (13, True)])
def test_a_contest_must_be_won_against_the_better_skill(duel, action, condition, face, won):
    table = duel(a={"stats": {"str": 14}}, b={"stats": {"str": 12, "skills": {"acrobatics": 4}}})
    result = table.do(action, "a", "b", dice={"check": face, "resist": 10})
    assert (result["outcome"], result["against"]) == ("success" if won else "failure", 14)
    assert result["tokens"]["b"]["conditions"] == [condition] * won


@pytest.mark.parametrize("action", ["grapple", "shove"])
@pytest.mark.parametrize(
    ("b", "rule"),
    [
        ({"size": "large", "at": [7.5, 2.5]}, None),
        ({"size": "huge", "at": [10, 0]}, "5e.grapple"),
        ({"at": [10, 0]}, "5e.grapple"),
    ],
)
def test_the_target_is_in_reach_and_at_most_one_size_larger(duel, action, b, rule):
    assert duel(b=b).do(action, "a", "b").get("rule") == rule


def test_conditions_and_the_gm_bear_on_both_sides(duel, edge):
    assert edge(duel(a={"conditions": ["poisoned"]}), "grapple", label="check") == "-"
    assert edge(duel(b={"conditions": ["exhaustion"]}), "grapple", label="resist") == "-"
    assert edge(duel(), "grapple", label="resist", target_advantage=True) == "+"
    assert edge(duel(), "grapple", label="resist", advantage=True) == "="


def test_the_incapacitated_cannot_resist_and_the_immune_are_not_held(duel):
    table = duel(b={"conditions": ["stunned"]})
    table.do("grapple", "a", "b", dice={"check": 1, "resist": 20})
    assert held(table)
    table = duel(b={"stats": {"condition_immunities": ["grappled"]}})
    table.do("grapple", "a", "b", dice=WINS)
    assert not held(table)


def test_a_grapple_or_a_shove_replaces_one_attack(duel):
    table = duel(a={"stats": {"attack_count": 2}}, start=True)
    rules = [table.do(name, "a", "b").get("rule") for name in ("grapple", "shove", "attack")]
    assert rules == [None, None, "5e.turn"]


@pytest.mark.parametrize(("face", "still_held"), [(12, True), (13, False)])
def test_an_escape_must_beat_athletics_and_takes_the_action(duel, face, still_held):
    skills = {"skills": {"athletics": 2, "acrobatics": 9}}
    table = duel(a={"stats": skills}, b={"stats": {"attack_count": 2}}, start=True)
    table.do("grapple", "a", "b", dice=WINS)
    table.do("next")
    table.do("escape", "b", dice={"check": face, "resist": 10})
    assert held(table) == still_held
    assert table.do("attack", "b", "a")["rule"] == "5e.turn"


def test_there_is_no_escape_without_a_grapple(duel):
    assert duel().do("escape", "a")["rule"] == "5e.grapple"


def test_an_unnamed_holder_is_the_nearest_foe(duel):
    far = {"at": [20, 0], "stats": {"str": 30}}
    table = duel(a={"conditions": ["grappled"]}, b=far, c={"at": [0, 5], "stats": {"str": 14}})
    assert table.do("escape", "a", dice=WINS)["against"] == 3
    assert not held(table, "a")


def test_each_holder_is_escaped_alone(duel):
    table = duel(c={"at": [0, 5]})
    table.do("grapple", ["b", "c"], "a", dice={"check": [20, 20], "resist": [1, 1]})
    table.do("escape", "a", "c", dice=WINS)
    assert held(table, "a")
    table.do("escape", "a", dice=WINS)
    assert not held(table, "a")


@pytest.mark.parametrize(
    "step",
    [
        {"action": "release", "by": "a"},
        {"action": "adjust", "by": "a", "with_": {"hp": 0}},
        {"action": "adjust", "by": "a", "with_": {"add": "stunned"}},
        {"action": "shove", "by": "c", "target": "a", "with_": {"push": True}, "dice": WINS},
    ],
)
def test_a_grapple_ends_when_the_holder_lets_go_falls_or_is_parted(duel, step):
    table = duel(c={"at": [5, 5]})
    table.do("grapple", "a", "b", dice=WINS)
    assert table.do("move", "b", with_={"to": [5, -5]})["rule"] == "5e.move"
    table.do(**step)
    assert not held(table)


def test_a_holder_removed_on_the_tabletop_holds_nobody(duel):
    table = duel()
    table.do("grapple", "a", "b", dice=WINS)
    table.sync({"a": None})
    assert table.do("move", "b", with_={"to": [10, 0]})["outcome"] == "done"


@pytest.mark.parametrize(("size", "cost"), [("small", 20), ("tiny", 10)])
def test_dragging_halves_the_speed_unless_two_sizes_smaller(duel, size, cost):
    table = duel(b={"size": size})
    table.do("grapple", "a", "b", dice=WINS)
    result = table.do("move", "a", with_={"to": [-10, 0]}, dice={"attack": 19})
    assert (result["cost"], result["tokens"]["b"]["at"][:2]) == (cost, [-5, 0])
    assert (held(table), result["tokens"]["a"]["hp"]) == (True, 30)


@pytest.mark.parametrize(("c", "at"), [([10, 5], [10, 0]), ([10, 0], [5, 0])])
def test_a_push_moves_5_feet_if_there_is_room_and_provokes_nothing(duel, c, at):
    table = duel(c={"at": c})
    b = table.do("shove", "a", "b", with_={"push": True}, dice=WINS | {"attack": 19})["tokens"]["b"]
    assert (b["at"], b["hp"], b["conditions"]) == (at, 30, [])
