"""A handler that names the conditions that it is for."""

import pytest

from rulebridge.api import EARLY, Acted, AddOn, Condition, Rolled
from rulebridge.testing import Table
from support import duel


def hears(event, conditions=(), first=None):
    """Whether a handler under `wet` is called during an attack."""
    plugin = AddOn("rain", interface=2, conditions=[Condition("soaked", tags=["wet"])])
    plugin.on(event, under="wet")(lambda game, _: game.say("It drips."))
    if first:
        plugin.on(event, priority=EARLY)(lambda game, _: first(game.token("b")))
    tokens = {"a": {}, "b": {"at": [5, 0]}, "c": {"at": [50, 0], "conditions": list(conditions)}}
    table = Table([duel.duel, plugin], tokens)
    table.do("attack", "a", "b")
    return "It drips." in table.card()


@pytest.mark.parametrize("event", [Rolled, Acted])
def test_it_is_called_only_while_some_token_has_that_name_or_tag(event):
    assert not hears(event, ["prone"])
    assert hears(event, ["wet"])
    assert hears(event, ["soaked"])


@pytest.mark.parametrize("event", [Rolled, Acted])
def test_an_effect_that_an_earlier_handler_has_just_put_on_counts(event):
    assert hears(event, first=lambda token: token.apply("splashed", tags=["wet"]))
    assert not hears(event, first=lambda token: token.apply("splashed"))
