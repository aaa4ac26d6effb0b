"""The tape: every die and answer of one action, so that it can run again to the same result."""

import random
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, TypeAlias

from rulebridge._base import limits
from rulebridge._base.errors import Invalid, Where
from rulebridge._base.labels import fold
from rulebridge._base.text import message
from rulebridge._dice.formulas import Dice
from rulebridge._dice.questions import Question, Suspended
from rulebridge._dice.rolls import Roll, Ways, throw
from rulebridge._dice.terms import FATE

Milestone: TypeAlias = Literal["first-check", "damage"]


class RolledDie(NamedTuple):
    label: str
    token: str | None
    sides: int
    face: int


class GivenAnswer(NamedTuple):
    question: str
    token: str | None
    answer: str | None
    """None if time ran out."""


@dataclass
class EarlierRuns:
    """What an action that waits for an answer has rolled and been told so far."""

    faces: list[RolledDie] = field(default_factory=list)
    answers: list[GivenAnswer] = field(default_factory=list)


def _queues(rows: Iterable[Sequence[Any]]) -> dict[tuple[Any, ...], deque[Any]]:
    queues: dict[tuple[Any, ...], deque[Any]] = {}
    for *key, value in rows:
        queues.setdefault(tuple(key), deque()).append(value)
    return queues


@lru_cache(maxsize=1024)
def _keys(labels: tuple[str, ...], token: str | None) -> tuple[str, ...]:
    return (*(f"{fold(label)}.{token}" for label in labels), *map(fold, labels))


def no_such_face(face: int, possible: range, where: Where) -> Invalid:
    sides = "F" if possible == FATE else len(possible)
    return Invalid(message("no-such-face", face=face, sides=sides), where)


