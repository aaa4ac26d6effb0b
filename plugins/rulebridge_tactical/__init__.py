"""Tactical modifiers: the circumstances of an attack, as percents of its attack value."""

from rulebridge.api import AddOn, hookimpl

# Importing this registers its rules.
from rulebridge_tactical import _percents  # noqa: F401
from rulebridge_tactical._plugin import plugin as _plugin_object

__all__ = ["rulebridge_plugin"]


@hookimpl
def rulebridge_plugin() -> AddOn:
    """The add-on `tactical`."""
    return _plugin_object
