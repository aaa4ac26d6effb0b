"""A token's sheet as a plugin's model reads it: the synced stats with effects laid over them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json, M, number, own_part, parse
from rulebridge._rules.rules import Rules, StatCounter
from rulebridge._state.state import State
from rulebridge._state.tokens import EffectRecord, TokenRecord, names_of

_ON_STATS = frozenset({"stats", "shift", "adds"})


@dataclass(slots=True)
class _Read:
    sheet: Json
    effects: dict[str, EffectRecord]
    over: list[EffectRecord]
    """Those of the effects that change stats."""
    stats: Any


def read_stats(state: State, token_id: str, token: TokenRecord, model: type[M]) -> M:
    last: _Read | None = state.cache.get((token_id, model))
    if not (last and last.sheet is token["stats"] and last.effects is token["effects"]):
        over = [e for _, e in sorted(token["effects"].items()) if not _ON_STATS.isdisjoint(e)]
        is_the_same = last and last.sheet is token["stats"] and last.over == over
        stats = last.stats if last and is_the_same else _read(token_id, token, over, model)
        last = state.cache[token_id, model] = _Read(token["stats"], token["effects"], over, stats)
    found: M = last.stats
    return found


def _read(token_id: str, token: TokenRecord, over: list[EffectRecord], model: type[M]) -> M:
    values = dict(token["stats"])
    for effect in over:
        values |= effect.get("stats", {})
    for effect in over:
        for name, items in effect.get("adds", {}).items():
            had = values.get(name) or []
            values[name] = [*(had if isinstance(had, list) else [had]), *items]
    stats = parse(model, own_part(model, values), "tokens", token_id, "stats")
    for effect in over:
        for name, shift in own_part(model, effect.get("shift", {})).items():
            # Not validated again: a rule may push a score below what a sheet may hold.
            stats = stats.model_copy(update={name: (getattr(stats, name) or 0) + shift})
    return stats


def whole_number(value: object) -> int | None:
    try:
        read = number(value)
    except Invalid:
        return None
    return read if isinstance(read, int) else None


def read_scores(token: TokenRecord) -> dict[str, int]:
    effects = [effect for _, effect in sorted(token["effects"].items())]
    values = token["stats"] | {k: v for each in effects for k, v in each.get("stats", {}).items()}
    return {
        name: score + sum(effect.get("shift", {}).get(name, 0) for effect in effects)
        for name, value in values.items()
        if (score := whole_number(value)) is not None
    }


def counters_of(state: State, rules: Rules, token_id: str, token: TokenRecord) -> dict[str, int]:
    counters = token["counters"]
    for name, each in rules.stat_counters.items():
        value = None if name in counters else _shown(state, rules, token_id, token, each)
        if value is not None:
            counters = {**counters, name: value}
    entries = _entries_shown(state, rules, token_id, token)
    return entries | counters if entries else counters


def _shown(
    state: State, rules: Rules, token_id: str, token: TokenRecord, shows: StatCounter
) -> int | None:
    counter, stat, plugin = shows
    try:
        value: int = getattr(read_stats(state, token_id, token, plugin.stats), stat) or 0
    except Invalid:
        return None  # the stats are another ruleset's; the first rule to read them says so
    if counter.default and stat not in token["stats"]:  # effects still shift it
        value -= plugin.stats.model_fields[stat].default or 0
        value += counter.default(rules.options[plugin.id], token["hero"])
    return value


def counter_of(state: State, rules: Rules, token_id: str, token: TokenRecord, name: str) -> int:
    """Most are read without the sheet."""
    counter = rules.counters.get(name)
    if name in token["counters"] or counter is None or counter.stat is None:
        return token["counters"].get(name, 0)
    if shows := rules.stat_counters.get(name):
        return _shown(state, rules, token_id, token, shows) or 0
    return _entries_of(state, rules, token_id, token, counter.stat).get(counter.key, 0)


def _entries_of(
    state: State, rules: Rules, token_id: str, token: TokenRecord, stat: str
) -> Mapping[object, int]:
    model = rules.keyed_counters[stat][0].plugin.stats
    try:
        return getattr(read_stats(state, token_id, token, model), stat) or {}
    except Invalid:
        return {}  # as for any counter's stat


def _entries_shown(state: State, rules: Rules, token_id: str, token: TokenRecord) -> dict[str, int]:
    """What the sheet gives for each counter that has a `key`."""
    found = {}
    for stat, owned in rules.keyed_counters.items():
        entries = _entries_of(state, rules, token_id, token, stat)
        for counter, _ in owned if entries else ():
            if counter.key in entries:
                found[counter.name] = entries[counter.key]
    return found


def maximums_of(state: State, rules: Rules, token_id: str, token: TokenRecord) -> dict[str, int]:
    """Of the counters that have one."""
    maximums = _entries_shown(state, rules, token_id, token)
    for counter, plugin in rules.bounded_counters:
        most = counter.maximum
        if isinstance(most, str):
            try:
                most = getattr(read_stats(state, token_id, token, plugin.stats), most)
            except Invalid:
                continue  # as for a counter's own stat
        maximums[counter.name] = max(most or 0, 0)
    return maximums


def names_on(rules: Rules, token: TokenRecord) -> frozenset[str]:
    """The names and tags of its effects."""
    names: set[str] = set()
    for effect in token["effects"].values():
        names.update(names_of(effect), rules.condition_tags.get(effect["name"], ()))
    return frozenset(names)
