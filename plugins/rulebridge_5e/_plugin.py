"""The ruleset's declaration."""

from pathlib import Path
from typing import Annotated, Literal

from rulebridge.api import Capability, Counter, Form, Game, Model, Ruleset
from rulebridge_5e._condition_list import CONDITIONS
from rulebridge_5e._stats import Stats

SLOTS = [f"slot_{level}" for level in range(1, 10)]


class Options(Model):
    edition: Literal["2014", "2024"] = "2014"
    provoke_outside_encounters: Annotated[bool, Form(ruling=True)] = True


plugin = Ruleset(
    "5e",
    interface=2,
    options=Options,
    stats=Stats,
    messages=Path(__file__).with_name("messages"),
    offers=[Capability.ATTACK_VALUE, Capability.COVER, Capability.DAMAGE_TYPES],
    attack_dice="1d20",
    slots=SLOTS,
    conditions=CONDITIONS,
    counters=[
        Counter("temp_hp", stat="temp_hp"),
        Counter("death_successes"),
        Counter("death_failures"),
        Counter("exhaustion"),
        Counter("hit_dice_spent"),
        *(Counter(name, stat="slots", key=level) for level, name in enumerate(SLOTS, 1)),
    ],
)
text = plugin.text


def revised(game: Game) -> bool:
    """Whether the table plays the 2024 rules."""
    return game.options(Options).edition == "2024"
