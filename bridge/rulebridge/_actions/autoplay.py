"""`play-turn` and `play-foes`: the autopilot takes a turn, as one card and one undo."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from rulebridge._actions.rounds import running_encounter
from rulebridge._autopilot.doing import do
from rulebridge._autopilot.sides import fighters, is_down, is_over
from rulebridge._autopilot.turn import act_out_of_turn, play_turn
from rulebridge._base import limits, pacing
from rulebridge._base.errors import Refused
from rulebridge._base.models import Model
from rulebridge._base.text import message
from rulebridge._play.game import Game, resolution_of
from rulebridge._play.resolution import Resolution
from rulebridge._rules.rules import POWERS
from rulebridge._views.action import Action
from rulebridge._views.lines import Note
from rulebridge._views.planning import Deed
from rulebridge._views.token import Token

_RULE = "bridge.autopilot"
_NEXT = Deed("next")


class FoesParams(Model):
    turns: Annotated[int, Field(ge=1, le=limits.TOKENS)] | None = None
    """The most turns to play; with none, a round's worth."""


def play_this_turn(game: Game, action: Action) -> None:
    run = resolution_of(game)
    due = _due(run, action)
    _play(run, due, due, lambda token: token in due)


def play_the_foes(game: Game, action: Action) -> None:
    run = resolution_of(game)
    due = _due(run, action)
    foes = [token for token in due if _is_the_gms(run, token)]
    if not foes:
        raise Refused(_RULE, message("no-foe-is-due"))
    _play(run, due, foes, lambda token: _is_the_gms(run, token))
    left = (action.params(FoesParams).turns or len(fighters(run))) - 1
    goes_on = foes == due and left and not is_over(run)
    if goes_on and any(_is_the_gms(run, token) for token in _acting_now(run)):
        run.follow_up = {"do": action.name, "with": {"turns": left}}


def _is_the_gms(run: Resolution, token: Token) -> bool:
    return not (token.hero or run.draft.token(token.id)["owners"])


def _acting_now(run: Resolution) -> list[Token]:
    """In a phase that has no turns, all act at once."""
    return running_encounter(run).turn or fighters(run)


def _due(run: Resolution, action: Action) -> list[Token]:
    due = _acting_now(run)
    if run.settings.companion:
        raise Refused(_RULE, message("no-autopilot-beside-automation"))
    if is_over(run):
        raise Refused(_RULE, message("one-side-is-left"))
    run.title = run.rules.action_label(run.rules.actions[action.name])
    return due


def _others_with_powers(run: Resolution, due: list[Token]) -> list[Token]:
    """Only the GM's: a player decides for her own token."""
    others = map(run.token, run.draft.before.tokens_with(POWERS))
    return [each for each in others if each.fighting and each not in due and _is_the_gms(run, each)]


def _play(
    run: Resolution, due: list[Token], played: list[Token], answers_for: Callable[[Token], bool]
) -> None:
    run.answers_for = run.answers_for or answers_for
    for number, token in enumerate(played):
        if number:
            pacing.progress()
        play_turn(run, token)
    if not run.lines and len(played) == 1 and is_down(run, played[0]):
        run.lines.append(Note("note", message("autopilot-is-down", who=played[0]), played[0].id))
    for token in _others_with_powers(run, due) if played == due else ():
        pacing.progress()
        act_out_of_turn(run, token)
    run.cost = run.total = None  # those of one deed are not the turn's
    if is_over(run):  # or the next turn would decide whether one who can get up again has lost
        run.lines.append(Note("note", message("fight-is-decided"), secret=True))
    elif played == due:
        if run.before_the_next_turn:
            run.before_the_next_turn(run)
        if run.lines:
            run.lines.append(Note("heading", message("autopilot-ends-turn")))
        do(run, None, _NEXT)
    else:
        run.lines.append(Note("note", message("heroes-have-yet-to-act"), secret=True))
