"""Spells that take away a turn's actions, and leave their target otherwise able."""

from collections.abc import Sequence

from rulebridge.api import LATE, Game, Lifted, Model, PowerUse, Token, TurnStarted, Until
from rulebridge_5e._budget import note, spent_by
from rulebridge_5e._conditions import is_dead
from rulebridge_5e._plugin import plugin, text

_NO_ACTIONS = "no-actions"


class _Loss(Model):
    bonus_action: bool = False


@plugin.step("lose-action", _Loss)
def lose_action(game: Game, use: PowerUse, targets: Sequence[Token], params: _Loss) -> None:
    for token in targets:
        if params.bonus_action:
            _lose_all_actions(game, token)
        else:
            note(token, action=min(spent_by(token).get("action", 0) + 1, 1))
            game.say(text("loses-action", who=token), rule=use.rule, about=token)


def _lose_all_actions(game: Game, token: Token) -> None:
    note(token, **{"action": 1, "bonus-action": 1})
    game.say(text("loses-actions", who=token), rule="5e.turn", about=token)


@plugin.on(TurnStarted, priority=LATE, under=_NO_ACTIONS)
def stand_idle(game: Game, started: TurnStarted) -> None:
    if started.token.has(_NO_ACTIONS):
        _lose_all_actions(game, started.token)


@plugin.on(Lifted)
def crash_after_haste(game: Game, lifted: Lifted) -> None:
    token = lifted.token
    if lifted.effect.name == "haste" and token.fighting and not is_dead(token):
        tags = ["rooted", _NO_ACTIONS, "no-reactions"]
        token.apply("lethargic", until=Until.turn_ends(token), tags=tags)
        if token.has_turn:
            _lose_all_actions(game, token)
