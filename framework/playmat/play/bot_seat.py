"""One bot in one seat of a match."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from playmat import limits
from playmat.engine.rules import engine_of
from playmat.errors import FAILURES, RuleError
from playmat.loading.blame import blame
from playmat.loading.declarations import Bot
from playmat.loading.watchdog import calls_bots
from playmat.model.actions import Action
from playmat.model.dice import Dice, derive
from playmat.model.state import State, with_luck
from playmat.play.bots import Plan, Sight
from playmat.play.match import Match
from playmat.support.text import shown


class Change(NamedTuple):
    """An input as a bot sees it: an attempt by the seat `actor`, a timer, or an undo or reset."""

    state: State[Any]
    actor: int | None = None
    refused: bool = False
    rewound: bool = False


class BotSeat:
    """Its plans follow from the match's inputs alone, so a replay restores them.

    Changes wait in a queue until there is time to think, so that nobody else's input waits for the bot.
    """

    def __init__(self, bot: Bot, seat: int, match: Match) -> None:
        self.seat = seat
        self.due = self.stalled = 0
        """When its plan is to be carried out; and the actions since the game's `progress` last changed."""
        self._bot, self._rules = bot, engine_of(match.rules).rules_for(bot)
        self._seed = derive(match.seed, "bot", seat)
        self._changes = deque([Change(match.state)])
        self._plan: Plan | None = None
        self._thought: Generator[None, None, None] | None = None
        self._thoughts = self._run = self._refusals = self._studied_ms = 0
        self._progress: object = None
        self._has_progress = engine_of(match.rules).chains["progress"].rules[-1].owner is not None
        self._idle_since: int | None = None
        self._table = match.state.table

    def __getstate__(self) -> dict[str, Any]:
        """A thought cannot be copied, but it is pure, so a copy begins it again."""
        return vars(self) | {"_thought": bool(self._thought)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._thought = self._think(*self._subject) if state["_thought"] else None

    @property
    def is_thinking(self) -> bool:
        return bool(self._changes or self._thought)

    @property
    def plan(self) -> Plan | None:
        return None if self._changes or self._thought else self._plan

    def observe(self, change: Change) -> None:
        if change.actor == self.seat or not change.refused:
            self._changes.append(change)

    @calls_bots
    def think(self, deadline: float | None = None) -> bool:
        """Work on the plan until `deadline`, by `time.perf_counter`. Returns whether it is done."""
        try:
            while True:
                if self._thought and (not self._changes or self._may_keep_plan(self._changes[0])):
                    for _ in self._thought:
                        if deadline is not None and time.perf_counter() >= deadline:
                            return False
                self._thought = None
                if not self._changes:
                    return True
                self._take_in(self._changes.popleft())
        except RuleError:
            raise
        except FAILURES as error:
            raise blame(error, [self._bot, *engine_of(self._rules).owners]) from error

    def _take_in(self, change: Change) -> None:
        state = change.state
        if change.actor == self.seat:
            self._run += not change.refused
            self._refusals = self._refusals + 1 if change.refused else 0
        elif change.rewound or state.table is not self._table:
            self._studied_ms, self._run, self._idle_since = 0, 0, None
        self._table = state.table
        if self._has_progress:
            self._count_stall(change)
        if self._may_keep_plan(change) and self._sticks_to_plan(state):
            return
        self._plan = None
        if actions := self._rules.legal_actions(state, self.seat):
            if self._idle_since is not None:
                self._studied_ms, self._run, self._idle_since = state.time - self._idle_since, 0, None
            self._thoughts += 1
            self._subject = state, actions
            self._thought = self._think(*self._subject)
        elif self._idle_since is None:
            self._idle_since = state.time

    def _count_stall(self, change: Change) -> None:
        progress = engine_of(self._rules).hooks.progress(change.state)
        stands = progress is not None and progress == self._progress and not change.rewound
        self.stalled = self.stalled + (change.actor is not None and not change.refused) if stands else 0
        self._progress = progress

    def _may_keep_plan(self, change: Change) -> bool:
        return change.actor != self.seat and not change.rewound and change.state.turn is None

    def _sticks_to_plan(self, state: State[Any]) -> bool:
        if self._plan is None or state.result:
            return False
        too_late_to_stop = self.due - state.time < self._plan.notice_ms
        return too_late_to_stop or not self._rules.refusal(state, self.seat, self._plan.action)

    def _think(self, state: State[Any], actions: Sequence[Action]) -> Generator[None, None, None]:
        """A generator, so that a replay pays nothing for the thoughts whose outcome it has on record."""
        if self._refusals > limits.BOT_REFUSALS_RUNNING:
            raise RuleError(f"bot {self._bot.name} was refused {self._refusals} times running")
        dice = Dice(derive(self._seed, self._thoughts))
        seen = with_luck(state, dice.randint(0, 2**53 - 1))
        sight = Sight(self.seat, actions, dice, self._rules, self._studied_ms, self._run, seen, self.stalled)
        answer = self._bot.think(sight)
        plan = answer if type(answer) is Plan or not isinstance(answer, Generator) else (yield from answer)
        if plan is not None and not isinstance(plan, Plan):
            raise RuleError(f"bot {self._bot.name} must return a playmat.Plan or None, got {shown(plan)}")
        self._plan = plan
        self.due = state.time + max(1, plan.delay_ms if plan else 0)
