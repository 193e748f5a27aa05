"""The work itself. What game number `n` comes to depends on the trial alone, never on who plays it or when."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import attrs

import playmat
from playmat import Player, Setup


class Outcome(NamedTuple):
    """One game, or one whole series, whose seats are then the places in its list of entrants."""

    seed: int
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    reason: str
    actions: int
    time_ms: int
    events: dict[str, int]
    is_team_win: bool = False

    @property
    def is_win(self) -> bool:
        """One player or one team won it."""
        return len(self.winners) == 1 or self.is_team_win


class Batch(NamedTuple):
    """Games with consecutive numbers, each played under every set-up."""

    numbers: range
    games: list[tuple[Outcome, ...]]
    seconds: float
    failure: str | None = None
    """Why the game after the last in `games` could not be played."""


@attrs.frozen
class Trial:
    """Set-ups to be played on the same seeds and in the same seatings."""

    setups: tuple[Setup, ...]
    seed: int
    rotate: bool
    patience: float | None = None
    """The seconds after which a rule that has not returned fails, if not the usual."""

    @staticmethod
    def of(setups: Sequence[Setup], rotate: bool, patience: float | None = None) -> Trial:
        seed = setups[0].seed
        return Trial(tuple(setups), secrets.randbits(32) if seed is None else seed, rotate, patience)

    def play(self, numbers: range) -> Batch:
        start = time.perf_counter()
        games: list[tuple[Outcome, ...]] = []
        try:
            with playmat.Watchdog(self.patience):
                for number in numbers:
                    games.append(tuple(_play(self._seated(setup, number)) for setup in self.setups))
        except playmat.PlaymatError as error:
            number = numbers.start + len(games)
            seated = self._seated(self.setups[0], number)
            seating = " ".join(f"--player {f'{one.name}:{one.bot}'!r}" for one in seated.players)
            hint = f"That was game {number + 1}; see it with `playmat play` and {seating} --seed {seated.seed}"
            return Batch(numbers, games, 0, f"{error}\n{hint}")
        return Batch(numbers, games, time.perf_counter() - start)

    def _seated(self, setup: Setup, number: int) -> Setup:
        # Hashed, so that trials with neighbouring seeds share no game. A spreadsheet keeps all of 48 bits.
        seed = int.from_bytes(hashlib.blake2b(f"{self.seed} {number}".encode(), digest_size=6).digest())
        shift = number % len(setup.players) if self.rotate else 0
        return attrs.evolve(setup, seed=seed, players=setup.players[-shift:] + setup.players[:-shift])


def _play(setup: Setup) -> Outcome:
    contest = playmat.Contest(setup)
    heard: list[playmat.Event] = []
    contest.bus.subscribe(playmat.Event, heard.append)
    contest.play_out()
    summary = contest.summary()
    # These come once in every game, and GameEnded tells something only when there are several games.
    certain = (playmat.GameStarted, playmat.SeriesEnded, *(() if "games" in summary else (playmat.GameEnded,)))
    events = Counter([_name(event) for event in heard if not isinstance(event, certain)])
    return Outcome(
        summary["seed"],
        setup.players,
        tuple(summary["winners"]),
        playmat.printable(summary["reason"]),
        sum(game.actions for game in contest.games),
        sum(game.time_ms for game in contest.games),
        {playmat.printable(name): count for name, count in events.items()},
        len(summary.get("sides", ())) == 1,
    )


def _name(event: playmat.Event) -> str:
    match event:
        case playmat.Acted():
            return f"Acted:{event.action.verb}"
        case playmat.ActionRefused():
            return f"ActionRefused:{event.code}"
        case playmat.PhaseEntered():
            return f"PhaseEntered:{event.phase}"
        case playmat.GameEnded():
            return f"GameEnded:{event.result.reason}"
    return type(event).__name__
