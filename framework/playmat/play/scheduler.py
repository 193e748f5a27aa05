"""Decides what happens next in a game: a timer, a bot's plan or a person's attempt."""

from __future__ import annotations

import functools
import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping

from playmat import limits
from playmat.engine.rules import engine_of
from playmat.inputs import Attempt, Input, Stop, Wait
from playmat.loading.declarations import Variant
from playmat.loading.registry import BudgetedBot
from playmat.model.actions import Action
from playmat.model.dice import derive
from playmat.play.bot_seat import BotSeat
from playmat.play.bots import Plan
from playmat.play.match import Match

Intent = Action | str | Callable[[], str]
"""An action, or a function that says which it is when its turn comes."""
_Queues = dict[int, deque[tuple[int, Intent]]]
"""The attempts that people have made, by seat."""
_Due = tuple[float, int, Plan | None]
"""When a seat acts, which seat, and its bot's plan, or `None` for a person's attempt."""

_NEVER = math.inf
_NOBODY: _Due = (_NEVER, 0, None)
_wait_of = functools.lru_cache(maxsize=8192)(Wait)
"""A wait comes before every action, and finding one is quicker than making it."""


class Scheduler:
    def __init__(self, match: Match, bots: Mapping[int, BudgetedBot]) -> None:
        self._match = match
        self.bots = [BotSeat(bot, seat, match) for seat, bot in bots.items()]
        self.attempts = self.timers = 0
        """How many there have been, for the cap on a game of bots. The runner counts them."""
        self._engine = engine = engine_of(match.rules)
        self.only_bots = len(self.bots) == engine.seats
        self._cap: int = engine.call("action_cap", match.state)
        has_own_cap = any(isinstance(rule.owner, Variant) for rule in engine.chains["action_cap"].rules)
        self._longest_stall = math.inf if has_own_cap else max(1, self._cap // 5)

    @property
    def next_due(self) -> int | None:
        """The milliseconds until a timer or a bot is due, or `None`. A bot that has to think is due at once."""
        match = self._match
        waits = [] if match.next_timer is None else [match.next_timer]
        for bot in self.bots:
            if bot.is_thinking:
                waits.append(0)
            elif bot.plan:
                waits.append(bot.due - match.time)
        return min(waits, default=None)

    def seat(self, seat: int, bot: BudgetedBot | None) -> None:
        """Puts a bot in the seat, or with `None` leaves it to a person."""
        self.bots = [other for other in self.bots if other.seat != seat]
        if bot:
            self.bots.append(BotSeat(bot, seat, self._match))
        self.only_bots = len(self.bots) == self._engine.seats

    def inputs(
        self, until: int | None, attempts: Iterable[tuple[int, Intent]], deadline: float | None
    ) -> Iterator[Input]:
        """Yields each input up to the time `until`, and then people's attempts. Apply each before asking for the next.

        The clock stands still while a bot thinks.
        """
        queues = self._by_seat(attempts)
        end = math.inf if until is None else until
        while True:
            state = self._match.state
            now = state.time
            is_thinking = not self._let_bots_think(deadline)
            if is_thinking or (deadline is not None and time.perf_counter() > deadline):
                end = until = now  # No more game time passes in this call.
            at, seat, plan = self._first_to_act(queues, until or now)
            next_timer = state.timers[0].due if state.timers else _NEVER
            is_timer_first = next_timer <= at
            soonest = next_timer if is_timer_first else at

            if self.only_bots and not is_thinking and (soonest == _NEVER or self._has_gone_on_too_long()):
                yield Stop()
            elif soonest == _NEVER or soonest > end:
                yield Wait(max(0, (until or now) - now))
                return
            elif is_timer_first:
                yield Wait(int(next_timer) - now)
            else:
                yield _wait_of(int(at) - now if at > now else 0)
                if plan:
                    yield Attempt(seat, plan.action)
                else:
                    seat, intent = queues[seat].popleft()
                    yield Attempt(seat, intent() if callable(intent) else intent)

    def _let_bots_think(self, deadline: float | None) -> bool:
        """Returns whether all of them were done by the deadline."""
        for bot in self.bots:  # noqa: SIM110  # `all` of a generator is slower, on the path of every action
            if not bot.think(deadline):
                return False
        return True

    def _first_to_act(self, queues: _Queues, people_at: int) -> _Due:
        """Returns who acts next, of the bots that have a plan and the people who have an attempt."""
        first = _NOBODY
        for bot in self.bots:
            if bot.due <= first[0] and (plan := bot.plan):
                first = self._sooner(first, (bot.due, bot.seat, plan))
        for seat in queues:
            if queues[seat]:
                first = self._sooner(first, (people_at, seat, None))
        return first

    def _sooner(self, first: _Due, second: _Due) -> _Due:
        """Within one millisecond, the match's seed decides."""
        if first[0] == second[0]:
            return min(first, second, key=self._lot)
        return first if first[0] < second[0] else second

    def _lot(self, due: _Due) -> int:
        at, seat, _ = due
        return derive(self._match.seed, "lots", at, seat)

    def _by_seat(self, attempts: Iterable[tuple[int, Intent]]) -> _Queues:
        queues: _Queues = {}
        for seat, intent in attempts:
            # Attempts for seats that do not exist share a queue, or each would be looked at for every input.
            key = int(seat) if seat in range(self._engine.seats) else -1
            queues.setdefault(key, deque()).append((seat, intent))
        return queues

    def _has_gone_on_too_long(self) -> bool:
        is_past_cap = self.attempts >= self._cap or self.timers >= limits.TIMERS_PER_BOT_GAME
        return is_past_cap or self.bots[0].stalled >= self._longest_stall
