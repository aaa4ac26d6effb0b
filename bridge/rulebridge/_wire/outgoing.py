"""The messages that the server sends.

The server builds them as plain dicts, which is quicker; the tests hold every frame to these.
"""

from typing import Any, Literal, NotRequired

from pydantic import ConfigDict, Field

from rulebridge._base.text import Language
from rulebridge._base.vocabulary import Basis, Icon, Light, Moment, Outcome, Size
from rulebridge._map.areas import Shape
from rulebridge._map.scenes import GridShape, Picture, Wall, Zone
from rulebridge._state.requests import Settings
from rulebridge._state.tokens import TokenFields
from rulebridge._wire import hosting, importing, own_library, pictures
from rulebridge._wire.bases import ReplyId, Sent


class AreaView(Sent):
    outline: list[list[float]]
    """Its corners. Those of one that `follows` are measured from its token's centre."""
    follows: bool
    scene: str


class EffectView(Sent):
    name: str
    label: str
    plugin: str | None
    source: str | None
    timed: bool
    public: bool | None = None
    """Whether players see it."""
    last_round: int | None = None
    """Of one that lasts rounds or minutes. Outside a fight, it is the number of rounds left."""
    ends: Moment | None = None
    """Of one that lasts until such a moment instead."""
    area: AreaView | None = None
    max_hp_shift: int | None = None
    """What it adds to the token's `max_hp`, which is always the sheet's own."""
    spent_uses: bool | None = None
    """It only counts the uses of a power that are gone."""


class TokenView(TokenFields):
    __pydantic_config__ = ConfigDict(use_attribute_docstrings=True)  # type: ignore[misc]

    side: str
    conditions: list[str]
    counters: dict[str, int]
    maximums: dict[str, int]
    """Of the counters that have one. For a track, it is the number of its boxes."""
    effects: list[EffectView]
    """Conditions and other effects that `adjust` can lift. A player gets those of powers."""
    portrait: NotRequired[str]
    """The id to ask for with `picture`."""
    hp_shown: NotRequired[Literal["bar", "none"]]
    """Where `hp` and `max_hp` are not the real ones: they are tenths, or 1 or 0 of 1."""


class SceneView(Sent):
    name: str | None
    map: bool
    grid: GridShape
    terrain: str
    variant: str | None
    light: Light | None
    cramped: bool
    sight: float | None
    walls: list[Wall]
    zones: list[Zone]
    hidden: bool | None = None
    """Only the GM is sent such a scene."""
    picture: Picture | None = None


class Die(Sent):
    sides: int
    face: int
    kept: bool
    success: bool | None = None
    """In a pool: whether it counts as one."""
    fate: bool | None = None
    """Its face is -1, 0 or 1."""


class CardModifier(Sent):
    rule: str
    plugin: str
    label: str
    kind: Literal["number", "advantage", "disadvantage"]
    value: int
    formula: str | None = None
    dice: list[Die] | None = None
    type: str | None = None
    type_label: str | None = None
    basis: Basis | None = None
    suppressed: str | None = None
    """Why it did not count."""


class CardLine(Sent):
    kind: Literal["note", "heading", "warning", "change", "roll", "check", "damage", "advice"]
    """`advice` is a check that was not rolled: in a preview, or in companion mode."""
    text: str
    rule: str | None = None
    basis: Basis | None = None
    secret: bool | None = None
    token: str | None = None
    target: str | None = None
    who: str | None = None
    whom: str | None = None
    label: str | None = None
    """The dice label."""
    formula: str | None = None
    dice: list[Die] | None = None
    modifiers: list[CardModifier] | None = None
    total: int | None = None
    against: int | None = None
    defence: list[CardModifier] | None = None
    outcome: Outcome | None = None
    outcome_label: str | None = None


class Button(Sent):
    id: str
    label: str


class Card(Sent):
    title: str
    by: list[str]
    """Names, not ids."""
    targets: list[str]
    outcome: Outcome | Literal["refused"]
    outcome_label: str
    damage: int
    """The hit points or boxes that were lost by its targets, and by any others that it harmed."""
    private: bool
    lines: list[CardLine]
    buttons: list[Button]


class Update(Sent):
    token: str
    field: str
    """A field of the token, or `token` for the whole of one that comes or goes."""
    before: Any
    after: Any


class Shared(Sent):
    everyone: list[Card]
    users: dict[str, list[Card]]
    """For those who may see more than everyone."""


