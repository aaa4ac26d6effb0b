"""The table, as a rule sees it during one action."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from rulebridge._engine import action as actions
from rulebridge._engine import effects, movement, rolling
from rulebridge._engine.action import Action, Choice
from rulebridge._engine.checks import Check, Damage, Hazard
from rulebridge._engine.dice import Dice, Roll
from rulebridge._engine.effects import Until
from rulebridge._engine.encounter import Encounter
from rulebridge._engine.errors import Invalid, Refused, unknown
from rulebridge._engine.events import Event, Lookup
from rulebridge._engine.lines import Line, Note, PlainRoll
from rulebridge._engine.models import Json, M, match, parse
from rulebridge._engine.modifiers import Basis
from rulebridge._engine.plugin import Ruleset, RuleTable
from rulebridge._engine.rights import GM, Rights
from rulebridge._engine.scene import Scene
from rulebridge._engine.shapes import Outcome, OwnModifier, Settings
from rulebridge._engine.state import ONLY, Draft, State
from rulebridge._engine.tags import Capability, Tag
from rulebridge._engine.tape import Question, Tape
from rulebridge._engine.text import Words, message
from rulebridge._engine.token import Token

if TYPE_CHECKING:
    from rulebridge._engine.rules import Rules
    from rulebridge._engine.tabletop_roll import TabletopRoll

E = TypeVar("E", bound=Event)
T = TypeVar("T")
_Mark = tuple[dict[Any, Any], int, Check | None, Json]


class Game:
    """All that a rule may read and do. If the action fails, none of it is kept.

    An action may run many times: after a question, for odds, in a replay. So a rule takes its
    dice and answers from here alone, keeps no state of its own, and touches no file or clock.
    """

    def __init__(
        self, state: State, rules: "Rules", settings: Settings, tape: Tape, rights: Rights = GM
    ) -> None:
        self._draft = Draft(state)
        self._rules, self._settings, self._tape, self._rights = rules, settings, tape, rights
        self._tokens: dict[str, Token] = {}
        self._scenes: dict[str, Scene] = {}
        self._studied: set[str] = set()
        """The tokens whose numbers were read, which odds could give away."""
        self._lines: list[Line] = []
        self._buttons: list[tuple[Words, Json]] = []
        self._reported: Json = {}
        self._running = "bridge"
        self._action: Action | None = None
        self._actor: Token | None = None
        self._first_check: Check | None = None
        self._own_modifier: OwnModifier | None = None
        self._tabletop_roll: TabletopRoll | None = None
        self._forced = self._concealed = self._advising = False

    # The table

    @property
    def action(self) -> Action:
        """The action being run; the innermost, where one performs another."""
        return self._action or Action("", None, (), {})

    @property
    def encounter(self) -> Encounter | None:
        """The encounter, while one is on."""
        return Encounter(self) if self._draft.find("encounter", ONLY) else None

    @property
    def tokens(self) -> list[Token]:
        """Every token of every scene, in the order listed. `Token.nearby` is quicker."""
        return [self._token(token_id) for token_id in self._draft.all("token")]

    def tokens_with(self, stat: str) -> list[Token]:
        """The tokens whose sheet gives this stat, found without reading anybody's stats."""
        return [self._token(token_id) for token_id in self._draft.state.tokens_with(stat)]

    def token(self, token_id: str) -> Token:
        """The token with this id, in any letter case; `Invalid` if there is none."""
        found = self.find(token_id)
        if found is None:
            if not self._rights.gm:  # neither echo nor suggest: it may be a hidden one
                raise Invalid(message("no-such-token"))
            raise unknown("token", token_id, self._draft.all("token"))
        return found

    def find(self, token_id: str | None) -> Token | None:
        """The token with this id, or None: for an id that was remembered, and may be gone."""
        if token_id is not None and self._draft.find("token", token_id) is None:
            token_id = match(token_id, self._draft.all("token"))
        return None if token_id is None else self._token(token_id)

    def _token(self, token_id: str) -> Token:
        return self._tokens.get(token_id) or self._tokens.setdefault(
            token_id, Token(self, token_id)
        )

    def scene(self, scene_id: str | None = None) -> Scene:
        """The scene named, else that of the acting token, the encounter or the first token."""
        if scene_id is None:
            actor, encounter = self.action.actor, self._draft.find("encounter", ONLY)
            first = next(iter(self._draft.all("token").values()), {"scene": "main"})
            scene_id = str((actor._record if actor else encounter or first)["scene"])
        return self._scenes.get(scene_id) or self._scenes.setdefault(
            scene_id, Scene(self, scene_id)
        )

    def options(self, model: type[M]) -> M:
        """The table's options for the plugin that declared `model`."""
        options: M = self._rules.options[model]  # type: ignore[index, assignment]
        return options

    def offers(self, capability: Capability) -> bool:
        """Whether the ruleset offers it, for an add-on that can do without."""
        return capability in self._ruleset._offers

    @property
    def companion(self) -> bool:
        """Whether attacks, damage, saves and death are left to the tabletop's own automation."""
        return self._settings.companion

    @property
    def tables(self) -> Mapping[str, RuleTable[Any]]:
        """The rule tables of the plugins that are on, by id."""
        return self._rules.tables

    @property
    def conditions(self) -> Mapping[str, Collection[str]]:
        """The conditions of the plugins that are on, each with its tags."""
        return self._rules.condition_tags

    @property
    def terrains(self) -> Mapping[str, Sequence[str]]:
        """The terrains that a scene may have, each with its variants."""
        return self._rules.known_terrains

    def lookup(self, table: RuleTable[M], key: int | str) -> M:
        """A row of a table, as house rules leave it."""
        row = (
            self.emit(Lookup(table.id, key)).row if self._rules.callers.get(Lookup, True) else None
        )
        return table.rows[key] if row is None else parse(table.row, row, table.id, key)

    def remember(self, key: str, value: Any, until: Until | None = None) -> None:
        """Keep JSON on the table under `PLUGIN.NAME`, unseen by anyone. None forgets it."""
        effects.remember(self, "config", ONLY, key, value, until)

    def recall(self, key: str, default: Any = None) -> Any:
        """A copy of what was remembered."""
        return effects.recall(self, self._draft.get("config", ONLY)["memory"], key, default)

    # Dice and questions

    def roll(
        self,
        label: str,
        dice: str | Dice,
        by: Token | None = None,
        *,
        title: Words | None = None,
        rule: str | None = None,
        basis: Basis | None = None,
    ) -> Roll:
        """Roll dice under a label, and show them. `title` defaults to the message `dice-LABEL`."""
        by = by or self.action.actor
        roll = rolling.roll(self, (label,), Dice.parse(dice), by)
        self._lines.append(PlainRoll(roll, by, title, rule, basis))
        return roll

    def check(self, check: Check) -> bool:
        """Let every plugin amend a check, roll it, judge it and show it. Return `check.passed`."""
        return rolling.check(self, check)

    def hazard(self, hazard: Hazard) -> bool:
        """Have the ruleset make its own check against a hazard. Needs `Capability.HAZARD`."""
        if self._ruleset._hazard is None:
            raise RuntimeError(f"the ruleset {self._ruleset.id} offers no hazard check")
        hazard.tags.add(Tag.HAZARD)
        return self._call(self._ruleset.id, self._ruleset._hazard, hazard)

    def roll_damage(self, damage: Damage) -> int:
        """Let every plugin amend damage, roll it and show it, but deal none. Return its total."""
        return rolling.roll_damage(self, damage)

    def deal(self, damage: Damage) -> int:
        """Roll damage if need be, and have the ruleset apply it. Return the hit points lost."""
        return rolling.deal(self, damage)

    def ask(
        self,
        who: Token | None,
        question: str,
        options: Sequence[str | Choice] = ("yes", "no"),
        *,
        default: str | None = None,
        text: Words | None = None,
    ) -> str:
        """Ask a token's owner, or the GM. The action waits, and then runs again with the answer.

        `default`, else the first option, stands at a time-out, in odds and in a scenario.
        `text` defaults to the message `question-ID`.
        """
        choices = [Choice(each) if isinstance(each, str) else each for each in options]
        labels = {c.value: c.label or self._label("choice", c.value) for c in choices}
        text = text or self._label("question", question)
        asked = Question(
            question, who.id if who else None, text, labels, default or choices[0].value
        )
        return self._tape.ask(asked, in_advance=self._rights.acts_for(who._record if who else None))

    # Acting

    def emit(self, event: E) -> E:
        """Carry an event to every plugin that is on, and return it as they left it."""
        callers, kind = self._rules.callers, type(event)
        hook = callers[kind] if kind in callers else self._rules.caller(kind)
        if hook is not None:
            hook(game=self, event=event)
        return event

    def refuse(self, rule: str, reason: Words, *, soft: bool = False) -> None:
        """Refuse the action. If the GM overrules, this only warns, and the rule goes on.

        `soft` is for turn, phase, budget and movement, which a table may set to warn.
        """
        enforcement = self._settings.enforcement
        driven = self._draft.state.config["driven"]
        if self._forced or (soft and (driven if enforcement == "auto" else enforcement == "warn")):
            warning = Note("warning", reason, self.action.actor, rule, secret=True)
            if not any(isinstance(n, Note) and str(n.text) == str(reason) for n in self._lines):
                self._lines.append(warning)
            return
        refusal = Refused(rule, reason)
        refusal._forcible = True
        raise refusal

    def perform(
        self,
        name: str,
        by: Token | None = None,
        targets: Sequence[Token] = (),
        params: Mapping[str, Any] | None = None,
        *,
        tags: Iterable[str] = (),
    ) -> Outcome:
        """Run another action within this one. If it raises `Refused`, it has changed nothing."""
        spec = self._rules.actions[name]
        action = actions.prepare(self, spec, by, targets, dict(params or {}))
        action.tags = frozenset(tags)
        return actions.run(self, spec, action)

    def move(
        self, token: Token, path: Sequence[Sequence[float]], *, tags: Iterable[str] = ()
    ) -> "movement.Moved":
        """Walk a token through waypoints, firing the events of each step."""
        return movement.move(self, token, path, set(tags))

    def route(
        self, token: Token, path: Sequence[Sequence[float]], *, tags: Iterable[str] = ()
    ) -> "movement.Route":
        """The steps and the cost of a path, without walking it."""
        return movement.plan(self, token, path, set(tags))

    def spend_movement(self, token: Token, feet: float) -> None:
        """Have the ruleset take feet out of a token's movement; it may refuse."""
        if self._ruleset._movement and token.scene.map:
            self._call(self._ruleset.id, self._ruleset._movement, token, feet)

    # The card

    def say(
        self,
        text: Words,
        *,
        rule: str | None = None,
        basis: Basis | None = None,
        about: Token | None = None,
        secret: bool = False,
        heading: bool = False,
    ) -> None:
        """Add a line to the card. Players never get one `about` a hidden token.

        A `secret` one is only for those who know that token's stats; with no token, for the GM.
        """
        self._lines.append(Note("heading" if heading else "note", text, about, rule, basis, secret))

    def report(self, *, total: int | None = None, cost: float | None = None) -> None:
        """Give the result a `total` that is no check's, or a `cost` in feet."""
        given = {"total": total, "cost": cost}
        self._reported = self._reported | {k: v for k, v in given.items() if v is not None}

    def conceal(self) -> None:
        """Keep the card from everyone but the GM and the player who acts."""
        self._concealed = True

    def offer_options(self, label: Words, **options: Any) -> None:
        """Put a button on the GM's card that sets options of the plugin that calls this."""
        patch = {self._running: effects.as_json(options)}
        self._buttons.append((label, {"type": "configure", "options": patch}))

    # For the engine

    @property
    def _ruleset(self) -> Ruleset:
        if self._rules.ruleset is None:
            raise self._rules.fault or RuntimeError("no ruleset")
        return self._rules.ruleset

    def _call(self, plugin: str, handler: Callable[..., T], *args: object) -> T:
        """If the handler raises, `_running` is left naming the plugin at fault."""
        outer, self._running = self._running, plugin
        value = handler(self, *args)
        self._running = outer
        return value

    def _label(self, kind: str, name: str) -> Words:
        return self._rules.label(kind, name, self._running)

    def _changed(self, token: Token, text: Words, *, secret: bool = False) -> None:
        self._lines.append(Note("change", text, token, secret=secret))

    def _release(self) -> None:
        """Break the cycles through this object, so that its memory is reused while still cached."""
        self._tokens, self._scenes, self._lines = {}, {}, []
        self._actor = self._first_check = self._tabletop_roll = None

    def _mark(self) -> _Mark:
        return dict(self._draft.edits), len(self._lines), self._first_check, self._reported

    def _rewind(self, mark: _Mark) -> None:
        self._draft.edits, lines, self._first_check, self._reported = mark
        del self._lines[lines:]
