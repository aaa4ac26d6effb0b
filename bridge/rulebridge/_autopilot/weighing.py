"""What each thing that a token could do now is worth, in points of harm."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rulebridge._autopilot.aiming import aims_from_closer, best_aim
from rulebridge._autopilot.conditions import is_barred
from rulebridge._autopilot.estimates import (
    ROUNDS,
    Estimate,
    estimate,
    estimate_for_the_dying,
    harm_of_the_rest,
    minds_an_ally,
    threat,
)
from rulebridge._autopilot.kinds import Kind, kind_of
from rulebridge._autopilot.sides import fighters, is_down, is_known_to_foes
from rulebridge._autopilot.skills import ADJACENT, Band, Skill, range_of
from rulebridge._autopilot.walking import feet_between, is_within
from rulebridge._base.vocabulary import Tag
from rulebridge._map.geometry import XY
from rulebridge._play.resolution import Resolution
from rulebridge._powers.use import Use
from rulebridge._views.token import Token

_ANY_BLOW = 0.001
"""An attack is made even where no trial of it did harm."""
_WORTH_THE_TROUBLE = 0.5
_LONGEST_WEAPON = 20
_A_STRIDE = 30
_HARRIED = 0.6
"""Most games hamper a shot by one who has a foe at arm's length, as no trial has."""
_SCATTERED = 0.9
"""Rays stay together unless some of them would be wasted."""
_LATER = 0.9
"""Blows that come later in a turn count for a little less, so that the heaviest comes first."""
_THRIFT = 0.75
"""What runs out counts for so much, and so is kept where something free would do."""
_A_LIFE = 3
"""Raising a fallen friend is worth so many times what dropping its like would be."""


@dataclass(slots=True)
class Option:
    worth: float
    skill: Skill
    targets: list[Token]
    band: Band
    feet: float
    """To its first target."""
    in_place: bool
    at: XY | None = None
    harm: float = 0
    drops: float = 0
    helps_blows: bool = False
    """It leaves an effect with which its side does more harm."""

    @property
    def is_a_mark(self) -> bool:
        return self.helps_blows and self.skill.on == "foe"


