"""`python -m MODULE` in a process of its own, forked from one that has made the imports already.

That takes a tenth of the time. Where there is no fork, as on Windows, a new Python starts.
"""

import multiprocessing
import os
import runpy
import site
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from unittest.mock import patch

_READ_AT_START = ("PYTHON", "LC_", "LANG")
"""Python reads such variables only once, so a fork could not obey them."""
_USUAL = dict(os.environ)


def start(module, args, *, env, out, err, cwd=None, fresh=False):
    """As `subprocess.Popen`. It reads no input, and appends to the files `out` and `err`."""
    args, cwd = [*map(str, args)], Path(cwd or ".").resolve()
    if not fresh and _can_fork(env):
        return Forked(module, args, dict(env), cwd, out, err)
    with out.open("ab") as stdout, err.open("ab") as stderr:
        streams = {"stdin": subprocess.DEVNULL, "stdout": stdout, "stderr": stderr}
        return subprocess.Popen([sys.executable, "-m", module, *args], env=env, cwd=cwd, **streams)


def run(module, args, *, timeout, **options):
    """As `subprocess.run`, with its output as text. `options` are those of `start`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        out, err = Path(folder, "out"), Path(folder, "err")
        process = start(module, args, out=out, err=err, **options)
        try:
            status = process.wait(timeout)
        finally:
            process.kill()
        said = [file.read_text(encoding="utf-8") for file in (out, err)]
    return subprocess.CompletedProcess([module, *args], status, *said)


def _can_fork(env):
    changed = {name for name, _ in env.items() ^ _USUAL.items()} - {"PYTHONPATH"}
    return sys.platform == "linux" and not any(name.startswith(_READ_AT_START) for name in changed)


@cache
def _forks():
    from multiprocessing import forkserver

    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.warm"])
    with patch.dict(os.environ, _USUAL, PYTHONPATH=str(Path(__file__).parents[1]), clear=True):
        forkserver.ensure_running()
    return context


class Forked:
    """What the tests use of a `Popen`."""

    def __init__(self, module, *how):
        self._module = module
        self._process = _forks().Process(target=_become, args=(module, *how))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._module, timeout)
        return self.poll()


def _become(module, args, env, cwd, out, err):
    from support import warm

    for number, path in ((1, out), (2, err)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), number)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    given = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    sys.path[:], sys.argv[:] = [str(cwd), *given, *warm.INSTALLED], [module, *args]
    warm.roll_other_dice()
    sys.modules.pop("sitecustomize", None)
    site.execsitecustomize()
    runpy.run_module(module, run_name="__main__", alter_sys=True)
