"""`new-fight`, `clear-dead` and `remove-scene`: what a GM does between fights."""

from collections.abc import Sequence

from rulebridge._actions import turns
from rulebridge._actions.floor import Floor
from rulebridge._actions.rounds import RULE
from rulebridge._base import pacing
from rulebridge._base.errors import Refused, unknown
from rulebridge._base.models import Model, Name, Point
from rulebridge._base.text import message
from rulebridge._base.vocabulary import Tag
from rulebridge._map.grid import WIDTHS
from rulebridge._play.expiry import expire_on_leaving
from rulebridge._play.game import Game, resolution_of
from rulebridge._play.moving import overlap
from rulebridge._play.resolution import Resolution
from rulebridge._state.tokens import is_of_the_party
from rulebridge._views.action import Action
from rulebridge._views.token import Token


class SceneParams(Model):
    scene: Name


class NewFightParams(SceneParams):
    at: Point = (0, 0)
    """Where the heroes come in."""


def new_fight(game: Game, action: Action) -> None:
    """The heroes go on to a scene as they are, and players see that scene in place of the last."""
    run, params = resolution_of(game), action.params(NewFightParams)
    scene_id = _scene_named(run, params.scene)
    homes = {token.scene for token in game.tokens if token.hero}
    if not homes:
        raise Refused(RULE, message("no-heroes"))
    party = [t for t in game.tokens if t.scene in homes and is_of_the_party(run.draft.token(t.id))]
    if game.encounter:
        turns.end(game, action)
        game.say(message("fight-ends"))
    for scene in sorted(homes - {game.scene(scene_id)}, key=lambda scene: scene.id):
        if not run.draft.get("scene", scene.id).get("hidden"):
            run.draft.set("scene", scene.id, "hidden", value=True)
    if run.draft.get("scene", scene_id).get("hidden"):
        run.draft.set("scene", scene_id, "hidden", value=False)
    _bring(run, party, scene_id, params.at)
    for token in party:
        game.say(message("comes-in", who=token), about=token)
        game.place(token, run.draft.token(token.id)["at"])  # the rules undo holds that are left


def _bring(run: Resolution, party: Sequence[Token], scene_id: str, at: Sequence[float]) -> None:
    """One who stood on another of the party, as a rider does, comes in on it."""
    floor, coming = Floor(run), {token.id for token in party}
    for token_id, record in run.draft.tokens().items():
        if token_id not in coming:
            floor.take(record)
    places: dict[Token, list[float]] = {}
    for token in sorted(party, key=lambda token: -WIDTHS[token.size]):
        pacing.progress()
        under = (each for each in token.nearby(0) if each in places and _is_on(token, each))
        if mount := next(under, None):
            x, y, *height = places[mount]
            places[token] = [x + token.at[0] - mount.at[0], y + token.at[1] - mount.at[1], *height]
        else:
            places[token] = floor.set_down(run.draft.token(token.id) | {"scene": scene_id}, at)
    for token, place in places.items():
        run.draft.set_token(token.id, "scene", scene_id)
        run.draft.set_token(token.id, "at", place)


def _is_on(token: Token, other: Token) -> bool:
    return WIDTHS[token.size] < WIDTHS[other.size] and overlap(token, other)


def clear_dead(game: Game, action: Action) -> None:
    """Heroes stay, since they may be raised. In a game with no death, the fallen go."""
    run = resolution_of(game)
    scene = game.scene(_scene_named(run, action.params(SceneParams).scene))
    has_death = any(Tag.DEAD in tags for tags in run.rules.condition_tags.values())
    gone = Tag.DEAD if has_death else Tag.DOWN
    dead = [t for t in game.tokens if t.scene is scene and not t.hero and t.has(gone)]
    if not dead:
        raise Refused(RULE, message("no-dead"))
    _take_off(run, dead)


def remove_scene(game: Game, action: Action) -> None:
    run = resolution_of(game)
    scene = game.scene(_scene_named(run, action.params(SceneParams).scene))
    tokens = [token for token in game.tokens if token.scene is scene]
    if any(token.hero or token.fighting for token in tokens):
        raise Refused(RULE, message("scene-in-use"))
    if len(run.draft.all("scene")) == 1:
        raise Refused(RULE, message("last-scene"))
    run.concealed = True
    _take_off(run, tokens)
    run.draft.put("scene", scene.id, None)


def _scene_named(run: Resolution, scene_id: str) -> str:
    if run.draft.config()["driven"]:
        raise Refused(RULE, message("tabletop-has-the-scenes"))
    if run.draft.find_scene(scene_id) is None:
        raise unknown("scene", scene_id, run.draft.all("scene"), ("with", "scene"))
    return scene_id


def _take_off(run: Resolution, tokens: Sequence[Token]) -> None:
    for token in tokens:
        run.show_change(token, message("token-removed", who=token))
        if token.fighting:
            expire_on_leaving(run, token.id)
    run.catch_up()
    for token in tokens:
        run.draft.put("token", token.id, None)
    run.draft.end_orphans()
    run.draft.prune_encounter()
