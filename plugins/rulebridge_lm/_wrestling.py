"""Holds and nets: taking one, crushing, pulling down, and getting free."""

from dataclasses import replace
from typing import Annotated

from rulebridge.api import (
    Acted,
    Action,
    Applied,
    Check,
    Damage,
    Effect,
    Form,
    Game,
    Lifted,
    Model,
    Moved,
    Outcome,
    RoundEnded,
    Tag,
    Token,
)
from rulebridge_lm._attack import can_attack, not_now, settle, tightens_hold
from rulebridge_lm._blow import strike
from rulebridge_lm._evasion import fill_save
from rulebridge_lm._fighter import Fighter, at_least, refuse, within
from rulebridge_lm._options import Options
from rulebridge_lm._orders import set_order
from rulebridge_lm._plan import Plan
from rulebridge_lm._round import (
    NET_PENALTY,
    fighters,
    no_action,
    spend_action,
    spend_blow,
    wrong_phase,
)
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._stats import Stats
from rulebridge_lm._tactics import TACTICS, keeps_up, own_needs, tactic_name
from rulebridge_lm._weapons import out_of_range

_TRIED = "lm.tried"
"""The holders, by id, from whom a token has failed to escape; "" for one that is not known."""
_NET_STRENGTH = 16


class WrestleParams(Model):
    tactics: Annotated[list[str], Form(open=True)] = []


def check_wrestle(game: Game, target: Token | None, tactics: list[str]) -> None:
    """Refuse what no wrestler can do, whether it is tried or only declared."""
    if target and at_least(target, "huge"):
        game.refuse("lm.wrestle", text("too-big-to-hold", target=target))
    for name in tactics:
        if name in TACTICS and name != "crush":
            first, second = text("action-wrestle"), tactic_name(name)
            game.refuse("lm.combine", text("no-combination", first=first, second=second))


@lm.action("wrestle", params=WrestleParams, targets="one", check=can_attack)
def wrestle(game: Game, action: Action) -> Outcome | None:
    token, target, by = action.by, action.target, Fighter(game, action.by, striking=True)
    if _has_netted(token, target):
        return pull_down(game, action)
    tactics = action.params(WrestleParams).tactics
    plan = Plan(by, "natural" if by.weapon == "natural" else "fists", [target], wrestling=True)
    check_wrestle(game, target, tactics)
    if "crush" in tactics and "crush" not in by.order.tactics:
        refuse(game, [*own_needs(plan, "crush"), *not_now(by, "crush")])
        set_order(token, replace(by.order, tactics=["crush"]))
    if tightens_hold(by, action):
        return None
    refuse(game, [*wrong_phase(game, token, "melee"), *out_of_range(plan)])
    spend_blow(by)
    attack = strike(plan, target)
    if attack.passed and not attack.target.has("dead"):
        _seize(game, token, attack.target)
    settle(plan)
    return attack.outcome


def _seize(game: Game, holder: Token, victim: Token) -> None:
    tried = victim.recall(_TRIED, []) if victim.has("held") else []
    victim.remember(_TRIED, [each for each in tried if each != holder.id] or None)
    if victim.apply("held", source=holder):
        holder.apply("holding", source=victim)
        if holder.has(Tag.DOWN):  # it fell in the very turn that it took hold
            holder.lift("holding")


@lm.on(Lifted)
def let_go(game: Game, event: Lifted) -> None:
    """The two halves of a hold end together, and a net's victim gets up once out of it."""
    token, name = event.token, event.effect.name
    other_half = {"held": "holding", "holding": "held"}.get(name)
    if other_half and (other := game.find(event.effect.source)):
        other.lift(other_half, token)
    if name == "held" and not token.has("held"):
        token.remember(_TRIED, None)
    elif name == "entangled" and not token.has("entangled"):
        token.lift("pulled-down")


@lm.on(Applied)
def lose_grip(game: Game, event: Applied) -> None:
    if event.token.has(Tag.DOWN, Tag.HELPLESS):
        event.token.lift("holding")
    if event.effect.name == "dead":
        event.token.lift("held")


@lm.on(Acted, under="holding")
def lose_grip_on_the_gms_word(game: Game, acted: Acted) -> None:
    action = acted.action
    for token in (action.targets or [action.by]) if action.name == "adjust" else ():
        if token.has(Tag.DOWN, Tag.HELPLESS):
            token.lift("holding")


@lm.on(Moved)
def part(game: Game, moved: Moved) -> None:
    token = moved.route.token
    for effect in token.effects("holding") + token.effects("held"):
        other = game.find(effect.source)
        if other and not token.reaches(other, game.options(Options).reach):
            token.lift(effect.name, other)


