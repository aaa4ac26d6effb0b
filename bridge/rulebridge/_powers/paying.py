"""What a power costs: a part of the turn, a slot, and uses that come back."""

from rulebridge._base.errors import Invalid
from rulebridge._base.labels import meant
from rulebridge._base.text import Words, message, render
from rulebridge._base.vocabulary import Cost, Tag
from rulebridge._dice.formulas import Dice
from rulebridge._play.game import game_of
from rulebridge._play.resolution import Resolution
from rulebridge._play.rolling import roll
from rulebridge._powers.form.power import Price
from rulebridge._powers.holding import Held, all_powers
from rulebridge._powers.matching import Case, applies
from rulebridge._powers.use import Paying, Use
from rulebridge._views.deadlines import Until
from rulebridge._views.effects import Effect
from rulebridge._views.lines import RollLine
from rulebridge._views.token import Token

IN_A_FIGHT = ("action", "turn", "round", "fight")
_BRIEF = ("action", "turn")
NEVER = "never"
SPENT = "uses-spent"
"""The tag of an effect that only counts the uses that are gone."""
_RECHARGED = "bridge.recharged"


def is_had(use: Use) -> bool:
    return all(use.number(condition) for condition in use.held.only_if)


def price_of(use: Use) -> tuple[Price, Held | None]:
    """With the power that has changed it, if one has. The table's have the last word."""
    price: Price = use.power.cost or ("free" if use.occasion else "action")
    changed_by = None
    for held in all_powers(use.run, use.user.id, "pays") if price != "free" else ():
        other, case = Use(use.run, held, use.user), Case(use.user, None, None, use.tags)
        if held.power.costs and is_had(other) and applies(other, held.power, case):
            price, changed_by = held.power.costs, held
    return price, changed_by


def slots_of(use: Use) -> dict[int, int]:
    """What is left of each slot that could pay for it."""
    if not use.power.slot or use.power.innate:
        return {}
    counters = enumerate(use.run.ruleset.slots, 1)
    return {n: use.user.counter(name) for n, name in counters if n >= use.power.slot}


def choose_slot(use: Use, wanted: int | None) -> None:
    """With none, the lowest that will do."""
    slots, lowest = slots_of(use), use.power.slot
    if wanted is not None and wanted != lowest and wanted not in slots:
        key = "wrong-slot" if slots else "takes-no-slot"
        text = message(key, power=use.held.label, lowest=lowest, highest=max(slots, default=0))
        raise Invalid(text, ("with", "slot"))
    if lowest:
        use.scores["slot"] = wanted or next((n for n, left in slots.items() if left), lowest)


def most_uses(use: Use) -> int | None:
    if use.power.uses is None:
        return 1 if use.power.recharge else None
    return max(use.number(use.power.uses), 0)


def _pool(use: Use) -> str:
    return f"spent-{use.power.pool or use.held.name}"


def uses_spent(use: Use) -> int:
    kept = sum(int(effect.data["spent"]) for effect in use.user.effects(_pool(use)))
    return kept + use.run.spent.count((use.user.id, _pool(use)))


def is_limited(use: Use) -> bool:
    """Whether using it now may leave its owner without it later. A turn's use is lost if kept."""
    power = use.power
    runs_out = (power.uses or power.recharge) and period_of(use.run, power.per) not in _BRIEF
    return bool(runs_out or slots_of(use) or power.cost not in (None, "free"))


def periods(run: Resolution) -> list[str]:
    return [*IN_A_FIGHT, *run.ruleset.rests, NEVER]


def period_of(run: Resolution, typed: str | None) -> str | None:
    known = periods(run)
    if typed in known and typed != "day":
        return typed
    if typed is None or meant(typed, ["day"]):
        return known[-2]
    return meant(typed, known) or meant(typed.removesuffix("-rest"), known)


