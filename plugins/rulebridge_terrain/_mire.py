"""Mire and quicksand, and pulling someone out of them or of the water."""

from rulebridge.api import Action, Entered, Game, Moving, Outcome, Tag, Token

from ._drowning import save_from_drowning, start_drowning
from ._hazards import able, bar_the_way, passes
from ._landscapes import aloft, features
from ._plugin import Options, terrain

_TROUBLES = ("stuck", "drowning", "overboard")


@terrain.on(Moving)
def held_fast(game: Game, moving: Moving) -> None:
    token = moving.route.token
    if token.has("stuck") and Tag.FORCED not in moving.route.tags:
        bar_the_way(game, "terrain.mire", terrain.text("cannot-move", who=token))


@terrain.on(Entered)
def sink(game: Game, entered: Entered) -> None:
    token, steps, step = entered.route.token, entered.route.steps, entered.step
    if not features(game, step.ground).mire or aloft(game, token, step.ground.elevation):
        token.lift("stuck")  # it was dragged out, or the GM let it go
        return
    number = steps.index(step)
    left = steps[number - 1].ground if number else token.scene.ground(step.start)
    landed = step.start[2] - left.elevation >= game.options(Options).flying_height
    if features(game, left).mire and not landed:
        return
    if not passes(game, token, "terrain.mire", "check-mire"):
        entered.stop = True
        token.apply("stuck")
        start_drowning(game, token)


def _can_rescue(game: Game, token: Token) -> None:
    able(game, token, "terrain.mire")
    in_a_menu = not game.action.targets
    if in_a_menu and token.scene.map and not any(t.has(*_TROUBLES) for t in token.nearby()):
        game.refuse("terrain.mire", terrain.text("nobody-to-rescue", who=token))


@terrain.action("rescue", targets="one", check=_can_rescue)
def rescue(game: Game, action: Action) -> Outcome:
    by, target, rule = action.by, action.target, "terrain.mire"
    if target is by:
        game.refuse(rule, terrain.text("needs-another", who=by))
    if not target.has(*_TROUBLES):
        game.refuse(rule, terrain.text("needs-no-rescue", who=target))
    if not by.reaches(target):
        game.refuse(rule, terrain.text("too-far-to-rescue", who=target))
    if not passes(game, by, rule, "check-rescue"):
        game.say(terrain.text("lets-go", who=by, other=target), rule=rule, about=by)
        return "failure"
    game.say(terrain.text("pulls-out", who=by, other=target), rule=rule, about=by)
    target.lift("stuck")
    target.lift("overboard")
    save_from_drowning(game, target)
    return "success"
