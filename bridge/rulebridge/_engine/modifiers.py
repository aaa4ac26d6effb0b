"""Named numbers, and sums of them that remember what was left out and why."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from rulebridge._engine.dice import Dice, Roll
from rulebridge._engine.text import Words

if TYPE_CHECKING:
    from rulebridge._engine.token import Token

Basis: TypeAlias = Literal["ruling", "borrowed"]
"""What a line rests on where the rulebook is silent: a ruling, or another book's figure."""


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
        modifier = Modifier(
            rule, value, label, frozenset(tags), "number", dice, type, basis, None, dice_label
        )
        modifier._secret_of = secret_of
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
        return [modifier for modifier in self if modifier.matches(rule_or_tag)]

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
