"""Undo and redo, from recorded changes: they need no plugin, and survive its upgrade."""

from collections.abc import Callable
from typing import Any

from rulebridge._engine.cards import draw_card
from rulebridge._engine.encounter import prune
from rulebridge._engine.errors import Refused
from rulebridge._engine.game import Game
from rulebridge._engine.lines import Note
from rulebridge._engine.models import Json, Model
from rulebridge._engine.state import SHARED, Change, Draft
from rulebridge._engine.text import Rendered, message


class UndoParams(Model):
    seq: int | None = None
    """Refuse unless this is the result that would be reversed, so a second click does nothing."""


def reverse(game: Game, do: str, wanted: int | None, fetch: Callable[[int], Json]) -> Json:
    """Lay the reversal on `game`'s draft, and return the facts of the result."""
    state = game._draft.state
    top = state.undo if do == "undo" else state.redo
    if not top:
        raise Refused("bridge.undo", message(f"nothing-to-{do}"))
    if wanted not in (None, top):
        raise Refused("bridge.undo", message("not-the-latest"))
    undone = fetch(top)
    original = fetch(undone["original"]) if "original" in undone else undone
    for token_id in undone["cast"].keys() & state.tokens.keys():
        game._token(token_id)
    title: Rendered = original["card"]["title"]
    left = [change for change in reversed(undone["changes"]) if not _revert(game._draft, change)]
    prune(game._draft)
    _describe(game, left)
    facts = {
        "do": do,
        "by": original["by"],
        "targets": original["targets"],
        "outcome": "done",
        "reverses": top,
        "original": original["seq"],
        "card": draw_card(game, message(f"title-{do}", what=title), "done"),
        "request": {"do": do},
    }
    if "visibility" in original:
        facts["visibility"] = "blind"
    if do == "undo":
        return facts | {"undo": undone["below"], "redo": state.seq + 1, "below": state.redo}
    return facts | {"undo": state.seq + 1, "redo": undone["below"], "below": state.undo}


def _revert(draft: Draft, change: Change) -> bool:
    """False if what it changed has been edited since, and is left."""
    kind, record_id, name, key, before, after = change
    record = draft.find(kind, record_id)
    if name is None:
        draft.put(kind, record_id, before)
        return True
    if record is None:
        return False
    # Read from the committed state, so that each token of one actor is reversed once, alike.
    committed = draft.state.records[kind].get(record_id, record)
    now: Any = committed[name] if key is None else committed[name].get(key)
    if name == "hp":
        before = min(max(now + before - after, 0), max(record["max_hp"], before, now))
    elif now != after:
        return bool(now == before)
    if kind == "token" and name in SHARED:
        draft.set_token(record_id, name, before, key)
    else:
        draft.set(kind, record_id, name, before, key)
    return True


def _describe(game: Game, left: list[Change]) -> None:
    before = game._draft.state.tokens
    for kind, token_id, name, _, old, new in game._draft.changes():
        if kind != "token" or token_id not in before:
            continue
        token = game._token(token_id)
        if name == "hp":
            key = "hits-lost" if new < old else "hits-gained"
            game._changed(token, message(key, who=token, hits=abs(new - old), left=new))
        elif name == "effects" and (old is None or new is None) and not (old or new).get("quiet"):
            label = game._rules.label("condition", (old or new)["name"])
            key = "effect-lifted" if new is None else "effect-gained"
            game._changed(token, message(key, who=token, effect=label))
    for kind, record_id, name, key, _, _ in left:
        gone = kind == "token" and record_id not in before
        who = game._token(record_id) if kind == "token" and not gone else record_id or kind
        text = message("left-as-edited", who=who, field=key or name)
        game._lines.append(Note("warning", text, secret=True))
