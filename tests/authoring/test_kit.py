"""The scaffold, the pytest plugin, the examples, and the tutorial that is made of them."""

import os
import re
import sys

import pytest

from rulebridge._authoring import scaffold
from rulebridge.api import Invalid
from support import processes
from support.rulebook import ROOT
from support.wire import PATIENCE, rulebridge

EXAMPLES = ROOT / "examples"
PLUGINS = [
    *(EXAMPLES / name for name in ("morale", "cap", "embers")),
    *sorted(ROOT.glob("tests/released/*/*")),
]
"""Those in `tests/released` are the examples of earlier releases, and are never edited."""


def str_from_root(path):
    return path.relative_to(ROOT).as_posix()


SCENARIO = """plugins: [lm]
tokens: {a: , b: {at: [5, 0]}}
steps:
  - {do: attack, by: a, target: b, dice: {attack: 1}, expect: {total: 1}}
"""


def run_pytest(folder, *, fresh=False):
    """With no plugin but ours, whether or not its entry point is installed."""
    args = ["-v", "-p", "rulebridge._pytest_plugin", "-p", "no:cacheprovider", "-c", os.devnull]
    args += ["--rootdir", folder, folder, "--confcutdir", folder]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "200"}
    if sys.platform == "win32":
        env["PYTHONUTF8"] = "1"
    return processes.run("pytest", args, env=env, timeout=5 * PATIENCE, fresh=fresh)


@pytest.mark.parametrize("kind", [[], ["--ruleset"]])
def test_a_new_plugin_passes_its_tests_and_the_check_without_being_installed(tmp_path, kind):
    assert rulebridge("new-plugin", "My_Rule", *kind, cwd=tmp_path).returncode == 0
    assert " 2 passed" in run_pytest(tmp_path / "My_Rule").stdout
    checked = rulebridge("check", "My_Rule", "--fights", 3, cwd=tmp_path)
    assert (checked.returncode, checked.stdout.partition(":")[0]) == (0, "my-rule")


@pytest.mark.parametrize(
    ("name", "said"),
    [("кости", "Latin letters"), ("LM", "already has"), ("full", "already exists")],
)
def test_a_name_that_will_not_do_changes_nothing(tmp_path, name, said):
    (tmp_path / "full").mkdir()
    (tmp_path / "full" / "README.md").write_text("mine", encoding="utf-8")
    with pytest.raises(Invalid, match=said):
        scaffold.write(tmp_path / name, ["lm"], ruleset=False)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["README.md", "full"]


def test_pytest_collects_scenarios_and_no_other_file(tmp_path):
    files = {
        "good.yml": SCENARIO + "---\n" + SCENARIO,
        "good.json": '[{"Plugins": ["lm"], "Tokens": {"a": {}}, "Steps": [{"Do": "start"}]}]',
        "wrong.yaml": SCENARIO.replace("total: 1", "total: 2"),
        "test_data.yaml": "a: 1",
        "rules.yaml": "rules: [{name: A, bonus: 1}]",
        "pipeline.yml": "steps:\n  - plugins:\n      - docker: {do: x}",
        "template.yaml": "{{ if x }}\njob:\n  plugins: a\n  steps: b\n  do: [",
        "other.json": '{"plugins": [], "steps": ["a"], "do": 1}',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-16" if name == "good.yml" else "utf-8")
    said = run_pytest(tmp_path).stdout
    assert "1 failed, 3 passed in" in said
    assert "good.yml::Untitled (2) PASSED" in said
    assert "wrong.yaml: line 4: step 1: total is 1, not 2\n    a → b: Attack" in said


def test_a_scenario_with_a_slip_in_its_yaml_fails_with_the_line(tmp_path):
    (tmp_path / "slip.yaml").write_text(SCENARIO + "\t- {do: next}", encoding="utf-8")
    assert "slip.yaml: line 5: " in run_pytest(tmp_path).stdout


def test_another_project_does_not_pay_for_the_engine(tmp_path):
    (tmp_path / "data.yaml").write_text("steps: [1, 2]", encoding="utf-8")
    test = "import sys\ndef test(): assert not {'pydantic', 'rulebridge._state'} & {*sys.modules}"
    (tmp_path / "test_theirs.py").write_text(test, encoding="utf-8")
    assert " 1 passed" in run_pytest(tmp_path, fresh=True).stdout


@pytest.mark.parametrize("folder", [*PLUGINS, EXAMPLES / "house-rules"], ids=str_from_root)
def test_an_example_passes_its_scenarios_and_so_does_each_of_a_release(folder):
    assert run_pytest(folder).returncode == 0


@pytest.mark.parametrize("folder", PLUGINS, ids=str_from_root)
def test_an_example_passes_the_check(folder):
    done = rulebridge("check", folder, "--fights", 6)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "No faults found.")


def listings(page):
    """Each block of code, with the example that was linked last before it."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    for block in re.finditer(r"^```(?:python|yaml|toml|ini)\n(.*?)^```", text, re.M | re.S):
        linked = re.findall(r"\]\(\.\./(examples/\S+\.\w+)\)", text[: block.start()])
        yield ROOT / linked[-1], block[1]


def test_all_code_in_the_tutorial_is_from_the_example_last_linked():
    found = [code in file.read_text(encoding="utf-8") for file, code in listings("tutorial.md")]
    assert found and all(found)


def test_the_tutorial_builds_embers_from_an_empty_folder_and_each_step_plays(tmp_path):
    source, steps = EXAMPLES / "embers", []
    for file, code in listings("tutorial.md"):
        if file.is_relative_to(source):
            (tmp_path / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file.relative_to(source)).write_text(code, encoding="utf-8")
    start = tmp_path / "rulebridge_embers" / "__init__.py"
    whole = start.read_text(encoding="utf-8")
    for scenario in sorted(source.glob("tests/*.yaml")):
        steps.append(scenario.stem.partition("-")[2])
        so_far = re.sub(r"from \. import .*", f"from . import {', '.join(steps)}", whole)
        start.write_text(so_far, encoding="utf-8")
        done = rulebridge("run", scenario, "--dev", tmp_path)
        assert (done.returncode, done.stderr) == (0, ""), steps
    assert "tricks" in steps
