"""Loading and editing lose nothing, and a mistake in a form never becomes a number."""

import pytest
from playwright.sync_api import expect

HOUSE_RULES = "# ours\nrules: []\n"


def edit(gm, token, **fields):
    gm.select(token)
    gm.button("Edit").click()
    for label, text in fields.items():
        gm.dialog.get_by_label(label, exact=True).fill(text)
    gm.button("Save").click()


def test_a_load_says_what_will_go_and_keeps_the_party_and_house_rules(sit, marsh, state):
    plugins = [*marsh.ask("rules")["enabled"], "house-rules"]
    marsh.ask("configure", plugins=plugins, options={"house-rules": {"text": HOUSE_RULES}})
    marsh.ask("sync", tokens={"andros": {"stats": {"might": 16}}})
    gm = sit(marsh)
    gm.button("Load a scenario").click()
    gm.dialog.get_by_label("Or a ready fight").select_option("cave")
    expect(gm.dialog.locator(".foreseen")).to_contain_text("Raider chief")
    gm.button("Load").click()
    expect(gm.token("lurker")).to_be_visible()
    assert "andros" in state(marsh)["tokens"]
    gm.show("rules")
    editor = gm.page.locator('[data-plugin="house-rules"]').get_by_role("textbox")
    expect(editor).to_have_value(HOUSE_RULES)


def test_adding_a_fight_overwrites_and_stacks_nothing(sit, marsh, state):
    marsh.do("adjust", target="raider", with_={"hp": 1})
    before = state(marsh)["tokens"]
    gm = sit(marsh)
    gm.button("Load a scenario").click()
    gm.dialog.get_by_label("Or a ready fight").select_option("marsh")
    gm.dialog.get_by_label("What to do with it").select_option(label="Add to what is on the table")
    gm.button("Load").click()
    expect(gm.map.locator(".token")).to_have_count(2 * len(before))
    after = state(marsh)["tokens"]
    assert before.items() <= after.items()
    assert len({tuple(token["at"][:2]) for token in after.values()}) == len(after)


def test_undo_takes_back_the_last_edit_and_a_removed_token_keeps_its_turn(sit, duel, state):
    duel.do("start", with_={"initiative": {"ann": 20, "orc": 15, "bob": 10, "imp": 5}})
    gm = sit(duel)
    edit(gm, "orc", Guard="16")
    gm.button("Edit").click()
    gm.button("Remove").click()
    expect(gm.token("orc")).to_have_count(0)
    gm.page.keyboard.press("Control+z")
    expect(gm.page.locator(".member .name")).to_have_text(["Ann", "Orc", "Bob", "Imp"])
    gm.page.keyboard.press("Control+z")
    expect(gm.page.locator(".entry.undone")).to_have_count(2)
    now = state(duel)
    assert (now["tokens"]["orc"]["stats"], now["round"]) == ({"guard": 14}, 1)


def test_hit_points_and_sides_in_the_form_mean_what_was_typed(sit, duel, state):
    duel.do("attack", "ann", "imp", dice={"attack": 20, "damage": 6})
    gm = sit(duel)
    edit(gm, "orc", **{"Hit points": "-3", "Side": "Heroes"})
    gm.expect_hits("orc", 7)
    edit(gm, "bob", **{"Full hit points": "8"})
    expect(gm.row("bob")).to_contain_text("8/8")
    assert state(duel)["tokens"]["orc"]["side"] == "heroes"


def test_a_form_does_not_overwrite_a_wound_that_came_while_it_was_open(sit, duel):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Hit points", exact=True).fill("9")
    duel.do("adjust", target="orc", with_={"hp_change": -5})
    gm.expect_hits("orc", 5)
    gm.button("Save").click()
    expect(gm.dialog.get_by_role("alert")).to_be_visible()
    gm.expect_hits("orc", 5)


def test_several_tokens_get_a_wound_and_a_condition_of_the_gms_own_on_one_card(sit, duel):
    gm = sit(duel)
    gm.select("orc", "imp")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Hit points").fill("-1")
    gm.dialog.get_by_label("A condition of your own").fill("cursed")
    gm.button("Apply").click()
    expect(gm.row("imp")).to_contain_text("cursed", ignore_case=True)
    gm.expect_hits("orc", 9)
    assert [frame["do"] for frame in duel.drain()] == ["adjust"]


def test_a_misspelt_condition_is_warned_of_under_its_box(sit, server):
    gm = sit(server.table(["5e"], {"orc": {}}))
    gm.select("orc")
    gm.button("Adjust").click()
    box, warning = gm.dialog.get_by_label("A condition of your own"), gm.dialog.get_by_role("alert")
    box.fill("pron")
    expect(warning).to_contain_text("Did you mean: prone?")
    box.fill("hexed")
    expect(warning).to_have_text("“hexed” is no condition of these rules, so it is only a mark.")
    box.fill("Prone")
    expect(warning).to_have_count(0)


