"""Turns, phases and how long things last."""

import pytest

from rulebridge.api import AddOn, Model, Ruleset, Until
from rulebridge.testing import Table
from support.duel import duel

ORDER = {"initiative": {"a": 30, "b": 20, "c": 10}}
clock = AddOn("clock", interface=1)


class Lasting(Model):
    until: str


@clock.action("curse", params=Lasting, targets="one")
def curse(game, action):
    untils = {
        "turn": Until.turn_ends(),
        "my start": Until.turn_starts(action.by),
        "my end": Until.turn_ends(action.by),
        "round": Until.round_ends(),
        "next round": Until.round_ends(1),
        "fight": Until.encounter_ends(),
    }
    action.target.apply("cursed", until=untils[action.params(Lasting).until])


@pytest.fixture
def table():
    table = Table([duel, clock], {name: {} for name in "abcd"})
    table.do("start", with_=ORDER | {"tokens": ["a", "b", "c"]})
    return table


def turns(table, count):
    return "".join(table.do("next")["turn"][0] for _ in range(count))


@pytest.mark.parametrize(
    ("until", "nexts"),
    [("turn", 1), ("my start", 3), ("my end", 4), ("round", 2), ("next round", 5)],
)
def test_an_effect_ends_at_its_moment_and_no_sooner(table, until, nexts):
    table.do("next")
    table.do("curse", "b", "c", with_={"until": until})
    cursed = ["cursed" in table.do("next")["tokens"]["c"]["conditions"] for _ in range(nexts)]
    assert cursed == [True] * (nexts - 1) + [False]


def test_the_end_of_the_fight_ends_what_was_timed_and_nothing_else(table):
    table.do("curse", "a", "b", with_={"until": "next round"})
    table.do("adjust", "b", with_={"add": "winded"})
    assert table.do("end")["tokens"]["b"]["conditions"] == ["winded"]


def test_outside_a_fight_a_timed_condition_waits_for_one_that_its_token_is_in():
    table = Table([duel, clock], {name: {} for name in "abc"})
    table.do("curse", "a", "c", with_={"until": "next round"})
    table.do("start", with_={"tokens": ["a", "b"]})
    table.do("next", with_={"to": "round"})
    table.do("end")
    assert table.do("start")["tokens"]["c"]["conditions"] == ["cursed"]
    assert table.do("next", with_={"to": "round"})["tokens"]["c"]["conditions"] == []


def test_what_waits_for_the_turn_of_one_who_is_gone_still_ends(table):
    table.do("curse", "a", "b", with_={"until": "my start"})
    table.sync({"a": None})
    assert table.do("next", with_={"to": "round"})["tokens"]["b"]["conditions"] == []


def test_the_fallen_are_passed_over_and_their_turn_never_comes(table):
    table.do("adjust", "b", with_={"add": "slain"})
    assert turns(table, 3) == "cac"
    assert table.do("next", with_={"to": "b"})["outcome"] == "refused"


@pytest.mark.parametrize(("initiative", "following"), [(25, "cadb"), (15, "dcab")])
def test_one_who_joins_ahead_of_the_turn_waits_for_the_next_round(table, initiative, following):
    table.do("next")
    table.do("join", "d", with_={"initiative": initiative})
    assert turns(table, 4) == following


def test_a_new_initiative_gives_nobody_a_second_turn(table):
    table.do("next")
    assert table.do("set-initiative", "a", with_={"initiative": 1})["order"] == [
        ["b"],
        ["c"],
        ["a"],
    ]
    assert turns(table, 4) == "cbca"


def test_the_turn_goes_on_from_one_who_leaves(table):
    table.do("next")
    assert table.do("leave", "b")["order"] == [["a"], ["c"]]
    assert turns(table, 2) == "ca"


def test_a_fight_is_on_one_scene_and_there_is_one_at_a_time():
    table = Table([duel], {"a": {}, "far": {"scene": "cellar"}})
    assert table.do("next")["outcome"] == "refused"
    assert table.do("start", with_={"scene": "cellar"})["order"] == [["far"]]
    assert table.do("start")["outcome"] == "refused"


def test_next_walks_through_phases_and_stops_at_one_with_no_turns():
    phased = Ruleset("phased", interface=1, phases=["plan", "strike"])
    phased.action("attack")(lambda game, action: None)
    phased.turns(lambda game, phase: game.encounter.order if phase == "strike" else [])
    table = Table([phased], {"a": {}, "b": {}})
    steps = [table.do("start"), *(table.do("next") for _ in range(3))]
    steps += [table.do("next", with_={"to": to}) for to in ("b", "Strike")]
    assert [(s["round"], s["phase"], *s["turn"]) for s in steps] == [
        (1, "plan"),
        (1, "strike", "a"),
        (1, "strike", "b"),
        (2, "plan"),
        (2, "strike", "b"),
        (3, "strike", "a"),
    ]
