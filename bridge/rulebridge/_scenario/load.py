"""Laying a scenario out on a live table. Its steps are not played."""

from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from rulebridge._base.errors import Invalid
from rulebridge._base.models import field_names, form_of, match
from rulebridge._base.text import LANGUAGES, Language, Words, message
from rulebridge._files.decoding import Tell
from rulebridge._map.scenes import NEW_SCENE, SceneRecord
from rulebridge._scenario import merging
from rulebridge._scenario.fights import fights_with
from rulebridge._scenario.merging import Notes, names_of
from rulebridge._scenario.model import Scenario, scenarios_in
from rulebridge._scenario.play import opening
from rulebridge._scenario.stored import read_state
from rulebridge._scenario.translating import translated
from rulebridge._state.entries import JournalEntry
from rulebridge._state.records import ONLY
from rulebridge._state.requests import Configure, Request, Sync
from rulebridge._state.state import State
from rulebridge._state.tokens import TokenRecord, is_of_the_party
from rulebridge._table.configure import patched_options
from rulebridge._table.table import Table

_MADE_BY_THE_GM = ("name", "owners", "size", "max_hp", "stats")
"""What play leaves alone in a token, and an edit changes."""


def load(
    table: Table,
    text: str,
    *,
    replace: bool,
    keep: bool = False,
    ready: bool = False,
    folder: Path | None = None,
    title: Words | None = None,
    notes: Sequence[Words] = (),
    tell: Tell | None = None,
    language: Language = "en",
) -> JournalEntry:
    """The first scenario of a file, in place of all that is on the table, or added to it.

    `keep` spares the party, hidden scenes and documents. `notes` on the file go on the card.
    A `ready` fight brings sample heroes, which take the place of an earlier one's.
    """
    written, said = next(scenarios_in(text, folder)), Notes()
    scenario = written.read(tell)
    for note in notes:
        said.warn(note)
    try:
        scenario = translated(scenario, language)
        if replace:
            state = _in_place_of(table, scenario, said, keep=keep, ready=ready)
        else:
            state = _added_to(table, scenario, said, ready=ready)
    except Invalid as error:
        raise (error if ready else written.locate(error)) from None
    if left := _settings_left(table, scenario):
        said.warn(message("option-left", names=left))
    return table.replace(state, title or scenario.title, said.lines)


def _settings_left(table: Table, scenario: Scenario) -> list[Words]:
    ours = table.settings.model_dump()
    theirs = {match(typed, ours) or typed: value for typed, value in scenario.settings.items()}
    other = [name for name, value in theirs.items() if value not in (None, ours.get(name))]
    return [table.rules.label("setting", name) for name in other]


def _laid_out(table: Table, state: State, rules: Configure, pieces: Sync) -> Table:
    # Who may see and do what is the table's own affair, not a file's.
    config = table.state.config
    own = state.config | {"settings": config["settings"], "driven": config["driven"]}
    state.records["config"] = {ONLY: own}
    scratch = Table(table.registry, None, state)
    scratch.commit(scratch.configure(rules.model_copy(update={"settings": {}})))
    scratch.commit(scratch.sync(pieces))
    return scratch


def _start_of(scenario: Scenario) -> State:
    return read_state(scenario.state) if scenario.state else State()


def _on_its_own(table: Table, scenario: Scenario) -> Table:
    state, (rules, pieces) = _start_of(scenario), opening(scenario)
    plugins = scenario.plugins or state.config["plugins"] or table.state.config["plugins"]
    return _laid_out(table, state, rules.model_copy(update={"plugins": plugins}), pieces)


def _in_place_of(
    table: Table, scenario: Scenario, notes: Notes, *, keep: bool, ready: bool
) -> State:
    new = _on_its_own(table, scenario)
    party: dict[str, TokenRecord] = {}
    waiting: dict[str, TokenRecord] = {}
    prepared = _prepared(table.state, new.state) if keep else {}
    if keep:
        _keep_documents(table, new, notes)
        for token_id, token in _between_fights(table, new.state.config["plugins"]).items():
            if token["scene"] in prepared and not token["hero"]:
                waiting[token_id] = token
            elif is_of_the_party(token):
                party[token_id] = token
        if ready and (samples := _samples_among(table, party)):
            party = {each: token for each, token in party.items() if each not in samples}
            notes.tell(message("samples-go"))
        merging.seat_party(new, party, notes)
        merging.keep_scenes(new, prepared, waiting, notes)
        if (party or waiting) and new.rules.ruleset:
            _warn_of_ruleset(table, new.rules.ruleset.id, notes, "kept-unfit")
    for loss in _losses(table, new, {*party, *waiting}, prepared):
        notes.warn(loss)
    return new.state


def _keep_documents(table: Table, new: Table, notes: Notes) -> None:
    for plugin in table.rules.installed.values():
        chosen = table.state.config["options"].get(plugin.id, {})
        for name, info in field_names(plugin.options).items():
            if form_of(info).widget != "document" or not chosen.get(name):
                continue
            config = new.state.config
            theirs = config["options"].get(plugin.id, {}).get(name)
            others = [each for each in config["plugins"] if each != plugin.id]
            kept = {plugin.id: {name: chosen[name]}}
            is_on = plugin.id in table.rules.by_id
            if theirs and not is_on:
                continue  # the file's are to be played by, and `_losses` tells of these
            try:
                plugins = [*others, plugin.id] if is_on else others
                new.commit(new.configure(Configure(plugins=plugins, options=kept)))
            except Invalid as error:
                # An option is not checked against the others while its plugin is off.
                if not theirs:
                    new.commit(new.configure(Configure(plugins=others, options=kept)))
                key = "document-unfit" if theirs else "document-kept-off"
                notes.warn(message(key, plugin=plugin.title, cause=error.reason))
                continue
            notes.tell(message("kept", names=plugin.title))
            if theirs and theirs != chosen[name]:
                notes.warn(message("option-left", names=plugin.title))


