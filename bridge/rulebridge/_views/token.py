"""A token, as a rule sees and changes it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, cast

from rulebridge._base import pacing
from rulebridge._base.models import M
from rulebridge._base.plain_data import as_json
from rulebridge._base.text import (
    BRIDGE,
    Text,
    Words,
    mark_hits,
    mark_name,
    mark_secret,
    message,
    render,
)
from rulebridge._base.vocabulary import Size
from rulebridge._map.areas import Area, Shape
from rulebridge._map.box_index import buckets_of
from rulebridge._map.grid import WIDTHS, feet_apart, is_in_reach
from rulebridge._rules.harm import hp_of, marks_for, max_hp_of, tracks_of
from rulebridge._rules.sheets import counter_of, maximums_of, names_on, read_scores, read_stats
from rulebridge._state.tokens import EffectRecord, TokenRecord, side_of
from rulebridge._views.areas import area_from, area_record, catches
from rulebridge._views.deadlines import Until, deadline_of
from rulebridge._views.effects import Effect, effect_of, put_effect, remove_effect
from rulebridge._views.events import Applying, CounterChanged, Ground, HitsChanged
from rulebridge._views.host import Host
from rulebridge._views.lines import HitsAsked
from rulebridge._views.memory import new_memory, recalled
from rulebridge._views.scene import Scene


class Token:
    """A live view of one token, good for one action. Changes count only if the action commits.

    In any text, write the token itself (`f"{token} slips"`), never its `id`: players then read
    "Someone" for a hidden one.
    """

    __slots__ = ("_draft", "_host", "_names", "_record", "_scene", "_stats", "id")

    def __init__(self, host: Host, token_id: str) -> None:
        self._host, self._draft = host, host.draft
        self._record: TokenRecord = host.draft.latest(token_id)
        host.draft.followers[token_id] = self
        self.id = token_id
        # Each is kept from its first reading until the fields that it comes from change.
        self._stats: dict[type, Any] = {}
        self._names: frozenset[str] | None = None
        self._scene: Scene | None = None

    def _follow(self, record: TokenRecord) -> None:
        old, self._record = self._record, record
        if (
            not old
            or old["stats"] is not record["stats"]
            or old["effects"] is not record["effects"]
        ):
            self._stats, self._names = {}, None
        if self._scene and self._scene.id != record["scene"]:
            self._scene = None

    def __str__(self) -> str:
        return mark_name(self.id, self._record["name"])

    def __repr__(self) -> str:
        return f"Token({self.id!r})"

    def secret(self, value: object) -> str:
        """`value` for use in text, shown as "?" to players who may not know this token's stats."""
        return mark_secret(self.id, value)

    @property
    def hero(self) -> bool:
        """Whether it is a player character."""
        return self._record["hero"]

    @property
    def hidden(self) -> bool:
        """Whether the GM has hidden it from the players."""
        return self._record["hidden"]

    @property
    def side(self) -> str:
        """Tokens of one side are allies."""
        return side_of(self._record)

    @property
    def size(self) -> Size:
        """One of `SIZES`."""
        return self._record["size"]

    @property
    def hp(self) -> int:
        """Hit points; never below 0. Under a ruleset with none, the free boxes of its tracks."""
        if self._host.rules.has_hit_points:
            return self._record["hp"]
        return hp_of(self._draft.before, self._host.rules, self.id, self._record)

    @property
    def max_hp(self) -> int:
        """The most that `regain` brings it to. An effect may `shift` it, as `max_hp`."""
        return max_hp_of(self._draft.before, self._host.rules, self.id, self._record)

    def stats(self, model: type[M]) -> M:
        """Its stats as `model` reads them, with effects laid over them."""
        found: M | None = self._stats.get(model)
        if found is None:
            self._host.studied.add(self.id)
            found = read_stats(self._draft.before, self.id, self._record, model)
            self._stats[model] = found
        return found

    @property
    def scores(self) -> Mapping[str, int]:
        """Every whole number on its sheet, whether or not a model declares it."""
        self._host.studied.add(self.id)
        return read_scores(self._record)

    def lose(self, hits: int) -> int:
        """Take `hp` off, past every rule of damage, and return how much it really lost."""
        before = self.hp
        set_hp(self, max(before - max(hits, 0), 0), hits)
        return before - self.hp

    def regain(self, hits: int) -> int:
        """Give hit points back, up to the maximum, and return how many it really gained."""
        before = self.hp
        set_hp(self, max(before, min(before + hits, self.max_hp)), hits)
        return self.hp - before

    def counter(self, name: str) -> int:
        """A counter's value; 0 if it has none."""
        self._host.studied.add(self.id)
        return counter_of(self._draft.before, self._host.rules, self.id, self._record, name)

    def set_counter(self, name: str, value: int | None) -> None:
        """Set a counter. None puts it back to its stat, or to 0."""
        hp = self.hp
        _set_counter(self, name, value)
        if self.hp != hp:
            self._host.emit(HitsChanged(self, hp))

    def has(self, *names: str) -> bool:
        """Whether it has a condition or effect with any of these names or tags."""
        if not self._record["effects"]:
            return False
        if self._names is None:
            self._names = names_on(self._host.rules, self._record)
        return not self._names.isdisjoint(names)

    def effects(self, name: str | None = None) -> list[Effect]:
        """Its effects, or those of one name, of which each source may have put one."""
        if not (effects := self._record["effects"]):
            return []
        if name is not None and not self.has(name):
            return []
        stored = sorted(effects.items())
        return [effect_of(self, key, each) for key, each in stored if name in (None, each["name"])]

    def apply(
        self,
        name: str,
        *,
        until: Until | None = None,
        source: "Token | None" = None,
        tags: Iterable[str] = (),
        data: Any = None,
        stats: Mapping[str, Any] | None = None,
        shift: Mapping[str, int] | None = None,
        condition: bool = True,
        shown_as: str | None = None,
        label: Words | None = None,
        parent: Effect | None = None,
        area: Area | None = None,
        adds: Mapping[str, Sequence[Any]] | None = None,
    ) -> bool:
        """Put an effect on it, in place of one of that name and source. False if prevented.

        While it lasts, `stats` replace the sheet's, `shift` is added to its numbers and `adds`
        to its lists. With `condition=False` it is no status on the tabletop, and only the GM sees
        it listed, unless it is among the plugin's `open_effects`. With
        `shown_as`, cards call it by the message `condition-SHOWN_AS`; with `label`, by those words.
        It ends when its `parent` does, whoever ends that. Its `area` shows on the map while it
        lasts, and an aura follows this token.
        """
        host, encounter = self._host, self._draft.current_encounter
        if parent and parent.id not in self._draft.token(parent.holder)["effects"]:
            return False
        prevented = host.emit(Applying(self, name, source)).prevented
        if prevented is not None:
            label = label or host.rules.label("condition", name)
            text = message("effect-prevented", who=self, effect=label, why=prevented)
            host.show_change(self, text)
            return False
        fields = EffectRecord(
            name=str(name),
            plugin=host.rules.condition_owners.get(name, host.running),
            source=source.id if source else None,
            until=deadline_of(until, host) if until else None,
            round=encounter["round"] if encounter else 0,
            tags=sorted(map(str, tags)),
            stats=as_json(stats),
            shift=as_json(shift),
            adds=as_json(adds),
            quiet=not condition,
            shown_as=shown_as,
        )
        stored = cast(EffectRecord, {key: value for key, value in fields.items() if value})
        if data is not None:
            stored["data"] = as_json(data)
        if label is not None:
            stored["label"] = render(label)
        if parent:
            stored["parent"] = {"token": parent.holder, "effect": parent.id}
        if area:
            stored["area"] = area_record(area)
        put_effect(self, stored)
        if shift and shift.get("max_hp", 0) < 0:
            set_hp(self, min(self.hp, self.max_hp))
        return True

    def lift(self, name: str, source: "Token | None" = None) -> None:
        """End its effects of this name, or only the one from `source`."""
        effects = self._record["effects"]
        for key, effect in sorted(effects.items()) if effects else ():
            if effect["name"] == name and (source is None or effect.get("source") == source.id):
                remove_effect(self, key)

    def end(self, effect: Effect) -> None:
        """End this one of its effects, and leave any others of the same name."""
        remove_effect(self, effect.id)

    def remember(self, key: str, value: Any, until: Until | None = None) -> None:
        """Keep JSON on this token under `PLUGIN.NAME`, unseen by anyone. None forgets it."""
        self._draft.set_token(self.id, "memory", new_memory(self._host, key, value, until), key)

    def recall(self, key: str, default: Any = None) -> Any:
        """A copy of what was remembered."""
        memory = self._record["memory"].get(key)
        return recalled(self._host.rules, key, memory) if memory else default

    @property
    def scene(self) -> Scene:
        """The scene that it is on."""
        if self._scene is None:
            self._scene = self._host.scene(self._record["scene"])
        return self._scene

    @property
    def at(self) -> tuple[float, float, float]:
        """Its centre: x, y and elevation, in feet."""
        at = self._record["at"]
        return at[0], at[1], at[2] if len(at) > 2 else 0

    @property
    def ground(self) -> Ground:
        """What it stands on."""
        return self.scene.ground(self._record["at"])

    def cells(self, at: tuple[float, ...] | None = None) -> list[tuple[float, float]]:
        """The centres of the squares or hexes that it fills, or would fill `at` another point."""
        return self.scene._map.grid.filled(at or self.at, WIDTHS[self.size])

    def distance(self, other: "Token", at: tuple[float, ...] | None = None) -> float:
        """Feet to `other`, from here or from `at`: 0 with no map, infinite across scenes."""
        pacing.pause()
        mine, theirs, scene = self._record, other._record, self.scene
        if mine["scene"] != theirs["scene"]:
            return math.inf
        if not scene.map:
            return 0
        here, there = tuple(at or mine["at"]), tuple(theirs["at"])
        return feet_apart(scene._map.grid, here, mine["size"], there, theirs["size"])

    def distance_to(self, point: Sequence[float]) -> float:
        """Feet to the cell of a point on its scene; 0 with no map."""
        scene = self.scene
        feet = scene._map.grid.distance(self.at, WIDTHS[self.size], point, scene.cell)
        return round(feet, 3) if scene.map else 0

    def area(
        self, shape: Shape, size: float, at: Sequence[float] | None = None, *, width: float = 5
    ) -> Area:
        """An area on its scene: round `at`, running from it towards `at`, or its own aura."""
        return area_from(self, shape, size, at, width)

    def is_in(self, area: Area, at: Sequence[float] | None = None) -> bool:
        """Whether the centre of a cell that it fills, here or `at`, is there and unsheltered."""
        return catches(area, self, at)

    def reaches(self, other: "Token", feet: float = 5, at: tuple[float, ...] | None = None) -> bool:
        """Whether `other` is within `feet`. Any neighbouring cell is, even on a diagonal.

        With no grid, the distance is taken to the nearest five feet.
        """
        mine, theirs, scene = self._record, other._record, self.scene
        if mine["scene"] != theirs["scene"] or not scene.map:
            return self.distance(other, at) <= max(feet, 0)
        here, there = tuple(at or mine["at"]), tuple(theirs["at"])
        return is_in_reach(scene._map.grid, feet, here, mine["size"], there, theirs["size"])

    def nearby(self, feet: float = 5) -> "list[Token]":
        """The other tokens that it reaches, in the order listed; none with no map."""
        scene, (x, y, _) = self.scene, self.at
        span = max(feet, scene.cell) + WIDTHS["gargantuan"] + 2 * scene.cell
        squares = buckets_of((x - span, y - span, x + span, y + span))
        others = self._draft.candidates(_bucket, squares) if squares else self._draft.tokens()
        close = [
            self._host.token(token_id)
            for token_id, other in others.items()
            if -span <= other["at"][0] - x <= span and -span <= other["at"][1] - y <= span
        ]
        return [t for t in close if scene.map and t is not self and self.reaches(t, feet)]

    @property
    def fighting(self) -> bool:
        """Whether it is in the encounter. If not, it has no turns, budgets or cooldowns."""
        encounter = self._draft.current_encounter
        return encounter is not None and self.id in encounter["initiative"]

    @property
    def has_turn(self) -> bool:
        """Whether it may act as far as turns go: it is its turn, or it is in no encounter."""
        encounter = self._draft.current_encounter
        return not encounter or self.id in encounter["turn"] or not self.fighting


