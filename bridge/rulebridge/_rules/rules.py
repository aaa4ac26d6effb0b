"""The rules of a table: the plugins that it has on, and what they declare between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from pydantic.fields import FieldInfo

from rulebridge._base import watchdog
from rulebridge._base.errors import Invalid
from rulebridge._base.message_file import MessageFile
from rulebridge._base.models import Json, Model, field_names, own_part, parse
from rulebridge._base.text import Words, humanise
from rulebridge._base.vocabulary import Icon
from rulebridge._rules.declaration import (
    ActionSpec,
    ChoiceList,
    Counter,
    Declaration,
    RulesetDeclaration,
    RuleTable,
    StepKind,
)
from rulebridge._rules.library import TableLibrary, joined
from rulebridge._state.state import State

POWERS = "powers"
"""The stat that lists a token's powers."""


@dataclass(frozen=True, slots=True)
class Listener:
    plugin: str
    function: Callable[[Any, Any], object]
    """It is given the `Game` and an event."""
    under: frozenset[str] | None = None
    """It listens only while an effect has one of these as its name or as a tag of its own."""


@dataclass(frozen=True, slots=True)
class Hook:
    """All who listen for one class of event, in order."""

    listeners: Sequence[Listener]
    under: frozenset[str] | None = None
    """The `under` of them all, if each has one."""


class OwnedCounter(NamedTuple):
    counter: Counter
    plugin: Declaration


class StatCounter(NamedTuple):
    """A counter that shows a stat until a rule sets it."""

    counter: Counter
    stat: str
    plugin: Declaration


