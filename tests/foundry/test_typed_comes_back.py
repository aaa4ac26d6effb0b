"""What was typed into the menu is not lost when its action comes to nothing."""

from playwright.sync_api import expect


def test_the_menu_comes_back_after_a_rejected_attack(duel):
    gm, table = duel.gm, duel.console()
    table.ask("configure", settings={"hold": True})
    gm.target("orc")
    gm.open_menu("ann")
    gm.fill("boon", 30)
    gm.find('[name="act"]').click()
    expect(gm.find(".rulebridge-menu")).to_have_count(0, timeout=60_000)
    gm.find('button:has-text("Reject")').first.click()
    expect(gm.find('.rulebridge-menu [name="boon"]')).to_have_value("30", timeout=60_000)
