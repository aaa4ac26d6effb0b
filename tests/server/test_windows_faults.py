"""What goes wrong only on Windows, brought about by the nearest means that every system has."""

import asyncio
import errno
import os
import socket
import subprocess
import sys
import threading
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from rulebridge._server import logs
from rulebridge._storage import database
from rulebridge._storage.keys import Keys
from rulebridge._web import accepting
from support.wire import PATIENCE, Server

only_posix = pytest.mark.skipif(sys.platform == "win32", reason="it stands in for Windows")


class Proactor:
    """Stands in for Windows under CPython's own loop. Each `accept` has the next outcome."""

    def __init__(self, *outcomes):
        self.outcomes, self.pending = list(outcomes), None

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        future = self.loop.create_future()
        if not self.outcomes:
            self.pending = future
        elif isinstance(outcome := self.outcomes.pop(0), OSError):
            future.set_exception(outcome)
        else:
            future.set_result((outcome, ("127.0.0.1", 1)))
        return future

    def select(self, timeout):
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        pass


def name_deleted():
    error = OSError(errno.EINVAL, "The specified network name is no longer available")
    error.winerror = 64
    return error


def accepted_by(proactor):
    """The connections that got through, and whether the server still listened after them."""
    accepted = []

    async def listen():
        server = await loop.create_server(asyncio.Protocol, sock=listener)
        for _ in range(50):
            await asyncio.sleep(0)
        listens = listener.fileno() != -1
        server.close()
        await asyncio.sleep(0)
        return accepted, listens

    with (
        closing(BaseProactorEventLoop(proactor)) as loop,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        loop._make_socket_transport = lambda connection, *_, **__: accepted.append(connection)
        return loop.run_until_complete(listen())


@pytest.mark.parametrize(
    "error", [name_deleted(), ConnectionResetError(), OSError(errno.ENOBUFS, "No buffer space")]
)
def test_a_connection_that_breaks_as_it_is_accepted_leaves_the_server_listening(error, monkeypatch):
    monkeypatch.setattr(accepting, "_RETRY_SECONDS", 0)
    proactor = accepting.persistent(Proactor("ann", error, error, "bob"))
    assert accepted_by(proactor) == (["ann", "bob"], True)
    assert proactor.pending.cancelled(), "closing the server must still end its accepting"


def test_on_windows_the_server_gets_that_loop(monkeypatch):
    monkeypatch.setattr(accepting, "sys", SimpleNamespace(platform="win32"))
    proactor = Proactor(name_deleted(), "ann")
    monkeypatch.setattr(asyncio, "IocpProactor", lambda: proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
    accepting.new_loop().close()
    assert accepted_by(proactor) == (["ann"], True)


@only_posix
def test_play_goes_on_while_the_terminal_takes_no_output(tmp_path, monkeypatch):
    import termios

    screen, terminal = os.openpty()
    start = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: start(*a, **k | {"stderr": terminal}))
    server = Server(tmp_path, fresh=True)
    with server, os.fdopen(screen, "rb") as shown, os.fdopen(terminal, "wb"):
        assert b"Listening" in shown.readline()
        termios.tcflow(terminal, termios.TCOOFF)  # as selecting text does
        gm = server.table(["duel"], {"a": {}, "b": {}})
        assert gm.do("attack", "a", "b", dice={"attack": 10})["outcome"] == "hit"
        termios.tcflow(terminal, termios.TCOON)
        assert b"Connected" in shown.readline()


def test_a_long_pause_loses_lines_and_says_how_many(monkeypatch):
    reached, released, written = threading.Event(), threading.Event(), []

    def write(text):
        reached.set()
        released.wait(PATIENCE)
        written.append(text.strip())

    monkeypatch.setattr(sys, "stderr", SimpleNamespace(write=write, flush=lambda: None))
    monkeypatch.setattr(logs, "_WAITING_LINES", 2)
    stream = logs._Unhurried("en")
    stream.write("a")
    reached.wait(PATIENCE)
    for line in "bcdef":
        stream.write(line)
    released.set()
    stream._lines.join()
    stream.write("g")
    stream._lines.join()
    assert written == [*"abc", "Lines of the log lost while this window was paused: 3", "g"]


@pytest.mark.parametrize("opening", [database.locked, lambda f: closing(database.connect(f))])
@pytest.mark.parametrize(("system", "mode"), [("win32", 0o777), ("linux", 0o700)])
def test_only_windows_lets_the_data_folder_inherit_its_rights(
    tmp_path, monkeypatch, opening, system, mode
):
    modes, make = {}, os.mkdir

    def mkdir(path, mode=0o777):
        make(path, mode)
        modes[Path(path).name] = mode

    monkeypatch.setattr(database, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(os, "mkdir", mkdir)
    with opening(tmp_path / "data"):
        assert modes == {"data": mode}


class NetworkPath(PureWindowsPath):
    r"""`\\tmp\folder\file`, which to any other system is `/tmp/folder/file`."""

    def is_file(self):
        return True

    def resolve(self):
        return self


@pytest.mark.parametrize(
    "named", [Path, pytest.param(lambda path: NetworkPath(f"/{path}"), marks=only_posix)]
)
def test_a_backup_is_restored_from_a_network_path_or_one_with_odd_letters(tmp_path, named):
    backup = tmp_path / "копия #1 100%41.sqlite3"
    with closing(database.connect(tmp_path / "old")) as db:
        Keys(db).make_table("Friday")
        database.copy(db, backup)
    database.restore(named(backup), tmp_path / "new")
    with closing(database.connect(tmp_path / "new")) as db:
        assert Keys(db).tables() == ["Friday"]
