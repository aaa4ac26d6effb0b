"""Chromium with the extension loaded, just as `rulebridge install roll20` wrote it."""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from rulebridge._web import packages
from support.browser import ARGS
from support.wire import PATIENCE

HERE = Path(__file__).parent
EDITOR = "https://app.roll20.net/editor/"
_ROLL20 = "https://app.roll20.net/**"
# It lets the page open no socket, and run no inline script or style.
POLICY = "default-src 'self'"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}


@contextmanager
def load_extension(playwright, chromium, folder):
    installed = packages.install("roll20", folder / "extension", folder)
    context = playwright.chromium.launch_persistent_context(
        folder / "profile",
        executable_path=chromium,
        ignore_default_args=["--disable-extensions"],
        args=[*ARGS, f"--load-extension={installed}"],
    )
    try:
        context.set_default_timeout(PATIENCE * 1000)
        yield Extension(context)
    finally:
        context.close()


class Extension:
    def __init__(self, context):
        self.context, self.errors = context, []
        context.on("weberror", lambda event: self.errors.append(event.error.stack))
        worker = next(iter(context.service_workers), None) or context.wait_for_event(
            "serviceworker"
        )
        worker.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.origin = f"chrome-extension://{urlsplit(worker.url).netloc}"
        self._bench, self._spare = None, []

    def remember(self, game, link):
        """As if the GM had pasted the connection string on an earlier evening."""
        address = self.run("../client/address.js", "(m, link) => m.parseAddress(link)", link)
        self.run("store.js", "(m, given) => m.pair(...given)", [game, address])

    def open(self, game, url=EDITOR):
        """A tab with the stand-in. Nothing leaves the machine: `route` answers every request."""

        def serve(route):
            path = urlsplit(route.request.url).path
            if path == "/stand-in/game.json":
                return route.fulfill(json=game)
            file = HERE / (Path(path).name if path.startswith("/stand-in/") else "editor.html")
            headers = {"Content-Security-Policy": POLICY, "Content-Type": TYPES[file.suffix]}
            return route.fulfill(body=file.read_bytes(), headers=headers)

        tab = self._spare.pop() if self._spare else self.context.new_page()
        tab.unroute(_ROLL20)
        tab.route(_ROLL20, serve)
        tab.bring_to_front()
        tab.goto(url)
        return tab

    def leave(self, tab):
        """Leave the game, and keep the tab for the next, which spares the start of a process."""
        if not tab.is_closed():
            tab.goto("https://app.roll20.net/stand-in/editor.css")
            tab.evaluate("sessionStorage.clear()")
            self._spare.append(tab)

    def popup(self, over=None):
        """The popup, as if opened while the tab `over` was in front."""
        popup = self.context.new_page()
        if over:
            over.bring_to_front()
        popup.goto(f"{self.origin}/roll20/popup/popup.html")
        popup.locator("#status:not(:empty)").wait_for()
        return popup

    def pair(self, link, over=None):
        """Paste a connection string, and return the popup."""
        popup = self.popup(over)
        popup.get_by_label("Connection string").fill(link)
        popup.get_by_label("Connection string").press("Enter")
        return popup

    def stop_worker(self, tab):
        """What the browser does to a worker that has been idle."""
        session = self.context.new_cdp_session(tab)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        session.detach()

    def run(self, module, function, argument=None):
        """Call `function(exports, argument)` on one of the extension's modules."""
        if self._bench is None or self._bench.is_closed():
            self._bench = self.context.new_page()
            self._bench.goto(f"{self.origin}/manifest.json")
        script = f"async (given) => ({function})(await import('/roll20/{module}'), given)"
        return self._bench.evaluate(script, argument)
