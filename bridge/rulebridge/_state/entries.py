"""What the journal keeps of a result. This is a stored format: see `docs/storage.md`.

Text is in every language, and nothing has been cut for any reader.
"""

from collections.abc import Sequence
from typing import Any, NotRequired, Required, TypedDict

from msgspec import Struct

from rulebridge._base.models import Json
from rulebridge._base.text import Rendered
from rulebridge._base.vocabulary import Basis, ModifierKind, Outcome
from rulebridge._state.changes import Change
from rulebridge._state.records import EncounterRecord


class StoredDie(TypedDict):
    sides: int
    face: int
    kept: bool
    success: NotRequired[bool]
    fate: NotRequired[bool]


class StoredModifier(TypedDict):
    rule: str
    plugin: str
    label: Rendered
    kind: ModifierKind
    value: int
    formula: NotRequired[str]
    dice: NotRequired[list[StoredDie]]
    type: NotRequired[str]
    type_label: NotRequired[Rendered]
    basis: NotRequired[Basis]
    suppressed: NotRequired[Rendered]
    secret_of: NotRequired[str]


class StoredLine(TypedDict, total=False):
    kind: Required[str]
    text: Required[Rendered]
    token: str
    target: str
    secret: bool
    rule: str
    basis: Basis
    label: str
    """The dice label, on every line that is or would be rolled."""
    formula: str
    dice: list[StoredDie]
    modifiers: list[StoredModifier]
    total: int
    against: int
    defence: list[StoredModifier]
    outcome: Outcome
    outcome_label: Rendered
    dealt: int
    """On a loss of hit points: the figure for those who may not know them, or 0 for none."""
    healed: int
    """The same on a gain."""
    tells_hp: bool
    """On damage that was worked out from the hit points of its target."""


class StoredButton(TypedDict):
    label: Rendered
    send: Json
    """The message that pressing it stands for."""


class StoredCard(TypedDict):
    title: Rendered
    outcome_label: Rendered
    lines: list[StoredLine]
    damage: dict[str, int]
    """The hit points or boxes that each token which was affected lost."""
    buttons: NotRequired[list[StoredButton]]


class TokenUpdate(TypedDict):
    token: str
    field: str
    before: Any
    after: Any


class CastMember(Struct, frozen=True, array_like=True):
    """A token as it stood at a result. It is stored as a list, in this order."""

    name: str
    hidden: bool
    hero: bool
    owners: list[str]


class Recast(TypedDict):
    """A token that players may now see more or less of."""

    was_hidden: bool
    view: Json


class StoredWarning(TypedDict):
    reason: Rendered
    path: list[str | int]
    line: NotRequired[int]


class EncounterSummary(TypedDict):
    round: int
    phase: str | None
    order: list[list[str]]
    turn: list[str]
    initiative: dict[str, float]


class Margins(TypedDict):
    odds: float
    mean_damage: float
    drop: float


class OddsFigures(TypedDict):
    """Fractions are in strings, as `11/20`."""

    odds: dict[str, str]
    mean_damage: str
    drop: str
    margin: NotRequired[Margins]


class Facts(TypedDict):
    """What was done, and how it came out."""

    do: str
    by: list[str]
    targets: list[str]
    outcome: str
    card: NotRequired[StoredCard]
    each: NotRequired[dict[str, str]]
    """The outcome for each token that was affected."""
    total: NotRequired[int]
    against: NotRequired[int]
    against_of: NotRequired[str]
    """The token whose secret `against` is."""
    cost: NotRequired[float]
    at: NotRequired[Sequence[float]]
    rule: NotRequired[str]
    reason: NotRequired[Rendered]
    visibility: NotRequired[str]
    request: NotRequired[Json]
    """With every die and answer that it used, so that it gives the same result again."""


class JournalEntry(Facts):
    seq: int
    undo: int
    """The top of the undo stack once this is committed; `redo` likewise."""
    redo: int
    below: NotRequired[int]
    """The entry under this one, on the stack that it tops."""
    user: str | None
    changes: list[Change]
    updates: list[TokenUpdate]
    encounter: EncounterSummary | None
    cast: dict[str, CastMember]
    recast: NotRequired[dict[str, Recast]]
    was_listed: NotRequired[list[str]]
    """The order of the tokens before any were removed. It may settle ties, so undo restores it."""

    # Of a change of rules.
    warnings: NotRequired[list[StoredWarning]]

    # Of an undo or a redo.
    reverses: NotRequired[int]
    original: NotRequired[int]
    original_do: NotRequired[str]
    listed: NotRequired[list[str]]
    """The order in which it puts the tokens."""

    # Of a tabletop's sync or drag.
    from_tabletop: NotRequired[bool]
    pending: NotRequired[list[TokenUpdate]]

    # Of a request that came over the wire.
    id: NotRequired[str | int | None]
    request_key: NotRequired[str]
    settled: NotRequired[str]
    follow_up: NotRequired[Json]
    """A request for the server to go on to. It takes this out before it stores the entry."""

    # Of a preview, which is cut for its reader as any entry is, but never stored.
    preview: NotRequired[OddsFigures]
    each_odds: NotRequired[dict[str, OddsFigures]]
    exact: NotRequired[bool]
    studied: NotRequired[list[str]]
    """The tokens whose numbers the odds could give away."""
    studied_for: NotRequired[dict[str, list[str]]]
    """The same for the odds of each token that was worked out apart."""


def entry_from_json(stored: Any) -> JournalEntry:
    entry: JournalEntry = stored
    entry["changes"] = [Change(*change) for change in stored["changes"]]
    entry["cast"] = {token_id: CastMember(*member) for token_id, member in stored["cast"].items()}
    return entry


def summary_of(encounter: EncounterRecord | None) -> EncounterSummary | None:
    if encounter is None:
        return None
    return {
        "round": encounter["round"],
        "phase": encounter["phase"],
        "order": encounter["order"],
        "turn": encounter["turn"],
        "initiative": encounter["initiative"],
    }
