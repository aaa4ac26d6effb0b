"""What a token may still do this turn."""

from collections import Counter
from typing import Annotated, Any, Literal, TypeAlias

from rulebridge.api import Cost as NeutralCost
from rulebridge.api import Form, Game, Model, Route, Token, Until
from rulebridge_5e._conditions import INCAPACITATING, can_act, first_of, named, rooted_by, speed
from rulebridge_5e._events import Reacting
from rulebridge_5e._plugin import plugin, text
from rulebridge_5e._riding import mount_of, steered_by
from rulebridge_5e._stats import Stats, slug

Cost: TypeAlias = Literal["action", "attack", "bonus-action", "reaction", "interaction", "free"]
_RULE = "5e.turn"
_SPENT, _REACTED = "5e.spent", "5e.reacted"
_NO_REACTIONS = "no-reactions"
_ROUNDING = 0.01
_IN_5E: dict[NeutralCost, Cost] = {
    NeutralCost.ACTION: "action",
    NeutralCost.MINOR: "bonus-action",
    NeutralCost.REACTION: "reaction",
}


class Timing(Model):
    """Parameters that make an action cost something other than it usually does."""

    bonus_action: Annotated[bool, Form(open=True)] = False
    reaction: Annotated[bool, Form(open=True)] = False
    free: bool = False


class Opportunity(Model):
    opportunity: bool = False


class Budget:
    """A token's turn. Outside an encounter nothing runs out."""

    def __init__(self, game: Game, token: Token) -> None:
        self._game, self._token = game, token
        self._fighting = token.fighting

    @property
    def untouched(self) -> bool:
        """Whether it has neither moved nor spent anything this turn."""
        return not any(self._spent().values())

    @property
    def movement_left(self) -> float:
        """In feet; infinite outside an encounter, for a token that can move at all."""
        feet, spent = speed(self._game, self._token), self._spent()
        if feet and not self._fighting:
            return float("inf")
        return float(max(feet * (1 + spent.get("dashes", 0)) - spent.get("moved", 0), 0))

    def require(self, cost: Cost, attack: str | None = None) -> None:
        """Refuse unless it can pay. The running action's `Timing` goes before `cost`.

        `attack` names the attack for a Multiattack routine; with none, it stands for any.
        """
        game, token = self._game, self._token
        cost = cost_now(game, token, cost)
        if condition := first_of(token, INCAPACITATING):
            game.refuse(_RULE, text("cannot-act", who=token, condition=named(condition)))
        if cost == "attack" and steered_by(game, token):
            game.refuse("5e.mount", text("only-carries", who=token), soft=True)
        if cost == "reaction":
            reacting = self._reacting()
            if reacting.barred:
                game.refuse(*reacting.barred, soft=True)
        elif self._fighting and cost != "free":
            require_turn(game, token)
            if not self._affords(cost, attack):
                only_attacks = cost == "attack" and self._spent().get("attacks")
                key = "action" if cost == "attack" and not only_attacks else cost
                game.refuse(_RULE, text(f"spent-{key}", who=token), soft=True)

    def spend(self, cost: Cost, attack: str | None = None) -> str | None:
        """`require`, and pay. Returns the tag of the `Reacting.extra` that paid, if one did."""
        self.require(cost, attack)
        game, token, usual = self._game, self._token, cost
        cost = cost_now(game, token, cost)
        is_paid_for = cost == "free" and game.action.parent and game.action.parent.name == "use"
        if cost != usual and not is_paid_for:
            game.say(text(f"as-{cost}", who=token), rule=_RULE, about=token)
        if cost == "reaction":
            extra = self._reacting().extra
            if self._fighting and not extra:
                _note_reactions(token, min(token.recall(_REACTED, 0) + 1, 1))
            return extra
        if cost == "attack":
            self._spend_attack(attack)
        elif cost != "free":
            note(token, **{cost: self._one_more(cost)})
        return None

    def _spend_attack(self, name: str | None) -> None:
        token, this = self._token, name and slug(name)
        if unspent(token, "action") and not _goes_on(token, name):
            note(token, action=self._one_more("action"), attacks=[this])
        else:
            note(token, attacks=[*self._spent().get("attacks", ()), this])

    def _one_more(self, cost: Cost) -> int:
        """What the GM lets it do beyond its budget is not held against a later grant."""
        return min(int(self._spent().get(cost, 0)) + 1, 1)

    def _spent(self) -> dict[str, Any]:
        return spent_by(self._token)

    def _reacting(self) -> Reacting:
        action = self._game.action
        if action.actor is not self._token:  # it answers what another does
            return reaction(self._game, self._token, action.actor, False)
        against = action.targets[0] if action.targets else None
        return reaction(self._game, self._token, against, action.params(Opportunity).opportunity)

    def _affords(self, cost: Cost, attack: str | None) -> bool:
        if cost == "attack":
            return has_attack(self._token, attack)
        return unspent(self._token, cost) > 0


