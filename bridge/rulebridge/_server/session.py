"""One socket, from hello to close."""

import asyncio
import contextlib
import sqlite3
import time
from functools import partial
from importlib.metadata import version
from typing import NamedTuple

import structlog
from websockets.exceptions import ConnectionClosed

from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json
from rulebridge._base.text import Language, message
from rulebridge._cards.audience import Audience
from rulebridge._server.client import Client
from rulebridge._server.faults import as_invalid, coded
from rulebridge._server.handlers.common import Rest
from rulebridge._server.handlers.dispatch import handle
from rulebridge._server.hub import WRONG_KEY, Hub
from rulebridge._server.room import Room
from rulebridge._server.sockets import Socket
from rulebridge._state.rights import GM
from rulebridge._storage.journal import encode
from rulebridge._web.reach import Reach
from rulebridge._wire import frames, incoming, limits
from rulebridge._wire.incoming import PROTOCOL, Hello

log = structlog.get_logger()
VERSION = version("rulebridge")
_CLOSES = {"wrong-key": WRONG_KEY, "protocol": 4400, "storage": 1011, "internal": 1011}
_A_REFUSAL_SECONDS = 0.001
_ASIDE = ("ping", "keys", "revoke", "hosting", "quit")
"""These do not wait for the table, so a GM can turn out a player who keeps it busy."""
_HELD_BYTES = 2**20


class _Greeting(NamedTuple):
    """What is still needed of a `hello`, which would weigh ten times as much for each socket."""

    table: str
    key: str
    id: str | int | None
    since: int | None
    language: Language | None


async def attend(hub: Hub, reach: Reach, socket: Socket) -> None:
    with contextlib.suppress(ConnectionClosed):
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                admitted = await _admit(hub, reach, socket)
        except TimeoutError:
            await socket.close(1008, f"no hello within {limits.HELLO_SECONDS} s")
            return
        if admitted:
            await _serve(hub, *admitted)


async def _serve(hub: Hub, client: Client, hello: _Greeting) -> None:
    client.account.clients.append(client)
    try:
        try:
            room = await _enter(hub, client, hello)
        except Exception as fault:
            await _refuse(client.socket, fault, hello._asdict())
            await client.socket.close(1011)
            return
        who = {"table": room.name, "role": client.key.role, "user": client.key.user}
        try:
            log.info("Connected", **who, client=client.name)
            await _greet(hub, room, client, hello)
            await _listen(hub, room, client)
        except sqlite3.Error as fault:
            await _refuse(client.socket, fault, hello._asdict())
        finally:
            for task in (*client.previews, *client.forecasts.values()):
                task.cancel()
            room.leave(client)
            log.info("Left", **who, client=client.name)
    finally:
        client.account.clients.remove(client)
        hub.put_away_idle(client.key.table_id)


async def _admit(hub: Hub, reach: Reach, socket: Socket) -> tuple[Client, _Greeting] | None:
    async for frame in socket:
        data: Json = {}
        try:
            _check_size(frame, limits.PLAYER_FRAME_BYTES)
            data = incoming.decode(frame)
            return _sign_in(hub, reach, socket, data)
        except Exception as fault:
            if await _refuse(socket, fault, data):
                break
            await hub.shares.strangers.turn()
            hub.shares.strangers.charge(_A_REFUSAL_SECONDS)
    return None


async def _refuse(socket: Socket, fault: Exception, hello: Json) -> bool:
    """Whether that closed the socket."""
    error = as_invalid(fault, "")
    language: Language = "ru" if hello.get("language") == "ru" else "en"
    reply = frames.error_frame(None, error, GM, language, incoming.id_of(hello))
    await socket.send(encode(reply), text=True)
    if error.code in _CLOSES:
        await socket.close(_CLOSES[error.code], error.code)
    return error.code in _CLOSES


def _sign_in(hub: Hub, reach: Reach, socket: Socket, data: Json) -> tuple[Client, _Greeting]:
    if data.get("type") != "hello":
        raise Invalid(message("hello-first"), ("type",))
    theirs = data.get("protocol", PROTOCOL)
    if theirs != PROTOCOL:  # before its fields, which another protocol may name otherwise
        raise coded("protocol", message("wrong-protocol", ours=PROTOCOL, theirs=str(theirs)[:20]))
    secret = data.get("key")
    usable = isinstance(secret, str) and len(secret) <= 500
    hello: Hello = incoming.read(data | {"key": secret if usable else ""})
    key = hub.keys.verify(hello.table, hello.key)
    if key is None:
        log.warning("Wrong key", address=socket.remote_address[0])
        raise coded("wrong-key", message("wrong-key"))
    account, gm = hub.account(key.id), key.role == "gm"
    if len(account.clients) >= limits.CONNECTIONS_A_KEY:
        raise coded("limit", message("too-many-connections", limit=limits.CONNECTIONS_A_KEY))
    socket.sign_in(account.share, gm=gm)
    name, writer = hello.client or "", hello.writer and gm
    client = Client(socket, hub.outbox, reach, account, key, hello.language, name, writer)
    return client, _Greeting(hello.table, hello.key, hello.id, hello.since, hello.language)


