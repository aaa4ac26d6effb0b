"""Tables and their keys. A key is shown once; only its hash is kept."""

import hashlib
import hmac
import secrets
import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

_PREFIX, _ID_LENGTH = "rb", 8
_UNUSED_OWNER_KEYS_KEPT, _USED_OWNER_KEYS_KEPT = 5, 20
_COLUMNS = "id, table_id, role, user, label, owner, created"


@dataclass(frozen=True, slots=True)
class Key:
    id: str
    table_id: int
    role: Literal["gm", "player"]
    user: str | None
    label: str | None
    owner: bool
    """Held by whoever runs the server: it may open other tables and install adapters."""
    created: str


def _hash(secret: str) -> bytes:
    # A key is 192 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode("utf-8", "replace")).digest()


def id_of(secret: str) -> str:
    return secret[len(_PREFIX) :][:_ID_LENGTH]


def former_name(name: str) -> str:
    """The request key of the result with which a table gave up this name."""
    return f"renamed:{name}"


class Keys:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def tables(self) -> list[str]:
        """The one played last comes first."""
        return [
            name
            for (name,) in self._db.execute(
                "SELECT name FROM tables ORDER BY (SELECT results.rowid FROM results"
                " WHERE table_id = tables.id ORDER BY seq DESC LIMIT 1) DESC, id"
            )
        ]

    def find_table(self, name: str) -> int | None:
        row = self._db.execute("SELECT id FROM tables WHERE name = ?", (name,)).fetchone()
        return int(row[0]) if row else None

    def make_table(self, name: str) -> int:
        self._db.execute(
            "INSERT OR IGNORE INTO tables (name, epoch) VALUES (?, ?)", (name, secrets.token_hex(8))
        )
        return int(self.find_table(name) or 0)

    def issue(
        self,
        table: str,
        role: Literal["gm", "player"],
        user: str | None = None,
        label: str | None = None,
        *,
        owner: bool = False,
    ) -> str:
        table_id, created = self.make_table(table), datetime.now(UTC).isoformat(timespec="seconds")
        secret = f"{_PREFIX}{secrets.token_hex(_ID_LENGTH // 2)}{secrets.token_hex(24)}"
        self._db.execute(
            f"INSERT INTO keys ({_COLUMNS}, hash) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (id_of(secret), table_id, role, user, label, owner, created, _hash(secret)),
        )
        # Each start of the page makes one, and they should not pile up for ever.
        for unused, kept in ((True, _UNUSED_OWNER_KEYS_KEPT), (False, _USED_OWNER_KEYS_KEPT)):
            self._db.execute(
                "DELETE FROM keys WHERE rowid IN (SELECT rowid FROM keys"
                " WHERE owner AND table_id = ? AND (used IS NULL) = ?"
                " ORDER BY used DESC, rowid DESC LIMIT -1 OFFSET ?)",
                (table_id, unused, kept),
            )
        return secret

    def note_use(self, key: Key) -> None:
        """An owner's key that has signed in is never dropped for one that has not."""
        if key.owner:
            now = datetime.now(UTC).isoformat()
            self._db.execute("UPDATE keys SET used = ? WHERE id = ?", (now, key.id))

    def verify(self, table: str, secret: str) -> Key | None:
        row = self._db.execute(
            f"SELECT hash, {_COLUMNS} FROM keys WHERE id = ?", (id_of(secret),)
        ).fetchone()
        right = hmac.compare_digest(row[0] if row else bytes(32), _hash(secret))
        key = Key(*row[1:]) if right else None
        return key if key and self._is_called(key.table_id, table) else None

    def _is_called(self, table_id: int, name: str) -> bool:
        """Now or once, so that a link outlives the renaming of its table."""
        query = "SELECT 1 FROM results WHERE table_id = ? AND request = ?"
        was = self._db.execute(query, (table_id, former_name(name))).fetchone()
        return bool(was) or table_id == self.find_table(name)

    def rename_table(self, table_id: int, name: str) -> None:
        self._db.execute("UPDATE tables SET name = ? WHERE id = ?", (name, table_id))

    def delete_table(self, table_id: int) -> None:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for part in ("keys", "results", "snapshots", "waiting", "pictures"):
                self._db.execute(f"DELETE FROM {part} WHERE table_id = ?", (table_id,))
            self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,))

    def of_table(self, table_id: int) -> list[Key]:
        query = f"SELECT {_COLUMNS} FROM keys WHERE table_id = ? ORDER BY rowid"
        return [Key(*row) for row in self._db.execute(query, (table_id,))]

    def ids(self) -> set[str]:
        return {key_id for (key_id,) in self._db.execute("SELECT id FROM keys")}

    def revoke(self, table_id: int, key_id: str) -> bool:
        query = "DELETE FROM keys WHERE id = ? AND table_id = ?"
        return self._db.execute(query, (key_id, table_id)).rowcount > 0
