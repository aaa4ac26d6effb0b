"""What a kind of token can do, at whom, and from how far. It is all found out by trying."""

import math
from bisect import bisect_left
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple

from rulebridge._autopilot.doing import action_for, do, is_allowed
from rulebridge._autopilot.kinds import Kind
from rulebridge._autopilot.stage import TRIALS, Stage
from rulebridge._base.models import form_of
from rulebridge._base.text import Words
from rulebridge._dice.formulas import highest
from rulebridge._map.areas import AIMED
from rulebridge._play.performing import offered_choices
from rulebridge._play.resolution import Resolution
from rulebridge._powers import paying, targeting, using
from rulebridge._powers.form.power import Power, Steps, every_step, is_hostile
from rulebridge._powers.holding import Held
from rulebridge._powers.use import Use
from rulebridge._rules.declaration import ActionSpec
from rulebridge._rules.rules import Rules
from rulebridge._views.checks import Attack
from rulebridge._views.planning import Deed, key_of

ADJACENT = 5
_DISTANCES = range(10, 601, 5)
_MOST_BLOWS = 12
"""A ruleset that allows so many in a turn does not count them."""
PLAIN_ATTACK = Deed("attack")
_AMOUNT = 10
"""The most that it spends at once of a power whose user says how much."""


class Band(NamedTuple):
    """Distances from which a deed works alike."""

    least: float
    most: float


@dataclass(eq=False)
class Skill:
    user: Kind
    deed: Deed
    label: Words
    on: Literal["foe", "friend", "self", "area"]
    bands: list[Band]
    held: Held | None = None
    times: int = 1
    """How often one turn allows it."""
    followed_by: list[Deed] = field(default_factory=list)
    """The other attacks that such a turn still allows."""
    is_counted: bool = True
    """Whether the rules refuse it once the turn is spent."""
    is_limited: bool = False
    is_out_of_turn: bool = False
    """The rules allow it only in another's turn."""
    follows_an_attack: bool = False
    """The rules allow it only once its user has attacked in this turn."""
    most_targets: int = 1
    rays: int = 1
    """Or darts, which it may share out among its targets."""
    size: float = 0
    """Of its area."""
    is_of_use: bool | None = None
    estimates: dict[Any, Any] = field(default_factory=dict)

    @property
    def power(self) -> Power | None:
        return self.held.power if self.held else None

    @property
    def _steps(self) -> list[Steps]:
        return list(every_step(self.power)) if self.power else []

    @property
    def is_hostile(self) -> bool:
        return is_hostile(self.power) if self.power else self.deed.action == "attack"

    @cached_property
    def gives_time(self) -> bool:
        """Such as one more action."""
        return any(step.extra for step in self._steps)

    @cached_property
    def leaves_an_area(self) -> bool:
        return any(step.stays for step in self._steps)

    @cached_property
    def heals(self) -> bool:
        return any(step.heal or step.temporary for step in self._steps)

    @cached_property
    def is_special(self) -> bool:
        """It has a step of a plugin's own, which sees all its targets at once."""
        return any(step.special for step in self._steps)

    @cached_property
    def is_a_blow(self) -> bool:
        return self.power is None or any(step.attack for step in self._steps)


def deeds_of(rules: Rules, kind: Kind) -> list[Deed]:
    """Its attack with each choice that the console compares, and what else takes only a target."""
    if "deeds" not in kind.learnt:
        found = Stage(rules, kind, kind).play(0, _attacks) or [PLAIN_ATTACK]
        others = [Deed(spec.name) for spec in rules.actions.values() if _is_simple(rules, spec)]
        kind.learnt["deeds"] = found + others
    return list(kind.learnt["deeds"])


def _attacks(run: Resolution) -> list[Deed]:
    user, spec, deeds = run.token("user"), run.rules.actions["attack"], [PLAIN_ATTACK]
    for name, info in run.rules.params["attack"].items():
        for choice in offered_choices(run, user, spec, name) or () if form_of(info).compare else ():
            check = partial(run.call, spec.plugin, choice.check, user)
            if choice.check is None or is_allowed(run, user, "attack", check):
                deeds.append(Deed("attack", {name: choice.value}))
    return deeds


