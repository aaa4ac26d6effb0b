"""What goes wrong in other Foundry automation, and must not here."""

import json

import pytest

from support.foundry import sources

HIT = {"attack": 15, "damage": 4}
UNDO = '.chat-message button:visible:has-text("Undo")'


def crowd(foundry):
    """A second GM and a second tab of the first, both with the key, and a player."""
    assistant = foundry.join("assistant")
    assistant.connect()
    second_tab = foundry.join("gm")
    second_tab.wait_for_light("online")
    return assistant, second_tab, foundry.join("player")


def test_two_gms_and_two_tabs_apply_a_hit_once(duel):
    assistant, second_tab, player = crowd(duel)
    for done, tab in enumerate([duel.gm, assistant, second_tab], 1):
        assert tab.attack("ann", "orc", HIT) == "hit"
        assert duel.token("orc")["hp"] == 20 - 4 * done
    player.target("orc")
    player.roll("ann", "1d20", [2])
    for tab in (duel.gm, assistant, second_tab, player):
        assert len(tab.cards()) == 4
    assert assistant.sent("action") == second_tab.sent("action") == []


def test_another_tab_takes_over_and_repeats_nothing(duel):
    assistant, second_tab, player = crowd(duel)
    duel.gm.attack("ann", "orc", HIT)
    duel.gm.close()
    assistant.close()
    player.wait_for_light("online")
    second_tab.attack("ann", "orc", HIT)
    assert duel.token("orc")["hp"] == 12
    assert len(player.cards()) == 2


def test_terrain_is_rolled_once_however_many_are_connected(world):
    clumsy = {"ann": {"name": "Ann", "owners": ["player"], "stats": {"evasion": -30}}}
    mire = {"terrain": "marsh", "variant": "mire", "rect": [7.5, -2.5, 12.5, 2.5]}
    foundry = world().play(["lm", "terrain"], clumsy, scene={"zones": [mire]})
    *_, player = crowd(foundry)
    player.drag("ann", [20, 0])
    [move] = [r for r in foundry.console().ask("history")["results"] if r["do"] == "move"]
    assert [line["kind"] for line in move["cards"][0]["lines"]].count("check") == 1
    assert foundry.token("ann") == {"hp": 10, "at": [10, 0], "conditions": ["drowning", "stuck"]}
    assert len(player.cards()) == 1


def test_damage_to_an_unlinked_token_spares_its_base_actor_and_its_twin(world, pair):
    foundry = world().play(["duel"], pair | {"twin": {"actor": "orc", "at": [0, 5]}})
    foundry.gm.edit_sheet("orc", {"system.health.value": 4})
    foundry.gm.attack("ann", "orc", HIT)
    assert foundry.token("orc") == {"hp": 0, "at": [5, 0], "conditions": ["slain"]}
    assert foundry.token("twin") == {"hp": 20, "at": [0, 5], "conditions": []}
    base = "[game.actors.get('orc').system.health.value, game.actors.get('orc').effects.size]"
    assert foundry.gm.run(base) == [20, 0]


def test_two_tokens_of_a_linked_actor_lose_hits_once(world, pair):
    foundry = world().play(["duel"], pair | {"twin": {"actor": "ann", "linked": True}})
    foundry.gm.attack("orc", "ann", HIT)
    assert foundry.token("ann")["hp"] == foundry.token("twin")["hp"] == 16


@pytest.mark.parametrize("generation", [13, 14])
def test_a_whispered_or_blind_roll_stays_so(world, pair, generation):
    foundry = world(generation=generation).play(["duel"], pair)
    player, other = foundry.join("player"), foundry.join("other")
    player.target("orc")
    player.roll("ann", "1d20", [3], mode="private")
    assert [len(tab.cards()) for tab in (foundry.gm, player, other)] == [1, 1, 0]
    player.roll("ann", "1d20", [4], mode="blind")
    assert [len(tab.cards()) for tab in (foundry.gm, player, other)] == [2, 1, 0]

    mode = {13: ["rollMode", "gmroll"], 14: ["messageMode", "gm"]}[generation]
    player.run("(mode) => game.settings.set('core', ...mode)", mode)
    player.open_menu("ann")
    player.click('[name="act"]')
    assert [len(tab.cards()) for tab in (foundry.gm, player, other)] == [3, 2, 0]
    ours = [each for each in other.messages() if "rulebridge-card" in each["content"]]
    assert len(ours) == 5
    assert all(each["whisper"] and not each["rolls"] for each in ours)


def test_the_public_card_has_no_enemy_number_and_no_hidden_name(world, pair):
    foundry = world().play(["duel"], pair | {"imp": {"name": "Imp", "hidden": True}})
    foundry.gm.attack("ann", "orc", HIT)
    foundry.gm.attack("imp", "ann", HIT)
    assert "vs 13" in foundry.gm.cards()[0]
    assert "Imp" in foundry.gm.cards()[1]
    public = json.dumps([each for each in foundry.gm.messages() if not each["whisper"]])
    assert "Someone" in public
    assert "vs 13" not in public
    assert "Imp" not in public


def test_the_key_reaches_no_player(world, pair):
    foundry = world()
    player = foundry.join("player")
    foundry.gm.open_settings("connection")
    foundry.gm.fill("connection", foundry.link)
    foundry.gm.click('[name="connect"]')
    foundry.play(["duel"], pair)
    assert player.attack("ann", "orc") in ("hit", "miss")
    key = foundry.link.rpartition("key=")[2]
    assert key in json.dumps(foundry.gm.sent("hello"))
    assert key not in player.received() + foundry.join("other").received()
    assert player.run("game.settings.get('rulebridge', 'connections')") == {}


