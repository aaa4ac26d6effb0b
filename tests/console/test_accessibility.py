"""Russian, the keyboard, phones, light and dark; and users' text stays text."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
MARKUP = '<img src=x onerror="alert(1)"><b>{name}'
FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter((fault) => ["serious", "critical"].includes(fault.impact))
  .flatMap((fault) => fault.nodes.map((node) => `${fault.id}: ${node.html}`))"""
TOO_WIDE = """() => [...document.querySelectorAll("html,main,.dialog-body,.entries,.dock>*")]
  .filter((node) => node.scrollWidth > node.clientWidth + 1).map((node) => node.className)"""


@pytest.fixture(scope="module")
def audit():
    if not AXE.is_file():
        (pytest.fail if os.environ.get("ALL_TESTS") else pytest.skip)(
            "axe-core is missing: run `npm ci`"
        )
    source = AXE.read_text(encoding="utf-8")

    def check(console):
        if not console.page.evaluate("'axe' in window"):
            console.page.evaluate(source)
        assert console.page.evaluate(FAULTS) == []
        assert console.page.evaluate(TOO_WIDE) == []

    return check


@pytest.mark.parametrize(
    "options",
    [{"color_scheme": "light"}, PHONE | {"color_scheme": "dark", "locale": "ru"}],
    ids=["desktop-light-en", "phone-dark-ru"],
)
def test_no_screen_has_a_serious_fault_or_overflows(sit, server, marsh, audit, options):
    server.join("long" * 15)
    marsh.do("attack", "andros", "raider", dice={"attack": [15, 4], "damage": 3})
    marsh.do("start")
    gm = sit(marsh, **options)
    gm.show("log")
    gm.open_card("Andros → Raider")
    audit(gm)
    gm.show("table")
    gm.select("andros")
    gm.more()
    gm.row("raider").locator(".aim").dispatch_event("pointerenter")
    expect(gm.odds.locator(".figures")).to_be_visible()
    audit(gm)
    gm.dock.locator(".heading .button").first.click()
    expect(gm.dock.locator(".stat-block .scores")).to_have_count(2)
    audit(gm)
    gm.dock.locator(".heading .button").last.click()
    audit(gm)
    gm.page.keyboard.press("Escape")
    gm.page.locator(".roster .heading .button").first.click()
    gm.dock.locator(".found button").first.click()
    expect(gm.dock.locator(".stat-block .scores")).to_have_count(2)
    audit(gm)
    gm.show("rules")
    gm.page.locator('[data-plugin="terrain"] summary').click()
    audit(gm)
    gm.show("connect")
    expect(gm.page.locator(".keys li")).to_have_count(2)
    marsh.ask("configure", settings={"hold": True})
    marsh.send(type="action", id="held", do="attack", by="andros", target="raider", force=True)
    expect(gm.question).to_be_visible()
    audit(gm)


def test_the_first_screens_and_a_players_have_no_serious_fault(sit, empty, duel, audit):
    gm = sit(empty, color_scheme="dark")
    audit(gm)
    gm.button("Sign out").click()
    gm.button("Sign out", gm.dialog).click()
    expect(gm.page.get_by_label("Paste your link")).to_be_visible()
    audit(gm)
    duel.ask("sync", scene={"map": False})
    player = sit(duel, "pat")
    player.select("ann")
    audit(player)


def test_markup_in_a_name_stays_text(sit, duel, server):
    duel.ask("sync", tokens={"orc": {"name": MARKUP, "side": MARKUP}})
    gm, player = sit(duel), sit(duel, MARKUP)
    gm.select("ann")
    gm.more().get_by_label("For what").fill(MARKUP)
    gm.more().get_by_label("Modifier").fill("1")
    gm.attack("ann", "orc", attack=20, damage=1)
    expect(gm.button(f"Target {MARKUP}")).to_be_visible()
    for console in (gm, player):
        expect(console.row("orc").locator(".name")).to_have_text(MARKUP)
        expect(console.open_card(f"Ann → {MARKUP}").locator(".label").last).to_be_visible()
        expect(console.page.locator('b, img[src="x"]')).to_have_count(0)
    gm.show("connect")
    expect(gm.page.locator(".keys")).to_contain_text(MARKUP)
    expect(gm.page.locator('b, img[src="x"]')).to_have_count(0)


def test_language_and_theme_are_switched_and_remembered(sit, duel):
    duel.do("attack", "ann", "orc", dice={"attack": 20, "damage": 1})
    gm, player = sit(duel, color_scheme="light"), sit(duel, "pat", locale="ru-RU")
    expect(player.cards.first).to_contain_text("Попадание")
    expect(gm.cards.first).to_contain_text("Hit")
    gm.button("Light or dark").click()
    gm.button("Русский").click()
    for _ in ("at once", "after a reload"):
        expect(gm.cards.first).to_contain_text("Попадание")
        expect(gm.button("Начать бой")).to_be_visible()
        expect(gm.page.locator("html")).to_have_attribute("lang", "ru")
        expect(gm.page.locator("html")).to_have_css("color-scheme", "dark")
        gm.page.reload()


def test_each_text_is_in_both_languages_with_the_same_blanks(sit, duel):
    words = sit(duel).page.evaluate("async () => (await import('/table/words.js')).WORDS")
    del words["otherLanguage"]
    for name, (english, russian) in words.items():
        assert re.search("[а-я]", russian, re.I), name
        assert not re.search("[а-я]", english, re.I), name
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", russian)), name


