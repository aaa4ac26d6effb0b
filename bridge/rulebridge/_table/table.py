"""One table: its state and its rules. A request gives an entry; only `commit` changes a thing."""

import random
from collections.abc import Callable, Generator, Sequence
from functools import partial

from rulebridge._attempts import bystanders
from rulebridge._attempts.approval import hold_for_approval
from rulebridge._attempts.attempt import Attempt
from rulebridge._attempts.preview import preview
from rulebridge._attempts.unused import warn_of_faces_filled_in, warn_of_faces_left
from rulebridge._base.errors import Forbidden, Refused
from rulebridge._base.labels import fold, meant
from rulebridge._base.models import parse
from rulebridge._base.text import Words, message
from rulebridge._cards.details import title_of
from rulebridge._cards.sealing import facts_of, seal
from rulebridge._dice import odds
from rulebridge._dice.tape import EarlierRuns, Tape
from rulebridge._play.game import new_resolution
from rulebridge._play.resolution import Resolution
from rulebridge._plugins.registry import Registry
from rulebridge._powers.checking import check_new_powers
from rulebridge._powers.slips import warn_of_slips
from rulebridge._state.entries import JournalEntry
from rulebridge._state.requests import Configure, Request, Settings, Sync, as_given
from rulebridge._state.rights import GM, Rights
from rulebridge._state.state import State
from rulebridge._syncing.boxes import bars_to_correct
from rulebridge._syncing.rebase import rebase
from rulebridge._syncing.stat_warnings import warn_of_idle_stats, warn_of_strange_sides
from rulebridge._syncing.sync import apply_sync
from rulebridge._table import staleness
from rulebridge._table.configure import configure
from rulebridge._table.edits import finish_edit, title_of_edit
from rulebridge._table.journal import Journal, MemoryJournal
from rulebridge._table.places import require_same_places
from rulebridge._table.undo import reverse
from rulebridge._views.lines import Note

_CHANCE = random.Random()


