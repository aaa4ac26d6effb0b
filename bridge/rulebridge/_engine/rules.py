"""The plugins that a table has on, merged into one set of rules in an order that never varies."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from pydantic.fields import FieldInfo

from rulebridge._engine import hooks
from rulebridge._engine.action import ActionSpec
from rulebridge._engine.core import bridge
from rulebridge._engine.errors import Invalid
from rulebridge._engine.events import Event
from rulebridge._engine.game import Game
from rulebridge._engine.models import Json, Model, field_names, parse
from rulebridge._engine.plugin import AddOn, Plugin, Ruleset
from rulebridge._engine.stats import own_part
from rulebridge._engine.text import Words, humanise, message


class Rules:
    """Building one never fails, so that a table always opens; `fault` says if it cannot play."""

    def __init__(self, installed: Mapping[str, Plugin], ids: Sequence[str], options: Json) -> None:
        self.installed = installed
        self.missing = [plugin_id for plugin_id in ids if plugin_id not in installed]
        on = [installed[plugin_id] for plugin_id in ids if plugin_id in installed]
        self.plugins = [bridge, *sorted(on, key=lambda p: (not isinstance(p, Ruleset), p.id))]
        self.by_id = {plugin.id: plugin for plugin in self.plugins}
        self.ruleset = next((plugin for plugin in on if isinstance(plugin, Ruleset)), None)
        self.fault: Invalid | None = None
        self._check_fit(on)
        self._stored_options = options
        self.options = {plugin._options: self.options_of(plugin) for plugin in self.plugins}
        self.actions: dict[str, ActionSpec] = {}
        self.models: dict[str, list[type[Model]]] = {}
        self._merge_actions()
        specs = (spec for plugin in self.plugins for spec in plugin._actions)
        self.switched_off = {s.name: s for s in specs if s.when_off and s.name not in self.actions}
        self.params = {name: _fields(models) for name, models in self.models.items()}
        self.choices: dict[str, list[tuple[str, Callable[..., Any]]]] = {}
        self.condition_tags: dict[str, set[str]] = {}
        self.condition_owners: dict[str, str] = {}
        for plugin in self.plugins:
            for parameter, handler in plugin._choices:
                self.choices.setdefault(parameter, []).append((plugin.id, handler))
            for condition in plugin._conditions:
                self.condition_tags.setdefault(condition.name, set()).update(condition.tags)
                self.condition_owners.setdefault(condition.name, plugin.id)
        self.counters = {c.name: c for plugin in self.plugins for c in plugin._counters}
        self.stat_counters = [(c, c.stat, p) for p in self.plugins for c in p._counters if c.stat]
        self.tables = {name: t for plugin in self.plugins for name, t in plugin._tables.items()}
        self.callers: dict[type[Event], Callable[..., Any] | None] = {}
        self._cold = list(self.plugins)
        self._labels: dict[tuple[str, str, str | None], Words] = {}

    def warm_up(self) -> None:
        """Read the message files ahead of any rule, so that a slow disk is not taken for a loop."""
        while self._cold:
            _ = self._cold.pop()._catalogue.books

    def _fail(self, reason: Words) -> None:
        self.fault = self.fault or Invalid(reason, ("plugins",))

    def _check_fit(self, on: Sequence[Plugin]) -> None:
        rulesets = [plugin.id for plugin in on if isinstance(plugin, Ruleset)]
        if len(rulesets) > 1:
            self._fail(message("two-rulesets", names=rulesets))
        if self.ruleset is None:
            offered = [p.id for p in self.installed.values() if isinstance(p, Ruleset)]
            if self.missing:
                self._fail(message("plugins-missing", names=self.missing))
            self._fail(message("no-ruleset", names=sorted(offered)))
            return
        for add_on in (plugin for plugin in on if isinstance(plugin, AddOn)):
            if add_on._ruleset not in (None, self.ruleset.id):
                self._fail(message("other-ruleset", plugin=add_on.id, ruleset=add_on._ruleset))
            if lacking := sorted(add_on._needs - self.ruleset._offers):
                needs = [message(f"capability-{name}") for name in lacking]
                self._fail(message("lacks", plugin=add_on.id, needs=needs, ruleset=self.ruleset.id))

    def options_of(self, plugin: Plugin) -> Model:
        stored = own_part(plugin._options, self._stored_options.get(plugin.id, {}))
        try:
            return parse(plugin._options, stored, "options", plugin.id)
        except Invalid as error:  # stored for another version of the plugin
            if plugin in self.plugins:
                self.fault = self.fault or error
            return plugin._options()

    def _merge_actions(self) -> None:
        specs = [
            spec
            for plugin in self.plugins
            for spec in plugin._actions
            if spec.when is None or spec.when(self.options[plugin._options])
        ]
        for spec in sorted(specs, key=lambda spec: spec.replaces):
            other = self.actions.get(spec.name)
            by_ruleset = other and self.ruleset and other.plugin == self.ruleset.id
            if other and (not spec.replaces or (other.replaces and not by_ruleset)):
                self._fail(message("clash", action=spec.name, a=other.plugin, b=spec.plugin))
            self.actions[spec.name] = spec
            self.models[spec.name] = [spec.params] if spec.params else []
        for plugin in self.plugins:
            for name, model in plugin._extensions:
                self.models.get(name, []).append(model)
        # A roll made on the tabletop may turn out to be an attack.
        self.models["roll"] += self.models.get("attack", [])

    @cached_property
    def terrains(self) -> dict[str, list[str]]:
        return self._terrains_of(self.plugins)

    @cached_property
    def known_terrains(self) -> dict[str, list[str]]:
        """A scene may name the terrain of a plugin that is off; it is plain ground until then."""
        return self._terrains_of([bridge, *self.installed.values()])

    def _terrains_of(self, plugins: Sequence[Plugin]) -> dict[str, list[str]]:
        terrains: dict[str, list[str]] = {}
        for plugin in plugins:
            named = plugin._terrains(self.options_of(plugin)) if plugin._terrains else {}
            for name, variants in named.items():
                terrains[name] = list(dict.fromkeys([*terrains.get(name, ()), *variants]))
        return terrains

    def caller(self, kind: type[Event]) -> Callable[..., Any] | None:
        """The pluggy hook that carries this class of event to those who listen, if any do."""
        listeners = [
            (priority, plugin.id, handler)
            for plugin in self.plugins
            for priority, wanted, handler in plugin._handlers
            if issubclass(kind, wanted)
        ]
        manager = hooks.manager()
        # pluggy calls the last registered first.
        listeners.sort(key=lambda each: each[0])
        for _, plugin_id, handler in reversed(listeners):
            manager.register(_Listener(plugin_id, handler))
        self.callers[kind] = manager.hook.rulebridge_event if listeners else None
        return self.callers[kind]

    def label(self, kind: str, name: str, plugin_id: str | None = None) -> Words:
        """The message `KIND-NAME` of the plugin named, else of any that is on, else the name."""
        found = self._labels.get((kind, name, plugin_id))
        if found is None:
            found = self.find_text(f"{kind}-{name}", plugin_id)
            if found is None:
                return humanise(name)
            self._labels[kind, name, plugin_id] = found
        return found

    def find_text(self, key: str, plugin_id: str | None = None) -> Words | None:
        own = self.by_id.get(plugin_id or "") or self.installed.get(plugin_id or "")
        plugins = [*([own] if own else []), *self.plugins[1:], bridge]
        return next((plugin.text(key) for plugin in plugins if plugin._catalogue.has(key)), None)


class _Listener:
    """One handler, as pluggy sees it."""

    def __init__(self, plugin_id: str, handler: Callable[[Game, Any], None]) -> None:
        self._plugin_id, self._handler = plugin_id, handler

    @hooks.hookimpl
    def rulebridge_event(self, game: Game, event: Event) -> None:
        game._call(self._plugin_id, self._handler, event)


def _fields(models: Sequence[type[Model]]) -> dict[str, FieldInfo]:
    return {name: info for model in models for name, info in field_names(model).items()}
