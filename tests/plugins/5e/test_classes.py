"""What a class, a subclass and a race fill in, and that every button works."""

from collections import Counter
from pathlib import Path

import pytest

import rulebridge_5e
from rulebridge.api import Library
from rulebridge.testing import Table, random_fight
from rulebridge_5e import Stats
from rulebridge_5e._classes import CLASSES, SUBCLASSES
from rulebridge_5e._races import RACES
from support.heroes import powers

FOLDER = Path(rulebridge_5e.__file__).with_name("library")
FILES = [*sorted(FOLDER.glob("classes-*.yaml")), FOLDER / "races.yaml", FOLDER / "potions.yaml"]
FEATURES = Library.read(*FILES).powers
SCORES = {"str": 16, "dex": 14, "con": 14, "int": 12, "wis": 16, "cha": 18}
ATTACK = {"action": "attack", "target": "b"}


def sheet(name=None, level=1, **more):
    return Stats.model_validate(SCORES | {"class": name, "level": level} | more)


def test_a_class_fills_in_the_sheet():
    paladin = sheet("paladin", 5)
    assert (paladin.hit_die, paladin.attack_count, paladin.slots) == (10, 2, {1: 4, 2: 2})
    assert [paladin.save(each) for each in ("str", "wis", "cha")] == [3, 6, 7]
    wizard = sheet("wizard", 5)  # by Intelligence, though its Charisma is better
    assert (wizard.spell_modifier, wizard.spell_attack, wizard.spell_dc) == (1, 4, 12)


@pytest.mark.parametrize(
    ("stats", "ac", "speed"),
    [
        ({"class": "barbarian", "level": 4}, 14, 30),
        ({"class": "barbarian", "level": 5, "race": "dwarf"}, 14, 35),
        ({"class": "monk", "level": 6, "race": "halfling"}, 15, 40),
        ({"class": "sorcerer", "subclass": "draconic"}, 15, 30),
        ({"class": "fighter", "level": 20}, 12, 30),
    ],
)
def test_armour_class_and_speed_with_no_armour(stats, ac, speed):
    hero = Stats.model_validate(SCORES | stats)
    assert (hero.armour_class(), hero.speed) == (ac, speed)


def test_what_is_typed_wins():
    typed = {"ac": 17, "speed": 30, "attack_count": 1, "hit_die": 6, "darkvision": 0, "spell_dc": 9}
    hero = sheet("monk", 9, race="elf", saves={"dex": 1}, skills={"perception": 2}, **typed)
    assert {name: getattr(hero, name) for name in typed} == typed
    assert (hero.save("dex"), hero.save("str"), hero.skill("perception")) == (1, 7, 2)
    assert sheet("cleric", 9, slots={1: 1}).slots == {1: 1}


def test_a_race_gives_senses_resistance_and_a_skill():
    assert sheet(race="tiefling", resistances=["cold"]).resistances == ["cold", "fire"]
    assert (sheet(race="elf").darkvision, sheet(race="elf").skill("perception")) == (60, 5)


@pytest.mark.parametrize(
    ("stat", "typed", "read"),
    [
        ("class", "Воин", "fighter"),
        ("class", "колдун", "warlock"),
        ("class", "Клирик", "cleric"),
        ("class", " Rogue ", "rogue"),
        ("subclass", "домен жизни", "life"),
        ("race", "Half Orc", "half-orc"),
        ("race", "зеленый драконорожденный", "green-dragonborn"),
    ],
)
def test_other_spellings(stat, typed, read):
    assert Stats.model_validate({stat: typed}).model_dump(by_alias=True)[stat] == read


@pytest.mark.parametrize("note", ["spearman", "Fighter 3/Rogue 2", 3, True, ["a", "b"], {"a": 1}])
@pytest.mark.parametrize("stat", ["class", "subclass", "race", "challenge"])
def test_a_note_under_one_of_these_names_changes_nothing(duel, stat, note):
    table = duel(a={"stats": {stat: note}}, start=True)
    assert table.do("attack", "a", "b", dice={"attack": 15, "damage": 4})["tokens"]["b"]["hp"] == 23
    assert table.do("attack", "a", "b")["outcome"] == "refused"


@pytest.mark.parametrize(
    ("typed", "level"),
    [
        *((5, 5), ("5th", 5), ("Level 12", 12), ("7 ур.", 7), ("5-й", 5), ("lvl5", 5)),
        *(("high", 1), ("3/2", 1), (99, 1), (-2, 1), ("1o", 1), ("5о", 1), ("l5", 1)),
    ],
)
def test_a_note_under_level_is_read_or_else_the_gm_is_told(duel, typed, level):
    table = duel(a={"hp": 1, "max_hp": 200, "stats": {"class": "fighter", "level": typed}})
    result = table.do("use", "a", with_={"name": "second-wind"}, dice={"heal": 4})
    assert result["tokens"]["a"]["hp"] == 1 + 4 + level
    assert (f"“{typed}”, is not a number" in table.card()) == (level == 1)


def test_the_gm_is_warned_of_a_class_that_is_not_known(duel):
    table = duel()
    table.sync({"a": {"stats": {"class": "artificer"}}})
    assert "artificer" in table.card()


