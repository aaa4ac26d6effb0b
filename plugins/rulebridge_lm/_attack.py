"""The action `attack`: whether it may be made, under which order, and all its blows."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rulebridge.api import Action, Damage, Game, Outcome, Refused, Tag, Token, Until
from rulebridge_lm._blow import strike
from rulebridge_lm._evasion import evades
from rulebridge_lm._fighter import SPARED, Fighter, Obstacle, refuse, within
from rulebridge_lm._gear import spend_thrown
from rulebridge_lm._mounts import one_too_many
from rulebridge_lm._movement import moved, steps_to, walk
from rulebridge_lm._orders import GUARDS, holds, order_of, set_order
from rulebridge_lm._plan import AttackParams, Plan
from rulebridge_lm._round import (
    IMPETUS,
    REACTION,
    action_spent,
    before_bare_hands,
    blows_left,
    has_acted,
    out_of_turn,
    spend_action,
    spend_blow,
    wrong_phase,
)
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._tactics import (
    TACTICS,
    clashes,
    keeps_up,
    own_needs,
    tactic_name,
    target_needs,
)
from rulebridge_lm._weapons import gone, out_of_range, unusable

AIMED = "aimed"
"""The tag of the attack that `aim` makes."""


def no_attack(fighter: Fighter) -> Iterator[Obstacle]:
    """What keeps it from attacking this round, whoever's turn it is."""
    token, conditions = fighter.token, fighter.conditions
    yield from fighter.unable()
    if "surprised" in conditions:
        yield Obstacle("lm.surprise", text("is-surprised", who=token))
    if "held" in conditions or fighter.holding:
        yield Obstacle("lm.wrestle", text("in-a-hold", who=token))
    yield from one_too_many(fighter)
    for name in fighter.order.tactics:
        if _bars_attack(fighter, name) and keeps_up(fighter, name):
            yield _instead_of_attacking(name)
    if has_acted(token) and not blows_left(token):
        yield from action_spent(token)


def _bars_attack(fighter: Fighter, tactic: str) -> bool:
    waiting = fighter.token.fighting and "feinted" not in fighter.conditions
    return tactic in GUARDS or (tactic == "feint" and waiting)


def _instead_of_attacking(tactic: str) -> Obstacle:
    return Obstacle(f"lm.{tactic}", text("instead-of-attacking", tactic=tactic_name(tactic)))


def not_now(fighter: Fighter, tactic: str) -> Iterator[Obstacle]:
    """What keeps an attack from taking a tactic that was not declared."""
    if _bars_attack(fighter, tactic):
        yield _instead_of_attacking(tactic)
    elif fighter.token.fighting and tactic in TACTICS and tactic != "feint":
        yield Obstacle("lm.declare", text("undeclared", tactic=tactic_name(tactic)), soft=True)


def can_attack(game: Game, token: Token) -> None:
    fighter = Fighter(game, token, striking=True)
    if tightens_hold(fighter, game.action):
        refuse(game, fighter.unable())
    else:
        refuse(game, no_attack(fighter))
        bare = game.action.name == "wrestle" or game.action.given.get("weapon") == "fists"
        refuse(game, before_bare_hands(fighter) if bare else out_of_turn(game, token))


def needs_a_hold(game: Game, token: Token, tactics: Collection[str]) -> bool:
    names = holds(game, token) if tactics else set()
    return not names.isdisjoint(tactics) and names.issuperset(TACTICS.keys() & tactics)


def tightens_hold(fighter: Fighter, action: Action) -> bool:
    """Whether the action only names a tactic for a hold that is already on."""
    if not (fighter.holding and action.targets):
        return False
    tactics = action.params(AttackParams).tactics
    return needs_a_hold(fighter.game, fighter.token, tactics) and action.target.has("held")


@lm.action("attack", params=AttackParams, targets="many", check=can_attack, tabletop=True)
def attack(game: Game, action: Action) -> Outcome | None:
    token, tactics = action.by, action.params(AttackParams).tactics
    if needs_a_hold(game, token, tactics):
        given = {"tactics": tactics}
        return game.perform("wrestle", token, action.targets, given, tags=action.tags)
    plan = _plan(game, action)
    _check(plan, action)
    first_blow = not has_acted(token)
    if plan.aimed or {"double-attack", "whirlwind"} & set(plan.tactics):
        refuse(game, action_spent(token))
        spend_action(game, token, "lm.aim" if plan.aimed else "lm.phases")
    else:
        spend_blow(plan.by)
    tramples = first_blow and "trample" in plan.tactics
    outcome = (
        _blows(plan, tramples=tramples) if _closes(plan) and _survives_the_whirl(plan) else None
    )
    settle(plan)
    return outcome


def _plan(game: Game, action: Action) -> Plan:
    """The attack as asked for, filled in from the standing order."""
    by = Fighter(game, action.by, striking=True)
    order, params = by.order, action.params(AttackParams)
    plan = Plan.of(by, action.targets, params)
    plan.aimed = AIMED in action.tags
    if not order or REACTION in action.tags:
        return plan
    unsaid = {k: v for k, v in order.given.items() if k != "weapon" and k not in action.given}
    plan = Plan.of(by, action.targets, params.model_copy(update=unsaid))
    if not set(plan.tactics) <= set(order.tactics):
        return plan
    named, plan.tactics = plan.tactics, order.tactics
    if len(plan.targets) == 1 and action.target.id in order.targets[:1]:
        plan.targets = [game.token(each) for each in order.targets]
    for name in order.tactics:
        # A declared tactic that has since become impossible must not cost the token its blow.
        unmet = None if name in (*named, *order.waived) else next(own_needs(plan, name), None)
        if unmet:
            game.say(unmet.reason, rule=unmet.rule, about=by.token, secret=True)
            plan.tactics = [other for other in plan.tactics if other != name]
    if not {"double-attack", "whirlwind"} & set(plan.tactics):
        plan.targets = action.targets
    return plan


