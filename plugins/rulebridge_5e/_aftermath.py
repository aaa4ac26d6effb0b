"""What a new condition, a move or the GM's hand brings about in turn."""

from rulebridge.api import LATE, Acted, Applied, CounterChanged, Game, Moved, Token, TurnStarted
from rulebridge_5e._conditions import INCAPACITATING, exhaustion, incapacitated, lingers, max_hp
from rulebridge_5e._death import die, notice_hit_points
from rulebridge_5e._grapple import end_broken_holds
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._speeds import in_the_air, speeds


def _settle(game: Game, token: Token) -> None:
    if incapacitated(token):
        token.lift("concentrating")
        token.lift("dodging")
    end_broken_holds(game, token)


def _wear_out(game: Game, token: Token) -> None:
    if exhaustion(token) >= 4 and not game.companion:
        token.lose(token.hp - max(max_hp(game, token), 1))
        if exhaustion(token) >= 6:
            die(token)


@plugin.on(CounterChanged)
def tire_out(game: Game, changed: CounterChanged) -> None:
    if changed.name == "exhaustion":
        _wear_out(game, changed.token)


@plugin.on(Applied)
def collapse(game: Game, applied: Applied) -> None:
    if applied.effect.name == "unconscious":
        applied.token.apply("prone")
    if applied.effect.name == "dead" and lingers(applied.token):
        applied.token.lift("unconscious")
    if applied.effect.name in INCAPACITATING:
        _settle(game, applied.token)


@plugin.on(Applied)
def lose_height(game: Game, applied: Applied) -> None:
    """A sheet does not say who hovers, nor a map what lies below."""
    token = applied.token
    grounded = applied.effect.name in ("prone", "restrained", "grappled", "paralyzed", "petrified")
    if grounded and speeds(token)["fly"] and in_the_air(token, token.at):
        game.say(text("falls-unless-it-hovers", who=token), rule="5e.move", about=token)


@plugin.on(Moved, priority=LATE)
def pull_apart(game: Game, moved: Moved) -> None:
    end_broken_holds(game, moved.route.token)


@plugin.on(TurnStarted, under=("concentrating", "dodging", "grappled"))
def catch_up(game: Game, started: TurnStarted) -> None:
    """A sync fires no rule, so what it has brought about is seen to here."""
    _settle(game, started.token)


@plugin.on(Acted)
def follow_the_gm(game: Game, acted: Acted) -> None:
    action = acted.action
    if action.name != "adjust":
        return
    for token in action.targets or [action.by]:
        if not action.given and not game.companion:
            notice_hit_points(token)
        _wear_out(game, token)
        _settle(game, token)
