"""The ruleset itself, which every other module adds its rules to."""

from pathlib import Path

from rulebridge.api import Capability, Condition, Counter, Ruleset, Tag
from rulebridge_lm._options import Options
from rulebridge_lm._stats import Stats

RESTS = {"short": 60, "long": 480}
"""The minutes of rest after which the uses of powers come back. The book has no such rule."""

_OWN_STATE = (
    "order", "aiming", "feinted", "whirling", "running", "lost-armour", "broken-shield",
    "broken-weapon", "dropped-weapon", "thrown-knife", "thrown-net", Tag.UNHORSED,
    "chariot-damaged", "grave-wound", "lasting-injury",
)  # fmt: skip

lm = Ruleset(
    "lm",
    interface=2,
    options=Options,
    stats=Stats,
    conditions=[
        Condition("surprised", [Tag.SURPRISED], icon="lightning"),
        Condition("dazed", icon="haze"),
        Condition("stunned", icon="daze"),
        Condition("blurred", icon="eye"),
        Condition("dazzled", icon="light"),
        Condition("prone", [Tag.PRONE], icon="fall"),
        Condition("disarmed", icon="tool"),
        Condition("held", [Tag.HELD], icon="hand"),
        Condition("holding", icon="fist"),
        Condition("entangled", icon="net"),
        Condition("pulled-down", [Tag.PRONE], icon="fall"),
        Condition("bound", [Tag.HELPLESS], icon="net"),
        Condition("blinded", [Tag.BLIND], icon="eye"),
        Condition("hiding", [Tag.UNSEEN], icon="footprints"),
        Condition("invisible", [Tag.UNSEEN], icon="mask"),
        Condition("flying", icon="wing"),
        Condition("maimed", icon="wound"),
        Condition("unconscious", [Tag.DOWN, Tag.HELPLESS], icon="sleep"),
        Condition("incapacitated", [Tag.DOWN, Tag.HELPLESS], icon="barred"),
        Condition("last-stand", icon="flag"),
        Condition("dead", [Tag.DOWN], icon="skull"),
    ],
    counters=[Counter("nonlethal")],
    open_effects=_OWN_STATE,
    messages=Path(__file__).with_name("messages"),
    offers=[Capability.ATTACK_VALUE, Capability.COVER],
    phases=("declare", "missile", "movement", "melee"),
    attack_dice="1d20",
    round_seconds=6,
    rests=RESTS,
)
text = lm.text
