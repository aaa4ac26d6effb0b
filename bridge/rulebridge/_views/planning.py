"""What a plugin may tell the autopilot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rulebridge._views.events import Event
from rulebridge._views.token import Token


@dataclass(frozen=True)
class Deed:
    """An action with its parameters, as a player would send it."""

    action: str
    params: Mapping[str, Any] = field(default_factory=dict)
    reach: float | None = None
    """The most feet from which to try it, where the rules would allow more."""

    @cached_property
    def _key(self) -> str:
        return repr((self.action, sorted(self.params.items()), self.reach))


@dataclass
class Planning(Event):
    """The autopilot is about to play a token. Handlers advise it, and neither roll nor change."""

    token: Token
    deeds: list[Deed]
    """What it weighs beside its powers: its attacks, and other actions that take a target."""
    first: list[tuple[Deed, Sequence[Token]]] = field(default_factory=list)
    """Each is tried on these targets before it chooses, such as standing up."""
    hurry: Deed | None = None
    """It lets a token that has reached nobody go farther."""
    target: Token | None = None
    """The foe that it goes for, unless another has it at arm's length."""
    moves: bool = True
    acts: bool = True
    """If not, it only takes up its place for an attack or a power."""
    last: list[Deed] = field(default_factory=list)
    """The first of these that the rules allow is for a token that has found nothing to do."""


def key_of(deed: Deed) -> str:
    return deed._key
