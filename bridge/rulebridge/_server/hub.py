"""Every table of one data folder. A table is in memory only while someone is at it."""

import asyncio
import math
import sqlite3
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

import structlog

from rulebridge._base.text import message
from rulebridge._plugins.registry import Registry
from rulebridge._server.action_queue import ActionQueue
from rulebridge._server.client import Account
from rulebridge._server.fair_time import Shares
from rulebridge._server.faults import coded
from rulebridge._server.outbox import Outbox
from rulebridge._server.room import Room
from rulebridge._server.watched_files import WatchedFiles
from rulebridge._storage.journal import SqliteJournal
from rulebridge._storage.keys import Keys
from rulebridge._wire import limits

log = structlog.get_logger()
_BUSY_SECONDS = 0.05
WRONG_KEY = 4401
"""The close code after which a client should not try again."""


class Hub:
    def __init__(self, folder: Path, db: sqlite3.Connection, registry: Registry) -> None:
        self.folder, self.db, self.registry = folder, db, registry
        limits.allow_many_sockets()
        self.keys = Keys(db)
        self.rooms: dict[int, Room] = {}
        self.locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        """By table, open or not."""
        self.queues: dict[Room, ActionQueue] = {}
        self._watched: dict[Room, WatchedFiles] = {}
        self.outbox, self.shares = Outbox(folder, db), Shares()
        self.forecasting = asyncio.Lock()
        """One forecast has every spare core, and the next waits."""
        self._accounts: dict[str, Account] = {}
        self._looking: set[Room] = set()
        self._data_version, self._looked_at = 0, 0.0
        self._closing: set[asyncio.Task[None]] = set()

    def room(self, table_id: int) -> Room:
        """Opening a table may pause, so a request that calls this must hold the table's lock."""
        room = self.rooms.get(table_id)
        if room is None:
            journal = SqliteJournal(self.db, table_id)
            room = Room(self.registry, journal, self.locks[table_id], self.shares.chores)
            files = WatchedFiles(self.folder, self.db, table_id, room)
            files.look()
            room.on_new_rules = lambda: self.notice_files(room)
            queue = ActionQueue(room)
            queue.reopen()
            while room.table.registry is not self.registry:  # `--dev` has reloaded meanwhile
                room.table.use(self.registry)
            self.rooms[table_id], self.queues[room], self._watched[room] = room, queue, files
            if missing := room.table.rules.missing:
                log.warning("Plugins are not installed", table=room.name, plugins=missing)
        return room

    def account(self, key_id: str) -> Account:
        if key_id not in self._accounts:
            self._accounts[key_id] = Account(self.shares[key_id])
        return self._accounts[key_id]

    def put_away_idle(self, table_id: int) -> None:
        room = self.rooms.get(table_id)
        if room is None or room.clients or self.queues[room].open:
            return
        if room.busy:  # a second copy of the table would miss what this one is about to store
            asyncio.get_running_loop().call_later(_BUSY_SECONDS, self.put_away_idle, table_id)
        else:
            del self.rooms[table_id], self.queues[room], self._watched[room]

    def renamed(self, table_id: int, name: str) -> None:
        room = self.rooms[table_id]
        room.name = name
        self._watched[room] = WatchedFiles(self.folder, self.db, table_id, room)
        self._watched[room].look()

    def deleted(self, table_id: int) -> None:
        """Its id may go to the next new table, so nothing of it may stay in memory."""
        self.turn_out_revoked()
        if room := self.rooms.pop(table_id, None):
            self.queues.pop(room).close()
            room.close()
            room.journal.close()
            del self._watched[room]

    def notice_files(self, only: Room | None = None) -> None:
        for room in [only] if only else self._watched:
            if room not in self._looking:
                self._looking.add(room)
                room.later(partial(self._look, room))

    def _look(self, room: Room) -> None:
        self._looking.discard(room)
        if room in self._watched:
            self._watched[room].look()

    def close(self) -> None:
        self.outbox.close()
        for room, queue in self.queues.items():
            queue.close()
            room.close()

    def notice_other_writers(self, up_to: float = math.inf) -> None:
        """The command line revokes keys in the database, from a process of its own.

        `up_to` is when a message came. One look serves all that came before it.
        """
        if up_to < self._looked_at:
            return
        now = time.perf_counter()
        (version,) = self.db.execute("PRAGMA data_version").fetchone()
        self._looked_at = now
        if version != self._data_version:
            self._data_version = version
            self.turn_out_revoked()

    def turn_out_revoked(self) -> None:
        valid = self.keys.ids()
        for room, queue in self.queues.items():
            for sender in queue.senders():  # who may have left since
                if sender not in room.clients and sender.key.id not in valid:
                    sender.revoked = True
            for client in [client for client in room.clients if client.key.id not in valid]:
                room.complain(client, coded("wrong-key", message("wrong-key")))
                client.revoked = True
                room.leave(client)
                closing = asyncio.create_task(client.close(WRONG_KEY, "revoked"))
                self._closing.add(closing)
                closing.add_done_callback(self._closing.discard)
