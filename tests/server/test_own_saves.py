"""The setting `player_saves`."""

import pytest

from support.command import run_here

BLAST = {"name": "Blast", "range": 60, "targets": 3, "save": "dex", "dc": 12, "damage": "5 fire"}
TOKENS = {
    "imp": {"hp": 9, "stats": {"powers": [BLAST]}},
    "ada": {"hp": 9, "at": [10, 0], "hero": True, "owners": ["player"], "stats": {"dex": 14}},
    "bo": {"hp": 9, "at": [15, 0], "hero": True, "owners": ["player"]},
    "orc": {"hp": 9, "at": [20, 0]},
}


@pytest.fixture
def table(server, request):
    gm = server.join(request.node.name)
    gm.ask("configure", plugins=["5e"], settings={"player_saves": True})
    gm.ask("sync", tokens=TOKENS)
    return gm, server.join(request.node.name, "player")


def blast(gm, *targets, **fields):
    use = {"do": "use", "by": "imp", "target": targets, "with": {"name": "blast"}}
    gm.send(type="action", id="blast", **use, **fields)


def test_each_owner_is_asked_and_it_all_replays(table, tmp_path):
    gm, player = table
    blast(gm, "orc", "bo", "ada")
    first = player.until(type="question")
    assert (first["token"], first["text"]) == (
        "bo",
        "bo must roll: Dexterity save against “Blast”.",
    )
    player.send(type="answer", id=first["id"], value="roll")
    gm.send(type="answer", id=player.until(type="question")["id"], value="10", as_="player")
    assert gm.until(id="blast")["each"]["ada"]["outcome"] == "success"
    (tmp_path / "log.yaml").write_text(gm.ask("export", first=1)["text"], encoding="utf-8")
    replay = run_here("run", tmp_path / "log.yaml")
    assert (replay.returncode, replay.stderr) == (0, "")
    assert "1d20 [10], Dexterity save +2 = 12" in replay.stdout


@pytest.mark.parametrize("typed", ["21", "0", "3 4", "ten", ""])
def test_what_no_die_shows_is_refused_and_the_question_stands(table, typed):
    gm, _ = table
    blast(gm, "ada")
    asked = gm.until(type="question")["id"]
    gm.send(type="answer", id=asked, value=typed)
    assert "from 1 to 20" in gm.until(type="error")["message"]
    gm.send(type="answer", id=asked, value="9")
    assert gm.until(id="blast")["each"]["ada"]["outcome"] == "failure"


def test_a_player_names_faces_only_where_the_gm_allows_typed_dice(table):
    gm, player = table
    early = player.do("attack", "ada", "orc", answers={"Save roll.ada": "20"})
    assert early["code"] == "forbidden"
    blast(gm, "ada")
    player.send(type="answer", id=player.until(type="question")["id"], value="20")
    assert player.until(type="error")["code"] == "forbidden"


def test_nobody_is_asked_for_dice_that_the_gm_gave(table):
    gm, _ = table
    blast(gm, "ada", dice={"save": [1]})
    assert gm.receive()["each"]["ada"]["outcome"] == "failure"
