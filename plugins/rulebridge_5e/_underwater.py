"""What water does to a weapon's attack."""

import re

from rulebridge.api import Game, Tag
from rulebridge_5e._conditions import named
from rulebridge_5e._damage_text import read_damage
from rulebridge_5e._events import WeaponAttack
from rulebridge_5e._plugin import plugin, revised, text
from rulebridge_5e._stats import Stats, ranges_of

_RULE = "5e.underwater"
_THRUSTS = re.compile(
    r"dagger|javelin|short[ -]?sword|spear|trident|кинжал|копь[её]|короткий[ -]меч|трезубец", re.I
)
_FLIES_TRUE = re.compile(
    r"javelin|spear|trident|\b(dart|net)\b|копь[её]|трезубец|дротик|сеть", re.I
)


def _is_unhindered(game: Game, attack: WeaponAttack) -> bool:
    weapon, name = attack.weapon, attack.weapon_name
    if "underwater" in weapon.properties or (
        not attack.ranged and attack.by.stats(Stats).swim_speed
    ):
        return True
    if revised(game):
        pierces = any(read_damage(part).type == "piercing" for part in weapon.damage[:1])
        return pierces and not attack.ranged
    if attack.ranged:
        return Tag.CROSSBOW in attack.tags or bool(_FLIES_TRUE.search(name))
    return bool(_THRUSTS.search(name))


@plugin.on(WeaponAttack, under="underwater")
def drag(game: Game, attack: WeaponAttack) -> None:
    by, target = attack.by, attack.target
    if not by.has("underwater") or "weapon" not in attack.tags or Tag.STRAY in attack.tags:
        return
    if attack.ranged and by.distance(target) > min(ranges_of(attack.weapon)):
        game.refuse(_RULE, text("too-far-under-water", who=by, target=target))
    if not _is_unhindered(game, attack):
        attack.disadvantage(_RULE, named("underwater"))
