"""What a sheet may hold, but is more likely a slip."""

from collections.abc import Iterator
from typing import Any

from rulebridge.api import Dice, Game, Model, Text, Token, slips_in_dice
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._stats import Stats

_SCORE = 40
_BONUSES = dict.fromkeys(("melee", "missile", "evasion", "vigor", "fortitude"), 20)
_HIGHEST = {**_BONUSES, "speed": 300, "fly_speed": 300, "baggage": 300, "attack_count": 10}
"""Of the numbers that are no score."""
_LOWEST_BONUS = -10
_MOST_DICE = 10


class _AsTyped(Model):
    damage: Any = None


@lm.warnings
def likely_slips(game: Game, token: Token) -> Iterator[tuple[str, Text]]:
    stats = token.stats(Stats)
    for stat, value in stats:
        if isinstance(value, int) and value > (highest := _HIGHEST.get(stat, _SCORE)):
            yield stat, text("unusually-high", highest=highest)
        if isinstance(value, int) and value < (lowest := 0 if stat == "defence" else _LOWEST_BONUS):
            yield stat, text("unusually-low", lowest=lowest)
    if stats.damage:
        dice, typed = Dice.parse(stats.damage), str(token.stats(_AsTyped).damage)
        for slip in slips_in_dice(typed, dice):
            yield "damage", slip
        if not dice.sides:
            yield "damage", text("damage-has-no-dice", damage=stats.damage)
        elif len(dice.sides) > _MOST_DICE or dice.flat > _SCORE:
            yield "damage", text("unusual-damage", damage=stats.damage)
