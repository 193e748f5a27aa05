"""One bot in one seat of a match."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Generator, Sequence
from typing import Any

import attrs

from playmat import limits
from playmat.engine.at_once import before_any_choice
from playmat.engine.rules import engine_of
from playmat.errors import FAILURES, RuleError
from playmat.loading.blame import blame
from playmat.loading.registry import BudgetedBot
from playmat.loading.watchdog import calls_bots
from playmat.model.actions import Action
from playmat.model.dice import Dice, derive
from playmat.model.state import State, with_luck
from playmat.play.bots import Plan, Sight
from playmat.play.match import Match
from playmat.support.text import shown

_STATES_KEPT_OF_A_TURN = 256


@attrs.define
class Change:
    """An input as a bot sees it: an attempt by the seat `actor`, a timer, or an undo or reset."""

    state: State[Any]
    actor: int | None = None
    refused: bool = False
    rewound: bool = False


class BotSeat:
    """Its plans follow from the match's inputs alone, so a replay restores them.

    Changes wait in a queue until there is time to think, so that nobody else's input waits for the bot.
    """

    def __init__(self, budgeted: BudgetedBot, seat: int, match: Match) -> None:
        self.seat = seat
        self.due = 0
        """The game time at which its plan is to be carried out."""
        self.stalled = 0
        """The number of actions since the game's `progress` last changed."""
        self._bot, self._budget = budgeted
        self._engine = engine_of(match.rules)
        self._rules = self._engine.rules_for(self._bot)
        self._seed = derive(match.seed, "bot", seat)
        self._changes = deque([Change(match.state)])
        self._plan: Plan | None = None
        self._thought: Generator[None, None, None] | None = None
        self._thought_count = self._refusals_running = 0
        self._run = self._studied_ms = 0
        """As `Sight` has them."""
        self._progress: object = None
        self._has_progress = self._engine.chains["progress"].has_own_rule
        self._idle_since: int | None = None
        self._table = match.state.table
        self._turn_so_far: deque[State[Any]] = deque(maxlen=_STATES_KEPT_OF_A_TURN)
        """The states in which it has had to choose since its turn began, or since chance last had a say."""

    def __getstate__(self) -> dict[str, Any]:
        """A thought cannot be copied, but it depends only on its subject, so a copy begins it again."""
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
            raise blame(error, [self._bot, *self._engine.owners]) from error

    def _take_in(self, change: Change) -> None:
        """Brings the bot up to date with one change, and starts a new thought if its plan no longer holds."""
        state = change.state
        if change.actor == self.seat and change.refused:
            self._refusals_running += 1
        elif change.actor == self.seat:
            self._run += 1
            self._refusals_running = 0
        elif change.rewound or state.table is not self._table:
            self._studied_ms, self._run, self._idle_since = 0, 0, None
        self._table = state.table
        if self._has_progress:
            self._count_stall(change)
        if self._may_keep_plan(change) and self._sticks_to_plan(state):
            return
        self._plan = None
        if actions := self._engine.legal_actions(state, self.seat):
            if self._idle_since is not None:
                self._studied_ms, self._run, self._idle_since = state.time - self._idle_since, 0, None
            self._thought_count += 1
            self._subject = state, actions, () if state.turn is None else self._add_to_turn(state)
            self._thought = self._think(*self._subject)
        elif self._idle_since is None:
            self._idle_since = state.time

    def _add_to_turn(self, state: State[Any]) -> tuple[State[Any], ...]:
        """Notes that it has to choose in this state, and returns the earlier such states of the turn."""
        if self._run == 0 or (self._turn_so_far and self._turn_so_far[-1].luck != state.luck):
            self._turn_so_far.clear()
        earlier = tuple(self._turn_so_far)
        self._turn_so_far.append(state)
        return earlier

    def _count_stall(self, change: Change) -> None:
        progress = self._engine.hooks.progress(change.state)
        if progress is None or progress != self._progress or change.rewound:
            self.stalled = 0
        elif change.actor is not None and not change.refused:
            self.stalled += 1
        self._progress = progress

    def _may_keep_plan(self, change: Change) -> bool:
        """In a race, or while everybody acts at once, a bot need not think again whenever somebody else plays."""
        return change.actor != self.seat and not change.rewound and change.state.turn is None

    def _sticks_to_plan(self, state: State[Any]) -> bool:
        if self._plan is None or state.result:
            return False
        too_late_to_stop = self.due - state.time < self._plan.notice_ms
        return too_late_to_stop or not self._engine.refusal(state, self.seat, self._plan.action)

    def _think(
        self, state: State[Any], actions: Sequence[Action], earlier: Sequence[State[Any]]
    ) -> Generator[None, None, None]:
        """Asks the bot. It is a generator, so a replay never runs a thought that the next input makes needless."""
        if self._refusals_running > limits.BOT_REFUSALS_RUNNING:
            raise RuleError(f"bot {self._bot.name} was refused {self._refusals_running} times running")
        dice = Dice(derive(self._seed, self._thought_count))
        seen = with_luck(before_any_choice(state), dice.randint(0, 2**53 - 1))
        if earlier:
            earlier = [with_luck(before, seen.luck) for before in earlier]  # The match's own luck is a secret.
        sight = Sight(
            self.seat,
            actions,
            dice,
            self._rules,
            self._studied_ms,
            self._run,
            seen,
            self.stalled,
            self._budget,
            earlier,
        )
        answer = self._bot.think(sight)
        plan = answer if isinstance(answer, Plan) else (yield from self._plan_from(answer))
        self._plan = plan
        self.due = state.time + max(1, plan.delay_ms if plan else 0)

    def _plan_from(self, answer: object) -> Generator[None, None, Plan | None]:
        """Returns the plan at the end of a search, or refuses an answer that is no plan."""
        plan = (yield from answer) if isinstance(answer, Generator) else answer
        if plan is not None and not isinstance(plan, Plan):
            raise RuleError(f"bot {self._bot.name} must return a playmat.Plan or None, got {shown(plan)}")
        return plan
