"""Short ways to lay out an L&M table. `a` is a hero at the origin, and `b` a foe beside it."""

from rulebridge.testing import Table

_FIELDS = {"name", "hero", "side", "at", "size", "hp", "max_hp", "conditions", "hidden", "owners"}


def token(**fields):
    """A token, from its own fields and its stats all mixed; `cls` stands for `class`."""
    stats = {"class" if k == "cls" else k: v for k, v in fields.items() if k not in _FIELDS}
    return {k: v for k, v in fields.items() if k in _FIELDS} | {"stats": stats}


class Fight(Table):
    def __init__(self, a=None, b=None, *, scene=None, options=None, plugins=(), table=None, **more):
        tokens = {
            "a": {"hero": True, "hp": 30, **(a or {})},
            "b": {"at": [5, 0], "hp": 30, **(b or {})},
            **{name: {"hp": 30, **fields} for name, fields in more.items()},
        }
        tokens = {name: token(**fields) for name, fields in tokens.items()}
        options = options and {"lm": options}
        super().__init__(["lm", *plugins], tokens, scene=scene, options=options, **(table or {}))

    def attack(self, by="a", target="b", *, using=None, tactics=None, answers=None, **dice):
        """By default a 2 to hit, which misses and sets off no table."""
        params = {"tactics": tactics, **(using or {})}
        dice = {"attack": 2, **dice}
        return self.do("attack", by, target, with_=params, dice=dice, answers=answers)

    def edc(self, of="b", by="a", **how):
        return self.attack(by, of, **how)["against"]

    def bonus(self, by="a", target="b", **how):
        return self.attack(by, target, attack=[2, 2], damage=1, **how)["total"] - 2

    def declare(self, by, *tactics, target=None, **params):
        return self.do("declare", by, target, with_={"tactics": list(tactics), **params})

    def start(self, *, surprised=(), **faces):
        """With initiative in the order listed, unless `faces` says otherwise."""
        rolls = {name: 20 - 3 * place for place, name in enumerate(self.tokens)} | faces
        dice = {f"initiative.{name}": face for name, face in rolls.items()}
        return self.do("start", with_={"surprised": list(surprised)}, dice=dice)

    def go(self, to, **dice):
        return self.do("next", with_={"to": to}, dice=dice)

    def move(self, by, x, y=0, **params):
        return self.do("move", by, with_={"to": [x, y], **params})

    def hp(self, name="b"):
        return self.tokens[name]["hp"]

    def has(self, name="b"):
        return set(self.tokens[name]["conditions"])

    def nonlethal(self, name="b"):
        return self.tokens[name]["counters"].get("nonlethal", 0)


def refusal(result):
    """The rule that refused an action, or None if it went ahead."""
    return result["rule"] if result["outcome"] == "refused" else None
