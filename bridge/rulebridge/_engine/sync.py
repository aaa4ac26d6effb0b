"""Mirroring what the tabletop owns: tokens, sheets and the map. A sync fires no rule."""

import difflib
from collections.abc import Iterable
from typing import Any

from rulebridge._engine import limits, watchdog
from rulebridge._engine.effects import with_conditions
from rulebridge._engine.encounter import prune
from rulebridge._engine.errors import Invalid, unknown
from rulebridge._engine.models import Json, field_names, fold, match, parse
from rulebridge._engine.rules import Rules
from rulebridge._engine.shapes import ScenePatch, Sync, TokenPatch
from rulebridge._engine.state import NEW_SCENE, SHARED, Draft
from rulebridge._engine.stats import own_part, whole_number
from rulebridge._engine.text import message

_PLAIN = ("name", "hero", "side", "size", "hidden", "owners", "scene", "actor", "max_hp")


def apply_sync(draft: Draft, rules: Rules, sync: Sync) -> None:
    if sync.scene:
        _patch_scene(draft, rules, sync.scene)
    actors: dict[str, list[str]] = {}
    for token_id, patch in sync.tokens.items():
        watchdog.renew()
        if patch is None:
            draft.put("token", token_id, None)
            continue
        try:
            _patch_token(draft, rules, token_id, patch, actors, sync.scene)
        except Invalid as error:
            raise error._inside("tokens", token_id) from None
    if None in sync.tokens.values():
        prune(draft)
    for kind, limit in (("token", limits.TOKENS), ("scene", limits.SCENES)):
        if len(draft.all(kind)) > limit:  # type: ignore[arg-type]
            raise Invalid(message("too-long", limit=limit), (f"{kind}s",))


def patched_scene(old: Json, patch: ScenePatch) -> Json:
    values, given = patch.model_dump(exclude_none=True), patch.model_fields_set - {"id"}
    for zone in values.get("zones", ()):
        if not zone["holes"]:
            del zone["holes"]
    reset = {"variant": None} if "terrain" in given else {}
    return old | reset | {name: listed(values.get(name, NEW_SCENE[name])) for name in given}


def _patch_scene(draft: Draft, rules: Rules, patch: ScenePatch) -> None:
    scene = patched_scene(draft.find("scene", patch.id) or NEW_SCENE, patch)
    given = patch.model_fields_set
    if given & {"terrain", "variant"}:
        _name_ground(rules, scene, ("scene",))
    for number, zone in enumerate(scene["zones"] if "zones" in given else ()):
        if "variant" in zone:
            zone.setdefault("terrain", scene["terrain"])
        if "terrain" in zone:
            _name_ground(rules, zone, ("scene", "zones", number))
    if scene != draft.find("scene", patch.id):
        draft.put("scene", patch.id, scene)


