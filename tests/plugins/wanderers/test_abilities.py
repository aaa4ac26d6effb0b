"""The five weapon abilities, their cooldowns, and who may use them."""

import pytest

from support.wanderers import MISS, PIERCE, conditions, counter, duel, fight, go_to, hp, refusal

POLEARM = {"weapon": "polearm", "damage": 4}
DAGGER = {"weapon": "dagger"}
BLADE = {"weapon": "blade", "damage": 5}
AXE = {"weapon": "axe", "damage": 5}
HEAVY = {"weapon": "heavy", "damage": 8}
ARMED = {"brace": POLEARM, "parry": BLADE, "cleave": AXE, "crush": HEAVY}


def use(table, ability, by="a", target="b", *, dice=PIERCE, **fields):
    if ability in ("brace", "parry"):
        return table.do(ability, by, **fields)
    return table.do("attack", by, target, with_={"ability": ability}, dice=dice, **fields)


@pytest.mark.rule("wanderers.cooldown")
@pytest.mark.parametrize("ability", ["brace", "parry", "crush"])
@pytest.mark.parametrize(("options", "ready"), [({}, 3), ({"cooldown_rounds": 0}, 2)])
def test_an_ability_sits_out_its_cooldown(ability, options, ready):
    table = fight(ARMED[ability], options=options)
    assert refusal(use(table, ability)) is None
    while go_to(table, "round")["round"] < ready:
        assert refusal(use(table, ability, target="c")) == "wanderers.cooldown"
    assert refusal(use(table, ability, target="c")) is None


@pytest.mark.rule("wanderers.cooldown")
@pytest.mark.parametrize("ability", ["brace", "parry", "crush"])
def test_cooldowns_end_with_the_fight_and_there_are_none_outside_one(ability):
    table = fight(ARMED[ability])
    use(table, ability)
    table.do("end")
    assert [refusal(use(table, ability, target=each)) for each in "bc"] == [None, None]


@pytest.mark.rule("wanderers.brace", "wanderers.parry", "wanderers.cleave", "wanderers.crush")
@pytest.mark.parametrize("ability", ARMED)
def test_an_ability_takes_its_own_weapon(ability):
    assert refusal(use(duel(DAGGER), ability)) == f"wanderers.{ability}"


@pytest.mark.rule("wanderers.enemies")
@pytest.mark.parametrize("ability", ARMED)
def test_enemies_use_no_abilities(ability):
    assert refusal(use(duel(foe=ARMED[ability]), ability, "b", "a")) == "wanderers.enemies"


@pytest.mark.rule("wanderers.enemies")
def test_an_enemys_dagger_opens_no_vein_but_its_shield_works():
    table = duel(BLADE, DAGGER | {"shield": 2})
    table.do("raise-shield", "b")
    table.do("attack", "b", "a", dice=PIERCE)
    table.do("attack", "a", "b", dice=PIERCE)
    assert (counter(table, "a", "bleed"), hp(table, "b")) == (0, 27)


@pytest.mark.rule("wanderers.cleave", "wanderers.crush", "wanderers.parry")
def test_menus_say_why_an_ability_is_out_of_reach():
    actions = duel(AXE).actions("a")
    (ability,) = [param for param in actions["attack"]["params"] if param["name"] == "ability"]
    refusals = {choice["value"]: choice["refusal"] for choice in ability["choices"]}
    assert refusals["cleave"] is None
    assert refusals["crush"]["rule"] == "wanderers.crush"
    assert actions["parry"]["refusal"]["rule"] == "wanderers.parry"


@pytest.mark.rule("wanderers.brace")
def test_a_brace_waits_for_the_next_foe_and_hurts_it_hit_or_miss():
    table = fight(POLEARM)
    use(table, "brace")
    go_to(table, "round")
    go_to(table, "b")
    assert table.do("attack", "b", "a", dice=MISS)["outcome"] == "miss"
    go_to(table, "c")
    table.do("attack", "c", "a", dice=PIERCE)
    assert [hp(table, each) for each in "abc"] == [13, 26, 30]
    assert conditions(table, "a") == []


@pytest.mark.rule("wanderers.brace")
@pytest.mark.parametrize(("foe_hp", "outcome", "hero_hp"), [(5, "hit", 13), (4, "done", 20)])
def test_a_foe_killed_by_a_brace_strikes_no_blow(foe_hp, outcome, hero_hp):
    table = duel(POLEARM, foe_hp=foe_hp)
    use(table, "brace")
    assert table.do("attack", "b", "a", dice=PIERCE)["outcome"] == outcome
    assert hp(table, "a") == hero_hp


