"""Takes a table's actions one at a time, and holds the rest back while one waits for an answer."""

import asyncio
import contextlib
import secrets
import sqlite3
import time
from collections import deque
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING

from rulebridge._engine.errors import Forbidden, Invalid
from rulebridge._engine.models import Json, parse
from rulebridge._engine.rights import Rights
from rulebridge._engine.shapes import Request
from rulebridge._engine.tape import Question, Reel, Suspended
from rulebridge._engine.text import message
from rulebridge._server import frames, limits
from rulebridge._server.client import Client
from rulebridge._server.faults import coded
from rulebridge._server.requests import Answer

if TYPE_CHECKING:
    from rulebridge._server.room import Room


@dataclass(slots=True)
class Job:
    request: Request
    rights: Rights
    key: str
    id: str | int
    sender: Client | None
    reel: Reel = field(default_factory=Reel)
    nonce: str = ""

    def to_json(self) -> Json:
        request = self.request.model_dump(include=set(Request.model_fields), by_alias=True)
        kept = {"key": self.key, "id": self.id, "nonce": self.nonce}
        return kept | {"request": request, "rights": asdict(self.rights), "reel": asdict(self.reel)}

    @staticmethod
    def from_json(data: Json) -> "Job":
        request, rights = parse(Request, data["request"]), Rights(**data["rights"])
        reel = Reel(**data["reel"])
        return Job(request, rights, data["key"], data["id"], None, reel, data["nonce"])


@dataclass
class _Open:
    job: Job
    question: Question
    id: str
    due: float | None = None
    timer: asyncio.TimerHandle | None = None
    asked: set[Client] = field(default_factory=set)


class Desk:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._queue: deque[Job] = deque()
        self.open: _Open | None = None

    def reopen(self) -> None:
        """Ask again what was being asked when the server stopped."""
        stored = self._room.journal.waiting()
        if stored and not self._room.journal.answered(stored["key"]):
            self._run(Job.from_json(stored))

    def close(self) -> None:
        if self.open and self.open.timer:
            self.open.timer.cancel()

    def submit(self, job: Job) -> None:
        if self.open is None:
            self._run(job)
            return
        for other in (self.open.job, *self._queue):
            if other.key == job.key:  # sent again after a dropped connection
                other.sender = job.sender
                return
        own = sum(other.rights == job.rights for other in self._queue)
        is_player = not (job.rights.gm or job.rights.relayed)
        if own >= (limits.PLAYER_QUEUED_ACTIONS if is_player else limits.QUEUED_ACTIONS):
            raise coded("limit", message("queue-full"))
        self._queue.append(job)

    def answer(self, client: Client, answer: Answer) -> None:
        rights, open_ = client.acting_as(answer.as_), self.open
        if open_ is None or open_.id != answer.id:
            raise coded("no-question", message("no-question"))
        owners = frames.owners_asked(self._room.table, open_.question)
        if not rights.gm and (answer.cancel or rights.user not in owners):
            raise Forbidden(message("not-your-question"))
        if answer.cancel:
            self._resume(open_, None)
            return
        if answer.value is None:
            raise Invalid(message("field-missing"), ("value",))
        value = open_.question.accept(answer.value)
        trusted = rights.gm or rights.relayed or self._room.table.settings.player_dice
        if value not in open_.question.options and not trusted:
            raise Forbidden(message("no-player-dice"), ("value",))
        self._resume(open_, value)

    def _resume(self, open_: _Open, value: str | None) -> None:
        """Run the action again with the answer or, with none, call it off."""
        self.close()
        self.open = None
        open_.job.reel.answers.append([open_.question.name, open_.question.token, value])
        self._run(open_.job, open_, cancel=value is None)
        while self._queue and self.open is None:
            job = self._queue.popleft()
            if not (job.sender and job.sender.revoked):
                self._run(job)

    def _run(self, job: Job, closed: _Open | None = None, *, cancel: bool = False) -> None:
        room, settled = self._room, False
        try:
            try:
                if cancel:
                    record = room.table.cancel(job.request, job.rights)
                else:
                    record = room.table.act(job.request, job.rights, job.reel)
            except Suspended as suspended:
                self._ask(job, suspended.question)
            else:
                room.publish(record | {"settled": closed.id} if closed else record, job.key, job.id)
                settled = True
        except Exception as error:
            room.complain(job.sender, error, job.id, job.rights)
        if job.nonce and self.open is None:
            with contextlib.suppress(sqlite3.Error):  # `reopen` knows a finished one by its result
                room.journal.set_waiting(None)
        if closed and not settled:
            for client in closed.asked - (self.open.asked if self.open else set()):
                client.send({"type": "settled", "id": closed.id})

    def _ask(self, job: Job, question: Question) -> None:
        job.nonce = job.nonce or secrets.token_hex(6)
        self._room.journal.set_waiting(job.to_json())
        self.open = open_ = _Open(job, question, f"{job.nonce}-{len(job.reel.answers)}")
        seconds = self._room.table.settings.question_seconds
        if seconds and question.timed:
            open_.due = time.monotonic() + seconds
            loop = asyncio.get_running_loop()
            open_.timer = loop.call_later(seconds, self._resume, open_, question.default)
        for client in self._room.clients:
            if client.live:
                self.show(client)

    def show(self, client: Client) -> None:
        """Send the open question to a client that may answer it."""
        room, open_ = self._room, self.open
        if open_ is None:
            return
        if client.gm or client.rights.user in frames.owners_asked(room.table, open_.question):
            seconds = open_.due and round(max(open_.due - time.monotonic(), 0), 1)
            fields, language = {"id": open_.id, "seconds": seconds}, room.language(client)
            open_.asked.add(client)
            client.send(
                frames.question_frame(room.table, open_.question, client.rights, language, fields)
            )
