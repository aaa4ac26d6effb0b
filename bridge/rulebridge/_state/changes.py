"""A change to one record: what the journal keeps, and what undo applies backwards."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rulebridge._base.models import Json

Kind: TypeAlias = Literal["token", "scene", "encounter", "config"]
_OPTIONAL = frozenset({"hidden", "picture", "portrait"})
"""Fields that a record lacks while they are not set."""
_KEYED = frozenset({"stats", "effects", "counters", "memory", "options", "settings", "initiative"})
"""Fields that change, and are undone, one key at a time."""


class Change(Struct, frozen=True, array_like=True):
    """It is stored as a list, in this order. None for `before` or `after` means absent."""

    kind: Kind
    id: str
    field: str | None
    """None for the whole record."""
    key: str | None
    before: Any
    after: Any

    def backwards(self) -> "Change":
        return replace(self, before=self.after, after=self.before)


def edited(record: Mapping[str, Any], field: str, key: str | None, value: Any) -> Json:
    """A copy with one field set, or one key of it. None removes a key."""
    if value is None and field in _OPTIONAL:
        return {name: kept for name, kept in record.items() if name != field}
    if key is not None:
        keyed = {**record[field], key: value}
        if value is None:
            del keyed[key]
        value = keyed
    return {**record, field: value}


def differences(
    kind: Kind, record_id: str, before: Json | None, after: Json | None
) -> Iterator[Change]:
    if before is None or after is None:
        if before is not after:
            yield Change(kind, record_id, None, None, before, after)
        return
    for field in {**after, **before}:
        old: Any = before.get(field)
        new: Any = after.get(field)
        if old is new or old == new:
            continue
        if field not in _KEYED:
            yield Change(kind, record_id, field, None, old, new)
            continue
        for key in sorted({**old, **new}):
            if old.get(key) != new.get(key):
                yield Change(kind, record_id, field, key, old.get(key), new.get(key))