def test_a_players_name_matches_in_any_case(sit, duel):
    expect(sit(duel, "PAT").token("ann")).to_have_attribute("aria-pressed", "true")


def test_house_rules_are_checked_in_the_editor_as_they_are_typed(sit, server):
    table = server.table(["5e", "house-rules"], {"ann": {}})
    gm = sit(table, locale="ru")
    gm.show("rules")
    panel = gm.page.locator('[data-plugin="house-rules"]')
    panel.get_by_role("textbox").fill("rules:\n  - name: a\n   damage: 5\n")
    expect(panel.get_by_role("alert")).to_contain_text("Строка 3")
    assert not any("a" <= letter <= "z" for letter in panel.get_by_role("alert").inner_text())
    gm.button("English").click()
    expect(panel.get_by_role("alert")).to_contain_text("Line 3")
    panel.get_by_role("textbox").fill("rules:\n  - name: a\n    damage: 5 fier\n")
    expect(panel.get_by_role("alert")).to_contain_text("Did you mean: fire")
    assert table.drain() == []


def test_a_likely_slip_is_named_under_its_field_and_can_still_be_saved(sit, empty):
    empty.ask("load", fight="variants")
    sit(empty, "Ann")
    gm = sit(empty)
    gm.select("ogre")
    gm.button("Edit").click()
    for label, name, typed, warning in (
        ("Side", "side", "Fose", "Did you mean: foes"),
        ("Played by", "owners", "Anm", "These have one: Ann"),
        ("Strength", "str", "+2", "takes the place of 19"),
        ("Resistances", "resistances", "slashng", "Did you mean: slashing"),
    ):
        gm.dialog.get_by_label(label, exact=True).fill(typed)
        told = gm.dialog.locator(f'[data-field="{name}"]').get_by_text(warning)
        expect(told).to_be_in_viewport(ratio=0.9)
    gm.button("Save").click()
    expect(gm.cards.first).to_contain_text("Nobody else is on the side “Fose”")


def test_a_sign_means_a_change_in_full_hit_points_and_in_initiative(sit, duel, state):
    duel.do("start", with_={"initiative": {"ann": 20, "orc": 15, "bob": 10, "imp": 5}})
    gm = sit(duel)
    edit(gm, "orc", **{"Full hit points": "+4"})
    expect(gm.row("orc")).to_contain_text("10/14")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Initiative").fill("-7")
    gm.button("Apply").click()
    expect(gm.page.locator(".member .name")).to_have_text(["Ann", "Bob", "Orc", "Imp"])
    assert state(duel)["initiative"]["orc"] == 8


def test_hit_points_above_the_maximum_are_refused_in_adjust_and_named_elsewhere(sit, duel):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Hit points").fill("110")
    gm.button("Apply").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("110 is more than the maximum, 10")
    assert "more hit points than the maximum" in str(duel.do("adjust", "orc", with_={"hp": 110}))


def test_load_cannot_be_pressed_before_it_has_said_what_will_go(sit, marsh):
    gm = sit(marsh)
    gm.button("Load a scenario").click()
    gm.dialog.get_by_label("Or a ready fight").wait_for()
    at_once = gm.dialog.get_by_label("Or a ready fight").evaluate(
        """async (list) => {
            list.value = "cave";
            list.dispatchEvent(new Event("change", {bubbles: true}));
            await new Promise(queueMicrotask);
            return list.form.querySelector(".primary").disabled;
        }"""
    )
    assert at_once
    expect(gm.button("Load")).to_be_enabled()
    assert "Raider chief" in gm.dialog.locator(".foreseen").inner_text()


def test_a_load_names_the_waiting_actions_that_it_will_call_off(sit, duel):
    duel.ask("configure", settings={"hold": True})
    gm = sit(duel)
    gm.attack("ann", "orc", attack=20)
    expect(gm.question).to_be_visible()
    gm.button("Load a scenario").click()
    gm.dialog.get_by_label("Or a ready fight").select_option("cave")
    foreseen = gm.dialog.locator(".foreseen")
    expect(foreseen).to_contain_text("will be called off: Attack: Ann → Orc")
    gm.dialog.get_by_label("What to do with it").select_option(label="Add to what is on the table")
    expect(gm.button("Load")).to_be_enabled()
    expect(foreseen).not_to_contain_text("called off")


def test_a_table_with_no_rules_is_not_promised_that_a_load_can_be_undone(sit, empty):
    gm = sit(empty)
    gm.page.get_by_role("button", name="Load a scenario").click()
    expect(gm.dialog).to_contain_text("the load cannot be undone")


