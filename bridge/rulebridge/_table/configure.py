"""Switching a table's plugins, options and settings."""

from functools import lru_cache

from pydantic import BaseModel

from rulebridge._base import pacing
from rulebridge._base.errors import Invalid, Refused, unknown
from rulebridge._base.labels import match, meant
from rulebridge._base.models import Json, field_names, own_part, parse
from rulebridge._base.text import Text, Words, message, render
from rulebridge._cards.sealing import facts_of, seal
from rulebridge._files.documents import read_documents
from rulebridge._play.game import game_of
from rulebridge._play.resolution import Resolution
from rulebridge._plugins.registry import Registry
from rulebridge._plugins.traps import traps_in
from rulebridge._powers.checking import check_sheet
from rulebridge._powers.holding import fault_of_sheet
from rulebridge._rules.declaration import Declaration, plugin_of
from rulebridge._rules.rules import Rules
from rulebridge._state.entries import JournalEntry, StoredWarning
from rulebridge._state.records import ONLY, ConfigRecord
from rulebridge._state.requests import Configure, Settings, as_given
from rulebridge._views.effects import remove_effect
from rulebridge._views.events import Configured
from rulebridge._views.lines import Note
from rulebridge._views.token import Token

_HASTY_SECONDS = 5


def configure(
    run: Resolution, registry: Registry, patch: Configure, *, driven: bool
) -> JournalEntry:
    old_rules, before = run.rules, run.draft.config()

    def take_new_rules() -> ConfigRecord:
        config = _patched_config(registry, before, patch)
        config["driven"] |= driven
        run.rules = registry.rules_for(config)
        if run.rules.fault and (patch.plugins is not None or not old_rules.fault):
            raise run.rules.fault
        return config

    try:
        config = run.guarded(take_new_rules)
        run.guarded(lambda: _switch(run, old_rules, config))
        changed = any(config[name] != before[name] for name in ("plugins", "options"))
        warnings = run.guarded(lambda: _announce(run, before)) if changed or patch.options else []
        if changed and config["plugins"] == before["plugins"] and not old_rules.fault:
            run.guarded(lambda: _keep_powers_in_use(run, old_rules))
    except Refused as refusal:
        raise Invalid(refusal.reason) from None
    seconds = config["settings"].get("question_seconds", 0)
    if patch.settings and seconds != run.settings.question_seconds and 0 < seconds < _HASTY_SECONDS:
        warnings = [*warnings, Invalid(message("too-hasty"), ("settings", "question_seconds"))]
    result = run.result("configure")
    facts = facts_of(result, message("action-configure") if result.lines else None)
    facts["request"] = {"configure": as_given(patch, Configure)}
    # Undoing the first choice of rules would only leave the table unable to play.
    entry = seal(result, facts, undoable=changed and not old_rules.fault, old_rules=old_rules)
    if warnings:
        entry["warnings"] = [_stored(warning, config) for warning in warnings]
    return entry


def _stored(warning: Invalid, config: ConfigRecord) -> StoredWarning:
    """A `where` that leads into an option's text gives the line."""
    where = warning.where
    stored: StoredWarning = {"reason": render(warning.reason), "path": list(where[:3])}
    if len(where) > 3 and where[0] == "options":
        text = config["options"].get(str(where[1]), {}).get(str(where[2]))
        for document in _documents(text) if isinstance(text, str) else ():
            stored["line"] = document.line(where[3:])
    return stored


_documents = lru_cache(maxsize=1)(read_documents)


def _patched_config(registry: Registry, config: ConfigRecord, patch: Configure) -> ConfigRecord:
    plugins = config["plugins"]
    if patch.plugins is not None:
        # One that is on but no longer installed may stay on, for when it comes back.
        plugins = sorted(
            {
                match(each, plugins) or _plugin(registry, each, "plugins").id
                for each in patch.plugins
            }
        )
    options = patched_options(registry, config["options"], patch.options)
    settings = _patched(Settings, config["settings"], patch.settings, "settings")
    return config | {"plugins": plugins, "options": options, "settings": settings}


def patched_options(
    registry: Registry, options: dict[str, Json], patch: dict[str, Json]
) -> dict[str, Json]:
    options = dict(options)
    for typed, values in patch.items():
        plugin = _plugin(registry, typed, "options", typed)
        stored = own_part(plugin.options, options.get(plugin.id, {}))
        options[plugin.id] = _patched(plugin.options, stored, values, "options", typed)
    return {plugin_id: values for plugin_id, values in options.items() if values}


def _plugin(registry: Registry, typed: str, *where: str) -> Declaration:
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
        name = meant(typed, names)
        if name is None:
            raise unknown("option", typed, names, (*where, typed))
        values[name] = value
    values = {name: value for name, value in values.items() if value is not None}
    return parse(model, values, *where).model_dump(mode="json", by_alias=True, exclude_unset=True)


