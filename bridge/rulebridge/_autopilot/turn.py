"""One token's turn: it does what is worth most, again and again, until nothing is left."""

import math
from functools import partial

from rulebridge._autopilot import reasons
from rulebridge._autopilot.doing import do, is_allowed, refusal_of
from rulebridge._autopilot.estimates import is_of_use
from rulebridge._autopilot.kinds import Kind, kind_of, kind_with_gifts
from rulebridge._autopilot.sides import give_away, is_down, is_known_to_foes
from rulebridge._autopilot.skills import ADJACENT, Skill, deeds_of, power_skills, skill_for
from rulebridge._autopilot.walking import stride_of, walk, way_towards
from rulebridge._autopilot.weighing import Option, Outlook
from rulebridge._base import pacing
from rulebridge._base.errors import Refused
from rulebridge._base.text import Words
from rulebridge._play.performing import check_and_pay
from rulebridge._play.resolution import Resolution
from rulebridge._powers import paying, using
from rulebridge._powers.steps.lasting import CONCENTRATING
from rulebridge._powers.use import Use
from rulebridge._rules.rules import Rules
from rulebridge._views.lines import Note
from rulebridge._views.planning import Deed, Planning
from rulebridge._views.token import Token

_MOST_TRIES = 40
_A_WALK = 0.9
_NEARLY = 0.8
"""One who can shoot for so much of what its sword would do keeps its distance."""
_LEAVING_A_FOE = 0.4
"""What is left of an option's worth if it means turning one's back, which most games punish."""


def play_turn(run: Resolution, token: Token) -> None:
    if is_down(run, token):
        return
    rules, kind = run.rules, kind_of(run, token)
    plan = run.emit(Planning(token, deeds_of(rules, kind)))
    skills = _useful_skills(rules, kind, plan)
    if plan.acts and (gifted := kind_with_gifts(run, token)):
        gifts = [each for each in power_skills(rules, gifted) if each.held and each.held.effect]
        skills = skills + [each for each in gifts if is_of_use(rules, each)]
    _Turn(run, plan, skills).play()


def act_out_of_turn(run: Resolution, token: Token) -> None:
    """As another's turn ends, it uses what the rules allow it only then, from where it stands."""
    skills = [each for each in power_skills(run.rules, kind_of(run, token)) if each.is_out_of_turn]
    if skills and is_known_to_foes(token) and not is_down(run, token):
        _Turn(run, Planning(token, [], moves=False), skills).choose_and_do()


