"""What a key owes for its time, by a clock that the test moves."""

import asyncio
from types import SimpleNamespace

import pytest

from rulebridge._server import fair_time

SLICE = fair_time._SLICE_SECONDS


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(fair_time, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    return clock


async def passes_until_its_turn(share):
    turn, passes = asyncio.create_task(share.turn()), -1
    while not turn.done():
        await asyncio.sleep(0)
        passes += 1
    return passes


@pytest.mark.parametrize(("waited", "passes"), [(0, 10), (4, 6), (50, 0)])
def test_only_the_time_that_others_have_had_comes_off_a_debt(clock, waited, passes):
    share = fair_time.Shares()["key"]
    share.charge(10.5 * SLICE)
    clock.now += waited * SLICE
    for _ in range(16):  # its other sockets do not count the same wait again
        share.count_its_wait()
    assert asyncio.run(passes_until_its_turn(share)) == passes


def test_a_long_wait_earns_no_time_in_advance(clock):
    share = fair_time.Shares()["key"]
    share.charge(0)
    clock.now += 60
    share.count_its_wait()
    share.charge(10.5 * SLICE)
    assert asyncio.run(passes_until_its_turn(share)) == 10