@pytest.mark.rule("wanderers.brace")
@pytest.mark.parametrize(
    ("foe", "with_", "table", "hurt"),
    [
        ({"at": [10, 0]}, {}, {}, False),
        ({"at": [10, 0], "stats": {"weapon": "polearm"}}, {}, {}, True),
        ({"at": [10, 0]}, {}, {"options": {"brace_melee_only": False}}, True),
        ({"at": [90, 0]}, {}, {"scene": {"map": False}}, True),
        ({}, {"ranged": True}, {"scene": {"map": False}}, False),
        ({"side": "heroes"}, {}, {}, False),
        ({}, {"test": "agility", "test_bonus": -50}, {}, False),
    ],
)
def test_only_a_foe_who_comes_close_meets_a_brace(foe, with_, table, hurt):
    table = duel(POLEARM, **table)
    table.sync({"b": foe})
    use(table, "brace")
    table.do("attack", "b", "a", with_=with_, dice=MISS)
    assert (hp(table, "b"), conditions(table, "a")) == ((26, []) if hurt else (30, ["braced"]))


@pytest.mark.rule("wanderers.brace")
def test_a_polearm_with_no_damage_cannot_be_braced_and_stops_no_foes_attack():
    table = duel({"weapon": "polearm"})
    assert refusal(use(table, "brace")) == "wanderers.damage"
    table.sync({"a": {"conditions": ["braced"]}})
    assert table.do("attack", "b", "a", dice=PIERCE)["outcome"] == "hit"
    assert "Fill in the stat “damage”" in table.card()


@pytest.mark.rule("wanderers.bleed")
def test_wounds_add_up_and_bleeding_drops_by_one_a_turn_until_it_stops():
    table = fight(DAGGER, foe_hp=40)
    table.do("attack", "a", "b", dice=PIERCE)
    go_to(table, "round")
    assert (hp(table, "b"), counter(table, "b", "bleed")) == (34, 2)
    table.do("attack", "a", "b", dice=PIERCE)
    seen = []
    for _ in range(6):
        go_to(table, "b")
        seen.append((hp(table, "b"), counter(table, "b", "bleed")))
    assert seen == [(26, 4), (22, 3), (19, 2), (17, 1), (16, 0), (16, 0)]


@pytest.mark.rule("wanderers.bleed")
def test_only_the_damage_that_got_through_bleeds():
    table = duel(DAGGER, {"shield": 2})
    table.do("attack", "a", "b", dice=MISS)
    table.do("raise-shield", "b")
    table.do("attack", "a", "b", with_={"flourish": True}, dice={"flourish": 4, **PIERCE})
    assert counter(table, "b", "bleed") == 5


@pytest.mark.rule("wanderers.bleed")
@pytest.mark.parametrize(("options", "left"), [({}, 16), ({"shield_stops_bleed": True}, 19)])
def test_a_shield_does_not_stop_bleeding(options, left):
    table = fight({"shield": 3}, options=options)
    table.do("raise-shield", "a")
    table.sync({"a": {"counters": {"bleed": 4}}})
    go_to(table, "round")
    assert hp(table, "a") == left
    go_to(table, "round")
    assert hp(table, "a") == left - 3


@pytest.mark.rule("wanderers.bleed")
def test_bleeding_goes_past_a_parry_and_can_kill():
    table = fight(foe_hp=4)
    table.sync({"b": {"counters": {"bleed": 4}, "conditions": ["parrying"]}})
    table.do("next")
    assert (hp(table, "b"), conditions(table, "b")) == (0, ["dead", "parrying"])


@pytest.mark.rule("wanderers.bleed")
def test_the_end_of_a_fight_tells_who_still_bleeds():
    table = fight(DAGGER)
    table.do("attack", "a", "b", dice=PIERCE)
    table.do("end")
    assert "b is still bleeding: 3" in table.card()


@pytest.mark.rule("wanderers.parry")
@pytest.mark.parametrize(("options", "half"), [({}, 3), ({"parry_rounds_up": True}, 4)])
def test_a_parry_outlasts_a_miss_and_halves_one_pierce(options, half):
    table = duel(BLADE, options=options)
    use(table, "parry")
    for dice in (MISS, PIERCE, PIERCE):
        table.do("attack", "b", "a", dice=dice)
    assert hp(table, "a") == 20 - half - 7


@pytest.mark.rule("wanderers.parry")
def test_nobody_parries_with_a_shield():
    assert refusal(use(duel(BLADE | {"shield": 1}), "parry")) == "wanderers.parry"


@pytest.mark.rule("wanderers.parry", "wanderers.brace")
def test_stances_end_with_the_fight():
    table = fight(BLADE)
    use(table, "parry")
    table.sync({"b": {"conditions": ["braced", "shielded", "spent"]}})
    table.do("end")
    assert conditions(table, "a") == conditions(table, "b") == []


CLEAVE = {"cleave": 4, "recoil": 2, "heal": 3, **PIERCE}


@pytest.mark.rule("wanderers.cleave")
@pytest.mark.parametrize(("foe_hp", "hero_hp", "has"), [(9, 23, []), (10, 18, ["spent"])])
def test_a_cleave_heals_if_it_kills_and_hurts_if_it_does_not(foe_hp, hero_hp, has):
    table = fight(AXE, foe_hp=foe_hp)
    use(table, "cleave", dice=CLEAVE)
    assert (hp(table, "b"), hp(table, "a"), conditions(table, "a")) == (foe_hp - 9, hero_hp, has)
    assert refusal(table.do("act", "a")) == "wanderers.turn"


