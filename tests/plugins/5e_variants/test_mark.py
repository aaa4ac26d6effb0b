import pytest

pytestmark = pytest.mark.rule("5e-variants.mark")


@pytest.fixture
def marked(field):
    """`a` has marked `b`, and it is the turn of `b`. `c` is another foe."""

    def build(**options):
        table = field(c={"at": [0, 5]}, options=options, start=True)
        table.do("mark", "a", "b")
        table.do("next")
        return table

    return build


def provokes(table, who):
    """Step out of reach and back. Gives the d20s of the opportunity attack: 0, 1 or 2."""
    x, y = table.tokens[who]["at"]
    result = table.do(
        "move", who, with_={"path": [[2 * x, 2 * y], [x, y]]}, dice={"attack": [2, 2]}
    )
    assert result["outcome"] == "done"
    lines = result["cards"][0]["lines"]
    return sum(len(line["dice"]) for line in lines if line.get("label") == "attack")


def test_marking_takes_the_action(field):
    table = field(start=True)
    assert table.do("mark", "a", "b")["tokens"]["b"]["conditions"] == ["marked"]
    assert table.do("attack", "a", "b")["rule"] == "5e.turn"


def test_there_are_two_reactions_and_only_the_extra_one_has_advantage(marked):
    table = marked()
    assert [provokes(table, "b") for _ in range(3)] == [2, 1, 0]


def test_the_second_reaction_is_only_for_an_opportunity_attack(marked):
    table = marked()
    with_ = {"reaction": True}
    assert table.do("attack", "a", "b", with_=with_, dice={"attack": [2, 3]})["total"] == 2
    assert table.do("attack", "a", "b", with_=with_)["rule"] == "5e.turn"
    assert provokes(table, "b") == 2


def test_nobody_else_draws_a_reaction_until_the_markers_next_turn_ends(marked):
    table = marked()
    table.do("next")
    assert provokes(table, "c") == 0
    assert table.do("next")["tokens"]["b"]["conditions"] == ["marked"]
    assert table.do("attack", "a", "c", with_={"reaction": True})["rule"] == "5e-variants.mark"
    assert table.do("attack", "a", "b", dice={"attack": [2, 3]})["total"] == 2
    assert table.do("next")["tokens"]["b"]["conditions"] == []
    table.do("next")
    assert provokes(table, "c") == 1


@pytest.mark.parametrize(("ends", "dice"), [(True, 1), (False, 2)])
def test_the_mark_itself_may_be_made_to_last(marked, ends, dice):
    table = marked(mark_ends=ends)
    table.do("next", with_={"to": "b"})
    assert provokes(table, "b") == dice


def test_a_new_mark_replaces_the_old(marked):
    table = marked()
    table.do("next", with_={"to": "a"})
    assert table.do("mark", "a", "c")["tokens"]["b"]["conditions"] == []
    table.do("next")
    assert provokes(table, "b") == 0
    table.do("next")
    assert provokes(table, "c") == 2


def test_the_gm_lifts_the_ban_with_the_mark(marked):
    table = marked()
    table.do("adjust", "b", with_={"lift": "marked"})
    table.do("next")
    assert provokes(table, "c") == 1


def test_switched_off_a_mark_means_nothing(marked):
    table = marked()
    table.configure(options={"5e-variants": {"mark": False}})
    assert "mark" not in table.actions("a")
    assert [provokes(table, "b") for _ in range(2)] == [1, 0]
