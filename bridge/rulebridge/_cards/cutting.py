"""Cuts a journal entry down to what one reader may see: its facts, its updates and its card."""

from collections.abc import Mapping
from functools import partial
from itertools import chain
from typing import Any, Literal

from rulebridge._base.models import Json
from rulebridge._base.text import Rendered, message, named_in, render
from rulebridge._cards.audience import Audience
from rulebridge._cards.unseen_turns import AUTOPILOT, about, whole_fight, without_unseen_turns
from rulebridge._cards.veiling import damage_of, foretells, veiled
from rulebridge._play.affected import BLOWS
from rulebridge._state.changes import Change
from rulebridge._state.entries import (
    JournalEntry,
    OddsFigures,
    StoredLine,
    StoredModifier,
    TokenUpdate,
)

_OF_THE_ACTOR = ("rule", "reverses", "total", "cost", "at")
_UNDO, _REDO = message("action-undo"), message("action-redo")


def cut_result(audience: Audience, entry: JournalEntry, cards: list[Json] | None = None) -> Json:
    """The fields of a `result` frame. `cards` are this reader's, if they have been cut already."""
    do = _as_told(audience, entry)["do"]
    result: Json = {"seq": entry["seq"], "do": do, "outcome": entry["outcome"]}
    if _may_read(audience, entry):
        _add_facts(audience, result, entry)
    else:
        result["do"] = "sync" if entry["do"] == "sync" else "unseen"
        result["outcome"] = "refused" if entry["outcome"] == "refused" else "done"
    result |= audience.encounter(entry["encounter"])
    result["cards"] = cut_cards(audience, entry) if cards is None else cards
    result["updates"] = _updates(audience, entry)
    if scenes := _scenes(audience, entry):
        result["scenes"] = scenes
    if "listed" in entry and any(update["field"] == "token" for update in result["updates"]):
        result["listed"] = list(filter(audience.sees, entry["listed"]))
    if audience.gm:
        result["undo"], result["redo"] = entry["undo"], entry["redo"]
    return result


def _as_told(audience: Audience, entry: JournalEntry) -> JournalEntry:
    if audience.gm:
        return entry
    if (what := _turn_as_read(audience, entry)) is not None:
        title = render(message(f"title-{entry['do']}", what=what))
        return entry | {"card": entry["card"] | {"title": title}}
    return without_unseen_turns(audience, entry, partial(_is_shown, audience, entry))


def _turn_as_read(audience: Audience, entry: JournalEntry) -> Rendered | None:
    """The title under which she read the autopilot's turn that this takes back, or brings back.

    A turn of misses changes nothing that she sees, so only its own card tells.
    """
    if entry.get("original_do") not in AUTOPILOT:
        return None
    original = audience.table.journal.get(entry["original"])
    then = Audience(audience.table, audience.rights, audience.language, original["cast"])
    told = _as_told(then, original)
    return told["card"]["title"] if "card" in told and _may_read(then, told) else None


def _scenes(audience: Audience, entry: JournalEntry) -> Json:
    """Those that have changed, as they are now. To a player, one that is hidden has gone."""
    scenes: Json = {}
    for change in entry["changes"]:
        if change.kind != "scene":
            continue
        if audience.sees_scene(change.id):
            scenes[change.id] = audience.table.state.scenes[change.id]
        elif audience.gm or _was_in_sight(change):
            scenes[change.id] = None
    return scenes


def _was_in_sight(change: Change) -> bool:
    """Whether a change that hides or removes a scene does so to one that players knew."""
    if change.field is None:
        return bool(change.before) and not change.before.get("hidden")
    return change.field == "hidden" and not change.before


def _may_read(audience: Audience, entry: JournalEntry) -> bool:
    if audience.gm:
        return True
    visibility, own = entry.get("visibility"), audience.user and entry["user"] == audience.user
    if visibility == "blind" or (entry["outcome"] == "refused" and not own):
        return False
    if visibility and not (own or _owns_an_actor(audience, entry)):
        return False
    if own or not _is_only_of_the_hidden(audience, entry):
        return True
    return _turn_as_read(audience, entry) is not None