def pay(use: Use) -> None:
    game, user, held = use.game, use.user, use.held
    price, changed_by = price_of(use)
    if changed_by:
        text = message("costs-instead", rule=changed_by.label, cost=cost_label(use.run, price))
        game.say(text, rule=changed_by.rule, about=user)
    cost = None if price == "free" else Cost(price)
    slot = use.scores["slot"] if slots_of(use) else 0
    game.emit(Paying(user, held.name, frozenset(use.tags), slot, cost))
    if cost:
        game.spend(user, cost)
    elif use.occasion is None and user.has(Tag.DOWN, Tag.HELPLESS) and not held.effect:
        game.refuse(held.rule, message("cannot-use-now", who=user))
    pay_from_supplies(use)


def pay_from_supplies(use: Use) -> None:
    _pay_slot(use)
    _pay_uses(use)


def cost_label(run: Resolution, price: Price) -> Words:
    return run.rules.label("cost", price)


def _pay_slot(use: Use) -> None:
    if slots := slots_of(use):
        slot = use.scores["slot"]
        if slots[slot] > 0:
            use.user.set_counter(use.run.ruleset.slots[slot - 1], slots[slot] - 1)
        else:
            key = "no-slot-left" if any(slots.values()) else "no-slots-left"
            use.game.refuse(use.held.rule, message(key, who=use.user, slot=slot))


def _pay_uses(use: Use) -> None:
    power, user, most = use.power, use.user, most_uses(use)
    if most is None:
        return
    per = next(iter(use.run.ruleset.rests)) if power.recharge else period_of(use.run, power.per)
    spent, wanted = uses_spent(use), use.number(power.spends) if power.spends else 1
    if spent + wanted > most:
        key = "not-recharged" if power.recharge else "no-uses-left"
        left = user.secret(max(most - spent, 0))
        use.game.refuse(use.held.rule, message(key, who=user, power=use.held.label, left=left))
    if per == "action" or (per in IN_A_FIGHT and not user.fighting):
        use.run.spent += ((user.id, _pool(use)),) * wanted
        return
    untils = {
        "turn": Until.turn_ends(),
        "round": Until.round_ends() if use.run.ruleset.phases else Until.turn_starts(user),
        "fight": Until.encounter_ends(),
    }
    spent = max(min(spent + wanted, most), 0)
    what = use.run.rules.find_text(f"pool-{power.pool}") if power.pool else None
    what = what or use.held.label
    if spent:
        key = "awaits-recharge" if power.recharge and spent == most else "uses-spent"
        user.apply(
            _pool(use),
            until=untils.get(per or ""),
            tags=[Tag.POWER, SPENT],
            data={"spent": spent, "per": per, "recharge": power.recharge, "of": render(what)},
            condition=False,
            label=message(key, power=what, spent=spent, most=most, least=power.recharge or 0),
        )
    else:
        user.lift(_pool(use))
    if per != "turn" and not power.recharge:
        text = message("uses-left", power=what, left=most - spent, most=most)
        use.game.say(text, about=user, secret=True)


def _spent_by(token: Token) -> list[Effect]:
    return [each for each in token.effects() if SPENT in each.tags]


def recharge(run: Resolution, token: Token) -> None:
    """Once a round, though a game with phases may start several turns of one token in it."""
    game = game_of(run)
    waiting = [effect for effect in _spent_by(token) if effect.data["recharge"]]
    if not waiting or token.recall(_RECHARGED):
        return
    token.remember(_RECHARGED, True, Until.round_ends())
    for effect in waiting:
        power, least = message("as-given", text=effect.data["of"]), effect.data["recharge"]
        title = message("recharge-of", power=power, least=least)
        rolled = roll(run, ["recharge"], Dice.parse("1d6"), token)
        run.lines.append(RollLine("recharge", title, token.id, rolled, None, None, secret=True))
        if rolled.total >= least:
            token.end(effect)
            game.say(message("recharged", who=token, power=power), about=token, secret=True)


def regain_by_rest(run: Resolution, token: Token, kind: str) -> None:
    """A rest gives back what any shorter one would."""
    known = periods(run)
    enough = known[: known.index(kind) + 1]
    for effect in _spent_by(token):
        if effect.data["per"] in enough or effect.data["per"] not in known:
            token.end(effect)
