"""What a skill is likely to do to a kind of token, tried once for each pairing and kept."""

import math
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean
from typing import Literal, NamedTuple

from rulebridge._autopilot.doing import do
from rulebridge._autopilot.kinds import Kind
from rulebridge._autopilot.sides import is_down
from rulebridge._autopilot.skills import (
    ADJACENT,
    PLAIN_ATTACK,
    Band,
    Skill,
    do_for_nothing,
    modifiers_of,
    skill_for,
)
from rulebridge._autopilot.stage import TRIALS, PairedDice, Stage, give_turn, staged
from rulebridge._play.resolution import Resolution
from rulebridge._powers.paying import SPENT
from rulebridge._powers.steps.lasting import CONCENTRATING
from rulebridge._powers.targeting import is_aimed
from rulebridge._rules.rules import Rules
from rulebridge._views.token import Token

ROUNDS = 2
"""How many more rounds it expects a foe, or an effect, to matter for."""
_STURDY = 10_000
_Setting = Literal["usual", "ally-beside-the-foe", "last-hit-point"]


class _Gain(NamedTuple):
    """What a deed's effects are worth while they last."""

    dealt: float = 0
    """The harm that they add to its side's."""
    spared: float = 0
    """The harm that they take off the other's."""


class _Trial(NamedTuple):
    lost: int
    """By its target. Healing is below 0."""
    dropped: bool
    left_on_target: frozenset[str]
    left_on_user: frozenset[str]
    gain: _Gain
    is_certain: bool


@dataclass
class Estimate:
    lost: list[int]
    dropped: list[bool]
    gain: _Gain
    left_on_target: frozenset[str]
    left_on_user: frozenset[str]
    _by_hp: dict[tuple[int, int], tuple[float, float]] = field(default_factory=dict)

    @property
    def lasting(self) -> float:
        return self.gain.dealt + self.gain.spared

    def against(self, hp: int, shares: int = 1) -> tuple[float, float]:
        """The mean harm to a target that has so much left, and the chance of dropping it.

        With `shares`, the target is one of so many among whom it is shared out.
        """
        if (hp, shares) not in self._by_hp:
            harms = [lost / shares for lost in self.lost]
            falls = [fell or harm >= hp > 0 for harm, fell in zip(harms, self.dropped, strict=True)]
            self._by_hp[hp, shares] = fmean(min(harm, max(hp, 1)) for harm in harms), fmean(falls)
        return self._by_hp[hp, shares]


def estimate(
    rules: Rules,
    skill: Skill,
    band: Band,
    foe: Kind,
    friend: Kind | None = None,
    setting: _Setting = "usual",
) -> Estimate | None:
    """Against `foe`, or for `friend` or the user while `foe` attacks. None if it is refused."""
    key = (band, foe, friend, setting)
    if key not in skill.estimates:
        skill.estimates[key] = _by_trying(rules, skill, band, foe, friend, setting)
    found: Estimate | None = skill.estimates[key]
    return found


def minds_an_ally(rules: Rules, skill: Skill, band: Band) -> bool:
    """Whether a blow, on low dice or on high, goes otherwise with an ally beside its target."""

    def blow(run: Resolution) -> object:
        _make_sturdy(run, run.token("foe"))
        return modifiers_of(skill.deed, run), run.token("foe").hp

    found: bool | None = skill.estimates.get(band)
    if found is None:
        user, feet = skill.user, _feet_for(band)
        alone, helped = (Stage(rules, user, user, feet, ally=ally) for ally in (False, True))
        differs = (alone.play(n, blow) != helped.play(n, blow) for n in (1, TRIALS - 2))
        found = skill.estimates[band] = any(differs)
    return found


def estimate_for_the_dying(
    rules: Rules, skill: Skill, foe: Kind, friend: Kind | None
) -> Estimate | None:
    """Some healing is only for the badly hurt, and so is refused in the usual trial."""
    if not (skill.is_special or skill.heals):
        return None
    return estimate(rules, skill, skill.bands[0], foe, friend, "last-hit-point")


def harm_of_the_rest(rules: Rules, skill: Skill, band: Band, foe: Kind) -> float:
    """Of the attacks that follow it in a turn, and that work from so far off."""
    found: float | None = skill.estimates.get((band, foe))
    if found is None:
        rest = [skill_for(rules, skill.user, deed) for deed in skill.followed_by]
        tried = (estimate(rules, s, b, foe) for s in rest for b in s.bands if b.least == band.least)
        found = skill.estimates[band, foe] = sum(fmean(each.lost) for each in tried if each)
    return found


def threat(rules: Rules, attacker: Kind, victim: Kind) -> float:
    """The harm of one turn of its plain attacks."""
    found: float | None = attacker.learnt.get(victim)
    if found is None:
        skill = skill_for(rules, attacker, PLAIN_ATTACK)
        tried = estimate(rules, skill, skill.bands[0], victim) if skill.bands else None
        found = attacker.learnt[victim] = fmean(tried.lost) * skill.times if tried else 0
    return found


