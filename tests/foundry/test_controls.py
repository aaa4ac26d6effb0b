"""The menu, questions, approval, the settings window and the stats form."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from support.foundry.sheets import skirmish

MODULE = Path(__file__).parents[2] / "adapters" / "foundry"
PATIENTLY = {"timeout": 60_000}


def stats(foundry, name):
    return foundry.console().welcome["tokens"][foundry.ids[name]]["stats"]


def open_stats(foundry, name):
    foundry.gm.close_windows()
    foundry.gm.open_menu(name)
    foundry.gm.click('.rulebridge-menu button:has-text("Stats")')


def test_the_menu_lists_the_servers_actions_with_the_odds(duel):
    gm = duel.gm
    gm.open_menu("ann")
    assert gm.find(".rulebridge-actions button").all_text_contents() == [
        "Attack",
        "Shove",
        "Adjust",
        "Rest",
    ]
    assert gm.find('[name="act"]').is_disabled()
    gm.target("orc")
    odds = gm.find(".rulebridge-chances")
    expect(odds).to_have_text(re.compile("Hit 50%.*mean damage 1.8"), **PATIENTLY)
    gm.fill("reckless", True)
    expect(odds).to_contain_text("Hit 75%", **PATIENTLY)
    gm.fill("boon", 30)
    gm.click('[name="act"]')
    assert duel.token("orc")["hp"] < 20
    assert gm.find(".rulebridge-menu").count() == 0


def test_a_players_menu_has_no_gms_fields_and_no_odds_that_give_a_number_away(duel):
    player = duel.join("player")
    player.target("orc")
    player.open_menu("ann")
    player.find(".rulebridge-odds .rulebridge-advice").wait_for()
    assert player.find('[name="boon"], [name="choose-adjust"], .rulebridge-chances').count() == 0
    duel.console().ask("configure", settings={"open_stats": True})
    player.fill("reckless", True)
    expect(player.find(".rulebridge-chances")).to_contain_text("Hit 75%", **PATIENTLY)


def test_a_point_is_picked_on_the_map(world):
    foundry = world(system="dnd5e").play(["5e", "5e-variants"], skirmish())
    gm = foundry.gm
    gm.target("orc")
    gm.open_menu("ann")
    gm.click('[name="choose-overrun"]')
    gm.click('button:has-text("Pick on the map")')
    gm.click("#board", position={"x": 780, "y": 530})
    assert json.loads(gm.find('[name="to"]').input_value()) == [37.5, 27.5]


def test_a_question_goes_to_the_owner_and_the_gm_can_answer_for_them(duel):
    gm, player, other = duel.gm, duel.join("player"), duel.join("other")
    gm.edit_sheet("ann", {"system.attributes.vigilant": {"value": True}})
    gm.drag("orc", [20, 0])
    assert "Does Ann strike Orc?" in player.find(".rulebridge-question").text_content()
    other.click("#rulebridge-light")
    assert [tab.find(".rulebridge-question").count() for tab in (gm, other)] == [0, 0]
    player.click('.rulebridge-question [name="yes"]')
    assert "(Ann → Orc)" in other.cards()[-1]

    gm.drag("orc", [5, 0])
    gm.drag("orc", [20, 0])
    gm.click("#rulebridge-light")
    gm.click('.rulebridge-question [name="no"]')
    assert player.find(".rulebridge-question").count() == 0
    assert duel.token("orc")["at"] == [20, 0]


def test_a_held_result_applies_only_when_approved(duel):
    gm, player = duel.gm, duel.join("player")
    gm.open_settings("play")
    gm.fill("hold", True)
    gm.close_windows()
    player.target("orc")
    for answer in ("reject", "approve"):
        player.roll("ann", "1d20", [19])
        assert "21 vs 13" in gm.find(".rulebridge-question").text_content()
        assert duel.token("orc")["hp"] == 20
        assert player.find(".rulebridge-question").count() == 0
        gm.click(f'.rulebridge-question [name="{answer}"]')
    assert duel.token("orc")["hp"] < 20


def test_a_gm_with_no_key_of_their_own_toggles_plugins_and_options(world):
    foundry = world().play(["lm", "tactical"], {"ann": {}})
    assistant, console = foundry.join("assistant"), foundry.console()
    assistant.open_settings("rules")
    assistant.fill("plugin-terrain", True)
    assistant.click('.rulebridge-plugin:has([name="plugin-lm"]) summary')
    assistant.fill("lm.might_damage", False)
    assistant.fill("plugin-wanderers", True)
    assert assistant.find('[role="alert"]').text_content()
    assert not assistant.find('[name="plugin-wanderers"]').is_checked()
    rules = console.ask("rules")
    assert sorted(rules["enabled"]) == ["lm", "tactical", "terrain"]
    assert next(p for p in rules["plugins"] if p["id"] == "lm")["options"]["might_damage"] is False
    assistant.fill("plugin-5e", True)
    assert console.ask("rules")["ruleset"] == "5e"


def test_a_unit_that_a_stat_does_not_have_is_warned_of(world):
    foundry = world(system="other").play(["lm"], {"orc": {}})
    open_stats(foundry, "orc")
    foundry.gm.fill("speed", "30 ft")
    foundry.gm.fill("might", "15%")
    [warning] = [each for each in foundry.gm.notices() if "unit" in each]
    assert "Might: the unit changes nothing here, and “15%” counts just as 15 does" in warning
    assert stats(foundry, "orc") == {"speed": 30, "might": 15}


def test_stats_are_typed_once_for_an_actor_with_overrides_for_a_token(world):
    foundry = world(system="other").play(["lm"], {"orc": {}, "twin": {"actor": "orc"}})
    gm = foundry.gm
    open_stats(foundry, "orc")
    gm.fill("might", "+15")
    gm.fill("weapon", "spear")
    gm.fill("shield", "true")
    gm.fill("armour.helmet", True)
    gm.fill("max_hp", 7)
    gm.click('[name="layer-token"]')
    assert gm.find('[name="might"]').get_attribute("placeholder") == "15"
    gm.fill("might", 18)
    gm.fill("hero", "true")
    gm.fill("side", "rebels")
    shared = {"might": 15, "weapon": "spear", "shield": True, "armour": ["helmet"]}
    assert (stats(foundry, "twin"), stats(foundry, "orc")) == (shared, shared | {"might": 18})
    gm.fill("might", "")
    gm.act({"do": "adjust", "by": "twin", "with": {"hp": 3}})
    gm.update(foundry.ids["twin"], {"name": "Twin"})
    orc, twin = (foundry.console().welcome["tokens"][foundry.ids[n]] for n in ("orc", "twin"))
    assert (orc["stats"], orc["hero"], orc["side"], orc["hp"]) == (shared, True, "rebels", 7)
    assert (twin["hp"], twin["max_hp"]) == (3, 7)


def test_a_stat_with_parts_needs_no_json(world):
    foundry = world().play(["5e"], {"orc": {}})
    open_stats(foundry, "orc")
    foundry.gm.click('[name="attacks.add"]')
    foundry.gm.fill("attacks.0:key", "St. Cuthbert's mace")
    foundry.gm.fill("attacks.0.bonus", 4)
    foundry.gm.fill("attacks.0.damage", "1d6+2 bludgeoning, 1d4 fire")
    mace = {"bonus": 4, "damage": ["1d6+2 bludgeoning", "1d4 fire"]}
    assert stats(foundry, "orc") == {"attacks": {"St. Cuthbert's mace": mace}}


def test_any_system_can_be_mapped_by_data_paths(world):
    system = {
        "wounds": {"value": 9, "max": 12},
        "props": {"Def": "14", "life": 6},
        "aim": {"value": 3},
    }
    tokens = {"ann": {}, "orc": {"sheet": {"system": system}, "bar": "wounds"}}
    foundry = world(system="other").play(["duel"], tokens)
    gm, sheet = foundry.gm, "fromUuidSync('Scene.main.Token.orc').actor.system"
    gm.attack("ann", "orc", {"attack": 19, "damage": 4})
    assert gm.run(f"{sheet}.wounds.value") == 5
    gm.open_settings("sheets")
    gm.fill("path-guard", "system.props.Def")
    gm.fill("path-skill", "@aim")
    gm.fill("path-hp", "props.life")
    assert stats(foundry, "orc") == {"guard": 14, "skill": 3}
    gm.attack("ann", "orc", {"attack": 19, "damage": 4})
    assert gm.run(f"[{sheet}.wounds.value, {sheet}.props.life]") == [5, 2]


def test_a_bad_sheet_is_named_once_and_stops_nothing_else(duel):
    for hp in (9, 8):
        duel.gm.edit_sheet(
            "orc", {"system.attributes.guard.value": "high", "system.health.value": hp}
        )
    [notice] = duel.gm.notices()
    assert "Orc, Guard: " in notice
    assert duel.console().welcome["tokens"][duel.ids["orc"]]["hp"] == 8


def test_in_russian(world):
    foundry = world(language="ru").play(["lm"], {"ann": {"name": "Аня"}, "orc": {"at": [5, 0]}})
    fields = foundry.server.join(foundry.table, language="ru").ask("rules")["stats"]
    label = next(field["label"] for field in fields if field["name"] == "might")
    attributes = {"scores": {"a": {"value": "15", "label": label, "dtype": "String"}}}
    foundry.gm.edit_sheet("ann", {"system.attributes": attributes})
    assert stats(foundry, "ann") == {"might": 15}
    foundry.gm.attack("ann", "orc", {"attack": 15, "damage": 3})
    assert not re.search("[a-z]{4}", foundry.gm.cards()[0])
    for tab in ("connection", "rules", "play", "sheets"):
        foundry.gm.open_settings(tab)
        assert "Связь есть" in foundry.gm.find("#rulebridge-settings").text_content()


def test_both_languages_have_every_text_with_the_same_slots():
    def slots(node, path=""):
        if isinstance(node, str):
            return {path: set(re.findall(r"{(\w+)}", node))}
        return {
            k: v for key, inner in node.items() for k, v in slots(inner, f"{path}.{key}").items()
        }

    english, russian = (
        slots(json.loads((MODULE / "lang" / f"{n}.json").read_bytes())) for n in ("en", "ru")
    )
    assert english == russian