class Tape:
    """Faces come from the action's `dice`, then from its earlier runs, then from chance."""

    def __init__(
        self,
        chance: random.Random,
        dice: Mapping[str, Sequence[int]],
        answers: Mapping[str, Any],
        earlier: EarlierRuns | None = None,
    ) -> None:
        """With no `earlier`, nobody can be asked, and questions take their defaults."""
        self.chance, self.earlier = chance, earlier
        self.given = {label: deque(faces) for label, faces in dice.items()}
        self.told = {k: deque(v) if isinstance(v, list) else v for k, v in answers.items()}
        self.rolled = _queues(earlier.faces) if earlier and earlier.faces else {}
        self.heard = _queues(earlier.answers) if earlier and earlier.answers else {}
        self.faces: dict[str, list[int]] = {}
        self.answered: list[GivenAnswer] = []
        self.supplied: dict[tuple[str, str | None], deque[int]] = {}
        self.drawn: list[RolledDie] = earlier.faces if earlier else []
        """The faces that came by chance."""
        self.count = 0
        self._is_typed = False
        """Whether the roll in hand has had a face from `dice`."""
        self.filled_in: dict[tuple[str, str | None], list[int]] = {}
        """By label and token, the faces that chance added to a roll that `dice` had begun."""
        self.timed_out = False
        """Whether the last question took its default because nobody answered."""
        self.wanted: set[str] = set()
        """The labels that were rolled, and the questions that were asked."""

    def roll(self, labels: Sequence[str], dice: Dice, token: str | None) -> Roll:
        """`labels` is the roll's own label, then any other that may supply its faces."""
        self.wanted.update(labels)
        self._is_typed = False
        return throw(labels[0], dice, partial(self._face, labels, token))

    def repeat(self, first: "Tape") -> None:
        """Roll what another run of the same action has rolled."""
        self.rolled = _queues(first.drawn)
        self.wanted |= first.wanted

    def keep_spare_faces(self, first: "Tape") -> None:
        """Those that only that other run needed, since a replay makes it again too."""
        for label, faces in first.faces.items():
            own = self.faces.setdefault(label, [])
            own += faces[len(own) :]

    def keep_answers_of(self, tokens: Collection[str], first: "Tape") -> None:
        """Each under its token's name, or in a replay it would take the next one's answer."""
        for question, token, answer in first.answered:
            if token in tokens:
                self.answered.append(GivenAnswer(f"{question}.{token}", token, answer))

    @property
    def answers(self) -> dict[str, list[str | None]]:
        """As a request would give them."""
        by_question: dict[str, list[str | None]] = {}
        for question, _, answer in self.answered:
            by_question.setdefault(question, []).append(answer)
        return by_question

    def passes(self, milestone: Milestone) -> None:
        """A hint for odds: the rolls from here on are unlikely to change the action's outcome."""

    def comes_to(self, summary: Callable[[], object]) -> None:
        """For odds: paths with equal summaries go on alike from here, whatever they rolled."""

    def suppose(self, ways: Ways) -> int:
        """For odds: the face of a die in a roll that was counted only by its total."""
        raise RuntimeError("outside odds, every roll has its faces")

    def supply(self, label: str, token: str, faces: Sequence[int]) -> None:
        """Put faces ahead of all others for this label and token."""
        self.supplied[label, token] = deque(faces)

    def scripted(self, labels: Sequence[str], token: str | None) -> bool:
        return bool(self.source(labels, token) or self.supplied.get((labels[0], token)))

    def source(self, labels: Sequence[str], token: str | None) -> str | None:
        """The key of `dice` that still has faces for this roll."""
        for key in _keys(tuple(labels), token) if self.given else ():
            if self.given.get(key):
                return key
        return None

    def _face(self, labels: Sequence[str], token: str | None, possible: range) -> int:
        self.count += 1
        if self.count > limits.DICE_IN_AN_ACTION:
            raise Invalid(message("too-many-rolls", limit=limits.DICE_IN_AN_ACTION))
        if self.supplied and (faces := self.supplied.get((labels[0], token))):
            return faces.popleft()  # the request holds it already, so a replay needs no copy
        if self.given and (key := self.source(labels, token)):
            face, self._is_typed = self.given[key].popleft(), True
            if face == 0 and len(possible) in (10, 100):  # as percentile dice print their highest
                face = possible[-1]
            if face not in possible:
                raise no_such_face(face, possible, ("dice", key))
        else:
            face = possible[self.draw(labels[0], len(possible), token) - 1]
            if self._is_typed:
                self.filled_in.setdefault((labels[0], token), []).append(face)
        self.faces.setdefault(labels[0], []).append(face)
        return face

    def draw(self, label: str, sides: int, token: str | None) -> int:
        if faces := self.rolled.get((label, token, sides)):
            return int(faces.popleft())
        face = self.chance.randrange(sides) + 1
        self.drawn.append(RolledDie(label, token, sides, face))
        return face

    def ask(self, question: Question, *, in_advance: bool, unasked: bool = False) -> str:
        """`in_advance` says whether the sender's `answers` may settle this question.

        With `unasked`, no person is waited for.
        """
        self.wanted.add(question.name)
        answer, self.timed_out = self._told(question) if in_advance else None, False
        if answer is None and (heard := self.heard.get((question.name, question.token))):
            answer = heard.popleft()
            if answer is None:
                answer, self.timed_out = question.default, True
            elif answer not in question.options and not question.read:
                answer = question.default  # the table has changed since it was given
        if answer is None and unasked:
            answer = question.best or question.default
        if answer is None and self.earlier is not None:
            raise Suspended(question)
        answer = question.default if answer is None else answer
        self.answered.append(GivenAnswer(question.name, question.token, answer))
        return answer

    def _told(self, question: Question) -> str | None:
        for key in (f"{fold(question.name)}.{question.token}", fold(question.name)):
            told = self.told.get(key)
            if isinstance(told, deque):
                told = told.popleft() if told else None
            if told is not None:
                return question.accept(told)
        return None
