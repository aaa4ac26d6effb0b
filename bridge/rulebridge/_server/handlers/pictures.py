"""Maps' pictures and tokens' portraits. Both ways they go in parts, between other messages."""

import asyncio
import base64
import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json
from rulebridge._base.text import message
from rulebridge._cards.audience import Audience
from rulebridge._files.pictures import Redrawn, Use, redraw
from rulebridge._server.client import Client
from rulebridge._server.faults import coded
from rulebridge._server.handlers.common import Handler
from rulebridge._server.hub import Hub
from rulebridge._server.room import Room
from rulebridge._storage.pictures import Pictures
from rulebridge._wire import incoming, limits
from rulebridge._wire.pictures import AddPicture, GetPicture, GetPictures

_MEGABYTE = 2**20
_ID_LENGTH = 32
_ONE_AT_A_TIME = ThreadPoolExecutor(1)
"""For the whole server, since each may take most of a gigabyte."""


@dataclass
class _Upload:
    sender: Client
    use: Use
    size: int
    data: bytearray = field(default_factory=bytearray)
    checking: asyncio.Task[None] | None = None


_uploads: WeakKeyDictionary[Room, _Upload] = WeakKeyDictionary()
"""A table has one at a time, which bounds the memory that its keys can take."""


def _add(hub: Hub, room: Room, client: Client, request: AddPicture) -> Json | None:
    upload = _upload_for(room, client, request)
    part = incoming.file_bytes(request.data)
    if len(upload.data) + len(part) > upload.size:
        raise Invalid(message("too-big", limit=upload.size), ("data",))
    upload.data += part
    if len(upload.data) < upload.size:
        return {"type": "add-picture", "picture": None}
    upload.checking = asyncio.create_task(_finish(hub, room, upload, request.id))
    client.previews.append(upload.checking)  # so that it ends with the connection
    upload.checking.add_done_callback(client.previews.remove)
    upload.checking.add_done_callback(lambda _: _uploads.pop(room))
    return None


def _upload_for(room: Room, client: Client, request: AddPicture) -> _Upload:
    if request.size > limits.PICTURE_BYTES:
        raise coded("limit", message("picture-bytes", limit=limits.PICTURE_BYTES // _MEGABYTE))
    upload = _uploads.get(room)
    if upload and upload.checking:
        raise Invalid(message("picture-busy"))
    if request.start == 0:
        upload = _uploads[room] = _Upload(client, request.use, request.size)
    expected = upload and (upload.sender, upload.use, upload.size, len(upload.data))
    if upload is None or expected != (client, request.use, request.size, request.start):
        raise Invalid(message("picture-interrupted"))
    return upload


def _check(upload: _Upload) -> tuple[str, Redrawn]:
    """The id is of the file as it was sent, so that sending it again mends a table without it."""
    digest = hashlib.sha256(upload.use.encode())
    digest.update(upload.data)
    return digest.hexdigest()[:_ID_LENGTH], redraw(upload.data, upload.use, limits.PICTURE_SECONDS)


async def _finish(hub: Hub, room: Room, upload: _Upload, request_id: str | int) -> None:
    client, loop = upload.sender, asyncio.get_running_loop()
    try:
        picture_id, picture = await loop.run_in_executor(_ONE_AT_A_TIME, _check, upload)
        async with room.lock:
            await client.account.share.run(lambda: _store(hub, client, picture_id, picture.data))
        stored = {"id": picture_id, "width": picture.width, "height": picture.height}
        client.send({"type": "add-picture", "id": request_id, "picture": stored})
    except Exception as error:
        room.complain(client, error, request_id)


def _store(hub: Hub, client: Client, picture_id: str, data: bytes) -> None:
    if client.revoked:  # its table may have been deleted meanwhile
        return
    pictures = Pictures(hub.db, client.key.table_id)
    sizes, limit = pictures.sizes(), limits.TABLE_PICTURE_BYTES
    if picture_id not in sizes and sum(sizes.values()) + len(data) > limit:
        raise coded("pictures-full", message("pictures-full", limit=limit // _MEGABYTE))
    pictures.add(picture_id, data)


def _in_sight(room: Room, client: Client) -> set[str]:
    """The pictures of the scenes and tokens that a key may see."""
    audience, state = Audience(room.table, client.rights, "en"), room.table.state
    scenes = (scene for k, scene in state.scenes.items() if audience.sees_scene(k))
    maps = {scene["picture"]["id"] for scene in scenes if "picture" in scene}
    tokens = state.tokens.items()
    return maps | {t["portrait"] for k, t in tokens if "portrait" in t and audience.sees(k)}


def _picture(hub: Hub, room: Room, client: Client, request: GetPicture) -> Json:
    found = None
    if client.gm or request.picture in _in_sight(room, client):
        pictures = Pictures(hub.db, client.key.table_id)
        found = pictures.read(request.picture, request.start, limits.PICTURE_PART_BYTES)
    if found is None:  # a secret one is refused in the same words
        raise coded("no-picture", message("no-picture"))
    part, size = found
    return {"type": "picture", "size": size, "data": base64.b64encode(part).decode()}


def _pictures(hub: Hub, room: Room, client: Client, request: GetPictures) -> Json:
    pictures, in_use = Pictures(hub.db, client.key.table_id), _in_sight(room, client)
    if request.tidy:
        pictures.keep_only(in_use)
    sizes = pictures.sizes()
    return {
        "type": "pictures",
        "used": sum(sizes.values()),
        "spare": sum(size for each, size in sizes.items() if each not in in_use),
        "limit": limits.TABLE_PICTURE_BYTES,
    }


HANDLERS: dict[str, Handler] = {"add-picture": _add, "picture": _picture, "pictures": _pictures}
