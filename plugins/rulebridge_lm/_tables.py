"""The rule tables, read from `tables/` and published so that house rules can replace a row."""

import tomllib
from pathlib import Path
from typing import Literal, TypeVar

from rulebridge.api import Model, RuleTable
from rulebridge_lm._options import Formula
from rulebridge_lm._ruleset import lm
from rulebridge_lm._stats import ScoreName

_Row = TypeVar("_Row", bound=Model)


class ScoreModifier(Model):
    modifier: int


class Weapon(Model):
    damage: Formula
    sneak_damage: Formula | None = None
    use: Literal["melee", "missile", "either"] = "melee"
    bonuses: bool = True
    """Whether Might and class add to its damage."""
    nonlethal: bool = False
    length: int | None = None
    """Its rank for the first blow against a whirlwind; None if it is not compared."""
    weight: int | None = None


class SizeModifiers(Model):
    missile: int
    net: int
    mounted: int


class Load(Model):
    speed: int


class Injury(Model):
    score: ScoreName


class Harm(Model):
    condition: str | None = None
    damage: Formula | None = None


class Result(Harm):
    """What befalls the target of a critical hit, or the one who fumbles."""

    text: str | None = None
    loses: Literal["armour", "shield-or-weapon", "weapon", "grip"] | None = None
    otherwise: Harm | None = None
    """What happens instead to one who has no such thing to lose."""
    ally: bool = False
    """A fumble's damage goes to an ally, if one is near enough."""


def _publish(name: str, row: type[_Row]) -> RuleTable[_Row]:
    file = Path(__file__).with_name("tables") / f"{name}.toml"
    data = tomllib.loads(file.read_text(encoding="utf-8"))
    if "rows" not in data:
        return lm.table(name, row, {key: row(**fields) for key, fields in data.items()})
    rows: dict[int, _Row] = {}
    for fields in data["rows"]:
        first, last = fields.pop("keys")
        rows |= dict.fromkeys(range(first, last + 1), row(**fields))
    return lm.table(name, row, rows)


MODIFIERS = _publish("modifiers", ScoreModifier)
WEAPONS = _publish("weapons", Weapon)
SIZE_MODIFIERS = _publish("sizes", SizeModifiers)
LOADS = _publish("loads", Load)
INJURIES = _publish("injuries", Injury)
CRITICAL_MELEE = _publish("critical-melee", Result)
CRITICAL_MISSILE = _publish("critical-missile", Result)
FUMBLE_MELEE = _publish("fumble-melee", Result)
FUMBLE_MISSILE = _publish("fumble-missile", Result)
