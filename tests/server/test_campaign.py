"""Scenes prepared out of sight, and what a GM does between fights."""

import json
import math

import pytest

CRYPT = {"id": "crypt", "name": "Crypt of Bones", "hidden": True, "walls": [[20, -50, 20, 50]]}


@pytest.fixture
def gm(server):
    tokens = {
        "ann": {"name": "Ann", "hero": True, "owners": ["pat"], "hp": 9, "max_hp": 20},
        "bob": {"name": "Bob", "hero": True, "at": [0, 5]},
        "mule": {"name": "Mule", "side": "heroes", "size": "large", "at": [-7.5, 2.5]},
        "orc": {"name": "Orc", "at": [5, 0]},
    }
    tokens["ann"]["stats"] = {"class": "wizard", "level": 3, "powers": ["mage-armor"]}
    gm = server.table(["5e"], tokens)
    edit(gm, scene=CRYPT, tokens={"ghoul": {"name": "Ghoul", "at": [15, 0]}})
    return gm


def edit(gm, **patch):
    assert gm.ask("sync", undoable=True, **patch)["type"] == "result"


def now(server, peer, user=None):
    return server.join(peer.table, user).welcome


def go_on(gm, scene="crypt", at=(16, 1)):
    return gm.do("new-fight", with_={"scene": scene, "at": at})


def test_a_player_learns_nothing_of_a_hidden_scene(server, gm):
    pat = server.join(gm.table, "pat")
    edit(gm, scene={"id": "crypt", "light": "dark"}, tokens={"ghast": {"name": "Ghast"}})
    gm.do("adjust", target="ghoul", with_={"hp": -3})
    gm.do("start", with_={"scene": "crypt"})
    gm.do("end")
    gm.do("undo")
    gm.do("undo")
    assert gm.do("remove-scene", with_={"scene": "crypt"})["outcome"] == "done"
    gm.do("undo")
    pat.ask("history")
    pat.ask("actions", token="ann")
    assert pat.do("attack", "ann", "ghoul")["type"] == "error"
    told = json.dumps(pat.frames).lower()
    assert [word for word in ("crypt", "ghoul", "ghast", "the fight") if word in told] == []


def test_a_scene_comes_into_sight_with_its_tokens_and_goes_again(server, gm):
    pat = server.join(gm.table, "pat")
    edit(gm, scene={"id": "crypt", "hidden": False})
    (shown,) = pat.drain()
    assert shown["scenes"]["crypt"]["name"] == "Crypt of Bones"
    assert "ghoul" in shown["tokens"]
    gm.do("undo")
    (hidden,) = pat.drain()
    assert hidden["scenes"] == {"crypt": None}
    assert set(hidden["tokens"]) == {"ann", "bob", "mule", "orc"}


def test_the_party_goes_on_with_its_wounds_and_spent_slots(server, gm):
    assert gm.do("use", "ann", "ann", with_={"name": "mage-armor"})["outcome"] == "done"
    gm.do("start")
    before = now(server, gm)
    assert go_on(gm)["outcome"] == "done"
    seen = now(server, gm, "pat")
    assert (seen["round"], list(seen["scenes"])) == (0, ["crypt"])
    assert set(seen["tokens"]) == {"ann", "bob", "mule", "ghoul"}
    ann = seen["tokens"]["ann"]
    assert (ann["hp"], ann["counters"]["slot_1"], ann["maximums"]["slot_1"]) == (9, 3, 4)
    assert [effect["label"] for effect in ann["effects"]] == ["Mage Armor"]
    places = [tuple(token["at"]) for token in seen["tokens"].values()]
    assert len(set(places)) == 4
    assert all(x < 20 for x, _ in places)
    assert all(n % 5 == 0 for each in ("ann", "bob") for n in seen["tokens"][each]["at"])

    gm.do("undo")
    after = now(server, gm)
    assert (after["tokens"], after["order"]) == (before["tokens"], before["order"])
    assert list(now(server, gm, "pat")["scenes"]) == ["main"]


def test_nobody_stays_held_by_a_foe_who_is_left_behind(server, gm):
    edit(gm, tokens={"crab": {"from": "giant-crab", "at": [5, 5]}})
    gm.do("attack", "crab", "bob", dice={"attack": [19], "damage": [1]})
    assert now(server, gm)["tokens"]["bob"]["conditions"] == ["grappled"]
    go_on(gm)
    assert now(server, gm)["tokens"]["bob"]["conditions"] == []


