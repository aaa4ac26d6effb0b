"""Takes a table's actions one at a time, and holds the rest back while one waits for an answer."""

import asyncio
import contextlib
import secrets
import sqlite3
import time
from dataclasses import asdict, dataclass, field

from rulebridge._attempts.approval import Approval, rejection
from rulebridge._attempts.bystanders import owners_asked
from rulebridge._base.errors import CANCELLED, Forbidden, Invalid, Refused
from rulebridge._base.labels import fold
from rulebridge._base.models import Json, parse
from rulebridge._base.text import Words, message
from rulebridge._cards.details import title_of
from rulebridge._dice.questions import Question, Suspended
from rulebridge._dice.tape import EarlierRuns, GivenAnswer, RolledDie
from rulebridge._server.client import Client
from rulebridge._server.faults import coded
from rulebridge._server.room import Room
from rulebridge._state.requests import Request
from rulebridge._state.rights import Rights
from rulebridge._table.staleness import Stale, require_same_tokens, require_same_turn
from rulebridge._wire import frames, limits
from rulebridge._wire.incoming import Answer, Withdraw


@dataclass(slots=True, eq=False)
class QueuedAction:
    request: Request
    rights: Rights
    key: str
    id: str | int
    sender: Client | None
    earlier: EarlierRuns = field(default_factory=EarlierRuns)
    nonce: str = ""
    """It has one once it has had to wait. It is its ticket, and starts its questions' ids."""
    seen: int | None = None
    answered_by: list[Client] = field(default_factory=list)
    overrules: int | None = None
    """The result whose Allow anyway it is. One that has begun has been held against that."""

    def to_json(self) -> Json:
        request = self.request.model_dump(include=set(Request.model_fields), by_alias=True)
        kept = {"key": self.key, "id": self.id, "nonce": self.nonce, "seen": self.seen}
        return kept | {
            "request": request,
            "rights": self.rights._asdict(),
            "reel": asdict(self.earlier),
        }

    @staticmethod
    def from_json(data: Json) -> "QueuedAction":
        request, rights = parse(Request, data["request"]), Rights(**data["rights"])
        faces, answers = data["reel"]["faces"], data["reel"]["answers"]
        earlier = EarlierRuns([RolledDie(*f) for f in faces], [GivenAnswer(*a) for a in answers])
        nonce, seen = data["nonce"], data.get("seen")
        return QueuedAction(request, rights, data["key"], data["id"], None, earlier, nonce, seen)


@dataclass
class OpenQuestion:
    action: QueuedAction
    question: Question
    id: str
    due: float | None = None
    timer: asyncio.TimerHandle | None = None
    asked: set[Client] = field(default_factory=set)


