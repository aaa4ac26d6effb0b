"""Standing orders: what a token has declared, and how much of it still holds."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rulebridge.api import TACTICS, Game, Tag, Token

GUARDS = ("parry", "hold-off")
STANCES = (*GUARDS, "shield-wall")
"""Tactics that need no target, and so outlast one."""


@dataclass(frozen=True)
class Order:
    targets: list[str] = field(default_factory=list)
    tactics: list[str] = field(default_factory=list)
    given: Mapping[str, Any] = field(default_factory=dict)
    """The rest of the declaration's parameters, for each attack that it makes."""
    wrestle: bool = False
    waived: list[str] = field(default_factory=list)
    """Tactics whose needs the GM overruled."""
    unseen: list[str] = field(default_factory=list)
    """Targets that were hidden already, so that the GM meant it to go after them all the same."""

    def __bool__(self) -> bool:
        return bool(self.targets or self.tactics or self.given or self.wrestle)

    def without(self, tactics: Collection[str]) -> "Order":
        return replace(self, tactics=[name for name in self.tactics if name not in tactics])


NO_ORDER = Order()


def holds(game: Game, token: Token) -> set[str]:
    """The tactics that start with a wrestler's hold, an add-on's among them."""
    return {choice.value for choice in game.choices(token, TACTICS) if Tag.HELD in choice.tags}


def order_of(game: Game, token: Token, upright: Collection[str] = ()) -> Order:
    """The token's order, less whatever hung on a target that has since fallen, gone or been hidden.

    The targets in `upright` count as standing even if they are down.
    """
    order = _as_given(token)
    if not order.targets:
        return order
    targets = _standing(game, order, upright)
    standing = [target.id for target in targets if not _has_lost(token, target, order)]
    if standing == order.targets:
        return order
    if standing:
        return replace(order.without(["double-attack"]), targets=standing)
    lasting = (*STANCES, *holds(game, token)) if token.has("holding") else STANCES
    tactics = [name for name in order.tactics if name in lasting]
    return replace(order, targets=[], tactics=tactics, wrestle=False) if tactics else NO_ORDER


def _as_given(token: Token) -> Order:
    stored = next((effect.data for effect in token.effects("order")), None)
    return Order(**stored) if stored else NO_ORDER


def lost_targets(game: Game, token: Token) -> list[Token]:
    order = _as_given(token)
    return [target for target in _standing(game, order) if _has_lost(token, target, order)]


def _has_lost(token: Token, target: Token, order: Order) -> bool:
    """To go after a hidden token would show the players where it is."""
    return target.hidden and not token.hidden and target.id not in order.unseen


def _standing(game: Game, order: Order, upright: Collection[str] = ()) -> list[Token]:
    targets = filter(None, map(game.find, order.targets))
    return [target for target in targets if target.id in upright or not target.has(Tag.DOWN)]


def set_order(token: Token, order: Order) -> None:
    """An order is a quiet effect, so that the GM sees who has one and can lift it."""
    if order:
        token.apply("order", data=asdict(order), condition=False)
    else:
        token.lift("order")
