"""The steps of clerics' and paladins' features."""

from collections.abc import Sequence

from rulebridge.api import (
    Acting,
    Applying,
    Effect,
    Game,
    Model,
    Moving,
    PowerUse,
    Tag,
    Token,
    Until,
    Using,
)
from rulebridge_5e._conditions import max_hp
from rulebridge_5e._death import die
from rulebridge_5e._events import WeaponAttack
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._spell_steps import Nothing
from rulebridge_5e._stats import Stats

_WARDED, _TURNING = "5e.warded", "5e.turn-undead"
_DESTROYS_FROM = ((17, 4), (14, 3), (11, 2), (8, 1), (5, 0.5))
"""Levels, each with the highest challenge rating that it destroys."""
_NOT_FOR_THE_TURNED = ("attack", "grapple", "shove", "help", "ready", "disengage", "hide", "search")


class _Ward(Model):
    against: str


@plugin.step("destroy-undead", Nothing)
def destroy(game: Game, use: PowerUse, targets: Sequence[Token], params: Nothing) -> list[Token]:
    """Those who are left are only turned."""
    level = use.roll("level")
    most = next((rating for comes_at, rating in _DESTROYS_FROM if level >= comes_at), None)
    for token in targets if most else ():
        rating = token.stats(Stats).challenge
        if rating is None:
            line = text("no-challenge-rating", who=token, most=f"{most:g}")
            game.say(line, rule=use.rule, secret=True)
        elif most and rating <= most:
            game.say(text("is-destroyed", who=token), rule=use.rule, about=token)
            die(token)
            token.lose(token.hp)
    return [token for token in targets if not token.has(Tag.DEAD)]


@plugin.on_effect("turned", Acting)
def only_flee(game: Game, acting: Acting, token: Token, effect: Effect) -> None:
    action = acting.action
    if action.actor is token and action.name in _NOT_FOR_THE_TURNED and Tag.POWER in effect.tags:
        game.refuse(_TURNING, text("is-turned", who=token), soft=True)


@plugin.on_effect("turned", Using)
def harm_nobody(game: Game, using: Using, token: Token, effect: Effect) -> None:
    if using.token is token and using.hostile and Tag.POWER in effect.tags:
        game.refuse(_TURNING, text("is-turned", who=token), soft=True)


@plugin.on_effect("turned", Moving)
def keep_away(game: Game, moving: Moving, token: Token, effect: Effect) -> None:
    route, source = moving.route, game.find(effect.source)
    if route.token is not token or source is None or Tag.FORCED in route.tags:
        return
    if any(token.distance(source, s.end) < token.distance(source, s.start) for s in route.steps):
        game.refuse(_TURNING, text("is-turned", who=token), soft=True)


@plugin.step("preserve-life", Nothing)
def preserve_life(game: Game, use: PowerUse, targets: Sequence[Token], params: Nothing) -> None:
    """Each point goes to whoever has the fewest, so that all the fallen get up."""
    # Otherwise a player could point at a foe to learn whether it is below half.
    if foes := [token for token in targets if token.side != use.user.side and not token.hero]:
        game.refuse(use.rule, text("gm-allows-for-a-foe", target=foes))
    shares = dict.fromkeys(targets, 0)
    for _ in range(use.roll("5 * level")):
        needy = [t for t, share in shares.items() if t.hp + share < max_hp(game, t) // 2]
        if not needy:
            break
        shares[min(needy, key=lambda t: t.hp + shares[t])] += 1
    if not any(shares.values()):
        game.refuse(use.rule, text("nobody-below-half"))
    for token, share in shares.items():
        if share:
            game.heal(token, share)


@plugin.step("ward", _Ward)
def ward(game: Game, use: PowerUse, targets: Sequence[Token], params: _Ward) -> None:
    """It keeps off one condition that is on its way, and nothing else that comes with it."""
    for token in targets:
        token.remember(_WARDED, [*token.recall(_WARDED, []), params.against], Until.turn_ends())


@plugin.on(Applying)
def keep_off(game: Game, applying: Applying) -> None:
    token = applying.token
    if applying.name in (wards := token.recall(_WARDED, [])):
        token.remember(_WARDED, [each for each in wards if each != applying.name] or None)
        applying.prevented = text("immunity")


@plugin.on_effect("sacred-weapon", WeaponAttack)
def hallow(game: Game, attack: WeaponAttack, token: Token, effect: Effect) -> None:
    if attack.by is token and "weapon" in attack.tags and "unarmed" not in attack.tags:
        attack.tags.add("magical")
