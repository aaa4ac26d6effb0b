"""Finding and launching the Chromium, Chrome or Edge that is on this machine."""

import os
import shutil
from pathlib import Path

# So that the browser calls nobody: stand-in pages are served by `route`.
ARGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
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
