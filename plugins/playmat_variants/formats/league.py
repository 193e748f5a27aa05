"""Everybody plays everybody else, for two points a win and one a tie."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

import attrs

import playmat
from playmat import Dice, Fixture, Result, Standing
from playmat.scene import Standings
from playmat_variants.formats.tally import Tally

COLUMNS = ("Played", "Won", "Tied", "Lost", "Points")


@attrs.frozen
class Options:
    rounds: int = playmat.option(1, "Games for each pair", least=1, most=20)
    rests: bool = playmat.option(False, "A rest between games", recommended=True)


variant = playmat.Variant(
    "league", title="League", options=Options, players=range(2, 65), seats=2, conflicts=["tournament"]
)


@playmat.rule
def series(entrants: tuple[str, ...], random: Dice, options: Options) -> Generator[Fixture, Result, Standing]:
    league = _League(random.shuffled(entrants))
    games = _schedule(entrants, options.rounds)
    if options.rests:
        games = _with_rests(games)
    for number, names in enumerate(games, start=1):
        title = f"League game {number} of {len(games)}"
        result = yield Fixture(names, title, standings=league.standings("League", names))
        league.add(names, result)
    first, second, *_ = league.best_first()
    return Standing(first, standings=league.standings(_final_title(league.rank(first), league.rank(second))))


class _Rank(NamedTuple):
    """What places an entrant in the table, most important first."""

    points: int
    head_to_head: int
    """Wins less losses against those who have the same points."""
    wins: int


class _League:
    """The results so far. Entrants who are level in every way stay in the order of `drawn`."""

    def __init__(self, drawn: Sequence[str]) -> None:
        self._drawn = drawn
        self._tally = Tally()
        self._wins_over = Counter[tuple[str, str]]()

    def add(self, names: Sequence[str], result: Result) -> None:
        winner = self._tally.add(names, result)
        if winner is not None:
            self._wins_over.update((winner, name) for name in names if name != winner)

    def rank(self, name: str) -> _Rank:
        points = self._points(name)
        level = [other for other in self._drawn if self._points(other) == points]
        head_to_head = sum(self._wins_over[name, other] - self._wins_over[other, name] for other in level)
        return _Rank(points, head_to_head, self._tally.won[name])

    def best_first(self) -> list[str]:
        return sorted(self._drawn, key=self.rank, reverse=True)

    def standings(self, title: str, playing: tuple[str, ...] = ()) -> Standings:
        return Standings(title, COLUMNS, tuple(self._row(name) for name in self.best_first()), playing)

    def _points(self, name: str) -> int:
        return 2 * self._tally.won[name] + self._tally.tied[name]

    def _row(self, name: str) -> tuple[str, ...]:
        played, won, tied = self._tally.played[name], self._tally.won[name], self._tally.tied[name]
        lost = played - won - tied
        return name, str(played), str(won), str(tied), str(lost), str(self._points(name))


def _final_title(first: _Rank, second: _Rank) -> str:
    if first.points != second.points:
        return "Final table"
    if first.head_to_head != second.head_to_head:
        return "Final table, won on the games between the leaders"
    if first.wins != second.wins:
        return "Final table, won on wins"
    return "Final table, won by lot"


def _schedule(entrants: Sequence[str], rounds: int) -> list[tuple[str, str]]:
    """Returns the names for every game. A pair swaps seats each time that it meets again."""
    return [_swapped_if_odd(number, pair) for number in range(rounds) for pair in _pairs(entrants)]


def _with_rests(games: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Returns the games in an order in which nobody plays twice running. That takes at least five entrants."""
    waiting = list(games)
    order = [waiting.pop(0)]
    while waiting:
        game = next((game for game in waiting if _are_apart(game, order[-1])), waiting[0])
        waiting.remove(game)
        order.insert(_latest_place_for(game, order), game)
    return order


def _latest_place_for(game: tuple[str, str], order: Sequence[tuple[str, str]]) -> int:
    """Returns the last place where neither neighbour has a player of this game, or else the end."""
    for place in range(len(order), -1, -1):
        if all(_are_apart(game, neighbour) for neighbour in order[max(0, place - 1) : place + 1]):
            return place
    return len(order)


def _are_apart(game: tuple[str, str], other: tuple[str, str]) -> bool:
    return set(game).isdisjoint(other)


def _pairs(entrants: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yields each pair once, so that nobody waits long and everybody has the first seat about as often.

    An odd number of entrants stand in a circle. Each in turn is left out, and the others are paired across the circle.
    With an even number, the last entrant stands outside the circle and plays whoever is left out.
    """
    is_even = len(entrants) % 2 == 0
    circle = entrants[:-1] if is_even else entrants
    for left_out in range(len(circle)):
        for distance in range(1, len(circle) // 2 + 1):
            ahead = circle[(left_out + distance) % len(circle)]
            behind = circle[(left_out - distance) % len(circle)]
            yield _swapped_if_odd(distance, (ahead, behind))
        if is_even:
            yield _swapped_if_odd(left_out, (circle[left_out], entrants[-1]))


def _swapped_if_odd(number: int, pair: tuple[str, str]) -> tuple[str, str]:
    first, second = pair
    return (second, first) if number % 2 == 1 else (first, second)
