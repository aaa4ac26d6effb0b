"""The combat action, from a stunt's test to what the blow leaves behind."""

from typing import Annotated, Any

from pydantic import model_validator

from rulebridge.api import Action, Attack, Damage, Form, Game, Outcome, Refused, Tag, Token
from rulebridge_wanderers import _abilities, _turn
from rulebridge_wanderers._pierce import pierce
from rulebridge_wanderers._plugin import Amount, Options, WeaponName, plugin
from rulebridge_wanderers._scores import TestParams, take_test
from rulebridge_wanderers._stances import meet_brace
from rulebridge_wanderers._weapons import Weapon, require_damage, weapon_of
from rulebridge_wanderers._wounds import open_veins


class AttackParams(TestParams):
    ability: Annotated[str | None, Form(open=True, compare=True)] = None
    reroll: Annotated[bool, Form(open=True)] = False
    ranged: Annotated[bool, Form(open=True)] = False
    weapon: Annotated[WeaponName | None, Form(open=True)] = None
    damage: Annotated[Amount | None, Form(usual=(0, 100))] = None
    bonus: Annotated[int, Form(usual=(-100, 100))] = 0
    flourish: bool = False

    @model_validator(mode="before")
    @classmethod
    def _one_weapon(cls, data: Any) -> Any:
        weapons = data.get("weapon") if isinstance(data, dict) else None
        if not isinstance(weapons, list):
            return data
        if len(weapons) > 1:
            raise Refused("wanderers.turn", plugin.text("one-weapon"))
        return data | {"weapon": next(iter(weapons), None)}


@plugin.action(
    "attack", params=AttackParams, targets="one", check=_turn.require_combat, tabletop=True
)
def attack(game: Game, action: Action) -> Outcome | None:
    by, target, params = action.by, action.target, action.params(AttackParams)
    weapon = weapon_of(game, by, params.weapon, params.damage)
    _require_blow(game, by, target, weapon, params.ability)
    _turn.spend_combat(by)
    if take_test(game, by, params) == "failure":
        game.say(plugin.text("stunt-fails", who=by), rule="wanderers.test", about=by)
        return "failure"

    ranged = params.ranged or not by.reaches(target, weapon.row.reach)
    hits_before = by.hp
    meet_brace(game, by, target, ranged=ranged)
    if hits_before and not by.hp:
        game.say(plugin.text("falls-before-blow", who=by), rule="wanderers.brace", about=by)
        return None

    tags: set[str] = {Tag.RANGED if ranged else Tag.MELEE, weapon.name}
    blow = pierce(game, by, target, tags, bonus=params.bonus, reroll=params.reroll)
    if params.ability == "crush":
        _crush(game, blow)
    elif params.ability == "cleave":
        _cleave(game, blow, weapon, params)
    elif blow.passed:
        _wound(game, blow, weapon, params)
    return blow.outcome


def _require_blow(
    game: Game, by: Token, target: Token, weapon: Weapon, ability: str | None
) -> None:
    if ability == "crush":  # it deals no damage, so the sheet need give none
        _abilities.require_crush(game, by, weapon)
        _abilities.require_uncrushed(game, target)
        return
    if ability == "cleave":
        _abilities.require_cleave(game, by, weapon)
    require_damage(by, weapon)


def _wound(game: Game, blow: Attack, weapon: Weapon, params: AttackParams) -> None:
    damage = Damage(blow.target, blow.by, tags=set(blow.tags), attack=blow)
    weapon.add_damage(damage.amount, "wanderers.damage")
    if params.flourish:
        die = f"1d{game.options(Options).flourish_die}"
        damage.amount.add("wanderers.flourish", die, basis="ruling", dice_label="flourish")
    if params.ability == "cleave":
        damage.amount.add(_abilities.CLEAVE, "1d6", dice_label="cleave")
    game.deal(damage)
    if weapon.row.ability == "bleed" and blow.by.hero:
        open_veins(blow.target, damage.total)


def _cleave(game: Game, blow: Attack, weapon: Weapon, params: AttackParams) -> None:
    if blow.passed or game.options(Options).cleave_spent_on_miss:
        _abilities.spend_cleave(blow.by)
    if not blow.passed:
        return
    stood = blow.target.hp > 0
    _wound(game, blow, weapon, params)
    if blow.target.hp:
        _abilities.pay_for_cleave(game, blow.by)
    elif stood:
        _abilities.reward_cleave(game, blow.by)


def _crush(game: Game, blow: Attack) -> None:
    if blow.passed or not game.options(Options).crush_needs_pierce:
        _abilities.crush(game, blow.by, blow.target)
    if blow.passed:
        blow.target.lift("parrying")
    _turn.start_cooldown(game, blow.by, "crush")
