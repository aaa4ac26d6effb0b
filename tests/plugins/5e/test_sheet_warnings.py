"""What is said of words and numbers that no rule of 5e will know."""

import pytest

from rulebridge._state.tokens import TokenPatch
from rulebridge._table.figures import after_a_patch
from rulebridge.api import Invalid
from rulebridge.testing import Table


def warned(language="en", **stats):
    table = Table(["5e"], {}, language=language)
    return after_a_patch(table._table, None, TokenPatch(stats=stats), table._gm)["stat_warnings"]


@pytest.mark.parametrize(
    ("stats", "stat", "meant"),
    [
        ({"resistances": ["slashng"]}, "resistances", "slashing"),
        ({"condition_immunities": ["poisned"]}, "condition_immunities", "poisoned"),
        ({"attacks": {"pin": {"properties": ["finese"]}}}, "attacks", "finesse"),
        ({"attacks": {"pin": {"properties": ["light thrown heavy"]}}}, "attacks", "heavy, light"),
        ({"damage_reduction_bypasses": ["silverd"]}, "damage_reduction_bypasses", "silvered"),
        ({"attacks": {"claws": {}}, "multiattack": ["claw", "claw"]}, "multiattack", "claws"),
    ],
)
def test_a_near_miss_is_named_under_its_stat(stats, stat, meant):
    ((name, [text]),) = warned(**stats).items()
    assert name == stat
    assert f"Did you mean: {meant}" in text


@pytest.mark.parametrize("typed", ["2 claws", "bite claw claw", "коготь", "talon"])
def test_whatever_in_a_multiattack_names_no_attack_is_warned_of(typed):
    (text,) = warned(attacks={"bite": {}, "claw": {}}, multiattack=["bite", typed])["multiattack"]
    assert "claw" in text.rpartition(":")[2]


def test_a_multiattack_may_call_its_attacks_by_their_russian_names():
    troll = {
        "from": "troll",
        "at": [7.5, 2.5],
        "stats": {"multiattack": ["Укус", "укус", "Коготь"]},
    }
    table = Table(["5e"], {"troll": troll, "ann": {"hero": True}})
    table.do("start", with_={"initiative": {"troll": 99}})
    blows = [
        table.do("attack", "troll", "ann", with_={"weapon": name}, dice={"attack": 1})["outcome"]
        for name in ("bite", "bite", "bite", "claw")
    ]
    assert [each != "refused" for each in blows] == [True, True, False, True]


def test_a_multiattack_may_name_a_power():
    drain = {"name": "Life Drain", "cost": "free", "tags": ["in-multiattack"], "damage": "1d6"}
    assert warned(attacks={"bite": {}}, powers=[drain], multiattack=["bite", "life drain"]) == {}


@pytest.mark.parametrize("stat", ["condition_immunities", "damage_reduction_bypasses"])
def test_a_word_that_is_like_no_other_is_said_to_be_unknown(stat):
    assert "No rule knows “sleep”" in warned(**{stat: ["sleep"]})[stat][0]


def test_properties_and_immunities_are_read_by_their_russian_names():
    sword = {"bonus": 20, "damage": "4 slashing", "properties": ["Магическое"]}
    wight = {"resistances": ["slashing from nonmagical attacks"]}
    wight["condition_immunities"] = ["Отравление"]
    tokens = {"a": {"stats": {"attacks": {"sword": sword}}}, "b": {"at": [5, 0], "stats": wight}}
    table = Table(["5e"], tokens)
    assert table.do("attack", "a", "b", dice={"attack": 10})["tokens"]["b"]["hp"] == 6
    poison = {"ability": "con", "dc": 30, "conditions": ["poisoned"]}
    assert table.do("save", target="b", with_=poison)["tokens"]["b"]["conditions"] == []
    assert warned(**wight) == {}
    slip = warned("ru", attacks={"pin": {"properties": ["фехтовалное"]}})
    assert "Может быть: фехтовальное" in slip["attacks"][0]


def test_a_defence_that_is_like_no_other_is_still_said_to_do_nothing():
    assert warned("ru", immunities=["всё подряд"]) == {
        "immunities": ["Запись «всё подряд» не распознана и учтена не будет."]
    }


def test_known_words_and_made_up_properties_pass():
    attacks = {"Flame Tongue": {"properties": ["Two Handed", "flaming-blade"]}}
    assert warned(attacks=attacks, multiattack=["flame tongue"], resistances=["огонь"]) == {}


@pytest.mark.parametrize(
    ("action", "given", "error"),
    [
        ("damage", {"damage": "-5"}, "0 or more, not -5"),
        ("damage", {"damage": ["2 cold", "-7 fire"]}, "0 or more, not -5"),
        ("heal", {"amount": "-5"}, "0 or more, not -5"),
        ("damage", {"damage": "2d6 slashng"}, "Did you mean: slashing"),
    ],
)
def test_a_slip_in_damage_or_healing_is_refused_with_its_cause(action, given, error):
    with pytest.raises(Invalid, match=error):
        Table(["5e"], {"orc": {}}).do(action, target="orc", with_=given)
