"""The lasting areas that a token had better keep out of."""

from rulebridge._autopilot.sides import is_known_to_foes
from rulebridge._map.areas import Area
from rulebridge._play.resolution import Resolution
from rulebridge._powers.form.power import Trigger, is_hostile
from rulebridge._powers.holding import from_effects
from rulebridge._powers.matching import watches
from rulebridge._powers.use import Use
from rulebridge._views.token import Token

_BY_STAYING: tuple[Trigger, ...] = ("turn-starts", "turn-ends")
_BY_BEING_THERE: tuple[Trigger, ...] = ("enters", "steps", *_BY_STAYING)


def hazards_for(run: Resolution, token: Token) -> list[Area]:
    return _areas(run, token, _BY_BEING_THERE)


def is_harmed_by_staying(run: Resolution, token: Token) -> bool:
    return any(map(token.is_in, _areas(run, token, _BY_STAYING)))


def _areas(run: Resolution, token: Token, ways: tuple[Trigger, ...]) -> list[Area]:
    """But for auras, which go wherever the foe is that it must reach."""
    areas = set()
    for owner in filter(is_known_to_foes, map(run.token, run.tied)):
        triggers = from_effects(run, owner.id)
        for held in (each for on in ways for each in triggers.get(on, ())):
            use = Use(run, held, owner)
            area = use.effect.area if held.in_area and use.effect else None
            if area and area.shape != "aura" and is_hostile(held.power) and watches(use, token):
                areas.add(area)
    return list(areas)
