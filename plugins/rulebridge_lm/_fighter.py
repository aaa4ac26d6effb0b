"""A token as these rules read it: its figures, what it holds, and what state it is in."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from rulebridge.api import SIZES, Basis, Game, Size, Tag, Tally, Text, Token, Traits
from rulebridge_lm._options import Options
from rulebridge_lm._orders import NO_ORDER, order_of
from rulebridge_lm._ruleset import text
from rulebridge_lm._stats import WARRIORS, LoadName, Mount, ScoreName, Stats, WeaponName
from rulebridge_lm._tables import MODIFIERS, WEAPONS, Weapon

Figure: TypeAlias = Literal[
    "melee", "missile", "initiative", "evasion", "vigor", "fortitude", "defence"
]

SPARED = "lm.spared"
"""While a token waits to strike in a shared turn: the `effects` that the others have put on it,
and the `targets` of its order as that turn began."""
AT_ONCE = "lm.at-once"
"""The conditions that a power has given this round, and that do not wait for the next."""
LOSSES = {
    "broken-weapon": "lm.weapons",
    "dropped-weapon": "lm.fumble",
    "thrown-knife": "lm.knife",
    "thrown-net": "lm.net",
}
"""The effects whose data lists weapons that are gone, and the rule that took them."""
FUMBLE_NAMES = {"dazed": "cramp", "stunned": "off-balance"}
"""Two fumbles do what two criticals do, under names of their own."""
UNARMED = ("fists", "natural")

_SCORES: dict[Figure, tuple[ScoreName, ...]] = {
    "melee": ("might", "skill", "luck"),
    "missile": ("skill", "wits", "luck"),
    "initiative": ("skill", "wits"),
    "evasion": ("wits", "skill", "luck"),
    "vigor": ("might", "will", "luck"),
    "fortitude": ("wits", "will", "luck"),
    "defence": ("luck",),
}
_NONE: frozenset[str] = frozenset()
_LOWEST_SCORE, _HIGHEST_SCORE = 1, 21
_LARGE_MIGHT = 20
_ONE_HANDED_MIGHT = 13


class Obstacle(NamedTuple):
    """Why something may not be done: the arguments of `Game.refuse`."""

    rule: str
    reason: Text
    soft: bool = False


def refuse(game: Game, obstacles: Iterable[Obstacle]) -> None:
    for rule, reason, soft in obstacles:
        game.refuse(rule, reason, soft=soft)


def at_least(token: Token, size: Size) -> bool:
    return SIZES.index(token.size) >= SIZES.index(size)


def within(game: Game, token: Token, feet: float) -> list[Token]:
    """The others within so many feet; with no map, all on the scene."""
    if token.scene.map:
        return token.nearby(feet)
    return [other for other in game.tokens if other is not token and token.reaches(other)]


def weapon_name(weapon: str) -> Text:
    return text(f"choice-{weapon}")


class Fighter:
    """A view of a token as it stands now; make another once a rule has changed it.

    One who is `striking` is read without what has been done to it in a shared turn.
    """

    def __init__(self, game: Game, token: Token, *, striking: bool = False) -> None:
        self.game, self.token = game, token
        self.stats = token.stats(Stats)
        self.options = game.options(Options)
        self.order = NO_ORDER
        self.spared: frozenset[str] = _NONE
        self.conditions: frozenset[str] = _NONE
        if effects := token.effects():
            shared = token.recall(SPARED, {}) if striking else {}
            self.order = order_of(game, token, shared.get("targets", ()))
            self.spared = frozenset(shared.get("effects", ()))
            self.conditions = frozenset(effect.name for effect in effects) - self.spared

    # Figures

    def score(self, name: ScoreName) -> int:
        """A big creature whose sheet gives no Might has it from its size."""
        if name == "might" and self.big_creature and name not in self.stats.model_fields_set:
            return _LARGE_MIGHT
        value: int = getattr(self.stats, name)
        return value

    def modifier(self, name: ScoreName) -> int:
        return self._modifier_of(self.score(name))

    def sheet_modifier(self, name: ScoreName) -> int:
        """For figures and damage, which a creature's stat block gives with its size counted in."""
        return self._modifier_of(getattr(self.stats, name))

    def _modifier_of(self, score: int) -> int:
        return self.game.lookup(MODIFIERS, min(max(score, _LOWEST_SCORE), _HIGHEST_SCORE)).modifier

    def is_high(self, name: ScoreName) -> bool:
        return self.score(name) >= self.options.high_score

    def goes_unscored(self, name: ScoreName) -> bool:
        """Whether it is a creature with no such score, so that the GM says what it can do."""
        return self.stats.kind != "human" and name not in self.stats.model_fields_set

    @property
    def big_creature(self) -> bool:
        return at_least(self.token, "large") and not self.token.hero

    def figure(self, name: Figure) -> int:
        """From the sheet, or else from the scores."""
        given: int | None = getattr(self.stats, name)
        if given is not None:
            return given
        value = sum(map(self.sheet_modifier, _SCORES[name]))
        if name == "initiative":
            noble = self.modifier("luck") if self.stats.class_ == "noble" else 0
            return self.options.basic_initiative + value + noble
        return self.options.basic_defence + value if name == "defence" else value

    def add_figure(self, tally: Tally, rule: str, name: Figure, *tags: str) -> None:
        basis: Basis | None = "borrowed" if getattr(self.stats, name) is None else None
        label = text("basic-edc" if name == "defence" else f"stat-{name}")
        tally.add(rule, self.figure(name), label, tags=tags, basis=basis)

    @property
    def warrior(self) -> bool:
        return self.stats.class_ in WARRIORS

    # Arms

    @property
    def chosen_weapon(self) -> WeaponName:
        """The weapon of its order or its sheet, whether or not it still has it."""
        weapon: WeaponName = self.order.given.get("weapon", self.stats.weapon)
        return weapon

    @property
    def weapon(self) -> WeaponName:
        """What it fights with, unless an attack names another."""
        chosen, off_hand = self.chosen_weapon, self.stats.off_hand
        if chosen in UNARMED or not self.conditions:
            return chosen
        loss = self.loss_of(chosen)
        bare: WeaponName = "fists" if self.stats.kind == "human" else "natural"
        if "disarmed" in self.conditions or loss == "dropped-weapon":
            return bare
        if loss is None:
            return chosen
        return off_hand if off_hand and not self.loss_of(off_hand) else bare

    def arms(self, weapon: WeaponName) -> Weapon:
        return self.game.lookup(WEAPONS, weapon)

    def losses(self, weapon: WeaponName) -> list[str]:
        """The effects that have each taken one such weapon."""
        return [
            name
            for name in LOSSES
            if name in self.conditions
            for effect in self.token.effects(name)
            for lost in effect.data or ()
            if lost == weapon
        ]

    def loss_of(self, weapon: WeaponName) -> str | None:
        """The effect that has left it with no such weapon, if any has."""
        losses = self.losses(weapon)
        if "dropped-weapon" in losses:
            return "dropped-weapon"
        owned = 2 if weapon == self.stats.weapon == self.stats.off_hand else 1
        return losses[0] if len(losses) >= owned else None

    def both_hands(self, weapon: WeaponName) -> bool:
        if weapon == "giant":
            return not self.big_creature
        weak = weapon == "barbarian" and self.score("might") < _ONE_HANDED_MIGHT
        return weak and not self.goes_unscored("might")

    def has_shield(self, weapon: WeaponName) -> bool:
        """Whether it has a shield, and with this weapon a hand to hold it."""
        carried = self.stats.shield or "broken-shield" in self.spared
        return carried and not self.both_hands(weapon)

    def favours(self, weapon: WeaponName) -> bool:
        return self.stats.favoured == weapon and (weapon != "staff" or self.stats.class_ == "thief")

    @property
    def weight(self) -> int:
        """Of its weapons and its baggage."""
        held = [each for each in (self.stats.weapon, self.stats.off_hand) if each]
        kept = [
            each for n, each in enumerate(held) if len(self.losses(each)) < held[n:].count(each)
        ]
        return (self.stats.baggage or 0) + sum(self.arms(each).weight or 0 for each in kept)

    @property
    def load(self) -> LoadName:
        if self.stats.baggage is None or "load" in self.stats.model_fields_set:
            return self.stats.load
        weight, might = self.weight, self.score("might")
        return "light" if weight <= might else "encumbered" if weight <= 2 * might else "overloaded"

    @property
    def mount(self) -> Mount | None:
        if Tag.UNHORSED in self.spared:
            left: Mount = self.token.effects(Tag.UNHORSED)[0].data or "horse"
            return left
        return self.stats.mount

    # State

    def bites(self, condition: str) -> bool:
        """Whether a condition that waits for the next round has begun to count."""
        if condition not in self.conditions:
            return False
        encounter = self.game.encounter
        if encounter is None or not self.token.fighting:
            return True
        if condition in self.token.recall(AT_ONCE, []):
            return True
        effects = self.token.effects(condition)
        return any(each.round < encounter.round or each.data == "biting" for each in effects)

    def add_penalty(self, tally: Tally, condition: str, penalty: int) -> None:
        """For a condition from the tables of criticals and fumbles, once it has begun to count."""
        if self.bites(condition):
            name = FUMBLE_NAMES.get(condition, condition)
            fumbled = self.token.has(name)
            rule, shown = ("lm.fumble", name) if fumbled else ("lm.critical", condition)
            tally.add(rule, penalty, text(f"condition-{shown}"))

    @property
    def victims(self) -> list[Token]:
        """Those whom it holds. A sync may have freed one without any rule hearing of it."""
        holds = self.token.effects("holding")
        held = [self.game.find(effect.source) for effect in holds]
        if any(effect.source is None for effect in holds):  # it came from the tabletop
            near = within(self.game, self.token, self.options.reach)
            held += [t for t in near if any(e.source is None for e in t.effects("held"))]
        return [victim for victim in held if victim and victim.has("held")]

    @property
    def holding(self) -> bool:
        if "holding" not in self.conditions:
            return False
        return bool(self.victims) or any(not e.source for e in self.token.effects("holding"))

    def sees(self, other: Token) -> bool:
        blind = self.token.has(Tag.BLIND, Tag.DOWN, Tag.UNCONSCIOUS)
        if blind or other.hidden or other.has(Tag.UNSEEN):
            return False
        dark = other.ground.light == "dark"
        return not dark or self.game.emit(Traits(self.token)).pierces_the_dark(other)

    @property
    def helpless(self) -> str | None:
        """The condition, any plugin's, that leaves it unable to stir."""
        for effect in self.token.effects() if self.conditions else ():
            if Tag.HELPLESS in effect.tags and effect.name in self.conditions:
                return effect.name
        return None

    def out_of_the_fight(self) -> list[Obstacle]:
        fallen = self._hindered(dead="lm.death", incapacitated="lm.death", unconscious="lm.fists")
        if not fallen and self.helpless:
            return [Obstacle("lm.helpless", text("is-helpless", who=self.token))]
        return fallen

    def unable(self) -> list[Obstacle]:
        """What keeps it from any action at all."""
        if not self.conditions:
            return []
        return self.out_of_the_fight() or self._hindered(prone="lm.knockdown", disarmed="lm.disarm")

    def _hindered(self, **rules: str) -> list[Obstacle]:
        for name, rule in rules.items():
            if name in self.conditions:
                cause = self.token.effects(name)[0].data
                reason = text("cannot-act", who=self.token, condition=text(f"condition-{name}"))
                return [Obstacle(cause if name == "prone" and cause else rule, reason)]
        return []
