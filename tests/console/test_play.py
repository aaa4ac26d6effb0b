"""Selecting, the odds, acting, turns and questions."""

import re

from playwright.sync_api import expect


def figure(console, name):
    return console.odds.locator(f".figures .is-{name} dd")


def test_a_drag_through_marsh_and_a_blow_from_a_hill_reach_two_browsers(sit, marsh):
    gm, player = sit(marsh), sit(marsh, "player")
    gm.drag("chief", -35, 0, drop=False)
    expect(gm.map.locator(".cost")).to_have_text("65 ft")
    gm.page.mouse.up()
    gm.attack("andros", "raider", attack=[9, 4], damage=3)
    for console in (gm, player):
        expect(console.card("Raider chief")).to_contain_text("moves 35 ft, at a cost of 65 ft")
        card = console.open_card("Andros → Raider")
        expect(card.locator("summary .outcome")).to_have_text("Hit")
        expect(card.locator("summary .damage")).to_have_text("−5")
        high_ground = card.locator('[data-rule="terrain.high-ground"]')
        expect(high_ground).to_be_visible()
        expect(high_ground).to_have_text(re.compile(r"High ground.*terrain\.high-ground.*\+2"))
        expect(card.locator("span.die")).to_have_text(["9", "3"])
        expect(card.locator("s.die")).to_have_text("4")
        expect(console.hit_bar("raider").locator(".left")).to_have_attribute("width", "50%")
    expect(gm.cards.first).to_contain_text("15 vs 14")


