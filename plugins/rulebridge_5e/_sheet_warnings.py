"""Words on a sheet that are kept as typed, and that no rule will know."""

from collections.abc import Collection, Iterable, Iterator

from rulebridge.api import Game, Text, Token, near_misses
from rulebridge_5e._damage_text import read_defences
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._stats import UNARMED, Stats, slug

_PROPERTIES = (
    "adamantine", "ammunition", "cast", "finesse", "grappling", "heavy", "held", "light", "loading",
    "magical", "natural", "reach", "silvered", "spell", "thrown", "two-handed", "underwater",
    "versatile",
)  # fmt: skip


@plugin.warnings
def likely_slips(game: Game, token: Token) -> Iterator[tuple[str, Text]]:
    stats = token.stats(Stats)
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
