"""What a player may ask for, and which tokens they may name."""

from rulebridge._base.errors import Forbidden, Invalid, inside
from rulebridge._base.labels import fold, meant
from rulebridge._base.models import Json, form_of
from rulebridge._base.text import message
from rulebridge._play.checks.own_saves import SAVE_ROLL
from rulebridge._play.game import game_of
from rulebridge._play.resolution import Resolution
from rulebridge._rules.declaration import ActionSpec
from rulebridge._state.requests import Request
from rulebridge._views.token import Token


def visible_token(run: Resolution, token_id: str, where: str) -> Token:
    """To a player, a hidden token is no different from one that does not exist."""
    try:
        is_exact = run.draft.find_token(token_id) is not None
        token = run.token(token_id) if is_exact else game_of(run).token(token_id)
    except Invalid as error:
        raise inside(error, where) from None
    if not run.rights.gm and run.draft.is_hidden(run.draft.token(token.id)):
        raise Invalid(message("no-such-token"), (where,))
    return token


def authorise(run: Resolution, request: Request, spec: ActionSpec, actors: list[Token]) -> None:
    """Raise `Forbidden` unless the player may send this request."""
    rights = run.rights
    if spec.gm_only:
        raise Forbidden(message("gm-only", what=spec.name), ("do",))
    for field in ("force", "modifier"):
        if getattr(request, field):
            raise Forbidden(message("gm-only", what=field), (field,))
    if request.origin and not rights.relayed:
        raise Forbidden(message("gm-only", what="origin"), ("origin",))
    gives_faces = any(fold(key).partition(".")[0] == SAVE_ROLL for key in request.answers)
    gives_dice = request.dice or gives_faces or spec.name == "roll"
    if gives_dice and not (rights.relayed or run.settings.player_dice):
        raise Forbidden(message("no-player-dice"), ("dice",))
    if not _acts_for_all(run, actors):
        raise Forbidden(message("not-your-token"), ("by",))
    if spec.name == "next":
        turn = run.encounter.turn if run.encounter else []
        if not turn or not _acts_for_all(run, turn):
            raise Forbidden(message("not-your-turn"), ("do",))
    elif not actors and spec.name != "roll":
        raise Forbidden(message("not-your-token"), ("by",))
    _authorise_parameters(run, spec, request.with_)


def _acts_for_all(run: Resolution, tokens: list[Token]) -> bool:
    return all(run.rights.acts_for(run.draft.token(token.id)) for token in tokens)


def _authorise_parameters(run: Resolution, spec: ActionSpec, given: Json) -> None:
    fields = run.rules.params.get(spec.name, {})
    for key, value in given.items():
        name = meant(key, fields)
        if name is None or value is None or value == fields[name].default:
            continue
        form = form_of(fields[name])
        if not form.open:
            raise Forbidden(message("gm-only", what=name), ("with", name))
        if form.widget == "token":
            for token_id in value if isinstance(value, list) else [value]:
                visible_token(run, str(token_id), "with")