def test_a_table_of_another_game_can_change_to_5e():
    tokens = {"a": {"stats": {"class": "Копьеносец"}}, "b": {"stats": {"class": "barbarian"}}}
    table = Table(["lm"], tokens)
    table.configure(plugins=["5e"])
    assert table.do("attack", "a", "b", dice={"attack": 15})["outcome"] == "hit"


def test_features_come_with_the_level(duel):
    table = duel(a={"stats": {"class": "rogue", "subclass": "thief", "level": 2}})
    assert set(powers(table)) == {"sneak-attack", "cunning-action"}
    table.sync({"a": {"stats": {"class": "rogue", "subclass": "thief", "level": 5}}})
    assert set(powers(table)) == {"sneak-attack", "cunning-action", "uncanny-dodge", "fast-hands"}


def test_a_listed_feature_has_its_own_level_and_counts_once(duel):
    own = {"from": "second-wind", "scores": {"level": 2}}
    table = duel(
        a={"hp": 1, "max_hp": 30, "stats": {"class": "fighter", "level": 9, "powers": [own]}}
    )
    result = table.do("use", "a", with_={"name": "second-wind"}, dice={"heal": 4})
    assert result["tokens"]["a"]["hp"] == 7


@pytest.mark.slow
def test_no_two_files_of_the_library_define_one_name():
    names = Counter(name for path in FOLDER.iterdir() for name in Library.read(path).powers)
    assert [name for name in FEATURES if names[name] > 1] == []


def test_every_feature_has_both_languages():
    for name, power in FEATURES.items():
        for field in ("name", "text", "say"):
            assert set(power.get(field, ("en", "ru"))) == {"en", "ru"}, name


def arena(stats):
    """A hurt hero in mid-turn, with an ally and a foe beside it and something for each feature."""
    blade = {"bonus": 5, "damage": ["1d8+3 slashing"], "properties": ["finesse"]}
    own = SCORES | {"attacks": {"blade": blade}, "slots": {1: 4, 2: 3}}
    hurt = {"hero": True, "hp": 20, "max_hp": 90}
    tokens = {
        "a": hurt | {"conditions": ["frightened"], "counters": {"slot_1": 2}, "stats": own | stats},
        "ally": hurt | {"at": [5, 5], "conditions": ["poisoned"]},
        "b": {"at": [5, 0], "hp": 200, "stats": {"type": "undead", "attacks": {"blade": blade}}},
    }
    table = Table(["5e"], tokens)
    table.do("start", with_={"initiative": {"a": 20, "b": 10, "ally": 5}})
    return table


FIRST = {
    "martial-arts": ATTACK,
    "flurry-of-blows": ATTACK,
    "horde-breaker": ATTACK,
    "frenzy": {"action": "use", "with_": {"name": "rage"}},
    "convert-spell-slot": {"action": "use", "with_": {"name": "subtle-spell"}},
}
"""What some features must follow."""
FOR_A_FRIEND = (
    "bardic-inspiration",
    "cure-poison",
    "cure-disease",
    "lay-on-hands",
    "preserve-life",
)


@pytest.mark.slow
@pytest.mark.parametrize("level", [3, 6, 10, 20])
def test_every_button_works_and_is_undone(level):
    table = arena({"level": level, "powers": list(FEATURES)})
    buttons = {name: power for name, power in powers(table).items() if power["usable"]}
    assert {"rage", "flurry-of-blows", "cure-poison", "potion-of-healing"} < set(buttons)
    for name, power in buttons.items():
        if name in FIRST:
            table.do(by="a", **FIRST[name])
        before, given = table.tokens, {"name": name}
        given |= {"at": [10, 0]} if power["aimed"] else {}
        given |= {"amount": 1} if power["takes_amount"] else {}
        is_kind = name in FOR_A_FRIEND or name.startswith(("potion", "antitoxin"))
        target = ("ally" if is_kind else "b") if power["targets"] else None
        result = table.do("use", "a", target, with_=given)
        assert result["outcome"] != "refused", (name, result["reason"])
        table.do("undo")
        assert table.tokens == before, name
        if name in FIRST:
            table.do("undo")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "subclass"), list(zip(CLASSES, SUBCLASSES, strict=True)))
def test_random_fights(name, subclass):
    seed = list(CLASSES).index(name)
    blade = {"blade": {"bonus": 5, "damage": ["1d8+3 slashing"], "properties": ["finesse"]}}
    hero = SCORES | {"class": name, "subclass": subclass, "attacks": blade}
    races = [list(RACES)[(seed + n) % len(RACES)] for n in (0, 6)]
    tokens = {
        "a": {"hero": True, "hp": 40, "stats": hero | {"level": 10, "race": races[0]}},
        "b": {"hero": True, "hp": 40, "at": [5, 5], "stats": hero | {"level": 3, "race": races[1]}},
        "c": {"at": [5, 0], "hp": 80, "stats": hero | {"level": 20}},
    }
    assert random_fight(["5e"], tokens, seed=seed, steps=30)
