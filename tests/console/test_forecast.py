"""The autopilot's buttons, and the forecast."""

import re

import pytest
from playwright.sync_api import expect

ORDER = {"initiative": {"orc": 20, "imp": 15, "ann": 10, "bob": 5}}


@pytest.fixture
def pair(server):
    """A fight of a few blows, which Ann mostly wins."""
    tokens = {
        "orc": {"name": "<b>Orc", "at": [5, 0], "hp": 5},
        "ann": {"name": "Ann", "hero": True, "owners": ["pat"], "hp": 9, "stats": {"skill": 6}},
    }
    return server.table(["duel"], tokens)


def seed_of(run, fights=200):
    """Waits until the run is whole."""
    whole = run.get_by_text(re.compile(f"^{fights:,} fights, seed"))
    return int(whole.inner_text().split()[-1])


def expect_figures(run, report):
    for side, share in report["wins"].items():
        shown = run.locator(f'[data-side="{side}"] b').inner_text()
        assert float(shown.strip("<>%")) == pytest.approx(share * 100, abs=0.51)
    for column in run.locator(".rounds li").all_text_contents():
        first, last, shown = re.fullmatch(r"(\d+)–?(\d*): [<>]?(\d+)%", column).groups()
        rounds = range(int(first), int(last or first) + 1)
        share = sum(report["lengths"].get(str(each), 0) for each in rounds)
        assert int(shown) == pytest.approx(share * 100, abs=0.51)
    assert rounds[-1] >= max(map(int, report["lengths"]))  # two runs side by side share an axis
    for token_id, token in report["tokens"].items():
        name, dropped, lost = run.locator(f'[data-token="{token_id}"] > *').all_inner_texts()
        assert name == token["name"]
        assert float(dropped.strip("<>%\n")) == pytest.approx(token["dropped"] * 100, abs=0.51)
        assert float(lost) == pytest.approx(token["lost"], abs=0.051)


def test_one_press_plays_a_turn_or_all_the_foes(sit, duel, state):
    duel.ask("sync", tokens={"ann": {"hp": 99}, "bob": {"hp": 99}})  # so that no roll drops them
    duel.do("start", with_=ORDER)
    gm, player = sit(duel), sit(duel, "pat")
    gm.click_twice(gm.button("Play the foes"))
    expect(gm.page.locator("p.turn")).to_have_text("Now: Ann")
    gm.click_twice(gm.button("Play this turn"))
    expect(gm.page.locator("p.turn")).to_have_text("Now: Bob")
    played = [frame["do"] for frame in duel.drain() if frame["type"] == "result"]
    assert played == ["play-foes", "play-foes", "play-turn"]
    assert state(duel)["turn"] == ["bob"]
    expect(player.page.get_by_role("button", name=re.compile("^(Play th|Forecast)"))).to_have_count(
        0
    )
    gm.button("End the fight").click()
    expect(gm.page.get_by_role("button", name=re.compile("^Play th"))).to_have_count(0)


def test_a_forecast_shows_the_servers_figures_and_saves_a_fight(sit, pair):
    gm = sit(pair)
    gm.button("Forecast").click()
    run = gm.page.locator(".run")
    report = pair.ask("forecast", seed=seed_of(run))["report"]
    expect_figures(run, report)
    expect(run.locator(".answer")).to_contain_text(re.compile("^The party .* come through"))
    expect(run.locator("tbody th")).to_have_text(["Heroes", "Foes", "Draws", "Ann", "<b>Orc"])
    expect(gm.page.get_by_text("Real players are cleverer")).to_be_visible()
    with gm.page.expect_download() as download:
        gm.button("Save a fight won by: Heroes").click()
    saved = pair.ask("forecast", seed=report["seed"], save=report["examples"]["heroes"])
    assert download.value.path().read_text(encoding="utf-8") == saved["text"]


def test_what_if_starts_from_the_table_as_it_was_and_leaves_it_alone(sit, pair, state):
    pair.do("start", with_={"initiative": {"orc": 20, "ann": 10}})
    gm, seq = sit(pair), state(pair)["seq"]
    gm.button("Forecast").click()
    seed = seed_of(gm.page.locator(".run"))
    expect(gm.page.get_by_text("The table has changed")).to_have_count(0)
    pair.ask("sync", tokens={"ann": {"hp": 1}})
    expect(gm.page.get_by_text("The table has changed")).to_be_visible()
    before = state(pair)
    for change in ("One more: <b>Orc", "One more: <b>Orc", "Switch on: Terrain"):
        gm.page.get_by_label("What if").select_option(label=change)
        gm.pause()
        gm.button("Compare").click()
    changed = gm.page.get_by_role("region", name="With the change")
    assert seed_of(changed) == seed
    what_if = {"more": {"orc": 2}, "configure": {"plugins": ["duel", "terrain"]}}
    expect_figures(changed, pair.ask("forecast", seed=seed, seq=seq, what_if=what_if)["report"])
    expect(gm.page.locator(".difference")).to_contain_text("Heroes: the chance to win goes from")
    assert state(pair) | {"id": None} == before | {"id": None}
    gm.button("Remove: 2 more: <b>Orc").click()
    gm.page.get_by_label("What if").select_option(label="Without: <b>Orc")
    gm.button("Compare").click()
    expect(changed.get_by_role("alert")).to_contain_text("side")


