"""A power, and the steps that it is made of."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from rulebridge._base import limits
from rulebridge._base.errors import Invalid, unknown
from rulebridge._base.labels import meant
from rulebridge._base.models import Json, Name
from rulebridge._base.text import message
from rulebridge._base.vocabulary import Outcome
from rulebridge._powers.form.formulas import Formula, Sum, read_formula, read_sum
from rulebridge._powers.form.values import (
    AreaField,
    Harms,
    Label,
    Lasts,
    Part,
    Prose,
    Range,
    Word,
    WordList,
    several,
)
from rulebridge._powers.form.when import Affected, Relation, When

Trigger = Literal[
    "use", "nothing", "rolls", "attacked", "rolled", "is-hit", "after-roll", "hits", "misses",
    "deals-damage", "takes-damage", "hurts", "is-hurt", "would-drop", "drops", "turn-starts",
    "turn-ends", "round-ends", "fight-starts", "rests", "moves", "enters", "steps", "uses", "pays",
]  # fmt: skip
Price = Literal["action", "minor", "reaction", "free"]

_BEFORE: tuple[Trigger, ...] = ("rolls", "attacked")
_AFTER: tuple[Trigger, ...] = ("rolled", "is-hit")
CHANGES: dict[str, tuple[Trigger, ...]] = {
    "bonus": (*_BEFORE, *_AFTER),
    "advantage": _BEFORE,
    "disadvantage": _BEFORE,
    "critical_from": _BEFORE,
    "defence": ("attacked", "rolls", *_AFTER),
    "reroll": _AFTER,
    "outcome": _AFTER,
    "extra_damage": ("deals-damage",),
    "extra_dice": ("deals-damage",),
    "reroll_up_to": ("deals-damage",),
    "dice": ("deals-damage",),
    "suppress": (*_BEFORE, "deals-damage"),
    "reduce": ("takes-damage",),
    "cancel": ("uses",),
    "costs": ("pays",),
}
"""The fields that change something in hand, each with when it can. The first is the usual."""
_LASTING = ("lasts", "ends", "stats", "shift", "adds", "effect_tags")
_HOSTILE = ("attack", "save", "damage", "push", "pull")
_DEEDS = (
    *_HOSTILE, "check", "heal", "temporary", "apply", "lift", "teleport", "counter", "extra",
    "use", "do", "special", "end", "say", "stays", "effect", "triggers", *_LASTING,
)  # fmt: skip


def _price(value: str | None) -> str | None:
    return "minor" if value == "bonus" else value


def _reduction(value: object) -> object:
    word = meant(value, ("half", "all")) if isinstance(value, str) else None
    return word or (value if value is None else read_formula(value))


def _listed(value: object) -> object:
    """Each item of a list of choices may itself be several, as in `on: hits, misses`."""
    items = value if isinstance(value, list) else [value]
    apart = (several(item) if isinstance(item, str) else [item] for item in items)
    return [name for each in apart if isinstance(each, list) for name in each]


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _choices(options: tuple[str, ...]) -> PlainValidator:
    def read(value: object) -> list[str]:
        typed: Any = _listed(value)
        if strange := [each for each in typed if not meant(each, options)]:
            raise unknown("value", strange[0], options)
        return [meant(each, options) or "" for each in typed]

    return PlainValidator(read, json_schema_input_type=list[Literal[options]])  # type: ignore[valid-type]


if TYPE_CHECKING:
    _Price: TypeAlias = Price | None
else:
    _Price = Annotated[Literal[Price, "bonus"] | None, AfterValidator(_price)]
_Few = Field(max_length=50)
_End = Literal["save", "wound", "use", "rest"]
_Of = Literal[Relation, "anyone"]


class Steps(Part):
    """What happens to each target. A roll comes first, and decides whom the rest is for."""

    when: When | None = None
    """Only for the targets of which this holds."""
    unless: Annotated[list[When], _Few] = []
    """Not where any one of these holds."""
    to: Literal["target", "self", "other", "source"] = "target"
    """Whom it is done to. `other` is the other party to what set the power off."""
    even_dead: bool = False
    """The dead are passed over unless this is true."""

    attack: Word | None = None
    """A kind of attack, such as melee or ranged. The rest is for those who are hit."""
    attack_bonus: Sum | None = None
    """With none, the ruleset gives the usual one."""
    save: Word | None = None
    """A kind of save. The rest is for those who fail it."""
    check: Formula | None = None
    """A roll of the user's own, such as 1d20 + str_mod. The rest happens if it meets `dc`."""
    dc: Sum | None = None
    """What a save or a check must meet. With none, that of the steps round it, else the usual."""
    half: bool = False
    """Those who save, or are missed, take half of the damage."""

    damage: Harms = []
    """Such as 2d6 fire. It is rolled once for all who save against it."""
    heal: Formula | None = None
    temporary: Formula | None = None
    """Temporary hit points."""
    lift: WordList = []
    """Conditions and effects to end."""
    apply: WordList = []
    """Conditions to give."""
    push: Formula | None = None
    """Feet, straight away from the user."""
    pull: Formula | None = None
    teleport: bool = False
    """It goes to the point that the power is aimed at."""
    counter: dict[Word, Formula] = {}
    """What to add to each of these counters."""
    extra: Annotated[
        Literal["action", "minor", "bonus", "reaction"] | None, AfterValidator(_price)
    ] = None
    """One more of this to spend this turn."""
    use: Word | None = None
    """Another power of the library, which costs nothing more."""
    do: Word | None = None
    """An action of the ruleset, such as attack."""
    with_: Json = Field(default={}, alias="with")
    """The parameters of that action."""
    special: dict[Word, Json | None] = {}
    """Kinds of step that plugins add, each with its parameters."""
    end: bool = False
    """In an effect's trigger: the effect ends."""
    say: Prose | None = None
    """A line for the GM to judge."""

    lasts: Lasts | None = None
    """How long its effect lasts: 3 rounds, 1 minute, this-turn, turn-starts, turn-ends,
    user-turn-starts, user-turn-ends, round-ends, fight-ends or lifted."""
    ends: Annotated[Collection[_End], _choices(get_args(_End))] = []
    """It also ends on a save as its holder's turn ends, a wound, its trigger's use, or a rest."""
    effect: bool | Word | None = None
    """A name for the effect other than the power's. With false, conditions are given bare."""
    effect_tags: WordList = []
    stats: dict[Name, Any] = {}
    """Stats that it replaces. Text that starts with = is a sum."""
    shift: dict[Name, Sum] = {}
    """What it adds to stats that are numbers, or to max_hp."""
    adds: dict[Name, Annotated[list[Name], _Few]] = {}
    """What it adds to stats that are lists."""
    triggers: "Annotated[list[Power], _Few, BeforeValidator(_as_list)]" = []
    """Powers that its holder has while it lasts."""
    stays: bool = False
    """The area stays, and `triggers` are for those who are in it."""
    difficult: bool = False
    """The area that stays is difficult ground."""

    bonus: Formula | None = None
    """A number or dice for the roll. A positive one always helps the roller."""
    defence: Formula | None = None
    """A number or dice for what the roll is made against."""
    advantage: bool = False
    disadvantage: bool = False
    critical_from: Sum | None = None
    """The lowest roll of the dice that is a critical hit."""
    suppress: WordList = []
    """Strike out the modifiers with these tags or rule ids."""
    reroll: bool = False
    outcome: Outcome | None = None
    """The roll comes out as this, whatever its dice."""
    extra_damage: Harms = []
    extra_dice: Sum | None = None
    """So many more of the blow's first die, which a critical hit does not multiply."""
    reroll_up_to: Sum | None = None
    """Dice of damage that show this or less are rolled again, once."""
    dice: Literal["maximum", "maximum-plus-roll", "doubled", "single"] | None = None
    """What the dice of the damage come to."""
    reduce: Annotated[Any, BeforeValidator(_reduction, json_schema_input_type=int | str | None)] = (
        None
    )
    """Take half, all, or a formula off the damage."""
    cancel: bool = False
    """The power that is being used does nothing."""
    costs: _Price = None
    """What the power that is being used costs instead."""

    then: "Annotated[list[Steps], _Few]" = []
    """More for those who were hit or failed their save; with no roll, for all."""
    otherwise: "Annotated[list[Steps], _Few]" = []
    """For those who were missed or made their save."""
    anyway: "Annotated[list[Steps], _Few]" = []
    """For all of them."""

    def _every_step(self) -> Iterator["Steps"]:
        yield self
        for step in (*self.then, *self.otherwise, *self.anyway):
            yield from step._every_step()

    def _given(self, *fields: str) -> list[str]:
        return [name for name in fields if getattr(self, name)]

    def _check_saves(self, *, has_save: bool) -> None:
        has_save = bool(self.save or (has_save and not self.attack))
        if "save" in self.ends and not has_save:
            raise Invalid(message("no-save-to-repeat"), ["ends"])
        for step in (*self.then, *self.otherwise, *self.anyway):
            step._check_saves(has_save=has_save)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if getattr(self, "from_", None):
            return self  # it is checked whole, once the rest is filled in
        rolls = self._given("attack", "save", "check")
        if len(rolls) > 1:
            raise Invalid(message("one-roll", first=rolls[0], second=rolls[1]), rolls[1:2])
        needed = {
            "half": self.damage and (self.attack or self.save),
            "otherwise": rolls,
            "attack_bonus": self.attack,
            "difficult": self.stays,
            "with_": self.do,
            "check": self.dc,
        }
        for name in self._given(*needed):
            if not needed[name]:
                raise Invalid(message(f"idle-{name.strip('_')}"), [name.strip("_")])
        if self.effect is False and self._given("ends", "stats", "shift", "adds", "triggers"):
            raise Invalid(message("needs-an-effect"), ["effect"])
        for name, value in self.stats.items():
            try:
                sum_in(value)
            except Invalid as error:
                raise Invalid(error.reason, ["stats", name]) from None
        return self


