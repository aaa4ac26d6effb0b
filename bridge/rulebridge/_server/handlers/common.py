"""What the handlers of several kinds of message share."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from rulebridge._base.errors import Forbidden
from rulebridge._base.models import Json
from rulebridge._base.text import message
from rulebridge._server.client import Client
from rulebridge._server.hub import Hub
from rulebridge._server.room import Room
from rulebridge._state.entries import JournalEntry
from rulebridge._table import staleness

Rest: TypeAlias = Callable[[], Awaitable[None]]
"""What is left of a request, to be done once it has let go of its sender's table."""
Handler: TypeAlias = Callable[[Hub, Room, Client, Any], Json | Rest | None]
"""It returns the reply, or the rest of its work."""


def once(
    room: Room,
    client: Client,
    request_id: str | int,
    resolve: Callable[[], JournalEntry],
    seen: int | None = None,
) -> None:
    """Publish a result, or send the first again if the request is a repeat."""
    key = client.request_key(request_id)
    if not room.repeat(client, key, request_id):
        entry = resolve()
        if seen is not None:
            staleness.require_same_values(room.journal, room.table.rules, seen, entry)
        room.publish(entry, key, request_id)


def require_owner(client: Client) -> None:
    if not client.key.owner:
        raise Forbidden(message("owner-only"))
