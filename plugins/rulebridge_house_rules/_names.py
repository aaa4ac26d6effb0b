"""Holding the names in the rules against the plugins that are on, which the option cannot see."""

from collections.abc import Collection, Iterable, Iterator
from typing import Self

from pydantic import model_validator

from rulebridge.api import (
    Configured,
    Game,
    Invalid,
    Power,
    Tag,
    Who,
    check_power,
    meant,
    near_misses,
    parse_yaml,
    slips_in,
)

from ._library import check_library, check_powers, within
from ._model import HouseRules, powers_of
from ._plugin import Options, book, house_rules
from ._powers import check_ticked
from ._rules import Path, Rule, title_of, whens_in
from ._tables import check_tables
from ._values import fold, text, unknown

_USUAL_TAGS = ("potion", "spell")
"""Of powers. No plugin declares them, and a potion is no slip for poison."""
_OPTION = ("options", house_rules.id, "text")


@house_rules.on(Configured)
def check_names(game: Game, configured: Configured) -> None:
    class AtThisTable(HouseRules):
        @model_validator(mode="after")
        def _fits(self) -> Self:
            check_tables(self, game.tables)
            _check_terrains(self, game)
            _check_rules(self, game)
            check_library(self, game)
            return self

    try:
        parse_yaml(AtThisTable, game.options(Options).text)  # again, for the line of a fault
    except Invalid as error:
        error.where = _OPTION
        raise
    check_powers(game, game.options(Options).library, "options", house_rules.id, "library")
    check_ticked(game)
    configured.warnings += [*_slips_in_whens(game), *_slips(game)]


def _check_rules(rules: HouseRules, game: Game) -> None:
    for number, rule in enumerate(rules.rules):
        with within("rules", number):
            check_power(game, _as_a_power(rule))


def _as_a_power(rule: Rule | Power) -> Power:
    """A short rule may make up its conditions and types of damage, so `_slips` sees to those."""
    if isinstance(rule, Power):
        return rule
    return Power(name=rule.name).model_copy(update={"when": rule.when, "unless": rule.unless})


def _every_power(game: Game) -> Iterator[tuple[Path, str, Power]]:
    """With its path and its title."""
    rules = book(game)
    for number, rule in enumerate(rules.rules):
        yield (*_OPTION, "rules", number), title_of(rule), _as_a_power(rule)
    for name, power in rules.powers.items():
        yield (*_OPTION, "powers", name), name, power
    for name, creature in rules.creatures.items():
        for number, power in enumerate(powers_of(creature)):
            yield (*_OPTION, "creatures", name, "stats", "powers", number), name, power
    for name, definition in game.options(Options).library.items():
        yield ("options", house_rules.id, "library", name), name, Power.model_validate(definition)


def _slips_in_whens(game: Game) -> Iterator[Invalid]:
    for where, title, power in _every_power(game):
        for path, word, near in slips_in(game, power):
            yield Invalid(text("strange-name", rule=title, name=word, names=near), (*where, *path))


def _tokens_in(rule: Rule | Power) -> Iterator[tuple[Path, Who]]:
    for path, when in whens_in(rule):
        for role, who in (("by", when.by), ("target", when.target), ("owner", when.owner)):
            if who:
                yield (*path, role), who


def _check_terrains(rules: HouseRules, game: Game) -> None:
    known = {fold(each) for name, kinds in game.terrains.items() for each in (name, *kinds)}
    for number, rule in enumerate(rules.rules):
        for path, who in _tokens_in(rule):
            for name in sorted(each for each in who.terrain if not meant(each, known)):
                raise unknown(
                    "no-terrain", name, sorted(known), ("rules", number, *path, "terrain")
                )


def _slips(game: Game) -> Iterator[Invalid]:
    """Anyone may make up conditions and tags, so only one that is nearly a known name is told."""
    rules, tags = book(game).rules, {tag.value for tag in Tag}
    conditions = {fold(each) for name, own in game.conditions.items() for each in (name, *own)}
    for number, rule in enumerate(rules):
        for path, names, known in _names_in(game, rule, conditions | tags):
            for name in names:
                yield from _slip(title_of(rule), name, known, ("rules", number, *path))
    for name, terrain in book(game).terrains.items():
        kind = terrain.damage and terrain.damage.type
        if kind:
            yield from _slip(name, kind, game.damage_types, ("terrains", name, "damage"))


def _given_by(rule: Rule | Power) -> list[str]:
    return rule.apply if isinstance(rule, Power) else [each.condition for each in rule.apply]


def _slip(rule: str, name: str, known: Collection[str], path: Path) -> Iterator[Invalid]:
    if not meant(name, known) and (near := near_misses(name, known)):
        yield Invalid(text("strange-name", rule=rule, name=name, names=near), (*_OPTION, *path))


def _names_in(
    game: Game, rule: Rule | Power, conditions: set[str]
) -> Iterator[tuple[Path, Iterable[str], Collection[str]]]:
    """Each list of names in a rule, with its path and the names that it is likely to hold."""
    tags = {*(tag.value for tag in Tag), *_USUAL_TAGS, *game.damage_types}
    yield ("roll",), rule.roll, ("attack", "damage", "any")
    yield ("suppress",), rule.suppress, tags
    yield ("apply",), _given_by(rule), conditions
    if isinstance(rule, Rule) and rule.damage and rule.damage.type:
        yield ("damage",), [rule.damage.type], game.damage_types
