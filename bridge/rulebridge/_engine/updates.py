"""Tokens as clients see them, and the updates that turn one view into the next."""

from collections.abc import Iterable

from rulebridge._engine.effects import conditions_of
from rulebridge._engine.models import Json
from rulebridge._engine.rules import Rules
from rulebridge._engine.state import Draft, State
from rulebridge._engine.stats import counters_of
from rulebridge._engine.text import render

_PLAIN = (
    "name",
    "hero",
    "at",
    "size",
    "hp",
    "max_hp",
    "hidden",
    "owners",
    "scene",
    "actor",
    "stats",
)
_DERIVED_FROM = ("hero", "side", "stats", "effects", "counters")


def token_view(state: State, rules: Rules, token_id: str, token: Json) -> Json:
    """A token as the GM sees it, with its effects' labels still in every language."""
    return {name: token[name] for name in _PLAIN} | _derived(state, rules, token_id, token)


def _derived(state: State, rules: Rules, token_id: str, token: Json) -> Json:
    return {
        "side": token["side"] or ("heroes" if token["hero"] else "foes"),
        "conditions": conditions_of(token),
        "counters": counters_of(state, rules, token_id, token),
        "effects": [
            {
                "name": effect["name"],
                "label": render(rules.label("condition", effect["name"], effect.get("plugin"))),
                "plugin": effect.get("plugin"),
                "source": effect.get("source"),
                "timed": "until" in effect,
            }
            for _, effect in sorted(token["effects"].items())
        ],
    }


def draw_updates(draft: Draft, old_rules: Rules, new_rules: Rules) -> tuple[list[Json], Json]:
    """The updates, and whole views of the tokens that players may now see more or less of."""
    state, updates, recast = draft.state, [], {}
    ids: Iterable[str] = [token_id for kind, token_id in draft.edits if kind == "token"]
    if old_rules is not new_rules:
        ids = {**state.tokens, **dict.fromkeys(ids)}
    for token_id in ids:
        old, new = state.tokens.get(token_id), draft.find("token", token_id)
        if old is None or new is None:
            before = old and token_view(state, old_rules, token_id, old)
            after = new and token_view(state, new_rules, token_id, new)
            fields = [("token", before, after)]
        else:
            fields = [(name, old[name], new[name]) for name in _PLAIN if old[name] is not new[name]]
            if old_rules is not new_rules or any(old[n] is not new[n] for n in _DERIVED_FROM):
                was = _derived(state, old_rules, token_id, old)
                now = _derived(state, new_rules, token_id, new)
                fields += [(name, was[name], now[name]) for name in now]
            if any(old[name] != new[name] for name in ("hidden", "hero", "owners")):
                view = token_view(state, new_rules, token_id, new)
                recast[token_id] = {"was_hidden": old["hidden"], "view": view}
        updates += [
            {"token": token_id, "field": name, "before": before, "after": after}
            for name, before, after in fields
            if before != after
        ]
    return updates, recast
