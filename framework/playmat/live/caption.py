"""The line that says where a game stands in the evening."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from playmat.model.series import GameRecord
from playmat.play.runner import Runner
from playmat.support.text import printable


def caption(runner: Runner) -> str:
    """Returns the fixture's title and its pairing's score. Outside a series, returns the score over "play again"."""
    fixture, games = runner.fixture, runner.series.games
    if runner.engine.selection.series:
        pairing = takewhile(lambda game: set(game.names) == set(runner.scheduled.names), reversed(games))
        score = _score(runner, pairing) if fixture.bracket else ""
        return " · ".join(part for part in (printable(fixture.title), score) if part)
    earlier = runner.setup.earlier
    return f"Games won: {_score(runner, (*earlier, *games))}" if earlier else ""


def _score(runner: Runner, games: Iterable[GameRecord]) -> str:
    """Wins are counted by name, so that they follow a person from seat to seat."""
    wins: Counter[str] = Counter()
    for game in games:
        if not game.result.is_tie:
            wins.update(game.names[seat] for seat in game.result.winners)
    names = [player.name for player in runner.setup.players if player.name in runner.scheduled.names]
    return ", ".join(f"{runner.shown_name(name)} {wins[name]}" for name in names)
