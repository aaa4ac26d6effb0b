"""A card that has been cut for its reader, as plain lines of text."""

from rulebridge._engine.models import Json


def headline(card: Json) -> str:
    names = " → ".join(filter(None, (", ".join(card["by"]), ", ".join(card["targets"]))))
    outcome = "" if card["outcome"] == "done" else f" — {card['outcome_label']}"
    return f"{names}: {card['title']}{outcome}" if names else f"{card['title']}{outcome}"


def line_text(line: Json) -> str:
    if "label" not in line:
        return f"{line['text']}{_basis(line)}"
    parts = [f"{line['formula']} {_faces(line['dice'])}"] if "dice" in line else []
    parts += map(_modifier, line.get("modifiers", ()))
    who = f" ({line['who']})" if "who" in line else ""
    text = f"{line['text']}{who}: {', '.join(parts)}"
    if "total" in line:
        text += f" = {line['total']}" if parts else str(line["total"])
    if "against" in line:
        text += f" vs {line['against']} ({', '.join(map(_modifier, line['defence']))})"
    return text + (f" — {line['outcome_label']}" if "outcome" in line else "") + _basis(line)


def _faces(dice: list[Json]) -> str:
    faces = (str(die["face"]) if die["kept"] else f"({die['face']})" for die in dice)
    return f"[{' '.join(faces)}]"


def _basis(entry: Json) -> str:
    return f" [{entry['basis']}]" if "basis" in entry else ""


def _modifier(modifier: Json) -> str:
    value = f"{modifier['value']:+}" if modifier["kind"] == "number" else f"({modifier['kind']})"
    if "dice" in modifier:
        value = f"{modifier['formula']} {_faces(modifier['dice'])}"
    elif "formula" in modifier:
        value = modifier["formula"]
    text = " ".join(filter(None, (modifier["label"], value, modifier.get("type_label"))))
    struck = f" [not counted: {modifier['suppressed']}]" if "suppressed" in modifier else ""
    return text + _basis(modifier) + struck
