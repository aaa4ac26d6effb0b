"""`start`, `next` and `end`."""

from rulebridge._actions.initiative import enrol
from rulebridge._actions.joining import given_totals, require_fighting, tokens_named
from rulebridge._actions.rounds import RULE, advance, running_encounter, start_round
from rulebridge._base import watchdog
from rulebridge._base.errors import Refused, unknown
from rulebridge._base.labels import fold, match, meant
from rulebridge._base.models import Model, Name, TokenId
from rulebridge._base.text import message
from rulebridge._play.expiry import expire_at
from rulebridge._play.game import Game, resolution_of
from rulebridge._state.records import ONLY, EncounterRecord
from rulebridge._views import events
from rulebridge._views.action import Action
from rulebridge._views.encounter import Encounter

_ROUNDS_TO_WAIT = 5


class StartParams(Model):
    tokens: list[TokenId] | None = None
    surprised: list[TokenId] = []
    initiative: dict[Name, float] = {}
    scene: Name | None = None


class NextParams(Model):
    to: Name | None = None


def start(game: Game, action: Action) -> None:
    if game.encounter:
        raise Refused(RULE, message("encounter-is-on"))
    run, params = resolution_of(game), action.params(StartParams)
    scenes = run.draft.all("scene")
    if params.scene is not None and params.scene not in scenes:
        raise unknown("scene", params.scene, scenes, ("with", "scene"))
    if params.tokens is None:
        scene = game.scene(params.scene)
        tokens = [token for token in game.tokens if token.scene is scene]
    else:
        tokens = tokens_named(game, params.tokens, "tokens")
    if not tokens:
        raise Refused(RULE, message("nobody-to-fight"))
    surprised = tokens_named(game, params.surprised, "surprised")
    record = EncounterRecord(
        scene=tokens[0].scene.id,
        round=0,
        phase=None,
        turn_number=0,
        initiative={},
        surprised=[token.id for token in surprised if token in tokens],
        order=[],
        turn=[],
        passed=[],
        handed_to=None,
    )
    run.draft.put("encounter", ONLY, record)
    enrol(run, tokens, given_totals(game, params.initiative))
    run.emit(events.EncounterStarted())
    start_round(run, running_encounter(run))
    _announce(game, running_encounter(run))


def end(game: Game, action: Action) -> None:
    run = resolution_of(game)
    running_encounter(run)
    run.emit(events.EncounterEnded())
    expire_at(run, "encounter-end")
    run.draft.put("encounter", ONLY, None)


def next_(game: Game, action: Action) -> None:
    run, to = resolution_of(game), action.params(NextParams).to
    encounter = running_encounter(run)
    phases, first_round = run.ruleset.phases, encounter.round
    phase = (match if game.find(to) else meant)(to, phases) if to else None
    token = game.find(to) if to and fold(to) != "round" and not phase else None
    if to and not (phase or token or fold(to) == "round"):
        raise unknown("value", to, ["round", *phases, *encounter.initiative], ("with", "to"))
    require_fighting([token] if token else [])
    while True:
        watchdog.renew()
        was = encounter.round, encounter.phase
        advance(run, encounter)
        if token:
            arrived = token in encounter.turn
        elif phase:
            arrived = encounter.phase == phase and (encounter.round, phase) != was
        else:
            arrived = to is None or encounter.round > first_round
        if arrived:
            return _announce(game, encounter)
        if encounter.round > first_round + _ROUNDS_TO_WAIT:
            raise Refused(RULE, message("no-turn-comes", who=token or to))


def _announce(game: Game, encounter: Encounter) -> None:
    phase = encounter.phase and resolution_of(game).rules.label("phase", encounter.phase)
    game.say(message("phase-is" if phase else "round-is", round=encounter.round, phase=phase))
    for token in encounter.turn:
        game.say(message("turn-is", who=token), about=token)
