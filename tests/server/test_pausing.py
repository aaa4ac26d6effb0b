"""What happens at a table while one of its requests has stopped halfway for the others."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect

from rulebridge._base import pacing
from rulebridge._plugins.registry import Registry, Source
from rulebridge._server import app, fair_time
from rulebridge._server.dev_plugins import DevPlugins
from rulebridge._storage import database
from rulebridge._storage.journal import SqliteJournal
from rulebridge._table.table import Table
from support import duel
from support.wire import IDS, PATIENCE

TOKENS = {"ann": {"owners": ["ann"], "stats": {"vigilant": True}}, "orc": {"at": [5, 0], "hp": 99}}
HIT = {"do": "attack", "by": "ann", "target": "orc", "dice": {"attack": 20, "damage": 1}}
FLEE = {"do": "move", "by": "orc", "with": {"to": [20, 0]}}


@pytest.fixture
async def up(tmp_path, monkeypatch):
    monkeypatch.setattr(fair_time, "_SLICE_SECONDS", 0.0001)
    monkeypatch.setattr(fair_time, "_FIRST_SLICE_SECONDS", 0.0001)
    async with app.running(tmp_path, Registry([Source("duel", lambda: duel)]), port=0) as running:
        yield running


class Peer:
    def __init__(self, socket, key):
        self.socket, self.key, self.frames = socket, key, []

    async def send(self, type, **fields):
        fields = {"type": type, "id": f"#{next(IDS)}"} | fields
        await self.socket.send(json.dumps(fields))
        return fields["id"]

    async def until(self, **wanted):
        async with asyncio.timeout(PATIENCE):
            while not (found := [each for each in self.frames if wanted.items() <= each.items()]):
                self.frames.append(json.loads(await self.socket.recv()))
        return found[0]

    async def ask(self, type, **fields):
        return await self.until(id=await self.send(type, **fields))

    async def seqs(self):
        await self.ask("rules")
        return [each["seq"] for each in self.frames if each["type"] == "result"]


async def dial(up, table, user=None, *, owner=False):
    socket = await connect(f"ws://{up.address}/ws", proxy=None, max_queue=None)
    peer = Peer(socket, up.hub.keys.issue(table, "player" if user else "gm", user, owner=owner))
    await peer.send("hello", protocol=1, table=table, key=peer.key)
    return peer


async def join(up, table="t", user=None, *, owner=False):
    peer = await dial(up, table, user, owner=owner)
    peer.welcome = await peer.until(type="welcome")
    return peer


@pytest.fixture
async def gm(up):
    peer = await join(up)
    await peer.ask("configure", plugins=["duel"], settings={"player_dice": True})
    await peer.ask("sync", tokens=TOKENS)
    return peer


async def eventually(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():
            await asyncio.sleep(0.005)


@asynccontextmanager
async def halfway(owner, name, start):
    """The first call of that method, which `start` brings on, is paused until the block ends."""
    real, reached, released = getattr(owner, name), [], []

    def paused(*args, **kwargs):
        value = real(*args, **kwargs)
        if not reached:
            reached.append(True)
            assert pacing.current.ends < float("inf"), "it would hold up every table"
            while not released:
                pacing.wait(0.005)
        return value

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, name, paused)
        started = await start
        await eventually(lambda: reached)
        try:
            yield started
            await asyncio.sleep(0.05)  # for the server to read what was sent
        finally:
            released.append(True)


def a_long_hit(peer):
    return halfway(Table, "act", peer.send("action", id="long", **HIT))


async def orcs_hp(up, table="t"):
    return (await join(up, table)).welcome["tokens"]["orc"]["hp"]


async def test_all_who_act_or_arrive_meanwhile_get_each_result_once(up, gm):
    second, ann = await join(up), await join(up, user="ann")
    async with a_long_hit(gm):
        sent = [await peer.send("action", **HIT) for peer in (second, ann)]
        late = await join(up)
    for each in sent:
        await gm.until(id=each)
    assert [await peer.seqs() for peer in (second, ann, late)] == [[3, 4, 5]] * 3
    assert await orcs_hp(up) == 96
    for _ in range(3):
        await gm.ask("action", do="undo")
    assert await orcs_hp(up) == 99


async def test_a_request_whose_socket_drops_is_done_once_when_sent_again(up, gm):
    async with a_long_hit(gm):
        gm.socket.transport.abort()
        again = await join(up)
        await again.send("action", id="long", **HIT)
    assert set(await again.seqs()) == {3}
    assert await orcs_hp(up) == 98


async def test_a_question_that_times_out_meanwhile_waits_its_turn(up, gm):
    await gm.ask("configure", settings={"question_seconds": 0.3})
    await gm.send("action", id="flee", **FLEE)
    await gm.until(type="question")
    async with halfway(Table, "sync", gm.send("sync", id="edit", tokens={"ann": {"hp": 3}})):
        await asyncio.sleep(0.3)
    await gm.until(id="flee")
    assert await gm.seqs() == [1, 2, 3, 4, 5]


async def test_a_revoked_keys_waiting_actions_are_dropped_though_its_player_has_left(up, gm):
    await gm.send("action", id="flee", **FLEE)
    question, ann = await gm.until(type="question"), await join(up, user="ann")
    await ann.send("action", **HIT)
    await ann.ask("waiting")
    await ann.socket.close()
    await eventually(lambda: len(up.hub.rooms[1].clients) == 1)
    await gm.ask("revoke", key_id=up.hub.keys.verify("t", ann.key).id)
    await gm.send("answer", id=question["id"], value="no")
    assert await gm.seqs() == [1, 2, 3]


@pytest.mark.parametrize(
    ("change", "tables"),
    [({"type": "rename-table", "name": "u"}, {"own", "u"}), ({"type": "delete-table"}, {"own"})],
)
async def test_renaming_or_deleting_a_table_waits_for_its_request(up, gm, change, tables):
    owner = await join(up, "own", owner=True)
    async with a_long_hit(gm):
        sent = await owner.send(table="t", **change)
    assert (await gm.until(id="long"))["outcome"] == "hit"
    assert set((await owner.until(id=sent))["tables"]) == tables


async def test_a_table_that_is_opened_for_renaming_is_not_opened_twice(up, gm):
    owner = await join(up, "own", owner=True)
    await gm.socket.close()
    await eventually(lambda: len(up.hub.rooms) == 1)
    async with halfway(SqliteJournal, "open", owner.send("rename-table", table="t", name="u")) as n:
        back = await dial(up, "t")
    await owner.until(id=n)
    assert (await back.ask("action", **HIT))["type"] == "result"
    assert await orcs_hp(up, "u") == 98


async def test_opening_a_table_holds_up_no_other(up, gm):
    async with halfway(SqliteJournal, "open", dial(up, "large")) as first:
        second = await dial(up, "large")
        assert (await gm.ask("action", **HIT))["outcome"] == "hit"
    await second.until(type="welcome")
    await first.ask("sync", tokens={"a": {}})
    assert await second.seqs() == [1]


async def test_others_play_while_a_table_is_copied_for_deleting(up, gm, monkeypatch):
    begun, played, copy = threading.Event(), threading.Event(), database.copy

    def slowly(db, target):
        begun.set()
        assert played.wait(5)
        copy(db, target)

    monkeypatch.setattr(database, "copy", slowly)
    owner, doomed = await join(up, "own", owner=True), await join(up, "doomed")
    sent = await owner.send("delete-table", table="doomed")
    await eventually(begun.is_set)
    await doomed.send("sync", tokens={"a": {}})
    await gm.ask("action", **HIT)
    played.set()
    assert set((await owner.until(id=sent))["tables"]) == {"own", "t"}
    await doomed.until(code="wrong-key")
    assert "result" not in {each["type"] for each in doomed.frames}  # the copy would lack it


async def test_a_plugin_is_reloaded_between_requests(up, gm, monkeypatch):
    dev = DevPlugins(None, [])
    monkeypatch.setattr(dev, "registry", lambda: Registry([Source("duel", lambda: duel)]))
    async with a_long_hit(gm):
        dev._reload(up.hub)
    await gm.until(type="rules")
    assert gm.frames[-2]["id"] == "long"
