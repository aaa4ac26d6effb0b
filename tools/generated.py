"""Writing a generated file or, with --check, failing if it has drifted."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def keep(name: str, text: str) -> None:
    file = ROOT / name
    if "--check" not in sys.argv:
        file.write_text(text, encoding="utf-8", newline="\n")
    elif not file.is_file() or file.read_text(encoding="utf-8") != text:
        sys.exit(f"{name} has drifted. Run: python tools/dev.py generate")
