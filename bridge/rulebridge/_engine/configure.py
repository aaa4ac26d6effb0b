"""Switching a table's plugins, options and settings."""

from pydantic import BaseModel

from rulebridge._engine.errors import Invalid, unknown
from rulebridge._engine.events import Configured
from rulebridge._engine.game import Game
from rulebridge._engine.lines import Note
from rulebridge._engine.models import Json, field_names, match, parse
from rulebridge._engine.plugin import Plugin
from rulebridge._engine.registry import Registry
from rulebridge._engine.rules import Rules
from rulebridge._engine.shapes import Configure, Settings
from rulebridge._engine.state import ONLY
from rulebridge._engine.stats import own_part
from rulebridge._engine.text import Words, message


def patched_config(registry: Registry, config: Json, patch: Configure) -> Json:
    plugins = config["plugins"]
    if patch.plugins is not None:
        # One that is on but no longer installed may stay on, for when it comes back.
        named = (
            match(each, plugins) or _plugin(registry, each, "plugins") for each in patch.plugins
        )
        plugins = sorted({each if isinstance(each, str) else each.id for each in named})
    options = dict(config["options"])
    for typed, values in patch.options.items():
        plugin = _plugin(registry, typed, "options", typed)
        stored = own_part(plugin._options, options.get(plugin.id, {}))
        options[plugin.id] = _patched(plugin._options, stored, values, "options", typed)
    settings = _patched(Settings, config["settings"], patch.settings, "settings")
    options = {plugin_id: values for plugin_id, values in options.items() if values}
    return config | {"plugins": plugins, "options": options, "settings": settings}


def _plugin(registry: Registry, typed: str, *where: str) -> Plugin:
    plugin_id = match(typed, registry.plugins)
    if plugin_id is not None:
        return registry.plugins[plugin_id]
    for broken in registry.broken:
        if match(typed, [broken.name]):
            raise Invalid(message("plugin-broken", plugin=broken.name, cause=broken.reason), where)
    raise unknown("plugin", typed, registry.plugins, where)


def _patched(model: type[BaseModel], stored: Json, patch: Json, *where: str) -> Json:
    """Only what the GM has chosen is kept, so that a default can improve later."""
    names, values = field_names(model), dict(stored)
    for typed, value in patch.items():
        name = match(typed, names)
        if name is None:
            raise unknown("option", typed, names, (*where, typed))
        values[name] = value
    values = {name: value for name, value in values.items() if value is not None}
    return parse(model, values, *where).model_dump(mode="json", by_alias=True, exclude_unset=True)


def plugin_name(plugin: Plugin) -> Words:
    has = plugin._catalogue.has("plugin-name")
    return plugin.text("plugin-name") if has else plugin._name or plugin.id


def switch(game: Game, old: Rules, config: Json) -> None:
    """Lay a new config on the draft. `game` already runs under the new rules."""
    new, before = game._rules, game._draft.get("config", ONLY)
    off = set(before["plugins"]) - set(config["plugins"])
    on = set(config["plugins"]) - set(before["plugins"])
    game._draft.put("config", ONLY, config)
    for key, ids in (("switched-off", off), ("switched-on", on)):
        for each in sorted(ids):
            name = plugin_name(new.installed[each]) if each in new.installed else each
            game.say(message(key, plugin=name))
    for plugin_id in sorted(config["options"].keys() | before["options"].keys()):
        was, now = before["options"].get(plugin_id, {}), config["options"].get(plugin_id, {})
        if changed := [name for name in was | now if was.get(name) != now.get(name)]:
            labels = [new.label("option", name, plugin_id) for name in changed]
            game.say(message("options-set", plugin=plugin_id, names=labels))
    _sweep(game, old, off & old.by_id.keys())
    if old.ruleset and old.ruleset is not new.ruleset and game.encounter:
        game._draft.put("encounter", ONLY, None)
        game.say(message("encounter-dropped"))
    if on:
        _warn_of_stats(game)
    if new.fault is None and (on or off or config["options"] != before["options"]):
        chosen = (
            f"{plugin}.{name}" for plugin, names in config["options"].items() for name in names
        )
        game.emit(Configured(frozenset(on), frozenset(chosen)))


def _sweep(game: Game, old: Rules, off: set[str]) -> None:
    """Remove what the plugins that go had put on the table. An uninstalled one keeps its data."""
    if not off:
        return
    draft, new = game._draft, game._rules
    for token_id, token in draft.all("token").items():
        for key, effect in token["effects"].items():
            if effect.get("plugin") in off and effect["name"] not in new.condition_owners:
                game._token(token_id)._remove(key)
        for name in token["counters"].keys() & old.counters.keys() - new.counters.keys():
            draft.set("token", token_id, "counters", None, name)
    for kind in ("token", "config"):
        for holder, record in draft.all(kind).items():
            for key in record["memory"]:
                if key.partition(".")[0] in off:
                    draft.set(kind, holder, "memory", None, key)


def _warn_of_stats(game: Game) -> None:
    for token in game.tokens:
        try:
            for plugin in game._rules.plugins:
                token.stats(plugin._stats)
        except Invalid as error:
            text = message("stats-unfit", who=token, stat=error.where[3:4], cause=error.reason)
            game._lines.append(Note("warning", text, secret=True))
