"""Whatever reaches the message, dice and file parsers gets an answer or `Invalid`, never a crash.

`LONG=1` runs fifty times as many examples.
"""

import contextlib
import copy
import json
import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebridge._files.decoding import decode
from rulebridge._plugins.registry import Registry
from rulebridge._scenario.expect import unmet
from rulebridge._scenario.model import scenarios_in
from rulebridge._scenario.play import play, set_up
from rulebridge.api import Dice, Invalid
from support.rulebook import ROOT

SCALE = 50 if os.environ.get("LONG") else 1
ODD = [
    *(None, True, 0, -1, 1, 2.5, 10**30, -(10**9), 1e308, float("nan")),
    *("", " ", "a", "b", "d20", "1d6", "round", "{x}", "\x02a\x1fb\x03", "é" * 300, "30 ft"),
    *([], [[]], [None], ["a", "a"], [0, 0], [5, 5, 5], [[0, 0], [5, 5]], {}, {"": 1}, {"a": {}}),
]
TOKENS = {"a": {"hero": True, "owners": ["ann"]}, "b": {"at": [5, 0], "stats": {"vigilant": True}}}
ZONE = {"terrain": "difficult", "polygon": [[0, 0], [9, 0], [9, 9]], "elevation": 2, "holes": []}
SCENE = {"grid": {"type": "hex", "size": 5, "origin": [0, 0]}, "walls": [[9, 0, 9, 9]], "sight": 9}
ACT = {"type": "action", "by": "a", "target": ["b"]}
MESSAGES = [
    {"type": "sync", "applied": 1, "tokens": {"b": {"hp": 9, "at": [5, 0], "conditions": ["x"]}}},
    {"type": "sync", "tokens": {"a": {"actor": "a", "scene": "main", "counters": {"luck": 1}}}},
    {"type": "sync", "scene": SCENE | {"id": "main", "zones": [ZONE], "terrain": "plains"}},
    {"type": "configure", "plugins": ["duel"], "options": {"duel": {"speed": 30}}},
    ACT
    | {"do": "attack", "with": {"boon": 1}, "dice": {"attack.a": [9]}, "modifier": {"value": 1}},
    ACT | {"do": "attack", "preview": True, "visibility": "blind", "as": "ann"},
    ACT | {"do": "move", "with": {"path": [[0, 5]]}, "origin": [0, 0], "force": True},
    ACT | {"do": "roll", "with": {"formula": "2d20kh+1d4", "faces": [1, 2, 3], "label": "x"}},
    ACT | {"do": "adjust", "with": {"hp": 5, "lift": "slain", "counters": {"scars": 1}}},
    ACT | {"do": "join", "with": {"initiative": {"b": 1}, "tokens": ["a"]}},
    ACT | {"do": "leave", "with": {"tokens": ["b"]}},
    {"type": "action", "do": "start", "with": {"surprised": ["a"], "scene": "main"}},
    {"type": "action", "do": "next", "with": {"to": "round"}},
    {"type": "action", "do": "undo", "with": {"seq": None}},
    {"type": "action", "do": "redo"},
    {"type": "action", "do": "end"},
    {"type": "press", "seq": 3, "button": "0"},
    {"type": "actions", "token": "a", "as": "ann"},
    {"type": "history", "before": 9, "limit": 2},
    {"type": "export", "first": 1, "last": 9},
    {"type": "load", "text": json.dumps({"plugins": "duel", "tokens": TOKENS}), "replace": True},
]


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutated(value, chance):
    value = copy.deepcopy(value)
    for _ in range(chance.choice((0, 1, 1, 2))):
        holder, key = chance.choice(list(slots(value)) or [({"x": 0}, "x")])
        if chance.random() < 0.15:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(chance.choice(ODD))
    return value


def test_messages(server):
    chance, answered = random.Random(3), set()
    for _ in range(6 * SCALE):
        gm = server.table(["duel"], TOKENS, settings={"question_seconds": 0.001})
        player = server.join(gm.table, "ann")
        for number in range(250):
            message = mutated(chance.choice(MESSAGES), chance) | {"id": number}
            gm.socket.send(json.dumps(message))
            reply = gm.until(id=number)
            assert reply.get("code") not in ("internal", "plugin-fault"), (message, reply)
            answered.add(reply["type"])
        assert player.drain()
        assert server.join(gm.table).welcome["seq"] > 20
    assert {"result", "error", "export", "actions"} <= answered


@settings(max_examples=500 * SCALE)
@given(st.text("0123456789dDкk%hl+-− []x٣²", max_size=14))
def test_a_formula_that_is_read_is_written_back_the_same(text):
    with contextlib.suppress(Invalid):
        dice = Dice.parse(text)
        assert all(1 <= sides <= 1000 for sides in dice.sides)
        assert Dice.parse(str(dice)) == dice


@pytest.fixture(scope="module")
def registry():
    return Registry()


def run(data, registry):
    """Whether the file played to its end."""
    try:
        for written in scenarios_in(decode(data)):
            scenario = written.read()
            table = set_up(scenario, registry, random.Random(0))
            for step, result in play(table, scenario):
                list(unmet(step.expect, result, table.rules.counters))
    except Invalid as error:
        assert error.code == "invalid", (str(error), data)
        return False
    return True


@pytest.mark.slow
def test_files_with_bytes_spoilt(registry):
    chance = random.Random(4)
    samples = (ROOT / "tests" / "cases" / "basics.yaml").read_bytes().split(b"---\n")
    junk = [
        *(bytes([c]) for c in b"\t\n\r :-[]{}&*!|>'\"%@,#?\x00\xff"),
        b"!!set ",
        b"<<: ",
        b"&a ",
    ]
    played = set()
    for _ in range(300 * SCALE):
        data = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 3)] = chance.choice(junk)
        played.add(run(bytes(data), registry))
    assert played == {True, False}


@pytest.mark.slow
def test_scenarios_of_every_ruleset_with_values_spoilt(registry):
    chance = random.Random(5)
    files = sorted((ROOT / "tests" / "cases").glob("*.yaml"))
    texts = [file.read_text(encoding="utf-8") for file in files if file.stem != "odds"]
    samples = [written.value for text in texts for written in scenarios_in(text)]
    spoilt = (mutated(chance.choice(samples), chance) for _ in range(600 * SCALE))
    assert {run(json.dumps(scenario).encode(), registry) for scenario in spoilt} == {True, False}


def test_aliases_cannot_blow_a_file_up():
    lines = ["a0: &a0 [x]"] + [f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]" for n in range(1, 15)]
    for text, words in (
        ("\n".join(lines), "aliases"),
        ("a: &a [*a]", "nested"),
        ("[" * 9000, "nested"),
    ):
        with pytest.raises(Invalid, match=words):
            list(scenarios_in(text))
