"""Typed input that forgives how people type: letter case, `+3`, `30 ft`, one item for a list."""

import re
import types
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic.fields import FieldInfo

from rulebridge._base import limits
from rulebridge._base.errors import Invalid, brief, inside, unknown
from rulebridge._base.labels import fold as fold
from rulebridge._base.labels import match as match
from rulebridge._base.labels import meant
from rulebridge._base.text import Words, message, plain_number

Json: TypeAlias = dict[str, Any]
M = TypeVar("M", bound=BaseModel)
_Tidy: TypeAlias = Callable[[Any], Any]

_NUMBER = re.compile(r"([+-]?)\s*(\d+(?:\.\d+)?)\s*(?:ft\.?|feet|foot|'|фт\.?|фут\w*|%)?", re.I)
_BOOLEANS = {"да": True, "нет": False, "истина": True, "ложь": False}
_SEVERAL = (list, tuple, set, frozenset)
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


@dataclass(frozen=True)
class Form:
    """How a field of a `Model` is offered to people. Put it in `Annotated`.

    `open`: players may set this parameter; the others are the GM's alone.
    `ruling`: the default is a ruling; a string gives the reason, else the message `…-ruling` does.
    `compare`: the console shows the odds for each choice of this parameter.
    `widget`: `token`, `point`, `path` or `document`, where the type alone does not say.
    `choices`: the usual values of a stat that is text, each labelled by the message
    `stat-NAME-VALUE`. Any other text is kept, and the GM is warned.
    `usual`: the lowest and highest number that an action's parameter takes without a warning.
    """

    open: bool = False
    ruling: bool | str = False
    compare: bool = False
    widget: Literal["token", "point", "path", "document"] | None = None
    choices: tuple[str, ...] = ()
    usual: tuple[int, int] | None = None


class Model(BaseModel):
    """The base of options, stats and parameters: a frozen pydantic model with lenient input."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", populate_by_name=True, allow_inf_nan=False, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields, tidied = _tidiers(cls), {}
        for key, value in data.items():
            field = fields.get(key) or fields.get(fold(key))
            if field is None:
                labelled = meant(key, field_names(cls))
                if labelled is None:
                    raise unknown("field", key, field_names(cls), (brief(key),))
                field = fields[labelled]
            name, tidy = field
            if name in tidied:
                raise Invalid(message("given-twice"), (name,))
            try:
                tidied[name] = value if tidy is None or value is None else tidy(value)
            except Invalid as error:
                raise inside(error, name) from None
        return tidied


class Sparse(Model):
    """Takes a field that is null, as an empty one in YAML is, for one that was left out."""

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {key: value for key, value in data.items() if value is not None}
        return data


@cache
def field_names(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """A model's fields, by the names that users write."""
    return {info.alias or name: info for name, info in model.model_fields.items()}


@cache
def _tidiers(model: type[BaseModel]) -> dict[str, tuple[str, _Tidy | None]]:
    fields = {}
    for name, info in model.model_fields.items():
        public = info.alias or name
        fields[name] = fields[public] = fields[fold(public)] = (public, _tidier(info.annotation))
    return fields


def own_part(model: type[BaseModel], values: Mapping[str, Any]) -> Json:
    """Those of `values` that the model has a field for."""
    names = field_names(model)
    return {name: value for name, value in values.items() if name in names}


def _tidier(annotation: Any) -> _Tidy | None:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _tidier(args[0])
    if origin in (Union, types.UnionType):
        kinds = [arg for arg in args if arg is not type(None)]
        return _tidier(kinds[0]) if len(kinds) == 1 else None
    if origin is Literal:
        return _choice(args) if all(isinstance(arg, str) for arg in args) else None
    if origin in (list, set, frozenset, Sequence) or (origin is tuple and args[-1:] == (...,)):
        return _many(_tidier(args[0]))
    if origin in (dict, Mapping):
        return _keyed(_tidier(args[0]), _tidier(args[1]))
    return {int: number, float: number, bool: _boolean, str: _string}.get(annotation)


def _no_number(typed: str) -> Words:
    if not re.fullmatch(r"\s*[+-]?\d+,\d+.*", typed):
        return message("not-a-number", value=brief(typed))
    whole = typed.replace(",", "")
    fraction = typed.replace(".", "").replace(",", ".", 1).replace(",", "")
    return message("comma-number", value=brief(typed), fraction=brief(fraction), whole=brief(whole))


def number(value: Any) -> Any:
    if type(value) is int and abs(value) <= limits.NUMBER:
        return value
    if isinstance(value, str):
        found = _NUMBER.fullmatch(value.strip().replace("−", "-").replace("–", "-"))
        if found is None:
            raise Invalid(_no_number(value))
        value = float(found[1] + found[2])
    if isinstance(value, bool):
        raise Invalid(message("not-a-number", value=str(value).lower()))
    if isinstance(value, int | float):
        if not abs(value) <= limits.NUMBER:
            raise Invalid(message("number-too-big", limit=limits.NUMBER))
        return plain_number(value)
    return value


