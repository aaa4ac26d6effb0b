"""Words in a power's `when` that are nearly, but not quite, words that the table knows.

Anyone may make up tags, conditions and sides, so these are warned of and never refused.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple, get_args

from pydantic import BaseModel

from rulebridge._base import pacing
from rulebridge._base.errors import Invalid, Where, near_misses
from rulebridge._base.labels import fold, meant
from rulebridge._base.models import form_of
from rulebridge._base.text import LANGUAGES, message, say_in
from rulebridge._base.vocabulary import Tag
from rulebridge._play.game import Game, resolution_of
from rulebridge._play.performing import offered_choices
from rulebridge._play.resolution import Resolution
from rulebridge._powers.checking import parts_of
from rulebridge._powers.form.power import Power
from rulebridge._powers.form.when import When, Who
from rulebridge._powers.holding import read_entries, whole
from rulebridge._rules.rules import POWERS, Rules
from rulebridge._state.tokens import USUAL_SIDES, side_of
from rulebridge._views.lines import Note

_Words = defaultdict[str, set[str]]
"""By the name of a field or a stat, the words that have been written in it."""

_ASKING = ("when", "unless", "affects")
_OF_ROLLS = ("tags", "modifiers", "properties", "weapon")
_OF_EFFECTS = ("has", "lacks", "marked", "apply", "effect")
_USUAL_TAGS = ("potion", "spell", "saved", "not-saved")
"""No plugin declares them, and a potion is no slip for poison."""
_NO_CONDITIONS = frozenset({"hero", *USUAL_SIDES})
"""What a lone word for a token may be besides."""
_MOST_TOLD = 10


class Slip(NamedTuple):
    """A `word` at a `path` in a power, and the known words that are `near` it."""

    path: tuple[str | int, ...]
    word: str
    near: list[str]


def slips_in(game: Game, power: Power) -> list[Slip]:
    """The words in a power's `when`, `unless` and `affects` that look misspelt."""
    return _slips(resolution_of(game), power)


def _slips(run: Resolution, power: Power) -> list[Slip]:
    return [each for each in strange_words(run, power) if each.near]


def strange_words(run: Resolution, power: Power) -> list[Slip]:
    """Those that nothing at the table has, whether or not any is near."""
    slips, made_up = [], None
    for path, word, fields in _asked_in(run.rules, power):
        pacing.pause()
        if meant(word, _among(_declared(run.rules), fields)):
            continue
        made_up = made_up or _made_up(run, power)
        known = _among(_declared(run.rules), fields) | _among(made_up, fields)
        if meant(word, known):
            continue
        if "has" in fields and not meant(word, _NO_CONDITIONS):
            known |= _NO_CONDITIONS
        slips.append(Slip(path, word, near_misses(word, known)))
    return slips


def warn_of_slips(run: Resolution, token_ids: Iterable[str]) -> bool:
    """In the powers that a sync has given. Return whether there were any."""
    told = 0
    checked: list[object] = []
    for token_id in token_ids if run.rules.reads_powers and not run.rules.fault else ():
        pacing.progress()
        new, old = run.draft.find_token(token_id), run.draft.before.tokens.get(token_id)
        listed = new["stats"].get(POWERS) if new else None
        if not listed or listed in checked or (old and listed == old["stats"].get(POWERS)):
            continue
        checked.append(listed)
        for power in read_entries(listed):
            for _, word, near in _slips(run, power)[: _MOST_TOLD - told]:
                label, who = whole(run.rules, power).label, run.token(token_id)
                text = message("slip-in-power", who=who, power=label, name=word, names=near)
                run.lines.append(Note("warning", text, secret=True))
                told += 1
    return bool(told)


def _asked_in(rules: Rules, power: Power) -> Iterator[tuple[Where, str, Collection[str]]]:
    """Each word, with its path and the fields whose words it is likely to be one of."""
    for path, part in parts_of(power, ()):
        if isinstance(part, When):
            yield from (((*path, "tags"), word, _OF_ROLLS) for word in part.tags)
            yield from (((*path, "modifiers"), word, _OF_ROLLS) for word in part.modifiers)
        elif isinstance(part, Who):
            effects = filter(None, (*part.has, *part.lacks, part.marked))
            yield from ((path, word, (*_OF_EFFECTS, "id")) for word in effects)
            yield from (((*path, "side"), word, ["side"]) for word in part.side)
            yield from (((*path, "terrain"), word, ["terrain"]) for word in part.terrain)
            for typed, words in part.stats.items():
                stat = fold(meant(typed, _declared(rules)) or typed)
                yield from (((*path, "stats", typed), word, [stat]) for word in words)


