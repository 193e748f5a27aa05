"""The results of a series so far, for formats that keep a table."""

from collections import Counter
from collections.abc import Sequence

from playmat import Result


def sole_winner(names: Sequence[str], result: Result) -> str | None:
    """Returns the name of a game's winner, or `None` if it has none or several."""
    return names[result.winners[0]] if len(result.winners) == 1 else None


class Tally:
    """How many games each entrant has played, won and tied. A game with no single winner counts as a tie."""

    def __init__(self) -> None:
        self.played = Counter[str]()
        self.won = Counter[str]()
        self.tied = Counter[str]()

    def add(self, names: Sequence[str], result: Result) -> str | None:
        """Counts a game, and returns its winner."""
        winner = sole_winner(names, result)
        self.played.update(names)
        if winner is None:
            self.tied.update(names)
        else:
            self.won[winner] += 1
        return winner
