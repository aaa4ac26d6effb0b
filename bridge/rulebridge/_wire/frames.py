"""Results, questions and errors as frames for one reader."""

from functools import cached_property

from rulebridge._attempts.approval import Approval
from rulebridge._attempts.asking import QuestionAfterRolls
from rulebridge._base.errors import Invalid, PluginFault, field_of
from rulebridge._base.models import Json
from rulebridge._base.text import Language, Words, message, pick, render
from rulebridge._cards.audience import Audience
from rulebridge._cards.cutting import cut_cards, cut_result, hides_or_shows_a_token, shifts_scenes
from rulebridge._cards.details import details_of, title_of
from rulebridge._cards.plain_text import line_text
from rulebridge._dice.questions import Question
from rulebridge._state.entries import JournalEntry
from rulebridge._state.requests import Request
from rulebridge._state.rights import Rights
from rulebridge._table.menus import labels_of_choices
from rulebridge._table.table import Table
from rulebridge._wire.problems import problem

_ANYONE = Rights(gm=False)
_ROLLS_SHOWN = 3
_OF_SECRETS = ("open_stats", "foe_hp")


class ResultFrames:
    """One result for many readers. Those who may know the same share one cut."""

    def __init__(self, table: Table, entry: JournalEntry) -> None:
        self._table, self._entry = table, entry
        self._cuts: dict[tuple[Rights, Language], tuple[Audience, list[Json]]] = {}
        self._config = [c for c in entry["changes"] if c.kind == "config" and c.field != "memory"]

    @cached_property
    def _afresh(self) -> bool:
        """Whether players must be sent every token again."""
        return (
            hides_or_shows_a_token(self._entry)
            or shifts_scenes(self._entry)
            or any(c.field in ("plugins", "options") or c.key in _OF_SECRETS for c in self._config)
        )

    @cached_property
    def _insiders(self) -> list[str]:
        """The users who may read more of it than anyone may."""
        entry, tokens = self._entry, self._table.state.tokens
        private = entry["by"] if "visibility" in entry else ()
        users = {entry["user"]} if entry["user"] and self._tells_its_sender_more() else set()
        for token_id, member in entry["cast"].items():
            now = tokens.get(token_id)
            if token_id in private or not (now["hero"] if now else member.hero):
                users.update(member.owners, now["owners"] if now else ())
        return sorted(users)

    def _tells_its_sender_more(self) -> bool:
        entry, anyone = self._entry, Audience(self._table, _ANYONE, "en", self._entry["cast"])
        private = "visibility" in entry or entry["outcome"] == "refused"
        return private or not all(map(anyone.sees, entry["cast"]))

    def view(self, rights: Rights) -> Rights:
        """Rights that get the same frame as these, and are equal for all who do."""
        own = (
            rights.gm or self._afresh or "preview" in self._entry or rights.is_among(self._insiders)
        )
        return rights if own else _ANYONE

    def _cut(self, rights: Rights, language: Language) -> tuple[Audience, list[Json]]:
        cut = self._cuts.get((rights, language))
        if cut is None:
            audience = Audience(self._table, rights, language, self._entry["cast"])
            cut = self._cuts[rights, language] = audience, cut_cards(audience, self._entry)
        return cut

    def frame(self, rights: Rights, language: Language, *, writer: bool = False) -> Json:
        entry, (audience, cards) = self._entry, self._cut(rights, language)
        frame: Json = {"type": "result", **cut_result(audience, entry, cards)}
        if "id" in entry and (rights.gm or not _names_the_hidden(entry, audience)):
            frame["id"] = entry["id"]
        if self._config:
            frame["rules_changed"] = True
        if "settled" in entry:
            frame["settled"] = entry["settled"]
        if not rights.gm and self._afresh:
            frame["tokens"] = audience.tokens()
        if rights.gm and "pending" in entry:
            frame["from_tabletop"], frame["pending"] = "from_tabletop" in entry, entry["pending"]
        if rights.gm and "warnings" in entry:
            frame["warnings"] = [
                {**each, "reason": audience.read(each["reason"])} for each in entry["warnings"]
            ]
        if writer:
            _, everyone = self._cut(_ANYONE, language)
            own = {user: self._cut(Rights(False, user), language)[1] for user in self._insiders}
            users = {user: cards for user, cards in own.items() if cards != everyone}
            frame["shared"] = {"everyone": everyone, "users": users}
        return frame


