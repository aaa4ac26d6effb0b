"""Holding a power against the rules that are on, so that a slip shows before it is played."""

from collections.abc import Collection, Iterable, Iterator

from pydantic import BaseModel

from rulebridge._base import pacing
from rulebridge._base.errors import Invalid, Where, brief, inside, near_misses, suggest, unknown
from rulebridge._base.labels import meant
from rulebridge._base.models import parse
from rulebridge._base.text import message
from rulebridge._base.vocabulary import Capability
from rulebridge._play.game import Game, resolution_of
from rulebridge._play.resolution import Resolution
from rulebridge._powers.form.formulas import names_in
from rulebridge._powers.form.power import Power, Steps
from rulebridge._powers.form.values import Harm
from rulebridge._powers.form.when import Who
from rulebridge._powers.holding import (
    Held,
    from_the_library,
    on_the_sheet,
    read_entries,
    unpacked,
    whole,
)
from rulebridge._powers.paying import period_of, periods
from rulebridge._powers.steps.lasting import formulas_in, stat_names
from rulebridge._powers.steps.special import action_named
from rulebridge._powers.use import OF_THE_MOMENT, score_names
from rulebridge._rules.rules import POWERS
from rulebridge._views.token import Token

_REMEMBERED = 2_000
"""Powers of the library that have passed. A crowd of one creature is then checked once."""


def check_power(game: Game, power: Power, name: str | None = None) -> None:
    """Raise `Invalid`, with the field's path, if a power names what this table's rules lack.

    `name` is what a library calls it.
    """
    run = resolution_of(game)
    check_whole(run, whole(run.rules, power, name), next(iter(game.tokens), None))


def check_new_powers(run: Resolution, token_ids: Iterable[str]) -> None:
    """Of the tokens whose powers a sync has changed."""
    for token_id in () if run.rules.fault else token_ids:
        new, old = run.draft.find_token(token_id), run.draft.before.tokens.get(token_id)
        was = old["stats"] if old else {}
        if new and any(new["stats"].get(stat) != was.get(stat) for stat in run.rules.power_stats):
            pacing.progress()
            check_sheet(run, run.token(token_id))


def check_sheet(run: Resolution, token: Token) -> None:
    record = run.draft.token(token.id)
    try:
        on_the_sheet(run.draft.before, run.rules, token.id, record)
        listed = record["stats"].get(POWERS) if run.rules.reads_powers else None
        for number, entry in enumerate(read_entries(listed) if listed else ()):
            try:
                check_whole(run, whole(run.rules, entry), token)
            except Invalid as error:
                raise inside(error, POWERS, number) from None
    except Invalid as error:
        raise inside(error, "tokens", token.id, "stats") from None


def check_whole(run: Resolution, held: Held, token: Token | None) -> None:
    """With no token, the scores that only a token can give are taken on trust."""
    checked: dict[int, Power] = run.rules.cache.setdefault("checked", {})
    if id(held.power) in checked:
        return
    unpacked(run.rules, held.power.also, held)
    scores = [*score_names(run, token), *OF_THE_MOMENT, *held.scores]
    is_open = token is None or run.ruleset.free_scores
    for path, part in parts_of(held.power, ()):
        try:
            if isinstance(part, Power):
                scores += part.scores
            _check_part(run, part, None if is_open else scores)
        except Invalid as error:
            raise inside(error, *path) from None
    if token and held.plugin != "bridge" and len(checked) < _REMEMBERED:
        checked[id(held.power)] = held.power


def parts_of(value: object, path: Where) -> Iterator[tuple[Where, BaseModel]]:
    if isinstance(value, BaseModel):
        yield path, value
        for name, info in type(value).model_fields.items():
            if name in value.model_fields_set:
                yield from parts_of(getattr(value, name), (*path, info.alias or name))
    elif isinstance(value, list):
        for number, each in enumerate(value):
            yield from parts_of(each, (*path, number))


def _require(kind: str, typed: Iterable[str | None], known: Collection[str], field: str) -> None:
    for name in typed:
        if name and not meant(name, known):
            raise unknown(kind, name, known, (field,))


def _check_part(run: Resolution, part: BaseModel, scores: list[str] | None) -> None:
    rules = run.rules
    if isinstance(part, Power):
        _check_limits(run, part)
    if isinstance(part, Steps):
        _check_steps(run, part)
    elif isinstance(part, Harm) and Capability.DAMAGE_TYPES in run.ruleset.offers:
        _require("damage", [part.type], rules.damage_types, "type")
    elif isinstance(part, Who):
        _require("stat", part.stats, stat_names(rules), "stats")
    for field in sorted(part.model_fields_set) if scores is not None else ():
        value = getattr(part, field)
        for formula in formulas_in(value) if isinstance(value, str | dict) else ():
            for name in (each.rpartition(".")[2] for each in names_in(formula)):
                if not meant(name, scores or ()):
                    what = message("no-such-score", name=brief(name))
                    raise Invalid(suggest(what, name, scores or ()), (field,))


def _check_limits(run: Resolution, power: Power) -> None:
    if power.per and period_of(run, power.per) is None:
        raise unknown("value", power.per, periods(run), ("per",))
    if power.slot > len(run.ruleset.slots) and not power.innate:
        raise Invalid(message("no-such-slot", most=len(run.ruleset.slots)), ("slot",))
    if power.from_:
        from_the_library(run.rules, power.from_)


def _check_steps(run: Resolution, step: Steps) -> None:
    rules, ruleset = run.rules, run.ruleset
    _require("attack", [step.attack], ruleset.kinds_of_attack, "attack")
    _require("save", [step.save], ruleset.kinds_of_save, "save")
    _require("counter", step.counter, rules.counters, "counter")
    _require("step", step.special, rules.steps, "special")
    _require(
        "stat", [*step.stats, *step.adds], stat_names(rules), "stats" if step.stats else "adds"
    )
    if not ruleset.free_scores:
        _require("stat", step.shift, [*stat_names(rules), "max_hp"], "shift")
    for typed, given in step.special.items():
        parse(rules.steps[meant(typed, rules.steps) or ""].params, given or {}, "special", typed)
    for name in step.apply:  # anyone may make up a condition, so only a near miss is a slip
        if not meant(name, rules.condition_tags) and near_misses(name, rules.condition_tags):
            raise unknown("condition", name, rules.condition_tags, ("apply",))
    try:
        if step.do:
            action_named(rules, step.do)
        if step.use:
            from_the_library(rules, step.use)
    except Invalid as error:
        raise inside(error, "do" if step.do else "use") from None
