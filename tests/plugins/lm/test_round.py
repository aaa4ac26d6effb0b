"""Initiative, phases, shared turns, surprise and movement."""

import pytest

from support.lm import Fight, refusal


@pytest.mark.rule("lm.initiative")
@pytest.mark.parametrize(
    ("stats", "total"),
    [
        ({}, 15),
        ({"skill": 15, "wits": 13, "luck": 17}, 18),
        ({"skill": 15, "wits": 13, "luck": 17, "cls": "noble"}, 21),
        ({"skill": 15, "initiative": 3}, 8),
    ],
)
def test_initiative_is_a_d20_and_the_sheet(stats, total):
    assert Fight(stats).start(a=5)["initiative"]["a"] == total


@pytest.mark.rule("lm.initiative")
@pytest.mark.parametrize(
    ("face", "order"), [(9, [["b"], ["a"]]), (10, [["a", "b"]]), (11, [["a"], ["b"]])]
)
def test_highest_goes_first_and_equals_share_a_turn_all_fight_long(face, order):
    fight = Fight()
    assert fight.start(a=face, b=10)["order"] == order
    assert fight.go("round")["order"] == order


@pytest.mark.rule("lm.phases")
def test_each_has_its_turn_in_the_phase_of_its_weapon_and_fists_come_last():
    fight = Fight({"weapon": "fists"}, c={"weapon": "bow"}, d={"weapon": "natural", "at": [50, 0]})
    fight.start()
    seen = [(step["phase"], step["turn"]) for step in (fight.do("next") for _ in range(6))]
    assert seen == [
        ("missile", ["c"]),
        ("movement", []),
        ("melee", ["b"]),
        ("melee", ["d"]),
        ("melee", ["a"]),
        ("declare", []),
    ]


@pytest.mark.rule("lm.phases")
def test_a_declaration_moves_the_turn_to_its_own_phase():
    fight = Fight(c={"at": [0, 5]})
    fight.start()
    fight.declare("a", target="b", weapon="bow")
    fight.declare("b", target="a", wrestle=True)
    assert fight.go("a")["phase"] == "missile"
    assert fight.go("melee")["turn"] == ["c"]
    assert fight.do("next")["turn"] == ["b"]


@pytest.mark.rule("lm.phases")
@pytest.mark.parametrize(("x", "phase"), [(5, "melee"), (10, "missile")])
def test_a_knife_is_thrown_unless_a_foe_is_in_reach(x, phase):
    fight = Fight({"weapon": "knife", "skill": 13}, {"at": [x, 0]})
    fight.start()
    assert fight.go("a")["phase"] == phase
    assert refusal(fight.attack()) is None
    assert fight.go("a")["round"] == 2


@pytest.mark.rule("lm.phases")
def test_one_action_a_round_in_its_own_turn_and_phase():
    fight = Fight()
    fight.start()
    assert refusal(fight.attack()) == refusal(fight.move("a", -5)) == "lm.phases"
    fight.go("a")
    assert refusal(fight.declare("a", target="b")) == "lm.phases"
    assert refusal(fight.attack("b", "a")) == "lm.phases"
    assert refusal(fight.attack(using={"weapon": "bow"})) == "lm.phases"
    assert refusal(fight.attack()) is None
    assert refusal(fight.attack()) == refusal(fight.do("wrestle", "a", "b")) == "lm.phases"
    fight.go("a")
    assert refusal(fight.attack()) is None


@pytest.mark.rule("lm.simultaneous")
@pytest.mark.parametrize(("face", "outcome"), [(10, "hit"), (9, "refused")])
def test_only_a_shared_turn_lets_the_slain_strike_back(face, outcome):
    fight = Fight(b={"hp": 1})
    fight.start(a=10, b=face)
    fight.go("melee")
    fight.attack(attack=12, damage=1)
    assert fight.has() == {"dead"}
    assert fight.attack("b", "a", attack=12, damage=1)["outcome"] == outcome


