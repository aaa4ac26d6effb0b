"""What the autopilot cannot find out by trying."""

from functools import lru_cache

from rulebridge.api import Deed, Game, Planning
from rulebridge_5e._events import Wielding
from rulebridge_5e._plugin import plugin
from rulebridge_5e._stats import UNARMED, Stats

_STAND, _DASH, _ESCAPE = Deed("stand"), Deed("dash"), Deed("escape")


@lru_cache(maxsize=1024)
def _attack_with(weapon: str) -> Deed:
    return Deed("attack", {"weapon": weapon})


@plugin.on(Planning)
def advise(game: Game, plan: Planning) -> None:
    token = plan.token
    weapons = token.stats(Stats).attacks
    at_hand = [name for name in weapons if not game.emit(Wielding(token, name)).barred]
    # Whoever has a weapon does not punch.
    others = [deed for deed in plan.deeds if deed.action != "attack"]
    plan.deeds = [*map(_attack_with, at_hand or [UNARMED]), *others]
    plan.hurry = _DASH
    if token.has("prone"):
        plan.first.append((_STAND, []))
    if token.has("grappled"):
        plan.last.append(_ESCAPE)
