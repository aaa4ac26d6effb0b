"""An action that needs an answer waits, and holds back the table's later actions."""

import pytest

TOKENS = {
    "ann": {"hero": True, "owners": ["ann"], "stats": {"vigilant": True}},
    "bob": {"hero": True, "owners": ["bob"], "at": [50, 0]},
    "orc": {"at": [5, 0], "hp": 20},
}
FLEE = {"do": "move", "by": "orc", "with_": {"to": [20, 0]}, "dice": {"attack": 15, "damage": 3}}


@pytest.fixture
def gm(server):
    return server.table(["duel"], TOKENS)


def flee(gm):
    gm.send(type="action", id="flee", **FLEE)
    return gm.until(type="question")


def orc_hp(result):
    return [update["after"] for update in result["updates"] if update["field"] == "hp"]


def test_the_owner_is_asked_and_the_first_valid_answer_wins(server, gm):
    ann, bob = server.join(gm.table, "ann"), server.join(gm.table, "bob")
    question = flee(gm)
    assert ann.receive()["text"] == "Does ann strike orc?"
    assert bob.drain() == []
    assert bob.ask("answer", id=question["id"], value="no")["code"] == "forbidden"
    assert "Choose from: no, yes" in ann.ask("answer", id=question["id"], value="maybe")["message"]
    ann.send(type="answer", id=question["id"], value=True)
    result = gm.until(id="flee")
    assert (orc_hp(result), result["settled"]) == ([17], question["id"])
    assert gm.ask("answer", id=question["id"], value="no")["code"] == "no-question"


def test_actions_queue_behind_it_while_syncs_and_previews_go_on(gm):
    question = flee(gm)
    gm.send(type="action", id="later", do="attack", by="bob", target="orc")
    assert gm.ask("sync", tokens={"orc": {"hp": 9}})["outcome"] == "done"
    assert "odds" in gm.do("attack", "bob", "orc", preview=True)
    assert all(frame.get("id") != "later" for frame in gm.frames)
    gm.send(type="answer", id=question["id"], value="yes")
    first, second = gm.receive(), gm.receive()
    assert (first["id"], orc_hp(first), second["id"]) == ("flee", [6], "later")


def test_a_question_times_out_to_its_default(gm):
    gm.ask("configure", settings={"question_seconds": 0.05})
    flee(gm)
    result = gm.until(id="flee")
    assert orc_hp(result) == [17]
    assert "Nobody answered in time, so the answer was “Yes”" in str(result["cards"])


def test_the_gm_may_cancel(gm):
    gm.send(type="answer", id=flee(gm)["id"], cancel=True)
    result = gm.until(id="flee")
    assert (result["outcome"], result["rule"], result["updates"]) == (
        "refused",
        "bridge.cancelled",
        [],
    )


def test_a_player_answers_in_advance_only_their_own_questions(gm):
    gm.ask("sync", tokens={"orc": {"owners": ["bob"]}})
    gm.send(type="action", id="flee", as_="bob", answers={"parting-blow": "no"}, **FLEE)
    gm.send(type="answer", id=gm.until(type="question")["id"], value="no", as_="ann")
    assert orc_hp(gm.until(id="flee")) == []


def test_an_action_sent_again_while_it_waits_runs_once(gm):
    question = flee(gm)
    gm.send(type="action", id="flee", **FLEE)
    gm.send(type="answer", id=question["id"], value="yes")
    assert [frame["id"] for frame in gm.drain()] == ["flee"]


def test_an_action_that_can_no_longer_run_closes_its_question(server, gm):
    ann, question = server.join(gm.table, "ann"), flee(gm)
    gm.ask("sync", tokens={"orc": None})
    gm.send(type="answer", id=question["id"], value="yes")
    assert gm.until(id="flee")["type"] == "error"
    assert ann.until(type="settled")["id"] == question["id"]


@pytest.mark.parametrize(("answer", "outcome"), [("approve", "hit"), ("reject", "refused")])
def test_a_held_result_keeps_the_dice_that_the_gm_was_shown(server, gm, answer, outcome):
    gm.ask("configure", settings={"hold": True})
    gm.ask("sync", tokens={"ann": {"stats": {"skill": 20}}})
    ann = server.join(gm.table, "ann")
    ann.send(type="action", id="blow", do="attack", by="ann", target="orc")
    question = gm.until(type="question")
    assert ann.drain() == []
    gm.send(type="answer", id=question["id"], value=answer)
    result = gm.until(id="blow")
    assert result["outcome"] == outcome
    assert (result["cards"][0]["lines"] == question["cards"][0]["lines"]) is (answer == "approve")


def test_a_hit_from_a_sheet_waits_for_that_sheets_damage(server, gm):
    ann = server.join(gm.table, "ann")
    rolled = {"formula": "1d20+5", "faces": [10], "sheet_damage": True}
    gm.send(type="action", id="blow", do="roll", by="ann", target="orc", with_=rolled, as_="ann")
    question = gm.until(type="question")
    assert ann.receive()["free"]
    assert ann.ask("answer", id=question["id"], value="99")["code"] == "forbidden"
    assert "7 slashing" in gm.ask("answer", id=question["id"], value="lots")["message"]
    gm.send(type="answer", id=question["id"], value="4 slashing, 3 fire", as_="ann")
    assert orc_hp(gm.until(id="blow")) == [13]


def test_a_question_in_an_area_shows_the_rolls_of_the_one_it_is_about(server):
    blast = {"name": "Blast", "area": "aura 30", "save": "con", "dc": 30, "damage": "1d4+20"}
    tokens = {
        "drake": {"at": [5, 0], "stats": {"powers": [blast]}},
        "ann": {"name": "Ann", "hero": True, "hp": 20, "stats": {"race": "half-orc"}},
        **{f"wolf-{n}": {"name": "Wolf", "at": [10, 5 * n]} for n in range(3)},
    }
    gm = server.table(["5e"], tokens)
    gm.send(type="action", id="blast", do="use", by="drake", with_={"name": "blast"})
    _, *rolls = gm.until(type="question")["text"].splitlines()
    assert [roll.partition(":")[0] for roll in rolls if "save" in roll] == [
        "Constitution save (Ann)"
    ]
