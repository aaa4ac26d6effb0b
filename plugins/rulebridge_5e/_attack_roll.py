"""An attack roll: reach and range, advantage and disadvantage, and what the die means."""

import re
from functools import lru_cache

from rulebridge.api import Attack, Check, Game, Outcome, Strike, Tag, Token, Words
from rulebridge_5e._checks import Edge, grant, hamper, offer_help
from rulebridge_5e._conditions import (
    conditions,
    dodges,
    first_of,
    incapacitated,
    named,
    require_willing,
    sources,
    suffers,
    unseen,
)
from rulebridge_5e._cover import out_of_harms_way, wall_cover
from rulebridge_5e._events import Cover, WeaponAttack, Wielding
from rulebridge_5e._plugin import plugin, revised, text
from rulebridge_5e._riding import in_reach
from rulebridge_5e._stats import UNARMED, Stats, Weapon, ranges_of, slug, unarmed_strike

_RULE = "5e.attack"
_HEAVY_NEEDS = 13
_BY_NAME = {
    Tag.CROSSBOW: re.compile(r"crossbow|арбалет", re.I),
    "finesse": re.compile(
        r"dagger|\bdart\b|rapier|scimitar|short[ _-]?sword|\bwhip\b"
        r"|кинжал|дротик|рапира|скимитар|короткий[ _-]меч|кнут",
        re.I,
    ),
    "two-handed": re.compile(
        r"great[ _-]?(sword|axe|club)|glaive|halberd|\b(maul|pike)\b"
        r"|двуручн|глефа|алебарда|\bпика\b",
        re.I,
    ),
}
"""Sheets often leave these properties out, and call a weapon such as "Dagger +1"."""
_NEUTRAL_TAGS = frozenset(Tag)
_EXPOSED = {
    "paralyzed": [Tag.HELPLESS],
    "petrified": [Tag.HELPLESS],
    "unconscious": [Tag.HELPLESS],
    "stunned": [],
    "restrained": [],
}


def label_of(stats: Stats, name: str) -> Words:
    """What people call one of a sheet's attacks. The commonest keys have a translation."""
    if name not in stats.attacks:
        return text("choice-unarmed")
    own = stats.attacks[name].name or name
    return text("attack-name", name=own if isinstance(own, str) else {"en": name, **own})


def require_wielded(game: Game, token: Token, name: str) -> None:
    if barred := game.emit(Wielding(token, name)).barred:
        game.refuse(*barred)


def attack_roll(
    game: Game,
    by: Token,
    target: Token,
    weapon: str | None = None,
    *,
    ranged: bool = False,
    cover: Cover | None = None,
) -> WeaponAttack:
    """An attack with the weapon named, else the first, ready for `game.check`. It spends nothing.

    It refuses a target that cannot be struck, and takes the running action's `Edge` and tags.
    """
    stats = by.stats(Stats)
    name = weapon or next(iter(stats.attacks), UNARMED)
    arm = stats.attacks.get(name) or unarmed_strike(stats)
    require_wielded(game, by, name)
    require_willing(game, by, target, _RULE)
    reach = arm.melee_reach
    ranged = ranged or reach is None or (bool(arm.range) and not in_reach(game, by, target, reach))
    attack = WeaponAttack(
        "attack",
        by,
        target,
        rule=_RULE,
        title=text("attack-with", weapon=label_of(stats, name)),
        tags=_tags(name, arm, ranged) | game.action.tags,
        reach=None if ranged else reach,
        judge=_judge,
        defence=_armour_class,
        critical_dice=2,
        weapon_name=name,
        weapon=arm,
        cover=cover,
    )
    attack.bonus.add(_RULE, arm.bonus, text("attack-bonus"), tags=[Tag.ATTACK_VALUE])
    if ranged:
        _aim(game, attack)
    elif not in_reach(game, by, target, reach or 0):
        game.refuse(_RULE, text("out-of-reach", who=by, target=target))
    if cover == "total" or (cover is None and out_of_harms_way(by, target)):
        game.refuse(_RULE, text("total-cover", target=target))
    _weigh(game, attack)
    return attack


@plugin.strikes("melee", "ranged")
def strike_roll(game: Game, strike: Strike) -> WeaponAttack:
    """Whether the target is in range, and in the open, is for the power to say."""
    by, target, bonus = strike.by, strike.target, strike.bonus
    require_willing(game, by, target, _RULE)
    tags = {strike.kind, *strike.tags}
    if bonus is None:
        bonus = by.stats(Stats).spell_attack or 0
        tags.add("spell")
    attack = WeaponAttack(
        "attack",
        by,
        target,
        rule=_RULE,
        title=strike.title,
        tags=tags,
        judge=_judge,
        defence=_armour_class,
        critical_dice=2,
        weapon_name="",
        weapon=Weapon(bonus=bonus, properties=sorted(tags & {"spell"})),
    )
    attack.bonus.add(_RULE, bonus, text("attack-bonus"), tags=[Tag.ATTACK_VALUE])
    _weigh(game, attack)
    return attack


