"""The plain attack."""

from typing import Annotated

from rulebridge.api import Action, Attack, Damage, Form, Game, Hazard, Model, Outcome, Tag, Token
from rulebridge_lm._ruleset import lm
from rulebridge_lm._stats import Stats


class AttackParams(Model):
    ranged: Annotated[bool, Form(open=True)] = False


def _mod(score: int) -> int:
    return (score - 11) // 2 if score > 12 else min((score - 9) // 2, 0)


def _defence(attack: Attack) -> None:
    stats = attack.target.stats(Stats)
    attack.against.add("lm.hit", stats.defence or 12 + _mod(stats.luck))
    attack.against.add("lm.hit", 2 * (len(stats.armour) + stats.shield))


@lm.action("attack", params=AttackParams, targets="one", tabletop=True)
def attack(game: Game, action: Action) -> Outcome | None:
    stats = action.by.stats(Stats)
    ranged = stats.weapon in ("bow", "sling", "javelin") or action.params(AttackParams).ranged
    tags: set[str] = {Tag.RANGED if ranged else Tag.MELEE}
    blow = Attack("attack", action.by, action.target, tags=tags, defence=_defence)
    value = stats.missile if ranged else stats.melee
    if value is None:
        value = _mod(stats.wits if ranged else stats.might) + _mod(stats.skill) + _mod(stats.luck)
    blow.bonus.add("lm.hit", value, tags=[Tag.ATTACK_VALUE])
    if game.check(blow):
        damage = Damage(blow.target, action.by, attack=blow)
        damage.amount.add("lm.damage", "1d6", tags=[Tag.SHEET])
        if not ranged:
            damage.amount.add("lm.damage", _mod(stats.might), tags=[Tag.SHEET])
        game.deal(damage)
    return blow.outcome


@lm.damage
def wound(game: Game, damage: Damage) -> None:
    damage.target.lose(damage.total)
    if damage.target.hp == 0:
        damage.target.apply("dead")


@lm.hazard
def evade(game: Game, hazard: Hazard) -> bool:
    hazard.against.add("lm.hit", 15)
    return game.check(hazard)


@lm.initiative
def initiative(game: Game, token: Token) -> float:
    return game.roll("initiative", "1d20", token).total
