"""Reading a formula as Foundry and Roll20 spell it.

The two agree on `>=` and `<=`. A bare `>` means "above" on one and "at least" on the other, so it
is refused, but for Roll20's own `ro` and `!`.
"""

import re

from rulebridge._base import limits
from rulebridge._base.errors import Invalid, brief
from rulebridge._base.text import message
from rulebridge._dice.terms import Best, Term

_FLAVOUR = re.compile(r"\[[^\[\]]*\]")
_SPELLINGS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<=", "×": "*"})
_SIGN = re.compile(r"\s*([+-]\s*[+-]?)?\s*")
_DICE = re.compile(r"(\d{0,9})\s*[dкд]\s*(\d{1,9}|%|f)")
_FLAT = re.compile(r"\d{1,9}")
_KEEP = re.compile(r"(kh|kl|k|dh|dl)(\d{0,9})")
_FACES = re.compile(r"(ro|r|!|x|cs|(?=[<>=]))(?:([<>]=?|=)?(\d{1,9}))?")
_FACTOR = re.compile(r"\s*\*\s*(\d{1,4})")
_OPEN, _COMMA, _CLOSE = re.compile(r"\{\s*"), re.compile(r"\s*,\s*"), re.compile(r"\s*\}")
_MARKS = {
    "r": "reroll",
    "ro": "reroll",
    "!": "explode",
    "x": "explode",
    "cs": "succeed",
    "": "succeed",
}


def read_formula(formula: str) -> tuple[list[Term | Best], int]:
    """Its terms, and the part that is not rolled."""
    reader = _Reader(formula)
    terms, flat = reader.sum()
    sides = [each for term in terms for each in term.all_sides]
    if len(sides) > limits.DICE_IN_A_ROLL:
        raise too_many_dice()
    return terms, flat


def too_many_dice() -> Invalid:
    return Invalid(message("too-many-dice", dice=limits.DICE_IN_A_ROLL, sides=limits.SIDES))


class _Reader:
    def __init__(self, formula: str) -> None:
        self._formula, self._at = formula, 0
        if len(formula) > limits.FORMULA_LENGTH:
            raise self._fault()
        self._text = _FLAVOUR.sub("", formula).translate(_SPELLINGS).lower().rstrip()

    def _fault(self, key: str = "bad-formula") -> Invalid:
        return Invalid(message(key, formula=brief(self._formula)))

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self._text, self._at)
        if found:
            self._at = found.end()
        return found

    def _need(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = self._take(pattern)
        if found is None:
            raise self._fault()
        return found

    def sum(self) -> tuple[list[Term | Best], int]:
        terms: list[Term | Best] = []
        flat, first = 0, True
        while first or self._at < len(self._text):
            signs = self._need(_SIGN)[1]
            if not (first or signs):
                raise self._fault()
            first, sign = False, -1 if (signs or "").count("-") == 1 else 1
            term = self._best() if self._take(_OPEN) else self._dice()
            if term is None:
                flat += sign * int(self._need(_FLAT)[0])
                continue
            times = self._take(_FACTOR)
            factor = sign * int(times[1]) if times else sign
            # A pool of no dice stays, for a check's bonus to fill.
            if factor and (isinstance(term, Best) or term.number or term.succeed):
                terms.append(term._replace(factor=factor))
        return terms, flat

    def _best(self) -> Best:
        parts = [self._dice()]
        while self._take(_COMMA):
            parts.append(self._dice())
        self._need(_CLOSE)
        if None in parts:
            raise self._fault()
        keep = self._keep(self._need(_KEEP), len(parts))
        return Best(tuple(part for part in parts if part), keep)

    def _dice(self) -> Term | None:
        found = self._take(_DICE)
        if found is None:
            return None
        number, fate = int(found[1] or 1), found[2] == "f"
        sides = 3 if fate else 100 if found[2] == "%" else int(found[2])
        if not sides:
            raise self._fault()
        if number > limits.DICE_IN_A_ROLL or sides > limits.SIDES:
            raise too_many_dice()
        term = Term(number, sides, fate=fate)
        while True:
            if keep := self._take(_KEEP):
                term = term._replace(keep=self._keep(keep, number))
            elif mark := self._take(_FACES):
                term = self._marked(term, mark)
            elif term.keep and (term.explode or term.succeed):  # the tabletops differ on these
                raise self._fault()
            else:
                return term

    def _keep(self, found: re.Match[str], number: int) -> int:
        named = int(found[2] or 1)
        kept = number - named if found[1] in ("dh", "dl") else named
        if number and kept < 1:
            raise self._fault()
        if kept >= number:
            return 0
        return -kept if found[1] in ("kl", "dh") else kept

    def _marked(self, term: Term, found: re.Match[str]) -> Term:
        mark, test, number = found.groups()
        kind, faces = _MARKS[mark], term.faces
        if getattr(term, kind) or not (mark or number):
            raise self._fault()
        if test in ("<", ">") and mark not in ("ro", "!"):
            raise self._fault("unclear-comparison")
        if mark == "x" and number and not test and int(number) != faces[-1]:
            raise self._fault("unclear-x")  # whoever types `2d6x2` means twice
        if number is None:
            low = high = faces[0] if kind == "reroll" else faces[-1]
        else:
            low = faces[0] if test in ("<", "<=") else int(number)
            high = faces[-1] if test in (">", ">=") else int(number)
        chosen = range(max(low, faces[0]), min(high, faces[-1]) + 1)
        if not chosen or (kind == "explode" and chosen == faces):
            raise self._fault()
        if kind == "succeed":
            return term._replace(succeed=chosen)
        return term._replace(reroll=chosen) if kind == "reroll" else term._replace(explode=chosen)
