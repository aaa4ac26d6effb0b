"""`rulebridge plugins`. Packages come from an index of the tests' own, on loopback."""

import json
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rulebridge._authoring.installing import address_of
from support.authoring import add_on, lucky, wheel
from support.wire import Server, environment, rulebridge

pytestmark = pytest.mark.slow
TOKENS = {"ada": {}, "bran": {"at": [5, 0]}}


@pytest.fixture
def index(tmp_path):
    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            server.asked.append(self.path)

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "index"))
    server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
    for name in ("rulebridge", "helper", "deeper"):
        (tmp_path / "index" / name).mkdir(parents=True)
    wheel(tmp_path / "index" / "rulebridge", "rulebridge", "", "99", plugin=False)
    wheel(tmp_path / "index" / "deeper", "deeper", "N = 4", needs=["Rulebridge"], plugin=False)
    helper = "from deeper import N"
    wheel(tmp_path / "index" / "helper", "helper", helper, needs=["deeper"], plugin=False)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def plugins(tmp_path, index):
    """Runs the command, in an environment that is also `plugins.env`."""
    own = {"PIP_INDEX_URL": index.url, "PIP_EXTRA_INDEX_URL": ""}
    own |= {"RULEBRIDGE_DATA": str(tmp_path / "data"), "NO_PROXY": "127.0.0.1"}

    def run(*args):
        done = rulebridge("plugins", *args, env=run.env)
        assert "Traceback" not in done.stderr.partition("The installer said")[0]
        return done

    run.env = environment() | own
    return run


def listed(plugins, *args):
    return {row["id"]: row for row in json.loads(plugins("--json", *args).stdout)}


def switched_on(plugins, *args):
    return sorted(name for name, row in listed(plugins, *args).items() if row["on"])


def test_switching_with_no_server(plugins):
    assert "needs one ruleset" in plugins("on", "terrain").stderr
    assert "Terrain is on." in plugins("on", "LM", "terrain").stdout
    plugins("on", "5e")
    assert switched_on(plugins) == ["5e", "terrain"]
    plugins("off", "Terrain")
    assert switched_on(plugins) == ["5e"]
    assert "Did you mean: terrain" in plugins("on", "terain").stderr
    assert "No plugin “tactical” is on" in plugins("off", "tactical").stderr
    assert "Did you mean: My table" in plugins("on", "lm", "--table", "My tabel").stderr


def test_switching_through_a_running_server_leaves_no_key(plugins, server):
    gm = server.table(["duel"], TOKENS)
    where = ("--table", gm.table, "--data", server.data)
    assert plugins("on", "terrain", *where).returncode == 0
    assert gm.until(do="configure")["rules_changed"]
    assert gm.ask("rules")["enabled"] == switched_on(plugins, *where) == ["duel", "terrain"]
    refused = plugins("off", "duel", *where)
    assert (refused.returncode, "needs one ruleset" in refused.stderr) == (1, True)
    assert len(gm.ask("keys")["keys"]) == 1


def test_a_plugin_installs_from_a_url_with_its_needs_but_never_rulebridge(plugins, index, tmp_path):
    needs = ["rulebridge>=0.1", "helper", "pydantic>=2", "absent; python_version < '3'"]
    code = "from helper import N\n" + lucky("lucky", "N")
    file = wheel(tmp_path / "index", "lucky", code, needs=needs)
    done = plugins("install", f"{index.url}/{file.name}")
    assert done.returncode == 0, done.stderr
    assert "trust" in done.stderr
    assert {path.split("/")[1] for path in index.asked} == {file.name, "helper", "deeper"}
    with Server(tmp_path, env=plugins.env) as server:
        gm = server.table(["duel", "lucky"], TOKENS)
        assert gm.do("attack", "ada", "bran", dice={"attack": 1})["total"] == 5


def test_nor_is_rulebridge_fetched_where_a_url_names_it(plugins, index, tmp_path):
    ours = f"rulebridge @ {index.url}/rulebridge/rulebridge-99-py3-none-any.whl"
    linked = wheel(tmp_path / "index", "linked", "from helper import N", needs=[ours, "helper"])
    needs = [ours, f"linked @ {index.url}/{linked.name}"]
    code = "from linked import N\n" + lucky("lucky", "N")
    done = plugins("install", wheel(tmp_path, "lucky", code, needs=needs))
    assert done.returncode == 0, done.stderr
    assert [path for path in index.asked if "rulebridge" in path] == []


def test_nor_is_rulebridge_fetched_to_build_a_package(plugins, index, tmp_path):
    with zipfile.ZipFile(tmp_path / "greedy.zip", "w") as archive:
        build = "[build-system]\nrequires = ['rulebridge']\nbuild-backend = 'rulebridge'"
        archive.writestr("greedy/pyproject.toml", build)
    assert "could not be installed" in plugins("install", tmp_path / "greedy.zip").stderr
    assert [path for path in index.asked if path.endswith(".whl")] == []


def test_a_new_version_replaces_the_old_only_if_it_loads(plugins, tmp_path):
    second = wheel(tmp_path, "lucky", lucky("luck", 1))
    plugins("install", second.rename(second.with_stem(f"{second.stem} (1)")))
    said = plugins("install", wheel(tmp_path, "lucky", "oops(", "2")).stderr
    assert "SyntaxError" in said
    assert str(tmp_path) not in said  # the folder in which it was tried is gone
    assert listed(plugins)["luck"]["version"] == "1"
    plugins("install", wheel(tmp_path, "lucky", lucky("luck", 1), "3"))
    assert listed(plugins)["luck"]["version"] == "3"
    assert "Removed lucky" in plugins("remove", "luck").stdout
    assert list((tmp_path / "data" / "plugins").iterdir()) == []


@pytest.mark.parametrize(
    ("about", "said"),
    [
        ({"plugin": False}, "not a Rulebridge plugin"),
        ({"needs": ["pydantic<2"]}, "needs pydantic<2"),
        ({"needs": ["rulebridge>=99"]}, "needs rulebridge>=99"),
    ],
)
def test_what_does_not_fit_is_not_installed(plugins, tmp_path, about, said):
    assert said in plugins("install", wheel(tmp_path, "odd", add_on("odd"), **about)).stderr
    assert list((tmp_path / "data" / "plugins").iterdir()) == []


def test_a_bare_name_is_never_looked_up(plugins, index):
    assert "There is no file" in plugins("install", "helper").stderr
    assert index.asked == []


@pytest.mark.parametrize(("name", "said"), [("lm", "comes with"), ("duel", "pip uninstall duel")])
def test_only_what_it_installed_is_removed(plugins, name, said):
    assert said in plugins("remove", name).stderr


def test_a_repository_page_needs_no_git():
    archive = "https://github.com/owner/name/archive/HEAD.zip"
    assert address_of("https://github.com/owner/name.git") == address_of(archive) == archive
