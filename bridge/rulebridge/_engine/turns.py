"""The actions that run an encounter. The ruleset gives the order; this walks through it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulebridge._engine import effects, events, watchdog
from rulebridge._engine.action import Action
from rulebridge._engine.encounter import Encounter, prune
from rulebridge._engine.errors import Invalid, Refused, unknown
from rulebridge._engine.models import Model, Name, TokenId, fold, match
from rulebridge._engine.state import ONLY
from rulebridge._engine.tags import Tag
from rulebridge._engine.text import message

if TYPE_CHECKING:
    from rulebridge._engine.game import Game
    from rulebridge._engine.token import Token

_RULE = "bridge.encounter"
_ROUNDS_TO_WAIT = 5


class StartParams(Model):
    tokens: list[TokenId] | None = None
    surprised: list[TokenId] = []
    initiative: dict[Name, float] = {}
    scene: Name | None = None


class JoinParams(Model):
    tokens: list[TokenId] = []
    initiative: float | dict[Name, float] | None = None


class NextParams(Model):
    to: Name | None = None


def _running(game: "Game") -> Encounter:
    if game.encounter is None:
        raise Refused(_RULE, message("no-encounter"))
    return game.encounter


def _named(game: "Game", ids: Sequence[str], *where: str) -> "list[Token]":
    try:
        return list(dict.fromkeys(map(game.token, ids)))
    except Invalid as error:
        raise error._inside(*where) from None


def _totals(game: "Game", given: dict[str, float]) -> "dict[Token, float]":
    return {_named(game, [key], "with", "initiative")[0]: total for key, total in given.items()}


def _enrol(game: "Game", tokens: "Sequence[Token]", given: "dict[Token, float]") -> None:
    encounter, ruleset = _running(game), game._ruleset
    for token in sorted(tokens, key=lambda token: token not in given):
        watchdog.renew()
        total = given.get(token)
        if total is None:
            total = game._call(ruleset.id, ruleset._initiative, token) if ruleset._initiative else 0
        encounter._set("initiative", total, token.id)
    encounter.reorder()


def start(game: "Game", action: Action) -> None:
    if game.encounter:
        raise Refused(_RULE, message("encounter-is-on"))
    params = action.params(StartParams)
    scenes = game._draft.all("scene")
    if params.scene is not None and params.scene not in scenes:
        raise unknown("scene", params.scene, scenes, ("with", "scene"))
    if params.tokens is None:
        scene = game.scene(params.scene)
        tokens = [token for token in game.tokens if token.scene is scene]
    else:
        tokens = _named(game, params.tokens, "with", "tokens")
    if not tokens:
        raise Refused(_RULE, message("nobody-to-fight"))
    surprised = [t.id for t in _named(game, params.surprised, "with", "surprised") if t in tokens]
    record = {"scene": tokens[0].scene.id, "round": 0, "phase": None, "turn_number": 0}
    lists = {"initiative": {}, "surprised": surprised, "order": [], "turn": [], "passed": []}
    game._draft.put("encounter", ONLY, {**record, **lists})
    _enrol(game, tokens, _totals(game, params.initiative))
    game.emit(events.EncounterStarted())
    _start_round(game, _running(game))
    _announce(game, _running(game))


def end(game: "Game", action: Action) -> None:
    _running(game)
    game.emit(events.EncounterEnded())
    effects.expire(game, "encounter-end")
    game._draft.put("encounter", ONLY, None)


def _subjects(game: "Game", action: Action) -> "tuple[list[Token], dict[Token, float]]":
    """Who `join`, `leave` or `set-initiative` is about, however they are named, and any totals."""
    params = action.params(JoinParams)
    given = _totals(game, params.initiative) if isinstance(params.initiative, dict) else {}
    listed = _named(game, params.tokens, "with", "tokens")
    tokens = [*action.targets, *listed] or ([action.actor] if action.actor else list(given))
    if not tokens:
        raise Invalid(message("needs-by", action=action.name), ("by",))
    if isinstance(params.initiative, int | float):
        given = dict.fromkeys(tokens, params.initiative)
    return list(dict.fromkeys(tokens)), given


def join(game: "Game", action: Action) -> None:
    encounter, (tokens, given) = _running(game), _subjects(game, action)
    for token in tokens:
        if token.fighting:
            raise Refused(_RULE, message("already-fighting", who=token))
        game.say(message("joins", who=token), about=token)
    _enrol(game, tokens, given)
    _wait_if_late(game, encounter, tokens)


def set_initiative(game: "Game", action: Action) -> None:
    encounter, (tokens, given) = _running(game), _subjects(game, action)
    _require_fighting(tokens)
    _enrol(game, tokens, given)
    for token in tokens:
        text = message("initiative-is", who=token, total=encounter.initiative[token.id])
        game.say(text, about=token)
    _wait_if_late(game, encounter, tokens)


def leave(game: "Game", action: Action) -> None:
    encounter, (tokens, _) = _running(game), _subjects(game, action)
    _require_fighting(tokens)
    for token in tokens:
        game.say(message("leaves", who=token), about=token)
        encounter._set("initiative", None, token.id)
        effects.expire(game, "leave", [token.id])
    prune(game._draft)


def _require_fighting(tokens: "Sequence[Token]") -> None:
    for token in tokens:
        if not token.fighting:
            raise Refused(_RULE, message("not-fighting", who=token))


def _wait_if_late(game: "Game", encounter: Encounter, tokens: "Sequence[Token]") -> None:
    """Whoever lands ahead of the current turn has missed this round's."""
    current, ahead = encounter.turn, []
    if not current or set(current) & set(tokens):
        return
    for turn in _turns(game, encounter):
        if set(turn) & set(current):
            current += [token for token in turn if token in tokens]
            break
        ahead += [token.id for token in turn if token in tokens]
    encounter._set("turn", [token.id for token in current])
    passed = [*encounter._record["passed"], *ahead, *(token.id for token in current)]
    encounter._set("passed", list(dict.fromkeys(passed)))


