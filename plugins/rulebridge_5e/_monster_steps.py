"""Kinds of step for what the form of a power cannot say of a monster's hit, gaze or hide."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from rulebridge.api import (
    Attack,
    Check,
    Damage,
    Effect,
    Game,
    HitsChanged,
    Model,
    PowerUse,
    Rested,
    Tag,
    Token,
    Until,
)
from rulebridge_5e._checks import ability_check, add_bonus, hamper
from rulebridge_5e._conditions import incapacitated, unseen
from rulebridge_5e._damage import by_type
from rulebridge_5e._damage_text import DamageType
from rulebridge_5e._death import NONLETHAL, die
from rulebridge_5e._events import WeaponAttack
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._spell_steps import OneType, take_off
from rulebridge_5e._stats import Ability, Skill, Stats

_RULE = "5e.monster"
_DRAINED, _WEAKENED, _WOUND, _AVERTING = "drained", "strength-drained", "infernal-wound", "averting"
_ROARS = ("has-roared", "has-roared-twice")
_DEPTH = "5e.wound-depth"
_MOST_BLOWS = 100


@plugin.step("not-ready", Model)
def not_ready(game: Game, use: PowerUse, targets: Sequence[Token], params: Model) -> None:
    game.refuse(use.rule, text("attack-not-ready", who=use.user, power=use.label), soft=True)


@plugin.step("unfit-target", Model)
def unfit_target(game: Game, use: PowerUse, targets: Sequence[Token], params: Model) -> None:
    game.caution(use.rule, text("unfit-target"))


class _Blows(Model):
    weapon: str
    times: str | int = 1


@plugin.step("attack-with", _Blows)
def attack_with(game: Game, use: PowerUse, targets: Sequence[Token], params: _Blows) -> list[Token]:
    """Attacks that the power has paid for. The rest of the step is for those who are hit."""
    blow, hit = {"weapon": params.weapon, "free": True}, []
    for token in targets:
        times = range(min(use.roll(params.times), _MOST_BLOWS))
        outcomes = {game.perform("attack", use.user, [token], blow) for _ in times}
        if outcomes & {"hit", "critical"}:
            hit.append(token)
    return hit


class _Times(Model):
    times: Annotated[int, Field(ge=1, le=10)]


@plugin.step("critical-dice", _Times)
def critical_dice(game: Game, use: PowerUse, targets: Sequence[Token], params: _Times) -> None:
    if isinstance(attack := use.set_off_by, Attack):
        attack.critical_dice = params.times


def _strength(game: Game, use: PowerUse, by: Token, label: str) -> Check:
    check = Check(label, by, rule=use.rule, title=use.label, tags={"check", "str"})
    add_bonus(check, use.rule, by.stats(Stats).modifier("str"), text("stat-str"))
    hamper(game, check, use.rule, exhausted_at=1)
    return check


@plugin.step("outmuscle", Model)
def outmuscle(game: Game, use: PowerUse, targets: Sequence[Token], params: Model) -> list[Token]:
    """Those who lose a contest of Strength."""
    losers = []
    for token in targets:
        own, resist = _strength(game, use, use.user, "check"), _strength(game, use, token, "resist")
        game.check(resist)
        own.against.add(use.rule, resist.total, text("dice-resist"))
        own.judge = lambda check: "success" if check.margin > 0 else "failure"
        if game.check(own):
            losers.append(token)
    return losers


class _Drain(Model):
    type: DamageType | None = None
    """Only the damage of this type counts."""
    feeds: bool = False
    """The user regains as much."""
    until: Literal["long", "lifted"] = "long"


def _lost_so_far(effects: Sequence[Effect], stat: str) -> int:
    return -sum(each.shift.get(stat, 0) for each in effects)


@plugin.step("drain", _Drain)
def drain(game: Game, use: PowerUse, targets: Sequence[Token], params: _Drain) -> None:
    """Lower the maximum by the damage that set the power off, or else by what it has dealt."""
    damage = use.set_off_by
    if not isinstance(damage, Damage):
        hits = use.roll("dealt")
    else:
        hits = by_type(damage).get(params.type, 0) if params.type else damage.total
    # What no rest mends has a source, and so is an effect apart.
    source = None if params.until == "long" else use.user
    for token in targets if hits > 0 else ():
        own = [e for e in token.effects(_DRAINED) if e.source == (source and source.id)]
        left, lost = token.max_hp - hits, _lost_so_far(own, "max_hp")
        game.say(text("maximum-drained", who=token, hits=token.secret(hits)), about=token)
        token.apply(_DRAINED, source=source, shift={"max_hp": -lost - min(hits, token.max_hp)})
        if left <= 0:
            die(token)
    if params.feeds and hits > 0:
        game.heal(use.user, hits)


class _Amount(Model):
    amount: str | int


@plugin.step("drain-strength", _Amount)
def drain_strength(game: Game, use: PowerUse, targets: Sequence[Token], params: _Amount) -> None:
    for token in targets:
        score, lost = token.stats(Stats).str, _lost_so_far(token.effects(_WEAKENED), "str")
        points = min(use.roll(params.amount, token), score)
        token.apply(_WEAKENED, shift={"str": -lost - points})
        line = text("strength-is-now", who=token, score=token.secret(score - points))
        game.say(line, about=token)
        if points == score:
            die(token)


@plugin.on(Rested)
def recover(game: Game, rested: Rested) -> None:
    rested.token.lift(_WEAKENED)
    for effect in rested.token.effects() if rested.kind == "long" else ():
        if effect.name in (_DRAINED, *_ROARS) and effect.source is None:
            rested.token.end(effect)


@plugin.step("deepen-wound", Model)
def deepen_wound(game: Game, use: PowerUse, targets: Sequence[Token], params: Model) -> None:
    for token in targets:
        token.remember(_DEPTH, token.recall(_DEPTH, 0) + 1 if token.has(_WOUND) else None)


@plugin.step("bleed", _Amount)
def bleed(game: Game, use: PowerUse, targets: Sequence[Token], params: _Amount) -> None:
    """The amount once, and again for each time that the wound was deepened."""
    for token in targets:
        damage = Damage(token)
        for _ in range(1 + token.recall(_DEPTH, 0)):
            damage.amount.add(use.rule, use.roll(params.amount), use.label)
        game.deal(damage)


@plugin.on_effect(_WOUND, HitsChanged)
def close_the_wound(game: Game, changed: HitsChanged, token: Token, effect: Effect) -> None:
    if changed.token is token and token.hp > changed.before and game.action.name != "adjust":
        token.end(effect)


@plugin.step("absorb", OneType)
def absorb(game: Game, use: PowerUse, targets: Sequence[Token], params: OneType) -> None:
    if hits := take_off(use, params):
        game.heal(use.user, hits)


class _Gaze(Model):
    mutual: bool = True
    """The user must see its victim too, and one who looks away cannot see it at all."""


@plugin.step("gaze", _Gaze)
def gaze(game: Game, use: PowerUse, targets: Sequence[Token], params: _Gaze) -> list[Token]:
    """Those who see the user, and do not look away."""
    user, looking = use.user, []
    for token in targets:
        if unseen(user, token) or (params.mutual and (incapacitated(user) or unseen(token, user))):
            continue
        question = text("question-avert-eyes", who=token, power=use.label)
        can_choose = not (token.has("surprised") or incapacitated(token))
        if can_choose and game.ask(token, "avert-eyes", default="no", text=question) == "yes":
            until = Until.turn_starts(token)
            token.apply(_AVERTING, source=user, until=until, data=params.mutual)
        else:
            looking.append(token)
    return looking


@plugin.on_effect(_AVERTING, WeaponAttack)
def fight_looking_away(game: Game, attack: WeaponAttack, token: Token, effect: Effect) -> None:
    label = text(f"condition-{_AVERTING}")
    if attack.by is token and attack.target.id == effect.source:
        attack.disadvantage(_RULE, label, tags=[Tag.SIGHT])
    elif attack.target is token and attack.by.id == effect.source and effect.data:
        attack.advantage(_RULE, label, tags=[Tag.SIGHT])


class _BestSave(Model):
    save: Ability
    among: Annotated[list[Ability], Field(min_length=2)]


@plugin.step("best-save", _BestSave)
def best_save(
    game: Game, use: PowerUse, targets: Sequence[Token], params: _BestSave
) -> list[Token]:
    """Those who would choose this save, where they have a choice."""
    return [t for t in targets if max(params.among, key=t.stats(Stats).save) == params.save]


class _Test(Model):
    skill: Skill
    dc: int


@plugin.step("skill-check", _Test)
def skill_check(game: Game, use: PowerUse, targets: Sequence[Token], params: _Test) -> list[Token]:
    check = ability_check(game, use.user, params.skill, rule=use.rule)
    check.against.add(use.rule, params.dc, text("param-dc"))
    return list(targets) if game.check(check) else []


@plugin.step("spare", Model)
def spare(game: Game, use: PowerUse, targets: Sequence[Token], params: Model) -> None:
    """One whom the damage in hand fells is left stable."""
    if isinstance(damage := use.set_off_by, Damage):
        damage.tags.add(NONLETHAL)


@plugin.step("drop-to-zero", Model)
def drop_to_zero(game: Game, use: PowerUse, targets: Sequence[Token], params: Model) -> None:
    for token in targets:
        damage = Damage(token, use.user, tags={Tag.UNAVOIDABLE}, tells_hp=True)
        damage.amount.add(use.rule, token.hp, use.label)
        game.deal(damage)


@plugin.step("count-the-roars", Model)
def count_the_roars(game: Game, use: PowerUse, targets: Sequence[Token], params: Model) -> None:
    use.user.apply(_ROARS[use.user.has(_ROARS[0])], condition=False)
