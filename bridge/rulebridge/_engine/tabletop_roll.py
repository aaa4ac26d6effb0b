"""A roll that a player has already made on the tabletop, standing in for the bridge's own."""

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from rulebridge._engine import limits
from rulebridge._engine.action import Action
from rulebridge._engine.checks import Attack, Damage
from rulebridge._engine.dice import Dice, Term, roll_of
from rulebridge._engine.errors import Invalid, brief
from rulebridge._engine.models import Form, Model, Name, field_names, fold
from rulebridge._engine.shapes import Outcome
from rulebridge._engine.tags import Tag
from rulebridge._engine.tape import Question
from rulebridge._engine.text import message

if TYPE_CHECKING:
    from rulebridge._engine.game import Game

_RULE = "bridge.tabletop-roll"
_NOT_ATTACKS = frozenset({"damage", "heal", "initiative", "save", "check", "death"})
_PART = re.compile(r"\s*(-?\d{1,9})\s*([^\W\d][\w -]{0,40}?)?\s*")


class RollParams(Model):
    formula: Annotated[str, Form(open=True), Field(max_length=limits.FORMULA_LENGTH)]
    faces: Annotated[list[int], Form(open=True)] = []
    label: Annotated[Name | None, Form(open=True)] = None
    sheet_damage: Annotated[bool, Form(open=True)] = False
    """A hit waits for the sheet's own damage roll."""
    counted: Annotated[list[Name], Form(open=True)] = []
    """Rule ids and tags of the modifiers that the formula already holds."""


@dataclass
class TabletopRoll:
    params: RollParams
    own: tuple[Term, ...]
    """The attack dice, as they were rolled."""
    bonus: Dice
    attack: Attack | None = None
    damaged: bool = False

    def stand_for(self, game: "Game", attack: Attack) -> None:
        self.attack, faces = attack, self.params.faces
        count = sum(term.number for term in self.own)
        game._tape.supply(attack.label, attack.by.id, faces[:count])
        if keep := self.own[0].keep:
            (attack.advantage if (keep > 0) != attack.low else attack.disadvantage)(_RULE)
        sign = -1 if attack.low else 1  # either way, the total is the one that the tabletop shows
        if self.bonus.flat or self.bonus.sides or re.search(r"[+-]\s*0", self.params.formula):
            for tag in (Tag.ATTACK_VALUE, Tag.SHEET):
                for modifier in attack.bonus.find(tag):
                    modifier.suppressed = message("in-the-roll")
            attack.bonus.suppress(Tag.SHEET, message("in-the-roll"))
            attack.bonus.add(_RULE, sign * self.bonus.flat, tags=[Tag.ATTACK_VALUE])
        if self.bonus.sides:
            game._tape.supply("bonus", attack.by.id, faces[count:])
            attack.bonus.add(
                _RULE, Dice(tuple(t._replace(sign=t.sign * sign) for t in self.bonus._terms))
            )
        for name in self.params.counted:
            attack.bonus.suppress(name, message("in-the-roll"))

    def await_damage(self, game: "Game", damage: Damage) -> None:
        if not self.params.sheet_damage or self.damaged or damage.by is None:
            return
        self.damaged = True
        text = message("roll-your-damage", who=damage.by, target=damage.target)
        options = {"roll": message("roll-for-me")}
        question = Question("damage-roll", damage.by.id, text, options, "roll", read=typed_totals)
        answer = game._tape.ask(question, in_advance=game._rights.acts_for(damage.by._record))
        if answer != "roll":
            damage.amount.suppress(Tag.SHEET, message("in-the-roll"))
            for total, kind in typed_totals(answer):
                damage.amount.add(_RULE, total, type=kind)


def typed_totals(answer: str) -> list[tuple[int, str | None]]:
    """Read `7 slashing, 3 fire`."""
    parts = [_PART.fullmatch(part) for part in answer.split(",")]
    if not all(parts):
        raise Invalid(message("bad-totals", value=brief(answer)), ("answers", "damage-roll"))
    return [(int(part[1]), part[2] and fold(part[2])) for part in parts if part]


def _attack_terms(rolled: Dice, wanted: Dice) -> list[int] | None:
    """Which of a formula's terms are the attack dice. A lone die may be the kept one of two."""
    lone = len(wanted._terms) == 1
    found: list[int] = []
    plain = [
        Term(1, term.sides, term.sign) if lone and (term.number, abs(term.keep)) == (2, 1) else term
        for term in rolled._terms
    ]
    for term in wanted._terms:
        index = next((n for n, each in enumerate(plain) if each == term and n not in found), None)
        if index is None:
            return None
        found.append(index)
    return found


def _standing(params: RollParams, dice: Dice, own: list[int]) -> TabletopRoll:
    """The roll with its attack dice put first, whatever order they were typed in."""
    ends = list(accumulate(term.number for term in dice._terms))
    order = own + [n for n in range(len(ends)) if n not in own]
    faces = [f for n in order for f in params.faces[ends[n] - dice._terms[n].number : ends[n]]]
    terms = tuple(dice._terms[n] for n in order)
    bonus = Dice(terms[len(own) :], dice.flat)
    return TabletopRoll(params.model_copy(update={"faces": faces}), terms[: len(own)], bonus)


def roll(game: "Game", action: Action) -> Outcome:
    params, wanted = action.params(RollParams), game._ruleset._attack_dice
    label = fold(params.label or "")
    encounter = game.encounter
    initiative = label == "initiative" and encounter and action.actor and action.actor.fighting
    aimed = wanted and action.actor and action.targets and label not in _NOT_ATTACKS
    if not (initiative or aimed):
        return "ignored"
    try:
        dice = Dice.parse(params.formula)
    except Invalid as error:
        sides = {int(n) for n in re.findall(r"[dкд](\d{1,4})", params.formula, re.I)}
        if aimed and wanted and sides and sides.isdisjoint(Dice.parse(wanted).sides):
            return "ignored"  # some other roll, in a notation of the tabletop's own
        raise error._inside("with", "formula") from None
    own = _attack_terms(dice, Dice.parse(wanted)) if aimed and wanted else None
    if own is None and not initiative:
        return "ignored"
    _check_faces(dice, params.faces)
    if own is None:
        total = roll_of(label, dice, params.faces).total
        return game.perform("set-initiative", action.by, (), {"initiative": total})
    game._tabletop_roll = _standing(params, dice, own)
    rest = {k: v for k, v in action.given.items() if k not in field_names(RollParams)}
    return game.perform("attack", action.by, action.targets, rest)


def _check_faces(dice: Dice, faces: list[int]) -> None:
    if len(faces) != len(dice.sides):
        reason = message("faces-count", formula=str(dice), wanted=len(dice.sides), given=len(faces))
        raise Invalid(reason, ("with", "faces"))
    for face, sides in zip(faces, dice.sides, strict=True):
        if not 1 <= face <= sides:
            raise Invalid(message("no-such-face", face=face, sides=sides), ("with", "faces"))
