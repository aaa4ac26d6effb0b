"""In no bundled ruleset does a token's form take a mistyped number without a word."""

import pytest

from rulebridge._base.errors import Invalid
from rulebridge._state.tokens import TokenPatch
from rulebridge._syncing.creatures import creature
from rulebridge._table.figures import after_a_patch
from rulebridge._table.menus import describe_rules
from rulebridge.testing import Table

RULESETS = ["5e", "lm", "wanderers"]


def said_of(table, **stats):
    """The stats that the form would refuse or warn of."""
    try:
        patch = TokenPatch(stats=stats)
        return set(after_a_patch(table._table, "a", patch, table._gm)["stat_warnings"])
    except Invalid as error:
        return {error.where[-1]}


@pytest.mark.parametrize("typed", ["1o", "5о", "l0", "t", "1..5", "1 0"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_letter_for_a_digit_is_named_under_every_number(ruleset, typed):
    table = Table([ruleset], {"a": {}})
    fields = describe_rules(table._table, table._gm)["stats"]
    numbers = [field["name"] for field in fields if field["type"] in ("int", "number")]
    assert numbers
    assert [name for name in numbers if said_of(table, **{name: typed}) != {name}] == []


@pytest.mark.parametrize(
    ("ruleset", "stat", "typed"),
    [
        *(("5e", "str", 188), ("5e", "ac", 188), ("5e", "level", 55), ("5e", "level", 5.5)),
        *(("lm", "might", 188), ("lm", "damage", "+2"), ("wanderers", "agility", 550)),
        *(("lm", "initiative", 150), ("lm", "level", 111), ("lm", "damage", "1d66")),
        *(("5e", "saves", {"dex": 55}), ("5e", "attacks", {"axe": {"damage": "1d122"}})),
        *(("5e", "attacks", {"axe": {"damage": d}}) for d in ("26+4", "11d6", "1d6+222")),
        *(("5e", "attacks", {"axe": {field: 555}}) for field in ("bonus", "reach")),
        *(("5e", "speed", 3000), ("5e", "attack_count", 22), ("lm", "speed", 600)),
        *(("lm", "melee", 33), ("lm", "melee", -33), ("lm", "defence", -14), ("5e", "ac", -5)),
        *(("5e", "saves", {"dex": -55}), ("wanderers", "agility", -5)),
        *(("5e", "attacks", {"bow": odd}) for odd in ({"bonus": -55}, {"range": [80, 3200]})),
        *(("5e", "attacks", {"bow": odd}) for odd in ({"damage": "d6--2"}, {"range": [80, 32]})),
        *(("5e", "challenge", 1.4), ("5e", "challenge", 0.3)),
        *(("lm", "damage", "1d6--2"), ("lm", "attack_count", 11), ("lm", "damage", "22d6")),
    ],
)
def test_a_number_that_is_allowed_but_unlikely_is_warned_of(ruleset, stat, typed):
    assert said_of(Table([ruleset], {"a": {}}), **{stat: typed}) == {stat}


@pytest.mark.parametrize("ruleset", ["5e", "lm"])
@pytest.mark.slow
def test_no_number_of_a_creature_of_the_library_is_warned_of(ruleset):
    table = Table([ruleset], {"a": {}})
    rules = table._table.rules
    sheets = {name: creature(rules, name, "en").stats for name in rules.library.creatures}
    warned = {stat for stats in sheets.values() for stat in said_of(table, **stats)}
    assert sheets
    assert warned <= {"vulnerabilities"}  # the rakshasa's is left to the GM, and the form says so


@pytest.mark.parametrize("typed", ["-2d6", "−1d4+1", "2d66", "1d6--2"])
@pytest.mark.parametrize(
    ("action", "params"),
    [("damage", {}), ("heal", {}), ("save", {"ability": "dex", "dc": 10})],
)
def test_odd_dice_that_are_typed_for_one_action_are_warned_of(action, params, typed):
    box = "amount" if action == "heal" else "damage"
    result = Table(["5e"], {"a": {}}).do(action, target="a", with_=params | {box: typed})
    (warning,) = [line for line in result["cards"][0]["lines"] if line["kind"] == "warning"]
    assert warning["text"].endswith("Is it a slip?")


def test_damage_that_starts_with_a_minus_is_warned_of_but_a_later_part_is_not():
    assert said_of(Table(["lm"], {"a": {}}), damage="-1d6") == {"damage"}
    table = Table(["5e"], {"a": {}})
    assert said_of(table, attacks={"axe": {"damage": ["-1d6"]}}) == {"attacks"}
    assert said_of(table, attacks={"axe": {"damage": ["1d6", "-1d4"]}}) == set()


def warnings_on(result):
    return [line["text"] for line in result["cards"][0]["lines"] if line["kind"] == "warning"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"counters": {"slot-1": 11}}, ["a: “Level 1 slots” cannot be 11, and stops at 4."]),
        ({"counter_changes": {"slot-1": -5}}, ["a: “Level 1 slots” cannot be -1, and stops at 0."]),
        ({"counters": {"slot-1": 1}}, []),
    ],
)
def test_a_counter_that_is_cut_short_says_so(change, said):
    table = Table(["5e"], {"a": {"stats": {"slots": {1: 4}}}})
    assert warnings_on(table.do("adjust", target="a", with_=change)) == said


@pytest.mark.parametrize(("total", "warnings"), [(211, 1), (-211, 1), (30, 0)])
def test_an_initiative_far_from_the_others_is_warned_of(total, warnings):
    table = Table(["5e"], {"a": {}, "b": {}})
    table.do("start", with_={"initiative": {"a": 21, "b": 4}})
    result = table.do("set-initiative", target="a", with_={"initiative": total})
    assert len(warnings_on(result)) == warnings


@pytest.mark.parametrize(
    ("plugins", "action", "params", "box", "usual"),
    [
        (["wanderers"], "attack", {}, "damage", 6),
        (["wanderers"], "attack", {}, "bonus", -10),
        (["wanderers"], "attack", {}, "test_bonus", 20),
        (["lm", "tactical"], "attack", {}, "percent", 50),
        (["5e"], "save", {"ability": "dex"}, "dc", 15),
    ],
)
def test_a_wild_number_for_one_action_is_warned_of(plugins, action, params, box, usual):
    def warnings(number):
        table = Table(plugins, {"a": {}, "b": {"at": [5, 0], "hero": True}})
        return warnings_on(table.do(action, "a", "b", with_=params | {box: number}))

    assert warnings(usual) == []
    (warning,) = warnings(str(100 * usual))
    assert warning.endswith("Is it a slip?")
