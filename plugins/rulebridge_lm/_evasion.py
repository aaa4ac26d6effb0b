"""Danger Evasion and vigor checks, for these rules and for any add-on's hazards."""

from rulebridge.api import Check, Game, Hazard, Token
from rulebridge_lm._fighter import Fighter
from rulebridge_lm._round import NET_PENALTY
from rulebridge_lm._ruleset import lm, text


def fill_evasion(fighter: Fighter, check: Check) -> Check:
    fighter.add_figure(check.bonus, "lm.evasion", "evasion")
    if "entangled" in fighter.conditions:
        check.bonus.add("lm.net", NET_PENALTY, text("condition-entangled"))
    _add_target(fighter, check)
    return check


def _add_target(fighter: Fighter, check: Check) -> None:
    check.against.add("lm.evasion", fighter.options.evasion_target, text("target"), basis="ruling")


def evades(game: Game, token: Token, rule: str) -> bool:
    return game.check(fill_evasion(Fighter(game, token), Check("evasion", token, rule=rule)))


def endures(game: Game, token: Token, rule: str, target: int) -> bool:
    check = Check("vigor", token, rule=rule)
    Fighter(game, token).add_figure(check.bonus, rule, "vigor")
    check.against.add(rule, target, text("target"))
    return game.check(check)


@lm.hazard
def face_hazard(game: Game, hazard: Hazard) -> bool:
    fighter = Fighter(game, hazard.by)
    if hazard.label == "vigor":
        fighter.add_figure(hazard.bonus, "lm.evasion", "vigor")
        _add_target(fighter, hazard)
    else:
        fill_evasion(fighter, hazard)
    return game.check(hazard)
