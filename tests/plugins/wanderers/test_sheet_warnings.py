"""What a token's form says of a group that is nearly another."""

import pytest

from rulebridge._state.tokens import TokenPatch
from rulebridge._table.figures import after_a_patch
from rulebridge.testing import Table


def warned(group):
    tokens = {"cutpurse": {"stats": {"group": "Robbers"}}, "drover": {"stats": {"group": "wolves"}}}
    table = Table(["wanderers"], tokens)
    patch = TokenPatch(stats={"group": group})
    return after_a_patch(table._table, "drover", patch, table._gm).get("stat_warnings", {})


def test_a_near_miss_is_named():
    ((stat, [text]),) = warned("robers").items()
    assert stat == "group"
    assert "Did you mean: robbers" in text


@pytest.mark.parametrize("group", ["robbers", " ROBBERS", "bats", "wolvs", ""])
def test_a_known_group_or_a_new_one_or_its_own_old_name_is_no_slip(group):
    assert not warned(group)
