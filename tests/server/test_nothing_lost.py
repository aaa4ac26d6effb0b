"""Loading, editing and managing tables lose nothing unless they have said so."""

import json

import pytest

from support.command import run_here

RULES = "rules: [{name: Lucky, bonus: 1}]"
GOBLINS = """
plugins: [lm, house-rules]
options: {house-rules: {text: "rules: [{name: Other, bonus: 9}]"}}
scene: {light: dark, zones: [{terrain: difficult, rect: [20, 20, 30, 30]}]}
tokens:
  goblin: {name: Goblin, hp: 7, at: [5, 0], stats: {mount: horse, steeds: [wolf]}}
  wolf: {name: Wolf, size: large, at: [2.5, 2.5]}
"""
ZONE = {"terrain": "difficult", "rect": [0, 0, 5, 5]}


@pytest.fixture
def gm(server):
    tokens = {
        "ann": {"name": "Ann", "hero": True, "hp": 4, "max_hp": 9},
        "goblin": {"name": "Goblin", "hp": 0, "max_hp": 7, "at": [5, 0], "conditions": ["dead"]},
        "wolf": {"name": "Wolf", "at": [10, 0]},
    }
    options = {"house-rules": {"text": RULES}}
    return server.table(["lm", "house-rules"], tokens, scene={"zones": [ZONE]}, options=options)


def table_of(server, gm):
    welcome = server.join(gm.table).welcome
    rules = gm.ask("rules")
    text = next(p for p in rules["plugins"] if p["id"] == "house-rules")["options"]["text"]
    kept = {name: welcome[name] for name in ("tokens", "scenes", "order", "turn", "initiative")}
    return kept | {"enabled": rules["enabled"], "text": text}


def warnings(result):
    return " ".join(n["text"] for n in result["cards"][0]["lines"] if n["kind"] == "warning")


def test_adding_overwrites_nothing_and_stacks_nobody(server, gm):
    before = table_of(server, gm)
    said = warnings(gm.ask("load", text=GOBLINS, replace=False))
    after = table_of(server, gm)
    assert before["tokens"].items() <= after["tokens"].items()
    goblin, wolf = after["tokens"]["goblin-2"], after["tokens"]["wolf-2"]
    assert (goblin["name"], goblin["hp"], goblin["conditions"]) == ("Goblin 2", 7, [])
    assert goblin["stats"]["steeds"] == ["wolf-2"]
    x, y = wolf["at"]
    cells = [tuple(token["at"]) for token in after["tokens"].values() if token is not wolf]
    cells += [(x + dx, y + dy) for dx in (-2.5, 2.5) for dy in (-2.5, 2.5)]
    assert len(set(cells)) == len(cells)
    scene = after["scenes"]["main"]
    assert (after["text"], scene["light"], scene["zones"][0], len(scene["zones"])) == (
        RULES,
        None,
        ZONE,
        2,
    )
    assert "House rules" in said
    assert "keeps its own terrain, light" in said
    gm.do("undo")
    assert table_of(server, gm) == before


def test_adding_another_games_tokens_is_remarked(gm):
    assert "Check their stats" in warnings(gm.ask("load", fight="variants", replace=False))


def test_a_preview_of_replacing_says_what_would_go_and_changes_nothing(server, gm):
    before = table_of(server, gm)
    preview = gm.ask("load", fight="cave", preview=True)
    for loss in ("Ann, Goblin, Wolf", "The map goes", "House rules: “Rules”"):
        assert loss in warnings(preview)
    assert "seq" not in preview
    assert table_of(server, gm) == before


def test_replacing_can_keep_the_party_and_the_house_rules(server, gm):
    gm.ask(
        "sync", tokens={"theron": {"hero": True, "hp": 3, "at": [50, 50]}, "lurker": {"hero": True}}
    )
    gm.do("start")
    said = warnings(gm.ask("load", fight="cave", keep=True))
    after = table_of(server, gm)
    tokens = after["tokens"]
    assert (tokens["ann"]["hp"], tokens["theron"]["hp"], tokens["theron"]["at"]) == (4, 3, [20, 20])
    assert (tokens["lurker"]["hero"], tokens["lurker-2"]["name"]) == (True, "Cave lurker")
    assert len({tuple(token["at"]) for token in tokens.values()}) == len(tokens)
    assert (after["text"], "house-rules" in after["enabled"], "goblin" in tokens) == (
        RULES,
        True,
        False,
    )
    assert ("Ann" in said, "Goblin" in said, "House rules" in said) == (False, True, False)


def test_house_rules_that_are_switched_off_are_kept_so(server, gm):
    gm.ask("configure", plugins=["lm"])
    gm.ask("load", fight="cave", keep=True)
    after = table_of(server, gm)
    assert (after["text"], "house-rules" in after["enabled"]) == (RULES, False)