class Problem(Sent):
    reason: str
    """The cause alone, with no path or line."""
    path: list[str | int] | None = None
    about: str | None = None
    """The field, in the reader's words."""
    line: int | None = None


class ExpectedRoll(Sent):
    label: str
    """The key for `dice`."""
    text: str
    sides: list[int]
    """Of each die, in the order that faces are used."""


class _Encounter(Sent):
    round: int
    """0 with no encounter."""
    phase: str | None
    order: list[list[str]]
    turn: list[str]
    initiative: dict[str, float]
    undo: int | None = None
    """For the GM: the `seq` of the result that `undo` would reverse, or 0."""
    redo: int | None = None


class Welcome(_Encounter):
    type: Literal["welcome"]
    id: ReplyId | None = None
    protocol: int
    version: str
    table: str
    epoch: str
    """Changes when the table's history does: a restored backup, or another table of this name."""
    role: Literal["gm", "player"]
    user: str | None
    owner: bool
    writer: bool
    language: Language
    seq: int
    tokens: dict[str, TokenView]
    scenes: dict[str, SceneView]


class Margin(Sent):
    """How far each sampled figure may be out, 19 times in 20. Chances are shares of 1."""

    odds: float
    """0 where the chances of the outcomes are exact all the same."""
    mean_damage: float
    drop: float


class ForOneToken(Sent):
    """A result has `outcome`, and a preview has the rest."""

    outcome: Outcome | None = None
    odds: dict[str, str] | None = None
    """They add up to less than 1 for a token that may not be affected at all."""
    mean_damage: str | None = None
    drop: str | None = None
    margin: Margin | None = None


class Result(_Encounter):
    type: Literal["result"]
    id: ReplyId | None = None
    seq: int | None = None
    """A preview has none."""
    do: str
    outcome: Outcome | Literal["refused"]
    by: str | None = None
    targets: list[str] | None = None
    rule: str | None = None
    reason: str | None = None
    total: int | None = None
    against: int | None = None
    cost: float | None = None
    at: list[float] | None = None
    odds: dict[str, str] | None = None
    mean_damage: str | None = None
    drop: str | None = None
    exact: bool | None = None
    margin: Margin | None = None
    each: dict[str, ForOneToken] | None = None
    """By id, for its targets and for any other token that it attacked or harmed."""
    rolls: list[ExpectedRoll] | None = None
    warnings: list[Problem] | None = None
    reverses: int | None = None
    cards: list[Card]
    updates: list[Update]
    scenes: dict[str, SceneView | None] | None = None
    tokens: dict[str, TokenView] | None = None
    """Replaces all of a player's tokens, when one is hidden or shown, or `open_stats` changes."""
    listed: list[str] | None = None
    """The order of the tokens, where an undo or a redo has restored it. Any others come last."""
    rules_changed: bool | None = None
    settled: str | None = None
    """The id of the question that this result closes."""
    from_tabletop: bool | None = None
    pending: list[Update] | None = None
    shared: Shared | None = None


class Labelled(Sent):
    value: str
    label: str
    icon: Icon | None = None
    """Of a condition."""


class QuestionMessage(Sent):
    type: Literal["question"]
    id: str
    name: str
    """The question's id in the rules, as `answers` would give it."""
    token: str | None
    users: list[str]
    """Who may answer besides the GM."""
    text: str
    player_text: str
    options: list[Labelled]
    default: str
    free: bool
    """Whether text other than the options is an answer."""
    save: str | None = None
    """The kind of save, if it asks for the dice of one."""
    seconds: float | None
    cards: list[Card]
    """The result that waits for approval, if that is the question."""


class Settled(Sent):
    type: Literal["settled"]
    id: str


class WaitingAction(Sent):
    ticket: str
    """What `withdraw` takes."""
    id: ReplyId | None = None
    """The action's own, for its sender."""
    title: str
    by: list[str]
    """Names, not ids."""
    targets: list[str]
    details: list[str] = []
    """What tells it from others of its kind: a phase, an amount, real dice."""
    asking: bool
    """Whether the open question is its own."""


class WaitingMessage(Sent):
    type: Literal["waiting"]
    id: ReplyId | None = None
    actions: list[WaitingAction]


class Lease(Sent):
    type: Literal["lease"]
    writer: bool


class ErrorMessage(Problem):
    type: Literal["error"]
    id: ReplyId | None = None
    code: str
    message: str
    field: str | None = None


class Refusal(Sent):
    rule: str
    reason: str


class FieldChoice(Labelled):
    refusal: Refusal | None = None


