"""What people really type is understood, or answered where they typed it, in their language."""

import pytest

TOKENS = {
    "ann": {"name": "Ann", "hero": True, "owners": ["Ann"], "hp": 15},
    "orc": {"name": "Orc", "at": [5, 0], "hp": 30},
}


@pytest.fixture
def gm(server):
    return server.table(["lm", "house-rules"], TOKENS)


@pytest.fixture
def fifth(server):
    return server.table(["5e", "house-rules"], TOKENS)


def after(result, field):
    return [update["after"] for update in result["updates"] if update["field"] == field]


def warnings(result):
    return [line["text"] for line in result["cards"][0]["lines"] if line["kind"] == "warning"]


def house_rule(gm, rule, **fields):
    text = f"rules:\n  - name: Mine\n    {rule}\n"
    return gm.ask("configure", options={"house-rules": {"text": text}}, **fields)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("ruleset", ["lm", "5e", "wanderers"])
def test_every_label_of_a_stats_choice_or_a_condition_is_taken_for_it(server, ruleset, language):
    gm = server.join(server.table([ruleset], {"ann": {}}).table, language=language)
    rules = gm.ask("rules")
    for field in rules["stats"]:
        for choice in field["choices"] if field["type"] == "choice" else ():
            gm.ask("sync", tokens={"ann": {"stats": {field["name"]: None}}})
            result = gm.ask("sync", tokens={"ann": {"stats": {field["label"]: choice["label"]}}})
            stored = after(result, "stats")[0][field["name"]]
            assert stored.lower().replace(" ", "-") == choice["value"].replace("_", "-")
    labels = [each["label"] for each in rules["conditions"]]
    result = gm.ask("sync", tokens={"ann": {"conditions": labels}})
    assert after(result, "conditions") == [sorted(each["value"] for each in rules["conditions"])]


def test_actions_parameters_settings_sides_and_answers_go_by_their_labels(gm):
    assert after(gm.do("Adjust", target="orc", with_={"Хиты": 5}), "hp") == [5]
    assert after(gm.ask("sync", tokens={"orc": {"side": "Heroes"}}), "side") == ["heroes"]
    assert after(gm.ask("sync", tokens={"orc": {"side": "враги"}}), "side") == ["foes"]
    gm.ask("configure", settings={"Игроки видят хиты врагов": "Полоской", "hold": "да"})
    assert gm.ask("rules")["settings"]["foe_hp"] == "bar"
    gm.send(type="action", id="blow", do="Атака", by="ann", target="orc")
    gm.send(type="answer", id=gm.until(type="question")["id"], value="отклонить")
    assert gm.until(id="blow")["rule"] == "bridge.approval"


def test_a_near_miss_of_a_label_is_offered_that_label_with_no_path(server, gm):
    russian = server.join(gm.table, language="ru")
    field = next(f for f in russian.ask("rules")["stats"] if f["name"] == "load")
    label = field["choices"][0]["label"]
    error = russian.ask("sync", tokens={"orc": {"stats": {"load": label + "ъ"}}})
    assert (error["path"], error["about"]) == (
        ["tokens", "orc", "stats", "load"],
        f"Orc, {field['label']}",
    )
    assert f": {label}" in error["reason"]
    assert not any(char.isascii() and char.isalpha() for char in error["reason"])


def test_a_link_controls_its_users_token_in_any_letter_case(server, gm):
    assert server.join(gm.table, "ann").do("attack", "ann", "orc")["type"] == "result"


@pytest.mark.parametrize(
    ("patch", "field"), [({"hp": -3}, "hp"), ({"hp": 31}, "hp"), ({"side": "heros"}, "side")]
)
def test_an_edit_that_is_a_slip_is_an_error(gm, patch, field):
    error = gm.ask("sync", undoable=True, tokens={"orc": patch})
    assert error["path"] == ["tokens", "orc", field]


def test_a_lowered_maximum_lowers_hit_points(gm):
    assert after(gm.ask("sync", undoable=True, tokens={"ann": {"max_hp": 8}}), "hp") == [8]


@pytest.mark.parametrize("ruleset", ["lm", "5e", "wanderers"])
@pytest.mark.parametrize("by_edit", [True, False])
def test_a_foe_set_to_nothing_is_down_and_one_healed_is_up(server, ruleset, by_edit):
    gm = server.table([ruleset], TOKENS)

    def set_hits(hp):
        if by_edit:
            return gm.ask("sync", undoable=True, tokens={"orc": {"hp": hp}})
        return gm.do("adjust", target="orc", with_={"hp": hp, "add": []})

    assert "dead" in after(set_hits(0), "conditions")[0]
    assert gm.do("attack", "orc", "ann")["outcome"] == "refused"
    assert "dead" not in after(set_hits(5), "conditions")[0]


