"""The map, and what the GM puts on it."""

import pytest
from playwright.sync_api import expect

SCENARIO = "title: Логово\nplugins: [duel]\ntokens:\n  wolf: {name: Волк, hp: 7}\n"


def at(console, token, across=0, down=0):
    """The point of the page that lies so many feet from a token."""
    box = console.token(token).locator(".body").bounding_box()
    scale = float(console.map.get_attribute("data-scale"))
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return x + across * scale, y + down * scale


def sweep(console, start, end):
    mouse = console.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=2)
    mouse.up()


def load(console, content):
    console.page.get_by_role("button", name="Load a scenario").click()
    with console.page.expect_file_chooser() as chooser:
        console.button("Open a file…").click()
    chooser.value.set_files({"name": "fight.yaml", "mimeType": "text/yaml", "buffer": content})
    expect(console.dialog).to_contain_text("fight.yaml")
    console.button("Load").click()


def test_an_empty_table_leads_to_a_first_blow(sit, empty, state):
    gm, player = sit(empty), sit(empty, "pat")
    expect(player.page.get_by_text("still setting the table")).to_be_visible()
    gm.page.get_by_role("button", name="duel").click()
    expect(gm.page.get_by_role("button", name="duel")).to_have_attribute("aria-pressed", "true")
    gm.page.get_by_role("button", name="Add tokens").click()
    for label, text in {"Name": "Ann", "Played by": "pat", "Skill": "+4"}.items():
        gm.dialog.get_by_label(label).fill(text)
    gm.dialog.get_by_label("Player character").check()
    gm.button("Add").click()
    gm.button("Add tokens").click()
    for label, text in {"Name": "Гоблин", "How many": "3", "Hit points": "6", "Guard": "x"}.items():
        gm.dialog.get_by_label(label).fill(text)
    gm.button("Add").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Guard: “x” is not a number")
    gm.dialog.get_by_label("Guard").fill("12")
    gm.page.keyboard.press("Enter")
    gm.attack("ann", "гоблин-2", attack=8, damage=5)
    expect(gm.cards.first).to_contain_text("12 vs 12")
    gm.expect_hits("гоблин-2", 1)
    expect(player.token("ann")).to_have_attribute("aria-pressed", "true")
    assert len({tuple(token["at"]) for token in state(empty)["tokens"].values()}) == 4


def test_editing_a_token_changes_only_what_was_touched(sit, duel, state):
    gm, player = sit(duel), sit(duel, "pat")
    gm.select("orc")
    gm.button("Edit").click()
    expect(gm.dialog.get_by_label("Guard")).to_have_value("14")
    gm.dialog.get_by_label("Height").fill("10")
    gm.dialog.get_by_label("Hidden from players").check()
    duel.ask("sync", tokens={"orc": {"hp": 3, "at": [10, 0]}})
    gm.expect_hits("orc", 3)
    gm.button("Save").click()
    expect(player.token("orc")).to_have_count(0)
    orc = state(duel)["tokens"]["orc"]
    assert (orc["hp"], orc["at"], orc["stats"]) == (3, [10, 0, 10], {"guard": 14})
    gm.button("Edit").click()
    gm.button("Remove").click()
    expect(gm.token("orc")).to_have_count(0)
    gm.button("Undo the last action").click()
    gm.expect_hits("orc", 3)
    assert state(duel)["tokens"]["orc"] == orc


def test_a_number_that_reads_two_ways_is_asked_for_again(sit, duel, state):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Guard").fill("1,000")
    gm.button("Save").click()
    expect(gm.dialog).to_contain_text("Guard: The comma in “1,000” could be read two ways")
    gm.dialog.get_by_label("Guard").fill("+1 000")
    gm.button("Save").click()
    expect(gm.dialog).to_have_count(0)
    assert state(duel)["tokens"]["orc"]["stats"] == {"guard": 1000}


def test_a_duplicate_has_the_stats_and_a_name_of_its_own(sit, duel, state):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Edit").click()
    gm.button("Duplicate").click()
    gm.button("Add").click()
    gm.expect_hits("orc-2", 10)
    copy = state(duel)["tokens"]["orc-2"]
    assert (copy["name"], copy["stats"], copy["actor"]) == ("Orc 2", {"guard": 14}, "orc-2")


