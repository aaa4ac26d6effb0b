"""A player gets no card that tells only that somebody whom she cannot see has had a turn."""

from collections.abc import Callable

from rulebridge._base.text import named_in, render
from rulebridge._cards.audience import Audience
from rulebridge._state.entries import JournalEntry, StoredLine

AUTOPILOT = ("play-turn", "play-foes")


def about(line: StoredLine) -> list[str]:
    own = [each for each in (line.get("token"), line.get("target")) if each]
    return own or named_in(line["text"])


def without_unseen_turns(
    audience: Audience, entry: JournalEntry, is_shown: Callable[[StoredLine], bool]
) -> JournalEntry:
    if "card" not in entry or entry["outcome"] == "refused":
        return entry
    if entry["do"] in AUTOPILOT:
        entry = _as_a_plain_next(audience, entry, is_shown)
    if not _is_empty(audience, entry, is_shown):
        return entry
    bare = entry.copy()
    del bare["card"]
    return bare


def _as_a_plain_next(
    audience: Audience, entry: JournalEntry, is_shown: Callable[[StoredLine], bool]
) -> JournalEntry:
    """If she sees nothing of the turn that the autopilot played, it has only moved the turn on."""
    card, rules = entry["card"], audience.table.rules
    lines = card["lines"]
    ends = (n + 1 for n, line in enumerate(lines) if line["kind"] == "heading" and not about(line))
    rest = next(ends, 0)
    if not _moves_the_turn(entry) or any(map(is_shown, lines[: max(rest - 1, 0)])):
        return entry
    title = render(rules.action_label(rules.actions["next"]))
    return entry | {"do": "next", "card": card | {"title": title, "lines": lines[rest:]}}


def _moves_the_turn(entry: JournalEntry) -> bool:
    return any((each.kind, each.field) == ("encounter", "turn_number") for each in entry["changes"])


def _is_empty(
    audience: Audience, entry: JournalEntry, is_shown: Callable[[StoredLine], bool]
) -> bool:
    if entry["do"] in ("start", "end", "undo", "redo") and (fighters := whole_fight(entry)):
        return not any(map(audience.sees, fighters))
    if entry["do"] not in ("next", "undo", "redo", "adjust", *AUTOPILOT):
        return False
    shown = [line for line in entry["card"]["lines"] if is_shown(line)]
    if entry["do"] in ("adjust", *AUTOPILOT) or entry.get("original_do") == "adjust":
        return not shown
    turn = _turn_given(entry)
    return bool(turn) and not any(map(audience.sees, turn)) and not any(map(about, shown))


def whole_fight(entry: JournalEntry) -> list[str]:
    """All who are in a fight that this result starts or ends."""
    fights = (
        c.after or c.before for c in entry["changes"] if (c.kind, c.field) == ("encounter", None)
    )
    return [token_id for fight in fights for token_id in fight["initiative"]]


def _turn_given(entry: JournalEntry) -> list[str]:
    """By this result, or by the one that it takes back."""
    for change in entry["changes"]:
        if (change.kind, change.field) == ("encounter", "turn"):
            return list(change.before if entry["do"] == "undo" else change.after)
    return []
