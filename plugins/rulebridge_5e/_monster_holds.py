"""Kinds of step for monsters that seize, swallow or cling to their prey."""

from collections.abc import Sequence
from typing import Literal

from rulebridge.api import (
    EARLY,
    Damage,
    Dealt,
    Effect,
    Game,
    Model,
    Moved,
    PowerUse,
    Save,
    Tag,
    Token,
    TurnEnded,
    Until,
    Using,
)
from rulebridge_5e._conditions import sources
from rulebridge_5e._damage import by_type
from rulebridge_5e._damage_text import DamageText, read_damage, read_defences
from rulebridge_5e._events import Reacting, WeaponAttack
from rulebridge_5e._grapple import held_by
from rulebridge_5e._move import path_beside
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._stats import Stats, slug

_RULE = "5e.monster"
_SWALLOWED, _ENGULFED = "swallowed", "engulfed"
_GULLET, _HURT_FROM_WITHIN, _DRUNK = "5e.gullet", "5e.hurt-from-within", "5e.drunk"
_PASSED_ON = "passed-on"


def _victims(game: Game, monster: Token, effect: str) -> list[Token]:
    under = game.tokens_under(effect)
    return [each for each in under if any(e.source == monster.id for e in each.effects(effect))]


class _Hold(Model):
    attack: str = ""
    conditions: list[str] = []
    """They last as long as the grapple."""
    most: int | None = None
    """How many this attack can hold at once."""
    busy: bool = False
    """Meanwhile the attack is for its captive alone."""


def _grip(captive: Token, holder: Token) -> Effect | None:
    return next((each for each in captive.effects("grappled") if each.source == holder.id), None)


def _held_with(game: Game, holder: Token, attack: str) -> list[Token]:
    grips = ((token, _grip(token, holder)) for token in held_by(game, holder))
    return [token for token, grip in grips if grip and _data(grip).get("attack") == attack]


def _data(effect: Effect) -> dict[str, object]:
    return effect.data if isinstance(effect.data, dict) else {}


@plugin.step("hold", _Hold)
def hold(game: Game, use: PowerUse, targets: Sequence[Token], params: _Hold) -> list[Token]:
    """A grapple with no contest. The rest of the step is for those who are held."""
    user, data = use.user, {"attack": params.attack, "busy": params.busy}
    for token in targets:
        held = _held_with(game, user, params.attack)
        if token in held or token in _victims(game, user, _SWALLOWED):
            continue
        if params.most is not None and len(held) >= params.most:
            game.say(text("holds-no-more", who=user), rule=use.rule, about=user)
        elif token.apply("grappled", source=user, data=data):
            for name in params.conditions:
                token.apply(name, source=user, parent=_grip(token, user))
    return [token for token in targets if _grip(token, user)]


@plugin.on_effect("grappled", WeaponAttack)
def keep_to_the_captive(game: Game, attack: WeaponAttack, captive: Token, grip: Effect) -> None:
    by, data = attack.by, _data(grip)
    is_busy = data.get("busy") and data.get("attack") == slug(attack.weapon_name)
    if is_busy and grip.source == by.id and attack.target is not captive:
        game.refuse(_RULE, text("busy-holding", who=by, target=captive), soft=True)


class _Prey(Model):
    effect: str


@plugin.step("has-none", _Prey)
def has_none(game: Game, use: PowerUse, targets: Sequence[Token], params: _Prey) -> None:
    """Refuses while anyone has this effect from the user."""
    if victims := _victims(game, use.user, params.effect):
        reason = text("has-prey", who=use.user, target=victims[0], power=use.label)
        game.refuse(use.rule, reason, soft=True)


class _Smother(_Prey):
    conditions: list[str] = []


@plugin.step("smother", _Smother)
def smother(game: Game, use: PowerUse, targets: Sequence[Token], params: _Smother) -> None:
    """An effect on the user's captive, which ends with the grapple."""
    for token in targets:
        if grip := _grip(token, use.user):
            for name in (params.effect, *params.conditions):
                token.apply(name, source=use.user, parent=grip)


class _Squeeze(Model):
    damage: DamageText
    of: Literal["captives", "captors"]
    effect: str = "grappled"
    """What its captives have from the user."""
    dc: int | None = None
    """Of a Constitution save against all of it."""


@plugin.step("squeeze", _Squeeze)
def squeeze(game: Game, use: PowerUse, targets: Sequence[Token], params: _Squeeze) -> None:
    """Damage to those whom a grapple joins to the user. Unlike an area, it needs no map."""
    user, part = use.user, read_damage(params.damage)
    is_its_own = params.of == "captives"
    for token in (
        _victims(game, user, params.effect) if is_its_own else sources(game, user, "grappled")
    ):
        save = Save("save", token, user, kind="con", dc=params.dc, cause=use.label)
        if params.dc is None or not game.save(save):
            damage = Damage(token, user)
            damage.amount.add(use.rule, part.dice, use.label, type=part.type)
            game.deal(damage)


