"""A move or an area that has waited does what its preview showed, or is handed back."""

import pytest

BLAST = {"id": "blast", "range": 60, "area": {"shape": "circle", "size": 5}, "damage": "3 fire"}
TOKENS = {
    "ann": {"hero": True, "owners": ["ann"], "hp": 30, "stats": {"powers": [BLAST]}},
    "orc": {"at": [30, 0], "hp": 30},
    "imp": {"at": [30, 40], "hp": 30},
}


@pytest.fixture
def gm(server):
    return server.table(["5e"], TOKENS)


@pytest.fixture
def ann(server, gm):
    return server.join(gm.table, "ann")


def seq(gm):
    return gm.ask("configure", settings={"hold": False})["seq"]


def blast(peer, seen):
    return peer.do("use", "ann", with_={"name": "blast", "at": [30, 0]}, seen=seen)


@pytest.mark.parametrize(
    "meanwhile",
    [
        {"ann": {"at": [25, 0]}},
        {"imp": {"at": [35, 0]}},
        {"orc": {"at": [60, 0]}},
        {"pup": {"at": [35, 0]}},
    ],
)
def test_an_area_that_would_catch_others_is_handed_back(gm, ann, meanwhile):
    seen = seq(gm)
    gm.ask("sync", tokens=meanwhile)
    assert "would catch other tokens" in blast(ann, seen)["message"]


@pytest.mark.parametrize(
    "meanwhile",
    [
        {"ann": {"at": [5, 0]}},
        {"imp": {"at": [30, 60]}},
        {"orc": {"at": [35, 0], "hp": 20}},
        {"pup": {"at": [90, 0]}},
    ],
)
def test_one_that_catches_the_same_goes_ahead(gm, ann, meanwhile):
    seen = seq(gm)
    gm.ask("sync", tokens=meanwhile)
    assert list(blast(ann, seen)["each"]) == ["orc"]


def test_a_hidden_token_that_has_crept_into_it_is_not_given_away(gm, ann):
    gm.ask("sync", tokens={"imp": {"hidden": True}})
    seen = seq(gm)
    gm.ask("sync", tokens={"imp": {"at": [35, 0]}})
    assert list(blast(ann, seen)["each"]) == ["orc"]


def test_a_second_move_from_where_the_first_began_is_handed_back(gm, ann):
    seen = seq(gm)
    assert ann.do("move", "ann", with_={"to": [-15, 0]}, seen=seen)["cost"] == 15
    assert ann.do("move", "ann", with_={"to": [0, 5]}, seen=seen)["code"] == "stale"
    assert ann.do("move", "ann", with_={"to": [0, 5]})["cost"] == 15


def test_another_tokens_move_does_not_hand_it_back(gm, ann):
    seen = seq(gm)
    gm.do("move", "orc", with_={"to": [30, 10]})
    assert ann.do("move", "ann", with_={"to": [0, 5]}, seen=seen)["cost"] == 5
