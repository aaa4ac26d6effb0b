"""Faces that were rolled at the table go to the roll that they were typed for."""

import re

import pytest
from playwright.sync_api import expect


def box(console, label):
    return console.more().locator(f"#extra-dice-{label}")


def test_typed_faces_do_not_outlive_the_turn_or_pass_to_another_token(sit, duel):
    duel.do("start", with_={"tokens": ["ann"]})
    gm = sit(duel)
    gm.select("ann")
    gm.type_dice(attack=20)
    gm.button("Next").click()
    expect(box(gm, "attack")).to_have_value("")
    gm.type_dice(attack=20)
    gm.select("orc")
    expect(box(gm, "attack")).to_have_value("")


def test_a_drag_gives_typed_faces_to_its_parting_blow_and_keeps_its_secrecy(sit, duel):
    duel.ask("sync", tokens={"ann": {"stats": {"vigilant": True}}})
    gm, player = sit(duel), sit(duel, "pat")
    gm.select("orc")
    gm.type_dice(attack=2)
    gm.more().get_by_label("Seen by").select_option(label="The GM only")
    gm.drag("orc", 15, 0)
    gm.button("Yes", gm.question).click()
    expect(gm.cards.first.locator(".glance")).to_contain_text("Ann → Orc: Miss · Attack 5 vs 14")
    expect(gm.cards.first).to_contain_text("private")
    expect(box(gm, "attack")).to_have_value("")
    duel.do("shove", "ann", "orc")
    expect(player.card("Shove")).to_be_visible()
    expect(player.card("moves")).to_have_count(0)


def test_every_roll_has_its_box_from_the_first_and_percentile_noughts_are_read(sit, server):
    tokens = {
        "lada": {"hero": True, "stats": {"weapon": "axe", "damage": 4}},
        "ox": {"at": [5, 0], "hp": 99},
    }
    table = server.table(["wanderers"], tokens)
    gm = sit(table)
    gm.select("lada")
    gm.dock.locator("#with-ability").select_option("cleave")
    gm.more().get_by_role("checkbox", name="Flourish").check()
    gm.type_dice(pierce="00 0", cleave=5, flourish=3)
    gm.more().get_by_label("Modifier").fill("100")
    gm.token("ox").click()
    lines = table.until(do="attack")["cards"][0]["lines"]
    rolled = [each for line in lines for each in [line, *line.get("modifiers", ())]]
    faces = [die["face"] for each in rolled for die in each.get("dice", ())]
    assert sorted(faces[:4]) == [3, 5, 10, 100]


def test_the_boxes_are_those_of_the_token_that_is_selected(sit, server):
    def armed(weapon, dice):
        return {"attacks": {weapon: {"bonus": 5, "damage": f"{dice} slashing"}}}

    tokens = {
        "ann": {"hero": True, "stats": armed("halberd", "1d10")},
        "orc": {"at": [5, 0], "stats": armed("sickle", "1d4")},
    }
    gm = sit(server.table(["5e"], tokens))
    gm.select("ann")
    expect(box(gm, "damage")).to_have_attribute("placeholder", "1d10")
    gm.select("orc")
    expect(box(gm, "damage")).to_have_attribute("placeholder", "1d4")
    expect(gm.more()).not_to_contain_text("halberd", ignore_case=True)


def test_a_call_for_one_save_shows_its_chance_and_a_misspelt_condition(sit, server):
    table = server.table(["5e"], {"ann": {"hero": True}, "orc": {"name": "Orc", "at": [5, 0]}})
    gm = sit(table)
    gm.select("ann")
    gm.dock.locator("select").first.select_option("save")
    gm.more()
    gm.dock.locator("#with-ability").select_option("dex")
    gm.dock.locator("#with-dc").fill("15")
    gm.dock.locator("#with-conditions").fill("poisond")
    gm.token("orc").hover()
    expect(gm.odds.locator(".figures .is-failure")).to_contain_text("70%")
    expect(gm.odds).to_contain_text("the chances of Orc")
    expect(gm.dock).to_contain_text("Did you mean: poisoned")
    threat = {"ability": "dex", "dc": 30, "conditions": ["Ослепление"]}
    done = table.do("save", target="orc", with_=threat)
    assert [u["after"] for u in done["updates"] if u["field"] == "conditions"] == [["blinded"]]


