"""A sync that a person typed: it is held to more than a tabletop's, and has a card."""

import difflib

from rulebridge._actions.adjust import raise_if_healed
from rulebridge._base.errors import Invalid, unknown
from rulebridge._base.labels import fold, labels_of
from rulebridge._base.text import Words, message
from rulebridge._play.resolution import Resolution
from rulebridge._rules.harm import hp_of
from rulebridge._state.requests import Sync
from rulebridge._state.tokens import USUAL_SIDES, side_of
from rulebridge._table.change_lines import describe_changes
from rulebridge._views.action import Action
from rulebridge._views.events import HitsChanged

_NAMES_IN_A_TITLE = 4


def finish_edit(run: Resolution, sync: Sync) -> None:
    """The draft already has the sync."""
    edited = {token_id: patch for token_id, patch in sync.tokens.items() if patch}
    for token_id, patch in edited.items():
        token, where = run.draft.token(token_id), ("tokens", token_id, "hp")
        if patch.hp is not None and patch.hp < 0:
            raise Invalid(message("bound-ge", value=patch.hp, bound=0), where)
        _check_side(run, token_id)
        if token["hp"] > token["max_hp"]:
            old = run.draft.before.tokens.get(token_id)
            if patch.hp is not None and not (old and old["hp"] == patch.hp):
                raise Invalid(message("above-maximum", limit=token["max_hp"]), where)
            if patch.max_hp is not None:
                run.draft.set_token(token_id, "hp", token["max_hp"])
    describe_changes(run, edit=True)
    run.action = Action("adjust", None, (), {})  # so a ruleset knows that it is the GM's word
    for token_id in edited if run.rules.fault is None else ():
        old = run.draft.before.tokens.get(token_id)
        had = hp_of(run.draft.before, run.rules, token_id, old) if old else 0
        if old and (had == 0) != (run.token(token_id).hp == 0):
            run.emit(HitsChanged(run.token(token_id), had))
            raise_if_healed(run, run.token(token_id), had)
            run.catch_up()
            if run.tape.count and run.settings.hold:  # only an action can wait for approval
                raise Invalid(message("edit-would-roll"), ("tokens", token_id, "hp"))


def _check_side(run: Resolution, token_id: str) -> None:
    """Any name may start a side, but one that is all but a usual side's is a slip."""
    side = run.draft.token(token_id)["side"]
    if side and side not in {*USUAL_SIDES, *map(side_of, run.draft.before.tokens.values())}:
        usual = [fold(label.text) for label in labels_of(USUAL_SIDES)]
        if difflib.get_close_matches(fold(side), usual, cutoff=0.88):
            raise unknown("side", side, USUAL_SIDES, ("tokens", token_id, "side"))


def title_of_edit(run: Resolution, sync: Sync) -> Words:
    known = [each for each in sync.tokens if run.draft.find_token(each) or _was_there(run, each)]
    what: list[object] = [run.token(each) for each in known[:_NAMES_IN_A_TITLE]]
    if len(known) > _NAMES_IN_A_TITLE:
        what.append("…")
    return message("title-edit", what=[*what, message("the-map")] if sync.scene else what)


def _was_there(run: Resolution, token_id: str) -> bool:
    return token_id in run.draft.before.tokens
