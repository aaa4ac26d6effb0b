"""Giving orders, showing them to the GM, and retiring those that are done."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from rulebridge.api import (
    Action,
    Choice,
    EncounterEnded,
    Form,
    Game,
    Lifted,
    PhaseStarted,
    RoundEnded,
    RoundStarted,
    Tag,
    Text,
    Token,
    Until,
    Words,
)
from rulebridge_lm._attack import needs_a_hold, not_now
from rulebridge_lm._fighter import Fighter, Obstacle, refuse, weapon_name
from rulebridge_lm._mounts import charge_bonus, one_too_many
from rulebridge_lm._orders import NO_ORDER, Order, lost_targets, order_of, set_order
from rulebridge_lm._plan import AttackParams, Plan
from rulebridge_lm._round import IMPETUS, fighters, has_acted, wrong_phase
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._tactics import TACTICS, clashes, keeps_up, own_needs, tactic_name, target_needs
from rulebridge_lm._weapons import unusable
from rulebridge_lm._wrestling import check_wrestle

_WAITS = "lm.waits"
_TAGS = {"charge": [Tag.CHARGE], "crush": [Tag.HELD]}


class DeclareParams(AttackParams):
    wrestle: Annotated[bool, Form(open=True)] = False
    cancel: Annotated[bool, Form(open=True)] = False


@lm.choices("tactics")
def tactics(game: Game, token: Token) -> list[Choice]:
    return _CHOICES


def _choice(name: str) -> Choice:
    def check(game: Game, token: Token) -> None:
        by, action = Fighter(game, token, striking=True), game.action.name
        if action == "wrestle":
            check_wrestle(game, None, [name])
        plan = Plan(by, by.weapon, (), [name, "charge"] if name == "trample" else [name])
        refuse(game, clashes(plan))
        if name not in by.order.waived:
            refuse(game, own_needs(plan, name))
        if action != "declare" and name not in by.order.tactics:
            refuse(game, not_now(by, name))

    return Choice(name, tactic_name(name), check, _TAGS.get(name, ()))


_CHOICES = [_choice(name) for name in TACTICS]


def _can_declare(game: Game, token: Token) -> None:
    fighter = Fighter(game, token)
    refuse(game, [*fighter.out_of_the_fight(), *one_too_many(fighter)])
    refuse(game, wrong_phase(game, token, "declare"))


@lm.action("declare", params=DeclareParams, targets="any", check=_can_declare, tags=[Tag.ORDER])
def declare(game: Game, action: Action) -> None:
    token, params = action.by, action.params(DeclareParams)
    if not token.hero:
        game.conceal()
    _withdraw(token)
    order = NO_ORDER if params.cancel else _checked_order(game, action, params)
    set_order(token, order)
    if order:
        game.say(_describe(game, token, order), rule="lm.declare", about=token)
        _take_effect(Fighter(game, token))
    else:
        game.say(text("order-cancelled" if params.cancel else "order-none", who=token), about=token)
        if token.fighting and not params.cancel:
            token.remember(_WAITS, True, Until.round_ends())
    if game.encounter and token.fighting:
        game.encounter.reorder()


def _withdraw(token: Token) -> None:
    token.lift("order")
    token.lift("whirling")
    token.remember(_WAITS, None)


@lm.on(Lifted)
def lose_impetus(game: Game, event: Lifted) -> None:
    if event.effect.name == "order" and game.action.name in ("declare", "adjust"):
        event.token.remember(IMPETUS, None)


def _checked_order(game: Game, action: Action, params: DeclareParams) -> Order:
    plan = Plan.of(Fighter(game, action.by), action.targets, params)
    wrestles = params.wrestle or needs_a_hold(game, action.by, plan.tactics)
    unmet = [*clashes(plan), *(each for name in plan.tactics for each in own_needs(plan, name))]
    unmet += target_needs(plan)
    refuse(game, unmet)
    if wrestles:
        check_wrestle(game, next(iter(action.targets), None), list(plan.tactics))
    elif action.targets or params.weapon:
        refuse(game, unusable(plan))
    said = params.model_dump(include=set(AttackParams.model_fields), exclude_defaults=True)
    said.pop("tactics", None)
    targets, tactics = [target.id for target in action.targets], list(plan.tactics)
    unseen = [target.id for target in action.targets if target.hidden]
    return Order(targets, tactics, said, wrestles, tactics if unmet else [], unseen)


def _take_effect(by: Fighter) -> None:
    token, tactics = by.token, by.order.tactics
    if "charge" in tactics:
        bonus = by.modifier("might") + charge_bonus(by)
        token.remember(IMPETUS, bonus, Until.round_ends())
        line = text("charge-initiative", who=token, bonus=token.secret(f"{bonus:+}"))
        by.game.say(line, rule="lm.charge", about=token)
    if "feint" in tactics and not token.fighting:
        _finish_feint(by)


def _finish_feint(by: Fighter) -> None:
    token = by.token
    token.apply("feinted", until=Until.encounter_ends(), condition=False)
    set_order(token, by.order.without(["feint"]))
    by.game.say(text("feint-ready", who=token), rule="lm.feint", about=token, secret=True)


@lm.on(RoundEnded)
def finish_feints(game: Game, event: RoundEnded) -> None:
    for token in fighters(game):
        if "feint" in order_of(game, token).tactics and not has_acted(token):
            by = Fighter(game, token)
            if keeps_up(by, "feint"):
                _finish_feint(by)


@lm.on(RoundStarted)
def review_orders(game: Game, event: RoundStarted) -> None:
    """Drop from each order what is done, or can no longer be done."""
    first_round = game.encounter is not None and game.encounter.round == 1
    name_lost_targets(game)
    for token in fighters(game):
        if not token.has("order"):
            continue
        by = Fighter(game, token)
        order = by.order if first_round else by.order.without(["charge", "trample"])
        for name, unmet in _lapsed(by, order):
            line = text("tactic-lapses", who=token, why=unmet.reason)
            game.say(line, rule=unmet.rule, about=token, secret=True)
            order = order.without([name])
            if name == "charge":
                token.remember(IMPETUS, None)
        if not {"double-attack", "whirlwind"} & set(order.tactics):
            order = replace(order, targets=order.targets[:1])
        set_order(token, NO_ORDER if token.has("dead") else order)


def name_lost_targets(game: Game) -> None:
    for token in fighters(game):
        if lost := lost_targets(game, token):
            game.say(text("target-lost", who=token, targets=lost), rule="lm.declare", secret=True)


def _lapsed(by: Fighter, order: Order) -> Iterator[tuple[str, Obstacle]]:
    if by.unable():  # it will have its weapon back by the time it can act
        return
    targets = [by.game.token(each) for each in order.targets]
    plan = Plan(by, by.weapon, targets, order.tactics, AttackParams(**order.given))
    for name in order.tactics:
        unmet = list(own_needs(plan, name))
        if name == "sneak":
            unmet += target_needs(plan)
        if unmet and name not in order.waived:
            yield name, unmet[0]


@lm.on(EncounterEnded)
def stand_down(game: Game, event: EncounterEnded) -> None:
    for token in fighters(game):
        token.lift("order")


def _describe(game: Game, token: Token, order: Order) -> Text:
    labels = {choice.value: choice.label for choice in game.choices(token, "tactics")}
    parts: list[Words] = [labels.get(name) or name for name in order.tactics]
    if order.wrestle:
        parts.insert(0, text("action-wrestle"))
    if weapon := order.given.get("weapon"):
        parts.append(weapon_name(weapon))
    what = parts or [text("action-attack")]
    if targets := [game.token(each) for each in order.targets]:
        return text("order-against", who=token, what=what, targets=targets)
    return text("order-alone", who=token, what=what)


def _name_the_undeclared(game: Game, tokens: list[Token]) -> bool:
    idle = [t for t in tokens if not (t.has(Tag.DOWN) or order_of(game, t) or t.recall(_WAITS))]
    if idle:
        game.say(text("undeclared-tokens", tokens=idle), rule="lm.declare", secret=True)
    return bool(idle)


@lm.on(PhaseStarted)
def call_for_orders(game: Game, event: PhaseStarted) -> None:
    if event.phase == "declare":
        _name_the_undeclared(game, fighters(game))


@lm.action("orders", by="none", gm_only=True)
def list_orders(game: Game, action: Action) -> None:
    game.conceal()
    tokens = fighters(game) or game.tokens
    for token in tokens:
        if order := order_of(game, token):
            game.say(_describe(game, token, order), rule="lm.declare", about=token)
    if not _name_the_undeclared(game, tokens):
        game.say(text("all-declared"), rule="lm.declare")
