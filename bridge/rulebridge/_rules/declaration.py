"""All that one plugin has declared. `Plugin` fills it in, and gives the handlers their types."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from pluggy import HookImpl

from rulebridge._base.models import M, Model
from rulebridge._base.text import Catalogue, Text, Words
from rulebridge._base.vocabulary import Capability, Cost, Icon, Moment, Outcome
from rulebridge._rules.library import Library

Targets: TypeAlias = Literal["none", "optional", "one", "many", "any"]
"""How many targets an action takes: 0, 0 or 1, 1, at least 1, or any number."""


@dataclass(frozen=True)
class Condition:
    """A condition that a plugin defines. Its label is the message `condition-NAME`."""

    name: str
    tags: Collection[str] = ()
    icon: Icon | None = None


@dataclass(frozen=True)
class Counter:
    """A number kept on tokens. Its label is the message `counter-NAME`."""

    name: str
    _: KW_ONLY
    stat: str | None = None
    """The stat that it shows until a rule sets it, and again whenever that stat is edited."""
    default: Callable[[Any, bool], int] | None = None
    """`default(options, hero)` stands in for `stat` on a sheet that lacks it."""
    public: bool = False
    """Whether players see it on an enemy."""
    maximum: int | str | None = None
    """A number, or the name of a stat. With one, the counter stays between 0 and it."""
    resets: Moment | None = None
    """When it goes back to its stat, or to 0: `turn-start` or `turn-end` of its own token's turn,
    `round-end` or `encounter-end`."""
    harm: bool = False
    """Makes it a track of `maximum` boxes, of which it counts those that harm has marked."""

    key: int | str | None = None
    """Where `stat` is a mapping: the entry that it shows, which is its maximum too. A token
    whose sheet lacks that entry has no such counter."""

    def __post_init__(self) -> None:
        if self.harm and self.maximum is None:
            raise ValueError(f"the track {self.name!r} needs a maximum")


@dataclass(frozen=True)
class RuleTable(Generic[M]):
    """Rows by key, which house rules may replace. Made by `Plugin.table`, read by `Game.lookup`."""

    id: str
    row: type[M]
    rows: Mapping[int | str, M]


@dataclass(frozen=True)
class Imported:
    """What an importer made of a file."""

    tokens: Mapping[str, Mapping[str, Any]]
    """By id, as in a scenario file."""
    left_out: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each token id, the names of what its stats cannot hold."""
    _: KW_ONLY
    form: Words = ""
    """What kind of file it is, such as "a Foundry actor"."""
    notes: Mapping[str, Sequence[Words]] = field(default_factory=dict)
    """For each token id, what was assumed or looks wrong, in whole sentences."""
    labels: Mapping[str, Words] = field(default_factory=dict)
    """What to show for a name in `left_out`, where it differs by language."""
    failed: Sequence[tuple[str, Words]] = ()
    """The name of each creature that made no token, and why."""


@dataclass(frozen=True)
class ImportedRow:
    """What `Plugin.row_importer` made of one row of a spreadsheet."""

    token: Mapping[str, Any]
    headings: Collection[str]
    """Those that it has dealt with. The bridge reads the other columns as plain stats."""
    _: KW_ONLY
    left_out: Sequence[Words] = ()
    notes: Sequence[Words] = ()


@dataclass(frozen=True, kw_only=True)
class ActionSpec:
    """`Plugin.action` says what each field means."""

    name: str
    plugin: str
    run: Callable[..., Outcome | None]
    label: Words | None
    params: type[Model] | None
    by: Literal["token", "group", "optional", "none"]
    targets: Targets
    gm_only: bool
    check: Callable[..., None] | None
    replaces: bool
    when: Callable[[Any], bool] | None
    when_off: tuple[str, Words] | None
    tabletop: bool
    cost: Cost | None
    tags: frozenset[str]
    gives_way: bool


class EventHandler(NamedTuple):
    priority: int
    event: type
    function: Callable[..., None]
    under: frozenset[str] | None = None
    """It has nothing to do unless some token has an effect with one of these names or tags."""


class Extension(NamedTuple):
    action: str
    params: type[Model]


class ChoiceList(NamedTuple):
    plugin: str
    parameter: str
    action: str | None
    function: Callable[..., Iterable[Any]]


