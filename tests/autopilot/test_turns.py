"""What the autopilot does with a turn."""

import json

import pytest

from rulebridge.api import AddOn, Deed, Invalid, Planning
from rulebridge.testing import Table
from support.duel import duel
from support.embers import embers
from support.forecasts import started

SWORD = {"sword": {"bonus": 5, "damage": "1d8+3 slashing"}}
BOW = {"bow": {"bonus": 5, "damage": "1d8+3 piercing", "range": [80, 320]}}
CASTER = {"spell_dc": 15, "spell_attack": 7, "wis": 16, "level": 5, "attacks": SWORD}


def fighter(x, y=0, hp=100, hero=False, **stats):
    return {"at": [x, y], "hp": hp, "hero": hero, "stats": {"ac": 12, "attacks": SWORD} | stats}


def headings(result):
    lines = [line for card in result["cards"] for line in card["lines"]]
    return [line["text"] for line in lines if line["kind"] == "heading" and "token" in line]


def turn(table, **fields):
    return headings(table.do("play-turn", **fields))


def test_a_turn_is_one_card_that_says_why_and_one_undo():
    table = started({"ogre": fighter(0), "ada": fighter(20, hero=True)})
    before = table.tokens
    result = table.do("play-turn", dice={"attack": 15, "damage": 4})
    assert headings(result) == ["ogre makes for ada", "ogre: Attack → ada"]
    assert "Chosen for its likely harm" in table.card()
    assert (table.tokens["ogre"]["at"], table.tokens["ada"]["hp"]) == ([15, 0], 93)
    assert result["turn"] == ["ada"]
    assert table.do("undo")["turn"] == ["ogre"]
    assert table.tokens == before


def test_it_does_not_try_to_stand_on_one_who_is_dying():
    tokens = {"ogre": fighter(0), "ada": fighter(20, hero=True), "bo": fighter(15, hero=True)}
    table = started(tokens)
    table.do("adjust", target="bo", with_={"hp": 0})
    assert turn(table) == ["ogre makes for ada", "ogre: Attack → ada"]


def test_players_are_not_told_why():
    table = started({"ogre": fighter(0), "ada": fighter(5, hero=True) | {"owners": ["ann"]}})
    table.do("play-turn")
    assert "ogre: Attack" in table.card("ann")
    assert "Chosen" not in table.card("ann")


def test_it_makes_all_its_attacks_and_turns_to_another_foe_when_one_falls():
    rat = fighter(5, hp=1) | {"side": "rats"}
    table = started(
        {"ogre": fighter(0, attack_count=3), "rat": rat, "ada": fighter(0, 5, hero=True)}
    )
    assert turn(table, dice={"attack": [15] * 3}) == [
        "ogre: Attack → rat",
        "ogre: Attack → ada",
        "ogre: Attack → ada",
    ]


def test_it_picks_the_weapon_that_its_foe_is_not_immune_to():
    attacks = SWORD | {"torch": {"bonus": 5, "damage": "1d4 fire"}}
    ooze = fighter(5, hero=True, immunities=["slashing"])
    table = started({"ogre": fighter(0, attacks=attacks), "ooze": ooze})
    table.do("play-turn", dice={"attack": 15, "damage": 3})
    assert table.tokens["ooze"]["hp"] == 97


def test_it_attacks_even_where_that_does_no_harm():
    table = started({"ogre": fighter(0), "ooze": fighter(5, hero=True, immunities=["slashing"])})
    assert turn(table) == ["ogre: Attack → ooze"]


def test_an_archer_keeps_its_range():
    table = started({"elf": fighter(0, attacks=BOW), "ada": fighter(60, hero=True)})
    assert turn(table) == ["elf: Attack → ada"]
    assert table.tokens["elf"]["at"] == [0, 0]


def test_an_archer_comes_out_of_long_range():
    table = started({"elf": fighter(0, attacks=BOW), "ada": fighter(100, hero=True)})
    assert turn(table) == ["elf makes for ada", "elf: Attack → ada"]
    assert table.tokens["elf"]["at"] == [20, 0]


def test_one_that_reaches_nobody_dashes_and_one_that_lies_stands_up():
    table = started(
        {"ogre": fighter(0) | {"conditions": ["prone"]}, "ada": fighter(200, hero=True)}
    )
    table.do("play-turn")
    assert (table.tokens["ogre"]["at"], table.tokens["ogre"]["conditions"]) == ([45, 0], [])


