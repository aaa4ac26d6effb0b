"""Whether a move or an area means something else now, since tokens have changed places."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from rulebridge._attempts.attempt import Attempt
from rulebridge._attempts.bystanders import as_players_know_it, without
from rulebridge._base.errors import Invalid, Refused
from rulebridge._base.labels import meant
from rulebridge._base.text import message
from rulebridge._dice.tape import Tape
from rulebridge._map.geometry import same_place
from rulebridge._play import moving, performing
from rulebridge._play.resolution import Resolution
from rulebridge._powers import targeting, using
from rulebridge._state.requests import Request
from rulebridge._state.rights import Rights
from rulebridge._state.state import State
from rulebridge._table.journal import Journal
from rulebridge._table.staleness import LOOK_BACK, Stale

_Places = dict[str, Sequence[float] | None]
"""Where each token was drawn; None for one that was not."""


def require_same_places(
    state: State,
    journal: Journal,
    seen: int,
    request: Request,
    rights: Rights,
    new_run: Callable[[State, Tape], Resolution],
) -> None:
    if seen >= state.seq or request.origin:  # a drag that has already happened says where from
        return
    if not meant(request.do, ["move", "use"]):
        return
    known = state if rights.gm else as_players_know_it(state)

    def attempt_on(table: State) -> Attempt:
        return Attempt(new_run(table, Tape(random.Random(0), {}, {})), request)

    now = attempt_on(known)
    is_an_area = now.spec.name == "use" and not now.targets
    if now.spec.plugin != "bridge" or not (is_an_area or now.spec.name == "move"):
        return
    if state.seq - seen > LOOK_BACK:
        raise Stale(message("stale-place"))
    places = {k: at for k, at in _places_at(journal, seen, rights).items() if k in known.tokens}
    if not is_an_area:
        if now.run.guarded(partial(_sets_out_from_elsewhere, now, places)):
            raise Stale(message("stale-place"))
    elif places:
        newcomers = {k for k, at in places.items() if at is None} - {t.id for t in now.actors}
        then = attempt_on(without(known, newcomers))
        for token_id, at in places.items():
            if at is not None:
                moving.place(then.run, then.run.token(token_id), at)
        if _caught(then) != _caught(now):
            raise Stale(message("stale-area"))


def _places_at(journal: Journal, seen: int, rights: Rights) -> _Places:
    """Of the tokens that have moved or appeared since. A tabletop had its own changes on show."""
    places: _Places = {}
    for entry in journal.since(seen):
        for change in entry["changes"]:
            if change.kind != "token" or entry.get("from_tabletop"):
                continue
            if change.field == "at":
                places.setdefault(change.id, change.before)
            elif change.field in (None, "scene") or (change.field == "hidden" and not rights.gm):
                places[change.id] = None
    return places


def _sets_out_from_elsewhere(move: Attempt, places: _Places) -> bool:
    """One that is there already has been taken along by another, as a mount is by its rider."""
    for token in move.actors:
        if token.id in places:
            harmless = filter(None, (places[token.id], move.waypoints()[-1]))
            if not any(same_place(list(at[:2]), list(token.at[:2])) for at in harmless):
                return True
    return False


def _caught(attempt: Attempt) -> set[str]:
    """Nobody, where it cannot be used at all: playing it will say why."""
    run, caught = attempt.run, set[str]()

    def aim() -> None:
        for user in attempt.actors:
            action = performing.prepare(run, attempt.spec, user, (), attempt.request.with_)
            params = action.params(using.UseParams)
            use = using.prepared(run, user, params)
            targeting.aim(use, params.at)
            caught.update(token.id for token in targeting.caught(use))

    run.forced = True  # a point that is out of range still catches someone
    with suppress(Invalid, Refused):
        run.guarded(aim)
    return caught