def heroes_of(server, gm):
    tokens = server.join(gm.table).welcome["tokens"]
    return {each: token["hp"] for each, token in tokens.items() if token["hero"]}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_sample_heroes_leave_with_their_ready_fight_and_the_gms_own_stay(server, gm, language):
    gm.ask("configure", settings={"language": language})
    gm.ask("load", fight="variants", keep=True)
    gm.do("adjust", target="brenna", with_={"hp": 1})
    gm.ask("load", fight="variants", keep=True)
    assert heroes_of(server, gm) == {"ann": 4, "brenna": 44, "wick": 31}
    gm.ask("load", fight="ambush", keep=True)
    assert heroes_of(server, gm).keys() == {"ann", "lada", "bor", "yar"}


@pytest.mark.parametrize("edit", [{"name": "Mira"}, {"stats": {"luck": 15}}, {"owners": ["pat"]}])
def test_sample_heroes_stay_once_one_is_edited_and_the_newcomers_are_named(server, gm, edit):
    gm.ask("load", fight="marsh")
    gm.ask("sync", tokens={"melia": edit})
    lines = gm.ask("load", fight="variants", keep=True)["cards"][0]["lines"]
    assert heroes_of(server, gm).keys() == {"andros", "melia", "brakos", "brenna", "wick"}
    assert "The scenario's own heroes join them: Brenna, Wick." in [n["text"] for n in lines]


def test_sample_heroes_go_on_into_the_gms_own_file(server, gm):
    gm.ask("load", fight="marsh")
    gm.ask("load", text=GOBLINS, keep=True)
    assert heroes_of(server, gm).keys() == {"andros", "melia", "brakos"}


def test_house_rules_that_do_not_fit_the_new_game_are_kept_but_off(server, gm):
    text = "tables: {lm.loads: {light: {speed: 20}}}"
    assert gm.ask("configure", options={"house-rules": {"text": text}})["type"] == "result"
    said = warnings(gm.ask("load", fight="variants", keep=True))
    after = table_of(server, gm)
    assert (after["text"], "house-rules" in after["enabled"]) == (text, False)
    assert "switched off" in said
    assert "Check the heroes' stats" in said


def test_undoing_a_load_takes_a_sharer_of_an_actor_and_brings_back_one_removed_since(server, gm):
    before = table_of(server, gm)
    gm.ask("load", text="tokens: {goblin: {hp: 5}, twin: {actor: goblin}, wolf: {hp: 3}}")
    gm.ask("sync", tokens={"wolf": None})
    gm.do("undo")
    assert table_of(server, gm) == before


@pytest.mark.parametrize(
    "edit",
    [
        {"tokens": {"wolf": None}},
        {"tokens": {"cub": {"actor": "wolf", "hp": 2, "at": [30, 0]}}},
        {"tokens": {"ann": {"name": "Anna", "stats": {"might": 16}, "max_hp": 3}}},
        {"scene": {"zones": []}},
    ],
)
def test_an_edit_joins_the_one_history(server, gm, edit):
    gm.do("start")
    gm.do("next", with_={"to": "wolf"})
    ann, before = server.join(gm.table, "ann"), table_of(server, gm)
    done = gm.ask("sync", undoable=True, **edit)
    after = table_of(server, gm)
    assert gm.do("undo", with_={"seq": done["seq"]})["outcome"] == "done"
    assert table_of(server, gm) == before != after
    gm.do("redo")
    assert table_of(server, gm) == after
    assert [card for frame in ann.drain() for card in frame["cards"]] == []


def test_the_undo_of_an_old_notice_leaves_a_later_map_alone(gm):
    painted = gm.ask("sync", undoable=True, scene={"zones": []})
    gm.ask("load", fight="cave")
    assert gm.do("undo", with_={"seq": painted["seq"]})["outcome"] == "refused"


def test_an_undos_card_lists_counters(server):
    gm = server.table(["duel"], {"ann": {"stats": {"luck": 3}}})
    gm.do("adjust", target="ann", with_={"counters": {"luck": 1}})
    assert [line["text"] for line in gm.do("undo")["cards"][0]["lines"]] == ["ann: Luck 1 → 3"]


def test_the_whole_export_loads_as_the_table_stands(server, gm):
    gm.do("start")
    other = server.join(f"{gm.table}, again")
    other.ask("load", text=gm.ask("export")["text"])
    assert table_of(server, other) == table_of(server, gm)


def test_an_export_replays_whatever_its_tokens_are_called(server, tmp_path):
    names = ["“q”", "<<", "a: „b“, c", "no\u00a0break", "- “x”", "null"]
    gm = server.table(["duel"], {name: {"stats": {"skill": 20}} for name in names})
    for name in names:
        gm.do("attack", name, name)
    file = tmp_path / "export.yaml"
    file.write_text(gm.ask("export")["text"], encoding="utf-8")
    run = run_here("run", file, "--json")
    assert (run.returncode, run.stderr) == (0, "")
    assert set(json.loads(run.stdout.splitlines()[-1])["tokens"]) == set(names)


