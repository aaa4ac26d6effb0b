"""Wrestling, crushing and nets."""

import pytest

from support.lm import Fight, refusal

WRESTLER = {"cls": "warrior", "might": 15, "melee": 0}
NETTER = {"weapon": "net", "skill": 13, "might": 15, "melee": 3, "missile": 0}


def wrestle(fight, face=12, **params):
    return fight.do("wrestle", "a", "b", dice={"attack": face}, with_=params)


def escape(fight, face):
    return fight.do("escape", "b", dice={"escape": face})


def netted(b=None):
    fight = Fight(NETTER, b)
    fight.attack(attack=19, evasion=1)
    return fight


@pytest.mark.rule("lm.wrestle")
@pytest.mark.parametrize(("face", "after"), [(13, (set(), set())), (14, ({"holding"}, {"held"}))])
def test_a_melee_roll_takes_hold_and_does_no_damage(face, after):
    fight = Fight(WRESTLER, {"shield": True, "kind": "monster"})
    wrestle(fight, face)
    assert ((fight.has("a"), fight.has("b")), fight.hp()) == (after, 30)


@pytest.mark.rule("lm.wrestle")
@pytest.mark.parametrize(("size", "rule"), [("large", None), ("huge", "lm.wrestle")])
def test_the_gigantic_cannot_be_wrestled(size, rule):
    assert refusal(wrestle(Fight(WRESTLER, {"size": size}))) == rule


@pytest.mark.rule("lm.wrestle")
def test_neither_can_attack_and_others_strike_the_held_at_plus_four():
    fight = Fight(WRESTLER, c={"at": [5, 5]})
    wrestle(fight)
    assert refusal(fight.attack("a", "c")) == refusal(fight.attack("b", "a")) == "lm.wrestle"
    assert refusal(fight.move("b", 10)) == "lm.wrestle"
    assert (fight.bonus("c", "b"), fight.bonus("c", "a")) == (4, 0)


@pytest.mark.rule("lm.wrestle")
@pytest.mark.parametrize(("face", "outcome"), [(12, "failure"), (13, "success")])
def test_escape_is_melee_against_the_holders_might(face, outcome):
    fight = Fight(WRESTLER, {"melee": 2})
    wrestle(fight)
    assert escape(fight, face)["outcome"] == outcome
    assert (fight.has("a") | fight.has("b") == set()) == (outcome == "success")


@pytest.mark.rule("lm.wrestle")
def test_each_hold_allows_one_try():
    fight = Fight(WRESTLER)
    assert refusal(escape(fight, 20)) == "lm.wrestle"
    for _ in range(2):
        wrestle(fight)
        assert [refusal(escape(fight, 2)) for _ in range(2)] == [None, "lm.wrestle"]
        fight.do("release", "a")


@pytest.mark.rule("lm.wrestle")
@pytest.mark.parametrize(
    "end",
    [
        lambda fight: fight.do("release", "a"),
        lambda fight: fight.move("a", -10),
        lambda fight: fight.do("adjust", "a", with_={"hp": 0}, dice={"death": 10}),
        lambda fight: fight.do("adjust", "b", with_={"hp": 0}),
        lambda fight: fight.do("adjust", "b", with_={"lift": ["held"]}),
    ],
    ids=["release", "walk off", "holder falls", "victim dies", "lifted"],
)
def test_both_halves_of_a_hold_end_together(end):
    fight = Fight(WRESTLER)
    wrestle(fight)
    end(fight)
    assert not {"held", "holding"} & (fight.has("a") | fight.has("b"))


@pytest.mark.rule("lm.wrestle")
def test_a_hold_set_or_ended_on_the_tabletop_works_too():
    fight = Fight(WRESTLER | {"conditions": ["holding"]}, {"conditions": ["held"]})
    assert escape(fight, 15)["against"] == 15
    assert fight.has("a") == set()
    wrestle(fight)
    fight.sync({"b": {"conditions": []}})
    assert refusal(fight.attack()) is None


@pytest.mark.rule("lm.crush")
@pytest.mark.parametrize(
    ("tactics", "kind", "lost"),
    [(["crush"], "animal", 2), (["crush"], "animate", 0), ([], "human", 0)],
)
def test_crushing_starts_once_the_escape_has_failed(tactics, kind, lost):
    fight = Fight(WRESTLER, {"kind": kind})
    fight.start()
    fight.declare("a", *tactics, target="b")
    fight.go("a")
    wrestle(fight)
    fight.go("round")
    assert fight.hp() == 30
    fight.go("b")
    escape(fight, 2)
    for rounds in (1, 2):
        fight.go("round")
        assert fight.hp() == 30 - rounds * lost


