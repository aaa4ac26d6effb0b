"""Real Foundry documents through the packaged module, held to the printed stat blocks."""

import json
from pathlib import Path

import pytest

from support.foundry import Foundry

DATA = Path(__file__).parents[3] / "shared" / "vtt" / "foundry-data"
NONMAGICAL = "bludgeoning, piercing, slashing from nonmagical attacks"
PHYSICAL = ["bludgeoning", "piercing", "slashing"]

# Size, hit points, AC, speed, Strength to Charisma; attacks as bonus, damage, and reach or range.
ACTORS = {
    "hero-merric-halfling-barbarian": (
        ("small", 14, 14, 25, [14, 14, 15, 8, 10, 14]),
        {"Greataxe": (4, "1d12+2 slashing", 5), "Javelin": (4, "1d6+2 piercing", 5, 30, 120)},
        {"saves.str": 4, "saves.dex": 2, "skills.athletics": 4},
    ),
    "hero-randal-human-fighter": (
        ("medium", 12, 19, 30, [16, 14, 15, 9, 13, 11]),
        {"Longsword": (5, "1d8+3 slashing", 5), "Longbow": (4, "1d8+2 piercing", 150, 600)},
        {"saves.con": 4, "skills.acrobatics": 4, "skills.persuasion": 2, "attack_count": 1},
    ),
    "srd51-adult-red-dragon": (
        ("huge", 256, 19, 40, [27, 10, 25, 16, 13, 21]),
        {
            "Bite": (14, "2d10+8 piercing, 2d6 fire", 10),
            "Claw": (14, "2d6+8 slashing", 5),
            "Tail": (14, "2d8+8 bludgeoning", 15),
        },
        {"immunities": ["fire"], "saves.con": 13, "skills.perception": 13, "attack_count": 3,
         "blindsight": 60, "darkvision": 120},
    ),
    "srd51-ghost": (
        ("medium", 45, 11, 40, [7, 13, 10, 10, 12, 17]),
        {"Withering Touch": (5, "4d6+3 necrotic", 5)},
        {"resistances": ["acid", "fire", "lightning", "thunder", NONMAGICAL],
         "immunities": ["cold", "necrotic", "poison"]},
    ),
    "srd51-goblin": (
        ("small", 7, 15, 30, [8, 14, 10, 10, 8, 8]),
        {"Scimitar": (4, "1d6+2 slashing", 5), "Shortbow": (4, "1d6+2 piercing", 80, 320)},
        {"skills.stealth": 6, "darkvision": 60,
         "attacks.Scimitar.properties": ["finesse", "light"]},
    ),
    "srd51-knight": (
        ("medium", 52, 18, 30, [16, 11, 14, 11, 11, 15]),
        {"Greatsword": (5, "2d6+3 slashing", 5), "Heavy Crossbow": (2, "1d10 piercing", 100, 400)},
        {"saves.con": 4, "saves.wis": 2, "attack_count": 2},
    ),
    "srd51-minotaur": (
        ("large", 76, 14, 40, [18, 11, 16, 6, 16, 9]),
        {"Greataxe": (6, "2d12+4 slashing", 5), "Gore": (6, "2d8+4 piercing", 5)},
        {"skills.perception": 7},
    ),
    "srd51-skeleton": (
        ("medium", 13, 13, 30, [10, 14, 15, 6, 8, 5]),
        {"Shortsword": (4, "1d6+2 piercing", 5), "Shortbow": (4, "1d6+2 piercing", 80, 320)},
        {"vulnerabilities": ["bludgeoning"], "condition_immunities": ["poisoned", "exhaustion"]},
    ),
    "srd51-swarm-of-rats": (
        ("medium", 24, 10, 30, [9, 11, 9, 2, 10, 3]),
        {"Bites": (2, "2d6 piercing", 5)},  # the sheet lacks the printed reach of 0
        {"resistances": PHYSICAL},
    ),
    "srd51-werewolf": (
        ("medium", 58, 11, 40, [15, 13, 14, 10, 11, 10]),
        {
            "Bite (Wolf or Hybrid Form Only)": (4, "1d8+2 piercing", 5),
            "Spear (Humanoid Form Only)": (4, "1d6+2 piercing", 5, 20, 60),
        },
        {"immunities": [f"{NONMAGICAL} that aren't silvered"], "attack_count": 2},
    ),
    "srd51-wolf": (
        ("medium", 11, 13, 40, [12, 15, 12, 3, 12, 6]),
        {"Bite": (4, "2d4+2 piercing", 5)},
        {"skills.perception": 3, "skills.stealth": 4},
    ),
    "srd52-goblin-warrior": (
        ("small", 10, 15, 30, [8, 15, 10, 10, 8, 8]),
        {
            "Scimitar": (4, "1d6+2 slashing", 5),
            "Shortbow (Attack with Advantage)": (4, "1d6+2 piercing, 1d4 piercing", 80, 320),
        },
        {"skills.stealth": 6, "darkvision": 60},
    ),
    "srd52-hydra": (
        ("huge", 184, 15, 40, [20, 12, 20, 2, 10, 7]),
        {"Bite": (8, "1d10+5 piercing", 10)},
        {"skills.perception": 6},
    ),
    "srd52-ogre": (
        ("large", 68, 11, 40, [19, 8, 16, 5, 7, 7]),
        {"Greatclub": (6, "2d8+4 bludgeoning", 5), "Javelin": (6, "2d6+4 piercing", 5, 30, 120)},
        {"darkvision": 60},
    ),
}  # fmt: skip


