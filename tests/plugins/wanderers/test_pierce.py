"""Stunts, the pierce roll and its readings, damage, and flourishes."""

from fractions import Fraction

import pytest

from rulebridge.api import AddOn, Invalid, Lookup
from rulebridge.testing import Table
from support.wanderers import MISS, PIERCE, counter, duel, fight, hp, refusal

BLADE = {"weapon": "blade", "damage": 5}


@pytest.mark.rule("wanderers.test")
@pytest.mark.parametrize(
    ("stats", "with_", "limit"),
    [
        ({}, {"test": "agility"}, 50),
        ({"agility": 35}, {"test": "Agility", "test_bonus": 20}, 55),
        ({"agility": 35}, {"test_bonus": -10}, 25),
        ({"agility": 35, "strength": 70}, {"test": "strength"}, 70),
        ({"Sleight of hand": "65"}, {"test": "sleight_of_hand"}, 65),
    ],
)
def test_a_stunt_needs_a_roll_no_higher_than_score_and_bonus(stats, with_, limit):
    table = duel(BLADE | stats)
    passed = table.do("attack", "a", "b", with_=with_, dice={"test": limit, **PIERCE})
    assert (passed["outcome"], passed["total"], passed["against"]) == ("hit", limit, limit)
    failed = table.do("attack", "a", "b", with_=with_, dice={"test": limit + 1, **PIERCE})
    assert (failed["outcome"], hp(table, "b")) == ("failure", 25)


@pytest.mark.rule("wanderers.test")
def test_a_stunt_that_comes_off_must_still_pierce():
    result = duel().do("attack", "a", "b", with_={"test": "agility"}, dice={"test": 1, **MISS})
    assert result["outcome"] == "miss"


@pytest.mark.rule("wanderers.test")
def test_a_failed_stunt_leaves_no_action():
    table = fight()
    table.do("attack", "a", "b", with_={"test": "agility"}, dice={"test": 51})
    assert refusal(table.do("attack", "a", "b")) == "wanderers.turn"
    assert refusal(table.do("act", "a")) == "wanderers.turn"


@pytest.mark.rule("wanderers.test")
def test_a_table_may_set_the_default_score_and_fail_an_equal_roll():
    table = duel(options={"default_score": 30, "equal_passes_test": False})
    tested = [table.do("act", "a", with_={"test": "luck"}, dice={"test": n}) for n in (29, 30)]
    assert [result["outcome"] for result in tested] == ["success", "failure"]


@pytest.mark.rule("wanderers.test")
def test_a_misspelt_score_is_named():
    with pytest.raises(Invalid, match="agility"):
        duel().do("attack", "a", "b", with_={"test": "agilty"})


@pytest.mark.rule("wanderers.pierce")
@pytest.mark.parametrize(
    ("options", "bonus", "faces", "total", "outcome"),
    [
        ({}, 0, [30, 9], 39, "hit"),
        ({}, 0, [30, 10], 40, "miss"),
        ({}, 10, [40, 9], 39, "hit"),
        ({}, -10, [21, 9], 40, "miss"),
        ({"pierce": "over"}, 0, [31, 10], 41, "hit"),
        ({"pierce": "over"}, 0, [30, 10], 40, "miss"),
        ({"pierce": "over"}, 10, [30, 1], 41, "hit"),
        ({"dice": "percentile"}, 0, [30, 9], 39, "hit"),
        ({"dice": "percentile"}, 0, [38, 4], 34, "hit"),
        ({"dice": "percentile"}, 0, [40, 10], 40, "miss"),
        ({"dice": "percentile"}, 0, [100, 7], 7, "hit"),
        ({"dice": "percentile"}, 0, [100, 10], 100, "miss"),
    ],
)
def test_a_pierce_must_pass_the_armour_strictly(options, bonus, faces, total, outcome):
    table = duel(BLADE, {"armour": 40}, options=options)
    result = table.do("attack", "a", "b", with_={"bonus": bonus}, dice={"pierce": faces})
    assert (result["total"], result["against"], result["outcome"]) == (total, 40, outcome)
    assert hp(table, "b") == (25 if outcome == "hit" else 30)


