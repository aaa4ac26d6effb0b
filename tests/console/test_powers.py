"""Using powers: buttons, areas, several targets, reactions, effects and rests."""

import json
import re

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
# Half of a flat 8 wounds whatever the save, so no test hangs on a die.
FLASK = {"name": "Flask", "range": 40, "area": "circle 10", "dc": 12, "half": True, "uses": 3}
FLASK |= {"save": "dex", "damage": 8}
SONG = {"name": "Song", "range": 30, "targets": 3, "lasts": "1 minute", "slot": 1}
SONG |= {"triggers": {"roll": "attack", "bonus": "1d4"}}
WARD = {"name": "Ward", "on": "is-hit", "defence": 5, "cost": "reaction"}


@pytest.fixture
def lay_out(server):
    """Pat's witch has these powers. Two wolves stand together, and a bear apart."""

    def table(*powers, ruleset="5e", stats=None, **more):
        own = {"powers": list(powers), **(stats or {})}
        tokens = {
            "witch": {"name": "Witch", "hero": True, "owners": ["pat"], "stats": own},
            "ann": {"name": "Ann", "hero": True, "at": [0, 10]},
            "wolf": {"name": "Wolf", "at": [30, 0], "hp": 20},
            "cub": {"name": "Cub", "at": [30, 10], "hp": 6},
            "bear": {"name": "Bear", "at": [60, 25], "hp": 30},
        }
        return server.table([ruleset], tokens, **more)

    return table


def wounded(result):
    return {update["token"] for update in result["updates"] if update["field"] == "hp"}


def expect_marked(console, *ids):
    marked = console.page.locator(".token.aimed")
    expect(marked).to_have_count(len(ids))
    for token_id in ids:
        expect(console.token(token_id)).to_have_class(re.compile("aimed"))


@pytest.mark.parametrize("ruleset", ["lm", "5e"])
def test_a_player_casts_an_area_in_two_clicks(sit, lay_out, server, ruleset):
    probe = server.table([ruleset], {})
    save = probe.ask("library")["saves"][0]["value"]
    table = lay_out(FLASK | {"save": save}, ruleset=ruleset)
    player = sit(table, "pat")
    expect(player.power("flask")).to_contain_text("3/3")
    player.power("flask").click()
    player.page.mouse.click(*player.spot("wolf", 0, 5))
    assert wounded(table.until(do="use")) == {"wolf", "cub"}
    expect(player.power("flask")).to_contain_text("2/3")
    expect(player.power("flask")).to_have_attribute("aria-pressed", "false")
    expect(player.cards.filter(has_text="Flask")).to_have_count(1)
    assert wounded(table.do("undo")) == {"wolf", "cub"}
    expect(player.power("flask")).to_contain_text("3/3")


def test_an_area_follows_the_pointer_with_each_ones_odds(sit, lay_out):
    table = lay_out(FLASK)
    gm, previews = sit(table), []

    def note(frame):
        sent = json.loads(frame)
        if sent.get("do") == "use":
            previews.append(sent)

    gm.page.on("websocket", lambda socket: socket.on("framesent", note))
    gm.page.reload()
    gm.select("witch")
    gm.power("flask").click()
    gm.page.mouse.move(*gm.spot("wolf", 0, 5))
    expect_marked(gm, "wolf", "cub")
    # 11 or less fails. The wolf loses 8 or 4, and the cub all of its 6, or 4.
    expect(gm.map.locator(".caught")).to_have_text(["55%", "55%"])
    cells = gm.odds.locator("tr[data-token=wolf] td, tr[data-token=cub] td")
    expect(cells).to_have_count(6)
    expect(gm.odds.locator("tr[data-token=wolf] td")).to_have_text(["55%", "6.2", "0%"])
    expect(gm.odds.locator("tr[data-token=cub] td")).to_have_text(["55%", "5.1", "55%"])
    outline = gm.map.locator(".in-hand path")
    before = outline.get_attribute("d")
    gm.page.mouse.move(*gm.spot("wolf", 2.5, 5))
    expect(outline).not_to_have_attribute("d", before)
    gm.pause()
    assert len(previews) == 1

    gm.page.mouse.move(*gm.spot("bear"))
    expect(gm.map.locator(".in-hand")).to_have_class(re.compile("troubled"))
    expect(gm.page.locator(".caption")).to_contain_text("40")
    gm.page.keyboard.press("Escape")
    expect(gm.map.locator(".in-hand")).to_have_count(0)
    expect_marked(gm)
    assert table.drain() == []


