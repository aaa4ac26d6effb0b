"""What a formula may say, but is more likely a slip of the hand."""

import re

from rulebridge._base.errors import brief
from rulebridge._base.text import Text, message
from rulebridge._dice.formulas import Dice

_USUAL_SIDES = {2, 3, 4, 6, 8, 10, 12, 20, 100}
_TWO_MINUSES = re.compile(r"[-−–]\s*[-−–]")
_MINUS_FIRST = re.compile(r"\s*[-−–]")


def slips_in_dice(typed: str, dice: Dice, *, may_subtract: bool = False) -> list[Text]:
    """Warnings about `dice` that were read from `typed`, for damage or healing: `1d66`, `1d6--2`.

    Unless it `may_subtract`, as a later part of damage may, one that starts with a minus has one.
    """
    slips = [message("unusual-die", sides=sides) for sides in sorted({*dice.sides} - _USUAL_SIDES)]
    if _TWO_MINUSES.search(typed):
        slips.append(message("two-minuses", formula=brief(typed)))
    elif _MINUS_FIRST.match(typed) and not may_subtract:
        slips.append(message("minus-first", formula=brief(typed)))
    return slips
