"""Tokens that fight alike are of one kind, and what is learnt of one holds for them all."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, cast

from rulebridge._play.resolution import Resolution
from rulebridge._powers.holding import from_effects
from rulebridge._state.tokens import EffectRecord, TokenRecord, new_token
from rulebridge._views.token import Token

_KINDS_KEPT = 500
_OF_NOW = ("source", "until", "round", "parent")


@dataclass(eq=False)
class Kind:
    record: TokenRecord
    """A fresh one, with only the effects that change its stats."""
    learnt: dict[Any, Any] = field(default_factory=dict)
    """Each follows from its key alone, so no result hangs on what has been played before."""


def kind_of(run: Resolution, token: Token) -> Kind:
    record, cache = run.draft.token(token.id), run.draft.before.cache
    effects = record["effects"] and _timeless(
        each for each in record["effects"].values() if "stats" in each or "adds" in each
    )
    makings = (run.rules, record["stats"], effects, record["max_hp"], record["size"], token.hero)
    cached: tuple[object, Kind] | None = cache.get((token.id, "kind"))
    if cached is None or cached[0] != makings:
        fresh = new_token("", "main", max(record["max_hp"], 1))
        fresh |= {"stats": record["stats"], "effects": effects}
        fresh |= {"size": record["size"], "hero": record["hero"]}
        cached = cache[token.id, "kind"] = makings, _kind_with(run, fresh)
    return cached[1]


def kind_with_gifts(run: Resolution, token: Token) -> Kind | None:
    """With the effects that give it powers to use, if it has any."""
    effects = run.draft.token(token.id)["effects"]
    if not effects:
        return None
    given = from_effects(run, token.id).get("use", ())
    if gifts := _timeless(effects[held.effect] for held in given if held.effect):
        record = kind_of(run, token).record
        return _kind_with(run, {**record, "effects": record["effects"] | gifts})
    return None


def _timeless(effects: Iterable[EffectRecord]) -> dict[str, EffectRecord]:
    return {
        effect["name"]: cast(EffectRecord, {k: v for k, v in effect.items() if k not in _OF_NOW})
        for effect in effects
        if "area" not in effect
    }


def _kind_with(run: Resolution, record: TokenRecord) -> Kind:
    kinds: dict[str, Kind] = run.rules.cache.setdefault("kinds", {})
    key = json.dumps(record)
    if key not in kinds and len(kinds) >= _KINDS_KEPT:
        kinds.clear()
    return kinds.setdefault(key, Kind(record))
