"""Figures that plugins work out for a token: what it has left, and what follows from its stats."""

from collections.abc import Callable, Collection, Iterable, Mapping

from rulebridge._attempts.authorising import visible_token
from rulebridge._base.errors import Invalid
from rulebridge._base.models import Json
from rulebridge._base.text import Words, plain_number
from rulebridge._cards.audience import Audience
from rulebridge._cards.updates import token_view
from rulebridge._play.resolution import Resolution
from rulebridge._powers.checking import check_new_powers
from rulebridge._state.requests import Sync
from rulebridge._state.rights import Rights
from rulebridge._state.tokens import TokenPatch
from rulebridge._syncing.sync import apply_sync
from rulebridge._table import form_warnings
from rulebridge._table.table import Table

_NEW = "new-token"


def left_this_turn(
    table: Table, token_id: str | None, rights: Rights, reader: Audience
) -> list[Json]:
    run = table.resolution(None, rights)
    token = None if token_id is None else visible_token(run, token_id, "token")
    ruleset, handler = run.ruleset, run.ruleset.left
    if token is None or handler is None or not token.fighting:
        return []
    left = run.guarded(lambda: dict(run.call(ruleset.id, handler, token)))
    return _labelled(reader, "cost", ruleset.id, left)


def after_a_patch(
    table: Table,
    token_id: str | None,
    patch: TokenPatch,
    reader: Audience,
    players: Collection[str] = (),
) -> Json:
    """The token as it would be, its figures and its likely slips. With no id, it is a new one."""

    def by_field(warnings: Iterable[tuple[str, Words]]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for field, text in warnings:
            found.setdefault(field, []).append(reader.say(text))
        return found

    def work(run: Resolution, token_id: str) -> Json:
        figures = figures_of(run, token_id, reader)
        view = token_view(table.state, run.rules, token_id, run.draft.token(token_id))
        return {
            "figures": figures,
            "token": reader.token(token_id, view),
            "warnings": by_field(form_warnings.of_the_token(run, token_id, players)),
            "stat_warnings": by_field(form_warnings.of_its_stats(run, token_id)),
        }

    return with_a_patch(table, token_id, patch, work)


def figures_of(run: Resolution, token_id: str, reader: Audience) -> list[Json]:
    figures = []
    for plugin in run.rules.plugins:
        if plugin.figures:
            found = run.call(plugin.id, plugin.figures, run.token(token_id))
            figures += _labelled(reader, "figure", plugin.id, found)
    return figures


def with_a_patch(
    table: Table, token_id: str | None, patch: TokenPatch, read: Callable[[Resolution, str], Json]
) -> Json:
    """`read` gets a run in which the token has the patch, and the token's id. Nothing is stored."""
    if table.rules.fault:
        raise table.rules.fault
    is_new, token_id = not token_id, token_id or f"{_NEW}-{table.state.seq}"
    run = table.resolution()

    def work() -> Json:
        apply_sync(run.draft, run.rules, Sync.model_construct(tokens={token_id: patch}))
        check_new_powers(run, [token_id])
        return read(run, token_id)

    try:
        return run.guarded(work)
    except Invalid as error:
        if is_new and error.where[:2] == ("tokens", token_id):  # an id that nobody has seen
            error.where = error.where[2:]
        raise


def _labelled(
    reader: Audience, kind: str, plugin_id: str, figures: Mapping[str, float | Words]
) -> list[Json]:
    rules = reader.table.rules
    return [
        {
            "name": name,
            "label": reader.say(rules.label(kind, name, plugin_id)),
            "value": plain_number(round(value, 2))
            if isinstance(value, int | float)
            else reader.say(value),
        }
        for name, value in figures.items()
    ]
