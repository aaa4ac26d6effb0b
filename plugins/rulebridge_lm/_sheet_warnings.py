"""What a sheet may hold, but is more likely a slip."""

from collections.abc import Iterator
from typing import get_args

from rulebridge.api import Dice, Game, Text, Token
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._stats import ScoreName, Stats

_HIGHEST = dict.fromkeys((*get_args(ScoreName), "melee", "missile", "defence"), 40)


@lm.warnings
def likely_slips(game: Game, token: Token) -> Iterator[tuple[str, Text]]:
    stats = token.stats(Stats)
    for stat, highest in _HIGHEST.items():
        if (getattr(stats, stat) or 0) > highest:
            yield stat, text("unusually-high", highest=highest)
    if stats.damage and not Dice.parse(stats.damage).sides:
        yield "damage", text("damage-has-no-dice", damage=stats.damage)