def _owns_an_actor(audience: Audience, entry: JournalEntry) -> bool:
    actors = (entry["cast"][token_id] for token_id in entry["by"] if token_id in entry["cast"])
    return any(audience.rights.is_among(actor.owners) for actor in actors)


def _is_only_of_the_hidden(audience: Audience, entry: JournalEntry) -> bool:
    named = [*entry["by"], *entry["targets"]]
    if any(map(audience.sees, [*named, *(update["token"] for update in entry["updates"])])):
        return False
    if entry["do"] == "end" and any(map(audience.sees, whole_fight(entry))):
        return False
    lines = entry["card"]["lines"] if "card" in entry else []
    subjects = [about(line) for line in lines if audience.sees(_sufferer(line))]
    if any(audience.sees(token_id) for ids in subjects for token_id in ids):
        return False
    told = (line for line in lines if not line.get("secret"))
    turn = entry["encounter"]["turn"] if entry["encounter"] and entry["do"] == "next" else []
    is_about_tokens = any(map(about, lines)) and all(map(about, told))
    return bool(named or turn or entry["updates"] or is_about_tokens)


def _reason(audience: Audience, reason: Rendered) -> Rendered:
    """One that is only about hidden tokens gives way to one that says nothing of them."""
    named = named_in(reason)
    is_cut = named and not any(map(audience.sees, named))
    return render(message("refused-for-the-unseen")) if is_cut else reason


def _add_facts(audience: Audience, result: Json, entry: JournalEntry) -> None:
    fields: Mapping[str, Any] = entry
    by = list(filter(audience.sees, entry["by"]))
    result["by"] = by[0] if by else None
    result["targets"] = list(filter(audience.sees, entry["targets"]))
    if by or not entry["by"]:
        result |= {name: fields[name] for name in _OF_THE_ACTOR if name in fields}
    if "reason" in entry:
        result["reason"] = audience.read(_reason(audience, entry["reason"]))
    if "against" in entry and audience.knows_against(entry["against_of"]):
        result["against"] = entry["against"]
    if "preview" not in entry:
        each = entry.get("each", {}).items()
        if seen := {token_id: {"outcome": o} for token_id, o in each if audience.sees(token_id)}:
            result["each"] = seen
    elif all(map(audience.knows, entry["studied"])):
        each_odds = {k: v for k, v in entry["each_odds"].items() if audience.sees(k)}
        knows_hits = all(map(audience.knows_hits, [*entry["targets"], *each_odds]))
        result |= _figures(entry["preview"], knows_hits=knows_hits) | {"exact": entry["exact"]}
        result["each"] = {k: _figures(v, knows_hits=knows_hits) for k, v in each_odds.items()}
    elif known := {
        token_id: _figures(entry["each_odds"][token_id], knows_hits=audience.knows_hits(token_id))
        for token_id, studied in entry.get("studied_for", {}).items()
        if audience.sees(token_id) and all(map(audience.knows, studied))
    }:
        result["each"] = known


def _figures(figures: OddsFigures, *, knows_hits: bool) -> Json:
    """Damage and the chance to drop would tell how many hit points are left."""
    if knows_hits:
        return {**figures}
    shown: Json = {"odds": figures["odds"]}
    if "margin" in figures:
        shown["margin"] = figures["margin"] | {"mean_damage": 0, "drop": 0}
    return shown


def _updates(audience: Audience, entry: JournalEntry) -> list[TokenUpdate]:
    recast = {} if audience.gm else entry.get("recast", {})
    updates: list[TokenUpdate] = []
    for token_id, token in recast.items():
        if audience.sees(token_id):
            view = audience.token(token_id, token["view"])
            updates.append({"token": token_id, "field": "token", "before": None, "after": view})
    for update in entry["updates"]:
        token_id, name = update["token"], update["field"]
        if audience.gm and name not in ("token", "effects"):
            updates.append(update)
        elif token_id not in recast and audience.sees(token_id):
            before = _value(audience, entry, update, "before")
            after = _value(audience, entry, update, "after")
            shown = update | {"before": before, "after": after}
            if name == "max_hp" and not audience.knows_hits(token_id):
                shown["field"] = "hp"  # a bar has a fixed length
            if before != after and shown not in updates:
                updates.append(shown)
    return updates


