"""Who rolls initiative, and who shares the roll of another."""

import json
from collections.abc import Hashable, Mapping, Sequence

from rulebridge._actions.rounds import running_encounter
from rulebridge._base import watchdog
from rulebridge._base.text import message
from rulebridge._play.resolution import Resolution
from rulebridge._views.lines import Note
from rulebridge._views.token import Token


def enrol(run: Resolution, tokens: Sequence[Token], given: Mapping[Token, float]) -> None:
    """Give each its initiative: the total that was given, its group's, or the ruleset's roll."""
    encounter, ruleset = running_encounter(run), run.ruleset
    totals = {token: encounter.initiative[token.id] for token in encounter.tokens}
    for token in tokens:
        totals.pop(token, None)
    totals |= given
    leaders = _leaders(run, tokens, totals)
    for token in sorted(tokens, key=lambda token: token not in given):
        watchdog.renew()
        leader = token if token in given else leaders[token]
        if leader not in totals:
            roll = ruleset.initiative
            totals[leader] = run.call(ruleset.id, roll, leader) if roll else 0
        if leader is not token:
            text = message("shares-initiative", who=token, leader=leader, total=totals[leader])
            about = None if leader.hidden else token.id
            run.lines.append(Note("note", text, about, secret=leader.hidden))
        run.draft.set_encounter("initiative", totals[leader], token.id)
    encounter.reorder()


def _leaders(
    run: Resolution, tokens: Sequence[Token], totals: Mapping[Token, float]
) -> dict[Token, Token]:
    """Whose total each takes: that of one of its group who has one, or else who rolls for all."""
    joining = set(tokens)
    # Players must see the die of a group that they see, or they would guess who is hiding.
    everyone = sorted([*totals, *tokens], key=lambda token: (token not in totals, token.hidden))
    firsts: dict[Hashable, Token] = {}
    leaders = {}
    for token in everyone:
        watchdog.renew()
        group = _named_group(run, token) or (_likeness(run, token) if token in joining else None)
        leaders[token] = firsts.setdefault(group, token) if group else token
    return leaders


def _named_group(run: Resolution, token: Token) -> str | None:
    ruleset = run.ruleset
    if ruleset.initiative_group is None:
        return None
    return run.call(ruleset.id, ruleset.initiative_group, token)


def _likeness(run: Resolution, token: Token) -> Hashable:
    """What foes have in common if nothing but a number tells them apart, so they roll alike."""
    if token.hero or not (run.settings.group_initiative and run.ruleset.initiative):
        return None
    record = run.draft.token(token.id)
    return (
        record["name"].rstrip("0123456789 "),
        token.side,
        token.hidden,
        token.id in run.draft.encounter()["surprised"],
        json.dumps([record["stats"], record["counters"], [*record["effects"]]], sort_keys=True),
    )
