"""Initiative, the four phases, shared turns, surprise, and the one action of a round."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rulebridge.api import (
    EARLY,
    Applied,
    Check,
    Cost,
    EncounterStarted,
    Game,
    Lifted,
    RoundEnded,
    Tag,
    Text,
    Token,
    TurnStarted,
    Until,
)
from rulebridge_lm._fighter import SPARED, Fighter, Obstacle, refuse
from rulebridge_lm._orders import NO_ORDER, order_of
from rulebridge_lm._ruleset import lm, text

ORDERED, REACTION = "ordered", "reaction"
"""Tags of an action that another performs out of turn: by its order, or regardless of it."""
IMPETUS = "lm.impetus"
"""What a declared charge adds to this round's initiative."""
PLAYED = "lm.played"
"""The phase in which `play-phase` has taken the token's turn."""
NET_PENALTY = -4

_ACTED, _SPARE = "lm.acted", "lm.spare-actions"
_DECLARING = (None, "declare")
_SPENT = {"lm.move": "has-run", "lm.aim": "has-struck-first"}


@lm.initiative
def roll_initiative(game: Game, token: Token) -> float:
    fighter, check = Fighter(game, token), Check("initiative", token, rule="lm.initiative")
    fighter.add_figure(check.bonus, "lm.initiative", "initiative")
    game.check(check)
    return check.total


def _halved_by(fighter: Fighter) -> str | None:
    """The rule that halves its initiative, if one does."""
    weapon = fighter.weapon
    if weapon == "giant" and not fighter.big_creature:
        return "lm.giant-weapon"
    cramped = weapon in ("spear", "barbarian") and fighter.token.ground.cramped
    return "lm.cramped" if cramped else None


def _is_secret(game: Game, token: Token) -> bool:
    """A foe's order must not show in the order of turns while the players give theirs."""
    return not token.hero and game.encounter is not None and game.encounter.phase in _DECLARING


def _as_seen(game: Game, token: Token) -> Fighter:
    fighter = Fighter(game, token)
    if _is_secret(game, token):
        fighter.order = NO_ORDER
    return fighter


def _standing(fighter: Fighter, rolled: float) -> float:
    """The rolled total as things are now: weapons, ground and nets change during a fight."""
    total, impetus = rolled, fighter.token.recall(IMPETUS, 0)
    if impetus and not _is_secret(fighter.game, fighter.token):
        total += impetus
    if "entangled" in fighter.conditions:
        total += NET_PENALTY
    return total // 2 if _halved_by(fighter) else total


@lm.order
def by_initiative(game: Game) -> list[list[Token]]:
    encounter = game.encounter
    assert encounter is not None
    rolled = encounter.initiative
    totals = {t: _standing(_as_seen(game, t), rolled[t.id]) for t in encounter.tokens}
    ranked = sorted(totals, key=lambda token: -totals[token])
    return [list(turn) for _, turn in groupby(ranked, key=totals.__getitem__)]


@lm.on(EncounterStarted)
def open_the_fight(game: Game, event: EncounterStarted) -> None:
    encounter = game.encounter
    assert encounter is not None
    for token in encounter.surprised:
        token.apply("surprised", until=Until.round_ends(1))
    for token in encounter.tokens:
        fighter = _as_seen(game, token)
        if rule := _halved_by(fighter):
            total = _standing(fighter, encounter.initiative[token.id])
            line = text("initiative-halved", who=token, total=float(total), why=rule_name(rule))
            game.say(line, rule=rule, about=token)


def rule_name(rule: str) -> Text:
    return text(f"rule-{rule.removeprefix('lm.')}")


@lm.on(RoundEnded)
def end_surprise(game: Game, event: RoundEnded) -> None:
    """Surprise that came from the tabletop has no timer, and lasts no longer for that."""
    for token in fighters(game):
        token.lift("surprised")


def fighters(game: Game) -> list[Token]:
    encounter = game.encounter
    return encounter.tokens if encounter else []


