"""Named numbers, and sums of them that remember what was left out and why."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from rulebridge._base.text import Words
from rulebridge._base.vocabulary import Basis
from rulebridge._dice.formulas import Dice, scaled, terms_of
from rulebridge._dice.rolls import Roll
from rulebridge._views.lines import ModifierLine

if TYPE_CHECKING:
    from rulebridge._views.token import Token


@dataclass(slots=True, eq=False)
class Modifier:
    """One line of a `Tally`. Make one with `Tally.add`; change `value` to adjust it."""

    rule: str
    value: int
    label: Words | None
    tags: frozenset[str]
    kind: Literal["number", "advantage", "disadvantage"] = "number"
    dice: Dice | None = None
    """Rolled with the check or damage that it belongs to, and then added to `value`."""
    type: str | None = None
    basis: Basis | None = None
    suppressed: Words | None = None
    """Why it does not count. Set it to strike out this one line."""
    _dice_label: str | None = None
    _secret_of: "Token | None" = None
    _roll: Roll | None = None
    _in_pool: bool = False

    def matches(self, rule_or_tag: str) -> bool:
        """Whether this is its rule id or one of its tags."""
        return rule_or_tag == self.rule or rule_or_tag in self.tags


class Tally:
    """A sum of modifiers. Iterating gives those that count; it is false while it has none."""

    __slots__ = ("_all", "_bans")

    def __init__(self) -> None:
        self._all: list[Modifier] = []
        self._bans: list[tuple[str, Words]] = []

    def add(
        self,
        rule: str,
        value: int | str | Dice,
        label: Words | None = None,
        *,
        tags: Iterable[str] = (),
        type: str | None = None,
        basis: Basis | None = None,
        dice_label: str | None = None,
        secret_of: "Token | None" = None,
    ) -> Modifier:
        """Add a number or dice under `rule`, which is `PLUGIN.NAME`.

        `label` defaults to the plugin's message `rule-NAME`. `type` is a type of damage.
        `dice_label` gives its dice a label of their own. `secret_of` keeps the line from players
        who may not know that token's stats.
        """
        dice = None
        if not isinstance(value, int):
            if not isinstance(value, str | Dice):
                raise TypeError(f"a modifier is a whole number or dice, not {value!r}")
            dice = Dice.parse(value)
            dice, value = (dice, 0) if dice.sides else (None, dice.flat)
        modifier = Modifier(rule, value, label, frozenset(tags), "number", dice, type, basis)
        modifier._dice_label, modifier._secret_of = dice_label, secret_of
        for name, reason in self._bans:
            if modifier.matches(name):
                modifier.suppressed = reason
        self._all.append(modifier)
        return modifier

    def suppress(self, rule_or_tag: str, reason: Words) -> None:
        """Strike out every modifier with this rule id or tag, those added later included."""
        self._bans.append((rule_or_tag, reason))
        for modifier in self.find(rule_or_tag):
            modifier.suppressed = reason

    def find(self, rule_or_tag: str) -> list[Modifier]:
        """The modifiers that count and have this rule id or tag."""
        return [
            each
            for each in self._all
            if (rule_or_tag == each.rule or rule_or_tag in each.tags) and each.suppressed is None
        ]

    @property
    def total(self) -> int:
        """The sum of those that count."""
        total = 0
        for modifier in self._all:
            if modifier.suppressed is None:
                total += modifier.value
        return total

    def __iter__(self) -> Iterator[Modifier]:
        return iter([modifier for modifier in self._all if modifier.suppressed is None])

    def __bool__(self) -> bool:
        return bool(self._all)


def unrolled(tally: Tally) -> list[tuple[Modifier, Dice, str | None]]:
    """Those that count and have dice yet to roll, each with these and any label of their own."""
    return [
        (each, each.dice, each._dice_label)
        for each in tally._all
        if each.dice and each._roll is None and each.suppressed is None
    ]


def add_roll(modifier: Modifier, dice: Dice, roll: Roll) -> None:
    modifier.dice, modifier._roll = dice, roll
    modifier.value += roll.total


def as_pool_dice(modifier: Modifier) -> bool:
    """In a pool, a bonus of `1d4` is one more die, as +1 is. False if it is in one already."""
    if modifier._in_pool:
        return False
    modifier._in_pool = True
    if modifier.dice:
        signs = (len(t.all_sides) * (1 if t.factor > 0 else -1) for t in terms_of(modifier.dice))
        modifier.value += modifier.dice.flat + sum(signs)
        modifier.dice = None
    return True


def add_copy(tally: Tally, modifier: Modifier, *, sign: int = 1) -> Modifier:
    """Of a modifier that has not been rolled."""
    dice = scaled(modifier.dice, sign) if modifier.dice else None
    copy = replace(modifier, value=modifier.value * sign, dice=dice)
    tally._all.append(copy)
    return copy


def drop_from(tally: Tally, modifier: Modifier) -> None:
    tally._all.remove(modifier)


def keep_only(tally: Tally, modifiers: Iterable[Modifier]) -> None:
    tally._all = list(modifiers)


def modifier_lines(tally: Tally) -> tuple[ModifierLine, ...]:
    return tuple(
        [
            ModifierLine(
                each.rule,
                each.value,
                each.label,
                each.kind,
                each.dice,
                each._roll,
                each.type,
                each.basis,
                each.suppressed,
                each._secret_of.id if each._secret_of else None,
            )
            for each in tally._all
        ]
    )
