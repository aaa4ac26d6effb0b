"""Sums over fights. They are whole numbers, so the order of adding never shows."""

import math
from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass, field

from rulebridge._base.models import Json
from rulebridge._base.text import LANGUAGES, Rendered, Words, pick, say_in, uncut
from rulebridge._forecast.fight import Ending
from rulebridge._forecast.setup import Setup, fighters_in
from rulebridge._forecast.spending import label_of
from rulebridge._rules.harm import hp_of
from rulebridge._state.tokens import side_of
from rulebridge._table.table import Table

_Z = 1.96
"""A margin holds 19 times in 20."""


@dataclass
class Tally:
    turns: int = 0
    wins: Counter[str | None] = field(default_factory=Counter)
    """None for a draw."""
    examples: dict[str | None, int] = field(default_factory=dict)
    lengths: Counter[int] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)
    standing: Counter[str] = field(default_factory=Counter)
    idle: Counter[str] = field(default_factory=Counter)
    hits: Counter[str] = field(default_factory=Counter)
    supplies: Counter[tuple[str, str]] = field(default_factory=Counter)
    labels: dict[str, Rendered] = field(default_factory=dict)
    open_questions: list[Rendered] = field(default_factory=list)

    @property
    def fights(self) -> int:
        return self.wins.total()

    def add(self, number: int, ending: Ending) -> None:
        """Fights must come in order."""
        self.turns += ending.turns
        self.wins[ending.winner] += 1
        self.examples.setdefault(ending.winner, number)
        self.lengths[ending.rounds] += 1
        self.dropped.update(ending.dropped)
        self.standing.update(ending.standing)
        self.idle.update(ending.idlers)
        self.open_questions = self.open_questions or ending.open_questions
        for token_id, spent in ending.spent.items():
            self.hits[token_id] += spent.hits
            self.supplies.update({(token_id, k): n for k, n in spent.supplies.items()})
            self.labels |= spent.labels


def report(tally: Tally, setup: Setup, table: Table, read: Callable[[Words], str]) -> Json:
    """`table` is that of the set-up."""
    fights, tokens = tally.fights, fighters_in(table.state, setup.scene)
    sides = list(dict.fromkeys(map(side_of, tokens.values())))

    def supply(name: str, count: int) -> Json:
        label = label_of(table.rules, name, tally.labels)
        labels = {language: say_in(label, language) for language in LANGUAGES}
        return {"name": name, "label": read(label), "labels": labels, "mean": count / fights}

    def spent(token_id: str) -> list[Json]:
        supplies = sorted(tally.supplies.items())
        return [supply(name, count) for (whose, name), count in supplies if whose == token_id]

    return {
        "fights": fights,
        "seed": setup.seed,
        "wins": {side: tally.wins[side] / fights for side in sides},
        "margins": {side: _margin(tally.wins[side], fights) for side in sides},
        "examples": {side: tally.examples[side] for side in sides if side in tally.examples},
        "draws": tally.wins[None] / fights,
        "example_draw": tally.examples.get(None),
        "rounds": sum(rounds * count for rounds, count in tally.lengths.items()) / fights,
        "lengths": {str(n): tally.lengths[n] / fights for n in sorted(tally.lengths)},
        "turns": tally.turns,
        "left_out": _onlookers(table, setup.scene, tokens),
        "has_map": table.state.scenes[setup.scene]["map"],
        "open_question": _as_one_text(tally.open_questions),
        "tokens": {
            token_id: {
                "name": token["name"],
                "side": side_of(token),
                "dropped": tally.dropped[token_id] / fights,
                "standing": tally.standing[token_id] / fights,
                "idle": tally.idle[token_id] / fights,
                "lost": tally.hits[token_id] / fights,
                "spent": spent(token_id),
            }
            for token_id, token in tokens.items()
        },
    }


def _as_one_text(sentences: list[Rendered]) -> dict[str, str] | None:
    if not sentences:
        return None
    return {
        language: " ".join(uncut(pick(each, language)) for each in sentences)
        for language in LANGUAGES
    }


def _onlookers(table: Table, scene: str, fighting: Container[str]) -> list[str]:
    """The names of those who stand on the scene, but are not in its fight."""
    return [
        token["name"]
        for token_id, token in table.state.tokens.items()
        if token["scene"] == scene and token_id not in fighting
        if hp_of(table.state, table.rules, token_id, token)
    ]


def _margin(wins: int, fights: int) -> float:
    """To the farther end of Wilson's interval, which is not 0 even where all were won."""
    share, weight = wins / fights, _Z**2 / fights
    centre = (share + weight / 2) / (1 + weight)
    spread = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return math.ceil((abs(centre - share) + spread) * 1000) / 1000
