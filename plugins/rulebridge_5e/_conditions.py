"""What conditions mean: who can act, see and move."""

from rulebridge.api import Applying, Game, Tag, Text, Token, Traits, Using
from rulebridge_5e._plugin import plugin, revised, text
from rulebridge_5e._speeds import mode_of, speed_in
from rulebridge_5e._stats import Stats, ready_reach

OUT_COLD = ("dead", "unconscious", "petrified", "paralyzed", "stunned")
INCAPACITATING = (*OUT_COLD, "incapacitated")
HOBBLED = "hobbled"
"""By the weapon mastery Slow."""
_TRUE_SEEING = 120
FROM_WOUNDS = "wounds"
"""Marks an `unconscious` that healing ends, as it would not end a sleep."""


def healed_unnoticed(token: Token) -> bool:
    """Whether it is out cold from wounds that a sync, which fires no rule, has since healed."""
    return token.hp > 0 and any(each.data == FROM_WOUNDS for each in token.effects("unconscious"))


def _is_asleep(token: Token) -> bool:
    """Whether an add-on's condition has done what `unconscious` does."""
    return (
        token.has(Tag.UNCONSCIOUS) and "unconscious" not in token.stats(Stats).condition_immunities
    )


def lingers(token: Token) -> bool:
    """Whether it lies at 0 hit points, with no death saves, until something heals or kills it."""
    return not token.hero and not token.stats(Stats).dies_at_zero


def conditions(token: Token) -> set[str]:
    """Its effects by name, with what its hit points mean where a sync has left that unsaid."""
    effects = token.effects()
    if not effects and token.hp:
        return set()
    names = {effect.name for effect in effects}
    if names:
        names.difference_update(token.stats(Stats).condition_immunities)
    if "unconscious" not in names and _is_asleep(token):
        names.add("unconscious")
    if token.hp == 0 and "dead" not in names:
        lives = token.hero or "stable" in names or lingers(token)
        names.add("unconscious" if lives else "dead")
    elif "unconscious" in names and healed_unnoticed(token):
        names.remove("unconscious")
    return names


def suffers(token: Token, condition: str) -> bool:
    """The tabletop or the GM can put a condition on one who is immune, and it then does nothing."""
    return token.has(condition) and condition not in token.stats(Stats).condition_immunities


def first_of(token: Token, names: tuple[str, ...]) -> str | None:
    if token.hp and not token.has(Tag.UNCONSCIOUS, *names):  # as most are, whatever their effects
        return None
    has = conditions(token)
    return next((name for name in names if name in has), None)


def named(condition: str) -> Text:
    return text(f"condition-{condition}")


def is_dead(token: Token) -> bool:
    return first_of(token, ("dead",)) is not None


def incapacitated(token: Token) -> bool:
    return first_of(token, INCAPACITATING) is not None


def can_act(token: Token) -> bool:
    """Whether a token is neither incapacitated nor surprised."""
    return not incapacitated(token) and not (token.fighting and token.has("surprised"))


def exhaustion(token: Token) -> int:
    level = max(token.counter("exhaustion"), token.has("exhaustion"))
    return 0 if level and "exhaustion" in token.stats(Stats).condition_immunities else level


def max_hp(game: Game, token: Token) -> int:
    return token.max_hp // 2 if exhaustion(token) >= 4 and not revised(game) else token.max_hp


def sources(game: Game, token: Token, condition: str) -> list[Token]:
    """Those who are known to have caused a condition, and are still on the table."""
    effects = token.effects(condition) if suffers(token, condition) else ()
    return [found for effect in effects if (found := game.find(effect.source))]


def body_reach(token: Token) -> float:
    """How far it reaches without a pole arm."""
    attacks = token.stats(Stats).attacks.values()
    return max([5, *(ready_reach(each) or 0 for each in attacks if "reach" not in each.properties)])


def keeps_hold(holder: Token | None, held: Token) -> bool:
    return bool(holder and not incapacitated(holder) and holder.reaches(held, body_reach(holder)))


