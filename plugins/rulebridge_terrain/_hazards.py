"""What all hazards share: the ruleset's own check, and its own damage."""

from collections.abc import Iterable

from rulebridge.api import Basis, Damage, Dice, Game, Hazard, Tag, Token, Words

from ._plugin import terrain


def able(game: Game, token: Token, rule: str) -> None:
    """Refuse an action of a token that can do nothing at all."""
    if token.has(Tag.DOWN, Tag.HELPLESS):
        game.refuse(rule, terrain.text("cannot-act", who=token))


def bar_the_way(game: Game, rule: str, reason: Words) -> None:
    """Refuse a move. A table that only warns lets a person's move through, but not a rule's."""
    game.refuse(rule, reason, soft=game.action.name == "move")


def passes(
    game: Game,
    token: Token,
    rule: str,
    title: str,
    *,
    kind: str = "evasion",
    modifier: int = 0,
    basis: Basis | None = None,
) -> bool:
    """Have the ruleset check a hazard. `title` is the key of a message."""
    hazard = Hazard(kind, token, rule=rule, title=terrain.text(title))
    if modifier:
        hazard.bonus.add(rule, modifier, basis=basis)
    return game.hazard(hazard)


def hurt(
    game: Game,
    token: Token,
    rule: str,
    *amounts: int | str | Dice,
    basis: Basis | None = None,
    tags: Iterable[str] = (),
    tells_hp: bool = False,
) -> int:
    """Deal a hazard's damage, and return the hit points lost."""
    damage = Damage(token, label="hazard", tags={Tag.HAZARD, *tags}, tells_hp=tells_hp)
    for amount in filter(None, amounts):
        damage.amount.add(rule, amount, basis=basis)
    return game.deal(damage)
