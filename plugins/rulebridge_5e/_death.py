"""Dropping to 0 hit points, and what follows."""

from rulebridge.api import (
    EARLY,
    Acting,
    Action,
    Damage,
    Game,
    HitsChanged,
    Outcome,
    Save,
    Tag,
    Token,
    TurnEnded,
    TurnStarted,
    Until,
)
from rulebridge_5e._budget import Budget, Timing, has_action
from rulebridge_5e._checks import Edge, ability_check, tire
from rulebridge_5e._conditions import (
    FROM_WOUNDS,
    healed_unnoticed,
    is_dead,
    lingers,
    max_hp,
)
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._stats import Stats

_RULE = "5e.death"
_DC = 10
_ENOUGH = 3
_SAVE_DUE = "5e.death-save-due"
NONLETHAL = "nonlethal"


def _is_dying(token: Token) -> bool:
    return token.hp == 0 and not (is_dead(token) or token.has("stable") or lingers(token))


def _clear_saves(token: Token) -> None:
    token.set_counter("death_successes", 0)
    token.set_counter("death_failures", 0)


def die(token: Token) -> None:
    token.apply("dead")
    token.lift("unconscious")
    token.lift("stable")


def _drop(token: Token, *, spared: bool = False) -> None:
    if not (token.hero or spared or lingers(token)):
        die(token)
        return
    _clear_saves(token)
    token.apply("unconscious", data=FROM_WOUNDS)
    if spared:
        token.apply("stable")
    else:
        token.lift("stable")


def _wake(token: Token) -> None:
    _clear_saves(token)
    for name in ("dead", "unconscious", "stable"):
        token.lift(name)


def _stabilize(token: Token) -> None:
    token.apply("stable")
    _clear_saves(token)


def _fail_saves(token: Token, count: int) -> None:
    failures = min(token.counter("death_failures") + count, _ENOUGH)
    token.set_counter("death_failures", failures)
    if failures == _ENOUGH:
        die(token)


def _follows_a_hit(game: Game, damage: Damage) -> bool:
    """A bite's venom is part of the bite, and no second wound to one whom that has felled."""
    blow = game.action.parent
    if blow is None or blow.name != "attack" or Tag.POWER not in damage.tags:
        return False
    return damage.by is blow.actor and damage.target in blow.targets


def wound(game: Game, damage: Damage, hits: int, earlier: int | None = None) -> int:
    """Take off the hit points that nothing has absorbed, and return the damage left over.

    `earlier` is what was left over of the same blow, if part of it has been taken already.
    """
    token = damage.target
    was_down, was_dead = token.hp == 0, token.has("dead")
    left_over = hits - token.lose(hits) + (earlier or 0)
    follows = was_down and _follows_a_hit(game, damage)
    counted = follows or (was_down and earlier is not None)
    knocked_out = counted and (follows or NONLETHAL in damage.tags) and token.has("stable")
    if token.hp or was_dead or knocked_out:
        return left_over
    if NONLETHAL in damage.tags and not was_down:
        _drop(token, spared=True)
    elif lingers(token):
        if not was_down:
            _drop(token)
    elif not token.hero:
        die(token)
    elif left_over >= max_hp(game, token):
        game.say(text("massive-damage", who=token), rule=_RULE, about=token)
        die(token)
    elif not was_down:
        _drop(token)
    elif not counted:
        token.lift("stable")
        failures = 2 if damage.attack and damage.attack.outcome == "critical" else 1
        key = "critical-while-down" if failures == 2 else "hurt-while-down"
        game.say(text(key), rule=_RULE, about=token)
        _fail_saves(token, failures)
    return left_over


