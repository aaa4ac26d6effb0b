"""What a sheet may hold, but is more likely a slip: words that no rule knows, and odd numbers."""

from collections.abc import Collection, Iterable, Iterator

from rulebridge.api import Game, Text, Token, near_misses
from rulebridge_5e._damage_text import read_damage, read_defences
from rulebridge_5e._heroes import AsTyped, slips_in_class_and_level
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._stats import UNARMED, Stats, slug

_PROPERTIES = (
    "adamantine", "ammunition", "cast", "finesse", "grappling", "heavy", "held", "light", "loading",
    "magical", "natural", "reach", "silvered", "spell", "thrown", "two-handed", "underwater",
    "versatile",
)  # fmt: skip
_HIGHEST = 30
"""Of any score, bonus or DC."""
_MAY_BE_HIGHER = (
    "speed", "fly_speed", "swim_speed", "climb_speed", "burrow_speed", "darkvision", "blindsight",
    "temp_hp",
)  # fmt: skip
_USUAL_DICE = {2, 3, 4, 6, 8, 10, 12, 20, 100}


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
    routines = [name for routine in stats.multiattack for name in routine]
    yield from _near("multiattack", routines, [UNARMED, *map(slug, stats.attacks)])


def _odd_numbers(stats: Stats) -> Iterator[tuple[str, Text]]:
    numbers = {stat: [value] for stat, value in stats if isinstance(value, int | float)}
    numbers |= {stat: [*getattr(stats, stat).values()] for stat in ("skills", "saves", "slots")}
    numbers["attacks"] = [weapon.bonus for weapon in stats.attacks.values()]
    for stat, values in numbers.items():
        if stat in stats.model_fields_set - {*_MAY_BE_HIGHER} and max(values, default=0) > _HIGHEST:
            yield stat, text("unusually-high", highest=_HIGHEST)
    parts = [read_damage(part) for weapon in stats.attacks.values() for part in weapon.damage]
    for sides in sorted({sides for part in parts for sides in part.dice.sides} - _USUAL_DICE):
        yield "attacks", text("unusual-die", sides=sides)


def _near(stat: str, words: Iterable[str], known: Collection[str]) -> Iterator[tuple[str, Text]]:
    """Anyone may make up a word, so only one that is nearly a known one is told."""
    for word in dict.fromkeys(words):
        if word not in known and (near := near_misses(word, known)):
            yield stat, text("word-may-be-a-slip", word=word, names=near)