@pytest.mark.parametrize("ruleset", ["lm", "5e", "wanderers"])
def test_a_move_cannot_end_on_a_foe(server, ruleset):
    gm = server.table([ruleset], TOKENS)
    assert gm.do("move", "ann", with_={"to": [5, 0]})["rule"] == f"{ruleset}.move"
    assert len(warnings(gm.do("move", "ann", with_={"to": [5, 0]}, force=True))) == 1


def test_a_condition_of_ones_own_is_said_to_be_only_a_mark(fifth):
    assert warnings(fifth.do("adjust", target="orc", with_={"add": "Knocked flat"})) == [
        "“Knocked flat” is no condition of these rules, so it is only a mark."
    ]
    (warning,) = warnings(fifth.do("adjust", target="orc", with_={"add": "pron"}))
    assert warning.endswith("Did you mean: prone?")


def test_a_form_can_ask_for_slips_before_it_is_sent(fifth):
    power = {"on": "hits", "when": {"tags": ["mele"]}}
    reply = fifth.ask("slips", conditions=["Hexed by Baba", "Лежит ничком", "pron"], power=power)
    assert [each.split()[-1] for each in reply["conditions"]] == ["mark.", "prone?"]
    assert reply["power"] == ["“mele” may be a slip. Did you mean: melee?"]


@pytest.mark.parametrize(
    ("tags", "warning"),
    [
        ("Скимитар, melee", None),
        ("scimtar", "Did you mean: scimitar?"),
        ("moonlit", "Nothing at this table has"),
        ("shortbow, Скимитар", "they are different attacks"),
    ],
)
def test_the_attack_that_an_ability_waits_for_is_held_against_the_tables(server, tags, warning):
    gm = server.table(["5e"], {"goblin": {"from": "goblin"}})
    told = gm.ask("slips", power={"on": "hits", "when": {"tags": tags}})["power"]
    assert [warning in each for each in told] == ([True] if warning else [])


@pytest.mark.parametrize("called", ["Shortbow", "Короткий лук"])
def test_an_ability_knows_an_attack_by_its_name_in_either_language(server, called):
    venom = {"name": "Venom", "on": "hits", "when": {"tags": called}, "apply": "poisoned"}
    archer = {"from": "goblin", "at": [30, 0], "stats": {"powers": [venom]}}
    gm = server.table(["5e"], {"ann": TOKENS["ann"], "goblin": archer})
    shot = gm.do("attack", "goblin", "ann", with_={"weapon": "shortbow"}, dice={"attack": 19})
    assert after(shot, "conditions") == [["poisoned"]]


@pytest.mark.parametrize(
    ("rule", "offered"),
    [
        ("damage: 5 fier", "fire"),
        ("when: {by: {side: heros}}\n    bonus: 1", "heroes"),
        ("when: {target: Лежит нечком}\n    bonus: 1", "Лежит ничком"),
    ],
)
def test_a_slip_in_house_rules_comes_back_with_its_line(fifth, rule, offered):
    for preview in (True, False, True):
        (warning,) = house_rule(fifth, rule, preview=preview)["warnings"]
        assert (warning["path"], warning["line"]) == (["options", "house-rules", "text"], 3)
        assert f"mean: {offered}" in warning["reason"]


@pytest.mark.parametrize("when", ["by: hero", "by: Герои", "target: Лежит ничком"])
def test_house_rules_take_labels_and_plain_words(fifth, when):
    fifth.do("adjust", target="orc", with_={"add": "prone"})
    assert "warnings" not in house_rule(fifth, f"when: {{{when}}}\n    bonus: 7")
    assert "house-rules.mine" in str(fifth.do("attack", "ann", "orc")["cards"])
    assert "house-rules.mine" not in str(fifth.do("attack", "orc", "ann")["cards"])


@pytest.mark.parametrize("rule", ["  bonus: 1", "bonus: [1", 'bonus: "1', "bonus: 1\n   roll: any"])
def test_yaml_that_cannot_be_read_is_explained_in_russian(server, gm, rule):
    error = house_rule(server.join(gm.table, language="ru"), rule)
    assert error["line"] >= 3
    assert not any(char.isascii() and char.isalpha() for char in error["reason"])


def test_a_preview_lists_its_dice_and_typed_faces_are_used_or_named(server):
    gm = server.table(["wanderers"], TOKENS)
    blow = {"with_": {"flourish": True}}
    rolls = gm.do("attack", "ann", "orc", preview=True, **blow)["rolls"]
    assert next(roll["sides"] for roll in rolls if roll["label"] == "flourish") == [6]
    too_many = {rolls[0]["label"]: [*rolls[0]["sides"], 4]}
    result = gm.do("attack", "ann", "orc", dice=too_many, **blow)
    assert any(text.endswith("not used: 4.") for text in warnings(result))