@pytest.mark.parametrize("grid", ["square", "hex", "hex-columns", "none"])
@pytest.mark.parametrize("size", ["medium", "large"])
def test_it_goes_round_a_wall(grid, size):
    scene = {"grid": {"type": grid}, "walls": [[12, -33, 12, 33], [12, 33, -12, 33]]}
    ada = fighter(30, hero=True) | {"conditions": ["paralyzed"]}
    table = started({"ogre": fighter(0) | {"size": size}, "ada": ada}, scene=scene)
    done = [each for _ in range(6) for each in turn(table)]
    assert "ogre: Attack → ada" in done
    assert table.tokens["ogre"]["at"][0] > 12


def test_it_skirts_bad_ground_where_that_is_quicker():
    scene = {"zones": [{"rect": [2.5, -2.5, 27.5, 2.5], "terrain": "difficult"}]}
    table = started({"ogre": fighter(0), "ada": fighter(35, hero=True)}, scene=scene)
    assert turn(table) == ["ogre makes for ada", "ogre: Attack → ada"]


def test_it_waits_behind_a_friend_in_a_passage():
    walls = [[-50, -2.5, 50, -2.5], [-50, 2.5, 50, 2.5], [-50, -3, -50, 3], [50, -3, 50, 3]]
    tokens = {"ogre": fighter(0), "orc": fighter(20), "ada": fighter(25, hero=True)}
    table = started(tokens, scene={"walls": walls})
    table.do("play-turn")
    assert table.tokens["ogre"]["at"] == [15, 0]


def test_it_keeps_to_the_rules_at_a_table_that_only_warns():
    tokens = {"ogre": fighter(0), "ada": fighter(5, hero=True)}
    assert turn(started(tokens, settings={"enforcement": "warn"})) == ["ogre: Attack → ada"]


def test_it_fights_with_no_map():
    tokens = {"ogre": fighter(0), "ada": fighter(500, hero=True)}
    assert turn(started(tokens, scene={"map": False})) == ["ogre: Attack → ada"]


def test_an_area_is_laid_on_foes_and_off_friends():
    wizard = fighter(0, hero=True, **CASTER, powers=["fireball"], slots={3: 1})
    orcs = {f"orc-{n}": fighter(60, 5 * n) for n in range(3)}
    table = started({"wizard": wizard, "ada": fighter(55, 5, hero=True), **orcs})
    table.do("play-turn")
    hurt = {name for name, token in table.tokens.items() if token["hp"] < 100}
    assert "ada" not in hurt
    assert len(hurt) > 1
    assert table.tokens["wizard"]["counters"]["slot_3"] == 0


def test_a_slot_is_kept_where_something_free_will_do():
    wizard = fighter(0, hero=True, **CASTER, powers=["fireball", "fire-bolt"], slots={3: 1})
    table = started({"wizard": wizard, "rat": fighter(60, hp=2, ac=5)})
    assert turn(table) == ["wizard: Fire Bolt → rat"]


def test_it_walks_to_a_fallen_friend_and_heals_it():
    cleric = fighter(0, hero=True, **CASTER, powers=["cure-wounds"], slots={1: 1})
    table = started({"cleric": cleric, "ada": fighter(-20, hero=True), "orc": fighter(25)})
    table.do("adjust", target="ada", with_={"hp": 0})
    assert turn(table)[:2] == ["cleric makes for ada", "cleric: Cure Wounds → ada"]
    assert table.tokens["ada"]["hp"] > 0


def test_it_holds_a_dangerous_foe_and_keeps_its_concentration():
    powers = {"powers": ["hold-person"], "slots": {2: 2}}
    brutes = {name: fighter(x, attack_count=4, wis=1) for name, x in (("orc", 20), ("ork", 25))}
    table = started({"cleric": fighter(0, hero=True, **CASTER, **powers), **brutes})
    assert turn(table, dice={"save": 1})[0] == "cleric: Hold Person → orc"
    table.do("next", with_={"to": "cleric"}, dice={"save": 1})
    assert not any("Hold Person" in each for each in turn(table))


def test_it_says_yes_to_its_own_powers_and_answers_for_nobody_else():
    paladin = fighter(0, **{"class": "paladin"}, level=2)
    wizard = fighter(5, hero=True, powers=["shield"], slots={1: 1})
    table = started({"paladin": paladin, "wizard": wizard})
    table.do("play-turn", dice={"attack": 8})
    assert table.tokens["paladin"]["counters"]["slot_1"] == 1
    assert table.tokens["wizard"]["counters"]["slot_1"] == 1


