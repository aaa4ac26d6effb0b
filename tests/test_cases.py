"""Every scenario under `cases/` and every example fight holds."""

import pytest

from rulebridge.testing import cases
from support.rulebook import ROOT

FILES = sorted([*ROOT.glob("tests/cases/*.yaml"), *ROOT.glob("examples/fights/*.yaml")])


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=f"{file.stem}: {case.title}") for file in FILES for case in cases(file)],
)
def test_scenario_holds(case):
    case.check()
