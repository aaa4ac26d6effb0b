"""Bringing a file's tokens and map together with a table's, so that none is lost under another."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from rulebridge._actions.floor import Floor
from rulebridge._base import limits
from rulebridge._base.errors import Invalid
from rulebridge._base.models import field_names, fold, form_of
from rulebridge._base.text import Words, message
from rulebridge._map.scenes import NEW_SCENE, SceneRecord
from rulebridge._state.changes import Change
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord, is_of_the_party
from rulebridge._table.table import Table
from rulebridge._views.lines import Note

_NAMES_SHOWN = 12


class Notes:
    """For the GM's card."""

    def __init__(self) -> None:
        self.lines: list[Note] = []

    def tell(self, text: Words) -> None:
        self.lines.append(Note("note", text, secret=True))

    def warn(self, text: Words) -> None:
        self.lines.append(Note("warning", text, secret=True))


def names_of(tokens: Iterable[TokenRecord]) -> list[Words]:
    names: list[Words] = [token["name"] for token in tokens]
    more = len(names) - _NAMES_SHOWN
    return [*names[:_NAMES_SHOWN], message("and-more", count=more)] if more > 0 else names


def add_scenes(state: State, file: State, notes: Notes) -> None:
    in_use = {token["scene"] for token in state.tokens.values()}
    for scene_id, theirs in file.scenes.items():
        ours = state.scenes.get(scene_id)
        if ours is None or (ours == NEW_SCENE and scene_id not in in_use):
            state.scenes[scene_id] = theirs
            continue
        zones, walls = _new(theirs["zones"], ours["zones"]), _new(theirs["walls"], ours["walls"])
        if zones or walls:
            merged = ours | {"zones": ours["zones"] + zones, "walls": ours["walls"] + walls}
            _within(len(merged["zones"]), limits.ZONES, "scene", "zones")
            _within(len(merged["walls"]), limits.WALLS, "scene", "walls")
            state.scenes[scene_id] = merged
            notes.tell(message("map-added", zones=len(zones), walls=len(walls)))
        given = {name: value for name, value in theirs.items() if value != NEW_SCENE.get(name)}
        if any(ours.get(name) != given[name] for name in given.keys() - {"zones", "walls"}):
            notes.warn(message("scene-left"))
    _within(len(state.scenes), limits.SCENES, "scenes")


def scene_names(scenes: Mapping[str, SceneRecord]) -> list[Words]:
    unnamed = {"main": message("first-scene")}
    return [scene["name"] or unnamed.get(k, k) for k, scene in scenes.items()]


def keep_scenes(
    table: Table, scenes: Mapping[str, SceneRecord], tokens: Mapping[str, TokenRecord], notes: Notes
) -> None:
    """The table is the file's. Each of these goes beside its scenes, under a free id."""
    if not scenes:
        return
    state = table.state
    ids = _fresh(scenes, state.scenes, "-")
    state.apply(Change("scene", ids.get(k, k), None, None, None, s) for k, s in scenes.items())
    _within(len(state.scenes), limits.SCENES, "scenes")
    moved = {k: t | {"scene": ids.get(t["scene"], t["scene"])} for k, t in tokens.items()}
    add_tokens(table, moved, notes)
    notes.tell(message("kept-scenes", names=scene_names(scenes)))


def _new(theirs: list[Any], ours: list[Any]) -> list[Any]:
    had = {repr(sorted(each.items())) for each in ours}
    return [each for each in theirs if repr(sorted(each.items())) not in had]


def _within(number: int, limit: int, *where: str) -> None:
    if number > limit:
        raise Invalid(message("too-long", limit=limit), where)


def add_tokens(table: Table, tokens: Mapping[str, TokenRecord], notes: Notes) -> None:
    """Each newcomer gets an id, an actor, a name and a place that nothing on the table has."""
    ours = table.state.tokens
    _within(len(ours) + len(tokens), limits.TOKENS, "tokens")
    actors = {token["actor"] for token in tokens.values()}
    ids = _fresh({*tokens, *actors}, {*ours, *(token["actor"] for token in ours.values())}, "-")
    names = _fresh({t["name"] for t in tokens.values()}, {t["name"] for t in ours.values()}, " ")
    arrivals, naming = {}, _token_stats(table)
    for token_id, token in tokens.items():
        renamed: TokenRecord = token | {
            "name": names.get(token["name"], token["name"]),
            "actor": ids.get(token["actor"], token["actor"]),
            "stats": _referring(token["stats"], ids, naming),
            "effects": _with_sources(token["effects"], ids),
        }
        arrivals[ids.get(token_id, token_id)] = renamed
    if changed := [arrivals[ids.get(k, k)] for k, t in tokens.items() if t["name"] in names]:
        notes.tell(message("renamed", names=names_of(changed)))
    _set_down(table, arrivals, notes)


