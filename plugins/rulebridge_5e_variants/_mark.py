"""Marking a foe: a second reaction for it, and none for anyone else."""

from rulebridge.api import Action, Game, Lifted, Token, Until
from rulebridge_5e import Budget, Reacting, Timing, WeaponAttack
from rulebridge_5e_variants._plugin import Options, plugin, switch, text

_RULE = "5e-variants.mark"
_MARKING = "marking"
_SECOND_REACTION = "5e-variants.second-reaction"


def _has_action(game: Game, token: Token) -> None:
    Budget(game, token).require("action")


@plugin.action("mark", params=Timing, targets="one", check=_has_action, **switch("mark"))
def mark(game: Game, action: Action) -> None:
    by, target = action.by, action.target
    if target is by:
        game.refuse(_RULE, text("not-oneself", who=by))
    Budget(game, by).spend("action")
    _unmark(game, by)
    next_turn = Until.turn_ends(by)
    lasts = next_turn if game.options(Options).mark_ends else Until.encounter_ends()
    by.apply(_MARKING, source=target, until=next_turn, condition=False)
    by.remember(_SECOND_REACTION, True, lasts)
    target.apply("marked", source=by, until=lasts)
    game.say(text("marks", who=by, target=target), rule=_RULE, about=by)


def _unmark(game: Game, marker: Token) -> None:
    marker.lift(_MARKING)
    for token in game.tokens:
        token.lift("marked", marker)


@plugin.on(Lifted)
def stop_marking(game: Game, lifted: Lifted) -> None:
    if lifted.effect.name == "marked" and (marker := game.find(lifted.effect.source)):
        marker.lift(_MARKING, lifted.token)


@plugin.on(Reacting)
def watch_the_mark(game: Game, reacting: Reacting) -> None:
    token, against = reacting.token, reacting.against
    if not game.options(Options).mark or against is None or against is token:
        return
    if any(mark.source == token.id for mark in against.effects("marked")):
        if reacting.opportunity and token.recall(_SECOND_REACTION):
            reacting.extra = _SECOND_REACTION
    elif any(marking.source != against.id for marking in token.effects(_MARKING)):
        reacting.barred = _RULE, text("busy-with-the-mark", who=token)


@plugin.on(WeaponAttack)
def strike_the_mark(game: Game, attack: WeaponAttack) -> None:
    if _SECOND_REACTION in attack.tags:
        attack.advantage(_RULE, text("second-reaction"))
        if attack.by.fighting:
            attack.by.remember(_SECOND_REACTION, None)