def _switch(run: Resolution, old: Rules, config: ConfigRecord) -> None:
    """Lay a new config on the draft. `run` already runs under the new rules."""
    game, new, before = game_of(run), run.rules, run.draft.config()
    off = set(before["plugins"]) - set(config["plugins"])
    on = set(config["plugins"]) - set(before["plugins"])
    run.draft.put("config", ONLY, config)
    for key, ids in (("switched-off", off), ("switched-on", on)):
        for each in sorted(ids):
            game.say(message(key, plugin=_title(new, each)))
    for plugin_id in sorted(config["options"].keys() | before["options"].keys()):
        was, now = before["options"].get(plugin_id, {}), config["options"].get(plugin_id, {})
        if changed := [name for name in was | now if was.get(name) != now.get(name)]:
            labels = [_option_as_set(new, plugin_id, name, now.get(name)) for name in changed]
            game.say(message("options-set", plugin=_title(new, plugin_id), names=labels))
    _sweep(run, old, off & old.by_id.keys())
    if old.ruleset and old.ruleset is not new.ruleset and game.encounter:
        run.draft.put("encounter", ONLY, None)
        game.say(message("encounter-dropped"))
    if new is not old and not new.fault:
        _warn_of_powers(run)
    if on:
        traps = {str(text): text for plugin_id, text in traps_in(new) if plugin_id in on}
        run.lines += [Note("warning", text, secret=True) for text in traps.values()]
        _warn_of_stats(run)


def _option_as_set(rules: Rules, plugin_id: str, name: str, value: object) -> Words:
    """Free text is left out, since it may be long, or secret."""
    label = rules.label("option", name, plugin_id)
    if isinstance(value, bool):
        value = "yes" if value else "no"
    if isinstance(value, str):
        keys = (f"option-{name}-{value}", f"choice-{value}")
        value = next(filter(None, (rules.find_text(key, plugin_id) for key in keys)), None)
    is_short = isinstance(value, Text | int | float)
    return message("option-is", option=label, value=value) if is_short else label


def _title(rules: Rules, plugin_id: str) -> Words:
    return rules.installed[plugin_id].title if plugin_id in rules.installed else plugin_id


def _announce(run: Resolution, before: ConfigRecord) -> list[Invalid]:
    """Let the plugins check the new config. Return their warnings, which the card has too."""
    if run.rules.fault:
        return []
    config = run.draft.config()
    on = frozenset(config["plugins"]) - frozenset(before["plugins"])
    chosen = (f"{plugin}.{name}" for plugin, names in config["options"].items() for name in names)
    warnings = run.emit(Configured(on, frozenset(chosen))).warnings
    run.lines += [Note("warning", each.reason, secret=True) for each in warnings]
    return warnings


def _sweep(run: Resolution, old: Rules, off: set[str]) -> None:
    """Remove what the plugins that go had put on the table. An uninstalled one keeps its data."""
    if not off:
        return
    draft, new = run.draft, run.rules
    for token_id, token in draft.tokens().items():
        for key, effect in token["effects"].items():
            if effect.get("plugin") in off and effect["name"] not in new.condition_owners:
                remove_effect(run.token(token_id), key)
        for name in token["counters"].keys() & old.counters.keys() - new.counters.keys():
            draft.set("token", token_id, "counters", None, name)
    for kind in ("token", "config"):
        for holder, record in draft.all(kind).items():
            for key in record["memory"]:
                if plugin_of(key) in off:
                    draft.set(kind, holder, "memory", None, key)


def _with_powers(run: Resolution) -> list[Token]:
    state = run.draft.before
    ids = {each for stat in run.rules.power_stats for each in state.tokens_with(stat)}
    return [run.token(each) for each in sorted(ids)]


def _keep_powers_in_use(run: Resolution, old: Rules) -> None:
    """A slip in the library's text must not stop the tokens that read it."""
    causes = {
        token: fault.reason
        for token in pacing.unhurried(_with_powers(run))
        if (fault := fault_of_sheet(run.draft.before, run.rules, token.id))
        and not fault_of_sheet(run.draft.before, old, token.id)
    }
    if causes:
        cause = next(iter(causes.values()))
        raise Invalid(message("power-in-use", cause=cause, names=list(map(str, causes))))


def _warn_of_powers(run: Resolution) -> None:
    for token in _with_powers(run):
        try:
            pacing.progress()
            check_sheet(run, token)
        except Invalid as error:
            text = message("stats-unfit", who=token, stat=error.where[3:4], cause=error.reason)
            run.lines.append(Note("warning", text, secret=True))


def _warn_of_stats(run: Resolution) -> None:
    for token in game_of(run).tokens:
        try:
            for plugin in run.rules.plugins:
                token.stats(plugin.stats)
        except Invalid as error:
            text = message("stats-unfit", who=token, stat=error.where[3:4], cause=error.reason)
            run.lines.append(Note("warning", text, secret=True))
