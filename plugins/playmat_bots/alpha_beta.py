"""Alpha-beta search, for a game that has an `evaluate` rule and no secrets.

It goes one turn deeper at a time until its positions are spent, and treats all other sides as one opponent. Depth
counts turns, not actions, so that a seat gains nothing by acting again only to push a reply out of sight. An action
that involves chance is worth the mean of its outcomes. Every value is from the bot's own point of view.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from playmat import Action, State
from playmat_bots.explorer import Explorer, Outcomes, Search

_WIN = 10_000
_TIE = -200
"""This is on the scale of `evaluate`, so a bot plays on for a win unless it is far behind."""
_MOST_ACTIONS_IN_A_TURN = 3
_BEAM = 10
"""Only this many of a position's best actions are followed further."""
_LAST_TURN_BEAM = 3
"""The beam in the last turn that is searched, where the game names its promising actions."""
_MOST_KILLERS = 6
_CHANCE_GROWTH = 8
"""Nothing is pruned across chance, so one more turn costs at least this many times as much."""

_Candidates = Iterable[tuple[Action, Outcomes]]


class _Line(NamedTuple):
    value: float
    action: Action
    outcomes: Outcomes


class _Depth(NamedTuple):
    """What is left to search."""

    turns: int
    actions_in_this_turn: int = _MOST_ACTIONS_IN_A_TURN


class _OutOfPositions(Exception):
    """The search has tried as many positions as it may."""


