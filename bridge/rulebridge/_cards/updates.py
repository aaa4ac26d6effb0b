"""Tokens as clients see them, and the updates that turn one view into the next."""

from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter
from typing import Any

from rulebridge._base import pacing
from rulebridge._base.models import Json
from rulebridge._base.text import render
from rulebridge._powers.paying import SPENT
from rulebridge._rules.harm import hp_of, max_hp_of
from rulebridge._rules.rules import Rules
from rulebridge._rules.sheets import counters_of, maximums_of
from rulebridge._state.draft import EditedState
from rulebridge._state.entries import Recast, TokenUpdate
from rulebridge._state.state import State
from rulebridge._state.tokens import TOKEN_FIELDS, EffectRecord, TokenRecord, conditions_in, side_of
from rulebridge._views.areas import area_view

_derived_from = itemgetter("hero", "side", "stats", "effects", "counters")
_who_may_know = itemgetter("hidden", "hero", "owners")


def token_view(state: State, rules: Rules, token_id: str, token: TokenRecord) -> Json:
    """A token as the GM sees it, with its effects' labels still in every language."""
    fields: Mapping[str, Any] = token
    view = {name: fields[name] for name in TOKEN_FIELDS} | _derived(state, rules, token_id, token)
    if "portrait" in token:
        view["portrait"] = token["portrait"]
    return view


def _derived(state: State, rules: Rules, token_id: str, token: TokenRecord) -> Json:
    free_boxes = {}
    if not rules.has_hit_points:
        free_boxes["hp"] = hp_of(state, rules, token_id, token)
        free_boxes["max_hp"] = max_hp_of(state, rules, token_id, token)
    return {
        **free_boxes,
        "side": side_of(token),
        "conditions": conditions_in(token["effects"]),
        "counters": counters_of(state, rules, token_id, token),
        "maximums": maximums_of(state, rules, token_id, token),
        "effects": [_effect(rules, effect) for _, effect in sorted(token["effects"].items())],
    }


def _effect(rules: Rules, effect: EffectRecord) -> Json:
    name, plugin, until = effect["name"], effect.get("plugin"), effect.get("until")
    view: Json = {
        "name": name,
        "label": effect.get("label") or render(rules.label("condition", name, plugin)),
        "plugin": plugin,
        "source": effect.get("source"),
        "timed": "until" in effect,
    }
    if "label" in effect and not effect.get("quiet"):
        view["public"] = True
    if until and until.get("lasting"):
        view["last_round"] = until["from"] - (until["moment"] == "turn-start")
    elif until and "label" in effect:
        view["ends"] = until["moment"]
    if SPENT in effect.get("tags", ()):
        view["spent_uses"] = True
    if shift := effect.get("shift", {}).get("max_hp"):
        view["max_hp_shift"] = shift
    if "area" in effect:
        view["area"] = area_view(effect["area"])
    return view


def draw_updates(
    after: EditedState, old_rules: Rules, new_rules: Rules
) -> tuple[list[TokenUpdate], dict[str, Recast]]:
    """The updates, and whole views of the tokens that players may now see more or less of."""
    state = after.before
    updates: list[TokenUpdate] = []
    recast: dict[str, Recast] = {}
    ids: Iterable[str] = [token_id for kind, token_id in after.edits if kind == "token"]
    if old_rules is not new_rules:
        ids = {**state.tokens, **dict.fromkeys(ids)}
    for token_id in ids:
        pacing.pause()
        old, new = state.tokens.get(token_id), after.find_token(token_id)
        for name, was, now in _fields(state, token_id, (old, new), (old_rules, new_rules)):
            if was != now:
                updates.append({"token": token_id, "field": name, "before": was, "after": now})
        if old and new and _who_may_know(old) != _who_may_know(new):
            view = token_view(state, new_rules, token_id, new)
            recast[token_id] = {"was_hidden": old["hidden"], "view": view}
    return updates, recast


def _fields(
    state: State, token_id: str, tokens: tuple[Any, Any], rules: tuple[Rules, Rules]
) -> Iterator[tuple[str, Any, Any]]:
    """Each field of the view that may have changed, with its value before and after."""
    (old, new), (old_rules, new_rules) = tokens, rules
    if old is None or new is None:
        before = old and token_view(state, old_rules, token_id, old)
        yield "token", before, new and token_view(state, new_rules, token_id, new)
        return
    yield "portrait", old.get("portrait"), new.get("portrait")
    if (
        old_rules is new_rules
        and new_rules.has_hit_points
        and _derived_from(old) == _derived_from(new)
    ):  # the usual case, a wound or a move
        for name in TOKEN_FIELDS:
            if old[name] is not new[name]:
                yield name, old[name], new[name]
        return
    was = token_view(state, old_rules, token_id, old)
    now = token_view(state, new_rules, token_id, new)
    yield from [(name, was[name], now[name]) for name in now if name != "portrait"]
