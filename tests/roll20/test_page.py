"""Tokens, moves, markers, stats and the tracker."""

import json

from support.roll20 import ALICE, character, feet, page, token
from support.roll20.game import js_escape


def test_tokens_arrive_with_what_the_page_says_of_them(open_game):
    tokens = [
        token("-Ann", "", (1, 2), represents="-A"),
        token(
            "-Ogre", "Ogre", hp=" 30 ", left=280, top=140, width=140, height=140, controlledby="-Gm"
        ),
        token("-Spy", "Spy", layer="gmlayer", bar1_value=-3),
        token("-Map", "Marsh", hp="", layer="map"),
        token("-Prop", "", hp=""),
    ]
    metric = page(graphics=tokens, scale_number="1.5", scale_units="m", diagonaltype="threefive")
    table = open_game(["duel"], (), [character("-A", "Ann", controlledby=ALICE)], pages=[metric])
    assert set(table.state()["tokens"]) == {"-Ann", "-Ogre", "-Spy"}
    table.holds("-Ann", name="Ann", at=feet(1, 2), hero=True, owners=[ALICE])
    table.holds("-Ogre", size="large", hp=30, at=[20, 10], hero=False, owners=[])
    table.holds("-Spy", hidden=True, hp=0)
    grid = {"type": "square", "size": 5, "diagonals": "alternating", "origin": [2.5, 2.5]}
    assert table.state()["scenes"]["-Page"]["grid"] == grid

    table.js("standIn.page().thegraphics.remove('-Spy')")
    table.js("(values) => void standIn.page().thegraphics.create(values)", token("-Rat", "Rat"))
    table.js("Campaign.characters.get('-A').save({controlledby: ''})")
    table.holds("-Ann", hero=False, side="foes")
    table.js("standIn.page().save({scale_number: 3})")
    table.holds("-Rat", at=[5, 5], size="medium")
    assert "-Spy" not in table.state()["tokens"]
    assert table.results("move") == []


def test_a_drag_is_one_move_along_its_waypoints(duel):
    duel.drag("-Ann", (1, 4), (4, 4))
    [move] = duel.until(lambda: duel.results("move"))
    assert (move["cost"], move["at"]) == (30, feet(4, 4))
    duel.edit("-Ann", left=385)  # an arrow key, with the last drag's waypoints still there
    duel.until(lambda: [each["cost"] for each in duel.results("move")], [30, 5])
    duel.type("!rb undo")
    duel.stands("-Ann", 4, 4)
    duel.edit("-Ann", left=350, top=350, width=140, height=140)
    duel.holds("-Ann", size="large", at=[25, 25])
    assert len(duel.results("move")) == 2


def test_a_refused_drag_is_put_back_or_stays(open_game, duellists):
    table = open_game(["duel"], duellists, settings={"enforcement": "refuse"})
    table.ask("!rb start dice {initiative: [9, 5]}", "Round 1")
    table.drag("-Ann", (1, 9))
    refusal = table.sees("cannot go so far")
    table.sees("do not allow that move", ALICE)
    table.stands("-Ann", 1, 1)
    table.press(refusal, "Allow anyway")
    table.stands("-Ann", 1, 9)
    table.ask("!rb setting refused stay", "stays")
    table.drag("-Ann", (1, 12))
    table.sees("cannot go so far")
    table.holds("-Ann", at=feet(1, 12))


def test_a_token_keeps_its_height_on_a_hill(open_game):
    hill = token("-Hill", "hills +5", (3, 0), "", layer="gmlayer")
    table = open_game(["lm", "terrain"], [token("-Ann", "Ann"), hill])
    table.drag("-Ann", (3, 0))
    table.holds("-Ann", at=[*feet(3, 0), 5])
    table.reload()
    table.drag("-Ann", (1, 0))
    table.holds("-Ann", at=[*feet(1, 0), 0])
    table.type("!rb undo")
    table.stands("-Ann", 3, 0)
    table.edit("-Hill", name="terrain: lava")
    table.fails("“terrain: lava” is no terrain")
    table.until(lambda: table.state()["scenes"]["-Page"]["zones"], [])


def test_markers_go_both_ways_and_the_gms_own_stay(open_game, duellists):
    custom = [{"name": "Winded", "tag": "Winded::59"}]
    table = open_game(["duel"], duellists, markers=custom)
    table.edit("-Orc", statusmarkers="red@3,Winded::59@2")
    table.holds("-Orc", conditions=["winded"])
    table.ask("!rb adjust Orc add slain", "Slain")
    table.ask("!rb marker slain skull", "skull")
    table.shows("-Orc", statusmarkers="red@3,Winded::59@2,skull")
    table.type("!rb adjust Orc lift winded")
    table.shows("-Orc", statusmarkers="red@3,skull")
    table.edit("-Orc", statusmarkers="red@3")
    table.holds("-Orc", conditions=[])