def test_a_forecast_goes_on_behind_the_table_and_can_be_cancelled(sit, server):
    tough = {"hp": 900}
    table = server.table(["duel"], {"ann": tough | {"hero": True}, "orc": tough | {"at": [5, 0]}})
    gm = sit(table)
    gm.button("Forecast").click()
    expect(gm.page.locator(".rounds")).to_contain_text("100 on average")
    gm.button("Back to the table").click()
    expect(gm.button("Forecast")).to_be_focused()
    gm.button("Start the fight").click()
    expect(gm.page.get_by_role("heading", name="Round 1")).to_be_visible()
    gm.page.get_by_role("button", name=re.compile(r"\d of 200")).click()
    gm.button("Cancel").click()
    expect(gm.page.get_by_text("Stopped early")).to_be_visible()
    # The server plays one at a time, so this is answered only if that one has stopped.
    assert table.ask("forecast", fights=1)["report"]["draws"] == 1
    expect(gm.page.get_by_role("alert")).to_have_count(0)


def test_a_lost_connection_is_told_and_a_change_of_language_is_not_one(sit, server):
    tough = {"hp": 900}
    table = server.table(["duel"], {"ann": tough | {"hero": True}, "orc": tough | {"at": [5, 0]}})
    gm = sit(table)
    gm.button("Forecast").click()
    expect(gm.page.get_by_role("progressbar")).to_be_visible()
    gm.page.evaluate("import('./table/session.js').then(({bridge}) => bridge.connect())")
    expect(gm.page.locator(".run .problem")).to_contain_text("connection to Rulebridge was lost")
    gm.button("Start again").click()
    gm.button("Русский").click()
    expect(gm.page.get_by_text(re.compile("Идут бои: [1-9]"))).to_be_visible()
    expect(gm.page.get_by_role("alert")).to_have_count(0)


def test_the_verdict_says_no_more_than_the_figures_do(sit, pair):
    gm = sit(pair)

    def verdict(won, lost, margin=0.05, party="heroes"):
        report = {
            "wins": {"heroes": won, "foes": lost},
            "margins": {"heroes": margin, "foes": margin},
            "draws": 1 - won - lost,
        }
        script = "async (given) => (await import('./table/forecast/verdict.js')).verdict(...given)"
        return gm.page.evaluate(script, [report, party])

    assert verdict(1, 0, margin=0.4) == "Too few fights have been played to tell."
    assert verdict(1, 0, margin=0.2).startswith("The party will probably come through")
    assert verdict(0.999, 0.001).endswith("all but sure to come through: it wins >99% of fights.")
    assert verdict(0.2, 0.5).endswith("it wins 20% of fights and is beaten in 50%.")
    assert verdict(0.555, 0.445).endswith("it wins 56% of fights and is beaten in 44%.")
    assert verdict(0.25, 0.75).startswith("This will probably kill the party")
    assert verdict(0.02, 0.98).startswith("This is all but sure to kill the party")
    assert verdict(0.1, 0.1).startswith("Nobody is likely to win: 80% of fights are draws. If a")
    assert verdict(0.4, 0.6, party=None) == "The side “Foes” wins most often: in 60% of fights."


def test_a_forecast_names_who_is_left_out_and_offers_no_add_on_that_cannot_work(sit, pair):
    pair.do("start")
    pair.ask("sync", tokens={"late": {"name": "Dragon", "at": [30, 0]}})
    gm = sit(pair)
    gm.button("Forecast").click()
    expect(gm.page.locator(".run")).to_contain_text("not counted: Dragon")
    expect(gm.page.locator("#what-if")).to_contain_text("Switch on: House rules")
    expect(gm.page.locator("#what-if")).not_to_contain_text("5e")


def test_a_closed_card_says_what_the_autopilot_chose(sit, server):
    wizard = {"hero": True, "stats": {"powers": ["fireball"], "slots": {3: 1}}}
    orcs = {f"orc{n}": {"at": [60, 5 * n], "hp": 5} for n in range(5)}
    table = server.table(["5e"], {"ann": wizard, **orcs})
    table.do("start", with_={"initiative": {"ann": 30}})
    table.do("play-turn")
    expect(sit(table).cards.first.locator(".glance")).to_contain_text("ann: Fireball")


@pytest.mark.parametrize("width", [800, 1280])
def test_a_held_result_lies_beside_the_forecast(sit, pair, width):
    pair.ask("configure", settings={"hold": True})
    gm = sit(pair, viewport={"width": width, "height": 800})
    gm.attack("ann", "orc")
    expect(gm.question).to_be_visible()
    gm.button("Forecast").click()
    seed_of(gm.page.locator(".run"))
    reach = gm.page.locator(".forecast").evaluate("e => e.offsetLeft + e.scrollWidth")
    assert reach <= gm.question.bounding_box()["x"]


def test_a_question_of_the_rules_is_shown_and_what_if_can_answer_it(sit, server):
    tokens = {
        "yar": {"hero": True, "hp": 3, "stats": {"armour": 95}},
        "thief": {"hp": 3, "at": [5, 0], "stats": {"armour": 20}},
    }
    gm = sit(server.table(["wanderers"], tokens))
    gm.button("Forecast").click()
    expect(gm.page.locator(".run")).to_contain_text("Which reading does your table use?")
    gm.page.get_by_label("What if").select_option(label="A pierce needs: More than the armour")
    gm.button("Compare").click()
    changed = gm.page.get_by_role("region", name="With the change")
    seed_of(changed)
    expect(changed).to_contain_text("to come through")
    expect(changed).not_to_contain_text("Which reading")
