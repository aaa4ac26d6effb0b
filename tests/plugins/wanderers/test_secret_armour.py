"""On the wire, nothing that a player is sent holds an enemy's armour, or depends on it."""

import json
import re

import pytest

PIERCE = {"pierce": [1, 1]}
PER_TABLE = ("id", "settled", "table", "epoch", "key_id")


def play(server, armour):
    """Take a player through all that touches armour. Return the GM's frames, and the player's."""
    hero = {"hero": True, "owners": ["ann"], "hp": 20}
    tokens = {
        "maul": hero | {"stats": {"weapon": "heavy", "damage": 2}},
        "axe": hero | {"at": [5, 5], "stats": {"weapon": "axe", "damage": 5}},
        "ogre": {"at": [5, 0], "hp": 8, "stats": {"armour": armour, "weapon": "dagger"}},
    }
    gm = server.table(["wanderers"], tokens, settings={"player_dice": True})
    ann = server.join(gm.table, "ann", since=0)

    def by(peer, do, *args, gives, **fields):
        reply = peer.do(do, *args, **fields)
        assert reply.get("outcome", reply["type"]) == gives, reply
        gm.drain()
        ann.drain()

    crush = {"with_": {"ability": "crush"}, "dice": {"crush": 2, **PIERCE}}
    by(gm, "start", with_={"initiative": {"maul": 1, "axe": 2, "ogre": 3}}, gives="done")
    ann.ask("rules")
    for token in ("maul", "ogre"):
        ann.ask("actions", token=token)
    by(ann, "attack", "maul", "ogre", preview=True, gives="done")
    by(ann, "attack", "maul", "ogre", preview=True, **crush, gives="done")
    by(ann, "attack", "ogre", "maul", preview=True, gives="error")
    by(ann, "attack", "maul", "ogre", with_={"bonus": 5}, gives="error")
    by(ann, "attack", "axe", "ogre", gives="refused")
    by(ann, "attack", "maul", "ogre", **crush, gives="hit")
    by(gm, "undo", gives="done")
    by(gm, "redo", gives="done")
    by(gm, "next", with_={"to": "round"}, gives="done")
    by(ann, "attack", "maul", "ogre", **crush, gives="refused")
    by(ann, "roll", "maul", "ogre", with_={"formula": "d100+d10", "faces": [2, 2]}, gives="hit")
    by(gm, "attack", "maul", "ogre", dice=PIERCE, force=True, as_="ann", gives="error")
    gm.ask("sync", tokens={"ogre": {"stats": {"armour": armour + 1}}})
    gm.ask("sync", tokens={"troll": {"at": [0, 5], "stats": {"armour": armour}}})
    by(gm, "attack", "ogre", "troll", dice=PIERCE, force=True, gives="hit")
    by(gm, "adjust", "troll", with_={"counters": {"armour": armour + 2}}, gives="done")
    by(gm, "attack", "maul", "troll", **crush, force=True, gives="hit")

    by(ann, "next", gives="done")
    cleave = {"with_": {"ability": "cleave"}, "dice": {"cleave": 6, "heal": 1, **PIERCE}}
    ann.send(type="action", id="cleave", do="attack", by="axe", target="ogre", **cleave)
    ann.send(type="answer", id=ann.until(type="question")["id"], value="heal")
    ann.until(type="result", id="cleave")
    by(gm, "end", gives="done")
    gm.ask("sync", tokens={"troll": None})
    ann.drain()
    ann.ask("history")
    back = server.join(gm.table, "ann", since=0, language="ru")
    back.drain()
    return gm.frames, [comparable(frame) for frame in ann.frames + back.frames]


def comparable(frame):
    if isinstance(frame, list):
        return list(map(comparable, frame))
    if isinstance(frame, dict):
        return {name: comparable(value) for name, value in frame.items() if name not in PER_TABLE}
    return frame


def numbers_in(frames):
    return set(map(int, re.findall(r"\d+", json.dumps(frames, ensure_ascii=False))))


@pytest.mark.rule("wanderers.pierce", "wanderers.crush")
def test_no_frame_to_a_player_holds_an_enemys_armour(server):
    to_gm, to_player = play(server, 87)
    armours = {87, 88, 89, 67, 68, 69}  # as given and as edited, whole and crushed
    assert armours <= numbers_in(to_gm)
    assert not armours & numbers_in(to_player)
    assert play(server, 41)[1] == to_player
