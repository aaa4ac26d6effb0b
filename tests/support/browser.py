"""Finding and launching the Chromium, Chrome or Edge that is on this machine."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

_UNWANTED = (
    # Pages of the browser's own, which it would load for each context, at more cost than ours.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # Chromium reads only one such list, so this one must also hold what Playwright switches off.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "ThirdPartyStoragePartitioning"),
)
ARGS = [
    # So that the browser calls nobody: stand-in pages are served by `route`.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    f"--disable-features={','.join(_UNWANTED)}",
]
HOW_TO_GET_IT = (
    "Install Chromium (Debian and Ubuntu: `apt install chromium`; elsewhere: "
    "https://www.chromium.org/getting-involved/download-chromium/), and put it on PATH "
    "or name it in the variable CHROMIUM."
)


def find_chromium():
    named = os.environ.get("CHROMIUM")
    if named is not None:
        return named if Path(named).is_file() else None
    return shutil.which("chromium") or shutil.which("chromium-browser")


def find_headless_shell():
    """The same engine without a browser's windows. It takes a third less time, and no extension."""
    return None if "CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")


class SharedBrowser:
    """Playwright and one Chromium, each started when it is first wanted and kept until `stop`."""

    def __init__(self):
        self._driver = self._browser = None
        self._kept, self._closing = {}, ExitStack()

    def driver(self):
        from playwright.sync_api import sync_playwright

        self._driver = self._driver or sync_playwright().start()
        return self._driver

    def browser(self, chromium):
        if not (self._browser and self._browser.is_connected()):
            self._browser = self.driver().chromium.launch(executable_path=chromium, args=ARGS)
        return self._browser

    def keep(self, name, open_):
        """What the context manager `open_()` gives, such as a browser with an extension."""
        if name not in self._kept:
            self._kept[name] = self._closing.enter_context(open_())
        return self._kept[name]

    def stop(self):
        self._kept.clear()
        self._closing.close()
        if self._browser:
            self._browser.close()
        if self._driver:
            self._driver.stop()
        self._driver = self._browser = None
