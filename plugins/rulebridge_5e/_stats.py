"""A creature's sheet."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import AfterValidator, Field, model_validator

from rulebridge.api import Form, Model, meant
from rulebridge_5e import _classes
from rulebridge_5e._classes import CLASSES, SUBCLASSES
from rulebridge_5e._condition_list import CONDITIONS
from rulebridge_5e._damage_text import DamageText, DamageType, damage_type
from rulebridge_5e._races import RACES

Ability: TypeAlias = Literal["str", "dex", "con", "int", "wis", "cha"]
Skill: TypeAlias = Literal[
    "athletics",
    "acrobatics",
    "sleight-of-hand",
    "stealth",
    "arcana",
    "history",
    "investigation",
    "nature",
    "religion",
    "animal-handling",
    "insight",
    "medicine",
    "perception",
    "survival",
    "deception",
    "intimidation",
    "performance",
    "persuasion",
]
CreatureType: TypeAlias = Literal[
    "aberration",
    "beast",
    "celestial",
    "construct",
    "dragon",
    "elemental",
    "fey",
    "fiend",
    "giant",
    "humanoid",
    "monstrosity",
    "ooze",
    "plant",
    "swarm",
    "undead",
]
Mastery: TypeAlias = Literal["cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex"]
MonsterTrait: TypeAlias = Literal[
    "flyby", "swarm", "fluid", "incorporeal", "reactive", "devils-sight"
]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
_SKILLS: dict[Ability, tuple[Skill, ...]] = {
    "str": ("athletics",),
    "dex": ("acrobatics", "sleight-of-hand", "stealth"),
    "int": ("arcana", "history", "investigation", "nature", "religion"),
    "wis": ("animal-handling", "insight", "medicine", "perception", "survival"),
    "cha": ("deception", "intimidation", "performance", "persuasion"),
}
ABILITY_OF = {skill: ability for ability, skills in _SKILLS.items() for skill in skills}
_SPELT_OUT = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ABILITY_NAMES: dict[str, Ability] = dict(zip(_SPELT_OUT, ABILITIES, strict=True))
PROPERTIES = (
    "adamantine", "ammunition", "cast", "finesse", "grappling", "heavy", "held", "light", "loading",
    "magical", "natural", "reach", "silvered", "spell", "thrown", "two-handed", "underwater",
    "versatile",
)  # fmt: skip
_SYNONYMS = {"magic": "magical", "silver": "silvered"}
UNARMED = "unarmed"
_HIGHEST_LEVEL = 30
_NOTE_OF_A_LEVEL = re.compile(
    # Any other letter that touches the figure may be a mistyped digit, as in `1o`.
    r"(?:[^\d-]*[^\w-]|lv|lvl|level|ур)?(\d{1,2})(?:\.0)?(?:st|nd|rd|th|й|го|lvl|ур)?(?:\W\D*)?",
    re.IGNORECASE,
)
_LISTED: dict[str, Collection[str]] = {"class": CLASSES, "subclass": SUBCLASSES, "race": RACES}
_ALSO_CALLED = {
    "клирик": "cleric", "рейнджер": "ranger", "маг": "wizard", "дворф": "dwarf",
    "hill-dwarf": "dwarf", "high-elf": "elf", "lightfoot-halfling": "halfling",
    "rock-gnome": "gnome",
}  # fmt: skip


@lru_cache(maxsize=1024)
def slug(name: str) -> str:
    """One spelling for `Light Crossbow`, `light_crossbow` and `light-crossbow`."""
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


def short_ability(typed: object) -> object:
    """`dex` for `Dexterity`; anything else is left for the model to judge."""
    return ABILITY_NAMES.get(slug(str(typed)), typed)


def _reduced(typed: object) -> object:
    """`fire` for `огонь`; anything else is left for the model to judge."""
    word = slug(str(typed))
    return "all" if word in ("все", "всё", "весь") else damage_type(word) or typed


def _listed(typed: object, names: Collection[str]) -> str | None:
    """Any other value is kept as text, and does nothing: it may be a note, or another game's."""
    if typed is None or typed == "":
        return None
    word = str(typed)
    return meant(_ALSO_CALLED.get(slug(word), word), names) or word


