"""Every public name is in the reference, and the snapshot's check catches a break."""

import importlib

import pytest
from tools.interface import _schema, breaks
from tools.public import MODULES, names

from support.rulebook import ROOT

REFERENCE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("module", MODULES)
def test_every_public_name_has_reference_docs(module):
    for name in names(module):
        assert name.doc, f"{name.name} has no docstring"
        assert f"### `{name.name}`\n" in REFERENCE
        section = REFERENCE.partition(f"### `{name.name}`\n")[2].partition("\n#")[0]
        for member in name.members:
            assert member.doc or member.kind == "value", f"{name.name}.{member.name}"
            assert f"- `{member.name}" in section


def test_the_api_holds_nothing_that_it_does_not_list():
    api = importlib.import_module("rulebridge.api")
    assert {name for name in vars(api) if name[0].isalpha()} == set(api.__all__)


def test_every_other_module_of_the_bridge_is_private():
    package = ROOT / "bridge" / "rulebridge"
    public = {path.name for path in package.iterdir() if not path.name.startswith("_")}
    assert public == {"api.py", "testing.py", "py.typed"}


OLD = {"type": "object", "required": ["a"], "properties": {"a": {"enum": ["x", "y"]}}}
EXTRA = {"type": "object", "required": ["n"], "properties": {"n": {"type": "integer"}}}


@pytest.mark.parametrize(
    ("change", "breaks_a_sender", "breaks_a_reader"),
    [
        ({"properties": OLD["properties"] | {"b": EXTRA}}, False, False),
        ({"properties": OLD["properties"] | {"b": EXTRA}, "required": ["a", "b"]}, True, False),
        ({"required": []}, False, True),
        ({"properties": {}}, True, True),
        ({"properties": {"a": {"enum": ["x"]}}}, True, True),
        ({"properties": {"a": {"enum": ["x", "y"], "maxLength": 1}}}, True, False),
    ],
)
def test_an_addition_passes_and_a_break_does_not(change, breaks_a_sender, breaks_a_reader):
    for sent, expected in ((False, breaks_a_sender), (True, breaks_a_reader)):
        old, new = (set(_schema("m", schema, sent=sent)) for schema in (OLD, OLD | change))
        assert bool(breaks(old, new)) is expected
