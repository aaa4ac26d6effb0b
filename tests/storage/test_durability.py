"""Killed or cut off at any moment, the server loses no result that it sent, and repeats none.

`LONG=1` runs the full 200 kills and 1,000 dropped connections.
"""

import contextlib
import os
import random
import socket
import threading

from websockets.exceptions import ConnectionClosed

KILLS, DROPS = (200, 1000) if os.environ.get("LONG") else (6, 60)
HP = 1_000_000
TOKENS = {"ann": {"stats": {"skill": 20, "vigilant": True}}, "orc": {"at": [5, 0], "hp": HP}}


def strike(peer, number):
    peer.send(type="action", id=f"blow-{number}", do="attack", by="ann", target="orc")


def assert_whole(server, gm, received, sent):
    """Every result that was received is in the journal as it was, and each blow landed once."""
    witness = server.join(gm.table, key=gm.key, since=0)
    journal = witness.drain()
    assert [result["seq"] for result in journal] == list(range(1, len(journal) + 1))
    assert all(journal[result["seq"] - 1] == result for result in received)
    blows = [result for result in journal if result["do"] == "attack"]
    assert sorted(blow["id"] for blow in blows) == sorted(f"blow-{n}" for n in range(sent))
    orc_hp = witness.welcome["tokens"]["orc"]["hp"]
    assert orc_hp == HP - sum(blow["cards"][0]["damage"] for blow in blows)
    return orc_hp


def test_kills_at_random_moments(own_server):
    server, chance = own_server, random.Random(1)
    gm = peer = server.table(["duel"], TOKENS)
    received, sent = [], 0
    for _ in range(KILLS):
        killer = threading.Timer(chance.uniform(0, 0.15), server.kill)
        begun = sent
        with contextlib.suppress(ConnectionClosed):
            while True:
                for _ in range(chance.randint(1, 8)):
                    sent += 1
                    strike(peer, sent - 1)
                while len(received) < sent:
                    received.append(peer.receive())
                if killer.ident is None and sent > begun + 10:
                    killer.start()
        killer.join()
        peer = server.start().join(gm.table, key=gm.key)
        for number in range(max(len(received) - 1, 0), sent):  # from one that it has had already
            strike(peer, number)
        received += peer.drain()[bool(received) :]
    assert sent > 10 * KILLS
    assert_whole(server, gm, received, sent)


def test_connections_dropped_at_random_moments(own_server):
    """The client is a tabletop that follows the protocol, and keeps the hit points itself."""
    server, chance = own_server, random.Random(2)
    gm = server.table(["duel"], TOKENS)
    seen = applied = gm.frames[-1]["seq"]
    gm.close()
    hp, received, sent = HP, [], 0

    def take(result, updates):
        nonlocal hp, seen, applied
        for update in updates:
            assert hp == update["before"]
            hp = update["after"]
        if result["seq"] > seen:
            assert result["seq"] == seen + 1
            received.append(result)
            seen = result["seq"]

    for last in [False] * DROPS + [True]:
        peer = server.join(gm.table, key=gm.key, since=seen)
        peer.send(type="sync", id=f"sync-{seen}", tokens={"orc": {"hp": hp}}, applied=applied)
        while (result := peer.receive())["do"] != "sync":
            take(result, [])
        take(result, result["pending"])
        applied = seen
        answered = {result["id"] for result in received}
        sent += 0 if last else chance.randint(1, 5)
        waiting = [n for n in range(max(sent - 50, 0), sent) if f"blow-{n}" not in answered]
        for number in waiting:
            strike(peer, number)
        for _ in range(len(waiting) if last else chance.randint(0, len(waiting))):
            result = peer.receive()
            take(result, result["updates"] if result["seq"] > applied else [])
            applied = seen
        peer.socket.socket.shutdown(socket.SHUT_RDWR)
    assert hp == assert_whole(server, gm, received, sent)


def test_an_open_question_is_asked_again_after_a_kill_with_its_dice(own_server):
    gm = own_server.table(["duel"], TOKENS, settings={"hold": True})
    strike(gm, 0)
    question = gm.until(type="question")
    own_server.kill()
    own_server.fresh = True  # so that its sets have another order
    back = own_server.start().join(gm.table, key=gm.key)
    assert back.receive() == question
    back.send(type="answer", id=question["id"], value="approve")
    assert back.receive()["cards"][0]["lines"] == question["cards"][0]["lines"]
    own_server.kill()
    assert own_server.start().join(gm.table).drain() == []


def test_undo_and_redo_outlast_a_restart_and_a_snapshot(own_server):
    gm = own_server.table(["duel"], TOKENS)
    gm.do("attack", "ann", "orc", dice={"damage": 4})
    gm.do("undo")
    for number in range(250):
        gm.ask("sync", tokens={"ann": {"name": f"Ann {number}"}})
    own_server.kill()
    back = own_server.start().join(gm.table)
    assert back.welcome["tokens"]["ann"]["name"] == "Ann 249"
    assert [back.do(do)["updates"][0]["after"] for do in ("redo", "undo")] == [HP - 4, HP]
