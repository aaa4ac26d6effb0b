"""What a sheet may hold, but is more likely a slip: words that no rule knows, and odd numbers."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from rulebridge.api import Game, Model, Text, Token, near_misses, slips_in_dice
from rulebridge_5e._attack_roll import label_of
from rulebridge_5e._damage_text import read_damage, read_defences
from rulebridge_5e._heroes import AsTyped, slips_in_class_and_level
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._stats import UNARMED, Stats, Weapon, slug

_PROPERTIES = (
    "adamantine", "ammunition", "cast", "finesse", "grappling", "heavy", "held", "light", "loading",
    "magical", "natural", "reach", "silvered", "spell", "thrown", "two-handed", "underwater",
    "versatile",
)  # fmt: skip
_SCORE = 30
_FEET = (
    "speed",
    "fly_speed",
    "swim_speed",
    "climb_speed",
    "burrow_speed",
    "darkvision",
    "blindsight",
)
_HIGHEST = {**dict.fromkeys(_FEET, 300), "temp_hp": 100, "attack_count": 10}
"""Of the numbers that are no score, bonus or DC."""
_LONGEST_REACH = 60
_MOST_DICE = 20
_MOST_WITHOUT_DICE = 9
_MOST_TYPED = 200


@plugin.warnings
def likely_slips(game: Game, token: Token) -> Iterator[tuple[str, Text]]:
    stats = token.stats(Stats)
    yield from slips_in_class_and_level(token)
    if stats.challenge is None and (typed := token.stats(AsTyped).challenge):
        yield "challenge", text("challenge-unread", typed=str(typed))
    yield from _odd_numbers(stats)
    for stat in ("resistances", "immunities", "vulnerabilities"):
        for phrase in read_defences(tuple(getattr(stats, stat))).unread:
            near = near_misses(phrase, game.damage_types)
            yield stat, text("phrase-does-nothing", phrase=phrase, names=near, count=len(near))
    properties = [each for weapon in stats.attacks.values() for each in weapon.properties]
    yield from _near("attacks", properties, _PROPERTIES)
    yield from _near("damage_reduction_bypasses", stats.damage_reduction_bypasses, _PROPERTIES)
    yield from _near("condition_immunities", stats.condition_immunities, game.conditions)
    yield from _strangers_in_routines(token)


class _Powers(Model):
    powers: Any = None


def _strangers_in_routines(token: Token) -> Iterator[tuple[str, Text]]:
    """A routine may also name a power that takes the place of an attack."""
    stats, listed = token.stats(Stats), token.stats(_Powers).powers or []
    attacks = [*map(slug, stats.attacks), UNARMED]
    powers = [
        slug(str(each.get("id") or each.get("name") or each.get("from")))
        if isinstance(each, dict)
        else slug(str(each))
        for each in (listed if isinstance(listed, list | dict) else [listed])
    ]
    for name in dict.fromkeys(name for routine in stats.multiattack for name in routine):
        if name not in attacks and name not in powers:
            if near := near_misses(name, [*attacks, *powers]):
                yield "multiattack", text("word-may-be-a-slip", word=name, names=near)
            else:
                yield "multiattack", text("no-such-attack-in-routine", word=name, names=attacks)


def _odd_numbers(stats: Stats) -> Iterator[tuple[str, Text]]:
    numbers = {stat: [value] for stat, value in stats if isinstance(value, int | float)}
    numbers |= {stat: [*getattr(stats, stat).values()] for stat in ("skills", "saves", "slots")}
    for stat, values in numbers.items():
        highest = _HIGHEST.get(stat, _SCORE)
        if stat in stats.model_fields_set and max(values, default=0) > highest:
            yield stat, text("unusually-high", highest=highest)
    for name, weapon in stats.attacks.items():
        for slip in _odd_in_an_attack(weapon):
            yield "attacks", text("slip-in-attack", name=label_of(stats, name), slip=slip)


def _odd_in_an_attack(weapon: Weapon) -> Iterator[Text]:
    if weapon.bonus > _SCORE:
        yield text("unusual-bonus", highest=_SCORE)
    if (weapon.reach or 0) > _LONGEST_REACH:
        yield text("unusual-reach", highest=_LONGEST_REACH)
    if weapon.range != sorted(weapon.range):
        yield text("ranges-swapped")
    yield from _odd_in_damage(weapon.damage, _MOST_WITHOUT_DICE)


def warn_of_odd_damage(game: Game, parts: Iterable[str], *, is_added: bool = False) -> None:
    """Of what the GM has typed for one action, which may be the sum of real dice."""
    for slip in _odd_in_damage(parts, _MOST_TYPED, is_added=is_added):
        game.warn(slip, rule="5e.damage")


def _odd_in_damage(
    parts: Iterable[str], most_without_dice: int, *, is_added: bool = False
) -> Iterator[Text]:
    for number, part in enumerate(parts):
        dice = read_damage(part).dice
        yield from slips_in_dice(part, dice, may_subtract=is_added or number > 0)
        highest = _SCORE if dice.sides else most_without_dice
        if len(dice.sides) > _MOST_DICE or dice.flat > highest:
            yield text("unusual-damage", damage=part)


def _near(stat: str, words: Iterable[str], known: Collection[str]) -> Iterator[tuple[str, Text]]:
    """Anyone may make up a word, so only one that is nearly a known one is told."""
    for word in dict.fromkeys(words):
        if word not in known and (near := near_misses(word, known)):
            yield stat, text("word-may-be-a-slip", word=word, names=near)
