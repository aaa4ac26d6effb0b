"""The table, as a rule sees it during one action."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast

from rulebridge._base import pacing
from rulebridge._base.errors import Invalid, Refused, unknown
from rulebridge._base.labels import match
from rulebridge._base.models import M, parse
from rulebridge._base.plain_data import as_json
from rulebridge._base.text import Words, message
from rulebridge._base.vocabulary import Basis, Capability, Cost, Outcome, Tag
from rulebridge._dice.formulas import Dice
from rulebridge._dice.questions import Question, one_line
from rulebridge._dice.rolls import Roll
from rulebridge._dice.tape import Tape
from rulebridge._map.areas import Area
from rulebridge._map.grid import WIDTHS
from rulebridge._play import dealing, expiry, lending, moving, performing, rolling
from rulebridge._play.checks import checking
from rulebridge._play.choice import Choice
from rulebridge._play.resolution import Resolution
from rulebridge._play.result import CardButton
from rulebridge._rules.declaration import RuleTable
from rulebridge._rules.rules import Rules
from rulebridge._state.records import ONLY
from rulebridge._state.requests import Settings
from rulebridge._state.rights import Rights
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord
from rulebridge._views import movement
from rulebridge._views.action import Action
from rulebridge._views.checks import Attack, Check, Damage, Hazard, Save, Strike
from rulebridge._views.deadlines import Until
from rulebridge._views.encounter import Encounter
from rulebridge._views.events import Event, Lookup, Rested
from rulebridge._views.lines import Note, RollLine
from rulebridge._views.memory import new_memory, recalled
from rulebridge._views.scene import Scene
from rulebridge._views.token import Token

E = TypeVar("E", bound=Event)


class Game:
    """All that a rule may read and do. If the action fails, none of it is kept.

    An action may run many times: after a question, for odds, in a replay. So a rule takes its
    dice and answers from here alone, keeps no state of its own, and touches no file or clock.
    """

    def __init__(self, run: Resolution) -> None:
        self._run = run

    # The table

    @property
    def action(self) -> Action:
        """The action being run; the innermost, where one performs another."""
        return self._run.action or Action("", None, (), {})

    @property
    def encounter(self) -> Encounter | None:
        """The encounter, while one is on."""
        return self._run.encounter

    @property
    def tokens(self) -> list[Token]:
        """Every token of every scene, in the order listed. `Token.nearby` is quicker."""
        return [self._run.token(token_id) for token_id in self._run.draft.tokens()]

    def tokens_with(self, stat: str) -> list[Token]:
        """The tokens whose sheet gives this stat, found without reading anybody's stats."""
        return [self._run.token(token_id) for token_id in self._run.draft.before.tokens_with(stat)]

    def tokens_under(self, effect: str) -> list[Token]:
        """The tokens that have a condition or effect of this name, found quickly in a crowd."""
        if effect not in self._run.draft.effect_names:
            return []
        found = self._run.draft.candidates(_effect_names, [effect]).items()
        return [self._run.token(each) for each, token in found if effect in _effect_names(token)]

    def tokens_in(self, area: Area) -> list[Token]:
        """Those whom an area catches, in the order listed; none with no map."""
        x, y, _ = area.origin
        span = area.size + area.width + 2 * WIDTHS["gargantuan"]
        near = [
            self._run.token(token_id)
            for token_id, token in self._run.draft.tokens().items()
            if abs(token["at"][0] - x) <= span and abs(token["at"][1] - y) <= span
        ]
        return [token for token in pacing.unhurried(near) if token.is_in(area)]

    def apart(self, tokens: Sequence[Token]) -> list[Token]:
        """Say that the rest of the action does to each of these what it would to that one alone.

        Go on with those returned. For odds that is one at a time, so each one's are exact and
        quick. The result's `each` names them all. Only an action's first call counts.
        """
        run = self._run
        if run.apart is not None or self.action.parent or len(self.action.group) > 1:
            return list(tokens)
        run.apart = list(dict.fromkeys(token.id for token in tokens))
        return [token for token in tokens if run.focus in (None, token.id)]

    def score(self, token: Token, name: str) -> int | None:
        """A number that a formula may name: a stat, `hp`, `max_hp`, a figure or a counter."""
        return lending.score(self._run, token, name)

    def token(self, token_id: str) -> Token:
        """The token with this id, in any letter case; `Invalid` if there is none."""
        found = self.find(token_id)
        if found is None:
            if not self._run.rights.gm:  # neither echo nor suggest: it may be a hidden one
                raise Invalid(message("no-such-token"))
            raise unknown("token", token_id, self._run.draft.tokens())
        return found

    def find(self, token_id: str | None) -> Token | None:
        """The token with this id, or None: for an id that was remembered, and may be gone."""
        if token_id is not None and self._run.draft.find_token(token_id) is None:
            token_id = match(token_id, self._run.draft.tokens())
        return None if token_id is None else self._run.token(token_id)

    def scene(self, scene_id: str | None = None) -> Scene:
        """The scene named, else that of the acting token, the encounter or the first token."""
        if scene_id is not None:
            return self._run.scene(scene_id)
        if actor := self.action.actor:
            return actor.scene
        draft = self._run.draft
        first = draft.current_encounter or next(iter(draft.tokens().values()), None)
        return self._run.scene(first["scene"] if first else next(iter(draft.all("scene"))))

    def options(self, model: type[M]) -> M:
        """The table's options for the plugin that declared `model`."""
        rules = self._run.rules
        own = rules.options.get(self._run.running)  # two plugins may share a model
        options: M = own if type(own) is model else rules.options_by_model[model]
        return options

    def offers(self, capability: Capability) -> bool:
        """Whether the ruleset offers it, for an add-on that can do without."""
        return capability in self._run.ruleset.offers

    @property
    def companion(self) -> bool:
        """Whether attacks, damage, saves and death are left to the tabletop's own automation."""
        return self._run.settings.companion

    @property
    def tables(self) -> Mapping[str, RuleTable[Any]]:
        """The rule tables of the plugins that are on, by id."""
        return self._run.rules.rule_tables

    @property
    def conditions(self) -> Mapping[str, Collection[str]]:
        """The conditions of the plugins that are on, each with its tags."""
        return self._run.rules.condition_tags

    @property
    def damage_types(self) -> Sequence[str]:
        """Those that the plugins that are on have a message `damage-TYPE` for."""
        return self._run.rules.damage_types

    @property
    def terrains(self) -> Mapping[str, Sequence[str]]:
        """The terrains that a scene may have, each with its variants."""
        return self._run.rules.known_terrains

    def choices(self, token: Token, parameter: str) -> list[Choice]:
        """All that the plugins that are on offer a token for a parameter, in any action."""
        run, lists = self._run, self._run.rules.choice_lists.get(parameter, ())
        return [choice for each in lists for choice in run.call(each.plugin, each.function, token)]

    def lookup(self, table: RuleTable[M], key: int | str) -> M:
        """A row of a table, as house rules leave it."""
        is_heard = self._run.rules.hook_for(Lookup, None)
        row = self.emit(Lookup(table.id, key)).row if is_heard else None
        return table.rows[key] if row is None else parse(table.row, row, table.id, key)

    def remember(self, key: str, value: Any, until: Until | None = None) -> None:
        """Keep JSON on the table under `PLUGIN.NAME`, unseen by anyone. None forgets it."""
        self._run.draft.set("config", ONLY, "memory", new_memory(self._run, key, value, until), key)

    def recall(self, key: str, default: Any = None) -> Any:
        """A copy of what was remembered."""
        memory = self._run.draft.config()["memory"].get(key)
        return recalled(self._run.rules, key, memory) if memory else default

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
        roll = rolling.roll(self._run, (label,), Dice.parse(dice), by)
        self._run.lines.append(RollLine(label, title, by.id if by else None, roll, rule, basis))
        return roll

    def check(self, check: Check) -> bool:
        """Let every plugin amend a check, roll it, judge it and show it. Return `check.passed`."""
        return checking.make_check(self._run, check)

    def reroll(self, check: Check, faces: Collection[int] | None = None) -> None:
        """Roll a check's dice again, in `Judging` or `Rolled`. The card shows the old ones too.

        A pool keeps its successes or, with `faces`, all but the dice that show one of them.
        """
        checking.reroll(self._run, check, faces)

    def hazard(self, hazard: Hazard) -> bool:
        """Have the ruleset make its own check against a hazard. Needs `Capability.HAZARD`."""
        ruleset = self._run.ruleset
        if ruleset.hazard is None:
            raise RuntimeError(f"the ruleset {ruleset.id} offers no hazard check")
        hazard.tags.add(Tag.HAZARD)
        return self._run.call(ruleset.id, ruleset.hazard, hazard)

    def save(self, save: Save) -> bool:
        """Have the ruleset roll a save of one of its kinds, and return whether it passed."""
        return lending.save(self._run, save)

    def attack_for(self, strike: Strike) -> Attack:
        """The ruleset's attack of one of its kinds, ready for `check`. It spends nothing."""
        return lending.attack_for(self._run, strike)

    def heal(self, token: Token, hits: int, *, temporary: bool = False) -> None:
        """Give hit points back, or give temporary ones, as the ruleset has it."""
        lending.heal(self._run, token, max(hits, 0), temporary)

    def roll_damage(self, damage: Damage) -> int:
        """Let every plugin amend damage, roll it and show it, but deal none. Return its total."""
        return dealing.roll_damage(self._run, damage)

    def deal(self, damage: Damage) -> int:
        """Roll damage if need be, and have the ruleset apply it. Return what was lost."""
        return dealing.deal(self._run, damage)

    def ask(
        self,
        who: Token | None,
        question: str,
        options: Sequence[str | Choice] = ("yes", "no"),
        *,
        default: str | None = None,
        text: Words | None = None,
        free: bool = False,
        autopilot: str | None = None,
    ) -> str:
        """Ask a token's owner, or the GM. The action waits, and then runs again with the answer.

        `default`, else the first option, stands at a time-out, in odds and in a scenario.
        `text` defaults to the message `question-ID`, and is shown with the dice rolled so far.
        With `free`, any short line of text is an answer too. The autopilot answers with
        `autopilot`, else with the default.
        """
        run = self._run
        choices = [Choice(each) if isinstance(each, str) else each for each in options]
        labels = {
            each.value: each.label or run.rules.label("choice", each.value, run.running)
            for each in choices
        }
        text = text or run.rules.label("question", question, run.running)
        token_id = who.id if who else None
        default = default or (choices[0].value if choices else "")
        read = one_line if free else None
        return run.ask(Question(question, token_id, text, labels, default, read, best=autopilot))

    # Acting

    def emit(self, event: E) -> E:
        """Carry an event to every plugin that is on, and return it as they left it."""
        return self._run.emit(event)

    def refuse(self, rule: str, reason: Words, *, soft: bool = False) -> None:
        """Refuse the action. If the GM overrules, this only warns, and the rule goes on.

        `soft` is for turn, phase, budget and movement, which a table may set to warn.
        """
        self._run.refuse(rule, reason, soft=soft)

    def caution(self, rule: str, reason: Words) -> None:
        """Say that the action may be against the rules, where only the GM can tell.

        A person's action goes on, with the reason on its card. The autopilot does something else.
        """
        if self._run.strict and self._run.answers_for:
            raise Refused(rule, reason)
        self.say(message("for-the-gm", text=reason), rule=rule, about=self.action.actor)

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
        spec = self._run.rules.actions[name]
        action = performing.prepare(self._run, spec, by, targets, params or {})
        action.tags |= frozenset(tags)
        return performing.perform(self._run, spec, action)

    def move(
        self, token: Token, path: Sequence[Sequence[float]], *, tags: Iterable[str] = ()
    ) -> movement.Moved:
        """Walk a token through waypoints, firing the events of each step."""
        return moving.move(self._run, token, path, set(tags))

    def route(
        self, token: Token, path: Sequence[Sequence[float]], *, tags: Iterable[str] = ()
    ) -> movement.Route:
        """The steps and the cost of a path, without walking it."""
        return moving.plan(self._run, token, path, set(tags))

    def spend(self, token: Token, cost: Cost) -> None:
        """Have the ruleset take a cost out of a token's turn; it may refuse."""
        performing.spend(self._run, token, cost)

    def can_spend(self, token: Token, cost: Cost) -> bool:
        """Whether `spend` would go through with no refusal and no warning."""
        return performing.obstacle_to(self._run, lambda: self.spend(token, cost)) is None

    def grant(self, token: Token, cost: Cost) -> None:
        """Give a token one more of a cost to spend this turn."""
        lending.grant(self._run, token, cost)

    def place(self, token: Token, at: Sequence[float]) -> None:
        """Put a token at a point, with no steps on the way. `Moved` is the only event."""
        moving.place(self._run, token, at)
        self.emit(movement.Moved(movement.Route(token, [], {Tag.FORCED}), []))

    def after_the_blow(self, work: Callable[[], None]) -> None:
        """Have `work()` called once the next damage is dealt, or else when the action is over."""
        run, plugin = self._run, self._run.running
        run.waiting += (lambda: run.call(plugin, lambda _: work()),)

    def pass_time(self, minutes: float) -> None:
        """Let time go by for the whole table: what is timed runs down, and may end."""
        expiry.pass_time(self._run, minutes)

    def rest(self, token: Token, kind: str) -> None:
        """Give a token what comes back with one of the ruleset's `rests`. No time passes."""
        if kind not in self._run.ruleset.rests:
            raise unknown("rest", kind, self._run.ruleset.rests)
        self.emit(Rested(token, kind))

    def spend_movement(self, token: Token, feet: float) -> None:
        """Have the ruleset take feet out of a token's movement; it may refuse."""
        moving.spend_movement(self._run, token, feet)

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
        token_id = about.id if about else None
        self._run.lines.append(
            Note("heading" if heading else "note", text, token_id, rule, basis, secret)
        )

    def warn(self, text: Words, *, rule: str | None = None) -> None:
        """Tell the GM that what was given is allowed, but likely a slip. Previews show it too."""
        self._run.lines.append(Note("warning", text, rule=rule, secret=True))

    def report(self, *, total: int | None = None, cost: float | None = None) -> None:
        """Give the result a `total` that is no check's, or a `cost` in feet."""
        if total is not None:
            self._run.total = total
        if cost is not None:
            self._run.cost = cost

    def conceal(self) -> None:
        """Keep the card from everyone but the GM and the player who acts."""
        self._run.concealed = True

    def offer_options(self, label: Words, **options: Any) -> None:
        """Put a button on the GM's card that sets options of the plugin that calls this."""
        send = {"type": "configure", "options": {self._run.running: as_json(options)}}
        self._run.buttons.append(CardButton(label, send))


def new_resolution(
    state: State, rules: Rules, settings: Settings, tape: Tape, rights: Rights
) -> Resolution:
    run = Resolution(state, rules, settings, tape, rights)
    run.game = Game(run)
    return run


def game_of(run: Resolution) -> Game:
    return cast(Game, run.game)


def _effect_names(token: TokenRecord) -> list[str]:
    return [effect["name"] for effect in token["effects"].values()]


def resolution_of(game: Game) -> Resolution:
    """For the bridge's own actions and hooks, which are handed a `Game` as a plugin's are."""
    return game._run