@pytest.mark.rule("wanderers.pierce")
@pytest.mark.parametrize(
    ("options", "armour", "chance"),
    [
        ({}, 20, "0.135"),
        ({}, 60, "0.535"),
        ({"pierce": "over"}, 20, "0.855"),
        ({"pierce": "over"}, 60, "0.455"),
        ({"dice": "percentile"}, 20, "0.19"),
        ({"dice": "percentile"}, 60, "0.59"),
        ({"pierce": "over", "dice": "percentile"}, 20, "0.80"),
        ({"pierce": "over", "dice": "percentile"}, 60, "0.40"),
    ],
)
def test_the_odds_of_each_reading(options, armour, chance):
    result = duel(foe={"armour": armour}, options=options).do("attack", "a", "b", preview=True)
    assert result["exact"]
    assert Fraction(result["odds"]["hit"]) == Fraction(chance)


@pytest.mark.rule("wanderers.pierce")
def test_a_pierce_rolled_on_the_tabletop_is_the_attack():
    table = duel(BLADE)
    roll = {"formula": "1d100 + 1d10", "faces": [12, 7]}
    assert table.do("roll", "a", "b", with_=roll)["total"] == 19
    assert hp(table, "b") == 25
    helped = {"formula": "1d100+1d10-5", "faces": [17, 7]}
    assert table.do("roll", "a", "b", with_=helped)["total"] == 19
    other = table.do("roll", "a", "b", with_={"formula": "1d20", "faces": [3]})
    assert other["outcome"] == "ignored"


@pytest.mark.rule("wanderers.pierce")
def test_the_gm_alone_is_asked_for_a_reading_on_switching_the_rules_on():
    table = Table(["lm"])
    (card,) = table.configure(plugins=["wanderers"])["cards"]
    assert "13.5%" in table.card()
    assert "53.5%" in table.card()
    assert "Over the armour" in [button["label"] for button in card["buttons"]]
    assert "%" not in table.card("ann")
    table.configure(options={"wanderers": {"finale": True}})
    assert "%" not in table.card()


@pytest.mark.rule("wanderers.pierce")
def test_a_gm_who_has_not_answered_is_asked_once_more_at_the_first_fight():
    table = fight()
    assert "13.5%" in table.card()
    table.do("end")
    table.do("start")
    assert "%" not in table.card()


@pytest.mark.rule("wanderers.pierce")
@pytest.mark.parametrize(("button", "outcome"), [(0, "hit"), (1, "miss")])
def test_a_button_sets_the_reading_and_ends_the_asking(server, button, outcome):
    gm = server.table(["wanderers"], {"a": {"hero": True}, "b": {}})
    asked = next(frame for frame in gm.frames if frame.get("do") == "configure")
    gm.ask("press", seq=asked["seq"], button=asked["cards"][0]["buttons"][button]["id"])
    assert gm.do("attack", "a", "b", dice=PIERCE)["outcome"] == outcome
    assert "13.5%" not in str(gm.do("start")["cards"])


@pytest.mark.rule("wanderers.damage")
@pytest.mark.parametrize(
    ("stats", "by_hero", "by_enemy"),
    [
        ({}, 1, 1),
        ({"damage": 2}, 2, 2),
        ({"weapon": "dagger"}, 3, 4),
        ({"weapon": "dagger", "damage": 6}, 6, 6),
        ({"weapon": "heavy", "damage": 0}, 0, 0),
        ({"weapon": "improvised"}, 17, 17),
        ({"weapon": "improvised", "damage": 2}, 17, 17),
    ],
)
def test_a_pierce_deals_the_weapons_damage(stats, by_hero, by_enemy):
    table = duel(stats, stats)
    table.do("attack", "a", "b", dice={"damage": 17, **PIERCE})
    table.do("attack", "b", "a", dice={"damage": 17, **PIERCE})
    assert (30 - hp(table, "b"), 20 - hp(table, "a")) == (by_hero, by_enemy)


@pytest.mark.rule("wanderers.damage")
@pytest.mark.parametrize("weapon", ["polearm", "blade", "axe", "heavy"])
def test_a_weapon_with_no_damage_is_refused_by_naming_the_stat(weapon):
    result = duel({"weapon": weapon}).do("attack", "a", "b", dice=MISS)
    assert refusal(result) == "wanderers.damage"
    assert "“damage”" in result["reason"]


