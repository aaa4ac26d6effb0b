"""Puts the handlers of a table's plugins in order, as one hook for each class of event."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple, cast

from pluggy import HookImpl

from rulebridge._play.game import Game, resolution_of
from rulebridge._plugins import hooks
from rulebridge._powers.hearing import handlers_of
from rulebridge._rules.rules import Hook, Rules
from rulebridge._views.events import LAST, Event


class _Handler(NamedTuple):
    priority: int
    plugin: str
    function: Callable[..., Any]
    effect: str | None = None


@dataclass(eq=False)
class _Listener:
    """A plugin's own hook, or a row of handlers, as pluggy sees it."""

    rulebridge_event: Callable[..., Any]
    trylast: bool = False
    priority = 0


def hook_for(rules: Rules, kind: type, awaited: frozenset[str] | None) -> Hook | None:
    """pluggy orders by `wrapper`, `tryfirst` and `trylast`; priority and plugin break ties."""
    heard: list[_Handler | _Listener] = []
    for plugin in rules.plugins:
        for each in plugin.handlers:
            if issubclass(kind, each.event):
                heard.append(_Handler(each.priority, plugin.id, each.function, each.effect))
        heard += [_Handler(LAST, plugin.id, f) for f in handlers_of(rules, plugin, kind, awaited)]
        heard += [_own_hook(plugin.id, hook) for hook in plugin.hooks]
    if not heard:
        return None
    heard.sort(key=lambda each: each.priority)
    if not any(plugin.hooks for plugin in rules.plugins):  # pluggy would have nothing to order
        return _calling([each for each in heard if isinstance(each, _Handler)])
    listeners: list[_Listener] = []
    for _, row in groupby(heard, type):
        alike = list(row)
        listeners += [each for each in alike if isinstance(each, _Listener)]
        if handlers := [each for each in alike if isinstance(each, _Handler)]:
            listeners.append(_Listener(hooks.hookimpl(_calling(handlers))))
    manager = hooks.manager()
    # pluggy calls the last registered first, but among those with `trylast` it calls it last.
    for listener in reversed(listeners):
        if not listener.trylast:
            manager.register(listener)
    for listener in listeners:
        if listener.trylast:
            manager.register(listener)
    return lambda game, event: manager.hook.rulebridge_event(game=game, event=event)


def _own_hook(plugin_id: str, hook: HookImpl) -> _Listener:
    wraps = hook.wrapper or hook.hookwrapper
    plain = _Handler(0, plugin_id, hook.function)
    function = _wrapping(plugin_id, hook) if wraps else _calling([plain])
    mark = hooks.hookimpl(
        wrapper=hook.wrapper,
        hookwrapper=hook.hookwrapper,
        tryfirst=hook.tryfirst,
        trylast=hook.trylast,
    )
    return _Listener(mark(function), trylast=hook.trylast)


def _calling(handlers: list[_Handler]) -> Callable[..., Any]:
    """`Resolution.call` for each, written out: an attack comes to thirty handlers."""

    def listen(game: Game, event: Event) -> None:
        run = resolution_of(game)
        outer = run.running
        for _, plugin_id, function, effect in handlers:
            if effect is None or effect in run.draft.effect_names:
                run.running = plugin_id
                function(game, event)
        run.running = outer

    return listen


def _wrapping(plugin_id: str, hook: HookImpl) -> Callable[..., Any]:
    """As `Resolution.call` does, it leaves `running` naming whichever plugin raised."""

    def wrap(game: Game, event: Event) -> Generator[None, Any, Any]:
        run = resolution_of(game)
        outer, run.running = run.running, plugin_id
        returned = yield from cast(Generator[None, Any, Any], hook.function(game, event))
        if hook.wrapper or run.running == plugin_id:  # a `hookwrapper` gets here after a fault too
            run.running = outer
        return returned

    return wrap
