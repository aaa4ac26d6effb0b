"""A whole fight in each ruleset, played only through what Roll20 offers."""

import json

from support.roll20 import ALICE, BORIS, character, feet, token


def test_labyrinths_and_minotaurs(open_game):
    table = open_game(
        ["lm", "terrain"],
        [
            token("-Andros", "Andros", (1, 1), 14, represents="-A", bar1_link="-A-hp"),
            token("-Raider", "Hill raider", (5, 1), 9, "melee: 2\nshield: yes"),
            token("-Marsh", "Marsh (waist)", (3, 1), "", layer="gmlayer"),
        ],
        [character("-A", "Andros", {"hp": (14, 14), "might": 15, "melee": 3}, controlledby=ALICE)],
    )
    table.type("!rb start initiative {Andros: 18, Hill raider: 7}")
    table.until(table.turns, ["⚔ Declarations", "-Andros", "-Raider", "⚔ Round 1 · Declarations"])
    table.type("!rb next to movement")
    table.until(lambda: table.state()["phase"], "movement")
    table.drag("-Andros", (4, 1))
    table.sees("Move: Andros", ALICE)
    assert table.results("move")[0]["cost"] == 20  # one of three squares is waist-deep
    table.advance()
    table.until(table.turns, ["-Andros", "-Raider", "⚔ Round 1 · Melee"])

    asked = table.ask("/r 1d20+3", "Was 1d20+3 an attack?", ALICE, faces=[2])
    table.press(asked, "Hill raider", ALICE)
    table.sees("Andros → Hill raider — Miss", BORIS)
    table.type("!rb next", ALICE)
    table.until(table.turns, ["-Raider", "-Andros", "⚔ Round 1 · Melee"])
    table.type("!rb attack Andros dice {attack: 15, damage: 4}")
    table.until(lambda: table.attribute("-A", "hp"), 10)
    table.shows("-Andros", bar1_value=10)

    for round_, hits in ((2, "4"), (3, "0")):
        table.type("!rb next to Andros")
        table.until(table.turns, ["-Andros", "-Raider", f"⚔ Round {round_} · Melee"])
        table.type("!rb attack Hill raider dice {attack: 12, damage: 3}")
        table.shows("-Raider", bar1_value=hits)
    table.shows("-Raider", statusmarkers="dead")
    table.type("!rb end")
    table.until(table.turns, [])


def test_wanderers_with_no_map(open_game):
    table = open_game(["wanderers"])
    added = table.ask("!rb add Bandit x3 hp 12 armour 40", "Added")
    assert [label for label, _ in added["buttons"]] == ["Bandit 1", "Bandit 2", "Bandit 3"]
    table.ask("!rb add Яр Рыжий hp 16 weapon axe damage 12 player Борис", "Added")
    table.type("!rb start dice {initiative: [5, 6, 7, 1]}")
    order = ["⚔ Яр Рыжий", "⚔ Bandit 1", "⚔ Bandit 2", "⚔ Bandit 3", "⚔ Round 1"]
    table.until(table.turns, order)

    asked = table.ask("/r 1d100+1d10", "At whom?", BORIS, faces=[20, 9])
    table.press(asked, "Bandit 1", BORIS)
    seen = table.sees("Яр Рыжий → Bandit 1 — Hit", BORIS)
    assert "40" not in seen["text"], "an enemy's armour is the GM's secret"
    table.sees("29 vs 40")

    table.reload()
    table.advance()
    table.until(lambda: table.turns()[0], "⚔ Bandit 2")
    table.ask("!rb attack Яр Рыжий dice {pierce: [9, 3]}", "Bandit 2 → Яр Рыжий — Hit")
    for name in ("Bandit 2", "Bandit 3"):
        table.ask("!rb next to Яр Рыжий", "Round")
        table.ask(f"/r 1d100+1d10 vs {name}", f"{name} — Hit", BORIS, faces=[1, 1])
    listed = dict(table.ask("!rb list", "Fighters")["lines"])
    assert [listed[f"Bandit {n}"][:10] for n in (1, 2, 3)] == ["0/12, Dead"] * 3
    assert listed["▶ Яр Рыжий"].startswith("15/16")

    table.type("!rb end")
    table.ask("!rb remove all", "Removed")
    assert table.state()["tokens"] == {}


