"""The two abilities that are declared with a blow: cleave and crush."""

from rulebridge.api import Choice, Damage, Game, Lifted, Token, TurnEnded, Until
from rulebridge_wanderers import _turn
from rulebridge_wanderers._plugin import plugin
from rulebridge_wanderers._weapons import Weapon, require_ability, weapon_of

CLEAVE = "wanderers.cleave"
_CRUSH = "wanderers.crush"
_CLEFT = "wanderers.cleave-used"
_CRUSHED_TO = "wanderers.crushed-to"


@plugin.choices("ability")
def abilities(game: Game, token: Token) -> list[Choice]:
    return [
        Choice("cleave", plugin.text("rule-cleave"), require_cleave),
        Choice("crush", plugin.text("rule-crush"), require_crush),
    ]


def require_cleave(game: Game, token: Token, weapon: Weapon | None = None) -> None:
    require_ability(game, token, weapon or weapon_of(game, token), "cleave")
    if token.recall(_CLEFT):
        game.refuse(CLEAVE, plugin.text("cleave-once-a-fight"))


def spend_cleave(token: Token) -> None:
    if token.fighting:
        token.remember(_CLEFT, True, Until.encounter_ends())


def reward_cleave(game: Game, token: Token) -> None:
    question = plugin.text("question-cleave-reward", who=token)
    if game.ask(token, "cleave-reward", ("heal", "act"), text=question) == "heal":
        token.regain(game.roll("heal", "1d3", token, rule=CLEAVE).total)
    else:
        _turn.grant_non_combat(token)
        game.say(plugin.text("acts-again", who=token), rule=CLEAVE, about=token)


def pay_for_cleave(game: Game, token: Token) -> None:
    recoil = Damage(token, token, label="recoil")
    recoil.amount.add(CLEAVE, "1d3")
    game.deal(recoil)
    token.apply("spent", until=Until.round_ends(1))


@plugin.on(TurnEnded)
def get_breath_back(game: Game, ended: TurnEnded) -> None:
    """`spent` that was set by hand has no timer; it costs one turn."""
    if any(effect.round == 0 for effect in ended.token.effects("spent")):
        ended.token.lift("spent")


def require_crush(game: Game, token: Token, weapon: Weapon | None = None) -> None:
    require_ability(game, token, weapon or weapon_of(game, token), "crush")
    _turn.require_ready(game, token, "crush")


def require_uncrushed(game: Game, target: Token) -> None:
    if target.effects("crushed"):
        game.refuse(_CRUSH, plugin.text("crushed-already", who=target))


def crush(game: Game, by: Token, target: Token) -> None:
    rolled = 10 * game.roll("crush", "1d3", by, rule=_CRUSH).total
    before = max(target.counter("armour"), 0)
    after = max(before - rolled, 0)
    # Everyone is told what was rolled, not what came off: the floor at 0 would give armour away.
    game.say(plugin.text("armour-crushed", who=target, rolled=rolled), rule=_CRUSH, about=target)
    left = plugin.text("armour-left", who=target, before=before, after=after)
    game.say(left, rule=_CRUSH, about=target, secret=True)
    # The GM may have allowed a second crush.
    earlier = sum(effect.shift.get("armour", 0) for effect in target.effects("crushed"))
    shift = {"armour": earlier + after - before}
    target.apply("crushed", until=Until.encounter_ends(), shift=shift, condition=False)
    if target.counter("armour") > after:
        # The GM has set the counter, so it no longer follows the stat.
        target.set_counter("armour", after)
        target.remember(_CRUSHED_TO, after)


@plugin.on(Lifted)
def mend_armour(game: Game, lifted: Lifted) -> None:
    """Put back a counter that a crush had to set, unless the GM has changed it since."""
    token = lifted.token
    if lifted.effect.name == "crushed" and (armour := token.recall(_CRUSHED_TO)) is not None:
        token.remember(_CRUSHED_TO, None)
        if token.counter("armour") == armour:
            token.set_counter("armour", armour - lifted.effect.shift.get("armour", 0))
