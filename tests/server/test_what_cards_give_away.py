"""A player's cards tell neither a foe's hit points, nor its idle traits, nor a hidden turn."""

import random

import pytest

from rulebridge._base.models import parse
from rulebridge._plugins.registry import Registry
from rulebridge._scenario.model import Scenario
from rulebridge._scenario.play import finish, set_up
from rulebridge._state.requests import Request, Sync
from rulebridge._state.rights import GM, Rights
from rulebridge._wire.frames import result_frame

PLAYER = Rights(gm=False, user="pat")
REGISTRY = Registry()
POWERS = [
    {"name": "zap", "range": 60, "damage": "21 fire", "cost": "free"},
    {"name": "mend", "range": 60, "heal": 9, "cost": "free"},
]


def table_with(foe, foe_hp="bar", **others):
    ann = {"name": "Ann", "hero": True, "owners": ["pat"], "hp": 90, "stats": {"powers": POWERS}}
    tokens = {"ann": ann, "foe": {"name": "Foe", "at": [5, 0]} | foe, **others}
    fields = {"plugins": ["5e"], "settings": {"foe_hp": foe_hp}, "tokens": tokens}
    return set_up(parse(Scenario, fields), REGISTRY, random.Random(0))


def play(table, do, rights=GM, reader=PLAYER, **fields):
    fields = {name.rstrip("_"): value for name, value in fields.items()}
    entry = table.commit(table.act(parse(Request, {"do": do, **fields}), rights))
    return result_frame(table, entry, reader, "en")


def use(table, name, **more):
    return play(table, "use", by="ann", target="foe", with_={"name": name}, **more)["cards"]


def texts(cards):
    return [line["text"] for card in cards for line in card["lines"]]


@pytest.mark.parametrize("foe_hp", ["bar", "none"])
def test_a_killing_blow_and_its_undo_read_the_same_whatever_the_foe_had(foe_hp):
    told = []
    for foe in ({"hp": 7}, {"hp": 21}, {"hp": 7, "stats": {"temp_hp": 5}}):
        table = table_with(foe, foe_hp)
        told.append(use(table, "zap") + play(table, "undo")["cards"])
    assert told[0] == told[1] == told[2]
    assert told[0][0]["damage"] == 21
    assert {"Foe takes 21 damage", "Foe regains hit points"} <= {*texts(told[0])}


@pytest.mark.parametrize(("foe_hp", "reader"), [("exact", PLAYER), ("bar", GM)])
def test_whoever_knows_the_hit_points_reads_what_was_lost(foe_hp, reader):
    cards = use(table_with({"hp": 7}, foe_hp), "zap", reader=reader)
    assert cards[0]["damage"] == 7
    assert "Foe: −7 HP, 0 left" in texts(cards)


def test_healing_reads_the_same_however_little_was_missing():
    told = [use(table_with({"hp": hp, "max_hp": 30}), "mend") for hp in (5, 28)]
    assert told[0] == told[1]
    assert "Foe is healed for 9" in texts(told[0])


@pytest.mark.parametrize(
    ("change", "line", "damage"),
    [({"hp_change": -50}, "Foe takes 50 damage", 50), ({"hp": 0}, "Foe loses hit points", 0)],
)
def test_a_wound_by_hand_tells_no_more_than_was_typed(change, line, damage):
    cards = play(table_with({"hp": 7}), "adjust", target="foe", with_=change)["cards"]
    assert (texts(cards)[0], cards[0]["damage"]) == (line, damage)


def test_a_preview_of_fixed_damage_does_not_tell_whether_it_is_enough():
    request = parse(Request, {"do": "use", "by": "ann", "target": "foe", "with": {"name": "zap"}})
    tables = [table_with({"hp": hp}) for hp in (7, 70)]
    told = [result_frame(t, finish(t.preview(request, PLAYER)), PLAYER, "en") for t in tables]
    assert told[0] == told[1]
    assert told[0]["cards"][0]["damage"] == 21


