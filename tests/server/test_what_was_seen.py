"""A request means what its sender saw, however long it waits and however often it is sent."""

import pytest

TOKENS = {
    "ann": {"hero": True, "owners": ["ann"], "stats": {"skill": 5, "luck": 3}},
    "bob": {"hero": True, "owners": ["ann"], "at": [0, 5]},
    "orc": {"at": [5, 0], "hp": 193, "max_hp": 200},
}
HIT = {"attack": 10, "damage": 6}


@pytest.fixture
def gm(server):
    return server.table(["duel"], TOKENS)


def start(gm):
    return gm.do("start", with_={"initiative": {"ann": 3, "bob": 2, "orc": 1}})["seq"]


def hold(gm):
    gm.ask("configure", settings={"hold": True})
    gm.send(type="action", id="held", do="attack", by="ann", target="orc", dice=HIT)
    return gm.until(type="question")


def hits(result):
    return [update["after"] for update in result["updates"] if update["field"] == "hp"]


def test_a_second_end_of_turn_does_not_end_the_next_characters(server, gm):
    seen, ann = start(gm), server.join(gm.table, "ann")
    assert ann.do("next", seen=seen)["turn"] == ["bob"]
    assert ann.do("next", seen=seen)["code"] == "stale"
    assert ann.do("next")["turn"] == ["orc"]


def test_other_results_within_the_turn_do_not_make_an_action_stale(gm):
    seen = start(gm)
    gm.do("attack", "ann", "orc")
    assert gm.do("next", seen=seen)["turn"] == ["bob"]


def test_a_difference_that_waited_behind_a_hit_is_added_to_it(gm):
    question = hold(gm)
    seen = gm.frames[-2]["seq"]
    for name, params in (("by", {"hp_change": -3}), ("to", {"hp": 190})):
        gm.send(type="action", id=name, do="adjust", target="orc", with_=params, seen=seen)
    gm.send(type="answer", id=question["id"], value="approve")
    assert [hits(gm.until(id=name)) for name in ("held", "by")] == [[187], [184]]
    assert gm.until(id="to")["code"] == "stale"


def test_one_adjust_changes_each_actor_once_within_its_bounds_on_one_card(gm):
    gm.ask("sync", tokens={"twin": {"actor": "orc", "at": [9, 9]}, "bob": {"hp": 2}})
    result = gm.do("adjust", target=["orc", "twin", "bob"], with_={"hp_change": -3})
    assert (hits(result), len(result["cards"])) == ([190, 190, 0], 1)
    assert hits(gm.do("adjust", target="orc", with_={"hp_change": 50})) == [200, 200]
    (update,) = gm.do("adjust", target="ann", with_={"counter_changes": {"luck": -1}})["updates"]
    assert update["after"]["luck"] == 2


def test_reject_rejects_after_hold_is_switched_off(gm):
    question = hold(gm)
    gm.ask("configure", settings={"hold": False})
    gm.send(type="answer", id=question["id"], value="reject")
    result = gm.until(id="held")
    assert (result["rule"], result["updates"]) == ("bridge.approval", [])
    assert result["cards"][0]["outcome_label"] == "Called off"


def test_a_result_that_has_changed_is_shown_again_before_it_is_applied(gm):
    first = hold(gm)
    gm.ask("sync", tokens={"orc": {"stats": {"guard": 30}}})
    gm.ask("configure", settings={"hold": False})
    gm.send(type="answer", id=first["id"], value="approve")
    second = gm.until(type="question")
    assert [q["cards"][0]["outcome"] for q in (first, second)] == ["hit", "miss"]
    assert gm.ask("answer", id=first["id"], value="approve")["code"] == "no-question"
    gm.send(type="answer", id=second["id"], value="approve")
    assert gm.until(id="held")["cards"][0]["lines"] == second["cards"][0]["lines"]


def test_hold_holds_a_death_save_that_next_rolls_but_not_initiative(server):
    tokens = {"ann": {"hero": True, "hp": 0, "max_hp": 9, "conditions": ["unconscious"]}, "orc": {}}
    gm = server.table(["5e"], tokens, settings={"hold": True})
    assert gm.do("start", dice={"initiative": [1, 20]})["turn"] == ["orc"]
    gm.send(type="action", id="held", do="next", dice={"death": 5})
    assert gm.receive()["name"] == "approve"


