"""Whether a `when` and its `unless` hold."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from rulebridge._base.labels import meant
from rulebridge._base.models import field_names
from rulebridge._base.vocabulary import Tag
from rulebridge._powers.form.power import Power, Steps
from rulebridge._powers.form.values import spelling
from rulebridge._powers.form.when import When, Who
from rulebridge._powers.use import Occasion, Use
from rulebridge._views.checks import Attack, Check, Damage, rolls_of
from rulebridge._views.modifiers import Modifier
from rulebridge._views.token import Token


class Case(NamedTuple):
    """What a `when` is held against."""

    by: Token | None
    target: Token | None
    roll: Check | Damage | None = None
    tags: Collection[str] = ()


def case_of(power: Power, occasion: Occasion) -> Case | None:
    """None if it is not one of the rolls that the power is for."""
    check, damage = occasion.check, occasion.damage
    usual = ["attack"] if check or occasion.on == "deals-damage" else ["any"]
    wanted = {*(power.roll or usual)}
    if damage and not wanted.isdisjoint(("damage", "any")):
        return Case(occasion.by, occasion.target, damage)
    if check := check or (damage.attack if damage else None):
        return Case(check.by, check.target, check) if wanted & _kinds(check) else None
    return None if "any" not in wanted else Case(occasion.by, occasion.target, None, occasion.tags)


def _kinds(check: Check) -> set[str]:
    kinds = {"any", check.label, check.alias or check.label}
    if isinstance(check, Attack):
        kinds.add("attack")
    return kinds | ({"check"} & check.tags)


def has_tags_for(steps: Steps, case: Case) -> bool:
    """The quick part of `applies`, which rules out most of the powers that lie idle."""
    return not (steps.when and steps.when.tags) or _has_tags(case, steps.when.tags)


def applies(use: Use, steps: Steps, case: Case) -> bool:
    if steps.when and not _holds(use, steps.when, case):
        return False
    return not any(_holds(use, when, case) for when in steps.unless if when.model_fields_set)


def answers_to(modifier: Modifier, name: str) -> bool:
    return any(spelling(own) == name for own in (modifier.rule, *modifier.tags))


def _holds(use: Use, when: When, case: Case) -> bool:
    return (
        _fits_the_roll(when, case)
        and _in_range(when, case)
        and fits(use, when.by, case.by)
        and fits(use, when.target, case.target)
        and fits(use, when.owner, use.user)
        and (when.formula is None or use.number(when.formula, case.target, _check(case)) != 0)
        and (not when.any or any(_holds(use, each, case) for each in when.any))
    )


def _check(case: Case) -> Check | None:
    return case.roll.attack if isinstance(case.roll, Damage) else case.roll


def _fits_the_roll(when: When, case: Case) -> bool:
    roll, check = case.roll, _check(case)
    if when.outcome and not (check and _outcomes(check) & {*when.outcome}):
        return False
    if when.natural and not (check and rolls_of(check) and check.natural in when.natural):
        return False
    if when.edge and not (check and (check.edge or "neither") in when.edge):
        return False
    if when.tags and not _has_tags(case, when.tags):
        return False
    if not (when.modifiers and roll):
        return not when.modifiers
    counted = [*roll.amount] if isinstance(roll, Damage) else [*roll.bonus, *roll.against]
    return all(any(answers_to(each, name) for each in counted) for name in when.modifiers)


def _in_range(when: When, case: Case) -> bool:
    if when.within is None and when.beyond is None:
        return True
    if case.by is None or case.target is None:
        return False
    feet = case.by.distance(case.target)
    near_enough = when.within is None or feet <= when.within
    return near_enough and (when.beyond is None or feet > when.beyond)


def _outcomes(check: Check) -> set[str | None]:
    """A critical is a hit too, and a fumble a miss."""
    wider = {"critical": "hit", "fumble": "miss"}
    return {check.outcome, wider.get(check.outcome or "")}


def _has_tags(case: Case, wanted: list[str]) -> bool:
    roll = case.roll
    tags = {*case.tags, *(roll.tags if roll else ())}
    if isinstance(roll, Damage):
        tags.update(each.type for each in roll.amount if each.type)
        tags.update(roll.attack.tags if roll.attack else ())
    among = frozenset(tags)
    return all(_is_among(tag, among) for tag in wanted)


@lru_cache(maxsize=4096)
def _is_among(typed: str, names: frozenset[str]) -> bool:
    """A miss searches every plugin's labels, and the same ones come up at each roll."""
    return meant(typed, {*map(spelling, names)}) is not None


def has(token: Token, name: str) -> bool:
    own = [effect.name for effect in token.effects()]
    return bool(own) and (token.has(name, name.replace("-", "_")) or _any_is([name], own))


def _any_is(typed: Iterable[str], names: Collection[str]) -> bool:
    among = frozenset(names)
    return any(_is_among(each, among) for each in typed)


def is_related(use: Use, relations: Collection[str], token: Token) -> bool:
    if "anyone" in relations or ("source" in relations and token is use.source):
        return True
    if token is use.user:
        return "self" in relations
    return ("ally" if token.side == use.user.side else "foe") in relations


def watches(use: Use, token: Token) -> bool:
    """Whether a power that looks outward is meant for this token, wherever it stands."""
    return is_related(use, use.power.of or ["anyone"], token) and fits(
        use, use.power.affects, token
    )


def fits(use: Use, who: Who | None, token: Token | None) -> bool:
    if who is None or token is None:
        return who is None
    return (
        (not who.is_ or is_related(use, who.is_, token))
        and all(has(token, name) for name in who.has)
        and not any(has(token, name) for name in who.lacks)
        and who.hero in (None, token.hero)
        and who.turn in (None, token.has_turn)
        and (not who.side or _any_is(who.side, [spelling(token.side)]))
        and (not who.size or token.size in who.size)
        and (who.health_at_most is None or token.hp * 100 <= who.health_at_most * token.max_hp)
        and (not who.marked or any(e.source == use.user.id for e in token.effects(who.marked)))
        and all(_any_is(values, _stat(use, token, name)) for name, values in who.stats.items())
        and _stands_on(who, token)
        and (who.beside is None or _is_beside(use, who.beside, token))
    )


def _stands_on(who: Who, token: Token) -> bool:
    if not (who.terrain or who.light):
        return True
    ground = token.ground
    terrains = {spelling(ground.terrain), spelling(ground.variant)}
    is_lit = not who.light or (ground.light or "bright") in who.light
    return is_lit and (not who.terrain or _any_is(who.terrain, terrains))


def _is_beside(use: Use, who: Who, token: Token) -> bool:
    standing = (each for each in token.nearby() if each.hp and not each.has(Tag.DOWN, Tag.HELPLESS))
    return any(each is not use.user and fits(use, who, each) for each in standing)


def _stat(use: Use, token: Token, typed: str) -> list[str]:
    for plugin in use.run.rules.plugins:
        if name := meant(typed, field_names(plugin.stats)):
            fields = plugin.stats.model_fields
            own = next(key for key, info in fields.items() if (info.alias or key) == name)
            value = getattr(token.stats(plugin.stats), own)
            many = isinstance(value, list | tuple | set | frozenset | dict)
            return [spelling(each) for each in (value if many else [value])]
    return []
