"""Whatever real rules do in a random fight, nothing tells a player of a hidden token."""

import contextlib
import json
import random
import re

import pytest

from rulebridge._base.errors import Forbidden, Invalid
from rulebridge._base.models import parse
from rulebridge._cards.audience import Audience
from rulebridge._dice import odds
from rulebridge._dice.tape import Tape
from rulebridge._plugins.registry import Registry
from rulebridge._scenario.model import Scenario, scenarios_in
from rulebridge._scenario.play import finish, set_up
from rulebridge._scenario.random_fight import fight
from rulebridge._state.requests import Request, Sync
from rulebridge._state.rights import Rights
from rulebridge._state.tokens import side_of
from rulebridge._table import menus
from rulebridge._table.table import Table
from rulebridge._wire.frames import result_frame
from support.rulebook import ROOT

PLAYER = Rights(gm=False, user="player")
SEEDS = 3
STEPS = 80
BUDGET = odds.Budget(4, 4)


@pytest.mark.parametrize("file", sorted(ROOT.glob("examples/fights/*.yaml")), ids=lambda f: f.stem)
@pytest.mark.slow
def test_no_random_fight_names_a_hidden_token(file):
    registry, acted = Registry(), 0
    written = next(scenarios_in(file.read_text(encoding="utf-8"))).value | {"steps": []}
    for seed in range(SEEDS):
        victim = random.Random(seed).choice(list(written["tokens"]))
        fields = json.loads(re.sub(f'(?<!"from": )"{victim}"', '"lurker"', json.dumps(written)))
        fields["tokens"]["lurker"] |= {"hidden": True, "name": "Lurker"}
        scenario = parse(Scenario, fields)
        table, seen = set_up(scenario, registry, random.Random(0)), []
        for played in fight(scenario, registry, seed, 60):
            record = table.commit(table.act(parse(Request, played["request"])))
            acted += "lurker" in record["by"] + record["targets"]
            audience = Audience(table, PLAYER, "en")
            seen += [result_frame(table, record, PLAYER, "en"), audience.snapshot()]
        for token_id, token in audience.tokens().items():
            if "player" in token["owners"]:
                seen.append(menus.describe_actions(table, token_id, PLAYER, audience))
        assert [frame for frame in seen if "lurker" in json.dumps(frame).lower()] == []
    assert acted > SEEDS


class DiceByLabel(Tape):
    """A die's face hangs on its step and label alone, not on what else has been rolled."""

    step = 0

    def draw(self, label, sides, token):
        rolled = len(self.faces.get(label, ()))
        return random.Random(f"{self.step} {label} {token} {rolled}").randint(1, sides)


def told(table, request):
    """All that the player gets of an action: their menus and preview before it, and its result."""
    audience, frames = Audience(table, PLAYER, "en"), []
    own = [each for each in request.by if PLAYER.acts_for(table.state.tokens[each])]
    with contextlib.suppress(Forbidden):
        frames += [menus.describe_actions(table, each, PLAYER, audience) for each in own]
        if own:
            unforced = request.model_copy(update={"force": False})
            entry = finish(table.preview(unforced, PLAYER, BUDGET))
            frames.append(result_frame(table, entry, PLAYER, "en"))
    entry = table.commit(table.act(request))
    return [*frames, audience.snapshot()], result_frame(table, entry, PLAYER, "en"), entry


def came_into_play(request, entry):
    """It rolled, was rolled against or was changed, or stood in the way of a move."""
    lines = entry.get("card", {}).get("lines", ())
    rolled = [(line.get("token"), line.get("target")) for line in lines if "label" in line]
    if any("bystander" in ids for ids in rolled) or "bystander" in str(entry["updates"]):
        return True
    return request.do == "move" and "bystander" in str(lines)


@pytest.mark.parametrize("file", sorted(ROOT.glob("examples/fights/*.yaml")), ids=lambda f: f.stem)
@pytest.mark.slow
def test_a_player_gets_the_same_with_a_hidden_bystander_as_without(file, monkeypatch):
    registry, compared = Registry(), 0
    scenario = parse(Scenario, next(scenarios_in(file.read_text(encoding="utf-8"))).value)
    requests = [entry["request"] for entry in fight(scenario, registry, 1, STEPS, plain=0.6)]
    table, chance = set_up(scenario, registry, random.Random(0)), random.Random(1)
    monkeypatch.setattr("rulebridge._table.table.Tape", DiceByLabel)
    for DiceByLabel.step, fields in enumerate(requests):
        request = parse(Request, {name: value for name, value in fields.items() if name != "dice"})
        if request.do == "start":
            request.with_["tokens"] = list(table.state.tokens)
        haunted = Table(registry, None, table.state.copy())
        beside = table.state.tokens[
            chance.choice([*request.by, *request.target] or [*table.state.tokens])
        ]
        like = chance.choice(list(table.state.tokens.values()))
        at = [each + chance.choice((-5, 0, 5)) for each in beside["at"][:2]]
        sheet = {name: value for name, value in like["stats"].items() if name != "steeds"}
        bystander = {"hidden": True, "at": at, "side": side_of(like), "stats": sheet}
        haunted.commit(haunted.sync(parse(Sync, {"tokens": {"bystander": bystander}})))
        haunted.state.seq = table.state.seq
        try:
            asked, result, _ = told(table, request)
        except Invalid:  # with other dice, the fight has gone another way
            continue
        asked_too, result_too, entry = told(haunted, request)
        if not came_into_play(request, entry):
            compared += 1
            assert (asked_too, result_too) == (asked, result), fields
        assert asked_too[:-1] == asked[:-1], fields
    assert compared > len(requests) / 2


def test_a_replay_does_not_give_one_hidden_tokens_answer_to_another():
    lurker = {"hidden": True, "stats": {"attacks": {"claw": {"damage": "1d4"}}}}
    tokens = {"ann": {"hero": True, "hp": 50}}
    tokens |= {"imp": lurker | {"at": [-5, 0]}, "orc": lurker | {"at": [-5, 5]}}
    scenario = parse(Scenario, {"plugins": ["5e"], "tokens": tokens})
    table = set_up(scenario, Registry(), random.Random(0))
    table.commit(table.act(parse(Request, {"do": "start", "with": {"initiative": {"ann": 50}}})))
    answers = {"opportunity-attack.imp": "no", "opportunity-attack.orc": "yes"}
    move = {"do": "move", "by": "ann", "with": {"to": [10, 0]}, "answers": answers}
    played = table.act(parse(Request, move))
    assert [each["token"] for each in played["card"]["lines"] if "against" in each] == ["orc"]
    assert table.act(parse(Request, played["request"]))["card"] == played["card"]
