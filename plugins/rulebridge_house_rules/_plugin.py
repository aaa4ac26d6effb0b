"""The add-on itself, and its one option."""

import io
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from rulebridge.api import AddOn, Form, Game, Invalid, Model, parse_yaml

from ._model import HouseRules

_LONGEST = 200_000


@lru_cache(maxsize=64)
def _read(text: str) -> HouseRules:
    return parse_yaml(HouseRules, text)


def _as_text(value: object) -> object:
    """Rules written inline in a scenario are kept as text too, for the console to edit."""
    if not isinstance(value, dict):
        return value
    from ruamel.yaml import YAML

    yaml, written = YAML(), io.StringIO()
    yaml.dump(value, written)
    return written.getvalue()


def _checked(text: str) -> str:
    if "\n" not in text and ":" not in text and text.lower().endswith((".yaml", ".yml")):
        raise Invalid(house_rules.text("name-a-file", name=text[:80]))
    _read(text)
    return text


class Options(Model):
    text: Annotated[
        str,
        Field(max_length=_LONGEST),
        BeforeValidator(_as_text),
        AfterValidator(_checked),
        Form(widget="document"),
    ] = ""

    @cached_property
    def book(self) -> HouseRules:
        return _read(self.text)


house_rules: AddOn = AddOn(
    "house-rules", interface=1, options=Options, messages=Path(__file__).with_name("messages")
)


def book(game: Game) -> HouseRules:
    return game.options(Options).book
