"""Mounting, riding along, and falling off."""

import math
from typing import Annotated

from rulebridge.api import (
    SIZES,
    Acted,
    Action,
    Applied,
    Cost,
    Form,
    Game,
    Model,
    Moved,
    Point,
    Save,
    Tag,
    Token,
    TurnStarted,
)
from rulebridge_5e._budget import Budget, note, require_turn, spent_by
from rulebridge_5e._checks import roll_save
from rulebridge_5e._conditions import incapacitated, is_dead, named, rooted_by, speed, suffers
from rulebridge_5e._move import path_beside
from rulebridge_5e._plugin import plugin, revised, text
from rulebridge_5e._riding import MOUNTED, RIDDEN, STEERED, mount_of, partner_of, rider_of
from rulebridge_5e._space import has_room, room_beside, shares_space

_RULE = "5e.mount"
_DC = 10
_CARRIED = "5e.carried"
"""The tag of the move by which one of a pair keeps up with the other."""


class MountParams(Model):
    independent: Annotated[bool, Form(open=True)] = False


class DismountParams(Model):
    to: Annotated[Point | None, Form(open=True)] = None


def _can_climb(game: Game, token: Token) -> None:
    Budget(game, token).require("free")
    require_turn(game, token)
    if condition := rooted_by(game, token):
        game.refuse("5e.move", text("cannot-move", who=token, condition=named(condition)))
    if spent_by(token).get("saddled"):
        game.refuse(_RULE, text("mounts-once", who=token), soft=True)


def _climb(game: Game, token: Token) -> None:
    feet = speed(game, token) // 2
    game.spend_movement(token, feet)
    game.report(cost=int(feet))
    note(token, saddled=True)


def _can_mount(game: Game, token: Token) -> None:
    if partner := partner_of(game, token):
        game.refuse(_RULE, text("already-riding", who=token, other=partner))
    if suffers(token, "prone"):
        game.refuse(_RULE, text("cannot-move", who=token, condition=named("prone")))
    _can_climb(game, token)


@plugin.action("mount", params=MountParams, targets="one", check=_can_mount, gives_way=True)
def mount_up(game: Game, action: Action) -> None:
    rider, mount = action.by, action.target
    if SIZES.index(mount.size) <= SIZES.index(rider.size):
        game.refuse(_RULE, text("mount-too-small", who=rider, mount=mount))
    if mount.side != rider.side or incapacitated(mount) or suffers(mount, "prone"):
        game.refuse(_RULE, text("mount-unwilling", who=rider, mount=mount))
    if other := partner_of(game, mount):
        game.refuse(_RULE, text("already-riding", who=mount, other=other))
    if not rider.reaches(mount) or rider.scene.wall_between(rider.at, mount.at, "move"):
        game.refuse(_RULE, text("out-of-reach", who=rider, target=mount))
    _climb(game, rider)
    if rider.scene.map:
        seat = min(mount.cells(), key=lambda cell: math.dist(cell, rider.at[:2]))
        game.place(rider, (*(seat if len(rider.cells()) == 1 else mount.at[:2]), mount.at[2]))
    rider.lift(MOUNTED)  # one that was put on by hand names no mount
    if rider.apply(MOUNTED, source=mount):
        data = None if action.params(MountParams).independent else STEERED
        mount.lift(RIDDEN)
        seated = rider.effects(MOUNTED)[0]
        mount.apply(RIDDEN, source=rider, data=data, condition=False, parent=seated)


def _can_dismount(game: Game, token: Token) -> None:
    if not token.has(MOUNTED):
        game.refuse(_RULE, text("not-mounted", who=token))
    _can_climb(game, token)


@plugin.action("dismount", params=DismountParams, check=_can_dismount, gives_way=True)
def dismount(game: Game, action: Action) -> None:
    rider, to = action.by, action.params(DismountParams).to
    mount = mount_of(game, rider)
    _climb(game, rider)
    if to is None or mount is None or not rider.scene.map:
        _get_off(game, rider)
        return
    spot = (to[0], to[1], mount.at[2])
    walled_off = rider.scene.wall_between(rider.at, spot, "move")
    if walled_off or not rider.reaches(mount, at=spot) or not has_room(rider, spot):
        game.refuse(_RULE, text("dismount-beside", mount=mount))
    rider.lift(MOUNTED)
    game.place(rider, spot)


def _get_off(game: Game, rider: Token) -> None:
    mount = mount_of(game, rider)
    rider.lift(MOUNTED)
    still_on = mount and rider.scene.map and shares_space(rider, mount)
    if mount and still_on and (spot := room_beside(rider, mount)):
        game.place(rider, spot)


def _fall_off(game: Game, rider: Token) -> None:
    game.say(text("falls-off", who=rider), rule=_RULE, about=rider)
    _get_off(game, rider)
    rider.apply("prone")


def _keeps_its_seat(game: Game, rider: Token) -> bool:
    save = Save("save", rider, rule=_RULE, title=text("seat-save"), kind="dex")
    save.against.add(_RULE, _DC, text("param-dc"))
    if not (kept := roll_save(game, save, "dex")):
        _fall_off(game, rider)
    return kept


def _come_apart(game: Game, token: Token) -> None:
    """A push, a teleport or the GM's hand may have moved one of a pair alone."""
    partner = partner_of(game, token)
    if partner and not shares_space(token, partner):
        (token if token.has(MOUNTED) else partner).lift(MOUNTED)


@plugin.on(Moved)
def keep_together(game: Game, moved: Moved) -> None:
    token, tags = moved.route.token, moved.route.tags
    partner = partner_of(game, token)
    if partner is None or _CARRIED in tags:
        return
    goes_too = Tag.FORCED not in tags or (
        bool(moved.steps) and partner is rider_of(game, token) and _keeps_its_seat(game, partner)
    )
    if goes_too and moved.steps:
        game.move(partner, path_beside(moved.steps, partner), tags=[Tag.FORCED, _CARRIED])
    _come_apart(game, token)


@plugin.on(TurnStarted, under=(MOUNTED, RIDDEN))
def notice_a_sync(game: Game, started: TurnStarted) -> None:
    _come_apart(game, started.token)


@plugin.on(Acted, under=(MOUNTED, RIDDEN))
def notice_the_gm(game: Game, acted: Acted) -> None:
    if acted.action.name == "adjust":
        for token in acted.action.targets or [acted.action.by]:
            _come_apart(game, token)


@plugin.on(Applied)
def tumble(game: Game, applied: Applied) -> None:
    token = applied.token
    if applied.effect.name not in ("prone", "dead"):
        return
    if mount_of(game, token):
        if is_dead(token):
            _get_off(game, token)
        elif _keeps_its_seat(game, token):
            token.lift("prone")
    elif rider := rider_of(game, token):
        _go_down_with(game, rider, token)


def _go_down_with(game: Game, rider: Token, mount: Token) -> None:
    if revised(game):
        if _keeps_its_seat(game, rider) and is_dead(mount):
            _get_off(game, rider)
        return
    question = text("question-leap-clear", who=rider, mount=mount)
    if (
        game.can_spend(rider, Cost.REACTION)
        and game.ask(rider, "leap-clear", text=question) == "yes"
    ):
        game.spend(rider, Cost.REACTION)
        game.say(text("leaps-clear", who=rider), rule=_RULE, about=rider)
        _get_off(game, rider)
    else:
        _fall_off(game, rider)
