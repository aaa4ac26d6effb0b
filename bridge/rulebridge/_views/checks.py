"""Checks, attacks and damage: built by a ruleset, amended by add-ons, and then rolled."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from rulebridge._base.text import Words
from rulebridge._base.vocabulary import Basis, Outcome, Tag
from rulebridge._dice.formulas import Dice, pool_of
from rulebridge._dice.rolls import Roll
from rulebridge._views.events import Event
from rulebridge._views.lines import CheckLine, DamageLine
from rulebridge._views.modifiers import Modifier, Tally, modifier_lines

if TYPE_CHECKING:
    from rulebridge._views.token import Token


@dataclass(eq=False)
class Check(Event):
    """Dice plus `bonus`, compared with `against`. `Game.check` emits it, then rolls it.

    A positive `bonus` always helps the roller. `against` is a secret of `target`, if there is one.

    Where `dice` is a pool, such as `3d6>=6`, the total is its successes. Each point of `bonus`
    is then one more die, and each point that an add-on puts in `against` is one die fewer. A
    bonus of dice adds as many dice to the pool, whatever their sides.
    """

    label: str
    """The dice label."""
    by: "Token"
    target: "Token | None" = None
    _: KW_ONLY
    rule: str | None = None
    title: Words | None = None
    """Defaults to the message `dice-LABEL`."""
    tags: set[str] = field(default_factory=set)
    dice: str | Dice = "1d20"
    low: bool = False
    """Lower is better: the bonus comes off the total, and advantage keeps the lower roll."""
    alias: str | None = None
    """A second label under which its faces may be given."""
    read: Callable[[Roll], int] | None = None
    """Reads the dice as something other than their sum."""
    judge: "Callable[[Check], Outcome] | None" = None
    """Gives the outcome, where meeting `against` is not the whole story. It should only read."""
    opposition: "Check | None" = None
    """Another token's roll. It is made after `Judging`, and its total makes `against` that much
    harder. Where it is itself `low`, its margin does."""
    automatic: bool = False
    """It passes with no roll. An attack's `bonus` then goes to its damage."""
    bonus: Tally = field(default_factory=Tally)
    against: Tally = field(default_factory=Tally)
    natural: int = field(default=0, init=False)
    """What the dice alone came to."""
    outcome: Outcome | None = field(default=None, init=False)
    _rolls: list[Roll] = field(default_factory=list, init=False)
    _pool: bool = field(default=False, init=False)

    @property
    def roll(self) -> Roll:
        """The dice that count, once they are rolled."""
        return self._rolls[0]

    @property
    def total(self) -> int:
        """The dice with the bonus."""
        if self._pool:
            return self.natural
        return self.natural + (-self.bonus.total if self.low else self.bonus.total)

    @property
    def margin(self) -> int:
        """By how much it beat `against`: 0 if it only met it, negative if it fell short."""
        return (self.total - self.against.total) * (-1 if self.low else 1)

    @property
    def passed(self) -> bool:
        """Whether the outcome is `success`, `hit` or `critical`."""
        return self.outcome in ("success", "hit", "critical")

    @property
    def edge(self) -> Literal["advantage", "disadvantage"] | None:
        """Which of the two it is rolled with. Any of each cancel, whatever their counts."""
        kinds = {m.kind for m in self.bonus._all if m.kind != "number" and m.suppressed is None}
        return kinds.pop() if len(kinds) == 1 else None

    def advantage(
        self,
        rule: str,
        label: Words | None = None,
        *,
        tags: Iterable[str] = (),
        basis: Basis | None = None,
    ) -> Modifier:
        """Roll twice and keep the better. It is a line of `bonus`, and can be suppressed."""
        modifier = self.bonus.add(rule, 0, label, tags=tags, basis=basis)
        modifier.kind = "advantage"
        return modifier

    def disadvantage(
        self,
        rule: str,
        label: Words | None = None,
        *,
        tags: Iterable[str] = (),
        basis: Basis | None = None,
    ) -> Modifier:
        """Roll twice and keep the worse."""
        modifier = self.advantage(rule, label, tags=tags, basis=basis)
        modifier.kind = "disadvantage"
        return modifier


@dataclass(eq=False)
class Attack(Check):
    """A check to hit. Tag it `Tag.MELEE` or `Tag.RANGED`. Read `target` again after the roll."""

    target: "Token" = field()
    _: KW_ONLY
    defence: "Callable[[Attack], None] | None" = None
    """Fills in `against` for `target`. It runs again if the attack is turned on someone else."""
    reach: float | None = None
    """In feet, for a melee attack whose ruleset gives one."""
    critical_from: int | None = None
    """The lowest `natural` that is critical, where a sheet or a rule widens the usual."""
    critical_dice: int = 1
    """How many times over a critical hit rolls the dice of a power's damage."""
    turned_on: "Token | None" = field(default=None, init=False)
    """A handler sets this to make the same roll strike another token."""

    @property
    def ranged(self) -> bool:
        """Whether it is tagged `Tag.RANGED`."""
        return Tag.RANGED in self.tags


