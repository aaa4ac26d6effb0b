"""The action `play-phase`: every standing order of a phase, as one card and one undo."""

from itertools import accumulate

from rulebridge.api import Action, Game, Refused, Step, Token, Until
from rulebridge_lm._attack import no_attack
from rulebridge_lm._declare import list_orders, name_lost_targets
from rulebridge_lm._fighter import SPARED, Fighter
from rulebridge_lm._movement import moved, rooted, speed, steps_to, to_a_free_place, walk
from rulebridge_lm._orders import STANCES
from rulebridge_lm._plan import AttackParams, Plan
from rulebridge_lm._round import (
    ORDERED,
    PLAYED,
    blows_left,
    has_acted,
    has_more,
    phase_of,
    share_turn,
    spare_actions,
    turns_of,
)
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._tactics import TACTICS, keeps_up
from rulebridge_lm._weapons import out_of_range
from rulebridge_lm._wrestling import untried_hold


@lm.action("play-phase", by="none", gm_only=True)
def play_phase(game: Game, action: Action) -> None:
    encounter = game.encounter
    if encounter is None or encounter.phase is None:
        raise Refused("lm.declare", text("no-phase"))
    if encounter.phase == "declare":
        list_orders(game, action)
        return
    name_lost_targets(game)
    if encounter.phase == "movement":
        played = [_advance(Fighter(game, token)) for turn in encounter.order for token in turn]
    else:
        played = _play_turns(game, encounter.phase, encounter.turn)
    if not any(played):
        game.say(text("no-orders"), rule="lm.declare")


def _play_turns(game: Game, phase: str, current: list[Token]) -> list[bool]:
    played: dict[Token, bool] = {}
    # The turns are asked for afresh each time: a net, or a broken sword, moves a token down.
    while turn := next(filter(None, _waiting(game, phase, played)), None):
        if len(turn) > 1:
            share_turn(game, turn)
        for token in turn:
            by = Fighter(game, token, striking=True)
            played[token] = _obey(by)
            for _ in range(blows_left(token) + spare_actions(token) * by.stats.attack_count):
                _obey(Fighter(game, token, striking=True))
            # A hero whose order came to nothing keeps its turn, as does one with blows left.
            if by.order and (has_acted(token) or not token.hero) and not has_more(token):
                token.remember(PLAYED, phase, Until.round_ends())
        for token in turn:
            if token not in current:
                token.remember(SPARED, None)
    return list(played.values())


def _waiting(game: Game, phase: str, played: dict[Token, bool]) -> list[list[Token]]:
    return [[token for token in turn if token not in played] for turn in turns_of(game, phase)]


def _obey(by: Fighter) -> bool:
    """Play one order. False if it called for nothing."""
    game, token, order = by.game, by.token, by.order
    if not order or by.unable() or (has_acted(token) and not has_more(token)):
        return False
    targets = [game.token(each) for each in order.targets]
    if "held" in by.conditions and untried_hold(token):
        name, targets, params = "escape", [], {}
    elif not targets or any(no_attack(by)):
        return False
    elif not _within_range(by, targets):
        return True
    else:
        name = "wrestle" if order.wrestle else "attack"
        targets = targets[:1] if order.wrestle else targets
        # Its own tactics come from the order; other plugins look for theirs here.
        shown = [each for each in order.tactics if each not in TACTICS]
        params = {"tactics": shown} if shown else {}
    what = text(f"action-{name}")
    line = text("obeys", who=token, what=what, targets=targets, count=len(targets))
    game.say(line, about=token, heading=True)
    try:
        game.perform(name, token, targets, params, tags=[ORDERED])
    except Refused as refusal:
        game.say(refusal.reason, rule=refusal.rule, about=token, secret=True)
    return True


def _within_range(by: Fighter, targets: list[Token]) -> bool:
    """Asked ahead of the attack, since a table that only warns would let it through."""
    order = by.order
    weapon = "fists" if order.wrestle else by.weapon
    plan = Plan(by, weapon, targets, order.tactics, AttackParams(**order.given))
    if not _can_charge(by, targets[0]) and (unmet := next(out_of_range(plan), None)):
        line = text("order-waits", who=by.token, why=unmet.reason)
        about = None if any(target.hidden for target in targets) else by.token
        by.game.say(line, rule=unmet.rule, about=about, secret=True)
        return False
    return True


def _advance(by: Fighter) -> bool:
    """Walk a token whose order is a melee attack toward its target. False if it stays."""
    game, token, order = by.game, by.token, by.order
    if not order.targets or phase_of(by) != "melee" or moved(token) or any(rooted(by)):
        return False
    if stays_put(by):
        return False
    way = steps_to(by, game.token(order.targets[0]))
    if steps := to_a_free_place(by, _possible(by, way)):
        try:
            walk(game, token, steps)
        except Refused as refusal:  # by an add-on, such as for a mire
            game.say(refusal.reason, rule=refusal.rule, about=token, secret=True)
    return bool(steps)


def stays_put(by: Fighter) -> bool:
    """Whether its order has it hold its ground in the movement phase, or wait to charge."""
    if by.holding or any(keeps_up(by, name) for name in (*STANCES, "feint")):
        return True
    return any(_can_charge(by, by.game.token(each)) for each in by.order.targets[:1])


def _can_charge(by: Fighter, target: Token) -> bool:
    """Whether its attack will carry it all the way, so that it need not move beforehand."""
    if not keeps_up(by, "charge") or moved(by.token):
        return False
    steps = steps_to(by, target)
    arrives = not steps or by.token.reaches(target, by.options.reach, steps[-1].end)
    return arrives and _possible(by, steps) == steps


def _possible(by: Fighter, steps: list[Step]) -> list[Step]:
    """As many of the steps as its speed and the walls allow."""
    scene, feet = by.token.scene, speed(by)
    for taken, spent in enumerate(accumulate(step.cost for step in steps)):
        step = steps[taken]
        if round(spent, 2) > feet or scene.wall_between(step.start, step.end, "move"):
            return steps[:taken]
    return steps