def cost_now(game: Game, token: Token, usual: Cost) -> Cost:
    """An action's `Timing` is for those who do it, and not for any who react to it."""
    action = game.action
    if not action.given or token not in action.group or usual in ("free", "interaction"):
        return usual
    timing = action.params(Timing)
    if timing.free:
        return "free"
    if timing.reaction or action.params(Opportunity).opportunity:
        return "reaction"
    return "bonus-action" if timing.bonus_action else usual


def spent_by(token: Token) -> dict[str, Any]:
    spent: dict[str, Any] = token.recall(_SPENT, {})
    return spent


def note(token: Token, **spent: object) -> None:
    if token.fighting:
        token.remember(_SPENT, spent_by(token) | spent, Until.turn_ends())


def unspent(token: Token, cost: Cost) -> int:
    """A turn has one of each, and one that is granted counts as less than none spent."""
    return 1 - int(spent_by(token).get(cost, 0))


def has_attack(token: Token, name: str | None) -> bool:
    return unspent(token, "action") > 0 or _goes_on(token, name)


def attacks_left(token: Token) -> int:
    """Of an Attack action that it has begun."""
    if not _goes_on(token, None):
        return 0
    stats = token.stats(Stats)
    return max([stats.attack_count, *map(len, stats.multiattack)]) - len(spent_by(token)["attacks"])


def _goes_on(token: Token, name: str | None) -> bool:
    """Whether one more attack fits in the Attack action, or Multiattack, that it has begun."""
    spent = spent_by(token)
    if not spent.get("attacks"):
        return False
    stats, attacks = token.stats(Stats), [*spent["attacks"], name and slug(name)]
    return len(attacks) <= stats.attack_count or any(
        len(attacks) <= len(routine) and Counter(filter(None, attacks)) <= Counter(routine)
        for routine in stats.multiattack
    )


def require_turn(game: Game, token: Token) -> None:
    if not token.has_turn and not _is_its_riders_turn(game, token):
        game.refuse(_RULE, text("not-the-turn", who=token), soft=True)
    if token.has("surprised") and token.fighting:
        game.refuse(_RULE, text("is-surprised", who=token), soft=True)


def _is_its_riders_turn(game: Game, token: Token) -> bool:
    rider = steered_by(game, token)
    return rider is not None and rider.fighting and rider.has_turn


def reaction(
    game: Game, token: Token, against: Token | None, opportunity: bool, route: Route | None = None
) -> Reacting:
    reacting = game.emit(Reacting(token, against, opportunity, route))
    if token.fighting and token.has("surprised"):
        reacting.barred = _RULE, text("is-surprised", who=token)
    elif token.has(_NO_REACTIONS):
        reacting.barred = _RULE, text("cannot-react", who=token)
    elif not reacting.barred and not reacting.extra and not has_reaction(token):
        reacting.barred = _RULE, text("spent-reaction", who=token)
    return reacting


def has_reaction(token: Token) -> bool:
    return int(token.recall(_REACTED, 0)) < 1


def _note_reactions(token: Token, spent: int) -> None:
    token.remember(_REACTED, spent, Until.turn_starts(token))


def can_react(game: Game, token: Token, against: Token) -> bool:
    """Whether a token has a reaction, other than an opportunity attack, to use on another."""
    return can_act(token) and not reaction(game, token, against, False).barred


def has_action(game: Game, token: Token) -> None:
    Budget(game, token).require("action")


@plugin.spend
def spend(game: Game, token: Token, cost: NeutralCost) -> None:
    """For the actions of add-ons that do not know this ruleset."""
    Budget(game, token).spend(_IN_5E[cost])


@plugin.grant
def grant(game: Game, token: Token, cost: NeutralCost) -> None:
    if cost == NeutralCost.REACTION:
        _note_reactions(token, token.recall(_REACTED, 0) - 1)
    else:
        note(token, **{_IN_5E[cost]: spent_by(token).get(_IN_5E[cost], 0) - 1})


@plugin.movement
def spend_movement(game: Game, token: Token, feet: float) -> None:
    if game.action.name == "move" and (mount := mount_of(game, token)):
        if feet > 0 and (steered_by(game, mount) is None or not can_act(token)):
            game.refuse("5e.mount", text("cannot-steer", who=token, mount=mount), soft=True)
        if feet > 0 and token.fighting and not mount.fighting:
            game.refuse("5e.mount", text("mount-not-fighting", mount=mount), soft=True)
        token = mount
    if feet > 0:
        require_turn(game, token)
        left = Budget(game, token).movement_left
        if condition := rooted_by(game, token):
            reason = text("cannot-move", who=token, condition=named(condition))
            game.refuse("5e.move", reason, soft=True)
        elif feet > left + _ROUNDING:
            reason = text("too-far", who=token, cost=float(feet), left=token.secret(f"{left:g}"))
            game.refuse("5e.move", reason, soft=True)
    note(token, moved=round(spent_by(token).get("moved", 0) + feet, 2))
