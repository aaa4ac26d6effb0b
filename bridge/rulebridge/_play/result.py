"""What a run of the rules came to. Cards and updates are drawn from this, and from nothing else."""

from msgspec import Struct

from rulebridge._base.errors import Refused
from rulebridge._base.models import Json
from rulebridge._base.text import Words
from rulebridge._rules.rules import Rules
from rulebridge._state.draft import EditedState
from rulebridge._views.lines import CheckLine, Line


class CardButton(Struct, frozen=True):
    label: Words
    send: Json
    """The message that pressing it stands for."""


class Affected(Struct, frozen=True):
    token: str
    outcome: str
    """Of the first check made against it, or by it to resist. Else the action's, unless that is a
    hit on another."""
    lost: int
    dropped: bool


class Result(Struct, frozen=True):
    do: str
    by: tuple[str, ...]
    targets: tuple[str, ...]
    outcome: str
    refusal: Refused | None
    after: EditedState
    rules: Rules
    """Those that hold once it is committed."""
    user: str | None
    """The player who asked; None for the GM."""
    cast: frozenset[str]
    """Every token that its lines may name."""
    lines: tuple[Line, ...]
    buttons: tuple[CardButton, ...]
    check: CheckLine | None
    """The acting token's first."""
    total: int | None
    """A rule's own, in place of the check's."""
    cost: float | None
    concealed: bool
    affected: tuple[Affected, ...] = ()
