"""The lines of a card, as they are gathered while an action runs."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from rulebridge._engine.checks import Check, Damage
from rulebridge._engine.dice import Roll
from rulebridge._engine.modifiers import Basis
from rulebridge._engine.text import Words

if TYPE_CHECKING:
    from rulebridge._engine.token import Token


@dataclass(slots=True)
class Note:
    kind: Literal["note", "heading", "warning", "change"]
    text: Words
    token: "Token | None" = None
    rule: str | None = None
    basis: Basis | None = None
    secret: bool = False
    """Only for those who know the stats of `token`, or for the GM if there is none."""


@dataclass(slots=True)
class PlainRoll:
    roll: Roll
    token: "Token | None"
    title: Words | None
    rule: str | None
    basis: Basis | None


Line: TypeAlias = Note | PlainRoll | Check | Damage
"""A check or damage is drawn when the action ends, so that its line shows every later amendment."""