def test_hold_holds_a_phase_that_is_played_whole(server):
    tokens = {"ann": {"hero": True, "stats": {"weapon": "bow"}}, "orc": {"at": [30, 0]}}
    gm = server.table(["lm"], tokens, settings={"hold": True})
    gm.do("start")
    gm.do("declare", "ann", "orc")
    gm.do("next", with_={"to": "missile"})
    gm.send(type="action", id="held", do="play-phase", dice={"attack": 19})
    assert gm.receive()["name"] == "approve"


def test_an_undo_does_not_wait_and_so_never_takes_what_was_held(gm):
    earlier = gm.do("attack", "ann", "orc", dice=HIT)
    question = hold(gm)
    assert gm.do("undo", seen=earlier["seq"])["reverses"] == earlier["seq"]
    assert gm.do("undo", seen=earlier["seq"])["code"] == "stale"
    gm.send(type="answer", id=question["id"], value="approve")
    gm.send(type="answer", id=gm.until(type="question")["id"], value="approve")
    assert hits(gm.until(id="held")) == [187]


def test_what_waits_is_told_to_those_who_ask_and_can_be_withdrawn(server, gm):
    ann, eve = server.join(gm.table, "ann"), server.join(gm.table, "eve")
    assert [peer.ask("waiting")["actions"] for peer in (gm, ann, eve)] == [[], [], []]
    question = hold(gm)
    ann.send(type="action", id="mine", do="attack", by="bob", target="orc")
    (mine,) = ann.until(type="waiting")["actions"]
    assert (mine["id"], mine["title"], mine["by"], mine["asking"]) == (
        "mine",
        "Attack",
        ["bob"],
        False,
    )
    held, queued = gm.ask("waiting")["actions"]
    assert (held["asking"], queued["ticket"], "id" in queued) == (True, mine["ticket"], False)
    assert eve.ask("withdraw", ticket=mine["ticket"])["code"] == "stale"
    assert ann.ask("withdraw", ticket=mine["ticket"])["actions"] == []
    assert next(f for f in ann.frames if f.get("id") == "mine")["rule"] == "bridge.cancelled"
    assert gm.ask("withdraw", ticket=held["ticket"])["actions"] == []
    assert gm.ask("answer", id=question["id"], value="approve")["code"] == "no-question"
    assert server.join(gm.table).welcome["tokens"]["orc"]["hp"] == 193


def test_a_player_cannot_withdraw_what_has_been_rolled(server, gm):
    gm.ask("configure", settings={"hold": True})
    ann = server.join(gm.table, "ann")
    ann.send(type="action", id="mine", do="attack", by="ann", target="orc")
    (mine,) = ann.ask("waiting")["actions"]
    assert ann.ask("withdraw", ticket=mine["ticket"])["code"] == "forbidden"


def test_allow_anyway_acts_once_and_again_after_an_undo(gm):
    start(gm)
    refused = gm.do("attack", "orc", "ann", dice=HIT)["seq"]
    first, again = (gm.ask("press", seq=refused, button="0") for _ in range(2))
    assert again["seq"] == first["seq"]
    gm.do("undo")
    gm.do("redo")
    assert gm.ask("press", seq=refused, button="0")["seq"] == first["seq"]
    gm.do("undo")
    anew = gm.ask("press", seq=refused, button="0")
    assert (anew["seq"] > first["seq"], hits(anew)) == (True, [4])


def test_a_cards_button_does_not_act_on_a_later_fights_tokens_of_the_same_ids(gm):
    start(gm)
    refused = gm.do("attack", "orc", "ann", dice=HIT)["seq"]
    gm.ask("load", text="tokens: {orc: {name: Other orc}, ann: {name: Other Ann, at: [5, 0]}}")
    assert gm.ask("press", seq=refused, button="0")["code"] == "stale"
    gm.do("undo")
    gm.ask("load", text="tokens: {wolf: {}}", replace=False)
    assert hits(gm.ask("press", seq=refused, button="0")) == [4]


