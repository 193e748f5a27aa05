"""What a bot sees and answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs

from playmat.engine.rules import Rules, engine_of
from playmat.engine.views import seat_view
from playmat.model.actions import Action
from playmat.model.dice import Dice
from playmat.model.state import State


@attrs.frozen
class Plan:
    """A bot's answer: what it will do, and when."""

    action: Action | str
    delay_ms: int = attrs.field(default=0, converter=int)
    notice_ms: int = 0
    """In real time: the bot goes ahead if its action stops being legal less than this long before."""


@attrs.frozen
class Sight:
    """All that a bot is given. It is asked whenever its seat has a legal action and no plan."""

    seat: int
    actions: Sequence[Action]
    random: Dice
    """The bot's own, not the match's."""
    rules: Rules
    studied_ms: int
    """For how long the bot had this table before it while play was stopped. 0 once another changes it."""
    run: int
    """How many actions the bot has made since."""
    _seen: State[Any] = attrs.field(repr=False)

    @property
    def real_time(self) -> bool:
        """It is nobody's turn: other seats may act while the bot waits."""
        return self._seen.turn is None

    @property
    def view(self) -> dict[str, Any]:
        """As `Match.view` gives it."""
        return seat_view(engine_of(self.rules), self._seen, self.seat)

    @property
    def state(self) -> State[Any] | None:
        """A state to try actions on with `rules.apply`, or `None` if the game has secrets."""
        return None if engine_of(self.rules).has_secrets else self._seen
