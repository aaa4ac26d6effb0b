"""Saving rolls, for these rules, for the GM, and for any add-on's hazards."""

from typing import Annotated, Literal, TypeAlias

from rulebridge.api import Action, Check, Form, Game, Hazard, Model, Outcome, Save, Tag, Token
from rulebridge_lm._fighter import Fighter
from rulebridge_lm._round import NET_PENALTY
from rulebridge_lm._ruleset import lm, text

SaveKind: TypeAlias = Literal["evasion", "vigor", "fortitude"]
_USUAL_TARGET = 15


def fill_save(fighter: Fighter, check: Check, kind: SaveKind, target: int | None = None) -> Check:
    """`target` is the number to meet, where the book or the GM gives one. A `Save` has its own."""
    fighter.add_figure(check.bonus, "lm.evasion", kind)
    if kind == "evasion" and "entangled" in fighter.conditions:
        check.bonus.add("lm.net", NET_PENALTY, text("condition-entangled"))
    if target is not None:
        check.against.add("lm.evasion", target, text("target"))
    elif not (isinstance(check, Save) and check.dc is not None):
        usual = fighter.options.evasion_target if kind == "evasion" else _USUAL_TARGET
        check.against.add("lm.evasion", usual, text("target"), basis="ruling")
    return check


def withstands(game: Game, check: Check, kind: SaveKind, target: int | None = None) -> bool:
    token = check.by
    if kind == "evasion" and token.has(Tag.HELPLESS):
        game.say(text("cannot-evade", who=token), rule="lm.helpless", basis="ruling", about=token)
        return False
    return game.check(fill_save(Fighter(game, token), check, kind, target))


def evades(game: Game, token: Token, rule: str, target: int | None = None) -> bool:
    return withstands(game, Check("evasion", token, rule=rule), "evasion", target)


def endures(game: Game, token: Token, rule: str, target: int) -> bool:
    return withstands(game, Check("vigor", token, rule=rule), "vigor", target)


@lm.hazard
def face_hazard(game: Game, hazard: Hazard) -> bool:
    return withstands(game, hazard, "vigor" if hazard.label == "vigor" else "evasion")


class SaveParams(Model):
    save: SaveKind = "evasion"
    against: Annotated[int | None, Form(usual=(1, 40))] = None


@lm.action("save", params=SaveParams, by="optional", targets="any", gm_only=True)
def save(game: Game, action: Action) -> Outcome:
    params = action.params(SaveParams)
    passed = [
        withstands(game, Check(params.save, token, rule="lm.evasion"), params.save, params.against)
        for token in action.targets or [action.by]
    ]
    return "success" if all(passed) else "partial" if any(passed) else "failure"
