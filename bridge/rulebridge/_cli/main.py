"""The `rulebridge` command."""

import io
import sys

import typer

from rulebridge._cli.run import run

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(run)


@app.callback()
def play() -> None:
    """Combat automation for small and house-ruled games."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows pipes default to a legacy code page
            stream.reconfigure(encoding="utf-8", errors="replace")
    app(prog_name="rulebridge")
