"""The library in the token form, and making a power with no YAML."""

import pytest
from playwright.sync_api import expect

from support.translation import latin_words

LIBRARY = """
powers:
  frost-ring:
    name: {en: Ring of frost, ru: Кольцо стужи}
    range: 60
    area: circle 20
    save: con
    dc: 13
    half: true
    damage: 3d6 cold
    tags: [spell]
    then: [{push: 5}]
  frost-touch: {name: Frost touch, range: touch, damage: 1d4 cold}
creatures:
  rime-ox: {name: Rime ox, size: large, hp: 33, stats: {ac: 14, powers: [frost-touch]}}
"""
TOKENS = {
    "witch": {"name": "Witch", "hero": True},
    "wolf": {"name": "Wolf", "at": [5, 0], "hp": 20},
}


@pytest.fixture
def bare(server):
    return server.table(["5e"], TOKENS)


@pytest.fixture
def stocked(server):
    return server.table(["5e", "house-rules"], TOKENS, options={"house-rules": {"text": LIBRARY}})


def edit(gm, token_id):
    gm.select(token_id)
    gm.button("Edit", gm.dock).click()


def fill(form, **fields):
    for label, value in fields.items():
        field = form.get_by_label(label, exact=True)
        if value is True:
            field.check()
        elif field.evaluate("node => node.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(value)


def save_token(gm):
    expect(gm.dialog).to_have_count(1)
    gm.button("Save", gm.dialog).click()
    expect(gm.dialog).to_have_count(0)


def test_a_gm_makes_a_power_and_sees_its_odds_before_saving(sit, bare, state):
    gm = sit(bare)
    edit(gm, "witch")
    gm.button("New ability").click()
    form = gm.page.get_by_role("dialog", name="New ability")
    fill(form, Name="Acid spit", Uses="2", Area="Cone", Roll="Save: Dexterity", Difficulty="12")
    fill(form, **{"Radius or length, ft": "15", "They come back": "Short rest", "Damage": "2d"})
    expect(form.locator(".trial")).to_contain_text("“2d” is not a dice formula")
    gm.button("Give it to the token").click()
    expect(form.get_by_role("alert")).to_contain_text("Damage: “2d”")
    fill(form, Damage="8", Poisoned=True, **{"Type of damage": "acid", "Half on a save": True})
    fill(form, **{"It lasts": "Rounds", "How many": "2"})
    expect(form.locator(".trial td")).to_have_text(["55%", "6.2", "0%"])
    assert bare.drain() == []
    gm.button("Give it to the token").click()
    save_token(gm)
    assert state(bare)["tokens"]["witch"]["stats"]["powers"] == [
        {"name": "Acid spit", "uses": 2, "per": "short", "area": {"shape": "cone", "size": 15}}
        | {"save": "dex", "dc": 12, "half": True, "damage": "8 acid"}
        | {"apply": ["poisoned"], "lasts": "2 rounds"}
    ]
    expect(gm.power("acid-spit")).to_contain_text("2/2")


def test_a_power_in_place_is_changed_to_follow_a_hit(sit, bare, state):
    venom = {"name": "Venom", "range": 30, "save": "con", "dc": 11, "half": True}
    venom |= {"damage": "4 poison", "say": "It stings."}
    bare.ask("sync", tokens={"wolf": {"stats": {"powers": [venom]}}})
    gm = sit(bare)
    edit(gm, "wolf")
    gm.button("Edit: Venom").click()
    form = gm.page.get_by_role("dialog", name="Ability", exact=True)
    expect(form.get_by_label("Type of damage")).to_have_value("poison")
    fill(form, Roll="—", **{"It works": "After a hit"})
    expect(form.locator(".trial td")).to_have_text(["4", "0%"])
    gm.button("Give it to the token").click()
    save_token(gm)
    kept = {"name": "Venom", "on": "hits", "damage": "4 poison", "say": "It stings."}
    assert state(bare)["tokens"]["wolf"]["stats"]["powers"] == [kept]
    blow = bare.do("attack", "wolf", "witch", dice={"attack": 19})
    assert "It stings." in str(blow["cards"])


def test_powers_and_creatures_are_found_in_the_library(sit, stocked, state):
    gm = sit(stocked)
    edit(gm, "witch")
    search = gm.dialog.get_by_label("Add from the library")
    search.fill("no such thing")
    expect(gm.dialog).to_contain_text("Nothing has such a name.")
    expect(gm.dialog.locator(".unsaved")).to_have_count(0)
    search.fill("frost ring")
    gm.button("Ring of frost").click()
    search.fill("frost touch")
    search.press("Enter")
    expect(gm.dialog.locator(".power-list li")).to_have_text(["Ring of frost", "Frost touch"])
    gm.button("Remove: Frost touch").click()
    save_token(gm)
    assert state(stocked)["tokens"]["witch"]["stats"]["powers"] == ["frost-ring"]

    gm.button("Add tokens").click()
    fill(gm.dialog, **{"How many": "2", "Or take a creature from the library": "rime"})
    gm.button("Rime ox Large · Hit points 33").click()
    expect(gm.dialog.locator(".derived")).to_contain_text("Armour Class 14")
    gm.button("Add", gm.dialog).click()
    expect(gm.row("rime-ox-2")).to_contain_text("33/33")
    ox = state(stocked)["tokens"]["rime-ox-1"]
    assert (ox["name"], ox["size"], ox["stats"]["ac"]) == ("Rime ox 1", "large", 14)
    assert [feet % 5 for feet in ox["at"][:2]] == [2.5, 2.5]


def test_a_copy_goes_to_the_gms_library_with_all_that_the_form_does_not_show(sit, stocked):
    def definitions():
        return {each["name"]: each["definition"] for each in stocked.ask("library")["powers"]}

    gm = sit(stocked)
    gm.show("rules")
    gm.button("New ability").click()
    fill(gm.dialog, **{"Start from a copy of": "ring of frost"})
    gm.button("Ring of frost").click()
    expect(gm.dialog).to_contain_text("They are kept as they are.")
    gm.button("Save for this table").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("already has “Ring of frost”")
    fill(gm.dialog, Name="Ring of fire", **{"Type of damage": "fire"})
    gm.button("Save for this table").click()
    expect(gm.dialog).to_have_count(0)
    changes = {"name": "Ring of fire", "damage": [{"amount": "3d6", "type": "fire"}]}
    assert definitions()["ring-of-fire"] == definitions()["frost-ring"] | changes

    gm.button("Edit: Ring of fire").click()
    fill(gm.dialog, Difficulty="15")
    gm.button("Save for this table").click()
    expect(gm.dialog).to_have_count(0)
    assert str(definitions()["ring-of-fire"]["dc"]) == "15"
    stocked.ask("sync", tokens={"wolf": {"stats": {"powers": [{"from": "ring-of-fire"}]}}})
    gm.button("Remove: Ring of fire").click()
    gm.button("Remove", gm.dialog).click()
    expect(gm.dialog.get_by_role("alert")).to_have_text("First take it off these tokens: Wolf.")
    stocked.ask("sync", tokens={"wolf": {"stats": {"powers": []}}})
    gm.pause()
    gm.button("Remove", gm.dialog).click()
    expect(gm.button("Edit: Ring of fire")).to_have_count(0)
    assert "ring-of-fire" not in definitions()


def test_an_open_form_gains_the_stats_of_rules_that_come_later(sit, empty):
    gm = sit(empty)
    gm.page.get_by_role("button", name="Add tokens").click()
    fill(gm.dialog, Name="Ann")
    empty.ask("configure", plugins=["5e"])
    expect(gm.dialog.get_by_label("Armour Class")).to_be_visible()
    expect(gm.dialog.get_by_label("Name", exact=True)).to_have_value("Ann")


def test_a_russian_gm_keeps_a_power_in_a_library_that_was_off(sit, bare, state):
    gm = sit(bare, locale="ru")
    gm.select("witch")
    gm.button("Изменить", gm.dock).click()
    gm.button("Новая способность").click()
    form = gm.page.get_by_role("dialog", name="Новая способность")
    fill(form, **{"Название": "Злой плевок, ёдкий", "Урон": "1к4 + 2"})
    expect(form.locator(".trial td")).to_have_text(["4,5", "0%"])
    assert latin_words(form.inner_text()) == {"Witch", "Wolf", "potion", "spell"}
    gm.button("Сохранить для этого стола").click()
    expect(gm.dialog.locator(".power-list li")).to_have_text("Злой плевок, ёдкий")
    gm.button("Сохранить", gm.dialog).click()
    gm.dock.get_by_role("button", name="Злой плевок").click()
    gm.token("wolf").click()
    bare.until(do="use")
    assert 14 <= state(bare)["tokens"]["wolf"]["hp"] <= 17


def test_a_slip_in_a_weapons_tag_is_warned_of_in_the_form_and_once_it_is_in_the_library(sit, bare):
    gm = sit(bare)
    edit(gm, "witch")
    gm.button("New ability", gm.dialog).click()
    form = gm.dialog.last
    fill(form, **{"Name": "Rime", "It works": "After a hit", "Damage": "1d4"})
    form.locator("[data-field=weapon] input").fill("mele")
    expect(form.get_by_role("alert")).to_contain_text("Did you mean: melee?")
    gm.button("Save in my library", form).click()
    expect(gm.notice).to_contain_text("Did you mean: melee?")
