"""The results of a series so far, for formats that keep a table."""

from collections import Counter
from collections.abc import Sequence

from playmat import Result


class Tally:
    """A game with no single winner counts as a tie."""

    def __init__(self) -> None:
        self.played, self.won, self.tied = Counter[str](), Counter[str](), Counter[str]()

    def add(self, names: Sequence[str], result: Result) -> str | None:
        """Count a game, and return its winner."""
        winner = names[result.winners[0]] if len(result.winners) == 1 else None
        self.played.update(names)
        if winner is None:
            self.tied.update(names)
        else:
            self.won[winner] += 1
        return winner
