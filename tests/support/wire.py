"""A real server in a process of its own, and clients that talk to it as adapters do."""

import itertools
import json
import os
import socket
import time
import urllib.request
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from pydantic import TypeAdapter
from websockets.sync.client import connect

from rulebridge._storage import database
from rulebridge._storage.keys import Keys
from rulebridge._wire.outgoing import ServerMessage
from support import processes

TESTS = Path(__file__).parents[1]
FRAME = TypeAdapter(ServerMessage)
PATIENCE = 60
IDS = itertools.count(1)
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def environment(*folders):
    """One in which the toy ruleset `duel` is installed, and whatever is in `folders`."""
    path = [*map(str, folders), str(TESTS), str(TESTS / "support" / "site")]
    path += filter(None, [os.environ.get("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(path), "NO_COLOR": "1"}


def rulebridge(*args, **options):
    """Run the command line to its end. `options` are those of `processes.start`."""
    options = {"env": environment(), "timeout": 5 * PATIENCE} | options
    return processes.run("rulebridge", args, **options)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`rulebridge serve` on loopback. It keeps its port and its data over `kill` and `start`."""

    def __init__(self, folder, *args, env=None, module="rulebridge", fresh=False):
        self.data, self.port = folder / "data", free_port()
        self.log = folder / "server.log"
        self.args, self.env, self.module = args, env or environment(), module
        self.fresh = fresh
        """Whether it starts in a new Python, and so not as a fork."""
        self.url = f"http://127.0.0.1:{self.port}"
        self.process, self.peers = None, []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.hang_up()

    def hang_up(self, *, spare=0):
        """Close the peers, but for the first so many."""
        while len(self.peers) > spare:
            self.peers.pop().close()

    def start(self):
        args = ["serve", "--port", self.port, "--data", self.data, *self.args]
        self.process = processes.start(
            self.module, args, env=self.env, out=self.log, err=self.log, fresh=self.fresh
        )
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                DIRECT.open(f"{self.url}/healthz", timeout=PATIENCE).close()
            except OSError:
                time.sleep(0.03)
            else:
                return self
        self.kill()
        raise AssertionError(f"the server did not start: {self.log.read_text(encoding='utf-8')}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def key(self, table, role="gm", user=None, *, owner=False):
        with closing(database.connect(self.data)) as db:
            return Keys(db).issue(table, role, user, owner=owner)

    def link(self, table, key):
        """The page's address, which is also the connection string."""
        return f"{self.url}/#table={quote(table, safe='')}&key={key}"

    def dial(self):
        """A socket that has not said hello."""
        self.peers.append(Peer(f"ws://127.0.0.1:{self.port}/ws"))
        return self.peers[-1]

    def join(self, table, user=None, *, key=None, **hello):
        """Sign in as the GM, or as the player `user`."""
        peer = self.dial()
        peer.table = table
        peer.key = key or self.key(table, "player" if user else "gm", user)
        peer.send(type="hello", protocol=1, table=table, key=peer.key, **hello)
        peer.welcome = peer.receive()
        assert peer.welcome["type"] == "welcome", peer.welcome
        return peer

    def table(self, plugins, tokens, *, scene=None, name=None, **configure):
        """A new table, laid out; returns its GM."""
        gm = self.join(name or f"table-{next(IDS)}")
        for reply in (
            gm.ask("configure", plugins=plugins, **configure),
            gm.ask("sync", tokens=tokens, scene=scene),
        ):
            assert reply["type"] == "result", reply
        return gm


class Peer:
    """Every frame that it reads is held to the protocol's models, and kept in `frames`."""

    def __init__(self, url, **options):
        self.socket = connect(url, proxy=None, max_size=None, max_queue=None, **options).__enter__()
        self.frames = []

    def close(self):
        self.socket.close()

    def send(self, **fields):
        self.socket.send(json.dumps({name.rstrip("_"): v for name, v in fields.items()}))

    def receive(self, timeout=PATIENCE):
        frame = json.loads(self.socket.recv(timeout))
        FRAME.validate_python(frame, extra="forbid")
        self.frames.append(frame)
        return frame

    def until(self, **wanted):
        """Read on to the first frame that has these fields."""
        while True:
            frame = self.receive()
            if wanted.items() <= frame.items():
                return frame

    def ask(self, type, **fields):
        """Send a message and return its reply. Write `with_` and `as_` for `with` and `as`."""
        fields.setdefault("id", f"#{next(IDS)}")
        self.send(type=type, **fields)
        return self.until(id=fields["id"])

    def do(self, do, by=None, target=None, **fields):
        return self.ask("action", do=do, by=by, target=target, **fields)

    def drain(self):
        """Read all that the server has sent so far, and return what was new."""
        start = len(self.frames)
        self.ask("ping")
        self.frames.pop()
        return self.frames[start:]
