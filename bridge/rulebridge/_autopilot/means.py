"""Which of its skills a token can pay for: in this turn, or when it next acts."""

from functools import partial

from rulebridge._autopilot.doing import is_allowed
from rulebridge._autopilot.skills import Skill
from rulebridge._base.errors import Refused
from rulebridge._play.performing import check_and_pay
from rulebridge._play.resolution import Resolution
from rulebridge._powers import paying, using
from rulebridge._powers.steps.lasting import CONCENTRATING
from rulebridge._powers.use import Use
from rulebridge._views.token import Token


def open_now(run: Resolution, token: Token, skills: list[Skill]) -> list[Skill]:
    allowed: dict[object, bool] = {}
    found = []
    for skill in skills:
        name = skill.deed.action
        key = skill if skill.held else name  # all the ways of one action cost the same
        if key not in allowed:
            allowed[key] = is_allowed(run, token, name, partial(_pay, run, token, skill))
        if allowed[key]:
            found.append(skill)
    return found


def is_left(run: Resolution, token: Token, skill: Skill) -> bool:
    """Whether it has the slot or the use for it, whatever is left of the turn."""
    return skill.held is None or is_allowed(
        run, token, skill.deed.action, lambda: paying.pay_from_supplies(_ready(run, token, skill))
    )


def may_act(run: Resolution, token: Token) -> bool:
    """Whether the rules would let it attack, had it a target."""
    spec = run.rules.actions["attack"]
    return is_allowed(run, token, spec.name, partial(check_and_pay, run, spec, token))


def costs_alike(run: Resolution, a: Skill, b: Skill) -> bool:
    def cost(skill: Skill) -> str:
        own = skill.held.power.cost if skill.held else run.rules.actions[skill.deed.action].cost
        return own or "action"

    return cost(a) == cost(b)


def _pay(run: Resolution, token: Token, skill: Skill) -> None:
    if skill.held is None:
        check_and_pay(run, run.rules.actions[skill.deed.action], token)
    else:
        paying.pay(_ready(run, token, skill))


def _ready(run: Resolution, token: Token, skill: Skill) -> Use:
    assert skill.held is not None
    use = Use(run, skill.held, token)
    use.scores["amount"] = skill.deed.params.get("amount", 0)
    is_gone = skill.held.effect and skill.held.name not in using.powers_of(run, token)
    if is_gone or (use.power.concentration and _keeps_something_up(run, token)):
        raise Refused(skill.held.rule, skill.label)
    paying.choose_slot(use, None)
    using.require_ready(use)
    return use


def _keeps_something_up(run: Resolution, token: Token) -> bool:
    """Concentration on a spell whose targets have all shaken it off is worth nothing."""
    upheld = [{"token": token.id, "effect": each.id} for each in token.effects(CONCENTRATING)]
    effects = (each for other in run.draft.tokens().values() for each in other["effects"].values())
    return bool(upheld) and any(effect.get("parent") in upheld for effect in effects)
