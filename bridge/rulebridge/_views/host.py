"""What a view needs of the resolution that it belongs to."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

from rulebridge._base.text import Words
from rulebridge._rules.declaration import RulesetDeclaration
from rulebridge._rules.rules import Rules
from rulebridge._state.draft import Draft
from rulebridge._views.lines import HitsAsked

if TYPE_CHECKING:
    from rulebridge._views.events import Event
    from rulebridge._views.scene import Scene
    from rulebridge._views.token import Token

E = TypeVar("E", bound="Event")
T = TypeVar("T")


class Host(Protocol):
    """`Resolution` is the only one, and says what each member means."""

    draft: Draft
    rules: Rules
    running: str
    studied: set[str]
    tied: frozenset[str]

    @property
    def ruleset(self) -> RulesetDeclaration: ...

    def token(self, token_id: str) -> "Token": ...

    def scene(self, scene_id: str) -> "Scene": ...

    def emit(self, event: E) -> E: ...

    def call(self, plugin: str, handler: Callable[..., T], *args: object) -> T: ...

    def show_change(
        self, token: "Token", text: Words, *, secret: bool = False, asked: HitsAsked | None = None
    ) -> None: ...
