"""Odds come from a plugin's own rule code, and agree with `icepool`."""

from fractions import Fraction

import icepool
import pytest

from rulebridge._base.models import parse
from rulebridge._dice import odds
from rulebridge._scenario.play import finish
from rulebridge._state.requests import Request
from rulebridge._state.rights import GM
from rulebridge.api import Attack, Damage, Model, Ruleset, Save
from rulebridge.testing import Table

game_of_chance = Ruleset("chance", interface=1)


class Formula(Model):
    dice: str


@game_of_chance.action("attack", params=Formula, targets="one")
def attack(game, action):
    action.target.lose(game.roll("damage", action.params(Formula).dice).total)


@game_of_chance.action("pool", targets="one")
def pool(game, action):
    hits = sum(face >= 5 for face in game.roll("pool", "3d6").faces)
    action.target.lose(hits)
    return "success" if hits else "failure"


@game_of_chance.action("explode", targets="one")
def explode(game, action):
    while game.roll("die", "1d4").total == 4:
        action.target.lose(1)


@game_of_chance.action("sixes", targets="one")
def sixes(game, action):
    action.target.lose(game.roll("pool", "8d6>=5").faces.count(6))


class Swing(Model):
    first: str = "1d20"
    to_kill: bool = False


@game_of_chance.action("swing", params=Swing, targets="many")
def swing(game, action):
    """Some other die comes first, and the damage has too many paths to count."""
    params, blows = action.params(Swing), []
    luck = game.roll("luck", params.first).total
    for target in action.targets:
        blows.append(blow := Attack("attack", action.by, target))
        blow.against.add("chance.guard", 21 if luck == 1 else 11)
        for _ in range(4 * game.check(blow)):
            harm = Damage(target, action.by)
            harm.amount.add("chance.harm", "3d8")
            game.deal(harm)
    return ("failure" if target.hp else "success") if params.to_kill else blows[0].outcome


def preview(do, hp=100, **fields):
    table = Table([game_of_chance], {"a": {}, "b": {"hp": hp}})
    return table.do(do, "a", "b", preview=True, **fields)


def live(do, targets="b", budget=odds.LIVE, **params):
    """The preview as a server works it out, and how many runs that took."""
    table = Table([game_of_chance], {"a": {}, "b": {"hp": 55}, "c": {"hp": 55}})._table
    request = parse(Request, {"do": do, "by": "a", "target": targets, "with": params})
    runs = 1 + sum(1 for _ in table.preview(request, GM, budget))
    entry = finish(table.preview(request, GM, budget))
    return entry["preview"] | {"each": entry["each_odds"], "exact": entry["exact"]}, runs


def explodes_after_a_reroll():
    later = icepool.d8.explode([7, 8], depth=8)
    return icepool.d8.reroll([1], depth=1).map(lambda face: face + later if face >= 7 else face)


@pytest.mark.parametrize(
    ("formula", "die"),
    [
        ("2d6+1d8+3", 2 @ icepool.d6 + icepool.d8 + 3),
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("2d20kl1-1d4", icepool.d20.lowest(2) - icepool.d4),
        ("20d6>=5", 20 @ (icepool.d6 >= 5)),
        ("4dF+9", 4 @ icepool.Die([-1, 0, 1]) + 9),
        ("2d6r<=2+1", 2 @ icepool.d6.reroll([1, 2], depth=1) + 1),
        ("3d4r1kh2", icepool.d4.reroll([1], depth=1).highest(3, 2)),
        ("2d6!", 2 @ icepool.d6.explode(depth=9)),
        ("1d8r1!>=7", explodes_after_a_reroll()),
        ("4d6>=6!", 4 @ (icepool.d6 == 6).explode([True], depth=9)),
        ("1d2*10+1d6-9", icepool.d2 * 10 + icepool.d6 - 9),
        ("{1d8,2d6}kh1", icepool.highest(icepool.d8, 2 @ icepool.d6)),
        ("{1d4!,1d6!}kl1", icepool.lowest(*(icepool.d(n).explode(depth=9) for n in (4, 6)))),
    ],
)
def test_the_mean_and_the_chance_to_drop_are_exact(formula, die):
    result = preview("attack", hp=12, with_={"dice": formula})
    assert Fraction(result["mean_damage"]) == die.clip(0, 12).mean()
    assert Fraction(result["drop"]) == die.probability(">=", 12)
    assert (result["exact"], result["tokens"]["b"]["hp"]) == (True, 12)


def test_a_rule_that_reads_single_dice_is_counted_die_by_die():
    result = preview("pool")
    assert (result["odds"]["failure"], result["mean_damage"]) == ("8/27", "1")


