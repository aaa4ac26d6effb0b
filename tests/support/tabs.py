"""Browser tabs that serve one test after another.

A new tab starts a process, and fetches and compiles every module, which costs as much as a test.
"""

from collections import defaultdict
from functools import partial

from support.wire import PATIENCE

_LASTING = (
    *("on", "once", "route", "route_web_socket", "add_init_script", "expose_function"),
    *("set_viewport_size", "emulate_media"),
)
"""What a test can do to a page that would outlast the test."""
_MOST_TESTS = 25
"""A tab's process grows with each."""
_SPARE = defaultdict(list)


class BrowserTab:
    """A page in a context of its own. `errors` has what it threw, and what it logged as errors."""

    def __init__(self, browser, scripts=(), **options):
        self._kind = (browser, repr([scripts, options]))
        self._context = browser.new_context(**options)
        self._context.set_default_timeout(PATIENCE * 1000)
        for script in scripts:
            self._context.add_init_script(script)
        self.page, self.errors, self._altered = self._context.new_page(), [], False
        self._tests = 0
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", self._note)
        for name in _LASTING:
            setattr(self.page, name, partial(self._alter, getattr(self.page, name)))
        self.page.keyboard.down = partial(self._alter, self.page.keyboard.down)

    @classmethod
    def borrow(cls, browser, scripts=(), **options):
        """One that was given back, or else a new one."""
        spare = _SPARE[browser, repr([scripts, options])]
        return spare.pop() if spare else cls(browser, scripts, **options)

    @property
    def context(self):
        self._altered = True
        return self._context

    def _alter(self, method, *args, **kwargs):
        self._altered = True
        return method(*args, **kwargs)

    def _note(self, message):
        # The browser logs each try at a server that is down, or is just going.
        expected = message.text.startswith("WebSocket ") or "favicon" in message.location["url"]
        if message.type == "error" and not expected:
            self.errors.append(message.text)

    def close(self):
        self._context.close()

    def give_back(self, empty_page):
        """Leave for an address of the same origin, and wipe what the test has stored there."""
        self._tests += 1
        spent = self._altered or self.errors or self._tests >= _MOST_TESTS
        if spent or self._context.pages != [self.page]:
            return self.close()
        self.page.goto(empty_page)
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.mouse.move(-1, -1)
        self.page.mouse.up()
        self.errors = []
        return _SPARE[self._kind].append(self)
