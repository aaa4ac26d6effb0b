"""A stretch of a table's log as a scenario file that replays to the same results."""

import io
from collections.abc import Iterable
from typing import Any

from rulebridge._engine.models import Json
from rulebridge._engine.state import State
from rulebridge._engine.table import Table
from rulebridge._scenario.stored import write_state

_EXPECTED = ("outcome", "rule", "total", "against", "cost")
_NOT_THE_RULES = ("bridge.cancelled", "bridge.approval", "bridge.undo")
"""Refusals that came of a person, or of history that the file lacks. They changed nothing."""


def export(table: Table, title: str, first: int, last: int) -> str:
    state, records = table.state.copy(), []
    for seq in range(state.seq, 0, -1):
        if seq < first:
            break
        record = table.history.get(seq)
        state.apply([*change[:4], change[5], change[4]] for change in reversed(record["changes"]))
        if seq <= last:
            records.append(record)
            first = min(first, record.get("reverses", first))  # an undo needs what it undoes
    scenarios, start = [_opening(title, state, first)], first
    for record in reversed(records):
        state.apply(record["changes"])
        if record.get("rule") in _NOT_THE_RULES:
            continue
        if _can_be_a_step(record, start, scenarios[-1]):
            scenarios[-1]["steps"].append(_step(record))
            continue
        if not scenarios[-1]["steps"]:
            scenarios.pop()
        start = record["seq"] + 1
        scenarios.append(_opening(title, state, start))
    return to_yaml(scenarios)


def _opening(title: str, state: State, seq: int) -> Json:
    return {"title": f"{title}, from result {seq}", "state": write_state(state.copy()), "steps": []}


def _can_be_a_step(record: Json, start: int, scenario: Json) -> bool:
    """What cannot starts a new scenario in the file, from the state that it left."""
    return (
        "request" in record
        and bool(scenario["state"]["config"]["plugins"])
        and record.get("reverses", start) >= start
        and not any(change[:3] == ["config", "", "driven"] for change in record["changes"])
    )


def _step(record: Json) -> Json:
    step = dict(record["request"])
    for name in ("by", "target"):
        if len(step.get(name, ())) == 1:
            step[name] = step[name][0]
    expect = {name: record[name] for name in _EXPECTED if name in record}
    for update in record["updates"]:
        token, after = update["token"], update["after"]
        if update["field"] in ("hp", "at"):
            expect[f"{token}.{update['field']}"] = after
        elif update["field"] == "conditions":
            gone = sorted(set(update["before"]) - set(after))
            expect |= {
                f"{token}.{k}": names for k, names in (("has", after), ("lacks", gone)) if names
            }
    return step | {"expect": expect}


def to_yaml(documents: Iterable[Any]) -> str:
    from ruamel.yaml import YAML

    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.width, yaml.allow_unicode = 100, True
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.representer.ignore_aliases = lambda _: True
    yaml.dump_all(documents, text)
    return text.getvalue()
