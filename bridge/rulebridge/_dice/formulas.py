"""Dice formulas."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from pydantic_core import SchemaSerializer, core_schema

from rulebridge._dice.notation import read_formula
from rulebridge._dice.terms import Best, Term

_AS_TEXT = core_schema.to_string_ser_schema(when_used="always")


@dataclass(frozen=True)
class Dice:
    """A formula such as `2d6+3` or `2d20kh1`. Wherever one is wanted, its text will do.

    It may be the type of a stat, an option or a parameter, with a default such as
    `Dice.parse("d8")`.
    """

    _terms: tuple[Term | Best, ...]
    flat: int = 0
    """The part that is not rolled."""

    @staticmethod
    def parse(formula: "str | int | Dice") -> "Dice":
        """Read `2d6 + 3`, `2к6+3`, `d%`, `7` and the other [spellings](scenarios.md#dice).

        It raises `Invalid` for anything else.
        """
        return formula if isinstance(formula, Dice) else _parse(str(formula))

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """The number of sides of each die, in order: `(6, 6)` for `2d6+3`."""
        return tuple(sides for term in self._terms for sides in term.all_sides)

    def times(self, factor: int) -> "Dice":
        """The formula with `factor` times as many dice and the same flat part."""
        return Dice(tuple(each for term in self._terms for each in term.times(factor)), self.flat)

    @cached_property
    def _pool(self) -> Term | None:
        term = lone_term(self)
        return term if term and term.succeed else None

    @cached_property
    def _text(self) -> str:
        flat = f"{self.flat:+}" if self.flat or not self._terms else ""
        return ("".join(map(str, self._terms)) + flat).removeprefix("+")

    def __str__(self) -> str:
        return self._text

    # So that a default, or a value that a plugin remembers, is written as its text too.
    __pydantic_serializer__ = SchemaSerializer(core_schema.any_schema(serialization=_AS_TEXT))

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls.parse,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=_AS_TEXT,
        )


@lru_cache(maxsize=2048)
def _parse(formula: str) -> Dice:
    terms, flat = read_formula(formula)
    return Dice(tuple(terms), flat)


def terms_of(dice: Dice) -> tuple[Term | Best, ...]:
    return dice._terms  # noqa: SLF001 - not for plugins


def lone_term(dice: Dice) -> Term | None:
    """Its dice, if they are all alike and simply added."""
    match terms_of(dice):
        case (Term(factor=1) as term,):
            return term
    return None


def pool_of(dice: Dice) -> Term | None:
    """Its dice, if it is a pool that counts successes."""
    return dice._pool  # noqa: SLF001 - not for plugins


def scaled(dice: Dice, factor: int) -> Dice:
    """The same dice, with their total multiplied."""
    terms = tuple(term._replace(factor=term.factor * factor) for term in terms_of(dice))
    return Dice(terms, dice.flat * factor)


def highest(dice: Dice) -> int:
    """What it comes to if every die that is added shows its best face, and none explodes."""
    return dice.flat + sum(map(_highest, terms_of(dice)))


def _highest(term: Term | Best) -> int:
    if isinstance(term, Best):
        parts = sorted(map(_highest, term.parts), reverse=term.keep > 0)
        return term.factor * sum(parts[: abs(term.keep) or None])
    worths = [term.worth(face) for face in term.faces]
    return (abs(term.keep) or term.number) * max(term.factor * worth for worth in worths)