def with_a_lurker():
    table = table_with({"hp": 7}, lurker={"from": "ghoul", "hidden": True, "at": [900, 0]})
    play(table, "start", with_={"initiative": {"ann": 3, "lurker": 2, "foe": 1}})
    return table


def test_ending_her_turn_before_a_hidden_ones_gives_no_card_and_nor_does_its_undo():
    table = with_a_lurker()
    assert play(table, "next", PLAYER)["cards"] == []
    assert play(table, "undo")["cards"] == []
    assert play(table, "redo")["cards"] == []


@pytest.mark.parametrize("do", ["play-turn", "play-foes"])
def test_the_autopilots_hidden_turn_reads_as_a_plain_next(do):
    told = []
    for each in (do, "next"):
        table = with_a_lurker()
        play(table, "next")
        frame = play(table, each)
        told.append((frame["do"], frame["cards"]))
    assert told[0] == told[1]
    assert texts(told[0][1]) == ["Round 1", "Foe has the turn"]


def test_nor_does_its_undo_tell_that_the_autopilot_played():
    table = with_a_lurker()
    play(table, "next")
    title = play(table, "play-turn")["cards"][0]["title"]
    assert [card["title"] for card in play(table, "undo")["cards"]] == [f"Undone: {title}"]


@pytest.mark.parametrize("order", [("foe", "lurker", "ann"), ("lurker", "ann", "foe")])
def test_she_learns_of_the_undo_of_a_miss_beside_a_hidden_turn(order):
    ghoul = {"from": "ghoul", "hidden": True, "at": [0, 5]}
    table = table_with({"from": "orc"}, lurker=ghoul)
    play(table, "start", with_={"initiative": {each: -n for n, each in enumerate(order)}})
    title = play(table, "play-turn", dice={"attack": 1})["cards"][0]["title"]
    assert [card["title"] for card in play(table, "undo")["cards"]] == [f"Undone: {title}"]
    assert [card["title"] for card in play(table, "redo")["cards"]] == [f"Redone: {title}"]


@pytest.mark.parametrize(
    ("hp", "reader", "named"), [(84, PLAYER, False), (84, GM, True), (40, PLAYER, True)]
)
def test_a_trait_that_changes_nothing_is_not_named_to_players(hp, reader, named):
    table = table_with({"from": "troll", "hp": hp, "max_hp": 84, "at": [20, 0]})
    play(table, "start", with_={"initiative": {"ann": 2, "foe": 1}})
    assert ("Foe: Regeneration" in texts(play(table, "next", reader=reader)["cards"])) == named


def test_a_refusal_that_is_only_of_a_hidden_token_has_a_neutral_reason():
    frame = play(table_with({"hidden": True}), "move", PLAYER, by="ann", with_={"to": [5, 0]})
    assert [frame["reason"]] == texts(frame["cards"]) == ["Something prevents this. Ask the GM."]


@pytest.mark.parametrize(
    "power",
    [
        {"damage": "target.hp"},
        {"damage": "target.hp / 2 + 3 fire"},
        {"damage": "target.max_hp - 1"},
        {"special": {"drop-to-zero": {}}},
        {"damage": 1, "also": [{"on": "deals-damage", "roll": "any", "extra_damage": "target.hp"}]},
    ],
)
def test_damage_that_comes_from_hit_points_has_no_number(power):
    def told(hp, reader):
        stats = {"powers": [{"name": "wither", "range": 60, **power}]}
        table = table_with({"hp": hp}, bob={"hero": True, "at": [0, 5], "stats": stats})
        fields = {"by": "bob", "target": "foe", "with_": {"name": "wither"}}
        return play(table, "use", reader=reader, **fields)["cards"]

    assert told(20, PLAYER) == told(34, PLAYER)
    assert "Foe loses hit points" in texts(told(20, PLAYER))
    assert "damage" in [line["kind"] for line in told(20, GM)[0]["lines"]]