def test_an_area_on_nobody_has_no_odds(sit, lay_out):
    gm = sit(lay_out(FLASK))
    gm.select("witch")
    gm.power("flask").click()
    gm.page.mouse.move(*gm.spot("witch", 15, 25))
    expect(gm.odds.locator(".catches")).to_have_text("It catches nobody.")
    gm.pause()
    expect(gm.odds).not_to_contain_text("Working out")
    expect(gm.odds).not_to_contain_text("cannot miss")


def test_a_tap_only_puts_the_area_down(sit, lay_out):
    table = lay_out(FLASK)
    player = sit(table, "pat", **PHONE)
    player.power("flask").tap()
    player.page.touchscreen.tap(*player.spot("ann"))
    expect_marked(player, "witch", "ann")
    player.page.touchscreen.tap(*player.spot("wolf", 0, 5))
    expect(player.odds.locator(".catches")).to_have_text(re.compile("Wolf, Cub|Cub, Wolf"))
    assert table.drain() == []
    player.button("Do it").tap()
    assert wounded(table.until(do="use")) == {"wolf", "cub"}


def test_the_keyboard_steers_a_cone(sit, lay_out):
    table = lay_out({"name": "Roar", "area": "cone 15", "damage": 3})
    player = sit(table, "pat")
    player.power("roar").press("Enter")
    player.page.keyboard.press("ArrowDown")
    expect_marked(player, "ann")
    player.page.keyboard.press("Enter")
    result = table.until(do="use")
    assert wounded(result) == {"ann"}
    assert all(update["field"] != "at" for update in result["updates"])


@pytest.mark.parametrize("has_map", [False, True])
def test_an_areas_targets_can_be_chosen_by_hand(sit, lay_out, has_map):
    table = lay_out(FLASK, scene={"map": has_map})
    player = sit(table, "pat")
    player.power("flask").click()
    if has_map:
        player.odds.get_by_label("Choose the targets by hand").check()
    player.token("wolf").click()
    player.token("bear").click()
    player.button("Do it").click()
    assert wounded(table.until(do="use")) == {"wolf", "bear"}


def test_several_are_blessed_with_a_chosen_slot_until_they_rest(sit, lay_out, state):
    table = lay_out(SONG | {"lasts": "3 rounds"}, stats={"slots": {1: 2, 2: 1}})
    table.do("start", with_={"initiative": {"witch": 30}})
    gm, player = sit(table), sit(table, "pat")
    expect(player.power("song")).to_contain_text("Action · level 1 ×2")
    player.power("song").click()
    player.button("level 2 ×1").click()
    player.token("witch").click()
    player.token("ann").click()
    player.button("Do it").click()
    expect(player.row("ann")).to_contain_text("Song · Witch, 3 rounds")
    expect(player.row("witch")).to_contain_text("Song · 3 rounds")
    counters = state(table)["tokens"]["witch"]["counters"]
    assert (counters["slot_1"], counters.get("slot_2", 0)) == (2, 0)
    expect(player.power("song")).to_have_class(re.compile("refused"))
    table.do("next", with_={"to": "round"})
    expect(player.row("ann")).to_contain_text("Song · Witch, 2 rounds")
    table.do("end")
    gm.button("Long rest").click()
    expect(player.row("witch")).not_to_contain_text("Song")
    assert state(table)["tokens"]["witch"]["counters"]["slot_2"] == 1


def test_an_amount_is_asked_for(sit, lay_out):
    hands = {"name": "Hands", "range": 10, "uses": 10, "spends": "amount", "heal": "amount"}
    table = lay_out(hands)
    table.do("adjust", target="ann", with_={"hp": 2})
    player = sit(table, "pat")
    player.power("hands").click()
    player.odds.get_by_label("How much to spend").fill("4")
    player.token("ann").click()
    player.expect_hits("ann", 6)
    expect(player.power("hands")).to_contain_text("6/10")


def test_lasting_areas_are_drawn_until_their_time_has_passed(sit, lay_out):
    fog = {"name": "Fog", "range": 60, "area": "square 20", "stays": True, "lasts": "2 hours"}
    glow = {"name": "Glow", "area": "aura 10", "stays": True, "lasts": "10 minutes"}
    table = lay_out(fog, glow)
    table.do("use", "witch", with_={"name": "fog", "at": [30, 5]})
    gm, player = sit(table), sit(table, "pat")
    player.power("glow").click()
    player.button("Do it").click()
    expect(player.map.locator(".lasting")).to_have_text(["Fog", "Glow"])
    table.do("move", "witch", with_={"to": [10, 0]})
    expect(player.cards.first).to_contain_text("moves")
    box = player.map.locator("[data-effect=glow] path").bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(player.spot("witch")[0], abs=2)
    gm.button("Let time pass…").click()
    gm.dialog.get_by_label("Minutes").fill("30")
    gm.button("Do it", gm.dialog).click()
    expect(player.map.locator(".lasting")).to_have_text(["Fog"])
    expect(player.row("witch")).to_contain_text("Fog · 1 h 30 min")


