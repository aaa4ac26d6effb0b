"""Sharing fights out among processes. They are spawned, as Windows must, on every system."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection
from typing import Self

from rulebridge._base.errors import Invalid
from rulebridge._base.text import message, render
from rulebridge._forecast.fight import Ending, Fight
from rulebridge._forecast.setup import Setup
from rulebridge._forecast.tally import Tally
from rulebridge._table.table import Table

MOST_JOBS = 61
"""Windows allows no more."""
_BATCHES_A_JOB = 25
_LARGEST_BATCH = 25
_AHEAD = 4
"""Batches for each job that are sent before their turn, so that none stands idle."""

_Told = str | dict[str, str]
"""Why a fight stopped, in every language, since an error does not cross to another process."""


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, MOST_JOBS)


def in_this_process(table: Table, setup: Setup, fights: int) -> Iterator[Tally]:
    """The tally so far, after each fight."""
    tally = Tally()
    for number in range(1, fights + 1):
        tally.add(number, Fight(table, setup, number).play())
        yield tally


class Workers:
    """Leaving it ends them at once, in mid-fight too. So does the end of this process.

    A process that ends next must `wait` for them, or it races the pool's thread to close its pipes.
    """

    def __init__(self, setup: Setup, jobs: int, *, wait: bool = False) -> None:
        context, self._jobs, self._wait = multiprocessing.get_context("spawn"), jobs, wait
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(jobs, context, _begin, (setup, self._their_end))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._lifeline.close()
        self._pool.shutdown(wait=self._wait, cancel_futures=True)

    def tallies(self, fights: int) -> Iterator[Tally]:
        """The tally so far, after each batch."""
        size = max(min(fights // (self._jobs * _BATCHES_A_JOB), _LARGEST_BATCH), 1)
        batches = (range(n, min(n + size, fights + 1)) for n in range(1, fights + 1, size))
        sent: deque[Future[list[Ending] | _Told]] = deque()
        tally = Tally()
        try:
            while tally.fights < fights:
                for batch in islice(batches, self._jobs * _AHEAD - len(sent)):
                    sent.append(self._pool.submit(_play, batch))
                endings = sent.popleft().result()
                if not isinstance(endings, list):
                    raise Invalid(message("as-given", text=endings))
                for number, ending in enumerate(endings, tally.fights + 1):
                    tally.add(number, ending)
                yield tally
        except BrokenProcessPool:
            raise Invalid(message("worker-died", fights=tally.fights)) from None


_job: list[tuple[Table, Setup]] = []
"""In a worker: what it plays."""


def _begin(setup: Setup, lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for its parent to answer
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    _job.append((setup.table(setup.recipe()), setup))
    gc.freeze()  # all that is loaded by now stays, so collections need not look at it


def _end_with(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


def _play(numbers: range) -> list[Ending] | _Told:
    try:
        return [Fight(*_job[0], number).play() for number in numbers]
    except Invalid as error:
        return render(error.reason)