def sum_in(stat: object) -> str | None:
    return read_sum(stat[1:]) if isinstance(stat, str) and stat.startswith("=") else None


def _entry(value: object) -> object:
    return {"from": value} if isinstance(value, str) else value


def _entries(value: object) -> object:
    items: Any = _listed(value)
    return [_entry(item) for item in items]


Entries = Annotated[
    "list[Power]",
    BeforeValidator(_entries, json_schema_input_type="list[Power | str]"),
    Field(max_length=limits.POWERS),
]


class Power(Steps):
    """Anything named that a creature has or can do. [Powers](powers.md) explains every field."""

    name: Label | None = None
    """What people call it: one text, or one for each of en and ru."""
    id: Word | None = None
    """What requests call it. With none, its name in the library, else its English name."""
    text: Prose | None = None
    """What it is, for its button."""
    from_: Word | None = Field(default=None, alias="from")
    """A power of the library, which gives every field that is not given here."""
    tags: WordList = []
    """Its attacks, saves and damage have these tags, such as spell."""
    scores: dict[Name, int] = {}
    """Figures that its formulas read in place of its user's own, such as level."""
    only_if: Sum | None = None
    """A token has it only while this holds, such as level >= 5."""
    also: Entries = []
    """More powers that come with it. One with no name is another part of this one."""

    on: Annotated[Collection[Trigger], _choices(get_args(Trigger))] = []
    """What sets it off. With none, it follows from what the power changes, or else is use."""
    of: Annotated[Collection[_Of], _choices(get_args(_Of))] = []
    """Whose roll, turn or wound sets it off: usually its owner's, or anyone's in its area."""
    roll: WordList = []
    """Which rolls: attack, damage, any, or a check's dice label, such as save."""
    ask: bool | None = None
    """Whether its owner is asked. With none, only if it costs something."""
    autopilot: bool = True
    """Whether the autopilot may use it. Not if only a person can tell when it is due."""
    own_dice: bool = True
    """Whether dice that it adds to a roll have its name as their label."""

    cost: _Price = None
    """An action if it is used, and free if it is set off."""
    slot: Annotated[int, Field(ge=0, le=100)] = 0
    """The lowest slot that pays for it."""
    innate: bool = False
    """It spends no slot, and counts as if it had spent its lowest."""
    uses: Sum | None = None
    per: Word | None = None
    """When its uses come back: action, turn, round, fight, a kind of rest, or never. Usually the
    longest rest."""
    recharge: Annotated[int, Field(ge=1, le=6)] | None = None
    """It comes back on this or more on a d6, as its owner's turn starts."""
    pool: Word | None = None
    """Powers that name the same pool share their uses."""
    spends: Sum | None = None
    """How many uses it takes. With amount, its user says. Fewer than none gives some back."""
    concentration: bool = False

    range: Range = None
    """In feet, or self or touch."""
    through_walls: bool = False
    """No wall shelters the target or the point that it is used on."""
    area: AreaField = None
    """Such as circle 20, square 10, cone 15, line 60, cube 15 or aura 10."""
    targets: Sum | None = None
    """The most that it takes: usually one, or all in its area."""
    times: Sum | None = None
    """Rays or darts, which are shared out among its targets."""
    affects: Affected = None
    """Whom it may be used on, or whom its area catches: allies, foes, others, or more exactly."""

    @cached_property
    def _triggers(self) -> tuple[Trigger, ...]:
        changes = [name for step in self._every_step() for name in step._given(*CHANGES)]
        found: list[Trigger] = []
        for name in [] if self.on else changes:
            if not {*CHANGES[name]} & {*found}:
                found.append(CHANGES[name][0])
        only_a_bundle = self.also and not any(map(does_something, self._every_step()))
        return tuple(self.on or found or ([] if only_a_bundle else ["use"]))

    @model_validator(mode="after")
    def _can_happen(self) -> Self:
        if self.from_:
            return self
        for step in self._every_step():
            for name in step._given(*CHANGES):
                if not {*CHANGES[name]} & {*self._triggers}:
                    raise Invalid(message("wrong-trigger", field=name, on=CHANGES[name]), [name])
            if step.stays and not self.area:
                raise Invalid(message("idle-stays"), ["stays"])
        self._check_saves(has_save=False)
        if self.dc and not uses_a_dc(self):
            raise Invalid(message("idle-dc"), ["dc"])
        changes = self._given(*CHANGES)
        if changes and not self.on and self._given("lasts", "range") and not self.of:
            raise Invalid(message("meant-to-last", field=changes[0]), changes[:1])
        if self.per and not self.uses:
            raise Invalid(message("idle-per"), ["per"])
        if self._given("pool", "spends") and not (self.uses or self.recharge):
            raise Invalid(message("idle-per"), self._given("pool", "spends")[:1])
        too_early = {*self._triggers} <= {*_BEFORE} and self._triggers
        if too_early and any(
            w.outcome or w.natural for w in filter(None, (self.when, *self.unless))
        ):
            raise Invalid(message("outcome-unknown-yet"), ["when"])
        return self


