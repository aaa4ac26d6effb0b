"""The table that a forecast starts from: a copy, with whatever the GM wonders about."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rulebridge._autopilot.paths import Goal, Paths
from rulebridge._base import limits
from rulebridge._base.errors import Invalid, unknown
from rulebridge._base.models import Json, Model, Name, Point
from rulebridge._base.text import message
from rulebridge._play.game import game_of
from rulebridge._plugins.registry import Registry
from rulebridge._state.draft import Draft
from rulebridge._state.requests import Configure, Request, Sync
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord, new_token, side_of
from rulebridge._table.table import Table


class WhatIf(Model):
    more: dict[Name, Annotated[int, Field(ge=1, le=limits.FORECAST_TOKENS)]] = {}
    """So many more, unhurt, of each of these tokens."""
    without: list[Name] = []
    configure: Configure | None = None


@dataclass(frozen=True)
class Setup:
    """All that another process needs to play the same fights."""

    recipe: Callable[[], Registry]
    records: Json
    scene: str
    seed: int

    def table(self, registry: Registry) -> Table:
        return Table(registry, None, State(self.records).copy())  # type: ignore[arg-type]


def setup_of(
    registry: Registry,
    state: State,
    seed: int,
    what_if: WhatIf | None = None,
    scene: str | None = None,
    at: Point | None = None,
) -> Setup:
    """With `at`, the heroes first go on to `scene`, and come in there."""
    table = Table(registry, None, State(state.copy().records), random.Random(seed))
    if table.settings.companion:
        table.commit(table.configure(Configure(settings={"companion": False})))
    if at is not None:
        _bring_the_heroes(table, scene, at)
    if what_if:
        _suppose(table, what_if)
    if table.rules.fault:
        raise table.rules.fault
    encounter = table.state.encounter
    if scene is not None and scene not in table.state.scenes:
        raise unknown("scene", scene, table.state.scenes, ("scene",))
    scene = encounter["scene"] if encounter else game_of(table.resolution()).scene(scene).id
    fighting = fighters_in(table.state, scene)
    if len({side_of(token) for token in fighting.values()}) < 2:
        is_by_choice = what_if and what_if.without
        raise Invalid(message("one-side-is-left" if is_by_choice else "needs-two-sides"))
    if len(fighting) > limits.FORECAST_TOKENS:
        raise Invalid(message("too-many-to-forecast", limit=limits.FORECAST_TOKENS))
    if unnoticed := [token_id for token_id, token in fighting.items() if not token["hp"]]:
        # A file or a sync fires no rule. An `adjust` of nothing has the rules look at a token.
        table.commit(table.act(Request(do="adjust", target=unnoticed)))
    return Setup(registry.recipe, dict(table.state.records), scene, seed)  # type: ignore[arg-type]


def fighters_in(state: State, scene: str) -> dict[str, TokenRecord]:
    encounter = state.encounter
    return {
        token_id: token
        for token_id, token in state.tokens.items()
        if (token_id in encounter["initiative"] if encounter else token["scene"] == scene)
    }


def _bring_the_heroes(table: Table, scene: str | None, at: Point) -> None:
    entry = table.commit(table.act(Request(do="new-fight", with_={"scene": scene, "at": at})))
    if entry["outcome"] == "refused":
        raise Invalid(message("as-given", text=entry["reason"]))


def _suppose(table: Table, what_if: WhatIf) -> None:
    for field, named in (("more", what_if.more), ("without", what_if.without)):
        if strange := [each for each in named if each not in table.state.tokens]:
            raise unknown("token", strange[0], table.state.tokens, ("what_if", field))
    if sum(what_if.more.values()) > limits.FORECAST_TOKENS:
        raise Invalid(message("too-many-to-forecast", limit=limits.FORECAST_TOKENS))
    if what_if.configure:
        table.commit(table.configure(what_if.configure))
    for token_id, count in what_if.more.items():
        for _ in range(count):
            _add_one_like(table, token_id)
    if what_if.without:
        table.commit(table.sync(Sync(tokens=dict.fromkeys(what_if.without))))


def _add_one_like(table: Table, token_id: str) -> None:
    state, model = table.state, table.state.tokens[token_id]
    number = next(
        n for n in range(1, len(state.tokens) + 1) if f"{token_id}+{n}" not in state.tokens
    )
    new_id, run = f"{token_id}+{number}", table.resolution()
    token = run.token(token_id)
    others = [each for each in game_of(run).tokens if each.scene is token.scene]
    paths = Paths(run, token, others)
    anywhere = Goal("anywhere free", token.at[:2], paths.is_free, lambda _: 0)
    way = run.guarded(lambda: paths.way_to(anywhere))
    if not way and token.scene.map:
        raise Invalid(message("no-room-for-more", name=model["name"]), ("what_if", "more"))
    record = new_token(new_id, model["scene"], model["max_hp"])
    record |= {"name": f"{model['name']} +{number}", "stats": model["stats"], "size": model["size"]}
    record |= {"hero": model["hero"], "side": model["side"], "hidden": model["hidden"]}
    record["at"] = [*(way[-1] if way else model["at"][:2]), *model["at"][2:]]
    draft = Draft(state)
    draft.put("token", new_id, record)
    state.apply(draft.changes())
    if token.fighting:
        table.commit(table.act(Request(do="join", by=[new_id])))