FIGHTER = {
    "hp": (20, 20), "hp_temp": 3, "ac": 16, "speed": "30", "strength": 16, "strength_mod": 3,
    "repeating_attack_-M1_atkname": "Longsword", "repeating_attack_-M1_atkbonus": "+5",
    "repeating_attack_-M1_atkdmgtype": "1d8+3 Slashing",
}  # fmt: skip
SKELETON = {
    "npc": "1", "hp": ("", 13), "npc_ac": "13", "npc_speed": "30 ft.", "dexterity": 14,
    "npc_vulnerabilities": "bludgeoning", "npc_resistances": "slashing",
    "repeating_npcaction_-M2_name": "Shortsword", "repeating_npcaction_-M2_attack_tohit": "4",
    "repeating_npcaction_-M2_attack_flag": "on", "repeating_npcaction_-M2_attack_range": "5 ft.",
    "repeating_npcaction_-M2_attack_damage": "1d6 + 2",
    "repeating_npcaction_-M2_attack_damagetype": "piercing",
}  # fmt: skip
LONGSWORD = (
    "&{template:atkdmg} {{rname=Longsword}} {{r1=[[1d20cs>20 + 3[STR] + 2[PROF]]]}} {{normal=1}} "
    "{{r2=[[0d20cs>20 + 3[STR] + 2[PROF]]]}} {{dmg1=[[1d8 + 3[STR]]]}} {{dmg1type=Slashing}} "
    "{{dmg2=[[0]]}} {{crit1=[[1d8[CRIT]]]}} {{charname=Bruna}}"
)
SHORTSWORD = (
    "&{template:npcatk} {{attack=1}} {{name=Skeleton}} {{r1=[[1d20+(4+0)]]}} {{always=1}} "
    "{{r2=[[1d20+(4+0)]]}} {{rname=[Shortsword](~repeating_npcaction_npc_dmg)}}"
)


def test_fifth_edition_from_unconfigured_sheets(open_game):
    table = open_game(
        ["5e"],
        [
            token("-Bruna", "Bruna", (1, 1), 20, represents="-B", bar1_link="-B-hp"),
            token("-Bones", "Skeleton", (2, 1), 13, represents="-S"),
        ],
        [
            character("-B", "Bruna", FIGHTER, controlledby=ALICE),
            character("-S", "Skeleton", SKELETON),
        ],
    )
    rows = [{"id": "-Bones", "pr": "19"}, {"id": "-Bruna", "pr": 11.16}]
    table.js("(text) => Campaign.save({turnorder: text})", json.dumps(rows))
    table.type("!rb start")
    table.until(table.turns, ["-Bones", "-Bruna", "⚔ Round 1"])

    table.press(table.ask(SHORTSWORD, "At whom?", faces=[14, 2]), "Bruna")
    table.sees("Question")
    table.type("&{template:npcdmg} {{dmg1=[[1d6+2]]}} {{dmg1type=piercing}}", faces=[5])
    table.until(lambda: [table.attribute("-B", name) for name in ("hp", "hp_temp")], [16, ""])

    table.advance()
    table.press(table.ask(LONGSWORD, "At whom?", ALICE, faces=[20, 8, 7]), "Skeleton", ALICE)
    table.shows("-Bones", bar1_value="4")  # 8 + 3 + 7, halved

    table.advance()
    table.until(table.turns, ["-Bones", "-Bruna", "⚔ Round 2"])
    table.drag("-Bones", (5, 1))
    question = table.sees("Question", ALICE)
    table.press(question, "No", ALICE)
    table.holds("-Bones", at=feet(5, 1))
    table.advance()
    table.drag("-Bruna", (4, 1))
    table.press(table.ask(LONGSWORD, "At whom?", ALICE, faces=[8, 5, 8]), "Skeleton", ALICE)
    table.shows("-Bones", bar1_value="0", statusmarkers="dead")

    table.type("!rb undo")
    table.shows("-Bones", bar1_value="4", statusmarkers="")
    table.js("standIn.setTurns([])")
    table.until(lambda: table.state()["round"], 0)
