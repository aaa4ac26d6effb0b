"""Rows of other plugins' tables, as the GM rewrites them."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter

from rulebridge.api import Game, Lookup, RuleTable

from ._model import HouseRules
from ._plugin import book, house_rules
from ._values import fold, unknown

K = TypeVar("K")
_FACES = re.compile(r"([+-]?\d{1,9})(?:\s*[-–—]\s*(\d{1,9}))?")


def _find(typed: object, names: Iterable[K]) -> K | None:
    wanted = fold(typed)
    return next((name for name in names if fold(name) == wanted), None)


def _laid_over(old: Any, new: Any) -> Any:
    """Fields that `new` leaves out stay as they are, however deep they lie; null drops one."""
    if isinstance(old, BaseModel) and isinstance(new, dict):
        fields = type(old).model_fields
        old = {fields[name].alias or name: getattr(old, name) for name in old.model_fields_set}
    if not (isinstance(old, Mapping) and isinstance(new, dict)):
        return new
    merged = dict(old)
    for typed, value in new.items():
        name = _find(typed, old) or typed
        merged[name] = _laid_over(old.get(name), value)
        if value is None:
            del merged[name]
    return merged


@house_rules.on(Lookup)
def replace_row(game: Game, lookup: Lookup) -> None:
    tables = book(game).tables
    rows = tables.get(_find(lookup.table, tables) or "", {})
    for typed, fields in rows.items():
        if _names(typed, lookup.key):
            old = lookup.row or game.tables[lookup.table].rows.get(lookup.key)
            lookup.row = _laid_over(old, fields)


def _names(typed: str, key: int | str) -> bool:
    """Rows that are numbered may be named by a range, as in `1-5`."""
    if isinstance(key, int) and (faces := _FACES.fullmatch(typed.strip())):
        return int(faces[1]) <= key <= int(faces[2] or faces[1])
    return fold(typed) == fold(key)


def check_tables(rules: HouseRules, tables: Mapping[str, RuleTable[Any]]) -> None:
    for name, rows in rules.tables.items():
        table_id = _find(name, tables)
        if table_id is None:
            raise unknown("no-table", name, tables, ["tables", name])
        table = tables[table_id]
        # Nested as in the file, so that a fault has the path of its field.
        nested = TypeAdapter(dict[str, dict[str, dict[str, table.row]]])  # type: ignore[name-defined]
        for typed, fields in rows.items():
            named = [row for key, row in table.rows.items() if _names(typed, key)]
            if not named and fold(typed) not in rules.terrains:
                raise unknown("no-row", typed, map(str, table.rows), ["tables", name, typed])
            for old in named or [None]:
                nested.validate_python({"tables": {name: {typed: _laid_over(old, fields)}}})
