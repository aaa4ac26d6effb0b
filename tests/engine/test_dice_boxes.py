"""Which dice a client is told that an action rolls."""

from rulebridge._base.models import parse
from rulebridge._cards.audience import Audience
from rulebridge._state.requests import Request
from rulebridge._state.rights import GM, Rights
from rulebridge._table.trials import expected_rolls
from rulebridge.api import Counter, Ruleset
from rulebridge.testing import Table


def boxes_against(wounds):
    track = Counter("wounds", maximum=3, harm=True)
    game = Ruleset("tracks", interface=2, hit_points=False, counters=[track])

    @game.action("attack", targets="one")
    def attack(game, action):
        action.target.lose(1)
        game.roll("stagger" if action.target.hp else "triumph", "1d6")

    tokens = {"ann": {"owners": ["ann"]}, "orc": {"counters": {"wounds": wounds}}}
    table = Table([game], tokens, settings={"foe_hp": "none"})._table
    request, ann = (
        parse(Request, {"do": "attack", "by": "ann", "target": "orc"}),
        Rights(False, "ann"),
    )
    rolls = expected_rolls(table.runs_to_try(request, ann), request, Audience(table, ann, "en"))
    return [roll["label"] for roll in rolls]


def test_they_do_not_tell_a_player_how_many_boxes_a_foe_has_free():
    assert boxes_against(wounds=0) == boxes_against(wounds=2) == ["stagger", "triumph"]


def test_they_are_those_of_a_plain_hit_for_one_whose_19_is_critical():
    champion = {"class": "fighter", "subclass": "champion", "level": 3}
    spear = {"attacks": {"spear": {"bonus": 5, "damage": "1d6 piercing"}}}
    table = Table(["5e"], {"ann": {"stats": champion | spear}, "orc": {"at": [5, 0]}})._table
    request = parse(Request, {"do": "attack", "by": "ann", "target": "orc"})
    rolls = expected_rolls(table.runs_to_try(request, GM), request, Audience(table, GM, "en"))
    assert {roll["label"]: roll["sides"] for roll in rolls} == {"attack": [20], "damage": [6]}
