"""An attack's bonus, reach and damage. What else its hit does is an ability like any other."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebridge_5e._importing.limits import limits_of
from rulebridge_5e._importing.phrases import only_for
from rulebridge_5e._importing.sheet import Sheet
from rulebridge_5e._importing.stat_block import Choose, Entry, Harm
from rulebridge_5e._importing.wording import (
    DICE,
    HARM,
    TYPE,
    Data,
    UnreadError,
    harms_in,
    id_of,
    sentences_of,
)

_BONUS = re.compile(r"attack: ([+-]\d+) to hit")
_REACH = re.compile(r"reach (\d+) ?feet")
_RANGE = re.compile(r"range (\d+)(?: ?feet)?(?:/(\d+))? ?feet")
_AIM = re.compile(
    r"^.*? to hit(?: \([+-]\d+ to hit with shillelagh\))?"
    rf"|(?:or )?(?:{_REACH.pattern}|{_RANGE.pattern})"
)
_PREY = re.compile(r"one willing creature, or .* grappled by self, incapacitated, or restrained")
_MAGIC_WEAPONS = re.compile(r"weapon attacks are magical")
_HANDLESS = ("beast", "dragon", "ooze", "plant", "swarm")
_PLUS = re.compile(
    rf",? (?:plus|and) (?P<dice>{DICE}|\d+) (?P<type>{TYPE})"
    rf"(?: damage|(?: or (?P<other>{TYPE}) damage \([^)]* choice\)))(?! (?:at|if|on|per|for|every))"
)
_INSTEAD: dict[str, Data] = {
    "if self has half of its hit points or fewer": {"owner": {"health_at_most": 50}},
    "while enlarged": {"owner": "enlarged"},
    "in small or medium form": {"owner": {"size": ["small", "medium"]}},
    "at range": {"tags": ["ranged"]},
}
_OR = re.compile(
    rf"(?: in melee)?(?:,? or|,) (?P<harm>{HARM}) (?:(?P<instead>{'|'.join(_INSTEAD)})"
    r"|(?P<hands>if (?:used|wielded) with two hands(?: to make a melee attack)?)|with shillelagh)"
)


class Hit(NamedTuple):
    """The sentences that follow an attack's damage."""

    attack: str
    printed: list[str]
    spelt: list[str]


@dataclass
class _Damage:
    usual: list[str] = field(default_factory=list)
    grips: dict[str, list[str]] = field(default_factory=dict)
    """What it deals when it is used in another way, by the end of that attack's name."""
    instead: list[tuple[Data, list[str]]] = field(default_factory=list)


def is_attack(sheet: Sheet, action: Entry) -> bool:
    if action.attack_bonus is None:
        return "Hit:" in action.desc and bool(_BONUS.search(sheet.spelt(action.desc)))
    return "to hit" in action.desc or bool(action.damage)


def add_attack(sheet: Sheet, action: Entry) -> Hit:
    aim_printed, _, hit = action.desc.partition("Hit:")
    aim, printed = ". ".join(sheet.spelt.each(aim_printed)), sentences_of(hit)
    spelt = [sheet.spelt(sentence) for sentence in printed]
    damage, rest = _as_worded(sheet, spelt[0] if spelt else "")
    if damage.usual:
        rest = re.sub(r"^[,;]?(?: and)? ", "", rest)
        printed, spelt = (printed, [rest, *spelt[1:]]) if rest else (printed[1:], spelt[1:])
    listed = _as_listed(action, hit)
    is_garbled = not all(re.match(rf"{DICE}|\d+ ", each) for each in listed.usual)  # it is refused
    if (
        is_garbled
        or damage.usual == listed.usual
        or not (damage.usual or re.search(HARM, " ".join(spelt)))
    ):
        damage.usual, damage.grips = listed.usual, listed.grips | damage.grips
    elif damage.usual and damage.usual[: len(listed.usual)] != listed.usual:
        sheet.left_out.append(f"{action.name} (the listed damage, which its text contradicts)")
    name = id_of(action.name) or "attack"
    if name in sheet.attacks:
        name = f"{name}-{len(sheet.attacks) + 1}"
    _add_grips(sheet, action, name, aim, damage)
    _add_limits(sheet, action, name, aim, aim_printed)
    if not printed and (len(damage.usual) < len(action.damage) or not aim.count("to hit")):
        printed = spelt = [action.desc] if action.desc or action.damage[1:] else []
    return Hit(name, printed, spelt)


def _as_worded(sheet: Sheet, words: str) -> tuple[_Damage, str]:
    """With the words that are left."""
    first = re.match(HARM, words)
    if first is None:
        return _Damage(), words
    damage, end = _Damage(harms_in(first[0])), first.end()
    while found := _PLUS.match(words, end) or _OR.match(words, end):
        if found.re is _PLUS:
            _add_to_each(damage, found)
        elif found["hands"]:
            damage.grips["two-handed"] = [*damage.usual[:-1], *harms_in(found["harm"])]
        elif found["instead"] and len(damage.usual) == 1:
            damage.instead.append((_INSTEAD[found["instead"]], harms_in(found["harm"])))
        elif found["instead"] or "shillelagh" not in sheet.monster.spell_ids:
            break
        end = found.end()
    return damage, words[end:]


