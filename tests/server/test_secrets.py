"""What a player is told of foes, of private results and of hidden tokens."""

import re

import pytest

TOKENS = {
    "ann": {"hero": True, "owners": ["ann"], "stats": {"skill": 20, "vigilant": True}},
    "orc": {"at": [5, 0], "hp": 137, "max_hp": 211},
    "spy": {"at": [0, 5], "hidden": True},
}


@pytest.fixture
def gm(server):
    return server.table(["duel"], TOKENS)


def cards(peer):
    return [card for frame in peer.drain() for card in frame["cards"]]


@pytest.mark.parametrize(
    ("setting", "shown"), [("bar", [(7, 10), (6, 10), (0, 10)]), ("none", [(1, 1), (1, 1), (0, 1)])]
)
def test_a_foes_hit_points_can_be_kept_from_players(server, gm, setting, shown):
    ann = server.join(gm.table, "ann")
    ann.frames.clear()
    gm.ask("configure", settings={"foe_hp": setting})
    orc = ann.drain()[0]["tokens"]["orc"]
    seen = [(orc["hp"], orc["max_hp"])]
    for change in (-20, -200):
        gm.do("adjust", target="orc", with_={"hp_change": change})
        orc |= {update["field"]: update["after"] for update in ann.drain()[0]["updates"]}
        seen.append((orc["hp"], orc["max_hp"]))
        if change == -20:
            ann.ask("history")
            assert not re.search(r"(?<![\w#.-])(137|117|211)(?![\w-])", str(ann.frames))
    assert (seen, orc["hp_shown"]) == (shown, setting)
    assert server.join(gm.table, "bob").welcome["tokens"]["ann"]["hp"] == 10


def test_only_a_table_that_its_owner_begins_starts_with_the_bar(server, gm):
    for name, wanted in ((gm.table, "exact"), ("begun in the console", "bar")):
        owner = server.join(name, key=server.key(name, owner=True))
        assert owner.ask("rules")["settings"]["foe_hp"] == wanted


def test_what_only_a_hidden_token_does_or_suffers_has_no_card(server, gm):
    gm.do("start", with_={"initiative": {"ann": 3, "spy": 2, "orc": 1}})
    ann = server.join(gm.table, "ann")
    gm.do("adjust", target="spy", with_={"hp": 3})
    gm.do("undo")
    gm.do("next")
    gm.do("set-initiative", with_={"initiative": {"spy": 2.5}})
    assert cards(ann) == []


def test_a_hidden_token_that_walks_away_asks_the_player_nothing(server, gm):
    ann = server.join(gm.table, "ann")
    gm.send(type="action", id="away", do="move", by="spy", with_={"to": [0, 30]})
    question = gm.until(type="question")
    assert (question["users"], ann.drain()) == ([], [])
    assert ann.ask("answer", id=question["id"], value="yes")["code"] == "forbidden"


def test_a_hidden_token_still_strikes_and_is_still_walked_into(server, gm):
    gm.ask("sync", tokens={"spy": {"stats": {"vigilant": True, "skill": 20}}})
    ann = server.join(gm.table, "ann")
    assert ann.do("move", "ann", with_={"to": [0, 5]}, preview=True)["outcome"] == "done"
    assert "Someone" in ann.do("move", "ann", with_={"to": [0, 5]})["reason"]
    ann.send(type="action", id="away", do="move", by="ann", with_={"to": [-20, 0]})
    gm.send(type="answer", id=gm.until(type="question")["id"], value="yes")
    assert "hp" in [update["field"] for update in ann.until(id="away")["updates"]]


def test_the_gms_preview_leaves_out_a_bystander_as_the_action_will(server):
    bow = {"attacks": {"bow": {"bonus": 0, "damage": "1d6", "range": [80, 320]}}}
    tokens = TOKENS | {"ann": {"hero": True, "stats": bow}, "orc": {"at": [40, 0]}}
    gm = server.table(["5e"], tokens)
    for preview in (True, False):
        assert "disadvantage" not in str(gm.do("attack", "ann", "orc", preview=preview)["cards"])
    gm.ask("sync", tokens={"spy": {"hidden": False}})
    assert "disadvantage" in str(gm.do("attack", "ann", "orc")["cards"])


def test_a_drag_or_an_adjust_may_be_for_the_gm_alone(server, gm):
    ann = server.join(gm.table, "ann")
    gm.do("adjust", target="orc", with_={"hp": 3}, visibility="blind")
    gm.do("move", "orc", with_={"to": [5, -5]}, origin=[5, 0], visibility="blind")
    assert cards(ann) == []


def test_a_private_hit_is_undone_for_the_player_who_read_it(server, gm):
    ann, bob = server.join(gm.table, "ann"), server.join(gm.table, "bob")
    hit = ann.do("attack", "ann", "orc", visibility="private")
    gm.do("undo")
    assert ann.drain()[0]["reverses"] == hit["seq"]
    assert cards(bob) == []


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_a_player_reads_their_own_tokens_attack_on_a_hidden_one(server, gm, visibility):
    ann = server.join(gm.table, "ann")
    gm.do("attack", "ann", "spy", visibility=visibility)
    (card,) = cards(ann)
    assert (card["targets"], card["outcome"]) == (["Someone"], "hit")


