"""One table's results in SQLite, with a snapshot now and then so that it opens at once."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import msgspec
from pydantic_core import from_json, to_jsonable_python

from rulebridge._base import limits, pacing
from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json
from rulebridge._base.text import message
from rulebridge._state.entries import (
    JournalEntry,
    StoredCard,
    StoredLine,
    TokenUpdate,
    entry_from_json,
)
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord

SNAPSHOT_EVERY = 200
_SNAPSHOT_BYTES = 8 * 2**20
_PAGE, _PAGE_BYTES = 100, 2**20
_SEAL = b'{"crc":"'
_SEAL_BYTES = len(_SEAL) + 10


# A plugin may give a rule's id or a number in a class of its own.
encode = msgspec.json.Encoder(enc_hook=to_jsonable_python).encode


def _sealed(value: Any) -> bytes:
    """JSON whose first field is the checksum of all that follows it."""
    rest = encode(value)[1:]
    return b'%b%08x",%b' % (_SEAL, zlib.crc32(rest), rest)


@contextmanager
def _or_damaged() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError):
        error = sqlite3.DatabaseError("a stored record is not as it was written")
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error from None


def _decode(stored: bytes | str) -> Json:
    with _or_damaged():
        data = stored.encode() if isinstance(stored, str) else stored
        value: Json = from_json(data)
        checksum = value.pop("crc", None)  # format 1 has none
        if checksum is not None and checksum != f"{zlib.crc32(data[_SEAL_BYTES:]):08x}":
            raise ValueError(checksum)
        return value


def _entry(stored: bytes) -> JournalEntry:
    with _or_damaged():
        entry = entry_from_json(_decode(stored))
        if stored[: len(_SEAL)] == _SEAL:
            return entry
        # For want of a checksum, a result of format 1 is held to the fields that it must have.
        parts: list[tuple[Any, Any]] = [(entry, JournalEntry)]
        parts += [(update, TokenUpdate) for update in entry["updates"]]
        whole = (
            change for change in entry["changes"] if (change.kind, change.field) == ("token", None)
        )
        parts += [(change.after, TokenRecord) for change in whole if change.after]
        if "card" in entry:
            parts.append((entry["card"], StoredCard))
            parts += [(line, StoredLine) for line in entry["card"]["lines"]]
        _require_fields(parts)
        return entry


def _require_fields(parts: Iterable[tuple[Any, Any]]) -> None:
    if not all(shape.__required_keys__ <= part.keys() for part, shape in parts):
        raise ValueError("a field is missing")


class SqliteJournal:
    def __init__(self, db: sqlite3.Connection, table_id: int) -> None:
        self._db, self._id = db, table_id
        self._snapshot_seq = self._bytes_since_snapshot = 0
        self.name, self.epoch = self._one("SELECT name, epoch FROM tables WHERE id = ?")

    def _one(self, query: str, *values: object) -> Any:
        return self._db.execute(query, (self._id, *values)).fetchone()

    def close(self) -> None:
        """For a table that is deleted: a request that is halfway through can store nothing."""
        self._db = sqlite3.connect(":memory:")
        self._db.close()

    def open(self) -> State:
        row = self._one("SELECT state FROM snapshots WHERE table_id = ?")
        with _or_damaged():
            state = State(**_decode(row[0])) if row else State()
            _require_fields((token, TokenRecord) for token in state.tokens.values())
            self._snapshot_seq = state.seq
            for entry in self.since(state.seq):
                state.advance(entry)
        return state

    def append(self, entry: JournalEntry) -> None:
        record = _sealed(entry)
        if len(record) > limits.RECORD_BYTES:
            raise Invalid(message("result-too-big", limit=limits.RECORD_BYTES))
        row = (self._id, entry["seq"], entry.get("request_key"), record)
        self._db.execute("INSERT INTO results VALUES (?, ?, ?, ?)", row)
        self._bytes_since_snapshot += len(record)

    def snapshot_if_due(self, state: State) -> None:
        many = state.seq - self._snapshot_seq >= SNAPSHOT_EVERY
        if many or self._bytes_since_snapshot > _SNAPSHOT_BYTES:
            row = (self._id, _sealed(state.to_json()))
            self._db.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?)", row)
            self._snapshot_seq, self._bytes_since_snapshot = state.seq, 0

    def get(self, seq: int) -> JournalEntry:
        pacing.pause()
        row = self._one("SELECT record FROM results WHERE table_id = ? AND seq = ?", seq)
        with _or_damaged():
            return _entry(row[0])

    def since(self, seq: int) -> Iterator[JournalEntry]:
        return map(_entry, self._records("seq > ? ORDER BY seq", seq))

    def cards_before(self, seq: int) -> Iterator[tuple[JournalEntry, int]]:
        """The results before `seq` that have a card, newest first, each with its stored size."""
        for record in self._records("seq < ? ORDER BY seq DESC", seq):
            if b'"card":' in record and "card" in (entry := _entry(record)):
                yield entry, len(record)

    def _records(self, beyond: str, seq: int) -> Iterator[bytes]:
        """Read a page at a time, so that no cursor stays open while the caller waits."""
        query = f"SELECT seq, CAST(record AS BLOB) FROM results WHERE table_id = ? AND {beyond}"
        while True:
            page, size = [], 0
            with closing(self._db.execute(query, (self._id, seq))) as rows:
                for row in rows:
                    seq, size = row[0], size + len(row[1])
                    page.append(row[1])
                    if len(page) == _PAGE or size > _PAGE_BYTES:
                        break
            if not page:
                return
            for record in page:
                pacing.pause()
                yield record

    def answered(self, request_key: str) -> JournalEntry | None:
        row = self._one(
            "SELECT record FROM results WHERE table_id = ? AND request = ?", request_key
        )
        return _entry(row[0]) if row else None

    def waiting(self) -> Json | None:
        """The action that waits for an answer."""
        row = self._one("SELECT action FROM waiting WHERE table_id = ?")
        return _decode(row[0]) if row else None

    def set_waiting(self, action: Json | None) -> None:
        if action is None:
            self._one("DELETE FROM waiting WHERE table_id = ?")
        else:
            self._one("INSERT OR REPLACE INTO waiting VALUES (?, ?)", _sealed(action))