def test_stats_are_set_once_for_a_character_with_overrides_for_a_token(open_game):
    notes = "Он ждёт у моста: в засаде\nБроня: 45\nweapon: топор\ngroup: Разбойники"
    tokens = [
        token("-One", "One", represents="-R"),
        token("-Two", "Two", notes=notes, represents="-R"),
    ]
    sheet = character("-R", "Robber", {"Ловк": "60"})
    table = open_game(["wanderers"], tokens, [sheet], settings={"language": "ru"})
    table.ask("!rb attribute agility ловк", "agility: ловк")
    table.ask("!rb set One armour 30 damage 5", "armour: 30 (персонаж)")
    assert table.attribute("-R", "rb_armour") == "30"
    shared = {"agility": 60, "damage": 5}
    table.holds("-Two", stats=shared | {"armour": 45, "weapon": "axe", "group": "Разбойники"})
    card = table.ask("!rb override Two armour - group Лесные братья", "group: Лесные братья")
    assert "Он ждёт у моста" in card["text"]
    table.holds("-Two", stats=shared | {"armour": 30, "weapon": "axe", "group": "Лесные братья"})
    table.js("Campaign.characters.get('-R').attribs.get('-R-Ловк').save({current: '70'})")
    table.holds("-One", stats={"agility": 70, "damage": 5, "armour": 30})


def sheet_2024(id_, name, **fields):
    summary = {"hp": {"current": 18, "max": 24, "temp": 2}, "ac": {"total": 17}}
    return character(id_, name, custom_meta1=json.dumps(summary), **fields)


def roll_2024(kind, total, **fields):
    chips = '<div class="x"></div>Fire<div class="damage-breakdown__total">6</div>'
    content = (
        f'<rolltemplate class="dnd-2024--roll"><div class="header__title">Torch</div>{chips}'
        f'<span data-rollSubcategory="{kind}"></span><span class="total__value">{total}</span>'
    )
    return {
        "type": "advancedroll",
        "playerid": ALICE,
        "characterId": "-P",
        "content": content,
    } | fields


def test_the_2024_sheet_gives_hit_points_armour_class_and_rolls(open_game):
    table = open_game(
        ["5e"],
        [
            token("-Pia", "Pia", hp=18, represents="-P", bar1_link="hp"),
            token("-Rex", "Rex", (1, 0), 18, represents="-R", bar1_link="hp"),
        ],
        [sheet_2024("-P", "Pia", controlledby=ALICE), sheet_2024("-R", "Rex", asleep=True)],
    )
    table.holds("-Pia", hp=18, max_hp=24, stats={"ac": 17}, counters={"temp_hp": 2})
    table.ask("!rb set Rex attacks {bite: {bonus: 4, damage: [1d6+2 piercing]} }", "bite")
    table.type("!rb attack Rex Pia bite dice {attack: 13, damage: 3}")
    table.shows("-Pia", bar1_value=15)
    table.settle()
    table.holds("-Pia", hp=15, counters={"temp_hp": 0})

    die = {"total": 14, "rolls": [{"type": "R", "dice": 1, "sides": 20, "results": [{"v": 14}]}]}
    for message in (
        roll_2024("Attack", 19, rolls={"Base": {"results": die}}),
        roll_2024("Damage", 6),
    ):
        table.js("(message) => standIn.chat.post(message)", message)
    table.press(table.sees("At whom?", ALICE), "Rex", ALICE)
    table.sees("19 vs 17")
    table.fails("Rex should have 14 hit points; set them by hand. The 2024 sheet is not running.")
    table.fails("Rex should have 0 temporary hit points")


def test_advancing_the_tracker_is_next_and_sorting_it_is_not(open_game, duellists):
    table = open_game(["duel"], [*duellists, token("-Rat", "Rat", (5, 5))])
    table.js("standIn.setTurns([{id: '-1', pr: 3, custom: 'Torch'}])")
    table.type("!rb start dice {initiative: [20, 10, 5]}")
    for first in ("-Ann", "-Orc"):
        table.until(lambda: table.turns()[0], first)
        table.advance()
    last_to_act = ["-Rat", "-Ann", "-Orc", "Torch", "⚔ Round 1"]
    table.until(table.turns, last_to_act)
    # Sorting now puts the fighters just as advancing would.
    for order in ("b.pr - a.pr", "a.pr - b.pr"):
        table.js(f"standIn.setTurns(standIn.turns().sort((a, b) => {order}))")
        table.until(table.turns, last_to_act)
    table.settle()
    assert len(table.results("next")) == 2
    table.advance()
    table.until(table.turns, ["-Ann", "-Orc", "-Rat", "Torch", "⚔ Round 2"])
    table.type("!rb undo")
    table.until(table.turns, last_to_act)
    assert table.js("standIn.turns()[0]") == {
        "id": "-Rat",
        "pr": 5,
        "custom": "",
        "_pageid": "-Page",
    }


