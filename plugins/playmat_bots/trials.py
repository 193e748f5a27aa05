"""Compares actions by trying them all on the same guesses, for games with secrets or with long turns of dice.

Luck is far larger than the difference between two actions, so every action meets the same hidden cards and the same
dice, and only their differences count. The worse half drops out at each stage (sequential halving), and so does any
action that is clearly behind.

A trial goes as far as the game's `Horizon`: to the end of the bot's turn, or on through a playout.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import attrs

from playmat import Action, State
from playmat_bots.explorer import Explorer, Search
from playmat_bots.playouts import Playouts
from playmat_bots.rest_of_turn import rest_of_turn
from playmat_bots.sifting import Sieve
from playmat_bots.survey import FEW_ACTIONS, Horizon, Traits
from playmat_bots.toggles import Course
from playmat_bots.whims import Whims

_WIN = 1.0
"""What a win is worth more than a loss. The unit, here and below, is the mean size of a gain in a trial."""
_WIN_OF_A_RACE = 4.0
"""The same where points are not gathered along the way, so that the margin at the end says little."""
_HEAD_START = 3.0
"""What another action must gain over the rule of thumb, in all its trials together, to be preferred."""
_COST_OF_A_TOGGLE = 0.5
_FEWEST_TO_DROP_OUT = 16
_SURE = 3.0
"""An action that is this many standard errors behind drops out at once."""
_MOST_TRIALS = 400
"""Two actions that this many cannot tell apart are about as good as each other."""
_SIFTED_TOGETHER = 8


class _Result(NamedTuple):
    gain: float = 0
    """By `evaluate`, if the game goes on."""
    margin: float = 0
    """What was gained in the scores, if it is over."""
    win: float = 0
    """The share of the win beyond an even one, if it is over."""


@attrs.define(eq=False)
class _Candidate:
    course: Course
    head_start: float = 0
    results: list[_Result] = attrs.Factory(list)


@attrs.define
class _Scale:
    """The mean size of some numbers. A game chooses its own units, so gains are measured against this."""

    total: float = 0
    count: int = 0

    def add(self, number: float) -> float:
        self.total += abs(number)
        self.count += 1
        return number

    @property
    def unit(self) -> float:
        return self.total / self.count if self.total else 1


class Trials:
    def __init__(self, explorer: Explorer, start: State[Any], playouts: Playouts, traits: Traits) -> None:
        self._explorer = explorer
        self._playouts = playouts
        self._traits = traits
        self._win = _WIN if traits.has_rounds else _WIN_OF_A_RACE
        self._lead = explorer.evaluate if traits.has_own_evaluate else explorer.margin
        self._lead_at_start = self._lead(start, explorer.own_side)
        self._margin_at_start = explorer.margin(start, explorer.own_side)
        self._gains, self._margins = _Scale(), _Scale()

    def best(self, courses: list[Course], advice: Action | None, positions: int) -> Search[Action]:
        """Returns the first action of the best course that it finds in about that many positions."""
        explorer = self._explorer
        if 2 * len(courses) * self._traits.trial_cost > positions:
            courses = yield from self._sifted(courses, positions // 2)
        if advice and (advice,) not in courses:
            courses = [*courses, (advice,)]
        running = [
            _Candidate(course, _HEAD_START if course == (advice,) else -_COST_OF_A_TOGGLE * (len(course) - 1))
            for course in courses
        ]
        while (len(running) > 1 and explorer.positions_tried < positions) or not running[0].results:
            stages_left = max(1, math.ceil(math.log2(len(running))))
            stage_end = explorer.positions_tried + (positions - explorer.positions_tried) / stages_left
            keep = (len(running) + 1) // 2
            while len(running) > keep or not running[0].results:
                yield from self._try_each(running)
                count = len(running[0].results)
                if explorer.positions_tried >= stage_end or count >= _MOST_TRIALS:
                    running = self._ranked(running)[:keep]
                elif count % _FEWEST_TO_DROP_OUT == 0:
                    running = self._still_in_reach(self._ranked(running))
        return running[0].course[0]

    def _sifted(self, courses: list[Course], positions: int) -> Search[list[Course]]:
        """Returns as many of the likeliest courses as the other half of the positions can tell apart."""
        sieve = Sieve()
        count = max(2, min(_SIFTED_TOGETHER, positions // self._traits.trial_cost // 2))
        while self._explorer.positions_tried < positions:
            batch = [_Candidate(course) for course in self._explorer.dice.shuffled(courses)[:count]]
            yield from self._try_each(batch)
            sieve.add([candidate.course for candidate in batch], [self._values(candidate)[0] for candidate in batch])
        return sieve.best(courses, count)

    def _values(self, candidate: _Candidate) -> list[float]:
        per_gain, per_margin = 1 / self._gains.unit, 1 / self._margins.unit
        return [gain * per_gain + margin * per_margin + win * self._win for gain, margin, win in candidate.results]

    def _ranked(self, candidates: list[_Candidate]) -> list[_Candidate]:
        return sorted(candidates, key=lambda candidate: -candidate.head_start - sum(self._values(candidate)))

    def _still_in_reach(self, ranked: list[_Candidate]) -> list[_Candidate]:
        """Drops those that are surely behind the first, and those that have never done better than it."""
        best = self._values(ranked[0])
        kept = ranked[:1]
        for candidate in ranked[1:]:
            gaps = [lead - value for lead, value in zip(best, self._values(candidate), strict=True)]
            mean = sum(gaps) / len(gaps)
            error = math.sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
            never_better = len(gaps) > _FEWEST_TO_DROP_OUT and min(gaps) >= 0
            if mean <= _SURE * error and not never_better:
                kept.append(candidate)
        return kept

    def _try_each(self, candidates: list[_Candidate]) -> Search[None]:
        sight = self._explorer.sight
        guess = sight.sample()
        assert guess is not None
        whims = Whims(sight.random.randint(0, 2**52))
        for candidate in candidates:
            states = yield from self._trial(guess, candidate.course, whims)
            candidate.results.append(self._result(states))
            yield

    def _trial(self, guess: State[Any], course: Course, whims: Whims) -> Search[list[State[Any]]]:
        """Returns the states by which the trial is judged."""
        explorer = self._explorer
        state = guess
        for action in course:
            state = explorer.state_after(state, explorer.sight.seat, action) or state
        choice = explorer.next_choice(state)
        if self._traits.horizon is Horizon.TURN:
            return [(yield from rest_of_turn(explorer, guess, choice))]
        if explorer.is_new_round(guess, guess, choice[0]):
            return [choice[0]]
        whims.rewind()
        states, _ = yield from self._playouts.play(choice, whims)
        self._playouts.learn_from(states[-1])
        if self._traits.horizon is Horizon.ROUND:
            return states[-1:]
        # The mean along the way counts early points for more than late ones, which are mostly the playout's own doing.
        return states + states[-1:] * (FEW_ACTIONS + 1 - len(states))

    def _result(self, states: list[State[Any]]) -> _Result:
        explorer = self._explorer
        side, end = explorer.own_side, states[-1]
        if end.result is None:
            lead = sum(self._lead(state, side) for state in states) / len(states)
            return _Result(gain=self._gains.add(lead - self._lead_at_start))
        margin = self._margins.add(explorer.margin(end, side) - self._margin_at_start) if explorer.scores(end) else 0
        return _Result(margin=margin, win=explorer.shares(end.result.winners)[side] - 1 / max(2, len(explorer.sides)))
