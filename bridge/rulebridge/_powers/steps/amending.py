"""Changes to the roll, the damage or the power that set this one off."""

from rulebridge._base.text import message
from rulebridge._dice.formulas import Dice, highest, pool_of, scaled, terms_of
from rulebridge._dice.terms import Term
from rulebridge._play.checks.checking import reroll, roll_added
from rulebridge._powers.form.power import CHANGES, Steps
from rulebridge._powers.matching import answers_to
from rulebridge._powers.steps.harming import type_of
from rulebridge._powers.use import Occasion, Use
from rulebridge._views.checks import Attack, Check, Damage, rolls_of
from rulebridge._views.modifiers import Tally


def changes_in(step: Steps, occasion: Occasion) -> list[str]:
    """Those of its fields that can change what is in hand."""
    return [name for name, on in CHANGES.items() if occasion.on in on and getattr(step, name)]


def amend(use: Use, step: Steps, occasion: Occasion) -> None:
    changes = changes_in(step, occasion)
    if not changes:
        return
    if occasion.check:
        _amend_check(use, step, occasion.check, changes)
    elif occasion.damage and occasion.on == "deals-damage":
        _add_damage(use, step, occasion.damage)
        if step.dice or step.reroll_up_to:
            damage = occasion.damage
            occasion.last.append(lambda: _change_dice(use, step, damage))
    elif occasion.damage:
        _reduce(use, step.reduce, occasion.damage)
    elif occasion.using and step.cancel:
        occasion.using.cancelled = True
    if "suppress" in changes:
        occasion.last.insert(0, lambda: _suppress(use, step, occasion))


def _amend_check(use: Use, step: Steps, check: Check, changes: list[str]) -> None:
    rule, label, target = use.held.rule, use.held.label, check.target
    # A roll against nothing, such as initiative, must not be given something to fail against.
    is_resisted = check.against or check.opposition or isinstance(check, Attack)
    if "bonus" in changes:
        use.add(check.bonus, step.bonus or "0", target)
    if "defence" in changes and is_resisted:
        use.add(check.against, step.defence or "0", target)
    if "advantage" in changes:
        check.advantage(rule, label)
    if "disadvantage" in changes:
        check.disadvantage(rule, label)
    if "critical_from" in changes and isinstance(check, Attack):
        lowest = use.number(step.critical_from or "0", target)
        check.critical_from = min(lowest, check.critical_from or lowest)
    if rolls_of(check) and not check.automatic:
        if "reroll" in changes:
            reroll(use.run, check, None, one_of_an_edge=True)
        roll_added(use.run, check)
    if "outcome" in changes:
        check.outcome = step.outcome


def _add_damage(use: Use, step: Steps, damage: Damage) -> None:
    # Like a weapon's own bonus, damage with no type of its own is of the blow's type.
    usual = next((each.type for each in damage.amount if each.type), None)
    for harm in step.extra_damage:
        use.add(damage.amount, harm.amount, damage.target, type_of(use, harm) or usual)
        damage.tells_hp |= use.reads_hp(harm.amount, damage.target)
    if step.extra_dice:
        die = next((each.dice.sides[0] for each in damage.amount if each.dice), None)
        if die is None:
            _say_no_dice(use)
        else:
            more = use.roll(f"{max(use.number(step.extra_dice, damage.target), 0)}d{die}")
            damage.amount.add(use.held.rule, more, use.held.label, type=usual)


def _say_no_dice(use: Use) -> None:
    use.game.say(message("no-dice-to-change", power=use.held.label), rule=use.held.rule)


def _change_dice(use: Use, step: Steps, damage: Damage) -> None:
    held, rolled = use.held, [each for each in damage.amount if each.dice]
    if not rolled:
        _say_no_dice(use)
        return
    if step.dice:
        damage.dice_times = 2 if step.dice == "doubled" else 1
    if step.dice in (None, "doubled", "single"):
        use.game.say(held.label, rule=held.rule, about=damage.by)
    for modifier in rolled:
        dice = modifier.dice or Dice(())
        if step.reroll_up_to:
            modifier.dice = dice = _rerolling(dice, use.number(step.reroll_up_to, damage.target))
        if step.dice == "maximum":
            modifier.suppressed = held.label
            damage.amount.add(
                held.rule, highest(dice) + modifier.value, held.label, type=modifier.type
            )
        elif step.dice == "maximum-plus-roll":
            most = highest(Dice(terms_of(dice)))
            damage.amount.add(held.rule, most, held.label, type=modifier.type)


def _rerolling(dice: Dice, up_to: int) -> Dice:
    terms = (
        term._replace(reroll=range(1, min(up_to, term.sides) + 1))
        if isinstance(term, Term) and not term.fate
        else term
        for term in terms_of(dice)
    )
    return Dice(tuple(terms), dice.flat)


def _reduce(use: Use, reduction: str, damage: Damage) -> None:
    held = use.held
    if reduction == "half":
        damage.halve(held.rule, held.label)
        return
    left = damage.total if reduction == "all" else use.roll(reduction, damage.target)
    for kind, amount in damage.by_type().items():
        if (taken := min(amount, left)) > 0:
            damage.amount.add(held.rule, -taken, held.label, type=kind)
            left -= taken


def _suppress(use: Use, step: Steps, occasion: Occasion) -> None:
    check, damage = occasion.check, occasion.damage
    tallies: list[Tally] = [check.bonus, check.against] if check else []
    for tally in [damage.amount] if damage else tallies:
        for modifier in tally:
            if any(answers_to(modifier, name) for name in step.suppress):
                modifier.suppressed = use.held.label


def can_matter(use: Use, occasion: Occasion) -> bool:
    """False where the dice are down, and the most that it could do would change nothing."""
    power, check = use.power, occasion.check
    changes = changes_in(power, occasion)
    if occasion.damage and changes == ["reduce"]:
        return occasion.damage.total > 0
    if check is None or not rolls_of(check) or not changes:
        return True
    if check.automatic:
        return "outcome" in changes
    if power.outcome:
        return check.outcome != power.outcome
    if power.reroll or pool_of(check.roll.dice) or not check.against:
        return True
    swings = [0, 0]
    for formula, sign in ((power.bonus, 1), (power.defence, -1)):
        dice = use.dice(formula or "0", check.target)
        least = -highest(scaled(dice, -1))
        ends = sorted((sign * least, sign * highest(dice)))
        swings = [swings[0] + ends[0], swings[1] + ends[1]]
    return any(_passes_with(check, swing) != _passes_with(check, 0) for swing in swings)


def _passes_with(check: Check, swing: int) -> bool:
    """Where its outcome defies its margin, no number will change that."""
    if check.passed != (check.margin >= 0) or (check.outcome == "critical" and _is_natural(check)):
        return check.passed
    return check.margin + swing >= 0


def _is_natural(check: Check) -> bool:
    best = highest(check.roll.dice)
    return check.natural >= ((check.critical_from if isinstance(check, Attack) else None) or best)
