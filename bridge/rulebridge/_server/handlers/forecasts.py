"""Forecasts for a GM. They are played in other processes, so no table waits for one."""

import asyncio
import random
import time
from functools import partial

from rulebridge._base import limits
from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json
from rulebridge._base.text import Words, message, pick, render
from rulebridge._forecast import workers
from rulebridge._forecast.fight import Fight
from rulebridge._forecast.setup import Setup, setup_of
from rulebridge._forecast.tally import report
from rulebridge._server.client import Client
from rulebridge._server.faults import coded
from rulebridge._server.handlers.common import Handler
from rulebridge._server.hub import Hub
from rulebridge._server.room import Room
from rulebridge._state.state import State
from rulebridge._table.table import Table
from rulebridge._wire import incoming
from rulebridge._wire import limits as wire_limits

_SECONDS_BETWEEN_NEWS = 0.25


def _start(hub: Hub, room: Room, client: Client, request: incoming.GetForecast) -> None:
    if request.id in client.forecasts:
        return  # it was sent twice, and will be answered once
    if len(client.forecasts) >= wire_limits.FORECASTS_AT_ONCE:
        raise coded("limit", message("queue-full", limit=wire_limits.FORECASTS_AT_ONCE))
    if request.save is not None and request.seed is None:
        raise Invalid(message("field-missing"), ("seed",))
    seq = room.table.state.seq if request.seq is None else request.seq
    seed = random.randrange(limits.SEEDS) if request.seed is None else request.seed
    state = _as_it_was(room, seq)
    setup = setup_of(hub.registry, state, seed, request.what_if, request.scene, request.at)
    forecast = _Forecast(hub, room, client, request, setup, seq)
    task = client.forecasts[request.id] = asyncio.create_task(forecast.answer())
    task.add_done_callback(lambda _: client.forecasts.pop(request.id, None))


def _stop(hub: Hub, room: Room, client: Client, request: incoming.StopForecast) -> Json:
    """One that has just ended needs no stopping, which is no error."""
    if (task := client.forecasts.get(request.of)) and task.cancel():
        room.complain(client, coded("cancelled", message("forecast-stopped")), request.of)
    return {"type": "pong"}


def _as_it_was(room: Room, seq: int) -> State:
    state = room.table.state.copy()
    if not 0 <= state.seq - seq <= wire_limits.EXPORTED_RESULTS:
        raise Invalid(message("forecast-too-old"), ("seq",))
    for each in range(state.seq, seq, -1):
        state.take_back(room.journal.get(each))
    return state


class _Forecast:
    def __init__(
        self,
        hub: Hub,
        room: Room,
        client: Client,
        request: incoming.GetForecast,
        setup: Setup,
        seq: int,
    ) -> None:
        self._hub, self._room, self._client = hub, room, client
        self._request, self._setup, self._seq = request, setup, seq
        self._table: Table = setup.table(hub.registry)

    def _read(self, words: Words) -> str:
        return pick(render(words), self._room.language(self._client))

    async def answer(self) -> None:
        request = self._request
        try:
            reply = await (self._saved(request.save) if request.save else self._played())
            self._client.send(reply | {"id": request.id})
        except Exception as error:
            self._room.complain(self._client, error, request.id)

    async def _saved(self, number: int) -> Json:
        title = message("title-of-fight", fight=str(number), seed=str(self._setup.seed))
        write = partial(Fight(self._table, self._setup, number).as_scenario, self._read(title))
        return {"type": "export", "text": await self._client.account.share.run(write)}

    async def _played(self) -> Json:
        fights, told = self._request.fights, 0.0
        jobs = min(max(workers.cores() - 1, 1), fights)  # one core is kept for play
        async with self._hub.forecasting:
            with workers.Workers(self._setup, jobs) as pool:
                tallies = pool.tallies(fights)
                while True:
                    tally = await asyncio.to_thread(next, tallies)
                    is_whole = tally.fights == fights
                    if is_whole or time.monotonic() > told + _SECONDS_BETWEEN_NEWS:
                        found = report(tally, self._setup, self._table, self._read)
                        frame = {"seq": self._seq, "report": found}
                        if is_whole:
                            return {"type": "forecast", **frame}
                        self._client.send({"type": "forecasting", "of": self._request.id, **frame})
                        told = time.monotonic()


HANDLERS: dict[str, Handler] = {"forecast": _start, "stop-forecast": _stop}