async def _enter(hub: Hub, client: Client, hello: _Greeting) -> Room:
    share = client.account.share
    room = hub.rooms.get(client.key.table_id)
    if room is None:
        async with hub.locks[client.key.table_id]:
            room = await share.run(lambda: _open(hub, client, hello))
    room.arriving += 1
    try:
        may_store = client.wants_lease or room.table.state.seq == 0
        async with room.lock if may_store else contextlib.nullcontext():
            await share.run(lambda: _join(hub, room, client, hello))
    finally:
        room.arriving -= 1
    return room


def _verify_again(hub: Hub, hello: _Greeting) -> None:
    """The key may have been revoked, or its table deleted, while it waited."""
    if not hub.keys.verify(hello.table, hello.key):
        raise coded("wrong-key", message("wrong-key"))


def _open(hub: Hub, client: Client, hello: _Greeting) -> Room:
    _verify_again(hub, hello)
    return hub.room(client.key.table_id)


def _join(hub: Hub, room: Room, client: Client, hello: _Greeting) -> None:
    _verify_again(hub, hello)
    with contextlib.suppress(sqlite3.Error):  # a full disk must not lock the GM out
        hub.keys.note_use(client.key)
    room.enter(client)


async def _greet(hub: Hub, room: Room, client: Client, hello: _Greeting) -> None:
    start, share = time.perf_counter(), client.account.share
    table, language = room.table, room.language(client)
    sent = table.state.seq if hello.since is None else min(hello.since, table.state.seq)
    welcome = {
        "type": "welcome",
        "protocol": PROTOCOL,
        "version": VERSION,
        "table": room.name,
        "epoch": room.journal.epoch,
        "role": client.key.role,
        "user": client.key.user,
        "owner": bool(client.key.owner),
        "writer": client is room.writer,
        "language": language,
        **Audience(table, client.rights, language).snapshot(),
    }
    client.send(welcome if hello.id is None else welcome | {"id": hello.id})
    # The journal also yields what is added meanwhile, so nothing falls between replay and live.
    for entry in room.journal.since(sent) if sent < table.state.seq else ():
        if client.revoked or client.socket.transport.is_closing():
            return
        client.send(room.frame(entry, client))
        share.charge(time.perf_counter() - start)
        if client.held_bytes > _HELD_BYTES:
            await hub.outbox.flushed()
        with contextlib.suppress(OSError):  # it has gone, which the next pass sees
            await client.socket.drain()
        await share.turn()
        start = time.perf_counter()
    share.charge(time.perf_counter() - start)
    if client.revoked:
        return
    client.live = True
    hub.queues[room].show(client)
    if client.gm:
        hub.notice_files(room)


async def _listen(hub: Hub, room: Room, client: Client) -> None:
    share = client.account.share
    async for frame in client.socket:
        share.count_its_wait()
        await share.turn()
        take = partial(_take, hub, room, client, frame)
        if room.lock.locked() and _is_an_aside(frame):
            rest = await share.run(take)
        else:
            async with room.lock:
                rest = await share.run(take)
        if rest:
            await rest()
        if client.revoked:
            await client.close(WRONG_KEY, "revoked")
            return
        if len(client.previews) >= limits.PREVIEWS_AT_ONCE:
            await asyncio.wait(client.previews, return_when=asyncio.FIRST_COMPLETED)
        if client.held_bytes > _HELD_BYTES:
            await hub.outbox.flushed()
        if not share.pays_by_waiting:
            await share.turn()  # now, while its sender reads the reply, and not ahead of the next


def _is_an_aside(frame: str | bytes) -> bool:
    with contextlib.suppress(Invalid):
        return len(frame) < 1000 and incoming.decode(frame).get("type") in _ASIDE
    return False


def _take(hub: Hub, room: Room, client: Client, frame: str | bytes) -> Rest | None:
    data: Json = {}
    try:
        hub.notice_other_writers(up_to=client.socket.heard_at)
        if client.revoked:
            return None
        if not client.gm:
            _check_size(frame, limits.PLAYER_FRAME_BYTES)
        data = incoming.decode(frame)
        if not (client.gm or client.account.rate_limit.allows()):
            raise coded("limit", message("too-fast", limit=limits.PLAYER_MESSAGES_A_SECOND))
        return handle(hub, room, client, incoming.read(data, frame))
    except Exception as error:
        user = data.get("as") if client.gm else None
        rights = client.acting_as(user if isinstance(user, str) else None)
        room.complain(client, error, incoming.id_of(data), rights)
        return None


def _check_size(frame: str | bytes, limit: int) -> None:
    if len(frame.encode() if isinstance(frame, str) else frame) > limit:
        raise coded("limit", message("too-big", limit=limit))
