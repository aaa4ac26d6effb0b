"""A forecast of a scene that the heroes have yet to come to."""

from playwright.sync_api import expect


def test_the_heroes_come_in_on_a_copy_and_stay_where_they_are(sit, duel, state):
    duel.do("start")
    gm = sit(duel)
    gm.button("Prepare another scene").click()
    expect(gm.page.locator(".scene-bar")).to_contain_text("Hidden from players")
    gm.button("Add tokens").click()
    gm.dialog.get_by_label("Name", exact=True).fill("Boss")
    gm.button("Add", gm.dialog).click()
    expect(gm.token("boss")).to_be_visible()
    before = state(duel)

    gm.button("Forecast").click()
    expect(gm.page.locator(".caption")).to_contain_text("where the heroes come in")
    gm.token("boss").click()
    fighters = gm.page.locator(".run [data-token]")
    expect(fighters).to_have_count(3)
    shown = {each.get_attribute("data-token") for each in fighters.all()}
    assert shown == {"ann", "bob", "boss"}
    assert state(duel) == before
