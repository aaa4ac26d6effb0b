"""Rolling checks and damage."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rulebridge._engine.action import LeftToTabletop
from rulebridge._engine.checks import Attack, Check, Damage, Dealt, Rolled
from rulebridge._engine.dice import Dice, Roll, Term
from rulebridge._engine.effects import plugin_of
from rulebridge._engine.modifiers import Tally
from rulebridge._engine.tags import Tag
from rulebridge._engine.text import message

if TYPE_CHECKING:
    from rulebridge._engine.game import Game
    from rulebridge._engine.token import Token


def roll(game: "Game", labels: Sequence[str], dice: Dice, by: "Token | None") -> Roll:
    if game._advising:
        raise LeftToTabletop
    return game._tape.roll(labels, dice, by.id if by else None)


def check(game: "Game", check: Check) -> bool:
    if check.by is game._actor and game._first_check is None:
        game._first_check = check
        if own := game._own_modifier:
            check.bonus.add("bridge.own-modifier", own.value, own.label)
    tabletop = game._tabletop_roll
    if tabletop and tabletop.attack is None and isinstance(check, Attack):
        tabletop.stand_for(game, check)
    _amend(game, check)
    if game._advising:
        # The tabletop counts the ruleset's own modifiers itself.
        for tally in (check.bonus, check.against):
            tally._all = [m for m in tally if plugin_of(m.rule) != game._ruleset.id]
        worth_saying = isinstance(check, Attack) and (check.bonus or check.against or _nested(game))
        raise LeftToTabletop(*([check] if worth_saying else []))
    _roll_dice(game, check)
    _roll_modifiers(game, check.bonus, ("bonus",), check.by)
    _roll_modifiers(game, check.against, ("against",), check.target or check.by)
    game._lines.append(check)
    if check.judge:
        check.outcome = check.judge(check)
    elif check.against:
        good, bad = ("hit", "miss") if isinstance(check, Attack) else ("success", "failure")
        check.outcome = good if check.margin >= 0 else bad  # type: ignore[assignment]
    game.emit(Rolled(check))
    return check.passed


def _labels(rolled: Check | Damage) -> Sequence[str]:
    return (rolled.label, rolled.alias) if rolled.alias else (rolled.label,)


def _nested(game: "Game") -> bool:
    """Whether a rule called for this attack, so that nobody yet knows to roll it."""
    return game.action.parent is not None and game._tabletop_roll is None


def _amend(game: "Game", check: Check) -> None:
    if isinstance(check, Attack) and check.defence:
        check.defence(check)
    advising, game._advising = game._advising, False  # an add-on's own dice are still rolled
    game.emit(check)
    game._advising = advising
    if isinstance(check, Attack) and check.turned_on and Tag.STRAY not in check.tags:
        check.tags.add(Tag.STRAY)
        stray = replace(check, target=check.turned_on, bonus=Tally(), against=Tally())
        _amend(game, stray)
        check.target, check.against = stray.target, stray.against


def _roll_dice(game: "Game", check: Check) -> None:
    dice, edge = Dice.parse(check.dice), check.edge
    labels = _labels(check)
    highest = (edge == "advantage") != check.low
    if edge and len(dice.sides) == 1 and not check.read:
        dice, edge = Dice((Term(2, dice.sides[0], 1, 1 if highest else -1),), dice.flat), None
    read = check.read or (lambda roll: roll.total)
    rolls = [roll(game, labels, dice, check.by) for _ in range(2 if edge else 1)]
    check._rolls = sorted(rolls, key=read, reverse=highest) if edge else rolls
    check.natural = read(check._rolls[0])


def _roll_modifiers(
    game: "Game", tally: Tally, labels: Sequence[str], by: "Token", times: int = 1
) -> None:
    for modifier in tally._all:
        if modifier.dice and modifier._roll is None and modifier.suppressed is None:
            modifier.dice = modifier.dice if times == 1 else modifier.dice.times(times)
            own = (modifier._dice_label,) if modifier._dice_label else labels
            modifier._roll = roll(game, own, modifier.dice, by)
            modifier.value += modifier._roll.total


def roll_damage(game: "Game", damage: Damage) -> int:
    if not damage._rolled:
        damage._rolled = True
        tabletop = game._tabletop_roll
        if tabletop and damage.attack and damage.attack is tabletop.attack:
            tabletop.await_damage(game, damage)
        game.emit(damage)
        roller = damage.by or damage.target
        _roll_modifiers(game, damage.amount, _labels(damage), roller, damage.dice_times)
    if damage not in game._lines:
        game._lines.append(damage)
    return damage.total


def deal(game: "Game", damage: Damage) -> int:
    roll_damage(game, damage)
    target, ruleset = damage.target, game._ruleset
    if game.companion:
        game.say(message("apply-by-hand", who=target, hits=damage.total), about=target)
        return 0
    before = target.hp
    if ruleset._damage:
        game._call(ruleset.id, ruleset._damage, damage)
    else:
        target.lose(damage.total)
    lost = max(before - target.hp, 0)
    game.emit(Dealt(damage, lost))
    return lost
