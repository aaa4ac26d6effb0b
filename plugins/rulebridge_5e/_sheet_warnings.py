"""What a sheet may hold, but is more likely a slip: words that no rule knows, and odd numbers."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from rulebridge.api import Game, Model, Text, Token, near_misses, slips_in_dice
from rulebridge_5e._attack_roll import label_of
from rulebridge_5e._damage_text import read_damage, read_defences
from rulebridge_5e._heroes import AsTyped, slips_in_class_and_level
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._stats import PROPERTIES, UNARMED, Stats, Weapon, slug

_SCORE = 30
_FEET = (
    "speed",
    "fly_speed",
    "swim_speed",
    "climb_speed",
    "burrow_speed",
    "darkvision",
    "blindsight",
)
_HIGHEST = {**dict.fromkeys(_FEET, 300), "temp_hp": 100, "attack_count": 10}
"""Of the numbers that are no score, bonus or DC."""
_PART_RATINGS = (1 / 8, 1 / 4, 1 / 2)
_LOWEST_BONUS = -10
_LONGEST_REACH = 60
_LONGEST_RANGE = 2400
_MOST_DICE = 20
_MOST_DICE_OF_A_WEAPON = 10
_MOST_WITHOUT_DICE = 9
_MOST_TYPED = 200


@plugin.warnings
def likely_slips(game: Game, token: Token) -> Iterator[tuple[str, Text]]:
    stats = token.stats(Stats)
    yield from slips_in_class_and_level(token)
    if stats.challenge is None and (typed := token.stats(AsTyped).challenge):
        yield "challenge", text("challenge-unread", typed=str(typed))
    elif stats.challenge and stats.challenge % 1 and stats.challenge not in _PART_RATINGS:
        yield "challenge", text("challenge-odd")
    yield from _odd_numbers(stats)
    for stat in ("resistances", "immunities", "vulnerabilities"):
        for phrase in read_defences(tuple(getattr(stats, stat))).unread:
            near = near_misses(phrase, game.damage_types)
            yield stat, text("phrase-does-nothing", phrase=phrase, names=near, count=len(near))
    properties = [each for weapon in stats.attacks.values() for each in weapon.properties]
    for word in dict.fromkeys(properties):  # anyone may make one up
        if word not in PROPERTIES and (slip := _unknown(word, PROPERTIES)):
            yield "attacks", slip
    for stat, known in (
        ("damage_reduction_bypasses", PROPERTIES),
        ("condition_immunities", game.conditions),
    ):
        for word in dict.fromkeys(getattr(stats, stat)):
            if word not in known:
                yield stat, _unknown(word, known) or text("word-is-its-own", word=word)
    yield from _strangers_in_routines(token)


class _Powers(Model):
    powers: Any = None


def _strangers_in_routines(token: Token) -> Iterator[tuple[str, Text]]:
    """A routine may also name a power that takes the place of an attack."""
    stats, listed = token.stats(Stats), token.stats(_Powers).powers or []
    attacks = [*map(slug, stats.attacks), UNARMED]
    powers = [
        slug(str(each.get("id") or each.get("name") or each.get("from")))
        if isinstance(each, dict)
        else slug(str(each))
        for each in (listed if isinstance(listed, list | dict) else [listed])
    ]
    for name in dict.fromkeys(name for routine in stats.multiattack for name in routine):
        if name not in attacks and name not in powers:
            near = near_misses(name, [*attacks, *powers])
            key = "word-may-be-a-slip" if near else "no-such-attack-in-routine"
            yield "multiattack", text(key, word=name, names=near or attacks)


def _odd_numbers(stats: Stats) -> Iterator[tuple[str, Text]]:
    numbers = {stat: [value] for stat, value in stats if isinstance(value, int | float)}
    numbers |= {stat: [*getattr(stats, stat).values()] for stat in ("skills", "saves", "slots")}
    for stat, values in numbers.items():
        highest = _HIGHEST.get(stat, _SCORE)
        if stat in stats.model_fields_set and max(values, default=0) > highest:
            yield stat, text("unusually-high", highest=highest)
        lowest = 0 if stat in ("ac", "spell_dc") else _LOWEST_BONUS
        if min(values, default=0) < lowest:
            yield stat, text("unusually-low", lowest=lowest)
    for name, weapon in stats.attacks.items():
        for slip in _odd_in_an_attack(weapon):
            yield "attacks", text("slip-in-attack", name=label_of(stats, name), slip=slip)


def _odd_in_an_attack(weapon: Weapon) -> Iterator[Text]:
    if not _LOWEST_BONUS <= weapon.bonus <= _SCORE:
        yield text("unusual-bonus", lowest=_LOWEST_BONUS, highest=_SCORE)
    if max(weapon.range, default=0) > _LONGEST_RANGE:
        yield text("unusual-range", highest=_LONGEST_RANGE)
    if (weapon.reach or 0) > _LONGEST_REACH:
        yield text("unusual-reach", highest=_LONGEST_REACH)
    if weapon.range != sorted(weapon.range):
        yield text("ranges-swapped")
    yield from _odd_in_damage(weapon.damage, _MOST_DICE_OF_A_WEAPON, _MOST_WITHOUT_DICE)


def warn_of_odd_damage(game: Game, parts: Iterable[str], *, is_added: bool = False) -> None:
    """Of what the GM has typed for one action, which may be the sum of real dice."""
    for slip in _odd_in_damage(parts, _MOST_DICE, _MOST_TYPED, is_added=is_added):
        game.warn(slip, rule="5e.damage")


def _odd_in_damage(
    parts: Iterable[str], most_dice: int, most_without_dice: int, *, is_added: bool = False
) -> Iterator[Text]:
    for number, part in enumerate(parts):
        dice = read_damage(part).dice
        yield from slips_in_dice(part, dice, may_subtract=is_added or number > 0)
        highest = _SCORE if dice.sides else most_without_dice
        if len(dice.sides) > most_dice or dice.flat > highest:
            yield text("unusual-damage", damage=part)


def _unknown(word: str, known: Collection[str]) -> Text | None:
    """If it is nearly a known word, or is several with no commas between."""
    near = near_misses(word, known) or [each for each in known if f"-{each}-" in f"-{word}-"]
    return text("word-may-be-a-slip", word=word, names=near) if near else None
