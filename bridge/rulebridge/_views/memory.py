"""What plugins remember, on a token or on the table."""

from typing import Any

from rulebridge._base.plain_data import as_json
from rulebridge._rules.declaration import plugin_of
from rulebridge._rules.rules import Rules
from rulebridge._state.tokens import Memory
from rulebridge._views.deadlines import Until, deadline_of
from rulebridge._views.host import Host


def new_memory(host: Host, key: str, value: Any, until: Until | None) -> Memory | None:
    plugin = host.rules.by_id.get(plugin_of(key))
    if plugin is None:
        raise ValueError(f"a memory key starts with the id of its plugin and a dot, not {key!r}")
    if value is None:
        return None
    memory = Memory(value=as_json(value), version=plugin.data_version())
    if until is not None:
        memory["until"] = deadline_of(until, host)
    return memory


def recalled(rules: Rules, key: str, memory: Memory) -> Any:
    value, plugin = as_json(memory["value"]), rules.by_id.get(plugin_of(key))
    if plugin and plugin.migration and memory["version"] < plugin.data_version():
        return plugin.migration(key, value, memory["version"])
    return value
