import os
import tempfile
from collections import Counter

import pytest
from hypothesis import settings

from support.browser import ARGS, HOW_TO_GET_IT, find_chromium
from support.wire import Server

# No test may see the tables, or the added plugins, of whoever runs it.
_DATA = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ["RULEBRIDGE_DATA"] = _DATA.name

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# These need data that is not in the repository; `.ci/run` names the folder to run them.
collect_ignore = ["outside"]
NO_CHROMIUM = "Chromium is missing"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that neither kill nor reconfigure it. Use a table of your own."""
    with Server(tmp_path_factory.mktemp("server")) as shared:
        yield shared


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as own:
        yield own


@pytest.fixture(scope="session")
def chromium():
    """The path of the browser."""
    path = find_chromium()
    if path is None:
        (pytest.fail if os.environ.get("ALL_TESTS") else pytest.skip)(NO_CHROMIUM)
    return path


@pytest.fixture(scope="module")
def playwright(chromium):
    """Not for the session: it keeps an event loop running, which asyncio tests cannot share."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def browser(playwright, chromium):
    launched = playwright.chromium.launch(executable_path=chromium, args=ARGS)
    yield launched
    launched.close()


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", ())
    files = Counter(r.nodeid.partition("::")[0] for r in skipped if NO_CHROMIUM in str(r.longrepr))
    if files:
        terminalreporter.section(f"{NO_CHROMIUM}, so these tests were left out")
        for file, count in sorted(files.items()):
            terminalreporter.line(f"{file}: {count}")
        terminalreporter.line(HOW_TO_GET_IT)
