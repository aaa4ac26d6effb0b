"""The library's panel, one's own entries, and stat blocks, in a browser."""

from playwright.sync_api import expect

from support.console import library_panel as panel


def find(gm, typed):
    panel(gm).get_by_label("Find a creature").fill(typed)
    expect(panel(gm).locator(".found li").first).to_be_visible()
    gm.page.keyboard.press("Enter")
    expect(panel(gm).get_by_label("How many")).to_be_focused()


def test_a_pack_stands_round_the_click_and_is_one_step_of_undo(sit, server, state):
    table = server.table(["5e"], {"ann": {"hero": True}, "wolf": {"from": "wolf", "at": [40, 20]}})
    gm = sit(table)
    gm.button("Library").click()
    find(gm, "wolf")
    expect(panel(gm).get_by_role("region", name="Stat block")).to_contain_text("2d4+2 piercing")
    gm.page.keyboard.type("0")
    gm.page.mouse.click(*gm.spot("wolf"))
    expect(gm.notice).to_contain_text("50")
    panel(gm).get_by_label("How many").fill("4")
    gm.page.mouse.click(*gm.spot("wolf"))
    expect(gm.row("wolf-5")).to_contain_text("Wolf 5")
    places = [state(table)["tokens"][f"wolf-{n}"]["at"] for n in range(2, 6)]
    assert sorted(places) == [[35, 20], [40, 15], [40, 25], [45, 20]]

    find(gm, "ogre")
    gm.page.keyboard.press("Escape")
    expect(panel(gm).get_by_label("How many")).to_have_count(0)
    find(gm, "ogre")
    panel(gm).get_by_label("Find a creature").fill("gobiln")
    expect(gm.page.get_by_text("Click the map where they should stand")).to_have_count(0)
    gm.token("ann").click()
    expect(gm.dock.get_by_role("heading", name="ann")).to_be_visible()
    gm.button("Undo").click()
    expect(gm.page.locator(".member")).to_have_count(2)


def test_ones_own_is_saved_found_first_at_a_table_with_no_map_and_removed(sit, server, state):
    boss = {"from": "goblin", "name": "Goblin <b>chief</b> 2", "max_hp": 21, "hp": 4}
    gm = sit(server.table(["5e"], {"boss": boss, "runt": {"from": "goblin", "at": [10, 0]}}))
    gm.select("boss")
    gm.button("Stat block").click()
    expect(gm.dock.get_by_role("region", name="Stat block")).to_contain_text("Nimble Escape")
    gm.button("Save in my library").click()
    gm.button("Save").click()
    expect(gm.notice).to_contain_text("“Goblin <b>chief</b>” is in your library")
    gm.select("runt")
    gm.button("Stat block").click()
    gm.button("Save in my library").click()
    gm.dialog.get_by_label("Name").fill("goblin <b>Chief</b>")
    gm.button("Save").click()
    expect(gm.dialog.last).to_contain_text("Already in your library")
    gm.button("Cancel", gm.dialog.last).click()
    expect(gm.dialog).to_contain_text("Nothing was saved")

    away = server.table(["5e"], {"ann": {"hero": True}}, scene={"map": False})
    gm = sit(away)
    gm.button("Library").click()
    expect(panel(gm).locator(".found li").first).to_contain_text("yours")
    find(gm, "goblin")
    gm.page.keyboard.press("Enter")
    expect(gm.token("goblin-b-chief-b")).to_contain_text("21")
    assert state(away)["tokens"]["goblin-b-chief-b"]["hp"] == 21
    gm.button("Remove: Goblin <b>chief</b>").click()
    gm.button("Remove").click()
    expect(panel(gm).locator(".found")).not_to_contain_text("chief")


def test_ones_own_power_is_copied_to_a_token_of_another_table(sit, server, state):
    gm = sit(server.table(["5e"], {"ann": {}}))
    gm.select("ann")
    gm.button("Edit").click()
    gm.button("New ability").click()
    gm.dialog.last.get_by_label("Start from").fill("огненный шар")
    gm.dialog.last.locator(".found button").first.click()
    gm.dialog.last.get_by_label("Name", exact=True).fill("Fireworks")
    gm.button("Save in my library").click()
    expect(gm.dialog).to_have_count(1)

    away = server.table(["5e"], {"bob": {"stats": {"powers": ["fireball"]}}})
    gm = sit(away)
    gm.select("bob")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Add from the library").fill("fire")
    gm.dialog.locator(".found li").first.filter(has_text="yours").get_by_role("button").click()
    gm.button("Save").click()
    expect(gm.power("fireworks")).to_be_visible()
    owner = server.join(away.table, key=server.key(away.table, owner=True))
    assert owner.ask("forget", kind="powers", name="Fireworks")["type"] == "forget"
    assert {"fireball", "fireworks"} <= {
        p["name"] for p in away.ask("actions", token="bob")["powers"]
    }


def test_a_player_reads_an_allys_stat_block_and_no_foes(sit, server):
    ally = {"name": "Bob", "hero": True, "at": [5, 0], "stats": {"guard": 17}}
    tokens = {"ann": {"owners": ["pat"]}, "bob": ally, "orc": {"at": [9, 0], "stats": {"guard": 9}}}
    player = sit(server.table(["duel"], tokens), "pat")
    player.button("Stat block: Bob").click()
    expect(player.dock.get_by_role("region", name="Stat block")).to_contain_text("Guard 17")
    expect(player.button("Stat block: orc")).to_have_count(0)


def test_the_grey_figures_of_a_form_follow_the_class_and_the_race(sit, server):
    gm = sit(server.table(["5e"], {"ann": {"stats": {"class": "monk", "level": 5, "wis": 16}}}))
    gm.select("ann")
    gm.button("Edit").click()
    speed = gm.dialog.get_by_label("Speed, ft", exact=True)
    expect(speed).to_have_attribute("placeholder", "40")
    expect(gm.dialog.get_by_label("Armour class")).to_have_attribute("placeholder", "13")
    gm.dialog.get_by_label("Race").select_option("dwarf")
    expect(speed).to_have_attribute("placeholder", "35")


def test_a_stat_block_gives_way_to_the_actions_of_the_next_token(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    gm.button("Stat block").click()
    expect(gm.button("Shove")).to_have_count(0)
    for token in ("bob", "ann"):
        gm.row(token).locator("button.who-is").click()
        expect(gm.dock.get_by_role("heading", level=2)).to_have_text(token.title())
        expect(gm.button("Shove")).to_be_visible()
