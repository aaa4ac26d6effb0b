"""What a sheet may hold, but is more likely a slip."""

from collections.abc import Iterator

from rulebridge.api import Game, Text, Token, near_misses
from rulebridge_wanderers._initiative import group_of
from rulebridge_wanderers._plugin import Stats, plugin

_HIGHEST = 100
"""Scores and armour are rolled against with a d100."""


@plugin.warnings
def likely_slips(game: Game, token: Token) -> Iterator[tuple[str, Text]]:
    group = group_of(game, token)
    others = {group_of(game, other) or "" for other in game.tokens if other is not token}
    if group and group not in others and (near := near_misses(group, others)):
        yield "group", plugin.text("group-may-be-a-slip", group=group, names=near)
    for stat, value in token.stats(Stats):
        if isinstance(value, int) and value > _HIGHEST:
            yield stat, plugin.text("unusually-high", highest=_HIGHEST)
        if isinstance(value, int) and value < 0:
            yield stat, plugin.text("unusually-low", lowest=0)
