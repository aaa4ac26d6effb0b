"""Kinds of step that plugins add, and actions of the ruleset as steps."""

from collections.abc import Sequence

from rulebridge._base.errors import Invalid, unknown
from rulebridge._base.labels import meant
from rulebridge._base.models import parse
from rulebridge._base.text import Words
from rulebridge._powers.form.formulas import read_formula
from rulebridge._powers.form.power import Steps
from rulebridge._powers.holding import in_power
from rulebridge._powers.steps.harming import keep_from_players
from rulebridge._powers.use import Use
from rulebridge._rules.declaration import ActionSpec
from rulebridge._rules.rules import Rules
from rulebridge._views.checks import Check, Damage
from rulebridge._views.effects import Effect
from rulebridge._views.token import Token


class PowerUse:
    """The use of a power, as a step that a plugin adds is given it."""

    def __init__(self, use: Use) -> None:
        self._use = use

    @property
    def user(self) -> Token:
        """The token that has the power."""
        return self._use.user

    @property
    def label(self) -> Words:
        """What the card calls the power."""
        return self._use.held.label

    @property
    def rule(self) -> str:
        """The rule id for its lines."""
        return self._use.held.rule

    @property
    def upheld_by(self) -> Effect | None:
        """The concentration that it holds, to be the `parent` of its effects."""
        return self._use.upheld_by

    @property
    def set_off_by(self) -> Check | Damage | None:
        """The roll or the damage that is in hand, if one set it off."""
        occasion = self._use.occasion
        return (occasion.check or occasion.damage) if occasion else None

    def roll(self, formula: str | int, target: Token | None = None) -> int:
        """What a formula of the power comes to. The card shows its dice, if it has any."""
        return self._use.roll(read_formula(formula), target)


def run_specials(use: Use, step: Steps, tokens: list[Token]) -> list[Token]:
    """Return those of the tokens that the rest of the step is for."""
    kinds, first_line = use.run.rules.steps, len(use.run.lines)
    unseen = tokens[0] if use.area and all(token.hidden for token in tokens) else None
    for typed, given in step.special.items():
        try:
            name = meant(typed, kinds)
            if name is None:
                raise unknown("step", typed, kinds)
            params = parse(kinds[name].params, given or {}, name)
        except Invalid as error:
            raise in_power(use.held.label, error) from None
        chosen = use.run.call(
            kinds[name].plugin, kinds[name].function, PowerUse(use), tokens, params
        )
        tokens = tokens if chosen is None else list(chosen)
    if unseen:
        keep_from_players(use, first_line, unseen)
    return tokens


def action_named(rules: Rules, typed: str) -> ActionSpec:
    """A power can do only what its user could."""
    open_to_all = {
        name: spec
        for name, spec in rules.actions.items()
        if spec.plugin != "bridge" and spec.by != "none" and not spec.gm_only
    }
    name = meant(typed, open_to_all)
    if name is None:
        raise unknown("action", typed, open_to_all)
    return open_to_all[name]


def do_action(use: Use, step: Steps, tokens: Sequence[Token]) -> None:
    try:
        spec = action_named(use.run.rules, step.do or "")
    except Invalid as error:
        raise in_power(use.held.label, error) from None
    others = [token for token in tokens if token is not use.user]
    if spec.targets in ("one", "optional") and others:
        groups = [[token] for token in others]
    else:
        groups = [[] if spec.targets == "none" else others]
    for targets in groups:
        use.game.perform(spec.name, use.user, targets, step.with_, tags=[use.held.name])