def notice_hit_points(token: Token) -> None:
    """Do what a sync, which fires no rule, has left undone."""
    if token.hp:
        noticed = any(each.data == FROM_WOUNDS for each in token.effects("dead"))
        if noticed or healed_unnoticed(token):
            _wake(token)
    elif token.has("dead"):
        return
    elif is_dead(token):
        token.apply("dead", data=FROM_WOUNDS)
        token.lift("unconscious")
    elif token.counter("death_failures") >= _ENOUGH:
        die(token)
    elif not token.has("unconscious"):
        token.apply("unconscious", data=FROM_WOUNDS)


@plugin.on(HitsChanged)
def wake_or_drop(game: Game, changed: HitsChanged) -> None:
    token, by_hand = changed.token, game.action.name == "adjust"
    if game.companion:
        return
    if changed.before == 0 and (by_hand or not token.has("dead")):
        _wake(token)
    elif token.hp == 0 and by_hand and not token.has("dead"):
        _drop(token)


@plugin.on(Acting, priority=EARLY, under="unconscious")
def notice_healing(game: Game, acting: Acting) -> None:
    for token in (acting.action.actor, *acting.action.targets):
        if token and token.has("unconscious") and healed_unnoticed(token) and not game.companion:
            _wake(token)


@plugin.on(TurnStarted)
def start_dying_turn(game: Game, started: TurnStarted) -> None:
    token = started.token
    if game.companion:
        return
    if healed_unnoticed(token):
        _wake(token)
    if not _is_dying(token):
        return
    if not token.has("unconscious"):
        token.apply("unconscious", data=FROM_WOUNDS)
    if token.stats(Stats).rolls_death_saves:
        token.remember(_SAVE_DUE, True, Until.turn_ends())
        game.say(text("roll-a-death-save", who=token), rule=_RULE, about=token)
    else:
        _roll_death_save(game, token)


@plugin.on(TurnEnded)
def end_dying_turn(game: Game, ended: TurnEnded) -> None:
    token = ended.token
    if token.recall(_SAVE_DUE) and _is_dying(token) and not game.companion:
        game.say(text("death-save-not-rolled", who=token), rule=_RULE, about=token)
        _roll_death_save(game, token)


def _owes_a_death_save(game: Game, token: Token) -> None:
    if not _is_dying(token):
        game.refuse(_RULE, text("not-dying", who=token))
    if token.fighting and not token.recall(_SAVE_DUE):
        game.refuse(_RULE, text("no-death-save-due", who=token))


@plugin.action("death-save", check=_owes_a_death_save, tabletop=True)
def death_save(game: Game, action: Action) -> Outcome | None:
    if action.by.recall(_SAVE_DUE):
        action.by.remember(_SAVE_DUE, None)
    return _roll_death_save(game, action.by)


def _roll_death_save(game: Game, token: Token) -> Outcome | None:
    save = Save("death", token, rule=_RULE, tags={"save", "death"}, kind="death")
    save.against.add(_RULE, _DC, text("param-dc"))
    tire(game, save, _RULE)
    passed = game.check(save)
    if save.natural in (1, 20):
        game.say(text(f"death-natural-{save.natural}"), rule=_RULE, about=token)
    if save.natural == 20:
        game.heal(token, 1)
    elif save.natural == 1 or not passed:
        _fail_saves(token, 2 if save.natural == 1 else 1)
    elif token.counter("death_successes") + 1 >= _ENOUGH:
        _stabilize(token)
    else:
        token.set_counter("death_successes", token.counter("death_successes") + 1)
    return save.outcome


class StabilizeParams(Timing, Edge):
    pass


@plugin.action("stabilize", params=StabilizeParams, targets="one", check=has_action)
def stabilize(game: Game, action: Action) -> Outcome | None:
    by, target = action.by, action.target
    if not _is_dying(target):
        game.refuse(_RULE, text("not-dying", who=target))
    if not by.reaches(target):
        game.refuse(_RULE, text("out-of-reach", who=by, target=target))
    Budget(game, by).spend("action")
    check = ability_check(game, by, "medicine", rule=_RULE)
    check.against.add(_RULE, _DC, text("param-dc"))
    if game.check(check):
        _stabilize(target)
    return check.outcome
