"""The powers that a class, a subclass and a race bring, and what a sheet has counted already."""

from collections.abc import Iterator
from typing import Any

from rulebridge.api import LAST, Acting, Attack, Damage, Game, Model, Save, Tally, Text, Token
from rulebridge_5e._classes import CLASSES, SUBCLASS_OF, SUBCLASSES, Features
from rulebridge_5e._events import Passing
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._races import RACES
from rulebridge_5e._stats import ABILITIES, Stats

_WRITTEN_UP_TO = 10
_AURA = "5e.aura-of-protection"
_ON_SHEETS = frozenset(
    f"5e.{name}"
    for name in (
        "rage", "brutal-critical", "savage-attacks", "improved-divine-smite", "agonizing-blast",
        "fighting-style-archery", "fighting-style-dueling",
    )
)  # fmt: skip
"""What a tabletop's sheet puts into its own roll, and nobody here is asked about."""


class AsTyped(Model):
    """The stats under which a sheet may hold any note."""

    level: Any = None
    challenge: Any = None


def _gained(features: Features, level: int) -> list[str]:
    return [name for name, comes_at in features.items() if level >= comes_at]


@plugin.powers_from("class")
def class_features(stats: Stats) -> list[str]:
    if stats.class_ not in CLASSES:
        return []
    features = _gained(CLASSES[stats.class_].features, stats.level)
    return [*features, "higher-features"] if stats.level > _WRITTEN_UP_TO else features


@plugin.powers_from("subclass")
def subclass_features(stats: Stats) -> list[str]:
    return _gained(SUBCLASSES.get(stats.subclass or "", {}), stats.level)


@plugin.powers_from("race")
def racial_traits(stats: Stats) -> list[Any]:
    return list(RACES[stats.race].traits) if stats.race in RACES else []


@plugin.on(Acting)
def warn_of_slips(game: Game, acting: Acting) -> None:
    action = acting.action
    for token in dict.fromkeys(filter(None, (action.actor, *action.targets))):
        for _, slip in slips_in_class_and_level(token):
            game.say(slip, rule="5e.turn", secret=True)


def slips_in_class_and_level(token: Token) -> Iterator[tuple[str, Text]]:
    typed, stats = token.stats(AsTyped).level, token.stats(Stats)
    own = SUBCLASS_OF.get(stats.class_ or "", stats.subclass)
    if stats.subclass in SUBCLASSES and stats.subclass != own:
        yield "subclass", text("subclass-of-another", who=token)
    if typed is not None and "level" not in stats.model_fields_set:
        yield "level", text("level-unread", who=token, typed=str(typed))


@plugin.on(Passing)
def slip_through(game: Game, passing: Passing) -> None:
    """Halfling Nimbleness. A halfling is Small, whatever the size of its token."""
    is_larger = passing.creature.size not in ("tiny", "small")
    if is_larger and passing.route.token.stats(Stats).race == "halfling":
        passing.blocked = False


@plugin.on(Attack)
def leave_the_attack_to_the_sheet(game: Game, attack: Attack) -> None:
    _strike_out(attack.bonus)


@plugin.on(Damage)
def leave_the_damage_to_the_sheet(game: Game, damage: Damage) -> None:
    _strike_out(damage.amount)


def _strike_out(tally: Tally) -> None:
    is_a_sheets = any(each.kind == "number" for each in tally.find("bridge.tabletop-roll"))
    for rule in _ON_SHEETS if is_a_sheets else ():
        tally.suppress(rule, text("on-the-sheet"))


@plugin.on(Save, priority=LAST + 1)  # once the powers have had their say
def count_one_aura(game: Game, save: Save) -> None:
    """Two paladins' auras do not add up, and a paladin's own sheet may hold its aura already."""
    auras = sorted(save.bonus.find(_AURA), key=lambda each: each.value)
    if not auras:
        return
    for weaker in auras[:-1]:
        weaker.suppressed = text("does-not-add-up")
    stats = save.by.stats(Stats)
    ability = next((each for each in ABILITIES if each == save.kind), None)
    if stats.class_ == "paladin" and ability and ability in stats.saves:
        own = max(stats.modifier("cha"), 1)
        if stats.saves[ability] >= stats.usual_save(ability) + own:
            save.bonus.add(_AURA, -min(own, auras[-1].value), text("on-the-sheet"))
