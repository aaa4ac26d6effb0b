"""Running a power's steps, in the one order that they all have."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from rulebridge._base import limits
from rulebridge._base.errors import Invalid, unknown
from rulebridge._base.labels import meant
from rulebridge._base.text import message
from rulebridge._base.vocabulary import Cost, Tag
from rulebridge._powers.form.power import (
    Steps,
    does_something,
    is_hostile,
    leaves_an_effect,
    only_helps,
)
from rulebridge._powers.form.values import words_of
from rulebridge._powers.holding import from_the_library, in_power
from rulebridge._powers.matching import Case, applies, case_of
from rulebridge._powers.steps import amending, harming, lasting, placing, special
from rulebridge._powers.steps.rolling import Aim, roll_for
from rulebridge._powers.use import Use, Using
from rulebridge._views.lines import Note
from rulebridge._views.token import Token


def is_cancelled(use: Use, targets: Sequence[Token]) -> bool:
    """Tell the table that a power is being used, which another may put a stop to."""
    tags, slot, held = frozenset(use.tags), use.scores["slot"], use.held
    using = use.game.emit(Using(use.user, held.name, tags, slot, targets, is_hostile(use.power)))
    if using.cancelled:
        text = message("power-cancelled", power=held.label)
        reader = first_in_sight(targets) if use.user.hidden else None
        use.run.lines.append(Note("note", text, use.user.id, target=reader))
    return using.cancelled


def first_in_sight(targets: Sequence[Token]) -> str | None:
    """Those who see a target may read what a hidden token does to it."""
    return next((token.id for token in targets if not token.hidden), None)


def run_power(use: Use, targets: Sequence[Token]) -> None:
    """It has been paid for. What set it off has already been held against its `when`."""
    power = use.power
    if power.concentration:
        lasting.concentrate(use)
    if power.times:
        times = min(max(use.number(power.times), 0), limits.TARGETS)
        targets = list(islice(cycle(targets), times))
    for group in [[token] for token in targets] if power.times else [targets]:
        _run(use, power, [Aim(token) for token in group], judged=use.occasion is not None)


def whom(use: Use, step: Steps, aims: Sequence[Aim]) -> list[Aim]:
    to, occasion = step.to, use.occasion
    is_its_own = occasion and occasion.subject is use.user and not use.area
    if is_its_own and "to" not in step.model_fields_set and only_helps(step):
        to = "self"  # nobody means to heal whoever has just struck them
    if to != "target":
        other = occasion.other if occasion else None
        token = {"self": use.user, "source": use.source, "other": other}[to]
        aims = [replace(aims[0], token=token) if aims else Aim(token)] if token else []
    even_dead = step.even_dead or use.power.even_dead
    return [aim for aim in aims if even_dead or not aim.token.has(Tag.DEAD)]


def _case(use: Use, aim: Aim) -> Case:
    """A step's own roll goes before the one that set its power off."""
    roll = aim.attack or aim.save
    set_off = None if roll or not use.occasion else case_of(use.power, use.occasion)
    if set_off and not use.area:
        return set_off
    return Case(use.user, aim.token, roll, use.tags)


def _run(use: Use, step: Steps, aims: Sequence[Aim], *, judged: bool = False) -> None:
    use.count_step()
    had_targets = bool(aims)
    if not judged and (step.when or step.unless):
        aims = [aim for aim in aims if applies(use, step, _case(use, aim))]
        if had_targets and not aims:
            return
    aims = whom(use, step, aims)
    if step.stays:
        lasting.leave_area(use, step)
    if not aims and not had_targets and step.say:
        _say(use, step, [])
    # Each attack has damage of its own, and lands before the next is rolled.
    for group in [[aim] for aim in aims] if step.attack else [aims]:
        _run_on(use, step, [_rolled(use, step, aim) for aim in group])


def _rolled(use: Use, step: Steps, aim: Aim) -> Aim:
    use.run.reach(use.held.name, aim.token.id)
    return roll_for(use, step, aim)


def _run_on(use: Use, step: Steps, aims: list[Aim]) -> None:
    if step.special and (struck := [aim.token for aim in aims if aim.works]):
        chosen = special.run_specials(use, step, struck)
        aims = [aim for aim in aims if not aim.works or aim.token in chosen]
    working = [aim for aim in aims if aim.works]
    if use.occasion and working:
        amending.amend(use, step, use.occasion)
    if step.damage:
        harming.deal(use, step, aims)
    if working and does_something(step):
        _do_the_rest(use, step, working)
    spared = [aim for aim in aims if not aim.works]
    for steps, group in ((step.then, working), (step.otherwise, spared), (step.anyway, aims)):
        # A power whose area caught nobody still does what it does to its user.
        for each in steps if group or (not aims and steps is step.anyway) else ():
            _run(use, each, group)


def _do_the_rest(use: Use, step: Steps, aims: list[Aim]) -> None:
    """To those whom its damage has left alive."""
    aims = whom(use, step, aims)
    tokens = [aim.token for aim in aims]
    for aim in aims:
        lasting.lift(use, step, aim.token)
        if step.apply or leaves_an_effect(step):
            lasting.put_on(use, step, aim)
    if step.heal:
        harming.heal(use, step.heal, tokens, temporary=False)
    if step.temporary:
        harming.heal(use, step.temporary, tokens, temporary=True)
    for token in tokens:
        _change(use, step, token)
    if step.push or step.pull:  # those ahead go first, and so block nobody
        for token in sorted(tokens, key=use.user.distance, reverse=bool(step.push)):
            feet = use.roll(step.push or step.pull or "0", token)
            placing.shove(use, token, feet, away=bool(step.push))
    if step.do and tokens:
        special.do_action(use, step, tokens)
    if step.use and tokens:
        _use_another(use, step.use, tokens)
    if step.say:
        _say(use, step, tokens)
    if step.end and (effect := use.effect):
        use.user.end(effect)


def _change(use: Use, step: Steps, token: Token) -> None:
    counters = use.run.rules.counters
    for typed, formula in step.counter.items():
        name = meant(typed, counters)
        if name is None:
            raise in_power(use.held.label, unknown("counter", typed, counters))
        now = token.counter(name)
        token.set_counter(name, max(now + use.roll(formula, token), min(now, 0)))
    if step.extra:
        use.game.grant(token, Cost(step.extra))
    if step.teleport:
        placing.teleport(use, token)


def _use_another(use: Use, name: str, tokens: list[Token]) -> None:
    try:
        held = from_the_library(use.run.rules, name)
    except Invalid as error:
        raise in_power(use.held.label, error) from None
    other = Use(use.run, replace(held, scores={**held.scores, **use.held.scores}), use.user)
    other.area, other.at, other.upheld_by = use.area, use.at, use.upheld_by
    with other.running():
        use.game.say(held.label, rule=held.rule, about=use.user)
        run_power(other, tokens)


def _say(use: Use, step: Steps, tokens: Sequence[Token]) -> None:
    """Players read it for an area only if it has worked on one whom they see."""
    text = message("for-the-gm", text=words_of(step.say or ""))
    secret = use.area is not None and all(token.hidden for token in tokens)
    said = (line for line in use.run.lines if isinstance(line, Note) and line.secret == secret)
    if str(text) not in (str(line.text) for line in said):
        use.game.say(text, rule=use.held.rule, about=None if secret else use.user, secret=secret)
