"""Shares the event loop among keys, by the time that their requests take.

Rules are plain synchronous code. Each request runs in a greenlet, which `pacing.pause` leaves
when its slice is up, and which goes on at its key's next turn.
"""

import asyncio
import math
import sys
import time
from collections.abc import Callable
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

from rulebridge._base import pacing
from rulebridge._wire import limits

T = TypeVar("T")
_SLICE_SECONDS = 0.0003
_FIRST_SLICE_SECONDS = 0.003
"""Most requests end within it, and so never stop halfway. Their key pays for it afterwards."""
_IDLE_WORKERS = 4


def let_threads_in() -> None:
    """Or the thread that flushes to disk, and so every reply, would wait for a long request's end.

    A thread demands Python's lock once it has waited the switch interval. That wait starts afresh
    whenever the loop lets go of the lock for an instant, as it does between slices.
    """
    sys.setswitchinterval(_SLICE_SECONDS / 3)


def _work(box: list[Any]) -> None:
    """A box holds some work, and then its value. If it raises, so does the switch to this."""
    while True:
        box.append(box.pop()())
        box = _step_aside(None)


def _step_aside(seconds: float | None) -> Any:
    """Back to the event loop, with how long to stay away, or None for work that is done."""
    loop = getcurrent().parent
    assert loop is not None
    return loop.switch(seconds)


class Share:
    """One key's time. It has a slice at each pass of the loop, however many sockets it holds."""

    def __init__(self, idle: list[greenlet]) -> None:
        self._idle = idle
        """Workers to use again, since a new one costs as much as a small request."""
        self._used = self._charged_at = self._last_wait = 0.0
        self._line = asyncio.Lock()
        self.previews = asyncio.Semaphore(limits.PREVIEWS_AT_ONCE)

    def charge(self, seconds: float) -> None:
        self._used += seconds
        self._charged_at = time.perf_counter()

    def count_its_wait(self) -> None:
        """As a message is taken up. The time that others have had meanwhile comes off its debt."""
        self._last_wait = time.perf_counter() - self._charged_at
        self.charge(-min(self._last_wait, self._used))

    @property
    def pays_by_waiting(self) -> bool:
        """On a busy server it does, and a pass of the loop just to pay would slow everyone."""
        return self._used <= self._last_wait

    async def turn(self) -> None:
        """A key over its share waits. With nobody else about, that takes next to no time."""
        if self._used >= _SLICE_SECONDS or self._line.locked():
            async with self._line:
                while self._used >= _SLICE_SECONDS:
                    await asyncio.sleep(0)
                    self._used -= _SLICE_SECONDS

    async def run(self, work: Callable[[], T]) -> T:
        await self.turn()
        box: list[Any] = [work]
        worker = self._idle.pop() if self._idle else greenlet(_work)
        try:
            seconds = self._slice(worker, box, _FIRST_SLICE_SECONDS)
            while seconds is not None:
                if seconds:
                    await asyncio.sleep(seconds)
                await self.turn()
                seconds = self._slice(worker, [], _SLICE_SECONDS)
        except asyncio.CancelledError:
            worker.throw()
            raise
        if len(self._idle) < _IDLE_WORKERS:
            self._idle.append(worker)
        value: T = box.pop()
        return value

    def _slice(self, worker: greenlet, box: list[Any], length: float) -> float | None:
        start, current = time.perf_counter(), pacing.current
        current.ends, current.step_aside = start + length, _step_aside
        try:
            seconds: float | None = worker.switch(box)
        finally:
            current.ends, current.step_aside = math.inf, time.sleep
            self.charge(time.perf_counter() - start)
        return seconds


class Shares(dict[str, Share]):
    """By key id. A share outlasts its connections, so that connecting again clears no debt."""

    def __init__(self) -> None:
        self._idle: list[greenlet] = []
        self.strangers = Share(self._idle)
        """For all who have not signed in."""
        self.chores = Share(self._idle)
        """For what nobody sent: a question that times out, or a file that is saved."""

    def __missing__(self, key_id: str) -> Share:
        share = self[key_id] = Share(self._idle)
        return share
