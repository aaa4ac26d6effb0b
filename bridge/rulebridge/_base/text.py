"""Text in every language at once, with token names and secrets marked so they can be cut later."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Literal, Protocol, TypeAlias
from weakref import WeakSet

from rulebridge._base.message_file import MessageFile

Language: TypeAlias = Literal["en", "ru"]
LANGUAGES: tuple[Language, ...] = ("en", "ru")
Rendered: TypeAlias = str | dict[str, str]
"""What the journal keeps: one string for every language, or one for each."""

_NAME, _SECRET, _HITS, _PART, _END = "\x02", "\x04", "\x05", "\x1f", "\x03"
_MARK = re.compile(f"([{_NAME}{_SECRET}{_HITS}])([^{_PART}]*){_PART}([^{_END}]*){_END}")
_LIST_OF_NAMES = re.compile(f"{_NAME}[^{_END}]*{_END}(?:, {_NAME}[^{_END}]*{_END})+")

_PLAIN, _SEVERAL = (int, str), (list, tuple)

CATALOGUES: "WeakSet[Catalogue]" = WeakSet()
"""Those of the bridge and of every plugin that is loaded."""


class Catalogue:
    """Fluent files: `en.ftl`, and `ru.ftl` where there is one, in `folder` and its `topics`."""

    def __init__(self, folder: Path | None, topics: Sequence[str] = ()) -> None:
        self.folder = folder
        self.folders = [folder, *(folder / topic for topic in topics)] if folder else []
        self.missing: set[tuple[Language, str]] = set()
        self.render = lru_cache(maxsize=1024)(self._render)
        CATALOGUES.add(self)

    @cached_property
    def files(self) -> dict[Language, MessageFile]:
        found = {name: [each / f"{name}.ftl" for each in self.folders] for name in LANGUAGES}
        return {
            name: MessageFile(name, paths)
            for name, paths in found.items()
            if paths and paths[0].is_file()
        }

    @cached_property
    def _keys(self) -> set[str]:
        return {key for file in self.files.values() for key in file.templates}

    def forget(self) -> None:
        """Start counting missing messages afresh."""
        self.render.cache_clear()
        self.missing.clear()

    def has(self, key: str) -> bool:
        return key in self._keys

    def translation(self, key: str, language: Language) -> str | None:
        """A message without blanks, whose English comes from elsewhere."""
        file = self.files.get(language)
        return file.templates.get(key) if file else None

    def _render(self, key: str, args: tuple[tuple[str, object], ...]) -> Rendered:
        en, ru = self._format("en", key, args), self._format("ru", key, args)
        fallback = ru if en is None else en
        if fallback is None:
            shown = (pick(_thaw(value), "en") for _, value in args)
            fallback = " ".join([humanise(key), *shown])
        return {"en": fallback, "ru": ru or fallback}

    def _format(
        self, language: Language, key: str, args: tuple[tuple[str, object], ...]
    ) -> str | None:
        file = self.files.get(language)
        if file is None or key not in file.templates:
            if file is not None or language == "en":
                self.missing.add((language, key))
            return None
        values = dict(args)
        for name, value in args:
            if isinstance(value, tuple):
                values[name] = pick(dict(value), language)
        text, whole = file.format(key, values)
        if not whole:
            self.missing.add((language, key))
        return text


class Text:
    """A message that each reader gets in their own language. Make one with `Plugin.text`."""

    __slots__ = ("_args", "_catalogue", "_key")

    def __init__(self, catalogue: Catalogue, key: str, args: Mapping[str, object]) -> None:
        self._catalogue, self._key, self._args = catalogue, key, args

    def __str__(self) -> str:
        return pick(render(self), "en")

    def __repr__(self) -> str:
        return f"Text({self._key!r})"


Words: TypeAlias = Text | str
"""Anything shown to people: a `Text`, or a plain string that is the same in every language."""


def render(words: Words) -> Rendered:
    if isinstance(words, str):
        return words
    catalogue, key, args = words._catalogue, words._key, words._args  # noqa: SLF001 - not for plugins
    return catalogue.render(key, tuple([(k, _freeze(v)) for k, v in args.items()]) if args else ())


def _freeze(value: object) -> object:
    """Make an argument hashable, so that a message is formatted once however often it is said."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, float):
        return plain_number(round(value, 2))
    if isinstance(value, Text):
        value = render(value)
    if isinstance(value, dict):
        return tuple(value.items())
    if isinstance(value, _SEVERAL):
        parts = [_thaw(_freeze(item)) for item in value]
        return tuple((lang, ", ".join(pick(part, lang) for part in parts)) for lang in LANGUAGES)
    return str(value)


def _thaw(value: object) -> Rendered:
    return dict(value) if isinstance(value, tuple) else str(value)


def pick(text: Rendered, language: str) -> str:
    return text if isinstance(text, str) else text.get(language) or text["en"]


def say_in(words: Words, language: str) -> str:
    """As the GM reads it."""
    return uncut(pick(render(words), language))


def humanise(name: str) -> str:
    spaced = name.replace("_", " ").replace("-", " ")
    return spaced[:1].upper() + spaced[1:]


def plain_number(value: float) -> float:
    """Turn 5.0 into 5, as people write it."""
    return int(value) if value == int(value) else value


def mark_name(token_id: str, name: str) -> str:
    return f"{_NAME}{token_id}{_PART}{name}{_END}"


def mark_secret(token_id: str, value: object) -> str:
    return f"{_SECRET}{token_id}{_PART}{uncut(str(value))}{_END}"


def mark_hits(token_id: str, hits: int) -> str:
    return f"{_HITS}{token_id}{_PART}{hits}{_END}"


def named_in(text: Rendered) -> list[str]:
    """The ids of the tokens that a text names."""
    return [mark[2] for mark in _MARK.finditer(pick(text, "en")) if mark[1] == _NAME]


_shown = itemgetter(3)


def uncut(text: str) -> str:
    """The text as the GM reads it."""
    return _MARK.sub(_shown, text) if _END in text else text


class Reader(Protocol):
    """One who sees only some tokens, and knows the numbers of fewer."""

    def sees(self, token_id: str) -> bool: ...

    def knows(self, token_id: str) -> bool: ...

    def knows_hits(self, token_id: str) -> bool: ...

    @property
    def someone(self) -> str: ...


def cut(text: str, reader: Reader) -> str:
    def replace(mark: re.Match[str]) -> str:
        if mark[1] == _NAME:
            return mark[3] if reader.sees(mark[2]) else reader.someone
        known = reader.knows_hits(mark[2]) if mark[1] == _HITS else reader.knows(mark[2])
        return mark[3] if known else "?"

    def shorten(names: re.Match[str]) -> str:
        marks = list(_MARK.finditer(names[0]))
        return ", ".join(mark[0] for mark in marks if reader.sees(mark[2])) or marks[0][0]

    if f"{_END}, {_NAME}" in text:
        text = _LIST_OF_NAMES.sub(shorten, text)
    return _MARK.sub(replace, text) if _END in text else text


BRIDGE = Catalogue(
    Path(__file__).with_name("messages"), ("hosting", "importing", "library", "pictures")
)


def message(key: str, /, **args: object) -> Text:
    """One of the bridge's own messages."""
    return Text(BRIDGE, key, args)
