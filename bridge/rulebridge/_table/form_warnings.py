"""What a form says under a field whose value is allowed, but is likely to be a slip."""

from collections.abc import Collection, Iterator, Sequence

from rulebridge._actions.adjust import slip_in_a_condition
from rulebridge._base import pacing
from rulebridge._base.labels import meant
from rulebridge._base.models import Json, parse
from rulebridge._base.text import Words, message
from rulebridge._play.resolution import Resolution
from rulebridge._powers.form.power import Power
from rulebridge._powers.slips import attack_names, strange_words
from rulebridge._state.rights import Rights
from rulebridge._state.tokens import USUAL_SIDES, TokenRecord, side_of
from rulebridge._syncing.stat_warnings import slip_in_a_side

_MOST_NAMED = 10


def of_the_token(
    run: Resolution, token_id: str, players: Collection[str]
) -> Iterator[tuple[str, Words]]:
    """`players` are those who have a link. What some token has already is taken to be meant."""
    token, others = run.draft.token(token_id), run.draft.before.tokens.values()
    if slip := slip_in_a_side(side_of(token), {*USUAL_SIDES, *map(side_of, others)}):
        yield "side", slip
    if token["max_hp"] == 0 and run.rules.has_hit_points:
        yield "max_hp", message("no-hits-at-all")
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


def of_a_power(run: Resolution, definition: Json) -> list[Words]:
    power = parse(Power, definition, "power")
    warnings: list[Words] = [
        message("slip" if near else "unheard-of", name=word, names=near)
        for _, word, near in strange_words(run, power)[:_MOST_NAMED]
    ]
    tags = power.when.tags if power.when else ()
    names = attack_names(run) if len(tags) > 1 else {}
    attacks = {names[found]: tag for tag in tags if (found := meant(tag, names))}
    if len(attacks) > 1:
        warnings.append(message("two-attacks", names=list(attacks.values())))
    return warnings


def of_conditions(run: Resolution, typed: Sequence[str]) -> list[Words]:
    slips = (slip_in_a_condition(run.rules, name) for name in pacing.unhurried(typed))
    return list(filter(None, slips))
