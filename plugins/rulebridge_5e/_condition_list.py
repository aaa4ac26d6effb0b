"""The conditions that the ruleset declares, and that a sheet may be immune to."""

from rulebridge.api import Condition, Tag

CONDITIONS = [
    Condition("blinded", [Tag.BLIND], icon="eye"),
    Condition("charmed", icon="heart"),
    Condition("deafened", icon="ear"),
    Condition("exhaustion"),
    Condition("frightened", icon="fear"),
    Condition("grappled", [Tag.HELD], icon="hand"),
    Condition("incapacitated", icon="barred"),
    Condition("invisible", [Tag.UNSEEN], icon="mask"),
    Condition("paralyzed", [Tag.HELPLESS], icon="ice"),
    Condition("petrified", [Tag.HELPLESS], icon="stone"),
    Condition("poisoned", icon="poison"),
    Condition("prone", [Tag.PRONE], icon="fall"),
    Condition("restrained", icon="net"),
    Condition("stunned", icon="daze"),
    Condition("unconscious", [Tag.HELPLESS], icon="sleep"),
    Condition("concentrating", icon="light"),
    Condition("dodging", icon="shield"),
    Condition("surprised", [Tag.SURPRISED], icon="lightning"),
    Condition("hiding", [Tag.UNSEEN], icon="footprints"),
    Condition("mounted", [Tag.MOUNTED], icon="flag"),
    Condition("underwater", icon="water"),
    Condition("stable", icon="halo"),
    Condition("dead", [Tag.DOWN], icon="skull"),
]