def is_held(game: Game, token: Token) -> bool:
    """A sync can end a grapple, by moving or felling the holder, with no rule there to see it."""
    holds = token.effects("grappled") if suffers(token, "grappled") else ()
    return any(hold.source is None or keeps_hold(game.find(hold.source), token) for hold in holds)


def rooted_by(game: Game, token: Token) -> str | None:
    """The condition that takes its speed to 0."""
    if is_held(game, token):
        return "grappled"
    if token.has("rooted"):
        return "rooted"
    if revised(game):  # the stunned can still move
        return first_of(token, ("dead", "unconscious", "petrified", "paralyzed", "restrained"))
    return "exhaustion" if exhaustion(token) >= 5 else first_of(token, (*OUT_COLD, "restrained"))


def speed(game: Game, token: Token) -> float:
    """In the mode in which it moves now."""
    if rooted_by(game, token):
        return 0
    feet, worn = speed_in(token, mode_of(game, token)), exhaustion(token)
    if revised(game):
        feet -= 5 * worn + 10 * token.has(HOBBLED)
    elif worn >= 2:
        feet //= 2
    return max(feet // 2 if token.has("slowed") else feet, 0)


def dodges(game: Game, token: Token) -> bool:
    return token.has("dodging") and not incapacitated(token) and speed(game, token) > 0


def _is_blind(token: Token) -> bool:
    return token.has(Tag.BLIND) and "blinded" not in token.stats(Stats).condition_immunities


def unseen(subject: Token, viewer: Token) -> Tag | None:
    """Why `viewer` cannot see `subject`, as a modifier's tag; None if it can. Walls are cover."""
    if subject.has(Tag.UNSEEN) and (subject.has("hiding") or not subject.has("invisible")):
        return Tag.SIGHT  # hiding works against any sense
    return obscured(subject, viewer)


def sees_truly(viewer: Token, subject: Token) -> bool:
    feet = max(viewer.scores.get("truesight", 0), _TRUE_SEEING * viewer.has("truesight"))
    return bool(feet) and viewer.distance(subject) <= feet


def _is_invisible_to(subject: Token, viewer: Token) -> bool:
    return suffers(subject, "invisible") and not (
        viewer.has("sees-invisible") or sees_truly(viewer, subject)
    )


def obscured(subject: Token, viewer: Token) -> Tag | None:
    """As `unseen`, were the subject not hiding."""
    if _is_invisible_to(subject, viewer) or _is_blind(viewer):
        cause, sense = Tag.SIGHT, viewer.stats(Stats).blindsight
    elif subject.ground.light == "dark":
        cause, sense = (
            Tag.LIGHT,
            max(viewer.stats(Stats).blindsight, viewer.stats(Stats).darkvision),
        )
    else:
        return None
    return None if sense and viewer.distance(subject) <= sense else cause


def afraid(game: Game, token: Token) -> bool:
    """Whether the source of its fear is in sight. One that is not known is taken to be."""
    for fear in token.effects("frightened") if suffers(token, "frightened") else ():
        source = game.find(fear.source)
        if fear.source is None:
            return True
        if source and source.scene is token.scene and not is_dead(source):
            behind_a_wall = token.scene.wall_between(token.at, source.at)
            if not behind_a_wall and not unseen(source, token):
                return True
    return False


def require_willing(game: Game, by: Token, target: Token, rule: str) -> None:
    if target in sources(game, by, "charmed"):
        game.refuse(rule, text("charmed-by", who=by, target=target))


@plugin.on(Using)
def spare_the_charmer(game: Game, using: Using) -> None:
    for target in using.targets if using.hostile else ():
        require_willing(game, using.token, target, "5e.attack")


@plugin.on(Traits)
def describe_senses(game: Game, traits: Traits) -> None:
    stats = traits.token.stats(Stats)
    traits.perception = stats.wis
    traits.darkvision, traits.blindsight = stats.darkvision, stats.blindsight


@plugin.on(Applying)
def ward_off(game: Game, applying: Applying) -> None:
    token = applying.token
    stone = applying.name == "poisoned" and token.has("petrified")
    if stone or applying.name in token.stats(Stats).condition_immunities:
        applying.prevented = text("immunity")