def test_drowning_reads_the_same_whatever_the_foe_had():
    def told(hp):
        tokens = {
            "ann": {"hero": True},
            "foe": {"at": [5, 0], "hp": hp, "conditions": ["unconscious"]},
        }
        fields = {
            "plugins": ["lm", "terrain"],
            "settings": {"foe_hp": "bar"},
            "scene": {"terrain": "marsh", "variant": "waist"},
            "tokens": tokens,
        }
        table = set_up(parse(Scenario, fields), REGISTRY, random.Random(0))
        play(table, "start")
        while table.state.tokens["foe"]["hp"]:
            cards = play(table, "next", with_={"to": "round"}, dice={"vigor": 1})["cards"]
        return cards

    assert told(20) == told(34)


def test_only_the_gm_reads_of_a_hidden_token_in_an_area_that_does_nothing_to_it():
    def told(reader, **others):
        glow = {"name": "glow", "range": 60, "area": "circle 10", "text": "It lights up."}
        bob = {"hero": True, "at": [0, 5], "stats": {"powers": [glow]}}
        table = table_with({}, bob=bob, **others)
        aimed = {"name": "glow", "at": [40, 0]}
        return texts(play(table, "use", reader=reader, by="bob", with_=aimed)["cards"])

    lurker = {"name": "Lurker", "hidden": True, "at": [40, 0]}
    assert "Lurker is hidden, and is in the area." in told(GM, lurker=lurker)
    assert told(PLAYER, lurker=lurker) == told(PLAYER)


@pytest.mark.parametrize("seen", [{}, {"foe2": {"at": [40, 5]}}], ids=["alone", "beside"])
def test_an_areas_words_do_not_tell_how_a_hidden_token_saved(seen):
    def told(dice, **others):
        dread = {"name": "dread", "range": 60, "area": "circle 10", "save": "wis", "dc": 10}
        bob = {"hero": True, "at": [0, 5], "stats": {"powers": [dread | {"say": "They flee."}]}}
        table, aimed = table_with({}, bob=bob, **seen, **others), {"name": "dread", "at": [40, 0]}
        dice |= {"save.foe2": 19} if seen else {}
        return texts(play(table, "use", by="bob", with_=aimed, dice=dice)["cards"])

    lurker = {"hidden": True, "at": [40, 0]}
    passed, failed = (told({"save.lurker": face}, lurker=lurker) for face in (19, 2))
    assert passed == failed == told({})


@pytest.mark.parametrize("ruleset", ["wanderers", "5e", "lm"])
@pytest.mark.parametrize("hidden", ["thug-1", "thug-2", "thug-3"])
def test_a_groups_initiative_is_told_as_if_it_had_no_hidden_member(ruleset, hidden):
    def told(tokens):
        fields = {"plugins": [ruleset], "settings": {"group_initiative": True}, "tokens": tokens}
        table = set_up(parse(Scenario, fields), REGISTRY, random.Random(0))
        said = texts(play(table, "start", dice={"initiative": [4, 4]})["cards"])
        return [text for text in said if "has the turn" not in text]  # a hidden one has turns too

    stats = {"group": "band"} if ruleset == "wanderers" else {}
    seen = {f"thug-{n}": {"name": f"Thug {n}", "at": [5 * n, 0], "stats": stats} for n in (1, 2, 3)}
    everyone = seen | {hidden: seen[hidden] | {"hidden": True}}
    del seen[hidden]
    assert told(everyone) == told(seen)


def test_a_latecomer_does_not_tell_of_the_hidden_one_whose_initiative_it_shares():
    band = {"stats": {"group": "band"}}
    tokens = {"spy": band | {"hidden": True}, "ann": {"hero": True}, "thug": band}
    fields = {"plugins": ["wanderers"], "tokens": tokens}
    table = set_up(parse(Scenario, fields), REGISTRY, random.Random(0))
    play(table, "start", with_={"tokens": ["spy", "ann"]}, dice={"initiative": [4, 7]})
    joined = play(table, "join", by="thug")
    assert joined["initiative"] == {"ann": 7, "thug": 4}
    assert texts(joined["cards"]) == ["thug joins the fight"]


