"""Rolling dice on a resolution's tape."""

from collections.abc import Sequence

from rulebridge._dice.formulas import Dice
from rulebridge._dice.rolls import Roll
from rulebridge._play.performing import LeftToTabletop
from rulebridge._play.resolution import Resolution
from rulebridge._views.checks import Check, Damage
from rulebridge._views.modifiers import Tally, add_roll, unrolled
from rulebridge._views.token import Token


def roll(run: Resolution, labels: Sequence[str], dice: Dice, by: Token | None) -> Roll:
    if run.advising:
        raise LeftToTabletop
    return run.tape.roll(labels, dice, by.id if by else None)


def labels_of(rolled: Check | Damage) -> Sequence[str]:
    return (rolled.label, rolled.alias) if rolled.alias else (rolled.label,)


def roll_tally(
    run: Resolution, tally: Tally, labels: Sequence[str], by: Token, times: int = 1
) -> None:
    """Roll the dice of those that count, `times` times over."""
    for modifier, dice, own_label in unrolled(tally):
        rolled = dice if times == 1 else dice.times(times)
        add_roll(modifier, rolled, roll(run, (own_label,) if own_label else labels, rolled, by))
