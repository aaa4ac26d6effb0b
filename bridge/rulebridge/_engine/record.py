"""A result as the journal keeps it. Its shape is a stored format: see `docs/storage.md`."""

from rulebridge._engine.game import Game
from rulebridge._engine.models import Json
from rulebridge._engine.rules import Rules
from rulebridge._engine.state import ONLY
from rulebridge._engine.updates import draw_updates

_OF_ENCOUNTER = ("round", "phase", "order", "turn", "initiative")


def encounter_summary(encounter: Json | None) -> Json | None:
    return encounter and {name: encounter[name] for name in _OF_ENCOUNTER}


def seal(game: Game, facts: Json, *, undoable: bool, old_rules: Rules | None = None) -> Json:
    """Add to the `facts` of a result what it changes, and what is needed to cut it later."""
    draft, state = game._draft, game._draft.state
    seq = state.seq + 1
    updates, recast = draw_updates(draft, old_rules or game._rules, game._rules)
    encounter = encounter_summary(draft.find("encounter", ONLY))
    ids = {*game._tokens, *(update["token"] for update in updates)}
    ids.update(encounter["initiative"] if encounter else ())
    cast = {}
    for token_id in ids:
        token = draft.find("token", token_id) or state.tokens.get(token_id)
        if token:
            cast[token_id] = [token["name"], token["hidden"], token["hero"], token["owners"]]
    record = {
        "seq": seq,
        "undo": seq if undoable else state.undo,
        "redo": 0 if undoable else state.redo,
        "user": None if game._rights.gm else game._rights.user,
        "changes": draft.changes(),
        "updates": updates,
        "encounter": encounter,
        "cast": cast,
        **facts,
    }
    if undoable:
        record["below"] = state.undo
    if recast:
        record["recast"] = recast
    return record
