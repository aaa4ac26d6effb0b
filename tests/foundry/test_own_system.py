"""Rulebridge's own game system: actors are made and played on sheets drawn from the rules."""

from playwright.sync_api import expect

from support.foundry import sources

SYSTEM = "rulebridge-system"
PATIENTLY = {"timeout": 60_000}
SHEET = ".rulebridge-sheet"


def begin(world, plugins, *server, **options):
    return world(*server, system=SYSTEM, **options).play(plugins, {})


def make(foundry, name, kind="hero", **ownership):
    """As Foundry's Create Actor does. Returns its UUID."""
    data = {"name": name, "type": kind, "ownership": ownership}
    script = "async (data) => (await CONFIG.Actor.documentClass.create(data)).uuid"
    return foundry.gm.run(script, data)


def place(foundry, actor, name, at):
    """As dragging an actor to the map does."""
    usual = foundry.gm.run("(uuid) => fromUuidSync(uuid).prototypeToken._source", actor)
    token = sources.token(name, {"actor": actor.removeprefix("Actor.")}, foundry.generation)
    token |= usual | sources.corner(at, usual["width"])
    [foundry.ids[name]] = foundry.gm.create("Token", "Scene.main", token)


def open_sheet(tab, uuid):
    """An actor's, or a token's."""
    tab.close_windows()
    script = """async (uuid) => {
        const found = fromUuidSync(uuid);
        await (found.actor ?? found).sheet.render({force: true});
    }"""
    tab.run(script, uuid)


def value(tab, name):
    return tab.find(f'{SHEET} [name="{name}"]').input_value()


def figure(tab, name):
    return tab.find(f'[data-figure="{name}"] b').text_content()


def notices(tab):
    return tab.find("[data-notice]").evaluate_all("(all) => all.map((p) => p.dataset.notice)")


def marked(tab, track):
    boxes = tab.find(f'[name^="counters.{track}."]')
    return boxes.evaluate_all("(all) => all.map((box) => Number(box.checked)).join('')")


def view(foundry, name):
    return foundry.console().welcome["tokens"][foundry.ids[name]]


def from_library(foundry, typed, name):
    gm = foundry.gm
    gm.click('[name="rulebridge-library"]')
    gm.fill("search", typed)
    assert gm.find('[name^="make-"]').count() == 1
    gm.click(f'[name="make-{name}"]')
    return gm.run("game.actors.contents.at(-1).uuid")


def test_an_lm_hero_is_made_and_fights_a_creature_of_the_library(world):
    foundry = begin(world, ["lm"], generation=13)
    gm, player = foundry.gm, foundry.join("player")
    hero = make(foundry, "Andros", player=3)
    open_sheet(player, hero)
    assert (figure(player, "melee"), figure(player, "defence")) == ("+0", "12")
    for name, typed in {"stats.might": 18, "stats.shield": True, "max_hp": 14}.items():
        player.fill(name, typed)
    assert (figure(player, "melee"), figure(player, "defence")) == ("+3", "14")
    player.fill("stats.powers.add", "healing-touch")
    assert (value(player, "hp"), notices(player)) == ("14", ["no-token"])

    minotaur = from_library(foundry, "mino", "minotaur")
    assert (value(gm, "hp"), value(gm, "stats.damage")) == ("26", "2d6+1")
    place(foundry, hero, "andros", [0, 0])
    place(foundry, minotaur, "bull", [7.5, 2.5])
    bull = view(foundry, "bull")
    assert (bull["size"], bull["max_hp"], bull["stats"]["powers"]) == ("large", 26, ["fear"])
    assert notices(player) == []
    assert player.find('[name="do-adjust"]').count() == 0

    gm.attack("bull", "andros", {"attack": 12, "damage": [2, 2]})
    assert value(player, "hp") == "9"
    player.target("bull")
    player.click('[name="do-attack"]')
    player.click('[name="act"]')
    assert "Andros → Minotaur" in player.cards()[-1]
    assert (gm.sent("action")[-1]["do"], gm.sent("action")[-1]["as"]) == ("attack", "player")

    player.target("andros")
    player.click('[name="do-use healing-touch"]')
    player.click('[name="act"]')
    assert int(value(player, "hp")) == foundry.token("andros")["hp"] > 9
    assert player.notices() == gm.notices() == []
    gm.open_settings("connection")
    gm.click('[name="self-check"]')
    assert gm.find('[data-check]:has-text("Missing")').count() == 0
    assert "Present" in gm.find('[data-check="actor-sheets"]').text_content()

    player.click(f"{SHEET} summary")
    player.fill("stats.powers", "healing-touch, feer, feer")
    assert "no ability “feer”" in player.find('[data-notice="problem"]').text_content()
    assert "Andros, Abilities: " in gm.notices()[0]
    assert player.find(".rulebridge-held").all_text_contents() == ["Healing touch", "feer"]
    player.fill("stats.powers", f"{value(player, 'stats.powers')}\nFear")
    player.click('[name="stats.powers.remove-1"]')
    assert view(foundry, "andros")["stats"]["powers"] == ["healing-touch", "Fear"]
    assert (notices(player), player.find('[name="stats.powers"]').is_visible()) == ([], True)


