"""Formulas, the tape, and rolls that were made on the tabletop."""

import pytest

from rulebridge.api import AddOn, Attack, Dice, Invalid, Tag
from rulebridge.testing import Table
from support.duel import duel

TOKENS = {"a": {"stats": {"skill": 3}}, "b": {"hp": 50, "stats": {"guard": 15}}}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2d6 + 3", "2d6+3"),
        ("2D6+3", "2d6+3"),
        ("2к6−1", "2d6-1"),
        ("d%", "1d100"),
        ("7", "7"),
        ("1d20 + -2[wounded] + 1d4", "1d20+1d4-2"),
        ("2d20KL", "2d20kl1"),
        ("4d6k3", "4d6kh3"),
        ("4d6dl", "4d6kh3"),
        ("4dF+2", "4dF+2"),
        ("10d6>=6", "10d6>=6"),
        ("5d6cs>=5", "5d6>=5"),
        ("3d20≤12", "3d20<=12"),
        ("3d6!", "3d6!"),
        ("3d6x", "3d6!"),
        ("3d6x6", "3d6!"),
        ("3d6x=2", "3d6!2"),
        ("3d10!>9", "3d10!>=9"),
        ("5d6!cs>=5", "5d6>=5!"),
        ("2d6r<=2[slashing] + 3", "2d6r<=2+3"),
        ("2d6ro<2", "2d6r<=2"),
        ("1d20r", "1d20r1"),
        ("d6*10 + d6", "1d6*10+1d6"),
        ("d66", "1d66"),
        ("{1d8!, d6!}kh1 - 1", "{1d8!,1d6!}kh1-1"),
    ],
)
def test_a_formula_is_read_as_people_type_it(typed, read):
    assert str(Dice.parse(typed)) == read
    assert Dice.parse(read) == Dice.parse(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "d", "2d", "1d0", "1d6 3", "1d6+", "2d6*", "201d6", "1d1001", "1d1!", "5d6>=7"),
        *("5d6>=", "2d6!kh1", "3d6!!", "{1d8,1d6}", "{1d8,}kh1", "4d6dl4"),
    ],
)
def test_anything_else_is_an_error(typed):
    with pytest.raises(Invalid):
        Dice.parse(typed)


@pytest.mark.parametrize("typed", ["10d6>5", "10d6cs>5", "2d6r<2"])
def test_a_comparison_that_the_tabletops_read_differently_is_refused(typed):
    with pytest.raises(Invalid, match="Write >= or <="):
        Dice.parse(typed)


@pytest.mark.parametrize("typed", ["2d6x2", "d6x10", "1D8X3+1"])
def test_an_x_that_may_mean_times_is_refused(typed):
    with pytest.raises(Invalid, match=r"Write \* to multiply"):
        Dice.parse(typed)


def test_narrowed_faces_go_first_and_leftovers_are_legal():
    dice = {"Initiative.B": 20, "initiative": [4, 5, 99], "unused": 1}
    with pytest.warns(UserWarning, match="“unused”"):
        result = Table([duel], TOKENS | {"c": {}}).do("start", dice=dice)
    assert result["initiative"] == {
        "a": 4,
        "b": 20,
        "c": 5,
    }


def roll(formula, faces, *plugins, dice=None, **params):
    table = Table([duel, *plugins], TOKENS)
    return table.do(
        "roll", "a", "b", with_={"formula": formula, "faces": faces, **params}, dice=dice
    )


@pytest.mark.parametrize(
    ("formula", "faces", "total"),
    [
        ("1d20", [9], 12),
        ("1d20+0", [9], 9),
        ("d20 - 1", [9], 8),
        ("1d20+1d4", [9, 2], 11),
        ("2d4+2d20kh1", [1, 2, 9, 5], 12),
        ("1d20+5-1d4", [9, 2], 12),
        ("2d20kh1+1", [4, 9], 10),
        ("2d20kl1+1", [4, 9], 5),
        ("3d20kh+1", [4, 9, 16], 17),
        ("1d20cs>19cf<1+1", [9], 10),
        ("1d20+1d4!", [9, 4, 2], 15),
    ],
)
def test_the_faces_stand_and_the_formulas_bonus_replaces_the_sheets(formula, faces, total):
    assert roll(formula, faces)["total"] == total


def test_a_second_die_is_rolled_only_for_an_advantage_that_the_roll_lacks():
    assert roll("1d20", [4], reckless=True, dice={"attack": 18})["total"] == 21
    assert roll("2d20kh1", [4, 9], reckless=True, dice={"attack": 18})["total"] == 12
    assert roll("2d20kl1", [9, 4], reckless=True)["total"] == 12


@pytest.mark.parametrize(
    ("formula", "faces", "label"),
    [
        ("2d20", [9, 9], None),
        ("4d6!", [1], None),
        ("1d20", [9], "Save"),
        ("1d6-1d20", [1, 9], None),
    ],
)
def test_a_roll_that_is_no_attack_is_ignored(formula, faces, label):
    assert roll(formula, faces, label=label)["outcome"] == "ignored"


def test_an_initiative_roll_sets_it():
    table = Table([duel], TOKENS)
    table.do("start")
    rolled = {"formula": "1d20+30", "faces": [2], "label": "initiative"}
    assert table.do("roll", "b", with_=rolled)["initiative"]["b"] == 32


hill = AddOn("hill", interface=1)
hill.on(Attack)(lambda game, attack: attack.bonus.add("hill.top", 2, tags=[Tag.HEIGHT]))


def test_what_the_sheet_has_counted_is_not_counted_twice():
    assert roll("1d20+5", [9], hill)["total"] == 16
    assert roll("1d20+5", [9], hill, counted=["height"])["total"] == 14


def test_the_gms_own_modifier_is_named_on_the_card():
    table = Table([duel], TOKENS)
    assert (
        table.do("attack", "a", "b", dice={"attack": 9}, modifier={"value": -2, "label": "Mud"})[
            "total"
        ]
        == 10
    )
    assert "Mud -2" in table.card()


def test_companion_mode_gives_only_what_add_ons_bring_and_changes_nothing():
    table = Table([duel, hill], TOKENS, settings={"companion": True})
    result = table.do("attack", "a", "b", dice={"attack": 20})
    (line,) = result["cards"][0]["lines"]
    assert (line["kind"], [m["rule"] for m in line["modifiers"]]) == ("advice", ["hill.top"])
    assert (result["updates"], result.get("total"), result["undo"]) == ([], None, 0)
    table.configure(plugins=["duel"])
    assert table.do("attack", "a", "b")["outcome"] == "ignored"
