"""Edits over a state that have not been committed. Dropping a draft drops them all."""

from collections.abc import Hashable, Iterable
from typing import Any, Protocol, TypeAlias

from rulebridge._map.scenes import SceneRecord
from rulebridge._state.changes import Change, Kind, differences, edited
from rulebridge._state.records import ONLY, ConfigRecord, EncounterRecord
from rulebridge._state.state import State
from rulebridge._state.token_index import KeysOf, TokenIndex
from rulebridge._state.tokens import OF_THE_ACTOR, EffectRecord, TokenRecord, names_of

Edits: TypeAlias = dict[tuple[Kind, str], Any]
"""Whole records, by kind and id; None for one that is removed."""
_SCANS = 4
"""An index costs about this many scans, and most runs ask less often."""
_FEW = 30
_THE_ENCOUNTER: tuple[Kind, str] = ("encounter", ONLY)


class Follower(Protocol):
    """It holds a token's latest record, since a turn reads that hundreds of times."""

    def _follow(self, record: TokenRecord) -> None: ...


class EditedState:
    """A state as it would be with some edits. It can only be read."""

    __slots__ = ("before", "current_encounter", "edits")

    def __init__(self, before: State, edits: Edits) -> None:
        self.before, self.edits = before, edits
        self.current_encounter: EncounterRecord | None = edits.get(_THE_ENCOUNTER, before.encounter)

    def find(self, kind: Kind, record_id: str) -> Any:
        if self.edits and (kind, record_id) in self.edits:
            return self.edits[kind, record_id]
        return self.before.records[kind].get(record_id)

    def get(self, kind: Kind, record_id: str) -> Any:
        """A record that exists, or that did until these edits removed it."""
        return self.edits.get((kind, record_id)) or self.before.records[kind][record_id]

    def all(self, kind: Kind) -> dict[str, Any]:
        merged = stored = self.before.records[kind]
        for (edited_kind, record_id), record in self.edits.items():
            if edited_kind == kind:
                merged = dict(stored) if merged is stored else merged
                if record is None:
                    merged.pop(record_id, None)
                else:
                    merged[record_id] = record
        return merged

    def token(self, token_id: str) -> TokenRecord:
        token: TokenRecord = (
            self.edits.get(("token", token_id)) or self.before.records["token"][token_id]
        )
        return token

    def find_token(self, token_id: str) -> TokenRecord | None:
        stored = self.before.records["token"].get(token_id)
        token: TokenRecord | None = self.edits.get(("token", token_id), stored)
        return token

    def tokens(self) -> dict[str, TokenRecord]:
        return self.all("token")

    def find_scene(self, scene_id: str) -> SceneRecord | None:
        stored = self.before.records["scene"].get(scene_id)
        scene: SceneRecord | None = self.edits.get(("scene", scene_id), stored)
        return scene

    def is_hidden(self, token: TokenRecord) -> bool:
        """From players: by itself, or with its whole scene."""
        scene = self.find_scene(token["scene"]) or self.before.scenes.get(token["scene"])
        return token["hidden"] or bool(scene and scene.get("hidden"))

    def encounter(self) -> EncounterRecord:
        """The one that is on, or was until these edits ended it."""
        return self.current_encounter or self.before.records["encounter"][ONLY]

    def config(self) -> ConfigRecord:
        config: ConfigRecord = self.get("config", ONLY)
        return config

    def changes(self) -> list[Change]:
        records = self.before.records
        return [
            change
            for (kind, record_id), after in self.edits.items()
            for change in differences(kind, record_id, records[kind].get(record_id), after)
        ]


