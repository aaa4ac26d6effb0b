"""What a GM would not do with a monster, the autopilot does not do either."""

import math
import re

import pytest

from rulebridge.testing import Table
from support.forecasts import forecast

UNFIT = "This attack is not for such a target."


def against_a_knight(monster, at, *, first="it", **fields):
    knight = {"from": "knight", "hero": True, "at": [0, 0]}
    table = Table(["5e"], {"it": {"from": monster, "at": at} | fields, "knight": knight})
    table.do("start", with_={"initiative": {"it": 0, "knight": 0} | {first: 20}})
    return table


def test_an_attack_for_a_prone_target_waits_for_one():
    table = against_a_knight("elephant", [10, 0])
    table.do("play-turn")
    assert "Gore" in table.card()
    assert "Stomp" not in table.card()
    table.do("undo")
    table.sync({"knight": {"conditions": ["prone"]}})
    table.do("play-turn")
    assert "Stomp" in table.card()


def test_a_person_is_only_warned_of_such_an_attack():
    table = against_a_knight("elephant", [10, 0])
    blow = table.do("attack", "it", "knight", with_={"weapon": "stomp"}, dice={"attack": 15})
    assert blow["outcome"] == "hit"
    assert UNFIT in table.card()


def test_an_archer_whose_blade_is_no_better_keeps_its_distance():
    table = against_a_knight("goblin", [60, 0])
    table.do("play-turn")
    assert "Shortbow" in table.card()
    assert table.tokens["it"]["at"] == [60, 0]


def test_a_flier_comes_down_to_fight():
    table = against_a_knight("giant-eagle", [22.5, 2.5, 40])
    table.do("play-turn", dice={"attack": [19, 19]})
    assert table.tokens["it"]["at"][2] == 5
    assert table.tokens["knight"]["hp"] < table.tokens["knight"]["max_hp"]


def test_one_who_is_up_again_on_the_next_turn_has_still_dropped():
    table = against_a_knight("troll", [7.5, 2.5], first="knight", hp=1, max_hp=84)
    table.sync({"knight": {"stats": {"attacks": {"axe": {"bonus": 50, "damage": "5 slashing"}}}}})
    assert forecast(table, 3)["tokens"]["it"]["dropped"] == 1


@pytest.mark.parametrize(("hp", "smites"), [(1, False), (30, True)])
def test_a_slot_is_not_spent_on_a_blow_that_is_enough_without_it(hp, smites):
    sword = {"sword": {"bonus": 9, "damage": "1d8+3 slashing"}}
    stats = {"attacks": sword, "powers": ["divine-smite"], "slots": {1: 2}}
    table = Table(["5e"], {"ann": {"hero": True, "stats": stats}, "rat": {"at": [5, 0], "hp": hp}})
    table.do("start", with_={"initiative": {"ann": 20, "rat": 0}})
    table.do("play-turn", dice={"attack": 15})
    assert ("Divine Smite" in table.card()) == smites


@pytest.mark.parametrize("bystanders", [{}, {"cat": {"hero": True, "at": [400, 0]}}])
def test_who_is_next_does_not_decide_whether_a_troll_has_lost(bystanders):
    axe = {"attacks": {"axe": {"bonus": 50, "damage": "5 slashing"}}}
    troll = {"from": "troll", "at": [7.5, 2.5], "hp": 1, "max_hp": 84}
    table = Table(["5e"], {"ann": {"hero": True, "stats": axe}, **bystanders, "troll": troll})
    table.do("start", with_={"initiative": {"ann": 20, "troll": 0} | dict.fromkeys(bystanders, 10)})
    assert forecast(table, 3)["wins"]["heroes"] == 1


def test_a_caster_whose_spell_reaches_does_not_walk_up_to_its_foe():
    stats = {"class": "wizard", "level": 5, "powers": ["fire-bolt", "magic-missile"]}
    hound = {"from": "hell-hound", "at": [100, 0]}
    table = Table(["5e"], {"ann": {"hero": True, "stats": stats}, "hound": hound})
    table.do("start", with_={"initiative": {"ann": 20, "hound": 0}})
    table.do("play-turn")
    assert "Magic Missile" in table.card()
    assert table.tokens["ann"]["at"] == [0, 0]


