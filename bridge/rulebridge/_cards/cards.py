"""Draws a result's lines as the card that the journal keeps: every language, nothing cut."""

from collections.abc import Sequence

from rulebridge._base import pacing
from rulebridge._base.errors import CANCELLED, NOT_APPROVED
from rulebridge._base.text import Words, message, render
from rulebridge._base.vocabulary import Basis
from rulebridge._dice.formulas import Dice, pool_of, scaled
from rulebridge._dice.rolls import Roll, thrown_in
from rulebridge._play.affected import BLOWS
from rulebridge._play.result import Result
from rulebridge._rules.rules import Rules
from rulebridge._state.entries import StoredCard, StoredDie, StoredLine, StoredModifier
from rulebridge._views.lines import CheckLine, DamageLine, Line, ModifierLine, Note, RollLine


def draw_card(result: Result, title: Words) -> StoredCard:
    rules = result.rules
    card: StoredCard = {
        "title": render(title),
        "outcome_label": render(_outcome_of(result)),
        "lines": [_line(rules, line) for line in pacing.unhurried(result.lines)],
        "damage": {each.token: each.lost for each in result.affected if each.lost},
    }
    if result.buttons:
        card["buttons"] = [{"label": render(b.label), "send": b.send} for b in result.buttons]
    return card


def _outcome_of(result: Result) -> Words:
    """A result's outcome is that of its first attack, which would head a wound with "Miss"."""
    if result.refusal and result.refusal.rule in (NOT_APPROVED, CANCELLED):
        return message("called-off")  # "Refused" would say that the rules forbid it
    if result.outcome in BLOWS:
        hits = {
            line.outcome in ("hit", "critical")
            for line in result.lines
            if isinstance(line, CheckLine)
            and line.outcome in BLOWS
            and line.by in result.by
            and line.target in result.targets
        }
        if len(hits) > 1:
            return message("some-hit")
    return result.rules.label("outcome", result.outcome)


def _line(rules: Rules, line: Line) -> StoredLine:
    if isinstance(line, Note):
        return _note(line)
    if isinstance(line, CheckLine):
        return _check(rules, line)
    if isinstance(line, DamageLine):
        return _damage(rules, line)
    return _roll(rules, line)


def _note(note: Note) -> StoredLine:
    drawn: StoredLine = {"kind": note.kind, "text": render(note.text)}
    if note.secret:
        drawn["secret"] = True
    if note.token is not None:
        drawn["token"] = note.token
    if note.target is not None:
        drawn["target"] = note.target
    if note.asked and note.asked.is_loss:
        drawn["dealt"] = note.asked.hits
    elif note.asked:
        drawn["healed"] = note.asked.hits
    return _cited(drawn, note.rule, note.basis)


def _cited(drawn: StoredLine, rule: str | None, basis: Basis | None = None) -> StoredLine:
    if rule is not None:
        drawn["rule"] = rule
    if basis is not None:
        drawn["basis"] = basis
    return drawn


def _headed(rules: Rules, kind: str, line: RollLine | CheckLine | DamageLine) -> StoredLine:
    text = render(line.title or rules.label("dice", line.label))
    drawn: StoredLine = {"kind": kind, "label": line.label, "text": text}
    if line.by is not None:
        drawn["token"] = line.by
    return drawn


def _roll(rules: Rules, line: RollLine) -> StoredLine:
    drawn, roll = _headed(rules, "roll", line), line.roll
    drawn |= {"formula": str(roll.dice), "dice": _dice(roll), "total": roll.total}
    if line.target is not None:
        drawn["target"] = line.target
    if line.secret:
        drawn["secret"] = True
    return _cited(drawn, line.rule, line.basis)


def _check(rules: Rules, check: CheckLine) -> StoredLine:
    drawn = _headed(rules, "check" if check.rolls else "advice", check)
    if check.target is not None:
        drawn["target"] = check.target
    drawn["modifiers"] = _bonus(rules, check)
    drawn["formula"] = str(check.rolls[0].dice if check.rolls else check.dice)
    if check.rolls:
        drawn["dice"] = _dice(check.rolls[0])
        for dropped in check.rolls[1:]:
            drawn["dice"] += [die | {"kept": False} for die in _dice(dropped)]
        drawn["total"] = check.total
    if check.against is not None:
        drawn["against"] = check.against
        drawn["defence"] = _modifiers(rules, check.defence)
    if check.outcome:
        drawn["outcome"] = check.outcome
        drawn["outcome_label"] = render(rules.label("outcome", check.outcome))
    return _cited(drawn, check.rule)


def _bonus(rules: Rules, check: CheckLine) -> list[StoredModifier]:
    """Each is shown as it bears on the total: as dice in a pool, and taken off a roll under."""
    drawn = _modifiers(rules, check.bonus)
    is_pool = pool_of(check.rolls[0].dice if check.rolls else Dice.parse(check.dice))
    for each in drawn if is_pool or check.low else ():
        if each["kind"] != "number":
            continue
        if is_pool:
            each["type_label"] = render(message("word-dice", number=abs(each["value"])))
        else:
            each["value"] = -each["value"]
            if "formula" in each:
                each["formula"] = str(scaled(Dice.parse(each["formula"]), -1))
    return drawn


def _damage(rules: Rules, damage: DamageLine) -> StoredLine:
    drawn = _headed(rules, "damage", damage)
    drawn["target"] = damage.target
    drawn["modifiers"] = _modifiers(rules, damage.amount)
    drawn["total"] = damage.total
    if damage.tells_hp:
        drawn["tells_hp"] = True
    return drawn


def _dice(roll: Roll) -> list[StoredDie]:
    dice = []
    for each in thrown_in(roll):
        die: StoredDie = {"sides": each.sides, "face": each.face, "kept": each.kept}
        if each.success is not None:
            die["success"] = each.success
        if each.fate:
            die["fate"] = True
        dice.append(die)
    return dice


def _modifiers(rules: Rules, modifiers: Sequence[ModifierLine]) -> list[StoredModifier]:
    return [_modifier(rules, modifier) for modifier in modifiers]


def _modifier(rules: Rules, modifier: ModifierLine) -> StoredModifier:
    plugin, _, name = modifier.rule.partition(".")
    label = modifier.label or rules.label("rule", name or plugin, plugin)
    drawn: StoredModifier = {
        "rule": modifier.rule,
        "plugin": plugin,
        "label": render(label),
        "kind": modifier.kind,
        "value": modifier.value,
    }
    if modifier.dice:
        drawn["formula"] = str(modifier.dice)
    if modifier.roll:
        drawn["dice"] = _dice(modifier.roll)
    if modifier.type:
        drawn["type"] = modifier.type
        drawn["type_label"] = render(rules.label("damage", modifier.type))
    if modifier.basis:
        drawn["basis"] = modifier.basis
    if modifier.suppressed is not None:
        drawn["suppressed"] = render(modifier.suppressed)
    if modifier.secret_of:
        drawn["secret_of"] = modifier.secret_of
    return drawn