def _check(plan: Plan, action: Action) -> None:
    by, game, order = plan.by, plan.by.game, plan.by.order
    if plan.tactics:
        declared = set(plan.tactics) <= set(order.tactics)
        waived = order.waived if declared else []
        judged = replace(plan, tactics=[name for name in plan.tactics if name not in waived])
        refuse(game, clashes(judged))
        for name in judged.tactics:
            refuse(game, own_needs(plan, name))
        under_way = declared and order.targets[:1] == [action.target.id]
        if not waived:
            refuse(game, target_needs(plan, run_up=not under_way))
        for name in plan.tactics:
            if name not in order.tactics:
                refuse(game, not_now(by, name))
    elif len(plan.targets) > 1:
        refuse(game, target_needs(plan))
    if plan.weapon != by.chosen_weapon and "weapon" not in action.given:
        said = plan.params is not None and plan.params.ranged
        if said or any(out_of_range(plan)):  # say what is really amiss
            refuse(game, gone(by, by.chosen_weapon))
    refuse(game, unusable(plan))
    if REACTION not in action.tags:
        refuse(game, wrong_phase(game, by.token, "missile" if plan.ranged else "melee"))


def _closes(plan: Plan) -> bool:
    """Check the range, after the run of a charge. False if something stops that run short."""
    game, token = plan.by.game, plan.by.token
    charging = "charge" in plan.tactics and not moved(token)
    steps = steps_to(plan.by, plan.targets[0]) if charging else []
    refuse(game, out_of_range(plan, steps[-1].end if steps else None))
    if not steps:
        return True
    walk(game, token, steps, Tag.CHARGE)
    if token.at[:2] == steps[-1].end[:2] and not _floored(plan):
        return True
    game.say(text("charge-fails", who=token), rule="lm.charge", about=token)
    return False


def _floored(plan: Plan) -> bool:
    """Whether the attacker has been put out of action since the attack began."""
    return bool(Fighter(plan.by.game, plan.by.token, striking=True).unable()) > bool(
        plan.by.unable()
    )


def _survives_the_whirl(plan: Plan) -> bool:
    """A whirlwind opens the guard, and foes with longer weapons may use that first."""
    game, token = plan.by.game, plan.by.token
    if "whirlwind" not in plan.tactics:
        token.lift("whirling")
        return True
    token.apply("whirling", until=Until.round_ends(), condition=False)
    for foe in within(game, token, plan.by.options.reach):
        hostile = foe.side != token.side or foe in plan.targets
        if hostile and not _floored(plan) and _outreaches(Fighter(game, foe, striking=True), plan):
            _offer_first_strike(game, foe, token)
    return not _floored(plan)


def _outreaches(foe: Fighter, plan: Plan) -> bool:
    theirs, own = foe.arms(foe.weapon).length, plan.arms.length
    longer = theirs is not None and own is not None and theirs > own
    return longer and foe.stats.kind == "human" and not any(no_attack(foe))


def _offer_first_strike(game: Game, foe: Token, token: Token) -> None:
    if game.ask(foe, "first-strike", text=text("ask-first-strike", who=foe, target=token)) == "no":
        return
    game.say(text("strikes-first", who=foe), rule="lm.whirlwind", basis="ruling", about=foe)
    try:
        game.perform("attack", foe, [token], tags=[REACTION])
    except Refused as refusal:
        game.say(refusal.reason, rule=refusal.rule, about=foe, secret=True)


def _blows(plan: Plan, *, tramples: bool) -> Outcome | None:
    game, token, first = plan.by.game, plan.by.token, plan.targets[0]
    if tramples and plan.weapon == "fists":  # there is no blow to go with it
        _trample(game, token, first)
        return None
    if "disarm" in plan.tactics and plan.weapon == "staff" and _has_a_spear(game, first):
        game.say(text("staff-against-spear"), rule="lm.staff", about=token)
        return None
    outcomes = []
    for target in plan.targets:
        outcomes.append(strike(plan, target).outcome)
        if outcomes[-1] == "fumble":
            token.remember(SPARED, None)  # a shared turn does not spare it its own blunder
            if _floored(plan) or Fighter(game, token).loss_of(plan.weapon):
                break
    if tramples and not (first.has("dead") or _floored(plan)):
        _trample(game, token, first)
    if plan.ranged:
        spend_thrown(game, token, plan.weapon)
    return outcomes[0]


def _has_a_spear(game: Game, token: Token) -> bool:
    return Fighter(game, token).weapon == "spear"


def _trample(game: Game, token: Token, target: Token) -> None:
    if not evades(game, target, "lm.trample"):
        damage = Damage(target, token)
        damage.amount.add("lm.trample", "1d6")
        game.deal(damage)


def settle(plan: Plan) -> None:
    """Use up whatever was good for one attack only."""
    by, token = plan.by, plan.by.token
    if not by.conditions:
        return
    token.lift("feinted")
    token.lift("aiming")
    done = {"feint", "sneak"}
    if not token.fighting:
        done |= {"charge", "trample"}
        token.remember(IMPETUS, None)
    if done.intersection(by.order.tactics):
        set_order(token, order_of(by.game, token).without(done))
