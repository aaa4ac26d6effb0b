"""Who rides whom. A rider is `mounted`, and its mount `ridden`; each is the other's source."""

from rulebridge.api import Game, Token

MOUNTED, RIDDEN = "mounted", "ridden"
STEERED = "steered"
"""The data of `ridden`, for a mount that its rider controls."""


def _source(game: Game, token: Token, effect: str) -> Token | None:
    effects = token.effects(effect)
    return game.find(effects[0].source) if effects else None


def mount_of(game: Game, rider: Token) -> Token | None:
    return _source(game, rider, MOUNTED)


def rider_of(game: Game, mount: Token) -> Token | None:
    return _source(game, mount, RIDDEN)


def partner_of(game: Game, token: Token) -> Token | None:
    return mount_of(game, token) or rider_of(game, token)


def steered_by(game: Game, mount: Token) -> Token | None:
    effects = mount.effects(RIDDEN)
    return game.find(effects[0].source) if effects and effects[0].data == STEERED else None


def legs_of(game: Game, token: Token) -> Token:
    """Whose speed takes it along."""
    return mount_of(game, token) or token


def in_reach(game: Game, by: Token, target: Token, feet: float) -> bool:
    """A rider strikes, and is struck, from any part of its mount's space."""
    return by.reaches(target, feet) or legs_of(game, by).reaches(legs_of(game, target), feet)