def test_a_renamed_table_keeps_its_links_and_files(server, gm):
    owner = server.join("an owner's", key=server.key("an owner's", owner=True))
    folder, name = server.data / "tables" / gm.table, f"{gm.table} renamed"
    folder.mkdir(parents=True)
    assert gm.ask("rename-table", table=gm.table, name=name)["code"] == "forbidden"
    assert owner.ask("rename-table", table=gm.table, name=owner.table)["path"] == ["name"]
    tables = owner.ask("rename-table", table=gm.table, name=name)["tables"]
    assert (name in tables, gm.table in tables, folder.with_name(name).is_dir()) == (
        True,
        False,
        True,
    )
    welcome = server.join(gm.table, key=gm.key).welcome
    assert (welcome["table"], len(welcome["tokens"])) == (name, 3)


def test_a_deleted_table_turns_its_people_out_and_leaves_a_copy(own_server):
    owner = own_server.join("mine", key=own_server.key("mine", owner=True))
    gm = own_server.table(["duel"], {"ann": {}})
    assert "another" in owner.ask("delete-table", table="mine")["reason"]
    assert owner.ask("delete-table", table=gm.table)["tables"] == ["mine"]
    assert gm.until(type="error")["code"] == "wrong-key"
    assert own_server.join(gm.table).welcome["tokens"] == {}
    assert len(list(own_server.data.glob("*before-delete*"))) == 1


def test_restarts_drop_the_owners_unused_keys_and_not_the_one_in_use(server):
    name = "restarted"
    in_use, unused = (server.key(name, owner=True) for _ in range(2))
    server.join(name, key=in_use)
    for _ in range(10):
        server.key(name, owner=True)
    assert len(server.join(name, key=in_use).ask("keys")["keys"]) < 10
    assert server.dial().ask("hello", protocol=1, table=name, key=unused)["code"] == "wrong-key"


def test_a_fight_of_another_game_that_cannot_be_added_says_that_this_is_why(server):
    gm = server.table(["wanderers"], {"ann": {}})
    ready = gm.ask("load", fight="hydra", replace=False)["message"]
    assert ready.startswith("This fight was made for Labyrinths & Minotaurs, and cannot be added")
    text = "plugins: [lm]\ntokens:\n  bob: {stats: {weapon: spear}}\n"
    typed = gm.ask("load", text=text, replace=False)["message"]
    assert all(part in typed for part in ("line 3", "the table plays Wanderers", "“spear”"))


def test_the_undo_of_a_load_tells_of_no_wound(server):
    gm = server.table(["lm"], {"chief": {"hp": 3}})
    gm.ask("load", fight="marsh")
    for do in ("undo", "redo"):
        assert "HP" not in str(gm.do(do)["cards"])


def test_undo_puts_the_tokens_back_in_their_order_for_good(own_server):
    gm = own_server.table(["lm"], {"ann": {}, "chief": {"at": [5, 0]}, "bob": {"at": [0, 5]}})

    def listed():
        return list(own_server.join(gm.table).welcome["tokens"])

    before = listed()
    gm.ask("sync", tokens={"ann": None}, undoable=True)
    assert gm.do("undo")["listed"] == listed() == before
    gm.ask("load", fight="marsh")
    loaded = listed()
    for do, order in (("undo", before), ("redo", loaded), ("undo", before)):
        gm.do(do)
        assert listed() == order
    own_server.kill()
    own_server.start()
    assert listed() == before


def test_a_newcomer_does_not_take_the_name_of_a_hero_who_is_kept(server):
    gm = server.table(["duel"], {"ann": {"hero": True, "name": "Brenna"}})
    text = "plugins: [duel]\ntokens:\n  bob: {hero: true, name: Brenna}\n"
    gm.ask("load", text=text, keep=True)
    tokens = server.join(gm.table).welcome["tokens"]
    assert {k: token["name"] for k, token in tokens.items()} == {"ann": "Brenna", "bob": "Brenna 2"}


def test_a_height_of_nothing_is_no_new_position(server):
    gm = server.table(["duel"], {"ann": {"at": [5, 5]}})
    edit = gm.ask("sync", tokens={"ann": {"at": [5, 5, 0], "hidden": True}}, undoable=True)
    assert [line["text"] for line in edit["cards"][0]["lines"]] == ["ann has new values: Hidden"]


@pytest.mark.parametrize("replace", [True, False])
def test_a_files_setting_that_the_table_does_not_take_is_named(gm, replace):
    text = "settings: {foe_hp: none, hold: false}\ntokens: {rat: {}}"
    said = warnings(gm.ask("load", text=text, replace=replace))
    assert "not the file's: Players see enemies' hit points." in said
