"""What a player's page never shows."""

from playwright.sync_api import expect


def test_a_hidden_token_is_not_found_by_dragging_or_from_the_log(sit, duel):
    duel.ask("sync", tokens={"imp": {"at": [0, 5], "hidden": True}})
    player = sit(duel, "pat")
    player.drag("ann", 0, 5, drop=False)
    expect(player.map.locator(".cost")).to_have_text("5 ft")
    expect(player.map.locator(".troubled")).to_have_count(0)
    player.page.keyboard.press("Escape")
    duel.do("adjust", target="imp", with_={"hp_change": -1})
    duel.do("undo")
    duel.do("shove", "orc", "ann")
    expect(player.cards.first).to_contain_text("Shove")
    expect(player.page.get_by_text("Someone")).to_have_count(0)


def test_a_private_adjustment_has_no_card_and_a_private_hit_is_seen_undone(sit, duel):
    gm, player = sit(duel), sit(duel, "pat")
    gm.select("orc")
    gm.more().get_by_label("Seen by").select_option(label="The GM only")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Hit points").fill("-3")
    gm.button("Apply").click()
    player.expect_hits("orc", 7)
    expect(player.card("Adjust")).to_have_count(0)
    player.more().get_by_label("Seen by").select_option(label="The GM and me")
    player.token("orc").click()
    expect(gm.cards.first).to_contain_text("Ann → Orc")
    gm.button("Undo the last action").click()
    expect(player.page.locator(".entry.undone")).to_contain_text("Ann → Orc")


def test_a_foes_hit_points_are_numbers_a_bar_or_nothing(sit, duel):
    player = sit(duel, "pat")
    expect(player.row("imp")).to_contain_text("4/4")
    duel.ask("configure", settings={"foe_hp": "bar"})
    expect(player.row("imp").locator(".hits")).to_have_text("")
    expect(player.hit_bar("imp")).to_be_visible()
    duel.ask("configure", settings={"foe_hp": "none"})
    expect(player.hit_bar("imp")).to_have_count(0)
    expect(player.row("bob")).to_contain_text("10/10")


def test_a_phase_is_played_in_private_while_the_gm_has_chosen_so(sit, empty):
    empty.ask("load", fight="stairs")
    empty.do("start")
    empty.do("declare", "guardian", "kleon")
    empty.do("next", with_={"to": "melee"})
    gm, player = sit(empty), sit(empty, "pat")
    gm.select("guardian")
    gm.more().get_by_label("Seen by").select_option(label="The GM only")
    gm.button("Play the phase").click()
    expect(gm.cards.first).to_contain_text("Play the phase")
    empty.do("end")
    expect(player.page.get_by_role("heading", name="No fight")).to_be_visible()
    expect(player.card("Play the phase")).to_have_count(0)


def test_a_wound_typed_in_a_tokens_form_is_as_private_as_one_from_adjust(sit, duel):
    gm = sit(duel)
    gm.select("orc")
    gm.more().get_by_label("Seen by").select_option("private")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Hit points", exact=True).fill("-3")
    gm.button("Save").click()
    assert duel.until(do="adjust")["cards"][0]["private"]
