"""What was given with an action that is legal, but may be a slip: unused, too few, or too large."""

from difflib import get_close_matches

from rulebridge._actions.adjust import slip_in_a_condition
from rulebridge._base import pacing
from rulebridge._base.errors import brief
from rulebridge._base.labels import fold, meant
from rulebridge._base.models import form_of
from rulebridge._base.text import message
from rulebridge._dice.formulas import Dice, highest
from rulebridge._play.resolution import Resolution
from rulebridge._powers.holding import is_in_play
from rulebridge._rules.sheets import whole_number
from rulebridge._state.requests import Request
from rulebridge._views.lines import Note

UNUSED = "bridge.unused"
_OWN = {"dice": ("bonus", "against"), "question": ("approve", "damage-roll", "save-roll")}
_FAILED = ("miss", "fumble", "failure")
_USUAL_MODIFIER = 20
"""The most that draws no warning, however small the dice."""


def warn_of_unknown_names(run: Resolution, request: Request) -> None:
    for kind, given in (("dice", request.dice), ("question", request.answers)):
        for key in given:
            if key not in run.tape.wanted and not _is_known(run, kind, key):
                text = message(f"unused-{kind}", name=brief(key))
                if near := get_close_matches(fold(key), sorted(run.tape.wanted)):
                    text = message("did-you-mean", what=text, names=near)
                run.lines.append(Note("warning", text, rule=UNUSED, secret=True))


def warn_of_strange_conditions(run: Resolution, request: Request) -> None:
    """In the parameter `conditions` of a plugin's action. `adjust` does this for itself."""
    given = request.with_.get("conditions")
    for typed in pacing.unhurried(given if isinstance(given, list) else [given]):
        if isinstance(typed, str) and (slip := slip_in_a_condition(run.rules, typed)):
            run.lines.append(Note("warning", slip, secret=True))


def warn_of_unusual_numbers(run: Resolution, action: str, request: Request) -> None:
    fields, by = run.rules.params[action], run.actor.id if run.actor else None
    for key, typed in request.with_.items():
        name, value = meant(key, fields), whole_number(typed)
        if name is None or value is None:
            continue
        if (usual := form_of(fields[name]).usual) and not usual[0] <= value <= usual[1]:
            label = run.rules.label("param", name)
            text = message("unusual-number", what=label, value=value, low=usual[0], high=usual[1])
            run.lines.append(Note("warning", text, by, secret=True))


def warn_of_an_odd_modifier(run: Resolution, outcome: str) -> None:
    own, check = run.own_modifier, run.first_check
    if own is None:
        return
    if check and abs(own.value) > max(highest(Dice.parse(check.dice)), _USUAL_MODIFIER):
        key = "modifier-huge"
    elif check is None and outcome != "ignored" and not run.settings.companion:
        key = "modifier-unused"
    else:
        return
    run.lines.append(Note("warning", message(key, value=f"{own.value:+}"), secret=True))


def _is_known(run: Resolution, kind: str, key: str) -> bool:
    name = fold(key.partition(".")[0])
    if name in _OWN[kind] or name in map(fold, run.tape.wanted):
        return True
    if any(run.rules.find_text(f"{kind}-{each}") for each in (name, name.replace("-", "_"))):
        return True
    return is_in_play(run, name)


def warn_of_faces_left(run: Resolution, outcome: str) -> None:
    """For dice typed at a table. A miss's damage is no mistake, nor is a sheet's spare d20."""
    by = run.actor.id if run.actor else None
    # Only the GM is told then, or the want of a warning would tell of a hidden token in the area.
    seems_empty = run.caught is not None and all(token.hidden for token in run.caught)
    for key, left in run.tape.given.items() if outcome != "refused" else ():
        if not left:
            continue
        label = key.partition(".")[0]
        was_due = label in run.tape.faces or outcome not in _FAILED
        spare = (label, by) in run.tape.supplied
        if was_due and not spare and _is_known(run, "dice", key):
            text = message("faces-unused", roll=run.rules.label("dice", label), faces=[*left])
            run.lines.append(Note("warning", text, None if seems_empty else by, secret=True))


def warn_of_faces_filled_in(run: Resolution, outcome: str) -> None:
    """One number for two dice may be their sum. A sheet's roll is as whole as the sheet made it."""
    if outcome == "refused" or run.tabletop_roll:
        return
    for (label, token_id), faces in run.tape.filled_in.items():
        text = message("faces-filled-in", roll=run.rules.label("dice", label), faces=faces)
        run.lines.append(Note("warning", text, token_id, secret=True))
