"""`join`, `leave` and `set-initiative`: who is in the encounter, and where in its order."""

import math
from collections.abc import Mapping, Sequence

from rulebridge._actions.initiative import enrol
from rulebridge._actions.rounds import RULE, running_encounter, turns_of_phase
from rulebridge._base.errors import Invalid, Refused, inside
from rulebridge._base.models import Model, Name, TokenId
from rulebridge._base.text import message
from rulebridge._play.expiry import expire_on_leaving
from rulebridge._play.game import Game, resolution_of
from rulebridge._play.resolution import Resolution
from rulebridge._views.action import Action
from rulebridge._views.encounter import Encounter
from rulebridge._views.token import Token

_FAR = 3
"""So many times the largest initiative in the fight, or `_LEAST_USUAL`, is likely a slip."""
_LEAST_USUAL = 10


class JoinParams(Model):
    tokens: list[TokenId] = []
    initiative: float | dict[Name, float] | None = None


def join(game: Game, action: Action) -> None:
    run = resolution_of(game)
    encounter = running_encounter(run)
    tokens, totals = _subjects(game, action)
    for token in tokens:
        if token.fighting:
            raise Refused(RULE, message("already-fighting", who=token))
        game.say(message("joins", who=token), about=token)
    enrol(run, tokens, totals)
    _wait_if_late(run, encounter, tokens)


def set_initiative(game: Game, action: Action) -> None:
    run = resolution_of(game)
    encounter = running_encounter(run)
    tokens, totals = _subjects(game, action)
    require_fighting(tokens)
    enrol(run, tokens, totals)
    for token in tokens:
        text = message("initiative-is", who=token, total=encounter.initiative[token.id])
        game.say(text, about=token)
    _wait_if_late(run, encounter, tokens)


def leave(game: Game, action: Action) -> None:
    run = resolution_of(game)
    running_encounter(run)
    tokens, _ = _subjects(game, action)
    require_fighting(tokens)
    for token in tokens:
        game.say(message("leaves", who=token), about=token)
        run.draft.set_encounter("initiative", None, token.id)
        expire_on_leaving(run, token.id)
    run.draft.prune_encounter()


def tokens_named(game: Game, ids: Sequence[str], parameter: str) -> list[Token]:
    try:
        return list(dict.fromkeys(map(game.token, ids)))
    except Invalid as error:
        raise inside(error, "with", parameter) from None


def given_totals(game: Game, totals: Mapping[str, float]) -> dict[Token, float]:
    return {tokens_named(game, [key], "initiative")[0]: total for key, total in totals.items()}


def require_fighting(tokens: Sequence[Token]) -> None:
    for token in tokens:
        if not token.fighting:
            raise Refused(RULE, message("not-fighting", who=token))


def _subjects(game: Game, action: Action) -> tuple[list[Token], dict[Token, float]]:
    """Whom the action is about, however they are named, and any totals."""
    params = action.params(JoinParams)
    totals = given_totals(game, params.initiative) if isinstance(params.initiative, dict) else {}
    listed = tokens_named(game, params.tokens, "tokens")
    tokens = [*action.targets, *listed] or ([action.actor] if action.actor else list(totals))
    if not tokens:
        raise Invalid(message("needs-by", action=action.name), ("by",))
    if isinstance(params.initiative, int | float):
        totals = dict.fromkeys(tokens, params.initiative)
    _warn_of_outliers(game, totals)
    return list(dict.fromkeys(tokens)), totals


def _warn_of_outliers(game: Game, totals: Mapping[Token, float]) -> None:
    """The bridge knows no game's dice, so it goes by the totals that the fight has."""
    usual = running_encounter(resolution_of(game)).initiative.values()
    most = _FAR * max(*map(abs, usual), _LEAST_USUAL) if usual else math.inf
    for token, total in totals.items():
        if abs(total) > most:
            game.warn(message("initiative-far-off", who=token, total=total))


def _wait_if_late(run: Resolution, encounter: Encounter, tokens: Sequence[Token]) -> None:
    """Whoever lands ahead of the current turn has missed this round's."""
    current, ahead = encounter.turn, []
    if not current or set(current) & set(tokens):
        return
    for turn in turns_of_phase(run, encounter):
        if set(turn) & set(current):
            current += [token for token in turn if token in tokens]
            break
        ahead += [token.id for token in turn if token in tokens]
    run.draft.set_encounter("turn", [token.id for token in current])
    passed = [*run.draft.encounter()["passed"], *ahead, *(token.id for token in current)]
    run.draft.set_encounter("passed", list(dict.fromkeys(passed)))
