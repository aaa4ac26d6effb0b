"""Drives the console in a browser, as its user would."""

import os
import time
from urllib.parse import urljoin

from playwright.sync_api import expect

from support.tabs import BrowserTab
from support.wire import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)
DESKTOP = {"width": 1440, "height": 900}
LAGGING_SOCKET = """
for (const name of ["onmessage", "onclose"]) {
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, name);
  const late = Symbol();
  Object.defineProperty(WebSocket.prototype, name, {
    set(handler) {
      this[late] = handler;
      set.call(this, (event) => setTimeout(() => this[late]?.(event), %d));
    },
  });
}
"""
"""With `LAG=150`, replies come so many ms late, and a test that does not wait for one fails."""
EACH_CLICK_IS_MEANT = """
addEventListener(
  "mousedown",
  ({ detail }) => detail > 1 || window.clickingTwice || dispatchEvent(new Event("beforeinput")),
  true,
);
"""
"""A test is quicker than a hand, and the page would take two of its clicks on one spot for a double
click. After typing it never does, so it is told of typing before each."""
EACH_CHANGE_IS_READ = """{
  let now = 0;
  performance.now = () => (now += window.pressesAtOnce ? 0 : 1000);
}"""
"""A test is quicker than an eye too, so the page's stopwatch is made to jump, or else to stand."""


class Console:
    """`with Console(browser, link) as gm:` signs in, and fails at the end on any page error.

    Tokens are named by their ids. `options` are those of Playwright's `new_context`.
    One that `borrows` its tab needs the server to be running at the end.
    """

    def __init__(self, browser, link, *, signs_in=True, borrows=False, **options):
        scripts = [EACH_CLICK_IS_MEANT, EACH_CHANGE_IS_READ]
        if lag := os.environ.get("LAG"):
            scripts.append(LAGGING_SOCKET % int(lag))
        open_tab = BrowserTab.borrow if borrows else BrowserTab
        self._tab = open_tab(browser, scripts, **{"viewport": DESKTOP, "locale": "en"} | options)
        self._closed = False
        self._empty_page = borrows and urljoin(link, "/healthz")
        self.page, self.errors = self._tab.page, self._tab.errors
        self.page.goto(link)
        self.map = self.page.locator("svg.map")
        self.dock = self.page.locator(".dock")
        self.odds = self.page.locator(".odds")
        self.dialog = self.page.locator("dialog")
        self.notice = self.page.locator(".notice")
        self.question = self.page.get_by_role("alertdialog")
        self.cards = self.page.locator(".entry")
        """The latest first."""
        if signs_in:
            self.page.locator("nav").wait_for()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def context(self):
        return self._tab.context

    def close(self):
        if self._closed:
            return
        self._closed = True
        if self._empty_page:
            self._tab.give_back(self._empty_page)
        else:
            self._tab.close()
        assert not self.errors, self.errors

    def button(self, name, inside=None):
        return (inside or self.page).get_by_role("button", name=name, exact=True)

    def click_twice(self, control):
        """Two clicks on one spot, 130 ms apart, which the browser does not count as a double."""
        control.hover()
        box = control.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        mouse, start = self.context.new_cdp_session(self.page), time.time()
        for delay in (0, 0.13):
            self.page.evaluate("second => { window.clickingTwice = second; }", bool(delay))
            for kind in ("mousePressed", "mouseReleased"):
                event = {
                    "type": kind,
                    "button": "left",
                    "clickCount": 1,
                    "timestamp": start + delay,
                }
                mouse.send("Input.dispatchMouseEvent", event | spot)
            self.page.wait_for_timeout(130)
        self.page.evaluate("window.clickingTwice = false")

    def pause(self):
        """Wait until another click on the same spot is no double click."""
        self.page.wait_for_timeout(320)

    def show(self, screen):
        """`table`, `log`, `rules` or `connect`."""
        self.page.locator(f'nav [data-screen="{screen}"]').click()

    def token(self, token_id):
        """On the map or, with no map, its tile."""
        return self.page.locator(f'.token[data-token="{token_id}"]')

    def row(self, token_id):
        """In the list of tokens."""
        return self.page.locator(f'.member[data-token="{token_id}"]')

    def hit_bar(self, token_id):
        return self.token(token_id).locator(".hit-bar")

    def expect_hits(self, token_id, hp):
        """Wait until the token's hit bar shows this many."""
        expect(self.hit_bar(token_id)).to_have_attribute("data-hp", str(hp))

    def select(self, first, *others):
        self.row(first).locator("button.who-is").click()
        for token_id in others:
            self.row(token_id).locator("button.who-is").click(modifiers=["Shift"])
        self.dock.locator("button.chip").first.wait_for()

    def more(self):
        """Open the part with real dice and the GM's modifier, and return it."""
        more = self.dock.locator("details.more")
        if more.get_attribute("open") is None:
            more.locator("summary").click()
        return more

    def type_dice(self, **faces):
        """By dice label: `attack=[15, 4], damage=3`."""
        for label, typed in faces.items():
            text = " ".join(map(str, typed)) if isinstance(typed, list) else str(typed)
            self.more().locator(f"#extra-dice-{label}").fill(text)

    def attack(self, by, target, **faces):
        """Select, type the faces, and click the foe."""
        self.select(by)
        self.type_dice(**faces)
        self.token(target).click()

    def power(self, name):
        """Its button under the map."""
        return self.dock.locator(f'button[data-power="{name}"]')

    def spot(self, token_id, across=0, down=0):
        """The place on the screen that is so many feet from a token."""
        box = self.token(token_id).locator(".body").bounding_box()
        scale = float(self.map.get_attribute("data-scale"))
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return x + across * scale, y + down * scale

    def drag(self, token_id, across, down, *, drop=True):
        """Drag a token by so many feet."""
        start, end = self.spot(token_id), self.spot(token_id, across, down)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        if drop:
            self.page.mouse.up()

    def card(self, text):
        """The latest card that has this text."""
        return self.cards.filter(has_text=text).first

    def open_card(self, text):
        card = self.card(text)
        card.locator("summary").click()
        return card


def library_panel(gm):
    return gm.page.get_by_role("region", name="Library")


def click_map(gm, across, down):
    """At these shares of its width and height."""
    box = gm.map.bounding_box()
    gm.map.click(position={"x": box["width"] * across, "y": box["height"] * down})
