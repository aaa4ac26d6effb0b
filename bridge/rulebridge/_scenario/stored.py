"""A whole table inside a scenario file. People edit files, so it is checked on the way in."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rulebridge._engine import limits
from rulebridge._engine.encounter import prune
from rulebridge._engine.errors import Invalid
from rulebridge._engine.models import Json, Model, Name, Point, parse
from rulebridge._engine.shapes import Hits, ScenePatch, Settings, Size
from rulebridge._engine.state import NEW_SCENE, ONLY, Draft, State
from rulebridge._engine.sync import listed, patched_scene
from rulebridge._engine.text import message

FORMAT = 1


class _Until(Model):
    moment: Literal["turn-start", "turn-end", "round-end", "encounter-end"]
    token: Name | None
    from_: int = Field(alias="from")
    timed: bool


class _Effect(Model):
    name: Name
    plugin: Name | None = None
    source: Name | None = None
    until: _Until | None = None
    round: int = 0
    tags: list[str] = []
    stats: Json = {}
    shift: dict[str, int] = {}
    quiet: bool = False
    data: Any = None


class _Memo(Model):
    value: Any
    version: int
    until: _Until | None = None


class _Token(Model):
    name: Name
    hero: bool
    side: Name | None
    at: Point
    size: Size
    hp: Hits
    max_hp: Hits
    hidden: bool
    owners: list[Name]
    scene: Name
    actor: Name
    stats: Json
    effects: dict[str, _Effect]
    counters: dict[str, int]
    memory: dict[str, _Memo]


class _Encounter(Model):
    scene: Name
    round: int
    phase: Name | None
    turn_number: int
    initiative: dict[Name, float]
    surprised: list[Name]
    order: list[list[Name]]
    turn: list[Name]
    passed: list[Name]


class _Config(Model):
    plugins: list[Name]
    options: dict[Name, Json]
    settings: Settings
    memory: dict[str, _Memo]
    driven: bool


class _Stored(Model):
    format: Literal[1]
    config: _Config
    scenes: Annotated[dict[Name, ScenePatch], Field(max_length=limits.SCENES)]
    tokens: Annotated[dict[Name, _Token], Field(max_length=limits.TOKENS)]
    encounter: _Encounter | None = None


def write_state(state: State) -> Json:
    return {
        "format": FORMAT,
        "config": state.config,
        "scenes": state.records["scene"],
        "tokens": state.tokens,
        "encounter": state.records["encounter"].get(ONLY),
    }


def read_state(data: Json) -> State:
    stored = parse(_Stored, data, "state")
    dumped = stored.model_dump(by_alias=True, exclude_unset=True, mode="python")
    tokens, encounter = listed(dumped["tokens"]), listed(dumped.get("encounter"))
    scenes = {
        scene_id: patched_scene(NEW_SCENE, patch) for scene_id, patch in stored.scenes.items()
    }
    fighters = set(encounter["initiative"]) if encounter else set()
    if fighters - tokens.keys() or {token["scene"] for token in tokens.values()} - scenes.keys():
        raise Invalid(message("bad-state"), ("state",))
    state = State()
    state.records["token"], state.records["config"] = tokens, {ONLY: listed(dumped["config"])}
    state.records["scene"] |= scenes
    if encounter:
        draft = Draft(state)
        draft.put("encounter", ONLY, encounter)
        prune(draft)
        state.apply(draft.changes())
    return state
