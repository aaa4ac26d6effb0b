"""The messages of one language, from its Fluent files."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from rulebridge._base import watchdog

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle


class MessageFile:
    def __init__(self, language: str, files: Sequence[Path]) -> None:
        self._language = language
        text = "\n".join(file.read_text(encoding="utf-8-sig") for file in files)
        # A rule may be the first to need them, and is not to blame for how many there are.
        entries = watchdog.uncounted(lambda: parse(text, with_spans=False).body)
        self.templates = {
            entry.id.name: _template(entry.value)
            for entry in entries
            if isinstance(entry, ast.Message) and entry.value
        }
        self._resource = ast.Resource(_for_fluent(entries, self.templates))

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle

        bundle = FluentBundle([self._language], use_isolating=False)
        bundle.add_resource(self._resource)
        return bundle

    def format(self, key: str, values: Mapping[str, object]) -> tuple[str, bool]:
        """The text, and whether it had all that it needs."""
        template = self.templates[key]
        if template is not None:
            try:
                shown = {k: v if isinstance(v, str) else self._show(v) for k, v in values.items()}
                return template.format_map(shown), True
            except KeyError as lacking:
                (name,) = lacking.args
                return self.format(key, {**values, name: name})[0], False
        pattern = self._bundle.get_message(key).value
        text, errors = self._bundle.format_pattern(pattern, dict(values)) if pattern else ("", [])
        return str(text), not errors

    def _show(self, value: object) -> str:
        if isinstance(value, int) and abs(value) < 1000:
            return str(value)
        number = f"{value:,}"
        return number.replace(",", "\u00a0").replace(".", ",") if self._language == "ru" else number


def _template(pattern: ast.Pattern) -> str | None:
    """A format string, if it is only text and variables: Fluent would take a fifth of an attack."""
    parts = []
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            parts.append(element.value)
        elif isinstance(element.expression, ast.VariableReference):
            parts.append(f"{{{element.expression.id.name}}}")
        else:
            return None
    return "".join(parts)


class _References(Visitor):
    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.names.add(node.id.name)


def _for_fluent(
    entries: Sequence[ast.EntryType], templates: Mapping[str, str | None]
) -> list[ast.EntryType]:
    """All but the messages whose templates will do. Parsed, those would take megabytes."""
    quoted = _References()
    quoted.visit(entries)
    done = {name for name, template in templates.items() if template is not None} - quoted.names
    return [e for e in entries if not (isinstance(e, ast.Message) and e.id.name in done)]
