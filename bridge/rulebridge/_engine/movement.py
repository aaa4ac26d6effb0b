"""Moving a token along a path, one step at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from rulebridge._engine import limits
from rulebridge._engine.errors import Invalid
from rulebridge._engine.events import Event, Ground
from rulebridge._engine.grid import WIDTHS, along, elevation
from rulebridge._engine.modifiers import Basis
from rulebridge._engine.tags import Tag
from rulebridge._engine.text import Words, message, plain_number

if TYPE_CHECKING:
    from rulebridge._engine.game import Game
    from rulebridge._engine.token import Token

_Cause = tuple[str, Words, float, Basis | None]


@dataclass(eq=False)
class Step:
    """One cell entered or, with no grid, five feet at most of one kind of ground."""

    start: tuple[float, float, float]
    end: tuple[float, float, float]
    length: float
    ground: Ground
    _worst: _Cause | None = None
    _extras: list[_Cause] = field(default_factory=list)

    def slow(self, rule: str, rate: float, label: Words, *, basis: Basis | None = None) -> None:
        """Make each foot cost `rate`. Of several such causes only the worst counts."""
        if rate > (self._worst[2] if self._worst else 1):
            self._worst = (rule, label, rate, basis)

    def hinder(self, rule: str, extra: float, label: Words, *, basis: Basis | None = None) -> None:
        """Make each foot cost `extra` more, on top of every other cause."""
        self._extras.append((rule, label, extra, basis))

    @property
    def cost(self) -> float:
        """In feet of movement."""
        rate = self._worst[2] if self._worst else 1
        return self.length * (rate + sum(extra[2] for extra in self._extras))


def _cost(steps: Sequence[Step]) -> float:
    return plain_number(round(sum(step.cost for step in steps), 2))


@dataclass(eq=False)
class Route(Event):
    """A path that may be walked. Handlers slow its steps, and neither roll, refuse nor change."""

    token: "Token"
    steps: list[Step]
    tags: set[str]

    @property
    def cost(self) -> float:
        """In feet of movement."""
        return _cost(self.steps)


@dataclass
class Moving(Event):
    """A token is about to set out. A handler may refuse."""

    route: Route


@dataclass
class Leaving(Event):
    """A token is about to take a step. Set `stop` to end the move before it."""

    route: Route
    step: Step
    stop: bool = False


@dataclass
class Entered(Event):
    """A token has taken a step. Set `stop` to end the move there."""

    route: Route
    step: Step
    stop: bool = False


@dataclass
class Moved(Event):
    """A move is over. `steps` are those of the route that were really taken."""

    route: Route
    steps: list[Step]

    @property
    def cost(self) -> float:
        """In feet of movement."""
        return _cost(self.steps)


def plan(game: "Game", token: "Token", path: Sequence[Sequence[float]], tags: set[str]) -> Route:
    steps = []
    for step in _steps(token, path):
        if step.ground.terrain == "difficult":
            step.slow("bridge.difficult", 2, message("terrain-difficult"))
        steps.append(step)
        if len(steps) > limits.PATH_STEPS:
            raise Invalid(message("path-too-long", limit=limits.PATH_STEPS))
    return game.emit(Route(token, steps, tags))


def _steps(token: "Token", path: Sequence[Sequence[float]]) -> Iterator[Step]:
    scene, here = token.scene, token.at
    layout, floor = scene._layout, token.ground.elevation
    for waypoint, leg in zip(path, layout.grid.walk(here, path, WIDTHS[token.size]), strict=True):
        start_z = here[2]
        climb = elevation(waypoint) - start_z if len(waypoint) > 2 else 0
        if not leg and (climb or tuple(waypoint[:2]) != here[:2]):
            leg.append(((waypoint[0], waypoint[1]), 0))
        flat = sum(length for _, length in leg)
        for number, (point, length) in enumerate(leg, 1):
            if abs(climb) > flat:
                length = abs(climb) / len(leg)
            end = (waypoint[0], waypoint[1]) if number == len(leg) else point
            start = here
            borders = [0, 1] if layout.grid.cells else layout.borders(start, end)
            for near, far in pairwise(borders):
                middle = point if layout.grid.cells else along(start, end, (near + far) / 2)
                ground = scene.ground(middle)
                # A waypoint with no elevation of its own follows the lie of the land.
                z = here[2] + ground.elevation - floor
                if len(waypoint) > 2:
                    z = start_z + climb * (number - 1 + far) / len(leg)
                x, y = end if far == 1 else along(start, end, far)
                there = (_tidy(x), _tidy(y), _tidy(z))
                yield Step(here, there, length * (far - near), ground)
                here, floor = there, ground.elevation


def _tidy(coordinate: float) -> float:
    return plain_number(round(coordinate, 6))


def place(game: "Game", token: "Token", at: Sequence[float]) -> None:
    """A position keeps the form that it was given in: no elevation until it has one."""
    flat = not elevation(at) and len(token._record["at"]) == 2
    game._draft.set_token(token.id, "at", [at[0], at[1]] if flat else [at[0], at[1], elevation(at)])


def move(game: "Game", token: "Token", path: Sequence[Sequence[float]], tags: set[str]) -> Moved:
    scene = token.scene
    if not scene.map:
        place(game, token, path[-1])
        return game.emit(Moved(Route(token, [], tags), []))
    route, forced = plan(game, token, path, tags), Tag.FORCED in tags
    walls = [n for n, s in enumerate(route.steps) if scene.wall_between(s.start, s.end, "move")]
    if walls and forced:
        del route.steps[walls[0] :]
    elif walls:
        game.refuse(f"{game._ruleset.id}.move", message("wall-in-the-way"), soft=True)
    game.emit(Moving(route))
    if not forced:
        game.spend_movement(token, route.cost)
    first_line, taken = len(game._lines), []
    for step in route.steps:
        was_down = token.has(Tag.DOWN)
        if game.emit(Leaving(route, step)).stop or token.has(Tag.DOWN) > was_down:
            break
        place(game, token, step.end)
        taken.append(step)
        if game.emit(Entered(route, step)).stop or token.has(Tag.DOWN) > was_down:
            break
    moved = Moved(route, taken)
    if not forced and moved.cost < route.cost:
        game.spend_movement(token, moved.cost - route.cost)
    on_the_way = game._lines[first_line:]
    del game._lines[first_line:]
    _explain(game, moved)
    game._lines += on_the_way
    return game.emit(moved)


def _explain(game: "Game", moved: Moved) -> None:
    token, feet = moved.route.token, sum(step.length for step in moved.steps)
    whole = len(moved.steps) == len(moved.route.steps)
    key = "moves" if whole else "stops-short"
    game._changed(token, message(key, who=token, feet=float(feet), cost=float(moved.cost)))
    causes = [
        (rule, str(label), rate - (cause is step._worst), step.length, label, basis)
        for step in moved.steps
        for cause in ([step._worst] if step._worst else []) + step._extras
        for rule, label, rate, basis in [cause]
    ]
    causes.sort(key=lambda cause: cause[:3])
    for (rule, _, extra), alike in groupby(causes, key=lambda cause: cause[:3]):
        *_, lengths, labels, bases = zip(*alike, strict=True)
        feet = float(sum(lengths))
        text = message("slowed", cause=labels[0], feet=feet, extra=feet * extra)
        game.say(text, rule=rule, basis=bases[0], about=token)