def test_editing_the_tracker_edits_the_encounter(open_game, duellists):
    table = open_game(["duel"], [*duellists, token("-Rat", "Rat", (5, 5))])
    table.js("standIn.setTurns([{id: '-Ann', pr: '12'}, {id: '-Orc', pr: '7'}])")
    table.advance()
    table.press(table.sees("No encounter is running"), "Start one")
    for edit, initiative in (
        ("rows", {"-Ann": 12, "-Orc": 7}),
        ("[...rows, {id: '-Rat', pr: '9'}]", {"-Ann": 12, "-Orc": 7, "-Rat": 9}),
        (
            "rows.map((r) => r.id === '-Orc' ? {...r, pr: '10'} : r)",
            {"-Ann": 12, "-Orc": 10, "-Rat": 9},
        ),
        ("rows.filter((r) => r.id !== '-Rat')", {"-Ann": 12, "-Orc": 10}),
    ):
        table.js(f"{{ const rows = standIn.turns(); standIn.setTurns({edit}) }}")
        table.until(lambda: table.state()["initiative"], initiative)
        table.settle()
    table.type("/r 1d20+1 initiative", ALICE, faces=[3])
    table.until(lambda: table.state()["initiative"]["-Ann"], 4)


def test_only_attack_rolls_ask_for_a_target(duel):
    for text in ("/r 1d20 stealth", "/r 1d20+2 dex save vs Orc", "/r 2d6", "I roll [[1d100]]"):
        duel.type(text, ALICE, faces=[9, 3])
    duel.ask("!rb setting rolls labelled", "labelled")
    duel.type("/r 1d20", ALICE)
    duel.settle()
    assert duel.inbox(ALICE) == []
    duel.ask("/r 2d20kh1+1-1d4 vs Orc", "= 8: Miss", ALICE, faces=[4, 9, 2])
    duel.ask("/gmroll 1d20 attack Orc", "Skill +3 = 5: Miss", ALICE, faces=[2])
    assert duel.inbox(ALICE)[-1]["type"] == "whisper"
    duel.ask("Attack on Orc [[1d20+5]], damage [[1d8+1]]", "Hit", ALICE, faces=[10, 8])
    duel.shows("-Orc", bar1_value="1")
    asked = duel.ask("/r 1d20 attack", "Who?", faces=[2])
    duel.press(asked, "Orc")
    duel.press(duel.sees("At whom?"), "Ann")
    duel.sees("Orc → Ann — Miss")


def test_a_hit_waits_for_damage_that_is_rolled_and_not_for_a_typed_figure(duel):
    asked = duel.ask(
        "&{template:atk} {{rname=Axe}} {{r1=[[1d20+3]]}}", "At whom?", ALICE, faces=[15]
    )
    duel.press(asked, "Orc", ALICE)
    duel.sees("Question", ALICE)
    duel.ask("!rb answer 99", "“99” is not one of", ALICE)
    duel.type("/r 1d8+1", faces=[8])  # the GM's, for something else
    duel.type("/r 1d8+1", ALICE, faces=[2])
    duel.shows("-Orc", bar1_value="7")


def test_russian_names_are_read_at_an_english_table(open_game, server):
    russian = server.table(["wanderers", "terrain"], {}, settings={"language": "ru"}).ask("rules")
    marsh = next(each["label"] for each in russian["terrains"] if each["value"] == "marsh")
    tokens = [token("-Wolf", "Волк", notes="Броня: 35"), token("-M", marsh, hp="", layer="gmlayer")]
    table = open_game(["wanderers", "terrain"], tokens)
    table.holds("-Wolf", stats={"armour": 35})
    assert [zone["terrain"] for zone in table.state()["scenes"]["-Page"]["zones"]] == ["marsh"]
    table.ask("!rb set волк броня 50", "armour: 50")
    assert table.token("-Wolf", "gmnotes") == js_escape("<p>armour: 50</p>").replace("%2F", "/")
