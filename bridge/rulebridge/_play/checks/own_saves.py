"""A player's own roll of a save, where the table has chosen `player_saves`."""

from functools import partial

from rulebridge._base.errors import Invalid, brief
from rulebridge._base.text import message
from rulebridge._dice.formulas import Dice, lone_term, pool_of
from rulebridge._dice.questions import Question
from rulebridge._play.resolution import Resolution
from rulebridge._play.rolling import labels_of
from rulebridge._views.checks import Check, Hazard, Save

SAVE_ROLL = "save-roll"


def leave_to_its_owner(run: Resolution, check: Check) -> None:
    by = check.by
    if not (isinstance(check, Save | Hazard) and run.draft.token(by.id)["owners"]):
        return
    dice, title = Dice.parse(check.dice), check.title or run.rules.label("dice", check.label)
    die = None if pool_of(dice) else lone_term(dice)
    most = len(dice.sides) * (2 if check.edge else 1)
    read = partial(_faces, die.sides, most) if die and not (die.fate or check.read) else None
    if isinstance(check, Save) and check.cause:
        title = message("save-against", save=title, cause=check.cause)
    text = message("roll-your-save", who=by, what=title, edge=check.edge or "none")
    options = {"roll": message("roll-it")}
    kind = check.kind if isinstance(check, Save) else None
    question = Question(SAVE_ROLL, by.id, text, options, "roll", read, gives_dice=True, save=kind)
    # Where its dice are given, the answer is still recorded, so that a replay keeps in step.
    answer = run.ask(question, unasked=run.tape.scripted(labels_of(check), by.id))
    if read and answer != "roll":
        run.tape.supply(check.label, by.id, read(answer))


def _faces(sides: int, most: int, answer: str) -> list[int]:
    words = answer.replace(",", " ").split()
    possible = [str(face) for face in range(1, sides + 1)]
    if not 1 <= len(words) <= most or any(word not in possible for word in words):
        text = message("bad-faces", value=brief(answer), most=most, sides=sides)
        raise Invalid(text, ("answers", SAVE_ROLL))
    return list(map(int, words))
