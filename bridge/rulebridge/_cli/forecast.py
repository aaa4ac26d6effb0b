"""`rulebridge forecast`: play a scenario file's fight many times."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from rulebridge._authoring import finding
from rulebridge._base import limits
from rulebridge._base.errors import Invalid, in_words, suggest
from rulebridge._base.models import Json, match
from rulebridge._base.terminal import notice
from rulebridge._base.text import Words, message
from rulebridge._cli.language import LanguageOption, chosen, for_a_program, spoken
from rulebridge._cli.output import Dev, fail, in_file, remark, say
from rulebridge._files.decoding import read_text
from rulebridge._forecast import workers
from rulebridge._forecast.fight import Fight
from rulebridge._forecast.setup import Setup, fighters_in, setup_of
from rulebridge._forecast.tally import Tally, report
from rulebridge._plugins.registry import Registry
from rulebridge._scenario.fights import fight_files
from rulebridge._scenario.merging import names_of
from rulebridge._scenario.model import scenarios_in
from rulebridge._scenario.play import opening_warnings, set_up
from rulebridge._scenario.translating import translated
from rulebridge._state.tokens import USUAL_SIDES
from rulebridge._table.table import Table

_FAILED, _BAD_FILE, _INTERRUPTED = 1, 2, 130
_MOSTLY = 0.5
_A_TENTH = 0.1


def forecast(
    file: Annotated[Path, typer.Argument(help="A scenario file, or the name of a ready fight.")],
    fights: Annotated[
        int, typer.Option(min=1, max=limits.FORECAST_FIGHTS, help="How many times to play it.")
    ] = 200,
    seed: Annotated[int | None, typer.Option(help="Roll the same dice every time.")] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=workers.MOST_JOBS,
            help="How many processes.",
            show_default="one for each core",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    save: Annotated[
        int | None,
        typer.Option(min=1, metavar="FIGHT", help="Print this one fight of --seed as a scenario."),
    ] = None,
    language: LanguageOption = None,
    dev: Dev = None,
) -> None:
    """Play a file's fight many times by autopilot, and say how it goes.

    The file's steps are ignored. Exits 1 if a plugin failed, and 2 for a bad file.
    """
    if as_json:
        for_a_program()
    if save is not None and (seed is None or as_json):
        fail(notice("save-needs-seed"), _BAD_FILE)
    registry = finding.registry(dev=dev or ())
    file = file if file.exists() else _ready_fight(file)
    try:
        setup = _read(file, registry, random.randrange(limits.SEEDS) if seed is None else seed)
    except Invalid as error:
        fail(in_file(file, error), _BAD_FILE)
    table = setup.table(registry)
    try:
        if save is not None:
            title = spoken(message("title-of-fight", fight=str(save), seed=str(seed)))
            print(Fight(table, setup, save).as_scenario(title), end="")
            return
        tally = _played(table, setup, fights, min(jobs or workers.cores(), fights))
    except Invalid as error:
        fail(in_words(error), _FAILED)
    found = report(tally, setup, table, spoken)
    if as_json:
        print(json.dumps(found))
    else:
        for line in _in_words(found):
            say(line)
    if tally.fights < fights:
        fail(notice("forecast-interrupted"), _INTERRUPTED)


def _ready_fight(typed: Path) -> Path:
    name, fights = str(typed), fight_files()
    if found := match(name, fights):
        return fights[found]
    if name == typed.stem:  # nothing in it says that a file was meant
        fail(suggest(notice("no-ready-fight", name=name), name, fights), _BAD_FILE)
    return typed


def _read(file: Path, registry: Registry, seed: int) -> Setup:
    written, *others = scenarios_in(read_text(file, remark), file.parent)
    if others:
        remark(notice("first-scenario-only", count=len(others) + 1))
    scenario = written.read(remark)
    try:
        table = set_up(translated(scenario, chosen()), registry, random.Random(seed))
    except Invalid as error:
        raise written.locate(error) from None
    for warning in opening_warnings(table, chosen()):
        remark(warning)
    setup = setup_of(registry, table.state, seed)
    fighting, tokens = fighters_in(table.state, setup.scene), table.state.tokens
    if away := [t for k, t in tokens.items() if k not in fighting and t["scene"] != setup.scene]:
        remark(notice("one-scene-only", scene=setup.scene, names=names_of(away)))
    return setup


def _played(table: Table, setup: Setup, fights: int, jobs: int) -> Tally:
    from rich.console import Console
    from rich.progress import Progress

    console, tally = Console(stderr=True), Tally()
    with ExitStack() as stack:
        if jobs == 1:
            tallies = workers.in_this_process(table, setup, fights)
        else:
            tallies = stack.enter_context(workers.Workers(setup, jobs, wait=True)).tallies(fights)
        bar = Progress(console=console, transient=True, disable=not console.is_terminal)
        task = stack.enter_context(bar).add_task(spoken(notice("playing-fights")), total=fights)
        try:
            for tally in tallies:
                bar.update(task, completed=tally.fights)
        except KeyboardInterrupt:
            if not tally.fights:
                raise
    return tally


def _in_words(found: Json) -> Iterator[Words]:
    if not found["turns"]:
        yield message("one-side-is-left")
        return
    rounds = round(found["rounds"], 1)
    names = Counter(token["name"] for token in found["tokens"].values())
    yield notice("forecast-of", fights=found["fights"], seed=str(found["seed"]), rounds=rounds)
    for side, share in found["wins"].items():
        yield ""
        name = notice(f"side-{side}") if side in USUAL_SIDES else side
        figures = {"share": _percent(share), "margin": _percent(found["margins"][side])}
        example = found["examples"].get(side, 0)
        yield notice("side-wins", side=name, example=example, fight=str(example), **figures)
        for token_id, token in found["tokens"].items():
            if token["side"] != side:
                continue
            who = token["name"] if names[token["name"]] == 1 else f"{token['name']} ({token_id})"
            spent = [
                notice("so-much-of", what=s["label"], mean=_rounded(s["mean"]))
                for s in token["spent"]
            ]
            figures = {"dropped": _percent(token["dropped"]), "lost": round(token["lost"], 1)}
            line = notice("token-fares", who=who, spent=spent, count=len(spent), **figures)
            yield f"  {spoken(line)}"
            if token["idle"] > _MOSTLY:
                yield f"  {spoken(notice('token-idles', who=who))}"
    yield ""
    if found["draws"]:
        yield notice("draws", share=_percent(found["draws"]), fight=str(found["example_draw"]))
    if found["left_out"]:
        yield notice("not-in-the-fight", names=found["left_out"])
    if len(found["wins"]) > len(USUAL_SIDES):
        yield notice("all-sides-fight")
    if not found["has_map"]:
        yield notice("fought-with-no-map")
    if found["open_question"]:
        yield message("as-given", text=found["open_question"])
    yield notice("players-are-cleverer")


def _percent(share: float) -> float:
    return round(100 * share, 1)


def _rounded(mean: float) -> float:
    """What was spent at all never shows as 0."""
    return float(f"{mean:.1g}") if mean < _A_TENTH else round(mean, 1)
