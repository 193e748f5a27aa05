"""Plays the games. The outcome of game number `n` depends on the trial alone, never on which worker plays it."""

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
    scores: tuple[int, ...] = ()
    """By seat, for a single game that has scores."""
    rules_used: tuple[tuple[str, int], ...] = ()
    """Each house rule that took effect, and how often."""

    @property
    def is_win(self) -> bool:
        """Whether one player or one team won it."""
        return len(self.winners) == 1 or self.is_team_win


class Failure(NamedTuple):
    cause: str
    how_to_see: str
    """A sentence with the flags that play the game again."""


class Batch(NamedTuple):
    """Games with consecutive numbers, each played under every set-up."""

    numbers: range
    games: list[tuple[Outcome, ...]]
    seconds: float
    failure: Failure | None = None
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
        if seed is None:
            seed = secrets.randbits(32)
        return Trial(tuple(setups), seed, rotate, patience)

    def play(self, numbers: range) -> Batch:
        start = time.perf_counter()
        games: list[tuple[Outcome, ...]] = []
        try:
            with playmat.Watchdog(self.patience):
                for number in numbers:
                    games.append(tuple(_play(self._seated(setup, number)) for setup in self.setups))
        except playmat.PlaymatError as error:
            return Batch(numbers, games, 0, Failure(str(error), self._how_to_see(numbers.start + len(games))))
        return Batch(numbers, games, time.perf_counter() - start)

    def _how_to_see(self, number: int) -> str:
        setup = self._seated(self.setups[0], number)
        players = [f"{player.name}:{player.bot}" for player in setup.players]
        flags = " ".join(f"--player {player!r}" for player in players)
        return f"That was game {number + 1}; see it with `playmat play` and {flags} --seed {setup.seed}"

    def _seated(self, setup: Setup, number: int) -> Setup:
        """Returns the set-up with the seed and the seating of that game."""
        # The hash keeps trials with neighbouring seeds from sharing games. A spreadsheet shows 48 bits exactly.
        seed = int.from_bytes(hashlib.blake2b(f"{self.seed} {number}".encode(), digest_size=6).digest())
        shift = number % len(setup.players) if self.rotate else 0
        return attrs.evolve(setup, seed=seed, players=setup.players[-shift:] + setup.players[:-shift])


def _play(setup: Setup) -> Outcome:
    contest = playmat.Contest(setup)
    events: list[playmat.Event] = []
    contest.bus.subscribe(playmat.Event, events.append)
    contest.play_out()
    summary = contest.summary()
    # These come once in every game, and GameEnded tells something only when there are several games.
    uncounted: tuple[type[playmat.Event], ...] = (playmat.GameStarted, playmat.SeriesEnded)
    if "games" not in summary:
        uncounted += (playmat.GameEnded,)
    counts = Counter([_event_name(event) for event in events if not isinstance(event, uncounted)])
    rules_used = Counter(event.rule for event in events if isinstance(event, playmat.HouseRuleUsed))
    return Outcome(
        seed=summary["seed"],
        players=setup.players,
        winners=tuple(summary["winners"]),
        reason=playmat.printable(summary["reason"]),
        actions=sum(game.actions for game in contest.games),
        time_ms=sum(game.time_ms for game in contest.games),
        events={playmat.printable(name): count for name, count in counts.items()},
        is_team_win=len(summary.get("sides", ())) == 1,
        scores=tuple(summary.get("scores", ())),
        rules_used=tuple(rules_used.items()),
    )


def _event_name(event: playmat.Event) -> str:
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
