"""Telling the GM of what a sync has kept, but that will not do what was meant."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from rulebridge._base.errors import brief, near_misses
from rulebridge._base.models import Json, Model, field_names, form_of, own_part, parse
from rulebridge._base.text import Words, message
from rulebridge._play.resolution import Resolution
from rulebridge._rules.rules import Rules
from rulebridge._rules.sheets import whole_number
from rulebridge._state.tokens import USUAL_SIDES
from rulebridge._views.lines import Note

_MOST_NAMED = 5
_MOST_SIDES = 20


def warn_of_idle_stats(run: Resolution, token_ids: Iterable[str]) -> bool:
    """Return whether there were any. Only new ones count: a tabletop sends sheets many times."""
    if run.rules.fault:
        return False
    holders: dict[tuple[str, tuple[str, ...], str], list[str]] = {}
    for token_id in token_ids:
        token, before = run.draft.find_token(token_id), run.draft.before.tokens.get(token_id)
        old = before["stats"] if before else {}
        if token is None or token["stats"] == old:
            continue
        if unread := tuple(name for name in _unread(run.rules, token["stats"]) if name not in old):
            holders.setdefault(("stats-unread", unread, ""), []).append(token_id)
        for name, value in _unlisted(run.rules, token["stats"], old):
            holders.setdefault(("stat-unlisted", (name,), value), []).append(token_id)
    for (key, names, value), ids in holders.items():
        who = [*map(run.token, ids[:_MOST_NAMED]), *(["…"] if ids[_MOST_NAMED:] else [])]
        labels = [run.rules.stat_label(name) for name in names]
        run.lines.append(
            Note("warning", message(key, who=who, stats=labels, value=value), secret=True)
        )
    return bool(holders)


def warn_of_strange_sides(run: Resolution, token_ids: Iterable[str]) -> bool:
    """Return whether a side that is new to the table is nearly one of the usual two."""
    tokens = filter(None, map(run.draft.find_token, token_ids))
    given = {token["side"] for token in tokens if token["side"]} - {*USUAL_SIDES}
    new = given and given - {token["side"] for token in run.draft.before.tokens.values()}
    slips = [slip_in_a_side(side, USUAL_SIDES) for side in sorted(new)[:_MOST_SIDES]]
    run.lines += [Note("warning", slip, secret=True) for slip in slips if slip]
    return any(slips)


def slip_in_a_side(side: str, known: Collection[str]) -> Words | None:
    if side in known or not (near := near_misses(side, known)):
        return None
    return message("did-you-mean", what=message("new-side", side=side), names=near)


def _unread(rules: Rules, stats: Json) -> Iterator[str]:
    free_scores = rules.ruleset and rules.ruleset.free_scores
    for name, value in stats.items():
        declared = any(name in field_names(plugin.stats) for plugin in rules.plugins)
        if not (declared or (free_scores and whole_number(value) is not None)):
            yield name


def _unlisted(rules: Rules, stats: Json, old: Json) -> Iterator[tuple[str, str]]:
    for plugin in rules.plugins:
        for field, name, choices in _listed_stats(plugin.stats):
            if stats.get(name) not in (None, old.get(name), *choices):
                read = getattr(parse(plugin.stats, own_part(plugin.stats, stats)), field)
                if read and read not in choices:
                    yield name, brief(stats[name])


@cache
def _listed_stats(model: type[Model]) -> list[tuple[str, str, tuple[str, ...]]]:
    """The attribute, the written name and the `Form.choices` of each stat that has them."""
    fields = model.model_fields.items()
    return [
        (n, info.alias or n, form.choices) for n, info in fields if (form := form_of(info)).choices
    ]
