"""The roll that decides whom a step's deeds are for: an attack, a save or a check."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebridge._base.errors import Invalid, unknown
from rulebridge._base.labels import meant
from rulebridge._base.text import message
from rulebridge._dice.formulas import Dice, terms_of
from rulebridge._powers.form.power import Steps, reads_the_dice
from rulebridge._powers.holding import in_power
from rulebridge._powers.use import Use
from rulebridge._views.checks import Attack, Check, Save, Strike
from rulebridge._views.token import Token

USUAL_DC = "save_dc"
"""The score that a save with no `dc` must meet, under a ruleset that gives one."""


@dataclass(frozen=True)
class Aim:
    """A target, and the nearest rolls that have led to it."""

    token: Token
    works: bool = True
    attack: Attack | None = None
    save: Save | None = None
    dc: str | None = None
    """Of the steps round this one."""


def roll_for(use: Use, step: Steps, aim: Aim) -> Aim:
    token, dc = aim.token, step.dc or aim.dc
    if step.attack:
        attack = _attack(use, step, token)
        hits = use.game.check(attack)
        return Aim(attack.target, hits, attack, None, dc)
    if step.save:
        save = new_save(use, step.save, difficulty(use, dc, token), token)
        save.tags |= {*_threats(use, step), *(["for-half"] if step.half else [])}
        is_first = not (use.run.first_check or use.run.tape.wanted or use.depth or use.occasion)
        passed = use.game.save(save)
        if is_first and not (use.run.waiting or reads_the_dice(use.power)):
            use.run.tape.comes_to(lambda: _left_by(use, save, passed))
        return Aim(token, not passed, None, save, dc)
    if step.check:
        return Aim(token, _check(use, step.check, dc or "0", token), aim.attack, aim.save, aim.dc)
    return Aim(token, True, aim.attack, aim.save, dc)


def _left_by(use: Use, save: Save, passed: bool) -> object:
    """All that the rest of a power can learn of its first save."""
    run = use.run
    outcomes = [(each.by.id, each.outcome) for each in run.lines if isinstance(each, Check)]
    return passed, outcomes, {*save.tags}, save.dc, {**run.draft.edits}


def _threats(use: Use, step: Steps) -> Iterator[str]:
    """The conditions and types of damage that a failed save brings with no further roll."""
    yield from step.apply
    for kind in (harm.type for harm in step.damage if harm.type):
        yield meant(kind, use.game.damage_types) or kind
    for each in step.then:
        if each.to == "target" and not (each.attack or each.save):
            yield from _threats(use, each)


def _kind(use: Use, what: str, typed: str, kinds: tuple[str, ...]) -> str:
    kind = meant(typed, kinds)
    if kind is None:
        raise in_power(use.held.label, unknown(what, typed, kinds))
    return kind


def _attack(use: Use, step: Steps, token: Token) -> Attack:
    kind = _kind(use, "attack", step.attack or "", use.run.ruleset.kinds_of_attack)
    bonus = use.number(step.attack_bonus, token) if step.attack_bonus else None
    strike = Strike(
        kind, use.user, token, title=use.held.label, bonus=bonus, tags=frozenset(use.tags)
    )
    return use.game.attack_for(strike)


def difficulty(use: Use, dc: str | None, token: Token | None) -> int | None:
    if dc:
        return use.number(dc, token)
    return use.scores.get(USUAL_DC) or use.game.score(use.user, USUAL_DC)


def new_save(use: Use, typed: str, dc: int | None, token: Token) -> Save:
    kind, by = _kind(use, "save", typed, use.run.ruleset.kinds_of_save), use.source
    return Save(
        "save",
        token,
        None if by is token else by,
        kind=kind,
        dc=dc,
        rule=use.held.rule,
        tags=use.tags,
        cause=use.held.label,
    )


def _check(use: Use, formula: str, dc: str, token: Token) -> bool:
    held = use.held
    (dice, label), *scores = use.lines(formula, token)
    if not dice.sides:
        raise in_power(held.label, Invalid(message("check-needs-dice")))
    check = Check(held.name, use.user, rule=held.rule, title=held.label, dice=Dice(terms_of(dice)))
    check.tags = {*use.tags, "check"}
    for amount, name in [(Dice((), dice.flat), label), *scores]:
        if amount.flat:
            check.bonus.add(held.rule, amount, name)
    check.against.add(held.rule, use.number(dc, token), message("difficulty"))
    return use.game.check(check)