@pytest.mark.rule("lm.simultaneous")
@pytest.mark.parametrize(
    ("weapon", "action", "dice"),
    [
        ("sword", "attack", {"critical": 9}),
        ("sword", "attack", {"critical": 15}),
        ("sword", "wrestle", {}),
        ("net", "attack", {"evasion": 1}),
    ],
    ids=["prone", "broken sword", "held", "entangled"],
)
def test_nothing_in_a_shared_turn_hinders_the_other_blow(weapon, action, dice):
    fight = Fight({"weapon": weapon, "melee": 5, "skill": 13, "initiative": 10})
    fight.start(a=10, b=10)
    fight.go("melee")
    assert fight.do(action, "a", "b", dice={"attack": 19, **dice})["outcome"] != "miss"
    assert fight.attack("b", "a", attack=12, damage=6)["total"] == 12
    assert fight.hp("a") == 24


@pytest.mark.rule("lm.surprise")
@pytest.mark.parametrize("synced", [False, True])
def test_surprise_takes_attack_shield_and_class_bonus_for_round_one(synced):
    hoplite = {"cls": "spearman", "weapon": "spear", "skill": 15, "shield": True, "initiative": 0}
    fight = Fight(b=hoplite | {"armour": ["helmet"], "conditions": ["surprised"] * synced})
    fight.start(surprised=[] if synced else ["b"])
    fight.go("a")
    assert fight.edc() == 14
    fight.go("b")
    assert refusal(fight.attack("b", "a")) == "lm.surprise"
    fight.go("a")
    assert fight.edc() == 18
    fight.go("b")
    assert refusal(fight.attack("b", "a")) is None


@pytest.mark.rule("lm.move")
@pytest.mark.parametrize(
    ("load", "terrain", "run", "feet"),
    [
        ("light", "plains", False, 60),
        ("light", "plains", True, 120),
        ("encumbered", "plains", False, 40),
        ("overloaded", "plains", False, 20),
        ("light", "difficult", False, 30),
        ("overloaded", "difficult", False, 10),
        ("overloaded", "difficult", True, 20),
    ],
)
def test_how_far_one_moves_in_a_round(load, terrain, run, feet):
    fight = Fight({"load": load}, scene={"terrain": terrain})
    fight.start()
    fight.go("movement")
    assert refusal(fight.move("a", -feet - 5, run=run)) == "lm.move"
    assert refusal(fight.move("a", -feet, run=run)) is None
    assert refusal(fight.move("a", -feet - 5)) == "lm.move"
    fight.go("movement")
    assert refusal(fight.move("a", -feet - 5)) is None


@pytest.mark.rule("lm.move")
def test_running_and_acting_rule_each_other_out():
    fight = Fight(b={"weapon": "bow"})
    fight.start()
    fight.go("b")
    fight.attack("b", "a")
    fight.go("movement")
    assert refusal(fight.move("b", 10, run=True)) == "lm.move"
    assert refusal(fight.move("b", 10)) is None
    fight.move("a", 5, run=True)
    fight.go("a")
    assert refusal(fight.attack()) == "lm.move"


@pytest.mark.rule("lm.move")
def test_a_run_before_the_fight_costs_nothing_in_it():
    fight = Fight(b={"at": [505, 0]})
    assert fight.move("a", 500, run=True)["cost"] == 500
    fight.start()
    fight.go("movement")
    assert refusal(fight.move("a", 435)) == "lm.move"
    fight.go("a")
    assert refusal(fight.attack()) is None


@pytest.mark.rule("lm.phases")
def test_a_rescue_is_the_rounds_action():
    fight = Fight(c={"at": [0, 5], "conditions": ["stuck"]}, plugins=["terrain"])
    fight.start()
    assert fight.do("rescue", "a", "c", dice={"evasion": 1})["outcome"] == "failure"
    assert refusal(fight.do("rescue", "a", "c")) == "lm.phases"
    fight.go("a")
    assert refusal(fight.attack()) == "lm.phases"
    fight.go("round")
    assert fight.do("rescue", "a", "c", dice={"evasion": 15})["outcome"] == "success"
