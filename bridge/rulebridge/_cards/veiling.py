"""Wounds and healing, for a reader who may not know a token's hit points.

What it really lost or gained is capped by what it had, so she is told what was dealt.
"""

from collections.abc import Iterator, Sequence

from rulebridge._base.text import message, render
from rulebridge._cards.audience import Audience
from rulebridge._state.entries import StoredCard, StoredLine


def veiled(audience: Audience, lines: Sequence[StoredLine]) -> Iterator[StoredLine]:
    blows: dict[str, int] = {}
    for line in lines:
        if line["kind"] == "damage":
            if line["total"]:
                blows[line["target"]] = _told(line)
            if line.get("tells_hp") and not audience.knows_hits(line["target"]):
                continue
        if not ("dealt" in line or "healed" in line) or audience.knows_hits(line["token"]):
            yield line
            continue
        # The whole blow, since the part that got through would tell its temporary hit points.
        is_wound, token_id = "dealt" in line, line["token"]
        hits = blows.pop(token_id, line["dealt"]) if is_wound else line["healed"]
        key = ("hits-dealt" if is_wound else "hits-healed") + ("" if hits else "-untold")
        yield line | {"text": render(message(key, who=audience.name(token_id), hits=hits))}


def _told(blow: StoredLine) -> int:
    return 0 if blow.get("tells_hp") else blow["total"]


def damage_of(audience: Audience, card: StoredCard) -> int:
    if audience.gm:
        return sum(card["damage"].values())
    return sum(
        lost if audience.knows_hits(token_id) else _dealt_to(token_id, card["lines"])
        for token_id, lost in card["damage"].items()
        if audience.sees(token_id)
    )


def _dealt_to(token_id: str, lines: Sequence[StoredLine]) -> int:
    blows = [_told(n) for n in lines if n["kind"] == "damage" and n["target"] == token_id]
    return sum(blows or (n.get("dealt", 0) for n in lines if n.get("token") == token_id))


def foretells(audience: Audience, card: StoredCard, line: StoredLine) -> bool:
    """Whether a line of a preview could tell that a blow is enough to drop its target."""
    token_id = line.get("token", "")
    is_a_sequel = token_id in card["damage"] and not ("label" in line or "dealt" in line)
    return is_a_sequel and not audience.knows_hits(token_id)