def _is_simple(rules: Rules, spec: ActionSpec) -> bool:
    needs_more = any(info.is_required() for info in rules.params[spec.name].values())
    is_open = spec.by == "token" and not spec.gm_only and spec.name != "attack"
    return is_open and spec.targets in ("one", "many") and not needs_more


def skill_for(rules: Rules, kind: Kind, deed: Deed) -> Skill:
    skill: Skill | None = kind.learnt.get(key_of(deed))
    if skill is None:
        label = rules.action_label(action_for(rules, deed))
        skill = Skill(kind, deed, label, "foe", _bands_by_trying(rules, kind, deed))
        if skill.bands:
            stage = Stage(rules, kind, kind, skill.bands[0].most)
            others = [each for each in deeds_of(rules, kind) if each.action == "attack"]
            done = stage.play(0, partial(_a_whole_turn, [deed, *others])) or [deed]
            skill.is_counted = done.count(deed) < _MOST_BLOWS
            if skill.is_counted:
                skill.times = max(done.count(deed), 1)
                skill.followed_by = [each for each in done if each != deed]
        kind.learnt[key_of(deed)] = skill
    return skill


def range_of(rules: Rules, kind: Kind) -> float:
    """The farthest from which any of its attacks can be made with no penalty."""
    found: float | None = kind.learnt.get("range")
    if found is None:
        attacks = (skill_for(rules, kind, d) for d in deeds_of(rules, kind) if d.action == "attack")
        ranges = (band.most for skill in attacks for band in skill.bands[:2])
        found = kind.learnt["range"] = max(ranges, default=ADJACENT)
    return found


def _a_whole_turn(deeds: list[Deed], run: Resolution) -> list[Deed]:
    """Each in turn, as often as the rules allow."""
    done: list[Deed] = []
    for deed in deeds:
        while len(done) < _MOST_BLOWS and do_for_nothing(run, deed):
            done.append(deed)
    return done


