"""`rulebridge forecast`."""

import json

import pytest

from support.authoring import add_on
from support.command import run_here
from support.wire import rulebridge

pytestmark = pytest.mark.slow
FIGHT = """\
plugins: [5e]
scene: {walls: [[12, -8, 12, 8]]}
tokens:
  ada:
    name: Ада
    hero: true
    hp: 12
    stats: {powers: [fire-bolt, shield], slots: {1: 2}, spell_attack: 5}
  wolf: {from: wolf, at: [30, 0]}
steps: [{do: no-such-action}]
"""


@pytest.fixture
def fight(tmp_path):
    (tmp_path / "бой.yaml").write_text(FIGHT, encoding="utf-8")
    return tmp_path / "бой.yaml"


def test_a_seed_gives_the_same_object_in_any_number_of_processes(fight):
    given = ("forecast", fight, "--fights", 12, "--json", "--seed")
    alone, shared = run_here(*given, 5, "--jobs", 1), rulebridge(*given, 5, "--jobs", 2)
    assert (shared.returncode, shared.stderr, shared.stdout) == (0, "", alone.stdout)
    found = json.loads(alone.stdout)
    assert found["fights"] == 12
    assert found["wins"]["heroes"] == found["tokens"]["wolf"]["dropped"] > 0
    assert run_here(*given, 6, "--jobs", 1).stdout != alone.stdout


def test_one_fight_is_saved_as_a_scenario_that_replays(fight):
    given = ("forecast", fight, "--seed", 5)
    found = json.loads(run_here(*given, "--fights", 12, "--jobs", 1, "--json").stdout)
    for side, fallen in (("heroes", "wolf"), ("foes", "ada")):
        saved = fight.with_name("saved.yaml")
        saved.write_text(run_here(*given, "--save", found["examples"][side]).stdout, "utf-8")
        replay = run_here("run", saved, "--json")
        assert (replay.returncode, replay.stderr) == (0, "")
        assert json.loads(replay.stdout.splitlines()[-1])["tokens"][fallen]["hp"] == 0


def test_what_is_seldom_spent_does_not_show_as_none(fight):
    rare = "{name: Parry, on: is-hit, when: {natural: 20}, uses: 1, temporary: 1}"
    fight.write_text(
        FIGHT.replace("shield]", f"{rare}]").replace("hp: 12", "hp: 1"), encoding="utf-8"
    )
    given = ("forecast", fight, "--fights", 100, "--jobs", 1, "--seed", 2)
    [spent] = json.loads(run_here(*given, "--json").stdout)["tokens"]["ada"]["spent"]
    assert 0 < spent["mean"] < 0.1
    assert f"Parry × {spent['mean']}" in run_here(*given).stdout


def test_it_reports_in_russian(fight):
    shown = run_here("forecast", fight, "--fights", 3, "--jobs", 1, "--language", "ru").stdout
    assert "Герои: " in shown
    assert "Ада: падает в " in shown
    assert "умнее автопилота" in shown


def test_a_ready_fight_is_known_by_its_name():
    shown = run_here("forecast", "ambush", "--fights", 2, "--jobs", 1).stdout
    assert "Lada drops in" in shown
    assert "Did you mean: ambush" in run_here("forecast", "ambsh").stderr


def test_a_fight_that_is_over_is_said_to_be(fight):
    fight.write_text(FIGHT.replace("from: wolf,", "hp: 0, max_hp: 9,"), encoding="utf-8")
    shown = run_here("forecast", fight, "--fights", 2, "--jobs", 1).stdout
    assert shown.startswith("Only one side is left standing")


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [
        ("plugins: [5e]\ntokens: {a: {}, b: {}}", (), "two sides"),
        ("plugins: [5e]\ntokens:\n  a: {hpp: 1}", (), "ine 3"),
        (FIGHT, ("--save", 1), "needs the --seed"),
    ],
)
def test_bad_input_is_named(fight, text, more, cause):
    fight.write_text(text, encoding="utf-8")
    done = run_here("forecast", fight, *more)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("1 / 0", "Fight 1 of seed 9 stopped. The plugin bad"),
        ("__import__('os')._exit(3)", "crashed"),
    ],
)
def test_a_plugin_that_fails_in_another_process_is_told_of(fight, fault, told):
    plugin = fight.with_name("bad.py")
    body = f"@plugin.on(Attack)\ndef fail(game, attack):\n    {fault}"
    plugin.write_text(add_on("bad", body), encoding="utf-8")
    fight.write_text(FIGHT.replace("[5e]", "[5e, bad]"), encoding="utf-8")
    done = rulebridge("forecast", fight, "--seed", 9, "--jobs", 2, "--dev", plugin)
    assert (done.returncode, done.stdout) == (1, "")
    assert told in done.stderr
    assert "Traceback" not in done.stderr


def test_two_tokens_of_one_name_are_told_apart_by_their_ids(fight):
    twins = FIGHT.replace("steps:", "  pup: {from: wolf, at: [35, 0]}\nsteps:")
    fight.write_text(twins, encoding="utf-8")
    shown = run_here("forecast", fight, "--fights", 1, "--jobs", 1).stdout
    assert "Wolf (wolf) drops" in shown
    assert "Wolf (pup) drops" in shown
    assert "Ада drops" in shown


def test_it_names_other_scenes_and_warns_of_a_third_side(fight):
    more = "  cat: {side: neutral, at: [0, 50]}\n  lich: {name: Lich, scene: lair}\nsteps:"
    fight.write_text(FIGHT.replace("steps:", more), encoding="utf-8")
    done = run_here("forecast", fight, "--fights", 1, "--jobs", 1)
    assert "are left out: Lich." in done.stderr
    assert "each fights all the others" in done.stdout


def test_an_interrupted_forecast_prints_what_it_has_found(fight):
    plugin = fight.with_name("stop.py")
    body = """\
from rulebridge.api import EncounterStarted
fights = []
@plugin.on(EncounterStarted)
def stop(game, started):
    if game.find("ada"):  # and not in one of the autopilot's trials
        fights.append(1)
    if len(fights) > 3:
        raise KeyboardInterrupt"""
    plugin.write_text(add_on("stop", body), encoding="utf-8")
    fight.write_text(FIGHT.replace("[5e]", "[5e, stop]"), encoding="utf-8")
    done = rulebridge("forecast", fight, "--jobs", 1, "--dev", plugin)
    assert done.returncode == 130
    assert done.stdout.startswith("Fights played: 3,")
    assert "stopped early" in done.stderr
