"""The longest that another table waits while one sender does its worst."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from statistics import median

from websockets.asyncio.client import ClientConnection

from tools.bench import rig
from tools.bench.growth import crowd
from tools.bench.rig import DUEL, Json
from tools.bench.rows import Row, at_most

_SECONDS = 3
_MOVE: Json = {"type": "action", "do": "move", "by": "a"}
_THERE_AND_BACK: Json = _MOVE | {"with": {"path": [[4900, -50], [0, -50]]}}
_OF_A_PLAYER = (
    [_THERE_AND_BACK | {"by": ["a"] * 20}] * 16,
    [_MOVE | {"with": {"to": [9900, -50]}}] * 32,
    [_THERE_AND_BACK | {"by": ["a"] * 500, "preview": True}],
)
_OF_A_GM: Sequence[Json] = (
    {"type": "load", "text": f"x: [{'1,' * 100_000}]"},
    {"type": "sync", "tokens": crowd(4_990)},
    {"type": "export"},
    {"type": "action", "do": "start"},
    {"type": "action", "do": "next", "with": {"to": "round"}},
)


async def _worst_wait(
    sender: ClientConnection, messages: Sequence[Json], other: ClientConnection, seconds: float
) -> float:
    """Until the sender has all its answers, or for so long."""

    async def send() -> None:
        frames = [rig.numbered(message) for message in messages]
        for frame in frames:
            await sender.send(json.dumps(frame))
        for _ in frames:
            await sender.recv(decode=False)

    busy, waits = asyncio.create_task(asyncio.wait_for(send(), seconds)), await rig.repeat(other, 1)
    while not busy.done():
        waits += await rig.repeat(other, 1)
    if not isinstance(busy.exception(), TimeoutError | None):
        busy.result()
    return max(waits)


async def player_stall() -> AsyncIterator[Row]:
    what = "Another table's worst wait for a player's longest requests, against an attack"
    yield at_most(what, *await _behind_a_player(flushing=False), 200)
    yield at_most("The same with the flush to disk", *await _behind_a_player(flushing=True), 200)


async def _behind_a_player(*, flushing: bool) -> tuple[float, float]:
    """The worst wait, and the time of a plain attack."""
    worst = plain = 0.0
    for messages in _OF_A_PLAYER:
        with rig.bridge(flushing=flushing) as bridge:
            other = await bridge.table("other", DUEL)
            await (await bridge.table("t", crowd(20), plugins=["5e"])).close()
            plain = median(await rig.repeat(other, 200))
            worst = max(
                worst, await _worst_wait(await bridge.join("t", "ann"), messages, other, _SECONDS)
            )
    return worst, plain


async def gm_stall() -> AsyncIterator[Row]:
    what = "Another table's worst wait for a GM's largest requests"
    for name, flushing in ((what, False), ("The same with the flush to disk", True)):
        worst = await _behind_a_gm(flushing=flushing)
        yield Row(name, "", f"{worst:.2f} s", "< 2 s", worst < 2)


async def _behind_a_gm(*, flushing: bool) -> float:
    with rig.bridge(flushing=flushing) as bridge:
        other, gm = await bridge.table("other", DUEL), await bridge.table("t", {}, plugins=["5e"])
        worst = max([await _worst_wait(gm, [message], other, 120) for message in _OF_A_GM])
        await rig.close_all([other, gm])
    return worst
