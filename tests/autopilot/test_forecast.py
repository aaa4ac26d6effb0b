"""Forecasts, against fights that can be solved exactly."""

import math
from collections import defaultdict
from functools import cache
from itertools import product

import pytest

from rulebridge.api import AddOn, Attack, Invalid
from rulebridge.testing import Table
from support.duel import duel
from support.forecasts import forecast

FIGHTS = 500


def blow(hits, criticals):
    """The chance of each amount of damage, from so many faces of a d20 and a d6."""
    chances = defaultdict(float, {0: 1 - (hits + criticals) / 20})
    for face in range(1, 7):
        chances[face] += hits / 20 / 6
    for faces in product(range(1, 7), repeat=2):
        chances[sum(faces)] += criticals / 20 / 36
    return chances


def solved(mine, theirs, hp):
    """The chance that `a` wins, and the mean of the turns, as a Markov chain. Ties go to `a`."""

    @cache
    def from_here(a, b):
        """For `a` to strike and for `b` to strike: (wins, turns). Two misses come back here."""
        hit_a = [(p, (1, 0) if n >= b else from_here(a, b - n)[1]) for n, p in mine.items() if n]
        hit_b = [(p, (0, 0) if n >= a else from_here(a - n, b)[0]) for n, p in theirs.items() if n]
        figures = []
        for part in (0, 1):
            own, other = (part + sum(p * then[part] for p, then in h) for h in (hit_a, hit_b))
            first = (own + mine[0] * other) / (1 - mine[0] * theirs[0])
            figures.append((first, other + theirs[0] * first))
        return tuple(zip(*figures, strict=True))

    first, second = from_here(*hp)
    return [21 / 40 * x + 19 / 40 * y for x, y in zip(first, second, strict=True)]


def sheet_5e(bonus, ac):
    return {"ac": ac, "attacks": {"club": {"bonus": bonus, "damage": "1d6 bludgeoning"}}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plugin", "a", "b", "mine", "theirs"),
    [
        ("5e", sheet_5e(6, 15), sheet_5e(3, 12), blow(14, 1), blow(8, 1)),
        (duel, {"skill": 6, "guard": 15}, {"skill": 3, "guard": 12}, blow(15, 0), blow(9, 0)),
    ],
    ids=["5e", "a stranger's ruleset"],
)
def test_a_duel_comes_out_as_its_markov_chain(plugin, a, b, mine, theirs):
    tokens = {"a": {"hp": 6, "side": "a", "stats": a}, "b": {"hp": 9, "at": [5, 0], "stats": b}}
    found = forecast(Table([plugin], tokens), FIGHTS)
    wins, turns = solved(mine, theirs, (6, 9))
    assert abs(found["wins"]["a"] - wins) <= 3 * math.sqrt(wins * (1 - wins) / FIGHTS)
    assert found["turns"] / FIGHTS == pytest.approx(turns, rel=0.07)
    assert found["tokens"]["b"]["dropped"] == found["wins"]["a"]
    assert (found["draws"], sum(found["wins"].values())) == (0, pytest.approx(1))
    assert 0.03 < found["margins"]["a"] < 0.05


def two(**fields):
    sheet = sheet_5e(5, 12)
    tokens = {"ada": {"hp": 8, "hero": True, "stats": sheet}}
    return Table(["5e"], tokens | {"orc": {"hp": 8, "at": [20, 0], "stats": sheet}}, **fields)


@pytest.mark.slow
def test_a_fight_that_cannot_end_is_a_draw():
    cell = [[-3, -3, 3, -3], [3, -3, 3, 3], [3, 3, -3, 3], [-3, 3, -3, -3]]
    found = forecast(two(scene={"walls": cell}), 2)
    assert (found["draws"], found["rounds"], found["turns"]) == (1, 100, 400)
    assert found["wins"] == {"heroes": 0, "foes": 0}


def test_a_token_that_can_do_nothing_is_pointed_out():
    armed = {"hp": 9, "hero": True, "stats": {"weapon": "dagger"}}
    table = Table(["wanderers"], {"yar": armed, "thief": {"hp": 9, "stats": {"weapon": "axe"}}})
    found = forecast(table, 2)["tokens"]
    assert (found["thief"]["idle"], found["yar"]["idle"]) == (1, 0)
    table.do("start")
    table.do("next", with_={"to": "thief"})
    table.do("play-turn")
    assert "thief cannot attack. thief has no damage for the weapon" in table.card()


@pytest.mark.slow
def test_it_goes_on_from_mid_fight_and_changes_nothing():
    table = two()
    table.do("start", with_={"initiative": {"orc": 2, "ada": 1}})
    table.do("next", with_={"to": "round"})
    table.do("adjust", target="orc", with_={"hp": 1, "add": ["paralyzed"]})
    before = table.tokens
    found = forecast(table, 20)
    assert found["wins"] == {"heroes": 1, "foes": 0}
    assert found["rounds"] < 1.5
    assert found["margins"]["heroes"] > 0.1
    assert table.tokens == before


def test_a_fight_that_is_over_stays_so():
    table = two()
    table.do("adjust", target="ada", with_={"hp": 0})
    assert forecast(table, 2)["wins"] == {"heroes": 0, "foes": 1}