def result_frame(
    table: Table, entry: JournalEntry, rights: Rights, language: Language, *, writer: bool = False
) -> Json:
    return ResultFrames(table, entry).frame(rights, language, writer=writer)


def preview_frame(table: Table, entry: JournalEntry, rights: Rights, language: Language) -> Json:
    """It has changed nothing, so it has no place in the history, and nothing to press."""
    frame = result_frame(table, entry, rights, language)
    for name in ("seq", "undo", "redo", "scenes", "rules_changed"):
        frame.pop(name, None)
    return frame | {"updates": [], "cards": [card | {"buttons": []} for card in frame["cards"]]}


def _names_the_hidden(entry: JournalEntry, audience: Audience) -> bool:
    """Adapters make ids from the tabletop's own, which may hold a token's."""
    request_id = str(entry["id"])
    own = audience.user is not None and entry["user"] == audience.user
    return not own and any(
        (token_id in request_id or member.name in request_id) and not audience.sees(token_id)
        for token_id, member in entry["cast"].items()
    )


def question_frame(
    table: Table, question: Question, rights: Rights, language: Language, fields: Json
) -> Json:
    users = fields["users"]
    held = question.entry if isinstance(question, Approval) else None
    audience = Audience(table, rights, language, held["cast"] if held else None)
    player = Audience(table, Rights(False, users[0] if len(users) == 1 else None), language)
    options = question.options.items()
    return fields | {
        "type": "question",
        "name": question.name,
        "token": question.token,
        "text": _asked(audience, question),
        "player_text": _asked(player, question),
        "options": [{"value": v, "label": audience.say(label)} for v, label in options],
        "default": question.default,
        "free": question.read is not None,
        "save": question.save,
        "cards": cut_cards(audience, held) if held else [],
    }


def waiting_entry(
    table: Table, request: Request, sender: Rights, rights: Rights, language: Language
) -> Json:
    """An action that has yet to be checked, so its names may be of nothing."""
    audience, title = Audience(table, rights, language), title_of(table.rules, request)
    by = [audience.name(token_id) for token_id in request.by]
    if request.do == "next" and not sender.gm:
        title, by = message("waiting-end-turn"), by or [sender.user or ""]
    return {
        "title": audience.say(title),
        "by": by,
        "targets": [audience.name(token_id) for token_id in request.target],
        "details": [
            *map(audience.say, labels_of_choices(table, request)),
            *details_of(audience, request),
        ],
    }


def _asked(audience: Audience, question: Question) -> str:
    """The dice are part of its text, so that every adapter shows them."""
    lines = [audience.say(question.text)]
    if isinstance(question, QuestionAfterRolls):
        rights, language = Rights(audience.gm, audience.user), audience.language
        reader = Audience(audience.table, rights, language, question.rolls["cast"])
        for card in cut_cards(reader, question.rolls):
            lines += [line_text(line, language) for line in _latest(card["lines"])]
    return "\n".join(lines)


def _latest(rolls: list[Json]) -> list[Json]:
    """Of an area's many rolls, those between the same two tokens as the last."""

    def parties(line: Json) -> set[str]:
        return {line[name] for name in ("token", "target") if name in line}

    return [line for line in rolls if parties(line) <= parties(rolls[-1])][-_ROLLS_SHOWN:]


def is_for_the_gm(error: Invalid) -> bool:
    """Whether it tells of the table's insides, which may be secret, and not of the request."""
    return isinstance(error, PluginFault) or (len(error.where) > 2 and error.where[0] == "tokens")


def error_frame(
    table: Table | None, error: Invalid, rights: Rights, language: Language, request_id: object
) -> Json:
    frame: Json = {"type": "error", "code": error.code}
    if request_id is not None:
        frame["id"] = request_id
    if not rights.gm and is_for_the_gm(error):
        error = Invalid(message("gm-must-look"))
    audience = table and Audience(table, rights, language)

    def say(words: Words) -> str:
        return audience.say(words) if audience else pick(render(words), language)

    frame |= problem(error, say, table) | {"message": say(error.reason)}
    if error.where:
        frame["field"] = field_of(error)
        frame["message"] = f"{field_of(error)}: {frame['message']}"
    if isinstance(error, PluginFault) and error.place:
        frame["message"] += f" ({error.place})"
    return frame
