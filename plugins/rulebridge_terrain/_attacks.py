"""What the ground does to an attack: sight, line of fire, cover, height and darkness."""

from rulebridge.api import EARLY, Attack, Capability, Game, Ground, Tag, Token, Traits

from ._landscapes import aloft, features, ground_name
from ._plugin import Options, rides, terrain

HIGH_GROUND_FEET, HIGH_GROUND_BONUS = 2, 2
DARK_MELEE, DARK_MISSILE, STRAY_ON = -2, -4, 4


@terrain.on(Attack, priority=EARLY)
def refuse_the_impossible(game: Game, attack: Attack) -> None:
    if Tag.STRAY in attack.tags:
        return
    by, target = attack.by, attack.target
    sight = by.scene.sight if attack.ranged and game.options(Options).sight_limits_shots else None
    if sight is not None and (feet := by.distance(target)) > sight:
        reason = terrain.text("out-of-sight", who=target, feet=feet, sight=sight)
        game.refuse("terrain.sight", reason)
    if _above_the_canopy(game, by, target):
        game.refuse("terrain.branch", terrain.text("must-land", who=by))


def _above_the_canopy(game: Game, by: Token, target: Token) -> bool:
    if by.has(Tag.FLYING):
        return any(features(game, token.ground).canopy for token in (by, target))
    if not aloft(game, by, target.at[2]):
        return False
    ground = by.ground
    return features(game, ground).canopy and aloft(game, by, ground.elevation)


@terrain.on(Attack)
def weigh_the_ground(game: Game, attack: Attack) -> None:
    # A ruleset with neither has no scale on which +2 means anything.
    figures = game.offers(Capability.ATTACK_VALUE) or game.offers(Capability.COVER)
    if Tag.ARCING in attack.tags:
        for tally in (attack.bonus, attack.against):
            tally.suppress(Tag.COVER, terrain.text("comes-down-from-above"))
    if figures and attack.ranged:
        _cover(game, attack)
    if Tag.STRAY in attack.tags:
        return  # the roll stands as it was made; only the defence is the new target's
    if figures:
        (_line_of_fire if attack.ranged else _high_ground)(game, attack)
    if _in_the_dark(attack) and not game.emit(Traits(attack.by)).pierces_the_dark(attack.target):
        if figures:
            penalty = DARK_MISSILE if attack.ranged else DARK_MELEE
            attack.bonus.add("terrain.darkness", penalty, tags=[Tag.LIGHT, Tag.DARKNESS])
        _stray(game, attack)


def _cover(game: Game, attack: Attack) -> None:
    bonus = game.options(Options).cover_bonus
    if bonus and attack.target.has("cover"):
        attack.against.add("terrain.cover", bonus, tags=[Tag.COVER, Tag.HALF_COVER], basis="ruling")


def _line_of_fire(game: Game, attack: Attack) -> None:
    by, options = attack.by, game.options(Options)
    crossed: dict[str, Ground] = {
        features(game, ground).line_of_fire: ground
        for ground in by.scene.grounds_between(by.at, attack.target.at)
    }
    for line, penalty, cover in (
        ("very-hard", options.very_hard_line_of_fire, Tag.THREE_QUARTERS_COVER),
        ("hard", options.hard_line_of_fire, Tag.HALF_COVER),
    ):
        if penalty and line in crossed:
            label = terrain.text(f"line-{line}-through", ground=ground_name(crossed[line]))
            tags = [Tag.COVER, cover]
            attack.bonus.add("terrain.line-of-fire", penalty, label, tags=tags, basis="ruling")
            return


def _high_ground(game: Game, attack: Attack) -> None:
    target = attack.target
    height = round(attack.by.at[2] - target.at[2], 3)
    if height < HIGH_GROUND_FEET or target.size != "medium":
        return
    if rides(target) or target.has(Tag.FLYING):
        return
    from_the_saddle = any(modifier.value > 0 for modifier in attack.bonus.find(Tag.MOUNTED))
    bonus = attack.bonus.add("terrain.high-ground", HIGH_GROUND_BONUS, tags=[Tag.HEIGHT])
    if from_the_saddle:
        bonus.basis = "ruling"
        if not game.options(Options).high_ground_stacks:
            bonus.suppressed = terrain.text("already-mounted")


def _in_the_dark(attack: Attack) -> bool:
    """A target in a light of its own can be seen from the dark."""
    return (attack.target.ground.light or attack.by.ground.light) == "dark"


def _stray(game: Game, attack: Attack) -> None:
    by, target, feet = attack.by, attack.target, game.options(Options).stray_distance
    allies = [
        token
        for token in (*target.nearby(feet), *by.nearby(feet))
        if token.side == by.side and token not in (by, target) and not token.has(Tag.DOWN)
    ]
    if allies and game.roll("stray", "1d20", by, rule="terrain.darkness").total <= STRAY_ON:
        attack.turned_on = ally = min(allies, key=target.distance)
        text = terrain.text("strays", who=by, ally=ally)
        game.say(text, rule="terrain.darkness", basis="ruling", about=ally)
