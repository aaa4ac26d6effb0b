"""Taking damage, and concentration."""

from collections.abc import Sequence

from rulebridge.api import (
    Acted,
    Action,
    Damage,
    Game,
    HitsChanged,
    Save,
    Tag,
    Token,
    Until,
    Words,
)
from rulebridge_5e._budget import Budget
from rulebridge_5e._checks import roll_save
from rulebridge_5e._conditions import incapacitated, suffers
from rulebridge_5e._damage_text import PHYSICAL, read_damage, read_defences
from rulebridge_5e._death import wound
from rulebridge_5e._events import WeaponAttack
from rulebridge_5e._hit import ExtraDamage, Hit
from rulebridge_5e._plugin import plugin, revised, text
from rulebridge_5e._stats import Stats

_RULE = "5e.damage"
_BLOW = "5e.blow"
GRAZE = "graze"
"""The tag of a weapon's damage that comes of no hit."""


def add_parts(damage: Damage, parts: Sequence[str], label: Words) -> None:
    for part in map(read_damage, parts):
        damage.amount.add(_RULE, part.dice, label, type=part.type, tags=[Tag.SHEET])


def by_type(damage: Damage) -> dict[str | None, int]:
    """Damage that names no type, such as a bonus, is of the weapon's first."""
    attack, usual = damage.attack, None
    if isinstance(attack, WeaponAttack) and attack.weapon.damage:
        usual = read_damage(attack.weapon.damage[0]).type
    elif isinstance(damage, ExtraDamage) and damage.hit.rolled:
        usual = damage.hit.rolled[0][0]
    elif Tag.POWER in damage.tags:
        usual = next((each.type for each in damage.amount if each.type), None)
    totals: dict[str | None, int] = {}
    for modifier in damage.amount:
        kind = modifier.type or usual
        totals[kind] = totals.get(kind, 0) + modifier.value
    return totals


def _bypasses_reduction(damage: Damage) -> bool:
    properties = set(damage.tags | damage.attack.tags if damage.attack else damage.tags)
    if "spell" in properties:
        properties.add("magical")
    return not properties.isdisjoint(damage.target.stats(Stats).damage_reduction_bypasses)


