"""A mistyped word in a `when` gets "did you mean", wherever the power is written."""

import random

import pytest

from rulebridge._base.models import parse
from rulebridge._plugins.registry import Registry
from rulebridge._scenario.model import Scenario
from rulebridge._scenario.play import set_up
from rulebridge._state.requests import Configure, Sync
from rulebridge._state.rights import GM
from rulebridge._wire.frames import result_frame

REGISTRY = Registry()
SLIPS = [
    ({"tags": "melle"}, "melee"),
    ({"any": [{"tags": "finese"}]}, "finesse"),
    ({"target": "prnoe"}, "prone"),
    ({"target": {"beside": {"side": "heros"}}}, "heroes"),
    ({"target": {"stats": {"type": "undaed"}}}, "undead"),
    ({"by": {"stats": {"class": "wizzard"}}}, "wizard"),
]


def table_of(ruleset="5e"):
    fields = {"plugins": [ruleset, "house-rules"], "tokens": {"ann": {"name": "Ann"}}}
    return set_up(parse(Scenario, fields), REGISTRY, random.Random(0))


@pytest.fixture(scope="module")
def table():
    """No test commits to it."""
    return table_of()


def bite(when, **more):
    return {"name": "Bite", "on": "hits", "then": [{"when": when, "damage": 2}], **more}


def on_a_sheet(table, *powers):
    entry = table.sync(parse(Sync, {"tokens": {"ann": {"stats": {"powers": powers}}}}))
    cards = result_frame(table, entry, GM, "en")["cards"]
    return [line["text"] for card in cards for line in card["lines"]]


@pytest.mark.parametrize(("when", "meant"), SLIPS)
def test_on_a_tokens_sheet(table, when, meant):
    (warning,) = on_a_sheet(table, bite(when))
    assert warning.startswith("Ann: the ability “Bite” has")
    assert f"Did you mean: {meant}" in warning


@pytest.mark.parametrize("home", ["rules", "powers", "creatures", "library"])
def test_anywhere_in_the_house_rules(table, home):
    power = bite({"target": {"stats": {"type": "undaed"}}})
    held = {"rules": [power], "creatures": {"rat": {"stats": {"powers": [power]}}}}
    part = {home: held.get(home, {"bite": power})}
    options = {"house-rules": part if home == "library" else {"text": part}}
    entry = table.configure(parse(Configure, {"options": options}))
    (warning,) = result_frame(table, entry, GM, "en")["warnings"]
    assert "“undaed”, which may be a slip. Did you mean: undead" in warning["reason"]


def test_a_word_that_is_known_or_made_up_is_no_slip(table):
    assert on_a_sheet(table, bite({"tags": "melee", "target": "quuxed"})) == []
    assert (
        on_a_sheet(table, bite({"target": "charred"}), {"name": "Sear", "effect": "charred"}) == []
    )
    assert on_a_sheet(table, bite({"target": "charred"})) != []
