"""Bad rules are refused with their line, and files as people save them read like clean ones."""

import json
import re
import shutil

import jsonschema
import pytest

from rulebridge._files.documents import read_documents
from rulebridge.api import Invalid
from rulebridge.testing import Table, cases
from support.rulebook import ROOT

EXAMPLE = ROOT / "examples" / "house-rules"
GOOD = "rules:\n  - name: Luck\n    bonus: 2\n"


def table(text=GOOD, **fields):
    tokens = {"ada": {}, "bran": {"at": [5, 0]}}
    return Table(["lm", "house-rules"], tokens, options={"house-rules": {"text": text}}, **fields)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (GOOD + "    bonsu: 1", 4, "Did you mean: bonus"),
        (GOOD + "  - name: Idle", 4, "does nothing"),
        (GOOD + "  - {name: LUCK, bonus: 1}", 4, "already called"),
        (GOOD + "    damage: lots", 4, "not a dice formula"),
        (GOOD + "    when: {outcome: hit}", 3, "before the dice are rolled"),
        (GOOD + "    roll: save\n    damage: 1", 5, "Change its “roll”"),
        (GOOD + "    roll: damage", 3, "not “bonus”"),
        (GOOD + "    when: {within: '1,500'}", 4, "could be read two ways"),
        (GOOD + "    when:\n      by: {terrain: swamps}", 5, "Terrains: swamp"),
        (GOOD + "\twhen: {}", 4, "tab"),
        ("terrains:\n  ice: {speed: 30 ft}", 2, "not a share of speed"),
        ("tables:\n  lm.wepons: {}", 2, "Tables: lm.weapons"),
        ("tables:\n  lm.weapons:\n    daggr: {}", 3, "Rows: dagger"),
        ("tables:\n  lm.weapons:\n    dagger:\n      damge: 1", 4, "Did you mean: damage"),
        ("tables:\n  lm.weapons:\n    dagger:\n      weight: 1.5", 4, "a whole number"),
        ("rules: !!python/object/apply:os.getcwd [x]", 1, "names with values"),
    ],
)
def test_bad_rules_are_refused_with_their_line_and_the_old_ones_stay(text, line, cause):
    played = table()
    with pytest.raises(Invalid, match=f"line {line}: .*{cause}"):
        played.configure(options={"house-rules": {"text": text}})
    assert played.do("attack", "ada", "bran", dice={"attack": 1})["total"] == 3


def test_json_with_a_comment_and_a_whole_number_with_a_point():
    played = table('{\n  // ours\n  "rules": [{"name": "Luck", "bonus": 2.0}]\n}')
    assert played.do("attack", "ada", "bran", dice={"attack": 1})["total"] == 3


def test_a_plugin_whose_table_the_rules_rewrite_cannot_go_unnoticed():
    played = table("tables: {lm.weapons: {dagger: {damage: 1d6}}}")
    with pytest.raises(Invalid, match=r"house-rules.*lm\.weapons"):
        played.configure(plugins=["wanderers", "house-rules"])


def test_a_name_that_looks_misspelt_gets_a_warning_and_a_made_up_one_does_not():
    played = table()
    text = "rules: {name: Kick, when: {target: pron, by: flaming-blade, tags: mele}, bonus: 1}"
    played.configure(options={"house-rules": {"text": text}})
    assert "“pron”" in played.card()
    assert "prone" in played.card()
    assert "melee" in played.card()
    assert "flaming" not in played.card()


def test_a_misspelt_side_is_not_taken_for_a_condition():
    played = table()
    played.configure(
        options={"house-rules": {"text": "rules: {name: A, when: {by: heros}, bonus: 1}"}}
    )
    assert "heroes" in played.card()


def scenario(tmp_path, option):
    path = tmp_path / "fight.yaml"
    path.write_text(
        "plugins: [lm, house-rules]\ntokens: {a: , b: {at: [5, 0]}}\n"
        "steps: [{do: attack, by: a, target: b, dice: {attack: 1}, expect: {total: 3}}]\n"
        f"options:\n  house-rules:\n    text:{option}",
        encoding="utf-8",
    )
    return cases(path)[0]


