"""Plain messages skip Fluent, and read as they would through it."""

import pytest
from fluent.runtime import FluentBundle, FluentResource

from rulebridge._base.message_file import MessageFile

TEXT = """
-game = Embers
blade = sword
hurt = { $who } loses { $hits }
armed = { $who } draws a { blade } in { -game }
told = Alas: { hurt }
blades =
    { $count ->
        [one] a { blade }
       *[other] { $count } of them
    }
"""


@pytest.mark.parametrize("key", ["blade", "hurt", "armed", "told", "blades"])
@pytest.mark.parametrize("values", [{"who": "Ann", "hits": 1200, "count": 1}, {"count": 2}])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_message_reads_as_fluent_has_it(tmp_path, key, values, language):
    path = tmp_path / "messages.ftl"
    path.write_text(TEXT, "utf-8")
    fluent = FluentBundle([language], use_isolating=False)
    fluent.add_resource(FluentResource(TEXT))
    text, errors = fluent.format_pattern(fluent.get_message(key).value, values)
    assert MessageFile(language, [path]).format(key, values) == (text, not errors)
