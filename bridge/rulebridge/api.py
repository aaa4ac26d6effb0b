"""All that a plugin may import. `docs/api.md` is the reference; it grows only by addition."""

from typing import get_args as _get_args

from rulebridge._engine.action import Action, Choice
from rulebridge._engine.checks import Attack, Check, Damage, Dealt, Hazard, Rolled
from rulebridge._engine.dice import Dice, Roll
from rulebridge._engine.documents import parse_yaml
from rulebridge._engine.effects import Condition, Counter, Effect, Until
from rulebridge._engine.encounter import Encounter
from rulebridge._engine.errors import Invalid, Refused
from rulebridge._engine.events import (
    EARLY,
    LATE,
    Acted,
    Acting,
    Applied,
    Applying,
    Configured,
    EncounterEnded,
    EncounterStarted,
    Event,
    Ground,
    HitsChanged,
    Lifted,
    Lookup,
    PhaseStarted,
    RoundEnded,
    RoundStarted,
    TurnEnded,
    TurnStarted,
)
from rulebridge._engine.game import Game
from rulebridge._engine.hooks import hookimpl
from rulebridge._engine.models import Form, Model, Point, TokenId
from rulebridge._engine.modifiers import Basis, Modifier, Tally
from rulebridge._engine.movement import Entered, Leaving, Moved, Moving, Route, Step
from rulebridge._engine.plugin import INTERFACE, AddOn, Imported, Plugin, Ruleset, RuleTable
from rulebridge._engine.scene import Scene
from rulebridge._engine.shapes import Outcome, Size
from rulebridge._engine.tags import Capability, Tag
from rulebridge._engine.text import Text, Words
from rulebridge._engine.token import Token

SIZES: tuple[Size, ...] = _get_args(Size)
"""From `tiny` to `gargantuan`; compare two by `SIZES.index`."""

__all__ = [
    "EARLY",
    "INTERFACE",
    "LATE",
    "SIZES",
    "Acted",
    "Acting",
    "Action",
    "AddOn",
    "Applied",
    "Applying",
    "Attack",
    "Basis",
    "Capability",
    "Check",
    "Choice",
    "Condition",
    "Configured",
    "Counter",
    "Damage",
    "Dealt",
    "Dice",
    "Effect",
    "Encounter",
    "EncounterEnded",
    "EncounterStarted",
    "Entered",
    "Event",
    "Form",
    "Game",
    "Ground",
    "Hazard",
    "HitsChanged",
    "Imported",
    "Invalid",
    "Leaving",
    "Lifted",
    "Lookup",
    "Model",
    "Modifier",
    "Moved",
    "Moving",
    "Outcome",
    "PhaseStarted",
    "Plugin",
    "Point",
    "Refused",
    "Roll",
    "Rolled",
    "RoundEnded",
    "RoundStarted",
    "Route",
    "RuleTable",
    "Ruleset",
    "Scene",
    "Size",
    "Step",
    "Tag",
    "Tally",
    "Text",
    "Token",
    "TokenId",
    "TurnEnded",
    "TurnStarted",
    "Until",
    "Words",
    "hookimpl",
    "parse_yaml",
]
