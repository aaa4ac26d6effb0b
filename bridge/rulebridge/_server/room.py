"""A table that is open: its clients, and the results that go to them."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Callable

import structlog

from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json
from rulebridge._base.text import Language, message
from rulebridge._plugins.registry import Registry
from rulebridge._server.client import Client
from rulebridge._server.fair_time import Share
from rulebridge._server.faults import as_invalid, coded
from rulebridge._state.entries import JournalEntry
from rulebridge._state.requests import Configure
from rulebridge._state.rights import GM, Rights
from rulebridge._storage.journal import SqliteJournal, encode
from rulebridge._table.table import Table
from rulebridge._wire import frames, limits

log = structlog.get_logger()


class Room:
    def __init__(
        self, registry: Registry, journal: SqliteJournal, lock: asyncio.Lock, chores: Share
    ) -> None:
        self.journal, self.name = journal, journal.name
        self.table = Table(registry, journal, journal.open())
        self.clients: list[Client] = []
        self.writer: Client | None = None
        self.files: dict[tuple[str, str], str] = {}
        """By plugin and option, the files that are watched for it."""
        self.on_new_rules: Callable[[], object] = lambda: None
        self.lock = lock
        """Held by the request in hand, which may stop halfway for other tables."""
        self.arriving = 0
        self._chores = chores
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._tasks or self.arriving) or self.lock.locked()

    def later(self, work: Callable[[], object]) -> None:
        """Do something that nobody sent, in its turn among the table's requests."""

        async def in_turn() -> None:
            async with self.lock:
                try:
                    await self._chores.run(work)
                except Exception as error:
                    self.complain(None, error)

        task = asyncio.create_task(in_turn())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def language(self, client: Client) -> Language:
        return client.language or self.table.settings.language

    def enter(self, client: Client) -> None:
        if client.key.owner and self.table.state.seq == 0:  # it is being begun in the console
            settings = {"foe_hp": "bar", "language": self.language(client)}
            self.publish(self.table.configure(Configure(settings=settings)))
        if client.wants_lease and self.writer is None:
            if not self.table.state.config["driven"]:
                self.publish(self.table.configure(Configure(), driven=True))
            self.writer = client
        self.clients.append(client)

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
        if client is self.writer:
            self.writer = next((other for other in self.clients if other.wants_lease), None)
            if self.writer:
                self.writer.send({"type": "lease", "writer": True})

    def frame(self, entry: JournalEntry, client: Client) -> Json:
        language, writer = self.language(client), client.wants_lease
        return frames.result_frame(self.table, entry, client.rights, language, writer=writer)

    def repeat(self, client: Client, request_key: str, request_id: str | int) -> bool:
        """Send the first result again, if this request has had one."""
        entry = self.journal.answered(request_key)
        if entry is None and (sender := request_key.removesuffix(f"={request_id}")) != request_key:
            # Format 1 kept the id "7" under the key of the id 7.
            older = self.journal.answered(f"{sender}:{request_id}")
            entry = older if older and older["id"] == request_id else None
        if entry:
            client.send(self.frame(entry, client) | {"id": request_id})
        return entry is not None

    def publish(
        self,
        entry: JournalEntry,
        request_key: str | None = None,
        request_id: str | int | None = None,
    ) -> None:
        """Store a result, and only then send it."""
        if request_key is not None:
            entry["request_key"], entry["id"] = request_key, request_id
        if entry["user"] is not None:
            _check_players_card(entry)
        rules = self.table.rules
        self.table.commit(entry)
        if self.table.rules is not rules:
            self.on_new_rules()
        encoded: dict[tuple[object, ...], bytes] = {}
        result = frames.ResultFrames(self.table, entry)
        for client in self.clients:
            if client.live:
                view, language = result.view(client.rights), self.language(client)
                reader = (view, language, client.wants_lease)
                if reader not in encoded:
                    frame = result.frame(view, language, writer=client.wants_lease)
                    encoded[reader] = encode(frame)
                client.send(encoded[reader])
        log.debug("Result", table=self.name, seq=entry["seq"], do=entry["do"])
        with contextlib.suppress(sqlite3.Error):  # it only makes opening quicker
            self.journal.snapshot_if_due(self.table.state)

    def complain(
        self,
        client: Client | None,
        fault: Exception,
        request_id: object = None,
        rights: Rights | None = None,
    ) -> None:
        """Tell the sender what went wrong, and the GM what only the GM can mend."""
        error = as_invalid(fault, self.name)
        rights = rights or (client.rights if client else GM)
        if client:
            self._send_error(client, error, rights, request_id)
        if client and client not in self.clients:  # it may have reloaded while its action waited
            for other in self.clients:
                if other.live and other.key.id == client.key.id:
                    self._send_error(other, error, rights, None)
        if client is None or (not rights.gm and frames.is_for_the_gm(error)):
            self._tell_gms(self.clients, error)

    def tell_other_gms(self, sender: Client, error: Invalid) -> None:
        self._tell_gms([each for each in self.clients if each.key.id != sender.key.id], error)

    def _tell_gms(self, clients: list[Client], error: Invalid) -> None:
        for client in clients:
            if client.gm and client.live:
                self._send_error(client, error, GM, None)

    def _send_error(self, to: Client, error: Invalid, rights: Rights, request_id: object) -> None:
        to.send(frames.error_frame(self.table, error, rights, self.language(to), request_id))


def _check_players_card(entry: JournalEntry) -> None:
    """A short request can repeat an action hundreds of times, and its card is kept for ever."""
    limit = limits.PLAYER_CARD_BYTES + limits.CARD_BYTES_A_TOKEN * len(entry["cast"])
    if len(encode(entry.get("card"))) > limit:
        raise coded("limit", message("result-too-big", limit=limit))
