"""`!rb`, and who may use it."""

import pytest

from support.roll20 import ALICE, BORIS, GM, token

DICE = "dice {attack: 15, damage: 4}"


def test_who_may_act_goes_by_playerid_and_control(duel):
    duel.ask("!rb attack Ann Orc", "You control no such token", BORIS, who="Alice Smith")
    duel.ask("!rb attack Orc Ann", "You do not control Orc", ALICE, who="Morgan (GM)")
    for command in ("undo", "add Ogre", "off duel", "set Ann skill 9", "press 1 undo", "bar 2"):
        duel.ask(f"!rb {command}", "Only the GM", ALICE)
    for words in (DICE, "boon 5", "force", "modifier 3"):
        duel.ask(f"!rb attack Orc {words}", "GM", ALICE)
    duel.ask("!rb adjust Ann hp 99", "GM", ALICE)
    duel.ask("!rb roll Ann Orc formula 1d20 faces 20", "no command", ALICE)
    duel.type(f"!rb attack Ann Orc {DICE}", "API")
    duel.settle()
    assert duel.results("attack") == []

    duel.edit("-Orc", controlledby="all")
    duel.ask("!rb attack Orc Ann reckless", "Orc → Ann", BORIS)
    duel.ask("!rb gm борис", "Борис: GM")
    duel.ask("!rb undo", "Undo", BORIS)


def test_a_hidden_token_is_kept_from_players(open_game, duellists):
    table = open_game(["duel"], [*duellists, token("-Spy", "Spy", (1, 2), layer="gmlayer")])
    table.ask("!rb attack -Spy", "is no token here", ALICE)
    table.ask("!rb attack Ann", "At whom?", ALICE)
    table.ask("!rb list", "Fighters", ALICE)
    table.type(f"!rb attack Spy Ann {DICE}")
    table.sees("Someone → Ann", ALICE)
    table.sees("Spy → Ann")
    assert not any("Spy" in card["text"] for card in table.inbox(ALICE)[1:] + table.inbox(BORIS))


def test_private_cards_are_whispered(duel):
    duel.type("!rb shove Orc private", ALICE)
    assert duel.sees("Ann → Orc", ALICE)["type"] == "whisper"
    assert duel.sees("Ann → Orc")["type"] == "whisper"
    duel.ask("!rb attack Ann Orc blind", "Attack: Ann → Orc")
    assert duel.inbox(BORIS) == []
    assert not any("Attack" in card["title"] for card in duel.inbox(ALICE))


def test_a_card_explains_itself_and_its_button_undoes_it(duel):
    duel.type(f"!rb attack Ann Orc boon 2 {DICE}")
    seen, secret = duel.sees("Hit", ALICE), duel.sees("20 vs 12")
    assert seen["lines"][0] == ["Attack", "1d20 [15], Skill +3, Boon +2 = 20: Hit"]
    assert ["vs", "Guard +12"] in secret["lines"]
    duel.shows("-Orc", bar1_value="6")
    duel.press(secret, "Undo")
    duel.shows("-Orc", bar1_value="10")
    duel.type("!rb redo")
    duel.shows("-Orc", bar1_value="6")
    duel.ask("!rb attack Ann Orc odds", "Hit 60%")


def test_a_question_goes_to_its_owner_and_the_gm(duel):
    duel.ask("!rb set Ann vigilant yes", "vigilant: true")
    duel.drag("-Orc", (5, 1))
    asked = duel.sees("Does Ann strike Orc?", ALICE)
    duel.ask(dict(asked["buttons"])["Yes"], "for somebody else", BORIS)
    duel.press(asked, "Yes", ALICE)
    duel.sees("Move: Orc", BORIS)
    duel.ask(dict(asked["buttons"])["Yes"], "no longer open", ALICE)
    assert [line["kind"] for line in duel.results("move")[0]["cards"][0]["lines"]].count(
        "check"
    ) == 1


def test_the_gm_may_call_a_question_off_and_hold_results(duel):
    duel.ask("!rb setting hold on", "on")
    duel.type(f"!rb attack Ann Orc {DICE}")
    duel.press(duel.sees("Question"), "Call it off")
    duel.sees("Called off")
    duel.ask(f"!rb attack Ann Orc {DICE}", "Question")
    duel.type("!rb answer approve")
    duel.shows("-Orc", bar1_value="6")


def test_macros_and_menus_are_ready_to_use(duel):
    macros = dict(duel.ask("!rb macros", "Macros", ALICE)["lines"])
    duel.ask(macros["Shove"], "Shove: Ann → Orc", ALICE, selected=["-Ann"], replies=["-Orc"])
    menu = duel.ask(macros["Menu"], "Actions", ALICE, selected=["-Ann"])
    duel.press(menu, "Attack", ALICE)
    duel.press(duel.sees("At whom?", ALICE), "Point on the map", ALICE, replies=["-Orc"])
    duel.sees("Attack: Ann → Orc", ALICE)
    duel.ask("!rb shove Ann", "Shove: Orc → Ann", selected=["-Orc"])


