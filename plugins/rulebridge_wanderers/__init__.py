"""Wanderers (Скитальцы): a roll-under pierce, fixed damage and weapon abilities."""

from rulebridge.api import Ruleset, hookimpl

# Importing these registers their rules.
from rulebridge_wanderers import (  # noqa: F401
    _advice,
    _attack,
    _figures,
    _initiative,
    _lending,
    _sheet_warnings,
)
from rulebridge_wanderers._plugin import plugin as _plugin_object

__all__ = ["rulebridge_plugin"]


@hookimpl
def rulebridge_plugin() -> Ruleset:
    """The ruleset `wanderers`."""
    return _plugin_object
