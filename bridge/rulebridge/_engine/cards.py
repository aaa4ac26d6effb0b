"""Draws an action's lines as the card that the journal keeps: every language, nothing cut."""

from collections.abc import Sequence

from rulebridge._engine.checks import Check, Damage
from rulebridge._engine.dice import Roll, read_faces
from rulebridge._engine.game import Game
from rulebridge._engine.lines import Line, Note, PlainRoll
from rulebridge._engine.models import Json
from rulebridge._engine.modifiers import Modifier, Tally
from rulebridge._engine.rules import Rules
from rulebridge._engine.text import Words, render
from rulebridge._engine.token import Token


def draw_card(game: Game, title: Words, outcome: str, losers: Sequence[Token] = ()) -> Json:
    rules, before = game._rules, game._draft.state.tokens
    card = {
        "title": render(title),
        "outcome_label": render(rules.label("outcome", outcome)),
        "lines": [_line(rules, line) for line in game._lines],
        "damage": {t.id: lost for t in losers if (lost := before[t.id]["hp"] - t.hp) > 0},
    }
    if game._buttons:
        card["buttons"] = [{"label": render(label), "send": send} for label, send in game._buttons]
    return card


def _line(rules: Rules, line: Line) -> Json:
    drawn: Json
    if isinstance(line, Note):
        drawn = {"kind": line.kind, "text": render(line.text), "secret": line.secret or None}
        drawn |= {"token": line.token and line.token.id, "rule": line.rule, "basis": line.basis}
    elif isinstance(line, PlainRoll):
        roll = line.roll
        drawn = _rolled(rules, "roll", roll._label, line.title, line.token, None)
        drawn |= {"formula": str(roll.dice), "dice": _dice(roll), "total": roll.total}
        drawn |= {"rule": line.rule, "basis": line.basis}
    elif isinstance(line, Damage):
        drawn = _rolled(rules, "damage", line.label, line.title, line.by, line.target)
        drawn |= {"modifiers": _modifiers(rules, line.amount), "total": line.total}
    else:
        drawn = _check(rules, line)
    return {key: value for key, value in drawn.items() if value is not None}


def _rolled(
    rules: Rules, kind: str, label: str, title: Words | None, by: Token | None, at: Token | None
) -> Json:
    text = render(title or rules.label("dice", label))
    return {
        "kind": kind,
        "label": label,
        "text": text,
        "token": by and by.id,
        "target": at and at.id,
    }


def _check(rules: Rules, check: Check) -> Json:
    kind = "check" if check._rolls else "advice"
    drawn = _rolled(rules, kind, check.label, check.title, check.by, check.target)
    drawn |= {"modifiers": _modifiers(rules, check.bonus), "rule": check.rule}
    drawn["formula"] = str(check.dice)
    if check._rolls:
        first, *others = check._rolls
        dropped = [{**die, "kept": False} for roll in others for die in _dice(roll)]
        drawn |= {"formula": str(first.dice), "dice": _dice(first) + dropped, "total": check.total}
    if check.against:
        drawn |= {"against": check.against.total, "defence": _modifiers(rules, check.against)}
    if check.outcome:
        drawn["outcome"] = check.outcome
        drawn["outcome_label"] = render(rules.label("outcome", check.outcome))
    return drawn


def _dice(roll: Roll) -> list[Json]:
    read = read_faces(roll.dice, roll.faces)
    return [{"sides": term.sides, "face": face, "kept": kept} for term, face, kept in read]


def _modifiers(rules: Rules, tally: Tally) -> list[Json]:
    return [_modifier(rules, modifier) for modifier in tally._all]


def _modifier(rules: Rules, modifier: Modifier) -> Json:
    plugin, _, name = modifier.rule.partition(".")
    label = modifier.label or rules.label("rule", name or plugin, plugin)
    drawn: Json = {
        "rule": modifier.rule,
        "plugin": plugin,
        "label": render(label),
        "kind": modifier.kind,
        "value": modifier.value,
    }
    if modifier.dice:
        drawn["formula"] = str(modifier.dice)
    if modifier._roll:
        drawn["dice"] = _dice(modifier._roll)
    if modifier.type:
        drawn["type"] = modifier.type
        drawn["type_label"] = render(rules.label("damage", modifier.type))
    if modifier.basis:
        drawn["basis"] = modifier.basis
    if modifier.suppressed is not None:
        drawn["suppressed"] = render(modifier.suppressed)
    if modifier._secret_of:
        drawn["secret_of"] = modifier._secret_of.id
    return drawn