@dataclass(eq=False)
class Hazard(Check):
    """A check that an add-on asks of whichever ruleset is on, through `Game.hazard`.

    Its label is its kind: `evasion` to get out of harm's way, `vigor` to bear it.
    """


@dataclass(eq=False)
class Save(Check):
    """A roll to withstand something, made through `Game.save`. `target` is whoever forces it."""

    _: KW_ONLY
    kind: str
    """One of those that `Ruleset.saves` names. It becomes one of its tags."""
    dc: int | None = None
    """What it must meet, which is put in `against`. With none, the ruleset gives its usual one."""
    cause: Words | None = None
    """The power or effect that calls for it, which is named when a player is asked to roll."""


@dataclass(frozen=True)
class Strike:
    """An attack that no weapon makes, such as a ray. `Game.attack_for` has the ruleset build it."""

    kind: str
    """One of those that `Ruleset.strikes` names."""
    by: "Token"
    target: "Token"
    _: KW_ONLY
    title: Words
    bonus: int | None = None
    """With none, the ruleset gives the usual one."""
    tags: frozenset[str] = frozenset()


@dataclass
class Judging(Event):
    """A check's dice are down, and it has no outcome yet.

    A handler may ask a question, `Game.reroll`, add to `bonus` or `against`, or set `opposition`.
    """

    check: Check


@dataclass
class Rolled(Event):
    """A check has been rolled and judged. A handler may still change its `outcome`.

    If one only changes its numbers, it is judged again.
    """

    check: Check


@dataclass
class Judged(Event):
    """A check's outcome is final."""

    check: Check


@dataclass(eq=False)
class Damage(Event):
    """Harm on its way to `target`. It is emitted once, just before its dice are rolled."""

    target: "Token"
    by: "Token | None" = None
    _: KW_ONLY
    label: str = "damage"
    """The dice label."""
    alias: str | None = None
    """A second label under which its faces may be given."""
    title: Words | None = None
    tags: set[str] = field(default_factory=set)
    attack: Attack | None = None
    dice_times: int = 1
    """2 rolls every die twice over."""
    amount: Tally = field(default_factory=Tally)
    tells_hp: bool = False
    """Set it if the amount comes from the target's `hp`. Only those who know that then read it."""
    _rolled: bool = field(default=False, init=False)

    @property
    def total(self) -> int:
        """The amount, never below 0."""
        return max(self.amount.total, 0)

    def by_type(self) -> dict[str | None, int]:
        """Its amount of each type. A penalty that names no type comes off the first."""
        totals: dict[str | None, int] = {}
        for modifier in self.amount:
            totals[modifier.type] = totals.get(modifier.type, 0) + modifier.value
        if totals.get(None, 0) < 0 and (first := next(filter(None, totals), None)):
            totals[first] += totals.pop(None)
        return totals

    def halve(self, rule: str, label: Words) -> None:
        """Once it is rolled, keep half of the whole, rounded down, shared out among its types."""
        whole = kept = 0
        for kind, amount in self.by_type().items():
            if amount > 0:
                whole += amount
                share, kept = whole // 2 - kept, whole // 2
                self.amount.add(rule, share - amount, label, type=kind)

    def copy_for(self, target: "Token") -> "Damage":
        """The same roll for another target, with an amount of its own to reduce."""
        copy = replace(self, target=target, tags=set(self.tags), amount=Tally())
        copy._rolled = self._rolled
        for modifier in self.amount:
            dice = None if self._rolled else modifier.dice
            copy.amount._all.append(replace(modifier, dice=dice, _roll=None))
        return copy


@dataclass
class Dealing(Event):
    """Damage is rolled, and the ruleset has yet to apply it. A handler may still reduce it."""

    damage: Damage


@dataclass
class Dealt(Event):
    """The ruleset has applied damage, and the target has `lost` this many hit points or boxes."""

    damage: Damage
    lost: int


def set_rolls(check: Check, rolls: list[Roll]) -> None:
    """The first of `rolls` is the one that counts; the card shows the others as dropped."""
    check._rolls = rolls
    check._pool = pool_of(rolls[0].dice) is not None
    check.natural = check.read(rolls[0]) if check.read else rolls[0].total


def rolls_of(check: Check) -> list[Roll]:
    return check._rolls


def start_rolling(damage: Damage) -> bool:
    """False if it has been rolled already."""
    first, damage._rolled = not damage._rolled, True
    return first


def check_line(check: Check) -> CheckLine:
    return CheckLine(
        label=check.label,
        title=check.title,
        by=check.by.id,
        target=check.target.id if check.target else None,
        rule=check.rule,
        dice=check.dice,
        low=check.low,
        rolls=tuple(check._rolls),
        bonus=modifier_lines(check.bonus),
        total=check.total,
        defence=modifier_lines(check.against),
        against=check.against.total if check.against else None,
        outcome=check.outcome,
    )


def damage_line(damage: Damage) -> DamageLine:
    by = damage.by.id if damage.by else None
    amount = modifier_lines(damage.amount)
    return DamageLine(
        damage.label, damage.title, by, damage.target.id, amount, damage.total, damage.tells_hp
    )
