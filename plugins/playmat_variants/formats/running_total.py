"""Everybody plays game after game, and the scores add up until somebody reaches the goal."""

from collections import Counter
from collections.abc import Generator

import attrs

import playmat
from playmat import Dice, Fixture, Result, Rules, Standing
from playmat.scene import Standings


@attrs.frozen
class Options:
    points: int = playmat.option(100, "Points to reach", least=1, most=100_000)
    wins: int = playmat.option(3, "Wins, if there are no scores", least=1, most=99)
    games: int = playmat.option(50, "Most games", least=1, most=999)


variant = playmat.Variant(
    "running-total",
    title="Running total",
    options=Options,
    seats="all",
    conflicts=["league", "tournament", "winner-stays-on", "teams"],
)


@playmat.rule
def series(
    entrants: tuple[str, ...], random: Dice, options: Options, rules: Rules
) -> Generator[Fixture, Result, Standing]:
    table = _Totals(random.shuffled(entrants), options, rules.lowest_wins())
    for number in range(options.games):
        first = number % len(entrants)
        names = entrants[first:] + entrants[:first]
        result = yield Fixture(names, f"Game {number + 1}", standings=table.standings(table.aim, names))
        table.add(names, result)
        if table.has_reached_goal and not table.is_level:
            break
    title = "Final table, won by lot" if table.is_level else "Final table"
    return Standing(table.best_first()[0], standings=table.standings(title))


class _Totals:
    """Counts points, or wins in a game whose results have no scores. Equals stay in the order of `drawn`."""

    def __init__(self, drawn: tuple[str, ...], options: Options, lowest_wins: bool) -> None:
        self._drawn, self._options, self._lowest_wins = drawn, options, lowest_wins
        self._has_scores = False
        self._latest, self._totals = Counter[str](), Counter[str]()

    def add(self, names: tuple[str, ...], result: Result) -> None:
        self._has_scores = bool(result.scores)
        if result.scores:
            self._latest = Counter(dict(zip(names, result.scores, strict=True)))
        else:
            self._latest = Counter(names[seat] for seat in result.winners if not result.is_tie)
        self._totals.update(self._latest)

    @property
    def aim(self) -> str:
        if not self._totals:
            return "Running total"
        if self._has_scores and self._lowest_wins:
            return f"The lowest total wins when somebody reaches {self._goal}"
        return f"First to {self._goal}"

    @property
    def has_reached_goal(self) -> bool:
        return max(self._totals.values(), default=0) >= self._goal

    @property
    def is_level(self) -> bool:
        """Whether several share the best total."""
        totals = [self._totals[name] for name in self.best_first()]
        return totals.count(totals[0]) > 1

    def best_first(self) -> list[str]:
        is_high_good = not (self._has_scores and self._lowest_wins)
        return sorted(self._drawn, key=self._totals.__getitem__, reverse=is_high_good)

    def standings(self, title: str, playing: tuple[str, ...] = ()) -> Standings:
        rows = tuple((name, str(self._latest[name]), str(self._totals[name])) for name in self.best_first())
        return Standings(title, ("Last game", "Total"), rows, playing)

    @property
    def _goal(self) -> int:
        return self._options.points if self._has_scores else self._options.wins