class ActionQueue:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._queue: list[QueuedAction] = []
        self.open: OpenQuestion | None = None

    def reopen(self) -> None:
        """Ask again what was being asked when the server stopped."""
        stored = self._room.journal.waiting()
        if stored and not self._room.journal.answered(stored["key"]):
            self._run(QueuedAction.from_json(stored))
            self._run_the_rest()

    def close(self) -> None:
        if self.open and self.open.timer:
            self.open.timer.cancel()

    def submit(self, action: QueuedAction) -> None:
        # An undo that waited would reverse something that its sender has not seen.
        if self.open is None or fold(action.request.do) in ("undo", "redo"):
            self._run(action)
            self.drop_if_stale()
            self._run_the_rest()
        else:
            self._enqueue(action)
        self._tell_watchers()

    def drop_if_stale(self) -> None:
        """An undo or a load may take away what a question is about. Any answer then fails."""
        table, open_ = self._room.table, self.open
        if open_ and open_.action.seen is not None:
            try:
                require_same_tokens(table.state, table.journal, open_.action.seen)
                require_same_turn(table.state, table.journal, open_.action.seen)
            except Stale:
                self._resume(open_, open_.question.default)

    def _waiting(self) -> list[QueuedAction]:
        return [self.open.action, *self._queue] if self.open else []

    def senders(self) -> list[Client]:
        return [action.sender for action in self._queue if action.sender]

    def _enqueue(self, action: QueuedAction) -> None:
        for other in self._waiting():
            if other.key == action.key:  # sent again after a dropped connection
                other.sender = action.sender
                return
        own = sum(other.rights == action.rights for other in self._queue)
        is_player = not (action.rights.gm or action.rights.relayed)
        limit = limits.PLAYER_QUEUED_ACTIONS if is_player else limits.QUEUED_ACTIONS
        if own >= limit:
            raise coded("limit", message("queue-full", limit=limit))
        action.nonce = secrets.token_hex(6)
        self._queue.append(action)

    def watch(self, client: Client) -> Json:
        """What waits now. The client is told again whenever that changes."""
        client.waiting_seen = listed = self._listed_for(client)
        return {"type": "waiting", "actions": listed}

    def _listed_for(self, client: Client) -> list[Json]:
        room, listed = self._room, []
        for action in self._waiting():
            if client.gm or action.rights.user == client.rights.user:
                fields = {"ticket": action.nonce, "asking": action is self._waiting_first}
                if action.key == client.request_key(action.id):
                    fields["id"] = action.id
                language = room.language(client)
                listed.append(
                    frames.waiting_entry(
                        room.table, action.request, action.rights, client.rights, language
                    )
                    | fields
                )
        return listed

    @property
    def _waiting_first(self) -> QueuedAction | None:
        return self.open.action if self.open else None

    def _tell_watchers(self) -> None:
        for client in self._room.clients:
            told = client.waiting_seen
            if told is not None and (frame := self.watch(client))["actions"] != told:
                client.send(frame)

    def withdraw(self, client: Client, request: Withdraw) -> Json:
        rights = client.acting_as(request.as_)
        action = next((each for each in self._waiting() if each.nonce == request.ticket), None)
        if action is None or not (rights.gm or action.rights.user == rights.user):
            raise Stale(message("not-waiting"))
        refusal = Refused(CANCELLED, message("withdrawn"))
        if self.open and action is self.open.action:
            if not rights.gm:  # its dice may have been rolled
                raise Forbidden(message("already-begun"))
            self._resume(self.open, refusal)
        else:
            self._queue.remove(action)
            self._run(action, refusal=refusal)
            self._tell_watchers()
        return self.watch(client)

    def answer(self, client: Client, answer: Answer) -> None:
        rights, open_ = client.acting_as(answer.as_), self.open
        if open_ is None or open_.id != answer.id:
            raise coded("no-question", message("no-question"))
        owners = self._owners_asked(open_)
        if not rights.gm and (answer.cancel or not rights.is_among(owners)):
            raise Forbidden(message("not-your-question"))
        if answer.cancel:
            self._resume(open_, Refused(CANCELLED, message("cancelled")))
            return
        if answer.value is None:
            raise Invalid(message("field-missing"), ("value",))
        value = open_.question.accept(answer.value)
        trusted = rights.gm or rights.relayed or self._room.table.settings.player_dice
        if open_.question.gives_dice and value not in open_.question.options and not trusted:
            raise Forbidden(message("no-player-dice"), ("value",))
        open_.action.answered_by.append(client)
        if isinstance(open_.question, Approval):
            self._resume(open_, open_.question.mark if value == "approve" else rejection())
        else:
            self._resume(open_, value)

    def _resume(self, open_: OpenQuestion, answer: str | Refused | None) -> None:
        """Run the action again with the answer, or with None for a time-out; or call it off."""
        self.close()
        self.open = None
        if isinstance(answer, Refused):
            self._run(open_.action, open_, answer)
            self._tell_those_who_answered(open_.action)
        else:
            question = open_.question
            open_.action.earlier.answers.append(GivenAnswer(question.name, question.token, answer))
            self._run(open_.action, open_)
        self._run_the_rest()
        self._tell_watchers()

    def _tell_those_who_answered(self, action: QueuedAction) -> None:
        """Only its sender gets the card of an action that is called off."""
        told = [each for each in action.answered_by if each.rights.user != action.rights.user]
        for client in {each.key.id: each for each in told if not each.gm}.values():
            self._room.complain(client, Invalid(message("answer-not-needed")))

    def _run_the_rest(self) -> None:
        while self._queue and self.open is None:
            action = self._queue.pop(0)
            if not (action.sender and action.sender.revoked):
                self._run(action)

    def _run(
        self,
        action: QueuedAction,
        closed: OpenQuestion | None = None,
        refusal: Refused | None = None,
    ) -> None:
        room, settled = self._room, False
        try:
            try:
                if refusal:
                    entry = room.table.cancel(action.request, action.rights, refusal)
                else:
                    if action.overrules and not action.earlier.answers:
                        room.table.require_as_refused(action.request, action.overrules)
                    entry = room.table.act(
                        action.request, action.rights, action.earlier, action.seen
                    )
            except Suspended as suspended:
                self._ask(action, suspended.question)
            else:
                if closed:
                    entry["settled"] = closed.id
                follow_up = entry.pop("follow_up", None)
                room.publish(entry, action.key, action.id)
                settled = True
                if follow_up:
                    name, request = f"after:{entry['seq']}", parse(Request, follow_up)
                    after = QueuedAction(request, action.rights, name, name, action.sender)
                    self._queue.insert(0, after)
        except Exception as error:
            self._report(action, error, was_asking=closed is not None)
        if action.nonce and self.open is None:
            with contextlib.suppress(sqlite3.Error):  # `reopen` knows a finished one by its result
                room.journal.set_waiting(None)
        if closed and not settled:
            for client in closed.asked - (self.open.asked if self.open else set()):
                client.send({"type": "settled", "id": closed.id})

    def _report(self, action: QueuedAction, error: Exception, *, was_asking: bool) -> None:
        """The GM has seen it wait, and may just have approved it, so must learn of its end too."""
        room = self._room
        if not (action.nonce and isinstance(error, Invalid)):
            room.complain(action.sender, error, action.id, action.rights)
            return
        what = title_of(room.table.rules, action.request)
        key = "stale-after-waiting" if isinstance(error, Stale) else "failed-after-waiting"
        told: Words = message(key, what=what, cause=error.reason)
        was_well_named = was_asking or action.seen is not None
        if was_well_named and error.code == "invalid" and error.where in (("by",), ("target",)):
            error = Invalid(message("token-went-meanwhile", what=what))
            told = error.reason if action.rights.gm else message("token-out-of-sight", what=what)
        elif isinstance(error, Stale):  # its sender may have several that wait
            error = Stale(told)
        room.complain(action.sender, error, action.id, action.rights)
        if action.sender and not frames.is_for_the_gm(error):  # else `complain` has told the GM
            room.tell_other_gms(action.sender, Invalid(told))

    def _ask(self, action: QueuedAction, question: Question) -> None:
        action.nonce = action.nonce or secrets.token_hex(6)
        self._room.journal.set_waiting(action.to_json())
        self.open = open_ = OpenQuestion(
            action, question, f"{action.nonce}-{len(action.earlier.answers)}"
        )
        seconds = self._room.table.settings.question_seconds
        if seconds and question.timed:
            open_.due = time.monotonic() + seconds
            loop = asyncio.get_running_loop()
            open_.timer = loop.call_later(seconds, self._room.later, lambda: self._time_out(open_))
        for client in self._room.clients:
            if client.live:
                self.show(client)

    def _owners_asked(self, open_: OpenQuestion) -> list[str]:
        return owners_asked(self._room.table.state, open_.question)

    def _time_out(self, open_: OpenQuestion) -> None:
        if open_ is self.open:  # an answer may have been ahead of this in the table's line
            self._resume(open_, None)

    def show(self, client: Client) -> None:
        """Send the open question to a client that may answer it."""
        room, open_ = self._room, self.open
        if open_ is None:
            return
        users = self._owners_asked(open_)
        if client.gm or client.rights.is_among(users):
            seconds = open_.due and round(max(open_.due - time.monotonic(), 0), 1)
            fields = {"id": open_.id, "seconds": seconds, "users": users}
            language = room.language(client)
            open_.asked.add(client)
            client.send(
                frames.question_frame(room.table, open_.question, client.rights, language, fields)
            )
