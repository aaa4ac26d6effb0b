"""A press that comes just after someone else has changed what its control does."""

from playwright.sync_api import expect

ORDER = {"initiative": {"ann": 20, "bob": 15, "orc": 10, "imp": 5}}
TOO_LATE = "That changed just as you pressed"


def in_a_hurry(console):
    """From now on, no time passes between a change and a press."""
    console.page.evaluate("window.pressesAtOnce = true")
    return console


def expect_only_a_later_press_to_act(console, press, table, **result):
    table.drain()
    press.click()
    expect(console.page.get_by_text(TOO_LATE)).to_be_visible()
    assert [frame for frame in table.drain() if frame["type"] == "result"] == []
    console.page.evaluate("window.pressesAtOnce = false")
    press.click()
    return table.until(type="result", **result)


def test_next_does_not_end_the_turn_that_has_only_just_begun(sit, duel):
    duel.do("start", with_=ORDER)
    gm = sit(duel)
    expect(gm.page.locator("p.turn")).to_have_text("Now: Ann")
    in_a_hurry(gm)
    duel.do("next")
    expect(gm.page.locator("p.turn")).to_have_text("Now: Bob")
    assert expect_only_a_later_press_to_act(gm, gm.button("Next"), duel)["turn"] == ["orc"]


def test_a_click_on_a_foe_does_not_attack_with_the_next_hero(sit, duel):
    duel.do("start", with_=ORDER)
    gm = sit(duel)
    expect(gm.dock.get_by_role("heading", name="Ann")).to_be_visible()
    in_a_hurry(gm)
    duel.do("next")
    expect(gm.dock.get_by_role("heading", name="Bob")).to_be_visible()
    assert expect_only_a_later_press_to_act(gm, gm.token("orc"), duel)["by"] == "bob"


def test_a_question_that_opens_under_the_finger_is_not_answered(sit, duel):
    duel.ask("configure", settings={"hold": True})
    gm = in_a_hurry(sit(duel))
    duel.send(type="action", id="held", do="attack", by="ann", target="orc")
    expect(gm.button("Approve")).to_be_visible()
    expect_only_a_later_press_to_act(gm, gm.button("Approve"), duel, id="held")


def test_undo_does_not_take_back_what_has_only_just_arrived(sit, duel):
    gm = in_a_hurry(sit(duel))
    duel.do("attack", "ann", "orc")
    expect(gm.cards.first).to_contain_text("Ann → Orc")
    expect_only_a_later_press_to_act(gm, gm.button("Undo the last action"), duel, do="undo")


def test_withdraw_does_not_take_the_row_that_has_just_slid_up(sit, duel):
    duel.ask("configure", settings={"hold": True})
    gm = in_a_hurry(sit(duel))
    for name in ("held", "second", "third"):
        duel.send(type="action", id=name, do="attack", by="ann", target="orc")
    rows = gm.page.locator(".queue li")
    expect(rows).to_have_count(2)
    duel.ask("withdraw", ticket=duel.ask("waiting")["actions"][1]["ticket"])
    expect(rows).to_have_count(1)
    expect_only_a_later_press_to_act(gm, gm.button("Withdraw"), duel, id="third")


def test_ones_own_presses_follow_each_other_at_once(sit, duel):
    duel.do("start", with_=ORDER)
    gm = sit(duel)
    expect(gm.page.locator("p.turn")).to_have_text("Now: Ann")
    in_a_hurry(gm)
    for button, turn in (("Next", "Bob"), ("Next", "Orc"), ("Undo the last action", "Bob")):
        gm.button(button).click()
        expect(gm.page.locator("p.turn")).to_have_text(f"Now: {turn}")


def test_a_click_in_the_list_does_not_strike_the_row_that_has_just_slid_there(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    in_a_hurry(gm)
    duel.ask("sync", tokens={"orc": None})
    expect(gm.row("orc")).to_have_count(0)
    aim = gm.row("imp").locator(".aim")
    assert expect_only_a_later_press_to_act(gm, aim, duel)["targets"] == ["imp"]


def test_a_click_on_the_map_does_not_strike_one_who_has_just_come_there(sit, duel):
    gm = sit(duel)
    gm.select("ann")
    in_a_hurry(gm)
    duel.ask("sync", tokens={"imp": {"at": [5, 5], "name": "Newcomer"}})
    expect(gm.row("imp")).to_contain_text("Newcomer")
    assert expect_only_a_later_press_to_act(gm, gm.token("imp"), duel)["targets"] == ["imp"]


def test_a_drag_is_let_go_if_someone_else_moves_its_token(sit, duel, state):
    gm = sit(duel)
    start, end = gm.spot("ann"), gm.spot("ann", 0, -5)
    gm.page.mouse.move(*start)
    gm.page.mouse.down()
    gm.page.mouse.move(*end)
    duel.ask("sync", tokens={"ann": {"at": [0, -5]}})
    expect(gm.page.get_by_text("was moved while you were dragging it")).to_be_visible()
    gm.page.mouse.up()
    gm.select("orc")
    assert state(duel)["tokens"]["ann"]["at"] == [0, -5]
