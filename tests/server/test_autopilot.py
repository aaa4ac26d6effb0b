"""The autopilot and forecasts over the socket."""

import psutil
import pytest

SWORD = {"ac": 5, "attacks": {"sword": {"bonus": 20, "damage": "1d4 slashing"}}}
TOKENS = {
    "orc": {"hp": 9, "at": [5, 0], "stats": SWORD},
    "ork": {"hp": 9, "at": [0, 5], "stats": SWORD},
    "ada": {"hp": 30, "hero": True, "owners": ["player"], "stats": SWORD},
}


def seated(server, name, tokens=TOKENS, **settings):
    gm = server.join(name)
    gm.ask("configure", plugins=["5e"], settings=settings)
    gm.ask("sync", tokens=tokens)
    gm.do("start", with_={"initiative": {"orc": 3, "ork": 2, "ada": 1}})
    return gm


@pytest.fixture
def gm(server, request):
    return seated(server, request.node.name)


def turns(frames):
    return [frame["turn"] for frame in frames if frame["type"] == "result"]


def test_the_foes_are_played_a_card_each_until_a_hero_is_due(gm):
    seen = gm.frames[-1]["seq"]
    assert turns([gm.do("play-foes", seen=seen), *gm.drain()]) == [["ork"], ["ada"]]
    assert gm.do("play-foes", seen=seen)["type"] == "error"
    assert turns([gm.do("undo"), gm.do("undo")]) == [["ork"], ["orc"]]


def test_a_players_reaction_is_the_players(server):
    wizard = TOKENS["ada"] | {"stats": SWORD | {"ac": 28, "powers": ["shield"], "slots": {1: 1}}}
    gm = seated(server, "reaction to the autopilot", TOKENS | {"ada": wizard})
    player = server.join("reaction to the autopilot", "player")
    gm.send(type="action", id="foes", do="play-foes", dice={"attack": [10]})
    player.send(type="answer", id=player.until(type="question")["id"], value="yes")
    assert "Shield" in str(gm.until(id="foes")["cards"])
    assert turns([gm.until(type="result")]) == [["ada"]]


@pytest.mark.parametrize(("hidden", "caster"), [(False, "orc"), (True, "Someone")])
def test_a_question_names_the_spell_that_it_would_answer(server, hidden, caster):
    def knowing(token, spell):
        return {token: TOKENS[token] | {"stats": {"powers": [spell], "slots": {1: 1}}}}

    tokens = TOKENS | knowing("orc", "magic-missile") | knowing("ada", "shield")
    tokens["orc"]["hidden"] = hidden
    gm = seated(server, f"darts from {caster}", tokens)
    player = server.join(f"darts from {caster}", "player")
    gm.send(type="action", id="foes", do="play-foes")
    question = player.until(type="question")
    assert question["text"].startswith(f"{caster} is using “Magic Missile”. ada: use “Shield”?")


def with_counterspell(server, name, spell, **caster):
    def knowing(token, power):
        return TOKENS[token] | {"stats": {"powers": [power], "slots": {3: 1}, "wis": 20}}

    ada = knowing("ada", "counterspell") | {"at": [-40, 0]}
    gm = seated(server, name, TOKENS | {"ada": ada, "orc": knowing("orc", spell) | caster})
    return gm, server.join(name, "player")


def test_nobody_answers_what_a_hidden_foe_does_for_its_own(server):
    hurt = {"hidden": True, "hp": 1, "max_hp": 50}
    gm, player = with_counterspell(server, "hidden healer", "cure-wounds", **hurt)
    assert "Cure Wounds" in str(gm.do("play-turn")["cards"])
    assert "Cure Wounds" not in str(player.drain())


@pytest.mark.parametrize(("target", "users"), [("ada", ["player"]), ("ork", [])])
def test_a_player_is_asked_only_about_what_a_hidden_foe_does_to_her(server, target, users):
    gm, _ = with_counterspell(server, f"darts at {target}", "magic-missile", hidden=True)
    cast = {"do": "use", "by": "orc", "target": target, "with": {"name": "magic-missile"}}
    gm.send(type="action", id="darts", **cast)
    assert gm.until(type="question")["users"] == users


