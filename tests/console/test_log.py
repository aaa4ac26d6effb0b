"""Cards, undo, the GM's say over an action, and export."""

from playwright.sync_api import expect

from support.wire import rulebridge


def wound(table, damage):
    return table.do("attack", "ann", "orc", dice={"attack": 15, "damage": damage})


def test_undo_and_redo_go_many_steps(sit, duel):
    for damage in (1, 2, 3):
        wound(duel, damage)
    gm, player = sit(duel), sit(duel, "pat")
    gm.button("Undo back to here", gm.open_card("−1")).click()
    for console in (gm, player):
        console.expect_hits("orc", 10)
        expect(console.page.locator(".entry.undone")).to_have_count(3)
    gm.button("Redo").click()
    gm.expect_hits("orc", 9)
    gm.page.keyboard.press("Control+y")
    gm.expect_hits("orc", 7)
    gm.page.keyboard.press("Control+z")
    gm.expect_hits("orc", 9)
    gm.page.reload()
    expect(gm.page.locator(".entry.undone .damage")).to_have_text(["−3", "−2"])
    gm.button("Undo").click()
    player.expect_hits("orc", 10)


def test_a_suppressed_modifier_is_struck_out_with_its_reason(sit, marsh):
    marsh.ask("sync", tokens={"raider": {"conditions": ["surprised"]}})
    result = marsh.do("attack", "andros", "raider")
    defence = result["cards"][0]["lines"][0]["defence"]
    [shield] = [each for each in defence if "suppressed" in each]
    row = sit(marsh).open_card("Andros → Raider").locator(".modifier", has_text=shield["label"])
    expect(row.locator("s")).to_have_text([shield["label"], "+2"])
    expect(row).to_contain_text(f"not counted: {shield['suppressed']}")


