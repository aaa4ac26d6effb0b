"""Initiative, ambushes, and what a turn holds."""

import pytest

from rulebridge.testing import Table
from support.wanderers import MISS, PIERCE, duel, fight, go_to, hp, refusal


def order_of(tokens, faces, options=None, **with_):
    table = Table(["wanderers"], tokens, options={"wanderers": options or {}})
    result = table.do("start", with_=with_, dice={"initiative": faces})
    return table, ["+".join(turn) for turn in result["order"]]


@pytest.mark.rule("wanderers.initiative")
def test_the_lowest_roll_goes_first():
    _, order = order_of({"a": {"hero": True}, "b": {}, "c": {}}, [10, 9, 1])
    assert order == ["c", "b", "a"]


@pytest.mark.rule("wanderers.initiative")
@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({}, ["hero", "zed", "abe"]),
        ({"ties": "enemies-first"}, ["zed", "abe", "hero"]),
        ({"ties": "as-listed"}, ["zed", "hero", "abe"]),
    ],
)
def test_ties_go_one_at_a_time(options, wanted):
    assert order_of({"zed": {}, "hero": {"hero": True}, "abe": {}}, [4, 4, 4], options)[1] == wanted


RATS = {
    "rat1": {"stats": {"group": "rats"}},
    "a": {"hero": True},
    "rat2": {"stats": {"group": " Rats"}},
    "bat": {"stats": {"group": "bats"}},
}


@pytest.mark.rule("wanderers.initiative")
def test_a_group_shares_one_roll():
    table, order = order_of(RATS, [6, 7, 2])
    assert order == ["bat", "rat1", "rat2", "a"]
    assert table.last()["initiative"] == {"rat1": 6, "a": 7, "rat2": 6, "bat": 2}


@pytest.mark.rule("wanderers.initiative")
def test_a_total_given_for_one_of_a_group_and_a_latecomer_share_it_too():
    table, _ = order_of(RATS, [7, 2], initiative={"rat2": 9})
    table.sync({"rat3": {"stats": {"group": "rats"}}})
    totals = table.do("join", "rat3", dice={"initiative": 1})["initiative"]
    assert [totals[rat] for rat in ("rat1", "rat2", "rat3")] == [9, 9, 9]


@pytest.mark.rule("wanderers.ambush")
def test_the_surprised_go_last_in_their_own_order_for_the_whole_fight():
    tokens = {"a": {"hero": True}, "b": {"hero": True}, "c": {}}
    table, order = order_of(tokens, [2, 1, 10], surprised=["a", "b"])
    assert order == ["c", "b", "a"]
    go_to(table, "round")
    assert go_to(table, "round")["order"] == [["c"], ["b"], ["a"]]
    table.do("end")
    assert table.do("start", dice={"initiative": [2, 1, 10]})["order"] == [["b"], ["a"], ["c"]]


@pytest.mark.rule("wanderers.turn")
@pytest.mark.parametrize(
    ("first", "second", "refused"),
    [("act", "attack", None)]
    + [
        (first, second, "wanderers.turn")
        for first, second in (("attack", "act"), ("act", "act"), ("attack", "attack"))
    ],
)
def test_one_non_combat_action_and_then_one_combat_action(first, second, refused):
    table = fight()
    assert refusal(table.do(first, "a", "b")) is None
    assert refusal(table.do(second, "a", "b")) == refused
    go_to(table, "round")
    assert refusal(table.do(second, "a", "b")) is None


@pytest.mark.rule("wanderers.turn")
@pytest.mark.parametrize(
    ("action", "stats"),
    [
        ("brace", {"weapon": "polearm", "damage": 4}),
        ("parry", {"weapon": "blade", "damage": 4}),
        ("raise-shield", {"shield": 2}),
    ],
)
def test_a_stance_is_the_non_combat_action(action, stats):
    table = fight(stats)
    assert table.do(action, "a")["outcome"] == "done"
    assert refusal(table.do("act", "a")) == "wanderers.turn"
    assert table.do("attack", "a", "b", dice=MISS)["outcome"] == "miss"


@pytest.mark.rule("wanderers.turn")
def test_nobody_acts_out_of_turn_unless_the_gm_allows_it():
    table = fight()
    assert refusal(table.do("attack", "b", "a")) == "wanderers.turn"
    assert refusal(table.do("move", "b", with_={"to": [5, 5]})) == "wanderers.turn"
    assert table.do("attack", "b", "a", dice=PIERCE, force=True)["outcome"] == "hit"
    table.do("next")
    assert table.do("attack", "b", "a", dice=PIERCE)["outcome"] == "hit"


@pytest.mark.rule("wanderers.turn")
def test_a_table_may_only_warn_of_turns():
    table = fight(settings={"enforcement": "warn"})
    assert table.do("attack", "b", "a", dice=PIERCE)["outcome"] == "hit"
    assert "not the turn" in table.card()


@pytest.mark.rule("wanderers.turn")
def test_outside_a_fight_there_are_no_turns():
    table = duel()
    for _ in range(2):
        table.do("attack", "b", "a", dice=PIERCE)
        assert table.do("act", "b")["outcome"] == "done"
    assert hp(table, "a") == 6


@pytest.mark.rule("wanderers.turn")
def test_what_is_done_is_told_as_plain_text():
    table = duel()
    table.do("act", "a", with_={"what": "lights {a pipe}\x04b\x1f<b>\x03"})
    assert table.card("ann").endswith("lights {a pipe} b <b>")


@pytest.mark.rule("wanderers.move")
@pytest.mark.parametrize(("is_action", "refused"), [(False, None), (True, "wanderers.turn")])
def test_moving_is_free_unless_the_table_says_otherwise(is_action, refused):
    table = fight(options={"move_is_action": is_action})
    assert table.do("move", "a", with_={"to": [-200, 0]})["cost"] == 200
    assert refusal(table.do("act", "a")) == refused


@pytest.mark.rule("wanderers.move")
def test_a_wall_stops_a_move():
    table = duel(scene={"walls": [[-7.5, -20, -7.5, 20]]})
    assert refusal(table.do("move", "a", with_={"to": [-10, 0]})) == "wanderers.move"
    assert refusal(table.do("move", "a", with_={"to": [-5, 0]})) is None


@pytest.mark.rule("wanderers.turn")
@pytest.mark.parametrize(
    ("weapons", "rule", "left"), [(["dagger"], None, 27), (["dagger", "axe"], "wanderers.turn", 30)]
)
def test_a_blow_takes_one_weapon(weapons, rule, left):
    table = duel()
    result = table.do("attack", "a", "b", with_={"weapon": weapons}, dice=PIERCE)
    assert (refusal(result), hp(table, "b")) == (rule, left)


@pytest.mark.rule("wanderers.initiative")
def test_a_whole_group_that_rolls_again_gets_one_new_roll():
    table, _ = order_of(RATS, [6, 7, 2])
    again = table.do("set-initiative", target=["rat1", "rat2"], dice={"initiative": 9})
    assert again["initiative"] == {"rat1": 9, "a": 7, "rat2": 9, "bat": 2}


@pytest.mark.rule("wanderers.initiative")
def test_hiding_the_first_of_a_group_changes_nobodys_die():
    table, _ = order_of(RATS | {"rat1": RATS["rat1"] | {"hidden": True}}, [6, 7, 2])
    assert table.last()["initiative"] == {"rat1": 6, "a": 7, "rat2": 6, "bat": 2}
