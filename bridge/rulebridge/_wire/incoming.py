"""The messages that a client sends."""

import base64
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import from_json

from rulebridge._base.errors import Invalid, unknown
from rulebridge._base.limits import NESTING, POWERS
from rulebridge._base.models import Json, Model, Name, Point, parse
from rulebridge._base.text import Language, message
from rulebridge._files.documents import check_nesting
from rulebridge._forecast.setup import WhatIf
from rulebridge._state.requests import Configure, Request, Sync
from rulebridge._state.tokens import TokenPatch
from rulebridge._wire import hosting, importing, limits, own_library, pictures
from rulebridge._wire.bases import Id, Seq

PROTOCOL = 1


class Hello(Model):
    type: Literal["hello"]
    protocol: int
    table: Name
    key: Annotated[str, Field(max_length=500, repr=False)]
    id: Id | None = None
    since: Seq | None = None
    language: Language | None = None
    writer: bool = False
    client: Name | None = None


class ConfigureMessage(Configure):
    type: Literal["configure"]
    id: Id
    seen: Seq | None = None
    preview: bool = False


class SyncMessage(Sync):
    type: Literal["sync"]
    id: Id
    applied: Seq | None = None
    seen: Seq | None = None


class ActionMessage(Request):
    type: Literal["action"]
    id: Id
    refine: bool = False
    """For a preview whose odds were sampled: take longer, for a smaller margin."""
    rough: bool = False
    """For a preview that is wanted only for its `rolls` or its refusal: spend no time on odds."""
    seen: Seq | None = None
    """The last result that the sender had. The action is stale if the table has moved on."""
    as_: Name | None = Field(default=None, alias="as")


class Answer(Model):
    type: Literal["answer"]
    id: Id
    """The question's."""
    value: bool | Annotated[str, Field(max_length=500)] | int | None = None
    cancel: bool = False
    as_: Name | None = Field(default=None, alias="as")


class GetWaiting(Model):
    type: Literal["waiting"]
    id: Id


class Withdraw(Model):
    type: Literal["withdraw"]
    id: Id
    ticket: Name
    as_: Name | None = Field(default=None, alias="as")


class Press(Model):
    type: Literal["press"]
    id: Id
    seq: Seq
    button: Name


class Load(Model):
    type: Literal["load"]
    id: Id
    text: str = ""
    data: str | None = None
    """The file's bytes in Base64, in place of `text`."""
    fight: Name | None = None
    """A ready fight, in place of `text`."""
    replace: bool = True
    keep: bool = False
    """In replacing, keep the heroes, and documents such as house rules."""
    preview: bool = False


class Decode(Model):
    type: Literal["decode"]
    id: Id
    data: str
    """A file's bytes in Base64."""


class GetRules(Model):
    type: Literal["rules"]
    id: Id


class GetActions(Model):
    type: Literal["actions"]
    id: Id
    token: Name | None = None
    target: Name | None = None
    as_: Name | None = Field(default=None, alias="as")


class Aim(Model):
    type: Literal["aim"]
    id: Id
    token: Name
    name: Name
    """Of one of its powers that has an area."""
    at: Point | None = None
    slot: Annotated[int, Field(ge=0)] | None = None
    as_: Name | None = Field(default=None, alias="as")


class GetLibrary(Model):
    type: Literal["library"]
    id: Id


class GetFigures(Model):
    type: Literal["figures"]
    id: Id
    token: Name | None = None
    """With none, they are those of a new token."""
    patch: TokenPatch = Field(default_factory=TokenPatch)
    """What the token's form holds so far."""


class GetSlips(Model):
    type: Literal["slips"]
    id: Id
    power: Json | None = None
    """A definition, as far as its form has got."""
    conditions: Annotated[list[Name], Field(max_length=POWERS)] = []
    """Those that an `adjust` would give."""


class GetHistory(Model):
    type: Literal["history"]
    id: Id
    before: Seq | None = None
    limit: Annotated[int, Field(ge=1, le=limits.HISTORY_PAGE)] = 50


