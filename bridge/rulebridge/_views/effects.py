"""Putting conditions and other effects on a token, and taking them off."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rulebridge._base.plain_data import as_json
from rulebridge._base.text import Words, message
from rulebridge._map.areas import Area
from rulebridge._rules.rules import Rules
from rulebridge._state.tokens import EffectRecord, TokenRecord, is_tied
from rulebridge._views.areas import area_of
from rulebridge._views.events import Applied, HitsChanged, Lifted

if TYPE_CHECKING:
    from rulebridge._views.token import Token


@dataclass(frozen=True)
class Effect:
    """A condition on a token, or another effect of a rule that the GM can see and lift."""

    name: str
    source: str | None
    """The id of the token that caused it."""
    round: int
    """The round in which it was applied; 0 if that was outside an encounter."""
    tags: frozenset[str]
    """Its own, its condition's, and its name."""
    data: Any
    stats: Mapping[str, Any]
    shift: Mapping[str, int]
    id: str = ""
    """No other effect on its token has the same."""
    holder: str = ""
    """The id of the token that has it."""
    area: Area | None = None


def effect_of(token: "Token", key: str, stored: EffectRecord) -> Effect:
    """One is kept for the next asking, unless a plugin could change its data or its area moves."""
    if "area" in stored or isinstance(stored.get("data"), dict | list):
        return _new_effect(token, key, stored)
    rules, cache = token._host.rules, token._draft.before.cache
    kept: tuple[EffectRecord, Rules, Effect] | None = cache.get((token.id, "effect", key))
    if kept is None or kept[0] is not stored or kept[1] is not rules:
        kept = cache[token.id, "effect", key] = stored, rules, _new_effect(token, key, stored)
    return kept[2]


def _new_effect(token: "Token", key: str, stored: EffectRecord) -> Effect:
    name, rules = stored["name"], token._host.rules
    return Effect(
        name,
        stored.get("source"),
        stored.get("round", 0),
        frozenset((name, *stored.get("tags", ()), *rules.condition_tags.get(name, ()))),
        as_json(stored.get("data")),
        stored.get("stats", {}),
        stored.get("shift", {}),
        key,
        token.id,
        area_of(stored["area"], token._record) if "area" in stored else None,
    )


def label_of(rules: Rules, stored: EffectRecord) -> Words:
    if "label" in stored:
        return message("as-given", text=stored["label"])
    return rules.label("condition", stored.get("shown_as") or stored["name"])


def _key_of(stored: EffectRecord) -> str:
    """A condition that two effects bring is kept twice, and stays until both have ended."""
    parent = stored["parent"]["effect"].partition(":")[0] if "parent" in stored else None
    return ":".join(filter(None, (stored["name"], stored.get("source"), parent)))


def put_effect(token: "Token", stored: EffectRecord) -> None:
    host, key = token._host, _key_of(stored)
    if key in token._record["effects"]:
        _end_children(token, key)
    is_new, hp = not token.effects(stored["name"]), token.hp
    host.draft.set_token(token.id, "effects", stored, key)
    if is_tied(stored):
        host.tied |= {*host.draft.before.tokens_of(token._record["actor"])}
    if is_new:
        if not stored.get("quiet"):
            label = label_of(host.rules, stored)
            host.show_change(token, message("effect-gained", who=token, effect=label))
        host.emit(Applied(token, effect_of(token, key, stored)))
    _notice_boxes(token, stored, hp)


def remove_effect(token: "Token", key: str) -> None:
    host, stored = token._host, token._record["effects"].get(key)
    if stored is None:
        return
    hp = token.hp
    host.draft.set_token(token.id, "effects", None, key)
    if not stored.get("quiet") and not token.effects(stored["name"]):
        label = label_of(host.rules, stored)
        host.show_change(token, message("effect-lifted", who=token, effect=label))
    host.emit(Lifted(token, effect_of(token, key, stored)))
    _notice_boxes(token, stored, hp)
    if stored.get("shift", {}).get("max_hp", 0) > 0:
        token.lose(token.hp - token.max_hp)
    _end_children(token, key)


def _end_children(token: "Token", key: str) -> None:
    host = token._host
    if not host.tied:
        return
    selves = host.draft.before.tokens_of(token._record["actor"])
    wanted = [(each, key) for each in selves]
    for holder_id, holder in host.draft.candidates(_parents, wanted).items():
        for child_key, child in sorted(holder["effects"].items()):
            if (
                "parent" in child
                and (child["parent"]["token"], child["parent"]["effect"]) in wanted
            ):
                remove_effect(host.token(holder_id), child_key)


def _parents(token: TokenRecord) -> list[tuple[str, str]]:
    parents = (effect["parent"] for effect in token["effects"].values() if "parent" in effect)
    return [(parent["token"], parent["effect"]) for parent in parents]


def _notice_boxes(token: "Token", stored: EffectRecord, hp_before: int) -> None:
    """An effect on stats may lengthen or shorten a track, and so change `hp`."""
    on_stats = "stats" in stored or "shift" in stored
    if on_stats and not token._host.rules.has_hit_points and token.hp != hp_before:
        token._host.emit(HitsChanged(token, hp_before))
