"""Undo and redo, from recorded changes: they need no plugin, and survive its upgrade."""

from typing import Any

from msgspec.structs import replace

from rulebridge._base.errors import Refused
from rulebridge._base.models import Json, Model, parse
from rulebridge._base.text import message
from rulebridge._cards.sealing import facts_of, seal
from rulebridge._play.resolution import Resolution
from rulebridge._plugins.registry import Registry
from rulebridge._state.changes import Change
from rulebridge._state.draft import Draft
from rulebridge._state.entries import JournalEntry
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord, sharing
from rulebridge._table.change_lines import describe_changes
from rulebridge._table.journal import Journal
from rulebridge._views.lines import Note


class UndoParams(Model):
    seq: int | None = None
    """Refuse unless this is the result that would be reversed, so a second click does nothing."""


def reverse(
    run: Resolution, registry: Registry, journal: Journal, do: str, params: Json
) -> JournalEntry:
    """`do` is `undo` or `redo`. Each reverses the entry on top of its own stack."""
    state, old_rules = run.draft.before, run.rules
    wanted, top = parse(UndoParams, params, "with").seq, state.undo if do == "undo" else state.redo
    if not top or wanted not in (None, top):
        reason = message("not-the-latest" if top else f"nothing-to-{do}")
        result = run.result(do, Refused("bridge.undo", reason))
        return seal(result, facts_of(result, message(f"action-{do}")), undoable=False)
    undone = journal.get(top)
    original = journal.get(undone["original"]) if "original" in undone else undone
    if original["do"] == "load":
        _bring_back(run.draft, journal, undone)
    left = [change for change in reversed(undone["changes"]) if not _revert(run.draft, change)]
    _share_again(run.draft, undone["changes"])
    run.draft.prune_encounter()
    run.rules = registry.rules_for(run.draft.config())
    if original["do"] != "load":  # where one id may be two creatures, before it and after
        describe_changes(run, old_rules)
    _describe_left(run, left)
    result = run.result(do)
    result = replace(result, cast=result.cast | undone["cast"].keys())
    facts = facts_of(result, message(f"title-{do}", what=original["card"]["title"]))
    entry = seal(result, facts, undoable=False, old_rules=old_rules)
    entry["by"], entry["targets"] = original["by"], original["targets"]
    entry["reverses"], entry["original"], entry["request"] = top, original["seq"], {"do": do}
    entry["original_do"] = original["do"]
    if "was_listed" in undone:
        entry["listed"], entry["was_listed"] = undone["was_listed"], list(state.tokens)
    if "visibility" in original:  # whoever read the card must learn that it no longer stands
        entry["visibility"], entry["user"] = original["visibility"], original["user"]
    if do == "undo":
        return entry | {"undo": undone["below"], "redo": entry["seq"], "below": state.redo}
    return entry | {"undo": entry["seq"], "redo": undone["below"], "below": state.undo}


def stands(state: State, journal: Journal, seq: int) -> bool:
    """Whether a result is in force: it changed something, and is not undone."""
    top = state.undo
    while top >= seq:
        entry = journal.get(top)
        if entry.get("original", top) == seq:
            return True
        top = entry["below"]
    return False


def _bring_back(draft: Draft, journal: Journal, load: JournalEntry) -> None:
    """A token that the load wrote over, and that has gone since, is put back as it last stood."""
    changed = {c.id for c in load["changes"] if c.kind == "token" and c.field}
    if gone := changed - draft.tokens().keys():
        for later in journal.since(load["seq"]):
            for change in later["changes"]:
                if change.kind == "token" and change.id in gone and change.field is None:
                    draft.put("token", change.id, change.before)


def _revert(draft: Draft, change: Change) -> bool:
    """False if what it changed has been edited since, and is left."""
    kind, record_id, name, key = change.kind, change.id, change.field, change.key
    before, after = change.before, change.after
    record = draft.find(kind, record_id)
    if name is None:
        draft.put(kind, record_id, before)
        return True
    if record is None:
        return False
    # Read from the committed state, so that each token of one actor is reversed once, alike.
    committed = draft.before.records[kind].get(record_id, record)
    now: Any = committed.get(name) if key is None else committed[name].get(key)
    if name == "hp":
        before = min(max(now + before - after, 0), max(record["max_hp"], before, now))
    elif now != after:
        return bool(now == before)
    draft.set(kind, record_id, name, before, key)
    return True


def _share_again(draft: Draft, reversed_changes: list[Change]) -> None:
    """Tokens of one actor agree again: one that has joined it since, and one that comes back."""
    ids = [change.id for change in reversed_changes if change.kind == "token"]
    tokens, stayed = draft.tokens(), draft.before.tokens
    models: dict[str, TokenRecord] = {}
    for token_id in [*ids, *tokens]:
        if token_id in tokens and token_id in stayed:
            models.setdefault(tokens[token_id]["actor"], tokens[token_id])
    for token_id, token in tokens.items():
        if (shared := sharing(token, models.get(token["actor"], token))) != token:
            draft.put("token", token_id, shared)


def _describe_left(run: Resolution, left: list[Change]) -> None:
    existed = run.draft.before.tokens
    for change in left:
        is_there = change.kind == "token" and change.id in existed
        who = run.token(change.id) if is_there else change.id or change.kind
        field = change.key or change.field
        is_a_count = is_there and change.field == "counters" and change.key in run.rules.counters
        label = run.rules.label("counter", str(field)) if is_a_count else field
        text = message("left-as-edited", who=who, field=label)
        # Whoever may see a token's counters must learn that one has not come back.
        run.lines.append(Note("warning", text, change.id if is_a_count else None, secret=True))
