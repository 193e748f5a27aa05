"""The line that says where a game stands in the evening."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from playmat.model.series import GameRecord
from playmat.play.runner import Runner
from playmat.support.text import printable


def caption(runner: Runner) -> str:
    """The fixture and the score of its pairing or, outside a series, the score over "play again"."""
    fixture, games = runner.fixture, runner.series.games
    if runner.engine.selection.series:
        pairing = takewhile(lambda game: set(game.names) == set(fixture.names), reversed(games))
        score = _score(runner, pairing) if fixture.bracket else ""
        return " · ".join(filter(None, [printable(fixture.title), score]))
    earlier = runner.setup.earlier
    return f"Games won: {_score(runner, (*earlier, *games))}" if earlier else ""


def _score(runner: Runner, games: Iterable[GameRecord]) -> str:
    wins = Counter(game.names[seat] for game in games if not game.result.is_tie for seat in game.result.winners)
    names = [player.name for player in runner.setup.players if player.name in runner.fixture.names]
    return ", ".join(f"{name} {wins[name]}" for name in names)
