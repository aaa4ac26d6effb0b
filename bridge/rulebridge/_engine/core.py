"""The actions that every table has, declared as a plugin's are."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from rulebridge._engine import limits, tabletop_roll, turns
from rulebridge._engine.action import Action
from rulebridge._engine.effects import conditions_of
from rulebridge._engine.errors import Invalid, unknown
from rulebridge._engine.models import Form, Model, Name, Point, fold, match
from rulebridge._engine.plugin import INTERFACE, Plugin
from rulebridge._engine.shapes import Hits
from rulebridge._engine.text import BRIDGE, message

if TYPE_CHECKING:
    from rulebridge._engine.game import Game
    from rulebridge._engine.token import Token

bridge = Plugin("bridge", interface=INTERFACE)
bridge._catalogue = BRIDGE
bridge.terrains(lambda _: {"plains": [], "difficult": []})


class MoveParams(Model):
    to: Annotated[Point | None, Form(open=True)] = None
    path: Annotated[
        list[Point], Form(open=True, widget="path"), Field(max_length=limits.WAYPOINTS)
    ] = []

    @model_validator(mode="after")
    def _somewhere(self) -> Self:
        if (self.to is None) == (not self.path):
            raise Invalid(message("to-or-path"))
        return self

    @property
    def waypoints(self) -> list[Point]:
        return [self.to] if self.to else self.path


@bridge.action("move", params=MoveParams)
def move(game: "Game", action: Action) -> None:
    moved = game.move(action.by, action.params(MoveParams).waypoints, tags=action.tags)
    game.report(cost=moved.cost)


class AdjustParams(Model):
    hp: Hits | None = None
    conditions: list[Name] | None = None
    add: list[Name] = []
    lift: list[Name] = []
    counters: dict[Name, int | None] = {}


@bridge.action("adjust", params=AdjustParams, by="optional", targets="any", gm_only=True)
def adjust(game: "Game", action: Action) -> None:
    params = action.params(AdjustParams)
    for token in action.targets or [action.by]:
        if params.hp is not None:
            token._set_hp(params.hp)
        _adjust_effects(game, token, params)
        for typed, value in params.counters.items():
            name = match(typed, game._rules.counters)
            if name is None:
                raise unknown("counter", typed, game._rules.counters, ("with", "counters"))
            token.set_counter(name, value)


def _adjust_effects(game: "Game", token: "Token", params: AdjustParams) -> None:
    has, known = conditions_of(token._record), game._rules.condition_tags
    wanted = [
        match(name, known) or fold(name) for name in [*(params.conditions or ()), *params.add]
    ]
    lifted = [name for name in has if params.conditions is not None and name not in wanted]
    names = {effect.name for effect in token.effects()}
    for typed in params.lift:
        name = match(typed, names) or match(typed, known)
        if name is None:
            raise unknown("effect", typed, names, ("with", "lift"))
        lifted.append(name)
    for name in lifted:
        token.lift(name)
    for name in wanted:
        if name not in has:
            # The GM's word is final, so no rule is asked, and none fires.
            game._draft.set_token(token.id, "effects", {"name": name}, name)
            label = game._rules.label("condition", name)
            game._changed(token, message("effect-gained", who=token, effect=label))


bridge.action("roll", params=tabletop_roll.RollParams, by="optional", targets="any")(
    tabletop_roll.roll
)
bridge.action("start", params=turns.StartParams, by="none", gm_only=True)(turns.start)
bridge.action("next", params=turns.NextParams, by="none")(turns.next_)
bridge.action("end", by="none", gm_only=True)(turns.end)
for _name, _run in (
    ("join", turns.join),
    ("leave", turns.leave),
    ("set-initiative", turns.set_initiative),
):
    bridge.action(_name, params=turns.JoinParams, by="optional", targets="any", gm_only=True)(_run)
