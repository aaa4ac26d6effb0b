"""Rulesets and add-ons: what a plugin declares."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict, TypeVar, Unpack, cast

from rulebridge._base.models import M, Model
from rulebridge._base.text import Catalogue, Text, Words
from rulebridge._base.vocabulary import Capability, Cost, Outcome
from rulebridge._play.choice import Choice
from rulebridge._play.game import Game
from rulebridge._rules.declaration import (
    ActionSpec,
    ChoiceList,
    Condition,
    Counter,
    Declaration,
    EventHandler,
    Extension,
    Imported,
    ImportedRow,
    RulesetDeclaration,
    RuleTable,
    StepKind,
    Targets,
)
from rulebridge._rules.library import Library
from rulebridge._views.action import Action
from rulebridge._views.checks import Attack, Damage, Hazard, Save, Strike
from rulebridge._views.effects import Effect
from rulebridge._views.events import Event
from rulebridge._views.token import Token

INTERFACE = 2
"""The version of this interface. It grows by addition, so a plugin may ask for any up to this."""

E = TypeVar("E", bound=Event)
_Handler = Callable[[Game, E], None]
_Run = TypeVar("_Run", bound=Callable[[Game, Action], Outcome | None])
_Choices = Callable[[Game, Token], Iterable[Choice]]
_Terrains = Callable[[Any], Mapping[str, Sequence[str]]]
_Migrate = Callable[[str, Any, int], Any]
_Importer = Callable[[Any], Imported | None]
_TextImporter = Callable[[str], Imported | None]
_RowImporter = Callable[[Mapping[str, str]], ImportedRow]
_Initiative = Callable[[Game, Token], float]
_Group = Callable[[Game, Token], str | None]
_Order = Callable[[Game], Sequence[Sequence[Token]]]
_Turns = Callable[[Game, str], Sequence[Sequence[Token]]]
_Skips = Callable[[Game, Token], bool]
_Figures = Callable[[Game, Token], Mapping[str, int | Words]]
_Warnings = Callable[[Game, Token], Iterable[tuple[str, Words]]]
_Spend = Callable[[Game, Token, Cost], None]
_Left = Callable[[Game, Token], Mapping[str, float]]
_Movement = Callable[[Game, Token, float], None]
_EffectHandler = Callable[[Game, E, Token, Effect], None]
_Scores = Callable[[Game, Token], Mapping[str, int]]
_Library = Callable[[Any], Library]
_TablePowers = Callable[[Any], Sequence[Any]]
_Implied = Callable[[Any], Sequence[Any]]
_Step = Callable[[Game, Any, Sequence[Token], M], Sequence[Token] | None]
_Saves = Callable[[Game, Save], bool]
_Strikes = Callable[[Game, Strike], Attack]
_Heal = Callable[[Game, Token, int], None]


class _Arguments(TypedDict, total=False):
    name: str
    description: str
    options: type[Model]
    stats: type[Model]
    conditions: Iterable[Condition]
    counters: Iterable[Counter]
    open_effects: Iterable[str]
    messages: Path
    data_version: int


class _AddOnArguments(_Arguments, total=False):
    uses: Collection[Capability]


class _RulesetArguments(_Arguments, total=False):
    hit_points: bool
    round_seconds: float
    rests: Mapping[str, float]
    slots: Sequence[str]


class Plugin:
    """What `Ruleset` and `AddOn` have in common.

    `interface` is the version of this interface that the plugin needs. It may also declare:

    - `name` and `description`, for the GM's list.
    - `options` and `stats`, each a `Model`. Every option needs a default.
    - `conditions` and `counters`: lists of `Condition` and of `Counter`.
    - `open_effects`: the names of those that it applies with `condition=False`, and that are no
      secret from players who know the token's stats.
    - `data_version`, from 1. Raise it when what it remembers changes shape, and add a `migration`.
    - `messages`, a folder with the Fluent files `en.ftl` and `ru.ftl`. These keys are found by
      name: `plugin-name`, `plugin-description`, `rule-NAME`, `action-NAME`, `param-NAME`,
      `stat-NAME` and `option-NAME` (the last four with a `-help` too), `option-NAME-ruling`,
      `choice-VALUE`, `condition-NAME`, `counter-NAME`, `phase-NAME`, `dice-LABEL`, `question-ID`,
      `damage-TYPE`, `terrain-NAME`, `variant-NAME`, `cost-NAME` and `figure-NAME`. Without one, the
      name itself is shown. A ruleset's `outcome-NAME` replaces the usual word for an `Outcome`,
      and its `hits-lost` and `hits-gained` (`$who`, `$hits`, `$left`) the lines for hit points.
    """

    def __init__(self, id: str, *, interface: int, **declared: Unpack[_Arguments]) -> None:
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id):
            raise ValueError(f"a plugin's id is lower-case letters, digits and hyphens, not {id!r}")
        if strange := sorted(declared.keys() - _Arguments.__annotations__):
            raise TypeError(f"a plugin has no argument {strange[0]!r}")
        self.id = id
        self.data_version = declared.get("data_version", 1)
        self._declared = Declaration(
            id=id,
            interface=interface,
            data_version=lambda: self.data_version,
            name=declared.get("name"),
            description=declared.get("description", ""),
            options=declared.get("options", Model),
            stats=declared.get("stats", Model),
            conditions=tuple(declared.get("conditions", ())),
            counters=tuple(declared.get("counters", ())),
            open_effects=frozenset(declared.get("open_effects", ())),
            catalogue=Catalogue(declared.get("messages")),
        )

    def text(self, key: str, /, **args: object) -> Text:
        """A message of this plugin. Arguments: numbers, strings, tokens, texts, lists of them."""
        return Text(self._declared.catalogue, key, args)

    def on(
        self, event: type[E], *, priority: int = 0, under: str | Iterable[str] = ()
    ) -> Callable[[_Handler[E]], _Handler[E]]:
        """Call `handler(game, event)` for each event of this class or a subclass.

        Lower priorities go first; then the ruleset; then add-ons by id. `under` names conditions
        or tags without which it has nothing to do: it may be skipped while no token `has` any.
        """
        names = frozenset([under] if isinstance(under, str) else under) or None
        if not (isinstance(event, type) and issubclass(event, Event)):
            raise TypeError(f"`on` takes an event class, such as Attack, not {event!r}")

        def register(handler: _Handler[E]) -> _Handler[E]:
            self._declared.handlers.append(EventHandler(priority, event, handler, names))
            return handler

        return register

    def on_effect(
        self, name: str, event: type[E], *, priority: int = 0
    ) -> Callable[[_EffectHandler[E]], _EffectHandler[E]]:
        """As `on`, but call `handler(game, event, token, effect)` for each effect of this name.

        So it runs only while some token has one.
        """

        def register(handler: _EffectHandler[E]) -> _EffectHandler[E]:
            def for_each(game: Game, heard: E) -> None:
                for token in game.tokens_under(name):
                    for effect in token.effects(name):
                        handler(game, heard, token, effect)

            self.on(event, priority=priority, under=name)(for_each)
            return handler

        return register

    def action(
        self,
        name: str,
        *,
        label: Words | None = None,
        params: type[Model] | None = None,
        by: Literal["token", "group", "optional", "none"] = "token",
        targets: Targets = "none",
        gm_only: bool = False,
        check: "Callable[[Game, Token], None] | None" = None,
        replaces: bool = False,
        when: Callable[[Any], bool] | None = None,
        when_off: tuple[str, Words] | None = None,
        tabletop: bool = False,
        cost: Cost | None = None,
        tags: Collection[str] = (),
        gives_way: bool = False,
    ) -> Callable[[_Run], _Run]:
        """Make `handler(game, action)` an action. It returns its outcome, or None for `done`.

        `targets` is `none`, `optional`, `one`, `many` (at least one) or `any`. `by` says whether a
        token does it; with `group`, several do it as one, and the handler runs once for them all.
        `label` defaults to the message `action-NAME`. `check(game, token)` refuses a token that
        cannot do it at all, both before the handler and in menus. The ruleset then takes `cost` out
        of its turn. `replaces` takes over another plugin's action.
        `when(options)` says whether the action exists; while it does not,
        `when_off` is the rule id and the reason with which it is refused. `tabletop` marks one that
        companion mode leaves to the tabletop's own automation. `tags` tell other plugins what kind
        of action it is. With `gives_way`, a later plugin's action of this name takes its place.
        """

        def register(run: _Run) -> _Run:
            spec = ActionSpec(
                name=name,
                plugin=self.id,
                run=run,
                label=label,
                params=params,
                by=by,
                targets=targets,
                gm_only=gm_only,
                check=check,
                replaces=replaces,
                when=when,
                when_off=when_off,
                tabletop=tabletop,
                cost=cost,
                tags=frozenset(tags),
                gives_way=gives_way,
            )
            self._declared.actions.append(spec)
            return run

        return register

    def extend(self, action: str, params: type[Model]) -> None:
        """Give more parameters to the action of this name, or to all with this tag.

        Read them with `game.action.params(params)`.
        """
        self._declared.extensions.append(Extension(action, params))

    def choices(
        self, parameter: str, *, action: str | None = None
    ) -> Callable[[_Choices], _Choices]:
        """List, with `handler(game, token)`, values for a parameter of `action`.

        With no `action`, they bind every action's parameter of this name. The lists
        of all plugins are joined, and any other value is an error.
        """

        def register(handler: _Choices) -> _Choices:
            self._declared.choice_lists.append(ChoiceList(self.id, parameter, action, handler))
            return handler

        return register

    def table(self, name: str, row: type[M], rows: Mapping[Any, M]) -> RuleTable[M]:
        """Publish a table as `PLUGIN.NAME`. Its keys are die faces or names."""
        table = RuleTable(f"{self.id}.{name}", row, dict(rows))
        self._declared.rule_tables[table.id] = table
        return table

    def terrains(self, handler: _Terrains) -> _Terrains:
        """Name, with `handler(options)`, the terrains that scenes may use, and their variants."""
        self._declared.terrains = handler
        return handler

    def figures(self, handler: _Figures) -> _Figures:
        """Give, with `handler(game, token)`, figures that follow from its stats, by name.

        A token's form shows them as it is filled in. Each is labelled by the message `figure-NAME`.
        """
        self._declared.figures = handler
        return handler

    def warnings(self, handler: _Warnings) -> _Warnings:
        """List, with `handler(game, token)`, likely slips in its stats, each as `(stat, text)`.

        A token's form shows the text under that stat as it is typed, and can still be saved.
        """
        self._declared.warnings = lambda game, token: list(handler(game, token))
        return handler

    def scores(self, handler: _Scores) -> _Scores:
        """Give, with `handler(game, token)`, more numbers that a power's formulas may name."""
        self._declared.scores = handler
        return handler

    def library(self, handler: _Library) -> _Library:
        """Ship powers and creatures with `handler(options)`, which is called when one is wanted."""
        self._declared.library = handler
        return handler

    def table_powers(self, handler: _TablePowers) -> _TablePowers:
        """List, with `handler(options)`, each named `Power` that holds for every token."""
        self._declared.table_powers = handler
        return handler

    def powers_from(self, stat: str) -> Callable[[_Implied], _Implied]:
        """List, with `handler(stats)`, more entries of `powers` for a sheet that gives this stat.

        They are names or plain data. An entry that the sheet itself lists goes before one of the
        same name from here.
        """

        def register(handler: _Implied) -> _Implied:
            self._declared.implied_powers[stat] = handler
            return handler

        return register

    def step(self, name: str, params: type[M]) -> Callable[[_Step[M]], _Step[M]]:
        """Add a kind of step, which a power takes as `special: {NAME: …}`.

        It runs as `handler(game, use, targets, params)`, where `use` is a `PowerUse`, after the
        step's roll and ahead of its other fields. If it returns tokens, those are for them alone.
        """

        def register(handler: _Step[M]) -> _Step[M]:
            if name in self._declared.steps:
                raise ValueError(f"{self.id} already has a step called {name!r}")
            self._declared.steps[name] = StepKind(self.id, cast(type[Model], params), handler)
            return handler

        return register

    def migration(self, handler: _Migrate) -> _Migrate:
        """Update, with `handler(key, value, version)`, a memory from an older `data_version`."""
        self._declared.migration = handler
        return handler

    def importer(self, handler: _Importer) -> _Importer:
        """Turn, with `handler(data)`, a parsed file into tokens; None if it is not this format."""
        self._declared.importer = handler
        return handler

    def text_importer(self, handler: _TextImporter) -> _TextImporter:
        """The same, with `handler(text)`, for text that is no JSON, YAML or spreadsheet."""
        self._declared.text_importer = handler
        return handler

    def row_importer(self, handler: _RowImporter) -> _RowImporter:
        """Read, with `handler(cells)`, the columns of a spreadsheet that are not plain stats.

        `cells` is one row's text by heading, with `name` for the creature's name. An empty cell is
        an empty string. Raise `Invalid` for a row that cannot be read.
        """
        self._declared.row_importer = handler
        return handler


