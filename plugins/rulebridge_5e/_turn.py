"""Initiative, surprise, and the actions that need no roll."""

from rulebridge.api import (
    Action,
    Check,
    Cost,
    EncounterStarted,
    Game,
    Tag,
    Token,
    TurnEnded,
    Until,
)
from rulebridge_5e._budget import Timing, note, require_turn, spent_by
from rulebridge_5e._checks import DISTRACTED, HELPED, UNTRAINED, add_bonus, hamper
from rulebridge_5e._conditions import incapacitated, is_dead, named, rooted_by, speed, suffers
from rulebridge_5e._plugin import plugin, revised, text
from rulebridge_5e._riding import steered_by
from rulebridge_5e._stats import Stats

_RULE = "5e.turn"
DISENGAGED = "disengaged"


@plugin.initiative
def roll_initiative(game: Game, token: Token) -> float:
    check = Check("initiative", token, rule=_RULE, tags={"check", "dex", "initiative", UNTRAINED})
    add_bonus(check, _RULE, token.stats(Stats).modifier("dex"), text("stat-dex"))
    hamper(game, check, _RULE, exhausted_at=1)
    if revised(game):
        if token.has("surprised") or (game.encounter and token in game.encounter.surprised):
            check.disadvantage(_RULE, named("surprised"))
        if incapacitated(token):
            check.disadvantage(_RULE, named("incapacitated"))
        if suffers(token, "invisible") or token.has("hiding"):
            check.advantage(_RULE, named("hiding" if token.has("hiding") else "invisible"))
    game.check(check)
    return check.total


@plugin.order
def order(game: Game) -> list[list[Token]]:
    encounter = game.encounter
    assert encounter is not None
    totals = encounter.initiative
    tokens = sorted(encounter.tokens, key=lambda t: (-totals[t.id], -t.stats(Stats).dex))
    turns = {token: [token] for token in tokens}
    for mount in tokens:
        if (rider := steered_by(game, mount)) and rider in turns:
            turns[rider] += turns.pop(mount)
    return list(turns.values())


@plugin.skips
def skips(game: Game, token: Token) -> bool:
    """The dying keep their turns, for their death saves."""
    rider = steered_by(game, token)
    if rider and rider.fighting and game.encounter and [token] in game.encounter.order:
        return True  # it was mounted in this round, and has moved to its rider's turn
    return is_dead(token)


@plugin.on(EncounterStarted)
def surprise(game: Game, started: EncounterStarted) -> None:
    if revised(game):  # it has done its work on initiative
        for token in game.tokens_under("surprised"):
            if token.fighting:
                token.lift("surprised")
    elif game.encounter:
        for token in game.encounter.surprised:
            token.apply("surprised", until=Until.turn_ends(token))


@plugin.on(TurnEnded, under="surprised")
def recover_from_surprise(game: Game, ended: TurnEnded) -> None:
    """For a `surprised` that came from the tabletop, with no timer."""
    ended.token.lift("surprised")


@plugin.action("dash", params=Timing, cost=Cost.ACTION)
def dash(game: Game, action: Action) -> None:
    token = action.by
    note(token, dashes=spent_by(token).get("dashes", 0) + 1)
    token.apply("dashing", until=Until.round_ends(), tags=[Tag.FAST], condition=False)
    game.say(text("dashes", who=token), rule=_RULE, about=token)


@plugin.action("dodge", params=Timing, cost=Cost.ACTION)
def dodge(game: Game, action: Action) -> None:
    action.by.apply("dodging", until=Until.turn_starts(action.by))


@plugin.action("disengage", params=Timing, cost=Cost.ACTION)
def disengage(game: Game, action: Action) -> None:
    token = action.by
    token.apply(DISENGAGED, until=Until.turn_ends(), condition=False)
    game.say(text("disengages", who=token), rule=_RULE, about=token)


@plugin.action("help", params=Timing, targets="one", cost=Cost.ACTION)
def help_(game: Game, action: Action) -> None:
    """The target is the friend who is helped, or the foe who is distracted."""
    by, target = action.by, action.target
    friend = target.side == by.side
    if target is by:
        game.refuse(_RULE, text("not-oneself", who=by))
    if not friend and not by.reaches(target):
        game.refuse(_RULE, text("out-of-reach", who=by, target=target))
    effect = HELPED if friend else DISTRACTED
    target.apply(effect, until=Until.turn_starts(by), source=by, condition=False)
    game.say(text("helps" if friend else "distracts", who=by, target=target), rule=_RULE, about=by)


@plugin.action("ready", cost=Cost.ACTION)
def ready(game: Game, action: Action) -> None:
    game.say(text("readies", who=action.by), rule=_RULE, about=action.by)


def _can_stand(game: Game, token: Token) -> None:
    require_turn(game, token)
    if not token.has("prone"):
        game.refuse(_RULE, text("not-prone", who=token))
    if condition := rooted_by(game, token):
        game.refuse("5e.move", text("cannot-move", who=token, condition=named(condition)))


@plugin.action("stand", check=_can_stand)
def stand(game: Game, action: Action) -> None:
    feet = speed(game, action.by) // 2
    game.spend_movement(action.by, feet)
    game.report(cost=int(feet))
    if action.by.fighting and action.by.scene.map:
        line = text("stands", who=action.by, feet=action.by.secret(f"{feet:g}"))
        game.say(line, rule=_RULE, about=action.by)
    action.by.lift("prone")


def _can_drop(game: Game, token: Token) -> None:
    require_turn(game, token)
    if token.has("prone"):
        game.refuse(_RULE, text("already-prone", who=token))


@plugin.action("drop-prone", check=_can_drop)
def drop_prone(game: Game, action: Action) -> None:
    action.by.apply("prone")
