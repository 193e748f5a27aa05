"""Follows the games of a contest move by move, for what their results and events cannot tell."""

from __future__ import annotations

import copy
import traceback
from collections import Counter

import playmat
from playmat_lab.played import Move, PlayedGame
from playmat_lab.rule_effects import count_effects
from playmat_lab.study.notes import Notes, take_notes


class Watcher:
    """Make it before the contest begins. It keeps the moves of one game at a time."""

    def __init__(self, contest: playmat.Contest, counts_rules: bool, studies: bool) -> None:
        self.has_decisions = contest.rules.game.real_time
        self.rule_effects: Counter[str] = Counter()
        self.notes: list[Notes] = []
        self._error: Exception | None = None
        self._contest, self._counts_rules, self._studies = contest, counts_rules, studies
        self._start = contest.match.state
        self._moves: list[Move] = []
        if counts_rules or studies or not self.has_decisions:
            contest.bus.subscribe(playmat.GameStarted, self._on_start)
            contest.bus.subscribe(playmat.Acted, self._on_action)
            contest.bus.subscribe(playmat.GameEnded, self._on_end)

    def raise_any_error(self) -> None:
        """The bus only logs what a listener raises. The game's own steps worked, so a rule failed on being asked."""
        if isinstance(self._error, playmat.PlaymatError):
            raise self._error
        if self._error:
            place = traceback.extract_tb(self._error.__traceback__)[-1]
            raise playmat.RuleError(
                f"{place.name} failed ({place.filename}, line {place.lineno}) as the lab looked over a game: "
                f"{type(self._error).__name__}: {self._error}"
            ) from self._error

    def _on_start(self, event: playmat.GameStarted) -> None:
        self._start, self._moves = self._contest.match.state, []

    def _on_action(self, event: playmat.Acted) -> None:
        match = self._contest.match
        earlier = copy.copy(match)
        try:
            earlier.undo()
        except playmat.Refused:
            return
        # An action that a timer made for the seat has no step of its own to undo, and was nobody's move.
        is_own_step = earlier.time == match.time and not (self._moves and self._moves[-1].before is earlier.state)
        if is_own_step:
            self._moves.append(Move(earlier.state, event.seat, event.action, match.state))

    def _on_end(self, event: playmat.GameEnded) -> None:
        if self._error:
            return
        contest, match = self._contest, self._contest.match
        bots = tuple(str(player.bot) for player in contest.players)
        game = PlayedGame(contest.rules, match.seed, bots, self._start, self._moves, match.state, event.result)
        try:
            self.has_decisions = self.has_decisions or game.has_decisions()
            if self._counts_rules:
                self.rule_effects.update(count_effects(contest.setup, game))
            if self._studies:
                self.notes.append(take_notes(game))
        except Exception as error:
            self._error = error