class AlphaBeta:
    def __init__(self, explorer: Explorer, state: State[Any], positions: int) -> None:
        self._explorer = explorer
        self._root = state
        self._positions = positions
        self._root_value = self._static_value(state)
        self._largest_swing = 1.0
        self._killers: dict[int, list[Action]] = {}
        """For each seat, the actions that were lately its best reply in the last turn searched."""
        self._can_go_deeper = True
        """The latest pass stopped somewhere before the end of the game."""
        self._has_met_chance = False

    def best(self, actions: Iterable[Action], turns: int) -> Search[Action | None]:
        """Returns the best of these actions, looking at most that many turns ahead, the bot's own included."""
        seat = self._explorer.sight.seat
        lines = yield from self._ranked(self._root, seat, actions)
        for depth in range(1, turns + 1):
            if not self._is_worth_searching(lines, depth):
                break
            self._can_go_deeper = False
            searched: list[_Line] = []
            best_value = -math.inf
            try:
                for line in lines:
                    value = yield from self._action_value(line.outcomes, seat, _Depth(depth), best_value, math.inf)
                    searched.append(line._replace(value=value))
                    best_value = max(best_value, value)
                    if depth > 1 and len(searched) >= 2 * _BEAM and best_value > -_WIN:
                        break
            except _OutOfPositions:
                if best_value <= -_WIN or best_value == _TIE:
                    return lines[len(searched)].action  # No searched line is any good, so take the next in rank.
                # The previous pass's best line was searched first, so one that beats it is really better.
                return max(searched, key=_value_of).action
            lines = sorted(searched, key=_value_of, reverse=True)
        return lines[0].action if lines else None

    def _is_worth_searching(self, lines: list[_Line], depth: int) -> bool:
        if len(lines) < 2 or lines[0].value >= _WIN or not self._can_go_deeper:
            return False
        if self._has_met_chance and depth > 1:
            return _CHANCE_GROWTH * self._explorer.positions_tried <= self._positions
        return True

    def _ranked(self, state: State[Any], seat: int, actions: Iterable[Action]) -> Search[list[_Line]]:
        """Returns the actions with their outcomes and static values, the best for that seat first."""
        lines = []
        for action in actions:
            if outcomes := self._explorer.outcomes(state, seat, action):
                value = self._mean(outcomes, [self._static_value(outcome) for _, outcome in outcomes])
                lines.append(_Line(value, action, outcomes))
            yield
        return sorted(lines, key=_value_of, reverse=self._explorer.is_on_own_side(seat))

    def _action_value(self, outcomes: Outcomes, mover: int, depth: _Depth, alpha: float, beta: float) -> Search[float]:
        """Returns the mean value of an action's outcomes. Outcomes that are alike are searched once."""
        if len(outcomes) == 1:
            return (yield from self._state_value(outcomes[0][1], mover, depth, alpha, beta))
        self._has_met_chance = True
        positions = [(state.turn, state.phase, state.table, state.memory, state.result) for _, state in outcomes]
        values: list[float] = []
        for index, (_, outcome) in enumerate(outcomes):
            first_alike = positions.index(positions[index])
            if first_alike < index:
                value = values[first_alike]
            else:
                value = yield from self._state_value(outcome, mover, depth, -math.inf, math.inf)
            values.append(value)
        return self._mean(outcomes, values)

    def _state_value(self, state: State[Any], mover: int, depth: _Depth, alpha: float, beta: float) -> Search[float]:
        """Returns the value of a state that `mover` has just brought about."""
        explorer = self._explorer
        is_same_turn = state.turn == mover
        depth = _Depth(depth.turns, depth.actions_in_this_turn - 1) if is_same_turn else _Depth(depth.turns - 1)
        if state.result:
            return self._static_value(state, depth.turns)
        if depth.turns == 0 or depth.actions_in_this_turn == 0:
            self._can_go_deeper = True
            return self._static_value(state)

        is_last_turn = depth.turns == 1
        seat = state.turn or 0
        shortlist = explorer.rules.promising(state, seat)[: _LAST_TURN_BEAM if is_last_turn else _BEAM]
        if shortlist:
            candidates = self._with_outcomes(state, seat, shortlist)
        else:
            state, seat, actions = explorer.next_choice(state)
            candidates = yield from self._unaided_candidates(state, seat, actions, is_last_turn)

        is_maximising = explorer.is_on_own_side(seat)
        best_value = -math.inf if is_maximising else math.inf
        best_action = None
        for action, outcomes in candidates:
            if explorer.positions_tried > self._positions:
                raise _OutOfPositions
            yield
            if not outcomes:
                continue
            value = yield from self._action_value(outcomes, seat, depth, alpha, beta)
            if is_maximising and value > best_value:
                best_value, best_action = value, action
                alpha = max(alpha, value)
            elif not is_maximising and value < best_value:
                best_value, best_action = value, action
                beta = min(beta, value)
            if alpha >= beta:
                break
        if best_action is None:
            return self._static_value(state, depth.turns)
        if is_last_turn and not shortlist:
            self._remember_killer(seat, best_action)
        return best_value

    def _unaided_candidates(
        self, state: State[Any], seat: int, actions: Sequence[Action], is_last_turn: bool
    ) -> Search[_Candidates]:
        """Returns the actions to search where the game names no promising ones, the likeliest first."""
        if is_last_turn and actions:
            sampled = self._explorer.sample(actions, self._positions // 2)
            return self._with_outcomes(state, seat, self._killers_first(seat, sampled))
        lines = yield from self._ranked(state, seat, self._explorer.sample(actions, self._positions // 8))
        return [(line.action, line.outcomes) for line in lines[:_BEAM]]

    def _with_outcomes(self, state: State[Any], seat: int, actions: Iterable[Action]) -> _Candidates:
        """Applies each action only when it is reached, so that those which are pruned cost nothing."""
        for action in actions:
            yield action, self._explorer.outcomes(state, seat, action)

    def _killers_first(self, seat: int, actions: Iterable[Action]) -> Iterator[Action]:
        """What refuted one line is likely to refute the next, and then the rest need not be tried."""
        killers = self._killers.get(seat, [])
        yield from killers
        for action in actions:
            if action not in killers:
                yield action

    def _remember_killer(self, seat: int, action: Action) -> None:
        others = [killer for killer in self._killers.get(seat, ()) if killer != action]
        self._killers[seat] = [action, *others][:_MOST_KILLERS]

    def _mean(self, outcomes: Outcomes, values: list[float]) -> float:
        """Returns the mean of outcomes. Unless all win or all lose, an ending counts for twice the largest swing seen.

        At its full value, the faintest chance of a win would outweigh any risk.
        """
        if min(values) == max(values):
            return values[0]  # Rounding must not turn a sure win into a little less.
        if min(values) < _WIN and max(values) > -_WIN:
            for value in values:
                if abs(value) < _WIN and value != _TIE:
                    self._largest_swing = max(self._largest_swing, abs(value - self._root_value))
            least = self._root_value - 2 * self._largest_swing
            most = self._root_value + 2 * self._largest_swing
            values = [min(max(value, least), most) for value in values]
        return sum(probability * value for (probability, _), value in zip(outcomes, values, strict=True))

    def _static_value(self, state: State[Any], turns_to_spare: int = 0) -> float:
        """Returns the value of a state without looking ahead. A sooner win is better, and so is a later loss."""
        explorer = self._explorer
        if state.result is None:
            return explorer.evaluate(state, explorer.own_side)
        share = explorer.shares(state.result.winners)[explorer.own_side]
        if share == 1:
            return _WIN + turns_to_spare
        if share == 0:
            return -_WIN - turns_to_spare
        return _TIE


def _value_of(line: _Line) -> float:
    return line.value
