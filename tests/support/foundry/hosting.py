"""Serves the stand-in, with the module's zip unpacked where Foundry would put it."""

import io
import threading
import zipfile
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support.wire import DIRECT, PATIENCE

PACKAGES = {
    "modules/rulebridge": "foundry/rulebridge.zip",
    "systems/rulebridge-system": "foundry-system/rulebridge-system.zip",
}
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
FILES = {f"/{path.name}": path.read_bytes() for path in Path(__file__).with_name("site").iterdir()}
FILES["/empty.html"] = b"<!doctype html>"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        body = FILES.get(self.path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", TYPES.get(Path(self.path).suffix, "application/json"))
        self.send_header("Content-Length", str(len(body or b"")))
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


@cache
def _site():
    site = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    site.handle_error = lambda *_: None  # a closed tab resets its connections
    threading.Thread(target=site.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{site.server_port}"


def host(server):
    """The stand-in's address. The module is whatever `server` offers for download."""
    if "/modules/rulebridge/module.json" not in FILES:
        for folder, path in PACKAGES.items():
            with DIRECT.open(f"{server.url}/{path}", timeout=PATIENCE) as reply:
                archive = zipfile.ZipFile(io.BytesIO(reply.read()))
            FILES.update({f"/{folder}/{n}": archive.read(n) for n in archive.namelist()})
    return _site()
