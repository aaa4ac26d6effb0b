"""Tokens, scenes and actions as they arrive, in a scenario file or on the wire."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from rulebridge._engine import limits
from rulebridge._engine.errors import Invalid
from rulebridge._engine.models import Coordinate, Model, Name, Point
from rulebridge._engine.text import Language, message

Size: TypeAlias = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
"""A token is 5 ft wide up to `medium`, and 5 ft wider for each size above."""
GridType: TypeAlias = Literal["square", "hex", "hex-columns", "none"]
Light: TypeAlias = Literal["bright", "dim", "dark"]
Outcome: TypeAlias = Literal[
    "hit", "miss", "critical", "fumble", "success", "partial", "failure", "done", "ignored"
]
"""How an action or a check came out."""

Hits = Annotated[int, Field(ge=0)]
Feet = Annotated[float, Field(ge=0, le=limits.COORDINATE)]
Ids = Annotated[list[Name], Field(max_length=limits.TARGETS)]


class TokenPatch(Model):
    """Fields left out stay as they are; in `stats` and `counters`, null removes one."""

    name: Name | None = None
    hero: bool | None = None
    side: Name | None = None
    at: Point | None = None
    size: Size | None = None
    hp: int | None = None
    max_hp: Hits | None = None
    conditions: Ids | None = None
    counters: dict[Name, int | None] | None = None
    hidden: bool | None = None
    owners: Ids | None = None
    scene: Name | None = None
    actor: Name | None = None
    stats: dict[Name, Any] | None = None


class GridShape(Model):
    type: GridType = "square"
    size: Annotated[float, Field(ge=0.1, le=limits.COORDINATE)] = 5
    """Feet between the centres of two neighbouring cells."""
    diagonals: Literal["equal", "alternating", "approximate", "exact", "double"] = "equal"
    origin: Point = (0, 0)
    """The centre of any one cell."""


class Zone(Model):
    terrain: Name | None = None
    variant: Name | None = None
    light: Light | None = None
    elevation: Coordinate | None = None
    rect: Annotated[list[Coordinate], Field(min_length=4, max_length=4)] | None = None
    circle: Annotated[list[Coordinate], Field(min_length=3, max_length=3)] | None = None
    """`[x, y, radius]`"""
    polygon: Annotated[list[Point], Field(min_length=3, max_length=limits.CORNERS)] | None = None
    holes: list[Annotated[list[Point], Field(min_length=3, max_length=limits.CORNERS)]] = []

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if sum(shape is not None for shape in (self.rect, self.circle, self.polygon)) != 1:
            raise Invalid(message("zone-shape"))
        return self


class Wall(Model):
    line: Annotated[list[Coordinate], Field(min_length=4, max_length=4)]
    sight: bool = True
    move: bool = True


def _wall(value: Any) -> Any:
    """`[x1, y1, x2, y2]` and `[[x1, y1], [x2, y2]]` are short for a solid wall."""
    if not isinstance(value, list):
        return value
    return {"line": [n for part in value for n in (part if isinstance(part, list) else [part])]}


def _grid(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


class ScenePatch(Model):
    """Fields left out stay as they are; null puts one back to its default."""

    id: Name = "main"
    name: Name | None = None
    map: bool | None = None
    grid: Annotated[
        GridShape | None, BeforeValidator(_grid, json_schema_input_type=GridShape | GridType | None)
    ] = None
    terrain: Name | None = None
    variant: Name | None = None
    light: Light | None = None
    cramped: bool | None = None
    sight: Feet | None = None
    walls: Annotated[
        list[Annotated[Wall, BeforeValidator(_wall, json_schema_input_type=Wall | list[float])]]
        | None,
        Field(max_length=limits.WALLS),
    ] = None
    zones: Annotated[list[Zone] | None, Field(max_length=limits.ZONES)] = None


class Sync(Model):
    scene: ScenePatch | None = None
    tokens: Annotated[dict[Name, TokenPatch | None], Field(max_length=2 * limits.TOKENS)] = {}


class Settings(Model):
    """What a table decides, whatever its ruleset."""

    enforcement: Literal["auto", "refuse", "warn"] = "auto"
    hold: bool = False
    player_dice: bool = False
    open_stats: bool = False
    companion: bool = False
    question_seconds: Annotated[float, Field(ge=0, le=86_400)] = 60
    language: Language = "en"


class Configure(Model):
    """`options` and `settings` are patches; null puts one back to its default."""

    plugins: Ids | None = None
    options: dict[Name, dict[Name, Any]] = {}
    settings: dict[Name, Any] = {}


class OwnModifier(Model):
    value: int
    label: Name | None = None


def _own_modifier(value: Any) -> Any:
    return value if value is None or isinstance(value, dict | OwnModifier) else {"value": value}


class Sparse(Model):
    """Takes a field that is null, as an empty one in YAML is, for one that was left out."""

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {key: value for key, value in data.items() if value is not None}
        return data


class Request(Sparse):
    """An action."""

    do: Name
    by: Ids = Field(default_factory=list)
    target: Ids = Field(default_factory=list)
    with_: dict[Name, Any] = Field(default_factory=dict, alias="with")
    dice: dict[Name, Annotated[list[int], Field(max_length=limits.DICE_IN_AN_ACTION)]] = {}
    answers: dict[Name, Any] = Field(default_factory=dict)
    preview: bool = False
    force: bool = False
    modifier: Annotated[
        OwnModifier | None,
        BeforeValidator(_own_modifier, json_schema_input_type=OwnModifier | int | None),
    ] = None
    """The GM's own, on the acting token's first check."""
    visibility: Literal["public", "private", "blind"] = "public"
    """`private` is for the GM and the one who acts; `blind` for the GM alone."""
    origin: Point | None = None
    """Marks a `move` as a drag that has already happened, from here."""
