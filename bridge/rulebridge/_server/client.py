"""One signed-in connection."""

import asyncio
import time
from dataclasses import dataclass, field

from websockets.asyncio.server import broadcast

from rulebridge._base.errors import Forbidden
from rulebridge._base.models import Json
from rulebridge._base.text import Language, message
from rulebridge._server.fair_time import Share
from rulebridge._server.outbox import Outbox
from rulebridge._server.sockets import Socket
from rulebridge._state.rights import GM, Rights
from rulebridge._storage.journal import encode
from rulebridge._storage.keys import Key
from rulebridge._web.reach import Reach
from rulebridge._wire import limits


class RateLimit:
    """A token bucket for a player's messages."""

    def __init__(self) -> None:
        self._left, self._at = float(limits.PLAYER_BURST), time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        earned = (now - self._at) * limits.PLAYER_MESSAGES_A_SECOND
        self._left, self._at = min(self._left + earned, limits.PLAYER_BURST), now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed


@dataclass
class Account:
    """What all connections of one key share."""

    share: Share
    rate_limit: RateLimit = field(default_factory=RateLimit)
    clients: list["Client"] = field(default_factory=list)


@dataclass(eq=False)
class Client:
    socket: Socket
    outbox: Outbox
    reach: Reach
    account: Account
    key: Key
    language: Language | None
    name: str
    wants_lease: bool
    live: bool = False
    """False until it has caught up on the results that it missed."""
    revoked: bool = False
    previews: list[asyncio.Task[None]] = field(default_factory=list)
    forecasts: dict[str | int, asyncio.Task[None]] = field(default_factory=dict)
    held_bytes: int = 0
    """Of frames that wait for the disk."""
    waiting_seen: list[Json] | None = None
    """What it was last told is waiting; None until it asks."""

    def __post_init__(self) -> None:
        self.gm = self.key.role == "gm"
        self.rights = GM if self.gm else Rights(False, self.key.user)

    def acting_as(self, user: str | None) -> Rights:
        if user is None:
            return self.rights
        if not self.gm:
            raise Forbidden(message("gm-only", what="as"), ("as",))
        return Rights(False, user, relayed=True)

    def request_key(self, request_id: str | int) -> str:
        """A table's GM keys share one space of ids; each player's key has its own."""
        like_a_number = isinstance(request_id, str) and request_id.removeprefix("-").isdigit()
        return f"{'gm' if self.gm else self.key.id}{'=' if like_a_number else ':'}{request_id}"

    @property
    def backlog(self) -> int:
        transport = self.socket.transport
        return 0 if transport.is_closing() else transport.get_write_buffer_size()

    def send(self, frame: Json | bytes) -> None:
        """Never waits, so that one slow reader holds up nobody; it is dropped, and resumes."""
        if self.revoked:
            return
        data = frame if isinstance(frame, bytes) else encode(frame)
        self.held_bytes += len(data)
        self.outbox.when_flushed(lambda: self._write(data))

    def _write(self, data: bytes) -> None:
        self.held_bytes -= len(data)
        if self.socket.transport.is_closing():
            return
        broadcast([self.socket], data, text=True)
        if self.backlog:
            # The frame in hand does not count: a reader may be slow, but not fall further behind.
            fellows = self.account.clients
            if sum(each.backlog for each in fellows) - len(data) > limits.BACKLOG_BYTES:
                max(fellows, key=lambda each: each.backlog).socket.transport.abort()

    async def close(self, code: int, reason: str) -> None:
        """After all that it has been sent."""
        await self.outbox.flushed()
        await self.socket.close(code, reason)