def _level(typed: object) -> int | None:
    """Older sheets may hold any note under this name. One that has a single figure is read."""
    found = _NOTE_OF_A_LEVEL.fullmatch(str(typed))
    return int(found[1]) if found and int(found[1]) <= _HIGHEST_LEVEL else None


def _rating(typed: object) -> float | None:
    """Older sheets may hold any note under this name. Destroy Undead says when it has no figure."""
    found = re.match(r"\s*(?:1/([248])|(\d{1,2}(?:[.,]\d+)?))(?![\w/]|[.,]\w|[.\s]+\d)", str(typed))
    if found is None:
        return None
    return 1 / int(found[1]) if found[1] else float(found[2].replace(",", "."))


def property_name(name: str) -> str:
    return _SYNONYMS.get(slug(name)) or meant(name, PROPERTIES) or slug(name)


def _condition_name(name: str) -> str:
    return meant(name, [each.name for each in CONDITIONS]) or slug(name)


# Inside `Stats`, the scores named `str` and `int` hide the types.
_Whole: TypeAlias = int
_Word: TypeAlias = str
_Count = Annotated[int, Field(ge=0)]
_Feet = Annotated[float, Field(ge=0)]
_Slug = Annotated[str, AfterValidator(slug)]
_Property = Annotated[str, AfterValidator(property_name)]
_Condition = Annotated[str, AfterValidator(_condition_name)]
_Reduced: TypeAlias = Literal["all", DamageType]


class Weapon(Model):
    """One entry of the stat `attacks`: a weapon, a natural attack or an attack spell."""

    bonus: int = 0
    damage: list[DamageText] = []
    reach: _Feet | None = None
    range: Annotated[list[_Feet], Field(max_length=2)] = []
    """The normal range, then the long one if it has one."""
    properties: list[_Property] = []
    mastery: Mastery | None = None
    """It counts only under the 2024 rules."""
    name: str | dict[Literal["en", "ru"], str] | None = None
    """What cards and menus call it in place of its key: one text, or one for each language."""

    @model_validator(mode="before")
    @classmethod
    def _range_as_printed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {key: value for key, value in data.items() if value is not None}
        if isinstance(given.get("range"), str):
            given["range"] = given["range"].split("/")
        return given

    @property
    def melee_reach(self) -> float | None:
        """How far it strikes in melee; None if it only shoots."""
        if self.reach is not None:
            return self.reach
        if self.range and "thrown" not in self.properties:
            return None
        return 10 if "reach" in self.properties else 5


def _names(weapon: Weapon) -> list[str]:
    """In each language that it has one in."""
    return [weapon.name] if isinstance(weapon.name, str) else [*(weapon.name or {}).values()]


