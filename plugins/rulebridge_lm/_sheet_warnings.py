"""What a sheet may hold, but is more likely a slip."""

from collections.abc import Iterator

from rulebridge.api import Dice, Game, Text, Token
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._stats import Stats

_HIGHEST = 40
_FEET_AND_WEIGHTS = ("speed", "fly_speed", "baggage")
_USUAL_DICE = {2, 3, 4, 6, 8, 10, 12, 20}


@lm.warnings
def likely_slips(game: Game, token: Token) -> Iterator[tuple[str, Text]]:
    stats = token.stats(Stats)
    for stat, value in stats:
        if isinstance(value, int) and value > _HIGHEST and stat not in _FEET_AND_WEIGHTS:
            yield stat, text("unusually-high", highest=_HIGHEST)
    if stats.damage:
        dice = set(Dice.parse(stats.damage).sides)
        if not dice:
            yield "damage", text("damage-has-no-dice", damage=stats.damage)
        for sides in sorted(dice - _USUAL_DICE):
            yield "damage", text("unusual-die", sides=sides)