def _boolean(value: Any) -> Any:
    return _BOOLEANS.get(fold(value), value.strip()) if isinstance(value, str) else value


def _string(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _choice(options: tuple[str, ...]) -> _Tidy:
    def tidy(value: Any) -> str:
        found = value if value in options else meant(value, options)
        if found is None:
            raise unknown("value", value, options)
        return str(found)

    return tidy


def _each(tidy: _Tidy | None, value: Any, where: str | int) -> Any:
    try:
        return value if tidy is None or value is None else tidy(value)
    except Invalid as error:
        raise inside(error, where if isinstance(where, int) else brief(where)) from None


def _many(item: _Tidy | None) -> _Tidy:
    def tidy(value: Any) -> list[Any]:
        if not isinstance(value, _SEVERAL):
            return [_each(item, value, 0)]
        return [_each(item, each, index) for index, each in enumerate(value)]

    return tidy


def _keyed(key: _Tidy | None, item: _Tidy | None) -> _Tidy:
    def tidy(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        tidied = {}
        for typed, each in value.items():
            name = _each(key, typed, typed)
            if name in tidied:
                raise Invalid(message("given-twice"), (brief(typed),))
            tidied[name] = _each(item, each, typed)
        return tidied

    return tidy


def parse(model: type[M], data: object, *where: str | int) -> M:
    """Validate `data`, or raise `Invalid` that names the first field at fault and the cause."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        fault = failure.errors(include_url=False)[0]
    path = (*where, *_visible_path(fault["loc"]))
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, Invalid):
        raise inside(cause, *path) from None
    raise Invalid(_explain(fault), path)


def _visible_path(location: Sequence[str | int]) -> list[str | int]:
    """Drop the steps that pydantic adds for the members of a union."""
    internal = re.compile(r"(str|int|float|bool|constrained-\w+|.*\[.*\])")
    return [part for part in location if not (isinstance(part, str) and internal.fullmatch(part))]


def _explain(fault: Mapping[str, Any]) -> Words:
    kind, value, bounds = fault["type"], brief(fault["input"]), fault.get("ctx", {})
    if kind == "missing":
        return message("field-missing")
    if kind == "value_error":
        return str(bounds["error"])
    if kind in ("greater_than_equal", "less_than_equal", "greater_than"):
        return message(
            f"bound-{next(iter(bounds))}", value=value, bound=next(iter(bounds.values()))
        )
    if kind == "string_too_long":
        return message("text-too-long", limit=bounds["max_length"])
    if kind == "too_long":
        return message("too-long", limit=bounds["max_length"])
    wanted = {"model": "dict", "tuple": "list"}.get(kind.split("_")[0], kind.split("_")[0])
    if wanted in ("int", "float", "bool", "dict", "list") or kind == "string_type":
        return message(f"wanted-{wanted}", value=value)
    if kind in ("too_short", "string_too_short"):
        return message("too-short", limit=bounds["min_length"])
    return message("unknown-value", name=value)


def form_of(info: FieldInfo) -> Form:
    """Every `Form` on a field and on the types inside it, merged."""
    forms = [item for item in info.metadata if isinstance(item, Form)]
    pending = [info.annotation]
    while pending:
        args = get_args(pending.pop())
        forms += [arg for arg in args if isinstance(arg, Form)]
        pending += args
    return Form(
        open=any(form.open for form in forms),
        ruling=next((form.ruling for form in forms if form.ruling), False),
        compare=any(form.compare for form in forms),
        widget=next((form.widget for form in forms if form.widget), None),
        choices=next((form.choices for form in forms if form.choices), ()),
        usual=next((form.usual for form in forms if form.usual), None),
    )


def _one_line(text: str) -> str:
    return text if text.isprintable() else _CONTROL.sub(" ", text)


def _point(values: tuple[float, ...]) -> tuple[float, ...]:
    if len(values) not in (2, 3):
        raise Invalid(message("wanted-point"))
    return tuple(plain_number(value) for value in values)


def _coordinate(value: float) -> float:
    if abs(value) > limits.COORDINATE:
        raise Invalid(message("coordinate-too-big", limit=limits.COORDINATE))
    return value


Name = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH), AfterValidator(_one_line)]
Coordinate = Annotated[float, AfterValidator(_coordinate)]
Point = Annotated[tuple[Coordinate, ...], AfterValidator(_point), Form(widget="point")]
"""`(x, y)` or `(x, y, elevation)`, in feet."""
TokenId = Annotated[Name, Form(widget="token")]
"""A parameter or stat that names a token. Pass it to `Game.token`."""
Names = Annotated[list[Name], Field(max_length=limits.TARGETS)]
Feet = Annotated[float, Field(ge=0, le=limits.COORDINATE)]
