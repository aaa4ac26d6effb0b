"""One run of the rules, and all that it owns."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from rulebridge._base import limits, pacing, watchdog
from rulebridge._base.errors import Invalid, Overrulable, PluginFault, Refused, brief
from rulebridge._base.models import Json
from rulebridge._base.text import Words, message
from rulebridge._dice.questions import Question
from rulebridge._dice.tape import Tape
from rulebridge._play.involvement import Aimed, cause_of, reached_by
from rulebridge._play.result import Affected, CardButton, Result
from rulebridge._play.tabletop_roll import TabletopRoll
from rulebridge._rules.declaration import RulesetDeclaration
from rulebridge._rules.rules import Hook, Listener, Rules
from rulebridge._state.draft import Draft, Edits
from rulebridge._state.requests import OwnModifier, Settings
from rulebridge._state.rights import Rights
from rulebridge._state.state import State
from rulebridge._state.turn_cursor import TurnCursor
from rulebridge._views.action import Action
from rulebridge._views.checks import Check, Damage, check_line, damage_line
from rulebridge._views.encounter import Encounter
from rulebridge._views.events import Event
from rulebridge._views.lines import HitsAsked, Line, Note, RollLine
from rulebridge._views.scene import Scene
from rulebridge._views.token import Token

E = TypeVar("E", bound=Event)
T = TypeVar("T")
_NO_TRIGGERS: frozenset[str] = frozenset()


class Savepoint(Struct, frozen=True):
    edits: Edits
    lines: int
    buttons: int
    first_check: Check | None
    total: int | None
    cost: float | None
    concealed: bool
    running: str
    waiting: tuple[Callable[[], None], ...]
    spent: tuple[tuple[str, str], ...]


class Resolution:
    """Rules change only its draft, so dropping it leaves the table as it was.

    `new_resolution` makes one, with the `Game` through which plugins see it.
    """

    # So many attributes are slow to reach without slots.
    __slots__ = (
        "_awaited", "_scenes", "_tokens", "action", "actor", "advising", "aimed", "answers_for",
        "apart", "before_the_next_turn", "buttons", "caught", "chain", "concealed", "cost",
        "dealing", "draft", "first_check", "focus", "follow_up", "forced", "game", "lines",
        "own_modifier", "planned_cost", "private", "reached", "rights", "rules", "running",
        "settings", "spent", "strict", "studied", "tabletop_roll", "tape", "tied", "title", "total",
        "turn_cursor", "waiting",
    )  # fmt: skip

    def __init__(
        self, state: State, rules: Rules, settings: Settings, tape: Tape, rights: Rights
    ) -> None:
        self.rules, self.settings, self.rights = rules, settings, rights
        self.game: object = None
        self.draft = Draft(state)
        self.studied: set[str] = set()
        """The tokens whose numbers were read, which odds could give away. No refusal undoes it."""
        self.answers_for: Callable[[Token], bool] | None = None
        """Whose questions the autopilot answers."""
        self.before_the_next_turn: Callable[[Resolution], None] | None = None
        """A forecast looks at the table here, before one who has dropped can get up again."""
        self.turn_cursor: TurnCursor | None = None
        self._tokens: dict[str, Token] = {}
        self._scenes: dict[str, Scene] = {}
        self._begin(tape)

    def go_on(self, tape: Tape) -> None:
        """For a forecast: commit the draft, and keep the views for the next action."""
        self.draft.commit()
        self._begin(tape)

    def _begin(self, tape: Tape) -> None:
        state, self.tape = self.draft.before, tape

        # What was asked.
        self.actor: Token | None = None
        self.forced = False
        self.private = False
        """Not everybody will get its card."""
        self.own_modifier: OwnModifier | None = None
        self.tabletop_roll: TabletopRoll | None = None
        self.focus: str | None = None
        """For odds: the one token, of those that are `apart`, that this run is about."""

        # What a savepoint covers, with the draft: all that a rule can add to the result.
        self.lines: list[Note | RollLine | Check | Damage] = []
        """A check or damage is frozen only at the end, so its line shows every amendment."""
        self.buttons: list[CardButton] = []
        self.first_check: Check | None = None
        self.total: int | None = None
        self.cost: float | None = None
        self.concealed = False
        self.running = "bridge"
        """The plugin whose code is running."""
        self.waiting: tuple[Callable[[], None], ...] = ()
        """What is to be done once the blow in hand has landed."""
        self.spent: tuple[tuple[str, str], ...] = ()
        """By token and pool, each use that comes back once the action is over."""

        # Where it has got to.
        self.title: Words | None = None
        """For the card, in place of the action's label."""
        self.follow_up: Json | None = None
        """A request that a server goes on to, as a result of its own."""
        self.planned_cost: float | None = None
        """Of the whole path of a `move`, however far the token got."""
        self.action: Action | None = None
        self.advising = False
        """In companion mode: the action in hand is the tabletop's to roll."""
        self.strict = False
        """A rule is only asking whether something may be done, so no refusal is waived."""
        self.apart: list[str] | None = None
        """The tokens on each of which the action works regardless of the others."""
        self.caught: Sequence[Token] | None = None
        """Those in the area of the power that was used, if it has one."""
        self.aimed: Aimed = None
        self.tied = state.tied_tokens()
        """All that have had an effect that `is_tied`, during this run."""
        self.dealing: Damage | None = None
        """The damage that the ruleset is applying."""
        self.chain: object = None
        """The powers that have set each other off, as far as the one that is running."""
        has_powers = any(map(state.tokens_with, self.rules.power_stats))
        self._awaited = None if has_powers else _NO_TRIGGERS
        self.reached: set[tuple[str, str, int]] = set()

    # Views

    @property
    def ruleset(self) -> RulesetDeclaration:
        if self.rules.ruleset is None:
            raise self.rules.fault or RuntimeError("no ruleset")
        return self.rules.ruleset

    @property
    def encounter(self) -> Encounter | None:
        return Encounter(self) if self.draft.current_encounter else None

    def token(self, token_id: str) -> Token:
        """The one view of a token that is known to exist."""
        token = self._tokens.get(token_id)
        if token is None:
            token = self._tokens[token_id] = Token(self, token_id)
        return token

    def scene(self, scene_id: str) -> Scene:
        scene = self._scenes.get(scene_id)
        if scene is None:
            scene = self._scenes[scene_id] = Scene(self, scene_id)
        return scene

    # Running plugins

    def call(self, plugin: str, handler: Callable[..., T], *args: object) -> T:
        """If the handler raises, `running` is left naming the plugin at fault."""
        outer, self.running = self.running, plugin
        value = handler(self.game, *args)
        self.running = outer
        return value

    @property
    def awaited(self) -> frozenset[str]:
        """The triggers of the powers on sheets. It reads plugins' libraries, so it must wait."""
        if self._awaited is None:
            self._awaited = self.rules.awaited_in(self.draft.before)
        return self._awaited

    def hook_for(self, kind: type) -> Hook | None:
        """None if nobody would hear such an event, so that it need not be made."""
        hook = self.rules.hook_for(kind, None if self.tied else self.awaited)
        is_idle = hook and hook.under and hook.under.isdisjoint(self.draft.effect_names)
        return None if is_idle else hook

    def catch_up(self) -> None:
        while self.waiting:
            work, self.waiting = self.waiting[0], self.waiting[1:]
            work()

    def emit(self, event: E) -> E:
        pacing.pause()
        if hook := self.rules.hook_for(type(event), None if self.tied else self.awaited):
            self.tell(hook.listeners, event)
        return event

    def tell(self, listeners: Sequence[Listener], event: Event) -> None:
        """`call` for each, written out: an attack comes to thirty of them."""
        outer = self.running
        for each in listeners:
            if each.under is None or not each.under.isdisjoint(self.draft.effect_names):
                self.running = each.plugin
                each.function(self.game, event)
        self.running = outer

    def reach(self, what: str, token_id: str, number: int = 0) -> None:
        """Start the watchdog's time afresh at something new. A loop comes back to the same."""
        if (what, token_id, number) not in self.reached:
            self.reached.add((what, token_id, number))
            watchdog.renew()

    def guarded(self, work: Callable[[], T]) -> T:
        """Do `work`, turning a plugin's exception or loop into a `PluginFault` that names it."""
        try:
            _ = self.rules.message_files  # read first, so that a slow disk is not taken for a loop
            return watchdog.limited(work, limits.RULE_SECONDS)
        except (Invalid, Refused):
            raise
        except watchdog.Looping as error:
            cause = f"it was still running after {limits.RULE_SECONDS} s"
            raise PluginFault(self.running, cause, watchdog.place_of(error)) from error
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {brief(error)}"
            raise PluginFault(self.running, cause, watchdog.place_of(error)) from error

    # What rules do

    def ask(self, question: Question, *, unasked: bool = False) -> str:
        token = self.draft.find_token(question.token) if question.token else None
        if token and question.token and self.answers_for:
            unasked = unasked or self.answers_for(self.token(question.token))
        if cause := cause_of(self.action):
            is_a_target = any(each.id == question.token for each in reached_by(cause, self.aimed))
            question.doers = tuple(each.id for each in cause.group)
            question.looks_on = not (is_a_target or question.save)
        answer = self.tape.ask(question, in_advance=self.rights.acts_for(token), unasked=unasked)
        if self.tape.timed_out:
            label = question.options.get(answer, answer)
            text = message("no-answer-in-time", question=question.text, answer=label)
            is_unseen = cause and cause.actor and cause.actor.hidden
            about = None if is_unseen else question.token  # or it would give that one away
            self.lines.append(Note("note", text, about, secret=True))
        return answer

    def refuse(self, rule: str, reason: Words, *, soft: bool) -> None:
        if self.strict or not (self.forced or (soft and self._only_warns)):
            raise Overrulable(rule, reason)
        said = (str(line.text) for line in self.lines if isinstance(line, Note))
        if str(reason) not in said:
            actor = self.action.actor if self.action else None
            self.lines.append(
                Note("warning", reason, actor.id if actor else None, rule, secret=True)
            )

    @property
    def _only_warns(self) -> bool:
        if self.settings.enforcement == "auto":
            return self.draft.before.config["driven"]
        return self.settings.enforcement == "warn"

    def show_change(
        self, token: Token, text: Words, *, secret: bool = False, asked: HitsAsked | None = None
    ) -> None:
        self.lines.append(Note("change", text, token.id, secret=secret, asked=asked))

    # Going back, and finishing

    def savepoint(self) -> Savepoint:
        return Savepoint(
            dict(self.draft.edits),
            len(self.lines),
            len(self.buttons),
            self.first_check,
            self.total,
            self.cost,
            self.concealed,
            self.running,
            self.waiting,
            self.spent,
        )

    def roll_back(self, to: Savepoint) -> None:
        self.draft.go_back_to(to.edits)
        del self.lines[to.lines :], self.buttons[to.buttons :]
        self.first_check, self.total, self.cost = to.first_check, to.total, to.cost
        self.concealed, self.running, self.waiting = to.concealed, to.running, to.waiting
        self.spent = to.spent

    def result(
        self,
        do: str,
        outcome: str | Refused = "done",
        by: Sequence[Token] = (),
        targets: Sequence[Token] = (),
        affected: tuple[Affected, ...] = (),
    ) -> Result:
        lines: list[Line] = []
        check = None
        for line in self.lines:
            if isinstance(line, Damage):
                lines.append(damage_line(line))
            elif not isinstance(line, Check):
                lines.append(line)
            elif not line.automatic:  # which has nothing to show
                lines.append(frozen := check_line(line))
                check = frozen if line is self.first_check else check
        refusal = outcome if isinstance(outcome, Refused) else None
        if refusal:
            lines.append(Note("note", refusal.reason, rule=refusal.rule))
        return Result(
            do=do,
            by=tuple([token.id for token in by]),
            targets=tuple([token.id for token in targets]),
            outcome=outcome if isinstance(outcome, str) else "refused",
            refusal=refusal,
            after=self.draft.frozen(),
            rules=self.rules,
            user=None if self.rights.gm else self.rights.user,
            cast=frozenset(self._tokens),
            lines=tuple(lines),
            buttons=tuple(self.buttons),
            check=check,
            total=self.total,
            cost=self.cost,
            concealed=self.concealed,
            affected=affected,
        )

    def release(self) -> None:
        """Break the cycles through this object, so that its memory is reused while still cached."""
        self._tokens, self._scenes, self.lines = {}, {}, []
        self.draft.followers = {}
        self.answers_for = self.before_the_next_turn = self.caught = None
        self.game = self.actor = self.first_check = self.tabletop_roll = self.dealing = None
