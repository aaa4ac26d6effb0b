"""Delayed Blast Fireball, which does its work as it ends, and so after its triggers have gone."""

from collections.abc import Sequence

from rulebridge.api import Damage, Game, Lifted, Model, PowerUse, Save, Tag, Token
from rulebridge_5e._conditions import is_dead
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._spell_steps import Amount, Nothing

_SPELL = "delayed-blast-fireball"
_RULE, _DICE = f"5e.{_SPELL}", "5e.bead"
_TAGS = frozenset({Tag.POWER, _SPELL, "spell", "evocation", "fire", "for-half"})


class _Charge(Model):
    dice: Amount


@plugin.step("prime", _Charge)
def prime(game: Game, use: PowerUse, targets: Sequence[Token], params: _Charge) -> None:
    use.user.remember(_DICE, use.roll(params.dice))


@plugin.step("swell", Nothing)
def swell(game: Game, use: PowerUse, targets: Sequence[Token], params: Nothing) -> None:
    if dice := use.user.recall(_DICE):
        use.user.remember(_DICE, dice + 1)
        game.say(text("bead-swells", dice=dice + 1), rule=_RULE, about=use.user)


@plugin.on(Lifted)
def burst(game: Game, lifted: Lifted) -> None:
    caster, bead = lifted.token, lifted.effect
    is_unmapped = bead.name == f"{_SPELL}-bead" and not caster.scene.map
    if not (is_unmapped or (bead.name == _SPELL and bead.area)) or not (
        dice := caster.recall(_DICE)
    ):
        return
    caster.remember(_DICE, None)
    if bead.area is None:
        game.say(text("bead-by-hand", dice=dice), rule=_RULE)
        return
    title, dc = text("bead-bursts"), bead.data["scores"]["save_dc"]
    game.say(title, rule=_RULE)
    saves = [
        Save(
            "save",
            token,
            None if token is caster else caster,
            rule=_RULE,
            kind="dex",
            dc=dc,
            cause=text("bead-name"),
            tags={*_TAGS},
        )
        for token in game.tokens_in(bead.area)
        if not is_dead(token)
    ]
    saved = [game.save(save) for save in saves]
    fire = game.roll("damage", f"{dice}d6", caster, title=title, rule=_RULE).total
    for save, passed in zip(saves, saved, strict=True):
        damage = Damage(save.by, caster, tags=save.tags | {"saved" if passed else "not-saved"})
        damage.amount.add(_RULE, fire, title, type="fire")
        if passed:
            game.roll_damage(damage)
            damage.halve(_RULE, text("saved-for-half"))
        game.deal(damage)
