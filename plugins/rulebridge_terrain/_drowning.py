"""Who is drowning, why, and what each round of it does."""

from typing import Annotated

from rulebridge.api import (
    TACTICS,
    Acted,
    Acting,
    Action,
    Applied,
    Choice,
    Form,
    Game,
    Lifted,
    Model,
    Moved,
    RoundEnded,
    RoundStarted,
    Tag,
    Token,
    Traits,
    Until,
)

from ._hazards import able, hurt, passes
from ._landscapes import aloft, features
from ._plugin import Options, terrain

_RULE, _FAILURES = "terrain.drown", "drown_failures"
_VICTIMS, _DECLARED = "terrain.victims", "terrain.declared"
"""On one who has chosen the tactic, for this hold or as a standing order: the ids that it named,
or an empty list for whoever it holds."""
_AFLOAT = "terrain.afloat"
"""On an unconscious token whose head has been got above the water."""
_BY_RULE = "by-rule"
"""The data of a `drowning` that ends with its cause. One that the GM put on is left alone."""
_DRAGGED = "dragged"
"""The data of a rescuer's `drowning`, which ends when it climbs or walks out of the water."""


class Tactics(Model):
    tactics: Annotated[list[str], Form(open=True)] = []


def _in_deep_water(game: Game, token: Token) -> bool:
    ground = token.ground
    deep = features(game, ground).deep and not aloft(game, token, ground.elevation)
    return deep or token.has("overboard")


def in_open_water(game: Game, token: Token) -> bool:
    """Deep water with no mire in it, into which a rescuer has to go."""
    mire = token.has("stuck") or features(game, token.ground).mire
    return _in_deep_water(game, token) and not mire


def _is_limp(token: Token) -> bool:
    """Whether it cannot keep its own head above water."""
    return token.has(Tag.DOWN, Tag.UNCONSCIOUS)


def _holds(holder: Token, victim: Token) -> bool:
    """A hold that came from the tabletop has no source, and anyone in reach may claim it."""
    if victim is holder or not victim.has(Tag.HELD):
        return False
    sources = {effect.source for effect in victim.effects() if Tag.HELD in effect.tags}
    return holder.id in sources or (None in sources and holder.reaches(victim))


def _drowners(game: Game, victim: Token) -> list[Token]:
    if not victim.has(Tag.HELD):
        return []
    return [
        token
        for token in game.tokens
        for named in (token.recall(_VICTIMS), token.recall(_DECLARED))
        if named is not None and (not named or victim.id in named) and _holds(token, victim)
    ]


def _breathes(game: Game, token: Token) -> bool:
    return game.emit(Traits(token)).breathes


def start_drowning(game: Game, token: Token, cause: str = _BY_RULE) -> None:
    if not token.has("drowning") and _breathes(game, token):
        token.set_counter(_FAILURES, None)
        token.apply("drowning", data=cause)


def drag_under(game: Game, rescuer: Token, victim: Token) -> None:
    if victim.has("overboard"):
        rescuer.apply("overboard")
    start_drowning(game, rescuer, _DRAGGED)


def get_out(token: Token) -> None:
    """It has left the water by its own efforts."""
    token.lift("overboard")
    if any(effect.data == _DRAGGED for effect in token.effects("drowning")):
        token.lift("drowning")


def save_from_drowning(game: Game, token: Token) -> None:
    for holder in _drowners(game, token):
        holder.remember(_VICTIMS, None)
        holder.remember(_DECLARED, None)
    token.lift("drowning")


def _settle(game: Game, token: Token) -> None:
    """Start or end a token's drowning, by how things stand now."""
    if not token.has("drowning", Tag.DOWN, Tag.UNCONSCIOUS, Tag.HELD):
        return
    wet = _in_deep_water(game, token) and not token.has(Tag.DEAD)
    limp = _is_limp(token) and not token.recall(_AFLOAT)
    sinking = token.has("stuck") or (token.has("overboard") and game.options(Options).sea_drowns)
    if wet and (limp or _drowners(game, token)):
        start_drowning(game, token)
    elif not sinking and any(effect.data == _BY_RULE for effect in token.effects("drowning")):
        token.lift("drowning")


# The tactic


def _water_at_hand(game: Game, token: Token) -> None:
    if not any(_in_deep_water(game, each) for each in (token, *token.nearby())):
        game.refuse(_RULE, terrain.text("too-shallow", who=token))


@terrain.choices(TACTICS)
def offer_the_tactic(game: Game, token: Token) -> list[Choice]:
    return [Choice("drown", terrain.text("choice-drown"), _water_at_hand, [Tag.HELD, _RULE])]


terrain.extend(Tag.HELD, Tactics)


def _means_to_drown(action: Action) -> bool:
    return _RULE in action.tags


