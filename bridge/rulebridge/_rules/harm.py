"""What harm is under a table's rules: hit points, tracks of boxes, or both.

Under a ruleset with no hit points, a token's free boxes stand for them everywhere: for add-ons,
in odds, and on a tabletop's bar. The hit points of its sheet are kept, for another ruleset.
"""

from typing import NamedTuple

from msgspec import Struct

from rulebridge._base.vocabulary import Tag
from rulebridge._rules.rules import Rules
from rulebridge._rules.sheets import counters_of, maximums_of, names_on
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord


class Track(NamedTuple):
    name: str
    marked: int
    boxes: int


class Harm(Struct, frozen=True):
    lost: int
    """Hit points, and boxes that were marked."""
    dropped: bool


def tracks_of(state: State, rules: Rules, token_id: str, token: TokenRecord) -> list[Track]:
    if not rules.tracks:
        return []
    marked = counters_of(state, rules, token_id, token)
    boxes = maximums_of(state, rules, token_id, token)
    return [
        Track(name, min(max(marked.get(name, 0), 0), boxes[name]), boxes[name])
        for name in rules.tracks
        if name in boxes
    ]


def hp_of(state: State, rules: Rules, token_id: str, token: TokenRecord) -> int:
    return token["hp"] if rules.has_hit_points else _free_boxes(state, rules, token_id, token)


def max_hp_of(state: State, rules: Rules, token_id: str, token: TokenRecord) -> int:
    if not rules.has_hit_points:
        return sum(track.boxes for track in tracks_of(state, rules, token_id, token))
    if not token["effects"]:
        return token["max_hp"]
    shifts = (effect.get("shift", {}).get("max_hp", 0) for effect in token["effects"].values())
    return max(token["max_hp"] + sum(shifts), 0)


def marks_for(tracks: list[Track], free: int) -> dict[str, int]:
    """The tracks with this many boxes free. The first fills first, and the last clears first."""
    more, marks = sum(track.boxes - track.marked for track in tracks) - free, {}
    for track in tracks if more > 0 else reversed(tracks):
        marks[track.name] = min(max(track.marked + more, 0), track.boxes)
        more -= marks[track.name] - track.marked
    return marks


def harm_between(
    state: State, rules: Rules, token_id: str, before: TokenRecord, after: TokenRecord
) -> Harm:
    had, has = _left(state, rules, token_id, before), _left(state, rules, token_id, after)
    is_down = bool(after["effects"]) and Tag.DOWN in names_on(rules, after)
    went_down = is_down and Tag.DOWN not in names_on(rules, before)
    return Harm(max(had - has, 0), went_down or (had > 0 and has == 0))


def _left(state: State, rules: Rules, token_id: str, token: TokenRecord) -> int:
    hp = token["hp"] if rules.has_hit_points else 0
    return hp + _free_boxes(state, rules, token_id, token) if rules.tracks else hp


def _free_boxes(state: State, rules: Rules, token_id: str, token: TokenRecord) -> int:
    return sum(track.boxes - track.marked for track in tracks_of(state, rules, token_id, token))
