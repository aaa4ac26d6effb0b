"""What the effects of powers need as time goes by: saves, endings, recharges and slow ground."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rulebridge._base.text import message
from rulebridge._base.vocabulary import Tag
from rulebridge._play.game import Game, resolution_of
from rulebridge._play.resolution import Resolution
from rulebridge._play.turn_count import left_without_a_turn
from rulebridge._powers.holding import data_of
from rulebridge._powers.paying import recharge, regain_by_rest
from rulebridge._powers.triggers import Watcher
from rulebridge._views.checks import Dealt, Save
from rulebridge._views.deadlines import Until
from rulebridge._views.effects import Effect, effect_of, label_of
from rulebridge._views.events import Rested, RoundEnded, TurnEnded, TurnStarted
from rulebridge._views.movement import Route, Step
from rulebridge._views.token import Token

_ENTERED, _SAVED = "bridge.entered", "bridge.saved"


def _effects(run: Resolution, token: Token) -> Iterator[tuple[Effect, Mapping[str, Any]]]:
    """Each that a power has put on, if it is still there when its turn comes."""
    for key in sorted(run.draft.token(token.id)["effects"]) if token.id in run.tied else ():
        stored = run.draft.token(token.id)["effects"].get(key)
        if stored and (data := data_of(stored)):
            yield effect_of(token, key, stored), data


def _end_on(game: Game, token: Token, ending: str) -> None:
    for effect, data in _effects(resolution_of(game), token):
        if ending in data.get("ends", ()):
            token.end(effect)


def _wounded(game: Game, dealt: Dealt) -> None:
    if dealt.damage.total:
        _end_on(game, dealt.damage.target, "wound")


def _rested(game: Game, rested: Rested) -> None:
    regain_by_rest(resolution_of(game), rested.token, rested.kind)
    _end_on(game, rested.token, "rest")


def _recharge(game: Game, started: TurnStarted) -> None:
    run = resolution_of(game)
    if started.token.id in run.tied and not game.companion:
        recharge(run, started.token)


def _save_again(game: Game, ended: TurnEnded) -> None:
    """Once a round, though a game with phases may end several turns of one token in it."""
    run, token = resolution_of(game), ended.token
    due = [(effect, data["save"]) for effect, data in _effects(run, token) if "save" in data]
    if not due or token.recall(_SAVED) or token.has(Tag.DEAD) or game.companion:
        return
    token.remember(_SAVED, True, Until.round_ends())
    for effect, kept in due:
        stored = run.draft.token(token.id)["effects"].get(effect.id)
        if stored and kept["kind"] in run.ruleset.kinds_of_save:
            label = label_of(run.rules, stored)
            game.say(message("saves-again", who=token, effect=label), about=token)
            source, tags = game.find(effect.source), {*kept["tags"]} - {"for-half"}
            by = None if source is token else source
            save = Save("save", token, by, kind=kept["kind"], dc=kept["dc"], tags=tags, cause=label)
            if game.save(save):
                token.end(effect)


def _for_want_of_a_turn(game: Game, ended: RoundEnded) -> None:
    """One who is passed over for being helpless must still get its save against that."""
    for token in left_without_a_turn(resolution_of(game)):
        if not token.has(Tag.DEAD):
            _recharge(game, TurnStarted(token))
            _save_again(game, TurnEnded(token))


def _slow(game: Game, route: Route) -> None:
    run = resolution_of(game)
    for holder in (run.token(each) for each in sorted(run.tied) if run.draft.find_token(each)):
        for effect, data in _effects(run, holder):
            area = effect.area
            if area is None or not data.get("difficult"):
                continue
            if area.shape == "aura" and holder.side == route.token.side:
                continue
            label = label_of(run.rules, run.draft.token(holder.id)["effects"][effect.id])
            for step in route.steps:
                if route.token.is_in(area, step.end):
                    step.slow(f"{data['plugin']}.{effect.name}", 2, label)


def first_entries(
    run: Resolution, watchers: list[Watcher], token: Token, step: Step
) -> list[Watcher]:
    """Those whose area, or range, this step has brought the token into: each once a turn."""
    found, before = [], token.recall(_ENTERED, []) if watchers else []
    entered = list(before)
    for owner, held in watchers:
        area = next((each.area for each in owner.effects() if each.id == held.effect), None)
        feet = held.power.range if isinstance(held.power.range, int | float) else 5
        was_in, is_in = (
            token.is_in(area, at) if area else token.reaches(owner, feet, at)
            for at in (step.start, step.end)
        )
        mark = [owner.id, held.name]
        if is_in and not was_in and mark not in before and (area or owner is not token):
            found.append((owner, held))
            entered.append(mark)
    if found and token.fighting:
        token.remember(_ENTERED, entered, Until.turn_ends())
    return found


_Upkeep = list[tuple[type, Callable[[Game, Any], None]]]
BEFORE: _Upkeep = [(TurnStarted, _recharge), (Dealt, _wounded), (Rested, _rested), (Route, _slow)]
"""Ahead of the powers that the same event sets off."""
AFTER: _Upkeep = [(TurnEnded, _save_again), (RoundEnded, _for_want_of_a_turn)]