def test_an_embers_hero_marks_boxes_and_keeps_them_without_a_token(world, embers_server):
    foundry = begin(world, ["embers"], embers_server, language="ru")
    gm, player = foundry.gm, foundry.join("player")
    hero, wolf = make(foundry, "Кузнец", player=3), make(foundry, "Волк", "creature")
    open_sheet(player, hero)
    player.fill("stats.scratch_boxes", 4)
    player.fill("stats.might", 5)
    player.fill("stats.powers.add", "flare")
    assert (figure(player, "attack"), marked(player, "scratches")) == ("5", "0000")
    assert player.find('[name="hp"]').count() == 0
    place(foundry, hero, "smith", [0, 0])
    place(foundry, wolf, "wolf", [5, 0])

    gm.target("smith")
    gm.roll("wolf", "3d6cs>=5", [6, 5, 1])
    player.click('.rulebridge-question [name="no"]')
    assert marked(player, "scratches") == "1100"
    player.click('[name="counters.wounds.1"]')
    player.fill("counters.grit", "-2")
    counters = view(foundry, "smith")["counters"]
    assert (counters["scratches"], counters["wounds"], counters.get("grit", 0)) == (2, 1, 0)
    bar = "(uuid) => fromUuidSync(uuid).system.health"
    assert gm.run(bar, hero) == {"value": 4, "max": 7}
    player.click('[name="do-kindle"]')
    player.click('[name="act"]')
    assert foundry.token("smith")["conditions"] == ["kindled"]

    counters = view(foundry, "smith")["counters"]
    gm.run("async (uuid) => void await fromUuidSync(uuid).delete()", foundry.ids["smith"])
    assert (marked(player, "scratches"), notices(player)) == ("1100", ["no-token"])
    place(foundry, hero, "again", [0, 0])
    assert view(foundry, "again")["counters"] == counters
    assert gm.run(bar, hero) == {"value": 4, "max": 7}
    assert player.notices() == gm.notices() == []


def test_hit_points_wait_while_the_rules_count_boxes(world, embers_server):
    foundry = begin(world, ["duel"], embers_server)
    hero = make(foundry, "Ann")
    place(foundry, hero, "ann", [0, 0])
    gm, console = foundry.gm, foundry.console()
    open_sheet(gm, hero)
    gm.fill("max_hp", 20)
    gm.fill("hp", "-3")
    console.ask("configure", plugins=["embers"])
    foundry.settle()
    assert (marked(gm, "wounds"), foundry.token("ann")["hp"]) == ("000", 6)
    console.ask("configure", plugins=["duel"])
    foundry.settle()
    assert (value(gm, "hp"), value(gm, "max_hp")) == ("17", "20")
    assert view(foundry, "ann")["hero"]


def test_a_share_of_hit_points_is_not_taken_for_a_number(world):
    foundry = begin(world, ["duel"])
    gm = foundry.gm
    open_sheet(gm, make(foundry, "Ann"))
    gm.fill("max_hp", 80)
    gm.fill("hp", "-50%")
    assert "type a whole number" in gm.notices()[-1]
    assert value(gm, "hp") == "80"


def test_a_sheet_opens_and_is_edited_with_the_server_off(world, own_server):
    foundry = begin(world, ["lm"], own_server, language="ru")
    hero = make(foundry, "Андрос", player=3)
    place(foundry, hero, "andros", [0, 0])
    open_sheet(foundry.gm, hero)
    own_server.kill()
    foundry.gm.wait_for_light("offline")
    foundry.gm.close()

    player = foundry.join("player")
    open_sheet(player, hero)
    assert (notices(player), figure(player, "melee")) == (["offline"], "+0")
    assert player.find('[name="do-attack"]').is_disabled()
    player.fill("stats.might", 18)
    player.fill("hp", 7)
    assert notices(player) == ["offline", "stale"]
    assert player.find("[data-figure]").count() == 0

    own_server.start()
    foundry.join("gm").wait_for_light("online")
    expect(player.find('[data-figure="melee"] b')).to_have_text("+3", **PATIENTLY)
    andros = view(foundry, "andros")
    assert (andros["hp"], andros["stats"], notices(player)) == (7, {"might": 18}, [])