def _value(
    audience: Audience, entry: JournalEntry, update: TokenUpdate, when: Literal["before", "after"]
) -> Any:
    token_id, name, value = update["token"], update["field"], update[when]
    if name == "token":
        return audience.token(token_id, value)
    if name in ("hp", "max_hp") and not audience.knows_hits(token_id):
        now: Mapping[str, Any] = audience.table.state.tokens.get(token_id, {"hp": 0, "max_hp": 1})
        then = {**now, **{u["field"]: u[when] for u in entry["updates"] if u["token"] == token_id}}
        return audience.hits(then["hp"], then["max_hp"])["hp"]
    return audience.field(token_id, name, value)


def hides_or_shows_a_token(entry: JournalEntry) -> bool:
    """Other tokens may name it, in their stats or as the source of an effect."""
    recast = entry.get("recast", {}).values()
    return any(each["view"]["hidden"] != each["was_hidden"] for each in recast)


def shifts_scenes(entry: JournalEntry) -> bool:
    """Whether tokens may have come into sight, or gone out of it, along with a scene."""
    ways = (("scene", "hidden"), ("token", "scene"))
    return any((change.kind, change.field) in ways for change in entry["changes"])


def cut_cards(audience: Audience, entry: JournalEntry) -> list[Json]:
    entry = _as_told(audience, entry)
    card = entry.get("card")
    if card is None or not _may_read(audience, entry):
        return []
    drawn = {
        "title": _title(audience, entry),
        "by": list(map(audience.name, entry["by"])),
        "targets": list(map(audience.name, _struck(audience, entry))),
        "outcome": entry["outcome"],
        "outcome_label": audience.read(card["outcome_label"]),
        "damage": damage_of(audience, card),
        "private": "visibility" in entry or entry["outcome"] == "refused",
        "lines": [_line(audience, line) for line in _lines(audience, entry)],
        "buttons": _buttons(audience, entry) if audience.gm and "preview" not in entry else [],
    }
    return [drawn]


def _title(audience: Audience, entry: JournalEntry) -> str:
    """A file's title is the GM's own note, and may give an ambush away."""
    if not audience.gm and "load" in (entry["do"], entry.get("original_do")):
        return audience.say(message("title-load-untold"))
    return audience.read(entry["card"]["title"])


def _struck(audience: Audience, entry: JournalEntry) -> list[str]:
    """The card of a blow that has strayed is headed with the one whom it fell on."""
    targets = entry["targets"]
    if len(targets) != 1 or entry["outcome"] not in BLOWS or len(entry.get("each", ())) == 1:
        return targets
    struck = [
        line["target"]
        for line in entry["card"]["lines"]
        if line.get("outcome") in BLOWS and line.get("token") in entry["by"] and "target" in line
    ]
    strayed = struck and targets[0] not in struck and audience.sees(struck[0])
    return struck[:1] if strayed else targets


def _lines(audience: Audience, entry: JournalEntry) -> list[StoredLine]:
    lines = entry["card"]["lines"]
    if audience.gm:
        return lines
    if reason := entry.get("reason"):
        told = _reason(audience, reason)
        lines = [line | {"text": told} if line["text"] == reason else line for line in lines]
    return [line for line in veiled(audience, lines) if _is_shown(audience, entry, line)]


def _buttons(audience: Audience, entry: JournalEntry) -> list[Json]:
    buttons = [
        {"id": str(number), "label": audience.read(button["label"])}
        for number, button in enumerate(entry["card"].get("buttons", ()))
    ]
    if entry["undo"] == entry["seq"]:
        buttons.append({"id": "undo", "label": audience.say(_UNDO)})
    if entry["redo"] == entry["seq"]:
        buttons.append({"id": "redo", "label": audience.say(_REDO)})
    return buttons


