from contextlib import ExitStack

import pytest

from support.foundry import Foundry


@pytest.fixture
def world(browser, server):
    """Opens a Foundry world; takes the options of `Foundry`."""
    with ExitStack() as stack:
        yield lambda server=server, **options: stack.enter_context(
            Foundry(browser, server, **options)
        )


@pytest.fixture
def pair():
    """A player's hero beside an unlinked foe, for the ruleset `duel`."""
    return {
        "ann": {"name": "Ann", "owners": ["player"], "hp": 20, "stats": {"skill": 2}},
        "orc": {"name": "Orc", "at": [5, 0], "hp": 20, "stats": {"guard": 13}},
    }


@pytest.fixture
def duel(world, pair):
    return world().play(["duel"], pair)
