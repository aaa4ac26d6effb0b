"""The add-on itself: its circumstances, options, stats and parameters."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import Field

from rulebridge.api import AddOn, Capability, Condition, Form, Model, Tag

Circumstance = Literal[
    "from-above",
    "from-below",
    "attacker-prone",
    "attacker-sees-poorly",
    "attacker-blind",
    "target-sees-poorly",
    "target-blind",
    "surprise",
    "target-prone",
    "target-fast",
    "target-immobile",
]
CIRCUMSTANCES: tuple[Circumstance, ...] = get_args(Circumstance)

_RULING = Form(ruling=True)
_Height = Annotated[float, Field(gt=0)]


class Options(Model):
    from_above: int = 50
    from_below: int = -25
    attacker_prone: Annotated[int, _RULING] = -50
    attacker_sees_poorly: int = -50
    attacker_blind: Annotated[int, _RULING] = -100
    target_sees_poorly: int = 50
    target_blind: int = 100
    surprise: int = 50
    target_prone: Annotated[int, _RULING] = -25
    target_fast: Annotated[int, _RULING] = -25
    target_immobile: Annotated[int, _RULING] = 100
    default_height: Annotated[_Height, _RULING] = 6
    rounding: Annotated[Literal["down", "nearest", "up"], _RULING] = "down"
    blind_replaces_poor_sight: Annotated[bool, _RULING] = True
    replace: Annotated[bool, _RULING] = True

    def percent(self, circumstance: Circumstance) -> int:
        return int(getattr(self, option_of(circumstance)))


def option_of(circumstance: Circumstance) -> str:
    return circumstance.replace("-", "_")


RULINGS = tuple(
    each for each in CIRCUMSTANCES if _RULING in Options.model_fields[option_of(each)].metadata
)
"""The circumstances whose figures the source lacks."""


class Stats(Model):
    height: _Height | None = None
    perception: Annotated[int | None, _RULING] = None
    # Not every ruleset has stats for senses.
    darkvision: Annotated[float, Field(ge=0)] = 0
    blindsight: Annotated[float, Field(ge=0)] = 0


class Params(Model):
    circumstances: list[Circumstance] = []
    percent: Annotated[int, Form(usual=(-200, 200))] = 0


plugin = AddOn(
    "tactical",
    interface=2,
    needs=[Capability.ATTACK_VALUE],
    options=Options,
    stats=Stats,
    # Not every ruleset has these, and a GM must be able to set them under any.
    conditions=[
        Condition("blinded", tags=[Tag.BLIND], icon="eye"),
        Condition("invisible", tags=[Tag.UNSEEN], icon="mask"),
        Condition("hiding", tags=[Tag.UNSEEN], icon="footprints"),
        Condition("obscured", icon="haze"),
        Condition("asleep", tags=[Tag.HELPLESS, Tag.UNCONSCIOUS], icon="sleep"),
        Condition("paralyzed", tags=[Tag.HELPLESS], icon="ice"),
        Condition("bound", tags=[Tag.HELPLESS], icon="net"),
    ],
    messages=Path(__file__).with_name("messages"),
)
plugin.extend("attack", Params)
