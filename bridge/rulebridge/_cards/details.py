"""What tells a waiting action from others of its kind. Its parameters have yet to be checked."""

from collections.abc import Iterator
from itertools import islice

from rulebridge._base.errors import Invalid, brief
from rulebridge._base.labels import meant
from rulebridge._base.models import Json
from rulebridge._base.text import Words, message
from rulebridge._cards.audience import Audience
from rulebridge._powers.holding import from_the_library
from rulebridge._rules.rules import Rules
from rulebridge._state.requests import Request

_MOST = 12


def title_of(rules: Rules, request: Request) -> Words:
    """A power goes by its own name, as on its card."""
    do = meant(request.do, rules.actions)
    if do == "use" and isinstance(name := request.with_.get("name"), str):
        return _label_of_power(rules, name)
    return rules.action_label(rules.actions[do]) if do else brief(request.do)


def details_of(audience: Audience, request: Request) -> Iterator[str]:
    return islice(_details(audience, request), _MOST)


def _details(audience: Audience, request: Request) -> Iterator[str]:
    to = request.with_.get("to")
    if request.do == "next" and to == "round":
        yield audience.say(message("waiting-round"))
    elif request.do == "next" and to:
        yield _label(audience, "phase", to)
    elif request.do == "adjust":
        yield from _adjustments(audience, request.with_)
    for label, faces in request.dice.items():
        name = _label(audience, "dice", label.partition(".")[0])
        yield f"{name} [{' '.join(map(str, faces[:_MOST]))}]"
    if request.modifier:
        yield f"{audience.say(message('waiting-modifier'))} {_signed(request.modifier.value)}"
    if request.force:
        yield audience.say(message("waiting-overruled"))


def _adjustments(audience: Audience, params: Json) -> Iterator[str]:
    hits = audience.say(message("waiting-hits"))
    for key, drawn in (("hp", _outright), ("hp_change", _signed)):
        if params.get(key) is not None:
            yield f"{hits} {drawn(params[key])}"
    for key, drawn in (("counters", _outright), ("counter_changes", _signed)):
        if isinstance(counts := params.get(key), dict):
            yield from (f"{_label(audience, 'counter', k)} {drawn(n)}" for k, n in counts.items())
    for key, sign in (("add", "+"), ("lift", "−")):
        if isinstance(names := params.get(key), list):
            yield from (f"{sign} {_label(audience, 'condition', name)}" for name in names)


def _label_of_power(rules: Rules, name: str) -> Words:
    try:
        return from_the_library(rules, name).label
    except Invalid:  # it is the token's own
        return rules.label("power", brief(name))


def _label(audience: Audience, kind: str, name: object) -> str:
    return audience.say(audience.table.rules.label(kind, brief(name)))


def _outright(amount: object) -> str:
    return f"= {brief(amount)}"


def _signed(amount: object) -> str:
    return brief(f"{amount:+}".replace("-", "−") if isinstance(amount, int) else amount)
