"""Shares a budget of positions for a whole game among its choices. No clock is read, so a seed gives the same games."""

from __future__ import annotations

import attrs

import playmat
from playmat import Player, Setup
from playmat.inputs import NextGame

_POSITIONS_IN_A_GAME = 1500
"""At step 0. Two slow cores then play a few hundred games in half a minute."""
_GROWTH = 4
_ACTIONS_THAT_COST_A_POSITION = 100
"""Listing this many legal actions takes about as long as trying one."""
_TRIAL_BUDGET = 8
_TRIAL_GAMES = 3
_MOST_TRIAL_ACTIONS = 1500
_TRIAL_STEP_MS = 10_000


@attrs.frozen
class Budget:
    choices: float
    """How often in a game a player who has the turn has a choice. A wide one counts for more, and a race has none."""

    @staticmethod
    def of(setup: Setup) -> Budget:
        """Counts the choices in a few games between bots that hardly search. Every seat must have a bot."""
        cheap = _held_to(setup, _TRIAL_BUDGET)
        weights: list[float] = []
        games = 0
        with playmat.Watchdog():
            while games < _TRIAL_GAMES and len(weights) < _MOST_TRIAL_ACTIONS:
                weights += _weights_of_actions(attrs.evolve(cheap, seed=games))
                games += 1
        return Budget(sum(weights) / games)

    def for_an_action(self, step: float) -> int:
        """Returns the positions that a bot may try for one action. Each step has four times as many as the last."""
        return int(_POSITIONS_IN_A_GAME * _GROWTH**step / max(1, self.choices))

    def applied(self, setup: Setup, step: float = 0) -> Setup:
        """Returns the set-up with its bots held to this budget. Where there is nothing to search, they stay."""
        return _held_to(setup, self.for_an_action(step)) if self.choices else setup


def _held_to(setup: Setup, positions: int) -> Setup:
    """Returns the set-up with that budget for each bot that thinks, unless its name already gives it a smaller one."""
    players = []
    for player in setup.players:
        level, _, own_budget = str(player.bot).partition("@")
        budget = min(positions, int(own_budget)) if own_budget else positions
        players.append(player if level == "random" else Player(player.name, f"{level}@{budget}"))
    return attrs.evolve(setup, players=players)


def _weights_of_actions(setup: Setup) -> list[float]:
    """Plays one game, or as much of it as is worth playing, and weighs the choice that follows each action."""
    contest = playmat.Contest(setup)
    weights: list[float] = []
    contest.bus.subscribe(playmat.Acted, lambda _: weights.append(_weight_of_choice(contest.match)))
    while not contest.finished and len(weights) < _MOST_TRIAL_ACTIONS:
        if contest.game_over:
            contest.apply(NextGame())
        contest.advance(_TRIAL_STEP_MS)
    return weights


def _weight_of_choice(match: playmat.Match) -> float:
    state = match.state
    seat = state.choosers[0] if state.choosers else state.turn
    count = 0 if seat is None else len(match.legal_actions(seat))
    return 1 + count / _ACTIONS_THAT_COST_A_POSITION if count > 1 else 0
