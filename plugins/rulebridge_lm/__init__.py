"""Labyrinths & Minotaurs: the combat chapter. `docs/plugins/lm.md` is its manual."""

from rulebridge.api import Ruleset, hookimpl
from rulebridge_lm import _attack  # noqa: F401
from rulebridge_lm._options import Options
from rulebridge_lm._ruleset import lm as _lm
from rulebridge_lm._stats import Stats

__all__ = ["Options", "Stats"]


@hookimpl
def rulebridge_plugin() -> Ruleset:
    return _lm
