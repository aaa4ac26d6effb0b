import pytest

from rulebridge.api import AddOn, Hazard, Invalid

pytestmark = pytest.mark.rule("5e.save")
FIREBALL = {"ability": "dex", "dc": 15, "damage": ["2d6 fire"], "half": True}


def burn(table, face, **changes):
    dice = {"save": face, "damage": [4, 5]}
    return 30 - table.do("save", "a", "b", with_=FIREBALL | changes, dice=dice)["tokens"]["b"]["hp"]


@pytest.mark.parametrize(
    ("face", "changes", "lost"),
    [
        (14, {}, 9),
        (15, {}, 4),
        (15, {"half": False}, 0),
        (1, {"dc": 1}, 4),
        (20, {"dc": 21}, 9),
        (13, {"cover": "half"}, 4),
        (13, {"cover": "half", "ability": "Constitution"}, 9),
        (15, {"damage": ["5 fire", "5 cold"]}, 5),
    ],
)
def test_a_save_that_meets_the_dc_takes_half_or_none(duel, face, changes, lost):
    assert burn(duel(), face, **changes) == lost


def test_a_listed_save_goes_before_the_ability_modifier(duel):
    assert burn(duel(b={"stats": {"dex": 14}}), 13) == 4
    assert burn(duel(b={"stats": {"dex": 14, "saves": {"Dexterity": 1}}}), 13) == 9


def test_a_status_of_cover_helps_a_dexterity_save(duel):
    assert [burn(duel(b={"conditions": ["half-cover"]}), face) for face in (12, 13)] == [9, 4]


def test_the_half_comes_before_resistance(duel):
    assert burn(duel(b={"stats": {"resistances": ["fire"]}}), 15) == 2
    assert burn(duel(b={"stats": {"vulnerabilities": ["fire"]}}), 15) == 8


def test_one_roll_serves_all_and_each_reduces_it_alone(duel):
    table = duel(b={"stats": {"resistances": ["fire"]}}, c={"hp": 30}, d={"hp": 30})
    dice = {"damage": [4, 5, 1, 1], "save.b": 15, "save.c": 1, "save.d": 15}
    tokens = table.do("save", "a", ["b", "c", "d"], with_=FIREBALL, dice=dice)["tokens"]
    assert [tokens[name]["hp"] for name in "bcd"] == [28, 21, 26]


@pytest.mark.parametrize("condition", ["paralyzed", "stunned", "unconscious"])
def test_the_helpless_fail_strength_and_dexterity_saves_only(duel, condition):
    lost = [burn(duel(b={"conditions": [condition]}), 20, ability=a) for a in ("str", "dex", "con")]
    assert lost == [9, 9, 4]


@pytest.mark.parametrize(
    ("b", "ability", "rolled"),
    [
        ({"conditions": ["restrained"]}, "dex", "-"),
        ({"conditions": ["restrained"]}, "str", "="),
        ({"conditions": ["dodging"]}, "dex", "+"),
        ({"conditions": ["dodging"]}, "wis", "="),
        ({"conditions": ["poisoned"]}, "dex", "="),
        ({"counters": {"exhaustion": 2}}, "wis", "="),
        ({"counters": {"exhaustion": 3}}, "wis", "-"),
    ],
)
def test_conditions_on_a_save(duel, edge, b, ability, rolled):
    assert edge(duel(b=b), "save", label="save", ability=ability, dc=10) == rolled


@pytest.mark.parametrize(
    ("face", "immunities", "has"), [(9, [], ["poisoned"]), (10, [], []), (9, ["Poisoned"], [])]
)
def test_a_failure_brings_conditions_unless_immune(duel, face, immunities, has):
    table = duel(b={"stats": {"condition_immunities": immunities}})
    with_ = {"ability": "con", "dc": 10, "conditions": "poisoned"}
    table.do("save", "a", "b", with_=with_, dice={"save": face})
    assert table.tokens["b"]["conditions"] == has


def test_calling_for_a_save_takes_the_action_and_making_one_does_not(duel):
    table = duel(start=True)
    assert table.do("save", "a", "b", with_=FIREBALL)["outcome"] == "done"
    assert table.do("save", "a", "b", with_=FIREBALL)["rule"] == "5e.turn"
    assert table.do("save", "b", with_=FIREBALL, dice={"save": 15})["outcome"] == "success"


def test_unreadable_damage_is_an_error(duel):
    with pytest.raises(Invalid, match="heaps"):
        burn(duel(), 10, damage="heaps")


perils = AddOn("perils", interface=1)
for _kind in ("evasion", "vigor"):

    @perils.action(_kind)
    def _brave(game, action):
        return "success" if game.hazard(Hazard(action.name, action.by)) else "failure"


@pytest.mark.parametrize(("kind", "needed"), [("evasion", 13), ("vigor", 11)])
def test_a_hazard_is_a_save_against_15(duel, kind, needed):
    table = duel(a={"stats": {"dex": 14, "con": 18}}, plugins=["5e", perils])
    assert table.do(kind, "a", dice={"save": needed})["outcome"] == "success"
    assert table.do(kind, "a", dice={kind: needed - 1})["outcome"] == "failure"


@pytest.mark.parametrize("preview", [False, True])
@pytest.mark.parametrize(
    ("changes", "warned"),
    [
        ({"dc": 150}, "“DC” is 150"),
        ({"dc": -15}, "“DC” is -15"),
        ({"damage": ["8d66 fire"]}, "seldom has 66 sides"),
        ({"dc": 30, "damage": ["28 fire"]}, None),
    ],
)
def test_a_likely_slip_in_a_called_save_is_warned_of(duel, changes, warned, preview):
    result = duel().do("save", "a", "b", with_=FIREBALL | changes, preview=preview)
    warnings = [line["text"] for line in result["cards"][0]["lines"] if line["kind"] == "warning"]
    assert [warned in text.replace("−", "-") for text in warnings] == [True] * bool(warned)