@dataclass(eq=False, kw_only=True)
class Rules:
    """`_plugins/merging.py` makes one. Tables with the same plugins and options share it."""

    installed: Mapping[str, Declaration]
    plugins: list[Declaration]
    """The bridge's own, the ruleset, and then the add-ons."""
    missing: list[str]
    """Those that are on, but not installed."""
    ruleset: RulesetDeclaration | None
    fault: Invalid | None
    """Why a table cannot play under these rules. It still opens."""
    stored_options: Mapping[str, Json]
    actions: dict[str, ActionSpec]
    models: dict[str, list[type[Model]]]
    """Of each action's parameters: its own, and those that other plugins add."""
    hook_for: Callable[[type, frozenset[str] | None], Hook | None] = field(init=False)
    """The hook that carries a class of event; None if nobody listens.

    It is told the triggers that tokens' powers wait for, so that a table pays for no others.
    None stands for all of them, where there are effects of powers.
    """
    awaited_in: Callable[[State], frozenset[str]] = field(init=False)
    """Those triggers, on the sheets of a table."""
    cache: dict[Any, Any] = field(default_factory=dict)
    """What the layers above work out from these rules alone."""
    _labels: dict[tuple[str, str, str | None], Words] = field(default_factory=dict)

    @cached_property
    def by_id(self) -> dict[str, Declaration]:
        return {plugin.id: plugin for plugin in self.plugins}

    @cached_property
    def options(self) -> dict[str, Model]:
        return {plugin.id: self.options_of(plugin) for plugin in self.plugins}

    @cached_property
    def options_by_model(self) -> dict[type, Any]:
        return {plugin.options: self.options[plugin.id] for plugin in self.plugins}

    def options_of(self, plugin: Declaration) -> Model:
        try:
            return read_options(plugin, self.stored_options)
        except Invalid:  # stored for another version of the plugin; `fault` says so if it is on
            return plugin.options()

    @cached_property
    def switched_off(self) -> dict[str, ActionSpec]:
        """Actions that an option has switched off, and that are refused with a reason."""
        specs = (spec for plugin in self.plugins for spec in plugin.actions)
        return {s.name: s for s in specs if s.when_off and s.name not in self.actions}

    @cached_property
    def params(self) -> dict[str, dict[str, FieldInfo]]:
        return {
            action: {name: info for model in models for name, info in field_names(model).items()}
            for action, models in self.models.items()
        }

    @cached_property
    def choice_lists(self) -> dict[str, list[ChoiceList]]:
        by_parameter: dict[str, list[ChoiceList]] = {}
        for plugin in self.plugins:
            for choices in plugin.choice_lists:
                by_parameter.setdefault(choices.parameter, []).append(choices)
        return by_parameter

    @cached_property
    def condition_tags(self) -> dict[str, set[str]]:
        tags: dict[str, set[str]] = {}
        for plugin in self.plugins:
            for condition in plugin.conditions:
                tags.setdefault(condition.name, set()).update(condition.tags)
        return tags

    @cached_property
    def condition_owners(self) -> dict[str, str]:
        """The first plugin to declare each."""
        return {c.name: plugin.id for plugin in reversed(self.plugins) for c in plugin.conditions}

    @cached_property
    def counters(self) -> dict[str, Counter]:
        return {counter.name: counter for plugin in self.plugins for counter in plugin.counters}

    @cached_property
    def resetting_counters(self) -> dict[str, Counter]:
        return {name: counter for name, counter in self.counters.items() if counter.resets}

    @cached_property
    def stat_counters(self) -> dict[str, StatCounter]:
        """Of two with one name, the first plugin's."""
        found: dict[str, StatCounter] = {}
        for plugin in self.plugins:
            for counter in plugin.counters:
                if counter.stat and counter.key is None:
                    found.setdefault(counter.name, StatCounter(counter, counter.stat, plugin))
        return found

    @cached_property
    def keyed_counters(self) -> dict[str, list[OwnedCounter]]:
        """Those that each show one entry of a stat, by that stat."""
        by_stat: dict[str, list[OwnedCounter]] = {}
        for plugin in self.plugins:
            for counter in plugin.counters:
                if counter.stat and counter.key is not None:
                    by_stat.setdefault(counter.stat, []).append(OwnedCounter(counter, plugin))
        return by_stat

    @cached_property
    def library(self) -> TableLibrary:
        """It is read only once something is looked up in it."""
        on = [(plugin.id, plugin.library) for plugin in self.plugins if plugin.library]
        return watchdog.uncounted(lambda: joined({k: read(self.options[k]) for k, read in on}))

    @cached_property
    def steps(self) -> dict[str, StepKind]:
        return {name: kind for plugin in self.plugins for name, kind in plugin.steps.items()}

    @cached_property
    def reads_powers(self) -> bool:
        """Not where a plugin has a stat of its own by that name."""
        return all(POWERS not in field_names(plugin.stats) for plugin in self.plugins[1:])

    @cached_property
    def power_stats(self) -> list[str]:
        """The stats that give a token powers."""
        implying = [stat for plugin in self.plugins for stat in plugin.implied_powers]
        return [POWERS, *implying] if self.reads_powers else implying

    @cached_property
    def bounded_counters(self) -> list[OwnedCounter]:
        owned = (OwnedCounter(c, plugin) for plugin in self.plugins for c in plugin.counters)
        return [each for each in owned if each.counter.maximum is not None]

    @cached_property
    def tracks(self) -> list[str]:
        """The counters that harm marks, in the order in which it does."""
        return [name for name, counter in self.counters.items() if counter.harm]

    @cached_property
    def has_hit_points(self) -> bool:
        return self.ruleset is None or self.ruleset.hit_points

    @cached_property
    def condition_icons(self) -> dict[str, Icon]:
        conditions = (c for plugin in reversed(self.plugins) for c in plugin.conditions)
        return {condition.name: condition.icon for condition in conditions if condition.icon}

    @cached_property
    def rule_tables(self) -> dict[str, RuleTable[Any]]:
        return {name: t for plugin in self.plugins for name, t in plugin.rule_tables.items()}

    @cached_property
    def terrains(self) -> dict[str, list[str]]:
        return self._terrains_of(self.plugins)

    @cached_property
    def known_terrains(self) -> dict[str, list[str]]:
        """A scene may name the terrain of a plugin that is off; it is plain ground until then."""
        return self._terrains_of([self.by_id["bridge"], *self.installed.values()])

    def _terrains_of(self, plugins: Sequence[Declaration]) -> dict[str, list[str]]:
        terrains: dict[str, list[str]] = {}
        for plugin in plugins:
            named = plugin.terrains(self.options_of(plugin)) if plugin.terrains else {}
            for name, variants in named.items():
                terrains[name] = list(dict.fromkeys([*terrains.get(name, ()), *variants]))
        return terrains

    @cached_property
    def message_files(self) -> list[MessageFile]:
        return [file for plugin in self.plugins for file in plugin.catalogue.files.values()]

    @cached_property
    def damage_types(self) -> list[str]:
        keys = {key for file in self.message_files for key in file.templates}
        return sorted(key.removeprefix("damage-") for key in keys if key.startswith("damage-"))

    def label(self, kind: str, name: str, plugin_id: str | None = None) -> Words:
        """The message `KIND-NAME` of the plugin named, else of any that is on, else the name."""
        found = self._labels.get((kind, name, plugin_id))
        if found is None:
            found = self.find_text(f"{kind}-{name}", plugin_id)
            if found is None:
                return humanise(name)
            self._labels[kind, name, plugin_id] = found
        return found

    def stat_label(self, name: str) -> Words:
        """In the words of the plugin that declares it, even one that is off."""
        plugins = (*self.plugins, *self.installed.values())
        owner = next((each.id for each in plugins if name in field_names(each.stats)), None)
        return self.label("stat", name, owner)

    def choice_label(self, field_key: str, value: str, plugin_id: str | None) -> Words:
        """A field may word a value its own way, with the message `KIND-NAME-VALUE`."""
        own = self.find_text(f"{field_key}-{value}", plugin_id)
        return own or self.label("choice", value, plugin_id)

    def action_label(self, spec: ActionSpec) -> Words:
        return spec.label or self.label("action", spec.name, spec.plugin)

    def find_text(self, key: str, plugin_id: str | None = None) -> Words | None:
        own = self.by_id.get(plugin_id or "") or self.installed.get(plugin_id or "")
        bridge, *others = self.plugins
        for plugin in (own, *others, bridge):
            if plugin and (text := plugin.find_text(key)):
                return text
        return None


def read_options(plugin: Declaration, stored: Mapping[str, Json]) -> Model:
    own = own_part(plugin.options, stored.get(plugin.id, {}))
    return parse(plugin.options, own, "options", plugin.id)
