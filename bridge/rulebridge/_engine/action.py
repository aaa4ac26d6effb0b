"""An action: what a plugin declares, what its handler is given, and how one is run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_args

from rulebridge._engine.errors import Invalid, Refused, unknown
from rulebridge._engine.events import Acted, Acting
from rulebridge._engine.models import Json, M, Model, fold, match, parse
from rulebridge._engine.shapes import Outcome
from rulebridge._engine.stats import own_part
from rulebridge._engine.text import Words, message

if TYPE_CHECKING:
    from rulebridge._engine.game import Game
    from rulebridge._engine.token import Token

Targets: TypeAlias = Literal["none", "optional", "one", "many", "any"]
"""How many targets an action takes: 0, 0 or 1, 1, at least 1, or any number."""
_OUTCOMES = frozenset(get_args(Outcome))


@dataclass(frozen=True)
class Choice:
    """One value of a parameter or one answer to a question. Label: the message `choice-VALUE`."""

    value: str
    label: Words | None = None
    check: "Callable[[Game, Token], None] | None" = None
    """Refuses it where the token cannot use it, for menus. The action must check for itself."""


@dataclass(frozen=True)
class ActionSpec:
    name: str
    plugin: str
    run: "Callable[[Game, Action], Outcome | None]"
    label: Words | None
    params: type[Model] | None
    by: Literal["token", "optional", "none"]
    targets: Targets
    gm_only: bool
    check: "Callable[[Game, Token], None] | None"
    replaces: bool
    when: Callable[[Any], bool] | None
    when_off: tuple[str, Words] | None
    tabletop: bool


@dataclass(eq=False)
class Action:
    """The action being run, with its tokens looked up and its parameters checked."""

    name: str
    actor: "Token | None"
    """The acting token, where an action can do without one. Otherwise use `by`."""
    targets: "Sequence[Token]"
    given: Mapping[str, Any]
    """The `with` as it was sent, fit to remember and to hand to `Game.perform`."""
    tags: frozenset[str] = frozenset()
    """What the rule that performed it says of it, such as that it is a reaction."""
    parent: "Action | None" = None
    """The action that performed this one."""
    _params: dict[type, Any] = field(default_factory=dict)

    @property
    def by(self) -> "Token":
        """The acting token."""
        if self.actor is None:
            raise Invalid(message("needs-by", action=self.name), ("by",))
        return self.actor

    @property
    def target(self) -> "Token":
        """The first target."""
        if not self.targets:
            raise Invalid(message("needs-target", action=self.name), ("target",))
        return self.targets[0]

    def params(self, model: type[M]) -> M:
        """The parameters that `model` names; its defaults for those not given."""
        found: M | None = self._params.get(model)
        if found is None:
            own = own_part(model, dict(self.given)) if self.given else None
            found = parse(model, own, "with") if own else _defaults(model)
            self._params[model] = found
        return found


@cache
def _defaults(model: type[M]) -> Any:
    return parse(model, {}, "with")


class LeftToTabletop(BaseException):
    """In companion mode, stops an action of the ruleset at its first roll."""


def prepare(
    game: "Game", spec: ActionSpec, by: "Token | None", targets: "Sequence[Token]", given: Json
) -> Action:
    """Check an action's shape: its tokens, and the names, types and values of its parameters."""
    if by is None and spec.by == "token":
        raise Invalid(message("needs-by", action=spec.name), ("by",))
    if not targets and spec.targets in ("one", "many"):
        raise Invalid(message("needs-target", action=spec.name), ("target",))
    if len(targets) > 1 and spec.targets in ("one", "optional"):
        raise Invalid(message("one-target", action=spec.name), ("target",))
    fields, named = game._rules.params[spec.name], {}
    for key, value in given.items():
        name = match(key, fields)
        if name is None:
            raise unknown("parameter", key, fields, ("with", key))
        if value is not None:
            named[name] = _chosen(game, by, name, value)
    action = Action(spec.name, by, targets, named)
    for model in game._rules.models[spec.name]:
        action.params(model)
    return action


def choices(game: "Game", token: "Token | None", parameter: str) -> list[Choice] | None:
    """What the plugins offer this token for a parameter; None if none of them lists its values."""
    providers = game._rules.choices.get(parameter)
    if not providers or token is None:
        return None
    return [choice for plugin, list_ in providers for choice in game._call(plugin, list_, token)]


def _chosen(game: "Game", token: "Token | None", parameter: str, value: Any) -> Any:
    offered = choices(game, token, parameter)
    if offered is None:
        return value
    names = [choice.value for choice in offered]

    def one(typed: object) -> str:
        found = match(typed, names)
        if found is None:
            raise unknown("value", fold(typed), names, ("with", parameter))
        return found

    return [one(each) for each in value] if isinstance(value, list | tuple) else one(value)


def run(game: "Game", spec: ActionSpec, action: Action) -> Outcome:
    """Run a prepared action. If it is refused, all that it did is taken back."""
    outer, running, mark = game._action, game._running, game._mark()
    action.parent, game._action = outer, action
    advising = game._advising
    game._advising = spec.tabletop and game.companion
    try:
        game.emit(Acting(action))
        if spec.check and action.actor:
            game._call(spec.plugin, spec.check, action.actor)
        returned = game._call(spec.plugin, spec.run, action)
        outcome = "done" if returned is None else returned
        if outcome not in _OUTCOMES:
            game._running = spec.plugin
            raise TypeError(f"the action {spec.name!r} returned {outcome!r}, which is no Outcome")
        game.emit(Acted(action, outcome))
    except Refused:
        game._rewind(mark)
        game._running = running
        raise
    except LeftToTabletop as left:
        game._rewind(mark)
        game._running = running
        game._lines.extend(left.args)
        return "done" if left.args else "ignored"
    finally:
        game._action, game._advising = outer, advising
    return outcome