def test_with_no_map_a_breath_catches_as_many_as_its_size_suggests():
    knights = {f"k{n}": {"from": "knight", "hero": True} for n in range(4)}
    table = Table(["5e"], {"it": {"from": "young-red-dragon"}, **knights}, scene={"map": False})
    table.do("start", with_={"initiative": {"it": 20} | dict.fromkeys(knights, 0)})
    table.do("play-turn")
    assert sum(table.tokens[k]["hp"] < table.tokens[k]["max_hp"] for k in knights) == 3


def a_caster_before_goblins(spell, feet):
    stats = {"level": 5, "int": 18, "slots": {1: 2, 2: 2}, "powers": [spell]}
    places = [[feet, 0], [feet, 5], [feet + 5, 5]]
    goblins = {f"goblin-{n}": {"from": "goblin", "at": at} for n, at in enumerate(places)}
    table = Table(["5e"], {"ann": {"hero": True, "hp": 60, "stats": stats}, **goblins})
    table.do("start", with_={"initiative": {"ann": 99}})
    return table


@pytest.mark.parametrize(
    ("spell", "feet", "condition"), [("sleep", 40, "unconscious"), ("color-spray", 10, "blinded")]
)
def test_an_area_that_allows_no_save_is_laid_on_all_whom_it_can_catch(spell, feet, condition):
    table = a_caster_before_goblins(spell, feet)
    table.do("play-turn", dice={spell: [8] * 5})
    caught = [each for each, token in table.tokens.items() if condition in token["conditions"]]
    assert caught == ["goblin-0", "goblin-1", "goblin-2"]


@pytest.mark.parametrize("spell", ["web", "entangle"])
def test_an_area_that_only_hampers_is_worth_casting(spell):
    table = a_caster_before_goblins(spell, 50)
    table.do("play-turn")
    assert "concentrating" in table.tokens["ann"]["conditions"]


@pytest.mark.parametrize(("harms", "goes_straight"), [("foes", False), ("allies", True)])
def test_it_walks_round_an_area_that_would_hurt_it(harms, goes_straight):
    spikes = {"name": "spikes", "range": 60, "area": "circle 5", "stays": True, "lasts": "1 hour"}
    spikes["triggers"] = {"on": "enters", "affects": harms, "damage": 1}
    tokens = {
        "ann": {"hero": True, "stats": {"powers": [spikes]}},
        "orc": {"at": [35, 0], "hp": 9, "stats": {"attacks": {"axe": {"damage": "1d6"}}}},
    }
    table = Table(["5e"], tokens, scene={"grid": {"diagonals": "alternating"}})
    table.do("use", "ann", with_={"name": "spikes", "at": [20, 0]})
    table.do("start", with_={"initiative": {"orc": 99}})
    table.do("play-turn")
    assert table.tokens["orc"]["hp"] == 9
    assert table.tokens["orc"]["at"][0] < 15
    assert ("Attack" in table.card() and "Dash" not in table.card()) == goes_straight


@pytest.mark.parametrize("in_mid_fight", [False, True])
def test_a_hero_who_starts_with_no_hit_points_has_dropped_though_she_is_healed(in_mid_fight):
    healer = {"level": 1, "wis": 16, "ac": 30, "slots": {1: 2}, "powers": ["cure-wounds"]}
    axe = {"ac": 30, "attacks": {"axe": {"bonus": 50, "damage": "50 slashing"}}}
    tokens = {
        "ann": {"hero": True, "hp": 20, "stats": axe},
        "doc": {"hero": True, "at": [-5, 0], "stats": healer},
        "rat": {"at": [30, 0], "hp": 1},
    }
    table = Table(["5e"], tokens)
    if in_mid_fight:
        table.do("start", with_={"initiative": {"doc": 99, "ann": 98}})
    table.sync({"ann": {"hp": 0}})
    assert forecast(table, 10)["tokens"]["ann"]["dropped"] == 1


