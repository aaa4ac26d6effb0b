"""After the fight: coming round, healing, and lasting injuries."""

from typing import Annotated

from pydantic import Field

from rulebridge.api import Action, Form, Game, HitsChanged, Model, Token
from rulebridge_lm._evasion import endures
from rulebridge_lm._fighter import Fighter
from rulebridge_lm._ruleset import RESTS, lm, text
from rulebridge_lm._stats import Stats
from rulebridge_lm._tables import INJURIES
from rulebridge_lm._wounds import NONLETHAL, ease, try_to_wake

_GRAVE_HITS = 2
_INJURY_TARGET = 10
_SETTLED = "lm.settled"
"""The hits that a token had at its last injury roll, so that one wound is rolled for once."""
_MOST_TRIES = 60


class RestParams(Model):
    minutes: Annotated[int, Field(ge=0)] = 0
    hours: Annotated[int, Field(ge=0)] = 0
    weeks: Annotated[int, Field(ge=0, le=104)] = 0
    difficulty: Annotated[int | None, Form(usual=(1, 40))] = None
    adventure_over: bool = False


@lm.on(HitsChanged)
def mark_grave_wound(game: Game, event: HitsChanged) -> None:
    token = event.token
    if token.hp <= _GRAVE_HITS and token.hp < event.before and not token.has("dead"):
        token.apply("grave-wound", condition=False)


@lm.action("rest", params=RestParams, by="optional", targets="any", gm_only=True)
def rest(game: Game, action: Action) -> None:
    params = action.params(RestParams)
    if not (params.minutes or params.hours or params.weeks or params.adventure_over):
        params = params.model_copy(update={"hours": 1})
    minutes = _length(params)
    # Several who are named each do it in turn, and the time must pass only once.
    if action.actor is None or action.actor is action.group[0]:
        game.pass_time(minutes)
    kinds = [kind for kind, least in RESTS.items() if minutes >= least]
    for token in _resting(game, action):
        if token.has("dead"):
            game.say(text("past-healing", who=token), rule="lm.death", about=token)
            continue
        game.say(text("rests", who=token), about=token, heading=True)
        if params.adventure_over:
            _roll_injury(game, token)
        _come_round(game, token, params)
        _heal(game, token, params)
        if kinds:
            game.rest(token, kinds[-1])


def _length(params: RestParams) -> int:
    """In minutes. An adventure's end holds a night's rest at the least."""
    minutes = params.minutes + 60 * (params.hours + 24 * 7 * params.weeks)
    return max(minutes, RESTS["long"]) if params.adventure_over else minutes


def _resting(game: Game, action: Action) -> list[Token]:
    named = action.targets or ([action.actor] if action.actor else [])
    return list(named) or [t for t in game.tokens if t.hero or t.stats(Stats).major] or game.tokens


def _roll_injury(game: Game, token: Token) -> None:
    # Hits taken off on the tabletop fire no rule, so the hits themselves count too.
    low = token.hp <= _GRAVE_HITS and token.hp < token.max_hp
    if not (token.has("grave-wound") or (low and token.recall(_SETTLED) is None)):
        if not low:
            token.remember(_SETTLED, None)
        return
    token.lift("grave-wound")
    token.remember(_SETTLED, token.hp if low else None)
    if endures(game, token, "lm.injury", _INJURY_TARGET):
        return
    face = game.roll("injury", "1d6", token, rule="lm.injury", basis="ruling").total
    score = game.lookup(INJURIES, face).score
    shift = {name: n for each in token.effects("lasting-injury") for name, n in each.shift.items()}
    token.apply("lasting-injury", shift=shift | {score: shift.get(score, 0) - 1}, condition=False)
    line = text("injured", who=token, score=text(f"stat-{score}"))
    game.say(line, rule="lm.injury", about=token)


def _come_round(game: Game, token: Token, params: RestParams) -> None:
    if params.weeks:
        token.lift("unconscious")
        ease(token, token.counter(NONLETHAL))
        return
    minutes = params.minutes + 60 * params.hours
    for _ in range(min(minutes, _MOST_TRIES)):
        if token.has("unconscious"):
            try_to_wake(game, token)
    fighter = Fighter(game, token)
    ease(token, minutes // 60 * fighter.stats.level * (2 if fighter.warrior else 1))


def _heal(game: Game, token: Token, params: RestParams) -> None:
    fighter = Fighter(game, token)
    target = fighter.options.healing_target if params.difficulty is None else params.difficulty
    for _ in range(params.weeks):
        if token.hp < token.max_hp and endures(game, token, "lm.healing", target):
            dice = f"1d6+{fighter.stats.level}"
            token.regain(game.roll("heal", dice, token, rule="lm.healing").total)
    if token.hp > _GRAVE_HITS:
        token.remember(_SETTLED, None)
