"""`--dev` loads a plugin from its folder, and again on every save."""

import pytest

from support.authoring import lucky, put
from support.wire import Server, environment, rulebridge

TOKENS = {"ada": {"hp": 5, "max_hp": 10, "owners": ["ann"]}, "bran": {"at": [5, 0], "hp": 99}}


def bonus(gm):
    return gm.do("attack", "ada", "bran", dice={"attack": 1})["total"] - 1


def test_a_save_reloads_and_a_bad_one_shows_its_line_while_the_last_good_one_plays(tmp_path):
    rulebridge("new-plugin", tmp_path / "grit")
    code = tmp_path / "grit" / "rulebridge_grit" / "__init__.py"
    good = code.read_text(encoding="utf-8")
    with Server(tmp_path, "--dev", tmp_path / "grit") as server:
        gm = server.table(["duel", "grit"], TOKENS)
        player = server.join(gm.table, "ann")
        assert bonus(gm) == 2

        code.write_text(good.replace("int = 2", "int = 3"), encoding="utf-8")
        assert gm.until(type="rules")["broken"] == []
        assert bonus(gm) == 3

        code.write_text(good.replace("int = 2", "int = two"), encoding="utf-8")
        place = "__init__.py, line 11: bonus: int = two"
        assert place in gm.until(type="rules")["broken"][0]["place"]
        assert place in gm.until(type="error")["message"]
        assert place in server.log.read_text(encoding="utf-8")
        assert "__init__" not in str(player.drain())
        assert bonus(gm) == 3

        code.write_text(good, encoding="utf-8")
        words = code.parent / "messages" / "en.ftl"
        words.write_text("rule-desperate = Last gasp\n", encoding="utf-8")
        while "Last gasp" not in str(gm.do("attack", "ada", "bran", dice={"attack": 1})):
            gm.until(type="rules")
        assert bonus(gm) == 2


def test_one_file_will_do_and_it_displaces_its_installed_copy(tmp_path):
    put(tmp_path / "site", "lucky", lucky("lucky", 1))
    file = tmp_path / "lucky.py"
    file.write_text("oops(", encoding="utf-8")
    with Server(tmp_path, "--dev", file, env=environment(tmp_path / "site")) as server:
        gm = server.table(["duel"], TOKENS)
        assert "SyntaxError" in gm.ask("rules")["broken"][0]["reason"]
        file.write_text(lucky("lucky", 7), encoding="utf-8")
        gm.until(type="rules")
        gm.ask("configure", plugins=["duel", "lucky"])
        assert bonus(gm) == 7


@pytest.mark.parametrize(
    ("manifest", "said"),
    [
        (None, "has no pyproject.toml"),
        ("[project", "cannot be read"),
        ("[project.entry-points.rulebridge]\nx = 'not a module!'", "cannot be read"),
        ("[project.entry-points.rulebridge]\nx = 'gone'", "There is no module gone"),
        ("[project]\nname = 'x'", "lists nothing under [project.entry-points.rulebridge]"),
    ],
)
def test_a_folder_that_is_no_plugin_is_named(tmp_path, manifest, said):
    if manifest:
        (tmp_path / "pyproject.toml").write_text(manifest, encoding="utf-8")
    done = rulebridge("serve", "--port", 0, "--data", tmp_path / "data", "--dev", tmp_path)
    assert done.returncode == 1
    assert said in done.stderr
    assert "Traceback" not in done.stderr
