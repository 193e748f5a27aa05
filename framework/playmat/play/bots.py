"""What a bot sees and answers."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import attrs

from playmat.engine.rules import Rules, engine_of
from playmat.engine.views import seat_view
from playmat.model.actions import Action
from playmat.model.dice import Dice
from playmat.model.state import REVEALED, State, Step, with_luck
from playmat.play.chance import every_outcome, twelve_lucks

_CERTAIN = Fraction(1)


@attrs.frozen
class Plan:
    """A bot's answer: what it will do, and when."""

    action: Action | str
    delay_ms: int = attrs.field(default=0, converter=int)
    notice_ms: int = 0
    """In real time: the bot goes ahead if its action stops being legal less than this long before."""


@attrs.define  # Every thought makes one, and a frozen class takes three times as long to make.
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
    _earlier_in_turn: Sequence[State[Any]] = attrs.field(default=(), repr=False)
    _looks_so_far: list[object] | None = attrs.field(default=None, init=False, repr=False, eq=False)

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

    def sample(self, state: State[Any] | None = None) -> State[Any] | None:
        """A state that this seat cannot tell from the real one, with its secrets and its chance drawn afresh.

        Given a `state`, it starts from that one in place of the real one.
        It is `None` if a game or variant with secrets has no `disguise` rule of its own.
        """
        engine = engine_of(self.rules)
        state = with_luck(state or self._seen, self.random.randint(0, 2**53 - 1))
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

        The twelve are spread evenly over the first two draws: a die shows each of its faces twice, and two dice give
        low, middling and high totals in about their true shares.
        """
        after = self.rules.apply(state, seat, action)
        if after.luck == state.luck:
            return [after]
        return [self.rules.apply(with_luck(state, luck), seat, action) for luck in twelve_lucks(self.random)]

    def chances(
        self, state: State[Any], seat: int, action: Action | str, most: int = 10_000
    ) -> list[tuple[Fraction, State[Any]]] | None:
        """Each different state to which an action can lead, after its exact probability. Raises `Refused`.

        It is `None` if chance has more than `most` ways to fall, as in a shuffle, or a rule calls `random.random()`.
        """
        after = self.rules.apply(state, seat, action)
        if after.luck == state.luck:
            return [(_CERTAIN, after)]
        return every_outcome(lambda loaded: self.rules.apply(loaded, seat, action), state, after.luck, most)

    def has_been_in(self, state: State[Any]) -> bool:
        """Whether the seat cannot tell that state from the present one, or from one that it has had in this turn."""
        if state.turn != self._seen.turn or state.result:
            return False
        if self._looks_so_far is None:
            self._looks_so_far = [self._look_of(known) for known in (*self._earlier_in_turn, self._seen)]
        return self._look_of(state) in self._looks_so_far

    def _look_of(self, state: State[Any]) -> object:
        """Returns all that the seat can tell of a state, but for the time and the marks of the latest move."""
        engine = engine_of(self.rules)
        if not engine.has_secrets:
            return state.phase, state.table, {name: value for name, value in state.memory.items() if name != REVEALED}
        actions = self.rules.legal_actions(state, self.seat)
        listed = actions if isinstance(actions, list) else len(actions)
        return state.phase, state.choosers, engine.call("view", state, self.seat), listed
