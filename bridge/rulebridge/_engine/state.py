"""A table's state as plain JSON records, drafts over it, and the changes between the two.

A record is never edited in place, so a draft, a snapshot and a cache can all share one.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from rulebridge._engine.models import Json

Kind: TypeAlias = Literal["token", "scene", "encounter", "config"]
Change: TypeAlias = list[Any]
"""`[kind, id, field, key, before, after]`. No field: the whole record. None: it is absent."""

ONLY = ""
"""The id of the config and of the encounter, of which a table has one."""
KEYED = frozenset({"stats", "effects", "counters", "memory", "options", "settings", "initiative"})
"""Fields that change, and are undone, one key at a time."""
SHARED = frozenset({"hp", "max_hp", "stats", "effects", "counters"})
"""What the tokens of one actor have in common."""
NEW_SCENE: Json = {
    "name": None,
    "map": True,
    "grid": {"type": "square", "size": 5, "diagonals": "equal", "origin": [0, 0]},
    "terrain": "plains",
    "variant": None,
    "light": None,
    "cramped": False,
    "sight": None,
    "walls": [],
    "zones": [],
}


def _empty() -> dict[Kind, dict[str, Json]]:
    config: Json = {"plugins": [], "options": {}, "settings": {}, "memory": {}, "driven": False}
    return {"token": {}, "scene": {"main": NEW_SCENE}, "encounter": {}, "config": {ONLY: config}}


@dataclass
class State:
    records: dict[Kind, dict[str, Json]] = field(default_factory=_empty)
    seq: int = 0
    undo: int = 0
    """The result that `undo` would reverse, or 0. Each result names the one below it."""
    redo: int = 0
    cache: dict[Any, Any] = field(default_factory=dict, compare=False, repr=False)
    """Things derived from records, each kept with the record that it came from."""
    _actors: dict[str, list[str]] | None = field(default=None, compare=False, repr=False)
    _by_stat: dict[str, list[str]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def tokens(self) -> dict[str, Json]:
        return self.records["token"]

    @property
    def config(self) -> Json:
        return self.records["config"][ONLY]

    def tokens_of(self, actor: str) -> list[str]:
        if self._actors is None:
            self._actors = {}
            for token_id, token in self.tokens.items():
                self._actors.setdefault(token["actor"], []).append(token_id)
        return self._actors.get(actor, [])

    def tokens_with(self, stat: str) -> list[str]:
        if stat not in self._by_stat:
            self._by_stat[stat] = [
                k for k, token in self.tokens.items() if token["stats"].get(stat)
            ]
        return self._by_stat[stat]

    def apply(self, changes: Iterable[Change]) -> None:
        for kind, record_id, name, key, _, after in changes:
            records = self.records[kind]
            record = after if name is None else edited(records[record_id], name, key, after)
            if record is None:
                del records[record_id]
                self.cache = {}
            else:
                records[record_id] = record
            if kind == "token" and name in (None, "actor", "stats"):
                self._actors, self._by_stat = None, {}

    def advance(self, record: Json) -> None:
        self.apply(record["changes"])
        self.seq, self.undo, self.redo = record["seq"], record["undo"], record["redo"]

    def copy(self) -> "State":
        records = {kind: dict(records) for kind, records in self.records.items()}
        return State(records, self.seq, self.undo, self.redo, self.cache, self._actors)

    def to_json(self) -> Json:
        return {"records": self.records, "seq": self.seq, "undo": self.undo, "redo": self.redo}


def edited(record: Json, name: str, key: str | None, value: Any) -> Json:
    if key is not None:
        keyed = {**record[name], key: value}
        if value is None:
            del keyed[key]
        value = keyed
    return {**record, name: value}


class Draft:
    """Edits that have not been committed. Dropping the draft drops them all."""

    __slots__ = ("edits", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.edits: dict[tuple[Kind, str], Json | None] = {}

    def find(self, kind: Kind, record_id: str) -> Json | None:
        if self.edits and (kind, record_id) in self.edits:
            return self.edits[kind, record_id]
        return self.state.records[kind].get(record_id)

    def get(self, kind: Kind, record_id: str) -> Json:
        return self.edits.get((kind, record_id)) or self.state.records[kind][record_id]

    def all(self, kind: Kind) -> dict[str, Json]:
        edits = {key[1]: record for key, record in self.edits.items() if key[0] == kind}
        if not edits:
            return self.state.records[kind]
        merged = {**self.state.records[kind], **edits}
        return {record_id: record for record_id, record in merged.items() if record is not None}

    def put(self, kind: Kind, record_id: str, record: Json | None) -> None:
        self.edits[kind, record_id] = record

    def set(
        self, kind: Kind, record_id: str, name: str, value: Any, key: str | None = None
    ) -> None:
        self.edits[kind, record_id] = edited(self.get(kind, record_id), name, key, value)

    def set_token(self, token_id: str, name: str, value: Any, key: str | None = None) -> None:
        """Set a field of a token, and of its actor's other tokens where they share it."""
        shared = name in SHARED
        ids = self.state.tokens_of(self.get("token", token_id)["actor"]) if shared else [token_id]
        for each in ids:
            self.set("token", each, name, value, key)

    def changes(self) -> list[Change]:
        return [
            [kind, record_id, *difference]
            for (kind, record_id), after in self.edits.items()
            for difference in _differences(self.state.records[kind].get(record_id), after)
        ]


def _differences(before: Json | None, after: Json | None) -> Iterator[tuple[Any, ...]]:
    if before is None or after is None:
        if before is not after:
            yield None, None, before, after
        return
    for name, new in after.items():
        old = before[name]
        if old is new or old == new:
            continue
        if name not in KEYED:
            yield name, None, old, new
            continue
        for key in sorted({**old, **new}):
            if old.get(key) != new.get(key):
                yield name, key, old.get(key), new.get(key)
