"""Who is asking, and what they may do."""

from collections.abc import Sequence
from typing import NamedTuple

from rulebridge._state.tokens import TokenRecord


class Rights(NamedTuple):
    gm: bool
    user: str | None = None
    relayed: bool = False
    """A GM's connection speaks for this player, so the dice that it passes on are trusted."""

    def acts_for(self, token: TokenRecord | None) -> bool:
        return self.gm or (token is not None and self.is_among(token["owners"]))

    def is_among(self, owners: Sequence[str]) -> bool:
        """People type one name in a link and on a token, so letter case does not count."""
        if self.user is None or not owners:
            return False
        user = self.user.strip().casefold()
        return any(owner.strip().casefold() == user for owner in owners)


GM = Rights(gm=True)
