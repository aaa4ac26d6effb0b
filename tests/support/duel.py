"""A small ruleset, so that the bridge's own tests lean on no real game."""

from typing import Annotated

from rulebridge.api import (
    Attack,
    Capability,
    Check,
    Condition,
    Counter,
    Damage,
    Form,
    Leaving,
    Model,
    Ruleset,
    Tag,
    Until,
    hookimpl,
)


class Stats(Model):
    skill: int = 0
    guard: int = 10
    luck: int = 0
    vigilant: bool = False


class Options(Model):
    speed: Annotated[int, Form(ruling="The book gives none.")] = 30


class AttackParams(Model):
    reckless: Annotated[bool, Form(open=True)] = False
    boon: int = 0


duel = Ruleset(
    "duel",
    interface=1,
    options=Options,
    stats=Stats,
    conditions=[Condition("slain", tags=[Tag.DOWN]), Condition("winded")],
    counters=[Counter("luck", stat="luck"), Counter("scars")],
    offers=[Capability.ATTACK_VALUE],
    attack_dice="1d20",
)


def has_the_turn(game, token):
    if token.has(Tag.DOWN):
        game.refuse("duel.down", f"{token} is down")
    if not token.has_turn:
        game.refuse("duel.turn", f"It is not the turn of {token}", soft=True)


def defence(attack):
    attack.against.add("duel.guard", attack.target.stats(Stats).guard)


@duel.action("attack", params=AttackParams, targets="one", check=has_the_turn, tabletop=True)
def attack(game, action):
    return strike(game, action.by, action.target, action.params(AttackParams))


def strike(game, by, target, params):
    blow = Attack("attack", by, target, tags={Tag.MELEE}, defence=defence)
    blow.bonus.add("duel.skill", by.stats(Stats).skill, tags=[Tag.ATTACK_VALUE])
    if params.boon:
        blow.bonus.add("duel.boon", params.boon)
    if params.reckless:
        blow.advantage("duel.reckless")
    if game.check(blow):
        damage = Damage(blow.target, by, attack=blow)
        damage.amount.add("duel.blade", "1d6", tags=[Tag.SHEET])
        game.deal(damage)
    return blow.outcome


@duel.action("shove", targets="one", check=has_the_turn)
def shove(game, action):
    check = Check("check", action.by, action.target)
    check.against.add("duel.guard", action.target.stats(Stats).guard)
    if game.check(check):
        action.target.apply("winded", until=Until.round_ends(1), source=action.by)
    return check.outcome


@duel.damage
def wound(game, damage):
    damage.target.lose(damage.total)
    if damage.target.hp == 0:
        damage.target.apply("slain")


@duel.hazard
def dodge(game, hazard):
    hazard.against.add("duel.dodge", 12)
    return game.check(hazard)


@duel.initiative
def initiative(game, token):
    return game.roll("initiative", "1d20", token).total


@duel.movement
def spend(game, token, feet):
    if token.fighting:
        moved = token.recall("duel.moved", 0) + feet
        if moved > game.options(Options).speed:
            game.refuse("duel.move", f"{token} cannot go so far", soft=True)
        token.remember("duel.moved", moved, Until.turn_ends())


@duel.on(Leaving)
def parting_blow(game, leaving):
    mover = leaving.route.token
    for foe in mover.nearby():
        leaves = foe.stats(Stats).vigilant and not mover.reaches(foe, at=leaving.step.end)
        if leaves and game.ask(foe, "parting-blow", text=f"Does {foe} strike {mover}?") == "yes":
            strike(game, foe, mover, AttackParams())


@hookimpl
def rulebridge_plugin():
    return duel