class AddOn(Plugin):
    """Rules that go on top of a ruleset: any that offers what it `needs`, or only `ruleset`.

    `uses` lists what only some of its rules need. Under a ruleset that offers none of them, the GM
    is told so, with the message `without-uses` if the add-on has one.
    """

    def __init__(
        self,
        id: str,
        *,
        interface: int,
        needs: Collection[Capability] = (),
        ruleset: str | None = None,
        **declared: Unpack[_AddOnArguments],
    ) -> None:
        uses = declared.pop("uses", ())
        super().__init__(id, interface=interface, **cast(_Arguments, declared))
        self._declared.uses = frozenset(uses)
        self._declared.needs, self._declared.only_under = frozenset(needs), ruleset


class Ruleset(Plugin):
    """A game. A table has one, and it owns the order of play. It must have an action `attack`.

    `phases` are the parts of a round, if it has any. `attack_dice` are the dice that count as an
    attack when rolled at a target on the tabletop. With `public_against`, players see the numbers
    that they roll against. With `free_scores`, a sheet may hold whole numbers under names of the
    GM's own, which `Token.scores` reads.

    Harm takes hit points, and what is left of it marks any counters that are tracks.
    With `hit_points=False` there are
    only the tracks, and a token's `hp` is the number of their boxes that are free.

    For powers: a round takes `round_seconds`, 6 unless it is given. `rests` are the kinds of rest,
    shortest first, with their minutes: `{"short": 60, "long": 480}` unless given, and each labelled
    by the message `rest-NAME`. `slots` are the counters that pay for a power's `slot`, from 1 up.
    """

    def __init__(
        self,
        id: str,
        *,
        interface: int,
        offers: Collection[Capability] = (),
        phases: Sequence[str] = (),
        attack_dice: str | None = None,
        public_against: bool = False,
        free_scores: bool = False,
        **declared: Unpack[_RulesetArguments],
    ) -> None:
        hit_points = declared.pop("hit_points", True)
        seconds, rests = declared.pop("round_seconds", 6), declared.pop("rests", None)
        slots = tuple(declared.pop("slots", ()))
        super().__init__(id, interface=interface, **cast(_Arguments, declared))
        self._declared.ruleset = self._ruleset = RulesetDeclaration(
            id=id,
            offers=set(offers),
            phases=tuple(phases),
            attack_dice=attack_dice,
            public_against=public_against,
            free_scores=free_scores,
            hit_points=hit_points,
            round_seconds=seconds,
            slots=slots,
        )
        self._ruleset.rests = dict(rests or self._ruleset.rests)

    def initiative(self, handler: _Initiative) -> _Initiative:
        """Roll one token's initiative with `handler(game, token)`. Default: 0 for all."""
        self._ruleset.initiative = handler
        return handler

    def initiative_group(self, handler: _Group) -> _Group:
        """Name a token's group with `handler(game, token)`, or give None if it rolls for itself.

        One of a group rolls for all, and those who join the fight later take that total.
        """
        self._ruleset.initiative_group = handler
        return handler

    def order(self, handler: _Order) -> _Order:
        """Sort the encounter's tokens into turns with `handler(game)`. Default: highest first."""
        self._ruleset.order = handler
        return handler

    def turns(self, handler: _Turns) -> _Turns:
        """Give a phase's turns with `handler(game, phase)`; none if all act at once in it."""
        self._ruleset.turns = handler
        return handler

    def skips(self, handler: _Skips) -> _Skips:
        """Say with `handler(game, token)` whether its turn is passed over. Default: `Tag.DOWN`."""
        self._ruleset.skips = handler
        return handler

    def movement(self, handler: _Movement) -> _Movement:
        """Spend, or refuse, feet of movement with `handler(game, token, feet)`.

        Negative feet give back what a move that was cut short did not use.
        """
        self._ruleset.movement = handler
        return handler

    def spend(self, handler: _Spend) -> _Spend:
        """Take a `Cost` out of a token's turn, or refuse, with `handler(game, token, cost)`.

        Default: all but a reaction wait for the token's turn, and nothing runs out.
        """
        self._ruleset.spend = handler
        return handler

    def left(self, handler: _Left) -> _Left:
        """Say, with `handler(game, token)`, what a token in a fight has left, for its menu.

        The keys are each a `Cost`, `movement` in feet, or a name with a message `cost-NAME`.
        """
        self._ruleset.left = handler
        return handler

    def damage(self, handler: _Handler[Damage]) -> _Handler[Damage]:
        """Apply rolled damage with `handler(game, damage)`: reduce it, `lose` it, see to death."""
        self._ruleset.damage = handler
        self._ruleset.offers.add(Capability.DAMAGE)
        return handler

    def hazard(self, handler: "Callable[[Game, Hazard], bool]") -> "Callable[[Game, Hazard], bool]":
        """Fill in and roll a hazard with `handler(game, hazard)`; return whether it passed."""
        self._ruleset.hazard = handler
        self._ruleset.offers.add(Capability.HAZARD)
        return handler

    def saves(self, *kinds: str) -> Callable[[_Saves], _Saves]:
        """Fill in and roll a `Save` of these kinds with `handler(game, save)`; return if it passed.

        Each is labelled by the message `choice-KIND`. Default: `evasion` and `vigor`, as hazards.
        """

        def register(handler: _Saves) -> _Saves:
            self._ruleset.saves, self._ruleset.save = kinds, handler
            return handler

        return register

    def strikes(self, *kinds: str) -> Callable[[_Strikes], _Strikes]:
        """Build, with `handler(game, strike)`, the `Attack` for a `Strike` of these kinds."""

        def register(handler: _Strikes) -> _Strikes:
            self._ruleset.kinds_of_attack, self._ruleset.strike = kinds, handler
            return handler

        return register

    def heal(self, handler: _Heal) -> _Heal:
        """Heal the living with `handler(game, token, hits)`. Default: `Token.regain`."""
        self._ruleset.heal = handler
        return handler

    def temporary_hits(self, handler: _Heal) -> _Heal:
        """Give temporary hit points with `handler(game, token, hits)`. Default: tell the GM."""
        self._ruleset.temporary_hits = handler
        return handler

    def grant(self, handler: _Spend) -> _Spend:
        """Give a token in a fight one more of a `Cost`, with `handler(game, token, cost)`."""
        self._ruleset.grant = handler
        return handler


def declaration_of(plugin: Plugin) -> Declaration:
    return plugin._declared
