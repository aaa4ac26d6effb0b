"""Playing a scenario through the same engine as the server."""

import random
from collections.abc import Generator, Iterator
from typing import TypeVar

from rulebridge._engine import odds
from rulebridge._engine.audience import Audience
from rulebridge._engine.errors import Invalid
from rulebridge._engine.models import Json
from rulebridge._engine.registry import Registry
from rulebridge._engine.rights import GM
from rulebridge._engine.shapes import Configure, Sync, TokenPatch
from rulebridge._engine.table import Table
from rulebridge._engine.text import Language
from rulebridge._scenario.model import Scenario, Step
from rulebridge._scenario.stored import read_state

T = TypeVar("T")


def finish(work: Generator[None, None, T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            value: T = done.value
            return value


def opening(scenario: Scenario) -> tuple[Configure, Sync]:
    """The two messages that lay a scenario out."""
    plugins = None if scenario.state and not scenario.plugins else scenario.plugins
    rules = Configure.model_construct(
        plugins=plugins, options=scenario.options, settings=scenario.settings
    )
    tokens = {token_id: patch or TokenPatch() for token_id, patch in scenario.tokens.items()}
    return rules, Sync.model_construct(scene=scenario.scene, tokens={**tokens})


def set_up(scenario: Scenario, registry: Registry, chance: random.Random) -> Table:
    table = Table(registry, None, read_state(scenario.state) if scenario.state else None, chance)
    rules, pieces = opening(scenario)
    table.commit(table.configure(rules))
    table.commit(table.sync(pieces))
    table.state.undo = 0
    return table


def play_step(table: Table, step: Step, language: Language = "en") -> Json:
    """The step's result as the GM sees it, with every token as it then stands."""
    if step.sync:
        record = table.commit(table.sync(step.sync))
    elif step.configure:
        record = table.commit(table.configure(step.configure))
    elif step.preview:
        record = finish(table.preview(step, GM, odds.FULL))
    else:
        record = table.commit(table.act(step))
    audience = Audience(table, GM, language, record["cast"])
    result = audience.result(record)
    if step.preview:
        del result["seq"]
    return result | {"tokens": audience.tokens()}


def play(
    table: Table, scenario: Scenario, language: Language = "en"
) -> Iterator[tuple[Step, Json]]:
    for number, step in enumerate(scenario.steps):
        try:
            result = play_step(table, step, language)
        except Invalid as error:
            inner = ("sync",) if step.sync else ("configure",) if step.configure else ()
            raise error._inside("steps", number, *inner) from None
        yield step, {"scenario": scenario.title, "step": number + 1, **result}
