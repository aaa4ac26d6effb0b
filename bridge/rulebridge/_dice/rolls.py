"""What a roll of a formula came to, and how a pool grows or is pushed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TypeAlias

from rulebridge._base import limits
from rulebridge._dice.formulas import Dice, terms_of
from rulebridge._dice.notation import too_many_dice
from rulebridge._dice.terms import Draw, Face, Term

Ways: TypeAlias = Mapping[int, int]
"""For each face, in how many ways it can come about."""


class FacesWanted(BaseException):
    """Odds count a roll by its total; this says that a rule has looked at its dice one by one."""


class Roll:
    """Rolled dice. `total` includes the formula's flat part; for a pool, it is the successes."""

    __slots__ = ("_label", "_thrown", "dice", "total")

    def __init__(self, label: str, dice: Dice, total: int, thrown: Sequence[Face] | None) -> None:
        self._label, self._thrown = label, thrown
        self.dice = dice
        self.total = total

    @property
    def faces(self) -> tuple[int, ...]:
        """Every die, kept or not. Odds take longer for a rule that reads these.

        While odds are counted, a pool's come in rising order.
        """
        return tuple(each.face for each in thrown_in(self))


def _parts(roll: Roll) -> tuple[str, Sequence[Face] | None]:
    return roll._label, roll._thrown  # noqa: SLF001 - not for plugins


def thrown_in(roll: Roll) -> Sequence[Face]:
    label, thrown = _parts(roll)
    if thrown is None:
        raise FacesWanted(label)
    return thrown


def throw(label: str, dice: Dice, draw: Draw) -> Roll:
    total, thrown = dice.flat, []
    for term in terms_of(dice):
        worth, faces = term.throw(draw)
        total += worth
        thrown += faces
    return Roll(label, dice, total, thrown)


def pool_dice(pool: Term, number: int, flat: int = 0) -> Dice:
    if number > limits.DICE_IN_A_ROLL:
        raise too_many_dice()
    return Dice((pool._replace(number=max(number, 0)),), flat)


def joined(first: Roll, more: Roll, dice: Dice) -> Roll:
    """Two rolls of a pool's dice, as one roll of `dice`."""
    (label, thrown), (_, more_thrown) = _parts(first), _parts(more)
    both = None if thrown is None or more_thrown is None else [*thrown, *more_thrown]
    return Roll(label, dice, first.total + more.total, both)


def with_a_new_die(
    roll: Roll, die: Term, roll_more: Callable[[Dice], Roll], suppose: Callable[[Ways], int]
) -> tuple[Roll, Roll]:
    """The best or worst of some dice, once the one that was kept is rolled again; and that one.

    Where odds have counted two dice by their total, `suppose` says what the other one showed.
    """
    (label, thrown), one = _parts(roll), Dice((Term(1, die.sides),))
    if thrown is None and die.number == 2:
        kept = Face(die.sides, roll.total - roll.dice.flat)
        beaten = range(1, kept.face) if die.keep > 0 else range(kept.face + 1, die.sides + 1)
        others = [suppose({kept.face: 1} | dict.fromkeys(beaten, 2))]  # in either order
    else:
        kept = next(each for each in thrown_in(roll) if each.kept)
        others = [each.face for each in thrown_in(roll) if each is not kept]
    faces = iter([*others, roll_more(one).total])
    return throw(label, roll.dice, lambda _: next(faces)), Roll(label, one, kept.face, [kept])


def pushed(
    roll: Roll, pool: Term, faces: Collection[int] | None, roll_more: Callable[[Dice], Roll]
) -> tuple[Roll, Roll]:
    """The pool once its failures, or its dice with these faces, are rolled again; and those."""
    label, thrown = _parts(roll)
    if thrown is None and faces is None and not (pool.explode or pool.reroll):
        failures = pool_dice(pool, pool.number - (roll.total - roll.dice.flat))
        return joined(roll, roll_more(failures), roll.dice), Roll(label, failures, 0, None)
    stay: list[Face] = []
    go: list[Face] = []
    for each in thrown_in(roll):
        again = each.kept and (not each.success if faces is None else each.face in faces)
        (go if again else stay).append(each)
    lost, dice = sum(bool(each.success) for each in go), pool_dice(pool, len(go))
    rest = Roll(label, roll.dice, roll.total - lost, stay)
    return joined(rest, roll_more(dice), roll.dice), Roll(label, dice, lost, go)
