"""The ways in which a request ends without a change."""

import difflib
import errno
from collections.abc import Iterable, Sequence

from rulebridge._base.labels import Label, labels_of
from rulebridge._base.text import BRIDGE, LANGUAGES, Words, message, uncut

Where = tuple[str | int, ...]
_UNLABELLED = ("token", "scene", "plugin", "table", "type")


class Invalid(ValueError):
    """Bad input. The sender gets an `error` with `reason`; `where` is the path of the field."""

    code = "invalid"

    def __init__(self, reason: Words, where: Sequence[str | int] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.where: Where = tuple(where)

    def __str__(self) -> str:
        return uncut(f"{field_of(self)}: {self.reason}" if self.where else str(self.reason))


class Explained(Exception):
    """A failure of the machine, not of the input, whose `reason` is for the user."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason)
        self.reason = reason


class Located(Invalid):
    """A fault with its line. `inner` is the same with its path, for a document within another."""

    def __init__(self, line: int, inner: Invalid) -> None:
        named = [step for step in inner.where if isinstance(step, str)]
        cause = inner.reason
        if named:
            cause = message("in-field", field=".".join(named), cause=cause)
        super().__init__(message("at-line", line=str(line), cause=cause))
        self.line, self.inner = line, inner


def at_line(line: int, cause: Words) -> Invalid:
    return Located(line, Invalid(cause))


def field_of(error: Invalid) -> str:
    return ".".join(map(str, error.where))


def in_words(error: Exception) -> Words:
    """What `str` gives, in every language that we have it in."""
    if isinstance(error, Invalid):
        cause = error.reason
        return message("in-field", field=field_of(error), cause=cause) if error.where else cause
    if isinstance(error, Explained):
        return error.reason
    english = getattr(error, "strerror", None) or str(error)
    name = getattr(error, "sqlite_errorname", type(error).__name__)
    if isinstance(error, OSError) and error.errno and error.errno in errno.errorcode:
        name = errno.errorcode[error.errno]
    key = f"system-{name.lower()}"
    texts = {each: BRIDGE.translation(key, each) or english for each in LANGUAGES}
    return message("as-given", text=texts)


def inside(error: Invalid, *outer: str | int) -> Invalid:
    """The same error, with the path of what holds its field put first."""
    error.where = (*outer, *error.where)
    return error


class Forbidden(Invalid):
    code = "forbidden"


class PluginFault(Invalid):
    """A plugin raised or looped. `place` is the file and line, for its author."""

    code = "plugin-fault"

    def __init__(self, plugin: str, cause: str, place: str) -> None:
        super().__init__(message("plugin-fault", plugin=plugin, cause=cause))
        self.plugin, self.cause, self.place = plugin, cause, place


NOT_APPROVED, CANCELLED = "bridge.approval", "bridge.cancelled"
"""The rules named by an action that a person has stopped."""


class Refused(Exception):
    """The rules say no, and nothing changes.

    Raise it only where not even the GM could go on. Otherwise call `Game.refuse`.
    """

    def __init__(self, rule: str, reason: Words) -> None:
        super().__init__(rule)
        self.rule = rule
        self.reason = reason


class Overrulable(Refused):
    """A refusal that the GM may overrule with `force`."""


def unknown(kind: str, name: object, valid: Iterable[str], where: Where = ()) -> Invalid:
    """The error for a misspelt name. `kind` picks the message `unknown-KIND`."""
    what = message(f"unknown-{kind}", name=brief(name))
    names = sorted(valid)
    labels = [] if kind in _UNLABELLED else labels_of(names)
    return Invalid(suggest(what, name, names, labels), where)


def suggest(what: Words, name: object, valid: Iterable[str], labels: Sequence[Label] = ()) -> Words:
    names = sorted(valid)
    if near := _nearest(name, names, labels, 0.6):
        return message("did-you-mean", what=what, names=near)
    if 0 < len(names) <= 40:
        # Of a name's labels, the shortest is the thing itself, and not an option about it.
        shortest_last = sorted(labels, key=lambda label: -len(label.text))
        russian = {label.name: label.text for label in shortest_last if label.language == "ru"}
        listed = [{"en": each, "ru": russian.get(each, each)} for each in names]
        return message("choose-from", what=what, names=listed)
    return what


def near_misses(typed: object, names: Iterable[str]) -> list[str]:
    """Up to three of `names`, or of their labels, that `typed` may well be a slip for."""
    names = sorted(names)
    return _nearest(typed, names, labels_of(names), 0.75)


def _nearest(typed: object, names: list[str], labels: Sequence[Label], cutoff: float) -> list[str]:
    """One spelling of each: the name, or the label, that is most like what was typed."""
    spellings = {label.text.casefold(): (label.name, label.text) for label in labels}
    spellings |= {name.casefold(): (name, name) for name in names}
    near: dict[str, str] = {}
    for spelling in difflib.get_close_matches(brief(typed).casefold(), spellings, 6, cutoff):
        near.setdefault(*spellings[spelling])
    return list(near.values())[:3]


def brief(value: object) -> str:
    """A user's value, short and printable enough to quote back."""
    text = str(value)
    text = text if len(text) <= 80 else text[:79] + "…"
    return "".join(char if char.isprintable() else "�" for char in text)
