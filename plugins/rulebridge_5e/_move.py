"""Movement: crawling, other creatures' squares, dragging, and opportunity attacks."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product

from rulebridge.api import (
    EARLY,
    SIZES,
    Game,
    Leaving,
    Moved,
    Moving,
    Refused,
    Route,
    Step,
    Tag,
    Token,
)
from rulebridge_5e._attack_roll import label_of
from rulebridge_5e._budget import reaction, require_turn
from rulebridge_5e._conditions import (
    can_act,
    incapacitated,
    is_dead,
    rooted_by,
    sources,
    suffers,
    unseen,
)
from rulebridge_5e._cover import out_of_harms_way
from rulebridge_5e._events import Passing, Wielding
from rulebridge_5e._grapple import held_by
from rulebridge_5e._plugin import Options, plugin, revised, text
from rulebridge_5e._riding import legs_of, partner_of
from rulebridge_5e._space import shares_space
from rulebridge_5e._speeds import OPEN_TO_WALKERS, mode_of, speed_in, speeds
from rulebridge_5e._stats import Stats, ready_reach
from rulebridge_5e._turn import DISENGAGED

_RULE = "5e.move"
_THREATS = "5e.threats"
_LONGEST_REACH = 60
_WIDEST = 20
_LONG_ROUTE_STEPS = 30


def _sizes_apart(token: Token, other: Token) -> int:
    return SIZES.index(token.size) - SIZES.index(other.size)


def _around(route: Route, feet: float) -> list[Token]:
    """All who may come within `feet` of the route."""
    return route.token.nearby(feet + sum(step.length for step in route.steps))


def _is_passed(game: Game, token: Token, other: Token) -> bool:
    """Whether `other` is alive, and does not go along with it."""
    goes_along = other is partner_of(game, token) or token in sources(game, other, "grappled")
    return not goes_along and not is_dead(other)


def _steps_close_to(route: Route) -> Callable[[Token], list[Step]]:
    """Sorts the steps into squares, so that each creature is not held against all of a long way."""
    side = _WIDEST + 3 * route.token.scene.cell
    squares: defaultdict[tuple[float, float], list[int]] = defaultdict(list)
    for number, step in enumerate(route.steps):
        squares[step.end[0] // side, step.end[1] // side].append(number)

    def close_to(other: Token) -> list[Step]:
        x, y = other.at[0] // side, other.at[1] // side
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        return [route.steps[n] for n in sorted(n for each in around for n in squares.get(each, ()))]

    return close_to


def _in_the_way(game: Game, route: Route) -> Iterator[tuple[Passing, list[Step]]]:
    token = route.token
    close_to = _steps_close_to(route)
    for other in _around(route, token.scene.cell):
        steps = [step for step in close_to(other) if shares_space(token, other, step.end)]
        if steps and _is_passed(game, token, other):
            hostile = other.side != token.side and abs(_sizes_apart(token, other)) < 2
            passing = Passing(route, other, hostile and not shares_space(token, other))
            passing.can_stop = token.size == other.size == "tiny"
            if revised(game):
                passing.blocked &= other.size != "tiny" and not incapacitated(other)
                passing.difficult = other.size != "tiny" and other.side != token.side
            yield game.emit(passing), steps


@plugin.on(Route, priority=EARLY)
def take_wing(game: Game, route: Route) -> None:
    if Tag.FORCED not in route.tags and mode_of(game, legs_of(game, route.token)) == "fly":
        route.tags.add(Tag.FLYING)


@plugin.on(Route)
def slow_down(game: Game, route: Route) -> None:
    token = route.token
    if Tag.FORCED in route.tags:
        return
    for passing, steps in _in_the_way(game, route):
        for step in steps if passing.difficult else ():
            step.slow(_RULE, 2, text("creature-space"))
    legs = legs_of(game, token)
    mode = mode_of(game, legs)
    labouring = mode in OPEN_TO_WALKERS and not speeds(legs)[mode]
    crawling = suffers(legs, "prone")
    burdens = [held for held in held_by(game, token) if _sizes_apart(token, held) < 2]
    for step in route.steps:
        if crawling:
            step.hinder(_RULE, 1, text("crawling"))
        if labouring:
            step.hinder(_RULE, 1, text(f"without-{mode}-speed"))
        if burdens and revised(game):
            if any(held.size != "tiny" for held in burdens):
                step.hinder("5e.grapple", 1, text("dragging"))
        elif burdens:  # half speed doubles whatever else the step costs
            step.hinder("5e.grapple", step.cost / (step.length or 1), text("dragging"))


def require_way(game: Game, route: Route) -> None:
    """Refuse a route that the turn, other creatures or fear forbid. Its cost is not checked."""
    token = route.token
    require_turn(game, token)
    for passing, steps in _in_the_way(game, route):
        other = passing.creature
        if passing.blocked:
            game.refuse(_RULE, text("foe-in-the-way", other=other), soft=True)
        elif steps[-1] is route.steps[-1] and passing.can_stop:
            route.tags.add(Tag.SHARES_SPACE)
        elif steps[-1] is route.steps[-1]:
            game.refuse(_RULE, text("space-taken", other=other), soft=True)
    for source in sources(game, token, "frightened"):
        closer = (
            token.distance(source, s.end) < token.distance(source, s.start) for s in route.steps
        )
        if not is_dead(source) and any(closer):
            game.refuse(_RULE, text("too-afraid", who=token, other=source), soft=True)


@plugin.on(Moving)
def set_out(game: Game, moving: Moving) -> None:
    route, token = moving.route, moving.route.token
    if Tag.FORCED in route.tags:
        return
    require_way(game, route)
    legs = legs_of(game, token)
    if (mode := mode_of(game, legs)) != "walk":
        if not speed_in(legs, mode):
            game.refuse(_RULE, text(f"cannot-{mode}", who=legs), soft=True)
        game.say(text(f"goes-by-{mode}", who=legs), rule=_RULE, about=legs)
    if token.fighting or game.options(Options).provoke_outside_encounters:
        # Found once for the whole move, so that each step need not search the map.
        others = (t for t in _around(route, _LONGEST_REACH) if t.side != token.side)
        foes = [t.id for t in others if t.fighting == token.fighting and _is_passed(game, token, t)]
        token.remember(_THREATS, foes or None)


def _weapon_for(game: Game, foe: Token, mover: Token, step: Step | None) -> str | None:
    """The first melee attack that reaches the mover now and, given a step, will not after it."""
    for name, weapon in foe.stats(Stats).attacks.items():
        reach = ready_reach(weapon)
        if reach is None or not mover.reaches(foe, reach):
            continue
        stays = step is not None and mover.reaches(foe, reach, step.end)
        if not stays and not game.emit(Wielding(foe, name)).barred:
            return name
    return None


def _provoked(game: Game, foe: Token, mover: Token, route: Route | None) -> bool:
    return (
        not (mover.has(DISENGAGED) or legs_of(game, mover).has(DISENGAGED))
        and can_act(foe)
        and not (unseen(mover, foe) or (mover.hidden and not foe.hidden))
        and mover not in sources(game, foe, "charmed")
        and not out_of_harms_way(foe, mover)
        and not reaction(game, foe, mover, True, route).barred
    )


def _strike(game: Game, foe: Token, mover: Token, weapon: str) -> None:
    game.say(text("opportunity", who=foe, target=mover), rule=_RULE, about=foe, heading=True)
    try:
        game.perform("attack", foe, [mover], {"weapon": weapon, "opportunity": True})
    except Refused as refusal:  # an add-on forbids the attack, which is no bar to the move
        game.say(refusal.reason, rule=refusal.rule, about=foe)


def opportunity_attack(game: Game, foe: Token, mover: Token) -> bool:
    """Have `foe` make one now, unasked, if it is able to. Return whether it was."""
    weapon = _weapon_for(game, foe, mover, None)
    if weapon is None or not _provoked(game, foe, mover, None):
        return False
    _strike(game, foe, mover, weapon)
    return True


@plugin.on(Leaving)
def provoke(game: Game, leaving: Leaving) -> None:
    route, mover = leaving.route, leaving.route.token
    if Tag.FORCED in route.tags or leaving.stop:
        return
    threats = mover.recall(_THREATS, ())
    if threats and len(route.steps) > _LONG_ROUTE_STEPS:  # most are far from this part of it
        near = {other.id for other in mover.nearby(_LONGEST_REACH)}
        threats = filter(near.__contains__, threats)
    for foe in map(game.token, threats):
        weapon = _weapon_for(game, foe, mover, leaving.step)
        if weapon is None or not _provoked(game, foe, mover, route):
            continue
        label = label_of(foe.stats(Stats), weapon)
        question = text("question-opportunity-attack", who=foe, target=mover, weapon=label)
        if game.ask(foe, "opportunity-attack", text=question) == "no":
            continue
        if not foe.fighting:  # with no reaction to run out of, once a move
            mover.remember(_THREATS, [each for each in mover.recall(_THREATS) if each != foe.id])
        was_rooted, legs = rooted_by(game, mover), legs_of(game, mover)
        _strike(game, foe, mover, weapon)
        if rooted_by(game, mover) not in (None, was_rooted) or legs_of(game, mover) is not legs:
            leaving.stop = True
            return


@plugin.on(Moved)
def arrive(game: Game, moved: Moved) -> None:
    token = moved.route.token
    if Tag.FORCED in moved.route.tags:
        return
    token.remember(_THREATS, None)
    if not moved.steps:
        return
    for held in held_by(game, token):
        game.move(held, path_beside(moved.steps, held), tags=[Tag.FORCED])


def path_beside(steps: list[Step], token: Token) -> list[list[float]]:
    """The way that keeps a token where it was, as seen by whoever took these steps."""
    offset = [there - here for there, here in zip(token.at, steps[0].start, strict=True)]
    return [[a + b for a, b in zip(step.end, offset, strict=True)] for step in steps]
