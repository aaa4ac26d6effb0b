"""The combat rules of SRD 5.1. `docs/plugins/5e.md` says what an add-on may use from here."""

from rulebridge.api import Ruleset, hookimpl
from rulebridge_5e import (  # noqa: F401
    _advice,
    _aftermath,
    _attack,
    _casting,
    _damage_action,
    _delayed_blast,
    _divine,
    _feature_steps,
    _figures,
    _healing,
    _heroes,
    _hiding,
    _import,
    _library,
    _lost_actions,
    _monster_bodies,
    _monster_holds,
    _monster_steps,
    _monster_turns,
    _mounts,
    _rage,
    _rests,
    _save,
    _sheet_warnings,
    _spell_features,
    _spell_hit_points,
    _spell_sight,
    _spell_weapons,
    _underwater,
)
from rulebridge_5e._attack_roll import attack_roll
from rulebridge_5e._budget import Budget, Timing, can_react
from rulebridge_5e._checks import Edge, ability_check
from rulebridge_5e._conditions import can_act
from rulebridge_5e._events import Passing, Reacting, WeaponAttack, Wielding
from rulebridge_5e._grapple import ContestParams, try_escape, try_grapple
from rulebridge_5e._move import opportunity_attack, require_way
from rulebridge_5e._plugin import plugin as _ruleset
from rulebridge_5e._space import shares_space
from rulebridge_5e._stats import Stats, Weapon

__all__ = [
    "Budget",
    "ContestParams",
    "Edge",
    "Passing",
    "Reacting",
    "Stats",
    "Timing",
    "Weapon",
    "WeaponAttack",
    "Wielding",
    "ability_check",
    "attack_roll",
    "can_act",
    "can_react",
    "opportunity_attack",
    "require_way",
    "shares_space",
    "try_escape",
    "try_grapple",
]


@hookimpl
def rulebridge_plugin() -> Ruleset:
    return _ruleset
