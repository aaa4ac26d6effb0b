"""The landscape's card, and the roll for how far one sees."""

from collections.abc import Iterator
from typing import Literal

from rulebridge.api import Action, Basis, Game, Ground, Invalid, Model, Scene, Words

from ._cover import distance_to
from ._landscapes import LANDSCAPES, Features, features, ground_name, landscape
from ._plugin import Options, terrain
from ._speed import own_speed

SQUARE_FEET = 5
_ROLLED = "terrain.sight"
"""By scene id, the sight that a survey rolled, to tell it from one that the GM set."""
_Line = tuple[str, Words, Basis | None]


class SurveyParams(Model):
    contact: Literal["near", "far"] | None = None
    scene: str | None = None


@terrain.action("survey", params=SurveyParams, by="none", gm_only=True)
def survey(game: Game, action: Action) -> None:
    params = action.params(SurveyParams)
    if params.scene is not None and all(t.scene.id != params.scene for t in game.tokens):
        raise Invalid(terrain.text("no-such-scene", name=params.scene[:80]), ("with", "scene"))
    scene = game.scene(params.scene)
    ground = scene.ground()
    here = features(game, ground)
    game.say(ground_name(ground), heading=True)
    _sight(game, scene, here)
    if params.contact:
        _contact(game, ground, here.contact.get(params.contact))
    if landscape(game, ground.terrain) is None:
        game.say(terrain.text("card-unlisted"))
        return
    for rule, text, basis in (*_going(game, here), *_shelter(game, here), *_dangers(game, here)):
        game.say(text, rule=f"terrain.{rule}", basis=basis)
    if ground.cramped:
        game.say(terrain.text("card-cramped"))
    if ground.light == "dark":
        game.say(terrain.text("card-dark"), rule="terrain.darkness")
    if ground.terrain in LANDSCAPES.rows:
        game.say(terrain.text(f"notes-{ground.terrain}"))


def _sight(game: Game, scene: Scene, here: Features) -> None:
    rolled, rule = game.recall(_ROLLED, {}), "terrain.sight"
    earlier = rolled.pop(scene.id, None)
    if here.sight:
        title = terrain.text("sight-roll", times=here.sight_times)
        roll = game.roll("sight", here.sight, title=title, rule=rule, basis="ruling")
        scene.sight = rolled[scene.id] = max(roll.total, 0) * here.sight_times
    elif earlier is not None and scene.sight == earlier:
        scene.sight = None  # it was rolled for the landscape that the scene had before
    game.remember(_ROLLED, rolled or None)
    if scene.sight is None:
        game.say(terrain.text("card-sight-room" if here.indoors else "card-sight-open"), rule=rule)
    else:
        game.say(terrain.text("card-sight", feet=scene.sight), rule=rule)
        game.report(total=int(scene.sight))


def _contact(game: Game, ground: Ground, dice: str | None) -> None:
    if dice is None:
        reason = terrain.text("no-contact", ground=ground_name(ground))
        raise Invalid(reason, ("with", "contact"))
    squares = game.roll("contact", dice, rule="terrain.sight").total
    game.say(terrain.text("contact-at", feet=squares * SQUARE_FEET), rule="terrain.sight")


def _going(game: Game, here: Features) -> Iterator[_Line]:
    options, text = game.options(Options), terrain.text
    if here.contact:
        yield "sight", text("card-contact", dice=list(here.contact.values())), None
    speed, basis = own_speed(game, here)
    yield (
        "speed",
        text("card-speed-full") if speed == "1" else text("card-speed", speed=speed),
        basis,
    )
    if here.rider_speed:
        yield "speed", text("card-rider-speed", speed=here.rider_speed), None
    if here.cluttered and options.clutter:
        spared = bool(here.at_home)
        yield "speed", text("card-clutter", speed=options.clutter_speed, spared=spared), "ruling"
    if not here.horses:
        yield "speed", text("card-no-horses"), None
    elif not (here.mounted_charge or options.badlands_charge):
        yield "speed", text("card-no-charge"), "ruling"


def _shelter(game: Game, here: Features) -> Iterator[_Line]:
    yield "line-of-fire", terrain.text(f"card-line-{here.line_of_fire}"), None
    for condition in ("cover", "hiding"):
        dice = distance_to(here, condition)
        where = "none" if dice is None else "at-hand" if dice == "0" else "within"
        found = terrain.text(f"card-{where}", dice=dice or "")
        yield "cover", terrain.text(f"card-{condition}", where=found), None


def _dangers(game: Game, here: Features) -> Iterator[_Line]:
    options, text = game.options(Options), terrain.text
    if here.fall:
        damage = here.fall_damage or options.fall_damage
        basis: Basis | None = None if here.fall_damage else "ruling"
        yield "fall", text("card-fall", height=here.fall, damage=damage), basis
    if here.sea:
        yield "fall", text("card-sea"), None
    if here.stalagmites:
        yield "stalagmite", text("card-stalagmites"), None
    if here.branches:
        yield "branch", text("card-branches", feet=options.trot_distance), "ruling"
    if here.canopy:
        yield "branch", text("card-canopy"), None
    if here.mire:
        yield "mire", text("card-mire"), None
    if here.deep:
        yield "drown", text("card-deep"), None