def phase_of(fighter: Fighter) -> str:
    """The phase that its weapon or its order belongs to."""
    token, order, reach = fighter.token, fighter.order, fighter.options.reach
    use = "melee" if order.wrestle else fighter.arms(fighter.weapon).use
    if order.given.get("ranged") and not token.scene.map:
        return "missile"
    if use != "either":
        return use
    if order.given.get("ranged"):
        return "missile"
    if order.targets:
        in_reach = token.reaches(fighter.game.token(order.targets[0]), reach)
    else:
        foes = (t for t in token.nearby(reach) if t.side != token.side and not t.has(Tag.DOWN))
        in_reach = any(foes) or not token.scene.map
    can_throw = (
        fighter.is_high("skill") or fighter.goes_unscored("skill") or fighter.weapon == "net"
    )
    return "missile" if can_throw and not in_reach else "melee"


@lm.turns
def turns_of(game: Game, phase: str) -> list[list[Token]]:
    encounter = game.encounter
    if encounter is None or phase not in ("missile", "melee"):
        return []
    armed, unarmed = [], []
    for turn in encounter.order:
        due = [Fighter(game, t) for t in turn if _is_open_to(t, phase)]
        due = [fighter for fighter in due if phase_of(fighter) == phase]
        bare = [f.token for f in due if _is_bare_handed(f)]
        armed.append([f.token for f in due if f.token not in bare])
        unarmed.append(bare)
    return [turn for turn in armed + unarmed if turn]


def _is_bare_handed(fighter: Fighter) -> bool:
    return fighter.weapon == "fists" or fighter.order.wrestle


def _is_open_to(token: Token, phase: str) -> bool:
    """Whoever has shot gets no second turn in melee, whatever is now left in its hands."""
    acted_in = token.recall(_ACTED, {}).get("phase")
    return acted_in in (None, "declare", "movement", phase) or bool(spare_actions(token))


@lm.skips
def is_passed_over(game: Game, token: Token) -> bool:
    played = game.encounter is not None and token.recall(PLAYED, "") == game.encounter.phase
    return played or bool(Fighter(game, token).unable())


@lm.on(TurnStarted)
def start_turn(game: Game, event: TurnStarted) -> None:
    if game.encounter and len(game.encounter.turn) > 1:
        share_turn(game, [event.token])


def share_turn(game: Game, tokens: Sequence[Token]) -> None:
    for token in tokens:
        if token.recall(SPARED) is None:
            shared = {"effects": [], "targets": order_of(game, token).targets}
            token.remember(SPARED, shared, Until.turn_ends())


@lm.on(Applied, priority=EARLY)
def spare(game: Game, event: Applied) -> None:
    if shared := event.token.recall(SPARED):
        shared["effects"].append(event.effect.name)
        event.token.remember(SPARED, shared, Until.turn_ends())


def _reorder_for_net(game: Game, event: Applied | Lifted) -> None:
    if event.effect.name == "entangled" and game.encounter and event.token.fighting:
        game.encounter.reorder()


lm.on(Applied)(_reorder_for_net)
lm.on(Lifted)(_reorder_for_net)


def has_acted(token: Token) -> bool:
    return token.fighting and token.recall(_ACTED) is not None


def spare_actions(token: Token) -> int:
    """Those that it has been granted this round, and has yet to use."""
    spare: int = token.recall(_SPARE, 0)
    return spare


@lm.grant
def grant(game: Game, token: Token, cost: Cost) -> None:
    if cost != Cost.MINOR:
        token.remember(_SPARE, spare_actions(token) + 1, Until.round_ends())
        token.remember(PLAYED, None)


def spend_action(game: Game, token: Token, rule: str = "lm.phases") -> None:
    """Use up the round's action, or else a spare one. One more is refused under `rule`."""
    if has_acted(token) and (spare := spare_actions(token)):
        token.remember(_SPARE, spare - 1 or None, Until.round_ends())
    _mark_acted(game, token, rule)


