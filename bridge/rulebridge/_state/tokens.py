"""The shape of a token. A field that is added to `TokenFields` is synced, stored and sent."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, NotRequired, TypeAlias, cast

from pydantic import Field
from typing_extensions import TypedDict

from rulebridge._base.models import Name, Names, Point
from rulebridge._base.record_models import model_of
from rulebridge._base.vocabulary import Moment, Size, Tag
from rulebridge._map.areas import Shape

Hits = Annotated[int, Field(ge=0)]

if TYPE_CHECKING:
    Position: TypeAlias = Sequence[float]
else:
    Position = Point  # it is checked as a point, and kept as the list that JSON makes of one

Deadline = TypedDict(
    "Deadline",
    {
        "moment": Moment,
        "token": Name | None,
        "from": int,  # the first round or turn in which it may fall
        "timed": bool,  # a fight was on when it was set
        "lasting": NotRequired[bool],  # it counts rounds, and outlives a fight with those left
    },
)


class AreaRecord(TypedDict):
    shape: Shape
    size: float
    scene: Name
    origin: Annotated[list[float], Field(min_length=3, max_length=3)]
    heading: Annotated[list[float], Field(min_length=3, max_length=3)]
    width: float


class ParentRecord(TypedDict):
    token: Name
    effect: str
    """Its key among that token's effects."""


class EffectRecord(TypedDict):
    """Only what differs from a bare condition is kept."""

    name: Name
    plugin: NotRequired[Name | None]
    source: NotRequired[Name | None]
    until: NotRequired[Deadline | None]
    round: NotRequired[int]
    tags: NotRequired[list[str]]
    stats: NotRequired[dict[str, Any]]
    shift: NotRequired[dict[str, int]]
    adds: NotRequired[dict[str, list[Any]]]
    quiet: NotRequired[bool]
    """It is no status on the tabletop."""
    shown_as: NotRequired[Name | None]
    label: NotRequired[str | dict[str, str]]
    data: NotRequired[Any]
    parent: NotRequired[ParentRecord]
    area: NotRequired[AreaRecord]


class Memory(TypedDict):
    """One thing that a plugin remembers."""

    value: Any
    version: int
    until: NotRequired[Deadline | None]


class TokenFields(TypedDict):
    """What a tabletop syncs, a table keeps and a client is sent, all in the same form."""

    name: Name
    hero: bool
    at: Position
    size: Size
    hp: Hits
    max_hp: Hits
    hidden: bool
    owners: Names
    scene: Name
    actor: Name
    stats: dict[Name, Any]
    """As synced, with no defaults. Empty where the reader may not know them."""


class TokenRecord(TokenFields):
    side: Name | None
    """None for the usual side of a hero, or of anyone else."""
    effects: dict[str, EffectRecord]
    counters: dict[str, int]
    memory: dict[str, Memory]
    portrait: NotRequired[Name]
    """The id of one of the table's pictures."""


TOKEN_FIELDS = tuple(TokenFields.__annotations__)
USUAL_SIDES = ("heroes", "foes")
OF_THE_ACTOR = frozenset({"hp", "max_hp", "stats", "effects", "counters"})
"""What the tokens of one actor have in common."""


class TokenPatch(model_of(TokenFields, patch=True)):  # type: ignore[misc]
    """Fields left out stay as they are; in `stats` and `counters`, null removes one."""

    hp: int | None = None  # a tabletop's may go below 0
    from_: Name | None = Field(default=None, alias="from")
    """A creature of the library, which gives what the other fields and `stats` leave out."""
    side: Name | None = None
    portrait: Name | None = None
    """The id of one of the table's pictures. Null takes it away."""
    conditions: Names | None = None
    counters: dict[Name, int | None] | None = None


def new_token(token_id: str, scene: str, hp: int) -> TokenRecord:
    return TokenRecord(
        name=token_id,
        hero=False,
        side=None,
        at=[0, 0],
        size="medium",
        hp=hp,
        max_hp=hp,
        hidden=False,
        owners=[],
        scene=scene,
        actor=token_id,
        stats={},
        effects={},
        counters={},
        memory={},
    )


def sharing(token: TokenRecord, other: Mapping[str, Any]) -> TokenRecord:
    """The token with what another of its actor has."""
    return cast(TokenRecord, {**token, **{name: other[name] for name in OF_THE_ACTOR}})


def with_portrait(token: TokenRecord, portrait: str | None) -> TokenRecord:
    changed = token.copy()
    if portrait is None:
        changed.pop("portrait", None)
    else:
        changed["portrait"] = portrait
    return changed


def is_of_the_party(token: TokenRecord) -> bool:
    return token["hero"] or side_of(token) == "heroes"


def names_of(effect: EffectRecord) -> list[str]:
    """Its name, and its own tags."""
    return [effect["name"], *effect.get("tags", ())]


def side_of(token: TokenRecord) -> str:
    return token["side"] or ("heroes" if token["hero"] else "foes")


def conditions_in(effects: dict[str, EffectRecord]) -> list[str]:
    return sorted({effect["name"] for effect in effects.values() if not effect.get("quiet")})


def is_tied(effect: EffectRecord) -> bool:
    """Whether it has a parent or comes of a power, so that events elsewhere may bear on it."""
    return "parent" in effect or Tag.POWER in effect.get("tags", ())


def with_conditions(
    effects: dict[str, EffectRecord], names: Collection[str]
) -> dict[str, EffectRecord]:
    """The effects once the conditions are exactly `names`; those that stay keep their timers."""
    kept = {k: each for k, each in effects.items() if each.get("quiet") or each["name"] in names}
    had = conditions_in(kept)
    return kept | {name: EffectRecord(name=name) for name in names if name not in had}
