"""Forecasts in this process, of a table made as in `rulebridge.testing`."""

from rulebridge._base.text import pick, render
from rulebridge._forecast import workers
from rulebridge._forecast.setup import WhatIf, setup_of
from rulebridge._forecast.tally import report
from rulebridge.testing import Table


def forecast(table, fights, seed=1, **what_if):
    registry = table._table.registry
    setup = setup_of(registry, table._table.state, seed, WhatIf(**what_if))
    start = setup.table(registry)
    *_, tally = workers.in_this_process(start, setup, fights)
    return report(tally, setup, start, lambda words: pick(render(words), "en"))


def started(tokens, plugins=("5e",), **fields):
    """They act in the order listed."""
    table = Table(plugins, tokens, **fields)
    table.do("start", with_={"initiative": {k: -n for n, k in enumerate(tokens)}})
    return table
