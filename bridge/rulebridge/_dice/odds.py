"""Odds, found by running an action down the paths that its dice can take.

The paths are kept as disjoint sets, each with one sample. Splitting every set at its next roll
until none can be split gives exact odds, with no run wasted. Where there are too many paths for
that, the rolls up to the first check, and then up to the damage, are split first, and the rest is
sampled. An outcome's chances are exact if no later roll is ever seen to change it.
"""

import math
import random
from collections import deque
from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rulebridge._dice.path_tape import PathTape
from rulebridge._dice.rolls import FacesWanted
from rulebridge._dice.tape import Milestone

_DEEPEST = 40
"""A rule that rolls for as long as it gets a 6 never runs out of paths."""
_TRIAL_RUNS = 100
"""One sample may have taken a rare, long path, so its guess is not believed until this many."""
_MILESTONES: tuple[Milestone, ...] = ("first-check", "damage")
_SURE = 2
"""A margin is this many standard errors, which hold the truth 19 times in 20."""


class Budget(NamedTuple):
    paths: int
    """Count every path while there look to be no more than this."""
    samples: int
    """Otherwise add this many at random."""


ROUGH = Budget(paths=0, samples=0)
LIVE = Budget(paths=3_000, samples=200)
REFINED = Budget(paths=25_000, samples=2_500)
FULL = Budget(paths=3_000_000, samples=5_000)


class _HasOutcomes(Hashable, Protocol):
    @property
    def outcomes(self) -> Mapping[str | None, str]:
        """By token, and under None the action's own."""


End = TypeVar("End", bound=_HasOutcomes)


@dataclass
class Odds(Generic[End]):
    endings: dict[End, Fraction] = field(default_factory=dict)
    sampled: list[tuple[End, float]] = field(default_factory=list)
    """Those that stand for other paths than their own, each with the chance that it was given."""
    counted: set[Milestone] = field(default_factory=set)
    """Every path was counted as far as each of these."""
    changed_after: set[tuple[str | None, Milestone]] = field(default_factory=set)
    """Whose outcome a roll was seen to change, and after what."""

    @property
    def exact(self) -> bool:
        return not self.sampled

    def outcome_is_exact(self, whose: str | None) -> bool:
        return self.exact or any((whose, each) not in self.changed_after for each in self.counted)

    def add(self, ending: End, chance: Fraction) -> None:
        self.endings[ending] = self.endings.get(ending, 0) + chance

    def mean(self, value: Callable[[End], int]) -> Fraction:
        return Fraction(sum(value(end) * chance for end, chance in self.endings.items()))

    def chances(self, name: Callable[[End], str | None]) -> dict[str, Fraction]:
        found: dict[str, Fraction] = {}
        for ending, chance in self.endings.items():
            if (key := name(ending)) is not None:
                found[key] = found.get(key, 0) + chance
        return dict(sorted(found.items()))

    def margin_of_chance(self) -> float:
        """For an even chance, which is the hardest to be sure of."""
        return self._margin(0.5)

    def margin_of_mean(self, value: Callable[[End], int]) -> float:
        weight = sum(chance for _, chance in self.sampled)
        if not weight:
            return 0
        mean = sum(value(end) * chance for end, chance in self.sampled) / weight
        squares = sum((value(end) - mean) ** 2 * chance for end, chance in self.sampled)
        return self._margin(math.sqrt(squares / weight))

    def _margin(self, spread: float) -> float:
        return _SURE * spread * math.sqrt(sum(chance**2 for _, chance in self.sampled))


class _Paths(NamedTuple, Generic[End]):
    """All paths that share the first `depth` turnings of a sample."""

    chance: Fraction
    depth: int
    tape: PathTape
    ending: End

    def reaches(self, milestone: Milestone | None) -> bool:
        return self.depth >= self.tape.forks_before(milestone)

    def size(self, milestone: Milestone | None) -> int:
        """A guess at how many there are as far as that, from the one that was walked."""
        forks = self.tape.forks[self.depth : self.tape.forks_before(milestone)]
        return math.prod(len(fork.values) for fork in forks)


def _merged(sets: list[_Paths[End]]) -> list[_Paths[End]]:
    """Of the twenty faces of a save, those that pass go on as one, and so do those that fail."""
    apart = []
    summaries: list[object] = []
    joined: list[_Paths[End]] = []
    for paths in sets:
        depth, summary = paths.tape.junction or (None, None)
        if depth != paths.depth:
            apart.append(paths)
        elif summary in summaries:
            at = summaries.index(summary)
            joined[at] = joined[at]._replace(chance=joined[at].chance + paths.chance)
        else:
            summaries.append(summary)
            joined.append(paths)
    return apart + joined