class _Turn:
    def __init__(self, run: Resolution, plan: Planning, skills: list[Skill]) -> None:
        token = plan.token
        self._run, self._token, self._plan, self._skills = run, token, plan, skills
        self._free_skills = [each for each in self._skills if not each.is_limited]
        self._stride: float | None = None if plan.moves and token.scene.map else 0
        self._refused: set[tuple[Skill, Token]] = set()
        self._unreached: set[tuple[Token, float]] = set()
        self._has_acted = self._has_walked = self._minds_the_fallen = False
        self._struck: Token | None = None
        """The last foe that it has gone for at arm's length."""
        self._has_cast = False
        """At a foe, with a slot. It has more, or will come closer when it has run out."""

    def play(self) -> None:
        run, token, plan, first_line = self._run, self._token, self._plan, len(self._run.lines)
        for deed, targets in plan.first:
            if self._do(reasons.advised(run, token, deed, targets), None, deed, list(targets)):
                self._has_acted |= bool(targets)
        if plan.acts or plan.moves:
            self.choose_and_do()
        if plan.acts and len(run.lines) == first_line:
            self._say_why_idle()

    def _say_why_idle(self) -> None:
        """Where no trial allowed it an attack, a real one gets the rules' own word for that."""
        run, token, cause = self._run, self._token, None
        foes = {} if self._free_skills else Outlook(run, token, None).foes
        if foes:
            refusal = refusal_of(run, token, Deed("attack"), [min(foes, key=foes.__getitem__)])
            if refusal is None:
                return
            cause = refusal.reason
        why = reasons.idle(token, cause)
        run.lines.append(Note("note", why, token.id, reasons.IDLE, secret=True))

    def choose_and_do(self) -> None:
        run, token, plan = self._run, self._token, self._plan
        for tries in range(_MOST_TRIES):
            if tries > 1:
                pacing.progress()
            skills = self._open_skills()
            if not skills and self._has_acted:
                break
            outlook = Outlook(run, token, plan.target)
            if not outlook.foes or is_down(run, token):
                return
            option = self._best(outlook, skills)
            if option and not option.in_place:
                self._approach(outlook, option)
            elif option and plan.acts:
                self._carry_out(option)
            else:
                self._hurry(outlook)
                break
        if self._has_acted and self._stride != 0 and not self._has_cast:
            self._close_in()

    def _open_skills(self) -> list[Skill]:
        """Those that the turn can still pay for."""
        if not self._plan.acts or (len(self._skills) == 1 and not self._has_acted):
            return self._skills  # a lone skill is as quickly tried as asked about
        allowed: dict[object, bool] = {}
        skills = []
        for skill in self._skills:
            name = skill.deed.action
            key = skill if skill.held else name  # all the ways of one action cost the same
            if key not in allowed:
                allowed[key] = is_allowed(self._run, self._token, name, partial(self._pay, skill))
            if allowed[key]:
                skills.append(skill)
        return skills

    def _pay(self, skill: Skill) -> None:
        run, token = self._run, self._token
        if skill.held is None:
            check_and_pay(run, run.rules.actions[skill.deed.action], token)
            return
        use = Use(run, skill.held, token)
        use.scores["amount"] = skill.deed.params.get("amount", 0)
        is_gone = skill.held.effect and skill.held.name not in using.powers_of(run, token)
        if is_gone or (use.power.concentration and _keeps_something_up(run, token)):
            raise Refused(skill.held.rule, skill.label)
        paying.choose_slot(use, None)
        using.require_ready(use)
        paying.pay(use)

    def _best(self, outlook: Outlook, skills: list[Skill]) -> Option | None:
        options = [option for skill in skills for option in outlook.options(skill)]
        options.sort(key=lambda option: (-option.worth, option.feet))
        best, most = None, 0.0
        for option in options:
            if option.worth <= most:
                break
            if self._refused and (option.skill, option.targets[0]) in self._refused:
                continue
            worth = option.worth if option.in_place else self._after_walking(outlook, option, most)
            if worth > most:
                best, most = option, worth
        return best

    def _after_walking(self, outlook: Outlook, option: Option, to_beat: float) -> float:
        worth = option.worth * (_LEAVING_A_FOE if outlook.is_engaged else _A_WALK)
        if worth <= to_beat or (option.targets[0], option.band.most) in self._unreached:
            return 0
        if any(skill is option.skill for skill, _ in self._refused) or not self._feet_left():
            return 0
        return worth / math.ceil(max(option.feet - option.band.most, 1) / self._feet_left()) ** 2

    def _feet_left(self) -> float:
        if self._stride is None:
            self._stride = stride_of(self._run, self._token)
        return self._stride

    def _approach(self, outlook: Outlook, option: Option) -> None:
        run, token, target = self._run, self._token, option.targets[0]
        others = outlook.in_the_way + (outlook.fallen if self._minds_the_fallen else [])
        path = way_towards(run, token, target, option.band, others, self._feet_left())
        start = len(run.lines)
        run.lines.append(Note("heading", reasons.walks(token, option), token.id))
        if path and walk(run, token, path):
            self._has_walked, self._stride = True, None
        elif path and outlook.fallen and not self._minds_the_fallen:
            self._minds_the_fallen = True  # in some games they still take up room
        elif path:
            self._stride = 0
        else:
            self._unreached.add((target, option.band.most))
        if len(run.lines) == start + 1:
            run.lines.pop()

    def _carry_out(self, option: Option) -> None:
        skill, token = option.skill, self._token
        is_named = skill.on in ("foe", "friend") or (skill.on == "area" and not token.scene.map)
        heading, why = reasons.does(token, option), reasons.why(option)
        if not self._do(heading, why, skill.deed, option.targets if is_named else [], option.at):
            self._refused.add((skill, option.targets[0]))
            return
        self._has_acted = True
        if skill.on == "foe" and option.feet <= ADJACENT:
            self._struck = option.targets[0]
        elif skill.power and skill.power.slot and skill.is_hostile:
            self._has_cast |= skill.on == "foe" or option.at is not None
        if not skill.is_counted:  # it is for the player to stop at one, as for any free power
            self._skills = [
                each for each in self._skills if not _costs_alike(self._run, each, skill)
            ]
        elif skill.held:
            self._skills = [each for each in self._skills if each.held is not skill.held]

    def _do(
        self,
        heading: Words,
        why: Words | None,
        deed: Deed,
        targets: list[Token],
        at: tuple[float, float] | None = None,
    ) -> bool:
        run, token, start = self._run, self._token, len(self._run.lines)
        run.lines.append(Note("heading", heading, token.id))
        if why:
            run.lines.append(Note("note", why, secret=True))
        if not do(run, token, deed, targets, **({"at": list(at)} if at else {})):
            del run.lines[start:]
            return False
        self._stride = self._stride and None
        if token.hidden and (at or any(target.side != token.side for target in targets)):
            give_away(token)
        return True

    def _hurry(self, outlook: Outlook) -> None:
        """Only where it has been walking, and has still reached nobody."""
        deed = self._plan.hurry
        if deed is None or self._has_acted or not self._has_walked or outlook.is_engaged:
            return
        if self._do(reasons.advised(self._run, self._token, deed, []), None, deed, []):
            self._has_acted, self._stride = True, None

    def _close_in(self) -> None:
        """With the turn spent, it walks on to where its best attack will be in reach."""
        token, last = self._token, self._struck
        if is_down(self._run, token) or (last and not is_down(self._run, last)):
            return
        outlook = Outlook(self._run, token, self._plan.target)
        if not outlook.foes or outlook.is_engaged:
            return
        free = [each for each in self._free_skills if each.on == "foe"]
        options = [option for skill in free for option in outlook.options(skill)]
        best = max(options, key=lambda option: option.worth, default=None)
        if best is None:
            return
        own = [each for each in options if (each.skill, each.band) == (best.skill, best.band)]
        nearest = min(own, key=lambda option: option.feet)
        # A blade that can also be thrown is still for close quarters.
        others = (each for each in options if each.skill is not best.skill or each.skill.held)
        good_enough = (each for each in others if each.worth >= _NEARLY * nearest.worth)
        if not any(option.in_place for option in (*own, *good_enough)) and self._feet_left():
            self._approach(outlook, nearest)


