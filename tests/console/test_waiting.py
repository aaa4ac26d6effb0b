"""Hold, and whatever waits behind a question: each request means what its sender saw."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def held(sit, duel):
    """The GM's console, where a hit for 4 on the orc waits, after one on Bob that stands."""
    duel.do("attack", "ann", "bob", dice={"attack": 15, "damage": 1})
    duel.ask("configure", settings={"hold": True})
    gm = sit(duel, viewport={"width": 1280, "height": 800})
    gm.attack("ann", "orc", attack=12, damage=4)
    expect(gm.question.locator(".damage")).to_have_text("−4")
    return gm


def wound(gm, token, amount):
    gm.select(token)
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Hit points").fill(amount)
    gm.button("Apply").click()
    expect(gm.dialog).to_have_count(0)


def test_a_wound_waits_in_sight_is_a_difference_and_can_be_withdrawn(held, duel):
    wound(held, "orc", "-3")
    wound(held, "imp", "-1")
    queue = held.page.locator(".queue li")
    expect(queue).to_contain_text(["Orc", "Imp"])
    held.button("Withdraw", queue.last).click()
    expect(queue).to_have_count(1)
    held.button("Approve").click()
    held.expect_hits("orc", 3)
    held.expect_hits("imp", 4)


def test_reject_rejects_after_hold_is_switched_off(held):
    hold = held.page.get_by_label("Hold", exact=True)
    hold.click()
    expect(hold).not_to_be_checked()
    held.button("Reject").click()
    expect(held.question).to_have_count(0)
    held.expect_hits("orc", 10)


def test_a_result_that_has_changed_is_shown_again(held, duel):
    duel.ask("sync", tokens={"orc": {"stats": {"guard": 19}}})
    held.button("Approve").click()
    expect(held.question.locator("summary .outcome")).to_have_text("Miss")
    held.pause()
    held.button("Approve").click()
    expect(held.cards.first).to_contain_text("15 vs 19")


def test_undo_while_a_card_waits_never_falls_on_that_card(held, duel):
    held.page.keyboard.press("Control+z")
    held.page.keyboard.press("Control+z")
    expect(held.page.locator(".entry.undone").first).to_be_visible()
    duel.drain()
    held.button("Approve").click()
    expect(held.question).to_have_count(0)
    expect(held.card("−4")).not_to_contain_class("undone")
    assert [frame["do"] for frame in duel.drain()] == ["attack"]


def test_a_phase_with_no_actor_is_held(sit, marsh):
    marsh.do("start")
    marsh.do("declare", "slinger", "andros")
    marsh.do("next", with_={"to": "missile"})
    marsh.ask("configure", settings={"hold": True})
    gm = sit(marsh)
    gm.button("Play the phase: with options").click()
    gm.dialog.locator("#table-extra-dice-attack").fill("20")
    gm.button("Do it", gm.dialog).click()
    expect(gm.dialog).to_have_count(0)
    expect(gm.question.locator(".glance")).to_contain_text("Slinger → Andros")


def test_allow_anyway_works_again_after_an_undo(sit, duel):
    duel.do("start", with_={"initiative": {"imp": 99}})
    duel.do("attack", "ann", "orc", dice={"attack": 15, "damage": 2})
    gm = sit(duel)
    for _ in range(2):
        gm.button("Allow anyway").click()
        gm.expect_hits("orc", 8)
        gm.button("Undo the last action").click()
        gm.expect_hits("orc", 10)


def test_approve_is_in_sight_under_a_long_card(sit, server):
    table = server.table(["5e"], {})
    table.ask("load", fight="dragon", replace=True)
    table.ask("configure", settings={"hold": True})
    gm = sit(table, viewport={"width": 1280, "height": 800})
    gm.select("wizard")
    fireball = {"name": "fireball", "at": [62, 25]}
    table.send(type="action", id="held", do="use", by="wizard", with_=fireball)
    expect(gm.button("Approve")).to_be_in_viewport(ratio=1)


def test_a_player_is_told_that_her_waiting_attack_was_rejected(sit, duel):
    duel.ask("configure", settings={"hold": True})
    gm, player = sit(duel), sit(duel, "pat")
    player.attack("ann", "orc")
    gm.button("Reject").click()
    expect(player.notice).to_contain_text("The GM")
    expect(gm.notice).to_have_count(0)


def test_a_death_roll_that_a_tokens_form_sets_off_is_held(sit, marsh):
    marsh.ask("configure", settings={"hold": True})
    gm = sit(marsh)
    gm.select("melia")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Hit points", exact=True).fill("0")
    gm.button("Save").click()
    expect(gm.question).to_contain_text("Death roll")
    gm.button("Approve").click()
    gm.expect_hits("melia", 0)


def test_actions_and_a_held_result_are_in_sight_together_on_a_laptop(sit, server):
    table = server.table(["5e"], {})
    table.ask("load", fight="dragon", replace=True)
    table.do("start", with_={"initiative": {"wizard": 99}})
    table.ask("configure", settings={"hold": True})
    gm = sit(table, viewport={"width": 1280, "height": 800})
    gm.select("wizard")
    gm.power("fire-bolt").click()
    expect(gm.power("misty-step")).to_be_in_viewport(ratio=1)
    gm.token("troll").click()
    expect(gm.button("Approve")).to_be_in_viewport(ratio=1)
    expect(gm.power("fire-bolt")).to_be_in_viewport(ratio=1)