def listed(value: Any) -> Any:
    """Tuples as lists, and 5.0 as 5, so that state reads the same after a trip through JSON."""
    if isinstance(value, list | tuple):
        return [listed(item) for item in value]
    if isinstance(value, dict):
        return {key: listed(item) for key, item in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _name_ground(rules: Rules, ground: Json, where: tuple[str | int, ...]) -> None:
    known = rules.known_terrains
    terrain = match(ground["terrain"], known)
    if terrain is None:
        raise unknown("terrain", ground["terrain"], known, (*where, "terrain"))
    ground["terrain"] = terrain
    if ground.get("variant") is not None:
        variant = match(ground["variant"], known[terrain])
        if variant is None:
            raise unknown("variant", ground["variant"], known[terrain], (*where, "variant"))
        ground["variant"] = variant


def _new_token(token_id: str, patch: TokenPatch, scene: ScenePatch | None) -> Json:
    hp = next((n for n in (patch.hp, patch.max_hp) if n is not None), 10)
    return {
        "name": token_id,
        "hero": False,
        "side": None,
        "at": [0, 0],
        "size": "medium",
        "hp": max(hp, 0),
        "max_hp": max(hp, 0),
        "hidden": False,
        "owners": [],
        "scene": scene.id if scene else "main",
        "actor": token_id,
        "stats": {},
        "effects": {},
        "counters": {},
        "memory": {},
    }


def _patch_token(
    draft: Draft,
    rules: Rules,
    token_id: str,
    patch: TokenPatch,
    newcomers: dict[str, list[str]],
    scene: ScenePatch | None,
) -> None:
    old = draft.find("token", token_id)
    token = dict(old or _new_token(token_id, patch, scene))
    token["actor"] = actor = patch.actor or token["actor"]
    kin = {
        each: other
        for each in [*draft.state.tokens_of(actor), *newcomers.get(actor, ())]
        if each != token_id and (other := draft.find("token", each)) and other["actor"] == actor
    }
    if old is None or old["actor"] != actor:
        newcomers.setdefault(actor, []).append(token_id)
        token |= {name: other[name] for other in list(kin.values())[:1] for name in SHARED}
    token |= {name: value for name in _PLAIN if (value := getattr(patch, name)) is not None}
    if "side" in patch.model_fields_set:
        token["side"] = patch.side
    if patch.at is not None:
        token["at"] = list(patch.at)
    if patch.hp is not None:
        token["hp"] = max(patch.hp, 0)
    if patch.conditions is not None:
        known = [*rules.condition_tags, *(effect["name"] for effect in token["effects"].values())]
        names = [match(name, set(known)) or fold(name) for name in patch.conditions]
        token["effects"] = with_conditions(token["effects"], names)
    if patch.stats:
        _patch_stats(rules, token, patch.stats)
    if patch.counters:
        _patch_counters(rules, token, patch.counters)
    if draft.find("scene", token["scene"]) is None:
        draft.put("scene", token["scene"], NEW_SCENE)
    if token != old:
        draft.put("token", token_id, token)
    for each, other in kin.items():
        draft.put("token", each, other | {name: token[name] for name in SHARED})


def _merged(old: Json, patch: Json) -> Json:
    return {name: value for name, value in (old | patch).items() if value is not None}


def _patch_stats(rules: Rules, token: Json, typed: Json) -> None:
    """Another ruleset's stats are kept, for when it is switched on; a name that none has is not."""
    old, patch = token["stats"], {}
    on = _stat_names(plugin._stats for plugin in rules.plugins)
    for key, value in typed.items():
        name = key if key in on or key in old else match(key, on)
        if name is None:
            name = match(key, _all_stat_names(rules))
        if name is None and _is_free_score(rules, key, value, on):
            name = match(key, old) or fold(key)
        if name is None and value is not None:
            raise unknown("stat", key, on or _all_stat_names(rules), ("stats", key))
        patch[name or key] = value
    stats = _merged(old, patch)
    if stats == old:
        return
    for plugin in rules.plugins:
        if own_part(plugin._stats, patch):
            parse(plugin._stats, own_part(plugin._stats, stats), "stats")
    token["stats"] = stats
    edited = {
        c.name: None for c, stat, _ in rules.stat_counters if stats.get(stat) != old.get(stat)
    }
    token["counters"] = _merged(token["counters"], edited)


def _is_free_score(rules: Rules, key: str, value: Any, declared: set[str]) -> bool:
    """A near miss of a declared stat is more likely a slip than a score of the GM's own."""
    return (
        bool(rules.ruleset and rules.ruleset._free_scores)
        and whole_number(value) is not None
        and not difflib.get_close_matches(fold(key), [*declared, *rules.counters], cutoff=0.8)
    )


def _stat_names(models: Iterable[type]) -> set[str]:
    return {name for model in models for name in field_names(model)}


def _all_stat_names(rules: Rules) -> set[str]:
    return _stat_names(plugin._stats for plugin in rules.installed.values())


def _patch_counters(rules: Rules, token: Json, typed: dict[str, int | None]) -> None:
    known = {c.name: c for plugin in rules.installed.values() for c in plugin._counters}
    patch = {}
    for key, value in typed.items():
        name = match(key, known)
        if name is None:
            raise unknown("counter", key, known, ("counters", key))
        patch[name] = value if value or known[name].stat else None
    token["counters"] = _merged(token["counters"], patch)