class GetExport(Model):
    type: Literal["export"]
    id: Id
    first: Seq | None = None
    last: Seq | None = None


class GetForecast(Model):
    type: Literal["forecast"]
    id: Id
    fights: Annotated[int, Field(ge=1, le=limits.FORECAST_FIGHTS)] = 200
    seed: Annotated[int, Field(ge=0, le=2**53)] | None = None
    seq: Seq | None = None
    """Start from the table as it was after this result."""
    scene: Name | None = None
    """Where no fight is on."""
    at: Point | None = None
    """The heroes first go on to `scene`, as in `new-fight`, and come in here."""
    what_if: WhatIf | None = None
    save: Annotated[int, Field(ge=1)] | None = None
    """Reply with this one fight of `seed`, as an `export`."""


class StopForecast(Model):
    type: Literal["stop-forecast"]
    id: Id
    of: Id


class GetKeys(Model):
    type: Literal["keys"]
    id: Id


class NewKey(Model):
    type: Literal["new-key"]
    id: Id
    role: Literal["gm", "player"]
    user: Name | None = None
    label: Name | None = None


class Revoke(Model):
    type: Literal["revoke"]
    id: Id
    key_id: Name


class GetTables(Model):
    type: Literal["tables"]
    id: Id


class OpenTable(Model):
    type: Literal["open-table"]
    id: Id
    table: Name


class RenameTable(Model):
    type: Literal["rename-table"]
    id: Id
    table: Name
    name: Name


class DeleteTable(Model):
    type: Literal["delete-table"]
    id: Id
    table: Name


class Install(Model):
    type: Literal["install"]
    id: Id
    adapter: Literal["foundry", "roll20"]
    folder: Annotated[str, Field(max_length=1000)] | None = None


class Ping(Model):
    type: Literal["ping"]
    id: Id | None = None


MESSAGES: dict[str, type[Model]] = {
    "hello": Hello,
    "configure": ConfigureMessage,
    "sync": SyncMessage,
    "action": ActionMessage,
    "answer": Answer,
    "waiting": GetWaiting,
    "withdraw": Withdraw,
    "press": Press,
    "load": Load,
    "decode": Decode,
    "rules": GetRules,
    "actions": GetActions,
    "aim": Aim,
    "library": GetLibrary,
    "figures": GetFigures,
    "slips": GetSlips,
    "history": GetHistory,
    "export": GetExport,
    "forecast": GetForecast,
    "stop-forecast": StopForecast,
    "keys": GetKeys,
    "new-key": NewKey,
    "revoke": Revoke,
    "tables": GetTables,
    "open-table": OpenTable,
    "rename-table": RenameTable,
    "delete-table": DeleteTable,
    "install": Install,
    "ping": Ping,
    **importing.MESSAGES,
    **own_library.MESSAGES,
    **pictures.MESSAGES,
    **hosting.MESSAGES,
}


def decode(frame: str | bytes) -> Json:
    if isinstance(frame, bytes):
        raise Invalid(message("not-json", cause="a binary frame"))
    try:
        data = from_json(frame)
    except ValueError as error:
        raise Invalid(message("not-json", cause=str(error))) from None
    if not isinstance(data, dict):
        raise Invalid(message("not-json", cause=type(data).__name__))
    return data


def file_bytes(data: str) -> bytes:
    try:
        return base64.b64decode("".join(data.split()), validate=True)
    except ValueError:
        raise Invalid(message("not-base64"), ("data",)) from None


def id_of(data: Json) -> str | int | None:
    found = data.get("id")
    return found if type(found) is int or (isinstance(found, str) and len(found) <= 500) else None


def read(data: Json, frame: str | bytes = "") -> Any:
    if isinstance(frame, str) and frame.count("[") + frame.count("{") > NESTING:
        check_nesting(data)
    if "type" not in data:
        raise Invalid(message("field-missing"), ("type",))
    model = MESSAGES.get(data["type"]) if isinstance(data["type"], str) else None
    if model is None:
        raise unknown("type", data["type"], MESSAGES, ("type",))
    return parse(model, data)