def test_the_keyboard_alone_selects_moves_attacks_and_paints(sit, duel):
    gm = sit(duel)

    def press(*keys):
        for key in keys:
            gm.page.keyboard.press(key)

    gm.map.focus()
    press("Tab", "Enter", "ArrowDown", "ArrowRight")
    expect(gm.map.locator(".cost")).to_have_text("5 ft")
    press("Enter")
    assert duel.until(do="move")["at"] == [5, 5]
    expect(gm.cards.first).to_contain_text("Ann moves")
    expect(gm.dock.locator("button.chip").first).to_be_visible()
    press("Tab", "Tab")
    expect(gm.odds).to_contain_text("50%")
    press("Enter")
    assert duel.until(do="attack")["targets"] == ["orc"]
    gm.button("Paint").press("Enter")
    gm.map.focus()
    press("ArrowUp", "Enter", "ArrowRight", "Enter")
    left, top, right, bottom = duel.until(do="sync")["scenes"]["main"]["zones"][0]["rect"]
    assert (right - left, bottom - top) == (10, 5)


def test_on_a_phone_a_tap_aims_and_questions_switches_and_the_log_work(sit, duel):
    duel.ask("sync", tokens={"ann": {"stats": {"vigilant": True}}})
    player, gm = sit(duel, "pat", **PHONE), sit(duel, **PHONE)
    expect(player.dock.locator("button.chip").first).to_be_visible()
    player.token("imp").tap()
    expect(player.odds.get_by_role("heading")).to_have_text("Attack → Imp")
    assert duel.drain() == []
    expect(player.button("Do it")).to_be_in_viewport()
    expect(player.odds.get_by_text("only the GM knows")).to_be_in_viewport()
    player.pause()
    player.token("imp").tap()
    player.pause()
    assert duel.drain() == []
    player.button("Do it").tap()
    assert duel.until(do="attack")["targets"] == ["imp"]
    player.show("log")
    duel.send(type="action", id="away", do="move", by="orc", with_={"to": [20, 0]})
    expect(player.button("Yes")).to_be_in_viewport()
    player.button("Yes").tap()
    expect(player.card("Orc moves")).to_be_in_viewport()
    gm.show("rules")
    gm.page.get_by_role("switch", name="Terrain").tap()
    expect(player.cards.first).to_contain_text("Terrain")


def test_two_fingers_zoom_the_map_and_move_nothing(sit, duel):
    gm = sit(duel, **PHONE)
    box = gm.token("ann").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    scale = gm.map.get_attribute("data-scale")
    screen = gm.context.new_cdp_session(gm.page)
    for kind, gap in (("touchStart", 100), ("touchMove", 150), ("touchEnd", 0)):
        points = [{"x": x, "y": y, "id": 0}, {"x": x + gap, "y": y, "id": 1}] if gap else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(gm.map).not_to_have_attribute("data-scale", scale)
    zoomed = float(gm.map.get_attribute("data-scale")) / float(scale)
    assert zoomed == pytest.approx(1.5, rel=0.02)
    assert duel.drain() == []


@pytest.mark.parametrize(
    "options", [{}, PHONE | {"color_scheme": "dark", "locale": "ru"}], ids=["desktop", "phone-ru"]
)
def test_powers_and_their_form_have_no_serious_fault_and_stay_text(sit, server, audit, options):
    blast = {"id": "blast", "name": MARKUP, "text": MARKUP, "area": "aura 10", "slot": 1}
    blast |= {"save": "dex", "damage": "1d6", "lasts": "1 minute", "stays": True}
    ward = {"name": "Ward", "on": "is-hit", "defence": 5, "cost": "reaction"}
    mage = {"hero": True, "stats": {"powers": [blast, ward], "slots": {1: 2, 2: 1}}}
    table = server.table(["5e"], {"mage": mage, "orc": {"at": [5, 0]}, "imp": {"at": [5, 5]}})
    table.do("use", "mage", with_={"name": "blast"})
    gm = sit(table, **options)
    gm.select("mage")
    gm.power("blast").click()
    gm.dock.locator(".other-powers summary").click()
    expect(gm.map.locator(".caught")).to_have_count(2)
    expect(gm.map.locator(".lasting")).to_have_text(MARKUP)
    audit(gm)
    gm.dock.locator(".doing .heading .button").last.click()
    gm.dialog.locator(".power-list button").first.click()
    expect(gm.dialog.locator(".trial td").first).to_be_visible()
    audit(gm)
    expect(gm.page.locator("#app b")).to_have_count(0)


@pytest.mark.parametrize(
    "options",
    [{"color_scheme": "light"}, PHONE | {"color_scheme": "dark", "locale": "ru"}],
    ids=["desktop-light-en", "phone-dark-ru"],
)
def test_a_forecast_has_no_serious_fault_and_does_not_overflow(sit, server, audit, options):
    tokens = {"ann": {"hero": True, "hp": 2}, "orc": {"name": MARKUP, "at": [5, 0], "hp": 2}}
    gm = sit(server.table(["duel"], tokens), **options)
    gm.page.get_by_role("button", name=re.compile("^(Forecast|Прогноз)$")).click()
    gm.page.locator("#what-if").select_option(index=1)
    gm.page.locator(".what-if button").click()
    expect(gm.page.locator(".fates")).to_have_count(2)
    expect(gm.page.locator(".forecast img")).to_have_count(0)
    audit(gm)


def test_a_rows_remove_button_is_named_as_the_row_is_shown(sit, server):
    stats = {"skills": {"perception": 3}, "attacks": {"коготь": {"damage": ["1d6"]}}}
    gm = sit(server.table(["5e"], {"orc": {"stats": stats}}), locale="ru")
    gm.select("orc")
    gm.button("Изменить").click()
    expect(gm.button("Убрать: Внимательность")).to_have_count(1)
    expect(gm.button("Убрать: коготь")).to_have_count(1)
