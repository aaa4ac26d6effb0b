"""A tape that takes one path through an action's dice, and notes where it could have turned."""

import random
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from rulebridge._dice import counting
from rulebridge._dice.formulas import Dice, pool_of
from rulebridge._dice.rolls import Roll, Ways, throw
from rulebridge._dice.tape import Milestone, Tape


class Fork(NamedTuple):
    values: tuple[Any, ...]
    weights: tuple[int, ...]
    running: tuple[int, ...]


def _fork(ways: Mapping[Any, int]) -> Fork:
    return Fork(tuple(ways), tuple(ways.values()), tuple(accumulate(ways.values())))


@lru_cache(maxsize=256)
def _die(sides: int) -> Fork:
    return _fork(dict.fromkeys(range(1, sides + 1), 1))


@lru_cache(maxsize=1024)
def _totals(dice: Dice) -> Fork | None:
    ways = counting.totals(dice)
    return None if ways is None else _fork(ways)


@lru_cache(maxsize=256)
def _handfuls(dice: Dice) -> Fork | None:
    """Only for a pool, whose dice have no order."""
    pool = pool_of(dice)
    ways = counting.handfuls(pool) if pool and not (pool.explode or pool.reroll) else None
    return None if ways is None else _fork(ways)


class PathTape(Tape):
    """Takes the turnings of `prefix`, and then goes on at random.

    A roll is one fork, by its total, unless its label is in `by_face`.
    """

    def __init__(
        self,
        chance: random.Random,
        dice: Mapping[str, Sequence[int]],
        answers: Mapping[str, Any],
        prefix: Sequence[int],
        by_face: set[str],
    ) -> None:
        super().__init__(chance, dice, answers)
        self.turnings, self.by_face = list(prefix), by_face
        self.forks: list[Fork] = []
        self._milestones: dict[Milestone, int] = {}
        self.junction: tuple[int, object] | None = None
        """The forks before the first `comes_to`, and all that matters of them."""

    def passes(self, milestone: Milestone) -> None:
        self._milestones.setdefault(milestone, len(self.forks))

    def comes_to(self, summary: Callable[[], object]) -> None:
        if self.junction is None:
            unused = {k: [*each] for k, each in (*self.given.items(), *self.told.items())}
            self.junction = len(self.forks), (summary(), unused)
            self.passes("first-check")  # or the search would go past it before it joins any paths

    def forks_before(self, milestone: Milestone | None) -> int:
        """All of them, for no milestone or one that this path never came to."""
        return self._milestones.get(milestone, len(self.forks)) if milestone else len(self.forks)

    def roll(self, labels: Sequence[str], dice: Dice, token: str | None) -> Roll:
        label = labels[0]
        self.wanted.update(labels)
        if dice.sides and not self.scripted(labels, token):
            if label in self.by_face and (fork := _handfuls(dice)):
                faces = iter(self._turn(fork))
                return throw(label, dice, lambda _: next(faces))
            if label not in self.by_face and (fork := _totals(dice)):
                return Roll(label, dice, self._turn(fork), None)
        return super().roll(labels, dice, token)

    def draw(self, label: str, sides: int, token: str | None) -> int:
        return int(self._turn(_die(sides)))

    def suppose(self, ways: Ways) -> int:
        return int(self._turn(_fork(ways)))

    def _turn(self, fork: Fork) -> Any:
        if len(self.forks) == len(self.turnings):
            # Not `choices`, whose floats cannot hold the weights of a large pool.
            self.turnings.append(bisect(fork.running, self.chance.randrange(fork.running[-1])))
        self.forks.append(fork)
        return fork.values[self.turnings[len(self.forks) - 1]]