def test_a_stat_with_parts_is_a_form_too(sit, server, state):
    bow = {"bonus": 4, "damage": ["1d6+2 piercing"], "range": "80/320"}
    table = server.table(["5e"], {"elf": {"stats": {"attacks": {"bow": bow, "fist": {}}}}})
    gm = sit(table)
    gm.select("elf")
    gm.button("Edit").click()
    gm.button("Remove: fist").click()
    gm.button("Add: Attacks").click()
    for name, text in {"name": "spear", "item-0-bonus": "+3", "item-0-range": "20/60"}.items():
        gm.dialog.locator(f"#stat-attacks-2-{name}").fill(text)
    gm.button("Save").click()
    expect(gm.dialog).to_have_count(0)
    attacks = {"bow": bow, "spear": {"bonus": 3, "range": [20, 60]}}
    assert state(table)["tokens"]["elf"]["stats"] == {"attacks": attacks}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_scenario_loads_as_notepad_saves_it(sit, empty, encoding):
    gm = sit(empty)
    load(gm, SCENARIO.replace("\n", "\r\n").encode(encoding))
    expect(gm.row("wolf")).to_contain_text("Волк")


def test_a_ready_fight_is_one_click_away_and_gives_way_to_another(sit, empty):
    gm = sit(empty)
    gm.button("Ambush in the marsh").click()
    gm.expect_hits("andros", 14)
    gm.button("Load a scenario").click()
    gm.dialog.get_by_label("Or a ready fight").select_option("stairs")
    gm.button("Load").click()
    expect(gm.token("kleon")).to_be_in_viewport()
    expect(gm.token("raider")).to_have_count(0)


def test_a_bad_scenario_names_its_line_and_loses_nothing(sit, duel):
    gm = sit(duel)
    load(gm, SCENARIO.replace("hp:", "hpp:").encode())
    expect(gm.dialog.get_by_role("alert")).to_contain_text("line 4", ignore_case=True)
    assert duel.drain() == []


def test_a_painted_zone_slows_lifts_and_darkens_until_erased(sit, duel, state):
    gm, player = sit(duel), sit(duel, "pat")
    gm.button("Paint").click()
    gm.page.get_by_label("Height").fill("5")
    gm.page.get_by_label("Light", exact=True).select_option("dim")
    sweep(gm, at(gm, "orc"), at(gm, "orc", 15, 5))
    expect(player.map.locator(".zone title")).to_have_text("Difficult ground · ▲5 ft · Dim light")
    now = state(duel)
    assert now["scenes"]["main"]["zones"][0]["rect"] == [2.5, -2.5, 22.5, 7.5]
    assert now["tokens"]["orc"]["at"] == [5, 0, 5]
    expect(gm.card("the map")).to_be_visible()
    gm.button("Play").click()
    gm.pause()  # the map is fitted anew as the brush's options go
    gm.drag("orc", 10, 0)
    assert duel.until(do="move")["cost"] == 20
    expect(gm.card("Move")).to_be_visible()
    gm.button("Erase").click()
    gm.page.mouse.click(*at(gm, "ann", 10, 5))
    expect(player.map.locator(".zone")).to_have_count(0)
    assert state(duel)["tokens"]["orc"]["at"] == [15, 0, 0]
    gm.button("Undo the last action").click()
    expect(player.map.locator(".zone")).to_have_count(1)


def test_a_wall_bars_a_straight_drag_and_a_turning_point_goes_round(sit, duel):
    gm, player = sit(duel), sit(duel, "pat")
    gm.button("Wall").click()
    sweep(gm, at(gm, "ann", -2, 7), at(gm, "ann", 3, 8))
    expect(player.map.locator(".wall")).to_have_count(1)
    player.drag("ann", 0, 10, drop=False)
    expect(player.map.locator(".route.troubled")).to_be_visible()
    expect(player.page.locator(".caption")).to_contain_text("wall")
    for turn in ((-5, 5), (-5, 10)):
        player.page.mouse.move(*at(player, "ann", *turn))
        player.page.keyboard.press("Space")
    player.page.mouse.move(*at(player, "ann", 0, 10))
    player.page.mouse.up()
    move = duel.until(do="move")
    assert (move["at"], move["cost"]) == ([0, 10], 15)


