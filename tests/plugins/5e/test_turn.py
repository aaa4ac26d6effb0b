import pytest

pytestmark = pytest.mark.rule("5e.turn")
BEAST = {
    "attacks": {"bite": {}, "claw": {}, "spit": {}},
    "multiattack": [["bite", "claw", "claw"], ["spit"]],
}


def attacks_allowed(table, *weapons):
    results = [
        table.do("attack", "a", "b", with_={"weapon": w}, dice={"attack": 1}) for w in weapons
    ]
    assert {result.get("rule") for result in results} <= {None, "5e.turn"}
    return [result["outcome"] != "refused" for result in results]


def test_initiative_ties_go_to_dexterity_and_then_as_listed(duel):
    table = duel(b={"stats": {"dex": 11}}, c={}, d={"stats": {"dex": 14}})
    result = table.do("start", dice={"initiative": [10, 10, 10, 9]})
    assert result["order"] == [["d"], ["b"], ["a"], ["c"]]


def test_initiative_is_an_ability_check(duel):
    table = duel(a={"conditions": ["poisoned"]})
    assert table.do("start", dice={"initiative.a": [20, 2], "initiative.b": 3})["turn"] == ["b"]


def test_the_surprised_do_nothing_until_their_first_turn_is_over(duel):
    table = duel(c={"at": [-5, 0], "hp": 30})
    table.do("start", with_={"initiative": {"b": 3, "a": 2, "c": 1}, "surprised": ["a"]})
    assert (
        table.do("move", "b", with_={"to": [10, 0]}, dice={"attack": 19})["tokens"]["b"]["hp"] == 30
    )
    table.do("next")
    assert table.do("attack", "a", "c")["rule"] == "5e.turn"
    assert table.do("move", "a", with_={"to": [0, 5]})["rule"] == "5e.turn"
    assert table.do("next")["tokens"]["a"]["conditions"] == []
    result = table.do("move", "c", with_={"to": [-10, 0]}, dice={"attack": 19, "damage": 1})
    assert result["tokens"]["c"]["hp"] == 26


def test_nobody_acts_out_of_turn_unless_the_gm_allows_it(duel):
    table = duel(start=True)
    assert table.do("attack", "b", "a")["rule"] == "5e.turn"
    assert table.do("attack", "b", "a", force=True, dice={"attack": 1})["outcome"] == "miss"
    assert (
        table.do("attack", "b", "a", with_={"free": True}, dice={"attack": 1})["outcome"] == "miss"
    )


def test_outside_an_encounter_nothing_runs_out(duel):
    assert attacks_allowed(duel(), "sword", "sword", "bow") == [True] * 3


def test_the_attack_action_holds_attack_count_attacks_each_turn(duel):
    table = duel(a={"stats": {"attack_count": 2}}, start=True)
    assert attacks_allowed(table, "sword", "bow", "sword") == [True, True, False]
    assert table.do("dodge", "a")["rule"] == "5e.turn"
    table.do("next", with_={"to": "a"})
    assert attacks_allowed(table, "sword") == [True]


@pytest.mark.parametrize(
    ("weapons", "allowed"),
    [
        (["claw", "bite", "claw", "claw"], [True, True, True, False]),
        (["bite", "bite", "spit", "claw"], [True, False, False, True]),
        (["spit", "claw"], [True, False]),
    ],
)
def test_a_multiattack_keeps_to_one_routine_in_any_order(duel, weapons, allowed):
    assert attacks_allowed(duel(a={"stats": BEAST}, start=True), *weapons) == allowed


@pytest.mark.parametrize("action", ["dash", "dodge", "disengage", "ready", "help"])
def test_each_of_these_takes_the_action(duel, action):
    table = duel(start=True)
    assert table.do(action, "a", "b" if action == "help" else None)["outcome"] == "done"
    assert attacks_allowed(table, "sword") == [False]
    assert table.actions("a")["attack"]["refusal"]["rule"] == "5e.turn"


def test_there_is_one_bonus_action(duel):
    table = duel(start=True)
    assert table.do("dash", "a", with_={"bonus_action": True})["outcome"] == "done"
    assert table.do("disengage", "a", with_={"bonus_action": True})["rule"] == "5e.turn"
    assert attacks_allowed(table, "sword") == [True]


def test_a_reaction_comes_back_when_the_turn_starts(duel):
    table = duel(start=True)

    def react():
        return table.do("attack", "b", "a", with_={"reaction": True}, dice={"attack": 1})["outcome"]

    assert [react(), react()] == ["miss", "refused"]
    table.do("next")
    assert react() == "miss"


def test_dash_adds_the_speed(duel):
    table = duel(b={"at": [100, 0]}, start=True)
    table.do("dash", "a")
    assert table.do("move", "a", with_={"to": [65, 0]})["rule"] == "5e.move"
    assert table.do("move", "a", with_={"to": [60, 0]})["cost"] == 60


def test_a_dodge_lasts_until_the_next_turn(duel, edge):
    table = duel(start=True)
    table.do("dodge", "a")
    table.do("next")
    assert edge(table, by="b", target="a") == "-"
    assert table.do("next")["tokens"]["a"]["conditions"] == []


@pytest.mark.parametrize("target", ["b", "c"])
def test_help_gives_one_attack_advantage(duel, edge, target):
    table = duel(c={"hero": True, "at": [10, 0]})
    table.do("help", "a", target)
    assert edge(table) == "="
    assert [edge(table, by="c"), edge(table, by="c")] == ["+", "="]


def test_help_lapses_when_the_helper_has_its_turn_again(duel, edge):
    table = duel(c={"hero": True, "at": [10, 0]}, start=True)
    table.do("help", "a", "b")
    table.do("next", with_={"to": "a"})
    table.do("next", with_={"to": "c"})
    assert edge(table, by="c") == "="


def test_help_aids_a_check_too_but_no_attack_on_a_far_foe(duel, edge):
    table = duel(b={"at": [10, 0]}, c={"hero": True, "at": [5, 0]})
    assert table.do("help", "a", "b")["rule"] == "5e.turn"
    table.do("help", "a", "c")
    assert edge(table, by="c") == "="
    assert [edge(table, "shove", "c", label="check") for _ in range(2)] == ["+", "="]


@pytest.mark.parametrize(("crawled", "rule"), [(5, None), (10, "5e.move")])
def test_standing_costs_half_the_speed(duel, crawled, rule):
    table = duel(b={"at": [100, 0]}, start=True)
    assert table.do("stand", "a")["rule"] == "5e.turn"
    table.do("drop-prone", "a")
    table.do("move", "a", with_={"to": [crawled, 0]})
    result = table.do("stand", "a")
    assert (result.get("rule"), "prone" in result["tokens"]["a"]["conditions"]) == (
        rule,
        bool(rule),
    )
    assert table.do("move", "a", with_={"to": [crawled + 10, 0]})["rule"] == "5e.move"


def test_nobody_stands_with_a_speed_of_0(duel):
    assert duel(a={"conditions": ["prone", "grappled"]}).do("stand", "a")["rule"] == "5e.move"
