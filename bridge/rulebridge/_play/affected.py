"""Whom a run has affected: its targets, and whoever else it attacked, harmed or made to save."""

from collections.abc import Sequence

from rulebridge._play.resolution import Resolution
from rulebridge._play.result import Affected
from rulebridge._rules.harm import harm_between
from rulebridge._views.checks import Attack, Check, Save
from rulebridge._views.token import Token

BLOWS = ("hit", "critical", "miss", "fumble")
"""The outcomes of an attack."""


def affected(
    run: Resolution, outcome: str, by: Sequence[Token], targets: Sequence[Token]
) -> tuple[Affected, ...]:
    """The targets come first. One who acts is among them only as a target."""
    state, actors = run.draft.before, {token.id for token in by}
    checks = [line for line in run.lines if isinstance(line, Check) and line.outcome]
    hits: list[Check] = []
    attacked, saving = [], []
    for check in checks:
        if isinstance(check, Attack):
            attacked.append(check.target.id)
            if check.passed:
                hits.append(check)
        elif isinstance(check, Save):
            saving.append(check.by.id)
    outcomes: dict[str, str] = {}
    for check in reversed([*hits, *checks]):  # of several blows, one that hits says most
        # A target's own blow, as when it strikes back, says nothing of the one aimed at it.
        roller = None if isinstance(check, Attack) else check.by
        for token in (roller, None if isinstance(check, Save) else check.target):
            if token and check.outcome:
                outcomes[token.id] = check.outcome
    named = [run.focus] if run.focus else [token.id for token in targets] + (run.apart or [])
    named += [token_id for token_id in attacked + saving if token_id not in actors]
    edited = [key for kind, key in run.draft.edits if kind == "token" and key not in actors]
    found = []
    for token_id in dict.fromkeys(named + edited):
        before, after = state.tokens.get(token_id), run.draft.find_token(token_id)
        if before and after:
            harm = harm_between(state, run.rules, token_id, before, after)
            if harm.lost or harm.dropped or token_id in named:
                own = outcomes.get(token_id)
                if own is None and not harm.lost and attacked and outcome in ("hit", "critical"):
                    own = "miss"  # the blow hit another, as when it has strayed
                found.append(Affected(token_id, own or outcome, harm.lost, harm.dropped))
    return tuple(found)
