"""Checking an action's parameters, and running it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from rulebridge._base.errors import Invalid, Refused, unknown
from rulebridge._base.labels import fold, labelled, meant
from rulebridge._base.text import message
from rulebridge._base.vocabulary import TACTICS, Cost, Outcome, Tag
from rulebridge._play.resolution import Resolution
from rulebridge._rules.declaration import ActionSpec
from rulebridge._views.action import Action
from rulebridge._views.checks import Check
from rulebridge._views.events import Acted, Acting
from rulebridge._views.token import Token

_OUTCOMES = frozenset(get_args(Outcome))


class LeftToTabletop(BaseException):
    """In companion mode, stops an action of the ruleset at its first roll."""

    def __init__(self, advice: Check | None = None) -> None:
        self.advice = advice


def prepare(
    run: Resolution,
    spec: ActionSpec,
    by: Token | None,
    targets: Sequence[Token],
    given: Mapping[str, Any],
) -> Action:
    """Check an action's shape: its tokens, and the names, types and values of its parameters."""
    if by is None and spec.by in ("token", "group"):
        raise Invalid(message("needs-by", action=spec.name), ("by",))
    if not targets and spec.targets in ("one", "many"):
        raise Invalid(message("needs-target", action=spec.name), ("target",))
    if len(targets) > 1 and spec.targets in ("one", "optional"):
        raise Invalid(message("one-target", action=spec.name), ("target",))
    fields, named, tags = run.rules.params[spec.name], {}, spec.tags
    for key, value in given.items():
        name = meant(key, fields)
        if name is None:
            raise unknown("parameter", key, fields, ("with", key))
        if value is not None:
            offered = offered_choices(run, by, spec, name)
            named[name] = chosen = _chosen(offered, name, value)
            values = chosen if isinstance(chosen, list) else [chosen]
            tags = tags.union(*(each.tags for each in offered or () if each.value in values))
            if name == TACTICS and Tag.CHARGE in values:  # interface 1 had no tags on a choice
                tags |= {Tag.CHARGE}
    action = Action(spec.name, by, targets, named, tags, group=[by] if by else [])
    for model in run.rules.models[spec.name]:
        action.params(model)
    return action


def offered_choices(
    run: Resolution, token: Token | None, spec: ActionSpec, parameter: str
) -> list[Any] | None:
    """Each `Choice` that this token has for a parameter; None if no plugin lists its values."""
    name = "attack" if spec.name == "roll" else spec.name
    lists = [c for c in run.rules.choice_lists.get(parameter, ()) if c.action in (None, name)]
    if spec.plugin != "bridge":  # it has taken the place of the bridge's action of that name
        lists = [each for each in lists if each.plugin != "bridge"]
    if not lists or token is None:
        return None
    return [choice for each in lists for choice in run.call(each.plugin, each.function, token)]


def _chosen(offered: list[Any] | None, parameter: str, value: Any) -> Any:
    if offered is None:
        return value
    names = [choice.value for choice in offered]

    def one(typed: object) -> str:
        found = meant(typed, names) or labelled(
            typed, {c.value: c.label or c.value for c in offered}
        )
        if found is None:
            raise unknown("value", fold(typed), names, ("with", parameter))
        return found

    return [one(each) for each in value] if isinstance(value, list | tuple) else one(value)


def perform(run: Resolution, spec: ActionSpec, action: Action) -> Outcome:
    """Run a prepared action. If it is refused, all that it did is taken back."""
    outer, advising, start = run.action, run.advising, run.savepoint()
    action.parent, run.action = outer, action
    if outer is None:
        run.spent = ()
    elif action.actor:
        run.reach(spec.name, action.actor.id)
    run.advising = spec.tabletop and run.settings.companion
    try:
        return _perform(run, spec, action)
    except Refused:
        run.roll_back(start)
        raise
    except LeftToTabletop as left:
        run.roll_back(start)
        if left.advice is None:
            return "ignored"
        run.lines.append(left.advice)
        return "done"
    finally:
        run.action, run.advising = outer, advising


def _perform(run: Resolution, spec: ActionSpec, action: Action) -> Outcome:
    run.emit(Acting(action))
    for token in action.group if spec.by == "group" else filter(None, [action.actor]):
        check_and_pay(run, spec, token)
    returned = run.call(spec.plugin, spec.run, action)
    outcome = "done" if returned is None else returned
    if outcome not in _OUTCOMES:
        run.running = spec.plugin
        raise TypeError(f"the action {spec.name!r} returned {outcome!r}, which is no Outcome")
    run.emit(Acted(action, outcome))
    run.catch_up()
    return outcome


def check_and_pay(run: Resolution, spec: ActionSpec, token: Token) -> None:
    if spec.check:
        run.call(spec.plugin, spec.check, token)
    if spec.cost:
        spend(run, token, spec.cost)


def spend(run: Resolution, token: Token, cost: Cost) -> None:
    if run.ruleset.spend:
        run.call(run.ruleset.id, run.ruleset.spend, token, cost)
    elif cost != Cost.REACTION and not token.has_turn:
        run.refuse("bridge.turn", message("not-its-turn", who=token), soft=True)


def obstacle_to(run: Resolution, work: Callable[[], object]) -> Refused | None:
    """Why the rules would refuse `work`, even where they only warn. It changes nothing."""
    start, strict, run.strict = run.savepoint(), run.strict, True
    try:
        work()
        obstacle = None
    except Refused as refusal:
        obstacle = refusal
    run.strict = strict
    run.roll_back(start)
    return obstacle