def _is_shown(audience: Audience, entry: JournalEntry, line: StoredLine) -> bool:
    if audience.gm:
        return True
    if line.get("secret") and not audience.knows(line.get("token")):
        return False
    if "preview" in entry and foretells(audience, entry["card"], line):
        return False
    sufferer = _sufferer(line)
    if not audience.sees(sufferer) and not _is_aimed_at(audience, entry, line, sufferer):
        return False  # an area has caught it, and must not give it away
    subjects = about(line)
    return not subjects or any(map(audience.sees, subjects))


def _is_aimed_at(
    audience: Audience, entry: JournalEntry, line: StoredLine, sufferer: str | None
) -> bool:
    """By the request or, on a card of many deeds, by the heading of one that this actor does."""
    if sufferer in entry["targets"]:
        return True
    if sufferer in entry["by"]:  # one that only walks into an aura has not shown itself
        own = (each for each in entry["card"]["lines"] if sufferer in about(each))
        return any(map(audience.sees, filter(None, chain(entry["targets"], map(_sufferer, own)))))
    actors = {line.get("token"), line.get("target")} - {sufferer, None}
    return any(
        each["kind"] == "heading"
        and each.get("token") in actors
        and sufferer in named_in(each["text"])
        for each in entry["card"]["lines"]
    )


def _sufferer(line: StoredLine) -> str | None:
    """Who saves, is attacked or takes the damage."""
    is_a_save = line.get("outcome") in ("success", "partial", "failure")
    return line.get("token") if is_a_save else line.get("target")


def _line(audience: Audience, line: StoredLine) -> Json:
    shown: Json = {**line, "text": audience.read(line["text"])}
    if "label" not in line:
        shown.pop("dealt", None)
        shown.pop("healed", None)
    else:
        shown.pop("tells_hp", None)
        if "token" in line:
            shown["who"] = audience.name(line["token"])
        if "target" in line:
            shown["whom"] = audience.name(line["target"])
    if "outcome_label" in line:
        shown["outcome_label"] = audience.read(line["outcome_label"])
    if "modifiers" in line:
        shown["modifiers"] = _modifiers(audience, line["modifiers"])
    if "against" in line:
        shown["defence"] = _modifiers(audience, line["defence"])
    if not audience.gm:
        _withhold(audience, line, shown)
    return shown


def _withhold(audience: Audience, line: StoredLine, shown: Json) -> None:
    """Take out of a line what a player may not know."""
    token, target = line.get("token"), line.get("target")
    if not audience.sees(token):
        del shown["token"]
    if not audience.sees(target):
        del shown["target"]
    if "modifiers" in line and token is not None and not audience.knows(token):
        shown["modifiers"] = []
    elif "modifiers" in line and "total" in line:
        shown["modifiers"] += _for_the_unseen(audience, line["modifiers"])
    if "against" in line and not audience.knows_against(target or token):
        del shown["against"], shown["defence"]


def _for_the_unseen(audience: Audience, modifiers: list[StoredModifier]) -> list[Json]:
    """So that a line still adds up. Its total has given the amount away already."""
    secret = [m for m in modifiers if "secret_of" in m and not audience.knows(m["secret_of"])]
    value = sum(each["value"] for each in secret if "suppressed" not in each)
    label = audience.say(message("rule-unseen")) if value else ""
    unseen: Json = {"rule": "bridge.unseen", "plugin": "bridge", "label": label, "kind": "number"}
    return [unseen | {"value": value}] if value else []


def _modifiers(audience: Audience, modifiers: list[StoredModifier]) -> list[Json]:
    shown = []
    for modifier in modifiers:
        drawn: Json = {**modifier, "label": audience.read(modifier["label"])}
        if "secret_of" in drawn and not audience.knows(drawn.pop("secret_of")):
            continue
        if "type_label" in modifier:
            drawn["type_label"] = audience.read(modifier["type_label"])
        if "suppressed" in modifier:
            drawn["suppressed"] = audience.read(modifier["suppressed"])
        shown.append(drawn)
    return shown
