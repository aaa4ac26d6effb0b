"""Merges the plugins that a table has on into its `Rules`, in an order that never varies."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from rulebridge._actions.built_in import BUILT_IN
from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json
from rulebridge._base.text import message
from rulebridge._plugins.event_hooks import hook_for
from rulebridge._powers.holding import sheets_of
from rulebridge._rules.declaration import Declaration, RulesetDeclaration, in_order
from rulebridge._rules.rules import Rules, read_options


def merge(installed: Mapping[str, Declaration], ids: Sequence[str], options: Json) -> Rules:
    """It never fails, so that a table always opens; `fault` says if it cannot play."""
    on = in_order(installed[plugin_id] for plugin_id in ids if plugin_id in installed)
    plugins = [BUILT_IN, *on]
    rules = Rules(
        installed=installed,
        plugins=plugins,
        missing=[plugin_id for plugin_id in ids if plugin_id not in installed],
        ruleset=on[0].ruleset if on else None,
        fault=None,
        stored_options=options,
        actions={},
        models={},
    )
    rules.hook_for = lru_cache(maxsize=2048)(partial(hook_for, rules))
    rules.awaited_in = lambda state: sheets_of(rules, state).triggers
    faults = [*_misfits(rules), *_bad_options(rules), *_merge_actions(rules)]
    rules.fault = faults[0] if faults else None
    return rules


def _fault(key: str, **args: object) -> Invalid:
    return Invalid(message(key, **args), ("plugins",))


def _misfits(rules: Rules) -> Iterator[Invalid]:
    ruleset = rules.ruleset
    if ruleset is None:
        if rules.missing:
            yield _fault("plugins-missing", names=rules.missing)
        yield _fault(
            "no-ruleset", names=sorted(p.id for p in rules.installed.values() if p.ruleset)
        )
        return
    rulesets = [plugin.id for plugin in rules.plugins if plugin.ruleset]
    if len(rulesets) > 1:
        yield _fault("two-rulesets", names=rulesets)
    for plugin in rules.plugins:
        yield from misfits_of(plugin, ruleset)


def misfits_of(plugin: Declaration, ruleset: RulesetDeclaration) -> Iterator[Invalid]:
    if plugin.only_under not in (None, ruleset.id):
        yield _fault("other-ruleset", plugin=plugin.id, ruleset=plugin.only_under)
    if lacking := sorted(plugin.needs - ruleset.offers):
        needs = [message(f"capability-{name}") for name in lacking]
        yield _fault("lacks", plugin=plugin.id, needs=needs, ruleset=ruleset.id)


def _bad_options(rules: Rules) -> Iterator[Invalid]:
    """Those that were stored for another version of a plugin."""
    for plugin in rules.plugins:
        try:
            read_options(plugin, rules.stored_options)
        except Invalid as error:
            yield error


def _merge_actions(rules: Rules) -> list[Invalid]:
    """Fill in the actions and their models, and return the clashes."""
    specs = [
        spec
        for plugin in rules.plugins
        for spec in plugin.actions
        if spec.when is None or spec.when(rules.options[plugin.id])
    ]
    clashes = []
    for spec in sorted(specs, key=lambda spec: spec.replaces):
        other = rules.actions.get(spec.name)
        by_ruleset = other and rules.ruleset and other.plugin == rules.ruleset.id
        taken = other and (not spec.replaces or (other.replaces and not by_ruleset))
        if other and taken and not other.gives_way:
            clashes.append(_fault("clash", action=spec.name, a=other.plugin, b=spec.plugin))
        rules.actions[spec.name] = spec
        rules.models[spec.name] = [spec.params] if spec.params else []
    for plugin in rules.plugins:
        for extension in plugin.extensions:
            for name, spec in rules.actions.items():
                if extension.action in (name, *spec.tags):
                    rules.models[name].append(extension.params)
    # A roll made on the tabletop may turn out to be an attack.
    rules.models["roll"] += rules.models.get("attack", [])
    return clashes
