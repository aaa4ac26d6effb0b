"""One use of a power, and what set it off."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

from rulebridge._base import limits
from rulebridge._base.errors import Invalid, brief, suggest
from rulebridge._base.labels import meant
from rulebridge._base.models import field_names
from rulebridge._base.text import Words, humanise, message
from rulebridge._base.vocabulary import Cost, Tag
from rulebridge._dice.formulas import Dice
from rulebridge._map.areas import Area
from rulebridge._play.game import Game, game_of, resolution_of
from rulebridge._play.resolution import Resolution
from rulebridge._powers.form.formulas import joined_dice, names_in, number_of, parts_of
from rulebridge._powers.form.power import Power, Trigger
from rulebridge._powers.holding import Held, in_power
from rulebridge._views.checks import Check, Damage
from rulebridge._views.effects import Effect, effect_of
from rulebridge._views.events import Event
from rulebridge._views.modifiers import Tally
from rulebridge._views.token import Token

OF_THE_MOMENT = (
    "slot",
    "amount",
    "damage",
    "lost",
    "feet",
    "used_slot",
    "dealt",
    "margin",
    "total",
)
"""Scores that come of the use itself, or of what set it off."""


@dataclass
class Paying(Event):
    """A power is about to be paid for. If a handler refuses, its owner is not even asked."""

    token: Token
    name: str
    tags: frozenset[str]
    slot: int
    """The slot that pays for it, or 0."""
    cost: Cost | None


@dataclass
class Using(Event):
    """A power has been paid for, and is about to work. Set `cancelled`, and it does nothing."""

    token: Token
    name: str
    tags: frozenset[str]
    slot: int
    targets: Sequence[Token]
    hostile: bool
    """Whether it attacks them, harms them or makes them save."""
    cancelled: bool = False


@dataclass(slots=True)
class Occasion:
    """Something that may set powers off."""

    on: Trigger
    subject: Token
    """Whose roll, turn or wound it is."""
    by: Token | None
    target: Token | None = None
    check: Check | None = None
    damage: Damage | None = None
    using: Using | None = None
    tags: frozenset[str] = frozenset()
    scores: dict[str, int] = field(default_factory=dict)
    last: list[Callable[[], None]] = field(default_factory=list)
    """Changes that wait until every power has made its others."""

    @property
    def other(self) -> Token | None:
        return self.target if self.by is self.subject else self.by


class Use:
    """One use of a power."""

    def __init__(
        self, run: Resolution, held: Held, user: Token, occasion: Occasion | None = None
    ) -> None:
        self.run, self.held, self.user, self.occasion = run, held, user, occasion
        self.power: Power = held.power
        self.scores = {"slot": held.power.slot, "dealt": 0, **held.scores}
        self.scores |= occasion.scores if occasion else {}
        self.area: Area | None = None
        self.at: Sequence[float] | None = None
        self.upheld_by: Effect | None = None
        """The concentration with which its effects end."""
        outer = run.chain if isinstance(run.chain, Use) else None
        self.outer: Use | None = outer
        """The power that was running when this one was set off."""
        self.depth: int = outer.depth + 1 if outer else 0
        self.steps_taken: Iterator[int] = outer.steps_taken if outer else count(1)
        """By its whole chain."""

    @property
    def game(self) -> Game:
        return game_of(self.run)

    @property
    def tags(self) -> set[str]:
        return {*self.power.tags, Tag.POWER, self.held.name}

    @property
    def effect(self) -> Effect | None:
        """The effect that brings the power, while it lasts."""
        key = self.held.effect
        stored = self.run.draft.token(self.user.id)["effects"].get(key or "")
        return effect_of(self.user, key, stored) if key and stored else None

    @property
    def source(self) -> Token:
        """Whoever put on the effect that brings the power; else its user."""
        effect = self.effect
        return (effect and self.game.find(effect.source)) or self.user

    @contextmanager
    def running(self) -> Iterator[None]:
        """Powers that are set off meanwhile are links of its chain."""
        if self.depth > limits.POWER_DEPTH:
            raise Invalid(
                message("chain-too-long", power=self.held.label, limit=limits.POWER_DEPTH)
            )
        run = self.run
        outer, run.chain = run.chain, self
        plugin = self.held.plugin if self.held.plugin in run.rules.by_id else "bridge"
        running, run.running = run.running, plugin
        try:
            yield
        finally:
            run.chain = outer
        run.running = running  # after a fault it still names the plugin

    def count_step(self) -> None:
        if next(self.steps_taken) > limits.POWER_STEPS:
            label = self.held.label
            raise Invalid(message("too-many-steps", power=label, limit=limits.POWER_STEPS))

    def score(self, name: str, target: Token | None = None) -> int:
        if name in self.scores:
            return self.scores[name]
        whose, _, bare = name.rpartition(".")
        token = (target if whose == "target" else None) or self.user
        value = find_score(self.game, token, bare)
        if value is None:
            what = message("unknown-score", name=brief(bare), who=token)
            raise Invalid(suggest(what, bare, score_names(self.run, token)))
        return value

    def number(self, formula: str, target: Token | None = None, roll: Check | None = None) -> int:
        def score(name: str) -> int:
            if roll and name in ("margin", "total"):
                return roll.margin if name == "margin" else roll.total
            return self.score(name, target)

        try:
            return number_of(formula, score)
        except Invalid as error:
            raise in_power(self.held.label, error) from None

    def lines(self, formula: str, target: Token | None = None) -> list[tuple[Dice, Words]]:
        try:
            parts = parts_of(formula, lambda name: self.score(name, target))
        except Invalid as error:
            raise in_power(self.held.label, error) from None
        return [(part.amount, self._label(part.score)) for part in parts]

    def reads_hp(self, formula: str, target: Token) -> bool:
        """Whether what a formula comes to would tell of its target's hit points."""
        scores = (name.rpartition(".") for name in names_in(formula))
        own = (bare for whose, _, bare in scores if whose == "target" or target is self.user)
        return any(meant(name, ("hp", "max_hp")) for name in own)

    def _label(self, score: str | None) -> Words:
        if score is None:
            return self.held.label
        name = score.rpartition(".")[2]
        texts = (self.run.rules.find_text(f"{kind}-{name}") for kind in ("score", "stat", "figure"))
        named = next(filter(None, texts), None) or humanise(name)
        return message("power-score", power=self.held.label, score=named)

    def dice(self, formula: str, target: Token | None = None) -> Dice:
        return joined_dice([amount for amount, _ in self.lines(formula, target)])

    def roll(self, formula: str, target: Token | None = None, label: str | None = None) -> int:
        """What a formula comes to. The card shows its dice, if it has any."""
        dice, held = self.dice(formula, target), self.held
        if not dice.sides:
            return dice.flat
        return self.game.roll(
            label or held.name, dice, self.user, title=held.label, rule=held.rule
        ).total

    def add(
        self, tally: Tally, formula: str, target: Token | None, type: str | None = None
    ) -> None:
        """To a roll that is not the power's own."""
        dice_label = self.held.name if self.power.own_dice else None
        for amount, label in self.lines(formula, target):
            tally.add(self.held.rule, amount, label, type=type, dice_label=dice_label)


def find_score(game: Game, token: Token, typed: str) -> int | None:
    value = game.score(token, typed)
    if value is None:
        name = meant(typed, score_names(resolution_of(game), token))
        value = game.score(token, name) if name and name != typed else None
    return value


def score_names(run: Resolution, token: Token | None) -> list[str]:
    names = ["hp", "max_hp", *run.rules.counters]
    for plugin in run.rules.plugins:
        names += field_names(plugin.stats)
        for handler in filter(None, (plugin.scores, plugin.figures)) if token else ():
            names += run.call(plugin.id, handler, token)
    return [*names, *(token.scores if token else ())]
