import pytest

from rulebridge.testing import Table

SWORD = {"bonus": 5, "damage": ["1d8+3 slashing"]}
BOW = {"bonus": 5, "damage": ["1d8+3 piercing"], "range": [80, 320]}


@pytest.fixture
def duel():
    """The hero `a`, with a sword and a bow, beside the foe `b`, with a sword; 30 hit points each.

    Keywords that name a token add it, or add to it. With `start`, turns go in the order listed.
    """

    def build(*, start=False, plugins=("5e",), scene=None, options=None, settings=None, **changes):
        tokens = {
            "a": {"hero": True, "hp": 30, "stats": {"attacks": {"sword": SWORD, "bow": BOW}}},
            "b": {"at": [5, 0], "hp": 30, "stats": {"attacks": {"sword": SWORD}}},
        }
        for name, change in changes.items():
            base = tokens.get(name, {})
            tokens[name] = (
                base | change | {"stats": base.get("stats", {}) | change.get("stats", {})}
            )
        table = Table(plugins, tokens, scene=scene, options=options, settings=settings)
        if start:
            table.do("start", with_={"initiative": {t: 20 - n for n, t in enumerate(tokens)}})
        return table

    return build


@pytest.fixture
def edge():
    """Play an action, and say how its first d20 was rolled: "+", "-", or "=" for straight."""

    def roll(table, action="attack", by="a", target="b", label="attack", **with_):
        result = table.do(action, by, target, with_=with_, dice={label: [2, 3]})
        assert result["outcome"] != "refused", result["reason"]
        lines = result["cards"][0]["lines"]
        dice = next(line["dice"] for line in lines if line.get("label") == label)
        return "=" if len(dice) == 1 else "+" if dice[1]["kept"] else "-"

    return roll
