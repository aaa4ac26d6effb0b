"""What every command shares: how it complains, and where its data lives."""

from pathlib import Path
from typing import Annotated, NoReturn

import platformdirs
import typer

DEFAULT_DATA = platformdirs.user_data_path("rulebridge", appauthor=False)
DataFolder = Annotated[
    Path,
    typer.Option(
        "--data",
        envvar="RULEBRIDGE_DATA",
        help="The folder that holds the tables.",
        show_default="your user data folder",
    ),
]


def complain(text: str) -> None:
    typer.secho(text, err=True, fg="red")


def fail(text: str, status: int = 1) -> NoReturn:
    complain(text)
    raise typer.Exit(status)
