"""Who goes when: lowest first, and the surprised last."""

from rulebridge.api import EncounterStarted, Game, Token
from rulebridge_wanderers._plugin import Options, Stats, plugin


@plugin.initiative
def roll_initiative(game: Game, token: Token) -> float:
    return game.roll("initiative", "1d10", token, rule="wanderers.initiative").total


@plugin.initiative_group
def group_of(_: Game, token: Token) -> str | None:
    return (token.stats(Stats).group or "").strip().casefold() or None


@plugin.order
def order(game: Game) -> list[list[Token]]:
    encounter, ties = game.encounter, game.options(Options).ties
    if encounter is None:
        return []
    surprised, totals = set(encounter.surprised), encounter.initiative

    def place(token: Token) -> tuple[bool, float, bool]:
        loses_ties = ties == ("enemies-first" if token.hero else "heroes-first")
        return token in surprised, totals[token.id], loses_ties

    return [[token] for token in sorted(encounter.tokens, key=place)]


@plugin.on(EncounterStarted)
def tell_of_ambush(game: Game, _: EncounterStarted) -> None:
    for token in game.encounter.surprised if game.encounter else ():
        game.say(plugin.text("ambushed", who=token), rule="wanderers.ambush", about=token)
