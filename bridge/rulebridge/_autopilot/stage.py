"""A small fight on open ground, in which a deed can be tried with no effect on the table."""

import random
import zlib
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from rulebridge._autopilot.doing import do
from rulebridge._autopilot.kinds import Kind
from rulebridge._base import pacing, watchdog
from rulebridge._base.errors import Invalid, PluginFault, Refused
from rulebridge._dice.tape import Tape
from rulebridge._map.grid import WIDTHS
from rulebridge._play.game import new_resolution
from rulebridge._play.resolution import Resolution
from rulebridge._rules.rules import Rules
from rulebridge._state.records import ONLY
from rulebridge._state.requests import Settings
from rulebridge._state.rights import GM
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord
from rulebridge._views.planning import Deed
from rulebridge._views.token import Token

T = TypeVar("T")
TRIALS = 11
"""A prime, so that over the trials each die takes each of so many evenly spread values once."""
_SETTINGS = Settings(enforcement="refuse")
_OUT_OF_REACH = 1000
_NO_CHANCE = random.Random(0)


class EvenDice(Tape):
    """Over the trials, no die rises and falls with those that were rolled just before it."""

    def __init__(self, trial: int) -> None:
        super().__init__(_NO_CHANCE, {}, {})
        self._trial = trial

    def draw(self, label: str, sides: int, token: str | None) -> int:
        place = self._place(label, token)
        step = (self._trial * pow(3, place, TRIALS) + place // 5) % TRIALS
        return int((step + 0.5) / TRIALS * sides) + 1

    def _place(self, label: str, token: str | None) -> int:
        return self.count


class PairedDice(EvenDice):
    """The same roll shows the same face whatever else is rolled, so two runs compare fairly."""

    def _place(self, label: str, token: str | None) -> int:
        own = self._rolled[label, token] = self._rolled[label, token] + 1
        return zlib.crc32(f"{label}.{token}".encode()) + own

    @cached_property
    def _rolled(self) -> Counter[tuple[str, str | None]]:
        return Counter()


class Stage:
    """It is the turn of `user`, with `foe` so many feet off, and a wounded `friend` beside it.

    With `out_of_turn`, it is the foe's turn. With `ally`, the user's like stands beside the foe.
    """

    def __init__(
        self,
        rules: Rules,
        user: Kind,
        foe: Kind,
        feet: float = 5,
        friend: Kind | None = None,
        *,
        out_of_turn: bool = False,
        ally: bool = False,
    ) -> None:
        self._rules, self._state = rules, State()
        self._gap = feet - 5
        self._due = "foe" if out_of_turn else "user"
        plugins = [plugin.id for plugin in rules.plugins[1:]]
        config = self._state.config | {"plugins": plugins, "options": dict(rules.stored_options)}
        self._state.records["config"][ONLY] = config
        edge = WIDTHS[user.record["size"]] - 5
        self._add("user", user, "ours", 0, 0)
        self._add("foe", foe, "theirs", edge + feet, 0)
        if friend:
            self._add("friend", friend, "ours", edge, -WIDTHS[friend.record["size"]])
        if ally:
            self._add("ally", user, "ours", edge + feet, -WIDTHS[user.record["size"]])
        self._is_set = bool(self.play(TRIALS // 2, self._begin, is_setting=True))

    def _add(self, token_id: str, kind: Kind, side: str, x: float, y: float) -> None:
        middle = (WIDTHS[kind.record["size"]] - 5) / 2
        record: TokenRecord = {**kind.record, "name": token_id, "actor": token_id, "side": side}
        self._state.tokens[token_id] = {**record, "at": [x + middle, y + middle]}

    def _begin(self, run: Resolution) -> bool:
        order = {token_id: -place for place, token_id in enumerate(self._state.tokens)}
        # Far apart, or one failed save against a gaze or an aura would spoil every trial.
        x, y = place = self._state.tokens["foe"]["at"]
        run.draft.set_token("foe", "at", [x + _OUT_OF_REACH, y])
        if not (do(run, None, Deed("start", {"initiative": order})) and give_turn(run, self._due)):
            return False
        run.draft.set_token("foe", "at", place)
        self._state.apply(run.draft.changes())
        return True

    def close_up(self, run: Resolution) -> None:
        """Put a foe that was placed farther off beside the user, with no rule fired."""
        if self._gap > 0:
            x, y = self._state.tokens["foe"]["at"][:2]
            run.draft.set_token("foe", "at", [x - self._gap, y])

    def play(
        self, trial: int, work: Callable[[Resolution], T], *, is_setting: bool = False
    ) -> T | None:
        """None if the rules cannot make sense of it here."""
        if not (is_setting or self._is_set):
            return None
        pacing.progress()
        run = new_resolution(self._state, self._rules, _SETTINGS, EvenDice(trial), GM)
        try:
            return watchdog.uncounted(lambda: run.guarded(lambda: work(run)))
        except PluginFault:
            raise
        except (Invalid, Refused):
            return None
        finally:
            run.release()


def give_turn(run: Resolution, token_id: str) -> bool:
    """False if no turn of its own comes."""
    return token_id in run.draft.encounter()["turn"] or do(
        run, None, Deed("next", {"to": token_id})
    )


def staged(run: Resolution) -> list[Token]:
    return [run.token(token_id) for token_id in run.draft.before.tokens]
