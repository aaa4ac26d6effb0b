"""Holding a result until the GM approves it, which is a question like any other."""

import hashlib
from dataclasses import dataclass

from pydantic_core import to_json

from rulebridge._attempts.attempt import Attempt
from rulebridge._base.errors import NOT_APPROVED, Refused
from rulebridge._base.text import message
from rulebridge._cards.sealing import seal
from rulebridge._dice.questions import Question, Suspended
from rulebridge._dice.tape import EarlierRuns
from rulebridge._state.entries import JournalEntry
from rulebridge._views.checks import Attack, Save
from rulebridge._views.lines import RollLine

_NAME = "approve"


@dataclass(kw_only=True)
class Approval(Question):
    entry: JournalEntry
    """The result that waits."""

    @property
    def mark(self) -> str:
        """It stands for all that the GM is shown, and is kept as the answer that approves it."""
        return hashlib.sha256(to_json([self.entry["card"], self.entry["updates"]])).hexdigest()


def rejection() -> Refused:
    return Refused(NOT_APPROVED, message("not-approved"))


def hold_for_approval(attempt: Attempt, earlier: EarlierRuns) -> None:
    """Once a result has been shown, no other is applied unseen, even if Hold is now off."""
    run = attempt.run
    if not (run.settings.hold or earlier.answers):
        return
    approved = [given.answer for given in earlier.answers if given.question == _NAME]
    # If a player's area waited only when it rolled dice, it would tell of a hidden token in it.
    may_have_rolled = run.tape.count or (run.caught is not None and not run.rights.gm)
    if attempt.refused or not (approved or (run.settings.hold and may_have_rolled)):
        return
    result = attempt.result()
    entry = seal(result, attempt.facts(result), undoable=False)
    by_a_token = attempt.actors or any(isinstance(line, Attack | Save) for line in run.lines)
    # If a secret roll waited only when it changed a token, the wait would tell how it fell.
    in_secret = any(isinstance(line, RollLine) and line.secret for line in run.lines)
    if "card" not in entry or not (approved or by_a_token or in_secret or entry["updates"]):
        return
    question = Approval(
        name=_NAME,
        token=None,
        text=message("question-approve-again" if approved else "question-approve"),
        options={name: message(f"choice-{name}") for name in ("approve", "reject")},
        default="approve",
        timed=False,
        entry=entry,
    )
    if approved and approved[-1] != question.mark:
        raise Suspended(question)
    if not approved and run.ask(question) == "reject":
        attempt.refuse(rejection())