def _prepared(ours: State, file: State) -> dict[str, SceneRecord]:
    """The hidden scenes, but for those that the file has too, as an export of this table does."""
    theirs = {scene_id for scene_id, scene in file.scenes.items() if scene.get("hidden")}
    return {k: scene for k, scene in ours.scenes.items() if scene.get("hidden") and k not in theirs}


def _between_fights(table: Table, plugins: list[str]) -> dict[str, TokenRecord]:
    """The tokens as they stand once the fight is over and the new rules are on."""
    scratch = Table(table.registry, None, table.state.copy())
    if scratch.state.encounter and not scratch.rules.fault:
        scratch.commit(scratch.act(Request(do="end")))
    scratch.state.records["config"] = {ONLY: scratch.state.config | {"options": {}}}
    scratch.use(table.registry)
    scratch.commit(scratch.configure(Configure(plugins=plugins)))
    return scratch.state.tokens


def _samples_among(table: Table, party: dict[str, TokenRecord]) -> set[str]:
    """Those who came with a ready fight. A GM who has edited one of them has adopted them all."""

    def sheet(token: TokenRecord) -> list[object]:
        return [token.get(field) for field in _MADE_BY_THE_GM]

    samples: set[str] = set()
    for text in fights_with(party):
        fight = next(scenarios_in(text, None)).read(None)
        for language in LANGUAGES:
            theirs = _on_its_own(table, translated(fight, language)).state.tokens
            here = {k for k in party if k in theirs and is_of_the_party(theirs[k])}
            if all(sheet(table.state.tokens[k]) == sheet(theirs[k]) for k in here):
                samples |= here
    return samples


def _losses(
    old: Table, new: Table, kept_tokens: Container[str], kept_scenes: Container[str]
) -> Iterator[Words]:
    state = old.state
    if gone := [token for each, token in state.tokens.items() if each not in kept_tokens]:
        yield message("goes-tokens", names=names_of(gone))
    drawn = {k: scene for k, scene in state.scenes.items() if scene != NEW_SCENE}
    if maps := {
        k: scene
        for k, scene in drawn.items()
        if k not in kept_scenes and scene != new.state.scenes.get(k)
    }:
        several = len(state.scenes) > 1
        yield message("goes-scenes" if several else "goes-map", names=merging.scene_names(maps))
    if state.encounter:
        yield message("goes-fight")
    if off := [each.title for each in old.rules.plugins if each.id not in new.rules.by_id]:
        yield message("goes-plugins", names=off)
    now = new.state.config["options"]
    lost = [
        _option_label(old, plugin_id, name)
        for plugin_id, chosen in state.config["options"].items()
        for name, value in chosen.items()
        if value != "" and now.get(plugin_id, {}).get(name) != value
    ]
    if lost:
        yield message("goes-options", names=lost)


def _option_label(table: Table, plugin_id: str, name: str) -> Words:
    plugin = table.rules.installed.get(plugin_id)
    label = table.rules.label("option", name, plugin_id)
    return message("option-of-plugin", option=label, plugin=plugin.title if plugin else plugin_id)


def _added_to(table: Table, scenario: Scenario, notes: Notes, *, ready: bool) -> State:
    state, (rules, pieces), config = _start_of(scenario), opening(scenario), table.state.config
    theirs = scenario.plugins or state.config["plugins"]
    offered = patched_options(table.registry, state.config["options"], rules.options)
    options, left = dict(config["options"]), []
    for plugin_id, chosen in offered.items():
        own = options.get(plugin_id, {})
        options[plugin_id] = chosen | own
        left += [_option_label(table, plugin_id, k) for k in own if chosen.get(k, own[k]) != own[k]]
        if taken := [_option_label(table, plugin_id, k) for k in chosen if k not in own]:
            notes.tell(message("option-taken", names=taken))
    if left:
        notes.warn(message("option-left", names=left))
    state.records["config"] = {ONLY: config}
    state.records["encounter"] = {}
    plugins = None if table.rules.ruleset else theirs or None
    rulesets = [each.id for each in table.registry.plugins.values() if each.ruleset]
    made_for = next(filter(None, (match(each, rulesets) for each in theirs)), None)
    try:
        file = _laid_out(table, state, Configure(plugins=plugins, options=options), pieces)
    except Invalid as error:
        if not (games := _two_games(table, made_for)):
            raise
        if ready:  # the GM has no file to mend
            raise Invalid(message("fight-of-another-game", **games)) from None
        cause = message("file-of-another-game", cause=error.reason, **games)
        raise Invalid(cause, error.where) from None
    both = table.state.copy()
    both.records["config"] = file.state.records["config"]
    merged = Table(table.registry, None, both)
    merging.add_scenes(both, file.state, notes)
    merging.add_tokens(merged, file.state.tokens, notes)
    if added := [token for k, token in both.tokens.items() if k not in table.state.tokens]:
        notes.tell(message("tokens-added", names=merging.names_of(added)))
        _warn_of_ruleset(table, made_for, notes, "added-unfit")
    return both


def _warn_of_ruleset(table: Table, theirs: str | None, notes: Notes, key: str) -> None:
    if games := _two_games(table, theirs):
        notes.warn(message(key, **games))


def _two_games(table: Table, theirs: str | None) -> dict[str, Words]:
    """The titles of the table's ruleset and of the file's, if they differ."""
    ours, installed = table.rules.ruleset, table.rules.installed
    if not (ours and theirs) or theirs == ours.id:
        return {}
    return {"table": installed[ours.id].title, "file": installed[theirs].title}
