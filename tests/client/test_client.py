"""`adapters/client` in a browser, against the real server."""

import os
from pathlib import Path

import pytest

DROPS = 1000 if os.environ.get("LONG") else 80


@pytest.fixture
def page(browser, server):
    page = browser.new_page()
    script = Path(__file__).with_name("unruly_tabletop.js")
    page.route("**/unruly.js", lambda route: route.fulfill(path=script))
    page.goto(f"{server.url}/healthz")
    yield page
    page.close()


def call(page, module, function, *args):
    return page.evaluate(
        "async ([m, f, a]) => (await import(m))[f](...a)", [module, function, args]
    )


def test_through_drops_and_reloads_each_update_is_applied_once_and_no_edit_is_lost(server, page):
    gm = server.table(["duel"], {})
    gm.close()
    world = call(page, "/unruly.js", "play", server.link(gm.table, gm.key), DROPS)
    assert world["faults"] == []
    assert min(world["edits"], world["damage"]) > DROPS
    assert world["hp"] == world["serverHp"] == 1_000_000 + world["edits"] - world["damage"]
    assert sorted(world["shown"]) == sorted(world["ids"])


@pytest.mark.parametrize(
    ("pasted", "socket"),
    [
        ("http://127.0.0.1:8642/#table=My%20table&key=rb1", "ws://127.0.0.1:8642/ws"),
        (' "ws://localhost:1/ws#table=My+table&key=rb1" \n', "ws://localhost:1/ws"),
        ("The GM's page: HTTPS://a.example/rb/#key=rb1&table=My%20table", "wss://a.example/rb/ws"),
    ],
)
def test_a_connection_string_is_read_as_people_paste_it(page, pasted, socket):
    address = call(page, "/client/address.js", "parseAddress", pasted)
    assert (address["socket"], address["table"], address["key"]) == (socket, "My table", "rb1")


@pytest.mark.parametrize("pasted", ["", "rb1", "http://127.0.0.1:8642/", "http://[/#table=a&key=b"])
def test_anything_else_is_no_connection_string(page, pasted):
    assert call(page, "/client/address.js", "parseAddress", pasted) is None