def next_(game: "Game", action: Action) -> None:
    encounter, to = _running(game), action.params(NextParams).to
    phases, first_round = game._ruleset._phases, encounter.round
    phase = match(to, phases) if to else None
    token = game.find(to) if to and fold(to) != "round" and not phase else None
    if to and not (phase or token or fold(to) == "round"):
        raise unknown("value", to, ["round", *phases, *encounter.initiative], ("with", "to"))
    _require_fighting([token] if token else [])
    while True:
        watchdog.renew()
        was = encounter.round, encounter.phase
        _advance(game, encounter)
        if token:
            arrived = token in encounter.turn
        elif phase:
            arrived = encounter.phase == phase and (encounter.round, phase) != was
        else:
            arrived = to is None or encounter.round > first_round
        if arrived:
            return _announce(game, encounter)
        if encounter.round > first_round + _ROUNDS_TO_WAIT:
            raise Refused(_RULE, message("no-turn-comes", who=token or to))


def _turns(game: "Game", encounter: Encounter) -> "Sequence[Sequence[Token]]":
    ruleset = game._ruleset
    if ruleset._turns and encounter.phase:
        return game._call(ruleset.id, ruleset._turns, encounter.phase)
    return encounter.order


def _advance(game: "Game", encounter: Encounter) -> None:
    for token in encounter.turn:
        game.emit(events.TurnEnded(token))
    effects.expire(game, "turn-end", encounter._record["turn"])
    encounter._set("turn", [])
    if _start_turn(game, encounter):
        return
    phases = game._ruleset._phases
    if encounter.phase in phases[:-1]:
        _start_phase(game, encounter, phases[phases.index(encounter.phase) + 1])
        return
    game.emit(events.RoundEnded())
    effects.expire(game, "round-end")
    _start_round(game, encounter)


def _start_round(game: "Game", encounter: Encounter) -> None:
    encounter._set("round", encounter.round + 1)
    game.emit(events.RoundStarted())
    _start_phase(game, encounter, next(iter(game._ruleset._phases), None))


def _start_phase(game: "Game", encounter: Encounter, phase: str | None) -> None:
    encounter._set("phase", phase)
    encounter._set("passed", [])
    encounter.reorder()
    if phase:
        game.emit(events.PhaseStarted(phase))
    if not _start_turn(game, encounter):
        encounter._tick()


def _start_turn(game: "Game", encounter: Encounter) -> bool:
    """Give the turn to the first who have not had one in this phase. False if all have."""
    ruleset = game._ruleset
    for turn in _turns(game, encounter):
        passed = encounter._record["passed"]
        waiting = [token for token in turn if token.id not in passed]
        if not waiting:
            continue
        ids = [token.id for token in waiting]
        encounter._set("passed", passed + ids)
        encounter._tick()
        effects.expire(game, "turn-start", ids)
        skips = ruleset._skips or (lambda _, token: token.has(Tag.DOWN))
        able = [token for token in waiting if not game._call(ruleset.id, skips, token)]
        if skipped := [token.id for token in waiting if token not in able]:
            effects.expire(game, "turn-end", skipped)
        if able:
            encounter._set("turn", [token.id for token in able])
            for token in able:
                game.emit(events.TurnStarted(token))
            return True
    return False


def _announce(game: "Game", encounter: Encounter) -> None:
    phase = encounter.phase and game._rules.label("phase", encounter.phase)
    game.say(message("phase-is" if phase else "round-is", round=encounter.round, phase=phase))
    for token in encounter.turn:
        game.say(message("turn-is", who=token), about=token)
