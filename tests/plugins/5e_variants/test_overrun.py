import pytest

pytestmark = pytest.mark.rule("5e-variants.overrun")
SKILLED = {"stats": {"skills": {"athletics": 2, "acrobatics": 5}}}


def push(table, check, to=(15, 0), foe="b", action="overrun", answers=None, **with_):
    dice = {"check.a": check, "check.b": 20, "attack": [15, 15], "resist": 12}
    return table.do(action, "a", foe, with_={"to": to, **with_}, dice=dice, answers=answers)


def summary(result):
    a = result["tokens"]["a"]
    return result["outcome"], a["at"], result["cost"], a["hp"]


@pytest.mark.parametrize("start", [True, False])
@pytest.mark.parametrize(("action", "dc"), [("overrun", 12), ("tumble", 15)])
@pytest.mark.parametrize(
    ("short", "expected"),
    [
        (0, ("success", [15, 0], 15, 30)),
        (1, ("partial", [15, 0], 20, 26)),
        (4, ("partial", [15, 0], 20, 26)),
        (5, ("failure", [0, 0], 0, 30)),
    ],
)
def test_the_three_results(field, start, action, dc, short, expected):
    result = push(field(b=SKILLED, start=start), dc - short, action=action)
    assert (summary(result), result["against"]) == (expected, dc)


def test_the_foe_may_grapple_instead_which_stops_the_mover_just_past_it(field):
    result = push(field(start=True), 9, answers={"punish": "grapple"})
    assert summary(result) == ("partial", [10, 0], 15, 30)
    assert result["tokens"]["a"]["conditions"] == ["grappled"]


@pytest.mark.parametrize("answer", ["attack", "grapple"])
def test_punishing_needs_a_reaction(field, answer):
    table = field(start=True)
    table.do("attack", "b", "a", with_={"reaction": True}, dice={"attack": 1})
    assert summary(push(table, 9, answers={"punish": answer})) == ("partial", [15, 0], 20, 30)


@pytest.mark.parametrize(("spares", "hp"), [(True, 30), (False, 26)])
def test_a_success_holds_for_the_rest_of_the_turn(field, spares, hp):
    table = field(options={"overrun_spares_turn": spares}, start=True)
    push(table, 10, to=(10, 0))
    moved = table.do("move", "a", with_={"to": [15, 0]}, dice={"attack": 15})
    assert moved["tokens"]["a"]["hp"] == hp


def test_it_holds_neither_against_others_nor_next_turn(field):
    assert summary(push(field(c={"at": [0, 5]}, start=True), 10))[3] == 26
    table = field(start=True)
    push(table, 10, to=(10, 0))
    table.do("next", with_={"to": "a"})
    assert (
        table.do("move", "a", with_={"to": [15, 0]}, dice={"attack": 15})["tokens"]["a"]["hp"] == 26
    )


@pytest.mark.parametrize(("bonus", "attack"), [(False, "5e.turn"), (True, None)])
def test_one_action_or_bonus_action_covers_all_and_later_checks_suffer(field, bonus, attack):
    table = field(c={"at": [15, 0]}, start=True)
    assert push(table, [12, 11], to=(10, 0), bonus_action=bonus)["total"] == 12
    assert push(table, [12, 11], to=(20, 0), foe="c", bonus_action=bonus)["total"] == 11
    assert table.do("attack", "a", "c").get("rule") == attack
    table.do("next", with_={"to": "a"})
    assert push(table, [12, 11], to=(10, 0), foe="c")["total"] == 12


def test_each_may_be_made_to_cost_its_own(field):
    table = field(c={"at": [15, 0]}, options={"overrun_one_action": False}, start=True)
    push(table, 12, to=(10, 0))
    assert push(table, [12, 11], to=(20, 0), foe="c")["rule"] == "5e.turn"
    assert push(table, [12, 11], to=(20, 0), foe="c", bonus_action=True)["total"] == 11


def test_after_an_attack_only_the_bonus_action_is_left(field):
    table = field(start=True)
    table.do("attack", "a", "b")
    assert table.actions("a")["tumble"]["refusal"] is None
    assert push(table, 15)["rule"] == "5e.turn"
    assert push(table, 15, bonus_action=True)["outcome"] == "success"


@pytest.mark.parametrize(("face", "outcome"), [(15, "success"), (14, "partial"), (9, "failure")])
def test_an_option_makes_it_a_contest(field, face, outcome):
    assert push(field(b=SKILLED, options={"overrun_contest": True}), face)["outcome"] == outcome


@pytest.mark.parametrize(
    ("to", "rule"),
    [
        ((0, 10), "5e-variants.overrun"),
        ((5, 0), "5e.move"),
        ((35, 0), "5e.move"),
        ((30, 0), None),
    ],
)
def test_a_path_that_could_not_be_walked_is_refused_before_the_roll(field, to, rule):
    assert push(field(start=True), 1, to=to).get("rule") == rule


def test_a_second_foe_on_the_path_needs_its_own_check(field):
    assert push(field(c={"at": [10, 0]}), 20)["rule"] == "5e.move"


@pytest.mark.parametrize(("speed", "x", "at"), [(30, 30, [25, 0]), (10, 10, [0, 0])])
def test_a_partial_success_goes_as_far_as_the_movement_lasts(field, speed, x, at):
    result = push(field(a={"stats": {"speed": speed}}, start=True), 9, to=(x, 0))
    assert summary(result)[:2] == ("partial", at)


def test_with_no_destination_it_comes_out_on_the_far_side(field):
    assert summary(push(field(), 10, to=None)) == ("success", [10, 0], 10, 30)


def test_with_no_map_the_foe_still_punishes(field):
    assert push(field(scene={"map": False}), 9, to=None)["tokens"]["a"]["hp"] == 26


def test_switched_off_there_is_no_way_through(field):
    table = field(options={"overrun": False})
    assert not {"overrun", "tumble"} & table.actions("a").keys()
    assert table.do("move", "a", with_={"to": [10, 0]})["rule"] == "5e.move"


def test_a_foe_too_small_to_grapple_says_so(field):
    table = field(a={"size": "large", "at": [-2.5, 2.5]}, b={"size": "small"})
    with_, answers = {"to": [12.5, 2.5]}, {"punish": "grapple"}
    result = table.do("overrun", "a", "b", with_=with_, dice={"check": 9}, answers=answers)
    lines = [line["text"] for line in result["cards"][0]["lines"]]
    assert lines[-2:] == ["b grabs at a", "a is more than one size larger than b."]
    assert (result["outcome"], result["tokens"]["a"]["at"]) == ("partial", [12.5, 2.5])
