"""The ruleset as a whole: its manual, its messages, and random fights."""

import re
from pathlib import Path

import pytest

import rulebridge_5e
from rulebridge.testing import Table
from support.rulebook import ROOT, documented_rules, marked_rules

RULES = {"turn", "attack", "damage", "save", "death", "grapple", "move"}


def test_every_rule_is_documented_and_tested():
    assert documented_rules("5e") == {f"5e.{name}" for name in RULES}
    assert documented_rules("5e") <= marked_rules(Path(__file__).parent)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/plugins/5e.md").read_text(encoding="utf-8")
    assert [name for name in rulebridge_5e.__all__ if not re.search(rf"`{name}\b", page)] == []


@pytest.mark.parametrize("package", ["rulebridge_5e", "rulebridge_5e_variants"])
def test_every_message_is_in_both_languages(package):
    folder = ROOT / "plugins" / package
    english, russian = (
        set(re.findall(r"^([\w-]+) =", (folder / f"messages/{code}.ftl").read_text("utf-8"), re.M))
        for code in ("en", "ru")
    )
    source = "".join(file.read_text("utf-8") for file in folder.glob("*.py"))
    assert english == russian
    assert set(re.findall(r'\btext\(\s*"([\w-]+)"', source)) <= english


def test_the_ruleset_does_not_know_of_the_variants():
    source = "".join(f.read_text("utf-8") for f in (ROOT / "plugins/rulebridge_5e").glob("*.py"))
    assert not re.search(r"variants|flank|disarm|overrun|tumble|marked", source)


def test_a_player_is_not_told_an_enemys_numbers():
    sword = {"sword": {"bonus": 5, "damage": "8 fire"}}
    hero = {"hero": True, "owners": ["ann"], "stats": {"attacks": sword}}
    foe = {"at": [5, 0], "stats": {"ac": 13, "resistances": ["fire"]}}
    table = Table(["5e"], {"a": hero, "b": foe})
    table.do("attack", "a", "b", dice={"attack": 10})
    assert re.search("13.*Resistance", table.card(), re.S)
    assert not re.search("13|Resistance", table.card("ann"))