def test_faces_that_are_given_are_certain():
    assert preview("attack", with_={"dice": "2d6"}, dice={"damage": 6})["mean_damage"] == "19/2"


def test_dice_that_never_end_are_cut_off_and_marked():
    result = preview("explode")
    assert result["exact"] is False
    assert float(Fraction(result["mean_damage"])) == pytest.approx(1 / 3)


def test_a_pool_of_twenty_takes_about_as_many_runs_as_one_d20():
    assert live("attack", dice="20d6>=6")[1] == live("attack", dice="1d20")[1] + 1


def test_a_pool_whose_faces_are_read_is_counted_by_the_handful():
    found, _ = live("sixes")
    assert (found["exact"], found["mean_damage"]) == (True, "4/3")


HIT = Fraction(19, 20) * Fraction(1, 2)
TWELVE_DICE = 12 @ icepool.d8


def assert_within_margin(found, name, truth):
    assert found["margin"][name] > 0
    assert abs(Fraction(found[name]) - truth) <= found["margin"][name]


def test_the_outcome_is_exact_whichever_die_comes_first_and_the_rest_has_a_margin():
    found, runs = live("swing")
    assert (found["exact"], found["margin"]["odds"]) == (False, 0)
    assert Fraction(found["odds"]["hit"]) == HIT
    assert_within_margin(found, "mean_damage", HIT * TWELVE_DICE.clip(0, 55).mean())
    assert_within_margin(found, "drop", HIT * TWELVE_DICE.probability(">=", 55))
    assert runs < odds.LIVE.paths
    assert live("swing") == (found, runs)  # its samples come of no shared source of chance


def test_an_outcome_that_hangs_on_the_damage_is_not_called_exact():
    found, _ = live("swing", to_kill=True)
    truth = HIT * TWELVE_DICE.probability(">=", 55)
    assert 0 < abs(Fraction(found["odds"]["success"]) - truth) <= found["margin"]["odds"]


def test_dice_that_are_too_many_to_count_are_sampled_and_can_be_refined():
    rough, _ = live("swing", first="1d200")
    fine, _ = live("swing", budget=odds.Budget(paths=3_000, samples=1_500), first="1d200")
    assert 0 < fine["margin"]["odds"] <= rough["margin"]["odds"] / 2
    for found in (rough, fine):  # a margin is missed 1 time in 20; half as much again, 1 in 370
        off_by = abs(Fraction(found["odds"]["hit"]) - Fraction(199, 400))
        assert off_by <= 1.5 * found["margin"]["odds"]


def test_every_target_has_odds_of_its_own():
    found, _ = live("swing", ["b", "c"])
    for each in found["each"].values():
        assert abs(Fraction(each["odds"]["hit"]) - HIT) <= each["margin"]["odds"]
    assert list(found["each"]) == ["b", "c"]


@game_of_chance.action("blast", targets="many")
def blast(game, action):
    """It is always done, whether or not its target saves."""
    for target in action.targets:
        save = Save("save", target, action.by, kind="luck")
        save.against.add("chance.blast", 16)
        for _ in range(0 if game.check(save) else 4):
            harm = Damage(target, action.by)
            harm.amount.add("chance.harm", "3d8")
            game.deal(harm)


def test_a_targets_own_outcome_is_exact_though_it_is_not_the_actions():
    found, _ = live("blast", ["b", "c"])
    first, second = found["each"].values()
    assert (first["odds"], first["margin"]["odds"]) == ({"failure": "3/4", "success": "1/4"}, 0)
    assert first["margin"]["mean_damage"] > 0
    assert second["margin"]["odds"] > 0  # its save comes after the dice that are sampled


@pytest.mark.parametrize(
    ("faces", "label"),
    [([2, 15], "Some hit"), ([15, 2], "Some hit"), ([2, 3], "Miss"), ([15, 16], "Hit")],
)
def test_a_card_of_hits_and_misses_is_headed_as_neither(faces, label):
    table = Table([game_of_chance], {"a": {}, "b": {"hp": 200}, "c": {"hp": 200}})
    result = table.do("swing", "a", ["b", "c"], dice={"luck": 5, "attack": faces})
    assert result["cards"][0]["outcome_label"] == label


def test_a_token_that_any_of_several_blows_hits_is_hit():
    table = Table([game_of_chance], {"a": {}, "b": {"hp": 200}})
    result = table.do("swing", "a", ["b", "b"], dice={"luck": 5, "attack": [2, 15]})
    assert (result["outcome"], result["each"]["b"]["outcome"]) == ("miss", "hit")