def _bands_by_trying(
    rules: Rules, kind: Kind, deed: Deed, *, out_of_turn: bool = False
) -> list[Band]:
    """Beside its target, at a range with no penalty, and beyond that."""

    def modifiers_at(feet: float) -> list[tuple[str, str, int]] | None:
        if deed.reach is not None and feet > max(deed.reach, ADJACENT):
            return None
        stage = Stage(rules, kind, kind, feet, out_of_turn=out_of_turn)
        return stage.play(TRIALS // 2, partial(modifiers_of, deed))

    bands = [] if modifiers_at(ADJACENT) is None else [Band(0, ADJACENT)]
    near = modifiers_at(_DISTANCES[0])
    if near is None:
        return bands
    allowed = _DISTANCES[: bisect_left(_DISTANCES, True, key=lambda f: modifiers_at(f) is None)]
    easy = allowed[: bisect_left(allowed, True, key=lambda feet: modifiers_at(feet) != near)]
    bands.append(Band(ADJACENT + 1, easy[-1]))
    return bands if easy == allowed else [*bands, Band(easy[-1] + 1, allowed[-1])]


def modifiers_of(deed: Deed, run: Resolution) -> list[tuple[str, str, int]] | None:
    if not do(run, run.token("user"), deed, [run.token("foe")]):
        return None
    blows = [line for line in run.lines if isinstance(line, Attack)][:1]
    return [(m.rule, m.kind, m.value) for blow in blows for m in (*blow.bonus, *blow.against)]


def power_skills(rules: Rules, kind: Kind) -> list[Skill]:
    if "powers" not in kind.learnt:
        skills = Stage(rules, kind, kind).play(0, partial(_of_powers, kind)) or []
        for skill in skills:
            _find_its_moment(rules, skill)
            skill.bands = skill.bands or _bands_by_trying(
                rules, kind, skill.deed, out_of_turn=skill.is_out_of_turn
            )
        kind.learnt["powers"] = skills
    found: list[Skill] = kind.learnt["powers"]
    return found


def _find_its_moment(rules: Rules, skill: Skill) -> None:
    """A blow that takes no action may be allowed only after an attack, or in another's turn."""

    def is_done(run: Resolution) -> bool:
        return do(run, run.token("user"), skill.deed, [run.token("foe")])

    def is_done_after_an_attack(run: Resolution) -> bool:
        return do_for_nothing(run, PLAIN_ATTACK) and is_done(run)

    cost = skill.power.cost if skill.power else None
    if cost in (None, "action") or skill.on not in ("foe", "area"):
        return
    stage = Stage(rules, skill.user, skill.user)
    if stage.play(0, is_done):
        return
    skill.follows_an_attack = bool(stage.play(0, is_done_after_an_attack))
    if cost == "free" and not skill.follows_an_attack:
        stage = Stage(rules, skill.user, skill.user, out_of_turn=True)
        skill.is_out_of_turn = bool(stage.play(0, is_done))


def do_for_nothing(run: Resolution, deed: Deed) -> bool:
    """On the stage: the user does it to its foe, who is left as it was."""
    unharmed = run.draft.token("foe")
    is_done = do(run, run.token("user"), deed, [run.token("foe")])
    run.draft.put("token", "foe", unharmed)
    return is_done


def _of_powers(kind: Kind, run: Resolution) -> list[Skill]:
    if run.rules.actions["use"].plugin != "bridge":
        return []
    user = run.token("user")
    skills = [
        _of_power(kind, Use(run, held, user))
        for held in using.powers_of(run, user).values()
        if using.is_usable(held)
        and held.power.autopilot
        and held.power.cost != "reaction"
        and (held.power.area or not targeting.is_aimed(held.power))
    ]
    # Only a trial tells a blessing from a curse that allows no save.
    for skill in [each for each in skills if each.on in ("friend", "self") and not each.heals]:
        assert skill.held is not None
        if skill.held.power.area and targeting.is_aimed(skill.held.power):
            skills.append(_as_an_area(skill, Use(run, skill.held, user)))
        elif skill.on == "friend":
            skills.append(replace(skill, on="foe", estimates={}))
    return skills


def _of_power(kind: Kind, use: Use) -> Skill:
    power, params = use.power, dict[str, Any](name=use.held.name)
    if using.takes_amount(power):
        params["amount"] = use.scores["amount"] = min(paying.most_uses(use) or _AMOUNT, _AMOUNT)
    skill = Skill(kind, Deed("use", params), use.held.label, "self", [Band(0, math.inf)], use.held)
    skill.is_limited = bool(power.slot or power.uses)
    steps, feet = list(every_step(power)), power.range
    is_attack = is_hostile(power) or any(step.do == "attack" for step in steps)
    if power.area and (is_attack or (power.stays and targeting.is_aimed(power))):
        return _as_an_area(skill, use)
    if is_attack and feet != "self" and not power.area:
        skill.on, skill.bands = "foe", _bands_within(feet) if feet else []
    elif isinstance(feet, int | float):
        skill.on, skill.bands = "friend", [Band(0, max(feet, ADJACENT))]
    elif power.area and power.stays:
        skill.size = highest(use.dice(power.area.size))
    if skill.on != "self":
        count = max(targeting.most_targets(use), 1)
        skill.rays, skill.most_targets = (count, 1) if power.times else (1, count)
    return skill


def _as_an_area(skill: Skill, use: Use) -> Skill:
    area, feet = use.power.area, use.power.range
    assert area is not None
    size = highest(use.dice(area.size))
    is_thrown = targeting.is_aimed(use.power) and area.shape not in AIMED
    most = size if not is_thrown else feet if isinstance(feet, int | float) else math.inf
    bands = [Band(0, max(most, ADJACENT))]
    return replace(skill, on="area", size=size, bands=bands, most_targets=1, estimates={})


def _bands_within(feet: float) -> list[Band]:
    return [Band(0, ADJACENT), *([Band(ADJACENT + 1, feet)] if feet > ADJACENT else [])]
