"""What one reader may see and know of a table, in that reader's language."""

import math
from collections.abc import Mapping
from typing import Any, Protocol

from rulebridge._base.models import Json
from rulebridge._base.text import Language, Rendered, Words, cut, message, pick, render, uncut
from rulebridge._cards.updates import token_view
from rulebridge._rules.declaration import Counter
from rulebridge._rules.rules import Rules
from rulebridge._state.entries import CastMember, EncounterSummary, JournalEntry, summary_of
from rulebridge._state.requests import Settings
from rulebridge._state.rights import Rights
from rulebridge._state.state import State

_BAR_PARTS = 10
_NO_ENCOUNTER: EncounterSummary = {
    "round": 0,
    "phase": None,
    "order": [],
    "turn": [],
    "initiative": {},
}


class _Results(Protocol):
    def get(self, seq: int) -> JournalEntry: ...


class TableNow(Protocol):
    state: State
    rules: Rules
    settings: Settings

    @property
    def journal(self) -> _Results: ...


class Audience:
    """One reader, until the table next changes.

    `cast` is how the tokens stood at a result: what was hidden then stays so.
    """

    def __init__(
        self,
        table: TableNow,
        rights: Rights,
        language: Language,
        cast: Mapping[str, CastMember] | None = None,
    ) -> None:
        self.table, self.rights, self.gm, self.user = table, rights, rights.gm, rights.user
        self.language, self.cast = language, cast or {}
        self._sees: dict[str, bool] = {}

    def sees(self, token_id: str | None) -> bool:
        if self.gm or token_id is None:
            return True
        if token_id not in self._sees:  # one card asks this some thirty times
            self._sees[token_id] = self._is_in_sight(token_id)
        return self._sees[token_id]

    def _is_in_sight(self, token_id: str) -> bool:
        state = self.table.state
        then, now = self.cast.get(token_id), state.tokens.get(token_id)
        return bool(then or now) and not ((then and then.hidden) or (now and state.is_hidden(now)))

    def sees_scene(self, scene_id: str) -> bool:
        scene = self.table.state.scenes.get(scene_id)
        return scene is not None and (self.gm or not scene.get("hidden"))

    def knows(self, token_id: str | None) -> bool:
        """Whether the reader may know this token's numbers."""
        if self.gm or token_id is None or not self.sees(token_id):
            return self.gm
        now = self.table.state.tokens.get(token_id)
        if now:
            hero, owners = now["hero"], now["owners"]
        else:
            hero, owners = self.cast[token_id].hero, self.cast[token_id].owners
        return bool(hero or self.table.settings.open_stats or self.rights.is_among(owners))

    def knows_hits(self, token_id: str) -> bool:
        exact = self.table.settings.foe_hp == "exact"
        return self.sees(token_id) if exact else self.knows(token_id)

    def hits(self, hp: int, max_hp: int) -> dict[str, int]:
        """What stands for hit points that the reader may not know. Only 0 is shown as 0."""
        parts = _BAR_PARTS if self.table.settings.foe_hp == "bar" else 1
        return {"hp": min(math.ceil(parts * hp / max(max_hp, 1)), parts), "max_hp": parts}

    def knows_against(self, token_id: str | None) -> bool:
        ruleset = self.table.rules.ruleset
        public = ruleset is not None and ruleset.public_against
        return self.knows(token_id) or (public and self.sees(token_id))

    def read(self, text: Rendered) -> str:
        chosen = text if isinstance(text, str) else text.get(self.language) or text["en"]
        if chosen.isprintable():  # it has no marks
            return chosen
        return uncut(chosen) if self.gm else cut(chosen, self)

    def say(self, words: Words) -> str:
        return self.read(render(words))

    @property
    def someone(self) -> str:
        return pick(render(message("someone")), self.language)

    def name(self, token_id: str) -> str:
        if not (self.gm or self.sees(token_id)):
            return self.someone
        if then := self.cast.get(token_id):
            return then.name
        now = self.table.state.tokens.get(token_id)
        return now["name"] if now else "?"

    # State

    def tokens(self) -> Json:
        state, rules = self.table.state, self.table.rules
        return {
            token_id: self.token(token_id, token_view(state, rules, token_id, token))
            for token_id, token in state.tokens.items()
            if self.sees(token_id)
        }

    def token(self, token_id: str, view: Json | None) -> Json | None:
        if view is None:
            return None
        shown = {name: self.field(token_id, name, value) for name, value in view.items()}
        if not self.knows_hits(token_id):
            shown |= self.hits(view["hp"], view["max_hp"])
            shown["hp_shown"] = self.table.settings.foe_hp
        return shown

    def field(self, token_id: str, name: str, value: Any) -> Any:
        if name == "effects":
            return [self._effect(token_id, e) for e in value if self._lists(token_id, e)]
        if self.gm:
            return value
        if name == "actor":  # it may be the id of a hidden token
            return token_id
        if name == "stats":
            return self._without_hidden(value) if self.knows(token_id) else {}
        if name in ("counters", "maximums") and not self.knows(token_id):
            counters = self.table.rules.counters
            return {k: n for k, n in value.items() if self._shows(token_id, counters.get(k))}
        return value

    def _lists(self, token_id: str, effect: Json) -> bool:
        if self.gm or effect.get("public"):
            return True
        plugin = self.table.rules.by_id.get(effect["plugin"])
        return bool(plugin and effect["name"] in plugin.open_effects) and self.knows(token_id)

    def _effect(self, token_id: str, effect: Json) -> Json:
        if "max_hp_shift" in effect and not self.knows_hits(token_id):
            effect = {name: value for name, value in effect.items() if name != "max_hp_shift"}
        source = effect["source"] if self.sees(effect["source"]) else None
        return effect | {"label": self.read(effect["label"]), "source": source}

    def _shows(self, token_id: str, counter: Counter | None) -> bool:
        """A foe's track says as much as its hit points would."""
        return bool(counter and counter.public and (self.knows_hits(token_id) or not counter.harm))

    def _without_hidden(self, stats: Json) -> Json:
        """A stat may name other tokens, as a chariot names its horses."""
        tokens = self.table.state.tokens

        def shown(value: Any) -> bool:
            return not (isinstance(value, str) and value in tokens and not self.sees(value))

        return {
            name: list(filter(shown, value)) if isinstance(value, list) else value
            for name, value in stats.items()
            if shown(value)
        }

    def encounter(self, summary: EncounterSummary | None) -> EncounterSummary:
        if summary is None or self.gm:
            return summary or _NO_ENCOUNTER
        order = [list(filter(self.sees, turn)) for turn in summary["order"]]
        return summary | {
            "order": [turn for turn in order if turn],
            "turn": list(filter(self.sees, summary["turn"])),
            "initiative": {k: total for k, total in summary["initiative"].items() if self.sees(k)},
        }

    def snapshot(self) -> Json:
        state = self.table.state
        summary = summary_of(state.encounter)
        scenes = {k: scene for k, scene in state.scenes.items() if self.sees_scene(k)}
        view = {"seq": state.seq, "tokens": self.tokens(), "scenes": scenes}
        stack = {"undo": state.undo, "redo": state.redo} if self.gm else {}
        return {**view, **self.encounter(summary), **stack}
