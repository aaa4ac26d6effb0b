import pytest

pytestmark = pytest.mark.rule("5e.death")


def hurt(table, who, hits):
    with_ = {"ability": "wis", "dc": 99, "damage": hits}
    return table.do("save", None, who, with_=with_)["tokens"][who]


def saves(table):
    counters = table.tokens["a"]["counters"]
    return counters.get("death_successes", 0), counters.get("death_failures", 0)


def roll(table, *faces):
    for face in faces:
        table.do("next", with_={"to": "a"}, dice={"death": face})
    return table.tokens["a"]


@pytest.fixture
def dying(duel):
    table = duel(start=True)
    hurt(table, "a", 30)
    return table


@pytest.mark.parametrize(
    ("who", "hits", "has"),
    [
        ("a", 29, []),
        ("a", 30, ["prone", "unconscious"]),
        ("a", 59, ["prone", "unconscious"]),
        ("a", 60, ["dead"]),
        ("b", 29, []),
        ("b", 30, ["dead"]),
    ],
)
def test_at_0_a_hero_falls_and_others_die(duel, who, hits, has):
    assert hurt(duel(), who, hits)["conditions"] == has


@pytest.mark.parametrize(("face", "counted"), [(1, (0, 2)), (2, (0, 1)), (9, (0, 1)), (10, (1, 0))])
def test_a_death_save_needs_10(dying, face, counted):
    roll(dying, face)
    assert saves(dying) == counted


def test_a_20_brings_a_hero_round(dying):
    assert roll(dying, 5, 19)["hp"] == 0
    a = roll(dying, 20)
    assert (a["hp"], a["conditions"], saves(dying)) == (1, ["prone"], (0, 0))


def test_three_successes_are_stable_and_roll_no_more(dying):
    assert "stable" not in roll(dying, 10, 5, 10)["conditions"]
    assert {"stable", "unconscious"} <= set(roll(dying, 10, 1)["conditions"])
    assert saves(dying) == (0, 0)


def test_three_failures_kill_and_the_dead_have_no_turn(dying):
    assert "dead" not in roll(dying, 5, 5)["conditions"]
    assert "dead" in roll(dying, 1)["conditions"]
    assert saves(dying) == (0, 3)
    assert [dying.do("next")["turn"] for _ in range(2)] == [["b"], ["b"]]


def test_damage_while_down_is_a_failure_and_a_critical_two(dying):
    hurt(dying, "a", 29)
    assert saves(dying) == (0, 1)
    dying.do("next")
    assert "dead" in dying.do("attack", "b", "a", dice={"attack": 15})["tokens"]["a"]["conditions"]


def test_massive_damage_kills_the_fallen_too(dying):
    assert "dead" in hurt(dying, "a", 30)["conditions"]


def test_damage_ends_stability(dying):
    roll(dying, 10, 10, 10)
    assert "stable" not in hurt(dying, "a", 1)["conditions"]
    assert saves(dying) == (0, 1)


def test_healing_wakes_the_dying_but_not_the_dead(dying):
    roll(dying, 5)
    hurt(dying, "b", 30)
    tokens = dying.do("heal", None, ["a", "b"], with_={"amount": 4})["tokens"]
    assert (tokens["a"]["hp"], tokens["a"]["conditions"], saves(dying)) == (4, ["prone"], (0, 0))
    assert (tokens["b"]["hp"], tokens["b"]["conditions"]) == (0, ["dead"])


def test_a_hero_healed_on_the_tabletop_wakes_on_its_turn(dying):
    roll(dying, 5)
    dying.sync({"a": {"hp": 7}})
    assert (roll(dying, 1)["conditions"], saves(dying)) == (["prone"], (0, 0))


def test_a_hero_felled_on_the_tabletop_is_dying(duel):
    table = duel(start=True)
    table.sync({"a": {"hp": 0}})
    assert table.do("attack", "a", "b")["rule"] == "5e.turn"
    assert "unconscious" in roll(table, 5)["conditions"]
    assert saves(table) == (0, 1)


def test_the_gm_can_fell_and_raise_by_hand(duel):
    table = duel()
    assert table.do("adjust", "b", with_={"hp": 0})["tokens"]["b"]["conditions"] == ["dead"]
    assert table.do("adjust", "b", with_={"hp": 5})["tokens"]["b"]["conditions"] == []


@pytest.mark.parametrize(("level", "hp", "has"), [(3, 30, []), (5, 15, []), (6, 15, ["dead"])])
def test_exhaustion_halves_hit_points_and_then_kills(duel, level, hp, has):
    a = duel().do("adjust", "a", with_={"counters": {"exhaustion": level}})["tokens"]["a"]
    assert (a["hp"], a["conditions"]) == (hp, has)


@pytest.mark.parametrize(("face", "stable"), [(9, False), (10, True)])
def test_first_aid_is_medicine_against_10(dying, face, stable):
    dying.do("next")
    dying.do("stabilize", "b", "a", dice={"check": face})
    assert ("stable" in dying.tokens["a"]["conditions"]) == stable


@pytest.mark.parametrize(
    ("weapon", "has"), [("sword", ["prone", "stable", "unconscious"]), ("bow", ["dead"])]
)
def test_only_a_melee_blow_can_knock_out(duel, weapon, has):
    table = duel(b={"hp": 1})
    table.do(
        "attack", "a", "b", with_={"weapon": weapon, "nonlethal": True}, dice={"attack": [9, 9]}
    )
    assert table.tokens["b"]["conditions"] == has


def test_a_companion_table_rolls_no_death_save(duel):
    table = duel(a={"hp": 0, "max_hp": 30}, settings={"companion": True}, start=True)
    roll(table, 1)
    assert saves(table) == (0, 0)


@pytest.fixture
def healed_on_the_sheet(duel):
    table = duel(a={"hp": 1, "max_hp": 30})
    table.do("attack", "b", "a", dice={"attack": 15, "damage": 1})
    assert "unconscious" in table.tokens["a"]["conditions"]
    table.sync({"a": {"hp": 20}})
    return table


def test_a_hero_healed_on_the_tabletop_is_no_longer_an_easy_critical(healed_on_the_sheet):
    result = healed_on_the_sheet.do("attack", "b", "a", dice={"attack": [15, 15], "damage": 1})
    assert (result["outcome"], result["tokens"]["a"]["conditions"]) == ("hit", ["prone"])


def test_a_hero_healed_on_the_tabletop_can_act_with_no_turn_to_wait_for(healed_on_the_sheet):
    assert healed_on_the_sheet.actions("a")["stand"]["refusal"] is None
    assert healed_on_the_sheet.do("stand", "a")["tokens"]["a"]["conditions"] == []


def test_a_sleeper_with_hit_points_sleeps_on(duel):
    assert duel(a={"conditions": ["unconscious"]}).do("dodge", "a")["rule"] == "5e.turn"
