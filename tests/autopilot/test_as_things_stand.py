"""Its trials are between two fresh tokens, but its choices are for the table as it stands."""

import re
from fractions import Fraction
from itertools import pairwise

import pytest

from support.forecasts import started

BOW = {"shortbow": {"bonus": 7, "damage": "1d6+4 piercing", "range": [80, 320]}}
SWORD = {"shortsword": {"bonus": 7, "damage": "1d6+4 piercing", "properties": ["finesse"]}}


def hero(x, y=0, hp=40, **stats):
    return {"hero": True, "at": [x, y], "hp": hp, "max_hp": 40, "stats": stats}


def of_class(name, x, y=0, **stats):
    return hero(x, y, level=5, **{"class": name}, **stats)


def figure_after(heading, card):
    return float(re.search(rf"{heading}.*\n.*about (\d+(\.\d)?)", card)[1])


def test_a_rogue_shoots_the_foe_who_has_an_ally_beside_it():
    table = started({
        "rogue": of_class("rogue", 0, attacks=BOW | SWORD),
        "ally": hero(35),
        "lone": {"from": "thug", "name": "lone", "at": [20, 20]},
        "beset": {"from": "thug", "name": "beset", "at": [30, 0]},
    })  # fmt: skip
    odds = table.do("attack", "rogue", "beset", with_={"weapon": "shortbow"}, preview=True)
    table.do("play-turn", dice={"attack": 15})
    assert "Sneak Attack" in table.card()
    mean = float(Fraction(odds["mean_damage"]))
    assert figure_after("Attack → beset", table.card()) == pytest.approx(mean, rel=0.2)


@pytest.mark.parametrize("foes", [1, 2])
def test_the_figure_for_two_strikes_does_not_grow_with_the_foes_in_reach(foes):
    ogres = {f"ogre-{n}": {"from": "ogre", "at": [7.5 - 15 * n, 2.5]} for n in range(foes)}
    table = started({"monk": of_class("monk", 0, dex=18, attacks=SWORD)} | ogres)
    table.do("play-turn")
    assert 10 < figure_after("Flurry of Blows", table.card()) < 17


def test_healing_that_is_only_for_the_badly_hurt_raises_the_fallen():
    cleric = of_class("cleric", 0, powers=["preserve-life"], attacks=BOW)
    ogre = {"from": "ogre", "at": [42.5, 2.5]}
    table = started({"cleric": cleric, "ann": hero(0, 5), "bob": hero(0, 10, hp=2), "ogre": ogre})
    table.do("play-turn")
    assert "Preserve Life" in table.card()
    assert table.tokens["bob"]["hp"] == 20
    table.do("undo")
    table.do("adjust", "ann", with_={"hp": 0})
    table.do("play-turn")
    assert table.tokens["ann"]["hp"] > 0
    assert figure_after("Preserve Life", table.card()) <= 25  # all that it has to share out


def test_such_healing_is_kept_while_nobody_is_badly_hurt():
    cleric = of_class("cleric", 0, powers=["preserve-life"], attacks=BOW)
    table = started({"cleric": cleric, "ann": hero(0, 5, hp=19), "orc": {"from": "orc"}})
    table.do("play-turn")
    assert "Preserve Life" not in table.card()


@pytest.mark.parametrize("x", [5, 20])
@pytest.mark.parametrize(
    ("spell", "target"), [("charm-person", "thug"), ("resilient-sphere", "ann")]
)
def test_it_goes_for_another_than_one_whom_it_may_not_attack(spell, target, x):
    table = started({
        "ann": hero(0, ac=5, spell_dc=40, slots={4: 1}, powers=[spell]),
        "thug": {"from": "thug", "at": [x, 0]},
        "bob": hero(0, 20, ac=14),
    })  # fmt: skip
    table.do("use", "ann", target, with_={"name": spell, "slot": 4})
    table.do("next")
    table.do("play-turn")
    assert "makes for ann" not in table.card()
    assert "Attack → bob" in table.card()
    assert x == 5 or "Mace" in table.card()


