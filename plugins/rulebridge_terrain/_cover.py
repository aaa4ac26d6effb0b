"""Finding cover or a hiding place, and giving it up."""

from collections.abc import Callable

from rulebridge.api import (
    Acted,
    Action,
    Attack,
    Cost,
    Dice,
    Entered,
    Game,
    Moved,
    Rolled,
    Tag,
    Token,
)

from ._hazards import able
from ._landscapes import Features, features, ground_name
from ._plugin import terrain


def distance_to(here: Features, condition: str) -> str | None:
    """The dice for the feet to `cover` or `hiding`. What stops an arrow also hides."""
    return (here.hiding or here.cover) if condition == "hiding" else here.cover


def _can_find(condition: str) -> Callable[[Game, Token], None]:
    def check(game: Game, token: Token) -> None:
        able(game, token, "terrain.cover")
        ground = token.ground
        if distance_to(features(game, ground), condition) is None:
            reason = terrain.text(f"no-{condition}-here", ground=ground_name(ground))
            game.refuse("terrain.cover", reason)
        if token.has(Tag.FLYING):
            game.refuse("terrain.cover", terrain.text("no-shelter-in-the-air", who=token))
        if token.has("stuck"):
            game.refuse("terrain.mire", terrain.text("cannot-move", who=token), soft=True)

    return check


def _find(game: Game, token: Token, condition: str) -> None:
    dice = Dice.parse(distance_to(features(game, token.ground), condition) or 0)
    feet = game.roll("cover", dice, token, rule="terrain.cover").total if dice.sides else dice.flat
    feet = max(feet, 0)
    game.spend_movement(token, feet)
    text = terrain.text(f"finds-{condition}", who=token, feet=feet)
    game.say(text, rule="terrain.cover", about=token)
    game.report(total=feet)
    token.apply(condition)


@terrain.action("take-cover", check=_can_find("cover"))
def take_cover(game: Game, action: Action) -> None:
    _find(game, action.by, "cover")


@terrain.action("hide", check=_can_find("hiding"), cost=Cost.ACTION)
def hide(game: Game, action: Action) -> None:
    _find(game, action.by, "hiding")


def break_cover(token: Token) -> None:
    token.lift("cover")
    token.lift("hiding")


@terrain.on(Entered)
def step_out(game: Game, entered: Entered) -> None:
    break_cover(entered.route.token)


@terrain.on(Moved)
def move_without_a_map(game: Game, moved: Moved) -> None:
    if not moved.route.token.scene.map:
        break_cover(moved.route.token)


@terrain.on(Rolled, under="hiding")
def seen_after_a_blow(game: Game, rolled: Rolled) -> None:
    if isinstance(rolled.check, Attack):
        rolled.check.by.lift("hiding")


@terrain.on(Acted, under="hiding")
def seen_after_an_attack_with_no_roll(game: Game, acted: Acted) -> None:
    if acted.action.name == "attack":
        acted.action.by.lift("hiding")
