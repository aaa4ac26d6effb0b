"""The commands that run the server: `serve`, `demo`, and bare `rulebridge`."""

import asyncio
import contextlib
import gc
import os
import signal
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import structlog
import typer

from rulebridge._base.errors import Invalid, suggest
from rulebridge._base.models import match
from rulebridge._base.terminal import notice
from rulebridge._cli import windowless
from rulebridge._cli.language import LanguageOption, chosen, spoken
from rulebridge._cli.output import (
    DEFAULT_DATA,
    FIRST_TABLE,
    DataFolder,
    Dev,
    fail,
    in_file,
    remark,
    say,
)
from rulebridge._files.decoding import read_text
from rulebridge._scenario.fights import fight_files
from rulebridge._scenario.load import load
from rulebridge._server import app, fair_time, logs
from rulebridge._server.dev_plugins import DevPlugins
from rulebridge._storage import database
from rulebridge._storage.keys import Keys
from rulebridge._web.accepting import new_loop

log = structlog.get_logger()
_FOLDER_SECONDS = 30
"""How long another Rulebridge may take to start or to stop, as after two clicks on a shortcut."""
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""With the usual 700, what sockets wait on soon counts as old, and sets off full collections."""
_RETRY_SECONDS = 0.3
_LAST_FLUSH_SECONDS = 5
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")]
Host = Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets others reach it.")]
PublicUrl = Annotated[str | None, typer.Option(help="Its address through a tunnel or a proxy.")]
Browser = Annotated[bool, typer.Option(help="Open the page, as well as printing its address.")]


@dataclass
class _Server:
    folder: Path
    host: str
    port: int
    dev: list[Path] | None
    public_url: str | None = None

    def run(self, ready: Callable[[app.Running], None]) -> None:
        with (
            contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError),
            asyncio.Runner(loop_factory=new_loop) as runner,
        ):
            runner.run(self._run(ready))

    def run_or_find(self, ready: Callable[[app.Running], None]) -> str | None:
        """Run until stopped, or else return the address of the server that has the folder."""
        deadline = time.monotonic() + _FOLDER_SECONDS
        while True:
            try:
                self.run(ready)
                return None
            except database.FolderInUse:
                if self.dev or time.monotonic() > deadline:
                    raise
            if address := app.address_in(self.folder):
                return address
            time.sleep(_RETRY_SECONDS)

    async def _run(self, ready: Callable[[app.Running], None]) -> None:
        task = asyncio.current_task()
        if task and sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        dev_plugins = DevPlugins(self.folder, self.dev or ())
        registry = dev_plugins.registry()
        async with app.running(self.folder, registry, self.host, self.port, self.public_url) as up:
            ready(up)
            gc.collect()
            gc.freeze()  # all that was imported stays, so later collections need not walk it
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            fair_time.let_threads_in()
            async with asyncio.TaskGroup() as tasks:
                watching = tasks.create_task(dev_plugins.watch(up.hub))
                await up.reach.quitting.wait()
                watching.cancel()
            log.info("Stopping")
            with contextlib.suppress(TimeoutError):  # a disk that has failed must not prevent it
                await asyncio.wait_for(up.hub.outbox.flushed(), _LAST_FLUSH_SECONDS)


def serve(
    port: Port = app.DEFAULT_PORT,
    data: DataFolder = DEFAULT_DATA,
    host: Host = "127.0.0.1",
    public_url: PublicUrl = None,
    log_json: Annotated[bool, typer.Option("--log-json", help="Log as JSON lines.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", help="Log every result.")] = False,
    dev: Dev = None,
    language: LanguageOption = None,
) -> None:
    """Run the server, and open no page."""
    with windowless.logging_in(data):
        logs.set_up(as_json=log_json, verbose=verbose, language=chosen(), dated=windowless.is_so())
        _Server(data, host, port, dev, public_url).run(_log_start)


def _log_start(up: app.Running) -> None:
    log.info("Listening", address=f"http://{up.address}/", data=str(up.hub.folder))


def game_night(
    data: Path,
    host: str,
    port: int,
    dev: list[Path] | None,
    public_url: str | None,
    *,
    browser: bool,
) -> None:
    def open_page(keys: Keys, address: str) -> None:
        table = next(iter(keys.tables()), spoken(FIRST_TABLE))
        _show(address, table, keys.issue(table, "gm", label="console", owner=True), browser=browser)

    def ready(up: app.Running) -> None:
        open_page(up.hub.keys, up.address)
        say(notice("keep-open"))
        if windowless.is_so():
            _log_start(up)

    with windowless.logging_in(data):
        logs.set_up(as_json=False, verbose=False, language=chosen(), dated=windowless.is_so())
        address = _Server(data, host, port, dev, public_url).run_or_find(ready)
    if address:
        say(notice("already-running"))
        if public_url or host != "127.0.0.1":
            remark(notice("running-as-it-was"))
        with contextlib.closing(database.connect(data)) as db:
            open_page(Keys(db), address)


def demo(
    name: Annotated[str, typer.Argument(help="A ready fight, or a scenario file.")] = "marsh",
    port: Annotated[int | None, typer.Option(min=0, max=65535, show_default="any free")] = None,
    host: Host = "127.0.0.1",
    browser: Browser = True,
    dev: Dev = None,
    language: LanguageOption = None,
) -> None:
    """Try a ready fight in the browser. Nothing is saved."""
    fights = fight_files()
    path = fights.get(match(name, fights) or "", Path(name))
    if not path.is_file():
        fail(suggest(notice("no-ready-fight", name=name), name, fights), 2)

    def ready(up: app.Running) -> None:
        keys, table = up.hub.keys, spoken(notice("demo-table"))
        room = up.hub.room(keys.make_table(table))
        try:
            text = read_text(path, remark)
            entry = load(
                room.table, text, replace=True, folder=path.parent, tell=remark, language=chosen()
            )
            room.publish(entry)
        except Invalid as error:
            fail(in_file(path, error), 2)
        _show(
            up.address,
            table,
            keys.issue(table, "gm", label="console", owner=True),
            browser=browser,
        )
        for user in sorted(
            {u for token in room.table.state.tokens.values() for u in token["owners"]}
        ):
            link = _link(up.address, table, keys.issue(table, "player", user))
            say(notice("player-page", user=user, link=link))
        say(notice("ready-fights", names=list(fights)))

    logs.set_up(as_json=False, verbose=False, language=chosen())
    with tempfile.TemporaryDirectory(prefix="rulebridge-", ignore_cleanup_errors=True) as folder:
        _Server(Path(folder), host, port or 0, dev).run(ready)


def _link(address: str, table: str, key: str) -> str:
    """The key is in the fragment, which a browser sends to no server."""
    return f"http://{address}/#table={quote(table, safe='')}&key={key}"


def _show(address: str, table: str, key: str, *, browser: bool) -> None:
    link = _link(address, table, key)
    say(notice("gm-page", link=link))
    if browser and _has_desktop():
        threading.Thread(target=_open, args=(link, windowless.is_so())).start()  # it may block


def _open(link: str, unprinted: bool) -> None:
    if not webbrowser.open(link) and unprinted:
        windowless.alert(spoken(notice("no-browser", link=link)))


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser over the log."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(name in os.environ for name in names)