@pytest.mark.rule("wanderers.cleave")
def test_a_kill_may_give_one_more_non_combat_action_instead():
    table = fight(AXE, foe_hp=9)
    table.do("act", "a")
    use(table, "cleave", dice=CLEAVE, answers={"cleave-reward": "act"})
    assert hp(table, "a") == 20
    assert refusal(table.do("attack", "a", "c")) == "wanderers.turn"
    assert [refusal(table.do("act", "a")) for _ in range(2)] == [None, "wanderers.turn"]


@pytest.mark.rule("wanderers.cleave")
def test_cleaving_the_dead_earns_nothing():
    table = fight(AXE, foe_hp=0)
    use(table, "cleave", dice=CLEAVE)
    assert hp(table, "a") == 20


@pytest.mark.rule("wanderers.cleave")
@pytest.mark.parametrize("by_hand", [False, True])
def test_the_spent_lose_one_combat_action_and_keep_the_other(by_hand):
    table = fight(AXE)
    if by_hand:
        table.do("next")
        table.sync({"a": {"conditions": ["spent"]}})
    else:
        use(table, "cleave")
    go_to(table, "round")
    assert refusal(table.do("act", "a")) is None
    assert refusal(table.do("attack", "a", "b")) == "wanderers.cleave"
    go_to(table, "round")
    assert refusal(table.do("attack", "a", "b")) is None


@pytest.mark.rule("wanderers.cleave")
def test_a_cleave_comes_once_a_fight():
    table = fight(AXE, foe_hp=1)
    use(table, "cleave")
    for _ in range(3):
        go_to(table, "round")
    assert refusal(use(table, "cleave", target="c")) == "wanderers.cleave"
    table.do("end")
    table.do("start", with_={"initiative": {"a": 0}})
    assert use(table, "cleave", target="c")["outcome"] == "hit"


@pytest.mark.rule("wanderers.cleave")
@pytest.mark.parametrize(("spent", "refused"), [(False, None), (True, "wanderers.cleave")])
def test_a_cleave_that_misses_costs_nothing(spent, refused):
    table = fight(AXE, options={"cleave_spent_on_miss": spent})
    use(table, "cleave", dice=MISS)
    assert (hp(table, "a"), conditions(table, "a")) == (20, [])
    go_to(table, "round")
    assert refusal(use(table, "cleave")) == refused


@pytest.mark.rule("wanderers.crush")
@pytest.mark.parametrize(("armour", "face", "left"), [(60, 1, 50), (60, 3, 30), (25, 3, 0)])
def test_a_crush_lowers_armour_until_the_fight_ends(armour, face, left):
    table = fight(HEAVY, {"armour": armour})
    use(table, "crush", dice={"crush": face, **PIERCE})
    assert (hp(table, "b"), counter(table, "b", "armour")) == (30, left)
    go_to(table, "c")
    assert table.do("attack", "c", "b", dice=MISS)["against"] == left
    table.do("end")
    assert counter(table, "b", "armour") == armour


@pytest.mark.rule("wanderers.crush")
@pytest.mark.parametrize(("needs_pierce", "left"), [(True, 20), (False, 10)])
def test_a_crush_that_misses_does_nothing_but_cool_down(needs_pierce, left):
    table = fight(HEAVY, options={"crush_needs_pierce": needs_pierce})
    use(table, "crush", dice={"crush": 1, **MISS})
    assert counter(table, "b", "armour") == left
    go_to(table, "round")
    assert refusal(use(table, "crush", target="c")) == "wanderers.cooldown"


@pytest.mark.rule("wanderers.crush")
def test_a_target_is_crushed_once_whoever_does_it():
    table = duel(HEAVY, {"armour": 60})
    table.sync({"d": {"hero": True, "stats": HEAVY}})
    dice = {"crush": 1, **PIERCE}
    use(table, "crush", dice=dice)
    assert refusal(use(table, "crush", "d")) == "wanderers.crush"
    use(table, "crush", "d", dice=dice, force=True)
    assert counter(table, "b", "armour") == 40
    table.do("adjust", "b", with_={"lift": "crushed"})
    assert counter(table, "b", "armour") == 60


@pytest.mark.rule("wanderers.crush")
def test_a_crush_outlives_an_edit_of_the_sheet():
    table = fight(HEAVY, {"armour": 60})
    use(table, "crush", dice={"crush": 2, **PIERCE})
    table.sync({"b": {"stats": {"armour": 70}}})
    assert counter(table, "b", "armour") == 50
    table.do("end")
    assert counter(table, "b", "armour") == 70


@pytest.mark.rule("wanderers.crush")
def test_a_crush_works_on_armour_that_the_gm_has_set():
    table = fight(HEAVY, {"armour": 60})
    table.do("adjust", "b", with_={"counters": {"armour": 45}})
    use(table, "crush", dice={"crush": 2, **PIERCE})
    assert counter(table, "b", "armour") == 25
    table.do("end")
    assert counter(table, "b", "armour") == 45
