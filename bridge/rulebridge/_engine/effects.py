"""Conditions and other effects, how long they last, and what plugins remember."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Literal

from pydantic_core import to_jsonable_python

from rulebridge._engine.models import Json
from rulebridge._engine.state import ONLY, Kind

if TYPE_CHECKING:
    from rulebridge._engine.game import Game
    from rulebridge._engine.token import Token

Moment = Literal["turn-start", "turn-end", "round-end", "encounter-end", "leave"]


@dataclass(frozen=True)
class Condition:
    """A condition that a plugin defines. Its label is the message `condition-NAME`."""

    name: str
    tags: Collection[str] = ()


@dataclass(frozen=True)
class Counter:
    """A number kept on tokens. Its label is the message `counter-NAME`."""

    name: str
    _: KW_ONLY
    stat: str | None = None
    """The stat that it shows until a rule sets it, and again whenever that stat is edited."""
    default: Callable[[Any, bool], int] | None = None
    """`default(options, hero)` stands in for `stat` on a sheet that lacks it."""
    public: bool = False
    """Whether players see it on an enemy."""


@dataclass(frozen=True)
class Until:
    """When something ends. Outside an encounter it waits for one; an encounter's end ends it."""

    _moment: Moment
    _token: str | None = None
    _later: int = 0

    @staticmethod
    def turn_starts(token: "Token") -> "Until":
        """The start of this token's next turn."""
        return Until("turn-start", token.id)

    @staticmethod
    def turn_ends(token: "Token | None" = None) -> "Until":
        """The end of the current turn, or of the next that `token` starts."""
        return Until("turn-end", token.id, 1) if token else Until("turn-end")

    @staticmethod
    def round_ends(later: int = 0) -> "Until":
        """The end of this round, or of the one that is `later` rounds on."""
        return Until("round-end", None, later)

    @staticmethod
    def encounter_ends() -> "Until":
        """The end of the encounter."""
        return Until("encounter-end")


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


def effect_of(game: "Game", stored: Json) -> Effect:
    name = stored["name"]
    return Effect(
        name,
        stored.get("source"),
        stored.get("round", 0),
        frozenset((name, *stored.get("tags", ()), *game._rules.condition_tags.get(name, ()))),
        as_json(stored.get("data")),
        stored.get("stats", {}),
        stored.get("shift", {}),
    )


def conditions_of(token: Json) -> list[str]:
    return sorted({each["name"] for each in token["effects"].values() if not each.get("quiet")})


def with_conditions(effects: Json, names: Collection[str]) -> Json:
    """The effects once the conditions are exactly `names`; those that stay keep their timers."""
    kept = {k: each for k, each in effects.items() if each.get("quiet") or each["name"] in names}
    had = conditions_of({"effects": kept})
    return kept | {name: {"name": name} for name in names if name not in had}


def clock(game: "Game") -> tuple[int, int]:
    encounter = game._draft.find("encounter", ONLY)
    return (encounter["round"], encounter["turn_number"]) if encounter else (0, 0)


def deadline(game: "Game", until: Until) -> Json:
    round_number, turn_number = clock(game)
    now = round_number if until._moment == "round-end" else turn_number
    timed = game._draft.find("encounter", ONLY) is not None
    start = now + until._later
    return {"moment": until._moment, "token": until._token, "from": start, "timed": timed}


def as_json(value: Any) -> Any:
    """A copy in plain JSON, so that state holds nothing that a plugin could go on to change."""
    return value if value is None or type(value) in (int, str, bool) else to_jsonable_python(value)


def plugin_of(rule: str) -> str:
    return rule.partition(".")[0]


def remember(
    game: "Game", kind: Kind, holder: str, key: str, value: Any, until: Until | None
) -> None:
    plugin = game._rules.by_id.get(plugin_of(key))
    if plugin is None:
        raise ValueError(f"a memory key starts with the id of its plugin and a dot, not {key!r}")
    memo = None
    if value is not None:
        memo = {"value": as_json(value), "version": plugin.data_version}
        if until is not None:
            memo["until"] = deadline(game, until)
    game._draft.set(kind, holder, "memory", memo, key)


def recall(game: "Game", memory: Json, key: str, default: Any) -> Any:
    memo = memory.get(key)
    if memo is None:
        return default
    value, plugin = as_json(memo["value"]), game._rules.by_id.get(plugin_of(key))
    if plugin and plugin._migrate and memo["version"] < plugin.data_version:
        return plugin._migrate(key, value, memo["version"])
    return value


def expire(game: "Game", moment: Moment, tokens: Collection[str] = ()) -> None:
    """End all that lasts until this moment of the turn of `tokens`."""
    round_number, turn_number = clock(game)
    now = round_number if moment == "round-end" else turn_number
    encounter = game._draft.get("encounter", ONLY)
    everyone = game._draft.all("token")

    def due(entry: Json, holder: str | None) -> bool:
        until = entry.get("until")
        if until is None:
            return False
        if moment == "encounter-end":
            return holder is None or holder in encounter["initiative"] or until["timed"]
        if moment == "leave":
            return holder in tokens or until["token"] in tokens
        if holder is not None and holder not in encounter["initiative"] and not until["timed"]:
            return False  # it waits for an encounter that its token is in
        if until["token"] is not None and moment == "round-end":
            gone = until["token"] not in encounter["initiative"]
            return gone and holder in encounter["initiative"]  # that turn will never come
        if until["moment"] != moment or now < until["from"]:
            return False
        return until["token"] is None or until["token"] in tokens

    for token_id, record in everyone.items():
        for key, effect in sorted(record["effects"].items()):
            if due(effect, token_id):
                game._token(token_id)._remove(key)
        for key, memo in sorted(record["memory"].items()):
            if due(memo, token_id):
                game._draft.set("token", token_id, "memory", None, key)
    for key, memo in sorted(game._draft.get("config", ONLY)["memory"].items()):
        if due(memo, None):
            game._draft.set("config", ONLY, "memory", None, key)
