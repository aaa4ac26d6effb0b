"""The shape of a scenario, and reading a file of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from pydantic import model_validator

from rulebridge._engine.documents import Document, read_documents
from rulebridge._engine.errors import Invalid
from rulebridge._engine.models import Model, Name, parse
from rulebridge._engine.shapes import Configure, Request, ScenePatch, Sync, TokenPatch
from rulebridge._engine.text import message


class Step(Request):
    """An action or, in place of `do`, a `sync` or a `configure`."""

    do: Name = "sync"
    sync: Sync | None = None
    configure: Configure | None = None
    expect: dict[Name, Any] = {}

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len({"do", "sync", "configure"} & self.model_fields_set) != 1:
            raise Invalid(message("field-missing"), ("do",))
        return self


class Scenario(Model):
    title: str = "Untitled"
    description: str = ""
    plugins: list[Name] = []
    options: dict[Name, dict[Name, Any]] = {}
    settings: dict[Name, Any] = {}
    scene: ScenePatch | None = None
    tokens: dict[Name, TokenPatch | None] = {}
    state: dict[str, Any] | None = None
    """A whole table in mid-fight, as an export writes it. The fields above go on top of it."""
    steps: list[Step] = []

    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None}
        return data


@dataclass
class Written:
    """One scenario as it stands in a file."""

    document: Document
    path: tuple[int, ...]
    value: Any

    def read(self) -> Scenario:
        try:
            return parse(Scenario, self.value)
        except Invalid as error:
            raise self.locate(error) from None

    def locate(self, error: Invalid) -> Invalid:
        return self.document.locate(error, *self.path)


def scenarios_in(text: str) -> Iterator[Written]:
    documents = read_documents(text)
    if not any(document.value for document in documents):
        raise Invalid(message("no-scenario"))
    for document in documents:
        if isinstance(document.value, list):
            for number, value in enumerate(document.value):
                yield Written(document, (number,), value)
        else:
            yield Written(document, (), document.value)
