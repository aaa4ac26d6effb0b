import pytest

MULTIATTACK = {"multiattack": [["spit"], ["bite", "claw", "claw"]]}


@pytest.mark.rule("5e-variants.grapple")
class TestGrapple:
    @pytest.mark.parametrize(("face", "outcome"), [(12, "failure"), (13, "success")])
    @pytest.mark.parametrize("skill", ["athletics", "acrobatics"])
    def test_it_must_meet_10_and_the_better_skill(self, field, skill, face, outcome):
        table = field(a={"stats": {"str": 14}}, b={"stats": {"skills": {skill: 5}}})
        result = table.do("grapple", "a", "b", dice={"check": face, "resist": 20})
        assert (result["outcome"], result["against"]) == (outcome, 15)
        assert ("grappled" in result["tokens"]["b"]["conditions"]) == (outcome == "success")

    @pytest.mark.parametrize(
        ("with_", "conditions", "dc"),
        [
            ({"target_advantage": True}, [], 13),
            ({"target_disadvantage": True}, [], 7),
            ({}, ["poisoned"], 7),
            ({"target_disadvantage": True}, ["poisoned", "frightened"], 7),
            ({"target_advantage": True}, ["poisoned"], 10),
            ({"advantage": True}, ["prone"], 10),
        ],
    )
    def test_the_targets_edge_is_worth_3(self, field, with_, conditions, dc):
        table = field(b={"conditions": conditions})
        assert table.do("grapple", "a", "b", with_=with_)["against"] == dc

    def test_size_still_counts_and_a_shove_is_still_a_contest(self, field):
        huge = field(b={"size": "huge", "at": [10, 0]})
        assert huge.do("grapple", "a", "b")["rule"] == "5e.grapple"
        assert field().do("shove", "a", "b", dice={"resist": 17})["against"] == 17

    def test_switched_off_it_is_a_contest(self, field):
        table = field(options={"grapple": False})
        assert table.do("grapple", "a", "b", dice={"resist": 17})["against"] == 17


@pytest.fixture
def held(field):
    """It is the turn of `a`, whom `b`, with Athletics +4, holds."""

    def build(options=None, **stats):
        holder = {"stats": {"skills": {"athletics": 4, "acrobatics": 9}}}
        table = field(a={"stats": stats}, b=holder, options=options, start=True)
        table.do("next")
        table.do("grapple", "b", "a", dice={"check": 20, "resist": 1})
        table.do("next")
        return table

    return build


def tries(table, *faces):
    results = [table.do("escape", "a", dice={"check": face}) for face in faces]
    return [result.get("rule", result["outcome"]) for result in results]


@pytest.mark.rule("5e-variants.escape")
class TestEscape:
    @pytest.mark.parametrize("skill", ["athletics", "acrobatics"])
    def test_it_must_meet_the_holders_passive_athletics(self, held, skill):
        table = held(attack_count=3, skills={skill: 3})
        assert tries(table, 10, 11, 20) == ["failure", "success", "5e-variants.escape"]
        assert table.tokens["a"]["conditions"] == []

    def test_each_try_costs_an_attack(self, held):
        assert tries(held(), 10, 10) == ["failure", "5e.turn"]
        table = held(attack_count=2)
        table.do("attack", "a", "b")
        assert tries(table, 10, 10) == ["failure", "5e.turn"]

    def test_multiattack_gives_a_try_for_each_attack_of_the_longest_routine(self, held):
        assert tries(held(**MULTIATTACK), 10, 10, 10, 10) == ["failure"] * 3 + ["5e.turn"]

    @pytest.mark.parametrize(("face", "then"), [(5, "success"), (4, "5e-variants.escape")])
    def test_missing_by_10_bars_more_tries(self, held, face, then):
        assert tries(held(attack_count=2), face, 20) == ["failure", then]

    def test_the_margin_is_an_option(self, held):
        table = held({"escape_margin": 5}, attack_count=2)
        assert tries(table, 9, 20) == ["failure", "5e-variants.escape"]

    def test_a_natural_1_fails_and_bars_tries_but_not_attacks_until_the_next_turn(self, held):
        table = held(attack_count=2, skills={"athletics": 13})
        assert tries(table, 1, 20) == ["failure", "5e-variants.escape"]
        assert table.do("attack", "a", "b", dice={"attack": 1})["outcome"] == "miss"
        table.do("next", with_={"to": "a"})
        assert tries(table, 2) == ["success"]

    def test_outside_an_encounter_nothing_is_barred(self, field):
        assert tries(field(a={"conditions": ["grappled"]}), 1, 10) == ["failure", "success"]

    def test_switched_off_it_is_a_contest_for_the_whole_action(self, held):
        table = held({"escape": False}, attack_count=2)
        assert table.do("escape", "a", dice={"check": 5, "resist": 2})["against"] == 6
        assert tries(table, 20) == ["5e.turn"]
