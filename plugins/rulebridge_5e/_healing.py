"""Healing, and temporary hit points."""

from typing import Annotated

from pydantic import AfterValidator

from rulebridge.api import Action, Dice, Game, Invalid, Model, Token, slips_in_dice
from rulebridge_5e._budget import Budget, Timing
from rulebridge_5e._conditions import is_dead, max_hp
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._spell_features import more_healing
from rulebridge_5e._stats import Stats

_RULE = "5e.damage"


def _past_healing(game: Game, token: Token) -> bool:
    if dead := is_dead(token):
        game.say(text("past-healing", who=token), rule="5e.death", about=token)
    return dead


def _is_a_swarm(token: Token) -> bool:
    return "swarm" in token.stats(Stats).monster_traits


@plugin.heal
def restore(game: Game, token: Token, hits: int) -> None:
    if _past_healing(game, token):
        return
    if token.has("no-healing") or _is_a_swarm(token):
        game.say(text("cannot-heal", who=token), rule=_RULE, about=token)
        return
    more, for_the_caster = more_healing(game, token)
    if more:
        game.say(text("heals-more", hits=more), rule="5e.disciple-of-life", about=token)
    _regain(game, token, hits + more)
    if for_the_caster and not game.action.by.has("no-healing"):
        _regain(game, game.action.by, for_the_caster)


def _regain(game: Game, token: Token, hits: int) -> None:
    if (most := max_hp(game, token)) < token.max_hp:
        hits = min(hits, most - token.hp)
    if not token.regain(hits):
        game.say(text("regains-nothing", who=token), rule=_RULE, about=token, secret=True)


@plugin.temporary_hits
def give_temporary(game: Game, token: Token, hits: int) -> None:
    if _is_a_swarm(token):
        game.say(text("cannot-heal", who=token), rule=_RULE, about=token)
    elif not _past_healing(game, token):  # they do not add up
        token.set_counter("temp_hp", max(hits, token.counter("temp_hp")))


def _formula(typed: str) -> str:
    dice = Dice.parse(typed)
    if not dice.sides and dice.flat < 0:
        raise Invalid(text("below-zero", value=dice.flat))
    return typed


class _Healing(Model):
    amount: Annotated[str, AfterValidator(_formula)]
    temporary: bool = False


class HealParams(Timing, _Healing):
    pass


@plugin.action("heal", params=HealParams, by="optional", targets="any", gm_only=True, tabletop=True)
def heal(game: Game, action: Action) -> None:
    """With no target, the acting token itself is healed by something, which costs it nothing."""
    params, targets = action.params(HealParams), action.targets or [action.by]
    if action.actor and action.targets:
        Budget(game, action.actor).spend("action")
    dice, healer = Dice.parse(params.amount), action.actor or targets[0]
    for slip in slips_in_dice(params.amount, dice):
        game.warn(slip, rule=_RULE)
    amount = max(game.roll("heal", dice, healer, rule=_RULE).total if dice.sides else dice.flat, 0)
    for target in dict.fromkeys(targets):
        (give_temporary if params.temporary else restore)(game, target, amount)
