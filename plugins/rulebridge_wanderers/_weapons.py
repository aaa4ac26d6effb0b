"""Weapons: what each deals, and who may use its ability."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import field_validator

from rulebridge.api import Basis, Dice, Game, Model, Refused, Tag, Tally, Token, Words
from rulebridge_wanderers._plugin import Amount, Options, Stats, WeaponName, plugin

Ability = Literal["brace", "bleed", "parry", "cleave", "crush"]


class WeaponRow(Model):
    ability: Ability | None = None
    damage: Amount | None = None
    enemy_damage: Amount | None = None
    dice: str | None = None
    reach: Amount = 5
    """A blow from farther off is not refused, but counts as ranged."""

    @field_validator("dice")
    @classmethod
    def _is_a_formula(cls, dice: str | None) -> str | None:
        return None if dice is None else str(Dice.parse(dice))


_ROWS = tomllib.loads(Path(__file__).with_name("weapons.toml").read_text(encoding="utf-8"))
WEAPONS = plugin.table(
    "weapons", WeaponRow, {name: WeaponRow.model_validate(row) for name, row in _ROWS.items()}
)


@dataclass(frozen=True, slots=True)
class Weapon:
    """A weapon in the hands of one token."""

    name: WeaponName
    row: WeaponRow
    damage: int | str | None
    basis: Basis | None = None

    @property
    def label(self) -> Words:
        return plugin.text(f"choice-{self.name}")

    def add_damage(self, amount: Tally, rule: str) -> None:
        amount.add(rule, self.damage or 0, self.label, tags=[Tag.SHEET], basis=self.basis)


def weapon_of(
    game: Game, token: Token, name: WeaponName | None = None, damage: int | None = None
) -> Weapon:
    """The sheet's weapon, or the one named. The sheet's `damage` is for its own weapon alone."""
    stats = token.stats(Stats)
    name = name or stats.weapon
    row = game.lookup(WEAPONS, name)
    own = stats.damage if name == stats.weapon else None
    for_enemy = None if token.hero else row.enemy_damage
    for figure in (damage, row.dice, own, for_enemy, row.damage):
        if figure is not None:
            return Weapon(name, row, figure)
    if name == "fists":
        return Weapon(name, row, game.options(Options).fists_damage, "ruling")
    return Weapon(name, row, None)


def require_damage(token: Token, weapon: Weapon) -> None:
    if weapon.damage is None:
        key = "no-damage" if weapon.name == token.stats(Stats).weapon else "no-damage-for-other"
        raise Refused("wanderers.damage", plugin.text(key, who=token, weapon=weapon.label))


def require_ability(game: Game, token: Token, weapon: Weapon, ability: Ability) -> None:
    if not token.hero:
        game.refuse("wanderers.enemies", plugin.text("heroes-only"))
    if weapon.row.ability != ability:
        game.refuse(f"wanderers.{ability}", plugin.text(f"{ability}-needs"))
