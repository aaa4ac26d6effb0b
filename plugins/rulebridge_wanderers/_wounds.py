"""Taking damage: parries and shields, bleeding, and falling to 0 hits."""

from rulebridge.api import (
    EARLY,
    Acting,
    Damage,
    EncounterEnded,
    Game,
    HitsChanged,
    Tag,
    Token,
    TurnStarted,
)
from rulebridge_wanderers._plugin import Options, Stats, plugin

SHIELD_WAS_UP = "wanderers.shield-was-up"
"""A shield comes down as its bearer's turn starts, a moment before the bearer bleeds."""
_BLEEDING = "bleeding"


@plugin.damage
def take_damage(game: Game, damage: Damage) -> None:
    target = damage.target
    _rise(target)
    if damage.attack is not None and target.has("parrying"):
        kept = (damage.total + game.options(Options).parry_rounds_up) // 2
        damage.amount.add("wanderers.parry", kept - damage.total, basis="ruling")
        target.lift("parrying")
    if _meets_shield(game, damage) and (cut := min(target.stats(Stats).shield, damage.total)):
        damage.amount.add("wanderers.shield", -cut, secret_of=target)
    if not target.lose(damage.total) and damage.total:
        _fall(game, target)  # it was at 0 already, perhaps by an edit of its sheet


def _meets_shield(game: Game, damage: Damage) -> bool:
    if _BLEEDING in damage.tags:
        was_up = damage.target.has("shielded") or damage.target.recall(SHIELD_WAS_UP, False)
        return was_up and game.options(Options).shield_stops_bleed
    return damage.target.has("shielded") and Tag.UNAVOIDABLE not in damage.tags


def open_veins(target: Token, hits: int) -> None:
    target.set_counter("bleed", max(target.counter("bleed"), 0) + hits)


@plugin.on(TurnStarted)
def bleed(game: Game, started: TurnStarted) -> None:
    token = started.token
    if (hits := token.counter("bleed")) > 0:
        damage = Damage(token, title=plugin.text("rule-bleed"), tags={_BLEEDING})
        damage.amount.add("wanderers.bleed", hits, plugin.text("open-wounds"))
        game.deal(damage)
        token.set_counter("bleed", hits - 1)


@plugin.on(EncounterEnded)
def tell_who_still_bleeds(game: Game, _: EncounterEnded) -> None:
    for token in game.encounter.tokens if game.encounter else ():
        if (hits := token.counter("bleed")) > 0 and not token.has("dead"):
            text = plugin.text("still-bleeding", who=token, hits=hits)
            game.say(text, rule="wanderers.bleed", about=token)


@plugin.on(HitsChanged)
def fall_or_rise(game: Game, changed: HitsChanged) -> None:
    if changed.token.hp:
        _rise(changed.token)
    elif not game.companion:
        _fall(game, changed.token)


def _fall(game: Game, token: Token) -> None:
    if token.has("dead"):
        return
    if not token.hero or game.options(Options).finale:
        token.apply("dead")
    elif not token.effects("down"):
        # A trauma outlasts the fight, so being out of it is an effect of its own.
        token.apply("down", tags=[Tag.DOWN], condition=False)
        token.apply("trauma")
        game.say(plugin.text("takes-trauma", who=token), rule="wanderers.down", about=token)


def _rise(token: Token) -> None:
    if token.hp:
        token.lift("down")


@plugin.on(Acting, priority=EARLY)
def notice_healing(game: Game, acting: Acting) -> None:
    """Hits given back on a sheet fire no rule, so they are noticed when the token next matters."""
    for token in (acting.action.actor, *acting.action.targets):
        if token:
            _rise(token)


@plugin.skips
def is_down(game: Game, token: Token) -> bool:
    _rise(token)
    return token.hp == 0 or token.has(Tag.DOWN)