def test_bad_input_is_named_and_text_stays_text(world):
    foundry = begin(world, ["lm"])
    gm, markup = foundry.gm, "<img src=x onerror=alert(1)>"
    hero = make(foundry, "Andros")
    open_sheet(gm, hero)
    gm.fill("stats.might", markup)
    assert (
        gm.find('[data-notice="problem"]').text_content() == f"Might: “{markup}” is not a number."
    )
    assert gm.find("[data-figure]").count() == 0
    gm.fill("stats.might", "")
    assert notices(gm) == ["no-token"]
    for name, typed, kept in [
        ("hp", "many", "10"),
        ("hp", 11, "10"),
        ("actor-name", " ", "Andros"),
    ]:
        gm.fill(name, typed)
        assert value(gm, name) == kept
    assert len(gm.notices()) == 3
    gm.fill("actor-name", markup)
    gm.fill("notes", f"{markup}\n")
    gm.click(f"{SHEET} summary")
    gm.fill("stats.powers", f'fear, {{"name": "{markup}", "damage": 1}}')
    gm.click('[name="stats.powers.remove-0"]')
    place(foundry, hero, "andros", [0, 0])
    gm.click('[name="portrait"]')
    open_sheet(gm, hero)
    assert value(gm, "actor-name") == value(gm, "notes") == markup
    assert markup in gm.find('[name^="do-use"]').text_content()
    assert "peru" in gm.find(f"{SHEET} img").get_attribute("src")
    gm.click('[name="stats.powers.remove-0"]')
    assert (gm.find('[name^="do-use"]').count(), len(gm.notices())) == (0, 3)


def test_typing_outlives_a_blow_and_only_owners_edit(world):
    foundry = begin(world, ["lm"])
    gm, player, other = foundry.gm, foundry.join("player"), foundry.join("other")
    hero = make(foundry, "Andros", player=3, other=2)
    place(foundry, hero, "andros", [0, 0])
    open_sheet(player, hero)
    open_sheet(other, hero)
    box = player.find('[name="stats.might"]')
    box.press_sequentially("1")
    gm.act({"do": "adjust", "by": "andros", "with": {"hp": 4}})
    assert value(player, "hp") == "4"
    for key in ("8", "Tab", "1", "5", "Tab"):
        foundry.page.keyboard.press(key)
    foundry.settle()
    assert view(foundry, "andros")["stats"] == {"might": 18, "skill": 15}
    assert value(other, "stats.might") == "18"
    assert other.find('[name="stats.might"]').is_disabled()
    count = """async (actor) => (await import("/modules/rulebridge/foundry/relay.js"))
        .ask("count", {actor, name: "nonlethal", value: 2}).catch((error) => error.message)"""
    assert (other.run(count, hero), player.run(count, hero)) == ("This is not your actor.", 2)
    gm.update(hero, {"ownership.other": 1})
    assert other.find(f"{SHEET} input").count() == 1


def test_an_unlinked_token_has_a_sheet_of_its_own(world):
    foundry = begin(world, ["lm"])
    gm, harpy = foundry.gm, from_library(foundry, "harp", "harpy")
    place(foundry, harpy, "one", [0, 0])
    place(foundry, harpy, "two", [5, 0])
    open_sheet(gm, foundry.ids["one"])
    for name, typed in {"stats.melee": 7, "hp": "-2", "counters.nonlethal": 1}.items():
        gm.fill(name, typed)
    assert (figure(gm, "melee"), gm.notices()) == ("+7", [])
    open_sheet(gm, harpy)
    gm.fill("stats.defence", 16)
    found = [
        (each["hp"], each["stats"]["melee"], each["stats"]["defence"], each["counters"])
        for each in (view(foundry, "one"), view(foundry, "two"))
    ]
    assert found == [(5, 7, 16, {"nonlethal": 1}), (7, 2, 16, {})]


def test_a_house_creature_brings_its_own_counters_and_conditions(world, embers_server):
    text = "creatures: {imp: {stats: {grit: 1}, counters: {scratches: 2}, conditions: [kindled]}}"
    options = {"house-rules": {"text": text}}
    foundry = world(embers_server, system=SYSTEM).play(
        ["embers", "house-rules"], {}, options=options
    )
    imp = from_library(foundry, "", "imp")
    foundry.gm.fill("stats.grit", 4)
    place(foundry, imp, "imp", [0, 0])
    assert view(foundry, "imp")["counters"] == {"scratches": 2, "grit": 4}
    statuses = foundry.gm.run("(uuid) => [...fromUuidSync(uuid).statuses]", imp)
    assert statuses == ["rulebridge-kindled"]


def test_a_world_with_no_rules_yet_says_what_to_do(world):
    foundry = world(system=SYSTEM)
    open_sheet(foundry.gm, make(foundry, "Andros"))
    assert notices(foundry.gm) == ["no-form"]
    foundry.gm.click('[name="rulebridge-library"]')
    assert "not connected" in foundry.gm.find(".rulebridge-library").text_content()


def test_rules_with_no_creatures_say_so_and_still_have_sheets(world):
    foundry = begin(world, ["wanderers"])
    gm, hero = foundry.gm, make(foundry, "Ash")
    gm.click('[name="rulebridge-library"]')
    assert "no creatures" in gm.find(".rulebridge-library").text_content()
    place(foundry, hero, "ash", [0, 0])
    open_sheet(gm, hero)
    assert gm.find('[name="do-attack"]').is_enabled()
    assert notices(gm) == gm.notices() == []
