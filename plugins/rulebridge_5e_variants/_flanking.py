"""Flanking, and keeping an eye on one flanker."""

import math

from rulebridge.api import Action, Game, Model, Token, Until
from rulebridge_5e import Budget, WeaponAttack, can_act
from rulebridge_5e_variants._plugin import Options, plugin, switch, text

_RULE = "5e-variants.flanking"
_WATCHING = "watching"
_CHOSEN = "5e-variants.watch-chosen"
_OPPOSITE = math.radians(157)
"""Off a square grid: nearer to dead opposite than to the next of eight directions."""


class FlankingParams(Model):
    flanking: bool = False


plugin.extend("attack", FlankingParams)


def _sides(token: Token, target: Token) -> set[tuple[int, int]]:
    """Which of the target's sides and corners it touches: (1, 0) is east, (1, 1) a corner."""
    xs, ys = zip(*target.cells(), strict=True)
    west, east, north, south = min(xs), max(xs), min(ys), max(ys)
    near = 1.5 * target.scene.cell
    sides = {
        ((x > east) - (x < west), (y > south) - (y < north))
        for x, y in token.cells()
        if west - near < x < east + near and north - near < y < south + near
    }
    return sides - {(0, 0)}


def _opposite(one: Token, other: Token, target: Token) -> bool:
    if target.scene.grid == "square":
        return not _sides(one, target).isdisjoint((-x, -y) for x, y in _sides(other, target))
    (x, y, _), ends = target.at, (one.at, other.at)
    first, second = (math.atan2(end[1] - y, end[0] - x) for end in ends)
    beside = all(end[:2] != (x, y) for end in ends)
    return beside and abs(math.remainder(first - second, math.tau)) >= _OPPOSITE


def _flanks(token: Token, target: Token) -> bool:
    return token.reaches(target) and any(
        ally is not token
        and ally.side == token.side
        and _opposite(token, ally, target)
        and can_act(ally)
        and not target.scene.wall_between(ally.at, target.at)
        for ally in target.nearby()
    )


@plugin.on(WeaponAttack)
def flank(game: Game, attack: WeaponAttack) -> None:
    by, target = attack.by, attack.target
    if not game.options(Options).flanking or attack.ranged:
        return
    if game.action.params(FlankingParams).flanking or _flanks(by, target):
        advantage = attack.advantage(_RULE)
        if any(watch.source == by.id for watch in target.effects(_WATCHING)):
            advantage.suppressed = text("watched")


def _can_watch(game: Game, token: Token) -> None:
    budget, encounter = Budget(game, token), game.encounter
    budget.require("free")
    if encounter and token.fighting:
        if token not in encounter.turn or not budget.untouched or token.recall(_CHOSEN):
            game.refuse(_RULE, text("too-late-to-watch", who=token), soft=True)
        if not can_act(token):
            game.refuse(_RULE, text("too-surprised-to-watch", who=token), soft=True)


@plugin.action("watch", targets="one", check=_can_watch, **switch("flanking"))
def watch(game: Game, action: Action) -> None:
    by, target = action.by, action.target
    if by.scene.map and not _flanks(target, by):
        game.refuse(_RULE, text("not-flanking", who=target, target=by))
    lasts = game.options(Options).watch_lasts
    by.lift(_WATCHING)
    until = Until.encounter_ends() if lasts else Until.turn_starts(by)
    by.apply(_WATCHING, source=target, until=until, condition=False)
    if by.fighting:
        by.remember(_CHOSEN, True, Until.turn_ends())
    game.say(text("watches", who=by, target=target), rule=_RULE, about=by)
