"""Every SRD monster imports, every attack resolves, and its odds agree with icepool's."""

import json
import re
from fractions import Fraction

import pytest
from icepool import Die, d, d20
from ruamel.yaml import YAML
from typer.testing import CliRunner

from rulebridge._cli.main import app
from rulebridge.testing import Table
from support.rulebook import ROOT

FILE = ROOT.parent / "shared" / "data" / "srd" / "monsters.json"
AC, HP = 15, 1000


@pytest.fixture(scope="module")
def monsters():
    return json.loads(FILE.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def imported():
    result = CliRunner().invoke(app, ["import", str(FILE)])
    assert result.exit_code == 0, result.stderr
    lines = (line.partition(": left out: ") for line in result.stderr.splitlines())
    left_out = {name: listed.split("; ") for name, _, listed in lines}
    return YAML(typ="safe").load(result.stdout)["tokens"], left_out


def facing(token):
    """With no map, every attack is in reach, and none is hampered."""
    dummy = {"hero": True, "hp": HP, "stats": {"ac": AC}}
    return Table(["5e"], {"it": token, "dummy": dummy}, scene={"map": False})


def terms(attack):
    """Each part of its damage as a number of dice, their sides and a flat amount."""
    for part in attack["damage"]:
        count, sides, flat = re.fullmatch(r"(?:(\d+)d(\d+))?([+-]?\d+)? \w+", part).groups()
        yield int(count or 0), int(sides or 1), int(flat or 0)


def test_all_334_import(monsters, imported):
    tokens, _ = imported
    assert len(tokens) == 334
    assert [(t["name"], t["hp"]) for t in tokens.values()] == [
        (m["name"], m["hit_points"]) for m in monsters
    ]


def test_nothing_is_dropped_in_silence(monsters, imported):
    tokens, left_out = imported
    for monster in monsters:
        stats, listed = tokens[monster["index"]]["stats"], left_out.get(monster["name"], [])
        attacks = stats.get("attacks", {})
        for kind in ("actions", "special_abilities", "reactions", "legendary_actions"):
            for entry in monster.get(kind, []):
                name, where = entry["name"], (monster["name"], entry["name"])
                named = any(each.startswith(name) for each in listed)
                if kind == "actions" and "attack_bonus" in entry and "to hit" in entry["desc"]:
                    attack = attacks["-".join(re.findall(r"\w+", name.lower().split("(")[0]))]
                    assert attack["bonus"] == entry["attack_bonus"], where
                    assert named or len(attack["damage"]) == len(entry["damage"]), where
                    assert named or not re.search("saving throw|grappled", entry["desc"]), where
                elif name == "Multiattack":
                    assert named or stats["multiattack"], where
                else:
                    magical = any("magical" in a.get("properties", ()) for a in attacks.values())
                    assert named or (name.endswith(" Weapons") and magical), where


def test_every_attack_resolves(imported):
    tokens, _ = imported
    resolved = 0
    for token in tokens.values():
        table = facing(token)
        for name, attack in token["stats"].get("attacks", {}).items():
            dice = {"attack": 19, "damage": [1] * sum(count for count, _, _ in terms(attack))}
            result = table.do("attack", "it", "dummy", with_={"weapon": name}, dice=dice)
            least = sum(max(count + flat, 0) for count, _, flat in terms(attack))
            assert (result["outcome"], HP - table.tokens["dummy"]["hp"]) == ("hit", least), name
            table.do("undo")
            resolved += 1
    assert resolved >= 533


def by_icepool(attack):
    def damage(times):
        parts = ((times * n) @ d(sides) + flat for n, sides, flat in terms(attack))
        return sum((part.clip(0, None) for part in parts), Die([0]))

    def judge(face):
        if face == 20:
            return "critical"
        return "hit" if face > 1 and face + attack["bonus"] >= AC else "miss"

    outcomes = d20.map(judge)
    dealt = outcomes.map({"critical": damage(2), "hit": damage(1), "miss": 0})
    return {outcome: outcomes.probability(outcome) for outcome in outcomes}, dealt.mean()


def test_every_attacks_odds_equal_icepools(imported):
    tokens, _ = imported
    distinct = {
        (attack["bonus"], *terms(attack)): (token, name, attack)
        for token in tokens.values()
        for name, attack in token["stats"].get("attacks", {}).items()
    }
    for token, name, attack in distinct.values():
        result = facing(token).do("attack", "it", "dummy", with_={"weapon": name}, preview=True)
        odds = {outcome: Fraction(chance) for outcome, chance in result["odds"].items()}
        where = token["name"], name
        assert result["exact"], where
        assert (odds, Fraction(result["mean_damage"])) == by_icepool(attack), where