def is_of_use(rules: Rules, skill: Skill) -> bool:
    """What is no attack, and does nothing even to its user's like, is not tried on every kind.

    An area is, since one may take only the weak.
    """
    if skill.is_of_use is None:
        if not skill.bands or skill.is_hostile or skill.gives_time or skill.on == "area":
            skill.is_of_use = bool(skill.bands)
        else:
            kind = skill.user
            friend = kind if skill.on == "friend" else None
            tried = estimate(rules, skill, skill.bands[0], kind, friend)
            if tried is None and skill.on != "foe":
                tried = estimate_for_the_dying(rules, skill, kind, friend)
            sign = 1 if skill.on == "foe" else -1
            skill.is_of_use = bool(tried and sign * fmean(tried.lost) + tried.lasting > 0)
    return skill.is_of_use


def _feet_for(band: Band) -> float:
    return max(5 * math.ceil(band.least / 5), ADJACENT)


def _by_trying(
    rules: Rules, skill: Skill, band: Band, foe: Kind, friend: Kind | None, setting: _Setting
) -> Estimate | None:
    user, feet, ally = skill.user, _feet_for(band), setting == "ally-beside-the-foe"
    if skill.power and skill.on == "area" and skill.power.stays and is_aimed(skill.power):
        feet = min(skill.size + 2 * ADJACENT, band.most)  # its user stands clear of it
    stage = Stage(rules, user, foe, feet, friend, out_of_turn=skill.is_out_of_turn, ally=ally)
    trials = []
    # What lasts shows in a round of blows, for which they must be close.
    spar = _Sparring(rules, stage, user, foe, friend) if skill.held and not band.least else None
    for number in range(TRIALS):
        trial = stage.play(number, partial(_try, skill, spar, setting, number))
        if trial is None:
            return None
        trials.append(trial)
        if trial.is_certain:
            break
    gain = _Gain(*map(fmean, zip(*(trial.gain for trial in trials), strict=True)))
    if skill.held and band.least and skill.bands[0] != band:
        close = estimate(rules, skill, skill.bands[0], foe, friend)
        gain = close.gain if close else _Gain()
    return Estimate(
        [trial.lost for trial in trials],
        [trial.dropped for trial in trials],
        gain,
        frozenset().union(*(trial.left_on_target for trial in trials)),
        frozenset().union(*(trial.left_on_user for trial in trials)),
    )


def _try(
    skill: Skill, spar: "_Sparring | None", setting: _Setting, number: int, run: Resolution
) -> _Trial | None:
    user = target = run.token("user")
    if skill.follows_an_attack:
        do_for_nothing(run, PLAIN_ATTACK)
    if skill.on != "self":
        target = run.token("friend" if skill.on == "friend" else "foe")
    if target.side == user.side:
        target.lose(target.hp - 1 if setting == "last-hit-point" else target.hp // 2)
    elif skill.rays > 1:  # or those that came after its fall would count for nothing
        _make_sturdy(run, target)
    hp, had = target.hp, {token: _effects(token) for token in (user, target)}
    if not do(run, user, skill.deed, [] if skill.on == "self" else [target]):
        return None
    lost, dropped = hp - target.hp, is_down(run, target)
    on_target, on_user = (_effects(token) - had[token] for token in (target, user))
    gain, is_certain = _Gain(), not run.tape.count
    if spar and (on_target or on_user) and not dropped:
        dealt, spared = spar.gain(run, number)
        rounds = ROUNDS if _effects(target) & on_target or _effects(user) & on_user else 1
        gain, is_certain = _Gain(dealt * rounds, spared * rounds), False
    return _Trial(lost, dropped, on_target, on_user, gain, is_certain)


def _make_sturdy(run: Resolution, token: Token) -> None:
    for name in ("hp", "max_hp"):
        run.draft.set_token(token.id, name, _STURDY)


def _effects(token: Token) -> frozenset[str]:
    kept = (each.name for each in token.effects() if SPENT not in each.tags)
    return frozenset(kept) - {CONCENTRATING}


class _Sparring:
    """A round of plain attacks on the stage, to set beside the same round after a deed."""

    def __init__(
        self, rules: Rules, stage: Stage, user: Kind, foe: Kind, friend: Kind | None
    ) -> None:
        self._stage = stage
        kinds = {"foe": foe, "friend": friend, "user": user}
        self._blows = {
            token_id: skill_for(rules, kind, PLAIN_ATTACK).times
            for token_id, kind in kinds.items()
            if kind
        }
        self._plain: dict[int, tuple[int, int]] = {}

    def gain(self, run: Resolution, number: int) -> _Gain:
        if number not in self._plain:
            self._plain[number] = self._stage.play(number, partial(self._harms, number)) or (0, 0)
        dealt, taken = self._harms(number, run)
        usually_dealt, usually_taken = self._plain[number]
        return _Gain(dealt - usually_dealt, usually_taken - taken)

    def _harms(self, number: int, run: Resolution) -> tuple[int, int]:
        """That which the foe takes, and that which the user's side does."""
        run.tape, foe = PairedDice(number), run.token("foe")
        for token in staged(run):
            _make_sturdy(run, token)
        before = {token: token.hp for token in staged(run)}
        victim = run.token("friend" if "friend" in self._blows else "user")
        for token_id, blows in self._blows.items():
            token = run.token(token_id)
            has_turn = give_turn(run, token_id)
            if token is foe:  # an area that stays has had it to itself, as its turn began
                self._stage.close_up(run)
            for _ in range(blows if has_turn else 0):
                do(run, token, PLAIN_ATTACK, [victim if token is foe else foe])
        lost = {token: hp - token.hp for token, hp in before.items()}
        return lost.pop(foe), sum(lost.values())
