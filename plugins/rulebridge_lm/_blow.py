"""One roll to hit, and what comes of it."""

from functools import partial

from rulebridge.api import (
    EARLY,
    Attack,
    Basis,
    Check,
    Damage,
    Game,
    Outcome,
    Strike,
    Tag,
    Tally,
    Token,
    Until,
)
from rulebridge_lm._criticals import fumble, inflict, roll_critical
from rulebridge_lm._defence import GUARD, SHAKEN, defend
from rulebridge_lm._evasion import evades
from rulebridge_lm._fighter import UNARMED, Fighter, Figure, at_least, weapon_name
from rulebridge_lm._gear import break_weapon
from rulebridge_lm._mounts import charge_bonus
from rulebridge_lm._plan import Plan
from rulebridge_lm._round import NET_PENALTY
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._stats import ScoreName, Stats
from rulebridge_lm._tables import SIZE_MODIFIERS, Harm
from rulebridge_lm._tactics import SMALL_BLADES, feint_counts
from rulebridge_lm._wounds import NONLETHAL, knock_down

_CRITICAL_MARGIN = 10
_STAFF_BREAKS = 5
_NEVER_FUMBLES_LUCK = 13
_WHIP_TARGET = 15
_MANOEUVRES = ("knockdown", "disarm", "trip")
HALF_BLIND = {"blurred": -2, "dazzled": -4}
_NO_HARM = Harm()


def strike(plan: Plan, target: Token) -> Attack:
    """Roll against one of the plan's targets, and apply all that follows but a wrestler's hold."""
    manoeuvre = _manoeuvre(plan, target)
    tags: set[str] = {Tag.RANGED if plan.ranged else Tag.MELEE, plan.weapon, *plan.tactics}
    if plan.ranged and plan.weapon in ("knife", "javelin", "net"):
        tags.add(Tag.THROWN)
    if "arcing-shot" in plan.tactics:
        tags |= {Tag.ARCING, Tag.SURPRISED}
    attack = Attack(
        "attack",
        plan.by.token,
        target,
        rule="lm.hit",
        tags=tags,
        reach=None if plan.ranged else plan.range,
        defence=partial(defend, plan),
        judge=partial(_judge, plan, damaging=manoeuvre is None),
    )
    _add_skill_at_arms(plan, attack)
    _add_situation(plan, attack)
    if plan.tactics or plan.aimed or "feinted" in plan.by.conditions:
        _add_tactics(plan, attack, manoeuvre)
    if plan.by.game.check(attack):
        if manoeuvre:
            _land(plan, attack.target, manoeuvre)
        else:
            _wound(plan, attack)
    elif attack.outcome == "fumble":
        fumble(plan, attack)
    else:
        _try_the_staff(plan, attack)
    return attack


def power_attack(by: Fighter, power: Strike) -> Attack:
    """It has no tactics, and neither table of criticals and fumbles, which are about weapons."""
    plan = Plan(by, "natural", [power.target], power=power)
    attack = Attack(
        "attack",
        by.token,
        power.target,
        rule="lm.hit",
        title=power.title,
        tags={Tag.RANGED if plan.ranged else Tag.MELEE},
        defence=partial(defend, plan),
        judge=partial(_judge, plan, damaging=False),
    )
    if power.bonus is None:
        figure: Figure = "missile" if plan.ranged else "melee"
        by.add_figure(attack.bonus, "lm.hit", figure, Tag.ATTACK_VALUE)
    else:
        attack.bonus.add("lm.hit", power.bonus, power.title, tags=[Tag.ATTACK_VALUE])
    _add_hindrances(plan, attack.bonus)
    _add_situation(plan, attack)
    return attack


def _manoeuvre(plan: Plan, target: Token) -> str | None:
    """What a hit does in place of damage."""
    if plan.wrestling or plan.weapon == "net":
        return "wrestle" if plan.wrestling else "net"
    for name in plan.tactics if target is plan.targets[0] else ():
        if name in _MANOEUVRES:
            return name
    return None


def _judge(plan: Plan, check: Check, *, damaging: bool) -> Outcome:
    by = plan.by
    if check.natural == 1 and plan.weapon != "natural":
        lucky = (by.token.hero or by.stats.major) and by.score("luck") >= _NEVER_FUMBLES_LUCK
        if not lucky:
            return "fumble"
    aimed_true = damaging and Tag.STRAY not in check.tags
    if aimed_true and by.token.hero and check.margin >= _CRITICAL_MARGIN:
        return "critical"
    return "hit" if check.margin >= 0 else "miss"


