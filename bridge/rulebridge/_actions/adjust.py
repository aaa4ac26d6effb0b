"""`adjust`: the GM sets hit points, conditions or counters, or lifts an effect."""

from typing import Self

from pydantic import model_validator

from rulebridge._base.errors import Invalid, near_misses, unknown
from rulebridge._base.labels import fold, meant
from rulebridge._base.models import Model, Name
from rulebridge._base.text import Words, message, render
from rulebridge._base.vocabulary import Tag
from rulebridge._play.game import Game, resolution_of
from rulebridge._play.resolution import Resolution
from rulebridge._rules.rules import Rules
from rulebridge._state.tokens import EffectRecord, Hits, conditions_in
from rulebridge._views.action import Action
from rulebridge._views.effects import label_of
from rulebridge._views.lines import Note
from rulebridge._views.token import Token, set_hp

_SHORTEST = 4
"""Of the start of a condition's name that is taken for a slip, as `stun` is."""


class AdjustParams(Model):
    hp: Hits | None = None
    hp_change: int | None = None
    conditions: list[Name] | None = None
    add: list[Name] = []
    lift: list[Name] = []
    counters: dict[Name, int | None] = {}
    counter_changes: dict[Name, int] = {}

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.hp is not None and self.hp_change is not None:
            raise Invalid(message("set-or-change"), ("hp_change",))
        return self


def adjust(game: Game, action: Action) -> None:
    run, params = resolution_of(game), action.params(AdjustParams)
    named = action.targets or [action.by]
    # Tokens of one actor share their numbers, which must change only once.
    tokens = {run.draft.token(token.id)["actor"]: token for token in named}.values()
    effects = {effect.name for token in tokens for effect in token.effects()}
    for token in tokens:
        before = token.hp
        _adjust_hits(token, params)
        if params.hp is not None and token.hp > token.max_hp:
            text = message("set-above-maximum", who=token, most=token.max_hp)
            run.lines.append(Note("warning", text, secret=True))
        raise_if_healed(run, token, before)
        _adjust_effects(run, token, params, effects)
        for typed, value in params.counters.items():
            _set_counter(game, token, _counter(run, typed, "counters"), value)
        for typed, change in params.counter_changes.items():
            name = _counter(run, typed, "counter_changes")
            now = token.counter(name)
            _set_counter(game, token, name, now + change, least=min(now, 0))
    if not run.lines and not run.draft.changes():
        run.lines.append(Note("note", message("adjusted-nothing"), secret=True))


def _adjust_hits(token: Token, params: AdjustParams) -> None:
    if params.hp is not None:
        set_hp(token, params.hp)
    elif params.hp_change and params.hp_change > 0:
        token.regain(params.hp_change)
    elif params.hp_change:
        token.lose(-params.hp_change)


def _set_counter(
    game: Game, token: Token, name: str, wanted: int | None, least: int | None = None
) -> None:
    token.set_counter(name, wanted if wanted is None or least is None else max(wanted, least))
    if wanted is not None and (kept := token.counter(name)) != wanted:
        label = resolution_of(game).rules.label("counter", name)
        game.warn(message("counter-stops-at", who=token, counter=label, kept=kept, wanted=wanted))


def raise_if_healed(run: Resolution, token: Token, before: int) -> None:
    """No rule heals the dead, but the GM's word does."""
    if before == 0 < token.hp and not run.settings.companion:
        for effect in token.effects():
            if Tag.DOWN in run.rules.condition_tags.get(effect.name, ()):
                token.lift(effect.name)


def _counter(run: Resolution, typed: str, parameter: str) -> str:
    name = meant(typed, run.rules.counters)
    if name is None:
        raise unknown("counter", typed, run.rules.counters, ("with", parameter))
    return name


def _adjust_effects(run: Resolution, token: Token, params: AdjustParams, names: set[str]) -> None:
    """`names` are the effects that any of the adjusted tokens has."""
    has, known = conditions_in(run.draft.token(token.id)["effects"]), run.rules.condition_tags
    given = [*(params.conditions or ()), *params.add]
    wanted = {meant(typed, known) or fold(typed): typed for typed in given}
    lifted = [name for name in has if params.conditions is not None and name not in wanted]
    for typed in params.lift:
        name = meant(typed, names) or meant(typed, known)
        if name is None:
            raise unknown("effect", typed, names, ("with", "lift"))
        lifted.append(name)
    for name in lifted:
        token.lift(name)
    for name, typed in wanted.items():
        if name not in has:
            if slip := slip_in_a_condition(run.rules, typed):
                run.lines.append(Note("warning", slip, secret=True))
            effect = EffectRecord(name=name)
            if name not in known and typed != name:
                effect["label"] = render(message("as-given", text=typed))
            # The GM's word is final, so no rule is asked, and none fires.
            run.draft.set_token(token.id, "effects", effect, name)
            label = label_of(run.rules, effect)
            run.show_change(token, message("effect-gained", who=token, effect=label))


def slip_in_a_condition(rules: Rules, typed: str) -> Words | None:
    """The GM may make a condition up, but may also have meant the rules' own by another name."""
    known = rules.condition_tags
    if meant(typed, known):
        return None
    whole = fold(typed)
    among_others = [name for word in whole.split("-") if (name := meant(word, known))]
    cut_short = [name for name in known if len(whole) >= _SHORTEST and name.startswith(whole)]
    near = among_others or near_misses(typed, known) or cut_short
    own = message("own-condition", name=typed)
    return message("did-you-mean", what=own, names=near) if near else own
