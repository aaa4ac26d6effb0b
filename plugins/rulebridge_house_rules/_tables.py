"""Rows of other plugins' tables, as the GM rewrites them."""

import difflib
from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ValidationError, model_validator

from rulebridge.api import Configured, Game, Invalid, Lookup, Model, RuleTable, parse_yaml

from ._model import HouseRules
from ._plugin import Options, book, house_rules
from ._values import fold

K = TypeVar("K")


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
    key = _find(lookup.key, rows)
    if key is not None:
        old = lookup.row or game.tables[lookup.table].rows.get(lookup.key)
        lookup.row = _laid_over(old, rows[key])


@house_rules.on(Configured)
def check_tables(game: Game, configured: Configured) -> None:
    """Which tables there are depends on the plugins that are on, so the option cannot tell."""
    if not book(game).tables:
        return

    class AtThisTable(HouseRules):
        @model_validator(mode="after")
        def _rows_fit(self) -> Self:
            _check(self, game.tables)
            return self

    try:
        parse_yaml(AtThisTable, game.options(Options).text)  # again, for the line of a fault
    except Invalid as error:
        error.where = ("options", house_rules.id, "text")
        raise


def _check(rules: HouseRules, tables: Mapping[str, RuleTable[Any]]) -> None:
    for name, rows in rules.tables.items():
        table_id = _find(name, tables)
        if table_id is None:
            raise unknown("no-table", name, tables, ["tables", name])
        table = tables[table_id]
        for key, fields in rows.items():
            known = _find(key, table.rows)
            if known is None and fold(key) not in rules.terrains:
                raise unknown("no-row", key, map(str, table.rows), ["tables", name, key])
            old = None if known is None else table.rows[known]
            _check_row(table.row, _laid_over(old, fields), ["tables", name, key])


def _check_row(row: type[Model], fields: Any, where: list[str]) -> None:
    try:
        row.model_validate(fields)
    except ValidationError as failure:
        fault = failure.errors()[0]
        cause, path = fault.get("ctx", {}).get("error"), [*where, *fault["loc"]]
        if isinstance(cause, Invalid):
            raise Invalid(cause.reason, [*path, *cause.where]) from None
        raise Invalid(fault["msg"], path) from None


def unknown(key: str, name: str, valid: Iterable[str], where: list[str | int]) -> Invalid:
    names = list(valid)
    near = difflib.get_close_matches(fold(name), names, n=3) or names[:40]
    return Invalid(house_rules.text(key, name=name[:80], names=near or "—"), where)
