"""Taking damage: knockouts, the death roll, and being floored or shaken."""

from collections.abc import Mapping
from typing import Any

from rulebridge.api import (
    Check,
    Damage,
    EncounterEnded,
    Game,
    HitsChanged,
    Outcome,
    RoundStarted,
    Tag,
    Token,
    Until,
    meant,
)
from rulebridge_lm._evasion import endures
from rulebridge_lm._fighter import FUMBLE_NAMES, Fighter
from rulebridge_lm._options import Options
from rulebridge_lm._round import fighters
from rulebridge_lm._ruleset import lm, text

NONLETHAL = "nonlethal"
"""A tag of damage, and the counter that it goes to."""

_DYING = ("incapacitated", "last-stand")
_SURVIVES, _FIGHTS_ON = 10, 20
_WAKES = 11


@lm.damage
def wound(game: Game, damage: Damage) -> None:
    target, total = damage.target, damage.total
    if not total or target.has("dead"):
        return
    if target.has(*_DYING):
        kill(target)
    elif not target.hp:  # a sync left it at 0, and no rule has heard of it
        _fall(game, target)
    elif (bruises := _nonlethal_part(damage)) and not target.has("unconscious"):
        target.set_counter(NONLETHAL, target.counter(NONLETHAL) + bruises)
        if bruises < total:
            target.lose(total - bruises)
    else:
        target.lose(total)
    if target.counter(NONLETHAL) > target.hp > 0 and not target.has("unconscious"):
        target.apply("unconscious")


def _nonlethal_part(damage: Damage) -> int:
    """A weapon's blow is all one or the other. A power gives each part of its damage a type."""
    if NONLETHAL in damage.tags:
        return damage.total
    if Tag.POWER not in damage.tags:
        return 0
    return min(max(damage.by_type().get(NONLETHAL, 0), 0), damage.total)


@lm.on(HitsChanged)
def fall_or_recover(game: Game, event: HitsChanged) -> None:
    token, action = event.token, game.action
    if token.hp > event.before:
        for name in _DYING:
            token.lift(name)
    elif not token.hp and not token.has("dead") and not game.companion:
        decided = action.name == "adjust" and _decides_the_fall(action.given)
        if not decided:
            _fall(game, token)


def _decides_the_fall(given: Mapping[str, Any]) -> bool:
    """The GM has listed all its conditions, or has said how it lies."""
    added = given.get("add", [])
    names = added if isinstance(added, list) else [added]
    return "conditions" in given or any(meant(n, ["dead", "unconscious", *_DYING]) for n in names)


def _fall(game: Game, token: Token) -> None:
    fighter = Fighter(game, token)
    if not (token.hero or fighter.stats.major):
        kill(token)
        return
    check = Check("death", token, rule="lm.death", judge=_judge_death)
    if might := fighter.modifier("might"):
        check.bonus.add("lm.death", might, text("stat-might"))
    check.against.add("lm.death", _SURVIVES, text("target"))
    game.check(check)
    if check.outcome == "failure":
        kill(token)
    else:
        token.apply("last-stand" if check.passed else "incapacitated")


def _judge_death(check: Check) -> Outcome:
    if check.margin < 0:
        return "failure"
    return "success" if check.total >= _FIGHTS_ON else "partial"


def kill(token: Token) -> None:
    if token.apply("dead"):
        token.lose(token.hp)
        for name in (*_DYING, "unconscious"):
            token.lift(name)


@lm.on(EncounterEnded)
def collapse(game: Game, event: EncounterEnded) -> None:
    for token in fighters(game):
        if token.has("last-stand"):
            token.lift("last-stand")
            token.apply("incapacitated")


@lm.on(RoundStarted)
def stir(game: Game, event: RoundStarted) -> None:
    encounter, minute = game.encounter, game.options(Options).wake_rounds
    assert encounter is not None
    for token in encounter.tokens:
        for effect in token.effects("unconscious")[:1]:
            rounds = encounter.round - max(effect.round, 1)
            if rounds and rounds % minute == 0 and not game.companion:
                try_to_wake(game, token)


def try_to_wake(game: Game, token: Token) -> None:
    if token.hp and endures(game, token, "lm.fists", _WAKES):
        token.lift("unconscious")
        if token.counter(NONLETHAL):
            ease(token, game.roll("heal", "1d6", token, rule="lm.fists").total)


def ease(token: Token, points: int) -> None:
    token.set_counter(NONLETHAL, max(token.counter(NONLETHAL) - points, 0))


def knock_down(token: Token, rule: str) -> None:
    """Prone from now to the end of the next round; its actions are refused under `rule`."""
    token.apply("prone", until=Until.round_ends(1), data=rule)


def shake(game: Game, token: Token, condition: str, *, fumbled: bool) -> None:
    """A condition for the next round. One that already counts goes on counting in this."""
    biting = Fighter(game, token).bites(condition)
    name = FUMBLE_NAMES.get(condition) if fumbled else None
    data, tags = "biting" if biting else None, [name] if name else []
    token.apply(condition, until=Until.round_ends(1), data=data, tags=tags, shown_as=name)


def hurt(game: Game, token: Token, dice: str, rule: str) -> None:
    """Damage from a fall, which no blow deals."""
    damage = Damage(token, alias="extra")
    damage.amount.add(rule, dice)
    game.deal(damage)