def test_a_player_reads_a_condition_of_the_gms_own_as_it_was_typed(sit, duel):
    pat = sit(duel, "pat")
    duel.do("adjust", target="ann", with_={"add": ["Marked by Hera"]})
    duel.ask("sync", tokens={"orc": {"conditions": ["on-fire"]}})
    expect(pat.row("ann")).to_contain_text("Marked by Hera")
    expect(pat.row("orc")).to_contain_text("On fire")
    lifted = duel.do("adjust", target="ann", with_={"lift": ["marked by hera"]})
    assert "Marked by Hera" in lifted["cards"][0]["lines"][0]["text"]


def test_a_sign_is_warned_of_where_an_actions_number_replaces_the_usual_one(sit, empty):
    empty.ask("load", fight="ambush")
    gm = sit(empty)
    gm.select("yar")
    more = gm.more()
    for label in ("Modifier", "Bonus to pierce"):
        more.get_by_label(label, exact=True).fill("+2")
    more.locator("#with-damage").fill("+2")
    expect(more.locator('[data-field="damage"]').get_by_role("alert")).to_contain_text("not added")
    expect(more.get_by_role("alert")).to_have_count(1)


def test_a_warning_names_the_usual_number_and_goes_with_what_it_was_about(sit, server):
    gm = sit(server.table(["lm"], {"ann": {}}))
    gm.select("ann")
    gm.button("Edit").click()
    box, notes = gm.dialog.get_by_label("Might"), gm.dialog.locator('[data-field="might"]')
    box.fill("+500")
    expect(notes).to_contain_text("seldom more than 40")
    expect(notes).to_contain_text("takes the place of 10,")
    box.fill("5o")
    expect(notes.get_by_role("alert")).to_have_count(0)


def test_a_token_that_undo_brings_back_is_listed_in_its_place(sit, duel):
    gm = sit(duel)
    duel.ask("sync", tokens={"ann": None}, undoable=True)
    expect(gm.row("ann")).to_have_count(0)
    duel.do("undo")
    expect(gm.page.locator(".member .name")).to_have_text(["Ann", "Bob", "Orc", "Imp"])


def test_a_typo_in_the_height_is_told_under_that_name(sit, duel):
    gm = sit(duel)
    edit(gm, "orc", **{"Height, ft": "1o"})
    expect(gm.dialog).to_contain_text("Height, ft: “1o” is not a number.")


def test_a_form_asks_before_it_overwrites_a_stat_that_changed_while_it_was_open(sit, duel, state):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Guard", exact=True).fill("1z")
    duel.ask("sync", tokens={"orc": {"hp": 5, "stats": {"guard": 16}}})
    gm.expect_hits("orc", 5)
    gm.button("Save").click()
    expect(gm.dialog).to_contain_text("“1z” is not a number")
    gm.dialog.get_by_label("Guard", exact=True).fill("12")
    gm.button("Save").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Guard 14 → 16")
    assert state(duel)["tokens"]["orc"]["stats"]["guard"] == 16
    gm.button("Save").click()
    expect(gm.dialog).to_have_count(0)
    assert state(duel)["tokens"]["orc"]["stats"]["guard"] == 12


def test_adjust_refuses_a_count_above_its_maximum(sit, server):
    gm = sit(server.table(["5e"], {"ann": {"name": "Ann", "stats": {"slots": {1: 4}}}}))
    gm.select("ann")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Level 1 slots").fill("11")
    gm.button("Apply").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("from 0 to 4, not 11")


@pytest.mark.parametrize("renamed", [False, True])
def test_a_typed_zero_clashes_too_and_the_form_then_shows_what_is_new(sit, duel, state, renamed):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Edit").click()
    gm.dialog.get_by_label("Hit points", exact=True).fill("0")
    if renamed:
        gm.dialog.get_by_label("Name", exact=True).fill("Grub")
    duel.ask("sync", tokens={"orc": {"hp": 5, "stats": {"guard": 17}}})
    gm.expect_hits("orc", 5)
    gm.button("Save").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("since you last saw it")
    expect(gm.dialog.get_by_label("Guard", exact=True)).to_have_value("17")
    orc = state(duel)["tokens"]["orc"]
    assert (orc["name"], orc["hp"]) == ("Orc", 5)
    gm.button("Save").click()
    gm.expect_hits("orc", 0)
    expect(gm.row("orc")).to_contain_text("Grub" if renamed else "Orc")


@pytest.mark.parametrize(("typed", "clashes", "left"), [("7", True, 7), ("-3", False, 2)])
def test_a_plain_number_in_adjust_does_not_wipe_out_a_newer_wound(sit, duel, typed, clashes, left):
    gm = sit(duel)
    gm.select("orc")
    gm.button("Adjust").click()
    gm.dialog.get_by_label("Hit points", exact=True).fill(typed)
    duel.do("adjust", target="orc", with_={"hp": 5})
    gm.expect_hits("orc", 5)
    gm.button("Apply").click()
    if clashes:
        expect(gm.dialog.get_by_role("alert")).to_contain_text("since you last saw it")
        gm.expect_hits("orc", 5)
        gm.button("Apply").click()
    gm.expect_hits("orc", left)