def test_a_reaction_is_asked_with_the_roll_in_view_unless_its_owner_has_decided(sit, lay_out):
    table = lay_out(WARD)
    table.ask("sync", tokens={"wolf": {"at": [5, 0]}})
    player = sit(table, "pat")
    bite = {"do": "attack", "by": "wolf", "target": "witch", "dice": {"attack": 11}}
    table.send(type="action", id="bite", **bite)
    expect(player.question).to_contain_text("Ward")
    expect(player.question.locator(".rolled").first).to_contain_text(re.compile(r"\b1[13]\b"))
    player.button("Yes", player.question).click()
    assert table.until(type="result", id="bite")["outcome"] == "miss"

    player.dock.get_by_text("Reactions and traits: 1").click()
    choice = player.dock.get_by_label("When to use Ward")
    choice.select_option("never")
    table.until(do="set-power")
    expect(choice).to_have_value("never")
    assert table.ask("action", **bite)["outcome"] == "hit"


def test_shift_puts_an_area_down_so_that_real_dice_can_be_typed(sit, lay_out):
    table = lay_out(FLASK | {"damage": "2d6"})
    gm = sit(table)
    gm.select("witch")
    gm.power("flask").click()
    gm.token("wolf").click(modifiers=["Shift"])
    expect_marked(gm, "wolf", "cub")
    gm.type_dice(save=[2, 2], damage=[2, 3])
    gm.button("Do it").click()
    gm.expect_hits("wolf", 15)
    gm.expect_hits("cub", 1)


def test_rays_are_shared_out_in_the_order_of_the_clicks(sit, lay_out):
    player = sit(lay_out({"name": "Darts", "range": 90, "times": 3, "damage": 2}), "pat")
    player.power("darts").click()
    player.token("bear").click()
    player.token("cub").click()
    player.button("Do it").click()
    player.expect_hits("cub", 4)
    expect(player.cards.first).to_contain_text("−6")


@pytest.mark.parametrize("whom", ["witch", "ann"])
def test_a_teleport_takes_a_point(sit, lay_out, state, whom):
    blink = {"name": "Blink", "range": 30, "teleport": True}
    table = lay_out(blink | ({"targets": 1} if whom == "ann" else {}))
    player = sit(table, "pat")
    player.power("blink").click()
    player.page.mouse.click(*player.spot("witch", 15, 5))
    if whom == "ann":
        player.token("ann").click()
    table.until(do="use")
    assert state(table)["tokens"][whom]["at"][:2] == [15, 5]


def test_a_maximum_that_an_effect_has_changed_is_shown_as_it_stands(server, sit):
    aid = {"name": "Aid", "lasts": "1 hour", "shift": {"max_hp": 5}, "then": [{"heal": 5}]}
    gm = sit(server.table(["5e"], {"ada": {"hp": 20, "stats": {"powers": [aid]}}}))
    gm.select("ada")
    gm.power("aid").click()
    gm.button("Do it").click()
    expect(gm.row("ada")).to_contain_text("25/25")


def test_a_click_puts_an_area_where_it_is_drawn_between_two_pixels(sit, lay_out):
    gm, sent = sit(lay_out(FLASK)), []
    gm.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    gm.page.reload()
    gm.select("witch")
    gm.power("flask").click()
    # An area snaps to half squares, so this is just past the line between two of its places.
    x, y = gm.spot("wolf", 1.25, 1.25)
    gm.page.mouse.move(x + 0.02, y + 0.02)
    expect(gm.map.locator(".in-hand path")).to_be_visible()
    gm.page.mouse.down()
    gm.page.mouse.up()
    expect(gm.power("flask")).to_contain_text("2/3")
    frames = [json.loads(frame) for frame in sent]
    (used,) = [each for each in frames if each.get("do") == "use" and not each.get("preview")]
    drawn = [each for each in frames if each["type"] == "aim"][-1]
    assert used["with"]["at"] == drawn["at"]
