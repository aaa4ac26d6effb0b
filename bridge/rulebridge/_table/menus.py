"""What adapters draw their menus from: the table's rules, and the actions open to a token."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import get_args

from rulebridge._attempts.authorising import visible_token
from rulebridge._attempts.bystanders import as_players_know_it
from rulebridge._base.errors import Forbidden, Invalid, PluginFault, Refused
from rulebridge._base.models import Json
from rulebridge._base.text import Words, message
from rulebridge._base.vocabulary import Light, Outcome
from rulebridge._cards.audience import Audience
from rulebridge._cards.forms import describe
from rulebridge._dice.tape import Tape
from rulebridge._play.game import Game, new_resolution
from rulebridge._play.performing import check_and_pay, offered_choices
from rulebridge._play.resolution import Resolution
from rulebridge._plugins.merging import misfits_of
from rulebridge._rules.declaration import ActionSpec, Declaration, in_order
from rulebridge._state.requests import Request, Settings
from rulebridge._state.rights import Rights
from rulebridge._table.table import Table
from rulebridge._views.action import Action
from rulebridge._views.events import Ground
from rulebridge._views.token import Token

_Read = Callable[[Words], str]
_NOT_IN_MENUS = frozenset({"roll", "start", "next", "end"})
_WITH_CONTROLS_OF_THEIR_OWN = frozenset(
    {"use", "set-power", "new-fight", "clear-dead", "remove-scene"}
)


def describe_rules(table: Table, audience: Audience) -> Json:
    rules, read = table.rules, audience.say

    def labelled(kind: str, names: list[str]) -> list[Json]:
        return [{"value": name, "label": read(rules.label(kind, name))} for name in names]

    plugins = in_order(table.registry.plugins.values())
    stats: dict[str, Json] = {}
    for plugin in (*rules.plugins[1:], rules.plugins[0]):
        for field in describe(plugin.stats, "stat", plugin.id, rules, read):
            stats.setdefault(field["name"], field)
    described: Json = {
        "ruleset": rules.ruleset and rules.ruleset.id,
        "attack_dice": rules.ruleset and rules.ruleset.attack_dice,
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
        "phases": labelled("phase", list(rules.ruleset.phases if rules.ruleset else ())),
        "terrains": labelled("terrain", list(rules.terrains)),
        "outcomes": labelled("outcome", [*get_args(Outcome), "refused"]),
        "hit_points": rules.has_hit_points,
        "tracks": rules.tracks,
        "round_seconds": rules.ruleset.round_seconds if rules.ruleset else 0,
        "has_figures": any(plugin.figures for plugin in rules.plugins),
    }
    for condition in described["conditions"]:
        condition["icon"] = rules.condition_icons.get(condition["value"])
    for terrain in described["terrains"]:
        terrain["variants"] = labelled("variant", rules.terrains[terrain["value"]])
        if not rules.fault:
            with suppress(PluginFault):  # an action names it; the GM needs this to switch it off
                terrain["lights"] = _own_lights(table.resolution(), terrain["value"])
    return described


def _own_lights(run: Resolution, terrain: str) -> dict[str, Light]:
    lights = {}
    for variant in ("", *run.rules.terrains[terrain]):
        ground = Ground(terrain, variant or None, None, cramped=False)
        if light := run.guarded(partial(run.emit, ground)).light:
            lights[variant] = light
    return lights


def _plugin(table: Table, plugin: Declaration, read: _Read) -> Json:
    return {
        "id": plugin.id,
        "name": read(plugin.title),
        "description": read(plugin.find_text("plugin-description") or plugin.description),
        "version": table.registry.sources[plugin.id].version,
        "kind": plugin.kind,
        "enabled": plugin.id in table.rules.by_id,
        "fits": not (table.rules.ruleset and any(misfits_of(plugin, table.rules.ruleset))),
        "fields": describe(plugin.options, "option", plugin.id, table.rules, read),
        "options": table.rules.options_of(plugin).model_dump(mode="json", by_alias=True),
    }


def run_for_a_menu(
    table: Table, token_id: str | None, rights: Rights
) -> tuple[Resolution, Token | None]:
    """On the table as the one who asks knows it, who must be able to act for the token."""
    if table.rules.fault:
        raise table.rules.fault
    state = table.state if rights.gm else as_players_know_it(table.state)
    run = new_resolution(state, table.rules, table.settings, Tape(Random(0), {}, {}), rights)
    token = None if token_id is None else visible_token(run, token_id, "token")
    if not rights.acts_for(run.draft.token(token.id) if token else None):
        raise Forbidden(message("not-your-token"), ("token",))
    return run, token


def labels_of_choices(table: Table, request: Request) -> list[Words]:
    """Such as the weapon of a request that has yet to be checked, as its menu words them."""
    run, spec = table.resolution(), table.rules.actions.get(request.do)
    if spec is None or not request.by or request.by[0] not in table.state.tokens:
        return []
    token = run.token(request.by[0])
    labels: list[Words] = []
    with suppress(Invalid):  # the action will say so itself, in its turn
        for name in filter(request.with_.get, table.rules.params[spec.name]):
            labels += [
                each.label or table.rules.label("choice", each.value)
                for each in run.guarded(partial(offered_choices, run, token, spec, name)) or ()
                if each.value == request.with_[name]
            ]
    return labels


def describe_actions(
    table: Table, token_id: str | None, rights: Rights, audience: Audience
) -> list[Json]:
    """A token's actions or, with no token, those that the GM does for the whole table."""
    (run, token), read = run_for_a_menu(table, token_id, rights), audience.say
    specs = [
        spec
        for spec in table.rules.actions.values()
        if (spec.by != "none" and spec.name not in _NOT_IN_MENUS if token else spec.by == "none")
        and (rights.gm or not spec.gm_only)
        and not (spec.plugin == "bridge" and spec.name in _WITH_CONTROLS_OF_THEIR_OWN)
    ]
    ruleset = run.ruleset.id
    specs.sort(key=lambda s: (s.name != "attack", s.plugin == "bridge", s.plugin != ruleset))
    return run.guarded(lambda: [_action(run, spec, token, read) for spec in specs])


def _action(run: Resolution, spec: ActionSpec, token: Token | None, read: _Read) -> Json:
    run.action, rules = Action(spec.name, token, (), {}, group=[token] if token else []), run.rules

    def refusal(check: Callable[[Game, Token], None] | None) -> Json | None:
        start = run.savepoint()
        try:
            if check and token:
                run.call(spec.plugin, check, token)
        except Refused as refused:
            return {"rule": refused.rule, "reason": read(refused.reason)}
        finally:
            run.roll_back(start)
        return None

    fields: dict[str, Json] = {}
    for model in rules.models[spec.name]:
        for field in describe(model, "param", spec.plugin, rules, read):
            if field["open"] or run.rights.gm:
                fields.setdefault(field["name"], field)
    for name, field in fields.items():
        offered = offered_choices(run, token, spec, name)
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
        "label": read(rules.action_label(spec)),
        "help": read(rules.find_text(f"action-{spec.name}-help", spec.plugin) or ""),
        "plugin": spec.plugin,
        "targets": spec.targets,
        "tags": sorted(spec.tags),
        "params": list(fields.values()),
        "cost": spec.cost and {"value": spec.cost, "label": read(rules.label("cost", spec.cost))},
        "refusal": refusal(lambda _, token: check_and_pay(run, spec, token)),
    }