def explore(
    walk: Callable[[PathTape], End],
    dice: Mapping[str, Sequence[int]],
    answers: Mapping[str, Any],
    budget: Budget,
) -> Generator[None, None, Odds[End]]:
    """Yields after each run, so that a server can see to other tables."""
    by_face: set[str] = set()
    chance = random.Random(0)  # the same question always gets the same odds

    def new_tape(prefix: Sequence[int]) -> PathTape:
        return PathTape(chance, dice, answers, prefix, by_face)

    while True:
        try:
            return (yield from _Search(walk, new_tape, budget).odds())
        except FacesWanted as wanted:
            by_face.add(wanted.args[0])


class _Search(Generic[End]):
    def __init__(
        self,
        walk: Callable[[PathTape], End],
        new_tape: Callable[[Sequence[int]], PathTape],
        budget: Budget,
    ) -> None:
        self._walk, self._new_tape, self._budget = walk, new_tape, budget
        self._changed_after: set[tuple[str | None, Milestone]] = set()

    def odds(self) -> Generator[None, None, Odds[End]]:
        first = self._new_tape([])
        sets = [_Paths(Fraction(1), 0, first, self._walk(first))]
        for milestone in (*_MILESTONES, None):
            sets = _merged((yield from self._split_as_far_as(milestone, sets)))
        found: Odds[End] = Odds(changed_after=self._changed_after)
        unsplit = []
        for paths in sets:
            if paths.reaches(None):
                found.add(paths.ending, paths.chance)
            else:
                unsplit.append(paths)
        yield from self._sample(unsplit, found)
        found.counted = {
            milestone
            for milestone in _MILESTONES
            if all(paths.reaches(milestone) for paths in unsplit)
        }
        return found

    def _split_as_far_as(
        self, milestone: Milestone | None, sets: list[_Paths[End]]
    ) -> Generator[None, None, list[_Paths[End]]]:
        """One roll further at a time, for as long as the end looks to be within the budget."""
        waiting, trial = deque(sets), _TRIAL_RUNS if milestone and self._budget.paths else 0
        done: list[_Paths[End]] = []
        guess = sum(paths.size(milestone) for paths in sets)
        while waiting and (guess <= self._budget.paths or len(waiting) + len(done) < trial):
            paths = waiting.popleft()
            if paths.reaches(milestone) or paths.depth >= _DEEPEST:
                done.append(paths)
                continue
            parts = yield from self._split(paths)
            guess += sum(part.size(milestone) for part in parts) - paths.size(milestone)
            waiting += parts
        return [*done, *waiting]

    def _split(self, paths: _Paths[End]) -> Generator[None, None, list[_Paths[End]]]:
        fork, turnings, parts = paths.tape.forks[paths.depth], paths.tape.turnings, []
        for turning, weight in enumerate(fork.weights):
            tape, ending = paths.tape, paths.ending
            if turning != turnings[paths.depth]:
                tape = self._new_tape([*turnings[: paths.depth], turning])
                ending = self._walk_within(paths, tape)
                yield
            chance = paths.chance * Fraction(weight, fork.running[-1])
            parts.append(_Paths(chance, paths.depth + 1, tape, ending))
        return parts

    def _walk_within(self, paths: _Paths[End], tape: PathTape) -> End:
        ending = self._walk(tape)
        for whose, _ in ending.outcomes.items() ^ paths.ending.outcomes.items():
            self._changed_after |= {(whose, each) for each in _MILESTONES if paths.reaches(each)}
        return ending

    def _sample(self, sets: list[_Paths[End]], found: Odds[End]) -> Generator[None, None, None]:
        """Each set gets a share of the samples by its chance, beside the one that it has."""
        share = 0.0
        for paths in sets:
            more, share = divmod(share + float(paths.chance) * self._budget.samples, 1)
            endings = [paths.ending]
            for _ in range(int(more)):
                tape = self._new_tape(paths.tape.turnings[: paths.depth])
                endings.append(self._walk_within(paths, tape))
                yield
            chance = paths.chance / len(endings)
            for ending in endings:
                found.add(ending, chance)
                found.sampled.append((ending, float(chance)))