@pytest.mark.parametrize("plugins", [["lm", "terrain"], ["wanderers"], ["5e", "5e-variants"]])
def test_every_action_has_help_and_a_command(open_game, plugins):
    table = open_game(plugins, [token("-Ann", "Ann"), token("-Orc", "Orc", (1, 0))])
    menus = {"": table.peer.ask("actions"), "Ann": table.peer.ask("actions", token="-Ann")}
    table.type("!rb help")
    table.settle()
    offered = {label for card in table.inbox() for label, _ in card["buttons"]}
    table.ask("!rb help attack", "!rb attack WHO TARGET")
    for who, menu in menus.items():
        for action in menu["actions"]:
            assert action["name"] in offered
            if action["name"] == "move" or any(each["required"] for each in action["params"]):
                continue
            target = "Orc" if action["targets"] in ("one", "many") else ""
            odds = "" if action["name"] in ("play-turn", "play-foes") else "odds"  # they have none
            before = len(table.inbox())
            table.type(f"!rb do {action['name']} {who} {target} {odds}")
            [card, *_] = table.until(lambda before=before: table.inbox()[before:])
            assert card["title"].startswith(action["label"]), card


def test_the_gm_switches_plugins_options_and_language(open_game):
    table = open_game(["lm"], [token("-Ann", "Ann")])
    table.ask("!rb on terrain", ": on")
    table.ask("!rb on tarrain", "is not one of")
    table.press(table.ask("!rb option lm might_damage", "on"), "Switch off")
    table.sees("off")
    table.ask("!rb scene caves hall light dim", "light: dim")
    table.ask("!rb setting language ru", "Настройки")
    table.ask("!rb лететь", "Команды или действия «лететь» нет", BORIS)
    rules, scene = table.peer.ask("rules"), table.state()["scenes"]["-Page"]
    assert sorted(rules["enabled"]) == ["lm", "terrain"]
    assert next(p for p in rules["plugins"] if p["id"] == "lm")["options"]["might_damage"] is False
    assert (scene["terrain"], scene["variant"]) == ("caves", "hall")


def test_fighters_without_tokens_join_those_with(duel):
    duel.ask("!rb start dice {initiative: [9, 5]}", "Round 1")
    duel.ask("!rb add Guard dog х2 hp=4 guard: 8", "go unchecked")
    duel.ask("!rb add Guard dog hp 5", "Guard dog")
    duel.until(lambda: len(duel.state()["initiative"]), 5)
    duel.ask(f"!rb attack Ann guard dog 2 {DICE}", "Ann → Guard dog 2 — Hit")
    duel.ask("!rb set Guard dog 1 skill 2 hp 3", "skill: 2")
    duel.reload()
    tokens = {each["name"]: each for each in duel.state()["tokens"].values()}
    assert [tokens[f"Guard dog{n}"]["hp"] for n in ("", " 1", " 2")] == [5, 3, 0]
    assert tokens["Guard dog 2"]["conditions"] == ["slain"]
    duel.ask("!rb remove Orc", "Orc has a token")
    duel.ask("!rb remove all", "Removed")
    assert duel.state()["scenes"]["-Page"]["map"] is True
    assert duel.turns() == ["-Ann", "-Orc", "⚔ Round 1"]


def test_bad_commands_name_their_fault_and_change_nothing(duel):
    before = duel.state()["tokens"]
    for command, reply in {
        "atack Orc": "no command or action “atack”",
        "attack Ann Ork": "“Ork” is no token here",
        "attack Ann Orc boon": "boon needs a value",
        "attack Ann Orc boon lots": "lots",
        "attack Ann Orc dice {attack: 15": "brackets or commas",
        "add Rat hp 1,000": "could be read two ways",
        "add Rat x999": "from 1 to 50",
        "add Rat hp many": "Rat: hp",
        "add Rat hp 3 gaurd 5": "gaurd",
        "add Rat gaurd 5": "gaurd",
        "add Rat player Nobody": "“Nobody” is not one of",
        "set Orc guard high": "Orc: guard",
        "bar 9": "not one of: 1, 2, 3, 4",
        "colour green marsh": "no colour",
        "answer yes": "no longer open",
        "constructor": "no command",
    }.items():
        duel.ask(f"!rb {command}", reply, GM)
    assert duel.state()["tokens"] == before


def test_a_menu_asks_for_a_target_that_may_be_left_out(open_game):
    tokens = [
        token("-Ann", "Ann", notes="skill: 15", controlledby=ALICE),
        token("-Orc", "Orc", (1, 0)),
    ]
    table = open_game(["lm"], tokens)
    table.ask("!rb start", "Round 1")
    menu = table.ask("!rb menu", "Actions", ALICE)
    for order, target in (("Declare", "Orc"), ("Parry", "Nobody")):
        table.press(menu, order, ALICE)
        table.press(table.sees("At whom?", ALICE), target, ALICE)
    table.settle()
    declared = [(each["outcome"], each["targets"]) for each in table.results("declare")]
    assert declared == [("done", ["-Orc"]), ("done", [])]


@pytest.mark.parametrize(
    ("command", "done"),
    [
        ("adjust Orc hp 5%", "Orc"),
        ("attack Ann Orc modifier 5%", "Ann → Orc"),
        ("add Rat hp 5%", "Rat"),
        ("set Orc hp 5%", "5/10"),
        ("scene sight 5%", "sight: 5"),
    ],
)
def test_a_unit_that_changes_nothing_is_warned_of_once(duel, command, done):
    duel.ask(f"!rb {command}", "“5%” counts just as 5 does")
    duel.sees(done)
    duel.settle()
    assert sum(card["text"].count("the unit changes nothing") for card in duel.inbox()) == 1


def test_a_unit_that_changes_nothing_in_a_tokens_notes_is_warned_of_once(duel):
    duel.ask("!rb set Orc elevation 10 ft skill 5%", "skill: 5")
    duel.fails("Orc: skill: the unit changes nothing here, and “5%” counts just as 5 does")
    duel.settle()
    assert sum(card["text"].count("the unit changes nothing") for card in duel.inbox()) == 1