def test_an_edit_does_not_write_over_what_its_sender_never_saw(gm):
    seen = gm.frames[-1]["seq"]
    gm.do("attack", "ann", "orc", dice=HIT)
    assert gm.ask("sync", tokens={"orc": {"hp": 100}}, seen=seen)["code"] == "stale"
    assert gm.ask("sync", tokens={"orc": {"name": "Grub"}}, seen=seen)["outcome"] == "done"


def test_one_who_is_refused_does_not_stop_the_group(gm):
    start(gm)
    result = gm.do("attack", ["bob", "ann"], "orc", dice=HIT)
    (warning,) = [line for line in result["cards"][0]["lines"] if line["kind"] == "warning"]
    assert (hits(result), warning["token"], warning["rule"]) == ([187], "bob", "duel.turn")
    assert gm.ask("press", seq=result["seq"], button="0")["by"] == "bob"
    assert gm.do("attack", ["bob", "orc"], "ann")["outcome"] == "refused"


def test_one_who_has_reloaded_is_told_that_their_waiting_action_came_to_nothing(server, gm):
    seen, ann = start(gm), server.join(gm.table, "ann")
    question = hold(gm)
    for number in (1, 2):
        ann.send(type="action", id=number, do="next", seen=seen)
    ann.drain()
    ann.close()
    while any(key["clients"] for key in gm.ask("keys")["keys"] if key["user"] == "ann"):
        pass
    ann = server.join(gm.table, key=ann.key)
    gm.send(type="answer", id=question["id"], value="approve")
    assert ann.until(type="error")["code"] == "stale"


@pytest.mark.parametrize("change", [{"hidden": True}, None], ids=["hidden", "removed"])
def test_both_are_told_when_a_held_actions_target_has_gone(server, gm, change):
    gm.ask("configure", settings={"hold": True, "player_dice": True})
    ann = server.join(gm.table, "ann")
    ann.send(type="action", id="held", do="attack", by="ann", target="orc", dice=HIT)
    question = gm.until(type="question")
    gm.ask("sync", tokens={"orc": change})
    gm.send(type="answer", id=question["id"], value="approve")
    assert "was hidden or taken off the table" in gm.until(type="error")["message"]
    assert ann.until(id="held")["message"].endswith("left the table while it waited.")


def test_the_gms_own_held_action_names_no_ids_when_its_token_has_gone(gm):
    question = hold(gm)
    gm.ask("sync", tokens={"ann": None})
    gm.send(type="answer", id=question["id"], value="approve")
    told = "“Attack” has not been done: one of its tokens left the table while it waited."
    assert gm.until(id="held")["message"] == told


def test_the_gm_is_told_when_a_players_action_fails_after_waiting(server, gm):
    question, ann = hold(gm), server.join(gm.table, "ann")
    ann.send(type="action", id="late", do="attack", by="ann", target="orc", with_={"nonsense": 1})
    ann.drain()
    gm.send(type="answer", id=question["id"], value="approve")
    assert gm.until(type="error")["message"].startswith("“Attack” was waiting, and has not been")
    assert ann.until(id="late")["field"] == "with.nonsense"


def test_the_card_names_the_dice_that_were_added_to_too_few_typed_faces(server):
    sword = {"attacks": {"greatsword": {"bonus": 9, "damage": "2d6 slashing"}}}
    gm = server.table(["5e"], {"ann": {"stats": sword}, "orc": {"at": [5, 0], "hp": 99}})
    whole, short = (
        str(gm.do("attack", "ann", "orc", dice={"attack": 15, "damage": faces})["cards"])
        for faces in ([2, 3], [5])
    )
    assert "Too few faces" not in whole
    assert "Too few faces were typed for “Damage”" in short


def test_a_load_calls_off_what_waits_though_the_new_tokens_have_the_same_ids(server):
    gm = server.table(["5e"], {})
    gm.ask("load", fight="variants")
    gm.do("adjust", target="ogre", with_={"hp_change": -1})
    gm.ask("sync", tokens={"brenna": {"at": [0, 0]}, "ogre": {"at": [5, 5], "size": "medium"}})
    seen = gm.ask("configure", settings={"hold": True})["seq"]
    gm.send(
        type="action", id="held", do="attack", by="brenna", target="ogre", seen=seen, force=True
    )
    question = gm.until(type="question")
    gm.send(type="load", id="again", fight="variants")
    assert "Other tokens have been loaded" in gm.until(id="held")["message"]
    assert gm.until(type="settled")["id"] == question["id"]


