"""Decides what happens next in a game: a timer, a bot's plan or a person's attempt."""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping

from playmat import limits
from playmat.engine.rules import engine_of
from playmat.inputs import Attempt, Input, Stop, Wait
from playmat.loading.declarations import Bot, Variant
from playmat.model.actions import Action
from playmat.model.dice import derive
from playmat.play.bot_seat import BotSeat
from playmat.play.match import Match

Intent = Action | str | Callable[[], str]
"""An action, or a function that says which it is when its turn comes."""


class Scheduler:
    def __init__(self, match: Match, bots: Mapping[int, Bot]) -> None:
        self._match = match
        self.bots = [BotSeat(bot, seat, match) for seat, bot in bots.items()]
        self.attempts = self.timers = 0
        """How many there have been, for the cap on a game of bots. The runner counts them."""
        self._engine = engine = engine_of(match.rules)
        self._cap: int = engine.call("action_cap", match.state)
        has_own_cap = any(isinstance(rule.owner, Variant) for rule in engine.chains["action_cap"].rules)
        self._longest_stall = math.inf if has_own_cap else max(1, self._cap // 5)

    @property
    def only_bots(self) -> bool:
        return len(self.bots) == self._engine.seats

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

    def seat(self, seat: int, bot: Bot | None) -> None:
        """Puts a bot in the seat, or with `None` leaves it to a person."""
        self.bots = [other for other in self.bots if other.seat != seat]
        if bot:
            self.bots.append(BotSeat(bot, seat, self._match))

    def inputs(
        self, until: int | None, attempts: Iterable[tuple[int, Intent]], deadline: float | None
    ) -> Iterator[Input]:
        """Yields each input up to the time `until`, and then people's attempts. Apply each before asking for the next.

        The clock stands still while a bot thinks.
        """
        queues = self._by_seat(attempts)
        while True:
            state = self._match.state
            now, timers = state.time, state.timers
            thinking = False
            plans: dict[int, tuple[int, Intent]] = {}
            for bot in self.bots:
                if not thinking:
                    is_done = bot.think(deadline)
                    thinking = not is_done
                if plan := bot.plan:
                    plans[bot.seat] = bot.due, plan.action
            if thinking or (deadline is not None and time.perf_counter() > deadline):
                until = now  # No more game time passes in this call.
            due = [(at, seat) for seat, (at, _) in plans.items()]
            due += [(until or now, seat) for seat, queue in queues.items() if queue]
            at, seat = self._first(due) if due else (math.inf, 0)
            end = math.inf if until is None else until
            if self.only_bots and not thinking and self._is_hopeless(bool(due or timers)):
                yield Stop()
            elif timers and timers[0].due <= min(at, end):
                yield Wait(timers[0].due - now)
            elif due and at <= end:
                yield Wait(max(0, int(at) - now))
                if seat in plans and plans[seat][0] == at:
                    intent = plans[seat][1]
                else:
                    seat, intent = queues[seat].popleft()
                yield Attempt(seat, intent() if callable(intent) else intent)
            else:
                yield Wait(max(0, (until or now) - now))
                return

    def _by_seat(self, attempts: Iterable[tuple[int, Intent]]) -> dict[int, deque[tuple[int, Intent]]]:
        queues: dict[int, deque[tuple[int, Intent]]] = {}
        for seat, intent in attempts:
            # Attempts for seats that do not exist share a queue, or each would be looked at for every input.
            key = int(seat) if seat in range(self._engine.seats) else -1
            queues.setdefault(key, deque()).append((seat, intent))
        return queues

    def _first(self, due: list[tuple[int, int]]) -> tuple[int, int]:
        """Returns the soonest time and its seat. Within one millisecond, the match's seed decides."""
        due.sort()
        if len(due) == 1 or due[0][0] < due[1][0]:
            return due[0]
        tied = [(at, seat) for at, seat in due if at == due[0][0]]
        return min(tied, key=lambda entry: derive(self._match.seed, "lots", *entry))

    def _is_hopeless(self, anything_due: bool) -> bool:
        """Whether a game of bots will never end, or has gone on for too long."""
        is_past_cap = self.attempts >= self._cap or self.timers >= limits.TIMERS_PER_BOT_GAME
        return not anything_due or is_past_cap or self.bots[0].stalled >= self._longest_stall
