"""Shares a budget of positions for a whole game among its choices. No clock is read, so a seed gives the same games."""

from __future__ import annotations

import attrs

import playmat
from playmat import Player, Setup
from playmat.inputs import NextGame

_POSITIONS_IN_A_GAME = 1500
"""At step 0. Two slow cores then play a few hundred games in half a minute."""
_GROWTH = 4
_TRIAL_GAMES = 3
_MOST_TRIAL_ACTIONS = 1500
_TRIAL_STEP_MS = 10_000


@attrs.frozen
class Budget:
    choices: float
    """How often in a game a player who has the turn has more than one legal action. In a race it is 0."""

    @staticmethod
    def of(setup: Setup) -> Budget:
        """Counts the choices in a few games between bots that do not search. Every seat must have a bot."""
        unsearching = held_to(setup, 0)
        choices = actions = games = 0
        with playmat.Watchdog():
            while games < _TRIAL_GAMES and actions < _MOST_TRIAL_ACTIONS:
                choices_in_game, actions_in_game = _count(attrs.evolve(unsearching, seed=games))
                choices += choices_in_game
                actions += actions_in_game
                games += 1
        return Budget(choices / games)

    def for_an_action(self, step: int) -> int:
        """Returns the positions that a bot may try for one action. Each step has four times as many as the last."""
        return int(_POSITIONS_IN_A_GAME * _GROWTH**step / max(1, self.choices))

    def applied(self, setup: Setup, step: int = 0) -> Setup:
        """Returns the set-up with its bots held to this budget. Where there is nothing to search, they stay."""
        return held_to(setup, self.for_an_action(step)) if self.choices else setup


def quick_setup(setup: Setup, step: int = 0) -> Setup:
    """Returns the set-up with every bot held to a budget that fits the game."""
    return Budget.of(setup).applied(setup, step)


def held_to(setup: Setup, positions: int) -> Setup:
    """Returns the set-up with that budget for each bot, unless its name already gives it a smaller one."""
    players = []
    for player in setup.players:
        level, _, own_budget = str(player.bot).partition("@")
        budget = min(positions, int(own_budget)) if own_budget else positions
        players.append(Player(player.name, f"{level}@{budget}"))
    return attrs.evolve(setup, players=players)


def _count(setup: Setup) -> tuple[int, int]:
    """Returns the numbers of choices and of actions in one game, or in as much of it as is worth playing."""
    contest = playmat.Contest(setup)
    was_choice: list[bool] = []
    contest.bus.subscribe(playmat.Acted, lambda _: was_choice.append(_has_choice(contest.match)))
    while not contest.finished and len(was_choice) < _MOST_TRIAL_ACTIONS:
        if contest.game_over:
            contest.apply(NextGame())
        contest.advance(_TRIAL_STEP_MS)
    return sum(was_choice), len(was_choice)


def _has_choice(match: playmat.Match) -> bool:
    state = match.state
    if state.choosers:
        return True
    return state.turn is not None and len(match.legal_actions(state.turn)) > 1
