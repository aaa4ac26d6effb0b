"""The pluggy hooks. A module in the entry-point group `rulebridge` implements them."""

import pluggy

from rulebridge._engine.events import Event
from rulebridge._engine.game import Game
from rulebridge._engine.plugin import Plugin

hookspec = pluggy.HookspecMarker("rulebridge")
hookimpl = pluggy.HookimplMarker("rulebridge")
"""Marks a function as one of the two hooks."""


class Hooks:
    """The hooks, for reference. Write them as plain functions under `@hookimpl`."""

    @staticmethod
    @hookspec
    def rulebridge_plugin() -> Plugin:
        """Return the module's `Ruleset` or `AddOn`."""
        raise NotImplementedError

    @staticmethod
    @hookspec
    def rulebridge_event(game: Game, event: Event) -> None:
        """Hear every event of a table with the plugin on. `Plugin.on` is this, for one class."""


def manager() -> pluggy.PluginManager:
    plugins = pluggy.PluginManager("rulebridge")
    plugins.add_hookspecs(Hooks)
    return plugins
