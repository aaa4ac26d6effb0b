"""What is typed or pressed while an earlier action waits."""

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def held(sit, duel):
    """The GM's console, where a hit on the orc waits."""
    duel.ask("configure", settings={"hold": True})
    gm = sit(duel, viewport={"width": 1280, "height": 800})
    gm.attack("ann", "orc", attack=12, damage=4)
    expect(gm.question.locator(".damage")).to_have_text("−4")
    return gm


def test_dice_go_with_one_action_and_come_back_only_to_empty_boxes(held):
    box, queue = held.page.locator("#extra-dice-attack"), held.page.locator(".queue li")
    expect(box).to_have_value("")
    held.button("Reject").click()
    expect(box).to_have_value("12")

    held.button("Do it").click()
    expect(held.question).to_be_visible()
    held.button("Do it").click()
    expect(queue).to_have_count(1)
    expect(queue).not_to_contain_text("[12]")
    held.type_dice(attack=7)
    held.button("Do it").click()
    expect(queue.last).to_contain_text("[7]")

    held.type_dice(attack=20)
    held.button("Withdraw", queue.last).click()
    expect(queue).to_have_count(1)
    held.button("Approve").click()
    held.expect_hits("orc", 6)
    expect(box).to_have_value("20")


def test_a_finger_can_act_while_an_action_waits_and_the_list_covers_nothing(sit, duel):
    duel.ask("configure", settings={"hold": True})
    pat = sit(duel, "pat", **PHONE)
    queue = pat.page.locator(".queue")
    pat.token("orc").tap()
    expect(pat.button("Do it")).to_be_visible()
    for count in (1, 2, 3):
        pat.page.wait_for_timeout(600)  # Chromium counts two taps within 400 ms as a double one
        pat.button("Do it").tap()
        expect(queue.locator("li")).to_have_count(count)


def test_on_a_phone_the_last_token_can_be_scrolled_out_from_under_a_question(sit, duel):
    duel.ask("configure", settings={"hold": True})
    gm = sit(duel, **PHONE)
    duel.send(type="action", id="held", do="attack", by="ann", target="orc")
    expect(gm.button("Approve")).to_be_visible()
    gm.page.locator("main").evaluate("(main) => main.scrollTo(0, main.scrollHeight)")
    row = gm.page.locator(".member").last.bounding_box()
    assert row["y"] + row["height"] <= gm.page.locator(".question").bounding_box()["y"]


def test_the_list_says_which_phase_and_how_much(sit, marsh):
    marsh.do("start")
    marsh.do("declare", "slinger", "andros")
    marsh.do("next", with_={"to": "missile"})
    marsh.ask("configure", settings={"hold": True})
    gm = sit(marsh)
    queue = gm.page.locator(".queue li")
    gm.button("Play the phase").click()
    expect(gm.question).to_be_visible()
    gm.button("Movement").click()
    expect(queue).to_contain_text(["Movement"])
    gm.button("Play the phase").click()
    expect(queue).to_contain_text(["Movement", "Play the phase"])
    gm.select("andros")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Hit points", exact=True).fill("-3")
    gm.button("Apply").click()
    expect(queue.last).to_contain_text("HP −3")


def test_choices_that_last_outlast_a_reload(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    gm.more().get_by_label("Seen by").select_option(label="The GM only")
    gm.button("Stat block").click()
    gm.page.reload()
    gm.row("ann").locator("button.who-is").click()
    expect(gm.button("Stat block")).to_have_attribute("aria-pressed", "true")
    gm.token("orc").click()
    expect(gm.cards.first.locator("summary .tag")).to_be_visible()
