"""One run of a request for an action, from its tokens' names to its result."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from rulebridge._actions.move import MoveParams
from rulebridge._attempts.asking import QuestionAfterRolls
from rulebridge._attempts.authorising import authorise, visible_token
from rulebridge._attempts.unused import (
    warn_of_an_odd_modifier,
    warn_of_strange_conditions,
    warn_of_unknown_names,
    warn_of_unusual_numbers,
)
from rulebridge._base import pacing
from rulebridge._base.errors import Invalid, Overrulable, Refused, unknown
from rulebridge._base.labels import fold, match, meant
from rulebridge._base.models import Json, Point
from rulebridge._base.text import message
from rulebridge._base.vocabulary import Outcome
from rulebridge._cards.sealing import facts_of, seal
from rulebridge._dice.questions import Question, Suspended
from rulebridge._map.geometry import same_place
from rulebridge._play import moving, performing
from rulebridge._play.affected import affected
from rulebridge._play.checks.own_saves import SAVE_ROLL
from rulebridge._play.resolution import Resolution
from rulebridge._play.result import Affected, CardButton, Result
from rulebridge._rules.declaration import ActionSpec
from rulebridge._rules.rules import Rules
from rulebridge._state.draft import Draft
from rulebridge._state.entries import Facts, JournalEntry
from rulebridge._state.requests import Request
from rulebridge._views.lines import Line, Note
from rulebridge._views.token import Token


class Attempt:
    """Making one checks the request. Once it is played, `run` holds all that it would change."""

    def __init__(self, run: Resolution, request: Request) -> None:
        self.run, self.request = run, request
        self.outcome: str | Refused = "done"
        self.spec = _action_named(run.rules, request.do)
        self.actors = [visible_token(run, token_id, "by") for token_id in request.by]
        self.targets = [visible_token(run, token_id, "target") for token_id in request.target]
        if not run.rights.gm:
            authorise(run, request, self.spec, self.actors)
        if request.origin and (self.spec.name != "move" or len(self.actors) != 1):
            raise Invalid(message("origin-is-for-move"), ("origin",))
        if run.tape.given:
            run.tape.given = self._respelt(run.tape.given, "dice")
        if run.tape.told:
            run.tape.told = self._respelt(run.tape.told, "answers")
        run.forced, run.own_modifier = request.force, request.modifier
        run.actor = self.actors[0] if self.actors else None
        run.private = request.visibility != "public"
        self._start = run.savepoint()

    def _respelt(self, keyed: Mapping[str, Any], where: str) -> Json:
        """Spell each `LABEL` or `LABEL.TOKEN` as the tape will look for it."""
        spelt = {}
        for key, value in keyed.items():
            label, dot, token_id = key.partition(".")
            if dot and self.run.rights.gm and match(token_id, self.run.draft.before.left_out):
                continue
            token = visible_token(self.run, token_id, where).id if dot else ""
            spelt[f"{fold(label)}{dot}{token}"] = value
        return spelt

    def play(self) -> "Attempt":
        try:
            self.outcome = self.run.guarded(self._play)
        except Refused as refusal:
            self.refuse(refusal)
        except Suspended as waiting:
            raise Suspended(self._with_the_rolls(waiting.question)) from None
        return self

    def _with_the_rolls(self, question: Question) -> Question:
        result = self.run.result(self.spec.name, "done", self.actors, self.targets)
        # Where one card tells of many deeds, the question is about the last.
        headings = [n for n, each in enumerate(result.lines) if _is_a_heading(each)]
        last_deed = result.lines[max(headings, default=0) :]
        lines = tuple(line for line in last_deed if not isinstance(line, Note))
        if not lines or question.name == SAVE_ROLL:  # the rolls so far are others' saves
            return question
        unchanged = Draft(result.after.before).frozen()
        result = replace(result, lines=lines, after=unchanged, buttons=())
        rolls = seal(result, self.facts(result), undoable=False)
        return QuestionAfterRolls(**vars(question), rolls=rolls)

    def _play(self) -> Outcome:
        run, spec = self.run, self.spec
        if spec.when_off and spec.name in run.rules.switched_off:
            raise Refused(*spec.when_off)
        if self.request.origin:
            moving.place(run, self.actors[0], self.request.origin)
        one_by_one = len(self.actors) > 1 and spec.by != "group"
        outcome = self._perform_by_each() if one_by_one else self._perform(run.actor)
        warn_of_unknown_names(run, self.request)
        warn_of_an_odd_modifier(run, outcome)
        if self.request.with_:
            warn_of_unusual_numbers(run, spec.name, self.request)
        if "conditions" in self.request.with_ and spec.plugin != "bridge":
            warn_of_strange_conditions(run, self.request)
        return outcome

    def _perform(self, actor: Token | None) -> Outcome:
        action = performing.prepare(self.run, self.spec, actor, self.targets, self.request.with_)
        action.group = self.actors
        return performing.perform(self.run, self.spec, action)

    def _perform_by_each(self) -> Outcome:
        """One who is refused does not stop the others."""
        outcomes, refusals = [], {}
        for actor in self.actors:
            self.run.reached.clear()  # each has the time that one alone would have
            pacing.progress()
            try:
                outcomes.append(self._perform(actor))
            except Refused as refusal:
                refusals[actor] = refusal
        if not outcomes:
            raise refusals[self.actors[0]]
        for actor, each in refusals.items():
            text = message("left-out", who=actor, reason=each.reason)
            self.run.lines.append(Note("warning", text, actor.id, each.rule, secret=True))
        if again := [actor.id for actor, each in refusals.items() if isinstance(each, Overrulable)]:
            request = {k: v for k, v in self._replay().items() if k not in ("dice", "answers")}
            self._offer_to_allow(request | {"by": again})
        return outcomes[0]

    def _offer_to_allow(self, request: Json) -> None:
        again = {"type": "action", **request, "force": True}
        self.run.buttons.append(CardButton(message("allow-anyway"), again))

    def take_back(self) -> None:
        self.run.roll_back(self._start)

    def refuse(self, refusal: Refused) -> "Attempt":
        self.take_back()
        self.outcome = refusal
        if isinstance(refusal, Overrulable):
            self._offer_to_allow(self._replay())
        return self

    @property
    def refused(self) -> bool:
        return isinstance(self.outcome, Refused)

    def result(self) -> Result:
        name = self.spec.name
        return self.run.result(name, self.outcome, self.actors, self.targets, self.affected())

    @property
    def outcome_name(self) -> str:
        return self.outcome if isinstance(self.outcome, str) else "refused"

    def affected(self) -> tuple[Affected, ...]:
        return affected(self.run, self.outcome_name, self.actors, self.targets)

    def facts(self, result: Result) -> Facts:
        rules = self.run.rules
        spec = rules.actions["attack"] if self.run.tabletop_roll else self.spec
        has_card = result.outcome != "ignored" or result.lines
        facts = facts_of(result, (self.run.title or rules.action_label(spec)) if has_card else None)
        if self.request.visibility != "public":
            facts["visibility"] = self.request.visibility
        return facts

    def entry(self) -> JournalEntry:
        run, result = self.run, self.result()
        only_advice = run.settings.companion and not (run.draft.edits or run.tape.count)
        stands = result.outcome not in ("refused", "ignored") and not only_advice
        entry = seal(result, self.facts(result), undoable=stands)
        entry["request"] = self._replay()
        if run.follow_up and stands:
            entry["follow_up"] = run.follow_up
        if self.request.origin and stands:
            # A dragged token already stands where it was dropped, wherever the rules stopped it.
            token_id, dropped = self.actors[0].id, list(self.waypoints()[-1])
            if not same_place(dropped, at := run.draft.token(token_id)["at"]):
                entry["pending"] = [
                    {"token": token_id, "field": "at", "before": dropped, "after": at}
                ]
        return entry

    def waypoints(self) -> list[Point]:
        action = performing.prepare(self.run, self.spec, self.actors[0], (), self.request.with_)
        return action.params(MoveParams).waypoints

    def _replay(self) -> Json:
        """The request with every die and answer that it used: it gives the same result again."""
        request, tape, refused = self.request, self.run.tape, self.refused
        fields = {
            "do": self.spec.name,
            "by": [token.id for token in self.actors],
            "target": [token.id for token in self.targets],
            "with": request.with_,
            # What was rolled before a refusal stands, and what was given may yet be wanted.
            "dice": {**tape.faces, **request.dice} if refused else tape.faces,
            "answers": request.answers if refused else tape.answers,
            "force": request.force,
            "modifier": request.modifier and request.modifier.model_dump(exclude_none=True),
            "origin": request.origin and list(request.origin),
            "visibility": request.visibility != "public" and request.visibility,
        }
        return {name: value for name, value in fields.items() if value}


def _is_a_heading(line: Line) -> bool:
    return isinstance(line, Note) and line.kind == "heading"


def _action_named(rules: Rules, typed: str) -> ActionSpec:
    if rules.fault:
        raise rules.fault
    if typed in rules.actions:
        return rules.actions[typed]
    known = rules.switched_off | rules.actions
    name = meant(typed, known)
    if name is None:
        raise unknown("action", typed, [*rules.actions, "undo", "redo"], ("do",))
    return known[name]