def test_a_token_that_is_shown_again_is_again_the_source_of_its_effects(server):
    hex_ = {"name": "Hex", "range": 30, "lasts": "1 minute", "shift": {"skill": -1}}
    tokens = {"ann": {"hero": True}, "hag": {"at": [5, 0], "stats": {"powers": [hex_]}}}
    gm = server.table(["duel"], tokens)
    assert gm.do("use", "hag", "ann", with_={"name": "hex"})["outcome"] == "done"
    gm.ask("sync", tokens={"hag": {"hidden": True}})
    pat = server.join(gm.table, "pat")
    assert {each["source"] for each in pat.welcome["tokens"]["ann"]["effects"]} == {None}
    gm.ask("sync", tokens={"hag": {"hidden": False}})
    assert {each["source"] for each in pat.until(do="sync")["tokens"]["ann"]["effects"]} == {"hag"}


def test_a_player_gets_no_odds_that_rest_on_a_hidden_token(server):
    tokens = {
        "ann": {"hero": True, "owners": ["pat"]},
        "ogre": {"at": [5, 0]},
        "imp": {"at": [0, 5]},
    }
    gm = server.table(["5e"], tokens, settings={"open_stats": True})
    pat = server.join(gm.table, "pat")
    grapple = gm.do("grapple", "ogre", "ann", dice={"check": 20, "resist": 1})
    assert grapple["outcome"] == "success"
    seen = pat.do("escape", "ann", preview=True)["odds"]
    gm.ask("sync", tokens={"ogre": {"hidden": True}})
    assert gm.do("escape", "ann", preview=True)["odds"] == seen
    assert "odds" not in pat.do("escape", "ann", preview=True)
    assert "odds" not in pat.do("attack", "ann", "imp", preview=True)
    gm.do("release", "ogre")
    assert "odds" in pat.do("attack", "ann", "imp", preview=True)


def test_the_card_of_a_rejected_power_names_it(server):
    fighter = {"hero": True, "hp": 1, "max_hp": 20, "stats": {"class": "fighter"}}
    gm = server.table(["5e"], {"ann": fighter}, settings={"hold": True})
    gm.send(type="action", id="wind", do="use", by="ann", with_={"name": "second-wind"})
    question = gm.until(type="question")
    assert [each["title"] for each in gm.ask("waiting")["actions"]] == ["Second Wind"]
    gm.send(type="answer", id=question["id"], value="reject")
    assert gm.until(type="result")["cards"][0]["title"] == "Second Wind"


def test_a_player_hears_nothing_of_the_order_when_a_hidden_token_comes_back(server):
    gm = server.table(["duel"], {"spy": {"hidden": True}, "ann": {"hero": True, "at": [5, 0]}})
    pat = server.join(gm.table, "pat")
    gm.ask("sync", tokens={"spy": None}, undoable=True)
    undone = gm.do("undo")
    assert undone["listed"] == ["spy", "ann"]
    assert "listed" not in pat.until(seq=undone["seq"])


@pytest.mark.parametrize("verdict", ["approve", "reject"])
def test_a_player_who_has_answered_is_told_if_the_action_is_rejected(server, verdict):
    guard = TOKENS["ann"] | {"stats": {"vigilant": True}}
    gm = server.table(["duel"], TOKENS | {"ann": guard}, settings={"hold": True})
    ann = server.join(gm.table, "ann")
    gm.send(type="action", id="flee", do="move", by="orc", with_={"to": [20, 0]})
    ann.send(type="answer", id=ann.until(type="question")["id"], value="yes")
    gm.send(type="answer", id=gm.until(name="approve")["id"], value=verdict)
    gm.until(id="flee")
    told = [frame["message"] for frame in ann.drain() if frame["type"] == "error"]
    assert ["has cost nothing" in each for each in told] == [True] * (verdict == "reject")