def entangled(at):
    ann = hero(0, spell_dc=12, slots={1: 1}, powers=["entangle"])
    table = started({"ann": ann, "wolf": {"from": "wolf", "at": at}})
    table.do("use", "ann", with_={"name": "entangle", "at": [at[0] + 7.5, 2.5]}, dice={"save": 1})
    table.do("next")
    assert "restrained" in table.tokens["wolf"]["conditions"]
    return table


def test_one_that_can_do_nothing_else_breaks_free_and_comes_on():
    table = entangled([40, 0])
    table.do("play-turn", dice={"check": 20})
    assert "restrained" not in table.tokens["wolf"]["conditions"]
    assert table.tokens["wolf"]["at"][0] < 40


def test_one_that_is_held_beside_its_foe_bites_instead():
    table = entangled([5, 0])
    table.do("play-turn")
    assert "Bite" in table.card()
    assert "Break free" not in table.card()


def test_one_who_is_grappled_from_afar_tries_to_escape():
    table = started({"roper": {"from": "roper", "at": [32.5, 2.5]}, "ann": hero(0, attacks=SWORD)})
    table.do("attack", "roper", "ann", with_={"weapon": "tendril"}, dice={"attack": 19})
    table.do("next")
    table.do("play-turn", dice={"check": [20, 20]})
    assert "grappled" not in table.tokens["ann"]["conditions"]


def test_a_mark_goes_on_the_foe_who_is_then_shot():
    ranger = of_class("ranger", 0, powers=["hunters-mark"], attacks=BOW)
    foes = {
        "zombie": {"from": "zombie", "name": "zombie", "at": [40, 0]},
        "knight": {"from": "knight", "name": "knight", "at": [40, 20], "hp": 30, "max_hp": 200},
    }
    table = started({"ranger": ranger} | foes)
    table.do("play-turn")
    marked, shot, *_ = re.findall(r"ranger: (?:Hunter's Mark|Attack) → (\w+)", table.card())
    assert "Hunter's Mark" in table.card().splitlines()[1]
    assert marked == shot


def test_the_turn_of_one_who_is_down_says_so():
    table = started({"ann": hero(0), "bob": hero(5), "orc": {"from": "orc", "at": [30, 0]}})
    table.do("adjust", "ann", with_={"hp": 0})
    table.do("play-turn")
    assert "ann is down, and does nothing." in table.card()


def test_a_player_reads_the_name_of_a_hidden_foes_spell():
    spy = {"hidden": True, "at": [60, 0], "stats": {"slots": {3: 1}, "powers": ["fireball"]}}
    table = started({"spy": spy, "ann": hero(0) | {"owners": ["ann"]}})
    table.do("play-turn")
    assert "Someone: Fireball → ann" in table.card("ann")
    assert "spy" not in str(table.last("ann"))


@pytest.mark.parametrize("x", [120, 300])
def test_a_monk_keeps_its_ki_and_dashes_while_its_foe_is_far_off(x):
    monk = of_class("monk", 0, dex=18, attacks=SWORD)
    table = started({"monk": monk, "zombie": {"from": "zombie", "at": [x, 0]}})
    table.do("play-turn")
    assert "Ki" not in table.card()
    assert "Dash" in table.card()


@pytest.mark.parametrize("class_", ["fighter", "barbarian", "monk"])
def test_nothing_is_spent_while_the_only_foe_cannot_be_attacked(class_):
    ogre = {"from": "ogre", "at": [7.5, 2.5], "conditions": ["total-cover"]}
    table = started({"ann": of_class(class_, 0, attacks=SWORD), "ogre": ogre})
    table.do("play-turn")
    assert "ann finds nothing to do." in table.card()


