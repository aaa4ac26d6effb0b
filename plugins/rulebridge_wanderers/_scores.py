"""Tests: d100 against a score, for a stunt or for an add-on's hazard."""

from typing import Annotated

from rulebridge.api import Check, Choice, Form, Game, Hazard, Model, Outcome, Save, Token, Words
from rulebridge_wanderers._plugin import Options, Stats, plugin

_RULE = "wanderers.test"
_SCORES = ("agility", "strength", "perception", "endurance", "charisma", "intelligence", "luck")


class TestParams(Model):
    test: Annotated[str | None, Form(open=True)] = None
    test_bonus: Annotated[int, Form(usual=(-100, 100))] = 0


def _label(score: str) -> Words:
    return (
        plugin.text(f"stat-{score}") if score in _SCORES else score.replace("-", " ").capitalize()
    )


@plugin.choices("test")
def scores_to_test(game: Game, token: Token) -> list[Choice]:
    own = [name for name in token.scores if name not in Stats.model_fields]
    return [Choice(score, _label(score)) for score in (*_SCORES, *own)]


def _fill_in(game: Game, check: Check, score: str) -> None:
    options, value = game.options(Options), check.by.scores.get(score)
    least_margin = 0 if options.equal_passes_test else 1
    check.dice, check.low = "1d100", True
    check.judge = lambda rolled: "success" if rolled.margin >= least_margin else "failure"
    if value is None:
        check.against.add(_RULE, options.default_score, _label(score), basis="ruling")
    else:
        check.against.add(_RULE, value, _label(score))


def take_test(game: Game, token: Token, params: TestParams) -> Outcome | None:
    """None if no test is asked for. A bonus with no score named asks for agility."""
    if params.test is None and not params.test_bonus:
        return None
    check = Check("test", token, rule=_RULE)
    _fill_in(game, check, params.test or "agility")
    if params.test_bonus:
        check.against.add(_RULE, params.test_bonus, plugin.text("gm-bonus"))
    game.check(check)
    return check.outcome


@plugin.hazard
def face_hazard(game: Game, hazard: Hazard) -> bool:
    hazard.alias = "test"
    _fill_in(game, hazard, _score_against(hazard.by, hazard.label))
    return game.check(hazard)


def _score_against(token: Token, danger: str) -> str:
    return "endurance" if danger == "vigor" and "endurance" in token.scores else "agility"


@plugin.saves("evasion", "vigor", *_SCORES)
def roll_save(game: Game, save: Save) -> bool:
    """The roll must stay under the score, so a difficulty comes off it."""
    for difficulty in save.against.find("wanderers.save"):
        difficulty.value = -difficulty.value
    save.alias, save.title = "test", save.title or plugin.text("dice-test")
    _fill_in(game, save, save.kind if save.kind in _SCORES else _score_against(save.by, save.kind))
    return game.check(save)


@plugin.scores
def usual_scores(game: Game, token: Token) -> dict[str, int]:
    """For a power's formulas, where the sheet gives none."""
    return dict.fromkeys(_SCORES, game.options(Options).default_score)
