"""A table of any accepted size plays as a small one does, and no plugin is blamed for it."""

import random
import time

import pytest
from tools.bench import growth

from rulebridge._base import limits, pacing, watchdog
from rulebridge._base.message_file import MessageFile
from rulebridge._dice import counting
from rulebridge._map.geometry import ring
from rulebridge._map.scene_map import SceneMap
from rulebridge._map.scenes import NEW_SCENE
from rulebridge._state import draft
from rulebridge.api import AddOn, Dice, Invalid
from rulebridge.testing import Table
from support.command import run_here


@pytest.mark.parametrize(
    ("case", "size"), [("long_move", 1990), ("next_round", 1000), ("play_phase", 200)]
)
@pytest.mark.slow
def test_a_large_action_is_not_taken_for_a_loop(case, size, monkeypatch):
    work = growth.CASES[case].prepare(size)
    growth.CASES[case].prepare(20)()  # whatever is imported late
    monkeypatch.setattr(limits, "RULE_SECONDS", 0.5)
    assert work()["outcome"] == "done"


def test_a_long_move_is_refused_in_a_fight_and_a_repeated_one_is_previewed():
    assert growth.refused_move(1980)()["outcome"] == "refused"
    assert growth.repeated_previews(limits.TARGETS)()["preview"]["odds"] == {"done": "1"}


def test_tokens_of_one_actor_by_the_thousand_share_its_hit_points():
    assert {each["after"]["hp"] for each in growth.one_actor(2000)()["updates"]} == {1999}


def test_a_title_of_many_spaces_loads():
    table, title = growth.table_of("lm", {}), f"a{' ' * 40_000}b"
    entry = growth.load(table, f"title: {title}\nplugins: [lm]\ntokens: {{a: {{}}}}", replace=True)
    assert [each["token"] for each in entry["updates"]] == ["a"]


def test_long_walls_by_the_thousand_still_block():
    walls = [[-400, 50 + n / 100, 380, 700 + n / 100] for n in range(2000)]
    table = Table(["5e"], {"a": {"at": [0, 370]}}, scene={"walls": walls})
    assert table.do("move", "a", with_={"to": [0, 360]})["outcome"] == "done"
    assert table.do("move", "a", with_={"to": [0, 420]})["outcome"] == "refused"


@pytest.fixture
def pauses(monkeypatch):
    """As if a server wanted the request to step aside at every chance."""
    taken = []
    monkeypatch.setattr(pacing.current, "ends", 0)
    monkeypatch.setattr(pacing.current, "step_aside", taken.append)
    return taken


def test_finely_drawn_zones_find_their_neighbours_and_pause(pauses):
    plugin, found = AddOn("scout", interface=1), []
    plugin.action("look")(lambda game, action: found.extend(action.by.scene.neighbours("hall")))
    middles = {"hall": [0, 0], "apart": [160, 160], "beside": [-200.5, 0]}
    zones = [{"name": n, "polygon": ring([*at, 100], limits.CORNERS)} for n, at in middles.items()]
    table = Table(["5e", plugin], {"a": {}}, scene={"zones": zones})
    pauses.clear()
    table.do("look", "a")
    assert (found, len(pauses) > 100) == (["beside"], True)


@pytest.mark.parametrize("formula", ["3d20!", "1d200!>=150", "{1d100,1d99}kh1", "30d3kh5"])
def test_counting_a_large_formula_pauses(formula, pauses):
    assert counting.totals.__wrapped__(Dice.parse(formula))
    assert len(pauses) > 100


def test_a_sheet_of_many_stats_pauses(pauses):
    table = Table(["5e"], {"a": {"stats": {f"w{n}": None for n in range(200)}}})
    assert (len(pauses) > 200, table.do("dodge", "a")["outcome"]) == (True, "done")


def test_zones_that_name_each_other_are_neighbours_both_ways():
    zones = [{"name": name, "rect": [at, 0, at + 5, 5]} for name, at in (("a", 0), ("b", 50))]
    zones[0]["neighbours"] = ["b"]
    scene = SceneMap(NEW_SCENE | {"zones": zones})
    assert [scene.neighbours(name) for name in "abc"] == [["b"], ["a"], []]


def test_a_rule_is_not_blamed_for_the_reading_of_messages(tmp_path):
    file = tmp_path / "en.ftl"
    file.write_text("".join(f"line-{n} = So much text for a line\n" for n in range(10_000)))
    messages = watchdog.limited(lambda: MessageFile("en", [file]), 0.25)
    assert len(messages.templates) == 10_000


def test_the_watchdog_counts_work_and_not_waiting():
    assert watchdog.limited(lambda: [time.sleep(0.05) for _ in range(10)], 0.3)
    with pytest.raises(watchdog.Looping):
        watchdog.limited(lambda: [None for _ in iter(int, 1) if False], 0.1)


def test_a_plugin_that_moves_for_ever_is_still_stopped(monkeypatch):
    plugin = AddOn("pacer", interface=1)

    @plugin.action("pace")
    def pace(game, action):
        while True:
            game.move(action.by, [[5, 0], [0, 0]])

    table = Table(["5e", plugin], {"a": {}})
    monkeypatch.setattr(limits, "RULE_SECONDS", 0.2)
    with pytest.raises(Invalid, match="still running"):
        table.do("pace", "a")


def test_indexes_find_what_a_scan_does(monkeypatch):
    def played(scans):
        monkeypatch.setattr(draft, "_SCANS", scans)
        table, chance = growth.table_of("5e", growth.crowd(30)), random.Random(1)
        requests = [growth.request("start")]
        for _ in range(3):
            to = [5 * chance.randint(-40, 40), 0]
            requests += [
                growth.request("move", "a", {"path": [to, [0, 0]]}, force=True),
                growth.request("dodge", "a", force=True),
                growth.request("next", given={"to": "round"}),
            ]
        return [table.commit(table.act(each))["changes"] for each in requests]

    assert played(0) == played(10**9)


def test_tokens_that_join_and_leave_an_actor_in_one_sync_agree():
    table = growth.table_of("lm", {name: {"actor": "orc", "hp": 9} for name in "abc"})
    tokens = {"a": {"hp": 5}, "b": {"actor": "elf"}, "d": {"actor": "orc"}, "e": {"actor": "elf"}}
    tokens |= {"c": None, "f": {"actor": "orc", "hp": 3}}
    table.commit(table.sync(growth.parse(growth.Sync, {"tokens": tokens})))
    hits = {name: token["hp"] for name, token in table.state.tokens.items()}
    assert hits == {"a": 3, "b": 5, "d": 3, "e": 5, "f": 3}


def test_run_prints_no_escapes_from_a_title_or_a_name(tmp_path):
    text = r"""{"title": "a\u001b[2J\u202e", "plugins": ["lm"],
        "tokens": {"a": {"name": "b\u009b"}},
        "steps": [{"do": "attack", "by": "a", "target": "a"}]}"""
    (tmp_path / "s.json").write_text(text, encoding="utf-8")
    printed = run_here("run", tmp_path / "s.json").stdout
    assert "a�[2J�" in printed
    assert "b�" in printed