@terrain.on(Acting)
def needs_deep_water(game: Game, acting: Acting) -> None:
    action = acting.action
    if action.actor is None or not _means_to_drown(action):
        return
    if not action.targets:
        _water_at_hand(game, action.by)
    for target in action.targets:
        if not _in_deep_water(game, target):
            game.refuse(_RULE, terrain.text("too-shallow", who=target))
        if not _breathes(game, target):
            game.refuse(_RULE, terrain.text("needs-no-air", who=target))


def _can_drown(game: Game, token: Token) -> None:
    able(game, token, _RULE)
    _water_at_hand(game, token)
    in_a_menu = not game.action.targets
    if in_a_menu and not any(_holds(token, other) for other in game.tokens):
        game.refuse(_RULE, terrain.text("holds-nobody", who=token))


@terrain.action("drown", targets="one", check=_can_drown, tags=[_RULE])
def drown(game: Game, action: Action) -> None:
    """The tactic as an action of its own, for a hold that is already on."""
    if not _holds(action.by, action.target):
        game.refuse(_RULE, terrain.text("needs-a-hold", who=action.by, other=action.target))
        action.target.apply("drowning")  # on the GM's word, so only the GM or a rescue ends it


@terrain.on(Acted)
def after_an_action(game: Game, acted: Acted) -> None:
    action, by = acted.action, acted.action.actor
    touched = [*action.targets, *([by] if by else [])]
    if by and (_means_to_drown(action) or Tag.ORDER in action.tags):
        held = [token for token in game.tokens if _holds(by, token)]
        named = [target.id for target in action.targets] if _means_to_drown(action) else None
        # A declaration waits for its hold; any other action has had its chance.
        by.remember(_VICTIMS, named if held else None, Until.encounter_ends())
        if Tag.ORDER in action.tags:
            by.remember(_DECLARED, named, Until.encounter_ends())
        touched += held
    for token in touched:
        _settle(game, token)


# Causes that come and go


@terrain.on(Applied)
def effect_gained(game: Game, applied: Applied) -> None:
    if Tag.UNCONSCIOUS in applied.effect.tags:
        applied.token.remember(_AFLOAT, None)
    _settle(game, applied.token)


@terrain.on(Lifted)
def effect_lifted(game: Game, lifted: Lifted) -> None:
    token, name = lifted.token, lifted.effect.name
    if name == "drowning":
        token.set_counter(_FAILURES, None)
        save_from_drowning(game, token)
        if _is_limp(token) and _in_deep_water(game, token):
            token.remember(_AFLOAT, True)
        return
    if token.recall(_AFLOAT) and not _is_limp(token):
        token.remember(_AFLOAT, None)
    if Tag.HELD in lifted.effect.tags and (holder := game.find(lifted.effect.source)):
        holder.remember(_VICTIMS, None)
    _settle(game, token)


@terrain.on(Moved)
def moved(game: Game, event: Moved) -> None:
    token = event.route.token
    if token.has("drowning") and not _in_deep_water(game, token):
        get_out(token)
    _settle(game, token)


@terrain.on(RoundStarted)
def notice_edits(game: Game, event: RoundStarted) -> None:
    """A sync fires no rule, so what it changed is noticed here."""
    for token in game.encounter.tokens if game.encounter else ():
        if token.recall(_AFLOAT) and not _is_limp(token):
            token.remember(_AFLOAT, None)
        if not token.has("drowning") and token.counter(_FAILURES):
            token.set_counter(_FAILURES, None)
        _settle(game, token)


# Each round


@terrain.on(RoundEnded)
def gasp(game: Game, event: RoundEnded) -> None:
    options = game.options(Options)
    for token in game.encounter.tokens if game.encounter else ():
        _settle(game, token)
        spent = not token.hp or token.has(Tag.DOWN)
        drowned = spent and token.counter(_FAILURES) >= options.drown_failures
        if not token.has("drowning") or drowned or token.has(Tag.DEAD):
            continue
        modifier = options.drown_modifier
        if passes(
            game, token, _RULE, "check-drown", kind="vigor", modifier=modifier, basis="ruling"
        ):
            continue
        failures = token.counter(_FAILURES) + 1
        token.set_counter(_FAILURES, failures)
        drowned = failures >= options.drown_failures
        key, left = "drowns" if drowned else "swallows-water", options.drown_failures - failures
        game.say(terrain.text(key, who=token, left=left), rule=_RULE, basis="ruling", about=token)
        if drowned:
            _overcome(game, token)


def _overcome(game: Game, token: Token) -> None:
    hurt(
        game, token, _RULE, max(token.hp, 1), basis="ruling", tags=[Tag.UNAVOIDABLE], tells_hp=True
    )
    # A game may have wounds that no one blow fills.
    if not game.companion and token.hp and not token.has(Tag.DOWN):
        token.apply("drowned")
