"""Cuts records and state down to what one reader may see, in that reader's language."""

from collections.abc import Callable
from typing import Any

from rulebridge._engine.models import Json
from rulebridge._engine.record import encounter_summary
from rulebridge._engine.rights import Rights
from rulebridge._engine.state import ONLY
from rulebridge._engine.table import Table
from rulebridge._engine.text import Language, Rendered, cut, message, pick, render, uncut
from rulebridge._engine.updates import token_view

_ODDS = ("odds", "mean_damage", "drop", "exact")
_NO_ENCOUNTER: Json = {"round": 0, "phase": None, "order": [], "turn": [], "initiative": {}}
_TEXTS = ("label", "type_label", "suppressed")


class Audience:
    """One reader. `cast` is how the tokens stood at a result: what was hidden then stays so."""

    def __init__(self, table: Table, rights: Rights, language: Language, cast: Json) -> None:
        self.table, self.gm, self.user = table, rights.gm, rights.user
        self.language, self.cast = language, cast

    def sees(self, token_id: str | None) -> bool:
        if self.gm or token_id is None:
            return True
        then, now = self.cast.get(token_id), self.table.state.tokens.get(token_id)
        return bool(then or now) and not (then and then[1]) and not (now and now["hidden"])

    def knows(self, token_id: str | None) -> bool:
        """Whether the reader may know this token's numbers."""
        if self.gm or token_id is None or not self.sees(token_id):
            return self.gm
        now = self.table.state.tokens.get(token_id)
        hero, owners = (now["hero"], now["owners"]) if now else self.cast[token_id][2:]
        return bool(hero or self.user in owners or self.table.settings.open_stats)

    def _knows_against(self, token_id: str | None) -> bool:
        ruleset = self.table.rules.ruleset
        public = ruleset is not None and ruleset._public_against
        return self.knows(token_id) or (public and self.sees(token_id))

    def read(self, text: Rendered) -> str:
        chosen = text if isinstance(text, str) else text.get(self.language) or text["en"]
        if chosen.isprintable():  # it has no marks
            return chosen
        return uncut(chosen) if self.gm else cut(chosen, self.sees, self.knows, self._someone)

    @property
    def _someone(self) -> str:
        return pick(render(message("someone")), self.language)

    def _name(self, token_id: str) -> str:
        if not self.sees(token_id):
            return self._someone
        then = self.cast.get(token_id)
        return str(then[0] if then else self.table.state.tokens.get(token_id, {}).get("name", "?"))

    # State

    def tokens(self) -> Json:
        state, rules = self.table.state, self.table.rules
        return {
            token_id: self._token(token_id, token_view(state, rules, token_id, token))
            for token_id, token in state.tokens.items()
            if self.sees(token_id)
        }

    def _token(self, token_id: str, view: Json | None) -> Json | None:
        return view and {name: self._field(token_id, name, value) for name, value in view.items()}

    def _field(self, token_id: str, name: str, value: Any) -> Any:
        if name == "effects":
            return [{**each, "label": self.read(each["label"])} for each in value if self.gm]
        if self.gm:
            return value
        if name == "actor":  # it may be the id of a hidden token
            return token_id
        if name == "stats":
            return self._without_hidden(value) if self.knows(token_id) else {}
        if name == "counters" and not self.knows(token_id):
            counters = self.table.rules.counters
            return {k: n for k, n in value.items() if k in counters and counters[k].public}
        return value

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

    def encounter(self, summary: Json | None) -> Json:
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
        summary = encounter_summary(state.records["encounter"].get(ONLY))
        view = {"seq": state.seq, "tokens": self.tokens(), "scenes": state.records["scene"]}
        stack = {"undo": state.undo, "redo": state.redo} if self.gm else {}
        return view | self.encounter(summary) | stack

    # Results

    def result(self, record: Json) -> Json:
        """The fields of a `result` frame."""
        shown = self.gm or self._may_read(record)
        result: Json = {"seq": record["seq"], "do": record["do"], "outcome": record["outcome"]}
        if shown:
            self._add_facts(result, record)
        elif result["outcome"] != "refused":
            result["outcome"] = "done"
        if not shown:
            result["do"] = "sync" if record["do"] == "sync" else "unseen"
        result |= self.encounter(record["encounter"])
        result["cards"] = self.cards(record) if shown else []
        result["updates"] = self._updates(record)
        if scenes := {change[1] for change in record["changes"] if change[0] == "scene"}:
            now = self.table.state.records["scene"]
            result["scenes"] = {scene_id: now.get(scene_id) for scene_id in sorted(scenes)}
        if self.gm:
            result["undo"], result["redo"] = record["undo"], record["redo"]
        return result

    def _may_read(self, record: Json) -> bool:
        visibility, own = record.get("visibility"), self.user and record["user"] == self.user
        if visibility == "blind" or ((visibility or record["outcome"] == "refused") and not own):
            return False
        if not record["by"] or any(map(self.sees, [*record["by"], *record["targets"]])):
            return True
        return any(self.sees(update["token"]) for update in record["updates"])

    def _add_facts(self, result: Json, record: Json) -> None:
        by = record["by"] if self.gm else list(filter(self.sees, record["by"]))
        result["by"] = by[0] if by else None
        result["targets"] = list(filter(self.sees, record["targets"]))
        for name in ("rule", "reverses", "total", "cost", "at"):
            if name in record and (by or not record["by"]):
                result[name] = record[name]
        if "reason" in record:
            result["reason"] = self.read(record["reason"])
        if "against" in record and self._knows_against(record["against_of"]):
            result["against"] = record["against"]
        if "odds" in record and all(map(self.knows, record["studied"])):
            result |= {name: record[name] for name in _ODDS}

    def _updates(self, record: Json) -> list[Json]:
        recast = {} if self.gm else record.get("recast", {})
        updates = []
        for token_id, token in recast.items():
            if self.sees(token_id):
                after = self._token(token_id, token["view"])
                updates.append(
                    {"token": token_id, "field": "token", "before": None, "after": after}
                )
        for update in record["updates"]:
            token_id, name = update["token"], update["field"]
            if self.gm and name not in ("token", "effects"):
                updates.append(update)
            elif token_id not in recast and self.sees(token_id):
                show = self._shower(token_id, name)
                before, after = show(update["before"]), show(update["after"])
                if before != after:
                    updates.append(update | {"before": before, "after": after})
        return updates

    def _shower(self, token_id: str, name: str) -> Callable[[Any], Any]:
        if name == "token":
            return lambda view: self._token(token_id, view)
        return lambda value: self._field(token_id, name, value)

    def vanished(self, record: Json) -> bool:
        """Whether a token that this reader could see has just been hidden."""
        recast = {} if self.gm else record.get("recast", {})
        return any(each["view"]["hidden"] and not each["was_hidden"] for each in recast.values())

    # Cards

    def cards(self, record: Json) -> list[Json]:
        card = record.get("card")
        if card is None or not (self.gm or self._may_read(record)):
            return []
        drawn = {
            "title": self.read(card["title"]),
            "by": list(map(self._name, record["by"])),
            "targets": list(map(self._name, record["targets"])),
            "outcome": record["outcome"],
            "outcome_label": self.read(card["outcome_label"]),
            "damage": sum(lost for token_id, lost in card["damage"].items() if self.sees(token_id)),
            "private": "visibility" in record or record["outcome"] == "refused",
            "lines": [shown for line in card["lines"] if (shown := self._line(line))],
            "buttons": self._buttons(record) if self.gm and "odds" not in record else [],
        }
        return [drawn]

    def _buttons(self, record: Json) -> list[Json]:
        labels = enumerate(button["label"] for button in record["card"].get("buttons", ()))
        buttons = [{"id": str(number), "label": self.read(label)} for number, label in labels]
        for do in ("undo", "redo"):
            if record[do] == record["seq"]:
                buttons.append({"id": do, "label": self.read(render(message(f"action-{do}")))})
        return buttons

    def _line(self, line: Json) -> Json | None:
        token, target = line.get("token"), line.get("target")
        if not self.gm:
            if line.get("secret") and not self.knows(token):
                return None
            if not self.sees(token) and not (target and self.sees(target)):
                return None
            if token is None and not self.sees(target):
                return None
        shown = line | {"text": self.read(line["text"])}
        for key, name in (("token", "who"), ("target", "whom")):
            if key in line and "label" in line:
                shown[name] = self._name(line[key])
            if key in line and not self.sees(line[key]):
                del shown[key]
        if "outcome_label" in line:
            shown["outcome_label"] = self.read(line["outcome_label"])
        if "modifiers" in line:
            known = self.knows(token or target) or token is None
            shown["modifiers"] = self._modifiers(line["modifiers"]) if known else []
        if "against" in line:
            shown["defence"] = self._modifiers(line["defence"])
            if not self._knows_against(target or token):
                del shown["against"], shown["defence"]
        return shown

    def _modifiers(self, modifiers: list[Json]) -> list[Json]:
        shown = []
        for modifier in modifiers:
            drawn = dict(modifier)
            if "secret_of" not in drawn or self.knows(drawn.pop("secret_of")):
                for name in _TEXTS:
                    if name in drawn:
                        drawn[name] = self.read(drawn[name])
                shown.append(drawn)
        return shown
