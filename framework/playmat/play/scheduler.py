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
        """How many there have been, for the cap on a game of bots."""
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
        waits = [0 if bot.is_thinking else bot.due - match.time for bot in self.bots if bot.is_thinking or bot.plan]
        return min([*waits, *(timer.due - match.time for timer in match.state.timers[:1])], default=None)

    def seat(self, seat: int, bot: Bot | None) -> None:
        self.bots = [one for one in self.bots if one.seat != seat] + ([BotSeat(bot, seat, self._match)] if bot else [])

    def inputs(
        self, until: int | None, attempts: Iterable[tuple[int, Intent]], deadline: float | None
    ) -> Iterator[Input]:
        """Each input up to the time `until`, and then people's attempts. Apply each before asking for the next.

        The clock stands still while a bot thinks.
        """
        waiting: dict[int, deque[tuple[int, Intent]]] = {}
        for seat, intent in attempts:
            # Attempts for seats that do not exist share a queue, or each would be looked at for every input.
            queue = int(seat) if seat in range(self._engine.seats) else -1
            waiting.setdefault(queue, deque()).append((seat, intent))
        while True:
            state = self._match.state
            now, timers = state.time, state.timers
            thinking, plans, due = False, {}, []
            for bot in self.bots:
                thinking = thinking or not bot.think(deadline)
                if plan := bot.plan:
                    plans[bot.seat] = bot.due, plan.action
                    due.append((bot.due, bot.seat))
            if thinking or (deadline is not None and time.perf_counter() > deadline):
                until = now
            for seat, intents in waiting.items():
                due += [(until or now, seat)] if intents else []
            at, seat = self._first(due) if due else (None, 0)
            if self.only_bots and not thinking and self._is_hopeless(bool(due or timers)):
                yield Stop()
            elif timers and (at is None or timers[0].due <= at) and (until is None or timers[0].due <= until):
                yield Wait(timers[0].due - now)
            elif at is not None and (until is None or at <= until):
                yield Wait(max(0, at - now))
                is_bots = seat in plans and plans[seat][0] == at
                seat, intent = (seat, plans[seat][1]) if is_bots else waiting[seat].popleft()
                yield Attempt(seat, intent() if callable(intent) else intent)
            else:
                yield Wait(max(0, (until or now) - now))
                return

    def _first(self, due: list[tuple[int, int]]) -> tuple[int, int]:
        """The soonest time and seat. Lots decide within one millisecond."""
        due.sort()
        if len(due) == 1 or due[0][0] < due[1][0]:
            return due[0]
        tied = [one for one in due if one[0] == due[0][0]]
        return min(tied, key=lambda one: derive(self._match.seed, "lots", *one))

    def _is_hopeless(self, anything_due: bool) -> bool:
        is_past_cap = self.attempts >= self._cap or self.timers >= limits.TIMERS_PER_BOT_GAME
        return not anything_due or is_past_cap or self.bots[0].stalled >= self._longest_stall
