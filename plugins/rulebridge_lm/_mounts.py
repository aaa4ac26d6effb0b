"""Horses and chariots: who rides together, falls, stunts and wrecks."""

from collections.abc import Iterator

from rulebridge.api import Action, Check, Damage, Dealt, Game, Outcome, Tag, Token
from rulebridge_lm._evasion import evades, fill_save
from rulebridge_lm._fighter import Fighter, Obstacle, refuse
from rulebridge_lm._round import action_spent, out_of_turn, spend_action
from rulebridge_lm._ruleset import lm, text
from rulebridge_lm._stats import Stats
from rulebridge_lm._wounds import NONLETHAL, hurt, knock_down

_CREW = 2
_CHARIOT_HORSE_STUMBLES_AT, _HORSE_REARS_AT = 4, 5
_STUNT = "stunt"


def steeds_of(game: Game, token: Token) -> list[Token]:
    found = map(game.find, token.stats(Stats).steeds)
    return list(dict.fromkeys(steed for steed in found if steed and steed is not token))


def crew_of(game: Game, token: Token) -> list[Token]:
    """All in its chariot, as listed: those who share its horses, or stand by their owner.

    With no horses on the map at all, they are those on the very same spot.
    """
    steeds = set(steeds_of(game, token))

    def aboard(other: Token) -> bool:
        if other.stats(Stats).mount != "chariot" or other.scene is not token.scene:
            return False
        theirs = steeds_of(game, other)
        if steeds and theirs:
            return not steeds.isdisjoint(theirs)
        together = token.reaches(other) if steeds or theirs else other.at == token.at
        return token.scene.map and together

    return [other for other in game.tokens_with("mount") if other is token or aboard(other)]


def one_too_many(fighter: Fighter) -> Iterator[Obstacle]:
    token = fighter.token
    if fighter.stats.mount == "chariot" and token in crew_of(fighter.game, token)[_CREW:]:
        yield Obstacle("lm.chariot", text("chariot-is-full", who=token))


def charge_bonus(fighter: Fighter) -> int:
    """What the mount adds to the initiative and the attack of a charge."""
    return {"horse": 2, "chariot": 4, None: 0}[fighter.mount]


def _unhorse(game: Game, token: Token, rule: str) -> None:
    mount = token.stats(Stats).mount
    token.apply(Tag.UNHORSED, stats={"mount": None}, data=mount, condition=False)
    game.say(text("on-foot", who=token), rule=rule, about=token)


def throw_out(game: Game, token: Token) -> None:
    """A critical hit has floored a token, which may be in a chariot."""
    if token.stats(Stats).mount == "chariot" and not evades(game, token, "lm.chariot"):
        _unhorse(game, token, "lm.chariot")
        hurt(game, token, "1d6", "lm.chariot")


@lm.on(Dealt)
def horse_wounded(game: Game, dealt: Dealt) -> None:
    mounted = game.tokens_with("steeds")
    if not mounted:
        return
    damage, horse = dealt.damage, dealt.damage.target
    wound = 0 if damage.tags & {NONLETHAL, _STUNT} else damage.total
    if wound < _CHARIOT_HORSE_STUMBLES_AT and not horse.has(Tag.DOWN):
        return
    riders = [t for t in mounted if horse in steeds_of(game, t)]
    for rider in riders:
        if rider.stats(Stats).mount == "horse":
            _keep_seat(game, rider, horse, wound)
    driver = next((rider for rider in riders if rider.stats(Stats).mount == "chariot"), None)
    crew = crew_of(game, driver) if driver else []
    if crew and (horse.has(Tag.DOWN) or not evades(game, horse, "lm.chariot")):
        if not horse.has(Tag.DOWN):
            knock_down(horse, "lm.chariot")
        for rider in crew:
            _unhorse(game, rider, "lm.chariot")


def _keep_seat(game: Game, rider: Token, horse: Token, wound: int) -> None:
    thrown = wound >= _HORSE_REARS_AT and not evades(game, rider, "lm.mounted")
    if thrown or horse.has(Tag.DOWN):
        _unhorse(game, rider, "lm.mounted")
    if thrown:
        hurt(game, rider, "1d6", "lm.mounted")


def _driving(game: Game) -> bool:
    """A stunt in the movement phase is part of the drive; at any other time it is an action."""
    return game.encounter is not None and game.encounter.phase == "movement"


def _can_stunt(game: Game, token: Token) -> None:
    fighter = Fighter(game, token, striking=True)
    if fighter.mount != "chariot":
        game.refuse("lm.chariot", text("no-chariot", who=token))
    refuse(game, [*fighter.unable(), *one_too_many(fighter)])
    if not _driving(game):
        refuse(game, [*action_spent(token), *out_of_turn(game, token)])


@lm.action("stunt", check=_can_stunt)
def stunt(game: Game, action: Action) -> Outcome | None:
    token, steeds = action.by, steeds_of(game, action.by)
    if not _driving(game):
        spend_action(game, token)
    # The driver rolls, with the lead horse's figure if the horses are on the map.
    lead = steeds[0] if steeds else token
    check = Check("evasion", token, rule="lm.chariot", alias=f"evasion.{lead.id}")
    if not game.check(fill_save(Fighter(game, lead), check, "evasion")):
        crew = crew_of(game, token)
        _hurt_horses(game, steeds)
        _damage_chariot(game, token, crew or [token])
    return check.outcome


def _hurt_horses(game: Game, steeds: list[Token]) -> None:
    if steeds:
        damage = Damage(steeds[0], alias="extra", tags={_STUNT})
        damage.amount.add("lm.chariot", "1d6")
        game.deal(damage)
        for steed in steeds[1:]:
            game.deal(damage.copy_for(steed))


def _damage_chariot(game: Game, driver: Token, crew: list[Token]) -> None:
    wrecked = any(rider.has("chariot-damaged") for rider in crew)
    line = text("chariot-wrecked" if wrecked else "chariot-damaged")
    game.say(line, rule="lm.chariot", about=driver)
    for rider in crew:
        if not wrecked:
            rider.apply("chariot-damaged", condition=False)
            continue
        rider.lift("chariot-damaged")
        if not rider.has(Tag.UNHORSED):
            _unhorse(game, rider, "lm.chariot")
        if not evades(game, rider, "lm.chariot"):
            hurt(game, rider, "2d6", "lm.chariot")
