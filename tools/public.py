"""The public Python names, read from the source: for the reference and for the snapshot."""

import ast
import importlib
import inspect
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any

MODULES = ("rulebridge.api", "rulebridge.testing", "rulebridge_5e")
MADE_BY_PLUGINS = (
    *("Plugin", "AddOn", "Ruleset", "Choice", "Condition", "Counter", "Form", "Imported"),
    *("Check", "Attack", "Hazard", "Damage", "Invalid", "Refused", "Table", "Budget"),
)
"""The other classes are only ever handed to a plugin, so how they are made is not public."""


@dataclass
class Name:
    name: str
    kind: str
    """`class`, `function` or `value`."""
    doc: str
    annotation: str = ""
    """A value's type, a function's return type, or a class's bases."""
    parameters: list[inspect.Parameter] | None = None
    members: list["Name"] = field(default_factory=list)


@cache
def _body(module: str) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(importlib.import_module(module))).body


def _definition(module: str, name: str) -> tuple[list[ast.stmt], ast.stmt]:
    """The statement that defines a name, however often it is imported on the way."""
    for node in _body(module):
        if isinstance(node, ast.ImportFrom) and any(alias.name == name for alias in node.names):
            return _definition(node.module or "", name)
        if _name_of(node) == name:
            return _body(module), node
    raise LookupError(f"{module} does not define {name}")


def _name_of(node: ast.stmt) -> str:
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        return node.name
    target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
    return str(getattr(target, "id", getattr(target, "attr", "")))


def _source(node: ast.expr | None) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    return ast.unparse(node) if node else ""


def _parameters(thing: Any) -> list[inspect.Parameter]:
    found = inspect.signature(thing).parameters.values()
    return [each for each in found if each.name != "self" and not each.name.startswith("_")]


def _describe(body: list[ast.stmt], node: ast.stmt, thing: Any) -> Name:
    name = _name_of(node)
    if isinstance(node, ast.ClassDef):
        bases = ", ".join(base.__name__ for base in thing.__bases__ if base is not object)
        members = {
            member: _describe(node.body, child, getattr(thing, member, None))
            for child in reversed(node.body)  # a property's getter, not its setter
            if (member := _name_of(child)) and not member.startswith(("_", "model_"))
        }
        parameters = _parameters(thing) if name in MADE_BY_PLUGINS else None
        doc = ast.get_docstring(node) or ""
        return Name(name, "class", doc, bases, parameters, list(reversed(members.values())))
    if isinstance(node, ast.FunctionDef):
        doc, returns = ast.get_docstring(node) or "", _source(node.returns)
        if not callable(thing):
            return Name(name, "value", doc, returns)
        return Name(name, "function", doc, returns, _parameters(thing))
    after = next((b for a, b in pairwise(body) if a is node), None)
    said = after.value if isinstance(after, ast.Expr) else None
    annotation = _source(getattr(node, "annotation", None))
    if annotation in ("", "TypeAlias"):
        annotation = "= " + ast.unparse(getattr(node, "value", node))
    return Name(name, "value", inspect.cleandoc(_source(said)), annotation)


def names(module: str) -> Iterator[Name]:
    loaded = importlib.import_module(module)
    for name in loaded.__all__:
        yield _describe(*_definition(module, name), getattr(loaded, name))
