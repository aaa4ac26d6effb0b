"""Source documents in the shape of dnd5e's, for tokens of the stand-in."""


def weapon(name, dice, kind, *, properties=(), range=None):
    number, sides = map(int, dice.split("d"))
    attack = {"type": {"value": "ranged" if range and "thr" not in properties else "melee"}}
    normal, long = range or (None, None)
    base = {"number": number, "denomination": sides, "types": [kind]}
    system = {
        "equipped": True,
        "type": {"value": "martialM"},
        "properties": list(properties),
        "range": {"value": normal, "long": long, "units": "ft"},
        "damage": {"base": base},
        "activities": {"a": {"_id": "a", "type": "attack", "attack": attack, "damage": {}}},
    }
    return {"_id": name.lower(), "name": name, "type": "weapon", "system": system}


def creature(hp, ac, *items, strength=16, **traits):
    """With a proficiency bonus of 2, so that a weapon is +5 to hit and +3 to damage."""
    scores = dict.fromkeys(["dex", "con", "int", "wis", "cha"], 10) | {"str": strength}
    attributes = {
        "hp": {"value": hp, "max": hp, "temp": None},
        "ac": {"calc": "flat", "flat": ac},
        "movement": {"walk": 30, "units": "ft"},
        "death": {"success": 0, "failure": 0},
        "exhaustion": 0,
    }
    system = {
        "abilities": {name: {"value": score} for name, score in scores.items()},
        "attributes": attributes,
        "details": {"cr": 1},
        "traits": {"size": "med", **traits},
    }
    return {"type": "npc", "system": system, "items": list(items)}


def skirmish():
    """A player's fighter beside an orc that resists fire."""
    sword, axe = weapon("Sword", "1d8", "slashing"), weapon("Axe", "1d12", "slashing")
    bow = weapon("Bow", "1d8", "piercing", range=(150, 600))
    orc = creature(30, 13, axe, dr={"value": ["fire"]})
    return {
        "ann": {"name": "Ann", "owners": ["player"], "sheet": creature(20, 16, sword, bow)},
        "orc": {"name": "Orc", "at": [5, 0], "sheet": orc},
    }
