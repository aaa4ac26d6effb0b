"""Who may use which weapon, against whom, and how far off."""

from collections.abc import Iterator

from rulebridge.api import Choice, Game, Text, Token
from rulebridge_lm._fighter import LOSSES, Fighter, Obstacle, at_least, refuse, weapon_name
from rulebridge_lm._plan import Plan
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._stats import WEAPON_NAMES, Stats, WeaponName
from rulebridge_lm._tactics import lacking, no_room, score_if_any

_GIANT_MIGHT = 19


@lm.choices("weapon")
def weapons(game: Game, token: Token) -> list[Choice]:
    return _CHOICES


def _choice(weapon: WeaponName) -> Choice:
    def check(game: Game, token: Token) -> None:
        refuse(game, unusable(Plan(Fighter(game, token, striking=True), weapon)))

    return Choice(weapon, check=check)


_CHOICES = [_choice(weapon) for weapon in WEAPON_NAMES]


def gone(by: Fighter, weapon: WeaponName) -> Iterator[Obstacle]:
    if by.conditions and (loss := by.loss_of(weapon)):
        what, why = weapon_name(weapon), text(f"condition-{loss}")
        yield Obstacle(LOSSES[loss], text("weapon-gone", who=by.token, weapon=what, why=why))


def unusable(plan: Plan) -> Iterator[Obstacle]:
    """What keeps the token from using this weapon, or from using it on these targets."""
    by, what = plan.by, weapon_name(plan.weapon)
    yield from gone(by, plan.weapon)
    match plan.weapon:
        case "giant" if not by.big_creature:
            yield from lacking("lm.giant-weapon", what, score_if_any(by, "might", _GIANT_MIGHT))
        case "knife" if plan.ranged:
            yield from lacking("lm.knife", what, score_if_any(by, "skill"))
        case "net":
            yield from no_room(by.token, what)
            if by.stats.kind == "human":  # a monster's skill is in its Missile
                yield from lacking("lm.net", what, score_if_any(by, "skill"))
        case "bow" if by.mount == "horse" and by.stats.class_ != "amazon":
            yield Obstacle("lm.mounted-archery", text("only-amazons"))
        case "staff":
            for target in plan.targets:
                if at_least(target, "large"):
                    yield Obstacle("lm.staff", text("staff-is-useless", target=target))
        case "fists" if "trample" not in plan.tactics:
            for target in plan.targets:
                if target.stats(Stats).kind != "human":
                    yield Obstacle("lm.fists", text("fists-are-useless", target=target))


def out_of_range(plan: Plan, at: tuple[float, ...] | None = None) -> Iterator[Obstacle]:
    """Which targets it cannot strike from where it stands, or from `at`."""
    token = plan.by.token
    thrown_net = plan.weapon == "net" and plan.ranged
    limit = plan.range * (2 if plan.ranged and not thrown_net else 1)
    for target in plan.targets:
        if target.scene is not token.scene:
            yield Obstacle("lm.range", text("other-scene", target=target))
        elif not token.reaches(target, limit, at):
            yield Obstacle("lm.net" if thrown_net else "lm.range", _too_far(plan, target, limit))
        elif "arcing-shot" in plan.tactics or not token.scene.has_walls:
            continue
        elif token.scene.wall_between(at or token.at, target.at):
            yield Obstacle("lm.range", text("behind-a-wall", target=target))


def _too_far(plan: Plan, target: Token, limit: int) -> Text:
    token = plan.by.token
    key = "out-of-range" if plan.ranged else "out-of-reach"
    return text(key, target=target, feet=float(token.distance(target)), limit=token.secret(limit))
