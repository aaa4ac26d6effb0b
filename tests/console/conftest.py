from contextlib import ExitStack

import pytest

from support.console import Console
from support.wire import IDS


@pytest.fixture
def duel(server):
    """The GM of a table of `duel`, where the player `pat` has Ann."""
    tokens = {
        "ann": {"name": "Ann", "hero": True, "owners": ["pat"], "stats": {"skill": 3}},
        "bob": {"name": "Bob", "hero": True, "at": [0, 15]},
        "orc": {"name": "Orc", "at": [5, 0], "stats": {"guard": 14}},
        "imp": {"name": "Imp", "at": [20, 15], "hp": 4},
    }
    return server.table(["duel"], tokens)


@pytest.fixture
def empty(server):
    return server.join(f"empty-{next(IDS)}")


@pytest.fixture
def marsh(empty):
    assert empty.ask("load", fight="marsh")["type"] == "result"
    return empty


@pytest.fixture
def sit(server, browser):
    """Opens the console at a peer's table: as its owner, or as the player `user`."""
    with ExitStack() as stack:

        def open_(peer, user=None, *, owner=True, **options):
            role = "player" if user else "gm"
            key = server.key(peer.table, role, user, owner=owner and not user)
            link = server.link(peer.table, key)
            return stack.enter_context(Console(browser, link, borrows=True, **options))

        yield open_


@pytest.fixture
def state(server):
    """What the server holds of a peer's table now."""
    return lambda peer: server.join(peer.table, key=peer.key).welcome