def _useful_skills(rules: Rules, kind: Kind, plan: Planning) -> list[Skill]:
    """Most turns of one kind of token have the plan that the last had."""
    last: tuple[list[Deed], list[Skill]] | None = kind.learnt.get(("skills", plan.acts))
    if last is None or last[0] != plan.deeds:
        deeds = [deed for deed in plan.deeds if plan.acts or deed.action == "attack"]
        skills = [skill_for(rules, kind, deed) for deed in deeds]
        skills += power_skills(rules, kind) if plan.acts else []
        useful = [each for each in skills if not each.is_out_of_turn and is_of_use(rules, each)]
        last = kind.learnt["skills", plan.acts] = list(plan.deeds), useful
    return last[1]


def _keeps_something_up(run: Resolution, token: Token) -> bool:
    """Concentration on a spell whose targets have all shaken it off is worth nothing."""
    upheld = [{"token": token.id, "effect": each.id} for each in token.effects(CONCENTRATING)]
    effects = (each for other in run.draft.tokens().values() for each in other["effects"].values())
    return bool(upheld) and any(effect.get("parent") in upheld for effect in effects)


def _costs_alike(run: Resolution, a: Skill, b: Skill) -> bool:
    def cost(skill: Skill) -> str:
        own = skill.held.power.cost if skill.held else run.rules.actions[skill.deed.action].cost
        return own or "action"

    return cost(a) == cost(b)