def _can_release(game: Game, token: Token) -> None:
    if not token.has("holding"):
        game.refuse("lm.wrestle", text("holds-nobody", who=token))


@lm.action("release", check=_can_release)
def release(game: Game, action: Action) -> None:
    action.by.lift("holding")


def untried_hold(token: Token) -> Effect | None:
    tried = token.recall(_TRIED, [])
    return next((hold for hold in token.effects("held") if (hold.source or "") not in tried), None)


def _can_escape(game: Game, token: Token) -> None:
    if not token.has("entangled") and not untried_hold(token):
        key = "has-tried" if token.has("held") else "nothing-to-escape"
        game.refuse("lm.wrestle", text(key, who=token))
    refuse(game, no_action(Fighter(game, token, striking=True)))


@lm.action("escape", check=_can_escape)
def escape(game: Game, action: Action) -> Outcome | None:
    token, by = action.by, Fighter(game, action.by)
    spend_action(game, token)
    hold = untried_hold(token)
    if hold is None and token.has("entangled"):
        return _slip_the_net(by)
    hold = hold or next(iter(token.effects("held")), None)  # the GM allows another try
    if hold is None:
        return None
    holder = game.find(hold.source) or _likely_holder(game, token)
    check = _trial_of_might(by, holder, "escape", "lm.wrestle")
    if game.check(check):
        token.lift("held", game.find(hold.source))
        if holder and hold.source is None:
            holder.lift("holding")
    else:
        token.remember(_TRIED, [*token.recall(_TRIED, []), hold.source or ""])
    return check.outcome


def _likely_holder(game: Game, token: Token) -> Token | None:
    """A hold that came from the tabletop does not say whose it is."""
    for other in within(game, token, game.options(Options).reach):
        if any(effect.source is None for effect in other.effects("holding")):
            return other
    return None


def _trial_of_might(by: Fighter, other: Token | None, label: str, rule: str) -> Check:
    check = Check(label, by.token, other, rule=rule)
    by.add_figure(check.bonus, rule, "melee")
    might = Fighter(by.game, other).score("might") if other else Stats().might
    check.against.add(rule, might, text("stat-might"))
    return check


def _slip_the_net(by: Fighter) -> Outcome | None:
    by_force = by.figure("melee") - _NET_STRENGTH
    by_evading = by.figure("evasion") + NET_PENALTY - by.options.evasion_target
    if by_evading > by_force:
        check = fill_save(by, Check("evasion", by.token, rule="lm.net", alias="escape"), "evasion")
    else:
        check = Check("escape", by.token, rule="lm.net")
        by.add_figure(check.bonus, "lm.net", "melee")
        check.against.add("lm.net", _NET_STRENGTH)
    if by.game.check(check):
        by.token.lift("entangled")
    return check.outcome


def _has_netted(token: Token, target: Token) -> bool:
    """Whether the target is in a net whose other end the token still holds."""
    return any(
        net.data != "thrown"
        and (net.source == token.id if net.source else token.stats(Stats).weapon == "net")
        for net in target.effects("entangled")
    )


def _can_pull_down(game: Game, token: Token) -> None:
    if not any(_has_netted(token, t) for t in within(game, token, game.options(Options).reach)):
        game.refuse("lm.net", text("nobody-netted", who=token))
    can_attack(game, token)


@lm.action("pull-down", targets="one", check=_can_pull_down)
def pull_down(game: Game, action: Action) -> Outcome | None:
    token, target, by = action.by, action.target, Fighter(game, action.by, striking=True)
    if not _has_netted(token, target):
        game.refuse("lm.net", text("not-in-its-net", who=token, target=target))
    refuse(game, [*wrong_phase(game, token, "melee"), *out_of_range(Plan(by, "fists", [target]))])
    spend_action(game, token)
    check = _trial_of_might(by, target, "attack", "lm.net")
    check.title = text("action-pull-down")
    if game.check(check):
        target.apply("pulled-down")
    return check.outcome


def _has_failed(victim: Token, holder: Token) -> bool:
    known = any(hold.source == holder.id for hold in victim.effects("held"))
    return (holder.id if known else "") in victim.recall(_TRIED, [])


@lm.on(RoundEnded)
def crush(game: Game, event: RoundEnded) -> None:
    for token in fighters(game):
        if not token.has("holding"):
            continue
        holder = Fighter(game, token)
        if not holder.holding or holder.out_of_the_fight():
            token.lift("holding")
        elif keeps_up(holder, "crush"):
            for victim in holder.victims:
                if _has_failed(victim, token) and victim.stats(Stats).kind != "animate":
                    damage = Damage(victim, token)
                    damage.amount.add("lm.crush", holder.modifier("might"))
                    game.deal(damage)
