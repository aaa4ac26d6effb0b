"""A token, as a rule sees and changes it."""

import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from rulebridge._engine import effects
from rulebridge._engine.effects import Effect, Until, as_json, effect_of
from rulebridge._engine.events import Applied, Applying, Ground, HitsChanged, Lifted
from rulebridge._engine.grid import WIDTHS, elevation
from rulebridge._engine.models import Json, M
from rulebridge._engine.shapes import Size
from rulebridge._engine.state import Kind
from rulebridge._engine.stats import counters_of, read_scores, read_stats
from rulebridge._engine.text import mark_name, mark_secret, message

if TYPE_CHECKING:
    from rulebridge._engine.game import Game
    from rulebridge._engine.scene import Scene


class Token:
    """A live view of one token, good for one action. Changes count only if the action commits.

    In any text, write the token itself (`f"{token} slips"`), never its `id`: players then read
    "Someone" for a hidden one.
    """

    __slots__ = ("_draft", "_game", "_key", "id")

    def __init__(self, game: "Game", token_id: str) -> None:
        self._game, self._draft = game, game._draft
        self._key: tuple[Kind, str] = ("token", token_id)
        self.id = token_id

    @property
    def _record(self) -> Json:
        # `Draft.get`, written out: an attack comes here fifty times.
        return self._draft.edits.get(self._key) or self._draft.state.records["token"][self.id]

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
        return bool(self._record["hero"])

    @property
    def hidden(self) -> bool:
        """Whether the GM has hidden it from the players."""
        return bool(self._record["hidden"])

    @property
    def side(self) -> str:
        """Tokens of one side are allies."""
        return str(self._record["side"] or ("heroes" if self.hero else "foes"))

    @property
    def size(self) -> Size:
        """One of `SIZES`."""
        size: Size = self._record["size"]
        return size

    @property
    def hp(self) -> int:
        """Hit points; never below 0."""
        return int(self._record["hp"])

    @property
    def max_hp(self) -> int:
        """The most that `regain` brings it to."""
        return int(self._record["max_hp"])

    def stats(self, model: type[M]) -> M:
        """Its stats as `model` reads them, with effects laid over them."""
        self._game._studied.add(self.id)
        return read_stats(self._draft.state, self.id, self._record, model)

    @property
    def scores(self) -> Mapping[str, int]:
        """Every whole number on its sheet, whether or not a model declares it."""
        self._game._studied.add(self.id)
        return read_scores(self._record)

    def lose(self, hits: int) -> int:
        """Take hit points off, past every rule of damage, and return how many it really lost."""
        before = self.hp
        self._set_hp(max(before - max(hits, 0), 0))
        return before - self.hp

    def regain(self, hits: int) -> int:
        """Give hit points back, up to the maximum, and return how many it really gained."""
        before = self.hp
        self._set_hp(max(before, min(before + hits, self.max_hp)))
        return self.hp - before

    def _set_hp(self, hp: int) -> None:
        before = self.hp
        if not isinstance(hp, int):
            raise TypeError(f"hit points are whole numbers, not {hp!r}")
        if hp != before:
            self._draft.set_token(self.id, "hp", hp)
            key = "hits-lost" if hp < before else "hits-gained"
            self._game._changed(self, message(key, who=self, hits=abs(hp - before), left=hp))
            self._game.emit(HitsChanged(self, before))

    def counter(self, name: str) -> int:
        """A counter's value; 0 if it has none."""
        game = self._game
        game._studied.add(self.id)
        return counters_of(game._draft.state, game._rules, self.id, self._record).get(name, 0)

    def set_counter(self, name: str, value: int | None) -> None:
        """Set a counter. None puts it back to its stat, or to 0."""
        game, before = self._game, self.counter(name)
        counter = game._rules.counters.get(name)
        kept = as_json(value) if value or (counter and counter.stat) else None
        game._draft.set_token(self.id, "counters", kept, name)
        if (after := self.counter(name)) != before:
            label = game._rules.label("counter", name)
            text = message("counter-set", who=self, counter=label, before=before, after=after)
            game._changed(self, text, secret=not (counter and counter.public))

    def has(self, *names: str) -> bool:
        """Whether it has a condition or effect with any of these names or tags."""
        tags = self._game._rules.condition_tags
        for effect in self._record["effects"].values():
            name = effect["name"]
            if name in names or not {*tags.get(name, ()), *effect.get("tags", ())}.isdisjoint(
                names
            ):
                return True
        return False

    def effects(self, name: str | None = None) -> list[Effect]:
        """Its effects, or those of one name, of which each source may have put one."""
        stored = sorted(self._record["effects"].items())
        if not stored:
            return []
        return [effect_of(self._game, each) for _, each in stored if name in (None, each["name"])]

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
    ) -> bool:
        """Put an effect on it, in place of one of that name and source. False if prevented.

        While it lasts, `stats` replace the sheet's and `shift` is added to them. With
        `condition=False` it is no status on the tabletop, and only the GM sees it listed.
        """
        game = self._game
        label = game._rules.label("condition", name)
        prevented = game.emit(Applying(self, name, source)).prevented
        if prevented is not None:
            game._changed(self, message("effect-prevented", who=self, effect=label, why=prevented))
            return False
        fields = {
            "name": str(name),
            "plugin": game._rules.condition_owners.get(name, game._running),
            "source": source and source.id,
            "until": until and effects.deadline(game, until),
            "round": effects.clock(game)[0],
            "tags": sorted(map(str, tags)),
            "stats": as_json(stats),
            "shift": as_json(shift),
            "quiet": not condition,
        }
        stored = {key: value for key, value in fields.items() if value}
        if data is not None:
            stored["data"] = as_json(data)
        is_new = not self.effects(name)
        game._draft.set_token(
            self.id, "effects", stored, f"{name}:{source.id}" if source else f"{name}"
        )
        if is_new:
            if condition:
                game._changed(self, message("effect-gained", who=self, effect=label))
            game.emit(Applied(self, effect_of(game, stored)))
        return True

    def lift(self, name: str, source: "Token | None" = None) -> None:
        """End its effects of this name, or only the one from `source`."""
        for key, effect in sorted(self._record["effects"].items()):
            if effect["name"] == name and (source is None or effect.get("source") == source.id):
                self._remove(key)

    def _remove(self, key: str) -> None:
        game, stored = self._game, self._record["effects"].get(key)
        if stored is None:
            return
        game._draft.set_token(self.id, "effects", None, key)
        if not stored.get("quiet") and not self.effects(stored["name"]):
            label = game._rules.label("condition", stored["name"])
            game._changed(self, message("effect-lifted", who=self, effect=label))
        game.emit(Lifted(self, effect_of(game, stored)))

    def remember(self, key: str, value: Any, until: Until | None = None) -> None:
        """Keep JSON on this token under `PLUGIN.NAME`, unseen by anyone. None forgets it."""
        effects.remember(self._game, "token", self.id, key, value, until)

    def recall(self, key: str, default: Any = None) -> Any:
        """A copy of what was remembered."""
        return effects.recall(self._game, self._record["memory"], key, default)

    @property
    def scene(self) -> "Scene":
        """The scene that it is on."""
        return self._game.scene(self._record["scene"])

    @property
    def at(self) -> tuple[float, float, float]:
        """Its centre: x, y and elevation, in feet."""
        at = self._record["at"]
        return at[0], at[1], elevation(at)

    @property
    def ground(self) -> Ground:
        """What it stands on."""
        return self.scene.ground(self.at)

    def cells(self, at: tuple[float, ...] | None = None) -> list[tuple[float, float]]:
        """The centres of the squares or hexes that it fills, or would fill `at` another point."""
        return self.scene._layout.grid.filled(at or self.at, WIDTHS[self.size])

    def distance(self, other: "Token", at: tuple[float, ...] | None = None) -> float:
        """Feet to `other`, from here or from `at`: 0 with no map, infinite across scenes."""
        mine, theirs, scene = self._record, other._record, self.scene
        if mine["scene"] != theirs["scene"]:
            return math.inf
        if not scene.map:
            return 0
        widths = WIDTHS[mine["size"]], WIDTHS[theirs["size"]]
        feet = scene._layout.grid.distance(at or mine["at"], widths[0], theirs["at"], widths[1])
        return round(feet, 3)

    def reaches(self, other: "Token", feet: float = 5, at: tuple[float, ...] | None = None) -> bool:
        """Whether `other` is within `feet`. The next cell always is, however large the cells."""
        return self.distance(other, at) <= max(feet, self.scene.cell)

    def nearby(self, feet: float = 5) -> "list[Token]":
        """The other tokens that it reaches, in the order listed; none with no map."""
        scene, (x, y, _) = self.scene, self.at
        span = max(feet, scene.cell) + WIDTHS["gargantuan"] + 2 * scene.cell
        close = [
            self._game._token(token_id)
            for token_id, other in self._draft.all("token").items()
            if -span <= other["at"][0] - x <= span and -span <= other["at"][1] - y <= span
        ]
        return [t for t in close if scene.map and t is not self and self.reaches(t, feet)]

    @property
    def fighting(self) -> bool:
        """Whether it is in the encounter. If not, it has no turns, budgets or cooldowns."""
        encounter = self._draft.find("encounter", "")
        return encounter is not None and self.id in encounter["initiative"]

    @property
    def has_turn(self) -> bool:
        """Whether it may act as far as turns go: it is its turn, or it is in no encounter."""
        return not self.fighting or self.id in self._draft.get("encounter", "")["turn"]