def load(name):
    return json.loads((DATA / f"{name}.json").read_bytes())


@pytest.fixture(scope="module", params=[5, 6], ids=["dnd5e-5", "dnd5e-6"])
def foundry(browser, server, request):
    tokens = {name: {"sheet": load(f"actors/{name}")} for name in ACTORS}
    with Foundry(browser, server, system="dnd5e", system_version=request.param) as opened:
        opened.play(["5e"], tokens)
        opened.mirrored = opened.console().welcome["tokens"]
        yield opened


def test_every_actor_is_checked():
    assert sorted(path.stem for path in (DATA / "actors").iterdir()) == sorted(ACTORS)


@pytest.mark.parametrize("name", ACTORS)
def test_an_actor_maps_to_its_stat_block(foundry, name):
    basics, attacks, others = ACTORS[name]
    token = foundry.mirrored[foundry.ids[name]]
    stats = token["stats"]
    scores = [stats[ability] for ability in ("str", "dex", "con", "int", "wis", "cha")]
    assert (token["size"], token["hp"], stats["ac"], stats["speed"], scores) == basics
    assert token["max_hp"] == token["hp"]
    for weapon, printed in attacks.items():
        attack = stats["attacks"][weapon]
        distances = [*([attack["reach"]] if "reach" in attack else []), *attack.get("range", [])]
        assert (attack["bonus"], ", ".join(attack["damage"]), *distances) == printed
    for path, value in others.items():
        found = stats
        for key in path.split("."):
            found = found[key]
        assert found == value, path


def test_the_rules_understand_what_is_mapped(foundry):
    dice = {"attack": 19, "damage": [4, 4]}
    assert foundry.gm.attack("srd51-knight", "srd51-werewolf", dice) == "hit"
    assert foundry.gm.attack("srd51-knight", "srd51-ghost", dice) == "hit"
    assert [foundry.token(name)["hp"] for name in ("srd51-werewolf", "srd51-ghost")] == [58, 40]
    assert foundry.gm.notices() == []


def test_captured_documents_of_foundry_14_are_read(browser, server):
    scene, token, wall, region = (
        load(f"captured/v14-{n}") for n in ("scene", "token", "wall", "region")
    )
    region["flags"] = {"rulebridge": {"ground": "difficult"}}
    actor = load("captured/v14-createActor-hook-args")[0] | {"_id": token["actorId"]}
    with Foundry(browser, server, system="other") as foundry:
        foundry.gm.create("Actor", None, actor)
        placed = {"active": True, "tokens": [token], "walls": [wall], "regions": [region]}
        foundry.gm.create("Scene", None, scene | placed)
        foundry.play(["duel"], {})
        welcome = foundry.console().welcome
        [mirrored], ground = welcome["tokens"].values(), welcome["scenes"][scene["_id"]]
        assert (mirrored["name"], mirrored["at"]) == ("hook-test-actor", [22.5, 22.5])
        assert ground["walls"] == [{"line": [5, 5, 15, 5], "sight": True, "move": True}]
        assert (ground["zones"][0]["terrain"], ground["zones"][0]["polygon"][0]) == (
            "difficult",
            [15, 10],
        )


def test_captured_rolls_are_read(foundry):
    script = """async (rolls) => {
        const {plainRoll} = await import("/modules/rulebridge/foundry/host/formula.js");
        return rolls.map((roll) => plainRoll(roll, false));
    }"""
    rolls = [load(f"captured/old-roll-{name}") for name in ("check", "save", "skill")]
    assert foundry.gm.run(script, rolls) == [
        {"formula": "1d20+2", "faces": [9]},
        {"formula": "2d20kh1+4", "faces": [20, 20]},
        {"formula": "1d20+0", "faces": [14]},
    ]
