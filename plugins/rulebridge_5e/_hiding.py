"""Hiding, searching, and being seen."""

from rulebridge.api import (
    EARLY,
    Action,
    Attack,
    Cost,
    Game,
    Moved,
    Outcome,
    Rolled,
    Token,
    TurnEnded,
    Using,
)
from rulebridge_5e._budget import Timing
from rulebridge_5e._checks import Edge, ability_check
from rulebridge_5e._conditions import first_of, obscured
from rulebridge_5e._cover import status_cover, wall_cover
from rulebridge_5e._plugin import plugin, revised, text
from rulebridge_5e._stats import Stats, passive

_RULE = "5e.hide"
_HIDING = "hiding"
_DC = 15
_ENOUGH_COVER = {"three-quarters", "total"}
_WORDLESS = frozenset({
    "wordless", "ongoing", "counterspell", "demiplane", "hypnotic-pattern", "illusory-script",
    "minor-illusion", "mislead", "true-strike",
})  # fmt: skip
"""Tags of the spells that have no verbal component, and of using one that is cast already."""

plugin.extend("hide", Timing)  # an add-on's own `hide` may be a bonus action too


class SearchParams(Timing, Edge):
    pass


def _watches(other: Token, token: Token) -> bool:
    """A foe whom the GM keeps off the map must not give itself away by what it sees."""
    return (
        other.side != token.side
        and other.scene is token.scene
        and (token.hidden or not other.hidden)
        and not first_of(other, ("dead", "unconscious", "petrified"))
    )


def _watchers(game: Game, token: Token) -> list[Token]:
    return [other for other in game.tokens if _watches(other, token)]


def _sees_plainly(foe: Token, token: Token) -> bool:
    """With no map, that is for the GM to say."""
    sight = token.scene.sight
    return (
        token.scene.map
        and (sight is None or foe.distance(token) <= sight)
        and status_cover(token) not in _ENOUGH_COVER
        and not obscured(token, foe)
        and wall_cover(foe, token) not in _ENOUGH_COVER
    )


def _stealth(token: Token) -> int | None:
    """The total with which it hid; None if it did not hide by these rules."""
    return next((each.data for each in token.effects(_HIDING) if type(each.data) is int), None)


@plugin.action("hide", params=Edge, cost=Cost.ACTION, gives_way=True)
def hide(game: Game, action: Action) -> Outcome | None:
    by = action.by
    foes = _watchers(game, by)
    if seer := next((foe for foe in foes if _sees_plainly(foe, by)), None):
        game.refuse(_RULE, text("in-plain-sight", who=by, other=seer))
    check = ability_check(game, by, "stealth", rule=_RULE)
    if revised(game):
        check.against.add(_RULE, _DC, text("param-dc"))
    elif foes:
        check.target = max(foes, key=lambda foe: passive(foe.stats(Stats), "perception"))
        keenest = passive(check.target.stats(Stats), "perception")
        check.against.add(_RULE, keenest, text("figure-passive-perception"))
        check.judge = lambda check: "success" if check.margin > 0 else "failure"
    else:
        check.judge = lambda _: "success"
    if game.check(check):
        by.apply(_HIDING, data=check.total)
    else:
        by.lift(_HIDING)
    return check.outcome


@plugin.action("search", params=SearchParams, cost=Cost.ACTION, gives_way=True)
def search(game: Game, action: Action) -> Outcome:
    by = action.by
    check = ability_check(game, by, "perception", rule=_RULE)
    game.check(check)
    found = [
        token
        for token in game.tokens_under(_HIDING)
        if token.side != by.side and token.scene is by.scene and not token.hidden
        if check.total >= (_stealth(token) or passive(token.stats(Stats), "stealth"))
    ]
    for token in found:
        _spot(game, by, token)
    if not found:
        game.say(text("finds-nobody", who=by), rule=_RULE, about=by)
    return "success" if found else "failure"


def _spot(game: Game, foe: Token, token: Token) -> None:
    game.say(text("spots", who=foe, target=token), rule=_RULE, about=token)
    token.lift(_HIDING)


def _look_for(game: Game, token: Token, foes: list[Token]) -> None:
    if _stealth(token) is None:
        return
    if seer := next((f for f in foes if _watches(f, token) and _sees_plainly(f, token)), None):
        _spot(game, seer, token)


@plugin.on(Moved)
def come_into_view(game: Game, moved: Moved) -> None:
    """In a fight, a hider has until its turn ends to lean out, shoot and get back."""
    mover = moved.route.token
    for token in game.tokens_under(_HIDING):
        if token is not mover:
            _look_for(game, token, [mover])
        elif not (token.fighting and token.has_turn):
            _look_for(game, token, game.tokens)
        elif not revised(game):
            _look_for(game, token, token.nearby())


@plugin.on(TurnEnded, under=_HIDING)
def stay_in_view(game: Game, ended: TurnEnded) -> None:
    if ended.token.has(_HIDING):
        _look_for(game, ended.token, game.tokens)


@plugin.on(Rolled, under=_HIDING)
def give_oneself_away(game: Game, rolled: Rolled) -> None:
    if isinstance(rolled.check, Attack) and rolled.check.by.has(_HIDING):
        rolled.check.by.lift(_HIDING)


@plugin.on(Using, priority=EARLY)  # before the spell uses up a Subtle Spell
def speak_up(game: Game, using: Using) -> None:
    """It is still unseen while the spell works, and so a spell attack has its advantage."""
    is_spoken = "spell" in using.tags and _WORDLESS.isdisjoint(using.tags)
    if is_spoken and using.token.has(_HIDING) and not using.token.has("wordless"):
        game.after_the_blow(lambda: using.token.lift(_HIDING))
