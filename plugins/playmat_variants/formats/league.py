"""Everybody plays everybody else, for two points a win and one a tie."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence

import attrs

import playmat
from playmat import Dice, Fixture, Result, Standing
from playmat.scene import Standings
from playmat_variants.formats.tally import Tally

COLUMNS = ("Played", "Won", "Tied", "Lost", "Points")


@attrs.frozen
class Options:
    rounds: int = playmat.option(1, "Games for each pair", least=1, most=20)


variant = playmat.Variant(
    "league", title="League", options=Options, players=range(2, 65), seats=2, conflicts=["tournament"]
)


@playmat.rule
def series(entrants: tuple[str, ...], random: Dice, options: Options) -> Generator[Fixture, Result, Standing]:
    tally, beaten, lots = Tally(), Counter[tuple[str | None, str]](), random.shuffled(entrants)

    def points(name: str) -> int:
        return 2 * tally.won[name] + tally.tied[name]

    def rank(name: str) -> tuple[int, int, int]:
        """Among those level on points, the games between them count first, then wins."""
        level = (other for other in entrants if points(other) == points(name))
        return points(name), sum(beaten[name, other] - beaten[other, name] for other in level), tally.won[name]

    def row(name: str) -> tuple[str, ...]:
        played, won, tied = tally.played[name], tally.won[name], tally.tied[name]
        return name, *map(str, (played, won, tied, played - won - tied, points(name)))

    def standings(title: str, current: tuple[str, ...] = ()) -> Standings:
        return Standings(title, COLUMNS, tuple(map(row, sorted(lots, key=rank, reverse=True))), current)

    games = [pair[:: -1 if round % 2 else 1] for round in range(options.rounds) for pair in _pairs(entrants)]
    for number, names in enumerate(games, start=1):
        result = yield Fixture(names, f"League game {number} of {len(games)}", standings=standings("League", names))
        winner = tally.add(names, result)
        beaten.update((winner, name) for name in names if name != winner)
    first, second, *_ = sorted(lots, key=rank, reverse=True)
    ways = ("", ", won on the games between the leaders", ", won on wins")
    how = next((way for way, a, b in zip(ways, rank(first), rank(second), strict=True) if a != b), ", won by lot")
    return Standing(first, standings=standings(f"Final table{how}"))


def _pairs(entrants: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Round by round, so that nobody waits long and everybody has the first seat about as often."""
    circle = len(entrants) - 1 + len(entrants) % 2
    for turn in range(circle):
        for step in range(1, circle // 2 + 1):
            yield (entrants[(turn + step) % circle], entrants[(turn - step) % circle])[:: -1 if step % 2 else 1]
        if circle < len(entrants):
            yield (entrants[turn], entrants[-1])[:: -1 if turn % 2 else 1]