def test_the_odds_of_an_order_leave_out_a_modifier_that_it_will_not_keep(sit, marsh):
    marsh.do("start")
    gm = sit(marsh)
    gm.select("andros")
    gm.row("raider").locator(".aim").hover()
    expect(gm.dock).to_contain_text("if it came to blows now")
    chance = gm.odds.locator(".figures .is-miss dd")
    before = chance.inner_text()
    gm.more().get_by_label("Modifier").fill("9")
    expect(gm.dock).to_contain_text("Your modifier of +9 is not used")
    expect(chance).to_have_text(before)


def test_a_face_that_is_typed_with_its_bonus_is_not_taken_for_two_dice(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    gm.type_dice(attack="4+7")
    gm.token("orc").click()
    expect(gm.page.get_by_text("leave the plus out of “4+7”").first).to_be_visible()
    expect(gm.card("Attack")).to_have_count(0)


def test_a_percentage_in_a_box_for_a_plain_number_is_warned_of(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    gm.more().get_by_label("Modifier").fill("10%")
    expect(gm.more().get_by_role("alert")).to_contain_text("“10%” counts just as 10 does")
    gm.more().get_by_label("Modifier").fill("10")
    expect(gm.more().get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "typed", "warning"),
    [("en", "5 ft", "“5 ft” counts just as 5 does"), ("ru", "5 футов", "«5 футов» значит то же")],
)
def test_feet_are_warned_of_only_in_a_box_that_is_not_for_feet(sit, duel, locale, typed, warning):
    gm = sit(duel, locale=locale)
    gm.select("ann")
    gm.more().locator("#extra-own-modifier").fill(typed)
    expect(gm.more().get_by_role("alert")).to_contain_text(warning)
    gm.button("Edit" if locale == "en" else "Изменить").click()
    gm.dialog.locator("#token-elevation").fill(typed)
    gm.dialog.locator("#stat-guard").fill(typed)
    expect(gm.dialog.locator('[data-field="guard"]')).to_contain_text(warning)
    expect(gm.dialog.locator('[data-field="elevation"]').get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("typed", ["-50%", "5 ft"])
def test_hit_points_with_a_unit_are_not_applied(sit, duel, typed):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Hit points").fill(typed)
    gm.button("Apply").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text(f"“{typed}” is not a whole number")
    gm.expect_hits("orc", 10)


@pytest.mark.parametrize("typed", ["+ + 0 −", "++0-", "+1, 1, 0, -1"])
def test_fate_dice_are_typed_as_they_look(sit, server, typed):
    luck = {"name": "Luck", "range": "self", "heal": "4dF + 4"}
    tokens = {"ann": {"hero": True, "hp": 1, "max_hp": 20, "stats": {"powers": [luck]}}}
    gm = sit(server.table(["5e"], tokens))
    gm.select("ann")
    gm.power("luck").click()
    gm.more().locator(".real-dice input").fill(typed)
    gm.button("Do it").click()
    gm.expect_hits("ann", 6)


def test_the_gm_sees_a_secret_roll_on_the_closed_card(sit, server):
    roar = {"name": "Roar", "range": "self", "recharge": 5, "heal": 1}
    table = server.table(["5e"], {"orc": {"stats": {"powers": [roar]}}})
    table.do("start")
    table.do("use", "orc", with_={"name": "roar"})
    table.do("next", dice={"recharge": 3})
    expect(sit(table).cards.first.locator(".glance")).to_contain_text(re.compile("Roar.*: 3"))
