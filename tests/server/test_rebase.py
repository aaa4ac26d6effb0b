"""A tabletop that syncs before it has applied a result: nothing twice, and no edit lost."""

import pytest


@pytest.fixture
def gm(server):
    gm = server.table(["duel"], {"ann": {}, "orc": {"at": [5, 0], "hp": 20, "stats": {"luck": 5}}})
    gm.applied = gm.frames[-1]["seq"]
    return gm


def sync(server, gm, **found):
    """The updates that the tabletop is told to make, and the orc as the server then has it."""
    pending = gm.ask("sync", tokens={"orc": found}, applied=gm.applied)["pending"]
    orc = server.join(gm.table).welcome["tokens"]["orc"]
    return [(update["before"], update["after"]) for update in pending], orc


def strike(gm, damage):
    gm.do("attack", "ann", "orc", dice={"attack": 20, "damage": damage})


@pytest.mark.parametrize(
    ("found", "pending", "hp"),
    [
        (20, [(20, 13)], 13),
        (16, [(16, 13)], 13),
        (13, [], 13),
        (30, [(30, 23)], 23),
        (2, [(2, 0)], 0),
    ],
    ids=["none applied", "one applied", "both applied", "edited", "edited low"],
)
def test_hits_are_rebased_onto_what_the_tabletop_holds(server, gm, found, pending, hp):
    strike(gm, 4)
    strike(gm, 3)
    updates, orc = sync(server, gm, hp=found)
    assert (updates, orc["hp"]) == (pending, hp)


@pytest.mark.parametrize(("again", "pending"), [(30, [(30, 26)]), (26, [])])
def test_a_sync_whose_progress_was_lost_can_be_sent_again(server, gm, again, pending):
    strike(gm, 4)
    sync(server, gm, hp=30)
    updates, orc = sync(server, gm, hp=again)
    assert (updates, orc["hp"]) == (pending, 26)


def test_conditions_set_by_hand_join_those_of_the_rules(server, gm):
    gm.do("shove", "ann", "orc", dice={"check": 20})
    updates, orc = sync(server, gm, conditions=["prone"])
    assert updates == [(["prone"], ["prone", "winded"])]
    assert [effect["source"] for effect in orc["effects"]] == [None, "ann"]


@pytest.mark.parametrize(
    ("found", "at"), [([5.1, 0], [20, 0]), ([20, 0], [20, 0]), ([0, 40], [0, 40])]
)
def test_a_token_moved_by_hand_stays_and_one_left_behind_catches_up(server, gm, found, at):
    gm.do("move", "orc", with_={"to": [20, 0]})
    assert sync(server, gm, at=found)[1]["at"] == at


def test_counters_are_rebased_one_by_one(server, gm):
    gm.do("adjust", "orc", with_={"counters": {"luck": 3}})
    assert sync(server, gm, counters={"luck": 9, "scars": 1})[1]["counters"] == {
        "luck": 7,
        "scars": 1,
    }


def test_a_drag_that_is_stopped_short_comes_back_from_where_it_was_dropped(server, gm):
    gm.ask("sync", tokens={"ann": {"stats": {"vigilant": True}}, "orc": {"hp": 1}})
    fields = {"dice": {"attack": 20}, "answers": {"parting-blow": "yes"}, "origin": [5, 5]}
    result = gm.do("move", "orc", with_={"to": [30, 5]}, **fields)
    assert result["pending"] == [
        {"token": "orc", "field": "at", "before": [30, 5], "after": [5, 5]}
    ]
    assert sync(server, gm, at=[30, 5])[0] == [([30, 5], [5, 5])]
