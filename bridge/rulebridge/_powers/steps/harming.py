"""Damage and healing."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulebridge._base.labels import meant
from rulebridge._base.text import Words, message
from rulebridge._base.vocabulary import Tag
from rulebridge._dice.formulas import Dice
from rulebridge._powers.form.formulas import names_in
from rulebridge._powers.form.power import Steps
from rulebridge._powers.form.values import Harm
from rulebridge._powers.steps.rolling import Aim
from rulebridge._powers.use import Use
from rulebridge._views.checks import Damage
from rulebridge._views.lines import RollLine
from rulebridge._views.token import Token

_Line = tuple[Dice | int, Words, str | None]


def type_of(use: Use, harm: Harm) -> str | None:
    return harm.type and (meant(harm.type, use.game.damage_types) or harm.type)


def _is_alike_for_all(formula: str) -> bool:
    return not any(name.startswith("target.") for name in names_in(formula))


def deal(use: Use, step: Steps, aims: Sequence[Aim]) -> None:
    hurt = [aim for aim in aims if aim.works or step.half]
    rolled = None
    is_shared = len(hurt) > 1 or (hurt and use.area and not step.attack)
    if is_shared and all(_is_alike_for_all(harm.amount) for harm in step.damage):
        first_line = len(use.run.lines)
        rolled = _rolled_once(use, step.damage)
        if all(aim.token.hidden for aim in hurt):
            keep_from_players(use, first_line, hurt[0].token)
    for aim in hurt:
        if step.even_dead or not aim.token.has(Tag.DEAD):
            _deal_to(use, step, aim, rolled or _lines(use, step.damage, aim.token))


def keep_from_players(use: Use, first_line: int, hidden: Token) -> None:
    """Dice for an area that looks empty would say that somebody is in it."""
    lines = use.run.lines
    lines[first_line:] = [
        replace(each, target=hidden.id) if isinstance(each, RollLine) else each
        for each in lines[first_line:]
    ]


def _lines(use: Use, harms: list[Harm], target: Token | None) -> list[_Line]:
    return [
        (amount, label, type_of(use, harm))
        for harm in harms
        for amount, label in use.lines(harm.amount, target)
    ]


def _rolled_once(use: Use, harms: list[Harm]) -> list[_Line]:
    """Each target then has damage of its own, which rules amend for that target alone."""
    lines: list[_Line] = []
    for dice, label, kind in _lines(use, harms, None):
        if isinstance(dice, Dice) and dice.sides:
            dice = use.game.roll("damage", dice, use.source, title=label, rule=use.held.rule).total
        lines.append((dice, label, kind))
    return lines


def _deal_to(use: Use, step: Steps, aim: Aim, lines: list[_Line]) -> None:
    damage = Damage(aim.token, use.source, tags=use.tags)
    damage.tells_hp = any(use.reads_hp(harm.amount, aim.token) for harm in step.damage)
    if aim.attack and aim.works:
        damage.by, damage.attack = aim.attack.by, aim.attack
        damage.dice_times = aim.attack.critical_dice if aim.attack.outcome == "critical" else 1
    if aim.save:
        threats = {*use.game.damage_types} - use.tags  # the damage has its own types
        damage.tags |= aim.save.tags - threats | {"saved" if aim.save.passed else "not-saved"}
    for amount, label, kind in lines:
        damage.amount.add(use.held.rule, amount, label, type=kind)
    if step.half and not aim.works:
        use.game.roll_damage(damage)
        damage.halve(use.held.rule, message("half-damage"))
    use.game.deal(damage)
    use.scores["dealt"] += damage.total


def heal(use: Use, formula: str, tokens: Sequence[Token], *, temporary: bool) -> None:
    hits = None
    for token in tokens:
        if hits is None or not _is_alike_for_all(formula):
            hits = use.roll(formula, token, "heal")
        if use.occasion and use.occasion.on == "would-drop" and not temporary:
            token.regain(hits)  # the ruleset has yet to say whether it is past healing
        else:
            use.game.heal(token, hits, temporary=temporary)
