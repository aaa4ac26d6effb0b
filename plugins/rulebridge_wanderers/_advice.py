"""What the autopilot cannot find out by trying."""

from dataclasses import replace

from rulebridge.api import Deed, Game, Planning, Tag
from rulebridge_wanderers._plugin import plugin
from rulebridge_wanderers._weapons import weapon_of

_STANCES = {"raise-shield": "shielded", "parry": "parrying", "brace": "braced"}


@plugin.on(Planning)
def advise(game: Game, plan: Planning) -> None:
    token, reach = plan.token, weapon_of(game, plan.token).row.reach
    # The rules refuse no blow for its distance, and the game has no weapon that shoots.
    plan.deeds = [replace(d, reach=reach) if d.action == "attack" else d for d in plan.deeds]
    # One who need not move has its non-combat action to spare.
    foes = (other for other in token.nearby(reach) if other.side != token.side)
    if not token.scene.map or any(not foe.has(Tag.DOWN) for foe in foes):
        plan.first += [(Deed(name), []) for name, had in _STANCES.items() if not token.has(had)]