class FormField(Sent):
    name: str
    label: str
    help: str
    type: Literal[
        "bool", "int", "number", "text", "texts", "choice", "choices",
        "token", "tokens", "point", "path", "document", "json",
    ]  # fmt: skip
    default: Any
    required: bool
    choices: list[FieldChoice]
    minimum: float | None
    maximum: float | None
    ruling: str | None
    """The reason, perhaps empty, where the default is a ruling."""
    open: bool
    compare: bool
    shape: Literal["group", "list", "named"] | None = None
    """Of a `json` field: a model, a list, or a mapping whose names are `choices`, if it has any."""
    fields: "list[FormField] | None" = None
    """A group's members; or the one field that describes each item of a list or mapping."""
    file: str | None = None
    """For a `document` option: the file on the server's machine that also sets it."""


class PluginView(Sent):
    id: str
    name: str
    description: str
    version: str
    kind: Literal["ruleset", "add-on"]
    enabled: bool
    fits: bool
    """False for an add-on that cannot work under the table's ruleset."""
    fields: list[FormField]
    options: dict[str, Any]


class BrokenPlugin(Sent):
    name: str
    reason: str
    place: str


class TerrainView(Labelled):
    variants: list[Labelled]
    lights: dict[str, Light] | None = None
    """The light that the rules give it where none is set, by variant. No variant is `""`."""


class RulesMessage(Sent):
    type: Literal["rules"]
    id: ReplyId | None = None
    ruleset: str | None
    attack_dice: str | None
    enabled: list[str]
    plugins: list[PluginView]
    broken: list[BrokenPlugin]
    missing: list[str]
    fault: str | None
    """Why the table cannot play as it stands."""
    settings: Settings
    setting_fields: list[FormField]
    stats: list[FormField]
    conditions: list[Labelled]
    counters: list[Labelled]
    phases: list[Labelled]
    terrains: list[TerrainView]
    outcomes: list[Labelled]
    """In the ruleset's own words."""
    hit_points: bool
    """If false, a token's `hp` and `max_hp` count the boxes of its tracks."""
    tracks: list[str]
    """The counters that harm marks, in order. Each token's `maximums` has their boxes."""
    round_seconds: float
    has_figures: bool
    """Whether `figures` has anything to give."""
    fights: list[Labelled]
    """The ready fights that `load` takes."""


class ActionView(Sent):
    name: str
    label: str
    help: str
    plugin: str
    targets: Literal["none", "optional", "one", "many", "any"]
    tags: list[str]
    """One tagged `order` gives an order to act later."""
    params: list[FormField]
    cost: Labelled | None
    refusal: Refusal | None


class Suggestion(Sent):
    do: str
    with_: dict[str, Any] = Field(alias="with")


class Figure(Sent):
    name: str
    label: str
    value: float | str


class FiguresMessage(Sent):
    type: Literal["figures"]
    id: ReplyId
    figures: list[Figure]
    token: TokenView
    """As it would be with the patch."""
    warnings: dict[str, list[str]]
    """Of likely slips, by the token's field."""
    stat_warnings: dict[str, list[str]]
    """The same, by stat."""


class Slips(Sent):
    """Warnings of words that are allowed, but look misspelt."""

    type: Literal["slips"]
    id: ReplyId
    power: list[str]
    conditions: list[str]


class SlotView(Sent):
    slot: int
    left: int


class PowerArea(Sent):
    shape: Shape
    size: float


class PowerView(Sent):
    name: str
    """What `use` takes as its `name`."""
    label: str
    help: str
    usable: bool
    """If not, it is set off by something, or is always on."""
    cost: Labelled | None
    left: int | None
    """Of its uses, if they are limited."""
    most: int | None
    slots: list[SlotView]
    """Those that could pay for it, lowest first, even where none is left."""
    range: float | None
    area: PowerArea | None
    aimed: bool
    """Whether `use` needs a point `at`, unless it is given its targets."""
    targets: int
    """The most that it takes with the lowest slot that will do; 0 if it needs none."""
    targets_by_slot: dict[str, int]
    """The same for each slot with which that is another number."""
    takes_amount: bool
    """Whether its user chooses an `amount` of its uses to spend."""
    answer: Literal["always", "never", "ask"] | None
    """Of one that its owner may decline: what `set-power` has made of it."""
    refusal: Refusal | None


class Aimed(Sent):
    type: Literal["aimed"]
    id: ReplyId
    outline: list[list[float]]
    caught: list[str]
    refusal: Refusal | None
    """Why it cannot be put there."""