class Table:
    def __init__(
        self,
        registry: Registry,
        journal: Journal | None = None,
        state: State | None = None,
        chance: random.Random = _CHANCE,
    ) -> None:
        self.journal, self.state, self.chance = journal or MemoryJournal(), state or State(), chance
        self.use(registry)

    def use(self, registry: Registry) -> None:
        self.registry, self._config = registry, self.state.config
        self.rules = registry.rules_for(self._config)
        self.settings = parse(Settings, self._config["settings"])

    def resolution(self, tape: Tape | None = None, rights: Rights = GM) -> Resolution:
        tape = tape or Tape(self.chance, {}, {})
        return new_resolution(self.state, self.rules, self.settings, tape, rights)

    def _resolution_on(self, rights: Rights, state: State, tape: Tape) -> Resolution:
        return new_resolution(state, self.rules, self.settings, tape, rights)

    def commit(self, entry: JournalEntry) -> JournalEntry:
        """Store an entry, then apply it: if the journal cannot take it, nothing has changed."""
        self.journal.append(entry)
        self.state.advance(entry)
        if self.state.config is not self._config:
            self.use(self.registry)
        return entry

    def act(
        self,
        request: Request,
        rights: Rights = GM,
        earlier: EarlierRuns | None = None,
        seen: int | None = None,
    ) -> JournalEntry:
        """With `earlier`, a question raises `Suspended`; without, it takes its default.

        `seen` is the last result that the sender had.
        """
        if (do := fold(request.do)) in ("undo", "redo"):
            if not rights.gm:
                raise Forbidden(message("gm-only", what=do), ("do",))
            if seen is not None:
                staleness.require_same_history(self.state, self.journal, seen)
            return reverse(self.resolution(), self.registry, self.journal, do, request.with_)
        if seen is not None:
            staleness.require_same_tokens(self.state, self.journal, seen)
        adjusts = seen is not None and meant(request.do, ["adjust"]) is not None
        if seen is not None and not adjusts:
            staleness.require_same_turn(self.state, self.journal, seen)
            if not (earlier and earlier.answers):  # whoever answered has seen what it does
                new_run = partial(self._resolution_on, rights)
                require_same_places(self.state, self.journal, seen, request, rights, new_run)
        attempt = self._play(request, rights, earlier)
        if earlier is not None:
            if request.dice:
                warn_of_faces_left(attempt.run, attempt.outcome_name)
                warn_of_faces_filled_in(attempt.run, attempt.outcome_name)
            hold_for_approval(attempt, earlier)
        entry = attempt.entry()
        attempt.run.release()
        if seen is not None and adjusts:
            fields = staleness.set_outright(request.with_)
            staleness.require_same_values(self.journal, self.rules, seen, entry, fields)
        return entry

    def require_as_refused(self, request: Request, refusal: int) -> None:
        """That to allow a request now would do what its sender meant then, on whatever turn."""
        staleness.require_still_in_sight(self.state, self.journal.get(refusal))
        new_run = partial(self._resolution_on, GM)
        require_same_places(self.state, self.journal, refusal, request, GM, new_run)

    def _play(self, request: Request, rights: Rights, earlier: EarlierRuns | None) -> Attempt:
        def attempt_on(state: State) -> Attempt:
            tape = Tape(self.chance, request.dice, request.answers, earlier)
            return Attempt(self._resolution_on(rights, state, tape), request)

        if not self.state.hidden_tokens():
            return attempt_on(self.state).play()
        return bystanders.play_without_bystanders(self.state, attempt_on)

    def runs_to_try(self, request: Request, rights: Rights) -> Callable[[Tape], Resolution]:
        """Runs that change nothing, on a copy of the table as the one who asks may know it."""
        rules, settings = self.rules, self.settings
        state = self.state.copy() if rights.gm else bystanders.as_players_know_it(self.state)
        if state.hidden_tokens() and fold(request.do) not in ("undo", "redo"):
            tape = Tape(random.Random(0), request.dice, request.answers)
            trial = Attempt(self.resolution(tape, rights), request).play()
            state = bystanders.without(state, bystanders.bystanders(trial))
        left_out = set() if rights.gm else bystanders.never_bystanders(self.state)

        def new_run(tape: Tape) -> Resolution:
            run = new_resolution(state, rules, settings, tape, rights)
            run.studied |= left_out  # so a player gets no odds, where these might be wrong
            return run

        return new_run

    def cancel(self, request: Request, rights: Rights, refusal: Refused) -> JournalEntry:
        """The result of an action that was called off while it waited."""
        run = self.resolution(None, rights)
        run.title = title_of(self.rules, request)
        return Attempt(run, request).refuse(refusal).entry()

    def preview(
        self, request: Request, rights: Rights = GM, budget: odds.Budget = odds.LIVE
    ) -> Generator[None, None, JournalEntry]:
        """Yields now and then; the table may change meanwhile, as this works on a copy."""
        return preview(self.runs_to_try(request, rights), request, budget)

    def sync(self, sync: Sync, applied: int | None = None) -> JournalEntry:
        """`applied` is the last result whose updates the sending tabletop has applied."""
        run, sent, pending = self.resolution(), sync, None
        if applied is not None:
            sync, pending = rebase(sync, self.journal.since(applied))
        run.guarded(lambda: apply_sync(run.draft, self.rules, sync))
        run.guarded(lambda: check_new_powers(run, sync.tokens))
        is_edit = sync.undoable and bool(run.draft.changes())
        if is_edit:
            run.guarded(lambda: finish_edit(run, sync))
        title = title_of_edit(run, sync) if is_edit else None
        warned = [warn(run, sync.tokens) for warn in (warn_of_idle_stats, warn_of_strange_sides)]
        warned.append(run.guarded(lambda: warn_of_slips(run, sync.tokens)))
        if any(warned) and title is None:
            title, run.concealed = message("title-stats"), True
        result = run.result("sync")
        entry = seal(result, facts_of(result, title), undoable=is_edit)
        if is_edit:
            entry["visibility"] = "blind"
        if not run.tape.count:  # a sync has no place for dice, so it would not replay
            entry["request"] = {"sync": as_given(sync, Sync)}
        if pending is not None:
            if not self.rules.has_hit_points:
                pending = bars_to_correct(result.after, self.rules, sent, pending)
            entry["from_tabletop"], entry["pending"] = True, pending
        return entry

    def replace(self, state: State, title: Words, notes: Sequence[Note] = ()) -> JournalEntry:
        """Make the table just like another, in one result that can be undone."""
        run = self.resolution()
        for kind, records in state.records.items():
            for record_id in {**self.state.records[kind], **records}:
                run.draft.put(kind, record_id, records.get(record_id))
        run.rules = self.registry.rules_for(state.config)
        run.lines += notes
        run.draft.prune_encounter()
        result = run.result("load")
        facts = facts_of(result, message("title-load", title=title))
        return seal(result, facts, undoable=not self.rules.fault, old_rules=self.rules)

    def configure(
        self, patch: Configure, *, driven: bool = False, notes: Sequence[Words] = ()
    ) -> JournalEntry:
        """`driven` notes that a tabletop has taken charge, after which turn rules only warn."""
        run = self.resolution()
        run.lines += [Note("warning", note, secret=True) for note in notes]
        return configure(run, self.registry, patch, driven=driven)