def test_a_rider_arrives_on_the_mount(server, gm):
    assert gm.do("mount", "bob", "mule")["outcome"] == "done"
    before = now(server, gm)["tokens"]["bob"]["conditions"]
    go_on(gm)
    tokens = now(server, gm)["tokens"]
    assert math.dist(tokens["bob"]["at"][:2], tokens["mule"]["at"][:2]) < 5
    assert tokens["bob"]["conditions"] == before != []


def test_only_dead_foes_of_that_scene_are_cleared(server, gm):
    assert gm.do("clear-dead", with_={"scene": "main"})["reason"] == "No foe on this scene is dead."
    gm.do("start", with_={"initiative": {"orc": 30}})
    gm.do("adjust", target=["orc", "bob", "ghoul"], with_={"add": ["dead"]})
    assert gm.do("clear-dead", with_={"scene": "main"})["outcome"] == "done"
    table = now(server, gm)
    assert set(table["tokens"]) == {"ann", "bob", "mule", "ghoul"}
    assert "orc" not in table["initiative"]
    assert gm.do("next")["outcome"] == "done"
    gm.do("undo")
    gm.do("undo")
    assert now(server, gm)["turn"] == ["orc"]


def test_a_scene_is_removed_with_its_foes_but_never_with_heroes(server, gm):
    assert "Heroes" in gm.do("remove-scene", with_={"scene": "main"})["reason"]
    go_on(gm)
    assert gm.do("remove-scene", with_={"scene": "main"})["outcome"] == "done"
    table = now(server, gm)
    assert (list(table["scenes"]), "orc" in table["tokens"]) == (["crypt"], False)
    assert gm.do("start")["outcome"] == "done"
    assert "crypt" in go_on(gm, "cript")["message"]


def test_a_tabletop_keeps_its_own_scenes_and_a_player_has_no_say(server, gm):
    assert go_on(server.join(gm.table, "pat"))["code"] == "forbidden"
    server.join(gm.table, writer=True)
    assert "Foundry or Roll20" in go_on(gm)["reason"]


@pytest.mark.parametrize("ruleset", ["5e", "lm", "wanderers"])
def test_a_group_rolls_one_initiative(server, ruleset):
    tokens = {f"rat-{n}": {"name": f"Rat {n}", "at": [5 * n, 0]} for n in (1, 2, 3)}
    tokens |= {f"ann-{n}": {"name": f"Ann {n}", "hero": True, "at": [5 * n, 9]} for n in (1, 2)}
    gm = server.table([ruleset], tokens, settings={"group_initiative": True})
    faces = {f"initiative.{token}": [n] for n, token in enumerate(["rat-1", "ann-1", "ann-2"], 1)}
    started = gm.do("start", dice=faces)
    totals = started["initiative"]
    assert totals["rat-1"] == totals["rat-2"] == totals["rat-3"]
    assert totals["ann-1"] != totals["ann-2"]
    assert "Rat 3 shares the initiative of Rat 1" in json.dumps(started["cards"])
    gm.do("undo")
    typed = gm.do("start", with_={"initiative": {"rat-2": 40}})["initiative"]
    assert typed["rat-1"] == typed["rat-3"] == 40


def test_loading_a_fight_keeps_hidden_scenes_and_names_those_that_go(server, gm):
    edit(gm, scene={"id": "cave", "name": "Cave", "hidden": True}, tokens={"wolf-1": {"hp": 3}})
    go_on(gm)
    said = json.dumps(gm.ask("load", fight="dragon", preview=True)["cards"])
    assert "walls: Scene 1, Crypt of Bones and Cave" in said.replace(", Cave", " and Cave")

    said = json.dumps(gm.ask("load", fight="dragon", keep=True)["cards"])
    assert "walls: Crypt of Bones." in said
    assert "These tokens go: Ghoul." in said
    table = now(server, gm)
    hidden = {k for k, scene in table["scenes"].items() if scene.get("hidden")}
    assert hidden == {"cave", "main-2"}
    waiting = [(t["scene"], t["hp"]) for t in table["tokens"].values() if t["scene"] in hidden]
    assert waiting == [("main-2", 10), ("cave", 3)]
    assert list(now(server, gm, "pat")["scenes"]) == ["main"]
    assert table["tokens"]["ann"]["scene"] == "main"
