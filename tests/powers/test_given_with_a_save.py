"""Real dice, the GM's own modifier and typed conditions, where the targets do the rolling."""

import pytest

from rulebridge.testing import Table

FIREBALL = {"name": "fireball", "at": [60, 0]}


@pytest.fixture
def table():
    wizard = {"hero": True, "stats": {"powers": ["fireball", "fire-bolt"], "slots": {3: 1}}}
    orcs = {name: {"at": [60, y], "hp": 99} for name, y in (("first", 0), ("second", 5))}
    return Table(["5e"], {"ann": wizard, **orcs})


def test_the_odds_deal_typed_saves_out_as_the_action_does(table):
    given = {"with_": FIREBALL, "dice": {"save": [1, 20]}}
    foreseen = table.do("use", "ann", preview=True, **given)["each"]
    done = table.do("use", "ann", **given)["each"]
    assert done["first"]["outcome"] != done["second"]["outcome"]
    for token_id, each in done.items():
        assert foreseen[token_id]["odds"] == {each["outcome"]: "1"}


@pytest.mark.parametrize("preview", [True, False])
def test_a_modifier_that_no_roll_takes_is_named(table, preview):
    unused = table.do("use", "ann", with_=FIREBALL, modifier=2, preview=preview)
    assert "Your modifier of +2 is not used" in str(unused["cards"])
    used = table.do("use", "ann", "first", with_={"name": "fire-bolt"}, modifier=2, preview=preview)
    assert used["outcome"] != "refused"
    assert "is not used" not in str(used["cards"])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("prone poisoned", "prone, poisoned"),
        ("prone and poisoned", "prone, poisoned"),
        ("poisoned 1 min", "poisoned"),
        ("stun", "stunned"),
    ],
)
def test_what_is_nearly_a_condition_is_warned_of(table, typed, meant):
    table.do("save", target="first", with_={"ability": "dex", "dc": 30, "conditions": [typed]})
    assert f"Did you mean: {meant}?" in table.card()
