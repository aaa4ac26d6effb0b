"""Saving throws: those that the GM calls for, a power's, and those against an add-on's hazard."""

from typing import Annotated, Any, cast

from pydantic import AfterValidator, model_validator

from rulebridge.api import (
    Action,
    Damage,
    Form,
    Game,
    Hazard,
    Model,
    Outcome,
    Save,
    Tag,
    Token,
    meant,
)
from rulebridge_5e._budget import Budget, Timing
from rulebridge_5e._checks import Edge, grant, roll_save
from rulebridge_5e._conditions import is_dead, require_willing
from rulebridge_5e._cover import BONUS, status_cover
from rulebridge_5e._damage import add_parts
from rulebridge_5e._damage_text import DamageText, read_damage
from rulebridge_5e._events import Cover
from rulebridge_5e._grapple import ContestParams
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._sheet_warnings import warn_of_odd_damage
from rulebridge_5e._stats import ABILITIES, Ability, Stats, short_ability, slug

_RULE = "5e.save"
_HAZARD_DC = 15

plugin.extend("use", ContestParams)


class _Threat(Model):
    ability: Ability
    dc: Annotated[int, Form(usual=(1, 30))]
    damage: list[DamageText] = []
    half: bool = False
    conditions: list[Annotated[str, AfterValidator(slug)]] = []
    cover: Cover | None = None


class SaveParams(Timing, Edge, _Threat):
    @model_validator(mode="before")
    @classmethod
    def _ability_spelt_out(cls, data: Any) -> Any:
        if isinstance(data, dict) and "ability" in data:
            return data | {"ability": short_ability(data["ability"])}
        return data


def _against(params: SaveParams) -> set[str]:
    """The tags by which a feature knows what the save is against."""
    types = {kind for part in params.damage if (kind := read_damage(part).type)}
    return {*params.conditions, *types, *(["for-half"] if params.half else [])}


def _saves(game: Game, token: Token, by: Token | None, params: SaveParams) -> bool:
    check = Save("save", token, None if by is token else by, rule=_RULE, kind=params.ability)
    check.against.add(_RULE, params.dc, text("param-dc"))
    check.tags |= _against(params)
    grant(check, _RULE, params.advantage, params.disadvantage)
    _take_cover(check, params.cover or status_cover(token))
    return roll_save(game, check, params.ability)


def _take_cover(save: Save, cover: Cover) -> None:
    if save.kind == "dex" and BONUS[cover]:
        save.bonus.add(_RULE, BONUS[cover], text(f"choice-{cover}"), tags=[Tag.COVER])


@plugin.saves(*ABILITIES)
def withstand(game: Game, save: Save) -> bool:
    save.rule = save.rule or _RULE
    if save.label != "save":
        save.alias = "save"
    if not save.against:
        dc = save.target.stats(Stats).spell_dc if save.target else None
        save.against.add(_RULE, dc or _HAZARD_DC, text("param-dc"), basis=None if dc else "ruling")
    if game.action.name == "use" and save.target is game.action.actor:
        said = game.action.params(ContestParams)
        grant(save, _RULE, said.target_advantage, said.target_disadvantage)
    if "ignores-cover" not in save.tags:
        _take_cover(save, status_cover(save.by))
    return roll_save(game, save, cast(Ability, save.kind))


@plugin.action("save", params=SaveParams, by="optional", targets="any", gm_only=True, tabletop=True)
def save(game: Game, action: Action) -> Outcome | None:
    """With no target, the acting token itself saves against something, which costs it nothing."""
    params, by = action.params(SaveParams), action.actor
    warn_of_odd_damage(game, params.damage)
    conditions = [meant(name, game.conditions) or name for name in params.conditions]
    params = params.model_copy(update={"conditions": conditions})
    targets = list(dict.fromkeys(action.targets or [action.by]))
    if by and targets != [by]:
        Budget(game, by).spend("action")
        for target in targets if params.damage else ():
            require_willing(game, by, target, _RULE)
    if params.cover == "total":
        game.refuse(_RULE, text("total-cover", target=targets))
    sheltered = [t for t in action.targets if t is not by and status_cover(t) == "total"]
    if sheltered and params.cover is None:
        game.say(text("total-cover", target=sheltered), rule=_RULE)
        targets = [token for token in targets if token not in sheltered]
    saved = {token: _saves(game, token, by, params) for token in targets if not is_dead(token)}
    hurt = [token for token, passed in saved.items() if params.half or not passed]
    if params.damage and hurt:
        first = Damage(hurt[0], by)
        add_parts(first, params.damage, text("rolled"))
        game.roll_damage(first)
        for damage in [first, *map(first.copy_for, hurt[1:])]:
            outcome = "saved" if saved[damage.target] else "not-saved"
            damage.tags = damage.tags | _against(params) | {"save", params.ability, outcome}
            if saved[damage.target]:
                damage.halve(_RULE, text("saved-for-half"))
            game.deal(damage)
    for token, passed in saved.items():
        for name in () if passed or is_dead(token) else params.conditions:
            token.apply(name, source=None if by is token else by)
    if by and list(saved) == [by]:
        return "success" if saved[by] else "failure"
    return None


@plugin.hazard
def brave(game: Game, hazard: Hazard) -> bool:
    hazard.alias = "save"
    if not hazard.against:
        hazard.against.add(_RULE, _HAZARD_DC, text("param-dc"), basis="ruling")
    return roll_save(game, hazard, "con" if hazard.label == "vigor" else "dex")
