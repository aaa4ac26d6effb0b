"""What the process from which `support.processes` forks has done beforehand.

The commands in `_cli` read the environment as they are imported, so each fork imports its own.
"""

import gc
import os
import sys
import threading
from importlib import import_module
from importlib.metadata import entry_points

from rulebridge._base.text import CATALOGUES
from rulebridge._table import table
from rulebridge_5e import _library

INSTALLED = [each for each in sys.path if each not in ("", os.environ["PYTHONPATH"])]
"""The path of a Python that is given no folder of ours."""

for name in ("typer", "fluent.runtime", "rulebridge._server.app", "rulebridge._authoring.checking"):
    import_module(name)
for plugin in entry_points(group="rulebridge"):
    plugin.load()
for catalogue in list(CATALOGUES):
    catalogue.has("anything")
_library._read()
gc.freeze()
assert threading.active_count() == 1, "a fork would lack the other threads, such as the watchdog"


def roll_other_dice():
    """Or every fork would roll the same."""
    table._CHANCE.seed()