def uses_a_dc(power: Power) -> bool:
    return bool(power.also) or any(
        step._given("save", "check", "triggers", "special", "use") for step in every_step(power)
    )


def reads_the_dice(power: Power) -> bool:
    """Whether a step asks more of a roll than how it came out."""

    def reads(when: When) -> bool:
        asks = when.natural or when.formula or when.modifiers or when.edge
        return bool(asks) or any(map(reads, when.any))

    steps = every_step(power)
    return any(reads(when) for step in steps for when in filter(None, (step.when, *step.unless)))


def triggers_of(power: Power) -> tuple[Trigger, ...]:
    """None for one that is only a bundle of others."""
    return power._triggers


def every_step(steps: Steps) -> Iterator[Steps]:
    """Itself and those inside it, but not those of its triggers."""
    return steps._every_step()


def does_something(step: Steps) -> bool:
    """Other than to change a roll."""
    return bool(step._given(*_DEEDS))


def only_helps(step: Steps) -> bool:
    deeds = step._given(*_DEEDS)
    return bool(deeds) and {*deeds} <= {"heal", "temporary", "extra", "say", "end"}


def is_hostile(power: Power) -> bool:
    return any(step.to == "target" and step._given(*_HOSTILE) for step in power._every_step())


def leaves_an_effect(step: Steps) -> bool:
    """On its targets. An area that stays takes the time and the triggers for itself."""
    if step.effect is not None:
        return bool(step.effect)
    if step.stays:
        return bool(step._given("ends", "stats", "shift", "adds", "effect_tags"))
    return bool(step._given(*_LASTING, "triggers"))


def written(power: Steps) -> Json:
    """As plain data, with only what was given."""
    return power.model_dump(mode="json", by_alias=True, exclude_unset=True)
