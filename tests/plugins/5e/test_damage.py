import re

import pytest

from rulebridge.api import Invalid

pytestmark = pytest.mark.rule("5e.damage")
MUNDANE = "bludgeoning, piercing, and slashing from nonmagical weapons"


@pytest.fixture
def lost(duel):
    def hit(damage, faces=(), properties=(), face=10, **defences):
        weapon = {"damage": damage, "properties": list(properties)}
        table = duel(a={"stats": {"attacks": {"maul": weapon}}}, b={"stats": defences})
        table.do("attack", "a", "b", dice={"attack": face, "damage": list(faces)})
        return 30 - table.tokens["b"]["hp"]

    return hit


@pytest.mark.parametrize(
    "typed",
    [
        "2d6 + 3 Slashing",
        "2D6+3 slashing damage",
        "2к6+3 рубящий",
        "2d6+3[slashing]",
        "10 SLASHING",
    ],
)
def test_damage_is_read_as_people_type_it(lost, typed):
    assert lost(typed, [3, 4], resistances=["slashing"]) == 5


@pytest.mark.parametrize("typed", ["2D6+3", "2к6+3", "2 д 6 + 3", "10", 10, "3d6kh2+3"])
def test_damage_needs_no_type(lost, typed):
    assert lost(typed, [3, 4, 1], resistances=["slashing"]) == 10


@pytest.mark.parametrize(
    "typed", ["lots", "2d6+", "2d6 slahsing", "1d6 fire cold", "", "2d6 fire+1d4"]
)
def test_anything_else_is_an_error_that_names_the_attack_and_the_text(lost, typed):
    with pytest.raises(Invalid) as error:
        lost(typed)
    assert "maul" in str(error.value)
    assert f"“{typed}”" in str(error.value)


def test_a_critical_doubles_every_die_and_no_modifier(lost):
    assert lost(["1d8+3 slashing", "1d6 fire", "2 cold"], [1, 2, 3, 4], face=20) == 15


def test_a_penalty_takes_damage_to_0_and_no_lower(lost):
    assert lost(["1d4-3 piercing", "2 fire"], [1]) == 2


@pytest.mark.parametrize(
    ("defences", "hits"),
    [
        ({"resistances": ["cold"]}, 7),
        ({"resistances": ["Fire", "fire"]}, 3),
        ({"resistances": "cold, огонь"}, 3),
        ({"vulnerabilities": ["fire"]}, 14),
        ({"resistances": ["fire"], "vulnerabilities": ["fire"]}, 6),
        ({"immunities": ["fire"], "vulnerabilities": ["fire"]}, 0),
    ],
)
def test_immunity_then_resistance_then_vulnerability(lost, defences, hits):
    assert lost("7 fire", **defences) == hits


def test_parts_of_one_type_are_halved_together(lost):
    assert lost(["3 fire", "3 fire", "3 cold"], resistances=["fire", "cold"]) == 4


@pytest.mark.parametrize(
    ("phrase", "properties", "hits"),
    [
        (MUNDANE, [], 4),
        (MUNDANE, ["silvered"], 4),
        (MUNDANE, ["magical"], 8),
        (MUNDANE, ["spell"], 8),
        (MUNDANE.split(", "), ["magical"], 8),
        (MUNDANE.split(", "), [], 4),
        (f"cold; {MUNDANE}", [], 4),
        (f"{MUNDANE} that aren't silvered", ["adamantine"], 4),
        (f"{MUNDANE} that aren’t silvered", ["silvered"], 8),
        (f"{MUNDANE} that aren't silvered", ["magical"], 8),
        (f"{MUNDANE} that aren't adamantine", ["adamantine"], 8),
        (f"{MUNDANE} that aren't adamantine", ["silvered"], 4),
        ("Piercing from Nonmagical Attacks not made with Silvered Weapons", [], 4),
        ("slashing from nonmagical weapons", [], 8),
        ("дробящий, колющий и рубящий от немагических атак", [], 4),
    ],
)
def test_stat_block_phrases(lost, phrase, properties, hits):
    assert lost("8 piercing", properties=properties, resistances=phrase) == hits