def test_a_player_sees_the_open_effects_of_her_hero_and_not_those_of_a_foe():
    tokens = {"ann": {"hero": True, "owners": ["pat"]}, "orc": {"at": [5, 0]}}
    fields = {"plugins": ["lm"], "tokens": tokens}
    table = set_up(parse(Scenario, fields), REGISTRY, random.Random(0))
    play(table, "start")

    def listed(by, target):
        updates = play(table, "declare", by=by, target=target)["updates"]
        return [e["label"] for each in updates if each["field"] == "effects" for e in each["after"]]

    assert listed("ann", "orc") == ["Has an order"]
    assert listed("orc", "ann") == []


@pytest.mark.parametrize(
    ("change", "cards"), [({"counters": {"slot-1": 0}}, 0), ({"hp_change": -1}, 1)]
)
def test_a_player_reads_of_the_undo_of_an_adjustment_only_if_she_read_of_it(change, cards):
    fields = {"plugins": ["5e"], "tokens": {"mage": {"stats": {"slots": {1: 2}}}}}
    table = set_up(parse(Scenario, fields), REGISTRY, random.Random(0))
    told = [play(table, "adjust", target="mage", with_=change), play(table, "undo")]
    assert [len(each["cards"]) for each in (*told, play(table, "redo"))] == [cards] * 3


@pytest.mark.parametrize(("hero", "rolls"), [(False, 0), (True, 1)])
def test_a_recharge_is_rolled_out_of_sight_of_those_who_do_not_know_the_stats(hero, rolls):
    breath = {"name": "Breath", "recharge": 5, "damage": 1, "range": 30}
    tokens = {"drake": {"hero": hero, "stats": {"powers": [breath]}}, "ann": {"at": [5, 0]}}
    table = set_up(
        parse(Scenario, {"plugins": ["5e"], "tokens": tokens}), REGISTRY, random.Random(0)
    )
    play(table, "start", with_={"initiative": {"drake": 2, "ann": 1}})
    play(table, "use", by="drake", target="ann", with_={"name": "breath"})
    (card,) = play(table, "next", with_={"to": "round"}, dice={"recharge": 5})["cards"]
    assert sum(line.get("label") == "recharge" for line in card["lines"]) == rolls


def test_preserve_life_does_not_tell_whether_a_foe_is_below_half():
    def told(hp):
        cleric = {"class": "cleric", "subclass": "life", "level": 5}
        tokens = {
            "ann": {"hero": True, "owners": ["pat"], "stats": cleric},
            "troll": {"at": [5, 0], "hp": hp, "max_hp": 84},
        }
        fields = {"plugins": ["5e"], "tokens": tokens}
        table = set_up(parse(Scenario, fields), REGISTRY, random.Random(0))
        request = {"do": "use", "by": "ann", "target": "troll", "with": {"name": "preserve-life"}}
        entry = table.act(parse(Request, request), PLAYER)
        return entry["outcome"], entry.get("reason")

    assert told(41) == told(42)


def with_an_aura_and_a_lurker():
    table = table_with({"hidden": True, "hp": 50, "at": [25, 0]})
    table.commit(
        table.sync(
            parse(
                Sync,
                {"tokens": {"ann": {"stats": {"powers": ["spirit-guardians"], "spell_dc": 30}}}},
            )
        )
    )
    play(table, "start", with_={"initiative": {"ann": 2, "foe": 1}})
    play(table, "use", by="ann", with_={"name": "spirit-guardians"}, force=True)
    play(table, "next")
    return table


def test_a_hidden_token_that_walks_into_an_aura_is_not_announced():
    table = with_an_aura_and_a_lurker()
    told = play(table, "move", by="foe", with_={"to": [10, 0]})
    assert table.state.tokens["foe"]["hp"] < 50
    assert (told["do"], told["cards"]) == ("unseen", [])
    assert play(table, "undo")["cards"] == []


def test_nor_is_it_when_the_autopilot_walks_it_there_and_it_does_no_more():
    table = with_an_aura_and_a_lurker()
    table.commit(table.sync(parse(Sync, {"tokens": {"foe": {"stats": {"speed": 15}, "hp": 1}}})))
    told = play(table, "play-turn")
    assert table.state.tokens["foe"]["hp"] == 0
    assert "Someone" not in str(told["cards"])
