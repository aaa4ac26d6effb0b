"""What a live table says of the ready fights' attacks, against odds that are worked out in full."""

import random
from fractions import Fraction

import icepool
import pytest

from rulebridge._base.models import parse
from rulebridge._dice import odds
from rulebridge._plugins.registry import Registry
from rulebridge._scenario.model import scenarios_in
from rulebridge._scenario.play import finish, set_up
from rulebridge._state.requests import Request
from rulebridge._state.rights import GM
from rulebridge.testing import Table
from support.rulebook import ROOT

FIGHTS = sorted(ROOT.glob("examples/fights/*.yaml"))
THOROUGH = odds.Budget(paths=12_000, samples=600)


def attacks_in(file):
    """The table as it stands before each attack of the file, and that attack with no dice."""
    scenario = next(scenarios_in(file.read_text(encoding="utf-8"))).read()
    table = set_up(scenario, Registry(), random.Random(0))
    for step in scenario.steps:
        if step.do == "attack":
            fields = {"do": "attack", "by": step.by, "target": step.target, "with": step.with_}
            yield table, parse(Request, fields)
        if not (step.preview or step.sync or step.configure):
            table.commit(table.act(step))


@pytest.mark.parametrize("file", FIGHTS, ids=lambda file: file.stem)
@pytest.mark.slow
def test_the_chances_of_the_outcomes_are_exact_and_the_rest_is_within_its_margin(file):
    compared = 0
    for table, request in attacks_in(file):
        live = finish(table.preview(request, GM, odds.LIVE))["preview"]
        assert sum(map(Fraction, live["odds"].values())) == 1
        if margin := live.get("margin"):
            full = finish(table.preview(request, GM, THOROUGH))["preview"]
            assert not full.get("margin", {}).get("odds")
            # Only Wanderers' two percentile rolls in a row are too many to count in a moment.
            assert not margin["odds"] or "test" in request.with_
            for name, chance in full["odds"].items():
                assert abs(Fraction(live["odds"][name]) - Fraction(chance)) <= margin["odds"]
            for name in ("mean_damage", "drop"):
                room = margin[name] + full.get("margin", {name: 0})[name]
                assert abs(Fraction(live[name]) - Fraction(full[name])) <= room + 0.01
        compared += 1
    assert compared


def test_a_stray_roll_ahead_of_the_attack_leaves_its_chance_exact():
    """Melee 3, less 2 for the dark, hits 12 on 11 or more: whoever the blow is turned on."""
    tokens = {
        "a": {"hero": True, "stats": {"melee": 3}},
        "ally": {"hero": True, "at": [0, 5], "hp": 50},
        "b": {"at": [5, 0], "hp": 50},
    }
    table = Table(["lm", "terrain"], tokens, scene={"light": "dark"})._table
    request = parse(Request, {"do": "attack", "by": "a", "target": "b"})
    chances = finish(table.preview(request, GM, odds.LIVE))["preview"]["odds"]
    assert Fraction(chances["hit"]) + Fraction(chances.get("critical", 0)) == Fraction(1, 2)


def test_a_drag_costs_one_run_and_says_whom_it_provokes():
    sword = {"attacks": {"sword": {"bonus": 4, "damage": "1d8 slashing"}}}
    tokens = {"a": {"hero": True}, "b": {"at": [5, 0], "stats": sword}}
    table = Table(["5e"], tokens)
    swim = {"to": [-10, 0], "mode": "swim"}
    assert list(table._table.preview(parse(Request, {"do": "move", "by": "a", "with": swim}))) == []
    result = table.do("move", "a", with_=swim, preview=True)
    assert (result["cost"], result["odds"]) == (20, {"done": "1"})
    assert result["cards"][0]["lines"][-1]["text"] == "b may react"


def test_the_faces_of_a_save_that_end_alike_share_their_damage_rolls():
    wizard = {"stats": {"powers": ["fireball"], "slots": {3: 1}, "spell_dc": 16}}
    table = Table(["5e"], {"a": wizard, "b": {"at": [60, 0], "hp": 99}})._table
    request = parse(Request, {"do": "use", "by": "a", "with": {"name": "fireball", "at": [60, 0]}})
    faces, sums = 20, 41
    assert sum(1 for _ in table.preview(request)) <= faces + 2 * sums
    found = finish(table.preview(request))["each_odds"]["b"]
    fire = 8 @ icepool.d6
    assert Fraction(found["mean_damage"]) == (3 * fire.mean() + (fire // 2).mean()) / 4


def test_a_lone_token_that_only_saves_in_an_area_has_its_odds():
    cleric = {"hero": True, "stats": {"class": "cleric", "level": 2, "spell_dc": 15}}
    table = Table(["5e"], {"a": cleric, "b": {"at": [10, 0], "stats": {"type": "undead"}}})
    result = table.do("use", "a", with_={"name": "turn-undead"}, preview=True)
    assert result["each"]["b"]["odds"] == {"failure": "7/10", "success": "3/10"}