def test_a_foes_public_counter_goes_with_its_plugin(server):
    gm = server.table(["wanderers"], {"orc": {"counters": {"bleed": 2}}})
    ann = server.join(gm.table, "ann")
    assert ann.welcome["tokens"]["orc"]["counters"] == {"bleed": 2}
    gm.ask("configure", plugins=["duel"])
    assert ann.drain()[0]["tokens"]["orc"]["counters"] == {}


def test_players_who_share_a_cut_get_what_each_would_get_alone(server, gm):
    gm.ask("sync", tokens={"orc": {"owners": ["bob"]}})
    players = [server.join(gm.table, user) for user in ("bob", "ann", "eve")]
    gm.do("attack", "orc", "ann")
    players[1].do("attack", "ann", "orc", visibility="private")
    for player in players:
        player.drain()
        live = [frame for frame in player.frames if frame["type"] == "result"]
        assert live == player.ask("history", limit=2)["results"]


def test_a_players_dice_boxes_are_the_same_whatever_a_foe_has_left(server):
    """A cleave rolls for healing if it kills, and for recoil if it does not."""
    yar = {"hero": True, "owners": ["ann"], "stats": {"weapon": "axe", "damage": 5}}
    tokens = {"yar": yar, "orc": {"at": [5, 0], "hp": 30}}
    gm = server.table(["wanderers"], tokens, settings={"foe_hp": "none"})
    ann, boxes = server.join(gm.table, "ann"), []
    for hp in (30, 3):
        gm.ask("sync", tokens={"orc": {"hp": hp}})
        cleave = ann.do("attack", "yar", "orc", with_={"ability": "cleave"}, preview=True)
        boxes.append(cleave["rolls"])
    assert boxes[0] == boxes[1]
    assert {"heal", "recoil"} <= {box["label"] for box in boxes[0]}


def test_an_edits_card_tells_the_gm_alone_what_a_foes_stats_became(server):
    gm = server.table(["5e"], {"orc": {"name": "Orc", "hp": 9, "stats": {"ac": 13}}})
    player = server.join(gm.table, "pat")
    patch = {"size": "large", "max_hp": 12, "stats": {"ac": 15, "resistances": ["fire"]}}
    (card,) = gm.ask("sync", tokens={"orc": patch}, undoable=True)["cards"]
    assert [line["text"] for line in card["lines"]] == [
        "Orc has new values: Size, Maximum hit points 9 → 12, Armour class 13 → 15, Resistances"
    ]
    assert [line for card in cards(player) for line in card["lines"]] == []


@pytest.mark.parametrize("others", [{}, {"spy": {"hidden": True, "at": [40, 0]}}])
def test_a_players_area_is_held_whether_or_not_a_hidden_token_is_in_it(server, others):
    blast = {"name": "blast", "range": 60, "area": "circle 10", "damage": "2d6"}
    ann = {"hero": True, "owners": ["ann"], "stats": {"powers": [blast]}}
    gm = server.table(["5e"], {"ann": ann, **others}, settings={"hold": True})
    aimed = {"name": "blast", "at": [40, 0]}
    server.join(gm.table, "ann").send(type="action", id=1, do="use", by="ann", with_=aimed)
    assert gm.until(type="question")["name"] == "approve"


@pytest.mark.parametrize("face", [1, 6])
def test_a_recharge_is_held_however_its_die_falls(server, face):
    roar = {"name": "roar", "range": "self", "recharge": 5, "heal": 1}
    tokens = {"ann": {"hero": True}, "orc": {"at": [5, 0], "stats": {"powers": [roar]}}}
    gm = server.table(["5e"], tokens)
    gm.do("start", with_={"initiative": {"orc": 2, "ann": 1}})
    gm.do("use", "orc", with_={"name": "roar"})
    gm.do("next")
    gm.ask("configure", settings={"hold": True})
    gm.send(type="action", id="held", do="next", dice={"recharge": face})
    assert gm.receive()["name"] == "approve"


def test_players_are_not_told_the_title_of_a_file_that_is_loaded(server, gm):
    player = server.join(gm.table, "ann")
    gm.ask("load", text="title: The mimic\nplugins: [duel]\ntokens: {chest: {name: Chest}}")
    gm.do("undo")
    gm.do("redo")
    titles = [card["title"] for card in cards(player)]
    assert titles == ["The GM has changed what is on the table"] * 3


def test_dice_that_follow_from_a_foes_hit_points_can_be_previewed_by_a_player(server):
    wither = {"name": "wither", "range": 60, "damage": "(target.hp / 10)d4"}
    ann = {"hero": True, "owners": ["ann"], "stats": {"powers": [wither]}}
    tokens = {"ann": ann, "orc": {"at": [5, 0], "hp": 30}}
    player = server.join(server.table(["5e"], tokens, settings={"foe_hp": "bar"}).table, "ann")
    reply = player.do("use", "ann", "orc", with_={"name": "wither"}, preview=True)
    assert reply["type"] == "result"
