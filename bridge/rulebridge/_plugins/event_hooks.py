"""Puts the handlers of a table's plugins in order, as one hook for each class of event."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple, cast

from pluggy import HookImpl

from rulebridge._play.game import Game, resolution_of
from rulebridge._plugins import hooks
from rulebridge._powers.hearing import handlers_of
from rulebridge._rules.rules import Hook, Listener, Rules
from rulebridge._views.events import LAST, Event


class _Handler(NamedTuple):
    priority: int
    listener: Listener


@dataclass(eq=False)
class _OwnHook:
    """A plugin's own hook, or a row of handlers, as pluggy sees it."""

    rulebridge_event: Callable[..., Any]
    trylast: bool = False
    priority = 0


def hook_for(rules: Rules, kind: type, awaited: frozenset[str] | None) -> Hook | None:
    """pluggy orders by `wrapper`, `tryfirst` and `trylast`; priority and plugin break ties."""
    heard: list[_Handler | _OwnHook] = []
    for plugin in rules.plugins:
        for each in plugin.handlers:
            if issubclass(kind, each.event):
                under = each.under and _with_conditions_tagged(rules, each.under)
                heard.append(_Handler(each.priority, Listener(plugin.id, each.function, under)))
        for function in handlers_of(rules, plugin, kind, awaited):
            heard.append(_Handler(LAST, Listener(plugin.id, function)))
        heard += [_own_hook(plugin.id, hook) for hook in plugin.hooks]
    if not heard:
        return None
    heard.sort(key=lambda each: each.priority)
    if any(plugin.hooks for plugin in rules.plugins):
        return Hook([Listener("bridge", _through_pluggy(heard))])
    listeners = [each.listener for each in heard if isinstance(each, _Handler)]
    if all(each.under for each in listeners):
        return Hook(listeners, frozenset(name for each in listeners for name in each.under or ()))
    return Hook(listeners)


def _with_conditions_tagged(rules: Rules, names: frozenset[str]) -> frozenset[str]:
    return names.union(name for name, tags in rules.condition_tags.items() if tags & names)


def _through_pluggy(heard: list[_Handler | _OwnHook]) -> Callable[[Game, Event], object]:
    own_hooks: list[_OwnHook] = []
    for _, row in groupby(heard, type):
        alike = list(row)
        own_hooks += [each for each in alike if isinstance(each, _OwnHook)]
        if listeners := [each.listener for each in alike if isinstance(each, _Handler)]:
            own_hooks.append(_OwnHook(hooks.hookimpl(_calling(listeners))))
    manager = hooks.manager()
    # pluggy calls the last registered first, but among those with `trylast` it calls it last.
    for each in reversed(own_hooks):
        if not each.trylast:
            manager.register(each)
    for each in own_hooks:
        if each.trylast:
            manager.register(each)
    return lambda game, event: manager.hook.rulebridge_event(game=game, event=event)


def _own_hook(plugin_id: str, hook: HookImpl) -> _OwnHook:
    wraps = hook.wrapper or hook.hookwrapper
    plain = Listener(plugin_id, hook.function)
    function = _wrapping(plugin_id, hook) if wraps else _calling([plain])
    mark = hooks.hookimpl(
        wrapper=hook.wrapper,
        hookwrapper=hook.hookwrapper,
        tryfirst=hook.tryfirst,
        trylast=hook.trylast,
    )
    return _OwnHook(mark(function), trylast=hook.trylast)


def _calling(listeners: list[Listener]) -> Callable[..., Any]:
    return lambda game, event: resolution_of(game).tell(listeners, event)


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