@pytest.mark.parametrize(
    ("grid", "lands"),
    [
        ("square", [10, 10]),
        ("hex", [10, 8.66]),
        ("hex-columns", [8.66, 10]),
        ("none", [9, 9]),
    ],
)
def test_a_token_snaps_to_each_kind_of_grid(sit, duel, grid, lands):
    gm = sit(duel)
    gm.button("Scene: Plains").click()
    gm.dialog.get_by_label("Grid").select_option(grid)
    gm.dialog.get_by_label("Light").select_option("dark")
    gm.button("Save").click()
    expect(gm.button("Scene: Plains · Darkness")).to_be_visible()
    expect(gm.dialog).to_have_count(0)
    expect(gm.map.locator("#grid")).to_have_attribute("data-grid", grid)
    gm.drag("ann", 9, 9)
    assert duel.until(do="move")["at"] == pytest.approx(lands, abs=0.01)


def test_with_no_map_tiles_take_the_clicks(sit, duel):
    gm, player = sit(duel), sit(duel, "pat")
    gm.button("Scene: Plains").click()
    gm.dialog.get_by_label("Grid").select_option(label="No map")
    gm.button("Save").click()
    expect(player.map).to_have_count(0)
    gm.attack("ann", "imp", attack=10, damage=3)
    player.expect_hits("imp", 1)


def test_a_box_selects_several_and_alt_places_them_with_no_move(sit, duel):
    gm = sit(duel)
    gm.page.keyboard.down("Shift")
    sweep(gm, at(gm, "ann", -4, -3), at(gm, "bob", 2, 3))
    gm.page.keyboard.up("Shift")
    expect(gm.dock.get_by_role("heading", name="Ann, Bob")).to_be_visible()
    gm.drag("ann", 10, 0, drop=False)
    gm.page.keyboard.down("Alt")
    gm.page.mouse.up()
    result = duel.until(type="result")
    assert result["do"] == "sync"
    assert [update["after"] for update in result["updates"]] == [[10, 0], [10, 15]]


def test_a_player_has_no_tools_and_cannot_drag_anothers_token(sit, duel):
    player = sit(duel, "pat")
    player.drag("orc", 10, 0)
    player.drag("ann", 0, 5)
    assert duel.until(type="result")["by"] == "ann"
    gms = ["Paint", "Add tokens", "Edit", "Adjust", "Load a scenario", "Start the fight", "Undo"]
    for name in [*gms, "Redo", "Export the log", "Rules", "Connect"]:
        expect(player.button(name)).to_have_count(0)


def test_tokens_in_file_move_together(sit, duel, state):
    duel.ask("sync", tokens={"bob": {"at": [0, 5]}})
    gm = sit(duel)
    gm.select("ann", "bob")
    gm.drag("ann", 0, 5)
    expect(gm.cards.filter(has_text="moves")).to_have_count(2)
    tokens = state(duel)["tokens"]
    assert (tokens["ann"]["at"], tokens["bob"]["at"]) == ([0, 5], [0, 10])


def test_a_cave_is_dark_but_for_its_torch_and_no_label_covers_another(sit, empty):
    empty.ask("load", fight="cave")
    zones = [
        {"terrain": "marsh", "rect": [0, 0, 30, 30]},
        {"light": "dim", "rect": [0, 0, 30, 30]},
    ]
    empty.ask("sync", scene={"zones": zones})
    gm = sit(empty)
    expect(gm.map.locator(".zone-name")).to_have_count(2)
    lights = gm.map.locator(".gloom > *").evaluate_all("all => all.map((e) => e.dataset.light)")
    assert lights == ["dark", "bright", "dim"]
    one, other = (label.bounding_box() for label in gm.map.locator(".zone-name").all())
    assert abs(one["y"] - other["y"]) > 12 or abs(one["x"] - other["x"]) > one["width"]


def test_tokens_with_no_ruleset_are_offered_one(sit, empty):
    empty.ask("sync", tokens={"ann": {}})
    gm = sit(empty)
    gm.token("ann").click()
    gm.dock.get_by_role("button", name="duel").click()
    expect(gm.button("Shove")).to_be_visible()
