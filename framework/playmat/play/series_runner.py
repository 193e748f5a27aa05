"""Asks the `series` hook who plays next. A single game is a series of one."""

from __future__ import annotations

import itertools
from collections.abc import Generator
from typing import Any

from playmat import limits
from playmat.engine.engine import Engine
from playmat.errors import RuleError
from playmat.model.dice import Dice, derive
from playmat.model.series import Fixture, GameRecord, Standing
from playmat.model.state import PastGame, Result
from playmat.support.text import shown


class SeriesRunner:
    def __init__(self, engine: Engine, entrants: tuple[str, ...], seed: int, before: tuple[GameRecord, ...]) -> None:
        self._before = before
        self._engine, self._entrants, self._seed = engine, entrants, seed
        self.games: list[GameRecord] = []
        self._restart()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_series": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._restart()

    @property
    def has_next(self) -> bool:
        return isinstance(self._upcoming, Fixture)

    @property
    def standing(self) -> Standing | None:
        return self._upcoming if isinstance(self._upcoming, Standing) else None

    def next_game(self) -> tuple[Fixture, int]:
        """The fixture that is due, and the seed of its game."""
        fixture, seats = self._upcoming, self._engine.seats
        author = self._engine.chains["series"].rules[-1].author
        if not isinstance(fixture, Fixture) or len(set(fixture.names).intersection(self._entrants)) != seats:
            raise RuleError(f"{author} must yield a Fixture of {seats} entrants, got {shown(fixture)}")
        if len(self.games) >= limits.GAMES_PER_SERIES:
            raise RuleError(f"{author} never ends: it is past {limits.GAMES_PER_SERIES} games")
        if not self._engine.selection.series:
            return fixture, self._seed
        return fixture, derive(self._seed, "game", len(self.games)) % 2**48

    def earlier(self, names: tuple[str, ...]) -> list[PastGame]:
        """The latest games that any of these players were in, by the seats that they have now."""
        seat_of = {name: seat for seat, name in enumerate(names)}
        found: list[PastGame] = []
        for game in itertools.chain(reversed(self.games), reversed(self._before)):
            if len(found) == limits.GAMES_REMEMBERED:
                break
            seats = [seat_of[name] for name in game.names if name in seat_of]
            if seats:
                winning_names = [game.names[winner] for winner in game.result.winners]
                winners = [seat_of[name] for name in winning_names if name in seat_of]
                found.append(PastGame(seats, winners, game.result.reason, game.result.is_tie))
        return found[::-1]

    def add(self, game: GameRecord) -> None:
        self.games.append(game)
        self._send(game.result)

    def take_back(self) -> None:
        self.games.pop()
        self._restart()

    def _restart(self) -> None:
        """Run the series up to the games that are over. It is pure, so this also takes a result back."""
        self._series: Generator[Fixture, Result, Standing | None] = self._engine.call(
            "series", self._entrants, Dice(derive(self._seed, "series"))
        )
        for result in (None, *(game.result for game in self.games)):
            self._send(result)

    def _send(self, result: Result | None) -> None:
        self._upcoming: Fixture | Standing | None = self._engine.resume(self._series, result)