@pytest.mark.parametrize("at", [[42.5, 2.5, 60], [72.5, 2.5, 20], [12.5, 2.5, 75], [7.5, 2.5, 63]])
def test_a_flier_dives_at_a_slant(at):
    table = started({"eagle": {"from": "giant-eagle", "at": at}, "ann": hero(0)})
    table.do("play-turn")
    assert "Attack → ann" in table.card()


def test_one_who_breaks_free_is_not_said_to_use_the_casters_slot():
    table = entangled([40, 0])
    table.do("play-turn")
    assert table.card().count("wolf: Break free") + table.card().count("Wolf: Break free") == 1
    assert "slot" not in table.card()


def test_a_player_is_not_told_which_way_a_hidden_foe_lies():
    spy = {"hidden": True, "side": "spies", "at": [-60, 0], "stats": {"attacks": BOW}}
    bear = {"from": "brown-bear", "at": [-22.5, 2.5]}
    table = started({"spy": spy, "bear": bear, "ann": hero(900) | {"owners": ["ann"]}})
    table.do("play-turn", dice={"attack": 1})
    table.do("play-turn")
    assert "makes for spy" in table.card()
    assert "makes for Someone" not in table.card("ann")


def test_a_player_reads_the_name_of_a_hidden_foes_aura():
    stats = {"slots": {3: 1}, "powers": ["spirit-guardians"]}
    spy = {"hidden": True, "at": [10, 0], "stats": stats}
    table = started({"spy": spy, "ann": hero(0) | {"owners": ["ann"]}})
    table.do("use", "spy", with_={"name": "spirit-guardians"})
    table.do("next")
    assert "Someone: Spirit Guardians" in table.card("ann")
    assert "spy" not in str(table.last("ann"))


def test_a_player_reads_her_own_reaction_to_a_hidden_foes_blow():
    orc = {"from": "orc", "hidden": True, "at": [5, 0]}
    table = started({"orc": orc, "ann": of_class("rogue", 0) | {"owners": ["ann"]}})
    table.do("play-turn", dice={"attack": 19}, answers={"uncanny-dodge": "yes"})
    assert "ann: Uncanny Dodge" in table.card("ann")


@pytest.mark.parametrize("hill", [10, 20, 40])
def test_a_flier_dives_onto_a_hill_and_not_into_it(hill):
    scene = {"zones": [{"rect": [-32.5, -32.5, 32.5, 32.5], "elevation": hill}]}
    tokens = {"hawk": {"from": "hawk", "at": [55, 0, 60]}, "ann": hero(0) | {"at": [0, 0, hill]}}
    table = started(tokens, scene=scene)
    table.do("play-turn")
    assert table.tokens["hawk"]["at"][2] == hill + 5
    assert "Attack → ann" in table.card()


def test_an_extra_action_is_used_for_what_was_refused_without_it():
    light = {"bonus": 7, "damage": "1d6+4 slashing", "properties": ["light", "thrown"]}
    attacks = {"handaxe": light | {"range": [20, 60]}, "longsword": {"bonus": 7, "damage": "1d6+4"}}
    ogre = {"from": "ogre", "at": [22.5, 2.5], "hp": 200}
    table = started({"ann": of_class("fighter", 0, attacks=attacks), "ogre": ogre})
    table.do("play-turn")
    assert "ann: Attack" in table.card().partition("gains one more")[2]


@pytest.mark.parametrize("class_", ["barbarian", "monk"])
def test_nothing_is_spent_on_a_foe_who_is_walled_in(class_):
    corners = [(12.5, -2.5), (17.5, -2.5), (17.5, 2.5), (12.5, 2.5), (12.5, -2.5)]
    scene = {"walls": [[*a, *b] for a, b in pairwise(corners)]}
    orc = {"from": "orc", "at": [15, 0]}
    table = started({"ann": of_class(class_, 0, attacks=SWORD), "orc": orc}, scene=scene)
    table.do("play-turn")
    assert "ann finds nothing to do." in table.card()
