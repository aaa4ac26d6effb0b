"""The lines that explain a result, frozen. Tokens are named by id, and no text is rendered yet."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rulebridge._base.text import Words
from rulebridge._base.vocabulary import Basis, ModifierKind, Outcome
from rulebridge._dice.formulas import Dice
from rulebridge._dice.rolls import Roll


class HitsAsked(Struct, frozen=True):
    """A change of hit points, as it was asked for and before 0 or the maximum capped it."""

    is_loss: bool
    hits: int
    """0 where the figure would give away how many the token has."""


class Note(Struct, frozen=True):
    kind: Literal["note", "heading", "warning", "change"]
    text: Words
    token: str | None = None
    rule: str | None = None
    basis: Basis | None = None
    secret: bool = False
    """Only for those who know the stats of `token`, or for the GM if there is none."""
    asked: HitsAsked | None = None
    target: str | None = None
    """Those who see this token may read it, even if `token` is hidden."""


class RollLine(Struct, frozen=True):
    label: str
    title: Words | None
    by: str | None
    roll: Roll
    rule: str | None
    basis: Basis | None
    target: str | None = None
    """Whom it is for, if only those who see that token may see it."""
    secret: bool = False
    """Only for those who know the stats of `by`."""


class ModifierLine(Struct, frozen=True):
    rule: str
    value: int
    label: Words | None
    kind: ModifierKind
    dice: Dice | None
    roll: Roll | None
    type: str | None
    basis: Basis | None
    suppressed: Words | None
    secret_of: str | None


class CheckLine(Struct, frozen=True):
    label: str
    title: Words | None
    by: str
    target: str | None
    rule: str | None
    dice: str | Dice
    low: bool
    rolls: tuple[Roll, ...]
    """The first is the one that counts. With none, the line is only advice."""
    bonus: tuple[ModifierLine, ...]
    total: int
    defence: tuple[ModifierLine, ...]
    against: int | None
    outcome: Outcome | None


class DamageLine(Struct, frozen=True):
    label: str
    title: Words | None
    by: str | None
    target: str
    amount: tuple[ModifierLine, ...]
    total: int
    tells_hp: bool


Line: TypeAlias = Note | RollLine | CheckLine | DamageLine
