"""An action, as its handler is given it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from rulebridge._base.errors import Invalid
from rulebridge._base.models import M, field_names, own_part, parse
from rulebridge._base.text import message

if TYPE_CHECKING:
    from rulebridge._views.token import Token


@dataclass(eq=False)
class Action:
    """The action being run, with its tokens looked up and its parameters checked."""

    name: str
    actor: "Token | None"
    """The acting token, where an action can do without one. Otherwise use `by`."""
    targets: "Sequence[Token]"
    given: Mapping[str, Any]
    """The `with` as it was sent, fit to remember and to hand to `Game.perform`."""
    tags: frozenset[str] = frozenset()
    """Its own, those of the choices made for it, and any from the rule that performed it."""
    parent: "Action | None" = None
    """The action that performed this one."""
    group: "Sequence[Token]" = ()
    """All who were named to do it. Unless it is `by="group"`, each does it in turn."""
    _params: dict[type, Any] = field(default_factory=dict)

    @property
    def by(self) -> "Token":
        """The acting token."""
        if self.actor is None:
            raise Invalid(message("needs-by", action=self.name), ("by",))
        return self.actor

    @property
    def target(self) -> "Token":
        """The first target."""
        if not self.targets:
            raise Invalid(message("needs-target", action=self.name), ("target",))
        return self.targets[0]

    def params(self, model: type[M]) -> M:
        """The parameters that `model` names; its defaults for those not given."""
        found: M | None = self._params.get(model)
        if found is None:
            if field_names(model).keys().isdisjoint(self.given):
                found = _defaults(model)
            else:
                found = parse(model, own_part(model, self.given), "with")
            self._params[model] = found
        return found


@cache
def _defaults(model: type[M]) -> Any:
    return parse(model, {}, "with")