def test_a_cards_button_for_an_option_says_what_it_set_and_is_dead_after_a_load(server):
    gm = server.table(["duel"], {})
    gm.ask("load", fight="ambush", replace=True)
    asking = gm.do("start")
    lines = gm.ask("press", seq=asking["seq"], button="1")["cards"][0]["lines"]
    assert "A pierce needs (" in lines[0]["text"]
    gm.ask("load", fight="marsh", replace=True)
    assert gm.ask("press", seq=asking["seq"], button="0")["code"] == "stale"


def test_an_attack_that_waits_names_its_weapon(server):
    troll = {"stats": {"attacks": {"bite": {}, "claw": {}}}}
    settings = {"hold": True, "language": "ru"}
    gm = server.table(["5e"], {"troll": troll, "ann": {"at": [5, 0]}}, settings=settings)
    blow = {"do": "attack", "by": "troll", "target": "ann"}
    for weapon in ("bite", "claw"):
        gm.send(type="action", id=weapon, with_={"weapon": weapon}, **blow)
    gm.until(type="question")
    assert [each["details"] for each in gm.ask("waiting")["actions"]] == [["Укус"], ["Коготь"]]


@pytest.mark.parametrize("patch", [{"hp": 0}, {"max_hp": 0}])
def test_an_edit_rolls_no_die_past_hold(server, patch):
    gm = server.table(["lm"], {"ann": {"hero": True}}, settings={"hold": True})
    refusal = gm.ask("sync", tokens={"ann": patch}, undoable=True)
    assert "would roll a die" in refusal["reason"]
    assert gm.ask("sync", tokens={"ann": {"hp": 1}}, undoable=True)["type"] == "result"


def test_an_action_that_goes_stale_as_it_waits_is_named_to_its_sender(gm):
    seen, question = start(gm), hold(gm)
    for name in ("first", "second"):
        gm.send(type="action", id=name, do="next", seen=seen)
    gm.send(type="answer", id=question["id"], value="approve")
    late = gm.until(id="second")
    assert (late["code"], late["reason"].split(".")[0]) == ("stale", "“Next” was waiting")


BLAST = {"name": "blast", "range": 60, "area": "circle 5", "damage": 3}


@pytest.mark.parametrize(
    ("sent", "change"),
    [
        ({"do": "use", "with_": {"name": "blast", "at": [40, 0]}}, {"orc": {"at": [40, 0]}}),
        ({"do": "move", "with_": {"to": [0, 5]}}, {"ann": {"at": [0, 45]}}),
        ({"do": "attack", "target": "orc"}, {"orc": {"hidden": True}}),
    ],
)
@pytest.mark.parametrize("behind_a_question", [False, True])
def test_allow_anyway_does_only_what_was_refused(server, sent, change, behind_a_question):
    ann = {"hero": True, "owners": ["pat"], "stats": {"powers": [BLAST]}}
    gm = server.table(["5e"], {"ann": ann, "orc": {"at": [5, 0]}, "imp": {"at": [5, 5]}})
    gm.do("start", with_={"initiative": {"imp": 99, "orc": 98, "ann": 0}})
    pat = server.join(gm.table, "pat")
    pat.send(type="action", id="early", by="ann", **sent)
    refused = pat.until(id="early")["seq"]
    if behind_a_question:
        gm.ask("configure", settings={"hold": True})
        gm.send(type="action", id="held", do="attack", by="imp", target="orc")
        question = gm.until(type="question")
        gm.send(type="press", id="pressed", seq=refused, button="0")
        gm.ask("sync", tokens=change)
        gm.send(type="answer", id=question["id"], value="reject")
        assert gm.until(id="pressed")["code"] == "stale"
    else:
        gm.ask("sync", tokens=change, undoable=True)
        assert gm.ask("press", seq=refused, button="0")["code"] == "stale"


def test_allow_anyway_still_works_when_only_others_have_moved_and_the_turn_has_passed(server):
    gm = server.table(["5e"], {"ann": {}, "bob": {"at": [0, 5]}, "orc": {"at": [5, 0]}})
    start(gm)
    refused = gm.do("move", "orc", with_={"to": [10, 0]})["seq"]
    gm.ask("sync", tokens={"bob": {"at": [40, 40]}}, undoable=True)
    gm.do("next")
    assert gm.ask("press", seq=refused, button="0")["at"] == [10, 0]
