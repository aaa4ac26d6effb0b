"""Six house rules for `5e`, each with a switch of its own."""

from rulebridge.api import AddOn, hookimpl
from rulebridge_5e_variants import _disarm, _flanking, _grapple, _mark, _overrun  # noqa: F401
from rulebridge_5e_variants._plugin import plugin as _add_on

__all__: list[str] = []


@hookimpl
def rulebridge_plugin() -> AddOn:
    return _add_on
