import pytest

from rulebridge.api import AddOn, Attack

pytestmark = pytest.mark.rule("5e.move")
AWAY = {"at": [0, 200]}
HITS = {"attack": [15, 15], "damage": [1, 1]}


def walk(table, x, y=0, **fields):
    return table.do("move", "a", with_={"to": [x, y]}, **fields)


def struck(table, x=-5, y=0, **fields):
    before = table.tokens["a"]["hp"]
    return walk(table, x, y, dice=HITS, **fields)["tokens"]["a"]["hp"] < before


def test_movement_runs_out_and_comes_back(duel):
    table = duel(b=AWAY, start=True)
    assert walk(table, 35)["rule"] == "5e.move"
    assert [walk(table, x).get("rule") for x in (20, 30, 35)] == [None, None, "5e.move"]
    table.do("next")
    assert walk(table, 35)["rule"] == "5e.turn"
    table.do("next")
    assert walk(table, 60)["cost"] == 30
    assert walk(duel(b=AWAY), 100)["cost"] == 100


@pytest.mark.parametrize(
    ("conditions", "terrain", "cost"),
    [([], "difficult", 20), (["prone"], "plains", 20), (["prone"], "difficult", 30)],
)
def test_difficult_ground_and_crawling_each_cost_an_extra_foot(duel, conditions, terrain, cost):
    table = duel(a={"conditions": conditions}, b=AWAY, scene={"terrain": terrain})
    assert walk(table, 10)["cost"] == cost


@pytest.mark.parametrize(
    "condition", ["grappled", "restrained", "paralyzed", "petrified", "stunned", "unconscious"]
)
def test_these_leave_no_speed(duel, condition):
    assert walk(duel(a={"conditions": [condition]}), -5)["rule"] == "5e.move"


@pytest.mark.parametrize(("level", "feet"), [(1, 30), (2, 15), (4, 15), (5, 0)])
def test_exhaustion_slows(duel, level, feet):
    table = duel(a={"counters": {"exhaustion": level}}, b=AWAY, start=True)
    assert [walk(table, x).get("rule") for x in (feet + 5, feet)] == ["5e.move", None]


@pytest.mark.parametrize(
    ("b", "cost"),
    [
        ({"hero": True}, 25),
        ({}, None),
        ({"size": "small"}, None),
        ({"size": "tiny"}, 25),
        ({"size": "large", "at": [7.5, 2.5]}, None),
        ({"size": "huge", "at": [10, 0]}, 35),
        ({"hp": 0}, 20),
        ({"at": [5, 0, 10]}, 20),
    ],
)
def test_another_creatures_square_is_difficult_or_barred(duel, b, cost):
    result = walk(duel(b=b), 20, answers={"opportunity-attack": "no"})
    assert (result.get("cost"), result.get("rule")) == (cost, None if cost else "5e.move")


def test_a_square_is_difficult_only_once(duel):
    assert walk(duel(b={"hero": True}, scene={"terrain": "difficult"}), 10)["cost"] == 20


def test_a_move_cannot_end_on_a_friend(duel):
    assert walk(duel(b={"hero": True}), 5)["rule"] == "5e.move"


def test_the_frightened_come_no_nearer(duel):
    table = duel(b={"at": [20, 0]})
    table.do("save", "b", "a", with_={"ability": "wis", "dc": 30, "conditions": "frightened"})
    assert [walk(table, x).get("rule") for x in (5, -5)] == ["5e.move", None]


def test_only_leaving_reach_provokes_and_the_owner_may_decline(duel):
    assert struck(duel(start=True))
    assert not struck(duel(start=True), 5, 5)
    assert not struck(duel(start=True), answers={"opportunity-attack": "no"})


def test_a_long_weapon_strikes_only_at_the_edge_of_its_reach(duel):
    table = duel(b={"stats": {"attacks": {"pike": {"reach": 10, "damage": 1}}}}, start=True)
    assert [struck(table, -5), struck(table, -10)] == [False, True]


def test_a_foe_has_one_reaction_and_declining_keeps_it(duel):
    table = duel(start=True)
    assert not struck(table, answers={"opportunity-attack": "no"})
    assert [struck(table, x) for x in (0, -5, 0, -5)] == [False, True, False, False]


@pytest.mark.parametrize(
    "changes",
    [
        {"b": {"hero": True}},
        {"b": {"conditions": ["incapacitated"]}},
        {"b": {"conditions": ["blinded"]}},
        {"a": {"conditions": ["invisible"]}},
        {"b": {"stats": {"attacks": {"bow": {"range": 80, "damage": 1}}}}},
        {"scene": {"walls": [[2.5, -20, 2.5, 20]]}},
        {"scene": {"map": False}},
    ],
)
def test_who_makes_no_opportunity_attack(duel, changes):
    assert not struck(duel(start=True, **changes))


def test_disengaging_lasts_the_turn(duel):
    table = duel(start=True)
    table.do("disengage", "a")
    assert [struck(table, x) for x in (-5, 0)] == [False, False]
    table.do("next", with_={"to": "a"})
    assert struck(table)


def test_a_mover_who_is_dropped_falls_where_it_was_struck(duel):
    a = walk(duel(a={"hp": 4}, start=True), -20, dice=HITS)["tokens"]["a"]
    assert (a["at"], a["hp"]) == ([0, 0], 0)


def test_outside_an_encounter_it_is_the_gms_option(duel):
    assert struck(duel())
    assert not struck(duel(options={"5e": {"provoke_outside_encounters": False}}))


truce = AddOn("truce", interface=1)
truce.on(Attack)(lambda game, attack: game.refuse("truce.peace", "There is a truce."))


def test_an_opportunity_attack_that_is_forbidden_does_not_stop_the_move(duel):
    assert walk(duel(plugins=["5e", truce], start=True), -5)["tokens"]["a"]["at"] == [-5, 0]


def test_the_move_waits_for_the_foes_owner_and_then_goes_on(server):
    guard = {"hero": True, "owners": ["ann"], "stats": {"attacks": {"spear": {"damage": 4}}}}
    gm = server.table(["5e"], {"guard": guard, "orc": {"at": [5, 0]}})
    ann = server.join(gm.table, "ann")
    gm.send(type="action", id="run", do="move", by="orc", with_={"to": [20, 0]}, dice=HITS)
    question = ann.until(type="question")
    assert "spear" in question["text"]
    ann.send(type="answer", id=question["id"], value="yes")
    updates = {update["field"]: update["after"] for update in gm.until(id="run")["updates"]}
    assert updates == {"hp": 6, "at": [20, 0]}