def test_a_player_in_a_hidden_foes_area_has_her_reaction_and_her_save(server):
    gm, player = with_counterspell(server, "hidden fireball", "fireball", hidden=True)
    gm.ask("configure", settings={"player_saves": True})
    gm.send(type="action", id="turn", do="play-turn")
    player.send(type="answer", id=player.until(type="question")["id"], value="no")
    assert player.until(type="question")["save"] == "dex"


def test_a_question_does_not_name_a_spell_that_is_cast_in_private(server):
    gm, player = with_counterspell(server, "private spell", "magic-missile")
    gm.send(type="action", id="turn", do="play-turn", visibility="private")
    assert player.until(type="question")["text"].startswith("ada: use “Counterspell”?")


def test_a_player_reads_that_she_has_stopped_a_hidden_foes_spell(server):
    gm, player = with_counterspell(server, "stopped spell", "magic-missile", hidden=True)
    gm.send(type="action", id="turn", do="play-turn")
    player.send(type="answer", id=player.until(type="question")["id"], value="yes")
    told = [line["text"] for line in player.until(type="result")["cards"][0]["lines"]]
    assert {"ada: Counterspell", "“Magic Missile” is stopped, and does nothing."} <= {*told}


def test_a_held_turn_that_is_rejected_ends_it(server):
    gm = seated(server, "held autopilot", hold=True)
    gm.send(type="action", id="foes", do="play-foes")
    gm.send(type="answer", id=gm.until(type="question")["id"], value="approve")
    assert turns([gm.until(id="foes")]) == [["ork"]]
    gm.send(type="answer", id=gm.until(type="question")["id"], value="reject")
    assert gm.until(type="result")["outcome"] == "refused"
    assert gm.drain() == []


def test_a_turn_whose_blow_misses_is_held_too(server):
    gm = seated(server, "held miss", hold=True)
    gm.send(type="action", id="turn", do="play-turn", dice={"attack": 1})
    assert gm.receive()["name"] == "approve"


def test_a_player_has_neither(server, gm, request):
    player = server.join(request.node.name, "player")
    assert player.do("play-turn")["code"] == player.ask("forecast")["code"] == "forbidden"


def test_a_forecast_reports_as_it_goes_and_a_fight_of_it_is_saved_later(gm):
    gm.send(type="forecast", id="f", fights=30, seed=3, what_if={"more": {"orc": 1}})
    early, whole = gm.until(type="forecasting", of="f"), gm.until(id="f")
    assert 0 < early["report"]["fights"] < whole["report"]["fights"] == 30
    same = {"seed": 3, "what_if": {"more": {"orc": 1}}, "save": 2}
    saved = gm.ask("forecast", **same)["text"]
    gm.do("play-turn")
    assert gm.ask("forecast", seq=whole["seq"], **same)["text"] == saved
    assert gm.ask("forecast", **same)["text"] != saved


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


@pytest.mark.parametrize("ending", ["stop", "leave", "kill"])
def test_play_goes_on_during_a_forecast_and_its_processes_end_with_it(own_server, ending):
    gm = seated(own_server, "long forecast")
    gm.send(type="forecast", id="f", fights=10_000)
    gm.until(type="forecasting")
    assert gm.do("play-turn")["outcome"] == "done"
    workers = workers_of(own_server)
    assert workers
    if ending == "stop":
        gm.send(type="stop-forecast", id="s", of="f")
        assert gm.until(id="f")["code"] == "cancelled"
        assert gm.ask("forecast", fights=1)["report"]["fights"] == 1
    elif ending == "leave":
        gm.close()
    else:
        own_server.process.kill()
    _, alive = psutil.wait_procs(workers, timeout=10)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


def test_an_undo_of_the_turn_takes_its_question_away(server):
    wizard = TOKENS["ada"] | {"stats": {"ac": 28, "powers": ["shield"], "slots": {1: 1}}}
    gm = seated(server, "undo under a question", TOKENS | {"ada": wizard})
    player, seen = server.join("undo under a question", "player"), gm.do("next")["seq"]
    gm.send(type="action", id="blow", do="play-turn", seen=seen, dice={"attack": [10]})
    asked = player.until(type="question")["id"]
    gm.do("undo")
    assert gm.until(id="blow")["code"] == "stale"
    assert player.until(type="settled")["id"] == asked
