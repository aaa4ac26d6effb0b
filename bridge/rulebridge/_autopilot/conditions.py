"""What conditions forbid, and how to be rid of them. The usual trials have none."""

import json
from collections.abc import Iterable

from rulebridge._autopilot.doing import do
from rulebridge._autopilot.kinds import Kind
from rulebridge._autopilot.sides import fighters
from rulebridge._autopilot.skills import PLAIN_ATTACK, skill_for
from rulebridge._autopilot.stage import TRIALS, Stage
from rulebridge._play.resolution import Resolution
from rulebridge._powers.form.power import every_step
from rulebridge._powers.holding import Held, from_effects
from rulebridge._rules.rules import Rules
from rulebridge._state.tokens import EffectRecord
from rulebridge._views.token import Token

_Effects = dict[str, EffectRecord]


def is_barred(run: Resolution, token: Token, kind: Kind, foe: Token) -> bool:
    """Whether it may not attack this foe, for a condition that the foe has, or has given it."""
    own, theirs = run.draft.token(token.id)["effects"], run.draft.token(foe.id)["effects"]
    if not (own or theirs):
        return False
    given = _conditions((e for e in own.values() if e.get("source") == foe.id), source="foe")
    had = _conditions(theirs.values(), source=None)
    if not (given or had):
        return False
    key = ("barred", json.dumps([given, had]))
    if key not in kind.learnt:
        kind.learnt[key] = _is_refused(run.rules, kind, given, had)
    return bool(kind.learnt[key])


def _conditions(effects: Iterable[EffectRecord], source: str | None) -> _Effects:
    """Those that are no more than their name and tags, and so mean the same on the stage."""
    return {
        each["name"]: {"name": each["name"], "tags": each.get("tags", []), "source": source}
        for each in effects
        if "data" not in each and not each.get("quiet")
    }


def _is_refused(rules: Rules, kind: Kind, given: _Effects, had: _Effects) -> bool:
    def is_refused(run: Resolution) -> bool:
        for token_id, effects in (("user", given), ("foe", had)):
            for name, effect in effects.items():
                run.draft.set_token(token_id, "effects", effect, name)
        return not do(run, run.token("user"), PLAIN_ATTACK, [run.token("foe")])

    bands = skill_for(rules, kind, PLAIN_ATTACK).bands
    return bool(bands and Stage(rules, kind, kind, bands[0].most).play(TRIALS // 2, is_refused))


def ways_to_break_free(run: Resolution, token: Token) -> list[Held]:
    """The powers with which it may end an effect that a foe has put on it."""
    foes = {each.id for each in fighters(run) if each.side != token.side}
    from_foes = {effect.id for effect in token.effects() if effect.source in foes}
    return [
        held
        for held in from_effects(run, token.id).get("use", ())
        if held.effect in from_foes
        and held.power.autopilot
        and any(step.end for step in every_step(held.power))
    ]
