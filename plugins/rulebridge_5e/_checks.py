"""Ability checks and saving throws, with what conditions do to them."""

from rulebridge.api import Check, Game, Model, Rolled, Tag, Token, Words
from rulebridge_5e._conditions import OUT_COLD, afraid, dodges, exhaustion, first_of, named, suffers
from rulebridge_5e._plugin import plugin, revised, text
from rulebridge_5e._stats import ABILITY_OF, Ability, Skill, Stats

HELPED, DISTRACTED = "helped", "distracted"
UNTRAINED = "untrained"
"""The tag of a check whose bonus is the bare ability modifier."""
_HELP = "5e.help"


class Edge(Model):
    """The parameters by which the GM gives a roll advantage or disadvantage."""

    advantage: bool = False
    disadvantage: bool = False


def grant(check: Check, rule: str, advantage: bool, disadvantage: bool) -> None:
    if advantage:
        check.advantage(rule, text("by-the-gm"))
    if disadvantage:
        check.disadvantage(rule, text("by-the-gm"))


def add_bonus(check: Check, rule: str, bonus: int, label: Words) -> None:
    if bonus:
        check.bonus.add(rule, bonus, label)


def hamper(game: Game, check: Check, rule: str, *, exhausted_at: int) -> None:
    """What ability checks and attack rolls both suffer from."""
    token = check.by
    if suffers(token, "poisoned"):
        check.disadvantage(rule, named("poisoned"))
    if afraid(game, token):
        check.disadvantage(rule, named("frightened"))
    tire(game, check, rule, exhausted_at=exhausted_at)


def tire(game: Game, check: Check, rule: str, *, exhausted_at: int = 3) -> None:
    level = exhaustion(check.by)
    if level and revised(game):  # a tabletop's 2024 sheet takes this off by itself
        check.bonus.add(rule, -2 * level, named("exhaustion"), tags=[Tag.SHEET])
    elif level >= exhausted_at:
        check.disadvantage(rule, named("exhaustion"))


def ability_check(
    game: Game,
    by: Token,
    *skills: Skill,
    rule: str,
    target: Token | None = None,
    label: str = "check",
) -> Check:
    """A check of the best of `skills`, ready for `game.check` once it has an `against`.

    The acting token's own `check` also takes the running action's `Edge`.
    """
    stats = by.stats(Stats)
    skill = max(skills, key=stats.skill)
    tags: set[str] = {"check", ABILITY_OF[skill], skill}
    if not stats.is_trained(skill):
        tags.add(UNTRAINED)
    check = Check(label, by, target, rule=rule, title=text(f"choice-{skill}"), tags=tags)
    add_bonus(check, rule, stats.skill(skill), text(f"choice-{skill}"))
    hamper(game, check, rule, exhausted_at=1)
    if label == "check" and by is game.action.actor:
        edge = game.action.params(Edge)
        grant(check, rule, edge.advantage, edge.disadvantage)
        if by.has(HELPED):
            check.advantage("5e.turn", text("action-help"), tags=[_HELP])
    return check


def offer_help(game: Game, attack: Check, target: Token) -> None:
    if _helpers(game, attack.by, target):
        attack.advantage("5e.turn", text("action-help"), tags=[_HELP])


def _helpers(game: Game, by: Token, target: Token) -> list[tuple[Token, str, Token]]:
    """The Help that an attack would use up: who carries it, its name, and who gave it."""
    return [
        (carrier, name, helper)
        for carrier, name in ((by, HELPED), (target, DISTRACTED))
        for effect in carrier.effects(name)
        if (helper := game.find(effect.source)) and helper is not by
        if (helper.reaches(target) if name == HELPED else helper.side == by.side)
    ]


@plugin.on(Rolled, under=(HELPED, DISTRACTED))
def use_up_help(game: Game, rolled: Rolled) -> None:
    check = rolled.check
    if not check.bonus.find(_HELP):
        return
    if check.label == "attack" and check.target:
        for carrier, name, helper in _helpers(game, check.by, check.target):
            carrier.lift(name, helper)
    else:
        check.by.lift(HELPED)


def roll_save(game: Game, save: Check, ability: Ability) -> bool:
    """Roll a saving throw whose `against` is filled in, unless a condition fails it outright."""
    token, rule, name = save.by, "5e.save", text(f"save-{ability}")
    save.title = save.title or name
    save.tags |= {"save", ability}
    if ability in ("str", "dex") and (condition := first_of(token, OUT_COLD)):
        line = text("save-fails", who=token, save=name, condition=named(condition))
        game.say(line, rule=rule, about=token)
        save.outcome = "failure"
        return False
    add_bonus(save, rule, token.stats(Stats).save(ability), name)
    if ability == "dex" and suffers(token, "restrained"):
        save.disadvantage(rule, named("restrained"))
    if ability == "dex" and dodges(game, token):
        save.advantage(rule, named("dodging"))
    tire(game, save, rule)
    return game.check(save)
