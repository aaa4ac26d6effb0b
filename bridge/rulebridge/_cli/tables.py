"""A table, reached from the command line: through its server if one is running."""

import json
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from websockets.exceptions import WebSocketException

from rulebridge._authoring import finding
from rulebridge._base.errors import in_words
from rulebridge._base.models import Json, parse
from rulebridge._base.terminal import notice
from rulebridge._cli.data import table_named
from rulebridge._cli.language import chosen, spoken
from rulebridge._cli.output import FIRST_TABLE, fail
from rulebridge._server import app, watched_files
from rulebridge._state.requests import Configure
from rulebridge._state.rights import GM
from rulebridge._storage import database
from rulebridge._storage.journal import SqliteJournal
from rulebridge._storage.keys import Keys, id_of
from rulebridge._table.table import Table
from rulebridge._wire import frames
from rulebridge._wire.incoming import PROTOCOL

_PATIENCE_SECONDS = 30
Change = Callable[[list[str], set[str]], list[str]]
"""Given the plugins that are on, and the ids of all rulesets, it gives those that are to be on."""


@dataclass(frozen=True)
class Saved:
    name: str
    plugins: list[str]
    options: Json
    folder: Path
    """Where its watched files go."""


def saved(data: Path, name: str | None) -> Saved | None:
    """The table named, or the one played last; None if there is none at all."""
    if name is None and not (data / database.FILE).is_file():
        return None
    with closing(database.connect(data)) as db, database.explained(data / database.FILE):
        keys = Keys(db)
        name = name or next(iter(keys.tables()), None)
        if name is None:
            return None
        config = SqliteJournal(db, table_named(keys, name)).open().config
        return Saved(
            name, config["plugins"], config["options"], watched_files.folder_of(data, db, name)
        )


def switch(data: Path, name: str | None, change: Change) -> tuple[str, Json]:
    """Change which plugins a table has on. Return its name and the result."""
    with closing(database.connect(data)) as db, database.explained(data / database.FILE):
        keys = Keys(db)
        if name is None and not keys.tables():
            keys.make_table(spoken(FIRST_TABLE))
        name = name or keys.tables()[0]
        table_id = table_named(keys, name)
        try:
            with database.locked(data):
                return name, _directly(data, db, table_id, change)
        except database.FolderInUse:
            secret = keys.issue(name, "gm", label="command line")
        try:
            return name, _through_the_server(data, name, secret, change)
        finally:
            keys.revoke(table_id, id_of(secret))


def _directly(data: Path, db: sqlite3.Connection, table_id: int, change: Change) -> Json:
    registry, journal = finding.registry(data), SqliteJournal(db, table_id)
    table = Table(registry, journal, journal.open())
    rulesets = {p.id for p in registry.plugins.values() if p.ruleset}
    patch = parse(Configure, {"plugins": change(table.state.config["plugins"], rulesets)})
    return frames.result_frame(table, table.commit(table.configure(patch)), GM, chosen())


def _through_the_server(data: Path, table: str, secret: str, change: Change) -> Json:
    from websockets.sync.client import connect

    address = app.address_in(data)
    if address is None:
        fail(notice("folder-busy", folder=data))
    try:
        with connect(f"ws://{address}/ws", proxy=None, max_size=None) as socket:

            def ask(kind: str, **fields: object) -> Json:
                request_id = f"cli-{secrets.token_hex(8)}"
                socket.send(json.dumps({"type": kind, "id": request_id, **fields}))
                reply: Json = {}
                while reply.get("id") != request_id:
                    reply = json.loads(socket.recv(_PATIENCE_SECONDS))
                if reply["type"] == "error":
                    fail(reply["message"])
                return reply

            ask("hello", protocol=PROTOCOL, table=table, key=secret, language=chosen())
            rules = ask("rules")
            rulesets = {each["id"] for each in rules["plugins"] if each["kind"] == "ruleset"}
            return ask("configure", plugins=change(rules["enabled"], rulesets))
    except (OSError, WebSocketException) as error:
        fail(notice("no-answer", address=address, cause=in_words(error)))
