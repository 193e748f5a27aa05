"""What a bot sees and answers."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence
from typing import Any

import attrs

from playmat.engine.rules import Rules, engine_of
from playmat.engine.views import seat_view
from playmat.model.actions import Action
from playmat.model.dice import Dice
from playmat.model.state import State, Step, with_luck

_OUTCOMES = 12
"""It divides evenly among the faces of a coin and of the usual dice."""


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
    stalled: int = 0
    """How many actions have gone by since the game's `progress` last changed. 0 if it has no such rule."""
    budget: int | None = None
    """About how many positions it may try for this action, if its name says so: 40 for `normal@40`."""

    @property
    def real_time(self) -> bool:
        """It is a race: other seats may act while the bot waits."""
        return self._seen.turn is None and not self._seen.choosers

    @property
    def pace(self) -> int | None:
        """The milliseconds that a fair player takes to react just now, if the game says."""
        ms: int | None = engine_of(self.rules).hooks.pace(self._seen)
        return ms

    @property
    def view(self) -> dict[str, Any]:
        """As `Match.view` gives it."""
        return seat_view(engine_of(self.rules), self._seen, self.seat)

    @property
    def state(self) -> State[Any] | None:
        """A state to try actions on with `rules.apply`, or `None` if the game has secrets."""
        return None if engine_of(self.rules).has_secrets else self._seen

    def sample(self) -> State[Any] | None:
        """A state that this seat cannot tell from the real one, with its secrets and its chance drawn afresh.

        It is `None` if a game or variant with secrets has no `disguise` rule of its own.
        """
        engine = engine_of(self.rules)
        state = with_luck(self._seen, self.random.randint(0, 2**53 - 1))
        if not engine.has_secrets:
            return state
        disguised = [rule.owner for rule in engine.chains["disguise"].rules]
        if any(owner.secrets and owner not in disguised for owner in engine.owners):
            return None
        step = Step(state, engine.machine)
        engine.call("disguise", step, self.seat)
        return step.state

    def outcomes(self, state: State[Any], seat: int, action: Action | str) -> list[State[Any]]:
        """Where an action leads: one state, or twelve equally likely ones if it takes chance. Raises `Refused`.

        The twelve are spread evenly over the first two draws, so that a die shows each of its faces twice.
        """
        after = self.rules.apply(state, seat, action)
        if after.luck == state.luck:
            return [after]
        shift, lucks = self.random.randint(0, _OUTCOMES - 1), _even_lucks()
        return [
            self.rules.apply(with_luck(state, lucks[first, (5 * first + shift) % _OUTCOMES]), seat, action)
            for first in range(_OUTCOMES)
        ]


@functools.cache
def _even_lucks() -> dict[tuple[int, int], int]:
    """A state's `luck` for each pair of twelfths in which the first two draws of `step.random` can fall."""
    found: dict[tuple[int, int], int] = {}
    for luck in itertools.takewhile(lambda _: len(found) < _OUTCOMES**2, itertools.count()):
        dice = Dice(luck)
        dice.random()  # A step takes the first draw for the next state's luck.
        found.setdefault((dice.randint(0, _OUTCOMES - 1), dice.randint(0, _OUTCOMES - 1)), luck)
    return found
