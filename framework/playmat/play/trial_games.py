"""Plays a few quick games with a new house rule and without it, to warn of one that spoils the game."""

from __future__ import annotations

import statistics
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

import attrs

from playmat.config.setup import Setup
from playmat.engine.engine import Engine
from playmat.engine.rules import engine_of
from playmat.model.actions import Action
from playmat.model.dice import Dice
from playmat.model.events import Event
from playmat.model.state import State
from playmat.sentences.firing import HouseRuleUsed

GAMES = 8
_FEWEST_MOVES = 6
_MOST_STEPS = 2000
_MS_FOR_A_TURN = 900
_MS_FOR_A_PLAY = 600
_SHARE_OF_GOOD_MOVES = 0.8


class TrialGame(NamedTuple):
    moves: int
    has_ended: bool
    course: object
    """Two games that differ in any way differ in this."""
    rules_used: frozenset[str]


Work = Generator[None, None, list[TrialGame]]
"""It yields after every move, so that it can be run a little at a time."""


def play_trials(setup: Setup) -> Work:
    """Raises `PlaymatError`. The same set-up always gives the same games."""
    engine = engine_of(attrs.evolve(setup, seed=None).rules())
    names = [player.name for player in setup.players]
    games = []
    for seed in range(GAMES):
        # Everybody gets a game, even in a series.
        seated = [names[(seed + seat) % len(names)] for seat in range(engine.seats)]
        games.append((yield from _play(engine, engine.start(seed, setup.position, (), seated), Dice(seed))))
    return games


def warning(with_rule: list[TrialGame], without: list[TrialGame], is_unused: bool) -> str | None:
    """Returns what players should know before they add the rule, if anything."""
    unfinished, usually_unfinished = (sum(1 for game in games if not game.has_ended) for games in (with_rule, without))
    if unfinished >= usually_unfinished + GAMES // 4:
        return f"With this rule, {unfinished} of {GAMES} trial games never ended."
    moves, usual_moves = (round(statistics.median(game.moves for game in games)) for games in (with_rule, without))
    if moves <= max(usual_moves / 5, _FEWEST_MOVES) and moves < usual_moves / 2:
        return (
            f"With this rule, trial games ended almost at once: after about {moves} of the usual {usual_moves} moves."
        )
    if is_unused:
        return f"This rule never came into play in {GAMES} trial games."
    return None


def _play(engine: Engine, state: State[Any], dice: Dice) -> Generator[None, None, TrialGame]:
    course: list[object] = []
    events: list[Event] = []
    for _ in range(min(_MOST_STEPS, engine.call("action_cap", state))):
        if state.result:
            break
        seats = dice.shuffled(range(state.seats))
        choices = [(seat, actions) for seat in seats if (actions := engine.legal_actions(state, seat))]
        if choices:
            seat, actions = choices[0]
            action = _choose(engine, state, seat, actions, dice)
            state, step, _ = engine.act(state, seat, action)
            course.append((seat, str(action), state.turn))
            events += step.events
            wait = _MS_FOR_A_PLAY if state.turn is None and not state.choosers else _MS_FOR_A_TURN
        elif state.timers:
            wait = state.timers[0].due - state.time
        else:
            break
        until = state.time + wait
        for after, step, _ in engine.fire(state, until):
            state = after
            events += step.events
        state = engine.advance(state, max(0, until - state.time))
        yield
    used = frozenset(event.rule for event in events if isinstance(event, HouseRuleUsed))
    ending = state.result, state.time, engine.call("view", state, 0)
    return TrialGame(len(course), state.result is not None, (course, ending), used)


def _choose(engine: Engine, state: State[Any], seat: int, actions: Sequence[Action], dice: Dice) -> Action:
    """Picks at random, but mostly among what the game thinks promising, or some games would get nowhere."""
    if dice.random() < _SHARE_OF_GOOD_MOVES:
        best = engine.call("promising", state, seat)[:2]
        actions = [action for action in best if not engine.refusal(state, seat, action)] or actions
    return dice.choice(actions)
