"""Standing orders, and playing a whole phase of them."""

import pytest

from support.lm import Fight, refusal

pytestmark = pytest.mark.rule("lm.declare")

DUELLIST = {"cls": "noble", "skill": 13, "melee": 0, "off_hand": "dagger"}


def test_an_order_stands_until_its_target_falls():
    fight = Fight(DUELLIST, {"hp": 2}, c={"at": [0, 5]})
    fight.start()
    fight.declare("a", "two-weapons", target="b")
    for left in (1, 0):
        fight.go("a")
        assert fight.attack(attack=11, damage=1)["total"] == 12
        assert fight.hp() == left
    fight.go("a")
    assert fight.bonus("a", "c") == 0


@pytest.mark.parametrize("again", [{"cancel": True}, {"target": "b"}, {}])
def test_an_order_can_be_cancelled_or_replaced(again):
    fight = Fight(DUELLIST)
    fight.declare("a", "two-weapons", target="b")
    assert fight.bonus() == 1
    fight.declare("a", **again)
    assert fight.bonus() == 0


def test_orders_end_with_the_fight():
    fight = Fight({"skill": 13})
    fight.start()
    fight.declare("a", "parry")
    fight.do("end")
    assert fight.edc("a", "b") == 12


def test_in_a_fight_a_tactic_must_have_been_declared():
    fight = Fight(DUELLIST)
    assert fight.bonus(tactics=["two-weapons"]) == 1
    fight.start()
    fight.go("a")
    assert refusal(fight.attack(tactics=["two-weapons"])) == "lm.declare"
    assert fight.bonus() == 0


def test_a_tactic_that_has_become_impossible_does_not_cost_the_blow():
    fight = Fight(DUELLIST)
    fight.start()
    fight.declare("a", "two-weapons", target="b")
    fight.go("a")
    fight.sync({"a": {"stats": {"shield": True}}})
    assert fight.bonus() == 0
    fight.go("round")
    assert "gives up a tactic" in fight.card()


def test_a_tactic_that_the_gm_allowed_stays_allowed():
    fight = Fight(DUELLIST | {"skill": 10})
    fight.start()
    fight.do("declare", "a", "b", with_={"tactics": ["two-weapons"]}, force=True)
    fight.go("round")
    fight.go("a")
    assert fight.bonus() == 1


def test_the_gm_alone_sees_who_has_not_declared():
    fight = Fight({"owners": ["ann"]}, c={}, d={"conditions": ["dead"]})
    fight.start()
    assert "No order yet: a, b, c\n" in fight.card()
    assert "No order" not in fight.card("ann")
    fight.declare(["b", "c"], target="a")
    fight.do("orders")
    assert fight.card().endswith("c declares: Attack → a\nNo order yet: a")
    assert fight.card("ann") == ""
    fight.declare("a")
    fight.do("orders")
    assert "Everyone has declared" in fight.card()


def test_foes_orders_are_secret_and_heroes_are_not():
    fight = Fight({"skill": 13}, {"skill": 13})
    fight.declare("b", "parry")
    assert "Parry" in fight.card()
    assert (fight.card("ann"), fight.last("ann")["updates"]) == ("", [])
    fight.declare("a", "parry")
    assert "Parry" in fight.card("ann")


def test_next_plays_no_orders_and_play_phase_plays_them_as_one_undo():
    fight = Fight(c={"at": [0, 5]}, d={"at": [50, 0], "weapon": "bow"})
    fight.start()
    fight.declare(["b", "c", "d"], target="a")
    fight.go("melee")
    assert fight.hp("a") == 30
    result = fight.do("play-phase", dice={"attack": [15, 15], "damage": [2, 3]})
    assert (fight.hp("a"), len(result["cards"]), result["turn"]) == (25, 1, ["a"])
    fight.do("play-phase")
    assert fight.hp("a") == 25
    fight.do("undo")
    fight.do("undo")
    assert fight.hp("a") == 30


def test_after_play_phase_only_the_undeclared_still_have_a_turn():
    fight = Fight(c={"at": [50, 0]}, d={"at": [0, 5]})
    fight.start(a=1)
    fight.declare(["b", "c", "d"], target="a")
    fight.go("melee")
    fight.do("play-phase", dice={"attack": [2, 2]})
    assert "c cannot strike yet" in fight.card()
    assert fight.do("next")["turn"] == ["a"]


@pytest.mark.parametrize(("face", "left"), [(10, 27), (9, 30)])
def test_play_phase_keeps_initiative_and_shared_turns(face, left):
    fight = Fight(b={"hp": 1}, c={"at": [50, 50]})
    fight.start(a=10, b=face, c=20)
    fight.declare("a", target="b")
    fight.declare("b", target="a")
    fight.go("melee")
    fight.do("play-phase", dice={"attack": [15, 15], "damage": [3, 3]})
    assert (fight.hp("a"), fight.has("b")) == (left, {"dead"})
    assert refusal(fight.attack("b", "a")) == "lm.death"


