"""Companion mode: attacks, damage and death are the tabletop's."""

import pytest

from support.lm import Fight


def companion(a=None, b=None):
    return Fight(a, b, plugins=["terrain"], table={"settings": {"companion": True}})


@pytest.mark.rule("lm.hit")
def test_an_attack_rolls_nothing_and_names_only_what_add_ons_count():
    fight = companion({"at": [0, 0, 2]})
    fight.attack(attack=20)
    assert fight.card().splitlines()[1:] == ["Attack (a): High ground +2"]
    assert (fight.attack("b", "a", attack=20)["outcome"], fight.hp()) == ("ignored", 30)


@pytest.mark.rule("lm.declare")
def test_a_played_phase_says_who_attacks_whom():
    fight = companion()
    fight.start()
    fight.declare("b", target="a")
    fight.go("melee")
    fight.do("play-phase", dice={"attack": 20})
    assert "b → a" in fight.card()
    assert fight.hp("a") == 30


@pytest.mark.rule("lm.crush")
def test_a_hold_is_played_and_its_damage_left_to_the_gm():
    fight = companion({"cls": "warrior", "might": 15})
    fight.do("wrestle", "a", "b", dice={"attack": 15})
    fight.do("escape", "b", dice={"escape": 1})
    fight.start()
    fight.declare("a", "crush", target="b")
    fight.go("round")
    assert "Apply 2 damage to b" in fight.card()
    assert (fight.hp(), fight.has()) == (30, {"held"})


@pytest.mark.rule("lm.death")
def test_nobody_rolls_for_death():
    fight = companion()
    fight.do("adjust", target=["a", "b"], with_={"hp": 0})
    assert (fight.has("a"), fight.has("b")) == (set(), set())