def _fresh(wanted: Collection[str], taken: Collection[str], gap: str) -> dict[str, str]:
    """A numbered spelling for each that is taken: `Goblin 2`."""
    clashes, used, fresh = set(map(fold, taken)), set(map(fold, [*taken, *wanted])), {}
    numbers: dict[str, Iterator[int]] = {}
    for name in sorted(each for each in wanted if fold(each) in clashes):
        stem = re.sub(r"[ -]\d+$", "", name)[: limits.NAME_LENGTH - 6]
        spellings = (f"{stem}{gap}{number}" for number in numbers.setdefault(stem, count(2)))
        fresh[name] = next(each for each in spellings if fold(each) not in used)
        used.add(fold(fresh[name]))
    return fresh


def _token_stats(table: Table) -> set[str]:
    """The stats that name other tokens."""
    fields = (each for p in table.rules.installed.values() for each in field_names(p.stats).items())
    return {name for name, info in fields if form_of(info).widget == "token"}


def _referring(stats: dict[str, Any], ids: Mapping[str, str], naming: set[str]) -> dict[str, Any]:
    def anew(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(anew, value))
        return ids.get(value, value) if isinstance(value, str) else value

    return {name: anew(value) if name in naming else value for name, value in stats.items()}


def _with_sources(effects: dict[str, Any], ids: Mapping[str, str]) -> dict[str, Any]:
    def renamed(effect: dict[str, Any]) -> dict[str, Any]:
        if effect.get("source") in ids:
            effect = effect | {"source": ids[effect["source"]]}
        if (parent := effect.get("parent")) and parent["token"] in ids:
            effect = effect | {"parent": parent | {"token": ids[parent["token"]]}}
        return effect

    return {key: renamed(effect) for key, effect in effects.items()}


def seat_party(table: Table, party: Mapping[str, TokenRecord], notes: Notes) -> None:
    """The table is the file's. One of its heroes gives way to the party's of the same id."""
    if not party:
        return
    state = table.state
    heroes = {k: t for k, t in state.tokens.items() if is_of_the_party(t)}
    others = {k: t for k, t in state.tokens.items() if k not in party or k not in heroes}
    seated = {}
    for token_id, token in party.items():
        seat = heroes.get(token_id) or next(iter(heroes.values()), token)
        scene = seat["scene"] if seat["scene"] in state.scenes else next(iter(state.scenes))
        seated[token_id] = token | {"at": seat["at"], "scene": scene}
    # What the file has under a hero's id, actor or name must take another.
    taken = {*party, *(token["actor"] for token in party.values())}
    names = {fold(token["name"]) for token in party.values()}
    clashing = {
        k: t for k, t in others.items() if {k, t["actor"]} & taken or fold(t["name"]) in names
    }
    going = [k for k in state.tokens if k in party or k in clashing]
    state.apply(Change("token", k, None, None, state.tokens[k], None) for k in going)
    own_seats = {k: token for k, token in seated.items() if k in heroes}
    _set_down(table, own_seats, Notes())
    _set_down(table, {k: token for k, token in seated.items() if k not in heroes}, Notes())
    add_tokens(table, clashing, notes)
    notes.tell(message("kept", names=names_of(party.values())))
    if joining := [token for token_id, token in heroes.items() if token_id not in party]:
        notes.tell(message("heroes-join", names=names_of(joining)))


def _set_down(table: Table, tokens: Mapping[str, TokenRecord], notes: Notes) -> None:
    """Those whose own place is free go first, so that no more are moved than must be."""
    floor = Floor(table.resolution())
    for token in table.state.tokens.values():
        floor.take(token)
    crowded = {}
    for token_id, token in tokens.items():
        if floor.is_free(token):
            floor.take(token)
        else:
            crowded[token_id] = token
    moved = {token_id: floor.nearest_free(token) for token_id, token in crowded.items()}
    placed = {**tokens, **moved}
    table.state.apply(Change("token", k, None, None, None, t) for k, t in placed.items())
    if moved:
        notes.tell(message("moved-aside", names=names_of(moved.values())))
