"""Finds what a plugin has left untranslated: a missing message falls back silently."""

import re

from rulebridge._engine import menus
from rulebridge._engine.audience import Audience
from rulebridge._engine.rights import GM
from rulebridge.testing import Table
from support.rulebook import ROOT

_SHOWN = ("label", "help", "ruling", "description")


def keys_by_language(plugin):
    """The keys of a bundled plugin's English messages, and of its Russian ones."""
    folder = ROOT / "plugins" / f"rulebridge_{plugin.replace('-', '_')}" / "messages"
    texts = [(folder / f"{name}.ftl").read_text(encoding="utf-8") for name in ("en", "ru")]
    return [set(re.findall(r"^([\w-]+) =", text, re.M)) for text in texts]


def english_in_russian_menus(plugins, plugin):
    """The labels with no Russian letter in the table's forms, and in `plugin`'s options."""
    table = Table(plugins, {"a": {"hero": True}}, language="ru")
    rules = menus.describe_rules(table._table, Audience(table._table, GM, "ru", {}))
    rules["plugins"] = [each for each in rules["plugins"] if each["id"] == plugin]
    texts = _shown([rules, table.actions("a")])
    return [text for text in texts if not re.search("[а-яё]", text, re.I) and text != "English"]


def _shown(value):
    if isinstance(value, list):
        for each in value:
            yield from _shown(each)
    elif isinstance(value, dict):
        for name, each in value.items():
            if name in _SHOWN and isinstance(each, str) and each:
                yield each
            yield from _shown(each)