def test_a_caster_keeps_its_range_in_a_phase_of_movement_until_its_spells_run_out():
    stats = {"class": "priest", "level": 1, "will": 16, "powers": ["thunderbolt"]}
    tokens = {"ann": {"hero": True, "stats": stats}, "slug": {"hp": 500, "at": [40, 0]}}
    table = Table(["lm"], tokens)
    table.do("start")
    places = []
    while "0 of" not in table.card():
        places.append(table.tokens["ann"]["at"])
        table.sync({"slug": {"at": [40, 0], "conditions": ["held"]}})
        table.do("play-turn")
        assert len(places) < 50
    assert len(places) > 4
    assert places == [[0, 0]] * len(places)
    table.do("play-turn")
    assert "ann makes for slug" in table.card()


@pytest.mark.parametrize(("immunities", "struck"), [([], "wolf"), (["slashing"], "goblin")])
def test_it_leaves_only_a_foe_that_it_cannot_harm(immunities, struck):
    sword = {"attacks": {"sword": {"bonus": 7, "damage": "1d8+4 slashing"}}}
    tokens = {
        "ann": {"hero": True, "hp": 99, "stats": sword},
        "wolf": {"hp": 99, "at": [5, 0], "stats": {"immunities": immunities}},
        "goblin": {"hp": 7, "at": [0, 10]},
    }
    table = Table(["5e"], tokens)
    table.do("start", with_={"initiative": {"ann": 99}})
    table.do("play-turn")
    assert f"ann: Attack → {struck}" in table.card()


def test_a_dragon_flies_past_one_foe_to_breathe_on_three():
    places = {"lone": [30, -10], "b": [0, 20], "c": [5, 20], "d": [0, 25]}
    tokens = {name: {"hero": True, "hp": 99, "at": at} for name, at in places.items()}
    table = Table(["5e"], tokens | {"it": {"from": "young-green-dragon", "at": [62.5, 2.5]}})
    table.do("start", with_={"initiative": {"it": 99}})
    table.do("play-turn")
    assert [name for name in places if table.tokens[name]["hp"] < 99] == ["b", "c", "d"]


@pytest.mark.parametrize(("feet", "is_raised"), [(25, True), (100, False)])
def test_an_aura_waits_until_a_foe_is_near(feet, is_raised):
    table = against_a_knight("priest", [feet, 0])
    table.do("play-turn")
    assert ("Spirit Guardians" in table.card()) == is_raised


@pytest.mark.parametrize(("hp", "hurt"), [(2, 3), (50, 1)])
def test_darts_are_shared_out_only_where_some_would_be_wasted(hp, hurt):
    mage = {"hero": True, "stats": {"slots": {1: 1}, "powers": ["magic-missile"]}}
    rats = {f"rat-{n}": {"hp": hp, "at": [60, 5 * n]} for n in range(4)}
    table = Table(["5e"], {"ann": mage, **rats})
    table.do("start", with_={"initiative": {"ann": 99}})
    table.do("play-turn")
    assert sum(table.tokens[rat]["hp"] < hp for rat in rats) == hurt


@pytest.mark.parametrize("has_map", [True, False])
@pytest.mark.parametrize("spell", ["spirit-guardians", "moonbeam"])
def test_an_area_that_stays_is_cast_only_where_there_is_a_map(spell, has_map):
    stats = {"level": 5, "wis": 18, "slots": {2: 2, 3: 2}, "powers": [spell]}
    tokens = {"ann": {"hero": True, "stats": stats}, "ogre": {"from": "ogre", "at": [22.5, 2.5]}}
    table = Table(["5e"], tokens, scene={"map": has_map})
    table.do("start", with_={"initiative": {"ann": 99}})
    table.do("play-turn")
    assert ("concentrating" in table.tokens["ann"]["conditions"]) == has_map


