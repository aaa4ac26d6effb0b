"""One token's turn: it does what is worth most, again and again, until nothing is left."""

import math
from collections.abc import Iterator, Sequence

from rulebridge._autopilot import reasons
from rulebridge._autopilot.conditions import ways_to_break_free
from rulebridge._autopilot.doing import do, refusal_of
from rulebridge._autopilot.estimates import is_of_use
from rulebridge._autopilot.hazards import is_harmed_by_staying
from rulebridge._autopilot.kinds import Kind, kind_of, kind_with_gifts
from rulebridge._autopilot.means import costs_alike, is_left, may_act, open_now
from rulebridge._autopilot.sides import give_away, is_down, is_known_to_foes
from rulebridge._autopilot.skills import ADJACENT, Skill, deeds_of, power_skills, skill_for
from rulebridge._autopilot.walking import stride_of, walk, way_out, way_towards
from rulebridge._autopilot.weighing import Option, Outlook
from rulebridge._base import pacing
from rulebridge._base.text import Words
from rulebridge._map.geometry import Spot
from rulebridge._play.resolution import Resolution
from rulebridge._rules.rules import Rules
from rulebridge._views.lines import Note
from rulebridge._views.planning import Deed, Planning
from rulebridge._views.token import Token

_MOST_TRIES = 40
_A_WALK = 0.9
_LIKELY = 0.5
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
        self._all_skills = skills
        self._stride = self._first_stride()
        self._refused: set[tuple[Skill, Token]] = set()
        self._unreached: set[tuple[Token, float]] = set()
        self._has_acted = self._has_attacked = self._has_walked = self._minds_the_fallen = False
        self._struck: Token | None = None
        """The last foe that it has gone for at arm's length."""

    def _first_stride(self) -> float | None:
        """None until it is worked out."""
        return None if self._plan.moves and self._token.scene.map else 0

    def play(self) -> None:
        run, token, plan, first_line = self._run, self._token, self._plan, len(self._run.lines)
        for deed, targets in plan.first:
            if self._do(reasons.advised(run, token, deed, targets), None, deed, list(targets)):
                self._has_acted |= bool(targets)
        if plan.acts or plan.moves:
            self.choose_and_do()
        if plan.acts and not (self._has_acted or self._has_walked):
            self._break_free()
        if self._stride != 0 and run.tied and is_harmed_by_staying(run, token):
            self._step_out()
        if plan.acts and len(run.lines) == first_line:
            self._say_why_idle()

    def _break_free(self) -> None:
        """With nothing else to do, it tries one way to be rid of what holds it."""
        run, token = self._run, self._token
        ways = [(reasons.advised(run, token, deed, []), deed) for deed in self._plan.last]
        for held in ways_to_break_free(run, token):
            ways.append((reasons.uses(token, held.label), Deed("use", {"name": held.name})))
        if any(self._do(heading, None, deed, []) for heading, deed in ways):
            self._stride = self._first_stride()
            if self._stride != 0:
                self._close_in()

    def _say_why_idle(self) -> None:
        """Where no trial allowed it an attack, a real one gets the rules' own word for that."""
        run, token, cause = self._run, self._token, None
        has_free_skills = not all(each.is_limited for each in self._all_skills)
        foes = {} if has_free_skills else Outlook(run, token, None).foes
        if foes:
            refusal = refusal_of(run, token, Deed("attack"), [min(foes, key=foes.__getitem__)])
            if refusal is None:
                return
            cause = refusal.reason
        rule = reasons.IDLE if may_act(run, token) else None
        run.lines.append(Note("note", reasons.idle(token, cause), token.id, rule, secret=True))

    def choose_and_do(self) -> None:
        run, token, plan = self._run, self._token, self._plan
        skills = self._open_skills()
        for tries in range(_MOST_TRIES):
            if tries > 1:
                pacing.progress()
            if not skills and self._has_acted:
                break
            # What an ally adds is often for one blow a turn.
            outlook = Outlook(run, token, plan.target, counts_allies=not self._has_attacked)
            if not outlook.foes or is_down(run, token):
                return
            option = self._best(outlook, skills)
            if option and not option.in_place:
                self._approach(outlook, option)
            elif option and plan.acts:
                self._carry_out(option)
                skills = self._open_skills()
            else:
                self._hurry(outlook)
                break
        if self._has_acted and self._stride != 0:
            self._close_in()

    def _open_skills(self) -> list[Skill]:
        """Those that the turn can still pay for. One that only moves counts on all it has left."""
        run, token = self._run, self._token
        if not self._plan.acts:
            return [each for each in self._skills if is_left(run, token, each)]
        if len(self._skills) == 1 and not self._has_acted:
            return self._skills  # a lone skill is as quickly tried as asked about
        due = [each for each in self._skills if self._has_attacked or not each.follows_an_attack]
        return open_now(run, token, due)

    def _best(self, outlook: Outlook, skills: list[Skill]) -> Option | None:
        options = [option for skill in skills for option in outlook.options(skill)]
        options.sort(key=lambda option: (-option.worth, option.feet))
        best, most = None, 0.0
        for option in options:
            if option.worth <= most:
                break
            if self._refused and self._was_refused(option):
                continue
            worth = option.worth if option.in_place else self._after_walking(outlook, option, most)
            if worth > most:
                best, most = option, worth
        if best and best.is_a_mark:  # the best attack that can follow it decides who is marked
            best = next((each for each in self._beside(best, options) if not each.skill.held), best)
        return best and (self._to_prepare(best, options) or best)

    def _to_prepare(self, blow: Option, options: list[Option]) -> Option | None:
        """What the turn can pay for beside its attacks goes before them, if it helps them."""
        if blow.skill.held or not blow.in_place or blow.drops > _LIKELY:
            return None
        for option in self._beside(blow, [each for each in options if each.skill.held]):
            if not option.is_a_mark or blow.targets[0] in option.targets:
                return option if option.helps_blows else None
        return None

    def _beside(self, chosen: Option, options: list[Option]) -> Iterator[Option]:
        """Those that it can do from where it stands, and pay for as well as the chosen one."""
        for option in options:
            is_open = option.in_place and not self._was_refused(option)
            if is_open and not costs_alike(self._run, option.skill, chosen.skill):
                yield option

    def _was_refused(self, option: Option) -> bool:
        return (option.skill, option.targets[0]) in self._refused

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
        if self._walk(reasons.walks(token, option), path, secret=target.hidden):
            self._has_walked, self._stride = True, None
        elif path and outlook.fallen and not self._minds_the_fallen:
            self._minds_the_fallen = True  # in some games they still take up room
        elif path:
            self._stride = 0
        else:
            self._unreached.add((target, option.band.most))

    def _walk(self, heading: Words, path: Sequence[Spot], *, secret: bool = False) -> bool:
        run, token, start = self._run, self._token, len(self._run.lines)
        run.lines.append(Note("heading", heading, token.id, secret=secret))
        has_moved = bool(path) and walk(run, token, path)
        if len(run.lines) == start + 1:
            run.lines.pop()
        return has_moved

    def _carry_out(self, option: Option) -> None:
        skill, token = option.skill, self._token
        is_named = skill.on in ("foe", "friend") or (skill.on == "area" and not token.scene.map)
        heading, why = reasons.does(token, option), reasons.why(option)
        start = len(self._run.lines)
        if not self._do(heading, why, skill.deed, option.targets if is_named else [], option.at):
            self._refused.add((skill, option.targets[0]))
            return
        if token.hidden and skill.held and not any(each.hidden for each in option.targets):
            # Those who see its targets read the name of the power, as they would by hand.
            self._run.lines[start] = Note("heading", heading, token.id, target=option.targets[0].id)
        self._has_acted = True
        if skill.gives_time:
            self._refused.clear()  # some of it was only for want of time
        self._has_attacked |= skill.deed.action == "attack"
        if skill.on == "foe" and option.feet <= ADJACENT:
            self._struck = option.targets[0]
        if not skill.is_counted:  # it is for the player to stop at one, as for any free power
            self._skills = [
                each for each in self._skills if not costs_alike(self._run, each, skill)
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
        free = [each for each in self._all_skills if each.on == "foe" and not each.is_limited]
        options = [option for skill in free for option in outlook.options(skill)]
        best = max(options, key=lambda option: option.worth, default=None)
        if best is None:
            return
        own = [each for each in options if (each.skill, each.band) == (best.skill, best.band)]
        nearest = min(own, key=lambda option: option.feet)
        # A blade that can also be thrown is still for close quarters.
        others = (each for each in options if each.skill is not best.skill or each.skill.held)
        good_enough = (each for each in others if each.worth >= _NEARLY * nearest.worth)
        if any(option.in_place for option in (*own, *good_enough)):
            return
        if not self._can_cast_from_here(outlook, _NEARLY * nearest.worth) and self._feet_left():
            self._approach(outlook, nearest)

    def _step_out(self) -> None:
        """Of an area that harms it, unless that means turning its back on a foe."""
        run, token = self._run, self._token
        outlook = Outlook(run, token, None)
        if outlook.foes and not is_down(run, token) and self._feet_left():
            others = outlook.in_the_way + outlook.fallen
            path = way_out(run, token, outlook.beside, others, self._feet_left())
            self._walk(reasons.steps_out(token), path)

    def _can_cast_from_here(self, outlook: Outlook, worth: float) -> bool:
        """At a foe, for so much, with something that runs out and that it still has."""
        return any(
            any(option.in_place and option.worth >= worth for option in outlook.options(skill))
            and is_left(self._run, self._token, skill)
            for skill in self._all_skills
            if skill.is_limited and skill.on in ("foe", "area")
        )


def _useful_skills(rules: Rules, kind: Kind, plan: Planning) -> list[Skill]:
    """Most turns of one kind of token have the plan that the last had."""
    last: tuple[list[Deed], list[Skill]] | None = kind.learnt.get(("skills", plan.acts))
    if last is None or last[0] != plan.deeds:
        deeds = [deed for deed in plan.deeds if plan.acts or deed.action == "attack"]
        skills = [skill_for(rules, kind, deed) for deed in deeds]
        skills += [each for each in power_skills(rules, kind) if plan.acts or each.on != "self"]
        useful = [each for each in skills if not each.is_out_of_turn and is_of_use(rules, each)]
        last = kind.learnt["skills", plan.acts] = list(plan.deeds), useful
    return last[1]
