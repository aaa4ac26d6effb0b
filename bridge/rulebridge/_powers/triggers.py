"""Setting off the powers that wait for something."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from msgspec.structs import replace

from rulebridge._base.text import message
from rulebridge._base.vocabulary import Tag
from rulebridge._map.areas import AIMED
from rulebridge._play.choice import Choice
from rulebridge._play.involvement import shows_itself
from rulebridge._play.performing import obstacle_to
from rulebridge._play.resolution import Resolution
from rulebridge._powers.form.formulas import names_in
from rulebridge._powers.form.power import (
    Power,
    Trigger,
    does_something,
    every_step,
    is_hostile,
    triggers_of,
)
from rulebridge._powers.holding import (
    Held,
    data_of,
    from_effects,
    of_the_table,
    own_powers,
    sheets_of,
)
from rulebridge._powers.matching import Case, applies, case_of, fits, has_tags_for, watches
from rulebridge._powers.paying import (
    choose_slot,
    cost_label,
    is_had,
    is_limited,
    pay,
    price_of,
    slots_of,
)
from rulebridge._powers.steps.amending import can_matter, changes_in
from rulebridge._powers.steps.lasting import formulas_in
from rulebridge._powers.steps.rolling import Aim
from rulebridge._powers.steps.running import first_in_sight, is_cancelled, run_power, whom
from rulebridge._powers.targeting import area_at, caught
from rulebridge._powers.use import Occasion, Use
from rulebridge._views.action import Action
from rulebridge._views.effects import Effect, effect_of
from rulebridge._views.lines import Note, RollLine
from rulebridge._views.token import Token

ANSWERS = "bridge.answers"
Watcher = tuple[Token, Held]
Watchers = Callable[[Resolution, Trigger, Token], list[Watcher]]
_AFTER_THE_BLOW: tuple[Trigger, ...] = ("after-roll", "hits", "misses", "drops")
_FOR_ITS_SUBJECT: tuple[Trigger, ...] = ("would-drop", "drops")


def tokens_watching(run: Resolution, on: Trigger, subject: Token) -> list[Watcher]:
    """The subject's own powers come first."""
    if run.settings.companion or not (run.tied or on in run.awaited):
        return []
    found = [(subject, h) for h in own_powers(run, subject.id).get(on, ()) if not h.looks_outward]
    first_of: dict[tuple[str, str], str] = {}  # tokens of one actor share one effect
    for token_id in sorted(run.tied) if run.tied else ():
        for held in from_effects(run, token_id).get(on, ()):
            token = run.draft.token(token_id)
            first = first_of.setdefault((token["actor"], token["scene"]), token_id)
            if token_id == (first if held.looks_outward else subject.id):
                found.append((run.token(token_id), held))
    for token_id, held in sheets_of(run.rules, run.draft.before).onlookers.get(on, ()):
        found.append((run.token(token_id), held))
    return found


def table_watching(plugin_id: str, run: Resolution, on: Trigger, subject: Token) -> list[Watcher]:
    return [(subject, held) for held in of_the_table(run.rules, plugin_id).get(on, ())]


def is_optional(power: Power) -> bool:
    if {*triggers_of(power)} <= {"use", "nothing", "pays"}:
        return False
    if power.ask is not None:
        return power.ask
    costs = power.cost not in (None, "free") or (power.slot and not power.innate)
    return bool(costs or power.uses or power.recharge)


def set_off(run: Resolution, watchers: Iterable[Watcher], occasion: Occasion) -> None:
    """All are judged before any acts, so that their order decides nothing."""
    judged = (_if_due(run, owner, held, occasion) for owner, held in watchers)
    for use in list(filter(None, judged)):
        if occasion.on in _AFTER_THE_BLOW:
            use.game.after_the_blow(partial(_fire, use, occasion))
        else:
            _fire(use, occasion)
    for change in occasion.last:
        change()


def _if_due(run: Resolution, owner: Token, held: Held, occasion: Occasion) -> Use | None:
    case = case_of(held.power, occasion)
    if case is None or not has_tags_for(held.power, case):
        return None
    if occasion.using and owner in occasion.using.targets:
        case = case._replace(target=owner)
    use = Use(run, held, owner, occasion)
    return use if _is_due(use, occasion, case) else None


