"""Holding the names in the rules against the plugins that are on, which the option cannot see."""

from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from rulebridge.api import Configured, Game, Invalid, Tag, parse_yaml

from ._model import HouseRules, Rule, Who
from ._plugin import Options, book, house_rules
from ._tables import check_tables
from ._values import fold, nearest, unknown

_Path = tuple[str | int, ...]


@house_rules.on(Configured)
def check_names(game: Game, configured: Configured) -> None:
    class AtThisTable(HouseRules):
        @model_validator(mode="after")
        def _fits(self) -> Self:
            check_tables(self, game.tables)
            _check_terrains(self, game)
            return self

    try:
        parse_yaml(AtThisTable, game.options(Options).text)  # again, for the line of a fault
    except Invalid as error:
        error.where = ("options", house_rules.id, "text")
        raise
    _warn_of_slips(game)


def _tokens_in(rule: Rule) -> Iterator[tuple[_Path, Who]]:
    unless = [(("unless", number), when) for number, when in enumerate(rule.unless)]
    for path, when in [(("when",), rule.when), *unless]:
        for role, who in (("by", when.by), ("target", when.target)):
            if who:
                yield (*path, role), who


def _check_terrains(rules: HouseRules, game: Game) -> None:
    known = {fold(each) for name, kinds in game.terrains.items() for each in (name, *kinds)}
    for number, rule in enumerate(rules.rules):
        for path, who in _tokens_in(rule):
            for name in sorted({*who.terrain} - known):
                raise unknown(
                    "no-terrain", name, sorted(known), ("rules", number, *path, "terrain")
                )


def _warn_of_slips(game: Game) -> None:
    """Anyone may make up conditions and tags, so only one that is nearly a known name is told."""
    rules, tags = book(game).rules, {tag.value for tag in Tag}
    conditions = {fold(each) for name, own in game.conditions.items() for each in (name, *own)}
    given = {apply.condition for rule in rules for apply in rule.apply}
    for rule in rules:
        whens = (rule.when, *rule.unless)
        had = {name for _, who in _tokens_in(rule) for name in (*who.has, *who.lacks)}
        tagged = {name for when in whens for name in (*when.tags, *when.modifiers)}
        for names, known in (
            (had, conditions | tags | given),
            ({apply.condition for apply in rule.apply}, conditions | tags),
            ({*tagged, *rule.suppress}, tags),
            ({*rule.roll}, {"attack", "damage", "any"}),
        ):
            for name in sorted(names - known):
                if near := nearest(name, sorted(known)):
                    text = house_rules.text("strange-name", rule=rule.name, name=name, names=near)
                    game.say(text, secret=True)