def test_a_target_that_falls_in_a_shared_turn_does_not_undo_the_others_order():
    hero = {"hero": True, "at": [5, 5], "cls": "noble", "melee": 4}
    fight = Fight(b={"hp": 1}, c=hero, d={"at": [10, 5]})
    fight.start(a=20, c=20)
    fight.declare("a", target="b")
    fight.declare("c", "double-attack", target=["b", "d"])
    fight.go("melee")
    fight.do("play-phase", dice={"attack": [15, 2, 10], "damage": [1, 4]})
    assert fight.hp("d") == 26


def test_twelve_monsters_close_in_and_strike_in_a_handful_of_clicks():
    pack = {f"m{n}": {"at": [40, 5 * n - 30], "weapon": "natural"} for n in range(12)}
    fight = Fight(b={"at": [0, 500]}, **pack)
    fight.do("start")
    fight.declare(list(pack), target="a")
    fight.go("movement")
    fight.do("play-phase")
    assert len({tuple(fight.tokens[name]["at"]) for name in pack}) == 12
    fight.go("melee")
    fight.do("play-phase", dice={"attack": [15] * 12, "damage": [1] * 12})
    assert fight.hp("a") == 30 - 8  # there is room for eight round one hero


@pytest.mark.parametrize(("walls", "x"), [([], 40), ([[72.5, -50, 72.5, 50]], 75)])
def test_an_advance_stops_at_its_speed_or_a_wall_even_where_the_table_only_warns(walls, x):
    table = {"settings": {"enforcement": "warn"}}
    fight = Fight(b={"at": [100, 0]}, scene={"walls": walls}, table=table)
    fight.start()
    fight.declare("b", target="a")
    fight.go("movement")
    fight.do("play-phase")
    assert fight.tokens["b"]["at"] == [x, 0]


def test_play_phase_wrestles_and_has_the_held_try_to_escape():
    fight = Fight()
    fight.start()
    fight.declare("a", target="b", wrestle=True)
    fight.declare("b", target="a")
    fight.go("melee")
    fight.do("play-phase", dice={"attack": [2, 15]})
    assert fight.has() == {"held"}
    fight.go("melee")
    fight.do("play-phase", dice={"escape": 10, "attack": 2})
    assert fight.has() == set()


def test_play_phase_goes_on_past_an_order_that_an_add_on_refuses():
    archers = {"b": {"weapon": "bow", "at": [100, 0]}, "c": {"weapon": "bow", "at": [20, 0]}}
    fight = Fight(**archers, scene={"sight": 50}, plugins=["terrain"])
    fight.start()
    fight.declare(["b", "c"], target="a")
    fight.go("missile")
    fight.do("play-phase", dice={"attack.c": 15, "damage": 2})
    assert fight.hp("a") == 28


def test_an_advance_goes_on_past_a_token_that_is_stuck():
    stuck = {"at": [30, 0], "conditions": ["stuck"]}
    fight = Fight(b=stuck, c={"at": [0, 30]}, plugins=["terrain"])
    fight.start()
    fight.declare(["b", "c"], target="a")
    fight.go("movement")
    fight.do("play-phase")
    assert [fight.tokens[name]["at"] for name in "bc"] == [[30, 0], [0, 5]]


@pytest.mark.parametrize(("x", "moved_to", "left"), [(65, 65, 28), (70, 10, 30)])
def test_a_charger_waits_for_its_blow_unless_the_run_is_too_long(x, moved_to, left):
    fight = Fight(b={"at": [x, 0], "might": 13})
    fight.start()
    fight.declare("b", "charge", target="a")
    fight.go("movement")
    fight.do("play-phase")
    assert fight.tokens["b"]["at"] == [moved_to, 0]
    fight.go("melee")
    fight.do("play-phase", dice={"attack": 15, "damage": 1})
    assert fight.hp("a") == left


def test_play_phase_needs_a_fight():
    assert refusal(Fight().do("play-phase")) == "lm.declare"


def test_an_order_to_drown_is_played_as_a_hold():
    fight = Fight(scene={"terrain": "marsh", "variant": "waist"}, plugins=["terrain"])
    fight.start()
    fight.declare("a", "drown", target="b")
    fight.go("melee")
    fight.do("play-phase", dice={"attack": 15})
    assert fight.has() == {"held", "drowning"}


def test_a_charge_does_not_end_where_another_has_come_to_stand():
    fight = Fight({"might": 15, "at": [-30, 0]}, {"at": [0, 0]}, c={"hero": True, "at": [-5, 20]})
    fight.start()
    fight.declare("a", "charge", target="b")
    fight.sync({"c": {"at": [-5, 0]}})
    fight.go("melee")
    result = fight.do("play-phase", dice={"attack": 15, "damage": 1})
    assert [each["after"] for each in result["updates"] if each["field"] == "at"] == [[-5, -5]]
    assert result["each"]["b"]["outcome"] == "hit"


def test_one_whose_speed_runs_out_on_anothers_square_stops_short_of_it():
    def stops_at(other):
        fight = Fight({}, {"at": [200, 0]}, c={"hero": True, "at": other})
        fight.start()
        fight.declare("a", target="b")
        fight.go("movement")
        return next(n["after"] for n in fight.do("play-phase")["updates"] if n["field"] == "at")

    x, y = stops_at([0, 100])
    assert stops_at([x, y]) == [x - 5, y]