def test_a_phrase_about_weapons_does_not_soften_a_trap(duel):
    table = duel(b={"stats": {"immunities": [MUNDANE]}})
    table.do("save", None, "b", with_={"ability": "dex", "dc": 30, "damage": "8 piercing"})
    assert table.tokens["b"]["hp"] == 22


def test_a_phrase_that_is_not_understood_is_noted_for_the_gm_alone(duel):
    phrase = "slashing from magic weapons wielded by good creatures"
    table = duel(a={"owners": ["ann"]}, b={"stats": {"vulnerabilities": [phrase]}})
    table.do("attack", "a", "b", dice={"attack": 10, "damage": 1})
    assert table.tokens["b"]["hp"] == 26
    assert phrase in table.card()
    assert phrase not in table.card("ann")


def test_stone_resists_everything_and_ignores_poison(duel):
    venom = {"fang": {"damage": ["9 piercing", "9 poison"]}}
    table = duel(a={"stats": {"attacks": venom}}, b={"conditions": ["petrified"]})
    assert table.do("attack", "a", "b", dice={"attack": 10})["tokens"]["b"]["hp"] == 26


@pytest.mark.parametrize(("temporary", "hp", "left"), [(3, 29, 0), (4, 30, 0), (5, 30, 1)])
def test_temporary_hit_points_go_first(duel, temporary, hp, left):
    table = duel(b={"stats": {"temp_hp": temporary}})
    b = table.do("attack", "a", "b", dice={"attack": 10, "damage": 1})["tokens"]["b"]
    assert (b["hp"], b["counters"].get("temp_hp", 0)) == (hp, left)


def test_drowning_goes_past_temporary_hit_points(duel):
    deep = {"terrain": "marsh", "variant": "waist"}
    table = duel(b={"stats": {"temp_hp": 5}}, plugins=["5e", "terrain"], scene=deep, start=True)
    table.do("grapple", "a", "b", with_={"tactics": "drown"}, dice={"check": 20, "resist": 1})
    for _ in range(3):
        table.do("next", with_={"to": "round"}, dice={"save": 1})
    assert table.tokens["b"]["hp"] == 0


@pytest.mark.parametrize(("amount", "now"), [(4, 5), (6, 6)])
def test_temporary_hit_points_do_not_add_up(duel, amount, now):
    table = duel(a={"stats": {"temp_hp": 5}})
    table.do("heal", "a", with_={"amount": amount, "temporary": True})
    assert table.tokens["a"]["counters"]["temp_hp"] == now


@pytest.mark.parametrize(("hp", "exhaustion", "now"), [(10, 0, 19), (25, 0, 30), (10, 4, 15)])
def test_healing_stops_at_the_maximum(duel, hp, exhaustion, now):
    table = duel(b={"hp": hp, "max_hp": 30, "counters": {"exhaustion": exhaustion}})
    table.do("heal", "a", "b", with_={"amount": "2d4+2"}, dice={"heal": [3, 4]})
    assert table.tokens["b"]["hp"] == now


def test_healing_another_takes_the_action(duel):
    table = duel(start=True)
    assert table.do("heal", "a", "b", with_={"amount": 1})["outcome"] == "done"
    assert table.do("heal", "a", "b", with_={"amount": 1})["rule"] == "5e.turn"
    assert table.do("heal", "b", with_={"amount": 1})["outcome"] == "done"


@pytest.mark.parametrize(
    ("damage", "face", "kept"),
    [(4, 8, True), (4, 7, False), (21, 8, True), (22, 8, False), (22, 9, True), (0, 1, True)],
)
def test_concentration_is_a_save_against_10_or_half_the_damage(duel, damage, face, kept):
    table = duel(a={"stats": {"attacks": {"x": {"damage": damage}}}}, b={"stats": {"con": 14}})
    table.do("concentrate", "b")
    table.do("attack", "a", "b", dice={"attack": 10, "save": face})
    assert ("concentrating" in table.tokens["b"]["conditions"]) == kept


