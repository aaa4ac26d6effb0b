"""The ruleset's declaration."""

from pathlib import Path
from typing import Annotated

from rulebridge.api import Capability, Condition, Counter, Form, Model, Ruleset, Tag
from rulebridge_5e._stats import Stats


class Options(Model):
    provoke_outside_encounters: Annotated[bool, Form(ruling=True)] = True


plugin = Ruleset(
    "5e",
    interface=1,
    options=Options,
    stats=Stats,
    messages=Path(__file__).with_name("messages"),
    offers=[Capability.ATTACK_VALUE, Capability.COVER],
    attack_dice="1d20",
    conditions=[
        Condition("blinded", [Tag.BLIND]),
        Condition("charmed"),
        Condition("deafened"),
        Condition("exhaustion"),
        Condition("frightened"),
        Condition("grappled", [Tag.HELD]),
        Condition("incapacitated"),
        Condition("invisible", [Tag.UNSEEN]),
        Condition("paralyzed", [Tag.HELPLESS]),
        Condition("petrified", [Tag.HELPLESS]),
        Condition("poisoned"),
        Condition("prone", [Tag.PRONE]),
        Condition("restrained"),
        Condition("stunned"),
        Condition("unconscious", [Tag.HELPLESS]),
        Condition("concentrating"),
        Condition("dodging"),
        Condition("surprised", [Tag.SURPRISED]),
        Condition("stable"),
        Condition("dead", [Tag.DOWN]),
    ],
    counters=[
        Counter("temp_hp", stat="temp_hp"),
        Counter("death_successes"),
        Counter("death_failures"),
        Counter("exhaustion"),
    ],
)
text = plugin.text
