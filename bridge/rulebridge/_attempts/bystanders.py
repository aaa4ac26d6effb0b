"""A hidden token that takes no part in an action makes no difference to it.

So no modifier, refusal or question can give it away, whichever plugin's rule it is.
"""

from collections.abc import Callable, Collection, Iterator

from rulebridge._attempts.attempt import Attempt
from rulebridge._base.errors import Refused
from rulebridge._base.labels import match
from rulebridge._base.text import message, named_in, render
from rulebridge._dice.questions import Question, Suspended
from rulebridge._play import moving
from rulebridge._state.draft import Draft
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord
from rulebridge._views.checks import Check, Damage
from rulebridge._views.lines import Note, RollLine

_FEW = 20


def without(state: State, token_ids: Collection[str]) -> State:
    """A copy, as if these tokens had been taken off the table."""
    known = state.copy()
    known.left_out = [*token_ids]
    if token_ids:
        draft = Draft(known)
        for token_id in token_ids:
            draft.put("token", token_id, None)
        draft.prune_encounter()
        known.apply(draft.changes())
        known.cache = state.cache  # each thing in it is kept with the record that it came from
    return known


def as_players_know_it(state: State) -> State:
    return without(state, state.hidden_tokens())


def never_bystanders(state: State) -> set[str]:
    """The hidden tokens that may count in any action, wherever they stand."""
    return _tied(state, {*state.hidden_tokens()})


def play_without_bystanders(state: State, attempt_on: Callable[[State], Attempt]) -> Attempt:
    """Play on the whole table, to see who takes part, and then again without those who do not."""
    whole, question = _play(attempt_on(state))
    if idle := bystanders(whole, question):
        again = attempt_on(without(state, idle))
        again.run.tape.repeat(whole.run.tape)
        known, its_question = _play(again)
        known.run.draft.lay_over(state)
        if not _changes_the_order(known) and not _stood_on(known, idle):
            known.run.tape.keep_spare_faces(whole.run.tape)
            known.run.tape.keep_answers_of(idle, whole.run.tape)
            _tell_the_gm(known, [each.id for each in whole.run.caught or () if each.id in idle])
            whole, question = known, its_question
    if question:
        raise Suspended(question)
    return whole


def _tell_the_gm(played: Attempt, caught: list[str]) -> None:
    """Of hidden tokens in an area that did nothing to them, since it may matter to the story."""
    for token_id in caught:
        text = message("catches-hidden", who=played.run.token(token_id))
        played.run.lines.append(Note("note", text, token_id, secret=True))


def _play(attempt: Attempt) -> tuple[Attempt, Question | None]:
    try:
        return attempt.play(), None
    except Suspended as suspended:
        return attempt, suspended.question


def bystanders(played: Attempt, question: Question | None = None) -> set[str]:
    """The hidden tokens that neither act, nor are acted on, nor are walked into."""
    state = played.run.draft.before
    actors = (state.tokens[actor.id] for actor in played.actors)
    if any(map(state.is_hidden, actors)) or _changes_the_order(played):
        return set()
    if played.run.concealed and not played.actors:  # a report, which only the GM reads
        return set()
    in_question = (question.token, *question.doers) if question else ()
    idle = {*state.hidden_tokens()} - {*_taking_part(played), *in_question}
    idle -= _tied(state, idle)
    return idle - _walked_into(played, idle)


def _changes_the_order(played: Attempt) -> bool:
    return any(change.kind == "encounter" for change in played.run.draft.changes())


def _taking_part(played: Attempt) -> Iterator[str | None]:
    run = played.run
    yield from (token.id for token in played.targets)
    yield from (change.id for change in run.draft.changes() if change.kind == "token")
    for value in played.request.with_.values():
        named = value if isinstance(value, list | dict) else [value]
        hidden = run.draft.before.hidden_tokens()
        yield from (match(each, hidden) for each in named if isinstance(each, str))
    for line in run.lines:
        if isinstance(line, Check | Damage):
            yield from (token.id for token in (line.by, line.target) if token)
        elif isinstance(line, RollLine):
            yield line.by
        elif isinstance(line, Note) and not played.actors:
            # What is done for the whole table is done for it too, though it comes to nothing.
            yield line.token
            yield from named_in(render(line.text)) if line.secret else ()


def _tied(state: State, hidden: set[str]) -> set[str]:
    """To a token that is seen: as its other self, by an effect, or as a chariot's horse is."""
    if not hidden:
        return set()
    seen = {k: token for k, token in state.tokens.items() if not state.is_hidden(token)}
    actors = {token["actor"] for token in seen.values()}
    named = {each for token in seen.values() for each in _named_by(token)}
    return {
        each
        for each in hidden
        if each in named
        or state.tokens[each]["actor"] in actors
        or not seen.keys().isdisjoint(_named_by(state.tokens[each]))
    }


def _named_by(token: TokenRecord) -> Iterator[str]:
    yield from filter(None, (effect.get("source") for effect in token["effects"].values()))
    for value in token["stats"].values():
        if isinstance(value, list):
            yield from (each for each in value if isinstance(each, str))


def _walked_into(played: Attempt, idle: set[str]) -> set[str]:
    """Those on the path of a move, however far the rules let it go."""
    if played.spec.name != "move" or not idle:
        return set()
    run, met = played.run, set()
    finish = run.savepoint()
    run.draft.go_back_to({})
    try:
        for mover in played.actors:
            if played.request.origin:
                moving.place(run, mover, played.request.origin)
            for step in moving.plan(run, mover, played.waypoints(), set()).steps:
                near = idle
                if len(idle) > _FEW:
                    moving.place(run, mover, step.end)
                    near = idle & {other.id for other in mover.nearby(0)}
                met |= {each for each in near if moving.overlap(mover, run.token(each), step.end)}
    except Refused:  # it cannot even set out
        pass
    run.roll_back(finish)
    return met


def _stood_on(played: Attempt, idle: set[str]) -> bool:
    run = played.run
    moved = [run.token(change.id) for change in run.draft.changes() if change.field == "at"]
    return any(moving.overlap(token, run.token(each)) for token in moved for each in idle)


def owners_asked(state: State, question: Question) -> list[str]:
    """Who may answer besides the GM. What hidden tokens do is put only to those they do it to."""
    asked = state.tokens.get(question.token or "")
    if asked is None or state.is_hidden(asked):
        return []
    doers = [state.tokens[each] for each in question.doers if each in state.tokens]
    is_unseen = doers and all(map(state.is_hidden, doers))
    return [] if is_unseen and question.looks_on else list(asked["owners"])
