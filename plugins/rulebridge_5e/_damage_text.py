"""Damage as people type it, and resistances as stat blocks print them."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import AfterValidator

from rulebridge.api import Dice, Invalid, near_misses

DamageType: TypeAlias = Literal[
    "acid",
    "bludgeoning",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "piercing",
    "poison",
    "psychic",
    "radiant",
    "slashing",
    "thunder",
]
_RUSSIAN = {
    "acid": r"кислот\w*",
    "bludgeoning": r"дробящ\w*",
    "cold": r"холод\w*",
    "fire": r"огонь|огн\w+",
    "force": r"силов\w+",
    "lightning": r"электри\w+|молни\w+",
    "necrotic": r"некроти\w+",
    "piercing": r"колющ\w*",
    "poison": r"яд\w*",
    "psychic": r"психическ\w+",
    "radiant": r"излучени\w+",
    "slashing": r"рубящ\w*",
    "thunder": r"звук\w*|гром\w*",
}
PHYSICAL = frozenset({"bludgeoning", "piercing", "slashing"})
_WORD = re.compile(r"[^\W\d_]{2,}")
_FILLER = re.compile(
    r"damage|and|or|from|that|are|is|made|with|weapons?|attacks?"
    r"|урон\w*|и|или|от|атак\w*|оружи\w+|энерги\w+|пол[ея]\w*"
)
_BONUS = re.compile(r"\s*([-+−–]\s*\d+\s*)*")
_NEGATION = re.compile(r"not|aren't|isn't|except|не|кроме")
_NONMAGICAL = re.compile(r"nonmagic(al)?|немагическ\w+")
_METALS = {
    "silvered": re.compile(r"silver(ed)?|(по)?серебр\w+"),
    "adamantine": re.compile(r"adamant\w+|адамант\w+"),
}


def damage_type(word: str) -> str | None:
    return next((k for k, ru in _RUSSIAN.items() if word == k or re.fullmatch(ru, word)), None)


class Part(NamedTuple):
    dice: Dice
    type: str | None


@lru_cache(maxsize=2048)
def read_damage(text: str) -> Part:
    """Read `2d6 + 3 Slashing`, `2к6+3`, `1d6[fire] + 2` or `7`."""
    plain = re.sub(r"[\[\]]", " ", text).casefold()
    words = [w for w in _WORD.finditer(plain) if damage_type(w[0]) or _FILLER.fullmatch(w[0])]
    kinds = [kind for word in words if (kind := damage_type(word[0]))]
    start, end = (words[0].start(), words[-1].end()) if words else (len(plain), len(plain))
    # Tabletops put the type after the dice, and so ahead of the bonus.
    among_the_words = plain[start:end].split() != [word[0] for word in words]
    if len(kinds) > 1 or among_the_words or not _BONUS.fullmatch(plain[end:]):
        raise _not_damage(text)
    try:
        return Part(Dice.parse(plain[:start] + plain[end:]), kinds[0] if kinds else None)
    except Invalid:
        raise _not_damage(text) from None


def _not_damage(text: str) -> Invalid:
    from rulebridge_5e._plugin import plugin  # which is built from the stats that use this

    text = text[:80]
    strange = [word for word in _WORD.findall(text.casefold()) if not damage_type(word)]
    if near := [name for word in strange for name in near_misses(word, _RUSSIAN)]:
        return Invalid(plugin.text("bad-damage-type", text=text, names=near))
    return Invalid(plugin.text("bad-damage", text=text))


def _readable(text: str) -> str:
    read_damage(text)
    return text


DamageText = Annotated[str, AfterValidator(_readable)]


class Clause(NamedTuple):
    """Damage types that a resistance, immunity or vulnerability is for."""

    types: frozenset[str]
    unless: frozenset[str]
    """If there are any, it holds only against attacks that have none of these properties."""


class Defences(NamedTuple):
    clauses: tuple[Clause, ...]
    unread: tuple[str, ...]

    def hold(self, kind: str | None, properties: Collection[str] | None) -> bool:
        """`properties` is None for damage that comes of no attack."""
        return any(
            kind in clause.types
            and (
                not clause.unless
                or (properties is not None and clause.unless.isdisjoint(properties))
            )
            for clause in self.clauses
        )


@lru_cache(maxsize=1024)
def read_defences(entries: tuple[str, ...]) -> Defences:
    clauses, unread = [], []
    for phrase in _phrases(entries):
        read = _read_phrase(phrase)
        clauses += read
        if not read:
            unread.append(phrase)
    return Defences(tuple(clauses), tuple(unread))


def _phrases(entries: Sequence[str]) -> Iterator[str]:
    """A phrase in a YAML list with no quotes has been cut at its commas; join it again."""
    joined: list[str] = []
    for entry in entries:
        if re.match(r"\s*(piercing )?and\s", entry, re.I):
            while joined and joined[-1].strip().casefold() in PHYSICAL:
                entry = f"{joined.pop()}, {entry}"
        joined.append(entry)
    return (phrase.strip() for entry in joined for phrase in entry.split(";") if phrase.strip())


def _read_phrase(phrase: str) -> list[Clause]:
    plain = re.sub(r"\(from [^()]*\)", "", phrase.casefold().replace("’", "'"))
    plain = re.sub(r"non[- ]magic", "nonmagic", plain)
    types, unless, negated = set(), set(), False
    for word in re.findall(r"[\w']+", plain):
        metal = next((name for name, spelt in _METALS.items() if spelt.fullmatch(word)), None)
        if kind := damage_type(word):
            types.add(kind)
        elif _NONMAGICAL.fullmatch(word):
            unless |= {"magical", "spell"}
        elif _NEGATION.fullmatch(word) and unless:
            negated = True
        elif metal and negated:
            unless.add(metal)
        elif not _FILLER.fullmatch(word):
            return []
    if not types or (negated and unless.isdisjoint(_METALS)):
        return []
    # In "cold, piercing and slashing from nonmagical weapons", any cold is resisted.
    qualified = frozenset(types & PHYSICAL or types)
    return [Clause(qualified, frozenset(unless)), Clause(frozenset(types - qualified), frozenset())]
