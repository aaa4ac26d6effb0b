"""What the server does with each message of play."""

import asyncio
from collections.abc import Callable, Generator

from rulebridge._attempts.preview import preview
from rulebridge._base import pacing
from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json, parse
from rulebridge._base.text import Words, message, pick, render
from rulebridge._cards.audience import Audience
from rulebridge._dice import odds
from rulebridge._files.decoding import decode
from rulebridge._powers.using import UseParams
from rulebridge._scenario.export import export
from rulebridge._scenario.fights import ready_fight, titles
from rulebridge._scenario.load import load
from rulebridge._scenario.play import finish
from rulebridge._server.action_queue import QueuedAction
from rulebridge._server.client import Client
from rulebridge._server.handlers.common import Handler, once
from rulebridge._server.hub import Hub
from rulebridge._server.room import Room
from rulebridge._state.entries import JournalEntry
from rulebridge._state.requests import Configure, Request
from rulebridge._state.rights import GM, Rights
from rulebridge._table import form_warnings, menus, power_menus, staleness, trials, undo
from rulebridge._table.figures import after_a_patch, left_this_turn
from rulebridge._wire import frames, incoming, limits


def _once_or_preview(
    room: Room,
    client: Client,
    request: incoming.ConfigureMessage | incoming.Load,
    resolve: Callable[[], JournalEntry],
) -> Json | None:
    if request.preview:
        return frames.preview_frame(room.table, resolve(), GM, room.language(client))
    seen = request.seen if isinstance(request, incoming.ConfigureMessage) else None
    once(room, client, request.id, resolve, seen)
    return None


def _configure(
    hub: Hub, room: Room, client: Client, request: incoming.ConfigureMessage
) -> Json | None:
    return _once_or_preview(room, client, request, lambda: room.table.configure(request))


def _sync(hub: Hub, room: Room, client: Client, request: incoming.SyncMessage) -> None:
    once(room, client, request.id, lambda: room.table.sync(request, request.applied), request.seen)


def _load(hub: Hub, room: Room, client: Client, request: incoming.Load) -> Json | None:
    notes: list[Words] = []
    text = ready_fight(request.fight) if request.fight else request.text
    if request.data is not None:
        if text:
            raise Invalid(message("one-source"), ("data",))
        text = decode(incoming.file_bytes(request.data), notes.append)

    def resolve() -> JournalEntry:
        title = titles().get(request.fight or "")
        return load(
            room.table,
            text,
            replace=request.replace,
            keep=request.keep,
            ready=bool(request.fight),
            title=title,
            notes=notes,
            language=room.language(client),
        )

    foreseen = _once_or_preview(room, client, request, resolve)
    hub.queues[room].drop_if_stale()
    return foreseen


def _decode(hub: Hub, room: Room, client: Client, request: incoming.Decode) -> Json:
    notes: list[Words] = []
    text = decode(incoming.file_bytes(request.data), notes.append)
    note = pick(render(notes[0]), room.language(client)) if notes else None
    return {"type": "decoded", "text": text, "note": note}


def _action(hub: Hub, room: Room, client: Client, request: incoming.ActionMessage) -> None:
    rights, key = client.acting_as(request.as_), client.request_key(request.id)
    if request.preview:
        work = _previewing(room, client, request, rights)
        task = asyncio.create_task(_preview(room, client, work, rights, request.id))
        client.previews.append(task)
        task.add_done_callback(client.previews.remove)
    elif not room.repeat(client, key, request.id):
        action = QueuedAction(request, rights, key, request.id, client, seen=request.seen)
        hub.queues[room].submit(action)


def _previewing(
    room: Room, client: Client, request: incoming.ActionMessage, rights: Rights
) -> Generator[None, None, Json]:
    table, language = room.table, room.language(client)
    new_run = table.runs_to_try(request, rights)
    budget = odds.REFINED if request.refine else odds.ROUGH if request.rough else odds.LIVE
    work = preview(new_run, request, budget)

    def finish() -> Generator[None, None, Json]:
        frame = frames.preview_frame(table, (yield from work), rights, language)
        if frame["do"] == "move" and not request.dice:  # it is asked for at every step of a drag
            return frame
        audience = Audience(table, rights, language)
        return frame | {"rolls": trials.expected_rolls(new_run, request, audience)}

    return finish()


async def _preview(
    room: Room,
    client: Client,
    work: Generator[None, None, Json],
    rights: Rights,
    id_: str | int,
) -> None:
    share = client.account.share
    try:
        async with share.previews:
            client.send(await share.run(lambda: finish(work)) | {"id": id_})
    except Exception as error:
        room.complain(client, error, id_, rights)


def _press(hub: Hub, room: Room, client: Client, request: incoming.Press) -> None:
    key, button = client.request_key(request.id), request.button
    exists = 0 < request.seq <= room.table.state.seq
    card = room.journal.get(request.seq).get("card") if exists else None
    buttons = {str(n): each for n, each in enumerate(card.get("buttons", ()))} if card else {}
    if button in ("undo", "redo"):
        send = {"type": "action", "do": button, "with": {"seq": request.seq}}
    elif button in buttons:
        send = dict(buttons[button]["send"])
        staleness.require_same_card(room.table.state, room.journal, request.seq)
        if send["type"] == "action":
            key = _key_of_press(room, request.seq, button)
    else:
        raise Invalid(message("no-button"), ("button",))
    if send.pop("type") == "configure":
        once(room, client, request.id, lambda: room.table.configure(parse(Configure, send)))
    elif not room.repeat(client, key, request.id):
        action = QueuedAction(parse(Request, send), GM, key, request.id, client)
        action.overrules = request.seq if action.request.force else None
        hub.queues[room].submit(action)


