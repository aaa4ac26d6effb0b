"""Labyrinths & Minotaurs: the combat chapter. `docs/plugins/lm.md` is its manual."""

from rulebridge.api import Ruleset, hookimpl

# Importing these registers their rules, and those of all the modules that they use.
from rulebridge_lm import _aim, _figures, _lending, _other_action, _play_phase, _rest, _riding  # noqa: F401

# isort: split
# Last, since the order of importing is the order of the menu.
from rulebridge_lm import _advice, _sheet_warnings  # noqa: F401
from rulebridge_lm._ruleset import lm as _lm

__all__ = ["rulebridge_plugin"]


@hookimpl
def rulebridge_plugin() -> Ruleset:
    return _lm
