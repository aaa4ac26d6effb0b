"""An attack as it is meant, before any die is rolled."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from rulebridge.api import Form, Model, Strike, Token
from rulebridge_lm._fighter import Fighter
from rulebridge_lm._stats import WeaponName
from rulebridge_lm._tables import Weapon

_KNIFE_RANGE = 20


class AttackParams(Model):
    tactics: Annotated[list[str], Form(open=True, compare=True)] = []
    weapon: Annotated[WeaponName | None, Form(open=True)] = None
    ranged: Annotated[bool, Form(open=True)] = False
    gallop: Annotated[bool, Form(open=True)] = False
    behind: bool = False
    unseen: bool = False


@dataclass
class Plan:
    by: Fighter
    weapon: WeaponName
    targets: Sequence[Token] = ()
    tactics: Sequence[str] = ()
    params: AttackParams | None = None
    aimed: bool = False
    wrestling: bool = False
    power: Strike | None = None
    """The attack is this one of a power's, and no weapon's."""

    @classmethod
    def of(cls, by: Fighter, targets: Sequence[Token], params: AttackParams) -> "Plan":
        tactics = list(dict.fromkeys(params.tactics))
        return cls(by, params.weapon or by.weapon, targets, tactics, params)

    @cached_property
    def arms(self) -> Weapon:
        return self.by.arms(self.weapon)

    @cached_property
    def ranged(self) -> bool:
        if self.power:
            return self.power.kind == "ranged"
        token, use = self.by.token, self.arms.use
        said = self.params is not None and self.params.ranged
        if use != "either":
            return use == "missile" or (said and not token.scene.map)
        if said or not self.targets or "charge" in self.tactics:
            return said
        return not token.reaches(self.targets[0], self.by.options.reach)

    @property
    def range(self) -> int:
        """Its reach in melee; for a missile, how far it carries without a penalty."""
        options = self.by.options
        if not self.ranged:
            return options.reach
        might = self.by.score("might")
        ranges = {
            "bow": options.bow_range,
            "sling": options.sling_range,
            "javelin": options.javelin_range * might,
            "net": might,
        }
        return ranges.get(self.weapon, _KNIFE_RANGE)

    @property
    def behind(self) -> bool:
        return "sneak" in self.tactics or (self.params is not None and self.params.behind)

    def unseen_by(self, target: Fighter) -> bool:
        said = self.params is not None and (self.params.unseen or self.params.behind)
        return said or not target.sees(self.by.token)