def _add_to_each(damage: _Damage, found: re.Match[str]) -> None:
    choice = [*damage.usual, f"{found['dice']} {found['other']}"]
    for harms in (damage.usual, *damage.grips.values(), *(each for _, each in damage.instead)):
        harms.append(f"{found['dice']} {found['type']}")
    if found["other"]:
        damage.grips[found["other"]] = choice


def _written(harm: Harm) -> str:
    return f"{harm.damage_dice.replace(' ', '')} {harm.damage_type.index}"


def _as_listed(action: Entry, hit: str) -> _Damage:
    # The data also lists damage that hangs on a saving throw, or comes days later.
    parts = action.damage if "plus" in hit or not hit else action.damage[:1]
    ways = [part.options if isinstance(part, Choose) else [part] for part in parts]
    ways = [way for way in ways if way[0].dc is None]
    damage = _Damage([_written(way[0]) for way in ways])
    for number, way in enumerate(ways):
        for harm in way[1:]:
            if id_of(harm.notes) in ("", "two-handed"):  # a spell would change the bonus too
                harms = [*damage.usual[:number], _written(harm), *damage.usual[number + 1 :]]
                damage.grips[id_of(harm.notes or harm.damage_type.index)] = harms
    return damage


def _add_grips(sheet: Sheet, action: Entry, name: str, aim: str, damage: _Damage) -> None:
    attack = _figures(sheet, action, aim)
    sheet.attacks[name] = attack | {"damage": damage.usual}
    for grip, harms in damage.grips.items():
        other = f"{name}-{grip}"
        sheet.attacks[other], sheet.grips[other] = attack | {"damage": harms}, name
        if grip == "two-handed":  # nothing is thrown with both hands
            sheet.attacks[other].pop("range", None)
    for when, harms in damage.instead:
        power = {"id": f"{name}-damage", "name": action.name, "on": "deals-damage"}
        power_when = when | {"tags": [name, *when.get("tags", ())]}
        swap = {"suppress": "sheet", "extra_damage": harms, "own_dice": False}
        sheet.add(power | {"when": power_when} | swap)


def _figures(sheet: Sheet, action: Entry, aim: str) -> Data:
    monster, worded = sheet.monster, _BONUS.search(aim)
    bonus = int(worded[1]) if worded and action.attack_bonus is None else action.attack_bonus
    attack: Data = {"bonus": bonus, "damage": []}
    if worded and int(worded[1]) != bonus:
        sheet.left_out.append(f"{action.name} ({worded[1]} to hit, which its figures contradict)")
    if reach := _REACH.search(aim):
        attack["reach"] = int(reach[1])
    if ranges := _RANGE.search(aim):
        attack["range"] = [int(feet) for feet in ranges.groups() if feet]
    properties = []
    if "spell attack" in aim:
        properties.append("spell")
    elif any(_MAGIC_WEAPONS.search(trait.desc) for trait in monster.special_abilities):
        properties.append("magical")
    if sheet.stats.get("type") in _HANDLESS and not ranges:
        properties.append("natural")
    return attack | ({"properties": properties} if properties else {})


def _add_limits(sheet: Sheet, action: Entry, name: str, aim: str, printed: str) -> None:
    power: Data = {"id": f"{name}-limits", "name": action.name}
    rolling = {"on": "rolls", "when": {"tags": [name]}}
    reported_as, limits = f"{action.name} (limits on its use)", limits_of(action)
    if limits.is_once:
        spent = {"on": "rolls", "when": {"tags": [name], "owner": f"spent-{name}"}}
        paying = rolling | limits.fields | {"pool": name, "bonus": 0, "ask": False}
        sheet.add(power | paying | {"also": [spent | {"special": {"not-ready": {}}}]})
    if limits.is_unread or (limits.fields and not limits.is_once) or "(" in limits.name:
        sheet.add(power | {"on": "nothing"}, reported_as)
    whom = _AIM.sub("", aim).strip(",. ") if "to hit" in aim else ""
    if whom and (warning := _warning(sheet, whom, printed)):
        sheet.add(power | {"name": limits.name} | rolling | warning, reported_as)


def _warning(sheet: Sheet, whom: str, printed: str) -> Data:
    """The attack goes ahead, since only the GM knows such things as who is willing."""
    caution: Data = {"special": {"unfit-target": {}}}
    if re.fullmatch(r"one (?:target|creature) not grappled by self", whom):
        return {"unless": {"target": {"lacks": "grappled"}}} | caution
    if _PREY.fullmatch(whom):
        states = ("helpless", "stunned", "incapacitated", "restrained")
        allowed = [*states, {"marked": "grappled"}, {"marked": "charmed"}]
        return {"unless": [{"target": each} for each in allowed]} | caution
    try:
        limits = only_for(whom.removesuffix(" in self's space"))
    except UnreadError:
        limits = {"unless": []}
    if "unless" in limits:
        return {"say": sheet.quote(printed)}
    return {"unless": limits["when"]} | caution if limits else {}
