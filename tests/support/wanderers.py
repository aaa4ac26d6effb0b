"""Tables for the tests of the Wanderers ruleset."""

from rulebridge.testing import Table

PIERCE = {"pierce": [1, 1]}
MISS = {"pierce": [100, 10]}


def duel(hero=None, foe=None, *, plugins=(), foe_hp=30, options=None, **table):
    """A hero `a` and two foes beside it, `b` and `c`. The arguments are their stats."""
    foe = {"weapon": "axe", "damage": 7} if foe is None else foe
    tokens = {
        "a": {"hero": True, "owners": ["ann"], "hp": 20, "max_hp": 25, "stats": hero or {}},
        "b": {"at": [5, 0], "hp": foe_hp, "stats": foe},
        "c": {"at": [0, 5], "hp": 30, "stats": foe},
    }
    return Table(["wanderers", *plugins], tokens, options={"wanderers": options or {}}, **table)


def fight(*args, **kwargs):
    """The same in round 1, in the order a, b, c."""
    table = duel(*args, **kwargs)
    table.do("start", with_={"initiative": {"a": 1, "b": 2, "c": 3}})
    return table


def go_to(table, to):
    return table.do("next", with_={"to": to})


def refusal(result):
    """The rule that an action was refused under, or None."""
    return result["rule"] if result["outcome"] == "refused" else None


def hp(table, token):
    return table.tokens[token]["hp"]


def conditions(table, token):
    return table.tokens[token]["conditions"]


def counter(table, token, name):
    return table.tokens[token]["counters"].get(name, 0)