def _add(tally: Tally, rule: str, value: int, label: str | None = None, *tags: str) -> None:
    if value:
        tally.add(rule, value, text(label) if label else None, tags=tags)


def _add_skill_at_arms(plan: Plan, attack: Attack) -> None:
    by, bonus = plan.by, attack.bonus
    missile = plan.ranged or plan.weapon == "net"
    by.add_figure(bonus, "lm.hit", "missile" if missile else "melee", Tag.ATTACK_VALUE)
    if _is_a_thiefs_throw(plan):
        attack.advantage("lm.knife", text("stat-favoured"))
    elif by.favours(plan.weapon) and by.options.favoured_advantage and not plan.wrestling:
        attack.advantage("lm.hit", text("stat-favoured"), basis="borrowed")
    _add_hindrances(plan, bonus)


def _add_hindrances(plan: Plan, bonus: Tally) -> None:
    by = plan.by
    if not by.conditions:
        return
    for name, penalty in (SHAKEN | HALF_BLIND if plan.ranged else SHAKEN).items():
        by.add_penalty(bonus, name, penalty)
    if "entangled" in by.conditions:
        _add(bonus, "lm.net", NET_PENALTY, "condition-entangled")


def _is_a_thiefs_throw(plan: Plan) -> bool:
    by = plan.by
    return (
        plan.weapon == "knife"
        and plan.ranged
        and by.stats.class_ == "thief"
        and by.favours("knife")
    )


def _add_situation(plan: Plan, attack: Attack) -> None:
    by, target, bonus = plan.by, attack.target, attack.bonus
    size = by.game.lookup(SIZE_MODIFIERS, target.size)
    if plan.weapon == "net":
        _add(bonus, "lm.net", size.net, "target-size")
        if by.stats.kind != "human" and at_least(by.token, "large"):
            _add(bonus, "lm.net", 2, "large-net")
    elif plan.ranged:
        _add(bonus, "lm.range", size.missile, "target-size")
        if not plan.power and by.token.distance(target) > plan.range:
            bonus.add("lm.range", -2, basis=None if plan.weapon == "knife" else "borrowed")
        if plan.weapon == "bow" and by.mount == "horse":
            _add(bonus, "lm.mounted-archery", -4 if plan.params and plan.params.gallop else -2)
    elif by.mount and not (target.stats(Stats).mount or target.has(Tag.FLYING)):
        tags = (Tag.MOUNTED, Tag.HEIGHT) if size.mounted > 0 else (Tag.MOUNTED,)
        _add(bonus, _mount_rule(by), size.mounted, None, *tags)
    if target.has("held"):
        _add(bonus, "lm.wrestle", 4, "target-held", Tag.HELD, Tag.HELPLESS)


def _mount_rule(by: Fighter) -> str:
    return "lm.chariot" if by.mount == "chariot" else "lm.mounted"


def _add_tactics(plan: Plan, attack: Attack, manoeuvre: str | None) -> None:
    by, bonus, tactics = plan.by, attack.bonus, plan.tactics
    if "charge" in tactics:
        _add(bonus, "lm.charge", by.modifier("might"))
        _add(bonus, _mount_rule(by), charge_bonus(by), "mounted-charge")
    if feint_counts(plan):
        _add(bonus, "lm.feint", by.modifier("wits"))
    if "two-weapons" in tactics:
        _add(bonus, "lm.two-weapons", 1 if by.stats.off_hand in SMALL_BLADES else 2)
    if manoeuvre == "knockdown" and by.has_shield(plan.weapon):
        _add(bonus, "lm.knockdown", 2, "shield-shove")
    if "whirlwind" in tactics:
        _add(bonus, "lm.whirlwind", by.modifier("skill"))
        _add(bonus, "lm.whirlwind", 1 - len(plan.targets), "more-targets")
    if "arcing-shot" in tactics:
        _add(bonus, "lm.arcing-shot", -4)
    if "sneak" in tactics:
        _add(bonus, "lm.sneak", 4)
    if plan.aimed:
        _add(bonus, "lm.aim", 2)


@lm.on(Attack, priority=EARLY)
def halve_for_double_attack(game: Game, attack: Attack) -> None:
    """Done here so that a tabletop roll's own bonus is halved too, before any add-on scales it."""
    if "double-attack" in attack.tags:
        for value in attack.bonus.find(Tag.ATTACK_VALUE):
            value.value //= 2
            value.rule, value.label = "lm.double-attack", text("half-melee")