@pytest.mark.rule("lm.crush")
def test_a_hold_that_is_on_can_be_turned_into_a_crush():
    fight = Fight(WRESTLER)
    wrestle(fight)
    escape(fight, 2)
    assert fight.attack(tactics=["crush"])["outcome"] == "done"
    fight.start()
    fight.go("round")
    assert fight.hp() == 28


@pytest.mark.rule("lm.net")
@pytest.mark.parametrize(
    ("a", "x", "rule"),
    [
        ({}, 15, None),
        ({}, 20, "lm.net"),
        ({"skill": 12}, 5, "lm.net"),
        ({"skill": 10, "kind": "monster"}, 5, None),
    ],
)
def test_a_net_needs_skill_and_flies_as_many_feet_as_the_might_score(a, x, rule):
    assert refusal(Fight(NETTER | a, {"at": [x, 0]}).attack()) == rule


@pytest.mark.rule("lm.net")
def test_a_net_is_a_missile_roll_that_favours_small_targets_and_large_monsters():
    sizes = ["tiny", "small", "medium", "large", "huge"]
    assert [Fight(NETTER, {"size": size}).bonus() for size in sizes] == [4, 2, 0, -2, -4]
    monster = NETTER | {"kind": "monster", "missile": 3}
    assert [Fight(monster | {"size": size}).bonus() for size in ("medium", "large")] == [3, 5]


@pytest.mark.rule("lm.net")
@pytest.mark.parametrize(
    ("face", "evasion", "after"), [(11, 1, set()), (12, 15, set()), (12, 14, {"entangled"})]
)
def test_a_net_must_hit_the_basic_class_and_not_be_evaded(face, evasion, after):
    fight = Fight(NETTER, {"shield": True})
    fight.attack(attack=face, evasion=evasion)
    assert (fight.has(), fight.hp()) == (after, 30)


@pytest.mark.rule("lm.net")
@pytest.mark.parametrize(("x", "rule"), [(5, None), (10, "lm.net")])
def test_a_net_is_thrown_once_a_fight_and_swung_any_number_of_times(x, rule):
    fight = Fight(NETTER, {"at": [x, 0]})
    fight.start()
    for expected in (None, rule):
        fight.go("a")
        assert refusal(fight.attack()) == expected
    fight.do("end")
    assert refusal(fight.attack()) is None


@pytest.mark.rule("lm.net")
def test_the_entangled_cannot_move_and_are_at_minus_four():
    fight = netted()
    assert (refusal(fight.move("b", 10)), fight.bonus("b", "a")) == ("lm.net", -4)
    assert fight.start(a=10, b=15)["order"] == [["a", "b"]]
    fight.go("b")
    assert escape(fight, 20)["order"] == [["b"], ["a"]]


@pytest.mark.rule("lm.net")
@pytest.mark.parametrize(
    ("b", "face", "against"),
    [({"melee": 2, "evasion": 4}, 14, 16), ({"melee": 2, "evasion": 6}, 13, 15)],
)
def test_one_escapes_a_net_the_likelier_way_and_may_try_again(b, face, against):
    fight = netted(b)
    assert escape(fight, face - 1)["outcome"] == "failure"
    assert (escape(fight, face)["against"], fight.has()) == (against, set())


@pytest.mark.rule("lm.net")
@pytest.mark.parametrize("action", ["pull-down", "wrestle"])
@pytest.mark.parametrize(("face", "edc"), [(10, 12), (11, 8)])
def test_pulling_down_is_melee_against_the_victims_might(action, face, edc):
    fight = netted({"might": 14})
    fight.do(action, "a", "b", dice={"attack": face})
    assert fight.edc() == edc
    escape(fight, 20)
    assert (fight.edc(), refusal(fight.do("pull-down", "a", "b"))) == (12, "lm.net")


@pytest.mark.rule("lm.crush")
@pytest.mark.parametrize(("tried", "left"), [(True, 28), (False, 30)])
def test_a_hold_that_came_from_the_tabletop_can_crush(tried, left):
    fight = Fight(WRESTLER | {"conditions": ["holding"]}, {"conditions": ["held"]})
    if tried:
        escape(fight, 1)
    fight.start()
    fight.declare("a", "crush", target="b")
    fight.go("round")
    assert fight.hp() == left
