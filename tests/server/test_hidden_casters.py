"""What a hidden token's spells, and a spell laid on one, tell the players."""

import pytest

from rulebridge.testing import Table


def caster(x, *powers, **fields):
    stats = {"powers": powers, "slots": {1: 2, 3: 2}, "spell_attack": 5}
    return {"at": [x, 0], "hp": 30, "stats": stats} | fields


def ann(*powers):
    return caster(0, *powers, hero=True, owners=["pat"])


def lines_for_pat(spell, tokens, **fields):
    table = Table(["5e"], {"ann": ann(spell)} | tokens)
    table.do("use", "ann", with_={"name": spell, "at": [-40, 0]}, **fields)
    return table.card("pat")


def test_a_pool_that_is_rolled_only_for_a_hidden_token_is_not_shown():
    goblin = {"from": "goblin", "at": [-35, 0]}
    assert "5d8" in lines_for_pat("sleep", {"goblin": goblin})
    unseen = {"goblin": goblin | {"hidden": True}}
    assert lines_for_pat("sleep", unseen) == lines_for_pat("sleep", {})


def test_typed_dice_do_not_tell_whether_an_area_was_empty(server):
    def told(tokens):
        gm = server.table(["5e"], {"ann": ann("fireball")} | tokens, settings={"player_dice": True})
        cast = {"name": "fireball", "at": [-40, 0]}
        result = server.join(gm.table, "pat").do("use", "ann", with_=cast, dice={"damage": [3] * 8})
        return [line["text"] for line in result["cards"][0]["lines"]]

    assert told({"ogre": {"from": "ogre", "at": [-37.5, 2.5], "hidden": True}}) == told({})


def test_the_end_of_a_fight_is_told_though_it_changes_only_a_hidden_token():
    table = Table(["5e"], {"ann": ann(), "spy": caster(30, "mage-armor", hidden=True)})
    table.do("start", with_={"initiative": {"spy": 2, "ann": 1}})
    table.do("use", "spy", with_={"name": "mage-armor"})
    table.do("end")
    assert "End the fight" in table.card("pat")


def test_a_hero_who_walks_into_a_hidden_casters_aura_rolls_her_own_save(server):
    tokens = {"ann": ann(), "spy": caster(30, "spirit-guardians", hidden=True)}
    gm = server.table(["5e"], tokens, settings={"player_saves": True})
    gm.do("start", with_={"initiative": {"spy": 2, "ann": 1}})
    gm.send(type="action", id="cast", do="use", by="spy", with_={"name": "spirit-guardians"})
    gm.send(type="answer", id=gm.until(type="question")["id"], value="radiant")
    gm.do("next")
    pat = server.join(gm.table, "pat")
    pat.send(type="action", id="walk", do="move", by="ann", with_={"to": [20, 0]})
    assert pat.until(type="question")["save"] == "wis"


def test_nobody_counters_a_hidden_casters_shield():
    guard = {"from": "guard", "side": "heroes", "at": [25, 0]}
    spy = caster(30, "shield", hidden=True)
    table = Table(["5e"], {"ann": ann("counterspell"), "guard": guard, "spy": spy})
    answers = {"shield": "yes", "counterspell": "yes"}
    table.do("attack", "guard", "spy", dice={"attack": 9}, answers=answers)
    assert "spy: Shield" in table.card()
    assert table.tokens["ann"]["counters"]["slot_3"] == 2


@pytest.mark.parametrize(("by", "users"), [("ann", ["pat"]), ("priest", [])])
def test_a_hidden_casters_counterspell_is_put_to_the_player_whose_spell_it_stops(server, by, users):
    tokens = {
        "ann": ann("counterspell", "mage-armor"),
        "priest": caster(10, "mage-armor", side="heroes"),
        "spy": caster(30, "counterspell", hidden=True),
    }
    gm = server.table(["5e"], tokens)
    gm.send(type="action", id="cast", do="use", by=by, with_={"name": "mage-armor"})
    gm.send(type="answer", id=gm.until(type="question")["id"], value="yes")
    question = gm.until(type="question")
    assert (question["token"], question["users"]) == ("ann", users)
