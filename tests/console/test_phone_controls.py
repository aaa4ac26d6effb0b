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