def test_a_player_at_the_gms_browser_does_not_connect_with_its_key(duel):
    assert duel.join("player", browser="gm").sent("hello") == []


def test_undo_heals_once_whoever_presses_it_and_however_often(duel):
    assistant = duel.join("assistant")
    duel.gm.attack("ann", "orc", HIT)
    duel.gm.attack("ann", "orc", HIT)
    buttons = [tab.find(UNDO).last.element_handle() for tab in (duel.gm, assistant)]
    buttons[0].dblclick()
    buttons[1].evaluate("(button) => button.click()")
    duel.settle()
    assert duel.token("orc")["hp"] == 16
    assert duel.gm.find(UNDO).count() == 1


def test_a_double_click_strikes_once(duel):
    player = duel.join("player")
    player.target("orc")
    player.open_menu("ann")
    twice = "(button) => { button.click(); button.disabled = false; button.click(); }"
    player.find('[name="act"]').evaluate(twice)
    duel.settle()
    assert len(player.cards()) == 1


def test_a_double_click_on_next_passes_one_turn(duel):
    duel.start_fight({"ann": 15, "orc": 9})
    duel.gm.run("() => { const [combat] = game.combats; combat.nextTurn(); combat.nextTurn(); }")
    assert (duel.tracker()["round"], duel.tracker()["turn"]) == (1, "orc")


def test_the_modules_own_updates_do_not_come_back_as_events(duel):
    gm = duel.gm
    duel.start_fight({"ann": 15, "orc": 9})
    gm.target("orc")  # so that the dice on the cards could pass for a roll
    syncs, actions = len(gm.sent("sync")), len(gm.sent("action"))
    gm.attack("ann", "orc", HIT)
    gm.act({"do": "shove", "by": "ann", "target": "orc", "dice": {"check": 20}})
    gm.run(
        "(by) => game.modules.get('rulebridge').api.act({do: 'move', by, target: [], "
        "with: {to: [27.5, 37.5]}})",
        duel.ids["ann"],
    )
    gm.next()
    assert duel.token("orc") == {"hp": 16, "at": [5, 0], "conditions": ["winded"]}
    assert duel.token("ann")["at"] == [0, 10]
    assert [a["do"] for a in gm.sent("action")[actions:]] == ["attack", "shove", "move", "next"]
    assert len(gm.sent("sync")) == syncs


def test_a_player_cannot_act_through_a_token_that_is_not_theirs(duel):
    player = duel.join("player")
    assert player.attack("orc", "ann") == "That token is not yours."
    player.target("ann")
    player.roll("orc", "1d20", [20], author="gm")
    assert len(player.notices()) == 1
    duel.start_fight({"orc": 15, "ann": 9})
    player.next()
    assert duel.tracker()["turn"] == "orc"
    assert duel.token("ann")["hp"] == 20


def test_a_player_cannot_choose_their_dice_or_use_the_gms_requests(duel):
    player, refusal = duel.join("player"), "Only a GM may do that."
    assert player.attack("ann", "orc", {"attack": 20}) == refusal
    for name in ("roll", "Roll"):
        forged = {"formula": "1d20+99", "faces": [20]}
        assert player.act({"do": name, "by": "ann", "target": "orc", "with": forged}) == refusal
    configure = """async () => (await import("/modules/rulebridge/foundry/relay.js"))
        .ask("configure", {settings: {open_stats: true}, user: "gm"}).catch((e) => e.message)"""
    assert player.run(configure) == refusal
    assert duel.token("orc")["hp"] == 20


def test_flags_on_a_players_message_give_the_gm_no_button(duel):
    duel.gm.attack("ann", "orc", HIT)
    forged = duel.gm.messages()[-1] | {"author": "player", "whisper": [], "_id": None}
    duel.join("player").run("async (data) => void await ChatMessage.create(data)", forged)
    assert duel.gm.find(UNDO).count() == 1


def test_markup_in_a_name_stays_text(world, pair):
    name = '<img src=x onerror="throw 1"><iframe></iframe> [[1d6]] @UUID[Actor.ann] &amp;'
    pair["orc"] = {"name": name, "at": [5, 0]}
    foundry = world().play(["duel"], pair)
    gm = foundry.gm
    foundry.start_fight({"ann": 15, "orc": 9})
    gm.attack("ann", "orc", HIT)
    gm.next()
    gm.find(UNDO).nth(1).click()
    gm.find(".dialog").wait_for()
    gm.edit_sheet("orc", {"system.attributes.guard": {"value": "<b>high</b>"}})
    gm.target("orc")
    gm.open_menu("orc")
    assert sum(name in card for card in gm.cards()) >= 3
    assert name in gm.notices()[0]
    assert name in gm.find(".rulebridge-menu").text_content()
    assert gm.find("img, iframe, .inline-roll, .content-link, #notifications b").count() == 0


def test_scenes_out_of_play_are_not_synced_and_come_in_when_viewed(duel):
    duel.gm.create("Scene", None, sources.scene("cellar", 14, active=False))
    duel.lay_out({"rat": {}}, on="cellar")
    assert duel.ids["rat"] not in duel.console().welcome["tokens"]
    duel.gm.run("() => { canvas.viewed = 'cellar'; Hooks.callAll('canvasReady'); }")
    assert duel.console().welcome["tokens"][duel.ids["rat"]]["scene"] == "cellar"
