import pytest

pytestmark = pytest.mark.rule("5e-variants.flanking")
OPPOSITE = {"at": [-5, 0]}


def flanks(table, by="b", **with_):
    result = table.do("attack", by, "a", with_=with_, dice={"attack": [2, 3]})
    return {2: False, 3: True}[result["total"]]


@pytest.mark.parametrize(
    ("b", "c", "flanking"),
    [
        ([5, 0], [-5, 0], True),
        ([5, 5], [-5, -5], True),
        ([5, 0], [-5, 5], False),
        ([5, 5], [-5, 5], False),
        ([5, 0], [0, 5], False),
        ([5, 0], [-10, 0], False),
    ],
)
def test_allies_on_opposite_sides_or_corners_flank(field, b, c, flanking):
    assert flanks(field(b={"at": b}, c={"at": c})) == flanking


@pytest.mark.parametrize(("c", "flanking"), [([-5, 5], True), ([-5, 10], False), ([0, -5], False)])
def test_any_square_of_a_large_targets_far_side_will_do(field, c, flanking):
    table = field(a={"size": "large", "at": [2.5, 2.5]}, b={"at": [10, 0]}, c={"at": c})
    assert flanks(table) == flanking


def test_a_large_ally_flanks_with_any_of_its_squares(field):
    assert flanks(field(c={"size": "large", "at": [-7.5, 2.5]}))


@pytest.mark.parametrize("grid", ["hex", "none"])
@pytest.mark.parametrize(("c", "flanking"), [([-5, 0], True), ([-2.5, 4.33], False)])
def test_off_squares_the_ally_is_straight_across(field, grid, c, flanking):
    assert flanks(field(c={"at": c}, scene={"grid": grid})) == flanking


@pytest.mark.parametrize("c", [{"conditions": ["stunned"]}, {"hp": 0}, {"side": "others"}])
def test_the_other_must_be_an_ally_who_can_act(field, c):
    assert not flanks(field(c=OPPOSITE | c))


def test_a_shot_gains_nothing(field):
    table = field(b={"stats": {"attacks": {"bow": {"range": 80}}}}, c=OPPOSITE)
    assert table.do("attack", "b", "a", dice={"attack": [3, 2]})["total"] == 2


def test_with_no_map_the_gm_says_so(field):
    table = field(c=OPPOSITE, scene={"map": False})
    assert [flanks(table), flanks(table, flanking=True)] == [False, True]


def round_of_attacks(table):
    rolled = []
    for name in "bc":
        table.do("next")
        rolled.append(flanks(table, name))
    table.do("next")
    return rolled


@pytest.mark.parametrize(("lasts", "next_round"), [(True, [False, True]), (False, [True, True])])
def test_one_flanker_is_watched_until_another_is_chosen(field, lasts, next_round):
    table = field(c=OPPOSITE, options={"watch_lasts": lasts}, start=True)
    table.do("watch", "a", "b")
    assert round_of_attacks(table) == [False, True]
    assert round_of_attacks(table) == next_round
    table.do("watch", "a", "c")
    assert round_of_attacks(table) == [True, False]


@pytest.mark.parametrize("first", [("attack", "a", "b"), ("watch", "a", "c"), ("next",)])
def test_the_choice_is_made_once_at_the_start_of_the_turn(field, first):
    table = field(c=OPPOSITE, start=True)
    assert table.do(*first)["outcome"] != "refused"
    assert table.do("watch", "a", "b")["rule"] == "5e-variants.flanking"


def test_watching_costs_nothing_and_needs_a_flanker(field):
    assert field().do("watch", "a", "b")["rule"] == "5e-variants.flanking"
    table = field(c=OPPOSITE, start=True)
    table.do("watch", "a", "b")
    assert table.do("attack", "a", "b", dice={"attack": 1})["outcome"] == "miss"


def test_switched_off_nobody_flanks(field):
    table = field(c=OPPOSITE, options={"flanking": False})
    assert not flanks(table)
    assert "watch" not in table.actions("a")
