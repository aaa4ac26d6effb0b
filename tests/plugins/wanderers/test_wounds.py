"""Shields, falling to 0 hits, and the hazards of the terrain add-on."""

import pytest

from support.wanderers import PIERCE, conditions, duel, fight, go_to, hp, refusal

BLADE = {"weapon": "blade", "damage": 5}


@pytest.mark.rule("wanderers.shield")
@pytest.mark.parametrize(("shield", "left"), [(2, 10), (6, 18), (7, 20), (8, 20)])
def test_a_shield_cuts_each_blow_on_its_own(shield, left):
    table = fight({"shield": shield})
    table.do("raise-shield", "a")
    for foe in "bc":
        table.do("next")
        table.do("attack", foe, "a", dice=PIERCE)
    assert hp(table, "a") == left


@pytest.mark.rule("wanderers.shield")
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_shield_is_up_until_its_bearers_next_turn(by_hand):
    table = fight(BLADE, {"shield": 2})
    go_to(table, "b")
    if by_hand:
        table.sync({"b": {"conditions": ["shielded"]}})
    else:
        table.do("raise-shield", "b")
    go_to(table, "a")
    table.do("attack", "a", "b", dice=PIERCE)
    assert hp(table, "b") == 27
    go_to(table, "a")
    table.do("attack", "a", "b", dice=PIERCE)
    assert hp(table, "b") == 22


@pytest.mark.rule("wanderers.shield")
def test_a_shield_is_raised_once_in_every_round():
    table = fight({"weapon": "axe", "damage": 5, "shield": 2}, foe_hp=1)
    table.do("raise-shield", "a")
    reward = {"cleave-reward": "act"}
    table.do("attack", "a", "b", with_={"ability": "cleave"}, dice=PIERCE, answers=reward)
    assert refusal(table.do("raise-shield", "a")) == "wanderers.shield"
    go_to(table, "round")
    assert refusal(table.do("raise-shield", "a")) is None


@pytest.mark.rule("wanderers.shield")
def test_there_must_be_a_shield_to_raise():
    assert refusal(duel().do("raise-shield", "a")) == "wanderers.shield"


@pytest.mark.rule("wanderers.shield")
def test_a_shield_cuts_a_polearm_that_is_run_onto():
    table = duel({"weapon": "polearm", "damage": 4}, {"shield": 3})
    table.do("brace", "a")
    table.do("raise-shield", "b")
    table.do("attack", "b", "a")
    assert hp(table, "b") == 29


@pytest.mark.rule("wanderers.down")
@pytest.mark.parametrize(("foe_hp", "has", "next_up"), [(6, [], "b"), (5, ["dead"], "c")])
def test_an_enemy_at_zero_is_dead_and_has_no_turn(foe_hp, has, next_up):
    table = fight(BLADE, foe_hp=foe_hp)
    table.do("attack", "a", "b", dice=PIERCE)
    assert conditions(table, "b") == has
    assert table.do("next")["turn"] == [next_up]


@pytest.mark.rule("wanderers.down")
@pytest.mark.parametrize(
    ("hero_hp", "finale", "has"), [(8, True, []), (7, False, ["trauma"]), (7, True, ["dead"])]
)
def test_a_hero_at_zero_takes_a_trauma_except_in_a_finale(hero_hp, finale, has):
    table = fight(options={"finale": finale})
    table.sync({"a": {"hp": hero_hp}})
    table.do("next")
    table.do("attack", "b", "a", dice=PIERCE)
    assert conditions(table, "a") == has
    assert go_to(table, "round")["turn"] == (["b"] if has else ["a"])
    assert refusal(table.do("act", "a")) == ("wanderers.down" if has else None)


@pytest.mark.rule("wanderers.down")
@pytest.mark.parametrize("on_sheet", [False, True])
def test_a_healed_hero_fights_on_with_the_trauma_until_the_gm_lifts_it(on_sheet):
    table = fight()
    table.do("adjust", "a", with_={"hp": 0})
    table.do("end")
    if on_sheet:
        table.sync({"a": {"hp": 5}})
    else:
        table.do("adjust", "a", with_={"hp": 5})
    assert table.actions("a")["attack"]["refusal"] is None
    assert table.do("start", with_={"initiative": {"a": 0}})["turn"] == ["a"]
    assert conditions(table, "a") == ["trauma"]
    table.do("adjust", "a", with_={"lift": "trauma"})
    assert conditions(table, "a") == []
    table.do("attack", "b", "a", dice=PIERCE, force=True)
    assert conditions(table, "a") == ["trauma"]


@pytest.mark.rule("wanderers.down")
def test_a_token_put_at_zero_on_its_sheet_is_out_too():
    table = fight()
    table.sync({"b": {"hp": 0}})
    assert table.do("next")["turn"] == ["c"]


@pytest.mark.rule("wanderers.test")
@pytest.mark.parametrize("label", ["evasion", "test"])
@pytest.mark.parametrize(("face", "outcome", "left"), [(65, "success", 20), (66, "failure", 15)])
def test_a_hazard_is_an_agility_test(label, face, outcome, left):
    table = duel({"agility": 65}, plugins=["terrain"], scene={"terrain": "hills"})
    result = table.do("climb", "a", dice={label: face, "height": 2, "hazard": [2, 3]})
    assert (result["outcome"], hp(table, "a")) == (outcome, left)


@pytest.mark.rule("wanderers.down", "wanderers.test")
@pytest.mark.parametrize(
    ("stats", "left"), [({"agility": 60}, 20), ({"agility": 60, "endurance": 59}, 0)]
)
def test_drowning_tests_endurance_if_there_is_any_and_goes_past_a_shield(stats, left):
    scene = {"terrain": "marsh", "variant": "waist"}
    table = fight(stats | {"shield": 3}, plugins=["terrain"], scene=scene)
    table.sync({"a": {"conditions": ["drowning"]}})
    for _ in range(3):
        table.do("raise-shield", "a")
        table.do("next", with_={"to": "round"}, dice={"vigor": [60] * 3})
    assert hp(table, "a") == left
    assert ("trauma" in conditions(table, "a")) == (left == 0)


@pytest.mark.rule("wanderers.pierce")
def test_a_blow_gone_astray_in_the_dark_meets_the_allys_armour():
    table = duel(BLADE, plugins=["terrain"], scene={"light": "dark"})
    table.sync({"d": {"hero": True, "at": [5, 5], "stats": {"armour": 50}}})
    result = table.do("attack", "a", "b", dice={"stray": 1, "pierce": [40, 5]})
    assert (result["total"], result["against"], hp(table, "d"), hp(table, "b")) == (45, 50, 5, 30)
