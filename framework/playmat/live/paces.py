"""How quickly each player played in a race, so that bots can stand in for them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

import attrs

from playmat.config.values import read_plugins
from playmat.loading.registry import PluginArgument
from playmat.log.format import read_log
from playmat.log.playback import Playback, setup_of
from playmat.model.events import GameEnded, Reset
from playmat.play.contest import Contest, runner_of
from playmat.play.runner import Runner

_MOST_KEPT = 200


@attrs.frozen
class Pace:
    """In one race of that game, the player made so many `actions`, and had one to make for `ms` in all.

    Time in which they had nothing to play is left out. Time out for a wrong play is not, since it is their own doing.
    """

    game: str
    name: str
    actions: int
    ms: int

    @staticmethod
    def of(contest: Contest) -> list[Pace]:
        """Returns each seat's pace in the game on the table, or none unless it is a race."""
        return _measure(runner_of(contest))

    @staticmethod
    def in_log(path: str | os.PathLike[str], plugins: Iterable[PluginArgument] = ()) -> list[Pace]:
        """Returns the people's paces in each finished race of a log. Raises `PlaymatError`."""
        log = read_log(Path(path))
        bots = {player["name"] for player in log.header["players"] if player.get("bot")}
        playback = Playback(log, setup_of(log, read_plugins(plugins), bots=False))
        paces: list[Pace] = []
        playback.contest.bus.subscribe(GameEnded, lambda _: paces.extend(Pace.of(playback.contest)))
        playback.play()
        return [pace for pace in paces if pace.name not in bots]


def keep_paces(runner: Runner, kept: list[Pace]) -> None:
    """Adds the people's paces in the game that has just ended, and drops the oldest."""
    if runner.people:
        kept += [pace for seat, pace in enumerate(_measure(runner)) if seat in runner.people]
        del kept[:-_MOST_KEPT]


def _measure(runner: Runner) -> list[Pace]:
    engine = runner.engine
    if not engine.game.real_time:
        return []
    actions, ms = [0] * engine.seats, [0] * engine.seats
    start = runner.match.state_before(runner.match.depth + 1)
    for state, move in zip([start, *(move.state for move in runner.moves)], runner.moves, strict=False):
        if state.turn is not None or isinstance(move.events[0], Reset):
            continue
        for seat in range(engine.seats):
            if not engine.is_stuck(state, seat):
                ms[seat] += move.state.time - state.time
        if move.acted:
            actions[move.acted.seat] += 1
    return [Pace(engine.game.name, player.name, actions[seat], ms[seat]) for seat, player in enumerate(runner.players)]
