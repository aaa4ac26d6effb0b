"""Rolling damage, and having the ruleset apply it."""

from rulebridge._base.text import message
from rulebridge._play.resolution import Resolution
from rulebridge._play.rolling import labels_of, roll_tally
from rulebridge._rules.harm import harm_between, marks_for, tracks_of
from rulebridge._views.checks import Attack, Damage, Dealing, Dealt, start_rolling
from rulebridge._views.lines import Note
from rulebridge._views.modifiers import add_copy
from rulebridge._views.token import Token


def roll_damage(run: Resolution, damage: Damage) -> int:
    if start_rolling(damage):
        tabletop = run.tabletop_roll
        if tabletop and damage.attack and damage.attack is tabletop.attack:
            tabletop.await_damage(damage, run.ask)
        if damage.attack and damage.attack.automatic:
            _carry_over(damage.attack, damage)
        run.tape.passes("damage")
        run.emit(damage)
        roller = damage.by or damage.target
        roll_tally(run, damage.amount, labels_of(damage), roller, damage.dice_times)
    if damage not in run.lines:
        run.lines.append(damage)
    return damage.total


def deal(run: Resolution, damage: Damage) -> int:
    roll_damage(run, damage)
    target, ruleset = damage.target, run.ruleset
    if run.settings.companion:
        text = message("apply-by-hand", who=target, hits=damage.total)
        run.lines.append(Note("note", text, target.id))
        return 0
    if run.hook_for(Dealing):
        run.emit(Dealing(damage))
    before = run.draft.token(target.id)
    outer, run.dealing = run.dealing, damage
    if ruleset.damage:
        run.call(ruleset.id, ruleset.damage, damage)
    else:
        _mark_tracks(run, target, damage.total - target.lose(damage.total))
    run.dealing = outer
    after = run.draft.token(target.id)
    lost = harm_between(run.draft.before, run.rules, target.id, before, after).lost
    if run.hook_for(Dealt):
        run.emit(Dealt(damage, lost))
    run.catch_up()
    return lost


def _mark_tracks(run: Resolution, token: Token, boxes: int) -> None:
    tracks = tracks_of(run.draft.before, run.rules, token.id, run.draft.token(token.id))
    free = sum(track.boxes - track.marked for track in tracks)
    for name, marked in marks_for(tracks, max(free - boxes, 0)).items():
        token.set_counter(name, marked)


def _carry_over(attack: Attack, damage: Damage) -> None:
    """With no roll to hit, what would have helped or hindered the roll does so to the damage."""
    for tally, sign in ((attack.bonus, 1), (attack.against, -1)):
        for modifier in tally:
            copy = add_copy(damage.amount, modifier, sign=sign)
            if modifier.kind != "number":
                copy.suppressed = message("no-roll-to-hit")