def _mark_acted(game: Game, token: Token, rule: str = "lm.phases") -> None:
    if game.encounter and token.fighting:
        spent = {"rule": rule, "phase": game.encounter.phase}
        token.remember(_ACTED, spent, Until.round_ends())


def spend_blow(fighter: Fighter) -> None:
    """Use up one of the attacks that the round's action buys."""
    game, token = fighter.game, fighter.token
    if not token.fighting:
        return
    if has_acted(token) and (blows_left(token) or not spare_actions(token)):
        left = blows_left(token) - 1
        _mark_acted(game, token)
    else:
        left = fighter.stats.attack_count - 1
        spend_action(game, token)
    if left > 0 and has_acted(token):
        token.remember(_ACTED, token.recall(_ACTED) | {"blows": left}, Until.round_ends())


def blows_left(token: Token) -> int:
    """How many more attacks it may make, once it has begun."""
    left: int = token.recall(_ACTED, {}).get("blows", 0)
    return left


def has_more(token: Token) -> bool:
    """Whether one who has acted may still attack."""
    return bool(blows_left(token) or spare_actions(token))


def action_spent(token: Token) -> Iterator[Obstacle]:
    if has_acted(token) and not spare_actions(token):
        rule = token.recall(_ACTED)["rule"]
        yield Obstacle(rule, text(_SPENT.get(rule, "has-acted"), who=token), soft=True)


@lm.spend
def spend(game: Game, token: Token, cost: Cost) -> None:
    """A round has one action, which may be needed in any phase. Lesser things are free."""
    fighter = Fighter(game, token, striking=True)
    refuse(game, fighter.unable() if token.fighting else fighter.out_of_the_fight())
    if cost != Cost.MINOR:
        refuse(game, action_spent(token))
        spend_action(game, token)


def wrong_phase(game: Game, token: Token, phase: str) -> Iterator[Obstacle]:
    if token.fighting and game.encounter and game.encounter.phase != phase:
        yield Obstacle("lm.phases", text("wrong-phase", phase=text(f"phase-{phase}")), soft=True)


def out_of_turn(game: Game, token: Token) -> Iterator[Obstacle]:
    encounter = game.encounter
    if not encounter or not token.fighting or game.action.tags & {ORDERED, REACTION}:
        return
    if token not in encounter.turn:
        phase = phase_of(Fighter(game, token))
        key = "not-its-turn" if phase == encounter.phase else "not-its-phase"
        yield Obstacle("lm.phases", text(key, who=token, phase=text(f"phase-{phase}")), soft=True)


def before_bare_hands(fighter: Fighter) -> Iterator[Obstacle]:
    """In place of `out_of_turn` for a punch or a grab, which waits for the last armed blow."""
    game, token, encounter = fighter.game, fighter.token, fighter.game.encounter
    early = list(out_of_turn(game, token))
    performed = game.action.tags & {ORDERED, REACTION}
    if performed or not (encounter and token.fighting and encounter.phase == "melee"):
        yield from early
        return
    turns = turns_of(game, "melee")
    now = next((n for n, turn in enumerate(turns) if not set(turn).isdisjoint(encounter.turn)), 0)
    due = [other for turn in turns[now:] for other in turn]
    if _is_bare_handed(fighter) or (early and token in due):
        yield from early
    elif any(other is not token and _has_a_blow_to_come(game, other) for other in due):
        yield Obstacle("lm.phases", text("bare-hands-wait", who=token), soft=True)


def _has_a_blow_to_come(game: Game, token: Token) -> bool:
    fighter = Fighter(game, token, striking=True)
    barred = fighter.unable() or fighter.conditions & {"surprised", "held", "holding"}
    passed = token.recall(PLAYED) == "melee" or (has_acted(token) and not has_more(token))
    return not (barred or passed or _is_bare_handed(fighter))


def no_action(fighter: Fighter) -> Iterator[Obstacle]:
    """What stands in the way of any action that takes the token's turn."""
    yield from fighter.unable()
    yield from action_spent(fighter.token)
    yield from out_of_turn(fighter.game, fighter.token)
