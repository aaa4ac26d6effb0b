"""What a token's form says of words on a 5e sheet that no rule will know."""

import pytest

from rulebridge._state.tokens import TokenPatch
from rulebridge._table.figures import after_a_patch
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
        ({"damage_reduction_bypasses": ["silverd"]}, "damage_reduction_bypasses", "silvered"),
        ({"attacks": {"claws": {}}, "multiattack": ["claw", "claw"]}, "multiattack", "claws"),
    ],
)
def test_a_near_miss_is_named_under_its_stat(stats, stat, meant):
    ((name, [text]),) = warned(**stats).items()
    assert name == stat
    assert f"Did you mean: {meant}" in text


def test_a_defence_that_is_like_no_other_is_still_said_to_do_nothing():
    assert warned("ru", immunities=["всё подряд"]) == {
        "immunities": ["Запись «всё подряд» не распознана и учтена не будет."]
    }


def test_known_words_and_made_up_properties_pass():
    attacks = {"Flame Tongue": {"properties": ["Two Handed", "flaming-blade"]}}
    assert warned(attacks=attacks, multiattack=["flame tongue"], resistances=["огонь"]) == {}
