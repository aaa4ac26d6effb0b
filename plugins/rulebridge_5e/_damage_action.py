"""The `damage` action: harm that needs no attack roll and allows no save."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from rulebridge.api import Action, Damage, Game, Invalid, Model, Outcome
from rulebridge_5e._damage import add_parts
from rulebridge_5e._damage_text import DamageText, read_damage
from rulebridge_5e._hit import ExtraDamage, last_hit
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._sheet_warnings import warn_of_odd_damage
from rulebridge_5e._stats import property_name


class DamageParams(Model):
    damage: Annotated[list[DamageText], Field(min_length=1)]
    properties: list[Annotated[str, AfterValidator(property_name)]] = []
    extra: bool = False

    @model_validator(mode="after")
    def _is_no_healing(self) -> Self:
        """What is added to a hit may take something off it."""
        parts = [read_damage(each).dice for each in self.damage]
        total = sum(dice.flat for dice in parts)
        if total < 0 and not (self.extra or any(dice.sides for dice in parts)):
            raise Invalid(text("below-zero", value=total), ("damage",))
        return self


@plugin.action(
    "damage", params=DamageParams, by="optional", targets="many", gm_only=True, tabletop=True
)
def deal_damage(game: Game, action: Action) -> Outcome | None:
    """It costs nothing: whatever causes it has taken the action."""
    params, targets = action.params(DamageParams), list(dict.fromkeys(action.targets))
    tags = set(params.properties)
    warn_of_odd_damage(game, params.damage, is_added=params.extra)
    if params.extra:
        hit = last_hit(action.by)
        if hit is None or [hit.target] != [target.id for target in targets]:
            game.say(text("no-hit-to-add-to", who=action.by, target=targets), rule="5e.damage")
            return "ignored"
        title, tags = text("extra-damage"), tags.union(hit.tags)
        first: Damage = ExtraDamage(targets[0], action.by, title=title, tags=tags, hit=hit)
    else:
        first = Damage(targets[0], action.actor, tags=tags)
    add_parts(first, params.damage, text("rolled"))
    game.roll_damage(first)
    for damage in [first, *map(first.copy_for, targets[1:])]:
        game.deal(damage)
    return None
