"""Alpha-beta search, for a game that has an `evaluate` rule and no secrets.

It goes one turn deeper at a time until its positions are spent, and takes all other sides for one opponent. Depth
counts turns, not actions, so that a seat gains nothing by acting again only to push a reply out of sight. An action
that takes chance is worth the mean of its outcomes.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from playmat import Action, State
from playmat_bots.explorer import Explorer, Thought

_WIN = 10_000
_TIE = -200
"""On the scale of `evaluate`: a bot plays on for a win unless it is far behind."""
_RUN = 3
"""The most actions of one turn that are followed."""
_BEAM = 10
"""Of a position's actions, so many of the best are followed further."""
_SHORT_BEAM = 3
"""The same in the last turn that is searched, where the game names its promising actions."""
_KILLERS = 6
_CHANCE_GROWTH = 8
"""Nothing is pruned across chance, so one more turn costs at least so many times as much."""


class _Line(NamedTuple):
    value: float
    action: Action
    outcomes: list[State[Any]]


class _Depth(NamedTuple):
    """What is left to search."""

    turns: int
    run: int = _RUN


class _Spent(Exception):
    pass


class AlphaBeta:
    def __init__(self, explorer: Explorer, state: State[Any], positions: int) -> None:
        self._explorer, self._state, self._positions = explorer, state, positions
        self._now = self._judge(state, 0)
        self._swing = 1.0
        self._killers: dict[int, list[Action]] = {}
        self._has_horizon, self._met_chance = True, False

    def best(self, actions: Iterable[Action], turns: int) -> Thought[Action | None]:
        """The best of these actions, looking at most that many turns ahead, the bot's own included."""
        seat = self._explorer.sight.seat
        lines = yield from self._ranked(self._state, seat, actions)
        for depth in range(1, turns + 1):
            if len(lines) < 2 or lines[0].value >= _WIN or not self._has_horizon:
                break
            if self._met_chance and depth > 1 and _CHANCE_GROWTH * self._explorer.spent > self._positions:
                break
            deeper: list[_Line] = []
            best, self._has_horizon = -math.inf, False
            try:
                for line in lines:
                    value = yield from self._mean_value(line.outcomes, seat, _Depth(depth), best, math.inf)
                    deeper.append(line._replace(value=value))
                    best = max(best, value)
                    if depth > 1 and len(deeper) >= 2 * _BEAM and best > -_WIN:
                        break
            except _Spent:
                # The lines that were finished include the best so far, so a better one among them stands.
                return lines[len(deeper)].action if best <= -_WIN or best == _TIE else max(deeper, key=_value).action
            lines = sorted(deeper, key=_value, reverse=True)
        return lines[0].action if lines else None

    def _ranked(self, state: State[Any], seat: int, actions: Iterable[Action]) -> Thought[list[_Line]]:
        """The actions with where they lead, best first for the seat."""
        lines = []
        for action in actions:
            if outcomes := self._explorer.outcomes(state, seat, action):
                lines.append(_Line(self._mean([self._judge(after, 0) for after in outcomes]), action, outcomes))
            yield
        return sorted(lines, key=_value, reverse=self._explorer.is_ours(seat))

    def _mean_value(
        self, outcomes: list[State[Any]], mover: int, depth: _Depth, alpha: float, beta: float
    ) -> Thought[float]:
        if len(outcomes) == 1:
            return (yield from self._value(outcomes[0], mover, depth, alpha, beta))
        self._met_chance = True
        alike = [(after.turn, after.phase, after.table, after.memory, after.result) for after in outcomes]
        values: list[float] = []
        for index, after in enumerate(outcomes):
            same = alike.index(alike[index])
            values.append(
                values[same] if same < index else (yield from self._value(after, mover, depth, -math.inf, math.inf))
            )
        return self._mean(values)

    def _value(self, state: State[Any], mover: int, depth: _Depth, alpha: float, beta: float) -> Thought[float]:
        """What a state is worth that `mover` has just brought about."""
        explorer = self._explorer
        depth = _Depth(depth.turns, depth.run - 1) if state.turn == mover else _Depth(depth.turns - 1)
        if state.result or 0 in depth:
            self._has_horizon |= not state.result
            return self._judge(state, depth.turns)
        candidates: Iterable[tuple[Action, list[State[Any]]]]
        seat = state.turn or 0
        if shortlist := explorer.rules.promising(state, seat)[: _SHORT_BEAM if depth.turns == 1 else _BEAM]:
            candidates = ((action, explorer.outcomes(state, seat, action)) for action in shortlist)
        else:
            state, seat, actions = explorer.choices(state)
            if depth.turns == 1 and actions:
                in_order = self._killers_first(seat, explorer.some(actions, self._positions // 2))
                candidates = ((action, explorer.outcomes(state, seat, action)) for action in in_order)
            else:
                lines = yield from self._ranked(state, seat, explorer.some(actions, self._positions // 8))
                candidates = ((line.action, line.outcomes) for line in islice(lines, _BEAM))

        ours = explorer.is_ours(seat)
        best, chosen = -math.inf if ours else math.inf, None
        for action, outcomes in candidates:
            if explorer.spent > self._positions:
                raise _Spent
            yield
            if not outcomes:
                continue
            value = yield from self._mean_value(outcomes, seat, depth, alpha, beta)
            if value > best if ours else value < best:
                best, chosen = value, action
            alpha, beta = (max(alpha, best), beta) if ours else (alpha, min(beta, best))
            if alpha >= beta:
                break
        if chosen is None:
            return self._judge(state, depth.turns)
        if depth.turns == 1 and not shortlist:
            others = (killer for killer in self._killers.get(seat, ()) if killer != chosen)
            self._killers[seat] = [chosen, *islice(others, _KILLERS - 1)]
        return best

    def _killers_first(self, seat: int, actions: Iterable[Action]) -> Iterator[Action]:
        """What refuted one line is likely to refute the next, and then the rest need not be tried."""
        killers = self._killers.get(seat, [])
        yield from killers
        yield from (action for action in actions if action not in killers)

    def _mean(self, values: list[float]) -> float:
        """Among outcomes that differ, an ending counts for twice the largest swing of `evaluate` that has been seen.

        At its full worth, the faintest chance of a win would outweigh any risk.
        """
        if len(values) > 1 and min(values) < _WIN and max(values) > -_WIN:
            swings = (abs(value - self._now) for value in values if abs(value) < _WIN and value != _TIE)
            self._swing = max(self._swing, *swings, 1)
            least, most = self._now - 2 * self._swing, self._now + 2 * self._swing
            values = [min(max(value, least), most) for value in values]
        return sum(values) / len(values)

    def _judge(self, state: State[Any], turns_to_spare: int) -> float:
        """A sooner win is better, and so is a later loss."""
        explorer = self._explorer
        if state.result is None:
            return explorer.evaluate(state, explorer.side)
        share = explorer.shares(state.result.winners)[explorer.side]
        return _WIN + turns_to_spare if share == 1 else _TIE if share else -_WIN - turns_to_spare


def _value(line: _Line) -> float:
    return line.value
