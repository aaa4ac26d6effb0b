"""A result that the numbers alone do not explain has a line that does."""

import pytest

DOWN = {"hp": 0, "max_hp": 30, "conditions": ["unconscious"]}


def card(result):
    return "\n".join(line["text"] for line in result["cards"][0]["lines"])


@pytest.mark.rule("5e.attack")
@pytest.mark.parametrize(("face", "said"), [(1, True), (2, False)])
def test_a_natural_1_is_named(duel, face, said):
    result = duel(b={"stats": {"ac": 2}}).do("attack", "a", "b", dice={"attack": face})
    assert ("always misses" in card(result)) == said


@pytest.mark.rule("5e.attack")
@pytest.mark.parametrize(("face", "said"), [(10, True), (20, False), (2, False)])
def test_a_critical_with_no_natural_20_says_why(duel, face, said):
    table = duel(b={"conditions": ["paralyzed"]})
    result = table.do("attack", "a", "b", dice={"attack": [face, face]})
    assert ("b is defenceless" in card(result)) == said


@pytest.mark.rule("5e.death")
@pytest.mark.parametrize(("face", "words"), [(1, "two failures"), (20, "1 hit point")])
def test_a_death_save_of_1_or_20_is_explained(duel, face, words):
    result = duel(a=DOWN).do("start", with_={"initiative": {"a": 2, "b": 1}}, dice={"death": face})
    assert words in card(result)


@pytest.mark.rule("5e.death")
def test_damage_while_down_is_explained(duel):
    table = duel(a=DOWN)
    burn = {"ability": "dex", "dc": 10, "damage": "1 fire"}
    assert "is a failed death save" in card(table.do("save", "b", "a", with_=burn))
    blow = table.do("attack", "b", "a", dice={"attack": [15, 15], "damage": [1, 1]})
    assert "is two failed death saves" in card(blow)


@pytest.mark.rule("5e.turn")
def test_standing_up_shows_its_cost(duel):
    assert "15 ft" in card(duel(a={"conditions": ["prone"]}, start=True).do("stand", "a"))


@pytest.mark.rule("5e.damage")
def test_healing_by_a_number_shows_no_roll(duel):
    result = duel(a={"hp": 5, "max_hp": 30}).do("heal", "a", with_={"amount": 4})
    assert card(result) == "a: +4 HP, now 9"
