"""The four tables, face by face, and how long their results last."""

import pytest

from support.lm import Fight, refusal

KITTED = {"armour": ["helmet"], "shield": True, "defence": 8, "melee": 0, "missile": 0}
"""An EDC of 12, with something of each kind to lose."""


def faces(*spans):
    """Each of the twenty faces with its result, from the last face of each span."""
    return [(n, next(result for last, result in spans if n <= last)) for n in range(1, 21)]


def state(fight, name, hurt_by=0):
    """All that has come over a token, as one set."""
    effects = {effect["name"] for effect in fight.tokens[name]["effects"]}
    extra = 30 - fight.hp(name) - hurt_by
    return fight.has(name) | effects | ({f"-{extra}"} if extra else set())


def critical(fight, face, **dice):
    return fight.attack(attack=20, damage=1, critical=face, **{"extra": [3, 4], **dice})


def fumble(fight, face, **dice):
    return fight.attack(attack=1, fumble=face, extra=3, **dice)


@pytest.mark.rule("lm.critical")
@pytest.mark.parametrize(
    ("face", "result"),
    faces(
        (4, {"dazed"}),
        (8, {"stunned"}),
        (12, {"prone"}),
        (14, {"lost-armour"}),
        (16, {"broken-shield"}),
        (18, {"-3"}),
        (19, {"-7", "maimed"}),
        (20, {"-29", "dead"}),
    ),
)
def test_melee_critical(face, result):
    fight = Fight({"melee": 2}, KITTED)
    assert critical(fight, face)["outcome"] == "critical"
    assert state(fight, "b", 1) == result


@pytest.mark.rule("lm.critical")
@pytest.mark.parametrize(
    ("face", "result"),
    faces(
        (5, {"dazed"}),
        (10, {"stunned"}),
        (16, {"prone"}),
        (18, {"-3"}),
        (19, {"-7", "maimed"}),
        (20, {"-29", "dead"}),
    ),
)
def test_missile_critical(face, result):
    fight = Fight({"missile": 2, "weapon": "bow"}, KITTED)
    assert critical(fight, face)["outcome"] == "critical"
    assert state(fight, "b", 1) == result


@pytest.mark.rule("lm.fumble")
@pytest.mark.parametrize(
    ("face", "result"),
    faces(
        (1, set()),
        (5, {"dazed"}),
        (10, {"stunned"}),
        (13, {"prone"}),
        (15, {"lost-armour"}),
        (17, {"dropped-weapon"}),
        (18, {"broken-weapon"}),
        (19, {"ally -3"}),
        (20, {"-3"}),
    ),
)
def test_melee_fumble(face, result):
    fight = Fight(KITTED, c={"hero": True, "at": [0, 5]})
    assert fumble(fight, face)["outcome"] == "fumble"
    assert state(fight, "a") | {f"ally {each}" for each in state(fight, "c")} == result


@pytest.mark.rule("lm.fumble")
@pytest.mark.parametrize(
    ("face", "result"),
    faces(
        (1, set()),
        (4, {"blurred"}),
        (8, {"dazzled"}),
        (10, {"dazed"}),
        (12, {"stunned"}),
        (13, {"lost-armour"}),
        (14, {"broken-weapon"}),
        (19, {"ally -3"}),
        (20, {"-3"}),
    ),
)
def test_missile_fumble(face, result):
    fight = Fight(KITTED | {"weapon": "bow"}, c={"hero": True, "at": [0, 300]})
    assert fumble(fight, face)["outcome"] == "fumble"
    assert state(fight, "a") | {f"ally {each}" for each in state(fight, "c")} == result


@pytest.mark.rule("lm.critical")
@pytest.mark.parametrize(
    ("a", "tactics", "face", "outcome"),
    [
        ({}, None, 17, "critical"),
        ({}, None, 16, "hit"),
        ({"hero": False, "major": True}, None, 20, "hit"),
        ({}, ["knockdown"], 20, "hit"),
    ],
)
def test_only_a_heros_damaging_blow_ten_over_is_critical(a, tactics, face, outcome):
    assert Fight({"melee": 5, **a}).attack(attack=face, tactics=tactics)["outcome"] == outcome


@pytest.mark.rule("lm.critical")
def test_what_is_lost_is_gone_on_the_next_blow_and_then_the_flesh_pays():
    fight = Fight({"melee": 9}, {"armour": ["helmet", "breastplate"], "shield": True})
    seen = []
    for face in (13, 13, 13, 15, 15, 15):
        critical(fight, face, pick=2)
        fight.sync({"b": {"stats": {"shield": True}}})
        seen.append((fight.edc(), fight.hp()))
    assert seen == [(16, 29), (14, 28), (14, 24), (12, 23), (12, 22), (12, 18)]
    fight.attack("b", "a", attack=12, damage=3)
    assert (fight.hp("a"), fight.nonlethal("a")) == (30, 3)
    fight.do("adjust", "b", with_={"lift": ["broken-shield"]})
    assert fight.edc() == 14


@pytest.mark.rule("lm.critical")
def test_extra_damage_is_part_of_the_blow_and_outright_death_has_no_roll():
    fight = Fight({"melee": 2}, {"hp": 1, "major": True})
    critical(fight, 17, death=15)
    assert fight.has() == {"incapacitated"}
    fight.do("undo")
    critical(fight, 20, death=20)
    assert (fight.has(), "Death roll" in fight.card()) == ({"dead"}, False)


@pytest.mark.rule("lm.critical")
def test_a_maimed_token_loses_another_limb_each_time():
    fight = Fight({"melee": 2})
    for limb in ("left arm", "right arm"):
        critical(fight, 19, pick=1)
        assert f"loses the {limb}" in fight.card()


