"""What was typed is never lost in silence."""

from playwright.sync_api import expect

RULES = "rules: []\n# ours\n"


def test_esc_keeps_a_filled_form_and_cancel_throws_it_away(sit, duel):
    gm = sit(duel)
    gm.button("Add tokens").click()
    expect(gm.dialog).to_be_visible()
    gm.page.keyboard.press("Escape")
    expect(gm.dialog).to_have_count(0)
    gm.pause()
    gm.button("Add tokens").click()
    gm.dialog.get_by_label("Name").fill("Troll")
    expect(gm.dialog.get_by_text("not saved", exact=True)).to_be_visible()
    for _ in range(3):
        gm.page.keyboard.press("Escape")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Press “Add” to keep it")
    expect(gm.dialog.get_by_label("Name")).to_have_value("Troll")
    gm.button("Cancel").click()
    expect(gm.dialog).to_have_count(0)


def test_a_duplicate_takes_what_was_typed(sit, duel, state):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Name").fill("Chief")
    gm.dialog.get_by_label("Skill").fill("5")
    gm.button("Duplicate").click()
    gm.button("Add").click()
    gm.expect_hits("chief", 10)
    tokens = state(duel)["tokens"]
    assert tokens["chief"]["stats"] == {"guard": 14, "skill": 5}
    assert tokens["orc"]["stats"] == {"guard": 14}


def test_house_rules_look_unsaved_until_applied_and_outlast_a_reload(sit, duel):
    gm, asked = sit(duel), []
    gm.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    gm.show("rules")
    panel = gm.page.locator('[data-plugin="house-rules"]')
    panel.get_by_role("textbox").fill(RULES)
    expect(panel).to_contain_text("switched off, so what is written here does nothing")
    gm.page.reload()
    assert asked == ["beforeunload"]
    expect(gm.page.locator('nav [data-screen="rules"]')).to_contain_text("not saved")
    gm.show("rules")
    expect(panel.get_by_role("textbox")).to_have_value(RULES)
    gm.button("Apply", panel).click()
    expect(gm.page.get_by_text("not saved")).to_have_count(0)
    panel.get_by_role("textbox").fill("second thoughts")
    gm.button("Discard the changes").click()
    expect(panel.get_by_role("textbox")).to_have_value(RULES)


def test_a_forms_complaint_goes_once_the_user_types_again(sit, duel):
    gm = sit(duel)
    gm.button("Add tokens").click()
    gm.button("Add", gm.dialog).click()
    expect(gm.dialog.get_by_role("alert")).to_be_visible()
    gm.dialog.get_by_label("Name").press_sequentially("T")
    expect(gm.dialog.get_by_role("alert")).to_have_count(0)


def test_a_mistyped_stat_is_named_once(sit, marsh):
    gm = sit(marsh)
    gm.select("boar")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Damage", exact=True).fill("2db")
    expect(gm.dialog.locator(".derived")).to_contain_text("2db")
    gm.button("Save").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("2db")
    expect(gm.dialog.locator(".derived")).to_have_count(0)


def test_a_ready_fights_chip_keeps_the_house_rules(sit, server):
    text = "rules:\n  - {name: Mine, bonus: 1}\n"
    table = server.table(["5e", "house-rules"], {}, options={"house-rules": {"text": text}})
    gm = sit(table)
    gm.button("The toll bridge").click()
    expect(gm.token("ogre")).to_be_visible()
    (plugin,) = [each for each in table.ask("rules")["plugins"] if each["id"] == "house-rules"]
    assert (plugin["enabled"], plugin["options"]["text"]) == (True, text)