class Stats(Model):
    """The stats of a token under `5e`. Read them with `token.stats(Stats)`."""

    class_: Annotated[_Word | None, Form(choices=tuple(CLASSES))] = Field(None, alias="class")
    subclass: Annotated[_Word | None, Form(choices=tuple(SUBCLASSES))] = None
    race: Annotated[_Word | None, Form(choices=tuple(RACES))] = None
    level: Annotated[_Whole, Field(ge=0, le=30)] = 1
    type: CreatureType = "humanoid"
    challenge: Annotated[float, Field(ge=0)] | None = None
    str: _Count = 10
    dex: _Count = 10
    con: _Count = 10
    int: _Count = 10
    wis: _Count = 10
    cha: _Count = 10
    ac: _Whole | None = None
    speed: _Feet = 30
    fly_speed: _Feet = 0
    swim_speed: _Feet = 0
    climb_speed: _Feet = 0
    burrow_speed: _Feet = 0
    skills: dict[Skill, _Whole] = {}
    saves: dict[Ability, _Whole] = {}
    temp_hp: _Count = 0
    rolls_death_saves: bool = False
    dies_at_zero: bool = True
    hit_die: Annotated[_Whole, Field(ge=4, le=20)] = 8
    escape_dc: _Count | None = None
    attack_count: Annotated[_Whole, Field(ge=1)] = 1
    multiattack: list[list[_Slug]] = []
    resistances: list[_Word] = []
    immunities: list[_Word] = []
    vulnerabilities: list[_Word] = []
    damage_reduction: dict[_Reduced, _Whole] = {}
    damage_reduction_bypasses: list[_Property] = []
    condition_immunities: list[_Condition] = []
    monster_traits: list[MonsterTrait] = []
    darkvision: _Feet = 0
    blindsight: _Feet = 0
    attacks: dict[_Word, Weapon] = {}
    slots: dict[Annotated[_Whole, Field(ge=1, le=9)], _Count] = {}
    spell_modifier: _Whole | None = None
    spell_attack: _Whole | None = None
    spell_dc: _Whole | None = None
    _dexterity_in_ac: _Whole | None = None

    @model_validator(mode="before")
    @classmethod
    def _as_people_write(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data, routines = dict(data), data.get("multiattack")
        if routines and isinstance(routines, list) and all(isinstance(n, str) for n in routines):
            data["multiattack"] = [routines]  # one routine, not several of one attack each
        if isinstance(data.get("type"), str):  # "humanoid (elf)", "swarm of Tiny beasts"
            data["type"] = re.sub(r"\s*\(.*| of .*", "", data["type"])
        data |= {key: _listed(data[key], names) for key, names in _LISTED.items() if key in data}
        if (level := _level(data.pop("level", None))) is not None:
            data["level"] = level
        if "challenge" in data:
            data["challenge"] = _rating(data["challenge"])
        if isinstance(data.get("hit_die"), str):
            data["hit_die"] = re.sub(r"(?i)^\s*1?[dкд]", "", data["hit_die"])
        if isinstance(data.get("saves"), dict):
            data["saves"] = {short_ability(name): n for name, n in data["saves"].items()}
        if isinstance(amounts := data.get("damage_reduction"), dict):
            named = {_reduced(kind): amount for kind, amount in amounts.items()}
            if len(named) == len(amounts):  # or else one type is given twice, which is an error
                data["damage_reduction"] = named
        return data

    @model_validator(mode="after")
    def _fill_in(self) -> Self:
        """An effect shifts a stat as it stands here, so an empty one must hold its usual figure."""
        if self.class_ or self.subclass or self.race:
            self._fill_in_hero()
        casting = self.spell_modifier
        if casting is None:
            ability = CLASSES[self.class_].casts_with if self.class_ in CLASSES else None
            score = getattr(self, ability) if ability else max(self.int, self.wis, self.cha)
            casting = (score - 10) // 2
        usual = {
            "ac": 10 + self.modifier("dex") + self.unarmoured_bonus(),
            "spell_modifier": casting,
            "spell_attack": self.proficiency + casting,
            "spell_dc": 8 + self.proficiency + casting,
        }
        if self.ac is None:
            self._dexterity_in_ac = self.modifier("dex")
        vars(self).update({name: n for name, n in usual.items() if getattr(self, name) is None})
        return self

    @model_validator(mode="after")
    def _read_routines(self) -> Self:
        """An attack may be called by its name, in either language, as the stat block shows it."""
        if self.multiattack:
            keys = {slug(n): slug(key) for key, each in self.attacks.items() for n in _names(each)}
            keys |= {slug(key): slug(key) for key in self.attacks}
            routines = [[keys.get(name, name) for name in each] for each in self.multiattack]
            vars(self)["multiattack"] = routines
        return self

    def _fill_in_hero(self) -> None:
        """What is typed stands, since a sheet's figure has counted the class and the race."""
        name, level, race = (
            self.class_ or "",
            self.level,
            RACES.get(self.race or "", RACES["human"]),
        )
        given, own = self.model_fields_set, vars(self)
        usual = {"speed": race.speed + _classes.extra_speed(name, level)}
        usual["darkvision"] = race.darkvision
        if name in CLASSES:
            usual["hit_die"] = CLASSES[name].hit_die
            usual["attack_count"] = _classes.attack_count(name, level)
            own["slots"] = self.slots or _classes.slots(name, level)
        own.update({stat: figure for stat, figure in usual.items() if stat not in given})
        if self.subclass == "thief" and level >= 3 and "climb_speed" not in given:
            own["climb_speed"] = self.speed
        if race.resists and race.resists not in self.resistances:
            own["resistances"] = [*self.resistances, race.resists]
        if level >= 10 and (name == "monk" or self.subclass == "land"):
            own["immunities"] = [*self.immunities, "poison"]
            own["condition_immunities"] = [*self.condition_immunities, "poisoned", "diseased"]

    def unarmoured_bonus(self) -> _Whole:
        """What its class adds to an armour class that is left empty."""
        bonuses = {"barbarian": self.modifier("con"), "monk": self.modifier("wis")}
        return max(bonuses.get(self.class_ or "", 0), 3 if self.subclass == "draconic" else 0)

    @property
    def proficiency(self) -> _Whole:
        """The proficiency bonus of its level."""
        return 2 + max(self.level - 1, 0) // 4

    def modifier(self, ability: Ability) -> _Whole:
        """The modifier of an ability score."""
        score: _Whole = getattr(self, ability)
        return (score - 10) // 2

    def armour_class(self) -> _Whole:
        """As given, or else 10 and the Dexterity modifier."""
        counted = None if "dex" not in self.model_fields_set else self._dexterity_in_ac
        return (self.ac or 0) + (0 if counted is None else self.modifier("dex") - counted)

    def skill(self, skill: Skill) -> _Whole:
        """The full bonus of a skill."""
        trained = self.proficiency if self.is_trained(skill) else 0
        return self.skills.get(skill, self.modifier(ABILITY_OF[skill]) + trained)

    def is_trained(self, skill: Skill) -> bool:
        """Whether a skill's bonus is anything but the bare ability modifier."""
        return skill in self.skills or (self.race in RACES and RACES[self.race].skill == skill)

    def save(self, ability: Ability) -> _Whole:
        """The full bonus of a saving throw."""
        return self.saves[ability] if ability in self.saves else self.usual_save(ability)

    def usual_save(self, ability: Ability) -> _Whole:
        """The bonus of a saving throw that the sheet does not list."""
        trained = _classes.trained_saves(self.class_, self.level) if self.class_ in CLASSES else ()
        return self.modifier(ability) + (self.proficiency if ability in trained else 0)


def ready_reach(weapon: Weapon) -> float | None:
    """Its melee reach, unless it is a spell that must first be cast."""
    return None if "cast" in weapon.properties else weapon.melee_reach


def unarmed_strike(stats: Stats) -> Weapon:
    """Only a sheet that gives a level or a class has a proficiency bonus to add."""
    strength = stats.modifier("str")
    if stats.class_ == "monk":
        best = max(strength, stats.modifier("dex"))
        damage = f"1d{_classes.martial_die(stats.level)}{best:+} bludgeoning"
        magic = ["magical"] if stats.level >= 6 else []
        return Weapon(bonus=best + stats.proficiency, damage=[damage], properties=magic)
    is_proficient = "level" in stats.model_fields_set or stats.class_ in CLASSES
    bonus = strength + (stats.proficiency if is_proficient else 0)
    return Weapon(bonus=bonus, damage=[f"{max(1 + strength, 0)} bludgeoning"])


def ranges_of(weapon: Weapon) -> list[float]:
    """Anything that is not made for it is thrown as an improvised weapon."""
    return weapon.range or [20, 60]


def passive(stats: Stats, skill: Skill) -> int:
    return 10 + stats.skill(skill)