@dataclass(eq=False, kw_only=True)
class RulesetDeclaration:
    """What only a ruleset declares. `Ruleset` says what each field means."""

    id: str
    offers: set[Capability]
    phases: tuple[str, ...]
    attack_dice: str | None
    public_against: bool
    free_scores: bool
    hit_points: bool
    initiative: Callable[..., float] | None = None
    initiative_group: Callable[..., str | None] | None = None
    order: Callable[..., Sequence[Sequence[Any]]] | None = None
    turns: Callable[..., Sequence[Sequence[Any]]] | None = None
    skips: Callable[..., bool] | None = None
    movement: Callable[..., None] | None = None
    spend: Callable[..., None] | None = None
    left: Callable[..., Mapping[str, float]] | None = None
    damage: Callable[..., None] | None = None
    hazard: Callable[..., bool] | None = None
    round_seconds: float = 6
    rests: Mapping[str, float] = field(default_factory=lambda: {"short": 60, "long": 480})
    slots: tuple[str, ...] = ()
    saves: tuple[str, ...] = ()
    save: Callable[..., bool] | None = None
    kinds_of_attack: tuple[str, ...] = ()
    strike: Callable[..., Any] | None = None
    heal: Callable[..., None] | None = None
    temporary_hits: Callable[..., None] | None = None
    grant: Callable[..., None] | None = None

    @property
    def kinds_of_save(self) -> tuple[str, ...]:
        return self.saves or (("evasion", "vigor") if self.hazard else ())


class StepKind(NamedTuple):
    plugin: str
    params: type[Model]
    function: Callable[..., Sequence[Any] | None]


@dataclass(eq=False, kw_only=True)
class Declaration:
    id: str
    interface: int
    data_version: Callable[[], int]
    """Read afresh, since a test of a migration raises `Plugin.data_version` in mid-play."""
    name: str | None
    description: str
    options: type[Model]
    stats: type[Model]
    conditions: tuple[Condition, ...]
    counters: tuple[Counter, ...]
    open_effects: frozenset[str]
    catalogue: Catalogue
    ruleset: RulesetDeclaration | None = None
    """None for an add-on."""
    needs: frozenset[Capability] = frozenset()
    uses: frozenset[Capability] = frozenset()
    only_under: str | None = None
    """The one ruleset that an add-on is for."""
    handlers: list[EventHandler] = field(default_factory=list)
    hooks: list[HookImpl] = field(default_factory=list)
    """Its module's own `rulebridge_event`."""
    actions: list[ActionSpec] = field(default_factory=list)
    extensions: list[Extension] = field(default_factory=list)
    choice_lists: list[ChoiceList] = field(default_factory=list)
    rule_tables: dict[str, RuleTable[Any]] = field(default_factory=dict)
    terrains: Callable[[Any], Mapping[str, Sequence[str]]] | None = None
    migration: Callable[[str, Any, int], Any] | None = None
    figures: Callable[..., Mapping[str, int | Words]] | None = None
    warnings: Callable[..., list[tuple[str, Words]]] | None = None
    importer: Callable[[Any], Imported | None] | None = None
    text_importer: Callable[[str], Imported | None] | None = None
    row_importer: Callable[[Mapping[str, str]], ImportedRow] | None = None
    scores: Callable[..., Mapping[str, int]] | None = None
    library: Callable[[Any], Library] | None = None
    table_powers: Callable[[Any], Sequence[Any]] | None = None
    implied_powers: dict[str, Callable[[Any], Sequence[Any]]] = field(default_factory=dict)
    steps: dict[str, StepKind] = field(default_factory=dict)

    @property
    def kind(self) -> Literal["ruleset", "add-on"]:
        return "ruleset" if self.ruleset else "add-on"

    @property
    def title(self) -> Words:
        return self.find_text("plugin-name") or self.name or self.id

    def find_text(self, key: str) -> Text | None:
        return Text(self.catalogue, key, {}) if self.catalogue.has(key) else None


def in_order(plugins: Iterable[Declaration]) -> list[Declaration]:
    """Rulesets and then add-ons, by id, so that the order of installing never decides a thing."""
    return sorted(plugins, key=lambda plugin: (plugin.ruleset is None, plugin.id))


def plugin_of(rule: str) -> str:
    return rule.partition(".")[0]
