"""All that a plugin may import. `docs/api.md` is the reference; it grows only by addition."""

from typing import get_args as _get_args

from rulebridge._base.errors import Invalid, Refused, near_misses
from rulebridge._base.labels import meant
from rulebridge._base.models import Form, Model, Point, TokenId
from rulebridge._base.text import Text, Words
from rulebridge._base.vocabulary import TACTICS, Basis, Capability, Cost, Icon, Outcome, Size, Tag
from rulebridge._dice.formulas import Dice
from rulebridge._dice.rolls import Roll
from rulebridge._dice.slips import slips_in_dice
from rulebridge._files.documents import parse_yaml
from rulebridge._map.areas import Area, Shape
from rulebridge._play.choice import Choice
from rulebridge._play.game import Game
from rulebridge._play.plugin import INTERFACE, AddOn, Plugin, Ruleset
from rulebridge._plugins.hooks import hookimpl
from rulebridge._powers.checking import check_power
from rulebridge._powers.form.power import Power
from rulebridge._powers.form.when import When, Who
from rulebridge._powers.slips import Slip, slips_in
from rulebridge._powers.steps.special import PowerUse
from rulebridge._powers.use import Paying, Using
from rulebridge._rules.declaration import Condition, Counter, Imported, ImportedRow, RuleTable
from rulebridge._rules.library import Library
from rulebridge._syncing.checking import check_creature
from rulebridge._views.action import Action
from rulebridge._views.checks import (
    Attack,
    Check,
    Damage,
    Dealing,
    Dealt,
    Hazard,
    Judged,
    Judging,
    Rolled,
    Save,
    Strike,
)
from rulebridge._views.deadlines import Until
from rulebridge._views.effects import Effect
from rulebridge._views.encounter import Encounter
from rulebridge._views.events import (
    EARLY,
    LAST,
    LATE,
    Acted,
    Acting,
    Applied,
    Applying,
    Configured,
    CounterChanged,
    EncounterEnded,
    EncounterStarted,
    Event,
    Ground,
    HitsChanged,
    Lifted,
    Lookup,
    PhaseStarted,
    Rested,
    RoundEnded,
    RoundStarted,
    Traits,
    TurnEnded,
    TurnStarted,
)
from rulebridge._views.modifiers import Modifier, Tally
from rulebridge._views.movement import Entered, Leaving, Moved, Moving, Route, Step
from rulebridge._views.planning import Deed, Planning
from rulebridge._views.scene import Scene
from rulebridge._views.token import Token

SIZES: tuple[Size, ...] = _get_args(Size)
"""From `tiny` to `gargantuan`; compare two by `SIZES.index`."""

__all__ = [
    "EARLY",
    "INTERFACE",
    "LAST",
    "LATE",
    "SIZES",
    "TACTICS",
    "Acted",
    "Acting",
    "Action",
    "AddOn",
    "Applied",
    "Applying",
    "Area",
    "Attack",
    "Basis",
    "Capability",
    "Check",
    "Choice",
    "Condition",
    "Configured",
    "Cost",
    "Counter",
    "CounterChanged",
    "Damage",
    "Dealing",
    "Dealt",
    "Deed",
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
    "Icon",
    "Imported",
    "ImportedRow",
    "Invalid",
    "Judged",
    "Judging",
    "Leaving",
    "Library",
    "Lifted",
    "Lookup",
    "Model",
    "Modifier",
    "Moved",
    "Moving",
    "Outcome",
    "Paying",
    "PhaseStarted",
    "Planning",
    "Plugin",
    "Point",
    "Power",
    "PowerUse",
    "Refused",
    "Rested",
    "Roll",
    "Rolled",
    "RoundEnded",
    "RoundStarted",
    "Route",
    "RuleTable",
    "Ruleset",
    "Save",
    "Scene",
    "Shape",
    "Size",
    "Slip",
    "Step",
    "Strike",
    "Tag",
    "Tally",
    "Text",
    "Token",
    "TokenId",
    "Traits",
    "TurnEnded",
    "TurnStarted",
    "Until",
    "Using",
    "When",
    "Who",
    "Words",
    "check_creature",
    "check_power",
    "hookimpl",
    "meant",
    "near_misses",
    "parse_yaml",
    "slips_in",
    "slips_in_dice",
]