@pytest.mark.slow
def test_it_counts_what_is_spent():
    stats = {"powers": ["magic-missile"], "slots": {1: 4}}
    tokens = {"ada": {"hp": 99, "hero": True, "stats": stats}, "rat": {"hp": 6, "at": [60, 0]}}
    found = forecast(Table(["5e"], tokens), 3)["tokens"]
    assert found["ada"]["spent"] == [
        {
            "name": "slot_1",
            "label": "Level 1 slots",
            "labels": {"en": "Level 1 slots", "ru": "Ячейки 1-го уровня"},
            "mean": 1,
        }
    ]
    assert (found["rat"]["lost"], found["rat"]["standing"]) == (6, 0)


@pytest.mark.parametrize("in_mid_fight", [False, True])
def test_what_if_there_were_more_foes(in_mid_fight):
    table = two()
    if in_mid_fight:
        table.do("start")
    found = forecast(table, 20, more={"orc": 4})
    assert list(found["tokens"]) == ["ada", "orc", "orc+1", "orc+2", "orc+3", "orc+4"]
    assert found["wins"]["foes"] > 0.9 > forecast(table, 20)["wins"]["foes"]
    assert list(table.tokens) == ["ada", "orc"]


def test_what_if_a_house_rule_were_on():
    rule = "rules: [{name: Luck, when: {by: {hero: true}}, bonus: 20}]"
    configure = {"plugins": ["5e", "house-rules"], "options": {"house-rules": {"text": rule}}}
    assert forecast(two(), 40, configure=configure)["rounds"] < forecast(two(), 40)["rounds"]


@pytest.mark.parametrize(
    ("what_if", "cause"),
    [
        ({"without": ["orc"]}, "Only one side is left"),
        ({"more": {"ork": 1}}, "Did you mean: orc"),
        ({"more": {"orc": 199}}, "at most 200"),
    ],
)
def test_a_forecast_that_cannot_be_made_says_why(what_if, cause):
    with pytest.raises(Invalid, match=cause):
        forecast(two(), 1, **what_if)


def test_a_plugin_that_raises_is_named_with_its_seed():
    faulty = AddOn("faulty", interface=2)

    @faulty.on(Attack)
    def fail(game, attack):
        if attack.target.hp < attack.target.max_hp:
            raise KeyError("oops")

    tokens = {"a": {"hp": 50, "hero": True}, "b": {"hp": 50, "at": [5, 0]}}
    with pytest.raises(Invalid, match=r"Fight 1 of seed 77 .*faulty.*oops.*test_forecast.py"):
        forecast(Table([duel, faulty], tokens), 3, seed=77)


def test_one_who_is_not_in_the_fight_is_named():
    table = Table(["5e"], {"ann": {"hero": True}, "orc": {"at": [5, 0]}})
    table.do("start")
    late = {"name": "Dragon", "at": [30, 0]}
    table.sync({"late": late, "corpse": {"at": [20, 0], "hp": 0, "max_hp": 5}})
    assert forecast(table, 1)["left_out"] == ["Dragon"]


def test_one_who_is_down_from_the_start_has_dropped_whatever_its_first_roll():
    fallen = {"hero": True, "hp": 0, "max_hp": 50, "stats": {"dex": 60}, "at": [200, 0]}
    fallen["conditions"] = ["unconscious"]
    tokens = {"ann": {"hero": True, "hp": 99}, "bob": fallen, "rat": {"at": [5, 0], "hp": 1}}
    assert forecast(Table(["5e"], tokens), 60)["tokens"]["bob"]["dropped"] == 1


def test_one_whom_the_rules_keep_from_acting_is_not_called_idle():
    table = two()
    table.sync({"orc": {"conditions": ["stunned"]}})
    assert forecast(table, 2)["tokens"]["orc"]["idle"] == 0


def test_one_more_is_not_put_where_another_stands():
    corridor = [[-2.5, -2.5, 12.5, -2.5], [-2.5, 2.5, 12.5, 2.5], [12.5, -2.5, 12.5, 2.5]]
    table = two()
    table.sync({"orc": {"at": [10, 0]}}, scene={"walls": corridor})
    assert "orc+1" in forecast(table, 1, more={"orc": 1})["tokens"]
    with pytest.raises(Invalid, match="no free place near orc"):
        forecast(table, 1, more={"orc": 2})


def test_a_question_of_the_rules_is_repeated_until_it_is_answered():
    table = Table(["wanderers"], {"yar": {"hero": True}, "thief": {"at": [5, 0]}})
    question = forecast(table, 1)["open_question"]
    assert "Which reading does your table use?" in question["en"]
    assert question["en"].endswith("You can choose among the options of Wanderers.")
    assert "Which" not in question["ru"]
    chosen = {"options": {"wanderers": {"pierce": "under"}}}
    assert forecast(table, 1, configure=chosen)["open_question"] is None


@pytest.mark.parametrize("has_map", [True, False])
def test_a_forecast_says_whether_it_had_a_map(has_map):
    table = two()
    table.sync({}, scene={"map": has_map})
    assert forecast(table, 1)["has_map"] is has_map
