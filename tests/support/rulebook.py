"""Holds a plugin's tests and messages to its page of the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def documented_rules(plugin):
    """The ids in the first column of the tables of `docs/plugins/PLUGIN.md`."""
    page = (ROOT / "docs" / "plugins" / f"{plugin}.md").read_text(encoding="utf-8")
    return set(re.findall(rf"^\| `({re.escape(plugin)}\.[\w-]+)`", page, re.M))


def marked_rules(folder):
    """The ids named by `@pytest.mark.rule(...)` in a folder of tests."""
    source = "".join(file.read_text(encoding="utf-8") for file in folder.rglob("test_*.py"))
    marks = re.findall(r"pytest\.mark\.rule\(([^)]*)\)", source)
    return {rule for mark in marks for rule in re.findall(r'"([^"]+)"', mark)}
