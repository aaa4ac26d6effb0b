"""From a request to its result: who may ask, the run itself, and the card."""

from collections.abc import Sequence

from rulebridge._engine import action as actions
from rulebridge._engine import movement, watchdog
from rulebridge._engine.action import ActionSpec
from rulebridge._engine.cards import draw_card
from rulebridge._engine.core import MoveParams
from rulebridge._engine.errors import Forbidden, Invalid, Refused, unknown
from rulebridge._engine.game import Game
from rulebridge._engine.lines import Note
from rulebridge._engine.models import Json, Point, fold, form_of, match
from rulebridge._engine.rebase import same_place
from rulebridge._engine.record import seal
from rulebridge._engine.shapes import Request
from rulebridge._engine.tape import Question
from rulebridge._engine.text import Words, message, render
from rulebridge._engine.token import Token


class Attempt:
    """One run of a request. Afterwards `game` holds all that it would change."""

    def __init__(self, game: Game, request: Request) -> None:
        self.game, self.request = game, request
        self.refusal: Refused | None = None
        self.outcome = "done"
        rules = game._rules
        if rules.fault:
            raise rules.fault
        known = rules.actions if request.do in rules.actions else rules.switched_off | rules.actions
        name = match(request.do, known)
        if name is None:
            raise unknown("action", request.do, [*rules.actions, "undo", "redo"], ("do",))
        self.spec = known[name]
        self.actors = self._tokens(request.by, "by")
        self.targets = self._tokens(request.target, "target")
        if not game._rights.gm:
            self._authorise()
        if request.origin and (name != "move" or len(self.actors) != 1):
            raise Invalid(message("origin-is-for-move"), ("origin",))
        if game._tape.given or game._tape.told:
            game._tape.given = self._narrowed(game._tape.given, "dice")
            game._tape.told = self._narrowed(game._tape.told, "answers")
        game._forced, game._own_modifier = request.force, request.modifier
        game._actor = self.actors[0] if self.actors else None

    def _tokens(self, ids: Sequence[str], where: str) -> list[Token]:
        return [visible_token(self.game, token_id, where) for token_id in ids]

    def _narrowed(self, keyed: Json, where: str) -> Json:
        """Spell each `LABEL` or `LABEL.TOKEN` as the tape will look for it."""
        spelt = {}
        for key, value in keyed.items():
            label, dot, token_id = key.partition(".")
            token = visible_token(self.game, token_id, where).id if dot else ""
            spelt[f"{fold(label)}{dot}{token}"] = value
        return spelt

    def _authorise(self) -> None:
        game, request, spec, rights = self.game, self.request, self.spec, self.game._rights
        if spec.gm_only:
            raise Forbidden(message("gm-only", what=spec.name), ("do",))
        for field in ("force", "modifier"):
            if getattr(request, field):
                raise Forbidden(message("gm-only", what=field), (field,))
        if request.origin and not rights.relayed:
            raise Forbidden(message("gm-only", what="origin"), ("origin",))
        if (request.dice or spec.name == "roll") and not (
            rights.relayed or game._settings.player_dice
        ):
            raise Forbidden(message("no-player-dice"), ("dice",))
        if not all(rights.acts_for(token._record) for token in self.actors):
            raise Forbidden(message("not-your-token"), ("by",))
        if spec.name == "next":
            turn = game.encounter.turn if game.encounter else []
            if not turn or not all(rights.acts_for(token._record) for token in turn):
                raise Forbidden(message("not-your-turn"), ("do",))
        elif not self.actors and spec.name != "roll":
            raise Forbidden(message("not-your-token"), ("by",))
        fields = game._rules.params.get(spec.name, {})
        for key, value in request.with_.items():
            name = match(key, fields)
            if name is None or value is None or value == fields[name].default:
                continue
            form = form_of(fields[name])
            if not form.open:
                raise Forbidden(message("gm-only", what=name), ("with", name))
            if form.widget == "token":
                self._tokens(list(map(str, value if isinstance(value, list) else [value])), "with")

    def run(self) -> "Attempt":
        game = self.game
        mark = game._mark()
        try:
            watchdog.guarded(game, self._run)
        except Refused as refusal:
            game._rewind(mark)
            self.outcome, self.refusal = "refused", refusal
        return self

    def _run(self) -> None:
        game, origin = self.game, self.request.origin
        if self.spec.when_off and self.spec.name in game._rules.switched_off:
            raise Refused(*self.spec.when_off)
        if origin:
            movement.place(game, self.actors[0], origin)
        actors: Sequence[Token | None] = self.actors or [None]
        outcomes = []
        for actor in actors:
            action = actions.prepare(game, self.spec, actor, self.targets, self.request.with_)
            outcomes.append(actions.run(game, self.spec, action))
        self.outcome = outcomes[0]

    def facts(self) -> Json:
        """The result's fields, and its card."""
        game, request, refusal = self.game, self.request, self.refusal
        facts: Json = {
            "do": self.spec.name,
            "by": [token.id for token in self.actors],
            "targets": [token.id for token in self.targets],
            "outcome": self.outcome,
        }
        if check := game._first_check:
            facts["total"] = check.total
            if check.against:
                facts["against"] = check.against.total
                facts["against_of"] = (check.target or check.by).id
        facts |= game._reported
        if "cost" in facts and self.actors:
            facts["at"] = self.actors[0]._record["at"]
        if request.visibility != "public" or game._concealed:
            facts["visibility"] = "blind" if request.visibility == "blind" else "private"
        if refusal:
            facts |= {"rule": refusal.rule, "reason": render(refusal.reason)}
            game._lines.append(Note("note", refusal.reason, rule=refusal.rule))
            if refusal._forcible:
                again = {"type": "action", **self.replay(), "force": True}
                game._buttons.append((message("allow-anyway"), again))
        if self.outcome != "ignored" or game._lines:
            spec = self.spec
            if game._tabletop_roll:
                spec = game._rules.actions["attack"]
            facts["card"] = draw_card(game, action_label(game, spec), self.outcome, self.targets)
        return facts

    def replay(self) -> Json:
        """The request with every die and answer that it used: it gives the same result again."""
        request, tape = self.request, self.game._tape
        fields = {
            "do": self.spec.name,
            "by": [token.id for token in self.actors],
            "target": [token.id for token in self.targets],
            "with": request.with_,
            "dice": request.dice if self.refusal else tape.faces,
            "answers": request.answers if self.refusal else tape.answers,
            "force": request.force,
            "modifier": request.modifier and request.modifier.model_dump(exclude_none=True),
            "origin": request.origin and list(request.origin),
            "visibility": request.visibility != "public" and request.visibility,
        }
        if self.refusal and tape.faces:  # what was rolled before the refusal stands
            fields["dice"] = {**tape.faces, **request.dice}
        return {name: value for name, value in fields.items() if value}

    def record(self) -> Json:
        game = self.game
        if game._settings.hold and game._tape.reel is not None and self._worth_holding():
            self._hold()
        advice = game.companion and not (game._draft.edits or game._tape.count)
        stands = self.outcome not in ("refused", "ignored") and not advice
        facts = self.facts() | {"request": self.replay()}
        if self.request.origin and stands:
            # A dragged token already stands where it was dropped, wherever the rules stopped it.
            token, dropped = self.actors[0], list(self.waypoints()[-1])
            if not same_place(dropped, at := token._record["at"]):
                facts["pending"] = [
                    {"token": token.id, "field": "at", "before": dropped, "after": at}
                ]
        record = seal(game, facts, undoable=stands)
        game._release()
        return record

    def waypoints(self) -> list[Point]:
        action = actions.prepare(self.game, self.spec, self.actors[0], (), self.request.with_)
        return action.params(MoveParams).waypoints

    def _worth_holding(self) -> bool:
        return bool(self.actors and self.game._tape.count and not self.refusal)

    def _hold(self) -> None:
        game = self.game
        options = {name: message(f"choice-{name}") for name in ("approve", "reject")}
        question = Question("approve", None, message("question-approve"), options, "approve")
        question.timed, question.record = False, seal(game, self.facts(), undoable=False)
        if game._tape.ask(question, in_advance=game._rights.gm) == "reject":
            self.refuse(Refused("bridge.approval", message("not-approved")))

    def refuse(self, refusal: Refused) -> "Attempt":
        self.game._rewind(({}, 0, None, {}))
        self.outcome, self.refusal = "refused", refusal
        return self


def visible_token(game: Game, token_id: str, where: str) -> Token:
    """To a player, a hidden token is no different from one that does not exist."""
    try:
        token = game.token(token_id)
    except Invalid as error:
        raise error._inside(where) from None
    if token._record["hidden"] and not game._rights.gm:
        raise Invalid(message("no-such-token"), (where,))
    return token


def action_label(game: Game, spec: ActionSpec) -> Words:
    return spec.label or game._rules.label("action", spec.name, spec.plugin)
