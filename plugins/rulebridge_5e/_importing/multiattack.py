"""Multiattack: its routines of attacks, and the abilities that take part in them."""

import re
from collections.abc import Iterator

from rulebridge_5e._importing.routines import Worded, as_worded
from rulebridge_5e._importing.sheet import Sheet
from rulebridge_5e._importing.stat_block import Entry, Option
from rulebridge_5e._importing.wording import one_of

_LONGEST_ROUTINE, _MOST_CHOICES = 100, 10
_IN_THE_OFF_HAND = re.compile("shield|shortsword|scimitar|dagger|handaxe")
_CONDITIONAL = re.compile(r"\b(if(?! it can\b)|can't|while|unless)\b")


def is_multiattack(sheet: Sheet, action: Entry) -> bool:
    return bool(action.routines or as_worded(sheet, action).routines)


def add_multiattack(sheet: Sheet, action: Entry) -> None:
    spelt = sheet.spelt.each(action.desc)
    power = sheet.from_stock("multiattack", spelt)
    head = {"id": "multiattack", "name": action.name}
    if power is not None:
        changes = power.pop("sheet", {})
        routines = changes.pop("multiattack", None)
        sheet.amend(changes)
        if power:
            sheet.add(head | power, action.name)
    worded = Worded(action.routines, True) if action.routines else as_worded(sheet, action)
    if power is None or routines is None:
        routines = [_routine(sheet, action, steps) for steps in worded.routines]
    if power is None and (_CONDITIONAL.search(" ".join(spelt)) or not worded.is_whole):
        sheet.add(head | {"on": "nothing", "text": sheet.quote(action.desc)}, action.name)
    routines = [*sheet.stats.get("multiattack", ()), *_with_abilities(sheet, routines)]
    for other, usual in sheet.grips.items():
        routines += [each for routine in routines for each in _regripped(routine, usual, other)]
    if distinct := dict.fromkeys(tuple(routine) for routine in routines if len(routine) > 1):
        sheet.stats["multiattack"] = [list(routine) for routine in distinct]


def _regripped(routine: list[str], usual: str, other: str) -> Iterator[list[str]]:
    """A weapon is held in one way for a whole turn. Any other choice is made blow by blow."""
    takes_both_hands = other.endswith("two-handed")
    if takes_both_hands:
        routine = [name for name in routine if name == usual or not _IN_THE_OFF_HAND.search(name)]
    places = [place for place, name in enumerate(routine) if name == usual]
    for kept in range(min(len(places), 1 if takes_both_hands else _MOST_CHOICES)):
        yield [other if place in places[kept:] else name for place, name in enumerate(routine)]


def _routine(sheet: Sheet, action: Entry, steps: list[Option]) -> list[str]:
    buttons = [each["id"] for each in sheet.powers if not each.keys() & {"on", "cost"}]
    routine = []
    for step in steps:
        count, what = str(step.count), f"{action.name}: {step.action_name}"
        name = one_of(step.action_name, sheet.attacks) or one_of(step.action_name, buttons)
        if name and count.isdecimal() and int(count) <= _LONGEST_ROUTINE:
            routine += [name] * int(count)
            continue
        what = f"{what} × {count}" if name else what
        if what not in sheet.left_out:
            sheet.remind("multiattack", what[:200], what)
    return routine


def _with_abilities(sheet: Sheet, routines: list[list[str]]) -> list[list[str]]:
    """An ability in an attack's place stays in its routine. One that comes on top leaves."""
    counts = [sum(name in sheet.attacks for name in routine) for routine in routines]
    fullest = (r for r, count in zip(routines, counts, strict=True) if count == max(counts))
    on_top = {name for routine in fullest for name in routine} - {*sheet.attacks}
    abilities = {name for routine in routines for name in routine} - {*sheet.attacks}
    for power in filter(None, map(sheet.power, abilities)):
        tag = "with-multiattack" if power["id"] in on_top else "in-multiattack"
        power |= {"cost": "free", "tags": [*dict.fromkeys([*power.get("tags", ()), tag])]}
    return [[name for name in routine if name not in on_top] for routine in routines]
