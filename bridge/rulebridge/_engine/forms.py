"""Models as lists of fields that any adapter can draw, so a plugin needs no JavaScript."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel

from rulebridge._engine.effects import as_json
from rulebridge._engine.models import Json, field_names, form_of
from rulebridge._engine.rules import Rules
from rulebridge._engine.text import Words, humanise

_TYPES = {"boolean": "bool", "integer": "int", "number": "number", "string": "text"}
_LISTS = {"choice": "choices", "token": "tokens", "text": "texts"}


@cache
def _schema(model: type[BaseModel]) -> Json:
    return model.model_json_schema()


def _resolved(schema: Json, definitions: Json) -> Json:
    options = [each for each in schema.get("anyOf", [schema]) if each.get("type") != "null"]
    if len(options) != 1:
        return {}
    return dict(definitions.get(options[0].get("$ref", "").rpartition("/")[2], options[0]))


def _type(schema: Json, definitions: Json, widget: str | None) -> tuple[str, list[str]]:
    if widget in ("point", "path", "document"):
        return widget, []
    if schema.get("type") == "array":
        item, values = _type(_resolved(schema.get("items", {}), definitions), definitions, widget)
        return _LISTS.get(item, "json"), values
    values = schema.get("enum", [schema["const"]] if "const" in schema else [])
    if values and all(isinstance(value, str) for value in values):
        return "choice", values
    return widget or _TYPES.get(schema.get("type", ""), "json"), []


def describe(
    model: type[BaseModel], kind: str, plugin_id: str, rules: Rules, read: Callable[[Words], str]
) -> list[Json]:
    """`kind` starts the keys of the messages: `KIND-NAME`, `KIND-NAME-help`, `KIND-NAME-ruling`."""
    whole, fields = _schema(model), []
    definitions = whole.get("$defs", {})
    properties: Mapping[str, Any] = _resolved(whole, definitions).get("properties", {})
    for name, info in field_names(model).items():
        form, key = form_of(info), f"{kind}-{name}"
        schema = _resolved(properties.get(name, {}), definitions)
        type_, values = _type(schema, definitions, form.widget)
        reason = form.ruling if isinstance(form.ruling, str) else None
        reason_text = reason or rules.find_text(f"{key}-ruling", plugin_id) or ""
        default = None if info.is_required() else info.get_default(call_default_factory=True)
        fields.append(
            {
                "name": name,
                "label": read(info.title or rules.find_text(key, plugin_id) or humanise(name)),
                "help": read(rules.find_text(f"{key}-help", plugin_id) or info.description or ""),
                "type": type_,
                "default": as_json(default),
                "required": info.is_required(),
                "choices": [
                    {"value": value, "label": read(rules.label("choice", value, plugin_id))}
                    for value in values
                ],
                "minimum": schema.get("minimum"),
                "maximum": schema.get("maximum"),
                "ruling": read(reason_text) if form.ruling else None,
                "open": form.open,
                "compare": form.compare,
            }
        )
    return fields
