"""Whom the action in hand is done to, which decides who may learn of a hidden token's part."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rulebridge._views.action import Action
from rulebridge._views.token import Token

Aimed: TypeAlias = tuple[Action, Sequence[Token]] | None
"""The last action that laid an area, with those in it."""


def _outwards(action: Action | None) -> Iterator[Action]:
    while action:
        yield action
        action = action.parent


def reached_by(action: Action, aimed: Aimed) -> Sequence[Token]:
    return aimed[1] if aimed and aimed[0] is action else action.targets


def cause_of(action: Action | None) -> Action | None:
    """The nearest that a hidden token is doing, or else the one that began it all."""
    chain = list(_outwards(action))
    unseen = (each for each in chain if each.actor and each.actor.hidden)
    return next(unseen, chain[-1] if chain else None)


def shows_itself(token: Token, action: Action | None, aimed: Aimed) -> bool:
    """Whether it is now acting on a token in sight, so that players know of “Someone”."""
    own = (each for each in _outwards(action) if each.actor is token)
    return any(not target.hidden for each in own for target in reached_by(each, aimed))
