"""Bounds what a socket may make the server hold, before any of its messages is whole."""

import asyncio
import time
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode
from websockets.protocol import State

from rulebridge._server.fair_time import Share
from rulebridge._wire import limits

_READ_BYTES = 8 * 2**10
"""Each read is parsed in one go, and may be all tiny frames."""
_GM_READ_BYTES = 64 * 2**10


class Socket(ServerConnection):
    # Without them, the attributes would be too many for Python's compact form: 1 kB more each.
    __slots__ = ("_header_bytes", "_most_bytes", "_share", "_strangers", "heard_at")

    def __init__(
        self, strangers: dict["Socket", None], share: Share, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._strangers, self._share = strangers, share
        """The sockets that have not signed in, oldest first."""
        self._most_bytes = limits.UNREAD_BYTES_BEFORE_HELLO
        self._header_bytes = 0
        self.heard_at = 0.0
        """When its latest bytes came, by `time.perf_counter`."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._read_at_most(_READ_BYTES)
        self._strangers[self] = None
        if len(self._strangers) > limits.SOCKETS_BEFORE_HELLO:
            oldest = next(iter(self._strangers))
            del self._strangers[oldest]
            reason = f"more than {limits.SOCKETS_BEFORE_HELLO} sockets have not said hello"
            oldest.turn_away(CloseCode.TRY_AGAIN_LATER, reason)
            oldest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._strangers.pop(self, None)
        super().connection_lost(exc)

    def sign_in(self, share: Share, *, gm: bool) -> None:
        self._strangers.pop(self, None)
        self._share = share
        self._most_bytes = 2 * limits.FRAME_BYTES if gm else limits.PLAYER_UNREAD_BYTES
        self._read_at_most(_GM_READ_BYTES if gm else _READ_BYTES)
        self._forget_the_handshake()

    def _forget_the_handshake(self) -> None:
        """Its headers are much of what a quiet socket holds. `Reach` still needs the host."""
        if self.request:
            hosts = self.request.headers.get_all("Host")
            self.request.headers.clear()
            self.request.headers.update([("Host", host) for host in hosts])
        self.response = None

    def _read_at_most(self, count: int) -> None:
        self.transport.max_size = count  # type: ignore[attr-defined]

    def data_received(self, data: bytes) -> None:
        self.heard_at, protocol = time.perf_counter(), self.protocol
        if protocol.state is State.CONNECTING:
            self._header_bytes += len(data)
            if self._header_bytes > self._most_bytes:
                self.transport.abort()
                return
        # `max_size` will not do: it is read before a frame begins, and so before we know whose.
        elif len(protocol.reader.buffer) + (protocol.current_size or 0) > self._most_bytes:
            reason = f"the message is larger than {limits.PLAYER_FRAME_BYTES} bytes"
            self.turn_away(CloseCode.MESSAGE_TOO_BIG, reason)
        super().data_received(data)
        self._share.charge(time.perf_counter() - self.heard_at)

    def turn_away(self, code: CloseCode, reason: str) -> None:
        if self.protocol.state is State.OPEN:
            self.protocol.fail(code, reason)
            self.send_data()
