"""One fight, played to its end with no card and no journal."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from rulebridge._attempts.attempt import Attempt
from rulebridge._autopilot.reasons import IDLE
from rulebridge._autopilot.sides import fighters, is_down, is_over
from rulebridge._base.errors import Invalid, PluginFault, Refused
from rulebridge._base.text import Rendered, Words, message, render
from rulebridge._dice.tape import Tape
from rulebridge._forecast.setup import Setup, fighters_in
from rulebridge._forecast.spending import Spent, spent_by
from rulebridge._play.game import new_resolution
from rulebridge._play.resolution import Resolution
from rulebridge._rules.declaration import plugin_of
from rulebridge._scenario.export import step_of, to_yaml
from rulebridge._scenario.stored import write_state
from rulebridge._state.requests import Request
from rulebridge._state.rights import GM
from rulebridge._table.table import Table
from rulebridge._views.lines import Note

MOST_ROUNDS = 100
_TURN = Request(do="play-turn")


class Ending(NamedTuple):
    winner: str | None
    rounds: int
    turns: int
    dropped: frozenset[str]
    """Those who were down at any time."""
    standing: frozenset[str]
    spent: dict[str, Spent]
    idlers: frozenset[str]
    """Those who found nothing to do in their first turn, nor in any other."""
    open_questions: list[Rendered]
    """What the rules said as it began, if they asked the GM to choose between options."""


class Fight:
    """Its dice follow from the seed and its number alone."""

    def __init__(self, table: Table, setup: Setup, number: int) -> None:
        self._table, self._setup, self._number = table, setup, number
        self._state, self._chance = table.state.copy(), random.Random(f"{setup.seed} {number}")
        self._first_round = table.state.encounter["round"] if table.state.encounter else 1
        self._rounds = self._turns = 0
        self._dropped: set[str] = set()
        self._idle: set[str] = set()
        self._busy: set[str] = set()
        self._open_questions: list[Rendered] = []

    def play(self) -> Ending:
        with self._named():
            run = self._new_run()
            for _ in self._steps(run):
                pass
            ending = run.guarded(partial(self._ending, run))
        run.release()
        return ending

    def as_scenario(self, title: str) -> str:
        with self._named():
            steps = [step_of(attempt.entry()) for attempt in self._steps(self._new_run())]
        return to_yaml([{"title": title, "state": write_state(self._table.state), "steps": steps}])

    @contextmanager
    def _named(self) -> Iterator[None]:
        try:
            yield
        except PluginFault as fault:
            where = {"fight": str(self._number), "seed": str(self._setup.seed)}
            raise Invalid(
                message("fault-in-fight", cause=fault.reason, place=fault.place, **where)
            ) from fault

    def _new_run(self) -> Resolution:
        tape, table = Tape(self._chance, {}, {}), self._table
        run = new_resolution(self._state, table.rules, table.settings, tape, GM)
        run.answers_for, run.before_the_next_turn = _everyone, self._note_the_fallen
        return run

    def _steps(self, run: Resolution) -> Iterator[Attempt]:
        """Each once it has been played, and before it is applied."""
        run.guarded(partial(self._note_those_down_already, run))
        while True:
            encounter = self._state.encounter
            rounds = encounter["round"] - self._first_round + 1 if encounter else 0
            if rounds > MOST_ROUNDS:
                return
            start = None if encounter else {"do": "start", "with": {"scene": self._setup.scene}}
            attempt = Attempt(run, Request.model_validate(start) if start else _TURN).play()
            if isinstance(attempt.outcome, Refused):
                if encounter and run.guarded(partial(is_over, run)):
                    return
                raise Invalid(attempt.outcome.reason)
            self._rounds = rounds
            self._turns += len(encounter["turn"]) if encounter else 0
            run.guarded(partial(self._note_the_fallen, run))
            if not encounter:
                self._open_questions = list(map(render, _open_questions(run)))
            elif not self._busy.issuperset(encounter["initiative"]):
                self._note_the_idle(run)
            yield attempt
            run.go_on(Tape(self._chance, {}, {}))

    def _note_those_down_already(self, run: Resolution) -> None:
        fighting = fighters_in(self._state, self._setup.scene)
        self._dropped |= {each for each in fighting if is_down(run, run.token(each))}

    def _note_the_fallen(self, run: Resolution) -> None:
        for kind, token_id in list(run.draft.edits):
            is_news = kind == "token" and token_id not in self._dropped
            if is_news and is_down(run, run.token(token_id)):
                self._dropped.add(token_id)

    def _note_the_idle(self, run: Resolution) -> None:
        for line in run.lines:
            if isinstance(line, Note) and line.token:
                if line.rule == IDLE:
                    self._idle.add(line.token)
                elif line.kind == "heading":
                    self._busy.add(line.token)

    def _ending(self, run: Resolution) -> Ending:
        everyone, start = fighters(run), self._table.state
        standing = [token for token in everyone if not is_down(run, token)]
        sides = {token.side for token in standing}
        return Ending(
            winner=sides.pop() if len(sides) == 1 else None,
            rounds=self._rounds,
            turns=self._turns,
            dropped=frozenset(self._dropped | {t.id for t in everyone if t not in standing}),
            standing=frozenset(token.id for token in standing),
            spent={t.id: spent_by(start, self._state, run.rules, t.id) for t in everyone},
            idlers=frozenset(self._idle - self._busy),
            open_questions=self._open_questions,
        )


def _open_questions(run: Resolution) -> list[Words]:
    asking = dict.fromkeys(
        plugin for each in run.buttons for plugin in each.send.get("options", ())
    )
    said = [
        line.text
        for line in run.lines
        if isinstance(line, Note) and line.secret and plugin_of(line.rule or "") in asking
    ]
    names = [run.rules.by_id[plugin].title for plugin in asking]
    return [*said, message("choose-among-options", names=names)] if said else []


def _everyone(_: object) -> bool:
    return True