class Outlook:
    """The fight as one token's side knows it, until something happens."""

    def __init__(
        self, run: Resolution, token: Token, only: Token | None, *, counts_allies: bool = True
    ) -> None:
        self._run, self.token, self.kind = run, token, kind_of(run, token)
        self._counts_allies = counts_allies
        self.friends: list[Token] = []
        self.foes: dict[Token, float] = {}
        """Those that stand, each with how far it is."""
        side, scene = token.side, token.scene
        for other in fighters(run):
            if other.scene is not scene:
                continue
            if other.side == side:
                self.friends.append(other)
            elif is_known_to_foes(other) and not is_down(run, other):
                self.foes[other] = feet_between(token, other)
        self.beside = [
            foe for foe, feet in self.foes.items() if feet <= ADJACENT and _is_in_sight(token, foe)
        ]
        self.is_engaged = bool(self.beside)
        self._marks = [foe for foe in self.foes if not is_barred(run, token, self.kind, foe)]
        self._held_by = [foe for foe in self.beside if foe in self._marks]
        if only and only in self._marks and (self.foes[only] <= ADJACENT or not self.is_engaged):
            self._marks = [only]

    def _is_kept_here(self, skill: Skill) -> bool:
        """By a foe at arm's length, unless it may not attack that foe, or this cannot harm it."""
        if skill.deed.action != "attack" or skill.bands[0].least:
            return bool(self._held_by)
        run = self._run
        for foe in self._held_by:
            tried = estimate(run.rules, skill, skill.bands[0], kind_of(run, foe))
            if tried is None or any(tried.lost):
                return True
        return False

    @property
    def in_the_way(self) -> list[Token]:
        friends = [t for t in self.friends if t is not self.token and not t.has(Tag.DOWN)]
        return [*friends, *self.foes]

    @property
    def fallen(self) -> list[Token]:
        """Of any side, but for the dead."""
        here = (t for t in fighters(self._run) if t.scene is self.token.scene)
        return [t for t in here if is_down(self._run, t) and not t.has(Tag.DEAD)]

    @cached_property
    def _living_friends(self) -> list[Token]:
        return [each for each in self.friends if not each.has(Tag.DEAD, "dead")]

    @cached_property
    def _chief_foe(self) -> Kind:
        """Help is judged by what it does against this one, even once it has fallen."""
        foes = [t for t in fighters(self._run) if t not in self.friends and is_known_to_foes(t)]
        return kind_of(self._run, max(foes, key=lambda foe: foe.max_hp))

    def options(self, skill: Skill) -> list[Option]:
        if skill.on == "foe":
            found = [each for band in skill.bands for each in self._on_foes(skill, band)]
        elif skill.on == "area":
            found = list(self._on_an_area(skill))
        else:
            found = list(self._on_friends(skill))
        if skill.most_targets > 1:
            found += _together([each for each in found if each.in_place], skill.most_targets)
        if skill.rays > 1 and any(each.drops for each in found):
            found += self._shared_out(skill)
        for option in found if skill.is_limited else ():
            option.worth *= _THRIFT
        return found

    def _is_in_place(self, band: Band, feet: float, other: Token) -> bool:
        return (
            _is_in_sight(self.token, other) if is_within(band, feet) else not self.token.scene.map
        )

    def _shared_out(self, skill: Skill) -> Iterator[Option]:
        for shares in range(2, min(skill.rays, len(self._marks)) + 1):
            singly = (each for band in skill.bands for each in self._on_foes(skill, band, shares))
            for option in _together([each for each in singly if each.in_place], shares):
                if len(option.targets) == shares:
                    option.worth *= _SCATTERED
                    yield option

    def _on_foes(self, skill: Skill, band: Band, shares: int = 1) -> Iterator[Option]:
        run, is_attack = self._run, skill.deed.action == "attack"
        minds_allies = is_attack and self._counts_allies and minds_an_ally(run.rules, skill, band)
        for foe in self._marks:
            feet = self.foes[foe]
            if feet > band.most and skill.on == "foe" and self._is_kept_here(skill):
                continue  # it does not leave one foe for another
            kind = kind_of(run, foe)
            tried = estimate(run.rules, skill, band, kind)
            if tried is None:
                continue
            if minds_allies and self._has_an_ally_beside(foe):
                tried = estimate(run.rules, skill, band, kind, None, "ally-beside-the-foe") or tried
            hp = foe.hp
            harm, drops = tried.against(hp, shares)
            # The same harm is worth more on a foe that is nearer to falling.
            weight = 2 - min(hp / max(foe.max_hp, 1), 1)
            worth = harm * weight
            if drops:
                worth += drops * ROUNDS * threat(run.rules, kind, self.kind)
            worth = worth * skill.times + self._lasting(skill, tried, foe)
            if skill.followed_by:
                worth += _LATER * weight * harm_of_the_rest(run.rules, skill, band, kind)
            if band.least and band.most > _LONGEST_WEAPON and skill.is_a_blow and self.is_engaged:
                worth *= _HARRIED
            if is_attack or worth > _WORTH_THE_TROUBLE:
                in_place = self._is_in_place(band, feet, foe)
                worth = max(worth, _ANY_BLOW)
                helps = tried.gain.dealt > 0
                yield Option(worth, skill, [foe], band, feet, in_place, None, harm, drops, helps)

    def _has_an_ally_beside(self, foe: Token) -> bool:
        return bool(foe.scene.map) and any(
            each is not self.token
            and feet_between(each, foe) <= ADJACENT
            and not is_down(self._run, each)
            for each in self.friends
        )

    def _lasting(self, skill: Skill, tried: Estimate, target: Token) -> float:
        if not tried.lasting or target.has(*tried.left_on_target):
            return 0
        if target.side == self.token.side and tried.gain.dealt < 0:
            return 0  # a refuge from which nobody can fight wins no fight
        is_the_area_alone = target is self.token or not tried.left_on_target
        if skill.leaves_an_area and is_the_area_alone and not self.token.scene.map:
            return 0  # its trials had a map, without which no area stays
        return 0 if self.token.has(*tried.left_on_user) else tried.lasting

    def _is_about_to_fight(self, friend: Token, aura: float) -> bool:
        """Whether a stride would bring a foe into its aura, or either into the other's range."""
        run = self._run
        for foe in self._marks:
            feet = aura or max(range_of(run.rules, kind_of(run, each)) for each in (friend, foe))
            if feet_between(friend, foe) <= feet + _A_STRIDE and _is_in_sight(friend, foe):
                return True
        return False

    def _on_an_area(self, skill: Skill) -> Iterator[Option]:
        assert skill.held is not None
        singly = {each.targets[0]: each for each in self._on_foes(skill, skill.bands[0])}
        worths = {foe: each.worth for foe, each in singly.items()}
        use = Use(self._run, skill.held, self.token)
        if aim := best_aim(use, skill, worths, self._living_friends):
            harm = sum(singly[foe].harm for foe in aim.caught)
            yield Option(aim.worth, skill, aim.caught, skill.bands[0], 0, True, aim.at, harm)
        for foe, feet, worth in aims_from_closer(use, skill, worths, self._living_friends):
            yield Option(worth, skill, [foe], Band(0, feet), self.foes[foe], in_place=False)
        yield from (each for each in singly.values() if not each.in_place)

    def _on_friends(self, skill: Skill) -> Iterator[Option]:
        run, token, band = self._run, self.token, skill.bands[0]
        if skill.gives_time:
            if self._held_by:  # one more action is for when the others have been spent
                yield Option(_ANY_BLOW / 2, skill, [token], band, 0, True)
            return
        if skill.size and not self._is_about_to_fight(token, skill.size):
            return  # its aura would touch nobody
        for friend in [token] if skill.on == "self" else self._living_friends:
            kind = kind_of(run, friend)
            staged = None if skill.on == "self" else kind
            tried = estimate(run.rules, skill, band, self._chief_foe, staged)
            hp, most, better_off = friend.hp, friend.max_hp, 0
            if tried is None and 2 * hp < most:
                tried = estimate_for_the_dying(run.rules, skill, self._chief_foe, staged)
                better_off = max(hp - 1, 0)  # it may heal only up to a line
            if tried is None:
                continue
            healed = min(-tried.against(most)[0] - better_off, most - hp)
            if is_down(run, friend):
                fights = threat(run.rules, kind, self._chief_foe)
                worth = _A_LIFE * (healed + ROUNDS * fights) if healed > 0 else 0
            else:
                worth = healed if 2 * hp < most or healed < 0 else 0
                if tried.lasting and self._is_about_to_fight(friend, skill.size):
                    worth += self._lasting(skill, tried, friend)
            if worth > _WORTH_THE_TROUBLE:
                feet = feet_between(token, friend)
                in_place = friend is token or self._is_in_place(band, feet, friend)
                helps = friend is token and tried.gain.dealt > 0
                yield Option(worth, skill, [friend], band, feet, in_place, None, -healed, 0, helps)


def _is_in_sight(token: Token, other: Token) -> bool:
    return not (token.scene.has_walls and token.scene.wall_between(token.at, other.at))


def _together(options: list[Option], most: int) -> list[Option]:
    """One use on the several targets for which it is worth most."""
    best = sorted(options, key=lambda option: -option.worth)
    chosen = list({option.targets[0]: option for option in best}.values())[:most]
    if len(chosen) < 2:
        return []
    first, targets = chosen[0], [option.targets[0] for option in chosen]
    worth, harm = sum(each.worth for each in chosen), sum(each.harm for each in chosen)
    if first.skill.on == "friend" and first.skill.is_special:
        harm = first.harm  # it may share one amount out among them
    return [Option(worth, first.skill, targets, first.band, first.feet, True, harm=harm)]
