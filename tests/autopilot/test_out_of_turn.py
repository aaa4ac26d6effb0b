"""Powers that the rules allow only in another's turn, such as legendary actions."""

from rulebridge.testing import Table
from support.forecasts import forecast

ATTACKS = {"claw": {"bonus": 20, "damage": "1 slashing"}, "tail": {"bonus": 20, "damage": "7"}}
LASH = {
    "id": "lash",
    "name": "Lash",
    "cost": "free",
    "uses": 2,
    "per": "round",
    "tags": ["legendary"],
    "targets": 1,
    "do": "attack",
    "with": {"weapon": "tail", "free": True},
}


def lair(powers=(LASH,), **wyrm):
    stats = {"attacks": ATTACKS, "powers": list(powers)}
    heroes = {"ada": [5, 0], "bo": [0, 5], "cy": [5, 5]}
    tokens = {name: {"at": at, "hp": 50, "hero": True} for name, at in heroes.items()}
    tokens["wyrm"] = {"at": [0, 0], "hp": 500, "stats": stats} | wyrm
    table = Table(["5e"], tokens)
    table.do("start", with_={"initiative": {name: -n for n, name in enumerate(tokens)}})
    return table


def lashes(table):
    table.do("play-turn")
    return table.card().count("wyrm: Lash →")


def test_one_comes_at_the_end_of_each_other_turn_while_they_last():
    table = lair()
    assert [lashes(table) for _ in range(8)] == [1, 1, 0, 0, 1, 1, 0, 0]


def test_a_hidden_token_and_a_players_own_are_left_alone():
    assert lashes(lair(hidden=True)) == 0
    assert lashes(lair(owners=["ann"])) == 0


def test_a_forecast_counts_them():
    plain, legendary = (forecast(lair(powers), 3)["rounds"] for powers in ((), (LASH,)))
    assert legendary < plain / 2