def test_pointing_shows_exact_odds_and_changes_nothing(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    gm.token("imp").hover()
    # 7 or more hits; then 4 or more on a d6 drops it, and it has only 4 to lose.
    expect(figure(gm, "hit")).to_have_text("70%")
    expect(figure(gm, "miss")).to_have_text("30%")
    expect(figure(gm, "mean")).to_have_text("2.1")
    expect(figure(gm, "drop")).to_have_text("35%")
    expect(gm.odds).not_to_contain_text("±")
    gm.more().get_by_label("Modifier").fill("+2")
    expect(figure(gm, "hit")).to_have_text("80%")
    assert duel.drain() == []


def test_a_groups_odds_say_whose_they_are(sit, duel):
    duel.ask("sync", tokens={"bob": {"at": [0, 5]}})
    gm = sit(duel)
    gm.select("ann", "bob")
    gm.token("orc").hover()
    expect(gm.odds).to_contain_text("for Ann, who acts first")


def test_a_player_sees_odds_only_once_the_numbers_are_open(sit, duel):
    player = sit(duel, "pat")
    expect(player.dock.get_by_role("heading", name="Ann")).to_be_visible()
    player.select("ann")
    player.token("orc").hover()
    expect(player.odds).to_contain_text("only the GM knows")
    expect(player.odds).not_to_contain_text("14")
    duel.ask("configure", settings={"open_stats": True})
    expect(figure(player, "hit")).to_have_text("50%")


def test_weapons_are_compared_and_too_many_dice_are_marked_as_sampled(sit, server):
    storm = ["9d12 fire", "9d10 cold", "9d8 acid"]
    attacks = {"pin": {"damage": ["1d4 piercing"]}, "storm": {"bonus": 5, "damage": storm}}
    tokens = {"mage": {"hero": True, "stats": {"attacks": attacks}}}
    gm = sit(
        server.table(["5e"], tokens | {"ogre": {"at": [5, 0], "hp": 200, "stats": {"ac": 11}}})
    )
    gm.select("mage")
    gm.token("ogre").hover()
    rows = gm.odds.get_by_role("row")
    expect(rows.filter(has_text="pin").get_by_role("cell")).to_have_text(["50%", "1.4", "0%"])
    expect(rows.filter(has_text="storm").get_by_role("cell").first).to_have_text("75%")
    rows.filter(has_text="storm").get_by_role("button").click()
    expect(figure(gm, "mean")).to_contain_text("±")
    rough = figure(gm, "mean").inner_text()
    expect(figure(gm, "mean")).not_to_have_text(rough)
    expect(gm.dock.locator("#with-weapon")).to_have_value("storm")


def test_twelve_monsters_play_a_round_in_six_clicks(sit, server):
    rats = {f"rat{n}": {"at": [5 * n, 20], "stats": {"weapon": "sling"}} for n in range(12)}
    table = server.table(["lm"], rats | {"hero": {"hero": True, "hp": 500, "at": [25, -10]}})
    gm = sit(table)
    gm.button("Start the fight").click()
    expect(gm.page.locator(".phase").first).to_have_attribute("aria-current", "step")
    gm.button("Foes").click()
    expect(gm.dock.locator('.chip[aria-pressed="true"]')).to_have_text("Declare")
    gm.token("hero").click()
    expect(gm.card("declares").locator(".line", has_text="declares")).to_have_count(12)
    gm.page.get_by_role("button", name="Missile").click()
    # A click that was made against the last phase would be refused as stale.
    expect(gm.page.locator(".phase").nth(1)).to_have_attribute("aria-current", "step")
    gm.pause()
    gm.button("Play the phase").click()
    lines = table.until(do="play-phase")["cards"][0]["lines"]
    assert {line["token"] for line in lines if line.get("label") == "attack"} == set(rats)
    gm.button("Next round").click()
    expect(gm.page.get_by_role("heading", name="Round 2")).to_be_visible()


def test_an_order_shows_the_odds_of_its_blow_for_each_tactic(sit, marsh):
    marsh.ask("sync", tokens={"andros": {"stats": {"weapon": "sword", "skill": 15}}})
    marsh.do("start")
    gm = sit(marsh)
    gm.select("andros")
    gm.token("raider").hover()
    expect(gm.odds).to_contain_text("if it came to blows now")
    rows = gm.odds.get_by_role("row")
    expect(rows.filter(has_text="As usual").get_by_role("cell").first).to_contain_text("%")
    expect(rows.filter(has_text="Parry").get_by_role("cell")).to_contain_text("takes the place")
    expect(rows.filter(has_text="Charge").get_by_role("cell")).to_contain_text("needs")


def test_a_click_gives_an_order_though_an_add_on_has_fields_for_attacks_alone(sit, empty):
    empty.ask("load", fight="stairs")
    empty.do("start")
    gm = sit(empty)
    gm.select("kleon")
    gm.token("guardian").click()
    expect(gm.page.locator(".log")).to_contain_text("Kleon declares")


def test_the_usual_tactic_is_the_one_that_a_click_would_take(sit, empty):
    empty.ask("load", fight="variants")
    gm = sit(empty)
    gm.select("brenna")
    for chosen in ("", "longsword"):
        gm.dock.get_by_label("Weapon", exact=True).select_option(chosen)
        gm.token("archer").hover()
        rows = gm.odds.locator('table[aria-busy="false"]').get_by_role("row")
        expect(rows.filter(has_text="longsword")).to_contain_text("out of the reach")
        # +7 against 13 and half cover, thrown beside a foe: 13 in 20, twice.
        expect(rows.filter(has_text="As usual")).to_contain_text("42.3%")


def test_the_selection_follows_the_turn_and_a_player_ends_their_own(sit, duel):
    gm, player = sit(duel), sit(duel, "pat")
    gm.button("Start the fight: with options").click()
    gm.dialog.get_by_role("group", name="Tokens").get_by_label("Bob").uncheck()
    for token, total in {"orc": "20", "ann": "15", "imp": "1"}.items():
        gm.dialog.locator(f"#initiative-{token}").fill(total)
    gm.button("Start the fight", gm.dialog).click()
    for console in (gm, player):
        expect(console.page.locator(".member .name")).to_have_text(["Orc", "Ann", "Imp", "Bob"])
    expect(gm.token("orc")).to_have_attribute("aria-pressed", "true")
    expect(player.button("End my turn")).to_have_count(0)
    gm.button("Next").click()
    player.button("End my turn").click()
    expect(gm.token("imp")).to_have_attribute("aria-pressed", "true")
    gm.button("End the fight").click()
    expect(player.page.get_by_role("heading", name="No fight is on")).to_be_visible()


def test_a_friend_is_selected_by_a_click_and_targeted_only_by_a_picked_action(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    gm.token("bob").click()
    expect(gm.token("bob")).to_have_attribute("aria-pressed", "true")
    gm.button("Shove").click()
    gm.token("ann").click()
    expect(gm.cards.first).to_contain_text("Bob → Ann")
    assert [frame["do"] for frame in duel.drain()] == ["shove"]


def test_a_double_click_attacks_once(sit, duel):
    gm = sit(duel)
    gm.select("ann", "bob")
    gm.token("orc").dblclick()
    expect(gm.cards.first).to_contain_text("Ann, Bob → Orc")
    assert [frame["do"] for frame in duel.drain()] == ["attack"]


def test_the_gm_may_answer_for_a_player_or_call_the_action_off(sit, duel):
    duel.ask("sync", tokens={"ann": {"stats": {"vigilant": True}}})
    gm, player = sit(duel), sit(duel, "pat")
    gm.drag("orc", 15, 0)
    expect(player.question).to_contain_text("Does Ann strike Orc?")
    expect(player.button("Call the action off")).to_have_count(0)
    gm.button("Call the action off").click()
    assert duel.until(do="move")["outcome"] == "refused"
    expect(player.question).to_have_count(0)
    gm.drag("orc", 15, 0)
    gm.button("No", gm.question).click()
    assert duel.until(do="move")["at"] == [20, 0]


def test_adjusting_wounds_marks_and_enrols_tokens(sit, duel, state):
    duel.do("start", with_={"tokens": ["ann"]})
    gm = sit(duel)
    gm.select("orc", "imp")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Hit points").fill("lots")
    gm.button("Apply").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("“lots” is not a whole number")
    gm.dialog.get_by_label("Hit points").fill("-5")
    gm.dialog.get_by_label("Winded").check()
    gm.dialog.get_by_label("Initiative").fill("7")
    gm.button("Apply").click()
    expect(gm.dialog).to_have_count(0)
    expect(gm.row("orc")).to_contain_text("Winded")
    now = state(duel)
    assert [now["tokens"][each]["hp"] for each in ("orc", "imp")] == [5, 0]
    assert now["initiative"]["orc"] == 7


def test_shift_gathers_several_targets(sit, marsh):
    marsh.ask("sync", tokens={"boar": {"at": [40, 25]}})
    gm = sit(marsh)
    gm.select("andros")
    gm.dock.get_by_label("Double attack").check()
    for target in ("raider", "boar"):
        gm.token(target).click(modifiers=["Shift"])
    gm.button("Do it").click()
    result = marsh.until(do="attack")
    assert (result["targets"], result.get("reason")) == (["raider", "boar"], None)


def test_fallen_foes_leave_the_turn_list_and_heroes_stay(sit, duel):
    duel.do("adjust", target=["imp", "bob"], with_={"hp": 0})
    gm = sit(duel)
    expect(gm.page.locator(".member .name:visible")).to_have_text(["Ann", "Bob", "Orc"])
    gm.page.get_by_text("Fallen: 1").click()
    gm.select("imp")


def test_a_click_on_a_distant_foe_takes_the_bow(sit, server):
    attacks = {"sword": {"damage": ["1d6"]}, "bow": {"damage": ["1d6"], "range": "80/320"}}
    tokens = {"goblin": {"stats": {"attacks": attacks}}, "elf": {"hero": True, "at": [40, 0]}}
    table = server.table(["5e"], tokens)
    gm = sit(table)
    gm.select("goblin")
    gm.token("elf").click()
    assert table.until(do="attack")["outcome"] != "refused"
    expect(gm.odds.get_by_role("heading")).to_contain_text("bow", ignore_case=True)


def test_shown_chances_never_add_to_more_than_a_hundred(sit, duel):
    cases = [
        ([0.2775, 0.6, 0.12, 0.0025], 0, ["27.8%", "60%", "12%", "0.2%"]),
        ([1 / 6, 1 / 6, 2 / 3], 0.02, ["17%", "17%", "66%"]),
        ([0.9999, 0.0001], 0, [">99.9%", "<0.1%"]),
        ([1, 0], 0, ["100%", "0%"]),
    ]
    shown = sit(duel).page.evaluate(
        """async (cases) => {
            const { percents } = await import("/client/cards.js");
            return cases.map(([chances, margin]) => percents(chances, "en", margin));
        }""",
        cases,
    )
    assert shown == [wanted for *_, wanted in cases]


def test_a_shot_out_of_turn_that_is_allowed_anyway_is_made_with_the_bow(sit, server):
    attacks = {"sword": {"damage": "1d6"}, "bow": {"damage": "1d6", "range": [80, 320]}}
    tokens = {"ann": {"hero": True}, "orc": {"at": [40, 0], "stats": {"attacks": attacks}}}
    table = server.table(["5e"], tokens)
    table.do("start", with_={"initiative": {"ann": 99}})
    gm = sit(table)
    gm.attack("orc", "ann")
    gm.button("Allow anyway").click()
    table.until(outcome="refused")
    lines = table.until(do="attack")["cards"][0]["lines"]
    warnings = [each["text"] for each in lines if each["kind"] == "warning"]
    assert len(warnings) == 1
    assert "turn" in warnings[0]


def test_a_typo_in_a_typed_initiative_names_its_token(sit, duel):
    gm = sit(duel)
    gm.button("Start the fight: with options").click()
    gm.dialog.locator("#initiative-orc").fill("2O")
    gm.button("Start the fight", gm.dialog).click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Orc: ")
