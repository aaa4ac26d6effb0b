"""A check, from its amending to its outcome."""

from collections.abc import Collection
from dataclasses import replace

from rulebridge._base.text import message
from rulebridge._base.vocabulary import Outcome, Tag
from rulebridge._dice.formulas import Dice, lone_term, pool_of
from rulebridge._dice.rolls import Roll, pushed, with_a_new_die
from rulebridge._dice.terms import Term
from rulebridge._play.checks import pools
from rulebridge._play.checks.own_saves import leave_to_its_owner
from rulebridge._play.performing import LeftToTabletop
from rulebridge._play.resolution import Resolution
from rulebridge._play.rolling import labels_of, roll, roll_tally
from rulebridge._rules.declaration import plugin_of
from rulebridge._views.checks import Attack, Check, Judged, Judging, Rolled, rolls_of, set_rolls
from rulebridge._views.lines import Note
from rulebridge._views.modifiers import Modifier, Tally, keep_only

_NO_ROLL = Roll("", Dice(()), 0, ())


def make_check(run: Resolution, check: Check) -> bool:
    if check.by is run.actor and run.first_check is None:
        run.first_check = check
        if isinstance(check, Attack) and check.target.has(Tag.DEAD):
            run.lines.append(Note("warning", message("target-is-dead", who=check.target)))
        if own := run.own_modifier:
            check.bonus.add("bridge.own-modifier", own.value, own.label)
    tabletop = run.tabletop_roll
    if tabletop and tabletop.attack is None and isinstance(check, Attack):
        tabletop.stand_for(check, run.tape)
    _amend(run, check)
    if run.advising:
        raise LeftToTabletop(_advice(run, check))
    if check.automatic:
        set_rolls(check, [_NO_ROLL])
        check.outcome = "hit" if isinstance(check, Attack) else "success"
        run.lines.append(check)
        run.emit(Rolled(check))
    else:
        if run.settings.player_saves:
            leave_to_its_owner(run, check)
        _roll_and_judge(run, check)
    if run.hook_for(Judged):
        run.emit(Judged(check))
    if check is run.first_check and check.outcome:
        run.tape.passes("first-check")
    return check.passed


def _roll_and_judge(run: Resolution, check: Check) -> None:
    dice = Dice.parse(check.dice)
    pool = pool_of(dice)
    _roll_dice(run, check, pools.sized(run, check, dice, pool) if pool else dice)
    roll_added(run, check)
    run.lines.append(check)
    if run.hook_for(Judging):
        run.emit(Judging(check))
        roll_added(run, check)
    opposed = _oppose(run, check, None)
    unjudged = check.margin
    check.outcome = outcome = check.judge(check) if check.judge else _by_margin(check)
    if run.hook_for(Rolled):
        judged = check.margin
        run.emit(Rolled(check))
        roll_added(run, check)
        _oppose(run, check, opposed)
        if check.margin != judged and check.outcome == outcome:
            only_reads = judged == unjudged  # one that rolls dice of its own must not do so twice
            check.outcome = check.judge(check) if check.judge and only_reads else _by_margin(check)


def _oppose(run: Resolution, check: Check, opposed: Modifier | None) -> Modifier | None:
    """Roll any opposition, unless it has its line of `against`, and bring that up to date."""
    if opposition := check.opposition:
        if opposed is None:
            make_check(run, opposition)
            title = opposition.title or run.rules.label("dice", opposition.label)
            opposed = check.against.add(opposition.rule or "bridge.opposition", 0, title)
        roll_added(run, opposition)
        strength = max(opposition.margin, 0) if opposition.low else opposition.total
        opposed.value = -strength if check.low else strength
    return opposed


def roll_added(run: Resolution, check: Check) -> None:
    if pool := pool_of(check.roll.dice):
        pools.grow(run, check, pool)
    else:
        roll_tally(run, check.bonus, ("bonus",), check.by)
    roll_tally(run, check.against, ("against",), check.target or check.by)


def _by_margin(check: Check) -> Outcome | None:
    if not check.against:
        return check.outcome
    if isinstance(check, Attack):
        return "hit" if check.margin >= 0 else "miss"
    return "success" if check.margin >= 0 else "failure"


def _advice(run: Resolution, check: Check) -> Check | None:
    """What the tabletop does not know of an attack: add-ons' modifiers, or that it is due."""
    for tally in (check.bonus, check.against):
        keep_only(tally, (each for each in tally if plugin_of(each.rule) != run.ruleset.id))
    called_for = run.action and run.action.parent and run.tabletop_roll is None
    worth_saying = isinstance(check, Attack) and (check.bonus or check.against or called_for)
    return check if worth_saying else None


def _amend(run: Resolution, check: Check) -> None:
    if isinstance(check, Attack) and check.defence:
        check.defence(check)
    advising, run.advising = run.advising, False  # an add-on's own dice are still rolled
    run.emit(check)
    run.advising = advising
    if isinstance(check, Attack) and check.turned_on and Tag.STRAY not in check.tags:
        check.tags.add(Tag.STRAY)
        stray = replace(
            check, target=check.turned_on, bonus=Tally(), against=Tally(), opposition=None
        )
        _amend(run, stray)
        check.target, check.against = stray.target, stray.against
        check.opposition = stray.opposition


def _roll_dice(run: Resolution, check: Check, dice: Dice) -> None:
    labels, edge = labels_of(check), check.edge
    highest, die = (edge == "advantage") != check.low, lone_term(dice) if edge else None
    if edge is None:
        rolls = [roll(run, labels, dice, check.by)]
    elif die and die == Term(1, die.sides) and not check.read:
        tabletop = run.tabletop_roll
        thrown = len(tabletop.own_faces) if tabletop and tabletop.attack is check else 0
        several = die._replace(number=max(thrown, 2), keep=1 if highest else -1)
        rolls = [roll(run, labels, Dice((several,), dice.flat), check.by)]
    else:
        rolls = [roll(run, labels, dice, check.by) for _ in range(2)]
        rolls.sort(key=check.read or (lambda each: each.total), reverse=highest)
    set_rolls(check, rolls)


def reroll(
    run: Resolution, check: Check, faces: Collection[int] | None, *, one_of_an_edge: bool = False
) -> None:
    """With `one_of_an_edge`, the other die of advantage or disadvantage stands."""
    if not rolls_of(check):
        raise RuntimeError("a check is rerolled once its dice are down: in Judging or Rolled")
    old, *dropped = rolls_of(check)

    def roll_more(dice: Dice) -> Roll:
        return roll(run, labels_of(check), dice, check.by)

    if pool := pool_of(old.dice):
        new, old = pushed(old, pool, faces, roll_more)
    elif one_of_an_edge and (die := lone_term(old.dice)) and _is_an_edge(check, die):
        new, old = with_a_new_die(old, die, roll_more, run.tape.suppose)
    elif faces is None:
        new = roll_more(old.dice)
    else:
        raise ValueError(f"only a pool is rerolled by its faces, and {old.dice} is none")
    set_rolls(check, [new, *dropped, old])


def _is_an_edge(check: Check, die: Term) -> bool:
    """Whether `_roll_dice` has made these dice of the check's one."""
    return bool(die.keep) and lone_term(Dice.parse(check.dice)) == Term(1, die.sides)