class LibraryItem(Sent):
    name: str
    label: str
    plugin: str


class LibraryPower(LibraryItem):
    help: str
    definition: dict[str, Any]
    """As `schemas/library.json` has a power, with what it takes `from` another filled in."""


class LibraryCreature(LibraryItem):
    size: Size
    max_hp: int | None


class LibraryMessage(Sent):
    type: Literal["library"]
    id: ReplyId
    powers: list[LibraryPower]
    creatures: list[LibraryCreature]
    saves: list[Labelled]
    attacks: list[Labelled]
    rests: list[Labelled]
    costs: list[Labelled]
    damage_types: list[Labelled]
    slots: int
    """How many levels of slot the ruleset has."""


class ActionsMessage(Sent):
    type: Literal["actions"]
    id: ReplyId
    actions: list[ActionView]
    powers: list[PowerView]
    left: list[Figure]
    """What a token in a fight has left of its turn."""
    suggested: Suggestion | None = None
    """An attack that the rules allow on the `target` that was named."""
    closest: Suggestion | None = None
    """If they allow none, the one for which the GM would have to overrule the least."""


class HistoryMessage(Sent):
    type: Literal["history"]
    id: ReplyId
    results: list[Result]
    more: bool
    """Whether there are older ones. A page of large results ends short of `limit`."""


class ExportMessage(Sent):
    type: Literal["export"]
    id: ReplyId
    text: str


class Supply(Sent):
    name: str
    label: str
    labels: dict[str, str]
    """By language."""
    mean: float


class TokenForecast(Sent):
    name: str
    side: str
    dropped: float
    """The share of fights in which it was down at any time."""
    standing: float
    """The share at whose end it stood."""
    idle: float
    """The share in which the autopilot never found a thing for it to do."""
    lost: float
    """The mean of the hit points that it ended without."""
    spent: list[Supply]


class Forecast(Sent):
    fights: int
    seed: int
    wins: dict[str, float]
    """The share of each side."""
    margins: dict[str, float]
    """A side's true chance is so near its share 19 times in 20."""
    examples: dict[str, int]
    """The first fight that each side won, if it won any."""
    draws: float
    example_draw: int | None
    rounds: float
    lengths: dict[str, float]
    """The share of fights that took each number of rounds."""
    turns: int
    tokens: dict[str, TokenForecast]
    left_out: list[str]
    """The names of those who stand on the scene, but are not in its fight."""
    has_map: bool
    open_question: dict[str, str] | None
    """By language: what the rules say as the fight starts, if they ask the GM for a choice."""


class ForecastMessage(Sent):
    type: Literal["forecast"]
    id: ReplyId
    seq: int
    report: Forecast


class Forecasting(Sent):
    """The fights so far of the forecast whose id is `of`."""

    type: Literal["forecasting"]
    of: ReplyId
    seq: int
    report: Forecast


class Decoded(Sent):
    type: Literal["decoded"]
    id: ReplyId
    text: str
    note: str | None
    """Names the code page, if the file was not Unicode."""


class KeyView(Sent):
    key_id: str
    role: Literal["gm", "player"]
    user: str | None
    label: str | None
    created: str
    own: bool
    """Whether it is the key of the connection that asks."""
    clients: list[str]
    """What each connection that holds it calls itself."""


class KeysMessage(Sent):
    type: Literal["keys"]
    id: ReplyId
    keys: list[KeyView]


class KeyMessage(Sent):
    type: Literal["key"]
    id: ReplyId
    table: str
    key_id: str
    key: str


class TablesMessage(Sent):
    type: Literal["tables"]
    id: ReplyId
    tables: list[str]


class Installed(Sent):
    type: Literal["installed"]
    id: ReplyId
    folder: str


class Pong(Sent):
    type: Literal["pong"]
    id: ReplyId | None = None


ServerMessage = (
    Welcome
    | Result
    | QuestionMessage
    | Settled
    | WaitingMessage
    | Lease
    | ErrorMessage
    | RulesMessage
    | ActionsMessage
    | Aimed
    | LibraryMessage
    | FiguresMessage
    | Slips
    | HistoryMessage
    | ExportMessage
    | ForecastMessage
    | Forecasting
    | Decoded
    | KeysMessage
    | KeyMessage
    | TablesMessage
    | Installed
    | Pong
    | importing.Reply
    | own_library.Reply
    | pictures.Reply
    | hosting.Reply
)
