"""A table's state: JSON records, by kind and id.

A record is never edited in place, so a draft, a snapshot and a cache can all share one.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebridge._base.models import Json
from rulebridge._map.scenes import NEW_SCENE, SceneRecord
from rulebridge._state.changes import Change, Kind, edited
from rulebridge._state.entries import JournalEntry
from rulebridge._state.records import ONLY, ConfigRecord, EncounterRecord
from rulebridge._state.tokens import TokenRecord, is_tied, names_of

_INDEXED = ("actor", "stats", "hidden", "scene", "effects")


def _empty() -> dict[Kind, dict[str, Any]]:
    config = ConfigRecord(plugins=[], options={}, settings={}, memory={}, driven=False)
    return {"token": {}, "scene": {"main": NEW_SCENE}, "encounter": {}, "config": {ONLY: config}}


def _has_ties(token: TokenRecord) -> bool:
    return any(map(is_tied, token["effects"].values()))


@dataclass
class State:
    records: dict[Kind, dict[str, Any]] = field(default_factory=_empty)
    """For code that treats every kind alike. The properties give each kind with its type."""
    seq: int = 0
    undo: int = 0
    """The result that `undo` would reverse, or 0. Each result names the one below it."""
    redo: int = 0
    cache: dict[Any, Any] = field(default_factory=dict, compare=False, repr=False)
    """Things derived from records, each kept with the record that it came from."""
    _actors: dict[str, list[str]] | None = field(default=None, compare=False, repr=False)
    _by_stat: dict[str, list[str]] = field(default_factory=dict, compare=False, repr=False)
    _hidden: list[str] | None = field(default=None, compare=False, repr=False)
    _effects: frozenset[str] | None = field(default=None, compare=False, repr=False)
    _tied: frozenset[str] | None = field(default=None, compare=False, repr=False)
    left_out: Collection[str] = field(default=(), compare=False, repr=False)
    """In a copy for one run: the hidden tokens that it is played without."""

    @property
    def tokens(self) -> dict[str, TokenRecord]:
        return self.records["token"]

    @property
    def scenes(self) -> dict[str, SceneRecord]:
        return self.records["scene"]

    @property
    def encounter(self) -> EncounterRecord | None:
        return self.records["encounter"].get(ONLY)

    @property
    def config(self) -> ConfigRecord:
        config: ConfigRecord = self.records["config"][ONLY]
        return config

    def tokens_of(self, actor: str) -> list[str]:
        tokens = self.tokens
        if self._actors is None:  # most tokens are their own actors, and need no place in it
            shared = {token["actor"] for k, token in tokens.items() if token["actor"] != k}
            self._actors = {}
            for token_id, token in tokens.items():
                if token["actor"] in shared:
                    self._actors.setdefault(token["actor"], []).append(token_id)
        if actor in self._actors:
            return self._actors[actor]
        return [actor] if actor in tokens and tokens[actor]["actor"] == actor else []

    def is_hidden(self, token: TokenRecord) -> bool:
        """From players: by itself, or with its whole scene."""
        return token["hidden"] or self.scenes.get(token["scene"], NEW_SCENE).get("hidden", False)

    def hidden_tokens(self) -> list[str]:
        if self._hidden is None:
            self._hidden = [k for k, token in self.tokens.items() if self.is_hidden(token)]
        return self._hidden

    def tied_tokens(self) -> frozenset[str]:
        """Those with an effect that `is_tied`."""
        if self._tied is None:
            self._tied = frozenset(k for k, token in self.tokens.items() if _has_ties(token))
        return self._tied

    def effect_names(self) -> frozenset[str]:
        """With the tags that effects have of their own."""
        if self._effects is None:
            effects = [each for token in self.tokens.values() for each in token["effects"].values()]
            self._effects = frozenset().union(*map(names_of, effects))
        return self._effects

    def tokens_with(self, stat: str) -> list[str]:
        if stat not in self._by_stat:
            self._by_stat[stat] = [
                k for k, token in self.tokens.items() if token["stats"].get(stat)
            ]
        return self._by_stat[stat]

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            records, record = self.records[change.kind], change.after
            if change.field is not None:
                record = edited(records[change.id], change.field, change.key, change.after)
            if record is None:
                del records[change.id]
                self.cache = {}
            else:
                records[change.id] = record
            if change.kind == "token":
                self._forget(change.id, change.field, record)
            elif change.kind == "scene":
                self._hidden = None

    def put(self, edits: Mapping[tuple[Kind, str], Any]) -> None:
        """As `apply`, where nobody needs to know what the changes were."""
        for (kind, record_id), record in edits.items():
            old = self.records[kind].get(record_id)
            if old is None or record is None:
                self.apply(
                    [Change(kind, record_id, None, None, old, record)] if old or record else []
                )
                continue
            self.records[kind][record_id] = record
            if kind == "token":
                for name in _INDEXED:
                    if old[name] is not record[name]:
                        self._forget(record_id, name, record)
            elif kind == "scene":
                self._hidden = None

    def _forget(self, token_id: str, field: str | None, record: TokenRecord | None) -> None:
        """Drop what was derived from a field that has changed; with None, from any."""
        if field in (None, "actor", "stats", "hidden", "scene"):
            self._actors, self._by_stat, self._hidden = None, {}, None
        if field in (None, "effects"):
            self._effects = None
            tied = record is not None and _has_ties(record)
            if self._tied is not None and tied != (token_id in self._tied):
                self._tied = None

    def advance(self, entry: JournalEntry) -> None:
        self.apply(entry["changes"])
        if "listed" in entry:
            self._list_as(entry["listed"])
        self.seq, self.undo, self.redo = entry["seq"], entry["undo"], entry["redo"]

    def take_back(self, entry: JournalEntry) -> None:
        """Put the records as they were before the latest entry that they hold."""
        self.apply(change.backwards() for change in reversed(entry["changes"]))
        if "was_listed" in entry:
            self._list_as(entry["was_listed"])

    def _list_as(self, ids: list[str]) -> None:
        """Any other tokens come last."""
        self.records["token"] = {k: self.tokens[k] for k in ids if k in self.tokens} | self.tokens
        self._actors, self._by_stat, self._hidden, self.cache = None, {}, None, {}

    def copy(self) -> "State":
        records = {kind: dict(records) for kind, records in self.records.items()}
        return State(records, self.seq, self.undo, self.redo, self.cache, self._actors)

    def to_json(self) -> Json:
        return {"records": self.records, "seq": self.seq, "undo": self.undo, "redo": self.redo}
