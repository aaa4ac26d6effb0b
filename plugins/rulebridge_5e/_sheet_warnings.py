"""What a sheet may hold, but is more likely a slip: words that no rule knows, and odd numbers."""

from collections.abc import Collection, Iterable, Iterator

from rulebridge.api import Game, Text, Token, near_misses
from rulebridge_5e._damage_text import read_defences
from rulebridge_5e._heroes import AsTyped, slips_in_class_and_level
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._stats import ABILITIES, UNARMED, Stats, slug

_PROPERTIES = (
    "adamantine", "ammunition", "cast", "finesse", "grappling", "heavy", "held", "light", "loading",
    "magical", "natural", "reach", "silvered", "spell", "thrown", "two-handed", "underwater",
    "versatile",
)  # fmt: skip
_HIGHEST = dict.fromkeys((*ABILITIES, "ac", "challenge", "spell_dc", "escape_dc"), 30)


@plugin.warnings
def likely_slips(game: Game, token: Token) -> Iterator[tuple[str, Text]]:
    stats = token.stats(Stats)
    yield from slips_in_class_and_level(token)
    if stats.challenge is None and (typed := token.stats(AsTyped).challenge):
        yield "challenge", text("challenge-unread", typed=str(typed))
    for stat, highest in _HIGHEST.items():
        if (getattr(stats, stat) or 0) > highest:
            yield stat, text("unusually-high", highest=highest)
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


def _near(stat: str, words: Iterable[str], known: Collection[str]) -> Iterator[tuple[str, Text]]:
    """Anyone may make up a word, so only one that is nearly a known one is told."""
    for word in dict.fromkeys(words):
        if word not in known and (near := near_misses(word, known)):
            yield stat, text("word-may-be-a-slip", word=word, names=near)
