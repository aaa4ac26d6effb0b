"""Models as lists of fields that any adapter can draw, so a plugin needs no JavaScript."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from rulebridge._base.models import Form, Json, field_names, form_of
from rulebridge._base.plain_data import as_json
from rulebridge._base.text import Words, humanise
from rulebridge._rules.rules import Rules

_TYPES = {"boolean": "bool", "integer": "int", "number": "number", "string": "text"}
_LISTS = {"choice": "choices", "token": "tokens", "text": "texts"}
_DEEPEST = 3


@cache
def _schema(model: type[BaseModel]) -> Json:
    return model.model_json_schema()


@cache
def _forms(model: type[BaseModel]) -> dict[str, Form]:
    return {name: form_of(info) for name, info in field_names(model).items()}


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


@dataclass
class _Parts:
    """The insides of a `json` field, for an adapter that can draw more than a box of text."""

    definitions: Json
    plugin_id: str
    rules: Rules
    read: Callable[[Words], str]

    def of(self, schema: Json, key: str, depth: int = 0) -> Json:
        if depth > _DEEPEST:  # a model may hold itself
            return {}
        if "properties" in schema:
            members = schema["properties"].items()
            fields = [self._field(name, each, f"{key}-{name}", depth) for name, each in members]
            return {"shape": "group", "fields": fields}
        item = schema.get("items") or schema.get("additionalProperties")
        if not isinstance(item, dict):
            return {}
        names = _resolved(schema.get("propertyNames", {}), self.definitions).get("enum", [])
        return {
            "shape": "list" if "items" in schema else "named",
            "fields": [self._field("item", item, key, depth)],
            "choices": self._choices(names),
        }

    def _choices(self, values: list[str]) -> list[Json]:
        labels = (self.rules.label("choice", str(value), self.plugin_id) for value in values)
        return [
            {"value": str(value), "label": self.read(label)}
            for value, label in zip(values, labels, strict=True)
        ]

    def _field(self, name: str, given: Json, key: str, depth: int) -> Json:
        schema = _resolved(given, self.definitions)
        type_, values = _type(schema, self.definitions, None)
        return {
            "name": name,
            "label": self.read(self.rules.find_text(key, self.plugin_id) or humanise(name)),
            "help": self.read(self.rules.find_text(f"{key}-help", self.plugin_id) or ""),
            "type": type_,
            "default": given.get("default"),
            "required": False,
            "choices": self._choices(values),
            "minimum": schema.get("minimum"),
            "maximum": schema.get("maximum"),
            "ruling": None,
            "open": False,
            "compare": False,
            **(self.of(schema, key, depth + 1) if type_ == "json" else {}),
        }


def describe(
    model: type[BaseModel], kind: str, plugin_id: str, rules: Rules, read: Callable[[Words], str]
) -> list[Json]:
    """`kind` starts the keys of the messages: `KIND-NAME`, `KIND-NAME-help`, `KIND-NAME-ruling`."""
    whole, fields = _schema(model), []
    definitions = whole.get("$defs", {})
    properties: Mapping[str, Any] = _resolved(whole, definitions).get("properties", {})
    parts = _Parts(definitions, plugin_id, rules, read)
    for name, info in field_names(model).items():
        form, key = _forms(model)[name], f"{kind}-{name}"
        schema = _resolved(properties.get(name, {}), definitions)
        type_, values = _type(schema, definitions, form.widget)
        if form.choices:
            type_, values = "choice", list(form.choices)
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
                    {"value": value, "label": read(rules.choice_label(key, value, plugin_id))}
                    for value in values
                ],
                "minimum": schema.get("minimum"),
                "maximum": schema.get("maximum"),
                "ruling": read(reason_text) if form.ruling else None,
                "open": form.open,
                "compare": form.compare,
                **(parts.of(schema, key) if type_ == "json" else {}),
            }
        )
    return fields
