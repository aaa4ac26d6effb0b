"""From a result to the entry that the journal keeps of it."""

from operator import itemgetter

from rulebridge._base.text import Words, render
from rulebridge._cards.cards import draw_card
from rulebridge._cards.updates import draw_updates
from rulebridge._play.result import Result
from rulebridge._rules.rules import Rules
from rulebridge._state.entries import CastMember, Facts, JournalEntry, summary_of

_TOKEN = itemgetter("token")


def facts_of(result: Result, title: Words | None) -> Facts:
    """With no `title` it has no card."""
    facts: Facts = {
        "do": result.do,
        "by": list(result.by),
        "targets": list(result.targets),
        "outcome": result.outcome,
    }
    if check := result.check:
        if check.rolls:
            facts["total"] = check.total
        if check.against is not None:
            facts["against"] = check.against
            facts["against_of"] = check.target or check.by
    if result.total is not None:
        facts["total"] = result.total
    if result.cost is not None:
        facts["cost"] = result.cost
        if result.by:
            facts["at"] = result.after.token(result.by[0])["at"]
    if result.affected and not result.refusal:
        facts["each"] = {each.token: each.outcome for each in result.affected}
    if result.concealed:
        facts["visibility"] = "private"
    if result.refusal:
        facts["rule"] = result.refusal.rule
        facts["reason"] = render(result.refusal.reason)
    if title is not None:
        facts["card"] = draw_card(result, title)
    return facts


def seal(
    result: Result, facts: Facts, *, undoable: bool, old_rules: Rules | None = None
) -> JournalEntry:
    """Add to the `facts` what the result changes, and what is needed to cut it later."""
    after, before = result.after, result.after.before
    seq = before.seq + 1
    updates, recast = draw_updates(after, old_rules or result.rules, result.rules)
    encounter = summary_of(after.current_encounter)
    ids = result.cast.union(map(_TOKEN, updates), encounter["initiative"] if encounter else ())
    cast = {
        token_id: CastMember(token["name"], after.is_hidden(token), token["hero"], token["owners"])
        for token_id in ids
        if (token := after.find_token(token_id) or before.tokens.get(token_id))
    }
    entry: JournalEntry = {
        "seq": seq,
        "undo": seq if undoable else before.undo,
        "redo": 0 if undoable else before.redo,
        "user": result.user,
        "changes": after.changes(),
        "updates": updates,
        "encounter": encounter,
        "cast": cast,
        **facts,  # type: ignore[typeddict-item]
    }
    if undoable:
        entry["below"] = before.undo
    if any(kind == "token" and record is None for (kind, _), record in after.edits.items()):
        entry["was_listed"] = list(before.tokens)
    if recast:
        entry["recast"] = recast
    return entry
