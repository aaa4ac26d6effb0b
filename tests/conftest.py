import compileall
import gc
import os
import subprocess
import sys
import tempfile
from collections import Counter
from unittest import mock

import pytest
from hypothesis import settings

from rulebridge._cli import language
from support import processes
from support.browser import HOW_TO_GET_IT, SharedBrowser, find_chromium, find_headless_shell
from support.wire import TESTS, Server

# No test may see the tables, or the added plugins, of whoever runs it.
_DATA = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ["RULEBRIDGE_DATA"] = _DATA.name
os.environ["RULEBRIDGE_LANGUAGE"] = "en"  # whatever the system's is

gc.set_threshold(20_000)  # at the usual 700, collecting takes a fifteenth of the quick tests' time

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# These need data that is not in the repository; `.ci/run` names the folder to run them.
collect_ignore = ["outside", "released"]
NO_CHROMIUM = "Chromium is missing"
NOT_QUICK = "--quick starts no process"
_IN_BROWSERS = {TESTS / folder for folder in ("client", "console", "foundry", "roll20")}
_PROCESSES = {"chromium", "server", "embers_server", "own_server"}
_SHARED = SharedBrowser()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip processes and what is `slow`")


def pytest_configure(config):
    """With PYTHONDONTWRITEBYTECODE, as in many containers, each process would compile it all."""
    if not hasattr(config, "workerinput"):
        for folder in ("bridge", "plugins"):
            compileall.compile_dir(TESTS.parent / folder, quiet=2)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    with mock.patch.object(sys, "dont_write_bytecode", False):
        try:
            return (yield)
        finally:
            gc.freeze()  # or each full collection of garbage would walk all the tests


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path in _IN_BROWSERS:
        return True
    return None


def pytest_collection_modifyitems(config, items):
    """Leaving a test out is much quicker than skipping it."""

    def is_quick(item):
        return not item.get_closest_marker("slow") and _PROCESSES.isdisjoint(item.fixturenames)

    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


@pytest.fixture(autouse=True)
def _in_english():
    """A command that ran in this process leaves its language chosen."""
    language.begin()


@pytest.fixture(scope="session", autouse=True)
def _quick(pytestconfig):
    """With `--quick`, a test is skipped as soon as it or a fixture tries to start a process."""

    def skip(*_, **__):
        pytest.skip(NOT_QUICK)

    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("quick"):
            patch.setattr(subprocess.Popen, "__init__", skip)
            patch.setattr(processes, "start", skip)
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that neither kill nor reconfigure it. Use a table of your own."""
    with Server(tmp_path_factory.mktemp("server"), module="support.caching") as shared:
        yield shared


@pytest.fixture(autouse=True)
def _hang_up(request):
    """Each peer left open would keep two threads pinging, and its table in the server's memory."""
    if "server" not in request.fixturenames:
        yield
        return
    server = request.getfixturevalue("server")
    before = len(server.peers)
    yield
    server.hang_up(spare=before)


@pytest.fixture(scope="session")
def embers_server(tmp_path_factory):
    """As `server`, with the example game Embers, which has pools and tracks."""
    embers = TESTS.parent / "examples" / "embers"
    with Server(tmp_path_factory.mktemp("embers"), "--dev", embers) as shared:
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


@pytest.fixture(scope="session")
def shared_browser():
    return _SHARED


@pytest.fixture(scope="module")
def playwright(chromium):
    return _SHARED.driver()


@pytest.fixture(scope="module")
def browser(playwright, chromium):
    """One for all the files that run in a row. Close the pages that you open."""
    return _SHARED.browser(find_headless_shell() or chromium)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright keeps an event loop running, which a file that uses asyncio could not share."""
    try:
        return (yield)
    finally:
        if not nextitem or (
            nextitem.path != item.path and "playwright" not in nextitem.fixturenames
        ):
            _SHARED.stop()


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", ())
    files = Counter(r.nodeid.partition("::")[0] for r in skipped if NO_CHROMIUM in str(r.longrepr))
    if files:
        terminalreporter.section(f"{NO_CHROMIUM}, so these tests were left out")
        for file, count in sorted(files.items()):
            terminalreporter.line(f"{file}: {count}")
        terminalreporter.line(HOW_TO_GET_IT)
