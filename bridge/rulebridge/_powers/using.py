"""`use` and `set-power`."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from rulebridge._base.errors import Invalid, brief, inside, suggest
from rulebridge._base.labels import labelled, match
from rulebridge._base.models import Form, Model, Name, Point, parse
from rulebridge._base.text import message
from rulebridge._base.vocabulary import Outcome, Tag
from rulebridge._play.game import Game, resolution_of
from rulebridge._play.resolution import Resolution
from rulebridge._powers.checking import check_whole
from rulebridge._powers.form.formulas import names_in
from rulebridge._powers.form.power import (
    Power,
    does_something,
    every_step,
    triggers_of,
)
from rulebridge._powers.form.values import words_of
from rulebridge._powers.holding import Held, all_powers, whole
from rulebridge._powers.matching import Case, applies, fits
from rulebridge._powers.paying import choose_slot, is_had, pay
from rulebridge._powers.steps.lasting import formulas_in
from rulebridge._powers.steps.running import is_cancelled, run_power
from rulebridge._powers.targeting import targets_of
from rulebridge._powers.triggers import ANSWERS, is_optional, upholder
from rulebridge._powers.use import Use
from rulebridge._views.action import Action
from rulebridge._views.checks import Attack
from rulebridge._views.token import Token

_OPEN = Form(open=True)


class UseParams(Model):
    name: Annotated[Name | None, _OPEN] = None
    at: Annotated[Point | None, _OPEN] = None
    slot: Annotated[Annotated[int, Field(ge=0)] | None, _OPEN] = None
    amount: Annotated[Annotated[int, Field(ge=1)] | None, _OPEN] = None
    power: dict[str, Any] | None = None
    """A definition in place of `name`, for the GM to try or to improvise."""

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.name is None) == (self.power is None):
            raise Invalid(message("name-or-power"), ("name",))
        return self


class SetPowerParams(Model):
    name: Annotated[Name, _OPEN]
    answer: Annotated[Literal["always", "never", "ask"], _OPEN]


def powers_of(run: Resolution, token: Token) -> dict[str, Held]:
    """By name. Of one that has several parts, the part that is used, or else that asks."""
    had = [held for held in all_powers(run, token.id) if is_had(Use(run, held, token))]
    had.sort(key=lambda held: (not is_usable(held), not is_optional(held.power)))
    found: dict[str, Held] = {}
    for held in had:
        found.setdefault(held.name, held)
    return found


def is_usable(held: Held) -> bool:
    return "use" in triggers_of(held.power)


def power_named(run: Resolution, token: Token, typed: str) -> Held:
    powers = powers_of(run, token)
    name = match(typed, powers) or labelled(typed, {k: each.label for k, each in powers.items()})
    if name is None:
        what = message("has-no-power", who=token, name=brief(typed))
        raise Invalid(suggest(what, typed, powers), ("with", "name"))
    return powers[name]


def takes_amount(power: Power) -> bool:
    return any("amount" in names_in(formula) for formula in formulas_in(power))


def prepared(run: Resolution, token: Token, params: UseParams) -> Use:
    if params.power is None:
        held = power_named(run, token, params.name or "")
    else:
        try:
            held = whole(run.rules, parse(Power, params.power), "power")
            check_whole(run, held, token)
        except Invalid as error:
            raise inside(error, "with", "power") from None
    if not is_usable(held) and params.power is None:
        raise Invalid(message("not-for-using", power=held.label), ("with", "name"))
    use = Use(run, held, token)
    use.upheld_by = upholder(use)
    choose_slot(use, params.slot)
    if params.amount is not None:
        if not takes_amount(held.power):
            raise Invalid(message("takes-no-amount", power=held.label), ("with", "amount"))
        use.scores["amount"] = params.amount
    return use


def require_ready(use: Use) -> None:
    """What its `when` asks of the user alone."""
    when = use.power.when
    if when and not (fits(use, when.by, use.user) and fits(use, when.owner, use.user)):
        use.game.refuse(use.held.rule, message("not-now", who=use.user, power=use.held.label))


def use_power(game: Game, action: Action) -> Outcome | None:
    run, params = resolution_of(game), action.params(UseParams)
    use = prepared(run, action.by, params)
    held, power, user = use.held, use.power, use.user
    if params.amount is None and takes_amount(power):
        raise Invalid(message("needs-amount", power=held.label), ("with", "amount"))
    run.title = run.title or (None if action.parent else held.label)
    is_raised = use.scores["slot"] > power.slot > 0  # a gift has the slot of the spell that gave it
    if is_raised or action.parent or len(action.group) > 1:
        key = "uses-power-with-slot" if is_raised else "uses-power"
        text = message(key, who=user, power=held.label, slot=use.scores["slot"])
        game.say(text, rule=held.rule, about=user)
    require_ready(use)
    targets = _open_to_it(use, targets_of(use, action.targets, params.at))
    if power.area:
        run.aimed = action, targets
    first_line = len(run.lines)
    pay(use)
    with use.running():
        if is_cancelled(use, targets):
            return "failure"
        if not any(map(does_something, every_step(power))) or _only_lasts(power):
            what = words_of(power.text) if power.text else held.label
            game.say(message("for-the-gm", text=what), rule=held.rule, about=user)
        if power.area:
            run.caught = targets
            if not (targets or power.stays):
                game.say(message("catches-nobody"), secret=True)
        is_apart = not power.times and not any(step.special for step in every_step(power))
        run_power(use, game.apart(targets) if is_apart and len(targets) > 1 else targets)
    attacks = [line for line in run.lines[first_line:] if isinstance(line, Attack)]
    return next((each.outcome for each in attacks if each.by is user), None)


def _only_lasts(power: Power) -> bool:
    """It marks its time, and what it means meanwhile is not written."""
    return not does_something(power.model_copy(update={"lasts": None})) and not (
        power.then or power.anyway
    )


def _open_to_it(use: Use, targets: list[Token]) -> list[Token]:
    """A power that could do nothing to those who were named is refused, and so not wasted."""
    power, game = use.power, use.game
    if power.area:
        return targets
    for token in dict.fromkeys(targets):
        is_dead = token.has(Tag.DEAD) and not power.even_dead and power.to == "target"
        if is_dead or not applies(use, power, Case(use.user, token, None, use.tags)):
            key = "not-now" if token is use.user else "cannot-affect"
            game.refuse(use.held.rule, message(key, who=token, target=token, power=use.held.label))
    return targets


def set_power(game: Game, action: Action) -> None:
    run, token, params = resolution_of(game), action.by, action.params(SetPowerParams)
    held = power_named(run, token, params.name)
    if not any(is_optional(h.power) for h in all_powers(run, token.id) if h.name == held.name):
        raise Invalid(message("never-asks", power=held.label), ("with", "name"))
    answers = token.recall(ANSWERS, {}) | {held.name: params.answer}
    token.remember(ANSWERS, {k: each for k, each in answers.items() if each != "ask"} or None)
    answer = run.rules.label("choice", params.answer, "bridge")
    game.say(
        message("power-set", who=token, power=held.label, answer=answer), about=token, secret=True
    )
    game.conceal()