def test_a_scenario_has_its_rules_inline_as_text_or_in_a_file(tmp_path):
    (tmp_path / "ours.yaml").write_text(GOOD, encoding="utf-8")
    inline = "\n      rules: [{name: Luck, bonus: 2}]"
    for option in (inline, f" |{inline}", " {file: ours.yaml}"):
        scenario(tmp_path, option).check()


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("\n      rules:\n        - name: A\n          bonsu: 2", "line 9: .*rules.bonsu"),
        ("\n      tables:\n        lm.weapons:\n          daggr: {}", "line 9: .*no row"),
        (" {file: bad.yaml}", "line 6: .*bad.yaml: line 4: rules.bonsu"),
        (" {file: none.yaml}", "line 6: .*none.yaml: cannot read"),
        (" bad.yaml", "write {file: bad.yaml}"),
    ],
)
def test_a_fault_in_a_scenarios_rules_has_its_own_line(tmp_path, option, said):
    (tmp_path / "bad.yaml").write_text(GOOD + "    bonsu: 1", encoding="utf-8")
    with pytest.raises(AssertionError, match=said):
        scenario(tmp_path, option).check()


def retyped(*changes):
    def save(text):
        for old, new in changes:
            text = text.replace(old, new)
        return text.encode()

    return save


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"```yaml\n{text}```\n".encode(),
        retyped(("apply: prone", "apply: Ｐrone."), ("tags: melee\n", "tags: melee, Melee\n")),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode("cp1251"),
        retyped(("name:", "Name:"), ("melee", "MELEE"), ("health_at_most", "Health At Most")),
        retyped(("ice", "Ice"), ("dagger", "Dagger"), ("lm", "LM"), ("flaming-b", "Flaming B")),
        retyped(("+2", '"2"'), ("25%", "'25'"), ("hp: 3", 'hp: "3"'), ("melee: 3", "melee: +3")),
        retyped(("[-10, 0]", "[-10 ft, 0 ft]"), ("cost: 20", "cost: 20 ft"), ("1d6", "1К6")),
    ],
)
def test_the_example_plays_the_same_however_it_is_saved(tmp_path, save):
    def cards(folder):
        case = cases(folder / "scenario.yaml")[0]
        case.check()
        given = case._written.read()
        played = Table(given.plugins, given.tokens, scene=given.scene, options=given.options)
        played.do("attack", "andros", "bandit", dice={"attack": 10, "damage": [6, 2]})
        return played.card()

    clean = shutil.copytree(EXAMPLE, tmp_path / "clean")
    for file in clean.iterdir():
        text = file.read_text(encoding="utf-8").replace("Backs to the wall", "Спиной к стене")
        file.write_text(text, encoding="utf-8")
        (tmp_path / file.name).write_bytes(save(text))
    assert cards(tmp_path) == cards(clean)
    assert "Спиной к стене +2" in cards(tmp_path)


@pytest.mark.parametrize("name", ["house-rules", "scenario"])
def test_an_editor_accepts_the_example_and_marks_a_slip(name):
    schema = json.loads((ROOT / "schemas" / f"{name}.json").read_bytes())
    value = read_documents((EXAMPLE / f"{name}.yaml").read_text(encoding="utf-8"))[0].value
    jsonschema.validate(value, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(value | {"rulez": []}, schema)


def test_every_listing_on_its_page_is_accepted():
    page = (ROOT / "docs" / "plugins" / "house-rules.md").read_text(encoding="utf-8")
    listings = re.findall(r"```yaml\n(.*?)```", page, re.S)
    assert len(listings) >= 3
    for text in listings:
        options = {"house-rules": {"text": text}}
        game = "5e" if "of 5e" in text else "lm"
        result = table("").configure(plugins=[game, "terrain", "house-rules"], options=options)
        assert "slip" not in str(result["cards"])