def test_it_knows_nothing_of_a_hidden_foe_until_that_strikes():
    table = started({"ada": fighter(0, hero=True), "spy": fighter(5) | {"hidden": True}})
    assert turn(table) == []
    assert turn(table) == ["spy: Attack → ada"]
    assert turn(table) == ["ada: Attack → spy"]


def test_a_hidden_tokens_turn_tells_players_nothing_of_it():
    ada = fighter(200, hero=True) | {"owners": ["ann"]}
    table = started({"spy": fighter(0) | {"hidden": True}, "ada": ada})
    table.do("play-turn")
    assert "spy" not in json.dumps(table.last("ann"))
    assert "Someone" not in table.card("ann")


def test_a_ruleset_that_counts_no_actions_gets_one_blow_a_turn():
    table = started({"a": {"hp": 99}, "b": {"hp": 99, "hero": True, "at": [5, 0]}}, [duel])
    assert turn(table) == ["a: Attack → b"]


def test_a_game_with_tracks_needs_no_advice():
    table = started({"a": {}, "b": {"hero": True, "at": [40, 0]}}, [embers])
    assert turn(table)[0] in ("a makes for b", "a: Firepot → b")


def test_lm_moves_in_its_phase_and_obeys_a_standing_order():
    tokens = {"orc": {"hp": 50}, "near": {"hp": 50, "hero": True, "at": [20, 0]}}
    table = started(tokens | {"far": {"hp": 50, "hero": True, "at": [0, 40]}}, ["lm"])
    table.do("declare", "orc", "far")
    table.do("next", with_={"to": "movement"})
    result = table.do("play-foes")
    assert table.tokens["orc"]["at"] == [0, 35]
    assert table.tokens["near"]["at"] == [20, 0]
    assert "The heroes act now too" in table.card()
    assert result["phase"] == "movement"
    table.do("next")
    assert turn(table) == ["orc: Attack → far"]


def test_a_wanderer_closes_to_its_weapons_reach_and_then_raises_its_shield():
    yar = {"hp": 50, "hero": True, "stats": {"weapon": "dagger", "shield": 2}}
    thief = {"hp": 50, "at": [30, 0], "stats": {"weapon": "dagger"}}
    table = started({"yar": yar, "thief": thief}, ["wanderers"])
    table.do("next", with_={"to": "yar"})
    assert turn(table) == ["yar makes for thief", "yar: Attack → thief"]
    table.do("next", with_={"to": "yar"})
    assert turn(table) == ["yar: Raise shield", "yar: Attack → thief"]


def test_an_add_on_may_advise_it():
    coward = AddOn("coward", interface=2)

    @coward.on(Planning)
    def advise(game, plan):
        plan.first.append((Deed("dodge"), []))

    table = started({"ogre": fighter(0), "ada": fighter(5, hero=True)}, ["5e", coward])
    assert turn(table) == ["ogre: Dodge"]


def test_advice_with_a_slip_in_it_is_named():
    clumsy = AddOn("clumsy", interface=2)
    clumsy.on(Planning)(lambda game, plan: plan.deeds.append(Deed("dodg")))
    table = started({"ogre": fighter(0), "ada": fighter(5, hero=True)}, ["5e", clumsy])
    with pytest.raises(Invalid, match="Did you mean: dodge"):
        table.do("play-turn")


@pytest.mark.parametrize(
    ("do", "fields", "reason"),
    [
        ("play-foes", {}, "no foe's turn"),
        ("play-turn", {"settings": {"companion": True}}, "companion mode"),
    ],
)
def test_it_says_why_it_does_not_play(do, fields, reason):
    table = started({"ada": fighter(5, hero=True), "ogre": fighter(0)}, **fields)
    assert table.do(do)["outcome"] == "refused"
    assert reason in table.card()


def test_it_needs_a_fight_with_two_sides():
    table = Table(["5e"], {"ogre": fighter(0), "orc": fighter(5)})
    assert table.do("play-turn")["rule"] == "bridge.encounter"
    table.do("start")
    assert table.do("play-turn")["rule"] == "bridge.autopilot"
    with pytest.raises(Invalid, match="no preview"):
        table.do("play-turn", preview=True)


def test_its_card_is_russian():
    table = started({"огр": fighter(0), "Ада": fighter(20, hero=True)}, language="ru")
    assert turn(table) == ["огр идёт к цели: Ада", "огр: Атака → Ада"]
    assert "Выбрано за ожидаемый урон" in table.card()