def test_a_monk_throws_back_no_missile_that_nobody_shot():
    monk = {"hero": True, "stats": {"class": "monk", "level": 5, "dex": 18}}
    table = Table(["5e"], {"ann": monk, "ogre": {"from": "ogre", "at": [52.5, 2.5]}})
    table.do("start", with_={"initiative": {"ann": 99}})
    table.do("play-turn")
    assert "ann" in table.card()
    assert "missile" not in table.card()


@pytest.mark.parametrize("autopilot", [True, False])
def test_a_power_can_be_kept_from_the_autopilot(autopilot):
    zap = {"name": "zap", "cost": "free", "range": 60, "damage": 3, "autopilot": autopilot}
    tokens = {"ann": {"hero": True, "stats": {"powers": [zap]}}, "orc": {"at": [60, 0], "hp": 9}}
    table = Table(["5e"], tokens)
    table.do("start", with_={"initiative": {"ann": 99}})
    table.do("play-turn")
    assert table.tokens["orc"]["hp"] == (6 if autopilot else 9)


def test_a_wall_that_a_person_has_cast_burns_nobody_who_keeps_away():
    stats = {"level": 7, "int": 18, "slots": {4: 1}, "powers": ["wall-of-fire"]}
    tokens = {"ann": {"hero": True, "stats": stats}, "orc": {"at": [200, 0], "hp": 99}}
    table = Table(["5e"], tokens)
    table.do("use", "ann", with_={"name": "wall-of-fire", "at": [50, 50]})
    table.do("start", with_={"initiative": {"ann": 99}})
    table.do("play-turn")
    assert table.tokens["orc"]["hp"] == 99


def in_a_cloud(on, foe_at):
    """An archer at the middle of a cloud that is 10 feet to its edge."""
    cloud = {"name": "cloud", "range": 60, "area": "circle 10", "stays": True, "lasts": "1 hour"}
    cloud["triggers"] = {"on": on, "affects": "foes", "damage": 1}
    bow = {"bow": {"damage": "1d6", "range": 80}, "knife": {"damage": "1d4"}}
    tokens = {
        "ann": {"hero": True, "hp": 99, "at": foe_at, "stats": {"powers": [cloud]}},
        "orc": {"hp": 9, "stats": {"attacks": bow}},
    }
    table = Table(["5e"], tokens)
    table.do("use", "ann", with_={"name": "cloud", "at": [0, 0]})
    table.do("start", with_={"initiative": {"orc": 99}})
    return table


@pytest.mark.parametrize(
    ("on", "leaves"), [("turn-starts", True), ("turn-ends", True), ("steps", False)]
)
def test_it_leaves_an_area_that_harms_whoever_stays(on, leaves):
    table = in_a_cloud(on, [60, 0])
    table.do("play-turn")
    assert "Attack" in table.card()
    assert (math.hypot(*table.tokens["orc"]["at"]) > 10) == leaves
    assert ("orc makes for safer ground" in table.card()) == leaves


@pytest.mark.parametrize(("stands_at", "leaves"), [(-5, False), (10, True)])
def test_it_leaves_such_an_area_only_if_it_can_keep_beside_its_foe(stands_at, leaves):
    table = in_a_cloud("turn-ends", [stands_at + 5, 0])
    table.sync({"orc": {"at": [stands_at, 0]}})
    table.do("play-turn")
    x, y = table.tokens["orc"]["at"]
    assert (math.hypot(x, y) > 10) == leaves
    assert max(abs(x - stands_at - 5), abs(y)) == 5


@pytest.mark.parametrize(("weapon", "stance"), [("polearm", "braced"), ("blade", "parrying")])
def test_a_wanderer_takes_a_stance_with_no_map_too(weapon, stance):
    stats = {"weapon": weapon, "damage": 4}
    tokens = {"yar": {"hero": True, "stats": stats}, "thief": {"hp": 99}}
    table = Table(["wanderers"], tokens, scene={"map": False})
    table.do("start", with_={"initiative": {"yar": 1, "thief": 9}})
    table.do("play-turn")
    assert stance in table.tokens["yar"]["conditions"]


