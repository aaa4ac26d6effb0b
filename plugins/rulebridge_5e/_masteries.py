"""The weapon masteries of the 2024 rules. Nick is with two-weapon fighting, in `_attack.py`."""

from rulebridge.api import SIZES, Choice, Damage, Game, Refused, Save, Token, Until
from rulebridge_5e._checks import roll_save
from rulebridge_5e._conditions import HOBBLED, is_dead, sources
from rulebridge_5e._cover import out_of_harms_way
from rulebridge_5e._damage import GRAZE
from rulebridge_5e._damage_text import read_damage
from rulebridge_5e._events import WeaponAttack
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._riding import in_reach
from rulebridge_5e._space import push
from rulebridge_5e._stats import Stats, Weapon

RULE = "5e.mastery"
CLEAVE = "cleave"
"""The tag of the second attack."""
_SAPPED, _VEXED = "sapped", "vexed"
_CLEFT = "5e.cleft"
_PUSH_FEET = 10


def _ability_modifier(stats: Stats, weapon: Weapon) -> int:
    """That of its attack rolls. A sheet with neither score shows it in the damage."""
    if not stats.model_fields_set & {"str", "dex"}:
        return read_damage(weapon.damage[0]).dice.flat if weapon.damage else 0
    strength, dexterity = stats.modifier("str"), stats.modifier("dex")
    if "finesse" in weapon.properties:
        return max(strength, dexterity)
    return dexterity if weapon.melee_reach is None else strength


@plugin.on(WeaponAttack, under=(_SAPPED, _VEXED))
def weigh(game: Game, attack: WeaponAttack) -> None:
    """What earlier hits have left for this roll, which uses it up."""
    by, target = attack.by, attack.target
    if by.has(_SAPPED):
        attack.disadvantage(RULE, text("choice-sap"))
        by.lift(_SAPPED)
    if target.has(_VEXED) and any(each.source == by.id for each in target.effects(_VEXED)):
        attack.advantage(RULE, text("choice-vex"))
        target.lift(_VEXED, by)


def follow_up(game: Game, attack: WeaponAttack, damage: int) -> None:
    """Once an attack is over, and has dealt this much."""
    by, target, mastery = attack.by, attack.target, attack.weapon.mastery
    if not attack.passed:
        if mastery == "graze":
            _graze(game, attack)
    elif mastery == "cleave":
        _cleave(game, attack)
    elif is_dead(target):
        return
    elif mastery == "push":
        _push(game, by, target)
    elif mastery == "topple":
        _topple(game, attack)
    elif mastery == "sap":
        _mark(game, by, target, _SAPPED, Until.turn_starts(by))
    elif mastery == "slow" and damage:
        _mark(game, by, target, HOBBLED, Until.turn_starts(by))
    elif mastery == "vex" and damage:
        _mark(game, by, target, _VEXED, Until.turn_ends(by))


def _mark(game: Game, by: Token, target: Token, effect: str, until: Until) -> None:
    if target.apply(effect, source=by, until=until, condition=False):
        game.say(text(f"is-{effect}", who=by, target=target), rule=RULE, about=target)


def _graze(game: Game, attack: WeaponAttack) -> None:
    weapon = attack.weapon
    amount = _ability_modifier(attack.by.stats(Stats), weapon)
    if amount <= 0 or not weapon.damage:
        return
    damage = Damage(attack.target, attack.by, tags={GRAZE, *weapon.properties})
    kind = read_damage(weapon.damage[0]).type
    own = damage.amount.add(RULE, amount, text("choice-graze"), type=kind)
    game.roll_damage(damage)
    for modifier in damage.amount:
        if modifier is not own and modifier.value > 0:
            modifier.suppressed = text("graze-is-fixed")
    game.deal(damage)


def _push(game: Game, by: Token, target: Token) -> None:
    if SIZES.index(target.size) > SIZES.index("large"):
        return
    if game.ask(by, "push", text=text("question-push", who=by, target=target)) == "yes":
        push(game, by, target, _PUSH_FEET, RULE)


def _topple(game: Game, attack: WeaponAttack) -> None:
    by, target, stats = attack.by, attack.target, attack.by.stats(Stats)
    if target.has("prone") or "prone" in target.stats(Stats).condition_immunities:
        return
    save = Save(
        "save", target, by, rule=RULE, title=text("topple-save"), tags={"prone"}, kind="con"
    )
    dc = 8 + _ability_modifier(stats, attack.weapon) + stats.proficiency
    save.against.add(RULE, dc, text("param-dc"))
    if not roll_save(game, save, "con"):
        target.apply("prone")


def _cleave(game: Game, attack: WeaponAttack) -> None:
    by = attack.by
    if attack.ranged or CLEAVE in game.action.tags or by.recall(_CLEFT):
        return
    target = _second_target(game, attack)
    if target is None:
        return
    if by.fighting:
        by.remember(_CLEFT, True, Until.turn_ends())
    game.say(text("cleaves", who=by, target=target), rule=RULE, about=by, heading=True)
    params = {"weapon": attack.weapon_name, "free": True}
    try:
        game.perform("attack", by, [target], params, tags=[CLEAVE])
    except Refused as refusal:  # an add-on forbids it, which is no bar to the first hit
        game.say(refusal.reason, rule=refusal.rule, about=by)


def _second_target(game: Game, attack: WeaponAttack) -> Token | None:
    by, first = attack.by, attack.target
    foes = [
        other
        for other in (first.nearby() if by.scene.map else game.tokens)
        if other is not first and other.side != by.side and (by.hidden or not other.hidden)
        if not is_dead(other) and other not in sources(game, by, "charmed")
        if in_reach(game, by, other, attack.reach or 5) and not out_of_harms_way(by, other)
    ]
    if not foes:
        return None
    answers = {"yes": foes[0]} if len(foes) == 1 else {f"at-{foe.id}": foe for foe in foes}
    options = [Choice(key, text("cleave-at", target=foe)) for key, foe in answers.items()]
    # With no map, only the table knows who stands beside whom.
    default = None if by.scene.map else "no"
    question = text("question-cleave", who=by)
    return answers.get(game.ask(by, CLEAVE, [*options, "no"], default=default, text=question))
