"""A fighter's sheet."""

from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field, field_validator, model_validator

from rulebridge.api import Model, TokenId

WeaponName: TypeAlias = Literal[
    "sword",
    "spear",
    "dagger",
    "barbarian",
    "giant",
    "whip",
    "staff",
    "fists",
    "natural",
    "net",
    "knife",
    "bow",
    "sling",
    "javelin",
]
WEAPON_NAMES: tuple[WeaponName, ...] = get_args(WeaponName)
ScoreName: TypeAlias = Literal["might", "skill", "wits", "luck", "will", "grace"]
Mount: TypeAlias = Literal["horse", "chariot"]
WARRIORS = frozenset({"warrior", "spearman", "noble", "hunter", "amazon", "barbarian", "centaur"})

_Score = Annotated[int, Field(ge=0)]


class Stats(Model):
    """The stats of a token under `lm`. A figure left as None is worked out from the scores."""

    might: _Score = 10
    skill: _Score = 10
    wits: _Score = 10
    luck: _Score = 10
    will: _Score = 10
    grace: _Score = 10

    melee: int | None = None
    missile: int | None = None
    initiative: int | None = None
    evasion: int | None = None
    vigor: int | None = None
    defence: int | None = None

    armour: list[Literal["helmet", "breastplate"]] = []
    shield: bool = False
    natural_armour: int = 0

    weapon: WeaponName = "sword"
    off_hand: WeaponName | None = None
    favoured: WeaponName | None = None
    magic_weapon: WeaponName | None = None
    weapon_modifier: int = 0

    class_: str | None = Field(default=None, alias="class")
    level: Annotated[int, Field(ge=0)] = 1
    kind: Literal["human", "animal", "monster", "animate"] = "human"
    legs: Annotated[int, Field(ge=0)] = 2
    major: bool = False
    load: Literal["light", "encumbered", "overloaded"] = "light"
    mount: Mount | None = None
    steeds: list[TokenId] = []

    @model_validator(mode="before")
    @classmethod
    def _read_shorthand(cls, data: Any) -> Any:
        """`favoured: true` and `magic_weapon: true` mean the main weapon; `+1` does as well."""
        if not isinstance(data, dict):
            return data
        data = dict(data)
        if type(bonus := data.get("magic_weapon")) is int:
            data.setdefault("weapon_modifier", bonus)
        for name in ("favoured", "magic_weapon"):
            value = data.get(name)
            if isinstance(value, str):
                value = _YES_OR_NO.get(value.strip().casefold(), value)
            if isinstance(value, int):
                data[name] = (data.get("weapon") or "sword") if value else None
        if str(data.get("class")).strip().casefold() == "centaur":
            data.setdefault("legs", 4)
        return data

    @field_validator("class_")
    @classmethod
    def _one_spelling(cls, name: str | None) -> str | None:
        return name and name.strip().casefold()

    @field_validator("armour")
    @classmethod
    def _each_piece_once(cls, pieces: list[str]) -> list[str]:
        return list(dict.fromkeys(pieces))


_YES_OR_NO = {"true": True, "yes": True, "да": True, "false": False, "no": False, "нет": False}