def _land(plan: Plan, target: Token, manoeuvre: str) -> None:
    game = plan.by.game
    match manoeuvre:
        case "knockdown":
            knock_down(target, "lm.knockdown")
        case "trip" if not evades(game, target, "lm.whip", _WHIP_TARGET):
            knock_down(target, "lm.whip")
        case "disarm" if Fighter(game, target).weapon not in UNARMED:  # the blow may have strayed
            target.apply("disarmed", until=Until.round_ends(1))
        case "net" if not target.has("entangled") and not evades(game, target, "lm.net"):
            target.apply("entangled", source=plan.by.token, data="thrown" if plan.ranged else None)


def _wound(plan: Plan, attack: Attack) -> None:
    game, target = plan.by.game, attack.target
    harm = roll_critical(plan, attack) if attack.outcome == "critical" else _NO_HARM
    damage = _damage(plan, attack)
    amount = damage.amount
    extra = amount.add("lm.critical", harm.damage, dice_label="extra") if harm.damage else None
    game.roll_damage(damage)
    # What the table adds comes on top of the blow: it neither makes up the least nor doubles.
    blow = amount.total - (extra.value if extra and extra.suppressed is None else 0)
    if blow < (least := plan.by.options.least_damage):
        amount.add("lm.damage", least - blow, text("option-least_damage"), basis="ruling")
    sneaked = "sneak" in plan.tactics and Tag.STRAY not in attack.tags
    if sneaked and attack.margin >= _CRITICAL_MARGIN:
        amount.add("lm.sneak", max(blow, least), text("doubled"))
    if harm.condition == "dead":  # first, so that no death roll is made
        inflict(game, target, harm, "lm.critical")
    game.deal(damage)
    inflict(game, target, harm, "lm.critical")


def _damage(plan: Plan, attack: Attack) -> Damage:
    tags = attack.tags | {NONLETHAL} if plan.arms.nonlethal else set(attack.tags)
    damage = Damage(attack.target, plan.by.token, attack=attack, tags=tags)
    add_damage(plan, damage.amount)
    return damage


def add_damage(plan: Plan, amount: Tally) -> None:
    by, weapon, arms = plan.by, plan.weapon, plan.arms
    printed = by.stats.damage if weapon == by.stats.weapon else None
    dice, basis = (printed, None) if printed else _dice(plan)
    kind = NONLETHAL if arms.nonlethal else None
    amount.add("lm.weapons", dice, weapon_name(weapon), tags=[Tag.SHEET], type=kind, basis=basis)

    def add(rule: str, score: ScoreName, label: str, basis: "Basis | None", *tags: str) -> None:
        counted = printed and Tag.SHEET in tags  # a stat block's damage is the whole of it
        if arms.bonuses and not counted and (value := by.sheet_modifier(score)):
            amount.add(rule, value, text(label), tags=tags, basis=basis)

    if weapon == "fists":
        add("lm.fists", "might", "stat-might", None, Tag.SHEET)
    elif by.options.might_damage and not plan.ranged:
        add("lm.damage", "might", "stat-might", "ruling", Tag.SHEET)
    if by.options.class_bonuses:
        if by.stats.class_ == "barbarian" == weapon:
            add("lm.class", "might", "stat-class-barbarian", "borrowed", Tag.SHEET)
        elif by.stats.class_ == "amazon" and weapon == "bow":
            add("lm.class", "skill", "stat-class-amazon", "borrowed", Tag.SHEET)
    if "whirlwind" in plan.tactics:
        add("lm.whirlwind", "might", "rule-whirlwind", "ruling")
        _add(amount, "lm.whirlwind", 1 - len(plan.targets), "more-targets")


def _dice(plan: Plan) -> tuple[str, Basis | None]:
    by = plan.by
    if "sneak" in plan.tactics and plan.arms.sneak_damage:
        return plan.arms.sneak_damage, None
    if _is_a_thiefs_throw(plan):
        return by.options.thief_knife_damage, "ruling"
    return plan.arms.damage, "ruling" if plan.weapon == "giant" else None


def _try_the_staff(plan: Plan, attack: Attack) -> None:
    """A staff whose parry made the difference may break."""
    parried = sum(modifier.value for modifier in attack.against.find(GUARD))
    if attack.margin + parried < 0 or plan.weapon in UNARMED:
        return
    game = plan.by.game
    target = Fighter(game, attack.target)
    if parried and target.weapon == "staff":
        dice, modifier = target.options.staff_die, plan.by.stats.weapon_modifier
        dice += f"{modifier:+}" if modifier else ""
        roll = game.roll("staff", dice, target.token, rule="lm.staff", basis="ruling")
        if roll.total >= _STAFF_BREAKS:
            break_weapon(target, "staff", "lm.staff")