def _weigh(game: Game, attack: WeaponAttack) -> None:
    by = attack.by
    if attack.ranged and any(_crowds(foe, by) for foe in by.nearby()):
        attack.disadvantage(_RULE, text("foe-beside"))
    if by is game.action.actor:
        edge = game.action.params(Edge)
        grant(attack, _RULE, edge.advantage, edge.disadvantage)
    _weigh_attacker(game, attack)
    _weigh_target(game, attack)


def _tags(name: str, weapon: Weapon, ranged: bool) -> set[str]:
    tags = set(weapon.properties) - {Tag.MELEE, Tag.RANGED, Tag.THROWN}
    tags.add(Tag.RANGED if ranged else Tag.MELEE)
    if ranged:
        tags.add("shot" if weapon.melee_reach is None else Tag.THROWN)
    if "spell" not in tags:
        tags.add("weapon")
    shown_as = weapon.name.values() if isinstance(weapon.name, dict) else [weapon.name]
    for own in map(slug, filter(None, (name, *shown_as))):
        if own not in _NEUTRAL_TAGS:  # an attack named Charge is no charge
            tags.add(own)
    return tags | _tags_by_name(f"{name} {weapon.name or ''}")


@lru_cache(maxsize=1024)
def _tags_by_name(called: str) -> frozenset[str]:
    return frozenset(tag for tag, pattern in _BY_NAME.items() if pattern.search(called))


def _aim(game: Game, attack: WeaponAttack) -> None:
    by, target = attack.by, attack.target
    feet, ranges = by.distance(target), ranges_of(attack.weapon)
    if feet > max(ranges):
        game.refuse(_RULE, text("out-of-range", who=by, target=target))
    if feet > min(ranges):
        attack.disadvantage(_RULE, text("long-range"))


def _crowds(other: Token, shooter: Token) -> bool:
    return (
        other.side != shooter.side
        and not incapacitated(other)
        and not unseen(shooter, other)
        and wall_cover(other, shooter) != "total"
    )


def _weigh_attacker(game: Game, attack: WeaponAttack) -> None:
    by, target = attack.by, attack.target
    hamper(game, attack, _RULE, exhausted_at=3)
    if suffers(by, "prone"):
        attack.disadvantage(_RULE, named("prone"), tags=[Tag.PRONE])
    if suffers(by, "restrained"):
        attack.disadvantage(_RULE, named("restrained"))
    if "heavy" in attack.weapon.properties:
        _heave(game, attack)
    if by.has("grappled") and revised(game):
        holders = sources(game, by, "grappled")
        if holders and target not in holders:
            attack.disadvantage(_RULE, named("grappled"))
    if cause := unseen(target, by):
        attack.disadvantage(_RULE, text(f"target-unseen-{cause}"), tags=[cause])
    offer_help(game, attack, target)


def _heave(game: Game, attack: WeaponAttack) -> None:
    if not revised(game):
        if attack.by.size in ("tiny", "small"):
            attack.disadvantage(_RULE, text("too-heavy"))
        return
    stats, ability = attack.by.stats(Stats), "dex" if attack.weapon.melee_reach is None else "str"
    if ability in stats.model_fields_set and getattr(stats, ability) < _HEAVY_NEEDS:
        attack.disadvantage(_RULE, text("too-weak", ability=text(f"stat-{ability}")))


def _weigh_target(game: Game, attack: WeaponAttack) -> None:
    target = attack.target
    cause = unseen(attack.by, target)
    if cause:
        attack.tags.add("unseen-attacker")
        attack.advantage(_RULE, text(f"attacker-unseen-{cause}"), tags=[cause])
    has = conditions(target)
    if not has:
        return
    if not cause and dodges(game, target):
        attack.disadvantage(_RULE, text("target-is", condition=named("dodging")))
    for name, tags in _EXPOSED.items():
        if name in has:
            attack.advantage(_RULE, text("target-is", condition=named(name)), tags=tags)
    if "prone" in has:
        edge = attack.advantage if _point_blank(attack) else attack.disadvantage
        edge(_RULE, text("target-is", condition=named("prone")), tags=[Tag.PRONE])


def _point_blank(attack: Attack) -> bool:
    return attack.by.reaches(attack.target) if attack.by.scene.map else not attack.ranged


def _armour_class(attack: Attack) -> None:
    attack.against.add(_RULE, attack.target.stats(Stats).armour_class(), text("stat-ac"))


def _judge(attack: Check) -> Outcome:
    assert isinstance(attack, Attack)
    if attack.natural >= (attack.critical_from or 20):
        return "critical"
    if attack.natural == 1 or attack.margin < 0:
        return "miss"
    return "critical" if is_defenceless(attack) else "hit"


def is_defenceless(attack: Attack) -> bool:
    """Whether any hit on the target is a critical one."""
    return bool(first_of(attack.target, ("paralyzed", "unconscious"))) and _point_blank(attack)
