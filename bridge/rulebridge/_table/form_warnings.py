"""What a token's form says under a field whose value is allowed, but is likely to be a slip."""

from collections.abc import Collection, Iterator

from rulebridge._base.errors import near_misses
from rulebridge._base.text import Words, message
from rulebridge._play.resolution import Resolution
from rulebridge._state.rights import Rights
from rulebridge._state.tokens import USUAL_SIDES, TokenRecord, side_of

_MOST_NAMED = 10


def of_the_token(
    run: Resolution, token_id: str, players: Collection[str]
) -> Iterator[tuple[str, Words]]:
    """`players` are those who have a link. What some token has already is taken to be meant."""
    token, others = run.draft.token(token_id), run.draft.before.tokens.values()
    sides, side = {*USUAL_SIDES, *map(side_of, others)}, side_of(token)
    if side not in sides and (near := near_misses(side, sides)):
        yield "side", message("did-you-mean", what=message("new-side", side=side), names=near)
    for name in _strangers(token, others, players) if players else ():
        yield "owners", message("no-such-player", name=name, names=sorted(players)[:_MOST_NAMED])


def _strangers(
    token: TokenRecord, others: Collection[TokenRecord], players: Collection[str]
) -> list[str]:
    known = [*players, *(name for other in others for name in other["owners"])]
    return [name for name in token["owners"] if not Rights(gm=False, user=name).is_among(known)]


def of_its_stats(run: Resolution, token_id: str) -> Iterator[tuple[str, Words]]:
    for plugin in run.rules.plugins:
        if plugin.warnings:
            yield from run.call(plugin.id, plugin.warnings, run.token(token_id))
