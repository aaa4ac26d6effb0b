"""Faults that users of other Roll20 bridges have reported."""

import json

import pytest

from support.roll20 import ALICE, BORIS, character, page, token

HIT = "!rb attack Ann Orc dice {attack: 15, damage: 4}"


@pytest.mark.parametrize("feed", ["firebase", "incoming"])
def test_history_that_is_replayed_on_load_is_not_applied(open_game, duellists, feed):
    table = open_game(["duel"], duellists, paired=False, feed=feed)
    table.type(f"/w gm {HIT}")  # the server has never seen this one, so it could not tell
    table.type("/r 1d20 vs Orc", ALICE, faces=[20])
    table.extension.pair(table.link, table.tab).close()
    table.greeted()
    table.type(f"/w gm {HIT}")
    table.shows("-Orc", bar1_value="6")
    table.reload()
    table.js("standIn.chat.replay()")
    table.type("/w gm rb attack Orc Ann dice {attack: 15, damage: 1}")
    table.shows("-Ann", bar1_value="11")
    assert table.token("-Orc", "bar1_value") == "6"
    assert len([card for card in table.inbox(ALICE) if "Ann → Orc" in card["title"]]) == 1


def test_a_sheet_roll_that_arrives_twice_counts_once(duel):
    roll = "&{template:atkdmg} {{rname=Axe}} {{r1=[[1d20+3]]}} {{dmg1=[[1d8]]}} {{charname=Ann}}"
    asked = duel.ask(roll, "At whom?", ALICE, faces=[15, 7])
    duel.press(asked, "Orc", ALICE)
    duel.shows("-Orc", bar1_value="3")
    duel.press(asked, "Orc", ALICE)
    duel.sees("used already", ALICE)
    assert len([card for card in duel.inbox(ALICE) if "At whom?" in card["text"]]) == 1
    assert len(duel.results("attack") + duel.results("roll")) == 1


def test_cards_reach_a_chat_box_that_was_replaced_and_leave_the_gms_draft(duel):
    duel.js("standIn.chat.replaceBox()")
    duel.tab.locator("#textchat-input textarea").fill("The orc snarls and")
    duel.type(HIT)
    duel.sees("Ann → Orc — Hit", ALICE)
    assert duel.tab.locator("#textchat-input textarea").input_value() == "The orc snarls and"


def test_cards_are_not_spoken_as_the_gms_character(open_game, duellists):
    table = open_game(["duel"], duellists, [character("-L", "Lurker in the well")])
    table.tab.locator("#speakingas").select_option(label="Lurker in the well")
    table.type(HIT)
    assert table.sees("Hit", ALICE)["who"] == "Morgan (GM)"
    assert table.tab.locator("#speakingas").input_value() == "character|-L"


@pytest.mark.parametrize("path", ["editor", "editor/?viewas=1#x", "editor?timestamp=17"])
def test_each_form_of_the_editors_address_connects(open_game, duellists, path):
    table = open_game(["duel"], duellists, url=f"https://app.roll20.net/{path}")
    assert table.state()["tokens"]["-Orc"]["hp"] == 10


def test_a_game_with_no_sheet_type_plays_from_bare_attributes(open_game):
    table = open_game(
        ["duel"],
        [
            token("-Ann", "Ann", represents="-A"),
            token("-Orc", "Orc", (1, 0), represents="-O", bar1_link="sheetattr_Health"),
        ],
        [character("-A", "Ann", {"Skill": "+4"}), character("-O", "Orc", {"Health": (9, 11)})],
        attributes="firebase",
        engine="legacy",
    )
    table.ask(HIT, "= 19 vs 10")
    table.shows("-Orc", bar1_value=5)
    assert table.attribute("-O", "Health") == 5


def test_hit_points_go_by_id_and_not_by_name(open_game, duellists):
    twins = [token(f"-G{n}", "Goblin", (n, 3), 7, represents="-G") for n in (1, 2)]
    namesakes = [character(each, "Goblin", {"hp": (7, 7)}) for each in ("-Other", "-G")]
    boss = token("-Boss", "Goblin", (9, 3), 7, represents="-G", bar1_link="-G-hp")
    table = open_game(["duel"], [duellists[0], *twins, boss], namesakes)
    table.type("!rb attack -Ann -G2 dice {attack: 15, damage: 4}")
    table.shows("-G2", bar1_value="3")
    asked = table.ask("!rb attack Ann Goblin dice {attack: 15, damage: 1}", "At whom?")
    table.press(asked, "Goblin (41 ft)")
    table.shows("-Boss", bar1_value=6)
    sheets = table.js("standIn.game.characters")
    assert [sheet["attribs"][0]["current"] for sheet in sheets] == [7, 6]
    assert [table.token(each, "bar1_value") for each in ("-G1", "-G2")] == ["7", "3"]


