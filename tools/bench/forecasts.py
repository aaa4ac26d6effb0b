"""How fast fights are played by autopilot, on one core and on two, and in how much memory."""

import gc
import importlib.util
import subprocess
import sys
import time
from collections.abc import AsyncIterator

import psutil

from rulebridge._forecast import workers
from rulebridge._forecast.fight import Fight
from rulebridge._forecast.setup import Setup, setup_of
from rulebridge._table.table import Table
from tools.bench import peer
from tools.bench.growth import table_of
from tools.bench.rows import Row, at_most

_ROUNDS = 20
_SWORD = {"longsword": {"bonus": 7, "damage": "1d8+4 slashing"}}
_CLUB = {"greatclub": {"bonus": 6, "damage": "2d8+4 bludgeoning"}}


def _fighters_and_ogres() -> tuple[Table, Setup]:
    tokens = {}
    for row in range(4):
        fighter = {"hero": True, "hp": 44, "stats": {"ac": 18, "attacks": _SWORD}}
        tokens[f"fighter-{row}"] = fighter | {"at": [0, 5 * row]}
        ogre = {"hp": 59, "stats": {"ac": 11, "speed": 40, "attacks": _CLUB}}
        tokens[f"ogre-{row}"] = ogre | {"at": [5, 5 * row]}
    table = table_of("5e", tokens)
    setup = setup_of(table.registry, table.state, seed=1)
    return setup.table(table.registry), setup


async def forecast_turns() -> AsyncIterator[Row]:
    what = "CPU for a turn of four fighters beside four ogres, against `dnd5e-engine`"
    if importlib.util.find_spec("dnd5e_engine") is None:
        yield Row(what, "not measured: it needs Python 3.12 or later", "", "≤ 0.25×", holds=False)
        return
    table, setup = _fighters_and_ogres()
    ours, theirs = [], []
    for number in range(_ROUNDS + 1):  # the first of each reads its data, and is not counted
        start = time.process_time()
        ours.append((Fight(table, setup, number).play().turns, time.process_time() - start))
        theirs.append(await peer.turns_of_a_fight(number))
        if number == 0:
            gc.freeze()  # as a worker does; else either might pay for a walk over the other's data
    gc.unfreeze()
    yield at_most(what, _a_turn(ours[1:]), _a_turn(theirs[1:]), 0.25)


def _a_turn(fights: list[tuple[int, float]]) -> float:
    return sum(seconds for _, seconds in fights) / sum(turns for turns, _ in fights)


async def forecast_cores() -> AsyncIterator[Row]:
    _, setup = _fighters_and_ogres()

    def seconds(jobs: int) -> float:
        start = time.perf_counter()
        with workers.Workers(setup, jobs) as pool:
            for _ in pool.tallies(500):
                pass
        return time.perf_counter() - start

    what = "500 such fights in two processes, against one, starting them included"
    yield at_most(what, seconds(2), seconds(1), 0.58, "s")
    what = "What the machine allows: a bare loop in two processes, against one"
    yield at_most(what, _bare_loops(2), _bare_loops(1), 0.58, "s")


def _bare_loops(processes: int) -> float:
    """The seconds for each, where so many run at once."""
    command, start = [sys.executable, "-c", "for n in range(10**8): pass"], time.perf_counter()
    for process in [subprocess.Popen(command) for _ in range(processes)]:
        process.wait()
    return (time.perf_counter() - start) / processes


async def forecast_memory() -> AsyncIterator[Row]:
    table, setup = _fighters_and_ogres()
    sizes = {
        tally.fights: psutil.Process().memory_info().rss / 2**20
        for tally in workers.in_this_process(table, setup, 1000)
    }
    yield at_most("Memory after 1,000 such fights, against 100", sizes[1000], sizes[100], 1.2, "MB")


async def forecast_dragon() -> AsyncIterator[Row]:
    command = [sys.executable, "-m", "rulebridge", "forecast", "dragon", "--seed", "1", "--json"]
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - start
    what = "200 fights of the ready fight `dragon`, with 15 tokens, on every core"
    yield Row(what, "", f"{seconds:.0f} s", "≤ 10 s", seconds <= 10)


MEASURES = (forecast_turns, forecast_cores, forecast_memory, forecast_dragon)
