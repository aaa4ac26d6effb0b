"""What the card of an edit or an undo says, where no rule has said it."""

from types import NoneType

from rulebridge._base.text import Words, message
from rulebridge._map.geometry import same_place
from rulebridge._play.resolution import Resolution
from rulebridge._rules.rules import Rules
from rulebridge._rules.sheets import counters_of
from rulebridge._state.changes import Change
from rulebridge._views.effects import label_of
from rulebridge._views.lines import HitsAsked
from rulebridge._views.token import Token, hits_changed

_MOST_STATS = 10
_OF_A_FORM = ("name", "size", "side", "owners", "hero", "hidden", "at", "scene")


def describe_changes(
    run: Resolution, old_rules: Rules | None = None, *, edit: bool = False
) -> None:
    """The undo of an action leaves out such fields as a place, which the map shows."""
    stats: dict[str, list[Change]] = {}
    for change in run.draft.changes():
        if change.kind != "token":
            continue
        if change.field == "at" and same_place(change.before, change.after):
            continue  # it has only gained or lost a height of 0
        token = run.token(change.id)
        if change.field is None:
            key = "token-added" if change.after else "token-removed"
            run.show_change(token, message(key, who=token))
        elif change.field == "counters" and change.key:
            _describe_counter(run, old_rules or run.rules, token, change.key)
        elif change.field in ("stats", "max_hp") or (edit and change.field in _OF_A_FORM):
            stats.setdefault(change.id, []).append(change)
        elif change.field == "hp":
            text = hits_changed(token, change.before, change.after)
            run.show_change(token, text, asked=HitsAsked(change.after < change.before, 0))
        elif change.field == "effects" and None in (change.before, change.after):
            effect = change.before or change.after
            if not effect.get("quiet"):
                key = "effect-gained" if change.after else "effect-lifted"
                label = label_of(run.rules, effect)
                run.show_change(token, message(key, who=token, effect=label))
    for token_id, changes in stats.items():
        what = [change_in_words(run.rules, each) for each in changes[:_MOST_STATS]]
        token, more = run.token(token_id), ["…"] if changes[_MOST_STATS:] else []
        run.show_change(token, message("stats-changed", who=token, what=what + more), secret=True)


def change_in_words(rules: Rules, change: Change) -> Words:
    """Only numbers are spelt out, since any other value may be long, or name a hidden token."""
    label = rules.stat_label(change.key) if change.key else message(f"field-{change.field}")
    if not all(type(value) in (int, float, NoneType) for value in (change.before, change.after)):
        return label
    before, after = ("—" if value is None else value for value in (change.before, change.after))
    return message("from-to", stat=label, before=before, after=after)


def _describe_counter(run: Resolution, old_rules: Rules, token: Token, name: str) -> None:
    state = run.draft.before
    before = counters_of(state, old_rules, token.id, state.tokens[token.id]).get(name, 0)
    after, counter = token.counter(name), run.rules.counters.get(name)
    if before != after:
        label = run.rules.label("counter", name)
        text = message("counter-set", who=token, counter=label, before=before, after=after)
        run.show_change(token, text, secret=not (counter and counter.public))