def test_both_drawing_formats_give_the_same_ground(open_game, duellists):
    common = {"layer": "gmlayer", "stroke": "#00FF00", "fill": "transparent", "rotation": 0}
    square = [["M", 0, 0], ["L", 70, 0], ["L", 70, 70], ["L", 0, 70], ["L", 0, 0]]
    old = {"path": json.dumps(square), "left": 210, "top": 105, "width": 70, "height": 70}
    new = {"shape": "rec", "points": "[[0,0],[140,70]]", "x": 210, "y": 105}
    paths = [common | old | {"id": "-Old", "scaleX": 2, "scaleY": 1}, common | new | {"id": "-New"}]
    table = open_game(["duel"], pages=[page(graphics=duellists[:1], paths=paths)])
    table.press(table.ask("!rb colour", "#00ff00"), "Change", replies=["difficult"])
    table.sees("#00ff00: difficult")
    zone = {"terrain": "difficult", "polygon": [[10, 5], [20, 5], [20, 10], [10, 10], [10, 5]]}
    assert table.state()["scenes"]["-Page"]["zones"] == [zone, zone]
    table.drag("-Ann", (4, 1))
    assert table.until(lambda: table.results("move"))[0]["cost"] == 25


def test_an_empty_bar_is_not_death_and_gets_no_nonsense(open_game, duellists):
    table = open_game(["duel"], [duellists[0], token("-Orc", "Orc", (2, 1), "")])
    table.type(HIT)
    table.fails("Orc: Bar 1 holds no number, so its hit points (6) are kept by Rulebridge")
    assert [table.token("-Orc", each) for each in ("bar1_value", "statusmarkers")] == ["", ""]
    table.edit("-Orc", bar1_value="20")
    table.holds("-Orc", hp=20, max_hp=20)


def test_an_empty_bar_is_filled_from_the_sheet(open_game, duellists):
    orc = token("-Orc", "Orc", (2, 1), "", represents="-O")
    table = open_game(["duel"], [duellists[0], orc], [character("-O", "Orc", {"hp": ("", 15)})])
    table.type(HIT)
    table.shows("-Orc", bar1_value="11", bar1_max="15")
    assert table.attribute("-O", "hp") == ""


NAMES = [
    "[[1d20]] Bob", "@{Ann|hp}", "%{Ann|sneak}", "?{Who}", "/w gm psst", "!rb undo", "#macro x",
    "&{template:x}", "a}} {{b=c", "[Heal](!rb undo)", "<b>&#91;</b>", "two\n/em lines",
]  # fmt: skip


def test_names_are_shown_and_never_run(open_game, duellists):
    foes = [token(f"-F{n}", name, (n, 3)) for n, name in enumerate(NAMES)]
    table = open_game(["duel"], [duellists[0], *foes])
    shown = [name.replace("\n", " ") for name in NAMES]
    for n, name in enumerate(shown):
        table.type(f"!rb attack -F{n} -F{n - 1 if n else 1} dice {{attack: 15, damage: 1}}")
        card = table.sees(f"Attack: {name} → ", ALICE)
        assert {label for label, _ in card["buttons"]} <= {"Undo"}
    table.ask("!rb attack Ann", "At whom?", ALICE)
    table.settle()
    offered = [
        b for card in table.inbox(ALICE) if "At whom?" in card["text"] for b in card["buttons"]
    ]
    assert sorted(label for label, _ in offered[:-1]) == sorted(shown)
    assert table.results("undo") == []


def test_a_players_name_that_would_be_run_is_not_whispered_to(open_game, duellists):
    table = open_game(["duel"], duellists, players={BORIS: 'x" [[1d4]]'})
    table.type("!rb list", BORIS)
    table.sees('This is for x" [[1d4]]')


def test_a_bar_that_cannot_be_written_is_shown_to_the_gm(duel):
    duel.js("standIn.token('-Orc').save = () => { throw new Error('permission_denied') }; 0")
    duel.type(HIT)
    duel.fails("Orc should have 6 hit points; set them by hand. Roll20's page failed: permission_")
    duel.js("standIn.token('-Ann').save = () => {}; 0")
    duel.type("!rb attack Orc Ann dice {attack: 15, damage: 2}")
    duel.fails("Ann should have 10 hit points; set them by hand. Roll20 did not keep the value.")


def test_a_chat_that_takes_nothing_is_shown_in_a_banner(duel):
    duel.js("document.querySelector('#chatSendBtn').onclick = null")
    duel.type(HIT)
    duel.tab.get_by_role("alert").filter(has_text="Send button did nothing. Not posted").wait_for()
    duel.shows("-Orc", bar1_value="6")


def test_what_cannot_be_read_is_shown_to_the_gm_and_the_rest_plays(open_game, duellists):
    table = open_game(["duel"], duellists, [character("-L", "Locked", unreadable=True)])
    table.edit("-Orc", gmnotes="guard%3A%20high%3Cbr%3Eskill%3A%202")
    table.fails("Orc: guard")
    table.holds("-Orc", stats={"guard": 12, "skill": 2})
    table.edit("-Orc", gmnotes="gaurd%3A%2014")
    table.fails("Did you mean guard?")
    table.edit("-Ann", represents="-L")
    table.fails("Ann: The character's attributes would not load")
    message = {"playerid": ALICE, "who": "Ann", "type": "rollresult", "content": "{"}
    table.js("(message) => standIn.chat.post(message)", message)
    table.fails("A roll by Ann could not be read")
    table.type(HIT)
    table.shows("-Orc", bar1_value="6")
