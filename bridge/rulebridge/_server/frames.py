"""Results, questions and errors as frames for one reader."""

from rulebridge._engine.audience import Audience
from rulebridge._engine.errors import Invalid, PluginFault
from rulebridge._engine.models import Json
from rulebridge._engine.rights import Rights
from rulebridge._engine.table import Table
from rulebridge._engine.tape import Question
from rulebridge._engine.text import Language, message, render

_ANYONE = Rights(gm=False)


def result_frame(
    table: Table, record: Json, rights: Rights, language: Language, *, writer: bool = False
) -> Json:
    audience = Audience(table, rights, language, record["cast"])
    frame: Json = {"type": "result", **audience.result(record)}
    if "id" in record and (rights.gm or not _names_the_hidden(record, audience)):
        frame["id"] = record["id"]
    if any(c[0] == "config" and c[2] != "memory" for c in record["changes"]):
        frame["rules_changed"] = True
    if "settled" in record:
        frame["settled"] = record["settled"]
    opened = any(c[2:4] == ["settings", "open_stats"] for c in record["changes"])
    if audience.vanished(record) or (opened and not rights.gm):
        frame["tokens"] = audience.tokens()
    if rights.gm and "pending" in record:
        frame["from_tabletop"], frame["pending"] = "from_tabletop" in record, record["pending"]
    if writer:
        frame["shared"] = _shared(table, record, language)
    return frame


def _names_the_hidden(record: Json, audience: Audience) -> bool:
    """Adapters make ids from the tabletop's own, which may hold a token's."""
    request_id = str(record["id"])
    own = audience.user is not None and record["user"] == audience.user
    return not own and any(
        (token_id in request_id or name in request_id) and not audience.sees(token_id)
        for token_id, (name, *_) in record["cast"].items()
    )


def _shared(table: Table, record: Json, language: Language) -> Json:
    def cards(rights: Rights) -> list[Json]:
        return Audience(table, rights, language, record["cast"]).cards(record)

    everyone = cards(_ANYONE)
    users = {user for *_, owners in record["cast"].values() for user in owners}
    users.update(filter(None, [record["user"]]))
    own = {user: cards(Rights(False, user)) for user in sorted(users) if "card" in record}
    return {"everyone": everyone, "users": {u: c for u, c in own.items() if c != everyone}}


def owners_asked(table: Table, question: Question) -> list[str]:
    token = table.state.tokens.get(question.token or "")
    return list(token["owners"]) if token and not token["hidden"] else []


def question_frame(
    table: Table, question: Question, rights: Rights, language: Language, fields: Json
) -> Json:
    users = owners_asked(table, question)
    audience = Audience(table, rights, language, question.record["cast"] if question.record else {})
    player = Audience(table, Rights(False, users[0] if len(users) == 1 else None), language, {})
    options = question.options.items()
    return fields | {
        "type": "question",
        "name": question.name,
        "token": question.token,
        "users": users,
        "text": audience.read(render(question.text)),
        "player_text": player.read(render(question.text)),
        "options": [{"value": v, "label": audience.read(render(label))} for v, label in options],
        "default": question.default,
        "free": question.read is not None,
        "cards": audience.cards(question.record) if question.record else [],
    }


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
    text = render(error.reason)
    if table is None:
        frame["message"] = text if isinstance(text, str) else text[language]
    else:
        frame["message"] = Audience(table, rights, language, {}).read(text)
    if error.where:
        frame["field"] = error._field
        frame["message"] = f"{error._field}: {frame['message']}"
    if isinstance(error, PluginFault) and error.place:
        frame["message"] += f" ({error.place})"
    return frame
