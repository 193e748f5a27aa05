"""Phases in which everybody acts at once. Each choice is kept secret until the last one has been made."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from playmat.model.actions import Action
from playmat.model.events import ChoiceMade, ChoiceRevealed
from playmat.model.state import REVEALED, ROUND, Draft, Round, State

if TYPE_CHECKING:
    from playmat.engine.engine import Engine


def is_choice(state: State[Any], action: Action) -> bool:
    """Whether the action would be kept secret until everybody has chosen."""
    return ROUND in state.memory and bool(state.choosers) and not action.out_of_turn


def before_any_choice(state: State[Any]) -> State[Any]:
    """Returns the state as if nobody had chosen in this round, so that a search has to guess what they chose."""
    current: Round | None = state.memory.get(ROUND)
    if current is None or not current.choices:
        return state
    choosers = tuple(sorted([*current.choosers, *(seat for seat, _ in current.choices)]))
    return state._replace(memory={**state.memory, ROUND: current._replace(choosers=choosers, choices=())})


def with_own_choice_only(state: State[Any], seat: int) -> State[Any]:
    """Returns the state without what the other seats chose. They still count as having chosen."""
    current: Round | None = state.memory.get(ROUND)
    if current is None:
        return state
    own = tuple((chooser, action) for chooser, action in current.choices if chooser == seat)
    return state._replace(memory={**state.memory, ROUND: current._replace(choices=own)})


class Rounds:
    """Opens each round of such a phase, collects its choices and reveals them."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._phases = {name: phase for name, phase in engine.machine.phases.items() if phase.at_once}

    def is_about_to_open(self, step: Draft[Any]) -> bool:
        return step.phase in self._phases and ROUND not in step.state.memory

    def choose(self, step: Draft[Any], seat: int, action: Action) -> None:
        current: Round = step.state.memory[ROUND]
        choosers = tuple(other for other in current.choosers if other != seat)
        step.store(ROUND, current._replace(choosers=choosers, choices=(*current.choices, (seat, action))))
        step.emit(ChoiceMade(seat))

    def update(self, step: Draft[Any]) -> bool:
        """Opens or ends a round if that is due, and returns whether it did."""
        current: Round | None = step.state.memory.get(ROUND)
        if current is None:
            if step.phase not in self._phases:
                return False
            self._open(step)
            return True
        if current.phase != step.phase:
            self._close(step)
            return True
        if step.turn is not None:  # A rule has said who plays afterwards.
            current, step.turn = current._replace(turn=step.turn), None
        current = current._replace(choosers=self._choosers(step.state, current))
        step.store(ROUND, current)
        if current.choosers or not current.choices or self._is_over(step.state):
            return False
        self.reveal(step)
        return True

    def reveal(self, step: Draft[Any]) -> None:
        """Carries out the choices that have been made, in the order of the seats."""
        engine, current = self._engine, self._close(step)
        choices = dict(sorted(current.choices, key=lambda choice: choice[0]))
        step.store(REVEALED, None)
        for seat, action in choices.items():
            step.emit(ChoiceRevealed(seat, action))
            _, apply = engine.actions.methods[type(action)]
            apply(action, step, seat)
        engine.hooks.on_choices(step, choices)
        for seat, action in choices.items():
            engine.hooks.after_action(step, seat, action)
        phase = self._phases[current.phase]
        if step.phase != phase.name:
            return
        if phase.then:
            step.enter(phase.then)
        elif phase.lasts_ms is not None:
            step.start_timer(phase.name, phase.lasts_ms)

    def _open(self, step: Draft[Any]) -> None:
        opened = Round(step.phase, step.turn, (), ())
        step.turn = None
        step.store(ROUND, opened._replace(choosers=self._choosers(step.state, opened)))
        if step.state.choosers:
            self._engine.hooks.on_turn(step, None)

    def _close(self, step: Draft[Any]) -> Round:
        closed: Round = step.state.memory[ROUND]
        step.store(ROUND, None)
        if step.turn is None:
            step.turn = closed.turn
        return closed

    def _choosers(self, state: State[Any], current: Round) -> tuple[int, ...]:
        if self._is_over(state):
            return ()
        have_chosen = {seat for seat, _ in current.choices}
        return tuple(seat for seat in range(state.seats) if seat not in have_chosen and self._can_choose(state, seat))

    def _can_choose(self, state: State[Any], seat: int) -> bool:
        hooks = self._engine.hooks
        return any(
            not action.out_of_turn and not hooks.veto(state, seat, action) for action in hooks.actions(state, seat)
        )

    def _is_over(self, state: State[Any]) -> bool:
        return bool(state.result or self._engine.hooks.outcome(state))
