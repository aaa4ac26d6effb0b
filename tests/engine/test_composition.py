"""How add-ons add, adjust, suppress and replace, in an order that never varies."""

from itertools import permutations

import pytest

from rulebridge.api import (
    LATE,
    AddOn,
    Attack,
    Capability,
    Hazard,
    Invalid,
    Model,
    Refused,
    Tag,
)
from rulebridge.testing import Table
from support.duel import duel

TOKENS = {"a": {"stats": {"skill": 4}}, "b": {}, "c": {"stats": {"guard": 19}}}


def add_on(name, handler, priority=0):
    plugin = AddOn(name, interface=1)
    plugin.on(Attack, priority=priority)(lambda game, attack: handler(game, attack))
    return plugin


def test_the_order_of_plugins_never_decides_a_result():
    plugins = [
        duel,
        add_on("zeal", lambda _, a: a.bonus.add("zeal.hill", 2, tags=[Tag.HEIGHT])),
        add_on("flat", lambda _, a: a.bonus.suppress(Tag.HEIGHT, "no hills here")),
        add_on("double", lambda _, a: a.bonus.add("double.all", a.bonus.total), LATE),
    ]
    cards = set()
    for order in permutations(plugins):
        table = Table(order, TOKENS)
        assert table.do("attack", "a", "b", dice={"attack": 1})["total"] == 9
        cards.add(table.card())
    (card,) = cards
    assert "Hill +2 [not counted: no hills here]" in card


def test_a_turned_attack_keeps_its_roll_and_meets_the_new_targets_defence():
    stray = add_on("stray", lambda game, attack: setattr(attack, "turned_on", game.token("c")))
    result = Table([duel, stray], TOKENS).do("attack", "a", "b", dice={"attack": 15, "damage": 2})
    assert (result["total"], result["against"]) == (19, 19)
    assert [(update["token"], update["after"]) for update in result["updates"]] == [("c", 8)]


class Switch(Model):
    on: bool = True


def replacing(name):
    plugin = AddOn(name, interface=1, options=Switch)
    plugin.action("shove", replaces=True, when=lambda options: options.on)(lambda *_: "partial")
    return plugin


def test_an_add_on_replaces_an_action_while_its_option_is_on():
    table = Table([duel, replacing("sumo")], TOKENS)
    assert table.do("shove", "a")["outcome"] == "partial"
    table.configure(options={"sumo": {"on": "no"}})
    assert table.do("shove", "a", "b", dice={"check": 20})["outcome"] == "success"


@pytest.mark.parametrize(
    ("plugins", "reason"),
    [
        ([replacing("judo"), replacing("sumo")], "judo and sumo both define the action “shove”"),
        ([AddOn("wall", interface=1, needs=[Capability.COVER])], "wall needs rules for cover"),
        ([AddOn("extra", interface=1, ruleset="other")], "extra works only with the ruleset other"),
    ],
)
def test_plugins_that_do_not_fit_together_are_refused_with_the_reason(plugins, reason):
    with pytest.raises(Invalid, match=reason):
        Table([duel, *plugins])


def test_a_hazard_is_the_rulesets_own_check():
    pit = AddOn("pit", interface=1, needs=[Capability.HAZARD])
    pit.action("leap")(
        lambda game, a: "success" if game.hazard(Hazard("evasion", a.by)) else "failure"
    )
    table = Table([duel, pit], TOKENS)
    assert [table.do("leap", "a", dice={"evasion": n})["outcome"] for n in (11, 12)] == [
        "failure",
        "success",
    ]


def test_a_refused_inner_action_changes_nothing_while_the_outer_goes_on():
    nest = AddOn("nest", interface=1)

    @nest.action("inner")
    def inner(game, action):
        action.by.lose(5)
        game.refuse("nest.no", "No")

    @nest.action("outer")
    def outer(game, action):
        action.by.lose(1)
        with pytest.raises(Refused):
            game.perform("inner", action.by)

    table = Table([duel, nest], TOKENS)
    assert table.do("outer", "a")["tokens"]["a"]["hp"] == 9
    assert table.do("inner", "a")["tokens"]["a"]["hp"] == 9
    assert table.do("inner", "a", force=True)["tokens"]["a"]["hp"] == 4


def test_memory_from_an_older_version_of_a_plugin_is_migrated():
    purse = AddOn("purse", interface=1)
    purse.migration(lambda key, coins, version: {"coins": coins, "was": version})
    purse.action("earn")(lambda game, action: action.by.remember("purse.money", 7))
    purse.action("count")(lambda game, action: game.say(str(action.by.recall("purse.money"))))
    table = Table([duel, purse], TOKENS)
    table.do("earn", "a")
    purse.data_version = 2
    table.do("count", "a")
    assert "{'coins': 7, 'was': 1}" in table.card()