def test_the_gms_modifier_is_named_on_the_card_and_lasts_one_action(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    gm.more().get_by_label("Modifier").fill("−2")
    gm.more().get_by_label("For what").fill("Sun in the eyes")
    gm.attack("ann", "orc", attack=12)
    card = gm.open_card("13 vs 14")
    expect(card.locator(".modifier", has_text="Sun in the eyes")).to_contain_text("−2")
    gm.attack("ann", "orc", attack=12)
    expect(gm.cards.first).to_contain_text("15 vs 14")


def test_a_refusal_is_overruled_from_its_card_or_beforehand(sit, duel):
    duel.do("start", with_={"initiative": {"imp": 99}})
    gm = sit(duel)
    gm.attack("ann", "orc", attack=15, damage=2)
    expect(gm.cards.first).to_contain_text("It is not the turn of Ann")
    gm.button("Allow anyway").click()
    gm.expect_hits("orc", 8)
    expect(gm.dock.locator("#extra-dice-attack")).to_have_value("")
    gm.more().get_by_label("Overrule").check()
    gm.attack("ann", "orc", attack=15, damage=3)
    gm.expect_hits("orc", 5)


def test_mistyped_dice_are_named_and_kept(sit, duel):
    gm = sit(duel)
    gm.attack("ann", "orc", attack="nat20")
    expect(gm.notice).to_contain_text("Attack: “nat20” is not a list of faces")
    gm.attack("ann", "orc", attack=21)
    expect(gm.notice).to_contain_text("21")
    expect(gm.dock.locator("#extra-dice-attack")).to_have_value("21")
    assert duel.drain() == []


def test_the_dice_boxes_keep_their_places_while_a_preview_is_on_its_way(sit, duel):
    gm = sit(duel)
    gm.attack("ann", "orc", attack=20, damage=1)
    expect(gm.card("Hit")).to_be_visible()
    gm.page.evaluate(
        """() => {
            window.firsts = new Set();
            const note = () => firsts.add(document.querySelector(".real-dice input")?.id);
            new MutationObserver(note).observe(document.body, {subtree: true, childList: true});
        }"""
    )
    gm.select("orc")
    expect(gm.more().locator("#extra-dice-attack")).to_have_attribute("placeholder", "1d20")
    assert gm.page.evaluate("[...firsts].filter(Boolean)") == ["extra-dice-attack"]


def test_the_dice_boxes_are_those_that_the_ruleset_rolls(sit, server):
    tokens = {"lada": {"hero": True}, "thief": {"at": [5, 0], "stats": {"armour": 40}}}
    table = server.table(["wanderers"], tokens)
    gm = sit(table)
    gm.select("lada")
    pierce = gm.more().get_by_label("Pierce", exact=True)
    expect(pierce).to_have_attribute("placeholder", "1d100 1d10")
    pierce.fill("70 7")
    expect(gm.more().get_by_label("Attack", exact=True)).to_have_count(0)
    gm.drag("lada", 0, 5)
    expect(gm.cards.first).to_contain_text("moves")
    gm.token("thief").click()
    assert table.until(do="attack")["total"] == 77


def test_a_player_types_dice_only_where_the_table_allows(sit, duel):
    player = sit(duel, "pat")
    player.select("ann")
    expect(player.more().get_by_label("Reckless")).to_be_visible()
    for label in ("Attack", "Modifier", "Overrule", "Boon"):
        expect(player.more().get_by_label(label)).to_have_count(0)
    duel.ask("configure", settings={"player_dice": True})
    player.attack("ann", "orc", attack=20, damage=6)
    player.expect_hits("orc", 4)


def test_a_held_result_waits_for_the_gm(sit, duel):
    duel.ask("configure", settings={"player_dice": True})
    gm, player = sit(duel), sit(duel, "pat")
    gm.page.get_by_label("Hold", exact=True).click()
    expect(gm.page.get_by_label("Hold", exact=True)).to_be_checked()
    duel.until(do="configure")
    player.attack("ann", "orc", attack=20, damage=6)
    expect(gm.question.locator(".damage")).to_have_text("−6")
    expect(player.page.locator(".queue")).to_contain_text("Waiting for the GM or a player")
    expect(player.question).to_have_count(0)
    player.expect_hits("orc", 10)
    gm.button("Approve").click()
    player.expect_hits("orc", 4)


def test_a_private_action_shows_a_player_its_wound_but_no_card(sit, duel):
    gm, player = sit(duel), sit(duel, "pat")
    gm.select("orc")
    gm.more().get_by_label("Seen by").select_option(label="The GM only")
    gm.attack("orc", "ann", attack=20, damage=2)
    expect(gm.card("Orc → Ann")).to_contain_text("private")
    player.expect_hits("ann", 8)
    expect(player.card("Orc → Ann")).to_have_count(0)


def test_an_exported_stretch_replays(sit, duel, tmp_path):
    seqs = [wound(duel, damage)["seq"] for damage in (1, 2, 3)]
    gm = sit(duel)
    gm.button("Export from here", gm.open_card("−2")).click()
    gm.dialog.get_by_label("Up to").select_option(str(seqs[1]))
    with gm.page.expect_download() as download:
        gm.button("Save the file").click()
    download.value.save_as(tmp_path / "log.yaml")
    run = rulebridge("run", tmp_path / "log.yaml", "--json")
    assert run.returncode == 0, run.stdout + run.stderr
    [step] = run.stdout.splitlines()
    assert '"hp":7' in step.replace(" ", "")


def test_the_usual_export_loads_as_the_table_stands(sit, server, duel, state):
    wound(duel, 3)
    gm, other = sit(duel), server.table(["duel"], {})
    gm.button("Export the log").click()
    with gm.page.expect_download() as download:
        gm.button("Save the file").click()
    other.ask("load", text=download.value.path().read_text(encoding="utf-8"))
    assert state(other)["tokens"]["orc"]["hp"] == 7


def test_older_cards_come_on_request(sit, duel):
    for _ in range(55):
        duel.do("attack", "ann", "orc", dice={"attack": 1})
    player = sit(duel, "pat")
    expect(player.cards).to_have_count(50)
    player.button("Show older").click()
    expect(player.cards.filter(has_text="Ann → Orc")).to_have_count(55)
    expect(player.button("Show older")).to_have_count(0)


def test_a_new_card_brings_a_scrolled_log_back_to_its_top(sit, duel):
    for _ in range(12):
        duel.do("adjust", target="orc", with_={"hp": 5})
    gm = sit(duel)
    gm.cards.nth(11).scroll_into_view_if_needed()
    expect(gm.cards.first).not_to_be_in_viewport()
    duel.do("attack", "ann", "orc")
    expect(gm.card("Ann → Orc")).to_be_in_viewport()


def test_a_closed_card_says_why_a_hit_did_no_damage(sit, server):
    ann = {"hero": True, "stats": {"attacks": {"torch": {"bonus": 9, "damage": "3 fire"}}}}
    imp = {"name": "Imp", "at": [5, 0], "stats": {"immunities": ["fire"]}}
    table = server.table(["5e"], {"ann": ann, "imp": imp})
    table.do("attack", "ann", "imp", dice={"attack": 15})
    expect(sit(table).cards.first.locator(".glance")).to_have_text("Imp takes no damage · Immunity")


def test_allow_anyway_is_spent_while_what_it_did_stands_even_after_a_reload(sit, duel):
    duel.do("start", with_={"initiative": {"imp": 99}})
    duel.do("attack", "ann", "orc", dice={"attack": 15, "damage": 2})
    gm = sit(duel)
    gm.button("Allow anyway").click()
    expect(gm.button("Allow anyway")).to_be_disabled()
    gm.page.reload()
    expect(gm.button("Allow anyway")).to_be_disabled()
    gm.button("Undo the last action").click()
    expect(gm.button("Allow anyway")).to_be_enabled()


def test_a_card_that_offers_options_shows_which_was_chosen_last(sit, server):
    table = server.table(["wanderers"], {"ann": {"hero": True}})
    table.do("start")
    gm = sit(table)
    offers = gm.card("Start the fight").locator("> .row > button").filter(has_not_text="Undo")
    expect(offers).to_have_count(4)
    offers.first.click()
    expect(offers.first).to_be_disabled()
    expect(offers.last).to_contain_class("quiet")
    offers.last.click()
    expect(offers.last).to_be_disabled()
    expect(offers.first).to_be_enabled()