def _key_of_press(room: Room, seq: int, button: str) -> str:
    """A button acts once, and again only when what it did no longer stands."""
    key = first = f"button:{seq}:{button}"
    while entry := room.journal.answered(key):
        if undo.stands(room.table.state, room.journal, entry["seq"]):
            break
        key = f"{first}:after:{entry['seq']}"
    return key


def rules_frame(room: Room, client: Client) -> Json:
    audience = Audience(room.table, client.rights, room.language(client))
    rules = menus.describe_rules(room.table, audience)
    for plugin in rules["plugins"]:
        for field in plugin["fields"]:
            field["file"] = room.files.get((plugin["id"], field["name"]))
    listed = titles().items() if client.gm else ()
    fights = [{"value": name, "label": audience.say(title)} for name, title in listed]
    return {"type": "rules", **rules, "fights": fights}


def _actions(hub: Hub, room: Room, client: Client, request: incoming.GetActions) -> Json:
    rights = client.acting_as(request.as_)
    audience = Audience(room.table, rights, room.language(client))
    listed = menus.describe_actions(room.table, request.token, rights, audience)
    reply: Json = {"type": "actions", "actions": listed}
    reply["powers"] = power_menus.describe_powers(room.table, request.token, rights, audience)
    reply["left"] = left_this_turn(room.table, request.token, rights, audience)
    if request.token and request.target:
        duel = room.table, request.token, request.target, rights
        reply["suggested"] = trials.suggested_attack(*duel)
        if reply["suggested"] is None:
            reply["closest"] = trials.closest_attack(*duel)
    return reply


def _aim(hub: Hub, room: Room, client: Client, request: incoming.Aim) -> Json:
    rights = client.acting_as(request.as_)
    audience = Audience(room.table, rights, room.language(client))
    params = UseParams(name=request.name, at=request.at, slot=request.slot)
    aimed = power_menus.describe_aim(room.table, request.token, params, rights, audience)
    return {"type": "aimed", **aimed}


def _library(hub: Hub, room: Room, client: Client, request: incoming.GetLibrary) -> Json:
    audience = Audience(room.table, client.rights, room.language(client))
    return {"type": "library", **power_menus.describe_library(room.table, audience)}


def _figures(hub: Hub, room: Room, client: Client, request: incoming.GetFigures) -> Json:
    audience = Audience(room.table, client.rights, room.language(client))
    keys = hub.keys.of_table(client.key.table_id)
    players = {key.user for key in keys if key.user and key.role == "player"}
    found = after_a_patch(room.table, request.token, request.patch, audience, players)
    return {"type": "figures", **found}


def _slips(hub: Hub, room: Room, client: Client, request: incoming.GetSlips) -> Json:
    reader = Audience(room.table, client.rights, room.language(client))
    run = room.table.resolution()
    power = run.guarded(lambda: form_warnings.of_a_power(run, request.power or {}))
    conditions = form_warnings.of_conditions(run, request.conditions)
    return {
        "type": "slips",
        "power": list(map(reader.say, power)),
        "conditions": list(map(reader.say, conditions)),
    }


def _history(hub: Hub, room: Room, client: Client, request: incoming.GetHistory) -> Json:
    results: list[Json] = []
    total, more = 0, False
    for entry, size in room.journal.cards_before(request.before or room.table.state.seq + 1):
        total += size
        if more := len(results) == request.limit or bool(results and total > limits.HISTORY_BYTES):
            break
        results.append(room.frame(entry, client))
        pacing.pause()
    return {"type": "history", "results": results[::-1], "more": more}


def _export(hub: Hub, room: Room, client: Client, request: incoming.GetExport) -> Json:
    seq = room.table.state.seq
    last = min(request.last or seq, seq)
    first = max(request.first or last - limits.EXPORTED_RESULTS + 1, 1)
    if last - first >= limits.EXPORTED_RESULTS:
        raise Invalid(message("too-long", limit=limits.EXPORTED_RESULTS), ("first",))
    whole = request.first is None and request.last is None
    return {
        "type": "export",
        "text": export(room.table, room.name, first, last, as_it_stands=whole),
    }


def _hello_again(hub: Hub, room: Room, client: Client, request: incoming.Hello) -> None:
    raise Invalid(message("hello-again"), ("type",))


HANDLERS: dict[str, Handler] = {
    "action": _action,
    "answer": lambda hub, room, client, request: hub.queues[room].answer(client, request),
    "waiting": lambda hub, room, client, _: hub.queues[room].watch(client),
    "withdraw": lambda hub, room, client, request: hub.queues[room].withdraw(client, request),
    "configure": _configure,
    "sync": _sync,
    "load": _load,
    "decode": _decode,
    "press": _press,
    "rules": lambda hub, room, client, _: rules_frame(room, client),
    "actions": _actions,
    "aim": _aim,
    "library": _library,
    "figures": _figures,
    "slips": _slips,
    "history": _history,
    "export": _export,
    "ping": lambda *_: {"type": "pong"},
    "hello": _hello_again,
}