def _is_due(use: Use, occasion: Occasion, case: Case) -> bool:
    held, owner, subject = use.held, use.user, occasion.subject
    if owner.has(Tag.DEAD) and occasion.on != "drops" and not (held.of_the_table or held.in_area):
        return False
    if held.looks_outward and not held.of_the_table and not _notices(use, subject):
        return False
    return is_had(use) and applies(use, use.power, case)


def _notices(use: Use, subject: Token) -> bool:
    power, owner = use.power, use.user
    if not watches(use, subject):
        return False
    is_a_secret = subject.hidden and subject.side != owner.side and not owner.hidden
    if is_a_secret and is_optional(power) and not _is_known(use, subject):
        return False  # nobody chooses to answer what it knows nothing of
    if use.held.in_area:
        area = use.effect and use.effect.area
        is_its_own = area and area.shape == "aura" and subject is owner and "self" not in power.of
        return bool(area and not is_its_own and subject.is_in(area))
    if subject is owner or not isinstance(power.range, int | float):
        return subject.scene is owner.scene
    is_near = owner.reaches(subject, power.range)
    return is_near and not owner.scene.wall_between(owner.at, subject.at)


def upholder(use: Use) -> Effect | None:
    """What a trigger leaves behind ends with the concentration that its own effect hangs on."""
    run = use.run
    stored = run.draft.token(use.user.id)["effects"].get(use.held.effect or "")
    parent = stored.get("parent") if stored else None
    holder = run.draft.find_token(parent["token"]) if parent else None
    if parent is None or holder is None or parent["effect"] not in holder["effects"]:
        return None
    key = parent["effect"]
    return effect_of(run.token(parent["token"]), key, holder["effects"][key])


def _targets(use: Use, occasion: Occasion) -> list[Token]:
    power, owner = use.power, use.user
    if power.area and not use.held.in_area:
        is_pointed = power.area.shape in AIMED
        centre = occasion.other if is_pointed or power.range not in (None, "self") else None
        if owner.scene.map and not (is_pointed and (not centre or centre.at[:2] == owner.at[:2])):
            use.area = area_at(use, centre.at if centre else None)
        return caught(use)
    if occasion.subject is not owner or occasion.on in _FOR_ITS_SUBJECT:
        return [occasion.subject]
    return [occasion.other or owner]


def _fire(use: Use, occasion: Occasion) -> None:
    held, power = use.held, use.power
    if held.effect and use.effect is None:
        return  # it has ended meanwhile
    use.upheld_by = upholder(use)
    targets = _targets(use, occasion)
    steps = list(every_step(power))
    amends = any(changes_in(step, occasion) for step in steps)
    acts = any(map(does_something, steps))
    if not amends and not (acts and (power.area or whom(use, power, [*map(Aim, targets)]))):
        return
    if not amends and not _reaches(use, targets):
        return
    with _as_its_own_action(use, targets), use.running():
        choose_slot(use, None)
        is_paid = bool(power.cost or power.slot or power.uses or power.recharge or power.ask)
        if is_paid and not _is_agreed(use, occasion):
            return
        first_line, edits = len(use.run.lines), dict(use.run.draft.edits)
        if acts or is_paid or power.reroll or power.outcome or power.cancel:
            _announce(use, targets)
        if is_paid:
            pay(use)
        if power.cost not in (None, "free") and is_cancelled(use, targets):
            return
        if power.area and use.area is None and not held.in_area:
            use.game.say(message("area-by-hand", power=held.label), rule=held.rule)
        run_power(use, targets)
        if not (amends or held.of_the_table) and use.run.draft.edits == edits:
            _keep_quiet(use, first_line)
    if (effect := use.effect) and "use" in _ends_of(use, effect):
        use.user.end(effect)


def _keep_quiet(use: Use, first_line: int) -> None:
    """One that has changed nothing and touched nobody else would only give its sheet away."""
    lines, owner = use.run.lines, use.user.id
    quiet: list[Note | RollLine] = []
    for line in lines[first_line:]:
        if not isinstance(line, Note | RollLine):
            return
        whose = line.token if isinstance(line, Note) else line.by
        if whose != owner and not line.secret:
            return
        quiet.append(replace(line, secret=True))
    lines[first_line:] = quiet


def _reaches(use: Use, targets: list[Token]) -> bool:
    power = use.power
    if power.area or use.held.looks_outward or power.to != "target":
        return True
    near = not isinstance(power.range, int | float) or use.user.reaches(targets[0], power.range)
    return near and fits(use, power.affects, targets[0])


