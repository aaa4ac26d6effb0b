"""On a phone, no control moves under the finger or hides a token."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_approve_holds_still_when_an_action_joins_the_waiting_list(sit, duel):
    duel.ask("configure", settings={"hold": True})
    gm = sit(duel, **PHONE)
    duel.send(type="action", id="blow", do="attack", by="ann", target="orc", dice={"attack": 15})
    expect(gm.button("Approve")).to_be_visible()
    before = gm.button("Approve").bounding_box()
    duel.send(type="action", id="step", do="move", by="bob", with_={"to": [5, 15]})
    expect(gm.page.locator(".queue li")).to_have_count(1)
    assert gm.button("Approve").bounding_box() == before


def test_the_fitted_map_keeps_tokens_from_under_the_zoom_buttons(sit, server):
    corners = {"ann": {"hero": True}, "imp": {"at": [100, 0]}, "orc": {"at": [0, 100]}}
    peer = server.table(["duel"], corners | {"bat": {"at": [100, 100]}})
    gm = sit(peer, **PHONE)
    expect(gm.token("bat")).to_be_visible()
    token = gm.token("bat").locator(".body").bounding_box()
    assert token["x"] + token["width"] <= gm.page.locator(".zoom").bounding_box()["x"]


def test_the_friend_who_was_healed_is_not_left_as_the_target_of_an_attack(sit, server):
    cleric = {"hero": True, "stats": {"powers": ["cure-wounds"], "slots": {1: 2}}}
    friend = {"hero": True, "at": [5, 0], "hp": 1, "max_hp": 30}
    table = server.table(["5e"], {"ann": cleric, "bob": friend, "orc": {"at": [0, 5]}})
    gm = sit(table, **PHONE)
    gm.select("ann")
    gm.power("cure-wounds").tap()
    gm.token("bob").tap()
    gm.button("Do it").tap()
    assert table.until(do="use")["outcome"] == "done"
    expect(gm.token("bob")).not_to_contain_class("aimed")


def test_a_typo_in_real_dice_is_told_where_the_odds_would_be(sit, duel):
    gm = sit(duel, **PHONE)
    gm.select("ann")
    gm.type_dice(attack="1к20")
    gm.token("orc").tap()
    expect(gm.odds.get_by_role("alert")).to_contain_text("1к20")
    expect(gm.odds.get_by_role("alert")).to_be_in_viewport()
    gm.type_dice(attack=12)
    expect(gm.odds).to_contain_text("the real dice that you typed")


def test_the_rulesets_own_steps_of_a_fight_are_under_the_map(sit, marsh):
    marsh.do("start")
    gm = sit(marsh, **PHONE)
    expect(gm.button("Play the phase")).to_be_in_viewport(ratio=1)
    assert gm.button("Play the phase").bounding_box()["y"] < gm.dock.bounding_box()["y"]