def _bucket(token: TokenRecord) -> list[tuple[int, int]]:
    x, y = token["at"][:2]
    return buckets_of((x, y, x, y)) or []


def set_hp(token: Token, hp: int, asked: int = 0) -> None:
    host, before = token._host, token.hp
    if not isinstance(hp, int):
        raise TypeError(f"hit points are whole numbers, not {hp!r}")
    if hp == before:
        return
    if host.rules.has_hit_points:
        host.draft.set_token(token.id, "hp", hp)
        if asked == abs(hp - before) and hp in (0, token.max_hp):
            asked = 0  # a rule has asked for all that there was
        text = hits_changed(token, before, hp)
        host.show_change(token, text, asked=HitsAsked(hp < before, asked))
    else:
        tracks = tracks_of(host.draft.before, host.rules, token.id, token._record)
        for name, marked in marks_for(tracks, hp).items():
            _set_counter(token, name, marked)
    host.emit(HitsChanged(token, before))


def _set_counter(token: Token, name: str, value: int | None) -> None:
    host, before = token._host, token.counter(name)
    counter = host.rules.counters.get(name)
    if counter is None and (near := get_close_matches(name, host.rules.counters, cutoff=0.8)):
        slip = message("did-you-mean", what=message("unknown-counter", name=name), names=near)
        host.show_change(token, slip, secret=True)
    if value is not None and counter and (counter.maximum is not None or counter.key is not None):
        most = maximums_of(host.draft.before, host.rules, token.id, token._record).get(name, value)
        value = max(min(value, most), 0)
    kept = as_json(value) if value or (counter and counter.stat) else None
    host.draft.set_token(token.id, "counters", kept, name)
    if (after := token.counter(name)) != before:
        label = host.rules.label("counter", name)
        # A track says as much as hit points would.
        was, now = (
            mark_hits(token.id, n) if counter and counter.harm else n for n in (before, after)
        )
        text = message("counter-set", who=token, counter=label, before=was, after=now)
        host.show_change(token, text, secret=not (counter and counter.public))
        host.emit(CounterChanged(token, name, before))


def hits_changed(token: Token, before: int, after: int) -> Text:
    key = "hits-lost" if after < before else "hits-gained"
    args = {"who": token, "hits": abs(after - before), "left": mark_hits(token.id, after)}
    rules = token._host.rules
    own = rules.by_id[rules.ruleset.id].catalogue if rules.ruleset else BRIDGE
    return Text(own if own.has(key) else BRIDGE, key, args)
