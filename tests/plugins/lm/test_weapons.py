"""Hitting, damage, class bonuses and each weapon."""

import pytest

from rulebridge.api import Invalid
from support.lm import Fight, refusal


def dealt(fight, face, **how):
    """What a plain hit with this damage die takes off `b`."""
    before = fight.hp()
    assert fight.attack(attack=[13, 13], damage=face, **how)["outcome"] == "hit"
    return before - fight.hp()


@pytest.mark.rule("lm.hit")
def test_every_score_has_its_modifier():
    modifiers = [Fight({"might": score}).bonus() for score in range(1, 23)]
    assert modifiers == [-4, -4, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.rule("lm.hit")
def test_melee_and_missile_come_from_the_sheet_or_else_the_scores():
    scores = {"might": 13, "skill": 15, "wits": 19, "luck": 7}
    assert Fight(scores).bonus() == 2
    assert Fight(scores | {"weapon": "bow"}).bonus() == 5
    assert Fight(scores | {"melee": 0}).bonus() == 0


@pytest.mark.rule("lm.hit")
@pytest.mark.parametrize(
    ("stats", "edc"),
    [
        ({}, 12),
        ({"luck": 15}, 14),
        ({"luck": 15, "defence": 11}, 11),
        ({"armour": ["helmet", "helmet"]}, 14),
        ({"armour": ["helmet", "breastplate"], "shield": True, "natural_armour": 1}, 19),
    ],
)
def test_a_total_that_meets_the_edc_hits(stats, edc):
    fight = Fight(b=stats)
    assert fight.attack(attack=edc - 1)["outcome"] == "miss"
    assert fight.attack(attack=edc)["outcome"] == "hit"


@pytest.mark.rule("lm.hit")
def test_a_natural_twenty_can_miss():
    assert Fight(b={"defence": 21}).attack(attack=20)["outcome"] == "miss"


@pytest.mark.rule("lm.hit")
@pytest.mark.parametrize(("favoured", "total"), [("sword", 9), (True, 9), ("spear", 3), (False, 3)])
def test_the_favoured_weapon_keeps_the_higher_of_two_dice(favoured, total):
    assert Fight({"favoured": favoured}).attack(attack=[3, 9])["total"] == total


@pytest.mark.rule("lm.hit")
@pytest.mark.parametrize(("x", "rule"), [(5, None), (10, "lm.range")])
def test_reach_is_five_feet(x, rule):
    assert refusal(Fight(b={"at": [x, 0]}).attack()) == rule
    assert refusal(Fight(b={"at": [x, 0]}, scene={"map": False}).attack()) is None


@pytest.mark.rule("lm.damage")
def test_might_adds_to_melee_damage_unless_the_option_is_off():
    strong = {"might": 17, "melee": 0}
    assert dealt(Fight(strong), 2) == 5
    assert dealt(Fight(strong | {"weapon": "sling"}), 2) == 2
    assert dealt(Fight(strong, options={"might_damage": False}), 2) == 2


@pytest.mark.rule("lm.damage")
@pytest.mark.parametrize(("face", "hits"), [(1, 1), (3, 1), (4, 1), (5, 2)])
def test_a_hit_does_at_least_one(face, hits):
    assert dealt(Fight({"might": 3, "melee": 0}), face) == hits


@pytest.mark.rule("lm.damage")
def test_hits_stop_at_zero():
    assert dealt(Fight(b={"hp": 2}), 6) == 2


@pytest.mark.rule("lm.class")
@pytest.mark.parametrize(
    ("stats", "melee", "missile"),
    [
        ({"cls": "Spearman", "weapon": "spear"}, 13, 13),
        ({"cls": "spearman"}, 12, 12),
        ({"cls": "noble", "weapon": "spear"}, 12, 12),
        ({"cls": "barbarian"}, 14, 12),
        ({"cls": "amazon"}, 15, 12),
        ({"cls": "amazon", "armour": ["helmet"]}, 17, 14),
        ({"cls": "amazon", "armour": ["breastplate"]}, 14, 14),
        ({"cls": "barbarian", "armour": ["breastplate"]}, 14, 14),
    ],
)
def test_class_bonuses_to_defence(stats, melee, missile):
    fight = Fight(b={"skill": 13, "will": 15, "grace": 17, **stats})
    assert (fight.edc(), fight.edc(using={"weapon": "bow"})) == (melee, missile)


@pytest.mark.rule("lm.class")
@pytest.mark.parametrize(
    ("cls", "weapon", "hits"),
    [
        ("barbarian", "barbarian", 5),
        ("barbarian", "sword", 3),
        ("noble", "barbarian", 3),
        ("amazon", "bow", 4),
        ("amazon", "sling", 1),
        ("hunter", "bow", 1),
    ],
)
def test_class_bonuses_to_damage(cls, weapon, hits):
    assert dealt(Fight({"cls": cls, "weapon": weapon, "might": 15, "skill": 17}), 1) == hits


@pytest.mark.rule("lm.weapons")
@pytest.mark.parametrize(
    ("weapon", "sides"),
    [
        *[(name, 6) for name in ("sword", "spear", "barbarian", "natural")],
        *[(name, 6) for name in ("bow", "sling", "javelin")],
        *[(name, 3) for name in ("dagger", "whip", "knife")],
    ],
)
def test_each_weapon_has_its_die(weapon, sides):
    assert dealt(Fight(), sides, using={"weapon": weapon}) == sides
    with pytest.raises(Invalid, match=f"d{sides} has no face"):
        dealt(Fight(), sides + 1, using={"weapon": weapon})


@pytest.mark.rule("lm.barbarian-weapon")
@pytest.mark.parametrize(("might", "edc"), [(12, 12), (13, 14)])
def test_a_barbarian_weapon_takes_both_hands_under_might_13(might, edc):
    assert Fight(b={"weapon": "barbarian", "shield": True, "might": might}).edc() == edc


@pytest.mark.rule("lm.giant-weapon")
def test_a_giant_weapon_needs_might_19_and_both_hands_and_has_no_bonus():
    giant = {"weapon": "giant", "melee": 0, "shield": True, "cls": "barbarian"}
    assert refusal(Fight(giant | {"might": 18}).attack()) == "lm.giant-weapon"
    fight = Fight(giant | {"might": 19})
    assert (dealt(fight, [3, 4]), fight.edc("a", "b")) == (7, 12)


@pytest.mark.rule("lm.giant-weapon")
@pytest.mark.parametrize(("face", "order"), [(13, [["a", "b"]]), (14, [["a"], ["b"]])])
def test_a_giant_weapon_halves_initiative_rounding_down(face, order):
    assert Fight({"weapon": "giant", "might": 19}).start(a=face, b=1)["order"] == order


WHIP = {"weapon": "whip", "skill": 13, "melee": 0}


@pytest.mark.rule("lm.whip")
def test_a_whip_meets_the_basic_class_alone():
    hoplite = {"cls": "spearman", "weapon": "spear", "skill": 17, "shield": True}
    assert Fight(WHIP, hoplite | {"natural_armour": 2, "mount": "chariot"}).edc() == 12


@pytest.mark.rule("lm.whip", "lm.evasion")
@pytest.mark.parametrize(("face", "conditions"), [(11, {"prone"}), (12, set())])
def test_a_tripped_foe_falls_unless_it_evades(face, conditions):
    fight = Fight(WHIP, {"wits": 13, "skill": 15})
    fight.attack(tactics=["trip"], attack=12, evasion=face)
    assert (fight.has(), fight.hp()) == (conditions, 30)


@pytest.mark.rule("lm.whip")
@pytest.mark.parametrize(
    ("tactic", "a", "b"),
    [
        ("trip", {"skill": 12}, {}),
        ("disarm", {"skill": 12}, {}),
        ("trip", {"weapon": "sword"}, {}),
        ("trip", {}, {"size": "large"}),
        ("trip", {}, {"legs": 3}),
        ("trip", {}, {"cls": "centaur"}),
    ],
)
def test_what_a_whip_cannot_do(tactic, a, b):
    assert refusal(Fight(WHIP | a, b).attack(tactics=[tactic])) == "lm.whip"


@pytest.mark.rule("lm.whip")
def test_a_whip_disarms_as_a_sword_does():
    fight = Fight(WHIP)
    assert fight.attack(tactics=["disarm"], attack=20)["against"] == 20
    assert fight.has() == {"disarmed"}


STAFF = {"weapon": "staff", "skill": 15}


@pytest.mark.rule("lm.staff")
def test_a_staff_bruises_without_might_and_only_up_to_medium_size():
    fight = Fight(STAFF | {"might": 17}, c={"size": "large", "at": [-7.5, 2.5]})
    assert (dealt(fight, 6), fight.nonlethal()) == (0, 6)
    assert refusal(fight.attack("a", "c")) == "lm.staff"


@pytest.mark.rule("lm.staff")
@pytest.mark.parametrize("tactic", ["parry", "disarm", "knockdown"])
def test_a_staffs_tactics_need_skill_13(tactic):
    assert refusal(Fight(STAFF | {"skill": 12}).declare("a", tactic)) == f"lm.{tactic}"
    assert refusal(Fight(STAFF | {"skill": 13}).declare("a", tactic)) is None


@pytest.mark.rule("lm.staff")
def test_anyone_may_double_attack_with_a_staff():
    assert refusal(Fight(STAFF | {"melee": 4}).declare("a", "double-attack")) is None


@pytest.mark.rule("lm.staff")
@pytest.mark.parametrize(
    ("weapon", "edc", "after"), [("sword", 14, {"disarmed"}), ("spear", 12, set())]
)
def test_a_staff_neither_parries_nor_disarms_a_spear(weapon, edc, after):
    fight = Fight(STAFF, {"weapon": weapon})
    fight.declare("a", "parry")
    assert fight.edc("a", "b") == edc
    fight.declare("a", "disarm")
    fight.attack(attack=20)
    assert fight.has() == after


@pytest.mark.rule("lm.staff")
@pytest.mark.parametrize(
    ("foe", "roll", "face", "breaks"),
    [
        ({}, 12, 5, True),
        ({}, 13, 4, False),
        ({}, 11, 6, False),
        ({}, 14, 6, False),
        ({"weapon_modifier": 1}, 13, 4, True),
        ({"magic_weapon": 1}, 13, 4, True),
        ({"weapon": "natural"}, 13, 6, False),
    ],
)
def test_a_staff_may_break_when_its_parry_made_the_difference(foe, roll, face, breaks):
    fight = Fight(STAFF, foe)
    fight.declare("a", "parry")
    fight.attack("b", "a", attack=roll, staff=face)
    assert fight.edc("a", "b") == (12 if breaks else 14)


@pytest.mark.rule("lm.staff")
@pytest.mark.parametrize(("cls", "total"), [("thief", 9), ("noble", 3)])
def test_only_a_thief_favours_a_staff(cls, total):
    fight = Fight({"weapon": "staff", "favoured": "staff", "cls": cls})
    assert fight.attack(attack=[3, 9])["total"] == total


@pytest.mark.rule("lm.range", "lm.knife")
@pytest.mark.parametrize(
    ("weapon", "feet"), [("bow", 300), ("sling", 150), ("javelin", 120), ("knife", 20)]
)
def test_beyond_its_range_a_missile_is_at_minus_two_up_to_double(weapon, feet):
    def at(x):
        return Fight({"weapon": weapon, "might": 12, "skill": 13, "missile": 0}, {"at": [x, 0]})

    assert [at(x).bonus() for x in (feet, feet + 5, 2 * feet)] == [0, -2, -2]
    assert refusal(at(2 * feet + 5).attack()) == "lm.range"


@pytest.mark.rule("lm.range")
def test_size_counts_for_missiles_only():
    sizes = ["tiny", "small", "medium", "large", "huge", "gargantuan"]
    assert [Fight({"weapon": "bow"}, {"size": s}).bonus() for s in sizes] == [-4, -2, 0, 2, 4, 4]
    assert {Fight(b={"size": size}).bonus() for size in sizes} == {0}


@pytest.mark.rule("lm.range")
@pytest.mark.parametrize(
    ("a", "b", "using", "edc"),
    [
        ({}, {}, {}, 14),
        ({"hidden": True}, {}, {}, 12),
        ({"conditions": ["hiding"]}, {}, {}, 12),
        ({}, {"conditions": ["blinded"]}, {}, 12),
        ({}, {"conditions": ["surprised"]}, {}, 12),
        ({}, {}, {"unseen": True}, 12),
        ({"hidden": True}, {}, {"weapon": "sword"}, 14),
    ],
)
def test_a_shield_stops_only_a_shot_that_is_seen_coming(a, b, using, edc):
    assert Fight({"weapon": "bow", **a}, {"shield": True, **b}).edc(using=using) == edc


KNIFE = {"weapon": "knife", "skill": 13, "missile": 0, "melee": 0}


@pytest.mark.rule("lm.knife")
def test_throwing_a_knife_needs_skill_13_and_stabbing_does_not():
    assert refusal(Fight(KNIFE | {"skill": 12}, {"at": [10, 0]}).attack()) == "lm.knife"
    assert refusal(Fight(KNIFE | {"skill": 12}).attack()) is None


@pytest.mark.rule("lm.knife")
def test_a_thrown_knife_is_gone_until_it_is_picked_up():
    fight = Fight(KNIFE, {"at": [10, 0]}, c={"at": [0, 5]})
    fight.attack("a", "c")
    assert refusal(fight.attack()) is None
    assert refusal(fight.attack()) == refusal(fight.attack(using={"weapon": "knife"})) == "lm.knife"
    fight.attack("a", "c", attack=13, damage=2)
    assert (fight.hp("c"), fight.nonlethal("c")) == (30, 2)
    fight.do("pick-up", "a")
    assert refusal(fight.attack()) is None


@pytest.mark.rule("lm.knife")
@pytest.mark.parametrize(
    ("cls", "favoured", "x", "die"),
    [
        ("thief", "knife", 10, "1d6"),
        ("thief", "knife", 5, "1d3"),
        ("thief", "sling", 10, "1d3"),
        ("hunter", "knife", 10, "1d3"),
    ],
)
def test_a_thief_throws_a_favoured_knife_for_a_d6(cls, favoured, x, die):
    fight = Fight(KNIFE | {"cls": cls, "favoured": favoured}, {"at": [x, 0]})
    dealt(fight, 1)
    assert f"Throwing knife {die}" in fight.card()


@pytest.mark.rule("lm.knife")
def test_without_a_map_ranged_says_that_the_knife_is_thrown():
    fight = Fight(KNIFE | {"missile": 3}, scene={"map": False})
    assert (fight.bonus(), fight.bonus(using={"ranged": True})) == (0, 3)
    assert refusal(fight.attack(using={"ranged": True})) == "lm.knife"
