"""What adapters draw their menus from: the table's rules, and the actions open to a token."""

from collections.abc import Callable

from rulebridge._engine import action as actions
from rulebridge._engine import watchdog
from rulebridge._engine.acting import action_label, visible_token
from rulebridge._engine.action import Action, ActionSpec
from rulebridge._engine.audience import Audience
from rulebridge._engine.configure import plugin_name
from rulebridge._engine.errors import Forbidden, Refused
from rulebridge._engine.forms import describe
from rulebridge._engine.game import Game
from rulebridge._engine.models import Json
from rulebridge._engine.plugin import AddOn, Plugin, Ruleset
from rulebridge._engine.rights import Rights
from rulebridge._engine.shapes import Settings
from rulebridge._engine.table import Table
from rulebridge._engine.text import Words, message, render
from rulebridge._engine.token import Token

_Read = Callable[[Words], str]
_NOT_IN_MENUS = frozenset({"roll", "start", "next", "end"})


def _reader(audience: Audience) -> _Read:
    return lambda words: audience.read(render(words))


def describe_rules(table: Table, audience: Audience) -> Json:
    rules, read = table.rules, _reader(audience)

    def labelled(kind: str, names: list[str]) -> list[Json]:
        return [{"value": name, "label": read(rules.label(kind, name))} for name in names]

    plugins = sorted(table.registry.plugins.values(), key=lambda p: (isinstance(p, AddOn), p.id))
    stats: dict[str, Json] = {}
    for plugin in rules.plugins:
        for field in describe(plugin._stats, "stat", plugin.id, rules, read):
            stats.setdefault(field["name"], field)
    described = {
        "ruleset": rules.ruleset and rules.ruleset.id,
        "attack_dice": rules.ruleset and rules.ruleset._attack_dice,
        "enabled": table.state.config["plugins"],
        "plugins": [_plugin(table, plugin, read) for plugin in plugins if audience.gm],
        "broken": [vars(broken) for broken in table.registry.broken if audience.gm],
        "missing": rules.missing,
        "fault": rules.fault and read(rules.fault.reason),
        "settings": table.settings.model_dump(),
        "setting_fields": describe(Settings, "setting", "bridge", rules, read),
        "stats": list(stats.values()),
        "conditions": labelled("condition", list(rules.condition_tags)),
        "counters": labelled("counter", list(rules.counters)),
        "phases": labelled("phase", list(rules.ruleset._phases if rules.ruleset else ())),
        "terrains": labelled("terrain", list(rules.terrains)),
    }
    for terrain in described["terrains"]:
        terrain["variants"] = labelled("variant", rules.terrains[terrain["value"]])
    return described


def _plugin(table: Table, plugin: Plugin, read: _Read) -> Json:
    has_text = plugin._catalogue.has("plugin-description")
    return {
        "id": plugin.id,
        "name": read(plugin_name(plugin)),
        "description": read(plugin.text("plugin-description") if has_text else plugin._description),
        "version": table.registry.sources[plugin.id].version,
        "kind": "ruleset" if isinstance(plugin, Ruleset) else "add-on",
        "enabled": plugin.id in table.rules.by_id,
        "fields": describe(plugin._options, "option", plugin.id, table.rules, read),
        "options": table.rules.options_of(plugin).model_dump(mode="json", by_alias=True),
    }


def describe_actions(
    table: Table, token_id: str | None, rights: Rights, audience: Audience
) -> list[Json]:
    """A token's actions or, with no token, those that the GM does for the whole table."""
    if table.rules.fault:
        raise table.rules.fault
    game, read = table.game(None, rights), _reader(audience)
    token = None if token_id is None else visible_token(game, token_id, "token")
    if not rights.acts_for(token._record if token else None):
        raise Forbidden(message("not-your-token"), ("token",))
    specs = [
        spec
        for spec in table.rules.actions.values()
        if (spec.by != "none" and spec.name not in _NOT_IN_MENUS if token else spec.by == "none")
        and (rights.gm or not spec.gm_only)
    ]
    ruleset = game._ruleset.id
    specs.sort(key=lambda s: (s.name != "attack", s.plugin == "bridge", s.plugin != ruleset))
    return watchdog.guarded(game, lambda: [_action(game, spec, token, read) for spec in specs])


def _action(game: Game, spec: ActionSpec, token: Token | None, read: _Read) -> Json:
    game._action, rules = Action(spec.name, token, (), {}), game._rules

    def refusal(check: Callable[[Game, Token], None] | None) -> Json | None:
        mark = game._mark()
        try:
            if check and token:
                game._call(spec.plugin, check, token)
        except Refused as refused:
            return {"rule": refused.rule, "reason": read(refused.reason)}
        finally:
            game._rewind(mark)
        return None

    fields: dict[str, Json] = {}
    for model in rules.models[spec.name]:
        for field in describe(model, "param", spec.plugin, rules, read):
            if field["open"] or game._rights.gm:
                fields.setdefault(field["name"], field)
    for name, field in fields.items():
        offered = actions.choices(game, token, name)
        if offered is not None:
            field["type"] = "choices" if field["type"] in ("choices", "texts") else "choice"
            field["choices"] = [
                {
                    "value": choice.value,
                    "label": read(choice.label or rules.label("choice", choice.value)),
                    "refusal": refusal(choice.check),
                }
                for choice in offered
            ]
    return {
        "name": spec.name,
        "label": read(action_label(game, spec)),
        "help": read(rules.find_text(f"action-{spec.name}-help", spec.plugin) or ""),
        "plugin": spec.plugin,
        "targets": spec.targets,
        "params": list(fields.values()),
        "refusal": refusal(spec.check),
    }