def a_hero_beside_a_post(**stats):
    staff = {"staff": {"bonus": 30, "damage": "1d8+4 bludgeoning"}}
    ann = {"hero": True, "hp": 50, "stats": {"attacks": staff, "wis": 30} | stats}
    table = Table(["5e"], {"ann": ann, "post": {"hp": 300, "at": [5, 0]}})
    table.do("start", with_={"initiative": {"ann": 99}})
    return table


@pytest.mark.parametrize(("level", "blow"), [(1, "Martial Arts"), (3, "Flurry of Blows")])
def test_a_monk_follows_its_attack_with_the_blows_that_the_attack_allows(level, blow):
    table = a_hero_beside_a_post(**{"class": "monk", "level": level, "dex": 18})
    table.do("play-turn")
    assert table.card().index("ann: Attack") < table.card().index(f"ann: {blow}")


def test_ki_is_not_spent_to_stun_the_stunned():
    table = a_hero_beside_a_post(**{"class": "monk", "level": 5})
    table.do("play-turn", dice={"attack": [10] * 4, "save": 1})
    assert table.card().count("ann: Stunning Strike") == 1


def test_a_mark_goes_before_the_attacks_that_it_helps():
    table = a_hero_beside_a_post(**{"class": "ranger", "level": 5, "powers": ["hunters-mark"]})
    table.do("play-turn")
    assert table.card().index("ann: Hunter's Mark") < table.card().index("ann: Attack")


def test_a_ward_that_an_attack_would_end_comes_after_the_attack():
    axe = {"axe": {"bonus": 30, "damage": "2d12+4 slashing"}}
    stats = {"attacks": axe, "wis": 18, "slots": {1: 1}, "powers": ["sanctuary"]}
    tokens = {"ann": {"hero": True, "hp": 50, "stats": stats}}
    table = Table(["5e"], tokens | {"orc": {"from": "orc", "hp": 99, "at": [5, 0]}})
    table.do("start", with_={"initiative": {"ann": 99}})
    table.do("play-turn")
    assert table.card().index("ann: Attack") < table.card().index("ann: Sanctuary")


@pytest.mark.parametrize("first", ["it", "knight"])
def test_an_aura_that_may_take_a_turn_away_does_not_spoil_the_trials(first):
    table = against_a_knight("gibbering-mouther", [60, 0], first=first)
    table.sync({"it": {"at": [5, 0]}, "knight": {"stats": {"wis": 1}}})
    table.do("play-turn")
    assert ": Attack →" in table.card()


@pytest.mark.parametrize(
    ("monster", "power"), [("succubus-incubus", "Draining Kiss"), ("bulette", "Deadly Leap")]
)
def test_a_power_that_waits_for_a_charm_or_a_jump_is_not_used_without_one(monster, power):
    table = against_a_knight(monster, [7.5, 2.5] if monster == "bulette" else [5, 0])
    table.do("play-turn")
    assert "→ Knight" in table.card()
    assert power not in table.card()


def test_a_heavier_blow_is_passed_over_if_it_would_cost_the_turn_another():
    table = against_a_knight("veteran", [5, 0])
    table.do("play-turn")
    weapons = re.findall(r"Attack: (.*) \(Veteran\)", table.card())
    assert sorted(weapons) == ["Longsword", "Longsword", "Shortsword"]


SHELL = {
    "name": "Shell",
    "apply": "incapacitated",
    "lasts": "1 minute",
    "triggers": {"reduce": "all"},
}


@pytest.mark.parametrize("spell", [SHELL, "maze", "gaseous-form", "etherealness", "sequester"])
def test_it_hides_in_no_spell_and_puts_no_foe_in_one_that_is_for_the_willing(spell):
    staff = {"staff": {"bonus": 3, "damage": "1d4 bludgeoning"}}
    stats = {"level": 17, "slots": {9: 1}, "powers": [spell], "attacks": staff}
    ann = {"hero": True, "hp": 80, "stats": stats}
    table = Table(["5e"], {"ann": ann, "orc": {"from": "berserker", "at": [5, 0]}})
    table.do("start", with_={"initiative": {"ann": 99}})
    table.do("play-turn")
    assert table.card().splitlines()[1] == "ann: Attack → Berserker"