@pytest.mark.parametrize(("change", "dc"), [(-4, 10), (-26, 13), (-30, None), (3, None)])
def test_a_wound_by_hand_reminds_the_gm_of_concentration(duel, change, dc):
    table = duel(b={"conditions": ["concentrating"], "max_hp": 40})
    table.do("adjust", "b", with_={"hp_change": change})
    reminders = re.findall(r"Constitution save against (\d+)", table.card())
    assert reminders == ([str(dc)] if dc else [])


def test_concentration_ends_with_incapacity(duel):
    table = duel(b={"conditions": ["concentrating"]})
    table.do("adjust", "b", with_={"add": ["stunned"]})
    assert table.tokens["b"]["conditions"] == ["stunned"]


@pytest.mark.parametrize(
    ("damage", "reduction", "hits"),
    [
        (["10 slashing"], {"slashing": 3}, 7),
        (["10 slashing"], {"fire": 3}, 10),
        (["2 slashing", "5 fire"], {"Рубящий": "3"}, 5),
        (["10 slashing"], {"slashing": 3, "ALL": 2}, 5),
        (["2 slashing", "5 fire"], {"all": 3}, 4),
        (["10"], {"all": 3}, 7),
        (["4 fire", "4 cold"], {"fire": -2, "all": -1}, 11),
        (["0 fire", "4 cold"], {"fire": -2}, 4),
    ],
)
def test_damage_reduction_comes_off_its_type_and_all_counts_once(lost, damage, reduction, hits):
    assert lost(damage, damage_reduction=reduction) == hits


def test_damage_reduction_comes_after_immunity_and_before_resistance(lost):
    assert lost(["11 fire"], damage_reduction={"fire": 3}, resistances=["fire"]) == 4
    assert lost(["11 fire"], damage_reduction={"fire": 3}, vulnerabilities=["fire"]) == 16
    assert lost(["9 fire", "5 cold"], damage_reduction={"all": 3}, immunities=["fire"]) == 2


@pytest.mark.parametrize(("property_", "hits"), [("silvered", 14), ("magic", 17), ("spell", 17)])
def test_a_bypass_lets_only_physical_damage_through(lost, property_, hits):
    armour = {"damage_reduction": {"slashing": 3, "fire": 3}, "damage_reduction_bypasses": "Magic"}
    assert lost(["10 slashing", "10 fire"], properties=[property_], **armour) == hits


def test_damage_reduction_is_a_named_line(duel):
    for amount, line in [(3, "Damage reduction"), (-3, "Extra damage taken")]:
        table = duel(b={"stats": {"damage_reduction": {"all": amount}}})
        table.do("attack", "a", "b", dice={"attack": 15, "damage": 5})
        assert line in table.card()


@pytest.mark.parametrize("reduction", [{"fier": 3}, {"fire": 3, "огонь": 2}, {"fire": "lots"}])
def test_a_mistyped_damage_reduction_is_an_error(duel, reduction):
    with pytest.raises(Invalid, match="damage_reduction"):
        duel(b={"stats": {"damage_reduction": reduction}})


@pytest.mark.parametrize("damage", ["1d6[fire] + 3", "1d6ro<2[fire]+3", "1к6 огнём + 3"])
def test_a_type_may_stand_between_the_dice_and_the_bonus(duel, damage):
    attacks = {"attacks": {"torch": {"bonus": 5, "damage": damage}}}
    table = duel(a={"stats": attacks}, b={"stats": {"vulnerabilities": ["fire"]}})
    table.do("attack", "a", "b", dice={"attack": 15, "damage": 4})
    assert table.tokens["b"]["hp"] == 16