def _among(words: _Words, fields: Iterable[str]) -> set[str]:
    return set().union(*(words.get(field, ()) for field in fields))


def _declared(rules: Rules) -> _Words:
    """By the plugins that are on, and in their libraries."""
    if "words" not in rules.cache:
        words: _Words = defaultdict(set)
        for entry in (*rules.library.powers.values(), *rules.library.creatures.values()):
            pacing.pause()
            is_trusted = rules.ruleset is not None and entry.plugin == rules.ruleset.id
            _gather(words, entry.data, skipped=() if is_trusted else _ASKING)
        for plugin in rules.plugins:
            for power in (
                plugin.table_powers(rules.options[plugin.id]) if plugin.table_powers else ()
            ):
                _gather(words, power)
            for name, info in plugin.stats.model_fields.items():
                choices = (*form_of(info).choices, *_literals(info.annotation))
                words[fold(info.alias or name)].update(map(fold, choices))
        tags = [tag.value for tag in Tag]
        words["tags"].update(tags, _USUAL_TAGS, rules.damage_types)
        words["has"].update(tags, map(fold, rules.condition_tags), *rules.condition_tags.values())
        words["id"].update(rules.library.powers)
        words["side"].update(USUAL_SIDES)
        for name, variants in rules.known_terrains.items():
            words["terrain"].update(map(fold, (name, *variants)))
        rules.cache["words"] = words
    declared: _Words = rules.cache["words"]
    return declared


def _made_up(run: Resolution, power: Power) -> _Words:
    """In the power itself, and on the table's tokens."""
    words: _Words = defaultdict(set)
    _gather(words, power)
    for token in run.draft.tokens().values():
        pacing.pause()
        _gather(words, token["stats"])
        words["side"].add(fold(side_of(token)))
        words["has"].update(fold(effect["name"]) for effect in token["effects"].values())
    words["weapon"].update(attack_names(run))
    return words


def attack_names(run: Resolution) -> dict[str, str]:
    """Each weapon that a token may attack with, by all that it is called in any language."""
    names: dict[str, str] = {}
    cache = run.draft.before.cache
    for token_id, token in run.draft.tokens().items():
        pacing.progress()
        stats, rules, own = cache.get(("weapons", token_id), (None, None, {}))
        if stats is not token["stats"] or rules is not run.rules:
            own = _weapons_of(run, token_id)
            cache["weapons", token_id] = token["stats"], run.rules, own
        names |= own
    return names


def _weapons_of(run: Resolution, token_id: str) -> dict[str, str]:
    spec, running = run.rules.actions.get("attack"), run.running
    try:
        choices = offered_choices(run, run.token(token_id), spec, "weapon") if spec else None
    except Invalid:  # a sheet that cannot be read is complained of when it is used
        choices, run.running = None, running
    return {
        fold(say_in(name, language)): choice.value
        for choice in choices or ()
        for name in filter(None, (choice.value, choice.label))
        for language in LANGUAGES
    }


def _gather(
    words: _Words, value: object, field: str = "", skipped: Collection[str] = _ASKING
) -> None:
    """What a GM's powers ask about is `skipped`, or a slip would vouch for itself."""
    if isinstance(value, BaseModel):
        value = {name: getattr(value, name) for name in value.model_fields_set}
    if isinstance(value, str):
        words[field].update(map(fold, value.split(",")))
    elif isinstance(value, Mapping):
        for name, each in value.items():
            if fold(name) not in skipped:
                _gather(words, each, fold(name), skipped)
    elif isinstance(value, list | tuple):
        for each in value:
            _gather(words, each, field, skipped)


def _literals(annotation: object) -> Iterator[str]:
    for each in get_args(annotation):
        yield from [each] if isinstance(each, str) else _literals(each)
