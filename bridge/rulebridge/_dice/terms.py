"""The parts of a formula that are rolled: like dice, and the best or worst of unlike ones."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

EXPLOSIONS = 9
"""How often one die may explode in a row. With an end to it, its odds can be exact."""
FATE = range(-1, 2)
NO_FACES = range(0)

Draw: TypeAlias = Callable[[range], int]
"""Gives the next die's face, out of those that it has."""


class Face(Struct, frozen=True):
    sides: int
    face: int
    kept: bool = True
    success: bool | None = None
    """None outside a pool."""
    fate: bool = False


class Term(NamedTuple):
    number: int
    sides: int
    factor: int = 1
    """-1 for dice that are taken off; 10 for tens."""
    keep: int = 0
    """Keep this many of the highest; of the lowest if negative; all if 0."""
    fate: bool = False
    reroll: range = NO_FACES
    """A die that shows one of these is rolled again, once."""
    explode: range = NO_FACES
    """A die that shows one of these earns another."""
    succeed: range = NO_FACES
    """In a pool, each die that shows one of these is worth 1, and any other nothing."""

    @property
    def faces(self) -> range:
        return FATE if self.fate else range(1, self.sides + 1)

    @property
    def all_sides(self) -> list[int]:
        return [self.sides] * self.number

    def worth(self, face: int) -> int:
        return int(face in self.succeed) if self.succeed else face

    def throw(self, draw: Draw) -> tuple[int, list[Face]]:
        """All the dice are rolled first, then those that are rerolled, then those that explode."""
        faces = list(map(draw, [self.faces] * self.number))
        if not (self.reroll or self.explode or self.keep or self.succeed):
            return sum(faces) * self.factor, [Face(self.sides, n, fate=self.fate) for n in faces]
        replaced = [face for face in faces if face in self.reroll] if self.reroll else []
        if replaced:
            faces = [draw(self.faces) if face in self.reroll else face for face in faces]
        latest = faces
        for _ in range(EXPLOSIONS if self.explode else 0):
            latest = [draw(self.faces) for face in latest if face in self.explode]
            faces = faces + latest
        total, thrown = 0, [self.shown(face, kept=False) for face in replaced]
        for face, kept in zip(faces, _kept(faces, self.keep), strict=True):
            total += self.worth(face) if kept else 0
            thrown.append(self.shown(face, kept=kept))
        return total * self.factor, thrown

    def shown(self, face: int, *, kept: bool) -> Face:
        return Face(
            self.sides, face, kept, face in self.succeed if self.succeed else None, self.fate
        )

    def times(self, factor: int) -> "list[Term]":
        return [self._replace(number=self.number * factor, keep=self.keep * factor)]

    def __str__(self) -> str:
        text = f"{self.number}d{'F' if self.fate else self.sides}"
        if self.succeed:
            text += self._test(self.succeed, always_compare=True)
        if self.reroll:
            text += f"r{self._test(self.reroll)}"
        if self.explode:
            text += "!" if self.explode == self.faces[-1:] else f"!{self._test(self.explode)}"
        return _signed(text + _keeping(self.keep), self.factor)

    def _test(self, faces: range, *, always_compare: bool = False) -> str:
        if len(faces) == 1 and not always_compare:
            return str(faces[0])
        if faces[-1] == self.faces[-1]:
            return f">={faces[0]}"
        return f"<={faces[-1]}" if faces[0] == self.faces[0] else f"={faces[0]}"


class Best(NamedTuple):
    """`{1d8,1d6}kh1`: each part is rolled and summed, and only some of the sums count."""

    parts: tuple[Term, ...]
    keep: int
    factor: int = 1

    @property
    def all_sides(self) -> list[int]:
        return [sides for part in self.parts for sides in part.all_sides]

    def throw(self, draw: Draw) -> tuple[int, list[Face]]:
        throws = [part.throw(draw) for part in self.parts]
        kept = _kept([total for total, _ in throws], self.keep)
        total, thrown = 0, []
        for (part_total, faces), counts in zip(throws, kept, strict=True):
            total += part_total if counts else 0
            thrown += faces if counts else [replace(face, kept=False) for face in faces]
        return total * self.factor, thrown

    def times(self, factor: int) -> "list[Best]":
        return [self] * factor

    def __str__(self) -> str:
        parts = ",".join(str(part).removeprefix("+") for part in self.parts)
        return _signed(f"{{{parts}}}{_keeping(self.keep)}", self.factor)


def _kept(values: Sequence[int], keep: int) -> list[bool]:
    if not keep:
        return [True] * len(values)
    ranked = sorted(range(len(values)), key=values.__getitem__, reverse=keep > 0)
    best = ranked[: abs(keep)]
    return [index in best for index in range(len(values))]


def _keeping(keep: int) -> str:
    return f"{'kh' if keep > 0 else 'kl'}{abs(keep)}" if keep else ""


def _signed(text: str, factor: int) -> str:
    times = f"*{abs(factor)}" if abs(factor) != 1 else ""
    return f"{'-' if factor < 0 else '+'}{text}{times}"