@pytest.mark.rule("lm.critical")
@pytest.mark.parametrize(("face", "penalty"), [(1, -2), (5, -4)])
def test_a_daze_or_stun_bites_in_the_next_round_only(face, penalty):
    fight = Fight({"melee": 2})
    fight.start()
    fight.go("a")
    critical(fight, face)
    fight.go("b")
    assert fight.bonus("b", "a") == 0
    for expected in (penalty, 0):
        fight.go("a")
        assert fight.edc() == 12 + expected
        fight.go("b")
        assert fight.bonus("b", "a") == expected


@pytest.mark.rule("lm.critical")
def test_a_second_stun_does_not_suspend_the_first():
    fight = Fight({"melee": 2})
    fight.start()
    penalties = []
    for stuns in (True, True, False, False):
        fight.go("a")
        if stuns:
            critical(fight, 5)
        fight.go("b")
        penalties.append(fight.bonus("b", "a"))
    assert penalties == [0, -4, -4, 0]


@pytest.mark.rule("lm.critical")
def test_prone_counts_from_now_to_the_end_of_the_next_round():
    fight = Fight({"melee": 2}, c={"hero": True, "at": [5, 5]})
    fight.start()
    fight.go("a")
    critical(fight, 9)
    assert fight.do("next")["turn"] == ["c"]
    assert fight.edc("b", "c") == 8
    fight.go("movement")
    assert refusal(fight.move("b", 10)) == refusal(fight.attack("b", "a")) == "lm.critical"
    assert fight.go("b")["round"] == 3
    assert fight.has() == set()


@pytest.mark.rule("lm.fumble")
@pytest.mark.parametrize(("condition", "penalty"), [("blurred", -2), ("dazzled", -4)])
def test_poor_sight_spoils_missiles_only(condition, penalty):
    fight = Fight({"conditions": [condition]})
    assert (fight.bonus(using={"weapon": "bow"}), fight.bonus()) == (penalty, 0)
    assert fight.edc("a", "b") == 12


@pytest.mark.rule("lm.fumble")
@pytest.mark.parametrize(
    ("a", "face", "outcome"),
    [
        ({"luck": 12}, 1, "fumble"),
        ({"luck": 12}, 2, "hit"),
        ({"luck": 13}, 1, "hit"),
        ({"luck": 13, "hero": False}, 1, "fumble"),
        ({"luck": 13, "hero": False, "major": True}, 1, "hit"),
        ({"weapon": "natural", "hero": False}, 1, "hit"),
        ({"favoured": "sword"}, [1, 2], "hit"),
    ],
)
def test_who_fumbles_on_a_one(a, face, outcome):
    assert Fight({"melee": 11, **a}).attack(attack=face)["outcome"] == outcome


@pytest.mark.rule("lm.fumble")
@pytest.mark.parametrize(
    ("a", "face", "result"),
    [
        ({}, 14, {"prone"}),
        ({"weapon": "bow"}, 13, {"prone"}),
        ({"weapon": "fists"}, 16, {"prone"}),
        ({"weapon": "fists"}, 18, {"prone"}),
        ({"magic_weapon": True}, 18, set()),
        ({"magic_weapon": "spear"}, 18, {"broken-weapon"}),
        ({"weapon": "bow", "magic_weapon": "bow"}, 14, set()),
        ({}, 19, {"-3"}),
        ({"weapon": "bow"}, 15, {"-3"}),
    ],
)
def test_a_fumble_with_nothing_to_lose_or_nobody_to_hit(a, face, result):
    fight = Fight(a, c={"hero": True, "at": [0, 305]})
    fumble(fight, face)
    assert state(fight, "a") == result


@pytest.mark.rule("lm.fumble")
def test_one_of_several_allies_is_picked():
    fight = Fight(c={"hero": True, "at": [0, 5]}, d={"hero": True, "at": [0, -5]})
    fumble(fight, 19, pick=2)
    assert (fight.hp("c"), fight.hp("d")) == (30, 27)


@pytest.mark.rule("lm.fumble")
def test_a_dropped_weapon_takes_an_action_to_pick_up():
    fight = Fight()
    assert refusal(fight.do("pick-up", "a")) == "lm.fumble"
    fight.start()
    fight.go("a")
    fumble(fight, 16)
    fight.go("a")
    assert refusal(fight.attack(using={"weapon": "sword"})) == "lm.fumble"
    fight.attack(attack=12, damage=2)
    fight.go("a")
    fight.do("pick-up", "a")
    assert refusal(fight.attack()) == "lm.phases"
    fight.go("a")
    fight.attack(attack=12, damage=6)
    assert (fight.hp(), fight.nonlethal()) == (24, 2)


@pytest.mark.rule("lm.fumble")
@pytest.mark.parametrize("spare", [{"off_hand": "sword"}, {"weapon": "spear"}])
def test_after_a_break_another_weapon_serves(spare):
    fight = Fight()
    fumble(fight, 18)
    fight.sync({"a": {"stats": spare}})
    fight.attack(attack=12, damage=6)
    assert fight.hp() == 24


@pytest.mark.rule("lm.fumble")
@pytest.mark.parametrize(("face", "left"), [(1, 28), (11, 30), (16, 30)])
def test_a_bad_fumble_ends_a_double_attack(face, left):
    fight = Fight({"cls": "noble", "melee": 4}, c={"at": [0, 5]})
    fight.attack("a", ["b", "c"], tactics=["double-attack"], attack=[1, 15], fumble=face, damage=2)
    assert fight.hp("c") == left
