"""Whether the table has moved on since a request's sender last saw it."""

from collections.abc import Collection

from rulebridge._base.errors import Invalid
from rulebridge._base.labels import fold
from rulebridge._base.models import Json
from rulebridge._base.text import message
from rulebridge._rules.rules import Rules
from rulebridge._state.changes import Change
from rulebridge._state.entries import EncounterSummary, JournalEntry, summary_of
from rulebridge._state.state import State
from rulebridge._table.change_lines import change_in_words
from rulebridge._table.journal import Journal
from rulebridge._table.undo import stands

LOOK_BACK = 1_000
"""Whoever is more results behind than this is stale without a look."""
_NAMED = ("hp", "max_hp", "stats")
_MOST_NAMED = 10


class Stale(Invalid):
    code = "stale"


def require_same_turn(state: State, journal: Journal, seen: int) -> None:
    if seen < state.seq:
        then = journal.get(seen)["encounter"] if seen else None
        if not _same_turn(then, summary_of(state.encounter)):
            raise Stale(message("stale-turn"))


def _same_turn(then: EncounterSummary | None, now: EncounterSummary | None) -> bool:
    if then is None or now is None:
        return then is now
    # One who joins or leaves a group's turn does not make it another.
    whose = then["turn"] == now["turn"] or not set(then["turn"]).isdisjoint(now["turn"])
    return whose and (then["round"], then["phase"]) == (now["round"], now["phase"])


def require_same_history(state: State, journal: Journal, seen: int) -> None:
    if seen < state.seq:
        then = journal.get(seen) if seen else None
        if (state.undo, state.redo) != ((then["undo"], then["redo"]) if then else (0, 0)):
            raise Stale(message("not-the-latest"))


def require_same_card(state: State, journal: Journal, card: int) -> None:
    if state.seq - card > LOOK_BACK or _has_new_tokens(state, journal, card):
        raise Stale(message("stale-card"))


def require_still_in_sight(state: State, refused: JournalEntry) -> None:
    """The tokens that a player has named."""
    named = [*refused["by"], *refused["targets"]] if refused["user"] is not None else []
    if any(state.is_hidden(state.tokens[each]) for each in named if each in state.tokens):
        raise Stale(message("stale-sight"))


def require_same_tokens(state: State, journal: Journal, seen: int) -> None:
    if seen < state.seq and _has_new_tokens(state, journal, max(seen, state.seq - LOOK_BACK)):
        raise Stale(message("stale-tokens"))


def _has_new_tokens(state: State, journal: Journal, since: int) -> bool:
    """Tokens are named by id, and after a load the same ids may be other creatures'."""
    return any(
        _replaces_tokens(later) and stands(state, journal, later["seq"])
        for later in journal.since(since)
    )


def _replaces_tokens(entry: JournalEntry) -> bool:
    old = (c for c in entry["changes"] if c.kind == "token" and (c.field or c.before))
    return entry["do"] == "load" and any(old)


def require_same_values(
    journal: Journal,
    rules: Rules,
    seen: int,
    entry: JournalEntry,
    fields: Collection[str] | None = None,
) -> None:
    """`entry` may overwrite nothing changed after `seen`. Only `fields` count, if given."""
    own = {_place(c) for c in entry["changes"] if fields is None or c.field in fields}
    if not own:
        return
    if entry["seq"] - seen > LOOK_BACK:
        raise Stale(message("stale-value"))
    later = (change for each in journal.since(seen) for change in each["changes"])
    if clashes := {_place(change): change for change in later if _place(change) in own}:
        named = [change_in_words(rules, c) for c in clashes.values() if c.field in _NAMED]
        key = "stale-values" if named else "stale-value"
        raise Stale(message(key, what=named[:_MOST_NAMED]))


def _place(change: Change) -> tuple[str | None, ...]:
    return change.kind, change.id, change.field, change.key


def set_outright(adjustment: Json) -> set[str]:
    """The fields that an `adjust` gives a value, and not a difference."""
    given = {fold(name) for name, value in adjustment.items() if value not in (None, {})}
    fields = {"hp": "hp", "counters": "counters", "conditions": "effects"}
    return {field for name, field in fields.items() if name in given}