@plugin.step("share-damage", _Prey)
def share_damage(game: Game, use: PowerUse, targets: Sequence[Token], params: _Prey) -> None:
    """The user takes half, rounded down, and the one that it clings to takes the rest."""
    damage, victims = use.set_off_by, _victims(game, use.user, params.effect)
    if not (isinstance(damage, Damage) and victims) or _PASSED_ON in damage.tags:
        return
    immune = read_defences(tuple(use.user.stats(Stats).immunities))
    share = Damage(victims[0], damage.by, tags={_PASSED_ON})
    for kind, amount in by_type(damage).items():
        if amount > 0 and not immune.hold(kind, None):
            damage.amount.add(use.rule, amount // 2 - amount, use.label, type=kind)
            share.amount.add(use.rule, amount - amount // 2, use.label, type=kind)
    if share.total:
        game.after_the_blow(lambda: _deal(game, share))


def _deal(game: Game, damage: Damage) -> None:
    game.deal(damage)


class _Fill(Model):
    hits: int


@plugin.step("sated", _Fill)
def sated(game: Game, use: PowerUse, targets: Sequence[Token], params: _Fill) -> Sequence[Token]:
    """The rest happens once the effect's damage has come to so much."""
    drunk = use.user.recall(_DRUNK, 0) + use.roll("dealt")
    use.user.remember(_DRUNK, drunk if drunk < params.hits else None)
    return targets if drunk >= params.hits else []


class _Gullet(Model):
    endures: int
    """So much damage in one turn from one that it has swallowed calls for a save."""
    dc: int


@plugin.step("gullet", _Gullet)
def gullet(game: Game, use: PowerUse, targets: Sequence[Token], params: _Gullet) -> None:
    use.user.remember(_GULLET, params.model_dump())


@plugin.on_effect(_SWALLOWED, Dealt)
def hurt_from_within(game: Game, dealt: Dealt, token: Token, effect: Effect) -> None:
    damage = dealt.damage
    if damage.by is token and damage.target.id == effect.source and token.fighting:
        total = token.recall(_HURT_FROM_WITHIN, 0) + damage.total
        token.remember(_HURT_FROM_WITHIN, total, Until.turn_ends())


@plugin.on_effect(_SWALLOWED, TurnEnded)
def retch(game: Game, ended: TurnEnded, token: Token, effect: Effect) -> None:
    eater, hurt = game.find(effect.source), token.recall(_HURT_FROM_WITHIN, 0)
    limits = eater.recall(_GULLET) if eater else None
    if eater is None or limits is None or hurt < limits["endures"]:
        return
    token.remember(_HURT_FROM_WITHIN, None)
    game.say(text("retches", who=eater), rule=_RULE, about=eater)
    if not game.save(Save("save", eater, kind="con", dc=limits["dc"], rule=_RULE)):
        for each in _victims(game, eater, _SWALLOWED):
            each.lift(_SWALLOWED, eater)
            each.apply("prone")


@plugin.on_effect(_SWALLOWED, Moved)
@plugin.on_effect(_ENGULFED, Moved)
def carry_along(game: Game, moved: Moved, token: Token, effect: Effect) -> None:
    is_carried = moved.route.token.id == effect.source and Tag.FORCED not in moved.route.tags
    if moved.steps and is_carried and not _grip(token, moved.route.token):  # or it is dragged
        game.place(token, path_beside(moved.steps, token)[-1])


@plugin.on_effect(_SWALLOWED, Moved)
def vanish_from_the_gullet(game: Game, moved: Moved, token: Token, effect: Effect) -> None:
    if moved.route.token is token and game.action.actor is token and not moved.route.steps:
        token.end(effect)


@plugin.on_effect(_SWALLOWED, Using, priority=EARLY)
def keep_powers_apart(game: Game, using: Using, token: Token, effect: Effect) -> None:
    if using.token is game.action.actor:
        for target in game.action.targets:
            _keep_apart(game, token, effect, {using.token, target})


@plugin.on_effect(_SWALLOWED, WeaponAttack, priority=EARLY)
def keep_blows_in(game: Game, attack: WeaponAttack, token: Token, effect: Effect) -> None:
    if attack.by is token:
        _keep_apart(game, token, effect, {token, attack.target})


def _keep_apart(game: Game, victim: Token, effect: Effect, parties: set[Token]) -> None:
    """One who is swallowed can deal only with its eater, and with others who are inside."""
    eater = game.find(effect.source)
    if eater and victim in parties and parties - {eater, *_victims(game, eater, _SWALLOWED)}:
        game.refuse(_RULE, text("is-inside", who=victim, eater=eater))


@plugin.on_effect(_SWALLOWED, Reacting)
@plugin.on_effect(_ENGULFED, Reacting)
def stay_inside(game: Game, reacting: Reacting, token: Token, effect: Effect) -> None:
    """What carries it along never leaves its reach."""
    is_its_own = reacting.against is not None and reacting.against.id == effect.source
    if reacting.opportunity and reacting.token is token and is_its_own:
        reacting.barred = _RULE, text("cannot-react", who=token)
