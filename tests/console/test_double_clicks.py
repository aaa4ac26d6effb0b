"""No control acts twice on a double click."""

from playwright.sync_api import expect


def done(table):
    return [frame["do"] for frame in table.drain() if frame["type"] == "result"]


def test_turns_and_blows_happen_once(sit, duel, state):
    duel.ask("sync", tokens={"bob": {"owners": ["pat"]}})
    duel.do("start", with_={"initiative": {"orc": 20, "ann": 15, "bob": 10, "imp": 5}})
    gm, player = sit(duel), sit(duel, "pat")
    gm.click_twice(gm.button("Next"))
    expect(gm.token("ann")).to_have_attribute("aria-pressed", "true")
    expect(gm.button("Attack")).to_be_visible()
    gm.token("orc").hover()
    gm.click_twice(gm.button("Do it"))
    expect(gm.card("Ann → Orc")).to_be_visible()
    player.click_twice(player.button("End my turn"))
    expect(gm.token("bob")).to_have_attribute("aria-pressed", "true")
    assert done(duel) == ["next", "attack", "next"]
    assert state(duel)["turn"] == ["bob"]


def test_a_held_enter_key_presses_once(sit, duel):
    duel.do("start")
    gm = sit(duel)
    gm.button("Next").focus()
    for _ in range(2):
        gm.page.keyboard.down("Enter")
        gm.pause()
    assert done(duel) == ["next"]


def test_a_second_click_does_not_answer_the_next_question(sit, duel):
    watchful = {"stats": {"vigilant": True}}
    duel.ask("sync", tokens={"ann": watchful, "bob": watchful | {"at": [0, 5]}})
    gm = sit(duel)
    gm.drag("orc", 15, 0)
    first = gm.question.get_by_role("heading").inner_text()
    gm.click_twice(gm.button("No", gm.question))
    expect(gm.question.get_by_role("heading")).not_to_have_text(first)
    assert done(duel) == []


def test_a_link_is_made_once_and_a_switch_turns_once(sit, duel):
    gm = sit(duel)
    gm.click_twice(gm.page.get_by_text("Hold", exact=True))
    expect(gm.page.get_by_label("Hold", exact=True)).to_be_checked()
    gm.show("connect")
    gm.page.get_by_label("Player's name").fill("Masha")
    gm.click_twice(gm.button("Make a link"))
    expect(gm.page.locator(".keys li", has_text="Masha")).to_be_visible()
    assert done(duel) == ["configure"]
    assert [key["user"] for key in duel.ask("keys")["keys"]].count("Masha") == 1


def test_a_button_does_nothing_more_while_its_press_is_under_way(sit, duel):
    duel.do("start")
    duel.drain()
    gm = sit(duel)
    gm.page.evaluate(
        """() => {
          const { send } = WebSocket.prototype;
          WebSocket.prototype.send = function (text) {
            if (JSON.parse(text).do === "next") window.letGo = () => send.call(this, text);
            else send.call(this, text);
          };
        }"""
    )
    gm.button("Next").click()
    gm.button("Next").click()
    expect(gm.notice).to_contain_text("still under way")
    gm.page.evaluate("letGo()")
    expect(gm.button("Next")).not_to_have_attribute("aria-busy", "true")
    assert done(duel) == ["next"]


def test_a_result_does_not_move_a_button_from_under_a_press(sit, duel):
    gm = sit(duel)
    gm.button("Foes").hover()
    gm.page.evaluate(
        """async () => {
          const { bridge } = await import("/table/session.js");
          window.arrived = new Promise((resolve) => bridge.on("result", resolve));
        }"""
    )
    gm.page.mouse.down()
    duel.ask("sync", tokens={f"rat-{n}": {"at": [30, 5 * n]} for n in range(2)})
    gm.page.evaluate("arrived")
    gm.page.mouse.up()
    expect(gm.token("orc")).to_have_attribute("aria-pressed", "true")