@pytest.mark.rule("wanderers.damage")
def test_another_weapon_for_one_blow_has_its_own_damage():
    table = duel(BLADE, options={"fists_damage": 2})
    table.do("attack", "a", "b", with_={"weapon": "fists"}, dice=PIERCE)
    assert hp(table, "b") == 28
    assert refusal(table.do("attack", "a", "b", with_={"weapon": "axe"})) == "wanderers.damage"
    table.do("attack", "a", "b", with_={"weapon": "axe", "damage": 8}, dice=PIERCE)
    assert hp(table, "b") == 20


@pytest.mark.rule("wanderers.damage")
def test_a_house_rule_can_fill_in_the_lost_table():
    armoury = AddOn("armoury", interface=1, ruleset="wanderers")

    @armoury.on(Lookup)
    def axes_do_six(game, lookup):
        if (lookup.table, lookup.key) == ("wanderers.weapons", "axe"):
            lookup.row = {"ability": "cleave", "damage": 6}

    table = duel({"weapon": "axe"}, plugins=[armoury])
    table.do("attack", "a", "b", dice=PIERCE)
    assert hp(table, "b") == 24


@pytest.mark.rule("wanderers.flourish")
def test_a_flourish_adds_a_die_to_a_pierce_only():
    table = duel(BLADE)
    table.do("attack", "a", "b", with_={"flourish": True}, dice={"flourish": 6, **MISS})
    assert hp(table, "b") == 30
    table.do("attack", "a", "b", with_={"flourish": True}, dice={"flourish": 6, **PIERCE})
    assert hp(table, "b") == 19
    table.configure(options={"wanderers": {"flourish_die": 8}})
    table.do("attack", "a", "b", with_={"flourish": True}, dice={"flourish": 8, **PIERCE})
    assert hp(table, "b") == 6


@pytest.mark.rule("wanderers.flourish")
@pytest.mark.parametrize(
    ("tokens", "reroll", "faces", "outcome", "left"),
    [
        (2, True, [90, 1, 1, 1], "hit", 1),
        (2, True, [90, 1, 90, 1, 1, 1], "miss", 1),
        (2, True, [1, 1], "hit", 2),
        (2, False, [90, 1, 1, 1], "miss", 2),
        (0, True, [90, 1, 1, 1], "miss", 0),
    ],
)
def test_a_reroll_token_is_spent_on_a_failed_pierce(tokens, reroll, faces, outcome, left):
    table = duel(BLADE)
    for _ in range(tokens):
        table.do("grant-reroll", "a")
    result = table.do("attack", "a", "b", with_={"reroll": reroll}, dice={"pierce": faces})
    assert (result["outcome"], counter(table, "a", "rerolls")) == (outcome, left)
    assert hp(table, "b") == (25 if outcome == "hit" else 30)


@pytest.mark.rule("wanderers.flourish")
@pytest.mark.parametrize(("second", "outcome"), [(26, "hit"), (27, "miss")])
def test_a_reroll_keeps_all_that_the_gm_gave(second, outcome):
    table = duel(BLADE)
    table.do("grant-reroll", "a")
    with_, dice = {"reroll": True, "bonus": 5}, {"pierce": [90, 1, second, 1]}
    assert table.do("attack", "a", "b", with_=with_, dice=dice, modifier=3)["outcome"] == outcome


@pytest.mark.rule("wanderers.flourish", "wanderers.pierce", "wanderers.test")
def test_bonuses_and_flourishes_are_the_gms_to_give():
    params = duel().actions("a")["attack"]["params"]
    closed = {param["name"] for param in params if not param["open"]}
    assert closed == {"bonus", "test_bonus", "flourish", "damage"}


@pytest.mark.rule("wanderers.pierce")
@pytest.mark.parametrize(("foe", "armour"), [({}, 45), ({"armour": 20}, 20)])
def test_the_gm_sets_the_armour_of_enemies_whose_sheets_give_none(foe, armour):
    table = duel(foe=foe)
    table.configure(options={"wanderers": {"enemy_armour": 45}})
    assert (counter(table, "a", "armour"), counter(table, "b", "armour")) == (20, armour)
    assert table.do("attack", "a", "b", dice=MISS)["against"] == armour


@pytest.mark.rule("wanderers.crush")
def test_the_tables_enemy_armour_is_crushed_and_comes_back():
    table = fight({"weapon": "heavy"}, options={"enemy_armour": 45})
    table.do("attack", "a", "b", with_={"ability": "crush"}, dice={"crush": 3, **PIERCE})
    assert counter(table, "b", "armour") == 15
    table.do("end")
    assert counter(table, "b", "armour") == 45