def test_the_zero_of_percentile_dice_is_their_highest_face(server):
    gm = server.table(["wanderers"], TOKENS)
    (roll, *_) = gm.do("attack", "ann", "orc", preview=True)["rolls"]
    result = gm.do("attack", "ann", "orc", dice={roll["label"]: ["00"] * len(roll["sides"])})
    assert [die["face"] for die in result["cards"][0]["lines"][0]["dice"]] == roll["sides"]


def test_a_click_on_a_foe_finds_an_attack_that_can_be_made(server):
    attacks = {
        "sword": {"bonus": 4, "damage": "1d6"},
        "bow": {"bonus": 4, "damage": "1d6", "range": [80, 320]},
    }
    tokens = TOKENS | {"orc": {"at": [5, 0], "stats": {"attacks": attacks}}}
    gm = server.table(["5e"], tokens | {"far": {"at": [60, 0]}, "gone": {"at": [900, 0]}})
    found = [
        gm.ask("actions", token="orc", target=each)["suggested"] for each in ("ann", "far", "gone")
    ]
    assert [each and each["with"] for each in found] == [{}, {"weapon": "bow"}, None]

    gm.ask("sync", tokens={"orc": {"owners": ["pat"]}})
    gm.do("start", with_={"initiative": {"ann": 99}})
    for peer in (gm, server.join(gm.table, "pat")):
        out_of_turn = [peer.ask("actions", token="orc", target=each) for each in ("ann", "far")]
        assert [each["suggested"] for each in out_of_turn] == [None, None]
        assert [each["closest"]["with"] for each in out_of_turn] == [{}, {"weapon": "bow"}]


def test_after_a_bite_the_attack_that_is_found_is_a_claw(server):
    attacks = {name: {"bonus": 4, "damage": "1d6"} for name in ("bite", "claw")}
    stats = {"attacks": attacks, "multiattack": ["bite", "claw", "claw"]}
    gm = server.table(["5e"], TOKENS | {"orc": {"at": [5, 0], "stats": stats}})
    gm.do("start", with_={"initiative": {"orc": 2, "ann": 1}})
    made = []
    while found := gm.ask("actions", token="orc", target="ann")["suggested"]:
        assert gm.do("attack", "orc", "ann", with_=found["with"], dice={"attack": 1})["total"] == 5
        made.append(found["with"].get("weapon", "bite"))
    assert made == ["bite", "claw", "claw"]


def test_choices_are_listed_by_their_plainest_russian_names(server):
    gm = server.join(server.table(["lm"], {}).table, language="ru")
    reason = gm.ask("sync", tokens={"a": {"stats": {"armour": ["кираса"]}}})["reason"]
    assert "Нагрудник" in reason
    assert "Премия" not in reason


@pytest.mark.parametrize("ruleset", ["5e", "lm"])
def test_an_attack_on_the_dead_is_warned_of(server, ruleset):
    tokens = {"ann": {"hero": True}, "orc": {"name": "Orc", "at": [5, 0], "hp": 100}}
    gm = server.table([ruleset], tokens)

    def warnings():
        lines = gm.do("attack", "ann", "orc", preview=True)["cards"][0]["lines"]
        return [line["text"] for line in lines if line["kind"] == "warning"]

    assert warnings() == []
    gm.ask("sync", tokens={"orc": {"hp": 0, "conditions": ["dead"]}})
    assert warnings() == ["Orc is already dead."]


def test_adding_a_file_names_the_newcomers(server):
    gm = server.table(["duel"], {"ann": {"name": "Ann"}})
    added = gm.ask("load", text="tokens: {orc: {name: Orc, at: [20, 0]}}", replace=False)
    assert [line["text"] for line in added["cards"][0]["lines"]] == ["Added: Orc."]


@pytest.mark.parametrize(
    ("ruleset", "usual", "huge"), [("5e", 20, 220), ("lm", -20, -22), ("wanderers", 50, 500)]
)
def test_a_modifier_beyond_the_dice_is_warned_of(server, ruleset, usual, huge):
    gm = server.table([ruleset], TOKENS)
    assert warnings(gm.do("attack", "ann", "orc", modifier=usual, preview=True)) == []
    (warning,) = warnings(gm.do("attack", "ann", "orc", modifier=huge, preview=True))
    assert f"{huge:+} is more than the dice can roll" in warning


def test_a_form_warns_of_no_full_hit_points(fifth):
    assert not fifth.ask("figures", patch={"max_hp": 1}).get("warnings")
    assert list(fifth.ask("figures", patch={"max_hp": 0})["warnings"]) == ["max_hp"]


@pytest.mark.parametrize(("seconds", "warned"), [(1.5, True), ("2", True), (15, False), (0, False)])
def test_too_little_time_for_a_question_is_warned_of(fifth, seconds, warned):
    reply = fifth.ask("configure", settings={"question_seconds": seconds})
    assert ("warnings" in reply) == warned
