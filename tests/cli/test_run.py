"""`rulebridge run`: its output, and its exit codes."""

import json
import re

import jsonschema
import pytest

from rulebridge._scenario.model import scenarios_in
from support.command import run_here
from support.rulebook import ROOT
from support.wire import rulebridge

SCENARIO = """\
title: Дуэль
plugins: [duel]
tokens:
  a: {stats: {skill: 3}}
  b: {at: [5, 0]}
steps:
  - {do: attack, by: a, target: b, dice: {attack: 7, damage: 4}, expect: {total: 10, b.hp: 6}}
  - {do: start, dice: {initiative: [2, 1]}, expect: {order: [[a], [b]], b.scars: 0, b.mana: 0}}
"""


@pytest.fixture
def run(tmp_path):
    def run(text, *options, by=run_here):
        (tmp_path / "fight.yaml").write_text(text, encoding="utf-8")
        return by("run", "fight.yaml", *options, cwd=tmp_path)

    return run


def test_it_prints_the_cards(run):
    done = run(SCENARIO)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Attack (a): 1d20 [7], Skill +3 = 10 vs 10 (Guard +10) — Hit" in done.stdout
    assert "10 против 10" in run(SCENARIO, "--language", "ru").stdout


def test_a_previews_figures_are_short_decimals(run):
    preview = "steps:\n  - {do: attack, by: a, target: b, preview: true}\n"
    done = run(SCENARIO.partition("steps:")[0] + preview)
    assert re.search(r"mean damage \d(\.\d\d?)?\W*$", done.stdout), done.stdout


def test_json_gives_a_line_a_step(run):
    first, second = map(json.loads, run(SCENARIO, "--json", by=rulebridge).stdout.splitlines())
    assert (first["scenario"], first["step"], first["tokens"]["b"]["hp"]) == ("Дуэль", 1, 6)
    assert (second["round"], second["turn"]) == (1, ["a"])


def test_a_failed_expectation_exits_1_and_the_run_goes_on(run):
    done = run(SCENARIO.replace("b.hp: 6", "b.hp: 5"), "--json", by=rulebridge)
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 2)
    assert done.stderr == "fight.yaml: line 7: step 1: b.hp is 6, not 5\n"


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("[duel]", "[dual]", 2, "Did you mean: duel"),
        ("skill: 3", "skil: 3", 4, "Did you mean: skill"),
        ("  b: {at", "\tb: {at", 5, "tab"),
        ("  b: {at", "  a: {at", 5, "given twice"),
        ("[5, 0]}", "[5, 0}", 5, "expected"),
        ("target: b", "target: c", 7, "no token “c”"),
        ("attack: 7", "attack: 77", 7, "no face 77"),
        ("total: 10", "totl: 10", 7, "Did you mean: total"),
        ("b.scars", "b.scar", 8, "Did you mean: scars"),
        ("do: start", "do: strat", 8, "Did you mean: start"),
    ],
)
def test_a_bad_file_exits_2_with_its_line_and_the_cause(run, right, wrong, line, cause):
    done = run(SCENARIO.replace(right, wrong))
    assert done.returncode == 2
    assert done.stderr.startswith(f"fight.yaml: line {line}: ")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_missing_or_empty_file_exits_2(run):
    assert run("# nothing\n").returncode == 2
    missing = run_here("run", "no-such-file.yaml")
    assert (missing.returncode, "cannot read it" in missing.stderr) == (2, True)


@pytest.mark.slow
def test_the_published_schema_accepts_every_scenario_of_ours_and_not_a_misspelt_one():
    schema = json.loads((ROOT / "schemas" / "scenario.json").read_text(encoding="utf-8"))
    validator = jsonschema.Draft202012Validator(schema)
    for file in (*ROOT.glob("tests/cases/*.yaml"), *ROOT.glob("examples/fights/*.yaml")):
        for written in scenarios_in(file.read_text(encoding="utf-8")):
            validator.validate(written.value)
    assert not validator.is_valid({"tokens": {"a": {"hitpoints": 3}}})


def test_a_stat_that_does_nothing_is_a_warning_and_no_failure(run):
    done = run(SCENARIO.replace("{skill: 3}", "{skill: 3, ac: 15}"))
    assert (done.returncode, "no rules on this table read" in done.stderr) == (0, True)