def _ends_of(use: Use, effect: Effect) -> list[str]:
    stored = use.run.draft.token(use.user.id)["effects"][effect.id]
    return list(data_of(stored).get("ends", ()))


@contextmanager
def _as_its_own_action(use: Use, targets: list[Token]) -> Iterator[None]:
    """So that the ruleset does not read the parameters of the action that set it off."""
    run, outer = use.run, use.run.action
    run.action = Action("use", use.user, targets, {}, parent=outer, group=[use.user])
    try:
        yield
    finally:
        run.action = outer


def _announce(use: Use, targets: list[Token]) -> None:
    held, user = use.held, use.user
    if held.of_the_table:
        about = whom(use, use.power, [*map(Aim, targets)])
        use.game.say(held.label, rule=held.rule, about=about[0].token if about else user)
        return
    text = message("uses-power", who=user, power=held.label)
    if user.hidden and _acts_on_others(use.power):
        use.run.lines.append(Note("note", text, user.id, held.rule, target=first_in_sight(targets)))
        return
    unseen = (t for t in targets[:1] if t.hidden and not (use.area or _is_known(use, t)))
    use.game.say(text, rule=held.rule, about=next(unseen, user))


def _acts_on_others(power: Power) -> bool:
    return is_hostile(power) or any(step.cancel for step in every_step(power))


def _is_known(use: Use, hidden: Token) -> bool:
    """One that only guards itself against a token in sight has not shown itself by that."""
    cause = use.outer
    if cause and cause.user is hidden and cause.occasion and not _acts_on_others(cause.power):
        return False
    return shows_itself(hidden, use.run.action, use.run.aimed)


def _is_agreed(use: Use, occasion: Occasion) -> bool:
    """Its owner is asked only if the answer can matter and the cost can be paid."""
    held, owner = use.held, use.user
    standing = owner.recall(ANSWERS, {}).get(held.name)
    if standing == "never" or not can_matter(use, occasion):
        return False
    if obstacle_to(use.run, lambda: pay(use)):
        return False
    if standing == "always" or not is_optional(use.power):
        return True
    higher = [n for n, left in slots_of(use).items() if left and n > use.scores["slot"]]
    if not any("slot" in names_in(formula) for formula in formulas_in(use.power)):
        higher = []
    slots = {f"slot-{n}": n for n in higher}
    more = [Choice(value, message("with-slot", slot=n)) for value, n in slots.items()]
    text = message("question-power", who=owner, power=held.label, cost=_cost_in_words(use))
    cause = None if use.run.private else use.outer
    if cause and cause.user is not owner and (occasion.using or cause.occasion is None):
        text = message("question-in-answer", who=cause.user, power=cause.held.label, question=text)
    default = "no" if is_limited(use) else "yes"
    options: list[str | Choice] = ["yes", *more, "no"]
    is_wasted = _is_overkill(use.power, occasion) or _adds_nothing(use.power, occasion)
    best = "no" if is_limited(use) and is_wasted else "yes"
    answer = use.game.ask(owner, held.name, options, default=default, text=text, autopilot=best)
    choose_slot(use, slots.get(answer))
    return answer != "no"


def _is_overkill(power: Power, occasion: Occasion) -> bool:
    """Whether it adds damage to a blow that drops its target on any dice, even if halved."""
    damage = occasion.damage
    if damage is None or not power.extra_damage:
        return False
    least = sum(m.value + (len(m.dice.sides) + m.dice.flat if m.dice else 0) for m in damage.amount)
    return least >= 2 * damage.target.hp


def _adds_nothing(power: Power, occasion: Occasion) -> bool:
    """Whether a hit would only bring conditions that its target has already."""
    only_applies = power.apply and not (power.damage or power.extra_damage or power.then)
    target = occasion.target if occasion.on == "hits" and power.to == "target" else None
    return bool(only_applies and target and all(map(target.has, power.apply)))


def _cost_in_words(use: Use) -> list[object]:
    price, _ = price_of(use)
    slot = [message("slot-number", slot=use.scores["slot"])] if slots_of(use) else []
    uses = [message("a-use")] if use.power.uses or use.power.recharge else []
    turn = [] if price == "free" and (slot or uses) else [cost_label(use.run, price)]
    return [*turn, *slot, *uses]
