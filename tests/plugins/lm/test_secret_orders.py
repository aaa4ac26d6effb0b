"""What hidden tokens, secret orders and stray blows do to cards, odds and the order of turns."""

from fractions import Fraction

import pytest

from support.lm import Fight

ANN = {"owners": ["ann"]}


def test_her_blow_at_a_hidden_foe_is_on_the_card_of_the_phase():
    fight = Fight(ANN, {"name": "Lurker"})
    fight.start()
    fight.sync({"b": {"hidden": True}})
    fight.declare("a", target="b")
    fight.go("melee")
    fight.do("play-phase", dice={"attack": 15, "damage": 3})
    lines = fight.last("ann")["cards"][0]["lines"]
    assert [(n["whom"], n["outcome"]) for n in lines if n["kind"] == "check"] == [
        ("Someone", "hit")
    ]
    assert "Lurker" not in str(fight.last("ann"))


def ordered_against_the_lurker(weapon, feet):
    fight = Fight(ANN | {"weapon": weapon}, {"name": "Lurker", "at": [feet, 0]})
    fight.start()
    fight.declare("a", target="b")
    return fight


@pytest.mark.parametrize(
    ("weapon", "phase", "feet"),
    [
        ("sword", "movement", 50),
        ("sword", "melee", 50),
        ("sword", "melee", 5),
        ("bow", "missile", 50),
    ],
)
def test_an_order_does_not_go_after_a_target_that_has_since_been_hidden(weapon, phase, feet):
    fight = ordered_against_the_lurker(weapon, feet)
    fight.sync({"b": {"hidden": True}})
    fight.go(phase)
    assert fight.do("play-phase")["updates"] == []
    assert "has lost sight of Lurker" in fight.card()
    lines = [line["text"] for card in fight.last("ann")["cards"] for line in card["lines"]]
    assert lines == ["No orders are left to play in this phase."]


def test_the_order_goes_on_if_its_target_is_shown_again_that_round():
    fight = ordered_against_the_lurker("sword", 5)
    fight.sync({"b": {"hidden": True}})
    fight.go("melee")
    fight.do("play-phase")
    fight.sync({"b": {"hidden": False}})
    assert fight.do("play-phase", dice={"attack": 15, "damage": 3})["each"]["b"]["outcome"] == "hit"


def test_the_next_round_asks_the_gm_for_a_new_order():
    fight = ordered_against_the_lurker("sword", 5)
    fight.sync({"b": {"hidden": True}})
    fight.go("round")
    assert "has lost sight of Lurker" in fight.card()
    assert "No order yet" in fight.card()
    assert "sight" not in fight.card("ann")


def test_she_is_not_told_how_far_off_a_hidden_target_is():
    fight = Fight(ANN, {"hidden": True, "at": [50, 0]})
    fight.start()
    fight.declare("a", target="b")
    fight.go("melee")
    fight.do("play-phase")
    assert "50 ft" in fight.card()
    assert "50 ft" not in fight.card("ann")


@pytest.mark.parametrize("action", ["orders", "play-phase"])
def test_the_list_of_orders_has_hidden_tokens(action):
    pool, mud = ({"name": name, "hidden": True} for name in ("Pool", "Mud"))
    fight = Fight(ANN, c=pool | {"at": [0, 50]}, d=mud | {"at": [0, 70]})
    fight.start()
    fight.declare("c", target="a")
    fight.do(action)
    assert "Pool" in fight.card()
    assert "Mud" in fight.card()
    assert fight.card("ann") == ""


def test_the_gm_is_told_why_a_hidden_tokens_order_waits():
    fight = Fight(ANN, c={"name": "Pool", "hidden": True, "at": [0, 300]})
    fight.start()
    fight.declare("c", target="a")
    fight.go("melee")
    fight.do("play-phase")
    assert "Pool" in fight.card()
    assert "Pool" not in fight.card("ann")


def test_a_foes_charge_moves_it_only_when_the_declarations_end():
    fight = Fight(ANN, {"might": 18, "at": [40, 0]})
    before = fight.start(a=12, b=11)["order"]
    assert before == [["a"], ["b"]]
    assert fight.declare("b", "charge", target="a")["outcome"] == "done"
    assert fight.last("ann")["order"] == before
    assert fight.declare("a", target="b")["order"] == before
    assert fight.go("melee")["order"] == [["b"], ["a"]]


def in_the_dark():
    return Fight(plugins=["terrain"], scene={"light": "dark"}, c={"hero": True, "at": [5, 5]})


def test_a_blow_that_strays_is_no_hit_on_its_target():
    def lands(figures):
        return sum(Fraction(figures["odds"].get(each, 0)) for each in ("hit", "critical"))

    fight = in_the_dark()
    strayed = fight.do("attack", "a", "b", dice={"stray": 1, "attack": 19}, preview=True)
    assert (lands(strayed["each"]["b"]), lands(strayed["each"]["c"])) == (0, 1)
    true = fight.do("attack", "a", "b", dice={"stray": 20, "attack": 19}, preview=True)
    assert lands(true["each"]["b"]) == 1


@pytest.mark.parametrize(("stray", "struck"), [(1, "c"), (20, "b")])
def test_a_card_is_headed_with_whom_the_blow_fell_on(stray, struck):
    fight = in_the_dark()
    [card] = fight.attack(stray=stray)["cards"]
    assert card["targets"] == [fight.tokens[struck]["name"]]


def test_no_card_of_an_adjustment_is_empty():
    fight = Fight(ANN)
    fight.do("adjust", target="b", with_={"hp_change": 5})
    assert "Nothing changes" in fight.card()
    assert fight.last("ann")["cards"] == []
    fight.do("adjust", target="b", with_={"hp_change": -5})
    assert fight.last("ann")["cards"]
