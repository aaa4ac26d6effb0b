"""What the card of a turn says of the autopilot's choices."""

from collections.abc import Sequence

from rulebridge._autopilot.doing import action_for
from rulebridge._autopilot.weighing import Option
from rulebridge._base.text import Words, message
from rulebridge._play.resolution import Resolution
from rulebridge._views.planning import Deed
from rulebridge._views.token import Token

IDLE = "bridge.idle"
"""The rule of the line which says that a token did nothing, though it was free to act."""


def _heading(token: Token, what: Words, targets: Sequence[Token]) -> Words:
    others = [target for target in targets if target is not token]
    return message("autopilot-does", who=token, what=what, targets=others, count=len(others))


def advised(run: Resolution, token: Token, deed: Deed, targets: Sequence[Token]) -> Words:
    return _heading(token, run.rules.action_label(action_for(run.rules, deed)), targets)


def uses(token: Token, power: Words) -> Words:
    return _heading(token, power, [])


def does(token: Token, option: Option) -> Words:
    return _heading(token, option.skill.label, option.targets)


def walks(token: Token, option: Option) -> Words:
    is_too_close = option.feet < option.band.least
    key = "autopilot-steps-back" if is_too_close else "autopilot-approaches"
    return message(key, who=token, target=option.targets[0])


def steps_out(token: Token) -> Words:
    return message("autopilot-steps-out", who=token)


def why(option: Option) -> Words:
    """For the GM alone, since it tells what the target can stand."""
    harm = round(float(option.harm), 1)
    if harm < 0:
        return message("autopilot-for-healing", hits=-harm)
    if option.drops:  # the trials are too few to put a figure on that
        return message("autopilot-for-dropping", hits=harm)
    if harm:
        return message("autopilot-for-harm", hits=harm)
    is_blow = option.skill.deed.action == "attack"
    return message("autopilot-for-want-of-better" if is_blow else "autopilot-for-the-effect")


def idle(token: Token, cause: Words | None) -> Words:
    return message("autopilot-cannot-attack" if cause else "autopilot-idle", who=token, cause=cause)
