"""A question to a player or the GM, and the action that waits for its answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rulebridge._base import limits
from rulebridge._base.errors import Invalid, unknown
from rulebridge._base.labels import labelled, match
from rulebridge._base.text import Words, message


@dataclass
class Question:
    name: str
    token: str | None
    """Whose owner is asked; None for the GM."""
    text: Words
    options: Mapping[str, Words]
    default: str
    read: Callable[[str], object] | None = None
    """Lets other text than the options be an answer; raises `Invalid` for text that is none."""
    timed: bool = True
    gives_dice: bool = False
    """Such other text tells what was rolled, so it is taken only from those trusted to."""
    best: str | None = None
    """What the autopilot answers, where the default only keeps a time-out from spending a thing."""
    save: str | None = None
    """The kind of save whose dice it asks for."""
    doers: tuple[str, ...] = ()
    """Those whose action brings it up."""
    looks_on: bool = False
    """That action is not done to its token."""

    def accept(self, value: object) -> str:
        """The option that `value` means."""
        word = {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)
        option = match(word, self.options) or labelled(word, self.options)
        if option is None:
            if self.read is None:
                raise unknown("answer", word, self.options, ("answers", self.name))
            self.read(word)
        return option or word


class Suspended(BaseException):
    """An action that waits for an answer. A rule's `except Exception` must not swallow it."""

    def __init__(self, question: Question) -> None:
        self.question = question


def one_line(answer: str) -> None:
    """Free text goes on to cards, where a control character would be taken for a mark."""
    if len(answer) > limits.NAME_LENGTH or not answer.isprintable():
        raise Invalid(message("wanted-line", limit=limits.NAME_LENGTH))