class Draft(EditedState):
    __slots__ = ("_asked", "_indexes", "effect_names", "followers")

    def __init__(self, state: State) -> None:
        super().__init__(state, {})
        self._indexes: dict[KeysOf, TokenIndex] = {}
        self._asked = 0
        self.effect_names = state.effect_names()
        """And own tags, of all that any token has, or has had in this draft."""
        self.followers: dict[str, Follower] = {}
        """By token id."""

    def latest(self, token_id: str) -> Any:
        """A token's record, or its last if these edits remove it. None if it never had one."""
        return self.edits.get(("token", token_id)) or self.before.records["token"].get(token_id)

    def go_back_to(self, edits: Edits) -> None:
        left = self.edits
        if left == edits:
            return
        self.edits, self._indexes, self._asked = dict(edits), {}, 0
        self.current_encounter = edits.get(_THE_ENCOUNTER, self.before.encounter)
        for kind, record_id in left | edits:
            if kind == "token" and record_id in self.followers and (back := self.latest(record_id)):
                self.followers[record_id]._follow(back)  # noqa: SLF001 - not for plugins

    def commit(self) -> None:
        """Put the edits into the state itself, which must be one that nobody else reads."""
        self.before.put(self.edits)
        self.edits, self._indexes, self._asked = {}, {}, 0
        self.effect_names = self.before.effect_names()

    def lay_over(self, state: State) -> None:
        """Make these the edits of a state that has more tokens, and is otherwise the same."""
        self.before = state
        self.current_encounter = self.edits.get(_THE_ENCOUNTER, state.encounter)

    def candidates(self, keys_of: KeysOf, keys: Iterable[Hashable]) -> dict[str, TokenRecord]:
        """The tokens that have any of these keys, and perhaps others, in the order listed."""
        index = self._indexes.get(keys_of)
        if index is None:
            self._asked += 1
            if self._asked <= _SCANS or len(self.before.tokens) <= _FEW:
                return self.tokens()
            index = self._indexes[keys_of] = TokenIndex(keys_of, self.tokens())
        return {token_id: self.token(token_id) for token_id in index.under(keys)}

    def frozen(self) -> EditedState:
        return EditedState(self.before, dict(self.edits))

    def put(self, kind: Kind, record_id: str, record: Any) -> None:
        self.edits[kind, record_id] = record
        if kind == "encounter":
            self.current_encounter = record
        if kind != "token":
            return
        if record and record["effects"]:
            self.effect_names = self.effect_names.union(*map(names_of, record["effects"].values()))
        for index in self._indexes.values():
            index.note(record_id, record)
        if record_id in self.followers and (latest := record or self.latest(record_id)):
            self.followers[record_id]._follow(latest)  # noqa: SLF001 - not for plugins

    def set(
        self, kind: Kind, record_id: str, field: str, value: Any, key: str | None = None
    ) -> None:
        self.put(kind, record_id, edited(self.get(kind, record_id), field, key, value))

    def set_token(self, token_id: str, field: str, value: Any, key: str | None = None) -> None:
        """Set a field of a token, and of its actor's other tokens where they share it."""
        shared = field in OF_THE_ACTOR
        for each in self.before.tokens_of(self.token(token_id)["actor"]) if shared else [token_id]:
            self.put("token", each, edited(self.token(each), field, key, value))

    def set_encounter(self, field: str, value: Any, key: str | None = None) -> None:
        record: Any = edited(self.encounter(), field, key, value)
        self.current_encounter = self.edits[_THE_ENCOUNTER] = record

    def end_orphans(self) -> None:
        """An effect goes with the one that it hangs on."""

        def is_orphan(effect: EffectRecord) -> bool:
            parent = effect.get("parent")
            holder = self.find_token(parent["token"]) if parent else None
            return bool(parent and not (holder and parent["effect"] in holder["effects"]))

        while orphans := [
            (token_id, key)
            for token_id in sorted(self.before.tied_tokens())
            if (token := self.find_token(token_id))
            for key, effect in token["effects"].items()
            if is_orphan(effect)
        ]:
            for token_id, key in orphans:
                self.set("token", token_id, "effects", None, key)

    def prune_encounter(self) -> None:
        """Take out of the encounter's lists whoever has left it, or the table."""
        encounter = self.current_encounter
        if encounter is None:
            return
        members = {k: total for k, total in encounter["initiative"].items() if self.find_token(k)}

        def still_in(ids: list[str]) -> list[str]:
            return [token_id for token_id in ids if token_id in members]

        pruned: EncounterRecord = {
            **encounter,
            "initiative": members,
            "surprised": still_in(encounter["surprised"]),
            "order": [kept for turn in encounter["order"] if (kept := still_in(turn))],
            "turn": still_in(encounter["turn"]),
            "passed": still_in(encounter["passed"]),
        }
        self.put("encounter", ONLY, pruned)