def _apply_defences(game: Game, damage: Damage) -> None:
    target = damage.target
    stats, stone = target.stats(Stats), suffers(target, "petrified")
    immune, resistant, vulnerable = defences = [
        read_defences(tuple(entries))
        for entries in (stats.immunities, stats.resistances, stats.vulnerabilities)
    ]
    properties = damage.tags | damage.attack.tags if damage.attack else None
    if isinstance(damage, ExtraDamage) or GRAZE in damage.tags:
        properties = damage.tags
    # What is left of each: the amount for `all` counts once, however many types the damage has.
    reductions: dict[str | None, int] = dict(stats.damage_reduction.items())
    bypassed = PHYSICAL if reductions and _bypasses_reduction(damage) else ()

    def change(key: str, kind: str | None, by: int) -> int:
        if by:
            damage.amount.add(_RULE, by, text(key), type=kind, secret_of=target)
        return by

    for kind, amount in by_type(damage).items():
        if amount < 0:  # a penalty to one type takes nothing off another
            damage.amount.add(_RULE, -amount, text("never-negative"), type=kind)
        elif immune.hold(kind, properties) or (stone and kind == "poison" and not revised(game)):
            change("immunity", kind, -amount)
        else:
            for entry in () if kind in bypassed else (kind, "all"):
                if amount and (taken_off := min(reductions.get(entry, 0), amount)):
                    reductions[entry] -= taken_off
                    amount += change("reduction" if taken_off > 0 else "weakness", kind, -taken_off)
            if stone or resistant.hold(kind, properties):
                amount += change("resistance", kind, amount // 2 - amount)
            elif kind == "fire" and target.has("underwater") and "scalding" not in damage.tags:
                amount += change("condition-underwater", kind, amount // 2 - amount)
            if vulnerable.hold(kind, properties):
                change("vulnerability", kind, amount)
    for stat, read in zip(("immunities", "resistances", "vulnerabilities"), defences, strict=True):
        for phrase in read.unread:
            kinds = {kind for kind in game.damage_types if kind in phrase.casefold()}
            if kinds and kinds.isdisjoint(by_type(damage)):
                continue
            note = text("phrase-unread", who=target, stat=text(f"stat-{stat}"), phrase=phrase)
            game.say(note, rule=_RULE, secret=True)


@plugin.damage
def take_damage(game: Game, damage: Damage) -> None:
    target = damage.target
    if Tag.UNAVOIDABLE in damage.tags and damage.total:
        wound(game, damage, damage.total)
        return
    hit = _hit_of(damage)
    own_type = dict.fromkeys([kind for kind, _ in hit.rolled], 0)  # it stays first
    hit.rolled = list((own_type | by_type(damage)).items())
    _apply_defences(game, damage)
    before, hit.taken = hit.taken, max(damage.total, hit.taken)
    if before:
        damage.amount.add(_RULE, -before, text("already-taken"), secret_of=target)
    if taken := damage.total:
        temporary = max(target.counter("temp_hp"), 0)
        if temporary:
            target.set_counter("temp_hp", max(temporary - taken, 0))
        if taken > temporary:
            hit.left_over = wound(game, damage, taken - temporary, hit.left_over)
        if target.has("concentrating"):
            _concentrate_through(game, damage, hit)
    parent = game.action.parent
    from_a_roll = damage.attack and parent and parent.name == "roll"
    if damage.by and (from_a_roll or isinstance(damage, ExtraDamage)):
        hit.keep(damage.by)


def _hit_of(damage: Damage) -> Hit:
    """Extra damage takes in what its hit rolled, so that defences count once for the whole."""
    if not isinstance(damage, ExtraDamage):
        return Hit(damage.target.id, sorted(damage.tags))
    for kind, amount in damage.hit.rolled:  # as secret as the line that takes it off again
        damage.amount.add(_RULE, amount, text("the-hit"), type=kind, secret_of=damage.target)
    return damage.hit


def _concentrate_through(game: Game, damage: Damage, hit: Hit) -> None:
    """What a power adds after a hit, such as venom, comes of the same source as the hit."""
    target, by, attack = damage.target, damage.by, damage.attack
    is_a_new_blow = isinstance(attack, WeaponAttack) and not attack.has_hurt
    follows = not is_a_new_blow and Tag.POWER in damage.tags and (attack or game.action.parent)
    kept = by.recall(_BLOW, {}).get(target.id) if by and follows else None
    blow = Hit(target.id, [], taken=kept[0] + hit.taken, concentration=kept[1]) if kept else hit
    _keep_concentrating(game, target, blow)
    if isinstance(attack, WeaponAttack):
        attack.has_hurt = True
    if by and (is_a_new_blow or kept):
        by.remember(_BLOW, {target.id: [blow.taken, blow.concentration]}, Until.turn_ends())


@plugin.on(Acted)
def end_the_blow(game: Game, acted: Acted) -> None:
    by = acted.action.actor
    if by and by.recall(_BLOW):
        game.after_the_blow(lambda: by.remember(_BLOW, None))


def _keep_concentrating(game: Game, token: Token, hit: Hit) -> None:
    """One blow calls for one save. If it grows, the same total must meet the new DC."""
    dc = _concentration_dc(game, hit.taken)
    if incapacitated(token):
        kept = False
    elif hit.concentration is None:
        title = text("concentration-save")
        save = Save("save", token, rule=_RULE, title=title, tags={"concentration"}, kind="con")
        save.against.add(_RULE, dc, text("param-dc"))
        kept, hit.concentration = roll_save(game, save, "con"), save.total
    else:
        kept = hit.concentration >= dc
    if not kept:
        token.lift("concentrating")


def _concentration_dc(game: Game, damage: int) -> int:
    dc = max(10, damage // 2)
    return min(dc, 30) if revised(game) else dc


@plugin.on(HitsChanged)
def remind_of_concentration(game: Game, changed: HitsChanged) -> None:
    """The GM's change may be a trap's damage or only a correction, so nothing is rolled."""
    token, lost = changed.token, changed.before - changed.token.hp
    if game.action.name == "adjust" and lost > 0 and token.hp and token.has("concentrating"):
        dc = _concentration_dc(game, lost)
        game.warn(text("concentration-by-hand", who=token, dc=dc), rule=_RULE)


def _can_concentrate(game: Game, token: Token) -> None:
    Budget(game, token).require("free")


@plugin.action("concentrate", check=_can_concentrate)
def concentrate(game: Game, action: Action) -> None:
    """It costs nothing: the spell itself has taken the action."""
    action.by.lift("concentrating")
    action.by.apply("concentrating")
