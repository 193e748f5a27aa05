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
from playmat_lab.study.notes import Notes
from playmat_lab.watching import Watcher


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
    has_decisions: bool = True
    series_scores: tuple[tuple[int, ...], ...] = ()
    """For a series, the scores of each game that has any."""
    rule_effects: tuple[tuple[str, int], ...] = ()
    """If the trial counts rules: each variant and standing sentence that can be counted, and how often it mattered."""
    notes: tuple[Notes, ...] = ()
    """If the trial studies its games: the notes on each."""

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
    counts_rules: bool = False
    """Whether to count how often each variant and standing sentence comes into play."""
    studies: bool = False
    """Whether to follow the lead and the choices in each game."""
    lineups: tuple[tuple[tuple[str, ...], ...], ...] = ()
    """For each set-up, lists of bots by seat. Its games take them in turn, in place of its players' own bots."""

    @staticmethod
    def of(
        setups: Sequence[Setup],
        rotate: bool,
        patience: float | None = None,
        *,
        counts_rules: bool = False,
        studies: bool = False,
    ) -> Trial:
        seed = setups[0].seed
        if seed is None:
            seed = secrets.randbits(32)
        return Trial(tuple(setups), seed, rotate, patience, counts_rules, studies)

    def play(self, numbers: range) -> Batch:
        start = time.perf_counter()
        games: list[tuple[Outcome, ...]] = []
        try:
            with playmat.Watchdog(self.patience):
                for number in numbers:
                    games.append(tuple(self._play(self._seated(index, number)) for index in range(len(self.setups))))
        except playmat.PlaymatError as error:
            return Batch(numbers, games, 0, Failure(str(error), self._how_to_see(numbers.start + len(games))))
        return Batch(numbers, games, time.perf_counter() - start)

    def _how_to_see(self, number: int) -> str:
        setup = self._seated(0, number)
        players = [f"{player.name}:{player.bot}" for player in setup.players]
        flags = " ".join(f"--player {player!r}" for player in players)
        return f"That was game {number + 1}; see it with `playmat play` and {flags} --seed {setup.seed}"

    def _seated(self, index: int, number: int) -> Setup:
        """Returns one of the set-ups with the seed and the seating of that game."""
        setup = self.setups[index]
        players = setup.players
        if self.lineups:
            bots = self.lineups[index][number % len(self.lineups[index])]
            players = tuple(Player(player.name, bot) for player, bot in zip(players, bots, strict=True))
        # The hash keeps trials with neighbouring seeds from sharing games. A spreadsheet shows 48 bits exactly.
        seed = int.from_bytes(hashlib.blake2b(f"{self.seed} {number}".encode(), digest_size=6).digest())
        shift = number % len(players) if self.rotate else 0
        return attrs.evolve(setup, seed=seed, players=players[-shift:] + players[:-shift])

    def _play(self, setup: Setup) -> Outcome:
        contest = playmat.Contest(setup)
        events: list[playmat.Event] = []
        contest.bus.subscribe(playmat.Event, events.append)
        watcher = Watcher(contest, self.counts_rules, self.studies)
        contest.play_out()
        watcher.raise_any_error()
        return _outcome(contest, events, watcher)


def _outcome(contest: playmat.Contest, events: list[playmat.Event], watcher: Watcher) -> Outcome:
    summary = contest.summary()
    # These come once in every game, and GameEnded tells something only when there are several games.
    uncounted: tuple[type[playmat.Event], ...] = (playmat.GameStarted, playmat.SeriesEnded)
    if "games" not in summary:
        uncounted += (playmat.GameEnded,)
    counts = Counter([_event_name(event) for event in events if not isinstance(event, uncounted)])
    rules_used = Counter(event.rule for event in events if isinstance(event, playmat.HouseRuleUsed))
    return Outcome(
        seed=summary["seed"],
        players=contest.setup.players,
        winners=tuple(summary["winners"]),
        reason=playmat.printable(summary["reason"]),
        actions=sum(game.actions for game in contest.games),
        time_ms=sum(game.time_ms for game in contest.games),
        events={playmat.printable(name): count for name, count in counts.items()},
        is_team_win=len(summary.get("sides", ())) == 1,
        scores=tuple(summary.get("scores", ())),
        rules_used=tuple(rules_used.items()),
        has_decisions=watcher.has_decisions,
        series_scores=tuple(tuple(game["scores"]) for game in summary.get("games", ()) if "scores" in game),
        rule_effects=tuple(watcher.rule_effects.items()),
        notes=tuple(watcher.notes),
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
